//! For hands that cannot hold a button: one press starts a swing or a crank, and the next ends it.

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
    use fight::{LureWork, Rhythm};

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
}
