//! A game that gains a kind of water, or a water, still opens every save.

use std::fs;

use base::{WaterId, WaterKind, closed_set};
use game::{Command, Inputs, Script};

use crate::{FORMAT_1, FORMAT_2, open, open_with, text_of, with_pack};

closed_set! {
    /// `WaterKind` as a later game might have it. The new kind comes first, so that every other one changes its place.
    enum SevenKinds {
        Canal = "canal", Pond = "pond", River = "river", Marsh = "marsh", Lake = "lake", Estuary = "estuary", Sea = "sea",
    }
}

#[test]
fn with_a_seventh_kind_of_water_every_species_of_every_save_lives_where_it_did() {
    for (sample, text) in FORMAT_1.iter().chain(&*FORMAT_2) {
        let saved = save::decode(text).unwrap().profile.game;
        let game = open_with(tightline::content(), text);
        for (stored, species) in saved.album.species.iter().zip(game.truth().album().species.iter()) {
            let seven = save::restore_table(&stored.haunt.waters, SevenKinds::ALL, 0.0);
            for kind in SevenKinds::ALL {
                let today = WaterKind::ALL.into_iter().find(|known| known.key() == kind.key());
                let before = today.map_or(0.0, |known| species.haunt.waters[known.index()]);
                assert_eq!(seven[kind.index()], before, "{sample}: {} in {kind:?}", species.id);
            }
        }
    }
}

#[test]
fn a_save_that_knows_a_seventh_kind_opens_here_and_keeps_it() {
    let today = open("hour-14");
    let later = text_of(&today).replace("waters: {\"", "waters: {\"canal\": 0.5, \"");
    let game = open_with(tightline::content(), &later);
    assert!(game.truth().album() == today.truth().album());
    assert_eq!(text_of(&game).matches("\"canal\": 0.5").count(), 180);
}

#[test]
fn a_seventh_water_takes_nothing_from_any_save_and_what_was_done_there_outlasts_it() {
    let (pack, rows) = (tempfile::tempdir().unwrap(), |cell: &str| format!("{:?}", vec![cell.repeat(32); 8]));
    let waters = format!(
        "[(id: \"canal\", kind: river, biome: meadow, exposure: 0.4, stall: 20, campfire: 40, signpost: 60,
        spots: [(id: \"lock\", stand: (x: 30, y: 0), width: 80, current: 0)],
        chart: (depth_step: 0.5, depth: {}, bed: {}, cover: {}))]",
        rows("4"),
        rows("g"),
        rows("."),
    );
    let species = "[(id: \"bleak\", water: \"canal\", weight: (min: 20, max: 90), baits: [\"worm\", \"maggot\"])]";
    for (file, text) in [("pack.ron", "(id: \"canal\")"), ("waters.ron", &waters), ("species.ron", species)] {
        fs::write(pack.path().join(file), text).unwrap();
    }
    let seven = with_pack(pack.path());
    assert_eq!(seven.waters.len(), 7);
    for (sample, text) in FORMAT_1.iter().filter(|(sample, _)| *sample != "pack") {
        let (before, after) = (open(sample).saved(), open_with(seven.clone(), text).saved());
        assert!(save::Game { packs: Vec::new(), ..after } == before, "{sample}");
    }

    let (mut game, mut script) = (open_with(seven.clone(), &FORMAT_1["pack-off"]), Script::new(1));
    game.step(&Inputs::command(game::fishing::FishingCommand::ReelIn));
    (0..300).for_each(|_| drop(game.step(&Inputs::default())));
    game.step(&Inputs::command(Command::Travel(WaterId::of("canal"))));
    script.catch = Some(game::fishing::FishingCommand::Keep);
    assert!(script.play_until(&mut game, 100_000, |view| matches!(view.phase, game::fishing::Phase::Landed(_))));
    script.step(&mut game);
    let back = open_with(seven, &text_of(&open_with(tightline::content(), &text_of(&game)))).saved();
    assert!(back.fisheries.stocks.contains_key("lock") && back.career.catches.pack_records.contains_key("bleak"));
}
