//! Whatever happens to the disk, a profile loses no more than what came after its last good save.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use base::Stream;
use content::{Content, Files};
use game::{Controls, Game, Inputs, Mode};
use tempfile::TempDir;

use crate::{Fault, ProfileName, Replay, Store, StoreError};

/// Names the data folder to the process that [`two_hundred_kills_while_saving_lose_no_finished_save`] starts.
const VICTIM_FOLDER: &str = "TIGHTLINE_TEST_FOLDER";

static CONTENT: LazyLock<Arc<Content>> = LazyLock::new(|| {
    Arc::new(Content::load(&Files::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")).unwrap()).unwrap())
});

fn name() -> ProfileName {
    "Дід Панас".parse().unwrap()
}

/// A store whose profile has been saved after each of five steps. A short album keeps the saves quick.
fn played() -> (TempDir, Store, Game) {
    let mut album = CONTENT.album("test").unwrap();
    album.species = album.species[..30].into();
    let mut game = Game::new(Arc::clone(&CONTENT), album, 1, Mode::Career);
    let folder = tempfile::tempdir().unwrap();
    let store = Store::at(folder.path());
    let mut claim = store.claim(&name()).unwrap();
    for _ in 0..5 {
        game.step(&Inputs::default());
        claim.save(&game).unwrap();
    }
    (folder, store, game)
}

#[test]
fn a_profile_is_listed_and_opens_as_it_was_saved() {
    let (_folder, store, game) = played();
    assert_eq!(store.profiles(), [name()]);
    let opened = store.peek(&store.profiles()[0], &CONTENT).unwrap();
    assert_eq!((opened.name.as_str(), opened.restored), ("Дід Панас", false));
    assert!(opened.game.saved() == game.saved());
}

#[test]
fn a_save_turned_to_zeros_is_set_aside_and_its_backup_opens() {
    let (_folder, store, game) = played();
    let [newest, ..] = store.saves(&name());
    fs::write(&newest, [0; 4096]).unwrap();
    let (mut claim, opened) = store.open(&name(), &CONTENT).unwrap();
    assert_eq!((opened.game.played(), opened.restored), (4, true));
    (0..5).for_each(|_| claim.save(&game).unwrap());
    assert_eq!(fs::read(newest.with_extension("damaged-1")).unwrap(), [0; 4096]);
}

#[test]
fn a_save_cut_at_two_hundred_points_gives_way_to_the_one_before() {
    let (_folder, store, _) = played();
    let [newest, ..] = store.saves(&name());
    let (whole, mut stream) = (fs::read(&newest).unwrap(), Stream::new(1, "cuts"));
    for _ in 0..200 {
        fs::write(&newest, &whole[..stream.below(whole.len() - 1)]).unwrap();
        let opened = store.peek(&name(), &CONTENT).unwrap();
        assert_eq!((opened.game.played(), opened.restored), (4, true));
    }
}

#[test]
fn a_save_with_any_digit_changed_is_known_to_be_damaged() {
    let (_folder, store, _) = played();
    let [newest, ..] = store.saves(&name());
    let (whole, mut stream) = (fs::read(&newest).unwrap(), Stream::new(1, "rot"));
    let digits: Vec<_> = (0..whole.len()).filter(|&at| whole[at].is_ascii_digit()).collect();
    for at in (0..100).map(|_| *stream.pick(&digits)).chain([digits[0]]) {
        let mut rotten = whole.clone();
        rotten[at] = b'0' + (rotten[at] - b'0' + 2) % 10;
        fs::write(&newest, rotten).unwrap();
        assert_eq!(store.peek(&name(), &CONTENT).unwrap().game.played(), 4);
    }
}

#[test]
fn two_hundred_kills_while_saving_lose_no_finished_save() {
    if let Some(folder) = std::env::var_os(VICTIM_FOLDER) {
        let (mut claim, mut opened) = Store::at(folder).open(&name(), &CONTENT).unwrap();
        loop {
            println!("saved {}", opened.game.played());
            opened.game.step(&Inputs::default());
            claim.save(&opened.game).unwrap();
        }
    }
    let (folder, store, _) = played();
    let mut stream = Stream::new(1, "kills");
    for _ in 0..200 {
        let mut victim = Command::new(std::env::current_exe().unwrap())
            .args(["two_hundred_kills", "--nocapture", "--quiet"])
            .env(VICTIM_FOLDER, folder.path())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let lines = BufReader::new(victim.stdout.take().unwrap()).lines();
        let mut saves = lines.filter_map(|line| line.unwrap().strip_prefix("saved ")?.parse::<u64>().ok());
        let first = saves.next().unwrap();
        std::thread::sleep(Duration::from_micros(stream.below(12_000) as u64));
        victim.kill().unwrap();
        victim.wait().unwrap();
        let finished = saves.last().unwrap_or(first);
        let opened = store.peek(&name(), &CONTENT).unwrap();
        assert!(opened.game.played() >= finished && !opened.restored);
    }
}

#[test]
fn a_whole_save_from_another_game_is_refused_untouched() {
    let (_folder, store, _) = played();
    let [newest, ..] = store.saves(&name());
    for format in [1, 2] {
        let text = crate::format::seal(&format!("(format:{format},body:Anything)"));
        fs::write(&newest, &text).unwrap();
        let fault = store.open(&name(), &CONTENT).err().unwrap().fault;
        assert!(matches!((format, fault), (1, Fault::Unfit(_)) | (2, Fault::Newer(2))));
        assert_eq!(fs::read_to_string(&newest).unwrap(), text);
    }
}

#[test]
fn neither_a_long_session_nor_a_crash_loop_wears_away_the_older_backups() {
    let (_folder, store, mut game) = played();
    let backups = || store.saves(&name())[1..].iter().map(|path| fs::read(path).ok()).collect::<Vec<_>>();
    let (last_session, mut claim) = (backups(), store.claim(&name()).unwrap());
    for _ in 0..5 {
        game.step(&Inputs::default());
        claim.save(&game).unwrap();
    }
    drop(claim);
    let before = backups();
    assert_eq!(before[1], last_session[0]);
    for _ in 0..5 {
        game.step(&Inputs::default());
        store.claim(&name()).unwrap().save_sparing_backups(&game).unwrap();
    }
    assert_eq!((backups(), store.peek(&name(), &CONTENT).unwrap().game.played()), (before, game.played()));
}

#[test]
fn an_open_profile_can_be_neither_opened_nor_removed_by_a_second_copy() {
    let (_folder, store, _) = played();
    let other = "Other".parse().unwrap();
    let _first = store.claim(&other).unwrap();
    assert!(matches!(store.claim(&other), Err(StoreError { fault: Fault::InUse, .. })));
    assert!(matches!(store.remove(&other), Err(StoreError { fault: Fault::InUse, .. })));
}

#[test]
fn a_replay_ends_where_its_game_did_and_a_changed_game_does_not() {
    let (_folder, store, mut game) = played();
    let mut replay = Replay::starting_at(&game);
    for step in 0..900 {
        let controls =
            Controls { across: f32::from(step < 40), reel_a: (60..100).contains(&step), ..Controls::default() };
        replay.record(&mut game, Inputs::hands(controls));
    }
    let read = Replay::read(&store.save_replay(&replay, &game).unwrap()).unwrap();
    let mut end = read.end(&CONTENT).unwrap();
    assert!(read.version == env!("CARGO_PKG_VERSION") && read.steps() == 900 && read.ends_as(&end));
    end.step(&Inputs::default());
    assert!(!read.ends_as(&end));
}
