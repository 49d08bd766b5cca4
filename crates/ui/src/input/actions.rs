//! Device events, gathered into what each step sees.

use std::collections::{BTreeSet, VecDeque};

use super::{Action, Axis, Bindings, Button, Device, Input, Key, PadKind};

/// A stick nearer its centre than this is at rest.
const DEAD_ZONE: f32 = 0.25;
/// A stick pushed further than this counts as a direction held.
const PUSHED: f32 = 0.55;
/// Steps before a held direction repeats, and between its repeats.
const REPEAT: (u32, u32) = (20, 5);
/// Steps for which one notch of the wheel keeps the feet moving.
const WHEEL_STRIDE: i32 = 15;

/// The stick is off its rest.
pub fn is_pushed(stick: f32) -> bool {
    stick.abs() > DEAD_ZONE
}

/// The actions of one step.
#[derive(Clone, Debug)]
pub struct Actions {
    /// Steps that each action has been held, this one included.
    held_for: [u32; Action::ALL.len()],
    /// Presses are seen by one pass of one screen only.
    live: bool,
    stick: (f32, f32),
    pub device: Device,
    /// Of the pad that was used last.
    pub pad: PadKind,
    /// The mouse is a finger.
    pub by_touch: bool,
    pub pointer: (i32, i32),
    pub pointer_moved: bool,
    pub wheel: i32,
    /// Characters typed; a backspace is `'\u{8}'`.
    pub typed: String,
    /// Ctrl+V was pressed, or Cmd+V on a Mac.
    pub pasted: bool,
    pub interrupted: bool,
    /// A button that was pressed in this step, whatever it does.
    pub went_down: Option<Button>,
}

impl Default for Actions {
    fn default() -> Self {
        Self {
            held_for: Default::default(),
            live: false,
            stick: (0.0, 0.0),
            device: Device::Keyboard,
            pad: PadKind::default(),
            by_touch: false,
            pasted: false,
            pointer: (-1, -1),
            pointer_moved: false,
            wheel: 0,
            typed: String::new(),
            interrupted: false,
            went_down: None,
        }
    }
}

impl Actions {
    pub fn held(&self, action: Action) -> bool {
        self.held_for[action.index()] > 0
    }

    pub fn pressed(&self, action: Action) -> bool {
        self.live && self.held_for[action.index()] == 1
    }

    /// Pressed, or held long enough to repeat.
    pub fn repeated(&self, action: Action) -> bool {
        let (steps, (delay, period)) = (self.held_for[action.index()], REPEAT);
        self.pressed(action) || self.live && steps > delay && (steps - delay).is_multiple_of(period)
    }

    /// Right and up, each from -1 to 1: the stick where it is pushed, else the keys.
    pub fn direction(&self) -> (f32, f32) {
        let axis = |stick: f32, less, more| {
            if stick == 0.0 { f32::from(self.held(more)) - f32::from(self.held(less)) } else { stick }
        };
        (axis(self.stick.0, Action::Left, Action::Right), axis(self.stick.1, Action::Down, Action::Up))
    }

    /// The same hands with nothing new, for drawing.
    pub fn still(&self) -> Self {
        let Self { held_for, stick, device, pad, by_touch, pointer, .. } = *self;
        Self { held_for, stick, device, pad, by_touch, pointer, ..Self::default() }
    }
}

#[derive(Default)]
pub struct Reader {
    queue: VecDeque<Input>,
    down: BTreeSet<Button>,
    axes: [f32; 3],
    /// Steps left of the wheel's stride, signed as the wheel turned.
    stride: i32,
    /// Held since before the screen changed, and so not meant for this one.
    stale: [bool; Action::ALL.len()],
    now: Actions,
}

impl Reader {
    /// With nothing held, and the prompts of `device`.
    pub fn on(device: Device) -> Self {
        Self { now: Actions { device, ..Actions::default() }, ..Self::default() }
    }

    pub fn push(&mut self, input: Input) {
        self.queue.push_back(input);
    }

    pub fn actions(&self) -> &Actions {
        &self.now
    }

    /// Ignores whatever is held until it has been let go.
    pub fn swallow(&mut self) {
        self.stale = Action::ALL.map(|action| self.stale[action.index()] || self.now.held(action));
    }

    /// Moves on a step. While `typing`, keys that write do not act.
    pub fn step(&mut self, bindings: &Bindings, typing: bool) {
        self.now = Actions { live: true, ..self.now.still() };
        self.stride -= self.stride.signum();
        // A tap shorter than a step still gets a step to itself: its release waits for the next.
        let mut changed = BTreeSet::new();
        while let Some(&input) = self.queue.front() {
            if let Input::Down(button) | Input::Up(button) = input
                && self.down.contains(&button) != (input == Input::Down(button))
                && !changed.insert(button)
            {
                break;
            }
            self.queue.pop_front();
            self.read(input);
        }
        self.now.stick = (self.axes[Axis::LeftX as usize], self.axes[Axis::LeftY as usize]);
        for action in Action::ALL {
            let (index, held) = (action.index(), self.is_held(action, bindings, typing));
            self.stale[index] &= held;
            self.now.held_for[index] = if held && !self.stale[index] { self.now.held_for[index] + 1 } else { 0 };
        }
    }

    fn read(&mut self, input: Input) {
        match input {
            Input::Down(button) => {
                self.now.device = button.device();
                self.now.went_down = self.down.insert(button).then_some(button).or(self.now.went_down);
                self.now.pasted |=
                    button == Button::Key(Key::Letter('V')) && self.down.contains(&Button::Key(Key::Control));
                if button == Button::Key(Key::Backspace) {
                    self.now.typed.push('\u{8}');
                }
            }
            Input::Up(button) => drop(self.down.remove(&button)),
            Input::Paste => self.now.pasted = true,
            Input::Typed(letter) if letter.is_control() => {}
            Input::Typed(letter) => self.now.typed.push(letter),
            Input::Pointer(x, y) if (x, y) == self.now.pointer => {}
            Input::Pointer(x, y) => {
                // A mouse that is only nudged must not take over from hands that are busy elsewhere.
                if self.down.iter().all(|button| button.device() == Device::Mouse) {
                    (self.now.device, self.now.pointer_moved) = (Device::Mouse, true);
                }
                self.now.pointer = (x, y);
            }
            Input::Wheel(notches) => {
                (self.now.device, self.stride) = (Device::Mouse, notches.signum() * WHEEL_STRIDE);
                self.now.wheel += notches.signum();
            }
            Input::Stick(axis, value) if is_pushed(value) => {
                (self.now.device, self.axes[axis as usize]) = (Device::Pad, value.clamp(-1.0, 1.0));
            }
            Input::Stick(axis, _) => self.axes[axis as usize] = 0.0,
            Input::PadKind(kind) => self.now.pad = kind,
            Input::ByTouch(false) => self.now.by_touch = false,
            Input::ByTouch(true) => (self.now.by_touch, self.now.device) = (true, Device::Mouse),
            Input::Interrupted => {
                self.down.clear();
                (self.axes, self.now.interrupted) = ([0.0; 3], true);
            }
        }
    }

    fn is_held(&self, action: Action, bindings: &Bindings, typing: bool) -> bool {
        let writes = |button: &Button| typing && matches!(button, Button::Key(Key::Letter(_) | Key::Space));
        let [x, y, feet] = self.axes;
        let pushed = match action {
            Action::Left => -x,
            Action::Right => x,
            Action::Down => -y,
            Action::Up => y,
            Action::StepBack => -feet - self.stride as f32,
            Action::StepForward => feet + self.stride as f32,
            _ => 0.0,
        };
        let is_down = |button: Button| match button {
            Button::Mouse(which) if action != Action::Click && self.down.contains(&Button::Thumb(which)) => true,
            _ => self.down.contains(&button) && !writes(&button),
        };
        pushed > PUSHED || bindings.buttons(action).any(is_down)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::PadButton;

    const SOUTH: Button = Button::Pad(PadButton::South);

    fn presses(inputs: &[Input], action: Action, steps: u32) -> usize {
        let mut reader = Reader::default();
        inputs.iter().for_each(|&input| reader.push(input));
        let mut step = |_: &u32| {
            reader.step(&Bindings::default(), false);
            reader.actions().repeated(action)
        };
        (0..steps).filter(&mut step).count()
    }

    #[test]
    fn taps_within_one_frame_all_count_and_a_doubled_pad_counts_once() {
        let (down, up) = (Input::Down(SOUTH), Input::Up(SOUTH));
        assert_eq!(presses(&[down, up, down, up], Action::Confirm, 10), 2);
        assert_eq!(presses(&[down, down, up, up], Action::Confirm, 10), 1);
    }

    #[test]
    fn a_pushed_stick_repeats_and_a_drifting_one_does_nothing() {
        assert_eq!(presses(&[Input::Stick(Axis::LeftY, -0.9)], Action::Down, 30), 3);
        assert_eq!(presses(&[Input::Stick(Axis::LeftY, -0.2)], Action::Down, 30), 0);
    }

    #[test]
    fn losing_the_focus_lets_go_of_every_key() {
        let mut reader = Reader::default();
        for input in [Input::Down(Button::Key(Key::Left)), Input::Interrupted] {
            reader.push(input);
            reader.step(&Bindings::default(), false);
        }
        assert_eq!((reader.actions().direction(), reader.actions().interrupted), ((0.0, 0.0), true));
    }
}
