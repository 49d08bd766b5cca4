//! The HUD of a legend: the banner that opens each phase and the landing, and the word that one follows the lure.

use audio::Cue;
use base::Trick;
use canvas::Rect;
use game::PlayerView;
use game::fishing::{FishingEvent, Phase};
use ui::Style;

use crate::common::{Outbox, Ui};

/// Steps for which a banner stays, and in which it opens and shuts.
const STAY: u32 = 150;
const OPENING: u32 = 8;
const HEIGHT: i32 = 30;
/// Pixels between the pips that count the phases.
const PIP_PITCH: i32 = 11;
/// Rows above the far bank, which leaves room for a shout below it.
const ABOVE_THE_HORIZON: i32 = 62;

#[derive(Default)]
pub(super) struct LegendHud {
    /// As it was in the last step.
    phase: Option<u8>,
    /// The phase that it announces, or `None` for the landing; and its age in steps.
    banner: Option<(Option<u8>, u32)>,
    /// Steps for which a legend has followed the lure.
    followed: u32,
}

impl LegendHud {
    pub(super) fn hear(&mut self, event: &FishingEvent, game: PlayerView, out: &mut Outbox) {
        if matches!(event, FishingEvent::Landed(fish) if game.legend_card(fish.species).is_some()) {
            self.banner = Some((None, 0));
            out.cue(Cue::Cheer);
        }
    }

    pub(super) fn step(&mut self, game: PlayerView, out: &mut Outbox) {
        let stay = |phase: Option<u8>| if phase.is_some() { STAY } else { scene::CHEERING_STEPS - OPENING };
        let phase = game.legend_phase();
        let is_due = |&(of, age): &(Option<u8>, u32)| age < stay(of) && (of == phase || of.is_none());
        self.banner = self.banner.map(|(of, age)| (of, age + 1)).filter(is_due);
        if std::mem::replace(&mut self.phase, phase) != phase && phase.is_some() {
            self.banner = Some((phase, 0));
        }
        self.followed = if game.following_legend().is_some() { self.followed + 1 } else { 0 };
        if self.followed == 1 {
            out.cue(Cue::Sighting);
        }
    }

    pub(super) fn show(&self, ui: &mut Ui, game: PlayerView) {
        let is_fishing = matches!(game.fishing().phase, Phase::Working { .. });
        let (id, phase, age) = match self.banner {
            Some((Some(phase), age)) => (format!("legend-phase-{phase}"), Some(phase), age),
            Some((None, age)) => ("legend-landed".to_owned(), None, age),
            None if is_fishing && (1..2 * STAY).contains(&self.followed) => {
                ("legend-follows".to_owned(), None, self.followed)
            }
            None => return,
        };
        let (text, theme) = (ui.words.get(&id), ui.theme);
        let style = if self.banner.is_some() { Style::HEADING } else { Style::TEXT }.colour(theme.accent).centre();
        let (width, height) = (ui.width(&text, style) + 20, if phase.is_some() { HEIGHT } else { HEIGHT - 8 });
        let horizon = ui.backdrop.camera(ui.bounds, game).horizon();
        // In a fight it keeps clear of the fish, and otherwise of the water window.
        let y = if self.banner.is_some() { horizon - ABOVE_THE_HORIZON } else { horizon - height };
        let whole = ui.aside(Rect { y, ..ui.lane().centred(width, height) });
        let shut = ui.sway((OPENING.saturating_sub(age) * width as u32 / OPENING) as i32);
        let mut area = whole.centred(width - shut, height);
        ui.rounded(area.inset(-1), theme.outline);
        ui.rounded(area, theme.accent);
        ui.rounded(area.inset(1), theme.panel);
        if shut > 0 {
            return;
        }
        ui.label(area.take_top(HEIGHT - 8), &text, style);
        let pips = area.centred(PIP_PITCH * Trick::MOST as i32, 4).shift(0, -2).grid(Trick::MOST, 1, 3);
        for (pip, nth) in pips.zip(1..).filter(|_| phase.is_some()) {
            ui.canvas.fill(pip, if Some(nth) <= phase { theme.accent } else { theme.raised });
        }
    }
}
