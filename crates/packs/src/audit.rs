//! The whole check of a pack: its faults, and whether each of its fish can be caught.

use base::{Moment, Species};
use bite::{Factor, Fishery, Planner, Site, SpeciesBiteModel};
use content::{Album, Content};
use world::{Climate, Stocks, Water};

use crate::fault::{Report, suggest};
use crate::{Fault, Folder, Layered, Library};

/// A fish that wants rain at dusk in autumn may not get it in one year, so this many are tried.
const YEARS: u64 = 16;

/// Whether a planner finds a kit that both tempts and holds a species.
type Lands<'a> = &'a dyn Fn(&Planner, &SpeciesBiteModel) -> bool;

impl Library {
    /// As [`Self::with`], and warns of each fish that the pack leaves out of reach, among its own and `album`'s.
    pub fn check(&self, folder: &Folder, album: &Album, lands: Lands) -> Layered {
        let report = Report::default();
        let library = self.layer(folder, &report).map(|(library, lines)| {
            let all = library.content.all_species(album);
            let reshapes = ["tackle.ron", "waters.ron"].into_iter().find(|&file| folder.files.contains_key(file));
            for species in &all {
                let line = lines.get(&species.id).copied();
                let Some(file) = line.map(|_| "species.ron").or(reshapes) else { continue };
                if let Some((why, fix)) = obstacle(species, &library.content, lands) {
                    report.add(
                        Fault::warning(file, line, format!("\"{}\" cannot be caught: {why}", species.id)).fix(fix),
                    );
                }
            }
            let ids: Vec<_> = album.species.iter().map(|species| species.id.as_str()).collect();
            for (id, &line) in lines.iter().filter(|(id, _)| fishgen::is_generated(**id) && !ids.contains(&id.as_str()))
            {
                let problem = format!("\"{id}\" changes nothing: the album of \"{}\" has no such fish", album.seed);
                report.add(Fault::warning("species.ron", Some(line), problem).fix(suggest(id.as_str(), &ids)));
            }
            library
        });
        Layered { library, faults: report.into_faults() }
    }
}

/// Why nobody could catch it, and what to change.
fn obstacle(species: &Species, content: &Content, lands: Lands) -> Option<(&'static str, &'static str)> {
    let water = content.water(species.water)?;
    // Alone in its fishery, so that the check takes as long for each fish however many there are.
    let fishery = Fishery::new(std::slice::from_ref(species), water, &content.catalogue, None);
    let model = fishery.model(species.id)?;
    let climate = (0..YEARS).map(Climate::new).find(|climate| feeds_in(climate, model, water));
    if climate.is_some_and(|climate| lands(&Planner::new(&fishery, water, &content.catalogue, climate), model)) {
        return None;
    }
    Some(if !water.cells().any(|(_, cell)| species.haunt.depth.contains(cell.depth)) {
        ("its water has no such depth", "widen depth")
    } else if climate.is_none() {
        ("its season, hours and weather never come together", "widen one of them")
    } else if water.freezes && species.rhythm.seasons[..base::Season::Winter.index()].iter().all(|&it| it == 0.0) {
        ("it feeds only under the ice, where no kit tempts and holds it", "add a season, or move it to open water")
    } else {
        ("no kit reaches, tempts and holds it", "lower its weight or strength, or change its baits or depth")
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
