//! Which widget has the focus. A widget is known by its rectangle, so it needs no id.

use canvas::Rect;

use super::callout::DrawnText;
use super::explanation::Explanations;
use super::occupancy::Occupant;
use super::{Feedback, Host, Sound, TitleTabs, Ui};
use crate::input::{Action, Actions, Device};

/// How much further away a widget counts for lying to one side of the direction pressed.
const SIDEWAYS_COST: i32 = 4;

/// A widget that can be used, as it stood in the last step.
#[derive(Clone, Debug)]
pub struct Target {
    pub area: Rect,
    /// What it says, or what it stands for.
    pub label: String,
    /// Keys and pads reach it by an action of its own rather than by the focus.
    pub shortcut: Option<Action>,
    /// For a tab, whether it is the open one.
    pub tab: Option<bool>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Response {
    pub focused: bool,
    /// Confirmed or clicked.
    pub used: bool,
    /// Given its second use: [`Action::Alt`].
    pub alt: bool,
}

#[derive(Default)]
pub struct Focus {
    current: Option<Rect>,
    /// Where a screen sent the focus in this pass.
    sent_to: Option<Rect>,
    /// The next pass has other widgets, and the focus starts afresh among them.
    restarting: bool,
    targets: Vec<Target>,
    /// A widget took this step's direction for itself.
    direction_taken: bool,
    /// The action whose hint is clicked in this step. For the focused widget that is as good as its button.
    hinted: Option<Action>,
    pub(super) drawn: DrawnText,
    pub(super) title_tabs: Option<TitleTabs>,
    pub(super) explanations: Explanations,
}

impl Focus {
    pub fn current(&self) -> Option<Rect> {
        self.current
    }

    pub fn targets(&self) -> &[Target] {
        &self.targets
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.drawn.texts()
    }

    pub(super) fn call_the_last_a_tab(&mut self, is_open: bool) {
        self.targets.last_mut().into_iter().for_each(|target| target.tab = Some(is_open));
    }

    pub fn begin(&mut self, input: &Actions) {
        // A footer comes after the widgets that it speaks of, so its hints are looked up in the last pass.
        let pointed = self.targets.iter().rfind(|target| target.area.contains(input.pointer.0, input.pointer.1));
        self.hinted = pointed.and_then(|target| target.shortcut).filter(|_| input.pressed(Action::Click));
        self.targets.clear();
        self.drawn.clear();
        self.direction_taken = false;
    }

    /// Moves the focus as the step's directions ask, and keeps it on a widget that exists. True if it moved.
    pub fn settle(&mut self, input: &Actions) -> bool {
        if std::mem::take(&mut self.restarting) {
            (self.current, self.sent_to) = (None, None);
            return false;
        }
        // The place that it was sent to may belong to a widget that the next pass brings back.
        if let Some(place) = self.sent_to.take() {
            self.current = Some(place);
            return false;
        }
        let areas = self.targets.iter().filter(|target| target.shortcut.is_none()).map(|target| target.area);
        let Some(from) = self.current else {
            self.current = areas.clone().next();
            return false;
        };
        let heading = [(Action::Up, (0, -1)), (Action::Down, (0, 1)), (Action::Left, (-1, 0)), (Action::Right, (1, 0))]
            .into_iter()
            .find(|&(action, _)| !self.direction_taken && input.repeated(action));
        let ahead = heading.and_then(|(_, heading)| {
            let costs = areas.clone().filter_map(|area| Some((cost(from, area, heading)?, area)));
            costs.min_by_key(|&(cost, _)| cost).map(|(_, area)| area)
        });
        self.current = ahead.or_else(|| areas.min_by_key(|&area| (area != from, centre_distance(from, area))));
        ahead.is_some()
    }
}

fn centre_distance(a: Rect, b: Rect) -> i32 {
    let (a, b) = (a.centre(), b.centre());
    (a.0 - b.0).abs() + (a.1 - b.1).abs()
}

/// How far `to` is from `from` along `heading`; `None` if it does not lie that way.
fn cost(from: Rect, to: Rect, heading: (i32, i32)) -> Option<(i32, i32)> {
    let gap_x = (to.x - from.right()).max(from.x - to.right());
    let gap_y = (to.y - from.bottom()).max(from.y - to.bottom());
    let (along, aside) = if heading.0 == 0 { (gap_y, gap_x) } else { (gap_x, gap_y) };
    let advance = (to.centre().0 - from.centre().0) * heading.0 + (to.centre().1 - from.centre().1) * heading.1;
    // Widgets side by side overlap along the other axis, and are not above or below one another.
    (advance > 0 && along >= aside.min(0))
        .then(|| (along + SIDEWAYS_COST * (aside + 1).max(0), centre_distance(from, to)))
}

impl<H: Host> Ui<'_, H> {
    /// Makes `area` a widget without drawing anything. `label` is how a script finds it.
    pub fn target(&mut self, area: Rect, label: &str) -> Response {
        self.register(area, label, None);
        let hovered = self.hovered(area);
        let clicked = hovered && self.input.pressed(Action::Click);
        if hovered && (self.input.pointer_moved || clicked || self.input.pressed(Action::Alt)) {
            if self.focus.current != Some(area) && !clicked {
                self.out.sound(Sound::Move);
            }
            self.focus.current = Some(area);
        }
        let focused = self.focus.current == Some(area);
        let alt = focused && self.input.pressed(Action::Alt) && (hovered || self.input.device != Device::Mouse);
        let hinted = |action| focused && self.focus.hinted == Some(action);
        let confirmed = focused && self.input.pressed(Action::Confirm) || hinted(Action::Confirm);
        Response { focused, used: clicked || confirmed, alt: alt || hinted(Action::Alt) }
    }

    /// Makes `area` the mouse's way to an action, which takes no focus. True if either was used.
    pub fn shortcut(&mut self, area: Rect, label: &str, action: Action) -> bool {
        self.register(area, label, Some(action));
        self.clicked(area) || self.input.pressed(action)
    }

    fn register(&mut self, area: Rect, label: &str, shortcut: Option<Action>) {
        if area.intersect(self.bounds) != area {
            self.faults.insert(format!("\"{label}\" runs off the screen"));
        }
        self.occupancy.add(area, Occupant::Button(label.to_owned()));
        self.focus.targets.push(Target { area, label: label.to_owned(), shortcut, tab: None });
    }

    pub fn hovered(&self, area: Rect) -> bool {
        self.input.device == Device::Mouse && area.contains(self.input.pointer.0, self.input.pointer.1)
    }

    pub fn clicked(&self, area: Rect) -> bool {
        self.hovered(area) && self.input.pressed(Action::Click)
    }

    /// The pointer is over a widget made earlier in this pass.
    pub fn pointer_on_widget(&self) -> bool {
        self.focus.targets.iter().any(|target| self.hovered(target.area))
    }

    /// Where the focus starts, if it is not the first widget.
    pub fn start_focus(&mut self, area: Rect) {
        self.focus.current.get_or_insert(area);
    }

    /// Takes effect after this pass, so that the press that moved the focus does not also use the widget there.
    pub fn move_focus(&mut self, area: Rect) {
        self.focus.sent_to = Some(area);
    }

    /// For a screen whose next pass shows something else: the focus starts there as it does on a new screen.
    pub fn restart_focus(&mut self) {
        self.focus.restarting = true;
    }

    /// -1 or 1 if `less` or `more` is pressed or repeating, and then the focus stays where it is.
    pub fn take_direction(&mut self, less: Action, more: Action) -> i32 {
        let turn = i32::from(self.input.repeated(more)) - i32::from(self.input.repeated(less));
        self.focus.direction_taken |= turn != 0;
        turn
    }
}
