//! Matches that are sent as codes, and today's, through the real screens.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use app::{Effect, Link};
use base::{MatchId, Moment, Repair, STEPS_PER_SECOND, Specimen, WaterId, Weather};
use canvas::{Canvas, Colour, Font};
use fight::Difficulty;
use game::career::{CareerCommand, Skill};
use game::fishing::{FishingCommand, Phase};
use game::matches::code::SIGNS;
use game::matches::{Entrant, MatchCode, MatchCommand, MatchEvent, MatchStage};
use game::works::WorkCommand;
use game::{AnglerId, Command, Event, Game, Inputs, Mode, PlayerView, SandboxCommand};
use i18n::{Language, say};
use ui::Theme;
use ui::input::{Action, Button, Device, Input, Key};
use world::Point;
use xtask::shots::career::continuing;
use xtask::shots::friendlies::{
    a_challenge, entering, fish_until, following, mistyped, result, sending, spelled, started, to_the_weigh_in,
    with_album,
};
use xtask::shots::matches::{board, stage};
use xtask::shots::{enlarge_text, matches};
use xtask::{Driver, Pair};

use crate::harness::DEVICES;

fn weigh_in(game: PlayerView) -> Vec<(Entrant, Vec<Specimen>)> {
    game.current_match().unwrap().standings().iter().map(|it| (it.entrant, it.basket.0.to_vec())).collect()
}

/// Every file of every profile.
fn profiles_in(path: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let inside = path.read_dir().into_iter().flatten().flat_map(|entry| profiles_in(&entry.unwrap().path()));
    let own = fs::read(path).ok().filter(|_| path.to_string_lossy().contains("profile-"));
    inside.chain(own.map(|bytes| (path.to_owned(), bytes))).collect()
}

fn is_at_the_title(driver: &Driver) -> bool {
    driver.offers(&driver.app.words().get("title-today"))
}

fn shows(driver: &mut Driver, text: &str) -> bool {
    enlarge_text(driver);
    driver.app.draw();
    driver.app.texts().any(|shown| shown == text)
}

fn copy(driver: &mut Driver) -> String {
    driver.choose("code-copy");
    let copied = |effect: &Effect| if let Effect::CopyCode(code) = effect { Some(code.clone()) } else { None };
    driver.effects.iter().rev().find_map(copied).unwrap()
}

fn read(text: &str) -> MatchCode {
    MatchCode::read(text, tightline::content().public()).unwrap()
}

/// Another album, full to its last page, with every knack and every rod.
fn a_late_career() -> Game {
    let mut game = Game::new(tightline::content(), tightline::content().album("карась").unwrap(), 9, Mode::Sandbox);
    for species in &game.truth().album().species.clone()[..170] {
        let fish = Specimen::new(species.id, species.size.median, species.size.length.min);
        game.step(&Inputs::command(SandboxCommand::Record(fish)));
    }
    for skill in Skill::ALL {
        game.step(&Inputs::command(CareerCommand::SetRank(skill, Skill::KNACK_RANK)));
    }
    game.step(&Inputs::command(Command::SetDifficulty(Difficulty::Relaxed)));
    game.step(&Inputs::command(FishingCommand::SetStyle(fight::Style::Automatic)));
    Game::restore(tightline::content(), save::Game { mode: save::Mode::Career, ..game.saved() }).unwrap()
}

#[test]
fn a_new_and_a_late_profile_get_the_same_weigh_in_from_one_code_and_neither_changes() {
    let code = spelled(&a_challenge("ferry_count", 3));
    let weigh_ins =
        [(Driver::playing(Mode::Career), false), (continuing(&a_late_career()), true)].map(|(mut driver, is_late)| {
            driver.press(Action::Pause);
            driver.choose("pause-to-title");
            if is_late {
                driver.choose("title-packs");
                driver.choose_label("European fish");
                driver.press(Action::Back);
            }
            let (files, packs) = (profiles_in(driver.folder()), driver.truth().content().packs.len());
            driver.watches_scenes = true;
            driver.choose("title-code");
            driver.write(&code);
            driver.press(Action::Confirm);
            driver.choose("match-enter");
            to_the_weigh_in(&mut driver);
            let weigh_in = weigh_in(driver.game());
            driver = result(driver);
            // As if the weigh-in were skipped once too often.
            driver.press(Action::Back);
            let sent = copy(&mut driver);
            driver.choose("code-to-title");
            assert_eq!([packs, driver.truth().content().packs.len()], [usize::from(is_late); 2]);
            let driver = driver.restart();
            assert!(!files.is_empty() && profiles_in(driver.folder()) == files);
            (weigh_in, sent)
        });
    assert_eq!(weigh_ins[0], weigh_ins[1]);
    assert!(weigh_ins[0].0.iter().any(|(who, fish)| *who == Entrant::Player(AnglerId::FIRST) && fish.len() > 2));
}

#[test]
fn a_match_that_is_sent_from_a_profile_has_the_same_weather_and_the_same_rivals_catches() {
    let (content, id, river) = (tightline::content(), MatchId::of("ford_feeder"), WaterId::of("slow_river"));
    let mut game = Game::new(content.clone(), content.album("Щука 鱼").unwrap(), u64::MAX - 5, Mode::Sandbox);
    let landing = Point::new(content.work_at(content.water(river).unwrap()).unwrap().landing, 0.0);
    let mut order = |command: Command| {
        assert_eq!(game.check(AnglerId::FIRST, &command), Ok(()), "{command:?}");
        game.step(&Inputs::command(command));
        board(game.host())
    };
    let board = order(Command::GoTo(river, landing));
    Repair::ALL[1..].iter().for_each(|_| _ = order(WorkCommand::Fund.into()));
    order(Command::SetDifficulty(Difficulty::Relaxed));
    order(SandboxCommand::FixWeather(Some(Weather::Fog)).into());
    order(Command::Rest(Moment::at(4, 8).after(1234)));
    for last in [MatchCommand::Withdraw.into(), Command::NoteRack(None)] {
        [Command::GoTo(river, board), MatchCommand::Enter(id).into(), last].into_iter().for_each(|it| _ = order(it));
    }
    let during_the_match = game.check(AnglerId::FIRST, &WorkCommand::Fund.into());
    assert_eq!(during_the_match, Err(game::matches::MatchRefusal::UnderWay.into()));
    let conditions = *game.host().conditions();
    matches::fish_until(&mut game, |game| stage(game) == Some(MatchStage::WeighIn));
    let ours = game.host().current_match().unwrap().basket(AnglerId::FIRST).weight();

    let mut sender = sending(continuing(&game));
    let code = copy(&mut sender);
    sender.press(Action::Back);
    sender.choose("scene-skip");
    assert_eq!(sender.game().match_history(id).fished, 1, "sending it does not keep the match from ending");
    let challenge = read(&code).challenge().unwrap();
    assert_eq!((challenge.weight, challenge.own_tackle, challenge.other_fish), (ours, true, false));

    let mut friend = following(&code).app.game().clone();
    assert_eq!((*friend.host().conditions(), friend.host().difficulty()), (conditions, Difficulty::Relaxed));
    assert!(friend.truth().album() == game.truth().album() && friend.host().water() == game.host().water());
    matches::fish_until(&mut friend, |game| stage(game) == Some(MatchStage::WeighIn));
    let rivals =
        |game: &Game| Vec::from_iter(weigh_in(game.host()).into_iter().filter(|it| matches!(it.0, Entrant::Local(_))));
    assert!(rivals(&game).iter().any(|(_, fish)| fish.len() > 3));
    assert_eq!(rivals(&friend), rivals(&game));
}

#[test]
fn a_weigh_in_that_was_fished_with_a_pack_says_so() {
    let folder = packs::Folder::read(Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/packs/european")));
    let content = tightline::library().with(&folder).library.unwrap().content;
    let game = Game::restore(content, matches::a_win().saved()).unwrap();
    let mut driver = following(&spelled(&game.host().match_code_to_beat().unwrap()));
    let note = driver.app.words().get("code-other-fish");
    assert!(shows(&mut driver, &note));
}

#[test]
fn a_newcomer_fishes_a_link_to_its_end_with_no_story_and_no_profile_and_sends_it_on() {
    let code = a_challenge("millers_cup", 200);
    let mut driver = started(&code);
    assert!(driver.game().gear().held_rod().kit.blank().lent);
    assert_eq!(screens::fishing::tips::hint(driver.game()).map(|hint| hint.key()), Some("cast"));
    to_the_weigh_in(&mut driver);
    let beaten = driver.events().filter(|event| **event == Event::Match(MatchEvent::BeatTheChallenge)).count();
    let of_a_career = |event: &&Event| matches!(event, Event::Career(_) | Event::People(_) | Event::LevelReached(_));
    assert_eq!((beaten, driver.events().find(of_a_career)), (1, None));
    let ours = driver.game().current_match().unwrap().basket(AnglerId::FIRST).weight();
    for _ in 0..30 {
        if driver.offers(&driver.app.words().get("scene-next")) {
            driver.choose("scene-next");
            driver.wait(35);
        }
    }
    driver.wait(STEPS_PER_SECOND / 2);
    let sent = read(&copy(&mut driver));
    assert_eq!(
        (sent.terms(), sent.challenge().map(|it| (it.score, it.own_tackle))),
        (code.terms(), Some((ours.0, false)))
    );

    driver.choose("code-again");
    assert_eq!((driver.game().friendly(), stage(driver.game())), (Some(&code), Some(MatchStage::Countdown)));
    driver.press(Action::Back);
    assert!(is_at_the_title(&driver) && profiles_in(driver.folder()).is_empty());
}

#[test]
fn every_device_types_or_pastes_a_code_and_gives_its_match_up() {
    let code = MatchCode::of_the_day(game::matches::Date::new(2030, 2, 18).unwrap(), tightline::content().public());
    for (device, pastes) in DEVICES.into_iter().flat_map(|device| [(device, false), (device, true)]) {
        let mut driver = entering(device, "77");
        let text = spelled(&code);
        if pastes {
            match device {
                Device::Keyboard => driver.give(Input::Paste),
                _ => driver.choose("keyboard-paste"),
            }
            driver.wait(1);
            assert!(driver.effects.contains(&Effect::Paste));
            driver.app.write(&format!("Try this\nhttps://example.org/#match={text}\nif you dare"));
        } else if device == Device::Keyboard {
            (0..2).for_each(|_| driver.tap(Button::Key(Key::Backspace)));
            text.to_lowercase().chars().for_each(|sign| driver.write(&sign.to_string()));
        } else {
            driver.choose("code-clear");
            text.replace('-', "").chars().for_each(|sign| driver.choose_label(&sign.to_string()));
        }
        driver.wait(1);
        match device {
            Device::Keyboard => driver.press(Action::Confirm),
            _ => driver.choose("keyboard-done"),
        }
        assert_eq!(driver.game().friendly(), Some(&code), "{device:?}");
        driver.choose("match-enter");
        driver.wait_until(7 * STEPS_PER_SECOND, |driver| stage(driver.game()) == Some(MatchStage::Fishing));
        driver.press(Action::Pause);
        driver.choose("pause-leave-friendly");
        assert!(is_at_the_title(&driver));
    }
}

#[test]
fn a_finger_enters_a_code() {
    let (mut driver, code) = (Driver::at_title(), a_challenge("pie_prize", 5000));
    driver.app.input(Input::ByTouch(true));
    let [open, done] = ["title-code", "keyboard-done"].map(|id| driver.app.words().get(id));
    for label in [open].into_iter().chain(spelled(&code).replace('-', "").chars().map(String::from)).chain([done]) {
        driver.wait(4);
        let place = driver.app.targets().iter().find(|target| target.label == label).unwrap().area.centre();
        driver.app.touch(1, place);
        driver.wait(2);
        driver.app.lift(1);
    }
    driver.wait(4);
    assert_eq!(driver.game().friendly(), Some(&code));
}

#[test]
fn a_seed_is_pasted_by_ctrl_v_and_by_the_systems_own_chord() {
    let ctrl_v = [Key::Control, Key::Letter('V')].map(|key| Input::Down(Button::Key(key)));
    for inputs in [&ctrl_v[..], &[Input::Paste]] {
        let mut driver = Driver::at_title();
        ["title-profiles", "profile-new", "profile-seed"].into_iter().for_each(|id| driver.choose(id));
        inputs.iter().for_each(|&input| driver.give(input));
        driver.wait(2);
        assert_eq!(driver.effects.iter().filter(|effect| **effect == Effect::Paste).count(), 1);
        driver.app.write("сом\r\n");
        driver.press(Action::Confirm);
        driver.choose("profile-start");
        assert_eq!(driver.game().album_seed(), "сом");
    }
}

#[test]
fn a_bad_code_is_named_in_every_language_and_can_be_corrected() {
    let text = spelled(&a_challenge("millers_cup", 900));
    let unknown = spelled(&a_challenge("regatta", 1));
    for language in Language::ALL {
        let words = i18n::Localizer::new(language, tightline::files().under("locales/")).unwrap();
        for (link, told) in [
            (mistyped(&text, 12), say!(words, "code-fault-group", group = 3)),
            (text[..text.len() - 1].to_owned(), words.get("code-fault-length")),
            ("AAAA-AAAA".to_owned(), words.get("code-fault-mistyped")),
            ("{ $щ }".to_owned(), say!(words, "code-fault-letter", letter = "щ")),
            ("鱼".to_owned(), say!(words, "code-fault-letter", letter = "?")),
            ("7".repeat(100_000), say!(words, "code-fault-too-long", most = 1000)),
            (unknown.clone(), words.get("code-fault-rules")),
        ] {
            let mut driver = following(&link);
            driver.speak(language);
            assert!(shows(&mut driver, &told) && driver.game().friendly().is_none(), "{told}");
            assert_eq!(driver.app.take_faults(), [].into());
        }
    }
    let mut driver = following(&text[..text.len() - 1]);
    driver.write("=");
    driver.write(&text[text.len() - 1..]);
    driver.press(Action::Confirm);
    assert!(driver.game().friendly().is_some());
}

#[test]
fn a_code_from_other_rules_says_so_and_can_be_fished() {
    for is_foreign in [false, true] {
        let mut driver = following(&spelled(&with_album("fishing-v1").stamped(game::RULES ^ u64::from(is_foreign))));
        let note = driver.app.words().get("code-other-rules");
        assert!(shows(&mut driver, &note) == is_foreign && driver.game().friendly().is_some());
    }
}

#[test]
fn a_link_that_comes_during_play_waits_for_the_title() {
    let (mut driver, code) = (Driver::playing(Mode::Career), a_challenge("millers_cup", 900));
    driver.app.follow(Link::new("match", &spelled(&code)).unwrap());
    driver.wait(10);
    assert!(driver.game().friendly().is_none() && !driver.app.is_paused());
    driver.press(Action::Pause);
    driver.choose("pause-to-title");
    assert_eq!(driver.game().friendly(), Some(&code));
}

#[test]
fn todays_match_follows_the_clients_date_and_a_clock_that_was_never_set_is_named() {
    let on = |year, day| {
        let mut driver = Driver::at_title();
        driver.app.set_date(year, 3, day);
        driver.choose("title-today");
        let is_told = driver.app.notices().any(|text| text == driver.app.words().get("code-no-date"));
        driver.game().friendly().map(spelled).ok_or(is_told)
    };
    assert!(on(2027, 8).is_ok() && on(2027, 8) == on(2027, 8) && on(2027, 8) != on(2027, 9));
    assert_eq!(on(1970, 1), Err(true));
}

#[test]
fn every_match_has_a_briefing_that_fits_and_rods_that_cast_and_nothing_to_gain_by_menus() {
    for it in &tightline::content().matches.programme {
        let mut driver = following(&spelled(&a_challenge(it.id.as_str(), 12)));
        for (language, by_touch) in Language::ALL.into_iter().flat_map(|it| [(it, false), (it, true)]) {
            driver.speak(language);
            driver.app.input(Input::ByTouch(by_touch));
            driver.wait(1);
            driver.app.draw();
            assert_eq!(driver.app.take_faults(), [].into(), "{}", it.id);
        }
        let game = driver.game();
        assert!(game.ready_to_cast().is_ok() && game.is_on_the_stretch() && game.gear().held_rod().kit.blank().lent);
        assert!(game.gear().rods().all(|(_, rod)| rod.kit.setup(game.catalogue()).is_ok()));
        let rank = CareerCommand::SetRank(Skill::Frugal, 0).into();
        let refused = [rank, Command::SetDifficulty(Difficulty::Relaxed), MatchCommand::Withdraw.into()];
        assert!(refused.iter().all(|command| game.check(command).is_err()));
    }
}

#[test]
fn whoever_only_casts_and_strikes_with_the_rod_in_hand_has_fish_to_weigh_in_every_days_match() {
    let content = tightline::content();
    for day in 1..=content.matches.programme.len() as u32 {
        let code = MatchCode::of_the_day(game::matches::Date::new(2027, 1, day).unwrap(), content.public());
        let mut game = Game::friendly(&content, tightline::album(), code).unwrap();
        matches::fish_until(&mut game, |game| stage(game) == Some(MatchStage::WeighIn));
        let running = game.host().current_match().unwrap();
        let fish = running.basket(AnglerId::FIRST).0.len();
        assert!(fish >= 5, "{}: {fish}", running.card().id);
    }
}

#[test]
fn a_second_players_rod_is_rigged_for_bites_too() {
    let mut game = Game::friendly(&tightline::content(), tightline::album(), a_challenge("cove_pole", 9)).unwrap();
    game.step(&Inputs::command(Command::Company(true)));
    let rig = |kit: &tackle::Kit| (kit.layer, kit.get(tackle::Socket::Bait(0)).map(|bait| bait.id));
    let lent = game.host().current_match().unwrap().card().lent.as_ref().unwrap().kit(game.host().catalogue()).unwrap();
    assert!(AnglerId::ALL.iter().all(|&who| rig(&game.view(who).gear().held_rod().kit) != rig(&lent)));
}

#[test]
fn every_pocket_opens_in_a_friendly() {
    let mut driver = started(&a_challenge("harbour_dues", 9000));
    for key in ["rod", "boxes", "album", "quarry", "tales", "journal", "craft", "map", "almanac", "keepnet", "pots"] {
        driver.open(key);
        driver.app.draw();
        assert_eq!(driver.app.take_faults(), [].into(), "{key}");
        driver.close_menus();
    }
}

#[test]
fn two_players_enter_together_and_stay_for_another_try_with_their_aids() {
    let mut driver = following(&spelled(&a_challenge("marsh_census", 4)));
    driver.choose("pause-invite");
    let mut pair = Pair::joining(driver);
    pair.as_player(AnglerId::FIRST).choose("match-enter");
    pair.driver.send(FishingCommand::SetStyle(fight::Style::OneButton));
    for starter in AnglerId::ALL {
        pair.driver.wait(STEPS_PER_SECOND);
        pair.as_player(starter).press(Action::Pause);
        pair.as_player(starter).choose("pause-start-over");
        let game = pair.driver.game();
        assert_eq!((game.played(), weigh_in(game).len(), game.fight_style()), (0, 5, fight::Style::OneButton));
        let rods = |who| Vec::from_iter(game.of(who).gear().rods().map(|(_, rod)| rod.kit.blank().id));
        assert_eq!(rods(AnglerId::GUEST), rods(AnglerId::FIRST));
        pair.as_player(AnglerId::FIRST).choose("match-enter");
    }
    let guest_scores = |game: PlayerView| !game.current_match().unwrap().basket(AnglerId::GUEST).0.is_empty();
    pair.play_until([xtask::Part::Fish; 2], guest_scores);
}

/// The signs that are written in the colour of a code, in the order of reading.
fn signs_on(picture: &Path) -> String {
    let image = image::open(picture).unwrap().into_rgba8();
    let accent = Canvas::from_fn(1, 1, |_, _| Theme::NIGHT.accent);
    let is_ink =
        |x: i32, y: i32| image.get_pixel_checked(2 * x as u32, 2 * y as u32).is_some_and(|it| it.0 == accent.bytes());
    let font = Font::from_bdf(tightline::files().text("assets/font/heading.bdf").unwrap()).unwrap();
    let glyphs = Vec::from_iter(SIGNS.chars().map(|sign| {
        let mut glyph = Canvas::new(font.width(&sign.to_string()), font.line_height());
        glyph.text(&font, 0, 0, &sign.to_string(), Colour::WHITE);
        (sign, glyph)
    }));
    let sign_at = |(x, y)| {
        let is_there = |glyph: &Canvas| {
            glyph.bounds().points().all(|(dx, dy)| is_ink(x + dx, y + dy) == (glyph.get(dx, dy) == Colour::WHITE))
        };
        glyphs.iter().find(|(_, glyph)| is_there(glyph)).map(|&(sign, _)| sign)
    };
    canvas::Rect::new(0, 0, image.width() as i32 / 2, image.height() as i32 / 2).points().filter_map(sign_at).collect()
}

#[test]
fn the_code_can_be_read_off_a_saved_catch_card_and_a_saved_weigh_in() {
    let mut driver = Driver::at_title();
    driver.app.set_date(2027, 1, 1);
    driver.choose("title-today");
    driver.choose("match-enter");
    fish_until(&mut driver, |game| matches!(game.fishing().phase, Phase::Landed(_)));
    driver.wait(6 * STEPS_PER_SECOND);
    driver.choose("album-save");
    let today = spelled(driver.game().friendly().unwrap());
    to_the_weigh_in(&mut driver);
    driver = result(driver);
    driver.choose("album-save");
    let sent = copy(&mut driver);
    let pictures = driver.folder().join("pictures").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let pictures = std::collections::BTreeSet::from_iter(pictures);
    assert_eq!(pictures.len(), 2);
    for (picture, code) in pictures.iter().zip([today, sent]) {
        assert!(signs_on(picture).ends_with(&code.replace('-', "")), "{code} is not {}", signs_on(picture));
    }
}
