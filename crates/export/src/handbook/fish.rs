//! Every species by its water, and what comes to the pots.

use base::{Moment, Season, Species};
use bite::Fact;
use canvas::Canvas;
use fishart::{Style, Tank};
use game::{Command, Game, Inputs};
use i18n::say;
use screens::common::{Backdrop, Settings};
use screens::knowledge::album::want;
use world::{Creature, Water};

use super::html::{Html, html};
use super::{Handbook, Section, tank_picture};

const TANK: (i32, i32) = (160, 84);
const FISH_WIDTH: i32 = 96;
/// The strip of a full frame that shows the far bank and the water.
const BANNER: canvas::Rect = canvas::Rect::new(0, 30, 640, 130);
const FACTS: [Fact; 7] = [Fact::Haunt, Fact::Layer, Fact::Rod, Fact::Line, Fact::Hook, Fact::Leader, Fact::Weather];

impl Handbook<'_> {
    pub(super) fn fish(&mut self) -> Vec<Section> {
        let (game, words) = (self.game.clone(), self.words);
        let mut sections = Vec::new();
        for water in &game.content().waters {
            let banner = self.pictures.show(&self.banner(water), 2, "");
            let spots = Vec::from_iter(water.spots().iter().map(|spot| words.of("spot", spot.id))).join(" · ");
            let about = words.get(&format!("water-{}.about", water.id));
            let intro = html!("<div class=banner>{}</div><p>{} <small>{}</small></p>", banner, about, spots);
            let cards = game.truth().locals(water.id).map(|species| self.species(species)).collect();
            sections.push(Section {
                id: format!("water-{}", water.id),
                title: words.of("water", water.id),
                intro,
                grid: "fish",
                cards,
            });
        }
        let cards = game.content().creatures.iter().map(|creature| self.creature(creature)).collect();
        sections.push(Section {
            id: "traps".to_owned(),
            title: words.get("album-traps"),
            intro: Html::default(),
            grid: "fish",
            cards,
        });
        sections
    }

    /// The water on a summer morning.
    fn banner(&self, water: &Water) -> Canvas {
        let mut game: Game = self.game.clone();
        let clear = game::SandboxCommand::FixWeather(Some(base::Weather::Clear)).into();
        for command in [clear, Command::Travel(water.id), Command::Rest(Moment::at(Moment::DAYS_PER_SEASON + 1, 10))] {
            game.step(&Inputs::command(command));
        }
        let mut frame = Canvas::new(640, 360);
        Backdrop::new(game.host(), self.art).paint(&mut frame, game.host(), self.art, &Settings::default());
        Canvas::from_fn(BANNER.w, BANNER.h, |x, y| frame.get(BANNER.x + x, BANNER.y + y))
    }

    fn species(&mut self, species: &Species) -> Html {
        let (words, Species { size, haunt, tier, .. }) = (self.words, species);
        let name = words.species_name(species);
        let water = self.game.content().water(species.water).map_or(base::WaterKind::Pond, |water| water.kind);
        // Fish of one habitat share a tank, which keeps the page small.
        let tank =
            tank_picture(Tank { water, bed: haunt.bed, cover: haunt.cover, tier: *tier, seed: 1 }, TANK.0, TANK.1);
        let sprite = fishart::draw(species, Style::new(FISH_WIDTH));
        let portrait = html!(
            "<div class=tank>{}{}</div>",
            self.pictures.show(&tank, 2, ""),
            self.pictures.show(&sprite, 2, &name)
        );

        let grows_to = say!(
            words,
            "album-weight-and-length",
            weight = words.weight(size.weight.max),
            length = words.length(size.length.max)
        );
        let baits: Html = species.taste.baits.iter().map(|liking| self.item_link(liking.0, 1)).collect();
        let card = self.game.host().card(species.id).expect("it is one of the game's own");
        let facts = FACTS.into_iter().filter(|&fact| fact != Fact::Leader || species.temper.teeth);
        let facts = facts.map(|fact| (words.of("fact", fact.key()), want(words, self.game.host(), card, fact).into()));
        let level = (species.level > 0).then(|| (words.get("handbook-level"), species.level.to_string().into()));
        let table = Self::table([(words.get("album-grows-to"), grows_to.into())].into_iter().chain(facts).chain(level));
        let charts = self.game.truth().model(species.id).into_iter().flat_map(|model| {
            let seasons = Season::ALL.map(|season| words.of("season", season.key()));
            [
                Self::chart(model.by_hour(), [0, 6, 12, 18].map(|hour| hour.to_string())),
                Self::chart(model.by_season(), seasons),
            ]
        });
        let pack =
            self.game.content().packs.iter().find(|pack| {
                self.game.host().is_added(species.id) && pack.species.iter().any(|it| it.id == species.id)
            });
        let kind = [words.of("tier", tier.key()), words.species_habit(species)]
            .into_iter()
            .chain(pack.map(|pack| words.of("pack", pack.id)));
        html!(
            "<article id=\"fish-{}\" class={}>{}<h3>{} </h3><p class=kind>{} </p><p>{} </p>{}<p class=links>{}</p><div class=charts>{}</div></article>\n",
            species.id.as_str(),
            tier.key(),
            portrait,
            name,
            Vec::from_iter(kind).join(" · "),
            words.species_about(species, card.description()),
            table,
            baits,
            Html::from_iter(charts),
        )
    }

    fn creature(&mut self, creature: &Creature) -> Html {
        let (words, name) = (self.words, self.words.of("creature", creature.id));
        let tank = self.pictures.show(
            &tank_picture(screens::knowledge::album::traps::tank(creature, 1), TANK.0, TANK.1),
            2,
            "",
        );
        let sprite = self
            .art
            .sprites
            .find(&format!("creature_{}", creature.id))
            .map(|sprite| self.pictures.show(sprite, 3, &name));
        let rows =
            [("album-grows-to", words.length(creature.length.max)), ("handbook-price", creature.price.0.to_string())];
        html!(
            "<article><div class=tank>{}{}</div><h3>{} </h3><p class=kind>{} </p><p>{} </p>{}</article>\n",
            tank,
            sprite.unwrap_or_default(),
            name,
            words.get(if creature.salt { "album-salt" } else { "album-fresh" }),
            words.creature_about(creature.id),
            Self::table(rows.map(|(id, value)| (words.get(id), value.into()))),
        )
    }
}
