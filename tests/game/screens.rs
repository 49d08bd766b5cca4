//! Every screen fits, in every language, at the window sizes that players have.

use i18n::Language;
use screens::Viewport;
use xtask::shots;

const WINDOWS: [(i32, i32); 5] = [(1280, 720), (1280, 800), (1366, 768), (1920, 1080), (3440, 1440)];

#[test]
fn no_screen_clips_its_text_or_lacks_a_message() {
    let mut faults = Vec::new();
    for (name, script) in shots::all() {
        let mut driver = script();
        for language in Language::ALL {
            for (width, height) in WINDOWS {
                let frame = shots::draw(&mut driver, language, Viewport::fit(width, height));
                assert!(
                    frame.pixels().iter().all(|pixel| pixel.alpha() == 255),
                    "{name} has holes at {width}×{height}"
                );
                faults
                    .extend(driver.app.take_faults().into_iter().map(|fault| format!("{name} {language:?}: {fault}")));
            }
        }
    }
    faults.dedup();
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn random_inputs_break_nothing() {
    xtask::monkey::run(&xtask::monkey::Options { inputs: 10_000, seed: 0 }).unwrap();
}
