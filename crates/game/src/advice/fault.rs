//! `Fault`: one thing that stands between an angler and a wanted fish.

use base::{Layer, SpeciesId, SpotId, WaterId};
use bite::Fact;
use fight::Condition;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    /// The way to its water is not known. This is the next water to open.
    Closed(WaterId),
    /// It takes only from an angler of this level.
    Level(u8),
    /// The stall has no tackle for it until this water is open.
    NotSoldYet(WaterId),
    /// Nothing that can be had would catch it.
    NoTackle,
    /// A new angler's first fish is always an easy one.
    FirstFish,
    /// A word's fish comes only while it is pinned, and no match is on.
    NotPinned,
    /// This legend is due, and would take every bait at the planned place and hour, on a line that it would break or bite through.
    Rival(SpeciesId),
    NetFull,
    /// There is no room for what has to be bought.
    BagFull,

    // The kit.
    Unassembled,
    WornRod,
    /// Its card names another rod.
    Rod,
    /// The rod in hand does not cast to where it is.
    Reach,
    /// The rod in hand is for ice and the water is open, or the other way round.
    RodForIce(bool),
    /// Another rod, or other fittings, would do better, with nothing plainly wrong.
    Tackle,
    Rig,
    /// The rig or the lure is too heavy or too light for the rod.
    Load,
    NoAuger,
    NoBait,
    /// It never takes what is offered.
    Bait,
    /// It takes what is offered, and likes something else much better.
    SecondChoice,
    LureSize,
    NoHook,
    Hook,
    BluntHook,
    /// It feeds at this layer, and the float is set for another.
    Layer(Layer),
    Line,
    WeakLine,
    Leader,

    // The place.
    Water(WaterId),
    Spot(SpotId),
    /// It keeps to water of at most this many metres.
    TooDeep(f32),
    /// It keeps to water of at least this many metres.
    TooShallow(f32),
    TooNear,
    /// No cast from here reaches water that suits it.
    OffTheMark,

    // The time.
    Frozen,
    NoIce,
    Tide,
    Season,
    Hour,
    Weather,
    NotThisYear,

    /// A condition of a legend's gate does not hold.
    Gate(Condition),
    /// Nothing can be planned without this fact, or with `None` without more of a legend's tale.
    Unknown(Option<Fact>),
    /// It cannot take the line that is out, for a reason that has not been learned.
    Unexplained,
    /// It can take the line that is out, but seldom will, and there is more to learn of it.
    Wary,
    /// It has just broken the tackle, and what would hold it has not been learned.
    TooStrong,
    /// It cannot take the line that is out, though all that can be learned of it is met.
    Absent,
}

impl Fault {
    /// The point of [`Advice::POINTS`](super::Advice::POINTS) that it puts a cross on.
    pub fn point(self) -> Option<Fact> {
        use Fault::*;
        Some(match self {
            Unassembled | WornRod | Rod | Reach | RodForIce(_) | Tackle | Rig | Load | NoAuger => Fact::Rod,
            NoBait | Bait | SecondChoice | LureSize => Fact::Bait,
            NoHook | Hook | BluntHook => Fact::Hook,
            Layer(_) => Fact::Layer,
            Line | WeakLine => Fact::Line,
            Leader => Fact::Leader,
            Water(_) | Spot(_) | TooDeep(_) | TooShallow(_) | TooNear | OffTheMark => Fact::Haunt,
            Frozen | NoIce | Tide | Season | Hour | Weather | NotThisYear => Fact::Hours,
            Gate(Condition::OwnRod | Condition::Ice) => Fact::Rod,
            Gate(Condition::Lure(_) | Condition::LiveBait | Condition::FedSpot) => Fact::Bait,
            Gate(Condition::OwnSpot) => Fact::Haunt,
            Gate(Condition::CastsOver(_) | Condition::EvenCast | Condition::Band(_) | Condition::Trolling(_)) => {
                return None;
            }
            Gate(_) => Fact::Hours,
            Closed(_) | Level(_) | NotSoldYet(_) | NoTackle | FirstFish | NetFull | BagFull => return None,
            NotPinned | Rival(_) | Unknown(_) | Unexplained | Wary | TooStrong | Absent => return None,
        })
    }
}
