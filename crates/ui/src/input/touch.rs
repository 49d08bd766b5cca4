//! Fingers on a screen, as a pointer and the buttons of a mouse.

use canvas::Rect;

use super::{Button, Input, MouseButton};

/// Pixels that a finger may slip and still be tapping.
const SLIP: i32 = 8;
/// Steps after which a finger is looking at a widget, and not tapping it.
const LONG_PRESS: u32 = 27;
/// Pixels of a swipe for each notch of the wheel.
const SWIPE: i32 = 28;
/// Steps between the notches of a held arrow. It is shorter than the stride that one notch gives.
const ARROW_REPEAT: u32 = 12;

/// A button in the strip beside the frame, for the other thumb.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thumb {
    /// Turns the wheel this way.
    Arrow(i32),
    Button(MouseButton),
}

impl Thumb {
    /// Of the strip, which lies left of the frame and so covers nothing.
    pub const STRIP: i32 = 56;

    /// Each with its place in a strip this high. What is used most is lowest, where a thumb rests.
    pub fn all(height: i32) -> [(Self, Rect); 5] {
        let mut strip = Rect::new(0, 0, Self::STRIP, height);
        let buttons = [MouseButton::Left, MouseButton::Right, MouseButton::Middle].map(Self::Button);
        let [reel, give, lock] = buttons.map(|button| (button, strip.take_bottom(68)));
        strip.take_bottom(16);
        let [back, forward] = [-1, 1].map(|way| (Self::Arrow(way), strip.take_bottom(46)));
        [reel, give, lock, back, forward]
    }
}

/// What a finger means when it comes down on the frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grip {
    /// In a menu: a tap clicks, a long press only points, and a swipe scrolls.
    Tap,
    /// On the water: it points, and holds the left button.
    Press,
    /// Steering a fish or a boat, which must not wind the reel.
    Point,
}

#[derive(Clone, Copy)]
enum Hold {
    Frame(Grip),
    /// With the height at which the last notch came.
    Swipe(i32),
    /// A finger on the strip may slide from one button to the next.
    Strip(Option<Thumb>),
}

struct Finger {
    id: i32,
    start: (i32, i32),
    steps: u32,
    hold: Hold,
}

/// Places are in the frame's pixels, so the strip's are negative.
#[derive(Default)]
pub struct Fingers(Vec<Finger>);

impl Fingers {
    /// A finger comes down. Only the first on the frame counts, since there is one pointer. `height` is the frame's.
    pub fn touch(&mut self, id: i32, (x, y): (i32, i32), grip: Grip, height: i32) -> Vec<Input> {
        if x >= 0 && self.0.iter().any(|finger| !matches!(finger.hold, Hold::Strip(_))) {
            return Vec::new();
        }
        let hold = if x < 0 { Hold::Strip(None) } else { Hold::Frame(grip) };
        self.0.push(Finger { id, start: (x, y), steps: 0, hold });
        let inputs = match hold {
            Hold::Frame(Grip::Press) => vec![Input::Pointer(x, y), Input::Down(CLICK)],
            Hold::Frame(_) => vec![Input::Pointer(x, y)],
            _ => self.slide(id, (x, y), height),
        };
        [Input::ByTouch(true)].into_iter().chain(inputs).collect()
    }

    pub fn slide(&mut self, id: i32, (x, y): (i32, i32), height: i32) -> Vec<Input> {
        let mut inputs = Vec::new();
        let Some(finger) = self.0.iter_mut().find(|finger| finger.id == id) else { return inputs };
        let slipped = (x - finger.start.0).abs().max((y - finger.start.1).abs()) > SLIP;
        match finger.hold {
            Hold::Frame(Grip::Tap) if slipped => finger.hold = Hold::Swipe(finger.start.1),
            Hold::Frame(Grip::Tap) => {}
            Hold::Frame(_) => inputs.push(Input::Pointer(x, y)),
            Hold::Swipe(from) if (y - from).abs() >= SWIPE => {
                finger.hold = Hold::Swipe(y);
                inputs.push(Input::Wheel((y - from).signum()));
            }
            Hold::Swipe(_) => {}
            Hold::Strip(before) => {
                let under = Thumb::all(height).into_iter().find(|(_, area)| area.contains(0, y)).map(|(it, _)| it);
                if under != before {
                    (finger.hold, finger.steps) = (Hold::Strip(under), 0);
                    inputs.extend(before.and_then(release).into_iter().chain(under.map(press)));
                }
            }
        }
        inputs
    }

    pub fn lift(&mut self, id: i32) -> Vec<Input> {
        match self.0.extract_if(.., |finger| finger.id == id).next().map(|finger| finger.hold) {
            Some(Hold::Frame(Grip::Tap)) => vec![Input::Down(CLICK), Input::Up(CLICK)],
            Some(Hold::Frame(Grip::Press)) => vec![Input::Up(CLICK)],
            Some(Hold::Strip(thumb)) => Vec::from_iter(thumb.and_then(release)),
            _ => Vec::new(),
        }
    }

    /// Once a step, with what a finger that came down on the water now would mean.
    pub fn step(&mut self, on_the_water: Grip) -> Vec<Input> {
        let step = |finger: &mut Finger| {
            finger.steps += 1;
            match finger.hold {
                Hold::Frame(Grip::Tap) if finger.steps > LONG_PRESS => finger.hold = Hold::Frame(Grip::Point),
                // The finger that struck goes on to steer.
                Hold::Frame(Grip::Press) if on_the_water == Grip::Point => {
                    finger.hold = Hold::Frame(Grip::Point);
                    return Some(Input::Up(CLICK));
                }
                Hold::Strip(Some(Thumb::Arrow(way))) if finger.steps.is_multiple_of(ARROW_REPEAT) => {
                    return Some(Input::Wheel(way));
                }
                _ => {}
            }
            None
        };
        self.0.iter_mut().filter_map(step).collect()
    }

    pub fn is_on(&self, thumb: Thumb) -> bool {
        self.0.iter().any(|finger| matches!(finger.hold, Hold::Strip(Some(held)) if held == thumb))
    }
}

const CLICK: Button = Button::Mouse(MouseButton::Left);

fn press(thumb: Thumb) -> Input {
    match thumb {
        Thumb::Arrow(way) => Input::Wheel(way),
        Thumb::Button(button) => Input::Down(Button::Thumb(button)),
    }
}

fn release(thumb: Thumb) -> Option<Input> {
    if let Thumb::Button(button) = thumb { Some(Input::Up(Button::Thumb(button))) } else { None }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What a finger gives that visits `places`, staying this many steps at each, and is lifted.
    fn stroke(grip: Grip, places: &[(i32, i32)], steps: u32) -> Vec<Input> {
        let (mut fingers, mut inputs) = (Fingers::default(), Vec::new());
        for (number, &place) in places.iter().enumerate() {
            inputs.extend(if number == 0 { fingers.touch(7, place, grip, 360) } else { fingers.slide(7, place, 360) });
            inputs.extend((0..steps).flat_map(|_| fingers.step(grip)));
        }
        inputs.extend(fingers.lift(7));
        inputs.retain(|&input| input != Input::ByTouch(true));
        inputs
    }

    #[test]
    fn in_a_menu_a_tap_clicks_where_it_began_and_a_long_press_only_points() {
        let tap = [Input::Pointer(50, 50), Input::Down(CLICK), Input::Up(CLICK)];
        assert_eq!(stroke(Grip::Tap, &[(50, 50), (54, 47)], 3), tap);
        assert_eq!(stroke(Grip::Tap, &[(50, 50), (90, 50)], 40), [Input::Pointer(50, 50), Input::Pointer(90, 50)]);
    }

    #[test]
    fn a_swipe_up_scrolls_down_and_clicks_nothing() {
        let swipe = stroke(Grip::Tap, &[(50, 200), (50, 185), (50, 170), (50, 140)], 1);
        assert_eq!(swipe, [Input::Pointer(50, 200), Input::Wheel(-1), Input::Wheel(-1)]);
    }

    #[test]
    fn a_finger_holds_a_cast_but_only_steers_a_fish() {
        let (here, there) = (Input::Pointer(9, 9), Input::Pointer(99, 9));
        assert_eq!(stroke(Grip::Press, &[(9, 9), (99, 9)], 60), [here, Input::Down(CLICK), there, Input::Up(CLICK)]);
        assert_eq!(stroke(Grip::Point, &[(9, 9), (99, 9)], 1), [here, there]);
    }

    #[test]
    fn a_thumb_slides_from_the_reel_to_the_drag() {
        let [reel, drag] = [MouseButton::Left, MouseButton::Right].map(Button::Thumb);
        let expected = [Input::Down(reel), Input::Up(reel), Input::Down(drag), Input::Up(drag)];
        assert_eq!(stroke(Grip::Point, &[(-20, 330), (5, 320), (-20, 260)], 5), expected);
    }
}
