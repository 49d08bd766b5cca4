//! Tricks: habits that the player sees, names and learns to answer.

use save::{Stored, Unfit};
use serde::{Deserialize, Serialize};

use crate::closed_set;

closed_set! {
    /// Twelve habits before the hook, and then twelve in the fight.
    pub enum Trick {
        /// The float's first dip is only a tug.
        Thief = "thief",
        /// The float rises and lies flat.
        Lifter = "lifter",
        /// Flees steps, splashes and lamps.
        Skittish = "skittish",
        /// Trails a lure until it stops.
        Follower = "follower",
        /// Takes only a sinking bait.
        DropTaker = "drop_taker",
        /// Comes to a lamp.
        LampSeeker = "lamp_seeker",
        /// They come until one is lost.
        Shoaler = "shoaler",
        /// The swim goes quiet before it.
        Bully = "bully",
        /// Seizes a small hooked fish.
        Pirate = "pirate",
        /// Sends up bubbles.
        Rooter = "rooter",
        /// Leaves a row of rings.
        Riser = "riser",
        /// Feeds under birds.
        BirdFeeder = "bird_feeder",
        /// Makes for a snag at once.
        SnagRunner = "snag_runner",
        /// Plays dead, then bolts at the net.
        Possum = "possum",
        /// Runs at the angler.
        Charger = "charger",
        /// Lies on the bottom.
        Sulker = "sulker",
        /// Winds itself in the line.
        Roller = "roller",
        /// Jumps again and again.
        TailWalker = "tail_walker",
        /// Rides the current downstream.
        CurrentRider = "current_rider",
        /// The hook tears out under a locked drag.
        SoftMouth = "soft_mouth",
        /// Circles under the jetty or the boat.
        Circler = "circler",
        /// Feints one way and goes the other.
        Feinter = "feinter",
        /// Swells into a dead weight.
        Puffer = "puffer",
        /// Wraps itself in weed.
        WeedWrapper = "weed_wrapper",
    }
}

impl Trick {
    /// No fish has more tricks than a legend, whose fight has this many phases.
    pub const MOST: usize = 3;

    /// It shows once the fish is hooked, and not before.
    pub const fn is_in_the_fight(self) -> bool {
        self.index() >= Self::SnagRunner.index()
    }
}

/// A set of tricks that is cheap to copy and to hash.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "Vec<Trick>", into = "Vec<Trick>")]
pub struct TrickSet(u32);

impl TrickSet {
    pub const EMPTY: Self = Self(0);

    pub fn of(tricks: &[Trick]) -> Self {
        Self(tricks.iter().fold(0, |set, trick| set | 1 << trick.index()))
    }

    pub const fn contains(self, trick: Trick) -> bool {
        self.0 >> trick.index() & 1 == 1
    }

    #[must_use]
    pub const fn with(self, trick: Trick) -> Self {
        Self(self.0 | 1 << trick.index())
    }

    /// In the order of [`Trick::ALL`].
    pub fn iter(self) -> impl Iterator<Item = Trick> + Clone {
        Trick::ALL.into_iter().filter(move |&trick| self.contains(trick))
    }
}

impl From<Vec<Trick>> for TrickSet {
    fn from(tricks: Vec<Trick>) -> Self {
        Self::of(&tricks)
    }
}

impl From<TrickSet> for Vec<Trick> {
    fn from(set: TrickSet) -> Self {
        set.iter().collect()
    }
}

impl Stored for TrickSet {
    type Shape = Vec<save::Id>;

    fn store(&self) -> Self::Shape {
        self.iter().map(|trick| trick.store()).collect()
    }

    fn restore(shape: &Self::Shape) -> Result<Self, Unfit> {
        Vec::<Trick>::restore(shape).map(Self::from)
    }
}
