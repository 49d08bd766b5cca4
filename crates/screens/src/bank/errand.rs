//! `Errand`: walking up to the plot, the work, the crate of bottles or the person that was clicked.

use base::PersonId;
use canvas::Rect;
use game::{Footing, PlayerView};
use scene::Role;
use ui::input::{Action, Device};
use world::Plot;

use super::yard;
use crate::common::{Outbox, Ui};

/// Metres from a plot's middle, and from a person, at which the walk ends.
const ARRIVED: (f32, f32) = (0.8, 2.4);
const FIGURE: (i32, i32) = (24, 42);

#[derive(Clone, Copy)]
enum Aim {
    Plot(Plot),
    Person(PersonId),
    Work,
    Bottles,
}

#[derive(Default)]
pub(super) struct Errand(Option<Aim>);

/// What can be clicked, and where it is drawn.
fn aims(ui: &Ui, game: PlayerView) -> Vec<(Aim, Rect)> {
    let plots = Plot::ALL.into_iter().filter(|_| game.at_home());
    let locals = game.people().filter(|it| !it.person.keeps_the_stall()).filter_map(|it| {
        let (x, y) = ui.backdrop.scene().feet_of(Role::Person(it.person.id), game, ui.bounds)?;
        Some((
            Aim::Person(it.person.id),
            Rect::new(x - FIGURE.0 / 2, y - FIGURE.1, FIGURE.0, FIGURE.1).intersect(ui.bounds),
        ))
    });
    let work = super::fixtures::notice_board(ui, game).map(|board| (Aim::Work, board.intersect(ui.bounds)));
    let bottles = scene::bottle_crate_area(&ui.backdrop.camera(ui.bounds, game), game, &ui.art.sprites);
    let bottles = bottles.filter(|_| game.current_match().is_none()).map(|it| (Aim::Bottles, it.intersect(ui.bounds)));
    plots
        .map(|plot| (Aim::Plot(plot), yard::picture(ui, game, plot)))
        .chain(locals)
        .chain(work)
        .chain(bottles)
        .collect()
}

impl Errand {
    /// Makes what is under the pointer a widget, so that a click on it is not a cast. True if it was clicked.
    pub(super) fn offer(&mut self, ui: &mut Ui, game: PlayerView) -> bool {
        let able = ui.input.device == Device::Mouse && game.is_free() && game.footing() == Footing::Bank;
        if !able || ui.input.went_down.is_some() {
            self.0 = None;
        }
        let pointed = able.then(|| aims(ui, game).into_iter().find(|&(_, area)| ui.hovered(area))).flatten();
        let Some((aim, area)) = pointed.filter(|_| !ui.pointer_on_widget()) else { return false };
        ui.bold_brackets(area);
        let clicked = ui.shortcut(area, "", Action::Click);
        self.0 = self.0.or(clicked.then_some(aim));
        clicked
    }

    /// Takes over the feet, and uses the plot or talks on arriving.
    pub(super) fn run(&mut self, game: PlayerView, out: &mut Outbox) {
        let place = match self.0 {
            Some(Aim::Plot(plot)) => Some((game.plot(plot).x, ARRIVED.0)),
            Some(Aim::Person(id)) => {
                // By the stall its keeper would answer, so the walk goes on.
                let is_at_hand = game.person_at_hand().is_some_and(|person| person.id == id);
                game.people()
                    .find(|it| it.person.id == id)
                    .map(|it| (it.x, if is_at_hand { ARRIVED.1 } else { ARRIVED.0 }))
            }
            Some(Aim::Work) => game.work().map(|work| (work.landing, ARRIVED.0)),
            Some(Aim::Bottles) => game.bottle_crate().map(|place| (place.x, ARRIVED.0)),
            None => None,
        };
        let Some((x, near)) = place else { return };
        let gap = x - game.angler().position().x;
        if gap.abs() > near {
            out.controls.across = gap.signum();
            return;
        }
        match self.0.take() {
            Some(Aim::Plot(plot)) => yard::visit(game, plot, out),
            Some(Aim::Work) => out.open(crate::valley::work::WorkPage::default()),
            Some(Aim::Bottles) => out.open(crate::bottles::BottleCrate::default()),
            _ => crate::requests::talk(game, out),
        }
    }
}
