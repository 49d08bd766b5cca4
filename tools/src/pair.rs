//! Two scripted players at one screen: the first on the keyboard and a guest on a pad, both through their devices.

use base::{ItemId, Moment, STEPS_PER_SECOND, Weather};
use game::fishing::{Netting, Phase};
use game::{AnglerId, Controls, Mode, PlayerView, Script};
use tackle::GearCommand;
use ui::input::{Action, Device};

use crate::Driver;

const PLAYERS: [AnglerId; 2] = [AnglerId::FIRST, AnglerId::GUEST];
const LONGEST_WAIT: u32 = 600 * STEPS_PER_SECOND;

/// What one of the two is up to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    /// Casts again and again, and lets each fish go.
    Fish,
    /// The same, but keeps a hooked fish far out for as long as it will stay on.
    Dawdle,
    /// Brings in whatever is on, and then stands by with the net.
    Help,
}

pub struct Pair {
    pub driver: Driver,
    scripts: [Script; 2],
}

impl Pair {
    /// The guest presses Start.
    pub fn joining(mut driver: Driver) -> Self {
        driver.press(Action::StepBack);
        let mut pair = Self { driver, scripts: [1, 2].map(Script::new) };
        pair.as_player(AnglerId::GUEST).press(Action::Pause);
        pair.driver.let_notices_pass();
        pair
    }

    /// In a sandbox, both with this rod in hand.
    pub fn at(spot: &str, blank: &str, moment: Moment) -> Self {
        let mut pair = Self::joining(Driver::playing(Mode::Sandbox));
        let holds = |game: PlayerView, who| game.of(who).gear().held_rod().kit.blank().id == ItemId::of(blank);
        while !holds(pair.driver.game(), AnglerId::GUEST) {
            pair.as_player(AnglerId::GUEST).press(Action::Next);
        }
        let kit = pair.driver.game().of(AnglerId::GUEST).gear().held();
        pair.as_player(AnglerId::FIRST).send(GearCommand::Hold(kit));
        pair.driver.stage(spot, moment, Weather::Clear);
        pair
    }

    /// The driver, with this player's device in its hands.
    pub fn as_player(&mut self, who: AnglerId) -> &mut Driver {
        self.driver.device = if who == AnglerId::FIRST { Device::Keyboard } else { Device::Pad };
        &mut self.driver
    }

    /// Plays until the game is the one `wanted`, and leaves all buttons as they are then.
    pub fn play_until(&mut self, parts: [Part; 2], wanted: impl Fn(PlayerView) -> bool) {
        for _ in 0..LONGEST_WAIT {
            if wanted(self.driver.game()) {
                return;
            }
            PLAYERS.into_iter().zip(parts).for_each(|(who, part)| self.play(who, part));
            self.driver.wait(1);
        }
        panic!("the two are still at {:?}", PLAYERS.map(|who| self.driver.game().of(who).fishing()));
    }

    fn play(&mut self, who: AnglerId, part: Part) {
        let game = self.driver.game();
        let (view, friend) = (game.of(who).fishing(), game.of(who).friend().expect("there are two"));
        let (mut controls, mut press) = (self.scripts[who.index()].hands(game.of(who)), None);
        match view.phase {
            Phase::Landed(catch) => {
                let on_the_card = view.steps.saturating_sub(scene::trophy_steps(game, catch.fish));
                let has_looked = on_the_card >= 2 * STEPS_PER_SECOND && on_the_card.is_multiple_of(STEPS_PER_SECOND);
                press = has_looked.then_some(Action::Alt);
            }
            Phase::Fighting { fight, .. } if part == Part::Dawdle => {
                controls.reel_a &= fight.slack || fight.progress < 0.2
            }
            Phase::Idle if part == Part::Help => {
                let gap = game.of(friend).angler().position().x - game.of(who).angler().position().x;
                let far = game.of(who).netting() == Some(Netting::TooFar);
                controls = Controls { across: if far { gap.signum() } else { 0.0 }, ..Controls::default() };
                press = matches!(game.of(who).netting(), Some(Netting::Now(_))).then_some(Action::Confirm);
            }
            _ => {}
        }
        let driver = self.as_player(who);
        driver.hold(controls);
        for action in [Action::Alt, Action::Confirm] {
            let button = action.button_on(driver.device).expect("keys and pads have both");
            driver.give(if press == Some(action) {
                ui::input::Input::Down(button)
            } else {
                ui::input::Input::Up(button)
            });
        }
    }
}
