//! `Chord`: in a fight, a mouse's two buttons pressed together lock the drag.
//!
//! The right button still opens the drag under a left that has been winding for a while, as a fright asks for.

use game::Controls;

/// Two presses, or two releases, count as one within this many steps.
const TOGETHER: u32 = 6;

#[derive(Default)]
pub(super) struct Chord {
    /// Steps for which the left button and the right have been down.
    down_for: [u32; 2],
    /// Steps for which the lock outlasts the first button to come up.
    locked_for: u32,
}

impl Chord {
    /// A button that `waits` does nothing of its own until it is plain that it was pressed alone.
    pub(super) fn apply(&mut self, controls: &mut Controls, waits: [bool; 2]) {
        let (before, down) = (self.down_for, [controls.reel_a, controls.reel_b]);
        self.down_for = [0, 1].map(|button| if down[button] { before[button] + 1 } else { 0 });
        let ([left, right], was_locked) = (self.down_for, self.locked_for > 0);
        self.locked_for = match down {
            [true, true] if was_locked || left <= right + TOGETHER => 2 * TOGETHER,
            [false, false] => 0,
            _ => self.locked_for.saturating_sub(1),
        };
        controls.lock |= self.locked_for > 0;
        [controls.reel_a, controls.reel_b] = [0, 1].map(|button| match self.down_for[button] {
            _ if was_locked || self.locked_for > 0 => false,
            _ if !waits[button] => down[button],
            0 => (1..=TOGETHER).contains(&before[button]),
            steps => steps > TOGETHER,
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A step is a letter: `l`eft, `r`ight, `b`oth or neither going in, and `c`rank, `o`pen or `L`ock coming out.
    fn played(steps: &str) -> String {
        let mut chord = Chord::default();
        let step = |buttons| {
            let (reel_a, reel_b) = ("lb".contains(buttons), "rb".contains(buttons));
            let mut controls = Controls { reel_a, reel_b, ..Controls::default() };
            chord.apply(&mut controls, [true, false]);
            let acts = [(controls.reel_b, 'o'), (controls.reel_a, 'c'), (controls.lock, 'L')];
            acts.into_iter().find(|&(on, _)| on).map_or('.', |(_, letter)| letter)
        };
        steps.chars().map(step).collect()
    }

    #[test]
    fn two_fingers_that_are_a_little_apart_lock_and_never_crank() {
        assert_eq!(played("lllbbbbll.."), "...LLLLLL..");
        assert_eq!(played("rrbbbbrr.."), "ooLLLLLL..");
    }

    #[test]
    fn the_right_button_opens_the_drag_under_a_hand_that_is_winding() {
        assert_eq!(played("llllllllbbb."), "......ccooo.");
    }

    #[test]
    fn a_quick_click_still_cranks() {
        assert_eq!(played("lll.."), "...c.");
    }
}
