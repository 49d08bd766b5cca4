//! Packs in a running game, and the commands that make, check and print them.

use std::path::Path;

use app::{App, Launch};
use base::{ItemId, Rng, SpeciesId, WaterId};
use game::{Command, Game, Inputs, Mode, SandboxCommand, Script};
use i18n::{Language, Localizer};
use packs::{Folder, Library};
use tackle::{GearCommand, Socket};
use xtask::Driver;

use crate::commands::{complaint, run};
use crate::harness::{DEVICES, ME, land_an_added_fish};
use crate::mutation::{mutants, mutate};

const EUROPEAN: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/packs/european");

fn with(folder: &Folder) -> Library {
    let layered = tightline::library().with(folder);
    assert_eq!(layered.faults, []);
    layered.library.unwrap()
}

#[test]
fn the_example_pack_has_no_fault_and_every_fish_can_be_caught() {
    let output = run(&["check", EUROPEAN]);
    assert_eq!(
        String::from_utf8_lossy(&output.stdout),
        "european adds 12 fish and 0 trap creatures: errors 0, warnings 0\n"
    );
}

#[test]
fn a_beginner_lands_an_added_fish_and_the_album_does_not_count_it() {
    let mut game = Game::new(with(&Folder::read(Path::new(EUROPEAN))).content, tightline::album(), 1, Mode::Career);
    land_an_added_fish(&mut game);
    assert_eq!(game.host().log().species_found(), game.host().found_at(game.host().water().id));
    assert_eq!(*game.truth().album(), tightline::album());
}

#[test]
fn a_pack_is_switched_on_every_device_and_stays_so() {
    for device in DEVICES {
        let mut driver = Driver::at_title();
        driver.device = device;
        for fish in [12, 0] {
            driver.choose("title-packs");
            driver.choose_label("European fish");
            driver = driver.restart();
            assert_eq!(driver.truth().content().added_species().count(), fish, "{device:?}");
        }
    }
}

#[test]
fn what_a_removed_pack_brought_is_there_when_it_returns() {
    let rows = |letter: &str| format!("[{}]", format!("\"{}\",", letter.repeat(32)).repeat(8));
    let water = format!(
        "[(id: \"quarry\", kind: lake, biome: forest, exposure: 0.4, stall: 20, campfire: 40, signpost: 60,
        spots: [(id: \"ramp\", stand: (x: 30, y: 0), width: 80, current: 0)],
        chart: (depth_step: 0.5, depth: {}, bed: {}, cover: {}))]",
        rows("4"),
        rows("g"),
        rows(".")
    );
    let library = with(&Folder::of(
        "mine",
        [
            ("waters.ron", water.as_str()),
            ("species.ron", "[(id: \"nase\", water: \"quarry\", weight: (min: 50, max: 300), baits: [\"cheese\"])]"),
            ("tackle.ron", "[(id: \"cheese\", price: 2, rank: 1, part: Bait())]"),
        ],
    ));
    let (nase, cheese) = (SpeciesId::of("nase"), ItemId::of("cheese"));
    let mut game = Game::new(library.content.clone(), tightline::album(), 1, Mode::Sandbox);
    let size = game.truth().species(nase).unwrap().size;
    let fish = base::Specimen::new(nase, size.median, size.length.min);
    let owned = game.host().gear().count(game.host().catalogue(), cheese);
    let commands = [
        Command::Travel(WaterId::of("quarry")),
        GearCommand::Fit(game.host().gear().held(), Socket::Bait(0), cheese.into()).into(),
        SandboxCommand::Record(fish).into(),
        SandboxCommand::Net(fish).into(),
    ];
    for command in commands {
        assert_eq!(game.check(ME, &command), Ok(()));
        game.step(&Inputs::command(command));
    }
    let (mut game_without, mut script) = (Game::restore(tightline::content(), game.saved()).unwrap(), Script::new(1));
    let gear = game_without.host().gear();
    assert!(gear.keepnet().fish().is_empty() && gear.stacks().all(|stack| stack.item.id != cheese));
    assert_eq!((game_without.host().water().id.as_str(), game_without.host().log().species_found()), ("mill_pond", 0));
    (0..600).for_each(|_| _ = game_without.step(&script.inputs(game_without.host())));

    let game = Game::restore(library.content, game_without.saved()).unwrap();
    assert_eq!(game.host().log().record(nase).unwrap().best, fish);
    assert!(game.host().gear().keepnet().fish().iter().any(|netted| netted.fish == fish));
    assert_eq!(game.host().gear().count(game.host().catalogue(), cheese), owned);
}

#[test]
fn a_landed_fish_stays_on_its_card_after_the_packs_change_or_waits_in_the_net_for_its_pack() {
    let content = with(&Folder::read(Path::new(EUROPEAN))).content;
    for (id, is_a_packs) in [(tightline::album().species[0].id, false), (SpeciesId::of("roach"), true)] {
        let mut game = Game::new(content.clone(), tightline::album(), 1, Mode::Sandbox);
        let size = game.truth().species(id).unwrap().size;
        let fish = base::Specimen::new(id, size.median, size.length.min);
        game.step(&Inputs::command(game::fishing::FishingCommand::Land(fish)));
        let without = Game::restore(tightline::content(), game.saved()).unwrap();
        let back = Game::restore(content.clone(), without.saved()).unwrap();
        let netted = back.host().gear().keepnet().fish().first().map(|netted| netted.fish);
        let on_its_card =
            matches!(back.host().fishing().phase, game::fishing::Phase::Landed(catch) if catch.fish == fish);
        assert_eq!((netted, on_its_card), (is_a_packs.then_some(fish), !is_a_packs));
    }
}

#[test]
fn every_creature_has_its_strokes_and_a_redrawn_one_loses_the_old() {
    let creatures = "[(id: \"yabby\", length: (min: 3, max: 9))]";
    let redrawn = format!(": a=ff0000\n@ creature_starfish\n{}", format!("{}\n", "a".repeat(37)).repeat(32));
    let library = with(&Folder::of("mine", [("creatures.ron", creatures), ("sprites/star.txt", &redrawn)]));
    let mut sheet = canvas::Sheet::default();
    library.files.under("assets/sprites/").for_each(|(_, text)| sheet.read(text).unwrap());
    for id in library.content.creatures.iter().map(|creature| creature.id) {
        let [rest, one, two] = ["creature", "stroke_1", "stroke_2"].map(|it| sheet.get(&format!("{it}_{id}")).pixels());
        assert_eq!([rest != one, rest != two, one != two], [id.as_str() != "starfish"; 3], "{id}");
    }
}

#[test]
fn odd_ids_make_packs_that_the_game_can_speak_of() {
    let library = with(&Folder::of(
        "mine",
        [
            ("pack.ron", "(id: \"_\")"),
            ("species.ron", "[(id: \"_\", water: \"mill_pond\", weight: (min: 50, max: 300))]"),
            ("tackle.ron", "[(id: \"Cheese\", price: 2, rank: 1, part: Bait())]"),
        ],
    ));
    assert!(library.content.catalogue.entry(ItemId::of("cheese")).is_some());
    assert_eq!(Localizer::new(Language::English, library.files.under("locales/")).unwrap().get("species-_"), "?");
}

/// Packs may use any other id, so a new prefix or body would take one from a pack that is out already.
#[test]
fn the_generator_reserves_no_new_ids() {
    let prefixes = "ruddy ginger amber golden emerald turquoise azure violet striped spotted banded mirror \
        whitebelly saddled freckled moon dawn weed stone swift royal sly merry drowsy";
    assert_eq!(base::Prefix::ALL.map(|prefix| prefix.key()).join(" "), prefixes);
    let bodies = "slim round deep flat torpedo eel boxy spiky bighead snout crescent plump";
    assert_eq!(base::Body::ALL.map(|body| body.key()).join(" "), bodies);
}

#[test]
fn the_language_of_a_pack_that_is_on_can_be_asked_for_or_be_the_systems() {
    let mut driver = Driver::at_title();
    let locale = driver.folder().join("packs/german/locales/de");
    std::fs::create_dir_all(&locale).unwrap();
    std::fs::write(locale.join("main.ftl"), "language = Deutsch\n    .code = DE\n").unwrap();
    driver.choose("title-packs");
    driver.choose_label("German");
    let [german, dutch] = ["de", "nl"].map(|tag| tag.parse::<Language>().unwrap());
    let spoken = |language, system_languages| {
        let (files, content, album) = (tightline::files(), tightline::content(), tightline::album());
        let data = profiles::DataFolder::at(driver.folder());
        let launch = Launch { files, content, album, data, language, system_languages, profile: None, entropy: 1 };
        App::new(launch).ok().map(|app| app.words().language())
    };
    assert_eq!([spoken(Some(german), vec![]), spoken(None, vec![dutch, german])], [Some(german); 2]);
    assert_eq!(spoken(Some(dutch), vec![]), None);
}

#[test]
fn a_packs_font_draws_its_language_in_every_face() {
    let glyph = |letter| format!("ENCODING {}\nDWIDTH 10 0\nBBX 8 2 0 0\nBITMAP\nFF\n81\n", u32::from(letter));
    let font = format!("FONT_ASCENT 9\nFONT_DESCENT 1\n{}", String::from_iter("日本語つり。".chars().map(glyph)));
    let messages = format!(
        "language = 日本語\n    .code = JA\ntitle-packs = つり\npacks-verdict-warnings = {}",
        "つり。".repeat(30)
    );
    let (home, mut driver) = (tempfile::tempdir().unwrap(), Driver::at_title());
    let pack = Folder::of("a", [("fonts/tiny.bdf", font.as_str()), ("locales/ja/a.ftl", messages.as_str())]);
    pack.write(&home.path().join("a"), false).unwrap();
    driver.app.install(home.path());
    driver.speak("ja".parse().unwrap());
    driver.wait(1);
    driver.app.draw();
    assert_eq!(driver.app.words().get("title-packs"), "つり");
    assert_eq!(driver.app.take_faults(), [].into(), "every letter is drawn, and the long line is wrapped");
    let art = screens::common::Art::load(&tightline::library().with(&pack).library.unwrap().files).unwrap();
    assert_eq!([art.text, art.heading, art.handwriting].map(|font| font.width("つり")), [20; 3]);
}

#[test]
fn an_import_ends_with_its_tally_and_its_text_stays_text_in_the_guide() {
    let home = tempfile::tempdir().unwrap();
    let [file, pack, page] =
        ["рыбы мода.json", "мой пак", "guide.html"].map(|name| home.path().join(name).display().to_string());
    let rows =
        r#"{"1": "<img src=x onerror=go()> & co/30/mixed/3/9/600 2600/spring/both/-1/1/.4/.1/0", "2": "Half/3"}"#;
    std::fs::write(&file, rows).unwrap();
    let output = run(&["import-stardew", &file, "--out", &pack]);
    assert_eq!(String::from_utf8_lossy(&output.stdout), "imported 1 fish, 0 trap creatures, skipped 1\n");
    assert!(complaint(&["import-stardew", &file, "--out", &pack]).contains("exists already"));

    assert!(run(&["guide", "--lang", "uk", "--pack", &pack, "--out", &page]).status.success());
    let page = std::fs::read_to_string(page).unwrap();
    assert!(
        page.contains("&lt;img src=x onerror=go()&gt; &amp; co") && !page.contains("<img") && !page.contains("://")
    );
    let (count, catalogue) =
        (|id: &str| page.matches(&format!("<article id=\"{id}-")).count(), &tightline::content().catalogue);
    assert_eq!(["fish", "item", "recipe"].map(count), [181, catalogue.entries().len(), catalogue.recipes().len()]);
}

#[test]
fn a_mutated_setup_is_answered_or_refused_by_name() {
    let clean = std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/setups/first-cast.ron")).unwrap();
    let (home, mut rng) = (tempfile::tempdir().unwrap(), Rng::new(1, "setups"));
    let path = home.path().join("setup.ron");
    for _ in 0..mutants() {
        std::fs::write(&path, mutate(&clean, &mut rng)).unwrap();
        let output = run(&["odds", path.to_str().unwrap()]);
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success() || (output.status.code() == Some(1) && said.contains("setup.ron")), "{said}");
    }
}
