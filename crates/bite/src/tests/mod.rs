//! The engine on the game's own content.

mod advice;
mod lottery;
mod timer;
mod weights;

use std::path::Path;
use std::sync::LazyLock;

use base::{Grams, ItemId, Moment, Species, SpeciesId, Weather};
use content::{Content, Files};
use tackle::{Item, Kit, Mix, Setup};
use world::{Climate, Conditions, Point, Stocks, Trend, Water};

use crate::{BiteFactors, FAIR_PRESSURE, Fishery, Site, SpeciesBiteModel};

static CONTENT: LazyLock<Content> = LazyLock::new(|| {
    Content::load(&Files::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")).unwrap()).unwrap()
});
static ALBUM: LazyLock<Vec<Species>> = LazyLock::new(|| CONTENT.album("fishing-v1").unwrap().species.to_vec());

const WORM_KIT: &str = "rod_stick mono_014 float hook_14 worm";
const FEEDER_KIT: &str = "rod_feeder reel_3000 mono_018 rig_feeder hook_12 corn";
const SPINNING_KIT: &str = "rod_spinning reel_3000 braid_016 spoon";

fn items(ids: &str) -> Vec<Item> {
    ids.split(' ').map(|id| ItemId::of(id).into()).collect()
}

/// From ids separated by spaces, the blank first.
fn kit(ids: &str) -> Kit {
    let mut parts = items(ids);
    Kit::assemble(&CONTENT.catalogue, parts.remove(0), parts).unwrap()
}

fn setup(ids: &str) -> Setup {
    kit(ids).setup(&CONTENT.catalogue).unwrap()
}

fn mix(ids: &str) -> Mix {
    Mix::new(&CONTENT.catalogue, &ids.split(' ').map(ItemId::of).collect::<Vec<_>>()).unwrap()
}

/// A water on a fair spring morning, five metres off its first spot.
struct Bank {
    water: &'static Water,
    fishery: Fishery,
    place: Point,
    conditions: Conditions,
    stocks: Stocks,
}

impl Bank {
    fn at(page: usize) -> Self {
        let water = &CONTENT.waters[page];
        let morning = Climate::new(1).at(water, Moment::at(0, 6));
        Self {
            water,
            fishery: Fishery::new(&ALBUM, water, &CONTENT.catalogue, Some(1)),
            place: water.spots()[0].stand.shift(0.0, 5.0),
            conditions: Conditions {
                weather: Weather::Clear,
                pressure: FAIR_PRESSURE,
                trend: Trend::Steady,
                ..morning
            },
            stocks: Stocks::default(),
        }
    }

    fn site(&self) -> Site<'_> {
        Site::new(self.water, self.place, &self.conditions, &self.stocks)
    }

    /// The pond's first common, changed by `shape`.
    fn model(&self, shape: impl FnOnce(&mut Species)) -> SpeciesBiteModel {
        let mut species = Species { id: SpeciesId::of("subject"), ..ALBUM[0].clone() };
        shape(&mut species);
        SpeciesBiteModel::new(&species, self.water, &CONTENT.catalogue, Some(1))
    }

    fn evaluate(&self, ids: &str, shape: impl FnOnce(&mut Species)) -> BiteFactors {
        self.model(shape).evaluate(&self.site(), Some(&setup(ids)))
    }
}

fn weighing(grams: u32) -> impl FnOnce(&mut Species) {
    move |species| species.size.median = Grams(grams)
}

#[track_caller]
fn assert_near(actual: f32, expected: f32, within: f32) {
    assert!((actual - expected).abs() <= within, "{actual} is not within {within} of {expected}");
}
