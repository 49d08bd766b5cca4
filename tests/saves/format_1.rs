//! Compares each field of a format 1 text with what the game writes after opening it.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use base::{Family, Look, Tier, TrickSet};
use game::career::{CareerEvent, Skill};
use game::{Event, Game, Inputs};
use regex_lite::Regex;

use crate::fields::{Fields, all_fields, assert_same, fields, is_empty, under};
use crate::{FORMAT_1, FORMAT_2, content_of, open, text_of};

/// What only the rules of format 1 could use. `under_way` checks what becomes of it.
const UNDER_WAY: &str = r"^(anglers\.\d|away)\.(velocity|held|angling\.(phase|steps|carried|loss))|^waterside\.pods|^farms\.farms\.\d\.kind";
/// What format 2 keeps beside the game. It has a test of its own.
const OPENED_MENUS: &str = "career.opened.";
/// Skills, whose points are given back. They have a test of their own.
const RANKS: &str = "career.ranks.";
/// Rumours of a gate, which become the parts of a tale that hold the whole gate, or all three.
const RUMOURS: &str = "legends.rumours.";
/// What format 2 has in its place, and what it adds.
const ADDED: &str = r"on_the_line|^career\.points_returned|^fishing\.pods|^snapshot|^people|^packs\.\d\.id|^guest_is_here|^album\.species\.\d+\.tricks";
/// Sets, whose members the two formats list in different orders.
const SETS: &str = r"^(home\.pond\.upgrades|home\.hut\.hats|legends\.(glimpsed|landed)|knowledge\.facts\.\w+|career\.catches\.morphs\.\w+)\.\d+$";

/// Tables that format 1 knew by place.
const KEYS: [(&str, &str); 6] = [
    ("haunt.waters", "pond river marsh lake estuary sea"),
    ("haunt.biomes", "meadow forest wetland mountain coast ocean"),
    ("rhythm.seasons", "spring summer autumn winter"),
    ("rhythm.weather", "clear rain thunder fog snow"),
    ("farms.farms", "worms maggots trap"),
    ("farms.beds", "first_bed second_bed third_bed"),
];

/// A pattern and its replacement on each line. All are applied, in order, to a path of format 1.
const MOVES: &str = r"
    ^played steps_played
    ^climate\.fixed climate.fixed_weather
    ^packs\.\d+$ $0.fingerprint
    ^anglers\.0 host
    ^(anglers\.1|away) guest
    ^(host|guest)\.angling fishing.anglers.$1
    ^(host|guest)\.belly valley.bellies.$1
    \.style$ .fight_style
    clip\.0 clip.water
    clip\.1 clip.at
    emptiness$ hunger
    meal\.0 last_meal.dish
    meal\.1 last_meal.eaten_at
    gear\.held gear.held_rod
    attic\.things attic.items
    gear\.attic gear.from_disabled_packs
    (loadouts\.\d+)\.pattern $1.kit
    mix\.menu mix.counts_as
    ^waterside\.difficulty difficulty
    ^waterside\.holes fishing.ice_holes
    ^waterside\.fights fishing.fight_rng
    ^waterside\.luck fishing.luck_rng
    ^waterside fishing
    ^stocks(.*)\.barred stocks$1.banished
    ^stocks fisheries.stocks
    ^stocking\.waters fisheries.stocked
    ^stocking\.stream fisheries.stocking_rng
    ^swims fisheries.fed_spots
    freshness_then freshness
    ^heredity\.wild fisheries.genes_rng
    ^heredity\.jars home.fry_jars
    ^lore\.trails fisheries.trails
    ^lore\.stream fishing.bite_rng
    ^lore\.depth knowledge.advice_depth
    ^lore knowledge
    ^tales\.stalked legends.followed_ticks
    ^tales legends
    ^pots\.records career.catches.creatures
    \.longest$ .longest_centimetres
    ^(pots.*)\.place $1.at
    \.baited$ .baited_at
    \.creature$ .id
    ^pots\.last\.0 pots.last_haul.creature
    ^pots\.last\.1 pots.last_haul.coins
    ^market\.pot_purse_full_at pots.purse_full_at_step
    ^(pots|regrowth) valley.$1
    ^(market\.gluts\.\w+)\.0 $1.unsold
    ^(market\.gluts\.\w+)\.1 $1.since
    order\.least order.least_grams
    order\.pays order.coins
    ^pond\.settled_at pond.calm_at_step
    ^hut\.standing hut.tanks
    ^hut\.carried hut.carried_tanks
    \.being\. .animal.
    \.modules\. .upgrades.
    food\.0 food.item
    food\.1 food.hours_left
    ^(farms.*)\.stock $1.bait
    batch\.0 batch.begun_at
    batch\.1 batch.ready_at
    _bed\.0 _bed.seed
    _bed\.1 _bed.sown_at
    ^farms\.forgotten_at farms.trap_forgotten_at_step
    ^(pond|hut|farms|favourites) home.$1
    ^log\.added log.pack_records
    \.first_at$ .first_spot
    \.first_when$ .first_caught_at
    ^log career.catches
    ^rewarded career.rewarded_pages
    ^career\.followed career.followed_quest
    \.spawning$ .spawning_season
    \.maturity$ .mature_grams
    \.median$ .median_grams
    \.weight\b .grams
    \.length\b .centimetres
    \.genes\. .
    \.stream\. .rng.
";

fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).unwrap()
}

fn keyed(path: &str) -> String {
    let mut parts: Vec<_> = path.split('.').map(str::to_owned).collect();
    for at in 2..parts.len() {
        let table = parts[at - 2..at].join(".");
        if let (Some((_, keys)), Ok(place)) = (KEYS.iter().find(|(known, _)| *known == table), parts[at].parse()) {
            parts[at] = keys.split(' ').nth(place).unwrap().to_owned();
        } else if parts[at - 1] == "parts" {
            parts[at].make_ascii_lowercase();
        }
    }
    parts.join(".")
}

/// Where format 2 keeps what format 1 kept at `path`.
pub(crate) fn moved(path: &str) -> String {
    static RULES: LazyLock<Vec<(Regex, &str)>> = LazyLock::new(|| {
        MOVES.lines().filter_map(|line| line.trim().split_once(' ')).map(|(from, to)| (regex(from), to)).collect()
    });
    RULES.iter().fold(keyed(path), |path, (from, to)| from.replace(&path, *to).into_owned())
}

/// Gives each member of a set its name for a place.
fn unordered(fields: impl Iterator<Item = (String, String)>) -> Fields {
    let sets = regex(SETS);
    let member = |(path, value): (String, String)| match sets.captures(&path) {
        Some(set) => (format!("{}.{value}", &set[1]), value),
        None => (path, value),
    };
    fields.map(member).collect()
}

#[test]
fn every_field_of_every_sample_is_written_back_in_format_2_and_nothing_else_is() {
    let (under_way, added, morph) = (regex(UNDER_WAY), regex(ADDED), regex(r"^log\.morphs\.(\d+)\.[01]$"));
    let mut places = Fields::new();
    for (sample, text) in &*FORMAT_1 {
        let old = fields(text);
        let expected = old
            .iter()
            .filter(|(path, _)| {
                !under_way.is_match(path) && ![OPENED_MENUS, RANKS].iter().any(|it| path.starts_with(it))
            })
            .map(|(path, value)| {
                match morph
                    .captures(path)
                    .map(|pair| [0, 1].map(|half| &old[&format!("log.morphs.{}.{half}", &pair[1])]))
                {
                    Some([species, morph]) => (format!("career.catches.morphs.{species}.0"), morph.clone()),
                    None => (places.entry(path.clone()).or_insert_with(|| moved(path)).clone(), value.clone()),
                }
            });
        let (mut expected, written) = (unordered(expected), fields(&text_of(&open(sample))));
        assert_eq!(written.contains_key("guest_is_here"), old.contains_key("anglers.1.gear.keepnet.id"), "{sample}");
        let written = unordered(written.into_iter().filter(|(path, _)| !added.is_match(path)));
        for (_, heard) in expected.iter_mut().filter(|(path, _)| path.starts_with(RUMOURS)) {
            *heard = if ["1", "2"].contains(&heard.as_str()) { "2" } else { "3" }.to_owned();
        }
        // A guest's choices are left out while they are those of a new one.
        if !written.contains_key("fishing.anglers.guest.tempo") {
            for (choice, new) in [("fight_style", "full"), ("tempo", "normal")] {
                assert!(expected.remove(&format!("fishing.anglers.guest.{choice}")).is_none_or(|it| it == new));
            }
        }
        assert_same(sample, &expected, &written);
    }
}

#[test]
fn the_samples_give_every_field_a_value_so_that_none_can_be_dropped_unseen() {
    let (under_way, mut named, mut filled) = (regex(UNDER_WAY), BTreeSet::new(), BTreeSet::new());
    for (path, value) in FORMAT_1.values().flat_map(|text| all_fields(text)) {
        let names = path.split('.').filter(|name| name.parse::<u32>().is_err()).map(str::to_owned);
        if !is_empty(&value) {
            filled.extend(names);
        } else if !under_way.is_match(&path) {
            named.extend(names);
        }
    }
    assert_eq!(Vec::from_iter(named.difference(&filled)), [""; 0]);
}

#[test]
fn its_fish_gain_tricks_for_good_and_keep_their_looks() {
    let game = open("home");
    let album = game.truth().album();
    for species in album.species.iter() {
        let Look { family, stature, marks, .. } = species.look;
        assert_eq!((family, stature, marks), (Family::Pond, None, TrickSet::EMPTY));
        assert!(species.tier < Tier::Rare || !species.tricks.is_empty(), "{}", species.id);
    }
    let stored = game.saved().album;
    assert!(!stored.awaits_tricks && stored.species.iter().filter(|species| species.tricks.len() == 3).count() == 10);
}

#[test]
fn its_fish_keep_their_names_and_one_rumour_becomes_a_whole_gate() {
    let words = i18n::Localizer::new(i18n::Language::English, tightline::files().under("locales/")).unwrap();
    let text = std::fs::read_to_string(crate::path("format-1.ron")).unwrap();
    let text = text.replacen(r#""royal_crescent":2"#, r#""royal_crescent":1"#, 1);
    let game = crate::open_with(tightline::content(), &text);
    assert!(game.truth().album().species.iter().all(|it| words.species_name(it) == words.plain_name(it)));
    let rumoured = game.truth().legends().filter(|legend| legend.heard > 0 && legend.trail.is_some());
    let unknown = |legend: game::legends::Legend| {
        legend.gate.conditions.len() - game.host().legend_card(legend.species.id).unwrap().known_conditions().len()
    };
    let unknown: Vec<_> = rumoured.map(unknown).collect();
    assert!(!unknown.is_empty() && unknown.iter().all(|&count| count == 0), "{unknown:?}");
}

#[test]
fn a_seed_still_gives_the_ids_tiers_and_parts_that_it_gave_in_0_1_0() {
    let text = std::fs::read_to_string(crate::path("format-1.ron")).unwrap();
    for game in [crate::open_with(tightline::content(), &text), open("home")] {
        let then = game.truth().album();
        let now = tightline::content().album(&then.seed).unwrap();
        for (then, now) in then.species.iter().zip(now.species.iter()) {
            let undressed = Look { family: Family::Pond, stature: None, marks: TrickSet::EMPTY, ..now.look };
            assert_eq!((then.id, then.water, then.tier, then.look), (now.id, now.water, now.tier, undressed));
        }
    }
}

#[test]
fn its_skill_points_come_back_and_the_player_is_told_once_even_across_a_save() {
    let told = |game: &mut Game| {
        let events = (0..3).flat_map(|_| game.step(&Inputs::default()));
        let points =
            |(_, event)| if let Event::Career(CareerEvent::PointsReturned(it)) = event { Some(it) } else { None };
        events.filter_map(points).collect::<Vec<_>>()
    };
    let mut refunded = 0;
    for (sample, text) in &*FORMAT_1 {
        let spent: u32 = under(&fields(text), RANKS).into_values().map(|rank| rank.parse::<u32>().unwrap()).sum();
        // Most samples spent none, and one of those says all that they can.
        if spent == 0 && sample != "bite" {
            continue;
        }
        let reopened = |game: &Game| crate::open_with(content_of(sample), &text_of(game));
        let mut game = reopened(&open(sample));
        let points = game.host().skill_points();
        assert!(Skill::ALL.iter().all(|&skill| game.host().rank(skill) == 0) && points >= spent, "{sample}");
        assert_eq!(told(&mut game), Vec::from_iter((spent > 0).then_some(points)), "{sample}");
        assert_eq!(told(&mut reopened(&game)), [0; 0], "{sample}");
        refunded += spent;
    }
    assert!(refunded > 0);
}

#[test]
fn the_name_is_kept_and_the_format_is_told() {
    let save::Decoded { profile, format } = save::decode(&FORMAT_1["home"]).unwrap();
    assert_eq!((profile.name.as_str(), format, profile.format), ("Мар’яна", 1, save::FORMAT));
}

#[test]
fn the_menus_that_were_opened_are_kept_through_the_next_save() {
    let mut kept = 0;
    for (sample, text) in &*FORMAT_1 {
        let expected: BTreeSet<_> = under(&fields(text), OPENED_MENUS).into_values().collect();
        // Most samples opened none, and one of those says all that they can.
        if expected.is_empty() && sample != "bite" {
            continue;
        }
        for text in [text, &FORMAT_2[sample]] {
            let (folder, content) = (tempfile::tempdir().unwrap(), content_of(sample));
            std::fs::create_dir(folder.path().join("old")).unwrap();
            std::fs::write(folder.path().join("old/save.ron"), text).unwrap();
            let data = profiles::DataFolder::at(folder.path());
            let (mut lock, opened) = data.open("old", &content).unwrap();
            lock.save(&opened.game).unwrap();
            drop(lock);
            let (lock, _) = data.open("old", &content).unwrap();
            assert_eq!(BTreeSet::from_iter(lock.opened_menus().iter().cloned()), expected, "{sample}");
        }
        kept += expected.len();
    }
    assert!(kept > 0);
}

#[test]
fn a_released_profile_keeps_its_waters_and_is_asked_only_for_the_way_on_from_the_last() {
    let late = open("hour-14");
    assert!(late.content().waters.iter().all(|water| late.host().check_open(water.id).is_ok()));
    assert!(late.host().way_on().is_none() && late.host().scene_due().is_none());
    assert!(late.host().open_requests().count() > 5);

    let early = crate::open_with(tightline::content(), include_str!("format-1.ron"));
    let closed = early.content().waters.iter().map(|water| water.id).find(|&id| early.host().check_open(id).is_err());
    assert_eq!(early.host().water().id.as_str(), "slow_river");
    assert_eq!(early.host().way_on().and_then(|open| open.request.way_to), closed);
}
