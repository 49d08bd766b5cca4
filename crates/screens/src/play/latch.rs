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
            (&mut controls.lock, fighting),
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
