//! What a feature reports while it works: events for the players, and effects for other features.

use base::{Coins, FindId, Fry, SpeciesId, Specimen, SpotId, Trick, WaterId};
use bite::Fact;
use content::Deed;
use tackle::KitId;
use world::Trapped;

use crate::valley::Effort;
use crate::{AnglerId, Event};

/// Something that happened in one feature and changes another. `Game` delivers it once the sender has returned.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Effect {
    /// Goes onto the career's tallies.
    Did(Deed),
    GainedExperience(u32),
    /// A fair catch, for the album.
    Caught(Specimen, SpotId),
    /// It got away.
    Lost(Specimen),
    /// The fisherman bought it, and may send it on to the aquarium.
    Sold(Specimen),
    /// A piece of junk or a treasure came up.
    Found(FindId),
    /// A brood hatched, so the album may have a new morph.
    Hatched(Fry),
    /// A pot brought this up, for the album.
    Trapped(Trapped),
    /// It goes into the hut's pail.
    KeptCreature(Trapped),
    /// It goes into the keepnet, with the mark that it had if it was once a favourite.
    KeptFish(Specimen),
    /// It was lifted out of the pond, so it no longer waits for a rematch.
    LeftTheWater(Specimen),
    /// This stocked fish was foul-hooked. If it is a favourite, it stays one under its new mark.
    MarkedFoul(Specimen),
    /// The angler put the net under this friend's fish.
    NettedFor(AnglerId),
    /// It is on the rack, and goes into the angler's hands unless they have a line out.
    GivenRod(KitId),
    Learned(SpeciesId, Fact),
    /// Several facts were read at once.
    Read(SpeciesId, bite::Facts),
    /// The angler watched a fish of this species play its trick.
    SawTrick(SpeciesId, Trick),
    /// The next condition of a legend's gate was bought, at this price.
    BoughtRumour(SpeciesId, Coins),
    Exerted(Effort),
    /// The request at this place in the content was met. It cannot be met twice, so everyone present is paid.
    MetRequest(usize),
    /// The last request on the way to this water was met.
    OpenedTheWay(WaterId),
}

#[derive(Clone, Debug)]
pub(crate) enum Message {
    Event(Event),
    Effect(Effect),
}

/// Events and effects share one queue, so that what an effect leads to is reported in its place.
#[derive(Clone, Debug, Default)]
pub(crate) struct Outbox(Vec<(AnglerId, Message)>);

impl Outbox {
    pub(crate) fn tell(&mut self, who: AnglerId, event: impl Into<Event>) {
        self.0.push((who, Message::Event(event.into())));
    }

    pub(crate) fn cause(&mut self, who: AnglerId, effect: Effect) {
        self.0.push((who, Message::Effect(effect)));
    }

    pub(crate) fn take(&mut self) -> Vec<(AnglerId, Message)> {
        std::mem::take(&mut self.0)
    }
}
