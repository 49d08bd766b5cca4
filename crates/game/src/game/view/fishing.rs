//! What an angler sees of their own fishing, and of the bank around it.

use fight::{Style, Tempo};
use tackle::{Fed, KitId, Setup, Swim};
use world::Point;

use super::PlayerView;
use crate::Refusal;
use crate::anglers::Mobility;
use crate::career::Skill;
use crate::fishing::{
    BaitBall, Escapee, FishingCommand, FishingView, Hole, Lurker, Netting, PodView, Postmortem, Recognition, Sign,
    Target, lamplight,
};

/// With nothing to aim at, feed is thrown this many metres straight ahead.
const STRAIGHT_AHEAD: f32 = 5.0;

impl<'a> PlayerView<'a> {
    pub fn fishing(self) -> FishingView<'a> {
        self.game.fishing.of(self.me).view(self.showing(), self.actor())
    }

    /// Nothing is in hand: the angler may walk, travel, rest and change tackle.
    pub fn is_free(self) -> bool {
        self.game.fishing.of(self.me).is_free()
    }

    /// The rod in hand, if it can be fished here and now.
    pub fn ready_to_cast(self) -> Result<Setup, Refusal> {
        self.game.fishing.ready_to_cast(self.actor(), self.game.fishable(self.me))
    }

    /// What the Use button would do for the angler's fishing now.
    pub fn fishing_use(self) -> Option<FishingCommand> {
        self.game.fishing.command_at_hand(self.actor(), self.game.fishable(self.me))
    }

    pub fn fight_style(self) -> Style {
        self.game.fishing.of(self.me).style()
    }

    pub fn tempo(self) -> Tempo {
        self.game.fishing.of(self.me).tempo()
    }

    pub fn has_bite_assist(self) -> bool {
        self.game.fishing.of(self.me).has_bite_assist()
    }

    /// Whether a bite is told by more than the float or the rod tip.
    pub fn has_loud_bites(self) -> bool {
        self.game.fishing.of(self.me).has_loud_bites(&self.game.env)
    }

    /// Casts that have landed in this profile's life.
    pub fn lifetime_casts(self) -> u32 {
        self.game.fishing.casts()
    }

    /// A lure is out, on a rod that can tow it behind the boat.
    pub fn has_a_lure_to_troll(self) -> bool {
        matches!(self.game.fishing.of(self.me).mobility(self.actor()), Mobility::Towing { .. })
    }

    /// Those that are at the surface.
    pub fn bait_balls(self) -> impl Iterator<Item = BaitBall> + use<'a> {
        self.game.fishing.bait_balls().showing(&self.game.env)
    }

    /// The fish that a quest has put in this water, while it is in its lair.
    pub fn lurker(self) -> Option<Lurker> {
        self.game.fishing.lurker(&self.game.career, &self.game.env)
    }

    /// The fish that is showing itself a cast away from any bait.
    pub fn showing(self) -> Option<Sign> {
        self.game.fishing.showing()
    }

    /// The pool that the angler's lamp throws on the water by night.
    pub fn lamplight(self) -> Option<Target> {
        lamplight(self.angler().position(), &self.setup().ok()?, &self.game.env)
    }

    /// Seconds of fishing until the next bite, for an angler whose keen sense tells them.
    pub fn sensed_bite(self) -> Option<f32> {
        self.game.fishing.of(self.me).seconds_to_a_bite().filter(|_| self.has_knack(Skill::KeenSense))
    }

    /// What a naturalist makes of the fish at the bait.
    pub fn recognised(self) -> Option<Recognition> {
        let visitor = self.fishing().visitor.filter(|_| self.has_knack(Skill::Naturalist))?;
        Some(Recognition::of(visitor.fish, self.log()))
    }

    /// A steady hand has yet to save the line in this fight.
    pub fn has_a_second_chance(self) -> bool {
        self.has_knack(Skill::SteadyHand) && self.game.fishing.of(self.me).has_not_been_reprieved()
    }

    /// Where the water glitters for a lucky angler.
    pub fn glitter(self) -> Option<Target> {
        self.game.fishing.of(self.me).glitter(&self.game.career)
    }

    pub fn netting(self) -> Option<Netting> {
        self.game.fishing.netting(self.actor())
    }

    /// The friend has a fish on, and must not be interrupted.
    pub fn friend_is_fighting(self) -> bool {
        self.friend().is_some_and(|friend| self.game.fishing.of(friend).has_a_fish_on())
    }

    pub fn pods(self) -> impl Iterator<Item = PodView> + use<'a> {
        self.game.fishing.pods().views()
    }

    pub fn is_podded(self, kit: KitId) -> bool {
        self.game.fishing.pods().holds(self.me, kit)
    }

    /// A podded rod within reach shows a bite.
    pub fn pod_is_calling(self) -> bool {
        self.game.fishing.pods().is_calling(self.actor())
    }

    pub fn an_alarm_is_sounding(self) -> bool {
        self.game.fishing.pods().an_alarm_is_sounding(self.me)
    }

    pub fn holes(self) -> &'a [Hole] {
        self.game.fishing.holes().all()
    }

    pub fn hole_at_hand(self) -> Option<Point> {
        self.game.fishing.holes().at_hand(self.angler().position())
    }

    /// At most one at each spot.
    pub fn escapees(self) -> &'a [Escapee] {
        self.game.fishing.escapees().all()
    }

    /// The fish of a loss, if it waits for a rematch.
    pub fn escapee_of(self, loss: &Postmortem) -> Option<&'a Escapee> {
        self.game.fishing.escapees().of(loss)
    }

    /// The feed under `place`.
    pub fn fed_at(self, place: Point) -> Option<Fed<'a>> {
        self.game.fisheries.fed_at(place, &self.game.env)
    }

    /// The fed spots of this water that still work, each with the middle of its centre cell.
    pub fn swims(self) -> impl Iterator<Item = (Point, &'a Swim)> {
        self.game.fisheries.swims(&self.game.env)
    }

    /// Where a throw by hand goes: to the rig in hand, the hole at hand, the podded rod with least feed, or the clip.
    pub fn feed_target(self) -> Point {
        let podded =
            || self.game.fishing.pods().rigs_at_hand(self.actor()).min_by_key(|&rig| self.fed_at(rig).is_some());
        let FishingView { rig, clip, .. } = self.fishing();
        let aim = rig.or_else(|| self.hole_at_hand()).or_else(podded).or(clip);
        aim.unwrap_or_else(|| self.angler().position().shift(0.0, STRAIGHT_AHEAD))
    }
}
