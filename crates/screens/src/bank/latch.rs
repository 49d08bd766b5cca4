//! The setting that turns a hold into two presses: one starts a swing or a crank, and the next ends it.

use game::Controls;
use game::fishing::Phase;

#[derive(Default)]
pub(super) struct Latch {
    /// Reel A, reel B and the lock, as they were in the last step.
    down: [bool; 3],
    on: [bool; 3],
    fighting: bool,
}

impl Latch {
    pub(super) fn apply(&mut self, controls: &mut Controls, phase: &Phase) {
        let fighting = matches!(phase, Phase::Fighting { .. });
        let swinging = matches!(phase, Phase::Idle | Phase::Charging { .. });
        // A swing that did not begin, or a fight that has ended, leaves nothing held.
        if std::mem::replace(&mut self.fighting, fighting) != fighting || *phase == Phase::Idle {
            self.on = [false; 3];
        }
        // To give and to hold exclude each other, so the later press has its way.
        for (pressed, other) in [(controls.reel_b && !self.down[1], 2), (controls.lock && !self.down[2], 1)] {
            self.on[other] &= !(fighting && pressed);
        }
        let buttons = [
            (&mut controls.reel_a, fighting || swinging),
            (&mut controls.reel_b, fighting),
            (&mut controls.lock, fighting || matches!(phase, Phase::Working { trolling: true, .. })),
        ];
        for (index, (button, latches)) in buttons.into_iter().enumerate() {
            let pressed = *button && !self.down[index];
            self.down[index] = *button;
            self.on[index] = latches && self.on[index] != pressed;
            if latches {
                *button = self.on[index];
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use fight::{FightView, LureWork, Rhythm};

    use super::*;

    #[test]
    fn one_press_holds_the_fast_troll() {
        let work = LureWork::new(Rhythm { gap: base::Span::new(10, 20), patience: 30 });
        let (mut latch, phase) =
            (Latch::default(), Phase::Working { work: &work, left: 1.0, listening: true, trolling: true });
        let held = [true, false, true, false].map(|lock| {
            let mut controls = Controls { lock, ..Controls::default() };
            latch.apply(&mut controls, &phase);
            controls.lock
        });
        assert_eq!(held, [true, true, false, false]);
    }

    #[test]
    fn one_press_goes_from_giving_to_holding_and_back() {
        let (mut latch, phase) = (Latch::default(), Phase::Fighting { fight: FightView::default(), fish: None });
        let (give, hold, neither) = ((true, false), (false, true), (false, false));
        let held = [give, neither, hold, neither, give, neither].map(|(reel_b, lock)| {
            let mut controls = Controls { reel_b, lock, ..Controls::default() };
            latch.apply(&mut controls, &phase);
            (controls.reel_b, controls.lock)
        });
        assert_eq!(held, [give, give, hold, hold, give, give]);
    }
}
