//! What people find to say between their scenes. All of it is true of this player.

use base::Specimen;
use content::{Deed, Gesture, Mood};
use game::PlayerView;
use game::people::Whereabouts;
use i18n::{Localizer, say};

use crate::common::species_name;

/// The message `remark-<person>-<topic>`.
#[derive(Clone, Copy)]
pub(super) struct Remark {
    pub(super) topic: &'static str,
    pub(super) mood: Mood,
    /// The fish that it is about.
    pub(super) fish: Option<Specimen>,
}

/// The most pressing comes first. There is always one.
pub(super) fn of(it: Whereabouts, game: PlayerView) -> Vec<Remark> {
    let (content, here) = (game.content(), game.water().id);
    let is_local = |fish: &Specimen| game.appearance(fish.species).is_some_and(|species| species.water == here);
    let netted = game.gear().keepnet().fish().iter().map(|netted| netted.fish).rfind(is_local);
    let newest = game.log().records().map(|(_, it)| it).filter(|it| is_local(&it.best)).max_by_key(|it| it.first_when);
    let caught = netted.or(newest.map(|record| record.best));
    let lost = game.escapees().iter().rfind(|lost| content.water_of(lost.spot).is_some_and(|water| water.id == here));
    let mut gifts = content.scenes.iter().filter(|scene| !scene.gives.is_empty());
    let is_grateful =
        gifts.any(|scene| scene.cast.first().is_some_and(|lead| lead.0 == it.person.id) && game.has_seen(scene.id));
    let is_wet = matches!(game.conditions().weather, base::Weather::Rain | base::Weather::Thunder);
    let topics = [
        ("night", Mood::Surprised, None, it.doing == Gesture::Sleep),
        ("rain", Mood::Cross, None, is_wet),
        ("thanks", Mood::Glad, None, is_grateful),
        ("lost", Mood::Sad, lost.map(|lost| lost.fish), lost.is_some()),
        ("catch", Mood::Glad, caught, caught.is_some()),
        ("match", Mood::Glad, None, game.posted_match().is_some()),
        ("hello", Mood::Calm, None, true),
        ("boot", Mood::Surprised, None, game.times_found(base::FindId::of("boot")) > 0),
        ("work", Mood::Glad, None, game.water().open_work().is_some()),
        ("pond", Mood::Surprised, None, game.pond().is_dug()),
        ("made", Mood::Calm, None, game.tally(Deed::Craft) + game.tally(Deed::Tie) > 0),
        ("self", Mood::Calm, None, !is_grateful),
    ];
    topics.into_iter().filter(|&(.., holds)| holds).map(|(topic, mood, fish, _)| Remark { topic, mood, fish }).collect()
}

/// The message `id`, with all of [`Cutscene::VARIABLES`](content::Cutscene::VARIABLES) and the posted match's `$venue`.
pub(crate) fn worded(words: &Localizer, game: PlayerView, id: &str, fish: Option<Specimen>) -> String {
    let [name, weight, length] = fish.map_or_else(
        || ["?"; 3].map(String::from),
        |fish| [species_name(words, game, fish.species), words.weight(fish.weight), words.length(fish.length)],
    );
    let company = if game.has_company() { "friend" } else { "alone" };
    let venue = game.posted_match().map_or_else(String::new, |it| words.of("water", it.water));
    say!(words, id, fish = name, weight = weight, length = length, company = company, venue = venue)
}
