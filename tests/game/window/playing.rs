//! A first catch, from the title to the album after a restart.

use i18n::{Language, Localizer};
use profiles::DataFolder;

use super::{Desktop, ENTER, ESCAPE, F2, IN_A_SCENE, KEY_D, KEY_F, SPACE};

fn first_catch_is_in_the_album_after_a_restart(layout: &str) {
    let (desktop, data) = (Desktop::start(layout), tempfile::tempdir().unwrap());
    let ukrainian = Localizer::new(Language::Ukrainian, tightline::files().under("locales/")).unwrap();
    let session = desktop.play(data.path());

    // A letter key, which a Cyrillic layout hides, walks along the bank and then lets go.
    desktop.run("xdotool", &["keydown", KEY_D]);
    session.expect("ReachedSpot");
    desktop.run("xdotool", &["keyup", KEY_D, "sleep", "0.5", "keydown", SPACE]);
    session.expect("WoundUp");
    desktop.run("xdotool", &["sleep", "0.7", "keyup", SPACE]);
    session.expect("Bit {");
    desktop.tap(&[SPACE]);
    desktop.tap_until(&session, SPACE, "Landed");
    desktop.tap_until(&session, ENTER, "Kept");
    session.expect(IN_A_SCENE);
    desktop.tap_until(&session, ESCAPE, "SceneSeen");
    desktop.tap(&[F2, F2]);
    desktop.quit(session, &ukrainian);

    let store = DataFolder::at(data.path());
    let game = store.peek(&store.profiles()[0], &tightline::content()).unwrap().game;
    let caught = game
        .truth()
        .album()
        .species
        .iter()
        .find(|species| game.host().log().has(species.id))
        .expect("a fish is in the album");
    assert_eq!((game.host().log().fish_caught(), game.host().spot().id.as_str()), (1, "willow_hole"));

    let session = desktop.launch(data.path());
    desktop.tap_until(&session, ENTER, &ukrainian.get("bag-title"));
    desktop.tap_until(&session, KEY_F, &ukrainian.species_name(caught));
    desktop.quit(session, &ukrainian);
}

#[test]
fn a_fish_is_landed_and_kept_under_the_us_layout_with_no_sound_device() {
    first_catch_is_in_the_album_after_a_restart("us");
}

#[test]
fn a_fish_is_landed_and_kept_under_the_ru_layout() {
    first_catch_is_in_the_album_after_a_restart("ru");
}
