//! A sale at the stall: the fish go over the scales one by one, and the coins come back.

use base::Specimen;
use canvas::{Canvas, hex};
use content::{Facing, Gesture};
use fishart::{Fish, Pose, Style};
use game::{AnglerId, PlayerView};

use super::{Doer, tossed};
use crate::px::{Px, px};
use crate::stage::Stage;

/// All places are in pixels from the floor behind the counter. This is the foot of the close-up.
pub(super) const MIDDLE: Px = px(-8.0, 15.0);
const SELLER: Px = px(-40.0, 12.0);
const SCALES: Px = px(21.0, -11.0);
const PAN: Px = px(21.0, -31.0);
const CRATE: Px = px(24.0, 13.0);
/// Of a fuller net, only so many fish are shown.
const MOST_FISH: usize = 5;
/// The steps that one fish takes: on its way, on the pan, and off it.
const A_FISH: (u32, u32, u32) = (9, 9, 6);
const PAYING: u32 = 55;
const COINS: u32 = 5;

pub(crate) struct Sale<'a> {
    pub(super) who: AnglerId,
    /// Each with whether it goes on to the aquarium.
    pub(super) fish: &'a [(Specimen, bool)],
    pub(super) age: u32,
}

pub(super) fn steps(fish: usize) -> u32 {
    fish.min(MOST_FISH) as u32 * (A_FISH.0 + A_FISH.1 + A_FISH.2) + PAYING
}

impl Sale<'_> {
    /// Steps since the last fish was weighed.
    fn paying(&self) -> Option<u32> {
        (self.age + PAYING).checked_sub(steps(self.fish.len()))
    }

    pub(crate) fn paint_keeper(&self, frame: &mut Canvas, stage: &Stage, game: PlayerView, floor: Px) {
        let Some(keeper) = game.content().people.stall_keeper() else { return };
        let (gesture, facing) =
            if self.paying().is_some() { (Gesture::Offer, Facing::Left) } else { (Gesture::Think, Facing::Right) };
        Doer { stage, outfit: stage.art.person(keeper.id), ground: floor }.act(frame, gesture, facing, None, self.age);
    }

    /// All that is before the counter or on it.
    pub(crate) fn paint(&self, frame: &mut Canvas, stage: &Stage, game: PlayerView, floor: Px) {
        let outfit = stage.art.outfit(self.who.index(), game.now().season() == base::Season::Winter);
        let (seller, sheet) = (Doer { stage, outfit, ground: floor + SELLER }, &stage.art.sheet);
        let bucket = self.paying().is_none().then_some("prop_bucket");
        let hand = seller.act(frame, Gesture::Offer, Facing::Right, bucket, self.age);
        stage.stand(frame, sheet.get("prop_scales"), floor + SCALES);
        let turn = A_FISH.0 + A_FISH.1 + A_FISH.2;
        let (weighed, into) = (self.fish.get((self.age / turn) as usize), self.age % turn);
        let weighed = weighed.filter(|_| self.paying().is_none());
        let load = weighed.filter(|_| into >= A_FISH.0).map_or(0.0, |(fish, _)| (fish.weight.0 as f32).ln() / 2.0);
        let dial = floor + SCALES + px(0.0, -7.0);
        frame.line(dial.whole(), (dial + Px::heading(load) * 3.0).whole(), hex(0xc02830));
        if let Some((&(fish, is_sent_on), seen)) = weighed.and_then(|it| Some((it, game.appearance(it.0.species)?))) {
            let away = floor + if is_sent_on { CRATE + px(0.0, -8.0) } else { px(8.0, -14.0) };
            let place = match into.checked_sub(A_FISH.0 + A_FISH.1) {
                Some(off) => tossed(floor + PAN, away, off as f32 / A_FISH.2 as f32, 5.0),
                None => tossed(hand, floor + PAN, into as f32 / A_FISH.0 as f32, 14.0),
            };
            let width = (crate::state::true_pixels(fish.length) as i32).clamp(20, 40);
            let style = Style { pose: Pose::flop(self.age.into()), ..Style::new(width) };
            seller.put(frame, &stage.art.fish.get(Fish::from(seen).with(fish.genes), style), place);
        }
        if self.fish.iter().any(|&(_, is_sent_on)| is_sent_on) {
            stage.stand(frame, sheet.get("prop_churn"), floor + CRATE);
        }
        let flights = (0..COINS).filter_map(|coin| self.paying()?.checked_sub(6 * coin));
        for flown in flights.map(|steps| steps as f32 / 18.0).filter(|&flown| flown <= 1.0) {
            seller.put(frame, sheet.get("icon_coin"), tossed(floor + px(-10.0, -19.0), hand, flown, 14.0));
        }
    }
}
