//! The file that `tightline odds` reads: a rig, a place and an hour.

use anyhow::{Context, Result, anyhow, ensure};
use base::{Grams, ItemId, Layer, Moment, Season, SpotId, Weather};
use content::Content;
use serde::Deserialize;
use tackle::{Catalogue, Fed, FitError, Item, Kit, MissingPart, Mix, MixError, Part, Setup};
use world::{Climate, Conditions, Point, Trend, Water};

#[derive(Deserialize)]
#[serde(rename = "Setup", deny_unknown_fields)]
pub(crate) struct SetupFile {
    /// The blank, then its parts in the order of assembly.
    kit: Vec<ItemId>,
    /// Where a float holds the bait.
    layer: Option<Layer>,
    /// What the lure or the loose rig was tied to.
    grams: Option<Grams>,
    dye: Option<ItemId>,
    /// A bowl of groundbait, fed up to its ceiling.
    #[serde(default)]
    feed: Vec<ItemId>,
    spot: SpotId,
    /// Metres out from the spot's stand, and along the bank from it.
    out: f32,
    #[serde(default)]
    along: f32,
    season: Season,
    hour: u32,
    weather: Weather,
    pressure: Option<f32>,
    trend: Option<Trend>,
    /// The angler's; without one no species is barred by it.
    level: Option<u32>,
}

/// A setup file, checked against the content.
pub(crate) struct Cast<'a> {
    pub(crate) water: &'a Water,
    pub(crate) place: Point,
    pub(crate) conditions: Conditions,
    pub(crate) setup: Setup,
    pub(crate) level: u32,
    mix: Option<Mix>,
}

impl Cast<'_> {
    pub(crate) fn fed(&self) -> Option<Fed<'_>> {
        self.mix.as_ref().map(|mix| Fed { mix, freshness: mix.ceiling() })
    }
}

impl SetupFile {
    pub(crate) fn cast(self, content: &Content) -> Result<Cast<'_>> {
        let mut spots = content.waters.iter().flat_map(|water| water.spots().iter().map(move |spot| (water, spot)));
        let known = spots.clone().map(|(_, spot)| spot.id.to_string()).collect::<Vec<_>>().join(", ");
        let found = spots.find(|(_, spot)| spot.id == self.spot);
        let (water, spot) =
            found.with_context(|| format!("spot: there is no \"{}\"; the spots are {known}", self.spot))?;
        let place = spot.stand.shift(self.along, self.out);
        let in_water = (0.0..water.length()).contains(&place.x) && (0.0..water.reach()).contains(&place.y);
        ensure!(in_water, "out, along: that place is outside the water");
        let setup = self.setup(&content.catalogue).context("kit")?;
        let conditions = self.conditions(water)?;
        let afoot = water.has_boat || conditions.frozen;
        ensure!(afoot || self.out <= setup.reach, "out: this kit casts no further than {:.1} m", setup.reach);
        ensure!(setup.blank.ice || !conditions.frozen, "season: this water is frozen, and only an ice rod fishes it");
        ensure!(!setup.blank.ice || conditions.frozen, "kit: an ice rod needs a frozen water");
        let mix = (!self.feed.is_empty()).then(|| Mix::new(&content.catalogue, &self.feed)).transpose();
        let mix = mix.map_err(|fault| match fault {
            MixError::NoBase => anyhow!("feed: a bowl needs groundbait_base"),
            MixError::TooMany => anyhow!("feed: a bowl holds {} things", Mix::SLOTS),
            MixError::NotFood(id) => anyhow!("feed: \"{id}\" does not go in groundbait"),
        })?;
        Ok(Cast { water, place, conditions, setup, mix, level: self.level.unwrap_or(u32::MAX) })
    }

    fn conditions(&self, water: &Water) -> Result<Conditions> {
        ensure!(self.hour < 24, "hour: it must be 0 to 23");
        let pressure = self.pressure.unwrap_or(bite::FAIR_PRESSURE);
        ensure!((950.0..=1070.0).contains(&pressure), "pressure: it must be 950 to 1070 hPa");
        let moment = Moment::at(self.season.index() as u32 * Moment::DAYS_PER_SEASON, self.hour);
        let (weather, trend) = (self.weather, self.trend.unwrap_or(Trend::Steady));
        Ok(Conditions { weather, pressure, trend, frenzy: None, ..Climate::new(0).at(water, moment) })
    }

    fn setup(&self, catalogue: &Catalogue) -> Result<Setup> {
        let items = self.kit.iter().map(|&id| self.item(catalogue, id)).collect::<Result<Vec<_>>>()?;
        let (blank, parts) = items.split_first().context("it must begin with a rod")?;
        let mut kit = Kit::new(catalogue, blank.clone()).map_err(|misfit| explain(blank, misfit))?;
        for (fitted, part) in parts.iter().enumerate() {
            let so_far = parts[..=fitted].iter().cloned();
            kit = Kit::assemble(catalogue, blank.clone(), so_far).map_err(|misfit| explain(part, misfit))?;
        }
        kit.layer = self.layer.unwrap_or(kit.layer);
        let setup = kit.setup(catalogue).map_err(|missing| match missing {
            MissingPart::Blank => anyhow!("it lacks a rod"),
            MissingPart::Reel => anyhow!("it lacks a reel"),
            MissingPart::Line => anyhow!("it lacks a line"),
            MissingPart::Rig => anyhow!("it lacks a rig"),
        })?;
        ensure!(!setup.load.cracks, "{} g would crack this rod", setup.cast_weight.0);
        Ok(setup)
    }

    fn item(&self, catalogue: &Catalogue, id: ItemId) -> Result<Item> {
        let dye = self.dye.map(|dye| match catalogue.part(dye) {
            Some(&Part::Dye { colour }) => Ok(colour),
            _ => Err(anyhow!("\"{dye}\" is not a dye")),
        });
        ensure!(self.grams.is_none_or(|grams| (1..=10_000).contains(&grams.0)), "grams must be 1 to 10000");
        Ok(match catalogue.part(id).with_context(|| format!("there is no item \"{id}\""))? {
            Part::Lure(_) => Item { weight: self.grams, dye: dye.transpose()?, ..Item::new(id) },
            Part::Rig(_) => Item { weight: self.grams, ..Item::new(id) },
            _ => Item::new(id),
        })
    }
}

fn explain(part: &Item, misfit: FitError) -> anyhow::Error {
    let why = match misfit {
        FitError::NotABlank => "comes first, but is not a rod".to_owned(),
        FitError::NoSocket | FitError::WrongKind => "has no free place on this rod and rig".to_owned(),
        FitError::ReelOutsideSeat(seat) => format!("does not fit a seat for sizes {} to {}", seat.min, seat.max),
        FitError::ReelFirst => "must come after the reel".to_owned(),
        FitError::LineTooThick(most) => format!("is too thick for a spool that takes {} mm", most.0),
        FitError::JigNeedsWinterRig => "goes only on an ice rod".to_owned(),
    };
    anyhow!("\"{}\" {why}", part.id)
}
