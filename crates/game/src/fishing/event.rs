//! What fishing reports.

use base::{Grams, ItemId, Specimen, closed_set};
use fight::{Band, FightEvent, Loss, Snag};
use world::Point;

use super::{Alarm, Find, JigFault, KnackEvent, Nickname, TrickEvent};
use crate::Event;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FishingEvent {
    WoundUp,
    /// The rig left the rod, at this power.
    Threw(f32),
    /// The rig came down.
    Splashed(Point),
    Warned(Warning),
    BlankCracked,
    BlankBroke,
    /// The line clip was set, or taken off.
    Clipped(bool),

    VisitorCame,
    Nibbled,
    /// The visitor turned away.
    VisitorRefused(Specimen),
    /// The moment to strike. Unless it is `loud`, only the float or the rod tip should tell.
    Bit {
        loud: bool,
    },
    /// A fish hit a surface lure.
    BlewUp(Grams),
    Twitched,
    CadencePlayed(Band),
    /// A towed lure has come to the edge of a bait ball.
    LureReachedBait,
    /// The boat has put down the bait ball that was at this place.
    BaitScattered(Point),
    /// A fish has left the shoal to look at the jig.
    JigFollowed,
    JigRefused(JigFault),
    /// A quest's fish has shown itself at this place.
    LurkerRolled(Point),
    /// A trick before the hook.
    Trick(TrickEvent),
    Knack(KnackEvent),
    Struck,
    /// A strike at a nibble scared the fish off.
    StruckEarly,

    /// A fish of this weight is on. The next few steps are a hit-stop.
    HookSet(Grams),
    /// Junk or treasure is on.
    HookedDeadWeight,
    FoulHooked,
    /// It is the one that got away.
    Rematched(Nickname),
    Fought(FightEvent),
    /// [`FishingView::loss`](super::FishingView) has the details.
    Lost(Loss),
    Snagged(Snag),
    Landed(Specimen),
    /// The fish that was landed was only for practice, so it has no card.
    PracticeWon,
    /// The angler put the net under a friend's fish, at this place.
    Netted(Point),
    Found(Find),
    Kept(Specimen),
    Released(Specimen),
    /// The rig is out of the water, with nothing on it.
    ReeledIn,

    BeganDrilling,
    Drilled(Point),
    HoleFroze(Point),

    /// The rod went onto a pod, and the rod with this blank, if there was another, into the hands.
    Docked(Option<ItemId>),
    TookRod,
    /// A podded rod at this place trembled.
    PodNibbled(Point),
    /// Repeats for as long as a bite or a false alarm lasts.
    AlarmSounded(Alarm, Point),
    /// A bite on a podded rod went unanswered, and the bait is gone.
    PodBaitLost(Point),
    /// The water froze, and the rods of a pod were reeled in.
    PodIcedUp,
}

closed_set! {
    pub enum Warning {
        TooLight = "too_light", TooHeavy = "too_heavy", NarrowWater = "narrow_water",
        BareHook = "bare_hook", NothingBites = "nothing_bites", LongWait = "long_wait",
        /// The current is rolling the lead along the bed.
        LeadRolls = "lead_rolls",
        EmptyRetrieve = "empty_retrieve", FalseAlarm = "false_alarm", HookedItself = "hooked_itself",
        /// Junk or treasure was on the hook, and came off.
        JunkCameOff = "junk_came_off",
        /// A quest's fish was lost, and has gone back to where it was.
        LurkerWaits = "lurker_waits",
        MissedTheGreen = "missed_the_green",
    }
}

impl From<FishingEvent> for Event {
    fn from(event: FishingEvent) -> Self {
        Self::Fishing(event)
    }
}
