//! Every seed makes a sound album, and every fish in it can be found.

use base::{Moment, Species};
use bite::{Fishery, Site};
use content::Content;
use world::{Climate, Stocks, Water};

use crate::Report;

const ALBUMS: u64 = 10_000;
const SURVEYED: u64 = 1_000;

/// Checks all 16,110 pairs, every tier rule and the use of every part.
pub(super) fn albums(report: &mut Report) {
    let content = tightline::content();
    let sound = |seed: &u64| {
        let album = content.album(&format!("album {seed}"));
        album.is_ok_and(|album| fishgen::audit(&album.species, &content.waters, &content.anatomy).is_ok())
    };
    let albums = report.albums("albums_generated", ALBUMS);
    report.target("albums_failed_or_flawed", (0..albums).filter(|seed| !sound(seed)).count() as f64, ..=0.0);
}

/// Each album is tried in a profile of its own, whose seed sets the communities and the weather.
pub(super) fn presence(report: &mut Report) {
    let content = tightline::content();
    let absent_from = |seed: u64| {
        let album = content.album(&format!("album {seed}")).expect("the seed is not empty");
        content.waters.iter().map(|water| absent(&content, &album.species, water, seed)).sum::<usize>()
    };
    let albums = report.albums("albums_surveyed", SURVEYED);
    report.target("species_never_present", (0..albums).map(absent_from).sum::<usize>() as f64, ..=0.0);
}

/// How many species are at no hour of the first year in a place that their own rod reaches.
fn absent(content: &Content, album: &[Species], water: &Water, seed: u64) -> usize {
    let (fishery, stocks) = (Fishery::new(album, water, &content.catalogue, Some(seed)), Stocks::default());
    let hours = (0..24 * u64::from(Moment::DAYS_PER_YEAR)).map(|hour| Moment(hour * Moment::HOUR));
    let year: Vec<_> = hours.map(|moment| Climate::new(seed).at(water, moment)).collect();
    let present = fishery.models().iter().filter(|resident| {
        fishery.home(resident.species.id).is_some_and(|place| {
            year.iter().any(|hour| resident.evaluate(&Site::new(water, place, hour, &stocks), None).environment() > 0.0)
        })
    });
    fishery.models().len() - present.count()
}
