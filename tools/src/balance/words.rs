//! The fish of any word can be caught: tempted and held by the stall's tackle, landed in a fight, and found by advice.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use base::{Rng, Species, Trick, Word};
use bite::{Fishery, Planner, SpeciesBiteModel};
use content::Content;
use game::bottles::BottleCommand;
use game::{Game, Inputs, Mode, planning};
use world::Climate;

use super::legend_fight::fights_to_land;
use super::reach::out_of_reach;
use super::{in_parallel, numbered_album, obey};
use crate::Report;

/// The seed of the list of words. The generator was tuned on lists 1 to 3.
const LIST: u64 = 4;
/// Each batch is fished in a profile of its own, with that profile's weather and spots.
const BATCHES: u64 = 100;
const WORDS_TO_A_BATCH: usize = 100;
/// New careers in which the obedient bot catches this many words each, opening their waters on the way.
const CAREERS: u64 = 4;
const WORDS_TO_A_CAREER: usize = 25;
/// The consonants and the vowels of Latin, Cyrillic and Greek.
const SCRIPTS: [[&str; 2]; 3] = [
    ["bcdfghjklmnprstvwzßñ", "aeiouéöy"],
    ["бвгґджзклмнпрстхцчшщ", "аеёиіїоуыэюя"],
    ["βγδζθκλμνξπρστφχψ", "αάεηιοόυω"],
];

/// The first `count` of an endless list of different words, with the scripts in turn.
pub fn made_up_words(count: usize) -> Vec<Word> {
    let scripts = SCRIPTS.map(|script| script.map(|letters| Vec::from_iter(letters.chars())));
    let (mut rng, mut seen, mut words) = (Rng::new(LIST, "words"), BTreeSet::new(), Vec::new());
    while words.len() < count {
        let script = &scripts[words.len() % scripts.len()];
        let text: String = (0..rng.whole(2, 12) as usize).map(|place| *rng.pick(&script[place % 2])).collect();
        let word: Word = text.parse().expect("it has a few visible letters");
        words.extend(seen.insert(word.key().to_owned()).then_some(word));
    }
    words
}

/// How many of `fish` no kit of the stall's both tempts and holds, and how many of them are never landed at their
/// heaviest on their planned kit.
pub fn uncaught_words(fish: &[Species], content: &Content, seed: u64) -> [usize; 2] {
    let (catalogue, climate) = (&content.catalogue, Climate::new(seed));
    let mut counts = [0; 2];
    for water in &content.waters {
        let fishery = Fishery::new(fish, water, catalogue, Some(seed));
        let planner = Planner::new(&fishery, water, catalogue, climate);
        let fights =
            |model: &SpeciesBiteModel| fights_to_land(&model.species, &planning::plan(&planner, model)?, water, seed);
        counts[0] += out_of_reach(&fishery, water, catalogue, climate);
        for SpeciesBiteModel { species, .. } in fishery.models().iter().filter(|model| fights(model).is_none()) {
            eprintln!("  {:?} is not landed at {} g", species.word, species.size.weight.max.0);
            counts[1] += 1;
        }
    }
    counts
}

pub(super) fn any_word(report: &mut Report) {
    let (content, batches) = (tightline::content(), report.albums("word_batches", BATCHES));
    let (words, generator) = (made_up_words(batches as usize * WORDS_TO_A_BATCH), content.word_fish());
    let fish: Vec<_> = words.iter().filter_map(|&word| generator.species(word)).collect();
    let chunks: Vec<_> = fish.chunks(WORDS_TO_A_BATCH).collect();
    let uncaught = in_parallel(chunks.len() as u64, |seed| uncaught_words(chunks[seed as usize], &content, seed));
    let total = |which: usize| uncaught.iter().map(|counts| counts[which]).sum::<usize>() as f64;
    report.figure("words", words.len() as f64);
    report.target("words_without_a_fish_of_their_own", (words.len() - distinct(&fish, |it| it.id)) as f64, ..=0.0);
    report.target("words_not_hooked_and_held_by_stall_tackle", total(0), ..=0.0);
    report.target("words_not_landed_in_a_played_fight", total(1), ..=0.0);
    report.figure("words_different_looks", fish.iter().map(|it| it.look).collect::<HashSet<_>>().len() as f64);
    report.figure(&format!("words_tricks_of_{}", Trick::ALL.len()), distinct(&fish, |it| it.tricks[0]) as f64);
    let mut homes = BTreeMap::<_, f64>::new();
    fish.iter().for_each(|it| *homes.entry(it.water).or_default() += 100.0 / fish.len() as f64);
    for water in &content.waters {
        report.figure(&format!("words_at_{}_percent", water.id), homes.get(&water.id).copied().unwrap_or(0.0));
    }
}

fn distinct<T: Ord>(fish: &[Species], key: impl Fn(&Species) -> T) -> usize {
    fish.iter().map(key).collect::<BTreeSet<_>>().len()
}

pub(super) fn by_advice(report: &mut Report) {
    let careers = report.albums("word_careers", CAREERS);
    let words = made_up_words(careers as usize * WORDS_TO_A_CAREER);
    let all = in_parallel(careers, |nth| {
        let words = &words[nth as usize * WORDS_TO_A_CAREER..][..WORDS_TO_A_CAREER];
        let mut game = Game::new(tightline::content(), numbered_album(nth), nth, Mode::Career);
        words.iter().for_each(|&word| _ = game.step(&Inputs::command(BottleCommand::Throw(word))));
        obey(game, &Vec::from_iter(words.iter().map(Word::species)), nth)
    });
    all.iter().flat_map(|it| &it.dead_ends).for_each(|dead_end| eprintln!("  {dead_end}"));
    let caught = all.iter().map(|it| it.caught).sum::<u32>();
    report.figure("words_caught_by_advice", caught.into());
    report.figure("words_by_advice_most_hours_for_a_career_h", all.iter().map(|it| it.hours).fold(0.0, f64::max));
    report.target("words_not_caught_by_advice", (words.len() - caught as usize) as f64, ..=0.0);
}
