//! `Wish`: anything that someone is waiting for, be it a request, the task of a scene or the day's order.

use base::{Coins, Grams, ItemId, Specimen, WaterId};
use content::{Cutscene, Deed, Person, Want};
use game::knowledge::KnowledgeCommand;
use game::market::DailyOrder;
use game::requests::{OpenRequest, Stage};
use game::{PlayerView, SpeciesCard};
use i18n::{Localizer, say};

use crate::common::name_or_noun;

#[derive(Clone, Copy)]
pub(crate) enum Matter<'a> {
    Request(OpenRequest<'a>),
    Scene(&'a Cutscene),
    Order(DailyOrder),
}

#[derive(Clone, Copy)]
pub(crate) struct Wish<'a> {
    pub(crate) person: &'a Person,
    pub(crate) matter: Matter<'a>,
    pub(crate) stage: Stage,
    pub(crate) done: u32,
    pub(crate) target: u32,
}

impl<'a> Wish<'a> {
    /// The most pressing first, and those at this water before the rest. Each person has one new thing to say at a time.
    pub(crate) fn all(game: PlayerView<'a>) -> Vec<Self> {
        let is_reachable = |person: &&Person| person.post.is_none_or(|(water, _)| game.check_open(water).is_ok());
        let people = game.content().people.everyone.iter().filter(is_reachable);
        let scenes = people.filter_map(|person| Self::of_the_story(person, game));
        let mut all: Vec<Self> = Vec::new();
        for wish in scenes.chain(game.open_requests().filter_map(|open| Self::of_a_request(open, game))) {
            let waits_its_turn = |earlier: &Self| earlier.person.id == wish.person.id && earlier.stage != Stage::Asked;
            if wish.stage != Stage::Offered || !all.iter().any(waits_its_turn) {
                all.push(wish);
            }
        }
        all.sort_by_key(|wish| (!wish.person.is_found_at(game.water().id), wish.stage, wish.way_to().is_none()));
        all.extend(Self::of_the_order(game));
        all
    }

    pub(crate) fn of_a_request(open: OpenRequest<'a>, game: PlayerView<'a>) -> Option<Self> {
        let (person, OpenRequest { stage, done, target, .. }) =
            (game.content().people.person(open.request.from)?, open);
        Some(Self { person, matter: Matter::Request(open), stage, done, target })
    }

    fn of_the_story(person: &'a Person, game: PlayerView<'a>) -> Option<Self> {
        let (scene, done) = game.want_of(person.id)?;
        let (stage, target) = match scene.task.map(|task| task.target()) {
            None => (Stage::Offered, 1),
            Some(target) => (if done < target { Stage::Asked } else { Stage::Ready }, target),
        };
        Some(Self { person, matter: Matter::Scene(scene), stage, done, target })
    }

    fn of_the_order(game: PlayerView<'a>) -> Option<Self> {
        let (order, person) = (game.daily_order().filter(|order| !order.filled)?, game.order_customer()?);
        let (done, target) = (game.ordered_fish().len() as u32, order.count as u32);
        let stage = if done < target { Stage::Asked } else { Stage::Ready };
        Some(Self { person, matter: Matter::Order(order), stage, done, target })
    }

    /// It is the same for as long as the wish lasts.
    pub(crate) fn id(self) -> String {
        match self.matter {
            Matter::Request(open) => format!("request-{}", open.request.id),
            Matter::Scene(scene) => format!("scene-{}", scene.id),
            Matter::Order(_) => "order-title".to_owned(),
        }
    }

    pub(crate) fn title(self, words: &Localizer) -> String {
        words.get(&self.id())
    }

    /// The water that it helps to open.
    pub(crate) fn way_to(self) -> Option<WaterId> {
        if let Matter::Request(open) = self.matter { open.request.way_to } else { None }
    }

    /// The water that it opens or the work that waits for it, in a line.
    pub(crate) fn purpose(self, words: &Localizer, game: PlayerView) -> Option<String> {
        let Matter::Request(OpenRequest { request, .. }) = self.matter else { return None };
        let way = request.way_to.map(|water| say!(words, "request-opens", water = words.of("water", water)));
        let work = game.content().work_served_by(&request.id).map(|(work, _)| words.of("work", work.id));
        way.or_else(|| work.map(|work| say!(words, "request-restores", work = work)))
    }

    pub(crate) fn sign(self) -> &'static str {
        match (self.stage, self.matter) {
            (_, Matter::Order(_)) => "icon_order",
            (Stage::Ready, Matter::Request(_)) => "sign_ready",
            (_, Matter::Request(_)) => "sign_request",
            (_, Matter::Scene(_)) => "sign_news",
        }
    }

    pub(crate) fn species(self, game: PlayerView<'a>) -> Option<SpeciesCard<'a>> {
        match self.matter {
            Matter::Request(open) => game.requested_species(open),
            Matter::Order(_) => game.ordered_species(),
            Matter::Scene(_) => None,
        }
    }

    /// It has been heard of, and one more of its kind and weight would count toward it.
    pub(crate) fn would_take(self, game: PlayerView, fish: &Specimen) -> bool {
        let is_heard_of = !matches!(self.matter, Matter::Order(_)) || game.tally(Deed::Sell) > 0;
        let fits = |pin| matches!(pin, KnowledgeCommand::PinFor(id, terms) if id == fish.species && fish.weight >= terms.least);
        is_heard_of && !fish.foul && !fish.genes.bred && self.pin(game).is_some_and(fits)
    }

    /// What would pin its fish, while more of them are wanted.
    pub(crate) fn pin(self, game: PlayerView) -> Option<KnowledgeCommand> {
        match self.matter {
            Matter::Request(open) if open.stage == Stage::Asked => {
                Some(KnowledgeCommand::PinFor(open.species?, open.terms()))
            }
            Matter::Order(order) => Some(KnowledgeCommand::PinFor(order.species, game.order_terms()?)),
            Matter::Request(_) | Matter::Scene(_) => None,
        }
    }

    pub(crate) fn reward(self) -> (Vec<(ItemId, u32)>, Coins) {
        match self.matter {
            Matter::Request(OpenRequest { request, .. }) => {
                (request.gifts.clone().into_iter().collect(), request.coins)
            }
            Matter::Order(order) => (Vec::new(), order.pays),
            Matter::Scene(_) => (Vec::new(), Coins(0)),
        }
    }

    /// What to do about it now, in a sentence.
    pub(crate) fn next_step(self, words: &Localizer, game: PlayerView<'a>) -> String {
        let name = words.of("person", self.person.id);
        match (self.stage, self.matter) {
            (Stage::Offered | Stage::Ready, Matter::Scene(_)) => say!(words, "news-person", name = name),
            (Stage::Offered, Matter::Request(_)) => say!(words, "request-offered", name = name),
            (Stage::Ready, Matter::Request(_)) => say!(words, "request-ready", name = name),
            (Stage::Ready, Matter::Order(_)) => words.get("order-at-the-stall"),
            _ => self.terms(words, game),
        }
    }

    /// What is asked for.
    pub(crate) fn terms(self, words: &Localizer, game: PlayerView<'a>) -> String {
        let name = self.species(game).map(|species| name_or_noun(words, species)).unwrap_or_default();
        let fish = |least: Grams| {
            let several =
                (self.target > 1).then(|| say!(words, "request-fish", fish = name.clone(), count = self.target));
            let fish = several.unwrap_or_else(|| name.clone());
            if least.0 > 0 { say!(words, "request-least", fish = fish, least = words.weight(least)) } else { fish }
        };
        let open = match self.matter {
            Matter::Scene(scene) => return words.find(&format!("scene-{}.want", scene.id), &[]).unwrap_or_default(),
            Matter::Order(order) => return fish(order.least),
            Matter::Request(open) => open,
        };
        match open.request.wants {
            Want::Fish(rule) if rule.pair => say!(words, "request-pair", fish = name.clone()),
            Want::Fish(_) => fish(open.least),
            Want::Legend(water) => say!(words, "request-legend", water = words.of("water", water)),
            Want::Coins(coins) => say!(words, "request-coins", coins = coins),
            Want::Dish(dish) => say!(words, "request-dish", dish = words.of("dish", dish)),
            Want::Produce(item, count) => say!(words, "request-produce", item = words.of("item", item), count = count),
            Want::Bred { colour: true, .. } => words.get("request-colour"),
            Want::Bred { count, .. } => say!(words, "request-bred", count = count),
        }
    }
}
