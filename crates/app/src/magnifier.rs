//! The magnifier: any screen at twice its size, a quarter at a time, while everything stands still.

use canvas::{Canvas, Rect};
use screens::common::Outbox;
use ui::Theme;
use ui::input::{Action, Device};

use crate::App;

/// Pixels of the frame that a held direction covers in a step.
const PAN: f32 = 4.0;
/// The frame is this many times the size of the plan that shows which part is in view.
const PLAN_SCALE: i32 = 16;
/// Any other button puts it away.
const KEPT_UP_BY: [Action; 7] =
    [Action::Left, Action::Right, Action::Up, Action::Down, Action::Language, Action::LargeText, Action::Fullscreen];

impl App {
    /// Takes the step's input while the magnifier is up, or going up or down. True if it did.
    pub(crate) fn work_the_magnifier(&mut self) -> bool {
        let (frame, focus, was_up) = (self.frame.bounds(), self.focus(), self.magnifier.is_some());
        let button = self.targets().iter().find(|target| target.shortcut == Some(Action::Magnify)).map(|it| it.area);
        for actions in self.seats.iter().map(|seat| seat.reader.actions()) {
            let (across, up) = actions.direction();
            let stays = KEPT_UP_BY.into_iter().any(|action| actions.pressed(action));
            let (x, y) = actions.pointer;
            let clicked = actions.pressed(Action::Click) && button.is_some_and(|button| button.contains(x, y));
            let middle = match self.magnifier {
                None if !actions.pressed(Action::Magnify) && !clicked => None,
                None if actions.device == Device::Mouse => Some(actions.pointer),
                None => Some(focus.unwrap_or(frame).centre()),
                Some(_) if actions.went_down.is_some() && !stays => None,
                Some(_) if actions.pointer_moved => Some(actions.pointer),
                Some((x, y)) => Some((x + (across * PAN) as i32, y - (up * PAN) as i32)),
            };
            self.magnifier = middle.map(|middle| in_view(frame, middle).centre());
        }
        if was_up {
            self.seats.iter_mut().filter(|_| self.magnifier.is_none()).for_each(|seat| seat.reader.swallow());
        }
        let in_use = was_up || self.magnifier.is_some();
        if in_use {
            let mut out = Outbox::default();
            self.seats.iter().for_each(|seat| self.hotkeys(seat.reader.actions(), &mut out));
            self.serve(&mut out);
            self.seats.iter_mut().for_each(|seat| seat.last = Outbox::default());
        }
        in_use
    }
}

fn in_view(frame: Rect, (x, y): (i32, i32)) -> Rect {
    let (w, h) = ((frame.w + 1) / 2, (frame.h + 1) / 2);
    Rect::new((x - w / 2).clamp(0, frame.w - w), (y - h / 2).clamp(0, frame.h - h), w, h)
}

pub(crate) fn magnify(canvas: &mut Canvas, middle: (i32, i32)) {
    let (mut frame, theme) = (canvas.bounds(), Theme::NIGHT);
    let view = in_view(frame, middle);
    canvas.blit(&canvas.cropped(view).enlarged(2), 0, 0);
    canvas.outline(frame, theme.accent);
    let (w, h) = (frame.w / PLAN_SCALE, frame.h / PLAN_SCALE);
    let plan = frame.take_bottom(h).take_right(w).shift(-4, -4);
    canvas.fill(plan.inset(-1), theme.outline.faded(0.8));
    canvas.outline(Rect::new(plan.x + view.x / PLAN_SCALE, plan.y + view.y / PLAN_SCALE, w / 2, h / 2), theme.accent);
}
