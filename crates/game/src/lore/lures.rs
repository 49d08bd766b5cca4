//! A word to an angler who trolls a lure that the fish have no use for.

use base::STEPS_PER_SECOND;
use tackle::{Item, Socket};
use world::Point;

use super::{AdviceDepth, LoreEvent};
use crate::{AnglerId, Game};

/// Steps with no take before the first word, and between one and the next.
const FIRST_WORD: u32 = 15 * STEPS_PER_SECOND;
const BETWEEN_WORDS: u32 = 45 * STEPS_PER_SECOND;
/// A mean wait of more seconds than this is a long one.
const LONG_WAIT: f32 = 20.0;
/// Another lure is worth naming if it cuts the wait to this share.
const WORTH_NAMING: f32 = 0.6;

impl Game {
    /// Called at each of the `steps` for which a lure has been behind the boat, now at `place`.
    pub(crate) fn judge_the_trolled_lure(&mut self, who: AnglerId, place: Point, steps: u32) {
        if steps % BETWEEN_WORDS == FIRST_WORD
            && self.advice_depth() != AdviceDepth::Off
            && let Some(word) = self.word_on_the_lure(who, place)
        {
            self.tell(who, word.into());
        }
    }

    /// A better lure from the bag, or failing that from the stall. If there is none, the place is to blame.
    fn word_on_the_lure(&self, who: AnglerId, place: Point) -> Option<LoreEvent> {
        let (gear, catalogue) = (self.gear(who), self.catalogue());
        let present = self.odds(&self.setup(who).ok()?, place).mean_wait().unwrap_or(f32::INFINITY);
        if present <= LONG_WAIT {
            return None;
        }
        let wait_with = |lure: Item| {
            let mut kit = gear.held_rod().kit.clone();
            kit.fit(catalogue, Socket::Lure, lure).ok()?;
            let setup = kit.setup(catalogue).ok().filter(|setup| !setup.load.overloaded())?;
            self.odds(&setup, place).mean_wait().filter(|&wait| wait < WORTH_NAMING * present)
        };
        let best = |lures: &mut dyn Iterator<Item = Item>| {
            let waits = lures.filter_map(|lure| Some((lure.id, wait_with(lure)?)));
            waits.min_by(|one, other| one.1.total_cmp(&other.1)).map(|(lure, _)| lure)
        };
        let mut in_the_bag = gear.stacks().map(|stack| stack.item.clone());
        let mut on_sale =
            catalogue.lures().map(|(id, _)| Item::new(id)).filter(|lure| self.bench().quote(lure.id, 1).is_ok());
        let owned = best(&mut in_the_bag).map(|lure| LoreEvent::BetterLure { lure, owned: true });
        let bought = || best(&mut on_sale).map(|lure| LoreEvent::BetterLure { lure, owned: false });
        Some(owned.or_else(bought).unwrap_or(LoreEvent::Spurned(None)))
    }
}
