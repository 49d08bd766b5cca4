//! Legends' tales: true of their fish, and short enough for their page.

use base::{Species, Tier};
use canvas::Font;
use content::Content;
use fight::Condition;
use game::legends::{gate_of, tale_of};
use i18n::{Language, Localizer};
use screens::knowledge::album::legends::tell;

/// The width of the tale on a legend's page, and the lines that it has there.
const ROOM: (i32, usize) = (295, 18);
/// The same for one part, on the stall's card.
const AT_THE_STALL: (i32, usize) = (174, 11);

fn albums(content: &Content) -> impl Iterator<Item = Vec<Species>> {
    (0..12).map(|seed| content.album(&format!("байка {seed}")).unwrap().species.to_vec())
}

fn legends(album: &[Species]) -> impl Iterator<Item = &Species> {
    album.iter().filter(|species| species.tier == Tier::Legend)
}

#[test]
fn every_tale_names_its_fish_tells_its_phases_in_order_and_fits_its_page() {
    let (files, content) = (tightline::files(), tightline::content());
    let font = Font::from_bdf(files.text("assets/font/text.bdf").unwrap()).unwrap();
    let languages = Language::ALL.map(|language| Localizer::new(language, files.under("locales/")).unwrap());
    for album in albums(&content) {
        for (legend, words) in legends(&album).flat_map(|it| languages.iter().map(move |words| (it, words))) {
            let parts = tale_of(&content, &album, legend.id).unwrap().map(|part| tell(words, &part));
            assert!(parts[0].contains(&words.species_name(legend)), "{parts:?}");
            let told = legend.tricks.iter().map(|trick| parts[2].find(&words.of("legend-trick", trick.key())).unwrap());
            assert!(told.is_sorted(), "{parts:?}");
            assert!(parts.iter().map(|part| font.wrap(part, ROOM.0).len()).sum::<usize>() <= ROOM.1, "{parts:?}");
            assert!(parts.iter().all(|part| font.wrap(part, AT_THE_STALL.0).len() <= AT_THE_STALL.1), "{parts:?}");
            assert_eq!(words.take_faults().first(), None);
        }
    }
}

#[test]
fn a_tale_tells_the_spot_and_the_rod_that_its_gate_asks_for_and_no_sea_rod_in_fresh_water() {
    let content = tightline::content();
    let words = Localizer::new(Language::English, tightline::files().under("locales/")).unwrap();
    for mut album in albums(&content) {
        // As version 0.1.0 would have rigged it.
        let marsh = album.iter_mut().find(|species| species.tier == Tier::Legend).unwrap();
        marsh.taste.rods = vec!["rod_sea_spinning".parse().unwrap()];
        for legend in legends(&album) {
            let asks = |condition| gate_of(&content, &album, legend.id).unwrap().conditions.contains(&condition);
            let [place, tackle, _] = tale_of(&content, &album, legend.id).unwrap().map(|part| tell(&words, &part));
            let (spot, rod) = (words.of("spot", legend.haunt.stronghold), legend.taste.rods[0]);
            assert_eq!(place.contains(spot.trim_start_matches("The ")), asks(Condition::OwnSpot), "{place}");
            assert_eq!(tackle.contains(&words.of("item", rod).to_lowercase()), asks(Condition::OwnRod), "{tackle}");
            let is_fresh = !content.water(legend.water).unwrap().kind.is_salt();
            assert!(!(is_fresh && asks(Condition::OwnRod) && content.catalogue.blank(rod).unwrap().sea));
        }
    }
}
