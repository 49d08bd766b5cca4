//! Scripts for the hut, all through its screens.

use base::{Genes, Moment, Sex, Species, Specimen};
use game::home::hut::{Being, Brood, Need, Stand};
use game::{Command, SandboxCommand};
use ui::input::Action;
use world::Plot;

use crate::Driver;

/// A mature female and male, `stature` of the way up their species' range.
pub fn pair(species: &Species, stature: f32) -> [Specimen; 2] {
    let weight = species.size.weight_at(stature).max(species.maturity);
    let fish = Specimen::new(species.id, weight, bite::length_at(&species.size, weight));
    Sex::ALL.map(|sex| Specimen { genes: Genes { sex, ..fish.genes }, ..fish })
}

impl Driver {
    pub fn enter_the_hut(&mut self) {
        self.go_to_plot(Plot::Door);
        self.choose("use-hut");
    }

    /// From the room, with a tank in the bag.
    pub fn set_up(&mut self, stand: Stand) {
        self.look_into(stand);
        self.choose(&format!("item-{}", stand.takes().item()));
    }

    /// From the room to a tank's page.
    pub fn look_into(&mut self, stand: Stand) {
        self.choose(&format!("hut-stand-{}", stand.key()));
    }

    /// What the hut's screens call a fish or a creature.
    pub fn name_of(&self, being: Being) -> String {
        screens::home::describe_resident(self.app.words(), self.game(), &being)
    }

    /// On a tank's page, from the keepnet or the pail.
    pub fn house(&mut self, being: Being) {
        self.choose("hut-add");
        self.choose_label(&self.name_of(being));
    }

    /// On a large tank's page, from the bag.
    pub(crate) fn feed_the_tank(&mut self, food: &str) {
        self.choose("hut-feed");
        self.choose(&format!("item-{food}"));
    }

    /// From a tank's page to the bed, and back to that page on the morning `days` later.
    pub(crate) fn sleep_by(&mut self, stand: Stand, days: u32) {
        self.press(Action::Back);
        self.choose("hut-bed");
        self.choose_label(&self.app.words().date(Moment::at(self.game().now().day() + days, 0)));
        self.get_up();
        self.look_into(stand);
    }

    /// From the room, with `parents` in the keepnet and a bare aquarium on `stand`, until a jar of their fry is in
    /// hand. The parents end up back in the keepnet, and the room is showing.
    pub fn breed(&mut self, stand: Stand, parents: [Specimen; 2], food: &str) {
        let tank = |driver: &Self| driver.game().hut().tank(stand).expect("the aquarium stands").clone();
        self.look_into(stand);
        parents.into_iter().for_each(|fish| self.house(Being::Fish(fish)));
        for _ in 0..2 * Moment::DAYS_PER_YEAR {
            if matches!(tank(self).brood(), Some(Brood::Fry { .. })) {
                break;
            }
            for (need, _) in self.game().outlook(&tank(self)).needs.into_iter().filter(|&(_, met)| !met) {
                match need {
                    Need::Food => self.feed_the_tank(food),
                    Need::Water => self.choose("hut-change-water"),
                    Need::Peace => {
                        parents.into_iter().for_each(|fish| self.choose_label(&self.name_of(Being::Fish(fish))))
                    }
                    Need::Pair | Need::Mature | Need::Season => {}
                }
            }
            self.sleep_by(stand, 1);
        }
        self.choose("hut-collect");
        self.press(Action::Back);
    }

    /// Sets a scene in a sandbox, at home: puts a fish straight into a tank.
    pub(crate) fn stock_the_tank(&mut self, stand: Stand, fish: Specimen) {
        self.send(SandboxCommand::Net(fish));
        let newest = self.game().gear().keepnet().fish().len() - 1;
        self.send(Command::Hut(game::home::hut::HutCommand::House(stand, game::home::hut::Source::Keepnet(newest))));
    }
}
