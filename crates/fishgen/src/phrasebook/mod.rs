//! `Phrasebook`: deals names, descriptions and margin notes to the fish that they are true of. It knows only their ids.

mod traits;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use base::{Description, NameId, Rng, Species, SpeciesId, Tier, hash};
use serde::Deserialize;
use traits::Traits;

/// A sentence that is true of fewer fish than this is dealt before the general ones. Each trick has fewer.
const FEW_FISH: usize = 11;

/// The contents of `phrasebook.ron`, whose comments explain each table.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Phrasebook {
    epithets: BTreeMap<NameId, String>,
    proper_names: BTreeMap<NameId, String>,
    looks: Stock,
    habits: Stock,
    tricks: Stock,
    legend_looks: Stock,
    legend_fights: Stock,
    notes: Stock,
}

/// How many sentences there are for each condition.
type Stock = BTreeMap<String, u8>;

/// One stock while it is dealt.
struct Deck<'a> {
    /// What the ids of its messages begin with.
    stem: &'static str,
    sentences: Vec<Sentence<'a>>,
}

struct Sentence<'a> {
    condition: &'a str,
    /// From 1, among those of its condition.
    number: u8,
    /// For each fish of the album, whether it is true of it.
    fits: Vec<bool>,
    /// It sorts first if it asks for several traits, or if few fish could take it. Chance settles the rest.
    rank: (Reverse<bool>, usize, usize),
    uses: usize,
}

impl Phrasebook {
    /// Gives each legend a proper name, and most other fish an epithet. Fish that share a noun get different ones.
    pub fn name(&self, album: &mut [Species], seed: &str) {
        let mut rng = Rng::new(hash(seed), "bynames");
        for index in 0..album.len() {
            let (fish, traits, named) = (&album[index], Traits::of(&album[index]), &album[..index]);
            let is_legend = fish.tier == Tier::Legend;
            let stock = if is_legend { &self.proper_names } else { &self.epithets };
            let is_free = |name: &NameId| {
                let shares_a_noun = |it: &Species| (it.look.family, it.look.body) == (fish.look.family, fish.look.body);
                !named.iter().any(|other| other.byname == Some(*name) && (is_legend || shares_a_noun(other)))
            };
            let true_of_it = stock.iter().filter(|(_, condition)| traits.meet(condition)).map(|(&name, _)| name);
            // Its own prefix is always free, because ids differ.
            let choices = true_of_it.filter(is_free).map(Some).chain((!is_legend).then_some(None));
            let on_its_page = |name: Option<NameId>| {
                let is_same = |it: &Species| it.byname == name && (name.is_some() || it.prefix == fish.prefix);
                named.iter().filter(|other| other.water == fish.water && is_same(other)).count()
            };
            album[index].byname = choices.min_by_key(|&name| (on_its_page(name), rng.below(1 << 16))).flatten();
        }
    }

    /// A different description for each fish, and a note. A fish that nothing is true of is left out.
    pub fn describe(&self, album: &[Species], seed: &str) -> BTreeMap<SpeciesId, Description> {
        let traits: Vec<_> = album.iter().map(Traits::of).collect();
        let mut rng = Rng::new(hash(seed), "descriptions");
        let [mut looks, mut habits, mut tricks, mut legend_looks, mut legend_fights, mut notes] =
            self.stocks().map(|(stem, stock)| Deck::new(stem, stock, &traits, &mut rng));
        // The rarest fish choose first, and no page before another.
        let mut order: Vec<_> = (0..album.len()).collect();
        rng.shuffle(&mut order);
        order.sort_by_key(|&fish| Reverse(album[fish].tier));
        let mut dealt = BTreeSet::new();
        let describe = |fish: usize| {
            let (first, second) = match &album[fish] {
                Species { tier: Tier::Legend, .. } => (&mut legend_looks, &mut legend_fights),
                Species { tricks: own, .. } if own.is_empty() => (&mut looks, &mut habits),
                _ => (&mut looks, &mut tricks),
            };
            let first = first.deal(fish, |_| true)?;
            let second = second.deal(fish, |second| !dealt.contains(&[first.clone(), second.to_owned()]))?;
            let sentences = [first, second];
            dealt.insert(sentences.clone());
            Some((album[fish].id, Description { sentences, note: notes.deal(fish, |_| true)? }))
        };
        order.into_iter().filter_map(describe).collect()
    }

    /// The id of every message that can be dealt.
    pub fn message_ids(&self) -> impl Iterator<Item = String> {
        let sentences = self.stocks().into_iter().flat_map(|(stem, stock)| {
            stock.iter().flat_map(move |(condition, &count)| (1..=count).map(move |it| message_id(stem, condition, it)))
        });
        let epithets = self.epithets.keys().map(|name| format!("epithet-{name}"));
        sentences.chain(epithets).chain(self.proper_names.keys().map(|name| format!("proper-name-{name}")))
    }

    fn stocks(&self) -> [(&'static str, &Stock); 6] {
        [
            ("describe-look", &self.looks),
            ("describe-habit", &self.habits),
            ("describe-trick", &self.tricks),
            ("describe-legend", &self.legend_looks),
            ("describe-legend-fight", &self.legend_fights),
            ("margin", &self.notes),
        ]
    }
}

fn message_id(stem: &str, condition: &str, number: u8) -> String {
    if condition.is_empty() { format!("{stem}-{number}") } else { format!("{stem}-{condition}-{number}") }
}

impl<'a> Deck<'a> {
    fn new(stem: &'static str, stock: &'a Stock, album: &[Traits], rng: &mut Rng) -> Self {
        let mut sentences = Vec::new();
        for (condition, &count) in stock {
            let fits: Vec<_> = album.iter().map(|traits| traits.meet(condition)).collect();
            let (says, takers) = (condition.split_terminator('-').count(), fits.iter().filter(|&&fits| fits).count());
            sentences.extend((1..=count).map(|number| Sentence {
                condition,
                number,
                fits: fits.clone(),
                rank: (Reverse(says > 1), takers.min(FEW_FISH), rng.below(1 << 16)),
                uses: 0,
            }));
        }
        Self { stem, sentences }
    }

    /// The id of the least used sentence that is true of `fish` and `allowed`.
    fn deal(&mut self, fish: usize, allowed: impl Fn(&str) -> bool) -> Option<String> {
        let id = |sentence: &Sentence| message_id(self.stem, sentence.condition, sentence.number);
        let mut fitting: Vec<_> = self.sentences.iter_mut().filter(|sentence| sentence.fits[fish]).collect();
        fitting.sort_by_key(|sentence| (sentence.uses, sentence.rank));
        let sentence = fitting.into_iter().find(|sentence| allowed(&id(sentence)))?;
        sentence.uses += 1;
        Some(id(sentence))
    }
}
