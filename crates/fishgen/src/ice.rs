//! Picks the fish of a freezing water that feed best under its ice.

use base::Season;

use crate::Anatomy;
use crate::habits::Blueprint;

/// Makes winter the best season of the coldest-coloured fish that an ice rod can lift, so that no album's ice is empty.
pub(crate) fn choose_winter_fish(blueprints: &mut [Blueprint], anatomy: &Anatomy) {
    let Anatomy { ice, bodies, .. } = anatomy;
    for page in blueprints.chunk_by_mut(|a, b| a.page == b.page) {
        let fits = |fish: &&mut Blueprint| ice.fits(&bodies[&fish.look.body], fish.survey.water, fish.heaviest);
        let mut candidates: Vec<_> = page.iter_mut().filter(fits).collect();
        candidates.sort_by_key(|fish| ice.hues.iter().take_while(|&&hue| hue != fish.look.palette.hue()).count());
        candidates.into_iter().take(ice.least_species).for_each(|fish| fish.best_season = Some(Season::Winter));
    }
}
