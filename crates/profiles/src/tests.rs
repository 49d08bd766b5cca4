//! Whatever happens to the disk, a profile loses no more than what came after its last good save.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use base::Rng;
use content::{Content, Files};
use game::{Controls, Game, Inputs, Mode};
use store::{Memory, Store};
use tempfile::TempDir;

use crate::folders::saves_in;
use crate::{DataFolder, Fault, FileError, ProfileName, Replay, Source, envelope};

/// Names the data folder to the process that [`two_hundred_kills_while_saving_lose_no_finished_save`] starts.
const VICTIM_FOLDER: &str = "TIGHTLINE_TEST_FOLDER";

static CONTENT: LazyLock<Arc<Content>> = LazyLock::new(|| {
    Arc::new(Content::load(&Files::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")).unwrap()).unwrap())
});

fn name() -> ProfileName {
    "Дід Панас".parse().unwrap()
}

/// A data folder whose profile has been saved after each of five steps. A short album keeps the saves quick.
fn played() -> (TempDir, DataFolder, Game) {
    let folder = tempfile::tempdir().unwrap();
    let data = DataFolder::at(folder.path());
    let game = play_in(&data);
    (folder, data, game)
}

/// The same in memory.
fn played_in_memory() -> (Memory, DataFolder, Game) {
    let memory = Memory::default();
    let data = DataFolder::new(memory.clone());
    let game = play_in(&data);
    (memory, data, game)
}

fn saves(folder: &TempDir) -> [PathBuf; 4] {
    saves_in(&folder.path().join(name().folder()))
}

fn play_in(data: &DataFolder) -> Game {
    let mut album = CONTENT.album("test").unwrap();
    album.species = album.species[..30].into();
    let mut game = Game::new(Arc::clone(&CONTENT), album, 1, Mode::Career);
    let mut claim = data.claim(&name()).unwrap();
    for _ in 0..5 {
        game.step(&Inputs::default());
        claim.save(&game).unwrap();
    }
    game
}

#[test]
fn a_profile_is_listed_and_opens_as_it_was_saved() {
    let (_folder, data, game) = played();
    assert_eq!(data.profiles(), [name().folder()]);
    let opened = data.peek(&data.profiles()[0], &CONTENT).unwrap();
    assert_eq!((opened.name.as_str(), opened.source), ("Дід Панас", Source::Save));
    assert!(opened.game.saved() == game.saved());
}

#[test]
fn a_save_turned_to_zeros_is_set_aside_and_its_backup_opens() {
    let (folder, data, game) = played();
    let [newest, ..] = saves(&folder);
    fs::write(&newest, [0; 4096]).unwrap();
    let (mut claim, opened) = data.open(name().folder(), &CONTENT).unwrap();
    assert_eq!((opened.game.host().played(), opened.source), (4, Source::Backup));
    (0..5).for_each(|_| claim.save(&game).unwrap());
    assert_eq!(fs::read(newest.with_extension("damaged-1")).unwrap(), [0; 4096]);
}

#[test]
fn a_save_cut_at_two_hundred_points_gives_way_to_the_one_before() {
    let (folder, data, _) = played();
    let [newest, ..] = saves(&folder);
    let (whole, mut rng) = (fs::read(&newest).unwrap(), Rng::new(1, "cuts"));
    for _ in 0..200 {
        fs::write(&newest, &whole[..rng.below(whole.len() - 1)]).unwrap();
        let opened = data.peek(name().folder(), &CONTENT).unwrap();
        assert_eq!((opened.game.host().played(), opened.source), (4, Source::Backup));
    }
}

#[test]
fn a_save_with_any_digit_changed_is_known_to_be_damaged() {
    let (folder, data, _) = played();
    let [newest, ..] = saves(&folder);
    let (whole, mut rng) = (fs::read(&newest).unwrap(), Rng::new(1, "rot"));
    let digits: Vec<_> = (0..whole.len()).filter(|&at| whole[at].is_ascii_digit()).collect();
    for at in (0..100).map(|_| *rng.pick(&digits)).chain([digits[0]]) {
        let mut rotten = whole.clone();
        rotten[at] = b'0' + (rotten[at] - b'0' + 2) % 10;
        fs::write(&newest, rotten).unwrap();
        assert_eq!(data.peek(name().folder(), &CONTENT).unwrap().game.host().played(), 4);
    }
}

#[test]
fn two_hundred_kills_while_saving_lose_no_finished_save() {
    if let Some(folder) = std::env::var_os(VICTIM_FOLDER) {
        let (mut claim, mut opened) = DataFolder::at(folder).open(name().folder(), &CONTENT).unwrap();
        loop {
            println!("saved {}", opened.game.host().played());
            opened.game.step(&Inputs::default());
            claim.save(&opened.game).unwrap();
        }
    }
    let (folder, data, _) = played();
    let mut rng = Rng::new(1, "kills");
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
        std::thread::sleep(Duration::from_micros(rng.below(12_000) as u64));
        victim.kill().unwrap();
        victim.wait().unwrap();
        let finished = saves.last().unwrap_or(first);
        let opened = data.peek(name().folder(), &CONTENT).unwrap();
        assert!(opened.game.host().played() >= finished && opened.source != Source::Backup);
    }
}

#[test]
fn a_save_whose_line_ends_were_changed_in_a_copy_is_still_whole() {
    let (folder, data, game) = played();
    let [newest, ..] = saves(&folder);
    fs::write(&newest, fs::read_to_string(&newest).unwrap().replace('\n', "\r\n")).unwrap();
    assert!(data.peek(name().folder(), &CONTENT).unwrap().game.saved() == game.saved());
}

#[test]
fn a_whole_save_from_another_game_is_refused_untouched() {
    let (folder, data, _) = played();
    let [newest, ..] = saves(&folder);
    for format in [1, 99] {
        let text = envelope::seal(&format!("(format:{format},body:Anything)"));
        fs::write(&newest, &text).unwrap();
        let fault = data.open(name().folder(), &CONTENT).err().unwrap().fault;
        assert!(matches!((format, fault), (1, Fault::Unfit(_)) | (99, Fault::Newer(99))));
        assert_eq!(fs::read_to_string(&newest).unwrap(), text);
    }
}

#[test]
fn neither_a_long_session_nor_a_crash_loop_wears_away_the_older_backups() {
    let (folder, data, mut game) = played();
    let backups = || saves(&folder)[1..].iter().map(|path| fs::read(path).ok()).collect::<Vec<_>>();
    let (last_session, mut claim) = (backups(), data.claim(&name()).unwrap());
    for _ in 0..5 {
        game.step(&Inputs::default());
        claim.save(&game).unwrap();
    }
    drop(claim);
    let before = backups();
    assert_eq!(before[1], last_session[0]);
    for _ in 0..5 {
        game.step(&Inputs::default());
        data.claim(&name()).unwrap().save_sparing_backups(&game).unwrap();
    }
    assert_eq!(
        (backups(), data.peek(name().folder(), &CONTENT).unwrap().game.host().played()),
        (before, game.host().played())
    );
}

#[test]
fn an_open_profile_can_be_neither_opened_nor_removed_by_a_second_copy() {
    let (_folder, data, _) = played();
    let other = "Other".parse().unwrap();
    let _first = data.claim(&other).unwrap();
    assert!(matches!(data.claim(&other), Err(FileError { fault: Fault::InUse, .. })));
    assert!(matches!(data.remove(other.folder()), Err(FileError { fault: Fault::InUse, .. })));
}

#[test]
fn a_replay_ends_where_its_game_did_and_a_changed_game_does_not() {
    let (_folder, data, mut game) = played();
    let mut replay = Replay::starting_at(&game);
    for step in 0..900 {
        let controls =
            Controls { across: f32::from(step < 40), reel_a: (60..100).contains(&step), ..Controls::default() };
        replay.record(&mut game, Inputs::hands(controls));
    }
    let read = Replay::read(&data.save_replay(&replay, &game).unwrap()).unwrap();
    let mut end = read.end(&CONTENT).unwrap();
    assert!(read.version == env!("CARGO_PKG_VERSION") && read.steps() == 900 && read.ends_as(&end));
    end.step(&Inputs::default());
    assert!(!read.ends_as(&end));
}

#[test]
fn a_replay_of_older_rules_says_so_and_a_save_is_no_replay() {
    let (folder, ..) = played();
    let old = folder.path().join("replay-1.ron");
    fs::write(&old, envelope::seal("(format:1,body:(version:\"0.1.0\",packs:[],panic:None,start:Anything))")).unwrap();
    assert!(matches!(Replay::read(&old).unwrap_err().fault, Fault::OlderRules(version) if version == "0.1.0"));
    let other = format!("(format:2,body:(version:\"0.2.0\",rules:{},packs:[],start:Anything))", !game::RULES);
    fs::write(&old, envelope::seal(&other)).unwrap();
    assert!(matches!(Replay::read(&old).unwrap_err().fault, Fault::OlderRules(version) if version == "0.2.0"));
    assert!(Replay::read(&saves(&folder)[0]).unwrap_err().to_string().ends_with("it is not a replay"));
}

fn copy(memory: &Memory, from: impl AsRef<Path>, to: impl AsRef<Path>) {
    memory.write(to.as_ref(), &memory.read(from.as_ref()).unwrap()).unwrap();
}

#[test]
fn a_copy_under_any_name_is_a_profile_of_its_own() {
    for folder in ["profile-old", "profile-Дід Панас", "profile-дід панас - Copy", "Profile-x (1)", "backup.2"]
    {
        let (memory, data, game) = played_in_memory();
        let (original, folder) = (name().folder(), PathBuf::from(folder));
        copy(&memory, original.join("save.ron"), folder.join("save.ron"));
        assert_eq!(data.profiles(), [original.clone(), folder.clone()], "copying is not playing");
        assert_eq!(data.profile_called(folder.to_str().unwrap()), Some(folder.clone()));
        assert_eq!(data.profile_called("ДІД ПАНАС"), Some(original.clone()));

        let (_original_is_open, _) = data.open(&original, &CONTENT).unwrap();
        let (mut lock, mut opened) = data.open(&folder, &CONTENT).unwrap();
        opened.game.step(&Inputs::default());
        lock.save(&opened.game).unwrap();
        let played = |folder| data.peek(folder, &CONTENT).unwrap().game.host().played();
        assert_eq!([played(&original), played(&folder)], [game.host().played(), game.host().played() + 1]);
        assert_eq!(data.profiles()[0], folder);

        drop(lock);
        data.remove(&folder).unwrap();
        assert_eq!(data.profiles(), [original]);
    }
}

#[test]
fn a_renamed_folder_answers_to_its_new_name() {
    let (memory, data, _) = played_in_memory();
    memory.rename(&name().folder(), Path::new("profile-Old (2)")).unwrap();
    assert_eq!(data.profile_called("old (2)"), Some("profile-Old (2)".into()));
    assert_eq!(data.profile_called(name().as_str()), None);
}

#[test]
fn a_whole_draft_is_recovered_and_a_torn_or_stale_one_is_cleared_away() {
    let [save, backup, draft] = ["save.ron", "backup-1.ron", "save.draft"].map(|file| name().folder().join(file));
    for (case, expected) in [("whole", (5, Source::Draft)), ("torn", (4, Source::Save)), ("stale", (5, Source::Save))] {
        let (memory, data, _) = played_in_memory();
        let [newer, older] = [&save, &backup].map(|file| memory.read(file).unwrap());
        let (drafted, saved) = match case {
            "whole" => (&newer[..], &older),
            "torn" => (&newer[..1000], &older),
            _ => (&older[..], &newer),
        };
        memory.write(&save, saved).and_then(|()| memory.write(&draft, drafted)).unwrap();
        let (_, opened) = data.open(name().folder(), &CONTENT).unwrap();
        assert_eq!(((opened.game.host().played(), opened.source), memory.exists(&draft)), (expected, false), "{case}");
        assert_eq!(data.peek(name().folder(), &CONTENT).unwrap().game.host().played(), expected.0, "{case}");
    }
}

#[test]
fn a_first_save_that_got_no_further_than_its_draft_is_a_profile_only_if_whole() {
    let (memory, data, _) = played_in_memory();
    copy(&memory, name().folder().join("save.ron"), "profile-whole/save.draft");
    memory.write(Path::new("profile-torn/save.draft"), b"(format:").unwrap();
    assert_eq!(data.profiles(), [name().folder(), "profile-whole".into()]);
    assert_eq!(data.peek("profile-whole", &CONTENT).unwrap().source, Source::Draft);
}

#[test]
fn a_full_disk_is_left_as_it_was() {
    let (memory, data, game) = played_in_memory();
    let files = || Vec::from_iter(memory.files().into_iter().map(|file| (memory.read(&file).unwrap(), file)));
    let (before, mut lock) = (files(), data.claim(&name()).unwrap());
    memory.leave_room(Some(1000));
    assert!(matches!(lock.save(&game).unwrap_err().fault, Fault::Disk(_)));
    assert!(files() == before);
    memory.leave_room(None);
    lock.save(&game).unwrap();
}

#[test]
fn the_file_that_a_migration_started_from_is_kept_once_and_before_any_save() {
    let (memory, data, game) = played_in_memory();
    let save_after_migrating = |original: &[u8]| {
        let mut lock = data.claim(&name()).unwrap();
        lock.keep_original(1, original.to_vec());
        lock.save(&game).and_then(|()| lock.save(&game))
    };
    let too_big = vec![b' '; 1 << 20];
    memory.leave_room(Some(too_big.len() - 1));
    let written = memory.written_at(&name().folder().join("save.ron"));
    assert!(save_after_migrating(&too_big).is_err() && memory.written_at(&name().folder().join("save.ron")) == written);

    ["first", "first", "second"].into_iter().for_each(|text| save_after_migrating(text.as_bytes()).unwrap());
    let kept =
        ["format-1.ron", "format-1-2.ron", "format-1-3.ron"].map(|it| memory.read(&name().folder().join(it)).ok());
    assert_eq!(kept, [Some(b"first".to_vec()), Some(b"second".to_vec()), None]);
}
