//! Format 2 stays readable, and what the game cannot run with is named.

use game::Game;

use crate::fields::{assert_same, fields};
use crate::{FORMAT_2, content_of, open, open_with, text_of};

#[test]
fn every_field_of_every_sample_is_written_back() {
    for (sample, text) in &*FORMAT_2 {
        let mut written = fields(&text_of(&open_with(content_of(sample), text)));
        written.retain(|path, _| !path.starts_with("snapshot") && !path.starts_with("people"));
        assert_same(sample, &fields(text), &written);
    }
}

/// Written by `cargo xtask bot --optional all --hours 22 --save DIR`, and packed by `xz -9 <DIR/profile-bot/save.ron`.
#[test]
fn a_late_career_keeps_its_requests_works_matches_and_aquarium() {
    let mut text = Vec::new();
    lzma_rs::xz_decompress(&mut &include_bytes!("format-2-valley.ron.xz")[..], &mut text).unwrap();
    let text = String::from_utf8(text).unwrap();
    let game = open_with(tightline::content(), &text);
    let [before, after] = [text, text_of(&game)].map(|text| {
        let mut fields = fields(&text);
        fields.retain(|path, _| !path.starts_with("snapshot"));
        fields
    });
    assert_same("valley", &before, &after);

    let (view, pond) = (game.host(), base::WaterId::of("mill_pond"));
    assert!(view.is_request_done("felix_pond") && view.work_state(base::WorkId::of("ferry")).is_done());
    assert!(view.match_history(base::MatchId::of("millers_cup")).fished > 0 && view.hall_progress(pond).0 > 0);
}

#[test]
fn what_this_game_cannot_run_with_is_named_and_never_dropped() {
    let text = text_of(&open("home"));
    let changes = [
        ("held_rod: 5", "held_rod: 99", "rod 99 is in hand"),
        ("skills: {}", "skills: {\"patience\": 1}", "no Skill \"patience\""),
        ("\"hook_0\"", "\"hook_x\"", "no Socket \"hook_x\""),
        ("\"third_bed\"", "\"door\"", "no bed \"door\""),
        ("water: \"home\"", "water: \"moon\"", "no water \"moon\""),
        ("id: \"knife\"", "id: \"Knife!\"", "\"Knife!\" is not an id"),
        ("dug: true", "dug: true, lined: true", "lined"),
    ];
    for (from, to, told) in changes {
        let decoded = save::decode(&text.replacen(from, to, 1)).map_err(|error| error.to_string());
        let restore = |it: save::Decoded| Game::restore(tightline::content(), it.profile.game).map_err(|error| error.0);
        let error = decoded.and_then(restore).err().unwrap_or_else(|| panic!("it opened with {to}"));
        assert!(error.contains(told), "{error}");
    }
}

#[test]
fn what_a_pack_brought_outlasts_a_save_without_it() {
    let with_it = open("pack");
    let without = open_with(tightline::content(), &text_of(&with_it));
    assert!(without.host().gear().keepnet().fish().is_empty());
    let (before, after) = (with_it.saved(), open_with(content_of("pack"), &text_of(&without)).saved());
    assert_eq!(before.packs[0].id.as_deref(), Some("brook"));
    assert!(before.career.catches.pack_records.contains_key("stone_loach"));
    assert!(before.career.catches.creatures.contains_key("leech"));
    assert!(after.career == before.career && after.fisheries == before.fisheries && after.valley == before.valley);
    assert_eq!(
        (after.host.gear.keepnet, after.host.gear.loadouts),
        (before.host.gear.keepnet, before.host.gear.loadouts)
    );
}
