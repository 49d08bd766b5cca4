//! Inside the hut: the room, and the way to each thing in it.

mod chooser;
mod feedback;
mod marks;
mod nursery;
mod tank;
mod watch;

use audio::Cue;
use canvas::Rect;
use game::home::hut::{Being, HutCommand, Stand};
use game::{Event, PlayerView};
use scene::{Aquascape, Furnishing, Room};
use ui::Style;
use ui::input::Action;

use self::chooser::{Chooser, Wanted};
use self::tank::TankPage;
use crate::bedtime::Bedtime;
use crate::common::{Outbox, Presence, Screen, Ui};
use crate::valley::Almanac;

pub(crate) use self::feedback::announce;
pub use self::feedback::describe;

const STEPS_BETWEEN_FOOTFALLS: u32 = 14;

pub(crate) struct Hut {
    /// Made when it is first shown, which is when the sprites are at hand.
    room: Option<Room>,
    goal: Furnishing,
    chooser: Option<Chooser>,
    at_the_mirror: bool,
    steps: u32,
    bedtime: Bedtime,
}

impl Default for Hut {
    fn default() -> Self {
        Self {
            room: None,
            goal: Furnishing::Stand(Stand::Left),
            chooser: None,
            at_the_mirror: false,
            steps: 0,
            bedtime: Bedtime::default(),
        }
    }
}

fn aquascape<'a>(ui: &Ui<'a>, game: PlayerView<'a>) -> Aquascape<'a> {
    Aquascape { game, sheet: &ui.art.sprites, fish: &ui.art.fish, step: ui.age, calm: ui.settings.reduced_motion }
}

impl Screen for Hut {
    fn show(&mut self, ui: &mut Ui, game: PlayerView) {
        let room = self.room.get_or_insert_with(|| Room::new(&ui.art.sprites));
        if ui.drawing() {
            room.calm = ui.settings.reduced_motion;
            self.bedtime.paint_the_hut(ui, game, room);
        }
        if self.bedtime.is_on() {
            ui.start_focus(self.goal.area(ui.bounds));
        }
        if self.bedtime.show(ui, game) {
            return;
        }
        if self.at_the_mirror {
            ui.dim_behind();
            if crate::people::mirror::show(ui, game) || ui.input.pressed(Action::Back) {
                self.at_the_mirror = false;
                ui.move_focus(Furnishing::Mirror.area(ui.bounds));
            }
            return;
        }
        if Chooser::show_over(&mut self.chooser, ui, game) {
            return;
        }
        for furnishing in Furnishing::all() {
            let area = furnishing.area(ui.bounds);
            let response = ui.target(area, &name(ui, furnishing));
            if let Furnishing::Stand(stand) = furnishing {
                marks::over_stand(ui, game, area, stand);
            }
            if response.focused {
                self.goal = furnishing;
                ui.bold_brackets(area.inset(-2));
            }
            if response.used {
                self.use_it(ui, game, furnishing);
            }
        }
        self.footer(ui, game);
        if ui.input.pressed(Action::Back) {
            self.use_it(ui, game, Furnishing::Door);
        }
    }

    fn presence(&self) -> Presence {
        Presence::Indoors
    }

    fn hear(&mut self, event: &Event, _game: PlayerView, _out: &mut Outbox) {
        self.bedtime.hear(event);
    }

    fn wait_behind(&mut self) {
        self.bedtime.end();
    }

    fn tick(&mut self, game: PlayerView, out: &mut Outbox) {
        self.bedtime.tick(game, out);
        let walking = self.room.as_mut().is_some_and(|room| room.step(self.goal));
        match self.steps {
            0 => out.cue(Cue::Door),
            steps if walking && steps.is_multiple_of(STEPS_BETWEEN_FOOTFALLS) => out.cue(Cue::StepWood),
            _ => {}
        }
        if self.room.as_ref().is_some_and(Room::cat_begins_to_purr) {
            out.cue(Cue::Purr);
        }
        self.steps += 1;
    }
}

impl Hut {
    fn use_it(&mut self, ui: &mut Ui, game: PlayerView, furnishing: Furnishing) {
        let area = furnishing.area(ui.bounds);
        ui.out.cue(if furnishing == Furnishing::Door { Cue::Door } else { Cue::MenuConfirm });
        match furnishing {
            Furnishing::Door => ui.out.close(),
            Furnishing::Bed => ui.out.open(Almanac::IN_BED),
            Furnishing::Mirror => {
                self.at_the_mirror = true;
                ui.restart_focus();
            }
            Furnishing::Cat => self.room.iter_mut().for_each(Room::stroke_the_cat),
            Furnishing::Stand(stand) if game.hut().tank(stand).is_some() => ui.out.open(TankPage::new(stand)),
            Furnishing::Stand(stand) => self.chooser = Some(Chooser::new(Wanted::Tank(stand), area)),
            Furnishing::Plaque(plaque) if game.hut().wall()[plaque].is_some() => {
                ui.out.send(HutCommand::TakeDown(plaque));
            }
            Furnishing::Plaque(plaque) => self.chooser = Some(Chooser::new(Wanted::Trophy(plaque), area)),
        }
    }

    /// What has the focus, and what can be done with it.
    fn footer(&self, ui: &mut Ui, game: PlayerView) {
        let (words, hut) = (ui.words, game.hut());
        let own_name = name(ui, self.goal);
        let (text, verb) = match self.goal {
            Furnishing::Door => (own_name, "hut-go-out"),
            Furnishing::Bed => (own_name, "hut-sleep"),
            Furnishing::Mirror => (own_name, "mirror-use"),
            Furnishing::Cat => (own_name, "cat-stroke"),
            Furnishing::Stand(stand) => match hut.tank(stand) {
                Some(tank) => (feedback::state_of(words, game, tank), "hut-look"),
                None => (own_name, "hut-place"),
            },
            Furnishing::Plaque(plaque) => match hut.wall()[plaque] {
                Some(fish) => (feedback::describe(words, game, &Being::Fish(fish)), "hut-take-down"),
                None => (own_name, "hut-mount"),
            },
        };
        let mut bar = ui.panel(Rect { y: ui.bounds.bottom() - 27, ..ui.bounds.centred(600, 25) });
        ui.footer(bar, &[(Action::Confirm, verb)]);
        let clock = format!("{} · {}", words.date(game.now()), words.clock(game.now()));
        let corner = Rect { y: 5, ..ui.bounds.pad(5, 0).take_right(ui.width(&clock, Style::TEXT) + 16) };
        let corner = ui.panel(Rect { h: 22, ..corner });
        ui.label(corner, &clock, Style::TEXT.centre());
        let caption = bar.take_left(390);
        ui.describe_focus(caption);
        ui.label(caption, &text, Style::TEXT.colour(ui.theme.accent));
    }
}

fn name(ui: &Ui, furnishing: Furnishing) -> String {
    match furnishing {
        Furnishing::Door => ui.words.get("hut-door"),
        Furnishing::Bed => ui.words.get("hut-bed"),
        Furnishing::Mirror => ui.words.get("mirror-name"),
        Furnishing::Cat => ui.words.get("cat-name"),
        Furnishing::Stand(stand) => ui.words.of("hut-stand", stand.key()),
        Furnishing::Plaque(plaque) => i18n::say!(ui.words, "hut-plaque", number = plaque + 1),
    }
}
