//! Acts are saved at once, a failing save is never missed, and a slip in the settings costs only its own line.

use std::fs;
use std::path::Path;

use app::{App, Effect, Launch};
use base::{ItemId, Moment, STEPS_PER_SECOND};
use game::fishing::Phase;
use game::{Command, Game, Mode, Script};
use i18n::Language;
use profiles::{DataFolder, Replay, fingerprint};
use store::{Memory, Store};
use tackle::GearCommand;
use ui::input::Action;
use xtask::Driver;

use crate::harness::DEVICES;

fn in_memory(mode: Mode) -> (Memory, Driver) {
    let memory = Memory::default();
    (memory.clone(), Driver::keeping_files_in(DataFolder::new(memory), Some(mode)))
}

fn on_disk(memory: &Memory) -> Game {
    DataFolder::new(memory.clone()).peek("profile-robin", &tightline::content()).unwrap().game
}

fn is_told(driver: &Driver, part: &str) -> bool {
    driver.app.notices().any(|notice| notice.contains(part))
}

#[test]
fn every_kind_of_act_is_saved_within_two_seconds_whatever_is_on_the_screen() {
    let acts: [Command; 4] = [
        GearCommand::Buy(ItemId::of("mono_014"), 1).into(),
        GearCommand::Craft { makes: ItemId::of("rod_bamboo"), batches: 1 }.into(),
        Command::Travel(tightline::content().waters[1].id),
        Command::Sleep(Moment::at(2, 6)),
    ];
    for cover in [None, Some(Action::Bag), Some(Action::Magnify)] {
        let (memory, mut driver) = in_memory(Mode::Sandbox);
        driver.go_to(world::Fixture::Stall);
        for act in acts.clone() {
            driver.send(act.clone());
            let done = driver.game().played();
            cover.into_iter().for_each(|action| driver.press(action));
            driver.wait(2 * STEPS_PER_SECOND - 4);
            assert!(on_disk(&memory).host().played() >= done, "{act:?} under {cover:?}");
            cover.into_iter().for_each(|_| driver.press(Action::Back));
        }
    }
}

#[test]
fn an_act_in_a_menu_is_saved_though_no_time_passes_and_an_idle_menu_writes_nothing() {
    let (memory, mut driver) = in_memory(Mode::Career);
    driver.press(Action::Bag);
    driver.send(GearCommand::SaveLoadout("Float".to_owned()));
    driver.wait(2 * STEPS_PER_SECOND);
    assert_eq!(fingerprint(&on_disk(&memory)), fingerprint(driver.app.game()));
    let written = || memory.written_at(Path::new("profile-robin/save.ron"));
    let before = written();
    driver.wait(60 * STEPS_PER_SECOND);
    assert_eq!(written(), before);
}

#[test]
fn time_that_passed_is_saved_under_the_magnifier() {
    let (memory, mut driver) = in_memory(Mode::Career);
    driver.wait(100);
    driver.press(Action::Magnify);
    driver.wait(30 * STEPS_PER_SECOND);
    assert!(driver.app.is_paused() && on_disk(&memory).host().played() == driver.game().played());
}

#[test]
fn on_a_full_disk_every_way_out_asks_every_time_on_every_device() {
    for device in DEVICES {
        let (memory, mut driver) = in_memory(Mode::Career);
        driver.device = device;
        memory.leave_room(Some(1000));
        driver.press(Action::Pause);
        for way_out in ["pause-quit", "pause-to-title", "pause-quit"] {
            driver.choose(way_out);
            driver.choose("unsaved.retry");
            driver.choose("unsaved.stay");
        }
        // The window's own button, twice.
        (0..2).for_each(|_| driver.app.quit());
        driver.wait(3);
        assert!(!driver.effects.contains(&Effect::Quit) && !memory.exists(Path::new("profile-robin/save.draft")));
        driver.choose("unsaved.stay");
        driver.choose("pause-quit");
        driver.choose("unsaved.leave");
        assert!(driver.effects.contains(&Effect::Quit), "{device:?}");
    }
}

#[test]
fn trying_again_after_making_room_saves_and_leaves() {
    let (memory, mut driver) = in_memory(Mode::Career);
    memory.leave_room(Some(0));
    driver.press(Action::Magnify);
    driver.app.quit();
    driver.wait(3);
    memory.leave_room(None);
    driver.choose("unsaved.retry");
    assert!(driver.effects.contains(&Effect::Quit));
    assert_eq!(fingerprint(&on_disk(&memory)), fingerprint(driver.app.game()));
}

#[test]
fn a_failed_save_is_told_first_and_marked_until_one_succeeds() {
    let (memory, mut driver) = in_memory(Mode::Career);
    driver.press(Action::Back);
    (0..3).for_each(|_| driver.choose("pause-replay"));
    memory.leave_room(Some(0));
    driver.send(GearCommand::SaveLoadout("Float".to_owned()));
    driver.wait(STEPS_PER_SECOND);
    let notices: Vec<_> = driver.app.notices().collect();
    assert!(notices.len() > 1 && notices[0].ends_with("the disk is full."), "{notices:?}");
    driver.speak(Language::Russian);
    assert!(is_told(&driver, "на диске нет места"));

    driver.wait(60 * STEPS_PER_SECOND);
    let top_middle = |driver: &mut Driver| driver.app.draw().cropped(canvas::Rect::new(310, 0, 20, 1)).bytes().to_vec();
    let marked = top_middle(&mut driver);
    assert!(driver.app.is_unsaved() && driver.app.notices().next().is_none());
    memory.leave_room(None);
    driver.wait(5 * STEPS_PER_SECOND);
    assert!(!driver.app.is_unsaved() && top_middle(&mut driver) != marked);
    assert_eq!(fingerprint(&on_disk(&memory)), fingerprint(driver.app.game()));
}

#[test]
fn a_save_made_in_a_fight_resumes_paused() {
    let mut script = Script::new(1);
    let mut game = Game::new(tightline::content(), tightline::album(), 7, Mode::Career);
    while !matches!(game.host().fishing().phase, Phase::Fighting { .. } | Phase::Striking { .. }) {
        game.step(&script.inputs(game.host()));
    }
    let data = DataFolder::new(Memory::default());
    data.claim(&"Robin".parse().unwrap()).unwrap().save(&game).unwrap();
    let mut driver = Driver::keeping_files_in(data, Some(Mode::Career));
    driver.wait(300);
    assert_eq!(driver.game().played(), game.host().played());
    driver.choose("pause-resume");
    assert!(driver.game().played() > game.host().played());
}

#[test]
fn a_whole_draft_is_opened_and_the_player_is_told() {
    let mut driver = Driver::playing(Mode::Career);
    driver.wait(100);
    let played = driver.game().played();
    let mut driver = driver.restart_after(|data| {
        let [save, draft, backup] =
            ["save.ron", "save.draft", "backup-1.ron"].map(|it| data.join("profile-robin").join(it));
        fs::rename(&save, draft).and_then(|()| fs::rename(backup, &save)).unwrap();
    });
    driver.choose("title-continue");
    assert!(driver.game().played() >= played && is_told(&driver, "recovered"));
}

#[test]
fn a_profile_says_when_its_pack_is_off() {
    let mut driver = Driver::at_title();
    let switch_and_play = |driver: &mut Driver, switches, button| {
        driver.choose("title-packs");
        (0..switches).for_each(|_| driver.choose_label("European fish"));
        driver.press(Action::Back);
        driver.choose(button);
        is_told(driver, "add-on")
    };
    assert!(!switch_and_play(&mut driver, 1, "title-play"));
    driver = driver.restart();
    assert!(!switch_and_play(&mut driver, 0, "title-continue"));
    assert!(switch_and_play(&mut driver.restart(), 1, "title-continue"));
}

#[test]
fn a_refused_second_copy_is_no_crash() {
    let (memory, first) = in_memory(Mode::Career);
    let second = App::new(Launch {
        files: tightline::files(),
        content: tightline::content(),
        album: tightline::album(),
        data: DataFolder::new(memory.clone()),
        language: None,
        system_languages: Vec::new(),
        profile: Some(("ROBIN".to_owned(), Mode::Career)),
        entropy: 1,
    });
    assert!(second.err().unwrap().to_string().contains("another running copy"));
    assert!(!memory.exists(Path::new("reports")) && first.restart().app.notices().next().is_none());
}

#[test]
fn open_and_remove_act_on_the_folder_of_their_row_on_every_device() {
    const COPY: &str = "Robin (profile-robin - Copy)";
    for device in DEVICES {
        let mut driver = Driver::playing(Mode::Career).restart_after(|data| {
            fs::create_dir(data.join("profile-robin - Copy")).unwrap();
            fs::copy(data.join("profile-robin/save.ron"), data.join("profile-robin - Copy/save.ron")).unwrap();
        });
        driver.device = device;
        let original = driver.folder().join("profile-robin/save.ron");
        let untouched = fs::read(&original).unwrap();
        driver.choose("title-profiles");
        driver.choose_label(COPY);
        driver.wait(10);

        let mut driver = driver.restart();
        assert!(fs::read(driver.folder().join("profile-robin - Copy/save.ron")).unwrap() != untouched);
        driver.choose("title-profiles");
        driver.point_at(COPY);
        // The copy's row is the first.
        driver.choose("profile-remove");
        driver.choose("profile-remove.yes");
        assert!(driver.offers("Robin") && !driver.offers(COPY) && fs::read(&original).unwrap() == untouched);
        assert!(driver.folder().join("removed-1-profile-robin - Copy/save.ron").exists(), "{device:?}");
    }
}

#[test]
fn a_bad_setting_is_named_with_its_cause_and_the_rest_hold() {
    let cases = [
        ("fulscreen: true", "line 3: there is no setting called “fulscreen”"),
        ("units: furlongs", "line 3: “units: furlongs” is misspelt"),
        ("volumes: (music: 50)", "line 3: “music: 50” is not a value"),
        ("volumes: (music: NaN)", "line 3: “music: NaN” is not a value"),
        ("bindings: {bag: [Key(Escape)]}", "line 3: “bag: [Key(Escape)]” is not a value"),
        ("bindings: {bag: [Key(Letter('I'))], map: [Key(Letter('I'))]}", "“map: [Key(Letter('I'))]” clashes"),
        ("language: Some(\"xx\")", "the language “xx”"),
    ];
    let mut driver = Driver::at_title();
    for (number, (line, message)) in (1..).zip(cases) {
        let text = format!("(format: 1, body: (\ncoach: false,\n{line},\npacks: [\"european\"],\n))");
        driver = driver.restart_after(|data| fs::write(data.join("settings.ron"), &text).unwrap());
        assert!(is_told(&driver, message), "{line}: {:?}", Vec::from_iter(driver.app.notices()));
        assert_eq!(driver.game().content().packs().count(), 1, "{line}");

        driver.speak(Language::Russian);
        let read = |file: &str| fs::read_to_string(driver.folder().join(file)).unwrap();
        assert!(read("settings.ron").contains("coach: false") && read("settings.ron").contains("european"));
        assert!(line.starts_with("language") || read(&format!("settings.damaged-{number}")) == text);
    }
}

#[test]
fn a_replay_verifies_though_a_trade_was_taken_back_after_an_autosave() {
    let mut driver = Driver::playing(Mode::Sandbox);
    driver.go_to(world::Fixture::Stall);
    // The recording is long enough to start afresh at the save after the trade, and not before.
    driver.wait(5 * 60 * STEPS_PER_SECOND - driver.game().played() as u32 - 10);
    driver.press(Action::Bag);
    (0..20).for_each(|_| driver.send(GearCommand::Buy(ItemId::of("mono_014"), 1)));
    driver.wait(2 * STEPS_PER_SECOND);
    driver.send(Command::TakeBack);
    let replay = Replay::read(&driver.app.rescue("a test").unwrap().unwrap()).unwrap();
    assert!(replay.ends_as(&replay.end(&tightline::content()).unwrap()));
}
