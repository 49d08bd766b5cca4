//! What becomes of the fish that the regular bot hooks in a career, and what holding the reel would have made of them.

use base::STEPS_PER_SECOND;
use bot::Skill;
use fight::{FightKind, Loss, PlayStyle};
use game::fishing::{FishingEvent, Phase};
use game::{Event, Events, Game, Script};

use super::{in_parallel, numbered_album};
use crate::Report;
use crate::career::{LONGEST_CAREER, beginner};

/// The numbers of the albums. The fight was tuned on lower ones.
const ALBUMS: std::ops::Range<u64> = 500..512;

/// The fish that is on.
struct Hooked {
    at_step: u64,
    swung: bool,
    holding_loses: bool,
}

#[derive(Default)]
struct Tally {
    on: Option<Hooked>,
    landed: u32,
    lost: u32,
    /// Of those that were landed.
    lost_by_holding: u32,
    swung: u32,
    longest_swing_steps: u64,
}

impl Tally {
    fn note(&mut self, game: &Game, events: &Events) {
        for (_, event) in events {
            match event {
                Event::Fishing(FishingEvent::HookSet(_)) => {
                    let (view, phase) = (game.host(), game.host().fishing().phase);
                    let swung = matches!(phase, Phase::Fighting { fight, .. } if fight.kind == FightKind::Swing);
                    self.on =
                        Some(Hooked { at_step: view.played(), swung, holding_loses: holding_loses(game.clone()) });
                }
                Event::Fishing(FishingEvent::Landed(_)) => {
                    let Some(hooked) = self.on.take() else { continue };
                    self.landed += 1;
                    self.lost_by_holding += u32::from(hooked.holding_loses);
                    if hooked.swung {
                        self.swung += 1;
                        self.longest_swing_steps = self.longest_swing_steps.max(game.host().played() - hooked.at_step);
                    }
                }
                // These part the line as the hook goes home. A missed or empty strike hooks nothing, and does not count.
                Event::Fishing(FishingEvent::Lost(Loss::BittenOff | Loss::TooHeavy | Loss::BadLuck)) => self.lost += 1,
                Event::Fishing(FishingEvent::Lost(_)) => self.lost += u32::from(self.on.take().is_some()),
                _ => {}
            }
        }
    }
}

/// Plays out a copy of the game with the reel held. A timing bar is still pressed without fault, so only a fight is lost.
fn holding_loses(mut game: Game) -> bool {
    let mut script = Script::new(0);
    script.habit = PlayStyle::Holding;
    let ending = |(_, event)| match event {
        Event::Fishing(FishingEvent::Landed(_)) => Some(false),
        Event::Fishing(FishingEvent::Lost(_)) => Some(true),
        _ => None,
    };
    std::iter::repeat_with(|| script.step(&mut game)).flatten().find_map(ending) == Some(true)
}

fn career(album: u64) -> Tally {
    let (content, mut tally) = (tightline::content(), Tally::default());
    let mut bot = beginner(&content, numbered_album(album), Skill::Regular);
    bot.watch(|game, events| tally.note(game, events));
    bot.play(LONGEST_CAREER);
    drop(bot);
    tally
}

pub(super) fn careers(report: &mut Report) {
    let careers = in_parallel(ALBUMS.end - ALBUMS.start, |nth| career(ALBUMS.start + nth));
    let sum = |count: fn(&Tally) -> u32| f64::from(careers.iter().map(count).sum::<u32>());
    let (landed, lost) = (sum(|tally| tally.landed), sum(|tally| tally.lost));
    report.target("fights_that_holding_loses_share", sum(|tally| tally.lost_by_holding) / landed, 0.25..);
    report.target("regular_loses_of_hooked_percent", 100.0 * lost / (landed + lost), 8.0..=15.0);
    report.figure("catches_swung_in_share", sum(|tally| tally.swung) / landed);
    let longest = careers.iter().map(|tally| tally.longest_swing_steps).max().unwrap_or(0);
    report.target("longest_tiddler_s", longest as f64 / f64::from(STEPS_PER_SECOND), 0.5..3.0);
}
