//! The names and descriptions of whole albums, in each language.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::LazyLock;

use base::{Description, Family, Grams, Species, Tier, Trick};
use content::{Content, Files};
use tightline_i18n::{Language, Localizer};

const SEEDS: usize = 24;

type Described = Vec<(Species, Description)>;

static FILES: LazyLock<Files> =
    LazyLock::new(|| Files::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")).unwrap());
static CONTENT: LazyLock<Content> = LazyLock::new(|| Content::load(&FILES).unwrap());
static ALBUMS: LazyLock<Vec<Described>> = LazyLock::new(|| {
    let album = |seed: usize| CONTENT.album(&format!("слово {seed}")).unwrap();
    (0..SEEDS).map(album).map(|album| described(&album.species, &album.seed)).collect()
});

fn described(album: &[Species], seed: &str) -> Described {
    let dealt = CONTENT.phrasebook.describe(album, seed);
    album.iter().map(|species| (species.clone(), dealt[&species.id].clone())).collect()
}

fn languages() -> [Localizer; 3] {
    Language::ALL.map(|language| Localizer::new(language, FILES.under("locales/")).unwrap())
}

/// How often the commonest of `texts` stands.
fn most_repeats(texts: impl IntoIterator<Item = String>) -> (usize, String) {
    let mut counts = BTreeMap::<String, usize>::new();
    texts.into_iter().for_each(|text| *counts.entry(text).or_default() += 1);
    counts.into_iter().map(|(text, count)| (count, text)).max().unwrap()
}

#[test]
fn the_phrasebook_and_the_locales_list_the_same_messages() {
    let files = ["names", "descriptions", "margin"].map(|name| FILES.text(&format!("locales/en/{name}.ftl")).unwrap());
    let ids = files.iter().flat_map(|text| text.lines()).filter_map(|line| Some(line.split_once(" =")?.0));
    let is_dealt = |id: &&str| ["epithet-", "proper-", "describe-", "margin-"].iter().any(|it| id.starts_with(it));
    let written: BTreeSet<_> = ids.filter(is_dealt).map(str::to_owned).collect();
    assert_eq!(written, CONTENT.phrasebook.message_ids().collect());
}

#[test]
fn every_trait_that_a_sentence_asks_for_is_some_fishs() {
    let dealt = ALBUMS.iter().flatten().flat_map(|(_, dealt)| dealt.sentences.iter().chain([&dealt.note]));
    let met: BTreeSet<_> = dealt.flat_map(|id| id.split('-')).collect();
    let is_a_bait = |id: &str| CONTENT.catalogue.part(id.parse().unwrap()).is_some();
    for id in CONTENT.phrasebook.message_ids().filter(|id| id.ends_with("-1")) {
        let is_met = |word: &str| met.contains(word) || word.strip_prefix("likes_").is_some_and(is_a_bait);
        assert!(id.split('-').all(is_met), "{id} may be misspelt");
    }
}

#[test]
fn no_two_fish_share_a_name_or_a_description_and_no_sentence_stands_in_more_than_six() {
    for (words, album) in languages().iter().flat_map(|words| ALBUMS.iter().map(move |album| (words, album))) {
        let abouts: Vec<_> = album.iter().map(|(species, dealt)| words.species_about(species, Some(dealt))).collect();
        let notes: Vec<_> = album.iter().map(|(_, dealt)| words.get(&dealt.note)).collect();
        let sentences = abouts.iter().chain(&notes).flat_map(|text| text.split_inclusive(['.', '!', '?']));
        let (most, sentence) = most_repeats(sentences.map(|sentence| sentence.trim().to_owned()));
        assert!(most <= 6, "{most} times: {sentence}");
        assert_eq!(most_repeats(abouts).0, 1);
        assert!(BTreeSet::from_iter(notes).len() >= 175);
        assert_eq!(most_repeats(album.iter().map(|(species, _)| words.species_name(species))).0, 1);
        assert_eq!(words.take_faults(), BTreeSet::new());
    }
}

#[test]
fn an_album_uses_sixty_nouns_and_few_of_another_albums_names() {
    let words = &languages()[0];
    let names = |album: &Described| album.iter().map(|(it, _)| words.species_name(it)).collect::<BTreeSet<_>>();
    for pair in ALBUMS.windows(2) {
        let with_a_noun = pair[0].iter().filter(|(species, _)| species.tier != Tier::Legend);
        let nouns: BTreeSet<_> = with_a_noun.map(|(it, _)| words.species_noun(it.look.family, it.look.body)).collect();
        assert!(nouns.len() >= 60, "{}", nouns.len());
        let recurring = names(&pair[0]).intersection(&names(&pair[1])).count();
        assert!(recurring <= 18, "{recurring}");
    }
}

#[test]
fn legends_have_proper_names_that_share_no_word() {
    for (words, album) in languages().iter().flat_map(|words| ALBUMS.iter().map(move |album| (words, album))) {
        let legends = album.iter().map(|(species, _)| species).filter(|species| species.tier == Tier::Legend);
        let names: Vec<_> = legends.map(|it| words.get(&format!("proper-name-{}", it.byname.unwrap()))).collect();
        let parts = names.iter().flat_map(|name| name.split([' ', '-'])).map(str::to_lowercase);
        let (most, word) = most_repeats(parts.filter(|word| word != "the"));
        assert_eq!(most, 1, "{word}");
    }
}

#[test]
fn what_is_said_of_a_fish_is_true_of_it() {
    let english = &languages()[0];
    type Claim = (&'static str, fn(&Species) -> bool);
    let claims: [Claim; 12] = [
        ("plough horse", |it| it.size.median >= Grams(4_000)),
        ("barn door", |it| it.size.median >= Grams(25_000)),
        ("in the palm", |it| it.size.median < Grams(120)),
        ("tooth glass", |it| it.size.median < Grams(120)),
        ("sleep badly", |it| it.taste.predator && it.rhythm.hours.contains(0) && !it.rhythm.hours.contains(12)),
        ("shop hours", |it| it.rhythm.hours.contains(12) && !it.rhythm.hours.contains(0)),
        ("without a leader", |it| it.temper.teeth),
        ("Cheers up in winter", |it| it.rhythm.seasons[..3].iter().all(|&other| other <= it.rhythm.seasons[3])),
        ("sweetcorn", |it| it.taste.baits[0].0.as_str() == "corn"),
        ("first bite is a lie", |it| it.tricks == [Trick::Thief]),
        ("out of sight of land", |it| it.water.as_str() == "open_sea"),
        ("moss has settled", |it| it.look.family == Family::Marsh),
    ];
    let mut tried = 0;
    for (phrase, holds) in claims {
        let says_it = |(species, dealt): &&(Species, Description)| {
            let text = english.species_about(species, Some(dealt)) + &english.get(&dealt.note);
            text.to_lowercase().contains(&phrase.to_lowercase())
        };
        let subjects: Vec<_> = ALBUMS.iter().flatten().filter(says_it).collect();
        assert!(subjects.iter().all(|(species, _)| holds(species)), "{phrase}");
        tried += usize::from(!subjects.is_empty());
    }
    assert!(tried >= 10, "only {tried} of the phrases were dealt");
    for (species, dealt) in ALBUMS.iter().flatten().filter(|(species, _)| !species.tricks.is_empty()) {
        let hints = species.tricks.iter().any(|trick| dealt.sentences[1].contains(trick.key()));
        assert!(hints || species.tier == Tier::Legend, "{}: {dealt:?}", species.id);
    }
}

#[test]
fn a_translation_with_only_the_ponds_nouns_names_and_describes_every_fish_in_its_own_words() {
    let is_old = |message: &&str| {
        let has_a_family = message.starts_with("noun-") && message.split(" =").next().unwrap().matches('-').count() > 1;
        !has_a_family && !message.starts_with("epithet-") && !message.starts_with("proper-")
    };
    let names = FILES.text("locales/ru/names.ftl").unwrap().replace("\n    .", "\t");
    let names = names.lines().filter(is_old).collect::<Vec<_>>().join("\n").replace('\t', "\n    .");
    let pack = format!("language = Старый\n{names}\n{}", FILES.text("locales/ru/fish.ftl").unwrap());
    let files = FILES.under("locales/").chain([("locales/be/old/all.ftl", pack.as_str())]);
    let (old, russian) = (Localizer::new("be".parse().unwrap(), files).unwrap(), &languages()[1]);
    for (species, dealt) in &ALBUMS[0] {
        assert_eq!(old.species_name(species), russian.plain_name(species));
        assert_eq!(old.species_about(species, Some(dealt)), russian.species_about(species, None));
    }
}
