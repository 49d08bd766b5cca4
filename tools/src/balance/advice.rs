//! Advice, followed to the letter by the obedient bot from profiles of several ages.

use base::{Rng, STEPS_PER_SECOND, SpeciesId, Tier};
use bot::{Obedient, Skill, WATCHED_EVERY};
use game::advice::{Advice, Fault};
use game::{Game, Interest};

use super::{in_parallel, numbered_album};
use crate::Report;
use crate::career::beginner;

/// The advice was tuned on albums 0, 1 and 700 to 719.
const FIRST_ALBUM: u64 = 720;
const ALBUMS: u64 = 10;
/// The ages, in hours of the regular bot's career, of the profiles that are taken over.
const HOURS: [f64; 3] = [2.0, 5.0, 14.0];

/// What came of obeying the advice for some species of one profile.
#[derive(Default)]
pub struct Obedience {
    /// Each with how it failed, and what was last advised.
    pub dead_ends: Vec<String>,
    pub caught: u32,
    /// In seconds: the longest that the pinned fish could not bite and the bank did not say so.
    pub longest_silence: f64,
    /// The same for which it did say so, and could give no reason though all of the fish's card was known.
    pub longest_absence: f64,
    pub hours: f64,
}

/// Whether the engine would let the pinned fish take the line that is out; `None` with no line out.
fn can_bite(game: &Game, species: SpeciesId) -> Option<bool> {
    let truth = game.truth();
    let (place, setup) = (truth.bait_place()?, truth.setup().ok()?);
    Some(match truth.legend(species) {
        Some(_) => truth.interest(species) != Some(Interest::None),
        None => truth.odds(&setup, place).share(species) > 0.0,
    })
}

/// Pins each of `species` in turn, and obeys until it is landed.
pub fn obey(game: Game, species: &[SpeciesId], seed: u64) -> Obedience {
    let (began, mut result) = (game.host().played(), Obedience::default());
    let mut bot = Obedient::new(game, seed);
    let tick = f64::from(WATCHED_EVERY) / f64::from(STEPS_PER_SECOND);
    for &id in species {
        // A legend that is in the album comes again only by the luck of another fish's strike.
        if bot.game().host().card(id).is_some_and(|card| card.tier == Tier::Legend && card.is_caught()) {
            continue;
        }
        let (mut silence, mut absence) = (0.0, 0.0);
        // Time out of the water neither adds to a silence nor ends it.
        let watch = |game: &Game, advice: &Advice| {
            let Some(can_bite) = can_bite(game, id) else { return };
            silence = if can_bite || advice.is_not_counting() { 0.0 } else { silence + tick };
            absence = if !can_bite && advice.fault() == Some(Fault::Absent) { absence + tick } else { 0.0 };
            result.longest_silence = result.longest_silence.max(silence);
            result.longest_absence = result.longest_absence.max(absence);
        };
        match bot.catch(id, watch) {
            Ok(()) => result.caught += 1,
            Err(dead_end) => {
                let last = bot.game().host().advice(id).map(|it| (it.faults, it.detour, it.step.answer, it.step.mark));
                result.dead_ends.push(format!("{id}: {dead_end:?} after {last:?}"));
            }
        }
    }
    result.hours = (bot.game().host().played() - began) as f64 / f64::from(3600 * STEPS_PER_SECOND);
    result
}

fn profiles_of(album: u64) -> Vec<Obedience> {
    let content = tightline::content();
    let mut career = beginner(&content, numbered_album(album), Skill::Regular);
    let from_hour = |hours| {
        career.play(hours);
        let game = career.game().clone();
        let mut species: Vec<_> = game.host().album_cards().map(|card| card.id).collect();
        Rng::new(album, "pins").shuffle(&mut species);
        let result = obey(game, &species, album);
        result.dead_ends.iter().for_each(|it| eprintln!("  album {album}, from hour {hours}: {it}"));
        result
    };
    HOURS.map(from_hour).into()
}

pub(super) fn obedience(report: &mut Report) {
    let albums = report.albums("advice_albums", ALBUMS);
    let all: Vec<_> = in_parallel(albums, |nth| profiles_of(FIRST_ALBUM + nth)).into_iter().flatten().collect();
    let most = |figure: fn(&Obedience) -> f64| all.iter().map(figure).fold(0.0, f64::max);
    report.target("advice_dead_ends", all.iter().map(|it| it.dead_ends.len()).sum::<usize>() as f64, ..=0.0);
    report.target("advice_longest_silent_s", most(|it| it.longest_silence), ..=10.0);
    report.figure("advice_longest_without_a_reason_s", most(|it| it.longest_absence));
    report.figure("advice_pins_caught", all.iter().map(|it| f64::from(it.caught)).sum());
    report.figure("advice_most_hours_for_a_profile_h", most(|it| it.hours));
}
