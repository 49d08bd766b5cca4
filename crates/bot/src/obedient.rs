//! `Obedient`: a player who does what the advice says and nothing else, to show that it always leads somewhere.

use base::{STEPS_PER_SECOND, SpeciesId};
use fight::Trolling;
use game::advice::{Advice, Adviser, Answer};
use game::fishing::{FishingCommand, Phase, Signal, Stage};
use game::knowledge::KnowledgeCommand;
use game::requests::{self, RequestCommand};
use game::{Command, Controls, Game, Inputs, Refusal, Script};

use crate::{HOUR, ME, Skill};

/// Steps between two looks at the advice while a line is out, and between two at the game by the watcher.
const LOOKS_EVERY: u32 = STEPS_PER_SECOND;
pub const WATCHED_EVERY: u32 = STEPS_PER_SECOND / 4;
/// More answers than this with no fishing between them go round in a circle.
const MOST_ANSWERS: u32 = 60;
/// It gives up after this much play with nothing new in the album.
const PATIENCE: u64 = 5 * HOUR;

/// How the advice failed to lead to a fish.
#[derive(Debug)]
pub enum DeadEnd {
    NoAnswer,
    Refused(Box<Command>, Refusal),
    Circle,
    NeverCaught,
}

pub struct Obedient {
    game: Game,
    adviser: Adviser,
    script: Script,
}

impl Obedient {
    /// It casts, strikes and fights like the regular player, and keeps what it lands.
    pub fn new(game: Game, seed: u64) -> Self {
        let (mut script, manner) = (Script::new(seed), Skill::Regular.manner());
        (script.habit, script.reaction, script.scatter) = (manner.habit, manner.reaction, Some(manner.scatter));
        script.catch = Some(FishingCommand::Keep);
        Self { game, adviser: Adviser::default(), script }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Pins `species`, and obeys until it has landed one. `watcher` is shown the game with the advice that was last read.
    pub fn catch(&mut self, species: SpeciesId, mut watcher: impl FnMut(&Game, &Advice)) -> Result<(), DeadEnd> {
        let caught = |game: &Game| game.host().log().record(species).map_or(0, |record| record.count);
        let (before, mut answers) = (caught(&self.game), 0);
        let mut latest_find = (self.game.host().log().species_found(), self.game.host().played());
        self.send(KnowledgeCommand::Pin(Some(species)).into())?;
        while caught(&self.game) == before {
            let view = self.game.host();
            if view.log().species_found() > latest_find.0 {
                latest_find = (view.log().species_found(), view.played());
            } else if view.played() - latest_find.1 > PATIENCE {
                return Err(DeadEnd::NeverCaught);
            }
            let advice = self.adviser.advise(view, species).ok_or(DeadEnd::NoAnswer)?;
            match advice.step.answer {
                _ if self.is_busy_with_a_fish() => {}
                Answer::Cast => {}
                Answer::None => return Err(DeadEnd::NoAnswer),
                _ if answers == MOST_ANSWERS => return Err(DeadEnd::Circle),
                _ => {
                    answers += 1;
                    advice.step.commands.into_iter().try_for_each(|command| self.send(command))?;
                    if let Answer::Talk(_) = advice.step.answer {
                        self.talk()?;
                    }
                    continue;
                }
            }
            if self.fish(&advice, &mut watcher) {
                answers = 0;
            }
        }
        while matches!(self.game.host().fishing().phase, Phase::Landed(_)) {
            self.script.step(&mut self.game);
        }
        Ok(())
    }

    /// Hears or hands over what the local at hand wants on the way to a water.
    fn talk(&mut self) -> Result<(), DeadEnd> {
        let open = self.game.host().way_on().ok_or(DeadEnd::NoAnswer)?;
        let say = if open.stage == requests::Stage::Ready { RequestCommand::HandOver } else { RequestCommand::Hear };
        self.send(say(open.request.id.clone()).into())
    }

    fn send(&mut self, command: Command) -> Result<(), DeadEnd> {
        self.game.check(ME, &command).map_err(|refusal| DeadEnd::Refused(Box::new(command.clone()), refusal))?;
        self.game.step(&Inputs::command(command));
        Ok(())
    }

    /// A cast is under way, or a fish is at the bait, on the hook or showing itself.
    fn is_busy_with_a_fish(&self) -> bool {
        let (game, view) = (self.game.host(), self.game.host().fishing());
        let is_quiet =
            matches!(view.phase, Phase::Idle | Phase::Waiting { signal: Signal::Still, .. } | Phase::Working { .. });
        let is_nibbling = view.visitor.is_some_and(|visitor| matches!(visitor.stage, Stage::Nibbling | Stage::Taking));
        !is_quiet || is_nibbling || view.sign.is_some() || game.showing().is_some() && game.ready_to_cast().is_ok()
    }

    /// Fishes as advised until it is time to look at the advice again. Returns whether a line was out.
    fn fish(&mut self, advice: &Advice, watcher: &mut impl FnMut(&Game, &Advice)) -> bool {
        let technique = advice.step.technique;
        self.script.aim = advice.step.mark.map(|mark| mark.at);
        self.script.cadence = technique.cadence;
        self.script.helm = f32::from(technique.trolling.is_some());
        self.script.full_throttle = technique.trolling == Some(Trolling::Fast);
        let mut was_out = false;
        for step in 1..=HOUR as u32 {
            self.script.step(&mut self.game);
            if self.game.host().played().is_multiple_of(WATCHED_EVERY.into()) {
                watcher(&self.game, advice);
            }
            let phase = self.game.host().fishing().phase;
            let is_fishing = matches!(phase, Phase::Waiting { .. } | Phase::Working { .. });
            was_out |= phase != Phase::Idle;
            if step >= LOOKS_EVERY && (is_fishing || !was_out) {
                break;
            } else if phase == Phase::Idle && was_out {
                // It lets go of the buttons before it reads.
                self.game.step(&Inputs::hands(Controls::default()));
                break;
            }
        }
        was_out
    }
}
