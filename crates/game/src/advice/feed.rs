//! Which groundbait in the bag suits a species.

use base::SpeciesId;
use tackle::{Item, Mix};

use crate::PlayerView;

/// A mix is worth throwing from this many times the score of unfed water.
const WORTH_THROWING: f32 = 1.25;

impl PlayerView<'_> {
    /// The best in the bag that is known to call it. For a legend any will do.
    pub fn groundbait_for(self, species: SpeciesId) -> Option<Item> {
        let (card, is_a_legend) = (self.card(species)?, self.legend_card(species).is_some());
        let score = |mix: &Mix| match card.feed_score(mix) {
            score if is_a_legend => score.or(Some(0.0)),
            score => score.filter(|&score| score >= WORTH_THROWING * Mix::UNFED_SCORE),
        };
        let scored = self.gear().stacks().filter_map(|it| Some((&it.item, score(&it.item.feed(self.catalogue())?)?)));
        scored.max_by(|one, other| one.1.total_cmp(&other.1)).map(|(item, _)| item.clone())
    }
}
