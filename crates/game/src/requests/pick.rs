//! Picks from the album the species that a request asks for.

use base::{Rng, Species, SpeciesId, Tier};
use content::{FishRule, Request, Want};

use crate::career::Career;
use crate::environment::Environment;

/// Centimetres. Several fish no longer than this lie in any keepnet.
const HANDY_LENGTH: f32 = 50.0;
/// A fish that feeds for fewer hours of the day gives only a few minutes of play for each wait.
const HANDY_HOURS: usize = 10;

/// The one that suits best of those of its water and tier, or of a lower tier if the stall has tackle for none of those.
/// `taken` are those that others have asked for.
pub(super) fn species<'a>(
    request: &Request,
    taken: &[SpeciesId],
    career: &Career,
    env: &'a Environment,
) -> Option<&'a Species> {
    let rule = match request.wants {
        Want::Fish(rule) => rule,
        Want::Legend(_) => FishRule { tier: Tier::Legend, new: true, ..FishRule::default() },
        _ => return None,
    };
    let ([_, water], rank) = (env.content().waters_of(request)?, career.stall_rank(env));
    let mut pool: Vec<_> =
        env.roster().album().species.iter().filter(|it| it.water == water && it.tier <= rule.tier).collect();
    Rng::new(env.seed(), &request.id).shuffle(&mut pool);
    // The weightiest merit comes first.
    pool.into_iter().max_by_key(|species| {
        let (rhythm, is_caught) = (&species.rhythm, career.log().has(species.id));
        let merits = [
            !rule.trick || !species.tricks.is_empty(),
            !taken.contains(&species.id),
            !rule.new || !is_caught,
            rhythm.seasons.iter().chain(&rhythm.weather).all(|&appetite| appetite > 0.0),
            (0..24).filter(|&hour| rhythm.at_hour(hour) >= rhythm.peak / 2.0).count() >= HANDY_HOURS,
            u32::from(species.level) <= career.log().level(),
            rule.count == 1 || species.size.length.max.0 <= HANDY_LENGTH,
            rule.new || is_caught,
            species.first_catch,
        ];
        (species.tier == Tier::Legend, has_tackle_on_sale(species, rank, env), species.tier, merits)
    })
}

/// Or the way to a water could wait for a rod that is sold only once it is open.
fn has_tackle_on_sale(species: &Species, rank: u8, env: &Environment) -> bool {
    let taste = &species.taste;
    let bait = taste.baits.first().map(|liking| liking.0);
    let parts = [taste.rods.first().copied(), taste.rigs.first().copied(), Some(taste.line), bait];
    parts.into_iter().flatten().all(|id| env.catalogue().entry(id).is_some_and(|entry| entry.rank <= rank))
}
