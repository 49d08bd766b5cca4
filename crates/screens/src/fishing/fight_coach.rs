//! The coach in a fight: what the fish is doing, and the button that answers it until the player knows that.

use base::{Specimen, Trick};
use canvas::Rect;
use fight::{Advice, Course, Drag, FightKind, FightView, Footwork, Mood, TrickView};
use game::PlayerView;
use game::fishing::Phase;
use ui::Style;
use ui::input::{Action, Device};
use world::Point;

use super::above;
use super::coach::{self, HEIGHT};
use super::tips::{self, Hint};
use crate::common::{CommandWidgets, Lessons, Toast, Ui};

/// Advice that has been obeyed this often is no longer given.
const LEARNED_AFTER: u8 = 3;
/// The lesson that a giant takes line, which is told once.
const GIANT: &str = "giant";
const PADDING: i32 = 6;
const MOUSE_WIDTH: i32 = 13;
/// The chevrons give way to a fish within this many pixels.
const CLEAR_OF_THE_FISH: i32 = 48;
/// Pixels from a fish up to the line over it: the least, and one more for so many centimetres of fish, up to the most.
const OVER_THE_FISH: (i32, f32, i32) = (22, 5.0, 56);
/// The share of the way to the fish that the line glides each step. Any faster and it could not be read.
const GLIDE: f32 = 0.03;

/// A piece of advice, as it is put to one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Order {
    advice: Advice,
    /// The trick that it answers.
    trick: Option<Trick>,
    on_a_pole: bool,
    device: Device,
}

impl Order {
    fn now(ui: &Ui, game: PlayerView, fight: &FightView) -> Option<Self> {
        let Some(Hint::Fight(advice)) = tips::hint(game) else { return None };
        Self::of(advice, game, fight, ui.input.device)
    }

    fn of(advice: Advice, game: PlayerView, fight: &FightView, device: Device) -> Option<Self> {
        let order = Self { advice, trick: None, on_a_pole: fight.kind == FightKind::Pole, device };
        match fight.trick.filter(|_| advice == Advice::AnswerTheTrick) {
            // An answer is named only for a trick that has been learned.
            Some(playing) => game.knows_trick(playing.trick).then(|| order.answering(playing)),
            None => Some(order),
        }
    }

    /// The everyday order that comes nearest to the answer.
    fn answering(self, playing: TrickView) -> Self {
        let hands = playing.answer();
        let advice = match (hands.drag, hands.pull) {
            _ if hands.crank => Advice::Crank,
            (Drag::Locked, _) => Advice::StopIt,
            (Drag::Open, _) => Advice::OpenDrag,
            (_, Some(Course::Left)) => Advice::PullLeft,
            (_, Some(Course::Right)) => Advice::PullRight,
            (_, Some(Course::Up)) => Advice::LiftRod,
            (_, Some(Course::Down)) => Advice::LowerRod,
            (_, None) => Advice::Hold,
        };
        Self { advice, trick: Some(playing.trick), ..self }
    }

    /// The id of its words.
    fn message(self) -> String {
        use Advice::*;
        let form = match self.advice {
            Crank | EaseOff | OpenDrag | CloseDrag | GiveSlack | StopIt | SpareTheLine if self.on_a_pole => "hint-pole",
            PullLeft | PullRight | LiftRod | LowerRod if self.device == Device::Mouse => "hint-pointer",
            _ => "hint",
        };
        match self.trick {
            Some(Trick::Sulker) => format!("{form}-pump"),
            Some(Trick::Charger) if !self.on_a_pole => format!("{form}-outrun"),
            _ => format!("{form}-{}", self.advice.key()),
        }
    }

    /// Other words or another device make it another thing to learn.
    fn lesson(self) -> String {
        let device = match self.device {
            Device::Keyboard => "keyboard",
            Device::Mouse => "mouse",
            Device::Pad => "pad",
        };
        match self.trick {
            Some(trick) => format!("{device}-{}-{}", if self.on_a_pole { "pole-trick" } else { "trick" }, trick.key()),
            None => format!("{device}-{}", self.message()),
        }
    }

    fn buttons(self) -> Vec<Action> {
        match self.advice {
            Advice::StopIt if self.on_a_pole => vec![Action::ReelA],
            Advice::Crank if self.trick == Some(Trick::Charger) && !self.on_a_pole => vec![Action::ReelA, Action::Up],
            Advice::FreeIt if self.device != Device::Mouse => vec![Action::ReelB, Action::Left, Action::Right],
            advice => coach::button(Hint::Fight(advice)).into_iter().collect(),
        }
    }

    fn is_obeyed(self, fight: &FightView) -> bool {
        let hands = fight.hands;
        let (hauls, gives) = (hands.crank || hands.feet == Footwork::Back, hands.drag == Drag::Open);
        match self.advice {
            _ if self.trick.is_some() => fight.trick.is_some_and(|playing| playing.answered),
            Advice::Crank | Advice::FollowTheFish => hauls,
            Advice::Rest | Advice::EaseOff => !hauls,
            Advice::OpenDrag | Advice::GiveSlack | Advice::SpareTheLine => gives,
            Advice::CloseDrag => !gives,
            Advice::TakeUpSlack => hands.feet != Footwork::Forward,
            Advice::PullLeft => hands.pull == Some(Course::Left),
            Advice::PullRight => hands.pull == Some(Course::Right),
            Advice::LiftRod => hands.pull == Some(Course::Up),
            Advice::LowerRod => hands.pull == Some(Course::Down),
            Advice::Hold => true,
            Advice::AnswerTheTrick => false,
            Advice::StopIt => hands.drag == Drag::Locked,
            Advice::FreeIt => gives && matches!(hands.pull, Some(Course::Left | Course::Right)),
        }
    }
}

#[derive(Default)]
pub(super) struct FightCoach {
    /// The standing order, and whether it has been obeyed yet.
    given: Option<(Order, bool)>,
    /// What the settings do not hold: this fight's lessons, and all of a guest's.
    unsaved: Lessons,
    /// The place on the water over which the line stands.
    over: Option<Point>,
}

impl FightCoach {
    /// Once a step: the line follows the fish, and keeps beyond both it and the cover that it wants.
    pub(super) fn follow(&mut self, game: PlayerView) {
        let Phase::Fighting { fight, .. } = game.fishing().phase else { return self.over = None };
        let goal = Point::new(fight.at.x, fight.refuge.map_or(fight.at.y, |refuge| refuge.at.y.max(fight.at.y)));
        let glided = self.over.map_or(goal, |over| over.toward(goal, GLIDE));
        self.over = Some(Point::new(glided.x, glided.y.max(fight.at.y)));
    }

    /// Once a step: counts what the player obeys, and stores it when the fight is over.
    pub(super) fn watch(&mut self, ui: &mut Ui, game: PlayerView) {
        let Phase::Fighting { fight, .. } = game.fishing().phase else {
            self.given = None;
            if !is_a_guest(ui) && !self.unsaved.is_empty() {
                ui.change_settings(|settings, _| settings.obeyed.merge(std::mem::take(&mut self.unsaved)));
            }
            return;
        };
        if !ui.settings.coach {
            return;
        }
        if let Some((order, false)) = self.given
            && order.is_obeyed(&fight)
        {
            self.unsaved.add(order.lesson(), 1);
            self.given = Some((order, true));
        }
        self.given = self.standing(ui, game, &fight);
        if fight.kind == FightKind::Giant && fight.mood.pulls() && self.times(ui, GIANT) == 0 {
            self.unsaved.add(GIANT.to_owned(), 1);
            ui.out.toast(Toast::new("icon_star", ui.words.get("tell-giant")));
        }
    }

    /// The order for this very moment, and whether it has been obeyed yet. One that has been given stands to its end, so
    /// the line never vanishes under the hand that obeys it.
    fn standing(&self, ui: &Ui, game: PlayerView, fight: &FightView) -> Option<(Order, bool)> {
        let order = Order::now(ui, game, fight)?;
        // One play of a trick is one lesson, however often the fish turns in it.
        let is_the_same =
            |&(given, _): &(Order, bool)| given == order || order.trick.is_some() && order.trick == given.trick;
        match self.given.filter(is_the_same) {
            Some((_, obeyed)) => Some((order, obeyed)),
            None => (self.times(ui, &order.lesson()) < LEARNED_AFTER).then_some((order, false)),
        }
    }

    fn times(&self, ui: &Ui, lesson: &str) -> u8 {
        let saved = if is_a_guest(ui) { 0 } else { ui.settings.obeyed.times(lesson) };
        saved.saturating_add(self.unsaved.times(lesson))
    }

    /// Draws the line over the `fish`. Once its order is learned, only a refuge is still called.
    pub(super) fn show(&self, ui: &mut Ui, game: PlayerView, fight: &FightView, fish: Option<Specimen>) {
        let row = ui.lane().pad(HEIGHT, 0);
        let order = self.standing(ui, game, fight).map(|(order, _)| order);
        let tell = match fight.trick.filter(|_| fight.mood != Mood::Stuck).map(|playing| playing.trick) {
            Some(trick) if order.is_some() || !game.knows_trick(trick) => Some(format!("trick-{}.tell", trick.key())),
            _ => refuge_tell(fight).or_else(|| move_tell(fight, order?.advice).map(|key| format!("tell-{key}"))),
        };
        let mut tell = tell.map(|id| ui.words.get(&id));
        let (answer, buttons) = (order.map(|it| ui.words.get(&it.message())), order.map_or(Vec::new(), Order::buttons));
        let prompts: i32 = buttons.iter().map(|&action| prompt_width(ui, action) + 2).sum();
        let width = |tell: &Option<String>, style| {
            PADDING + prompts + tell.iter().chain(&answer).map(|text| ui.width(text, style) + PADDING).sum::<i32>()
        };
        // Half a frame may have room for the order alone.
        if answer.is_some() && width(&tell, Style::TEXT) > row.w {
            tell = None;
        }
        if tell.is_none() && answer.is_none() {
            return;
        }
        let is_large = ui.settings.large_text && width(&tell, Style::HEADING) <= row.w;
        let style = if is_large { Style::HEADING } else { Style::TEXT };
        let width = width(&tell, style);

        let badge = if ui.is_shared() { HEIGHT } else { 0 };
        let lift = OVER_THE_FISH.0 + fish.map_or(0, |fish| (fish.length.0 / OVER_THE_FISH.1) as i32);
        let mut area = ui.aside(above(
            ui,
            game,
            self.over.unwrap_or(fight.at),
            (badge + width, HEIGHT),
            lift.min(OVER_THE_FISH.2),
        ));
        if let Some(player) = ui.player {
            ui.badge(area.take_left(badge), player);
        }
        let is_urgent = order.is_some_and(|order| order.trick.is_some() || coach::is_urgent(Hint::Fight(order.advice)));
        ui.rounded(area, if is_urgent { ui.theme.accent } else { ui.theme.outline.faded(0.5) });
        ui.rounded(area.inset(1), ui.theme.panel);
        let mut room = area.pad(PADDING, 0);
        if let Some(tell) = tell {
            room.take_left(ui.label(room, &tell, style) + PADDING - 2);
        }
        for &action in &buttons {
            prompt(ui, room.take_left(prompt_width(ui, action) + 2), action);
        }
        if let Some(answer) = answer {
            ui.label(room, &answer, style.colour(if is_urgent { ui.theme.accent } else { ui.theme.good }).right());
        }
        if let [action] = buttons[..] {
            point_the_way(ui, game, fight, action);
        }
    }
}

fn is_a_guest(ui: &Ui) -> bool {
    ui.player.is_some_and(|player| player > 0)
}

fn refuge_tell(fight: &FightView) -> Option<String> {
    let form = if fight.mood == Mood::Stuck { "in" } else { "for" };
    fight.refuge.map(|refuge| format!("tell-{form}-{}", refuge.kind.key()))
}

/// Names the message `tell-<key>` for a fish in open water.
fn move_tell(fight: &FightView, advice: Advice) -> Option<&'static str> {
    match (fight.intent(), advice) {
        (_, Advice::FollowTheFish | Advice::TakeUpSlack | Advice::CloseDrag | Advice::Rest) => None,
        (Mood::Rising, _) => Some("rising"),
        (Mood::Jump, _) => Some("jump"),
        (Mood::HeadShake, _) => Some("shake"),
        (_, Advice::OpenDrag) | (Mood::Calm, Advice::EaseOff) => Some("strain"),
        (Mood::Calm, _) => Some(if fight.tiring() { "tired" } else { "calm" }),
        (mood, _) => mood.course().map(Course::key),
    }
}

/// Not every mouse has a middle button, so its lock is shown as the other two.
fn is_a_chord(ui: &Ui, action: Action) -> bool {
    action == Action::Lock && ui.input.device == Device::Mouse && !ui.input.by_touch
}

pub(super) fn prompt_width(ui: &Ui, action: Action) -> i32 {
    if is_a_chord(ui, action) { MOUSE_WIDTH } else { ui.prompt_width(action) }
}

pub(super) fn prompt(ui: &mut Ui, area: Rect, action: Action) {
    if is_a_chord(ui, action) {
        ui.sprite("prompt_mouse_both", Rect { w: MOUSE_WIDTH, ..area });
    } else {
        ui.prompt(area, action);
    }
}

/// Chevrons beside the angler, since a direction is read faster than a word.
fn point_the_way(ui: &mut Ui, game: PlayerView, fight: &FightView, action: Action) {
    let (dx, dy) = match action {
        Action::Left => (-1, 0),
        Action::Right => (1, 0),
        Action::Up => (0, -1),
        Action::Down => (0, 1),
        _ => return,
    };
    let camera = ui.backdrop.camera(ui.bounds, game);
    let ((x, feet), fish) = (camera.feet(), camera.project(fight.at).pixel());
    let start = if dx == 0 { (x - 56, feet - 12 - 8 * dy) } else { (x - 12 + 44 * dx, feet - 10) };
    if (fish.0 - start.0).abs() < CLEAR_OF_THE_FISH && (fish.1 - start.1).abs() < CLEAR_OF_THE_FISH / 2 {
        return;
    }
    for (size, colour) in [(4, ui.theme.outline), (2, ui.theme.accent)] {
        for chevron in 0..2 {
            let ahead = 8 * chevron + (ui.beat() / 3 % 6) as i32;
            for wing in -6_i32..=6 {
                let along = ahead - wing.abs();
                let dot = Rect::new(start.0 + dx * along + dy * wing, start.1 + dy * along + dx * wing, 0, 0);
                ui.canvas.fill(dot.centred(size, size), colour);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use fight::sharpness;
    use game::{Game, Mode};
    use i18n::{Language, Localizer};
    use world::{Point, Refuge, RefugeKind};

    use super::*;
    use crate::testing::{CONTENT, FILES};

    #[test]
    fn a_trick_has_no_order_until_it_has_been_learned() {
        let playing = TrickView { trick: Trick::Possum, through: 0.0, heading: None, answered: false };
        let fight = FightView { trick: Some(playing), ..FightView::default() };
        let advice = [Mode::Career, Mode::Sandbox].map(|mode| {
            let game = Game::new(CONTENT.clone(), CONTENT.album("fishing-v1").unwrap(), 1, mode);
            Order::of(fight.advice(), game.host(), &fight, Device::Pad).map(|order| order.advice)
        });
        assert_eq!(advice, [None, Some(Advice::OpenDrag)]);
    }

    #[test]
    fn every_order_and_every_refuge_has_its_words_and_a_pole_has_no_reel() {
        let words = Localizer::new(Language::English, FILES.under("locales/")).unwrap();
        let plain = Advice::ALL.into_iter().filter(|&advice| advice != Advice::AnswerTheTrick);
        let plain = plain.map(|advice| Order { advice, trick: None, on_a_pole: false, device: Device::Pad });
        let answers = Trick::ALL.into_iter().filter(|trick| trick.is_in_the_fight()).map(|trick| {
            words.get(&format!("trick-{}.tell", trick.key()));
            let on_a_pole = words.trick_answer(trick, true).to_lowercase();
            assert!(["wind", "drag"].iter().all(|word| !on_a_pole.contains(word)), "{on_a_pole}");
            let order = Order { advice: Advice::AnswerTheTrick, trick: None, on_a_pole: false, device: Device::Pad };
            order.answering(TrickView { trick, through: 0.0, heading: Some(Course::Left), answered: false })
        });
        for order in plain.chain(answers).flat_map(|it| [it, Order { device: Device::Mouse, ..it }]) {
            let [_, pole] = [false, true].map(|on_a_pole| words.get(&Order { on_a_pole, ..order }.message()));
            assert!(["reel", "drag"].iter().all(|word| !pole.to_lowercase().contains(word)), "{pole}");
        }
        for kind in RefugeKind::ALL {
            let holds_a_fish = sharpness(kind) > 0.0 && kind != RefugeKind::IceEdge;
            for mood in [Mood::Run(Course::Left)].into_iter().chain(holds_a_fish.then_some(Mood::Stuck)) {
                let refuge = Some(Refuge { kind, at: Point::default() });
                words.get(&refuge_tell(&FightView { mood, refuge, ..FightView::default() }).unwrap());
            }
        }
        assert_eq!(words.take_faults(), [].into());
    }
}
