//! The crab pots of this water, seen from under it.

use audio::Cue;
use canvas::{Colour, Rect, hex, noise, shade};
use game::valley::{Pot, PotCommand, PotEvent};
use game::{Event, PlayerView};
use i18n::say;
use ui::input::Action;
use ui::{LINE, Style};
use world::Trapped;

use crate::common::{CloseUpWidget, CommandWidgets, Outbox, Screen, Ui};

const WATER: [Colour; 5] = [hex(0x6fb7b0), hex(0x4a959e), hex(0x2f6f86), hex(0x24506e), hex(0x1d3a56)];
const BED: [Colour; 3] = [hex(0x8a7a58), hex(0x5f5848), hex(0x3c3c40)];
const WICKER: [Colour; 3] = [hex(0xcfa268), hex(0xa8764a), hex(0x553530)];

#[derive(Default)]
pub(crate) struct Pots {
    /// The last thing that came up, with whether it was new and what it fetched.
    haul: Option<(Trapped, bool, u32)>,
    /// It went into the pail after all.
    kept: bool,
    /// The number of the pot that was last seen to.
    hauled: Option<usize>,
}

impl Screen for Pots {
    fn show(&mut self, ui: &mut Ui, game: PlayerView) {
        let words = ui.words;
        let page = ui.page(&words.get("bag-pots"));
        ui.label(page.header, &say!(words, "pots-spare", count = game.spare_pots()), ui.dim().right());
        let mut body = page.body.pad(40, 0);
        let haul = body.take_bottom(52);
        body.take_bottom(6);
        let mut pots = game.pots();
        for (number, mut card) in body.grid(Pot::MOST_IN_A_WATER, 1, 8).enumerate() {
            let (pot, lift) = (pots.next(), card.take_bottom(20));
            card.take_bottom(3);
            let button = card.take_bottom(20);
            status(ui, game, pot, card.take_bottom(2 * LINE + 14));
            picture(ui, card, pot.map(|pot| pot.is_ready(game.now())));
            if self.hauled == Some(number) {
                ui.close_up(card);
            }
            let (verb, command) = match pot {
                None => ("pots-set", PotCommand::Set),
                Some(_) => ("pots-haul", PotCommand::Haul(number)),
            };
            if ui.command_button(button, &words.get(verb), game, command) {
                self.hauled = Some(number);
            }
            if pot.is_some() {
                ui.command_button(lift, &words.get("pots-lift"), game, PotCommand::Lift(number));
            }
        }
        self.last_haul(ui, game, haul);
        ui.footer(page.footer, &[(Action::Confirm, "hint-choose")]);
    }

    fn hear(&mut self, event: &Event, _game: PlayerView, out: &mut Outbox) {
        match *event {
            Event::Pot(PotEvent::Hauled { catch, new, paid }) => {
                (self.haul, self.kept) = (Some((catch, new, paid.0)), false);
                out.cue(if new { Cue::NewSpecies } else { Cue::Coins });
            }
            Event::Pot(PotEvent::Baited) => out.cue(Cue::SplashMedium),
            Event::Pot(PotEvent::Lifted) => out.cue(Cue::PickUp),
            Event::Pot(PotEvent::Kept) => {
                self.kept = true;
                out.cue(Cue::Plop);
            }
            _ => {}
        }
    }
}

impl Pots {
    fn last_haul(&self, ui: &mut Ui, game: PlayerView, area: Rect) {
        let words = ui.words;
        ui.well(area);
        let mut room = area.pad(8, 6);
        let Some((catch, new, paid)) = self.haul else {
            ui.paragraph(room, &words.get("pots-about"), ui.dim());
            return;
        };
        ui.sprite(&format!("creature_{}", catch.creature), room.take_left(64));
        let top = room.take_top(20);
        ui.label(top, &words.of("creature", catch.creature), Style::HEADING.colour(ui.theme.accent));
        if new {
            ui.label(top, &words.get("pots-new"), Style::TEXT.colour(ui.theme.good).right());
        }
        if self.kept {
            ui.label(room, &words.get("hut-creature-kept"), Style::TEXT);
            return;
        }
        ui.command_button(room.take_right(100), &words.get("hut-keep-creature"), game, PotCommand::Keep);
        let (id, length) = (if paid > 0 { "pots-sold" } else { "pots-unwanted" }, words.length(catch.length));
        ui.label(room, &say!(words, id, length = length, coins = paid), Style::TEXT);
    }
}

fn status(ui: &mut Ui, game: PlayerView, pot: Option<&Pot>, area: Rect) {
    let (words, mut room) = (ui.words, area.pad(0, 2));
    let Some(pot) = pot else { return };
    ui.label(room.take_top(LINE), &words.of("spot", game.water().spot_at(pot.place).id), Style::TEXT.centre());
    let (text, colour) = match pot.is_ready(game.now()) {
        true => (words.get("pots-ready"), ui.theme.good),
        false => (say!(words, "pots-ready-at", time = words.clock(pot.ready_at())), ui.theme.water),
    };
    ui.label(room.take_top(LINE), &text, Style::TEXT.colour(colour).centre());
    ui.bar(room.centred(room.w - 20, 6), pot.soaked(game.now()), colour);
}

/// The bed, and on it the pot if there is one. `ready` puts a shadow and bubbles in it.
fn picture(ui: &mut Ui, area: Rect, ready: Option<bool>) {
    let floor = area.bottom() - 14;
    ui.canvas.recolour(area, |x, y, _| match y - floor - (noise(x as f32 / 14.0, 0.0, 3) * 5.0) as i32 {
        below @ 0.. => shade(&BED, below as f32 / 12.0, x, y),
        _ => shade(&WATER, (y - area.y) as f32 / area.h as f32 - 0.2 * noise((x + y / 2) as f32 / 9.0, 0.0, 5), x, y),
    });
    ui.canvas.outline(area, ui.theme.outline);
    let Some(ready) = ready else { return ui.canvas.fill(area, ui.theme.panel.faded(0.55)) };
    let cage = Rect::new(area.centre().0 - 32, floor - 30, 64, 36);
    let sway = (ui.beat() as f32 / 40.0).sin();
    let rope =
        (area.y + 1..cage.y).map(|y| (cage.centre().0 + (sway * 4.0 * ((cage.y - y) as f32 / 22.0).sin()) as i32, y));
    ui.canvas.path(rope, WICKER[0]);
    if ready {
        ui.canvas.ellipse(
            Rect::new(cage.x + 22 + (sway * 8.0) as i32, cage.bottom() - 15, 22, 11),
            ui.theme.outline.faded(0.8),
        );
        for bubble in 0..4 {
            let rise = (ui.beat() as i32 / 2 + bubble * 17) % (cage.y - area.y + 16);
            ui.canvas.outline(Rect::new(cage.x + 14 + bubble * 11 + rise / 8 % 2, cage.y + 18 - rise, 3, 3), WATER[0]);
        }
    }
    ui.canvas.recolour(cage, |x, y, behind| {
        let (across, up) = (x - cage.x, cage.bottom() - 1 - y);
        // A creel is a half barrel: three hoops, a slatted base, and netting between.
        let shoulder = ((up - 20).max(0).pow(2)) / 22;
        match (across.min(cage.w - 1 - across) - shoulder, up) {
            (..0, _) => behind,
            (_, 0..4) => {
                WICKER[if up == 3 {
                    0
                } else if across % 9 == 0 {
                    2
                } else {
                    1
                }]
            }
            (0..2, _) | (_, 34..) => WICKER[usize::from(across < cage.w / 2 && up < 34)],
            _ if (31..33).contains(&across) => WICKER[1],
            _ if (across + up) % 6 == 0 || (across - up).rem_euclid(6) == 0 => behind.mix(WICKER[0], 0.6),
            _ => behind.mix(WICKER[2], 0.25),
        }
    });
}
