//! The whole check of a pack: its faults, and whatever of it can never be met in play.

use base::{ItemId, Moment, Species, SpeciesId, Trick};
use bite::{Factor, Fishery, Planner, Site, SpeciesBiteModel};
use content::{Album, Content};
use tackle::Part;
use world::{Climate, Stocks, Water};

use crate::fault::{Report, suggest};
use crate::layer::Places;
use crate::{Fault, Folder, Layered, Library, Phrase};

/// A fish that wants rain at dusk in autumn may not get it in one year, so this many are tried.
const YEARS: u64 = 16;

/// Whether a planner finds a kit that both tempts and holds a species.
type Lands<'a> = &'a dyn Fn(&Planner, &SpeciesBiteModel) -> bool;

/// The game with the pack laid over it.
struct Audit<'a> {
    content: &'a Content,
    album: &'a Album,
    all: Vec<Species>,
    places: Places,
    lands: Lands<'a>,
    report: &'a Report,
}

impl Library {
    /// As [`Self::with`], and warns of each fish, water and bait that is of no use, among its own and `album`'s.
    pub fn check(&self, folder: &Folder, album: &Album, lands: Lands) -> Layered {
        let report = Report::default();
        let library = self.layer(folder, &report).map(|(library, places)| {
            let (content, all) = (&*library.content, library.content.all_species(album));
            let audit = Audit { content, album, all, places, lands, report: &report };
            audit.fish(["tackle.ron", "waters.ron"].into_iter().find(|&file| folder.files.contains_key(file)));
            audit.waters();
            audit.baits(&self.content);
            library
        });
        Layered { library, faults: report.into_faults() }
    }
}

impl Audit<'_> {
    /// A warning at the entry that `message` names, if the pack has one.
    fn warning(&self, message: &str, problem: Phrase) -> Option<Fault> {
        self.places.get(message).map(|(file, line)| Fault::warning(file, Some(*line), problem))
    }

    fn warn(&self, message: &str, problem: Phrase) {
        self.warning(message, problem).into_iter().for_each(|fault| self.report.add(fault));
    }

    /// `reshapes` is a file of the pack that could put any fish out of reach.
    fn fish(&self, reshapes: Option<&str>) {
        for species in &self.all {
            let place = self.places.get(&format!("species-{}", species.id)).map(|(file, line)| (&**file, Some(*line)));
            let Some((file, line)) = place.or(reshapes.map(|file| (file, None))) else { continue };
            if let Some(why) = obstacle(species, self.content, self.lands) {
                self.report.add(Fault::warning(file, line, phrase!(why, id = species.id)));
            }
            for (trick, why) in species.tricks.iter().filter_map(|&it| Some((it, self.never_played(it, species)?))) {
                self.warn(&format!("species-{}", species.id), phrase!(why, id = species.id, trick = trick.key()));
            }
        }
        let Some(pack) = self.content.packs.last() else { return };
        let changed = pack.changes.iter().map(|&(id, _)| (format!("species-{id}"), id));
        let fed = pack.takers.iter().flat_map(|it| it.species.iter().map(|&id| (format!("item-{}", it.bait), id)));
        let ids: Vec<_> = self.all.iter().map(|species| species.id.as_str()).collect();
        for (message, id) in changed.chain(fed).filter(|(_, id)| !ids.contains(&id.as_str())) {
            let warning = self.warning(&message, phrase!("fault-not-in-album", id = id, seed = self.album.seed));
            warning.into_iter().for_each(|fault| self.report.add(fault.fix(suggest(id.as_str(), &ids))));
        }
    }

    /// The message that says why none of its baits lets a fish play this trick.
    fn never_played(&self, trick: Trick, species: &Species) -> Option<&'static str> {
        let lies_still = |bait| self.content.catalogue.bait(bait).is_some_and(|bait| !bait.jig);
        let mut baits = species.taste.baits.iter().map(|liking| liking.0);
        match trick {
            Trick::Thief | Trick::Lifter if !baits.any(lies_still) => Some("fault-trick-needs-bait"),
            Trick::Follower if baits.all(lies_still) => Some("fault-trick-needs-lure"),
            _ => None,
        }
    }

    fn waters(&self) {
        for water in self.content.waters.iter().filter(|water| self.all.iter().all(|fish| fish.water != water.id)) {
            self.warn(&format!("water-{}", water.id), phrase!("fault-empty-water", id = water.id));
        }
    }

    /// Those that were not there `before`.
    fn baits(&self, before: &Content) {
        for entry in self.content.catalogue.entries().iter().filter(|it| before.catalogue.entry(it.id).is_none()) {
            let (id, message) = (entry.id, format!("item-{}", entry.id));
            let taken_for = match entry.part {
                Part::Bait(bait) => bait.lively.unwrap_or(id),
                Part::Lure(_) => id,
                _ => continue,
            };
            let takers: Vec<_> = self.all.iter().filter(|species| species.taste.liking(taken_for) > 0.0).collect();
            let named = self.named_takers(id);
            if takers.is_empty() {
                self.warn(&message, phrase!("fault-untaken", id = id));
            } else if named.is_empty() && !takers.iter().any(|species| self.is_caught_on(species, taken_for)) {
                self.warn(&message, phrase!("fault-useless-bait", id = id, fish = takers[0].id));
            }
            for species in takers.iter().filter(|it| named.contains(&it.id) && !self.is_caught_on(it, taken_for)) {
                self.warn(&message, phrase!("fault-useless-bait", id = id, fish = species.id));
            }
        }
    }

    fn named_takers(&self, bait: ItemId) -> &[SpeciesId] {
        let takers = self.content.packs.iter().flat_map(|pack| &pack.takers).find(|takers| takers.bait == bait);
        takers.map_or(&[], |takers| &takers.species)
    }

    fn is_caught_on(&self, species: &Species, bait: ItemId) -> bool {
        let mut fussy = species.clone();
        fussy.taste.baits.retain(|liking| liking.0 == bait);
        obstacle(&fussy, self.content, self.lands).is_none()
    }
}

/// The message that says why nobody could catch it.
fn obstacle(species: &Species, content: &Content, lands: Lands) -> Option<&'static str> {
    let water = content.water(species.water)?;
    // Alone in its fishery, so that the check takes as long for each fish however many there are.
    let fishery = Fishery::new(std::slice::from_ref(species), water, &content.catalogue, None);
    let model = fishery.model(species.id)?;
    let climate = (0..YEARS).map(Climate::new).find(|climate| feeds_in(climate, model, water));
    if climate.is_some_and(|climate| lands(&Planner::new(&fishery, water, &content.catalogue, climate), model)) {
        return None;
    }
    Some(if !water.cells().any(|(_, cell)| species.haunt.depth.contains(cell.depth)) {
        "fault-never-depth"
    } else if climate.is_none() {
        "fault-never-time"
    } else if water.freezes && species.rhythm.seasons[..base::Season::Winter.index()].iter().all(|&it| it == 0.0) {
        "fault-never-ice"
    } else {
        "fault-never-kit"
    })
}

/// Whether its season, hours and weather meet in the first year of `climate`.
fn feeds_in(climate: &Climate, model: &SpeciesBiteModel, water: &Water) -> bool {
    let stocks = Stocks::default();
    (0..u64::from(Moment::DAYS_PER_YEAR) * 24).any(|hour| {
        let conditions = climate.at(water, Moment(hour * Moment::HOUR));
        let factors = model.evaluate(&Site::new(water, water.spots()[0].stand, &conditions, &stocks), None);
        [Factor::Season, Factor::Hour, Factor::Weather].into_iter().all(|factor| factors[factor] > 0.0)
    })
}
