//! Translations, their slips, and the letters that they need.

use i18n::say;

use super::{GAME, faults, sound, words};
use crate::Folder;

/// A font of solid squares.
fn font(letters: &str, side: usize) -> String {
    let glyph = |letter| {
        format!(
            "ENCODING {}\nDWIDTH {side} 0\nBBX {side} {side} 0 0\nBITMAP\n{}",
            u32::from(letter),
            "FFFF\n".repeat(side)
        )
    };
    format!("FONT_ASCENT {side}\nFONT_DESCENT 0\n{}", letters.chars().map(glyph).collect::<String>())
}

#[test]
fn a_slip_in_a_translation_gets_one_message_on_its_line() {
    let cases = [
        ("title-quit: Выйти", ": is not understood here; write ="),
        ("title-quit Выйти", "this line belongs to no message"),
        ("и ещё строка", "this line belongs to no message"),
        ("\tи ещё строка", "indented with a tab"),
        ("// выход", "a comment begins with #"),
        ("#выход", "a comment begins with #"),
        ("выход = Выйти", "\"выход\" is not a message's id"),
        ("title-quit =", "title-quit has no text"),
        ("    .about: Выйти", ": is not understood here; write ="),
        ("packs-fish = Рыб: { $count", "a { on this line is not closed"),
        ("packs-fish = { $count из { $count }", "a { on this line is not closed"),
        ("    .question = Usunąć „{ $name ” z listy?", "a { on this line is not closed; add }"),
        ("    .question = Usunąć $name }?", "this } closes nothing"),
        ("packs-fish = Рыб: $count }", "this } closes nothing"),
        ("packs-fish = Рыб: { $число }", "what stands in these braces"),
        ("packs-fish = Рыб: {}", "what stands in these braces"),
        ("packs-fish = Рыб: { count }", "warning: packs-fish does not mark count as a variable; write { $count }"),
        ("packs-fish = Рыб: $count", "warning: packs-fish does not mark count as a variable"),
        ("packs-fish = Рыб: %d", "warning: packs-fish leaves out $count"),
        ("packs-fish = { -рыба }", "what stands in these braces"),
        ("packs-fish = { -fish } { $count }", "warning: packs-fish names -fish"),
        ("packs-fish = { NUMBER($count) }", "warning: packs-fish names NUMBER()"),
        (
            "title-quit = Выйти\n    title-play = Играть",
            "warning: the line of title-play is read as part of title-quit",
        ),
    ];
    let miss = |(slip, expected): (&str, &str)| {
        let found = faults(&[("locales/ru/a.ftl", &format!("title-packs = Паки\n{slip}\ntitle-settings = Опции\n"))]);
        let is_right = found.len() == 1 && found[0].starts_with("locales/ru/a.ftl:2: ") && found[0].contains(expected);
        (!is_right).then(|| format!("{slip} => {found:?}"))
    };
    assert_eq!(Vec::from_iter(cases.into_iter().filter_map(miss)), [""; 0]);
    let plural = "packs-fish = { $count ->\n    [one] Рыба\n    [other] Рыбы\n}\n";
    assert!(faults(&[("locales/ru/a.ftl", plural)])[0].contains("write *[other]"));
}

#[test]
fn a_translation_of_an_older_game_loads_and_shows_the_games_words_where_it_no_longer_fits() {
    let old = "packs-fish = Рыбок: { $fish }\ntitle-gone = Было\ntitle-quit = Уйти";
    let layered = GAME.with(&Folder::of("old", [("locales/ru/a.ftl", old)]));
    assert_eq!(layered.faults.len(), 2);
    let russian = words(&layered.library.unwrap(), "ru");
    assert_eq!([say!(russian, "packs-fish", count = 2), russian.get("title-quit")], ["Рыб: 2", "Уйти"]);
}

#[test]
fn two_regions_of_one_language_are_both_offered() {
    let files = [("locales/es-es/a.ftl", "language = España"), ("locales/es_419/a.ftl", "language = América")];
    let library = GAME.with(&Folder::of("two", files)).library.unwrap();
    assert_eq!(["es-ES", "es-419"].map(|tag| words(&library, tag).get("language")), ["España", "América"]);
}

#[test]
fn the_alphabets_of_europe_need_no_font() {
    let letters =
        "ąćęłńśźż čďěňřšťůž őű ăâîșț ğışİ œÿ āēģīķļņū ėįų ċġħ ŵŷẁ đŋŧ ðþ ßẞ ə άέήίόύώϊϋΐΰ αβγδεζηθικλμνξοπρςστυφχψω";
    let text = format!("title-quit = {letters} {} € „“", letters.replace(['ΐ', 'ΰ'], "").to_uppercase());
    sound(&Folder::of("test", [("locales/en/a.ftl", text.as_str())]));
    let heading = canvas::Font::from_bdf(GAME.files.text("assets/font/heading.bdf").unwrap()).unwrap();
    assert!(text.chars().all(|letter| heading.handwritten().has(letter)));
}

#[test]
fn letters_that_no_font_has_are_warned_of_until_the_pack_brings_one() {
    let fish = ("species.ron", "[\n(id: \"koi\", name: \"こい\", water: \"mill_pond\", weight: (min: 90, max: 900))]");
    let names = ("locales/ko/a.ftl", "species-koi = 잉어\n    .about = 큰 잉어");
    let found = faults(&[fish, names]);
    assert!(
        found[0].starts_with("locales/ko/a.ftl:1: warning: the font has no 잉어큰 for species-koi and 1 more"),
        "{found:?}"
    );
    assert!(found[1].starts_with("species.ron:2: warning: the font has no こい for species-koi"), "{found:?}");
    assert_eq!(faults(&[fish, names, ("fonts/a.bdf", &font("こい잉어큰", 10))]), [""; 0]);
    assert!(faults(&[fish, ("fonts/a.bdf", &font("こい", 16))])[0].contains("16 pixels high"));
    assert!(faults(&[("fonts/a.bdf", "BBX wide")])[0].starts_with("fonts/a.bdf:1: this is not a BDF font"));
}

#[test]
fn a_file_that_cannot_be_read_is_not_blamed_for_what_its_language_lacks() {
    let broken = ("locales/pl/a.ftl", "language = Polski\nforget =\n    .question = Usunąć „{ $name ” z listy?\n");
    let found = faults(&[broken, ("locales/pl/b.ftl", "title-quit = Wyjdź")]);
    assert_eq!(found, ["locales/pl/a.ftl:3: a { on this line is not closed; add }"]);
}

#[test]
fn a_message_of_one_line_in_english_is_one_line_however_it_is_written() {
    let text = "title-quit = Выйти \n    из\n\n      игры\npacks-fish = { $count ->\n    [one] Одна\n        рыба\n   *[other] Рыб:\n        { $count }\n}\n";
    let russian = words(&sound(&Folder::of("test", [("locales/ru/a.ftl", text)])), "ru");
    assert_eq!(russian.get("title-quit"), "Выйти из игры");
    assert_eq!([1, 5].map(|count| say!(russian, "packs-fish", count = count)), ["Одна рыба", "Рыб: 5"]);
}

#[test]
fn a_new_translation_says_what_it_is_and_what_is_left_to_do() {
    let mut pack = GAME.starter("polish");
    GAME.add_messages(&mut pack, "pl".parse().unwrap());
    assert_eq!(words(&sound(&pack), "en").get("pack-polish.about"), "A translation of the game (pl).");
    let before = GAME.still_in_english(&pack)["pl"];
    let shell = pack.files.get_mut("locales/pl/shell.ftl").unwrap();
    *shell = shell.replace("title-play = Go fishing", "title-play = Na ryby");
    assert_eq!(Vec::from_iter(GAME.still_in_english(&pack)), [("pl".to_owned(), before - 1)]);

    pack.files.retain(|path, _| path == "pack.ron" || path.starts_with("locales/"));
    let left = GAME.with(&pack).faults;
    assert!(!left.is_empty() && left.iter().all(|it| it.to_string().contains("delete it too")), "{left:?}");
    pack.files.remove("locales/en/scenes.ftl");
    sound(&pack);
}
