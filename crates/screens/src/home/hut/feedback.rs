//! The sounds and notices of the hut's events, and a resident in words.

use audio::Cue;
use base::Shade;
use game::PlayerView;
use game::home::hut::{Being, HutEvent, Tank};
use i18n::{Localizer, say};

use crate::common::{Outbox, Toast, species_name};

pub(super) fn size(words: &Localizer, being: &Being) -> String {
    being.fish().map_or_else(|| words.length(being.length()), |fish| words.weight(fish.weight))
}

/// Its name, its sex if it is a fish, and its size.
pub fn describe(words: &Localizer, game: PlayerView, being: &Being) -> String {
    let name = match being {
        Being::Fish(fish) => {
            format!("{}, {}", species_name(words, game, fish.species), words.of("sex", fish.genes.sex.key()))
        }
        Being::Creature(caught) if game.content().creature(caught.creature).is_none() => caught.creature.to_string(),
        Being::Creature(caught) => words.of("creature", caught.creature),
    };
    let foul = being.fish().filter(|fish| fish.foul).map(|_| words.get("mark-foul").to_lowercase());
    [name, size(words, being)].into_iter().chain(foul).collect::<Vec<_>>().join(", ")
}

/// What matters to a breeder.
pub(super) fn habits(words: &Localizer, game: PlayerView, being: &Being) -> String {
    let Some(fish) = being.fish() else { return words.get("hut-creature-cleans") };
    let Some(species) = game.appearance(fish.species) else { return String::new() };
    let breeding = match () {
        () if species.tier == base::Tier::Legend => words.get("hut-legend"),
        () if fish.weight < species.maturity => words.get("hut-immature"),
        () => words.of("hut-spawns", species.spawning.key()),
    };
    let morph = fish.genes.morph.map(|morph| words.of("morph", morph.key()));
    let shade = (fish.genes.shade != Shade::Plain).then(|| words.of("shade", fish.genes.shade.key()));
    [breeding].into_iter().chain(morph.or(shade)).collect::<Vec<_>>().join(" · ")
}

pub(super) fn state_of(words: &Localizer, game: PlayerView, tank: &Tank) -> String {
    let name = words.of("item", tank.kind().item());
    let count = say!(words, "album-count", found = tank.residents().len(), total = tank.kind().room());
    let stage = tank.brood().map(|_| words.of("hut-stage", super::nursery::stage(tank)));
    let species = stage.as_ref().and(game.outlook(tank).species).map(|id| species_name(words, game, id));
    [name, count].into_iter().chain(stage).chain(species).collect::<Vec<_>>().join(" · ")
}

pub(crate) fn announce(event: HutEvent, game: PlayerView, words: &Localizer, out: &mut Outbox) {
    let about =
        |icon, id: &str, species| Some(Toast::new(icon, say!(words, id, name = species_name(words, game, species))));
    let (cue, toast) = match event {
        HutEvent::Placed(_) | HutEvent::WaterChanged => (Cue::Fill, None),
        HutEvent::Lifted => (Cue::PickUp, None),
        HutEvent::Housed(_) => (Cue::Plop, None),
        HutEvent::TakenOut => (Cue::SplashSmall, None),
        HutEvent::Fed => (Cue::Feed, None),
        HutEvent::Refitted | HutEvent::Hatted => (Cue::Equip, None),
        HutEvent::Courted(species) => (Cue::Bubbles, about("icon_heart", "hut-news-courted", species)),
        HutEvent::Spawned(species) => (Cue::Clue, about("hut_roe", "hut-news-spawned", species)),
        HutEvent::Hatched(fry) if fry.morph.is_some() => (Cue::Hatch, about("hut_jar", "hut-news-morph", fry.species)),
        HutEvent::Hatched(fry) => (Cue::Hatch, about("hut_jar", "hut-news-hatched", fry.species)),
        HutEvent::Collected(fry) => (Cue::PickUp, about("hut_jar", "hut-news-collected", fry.species)),
        HutEvent::Reared(_) => (Cue::Star, None),
        HutEvent::HatBought(_) => (Cue::Coins, None),
        HutEvent::HatEarned(hat) => {
            (Cue::Star, Some(Toast::new("icon_star", say!(words, "hut-news-hat", hat = words.of("hat", hat.key())))))
        }
        HutEvent::Mounted(_) => (Cue::Stamp, None),
    };
    out.cue(cue);
    toast.into_iter().for_each(|toast| out.toast(toast));
}
