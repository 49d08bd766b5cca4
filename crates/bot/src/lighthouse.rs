//! Calling at the aquarium, to give what is new in the net and to see what Agatha has to show.

use game::lighthouse::LighthouseCommand;
use world::Point;

use crate::Bot;
use crate::skill::A_SCREEN;

/// It sends for a hall's missing fish when the purse holds this many times their price.
const CARRIAGE_THRIFT: u32 = 10;

impl Bot<'_> {
    /// It goes when the morning's news would send a player: a scene is waiting, or a page is full and its hall is not.
    pub(crate) fn visit_the_aquarium(&mut self) -> Option<()> {
        let (view, lighthouse) = (self.game.host(), self.content.lighthouse);
        let can_fill = |&water: &base::WaterId| {
            let (wanted, (taken, places)) = (view.fish_to_send_for(water), view.hall_progress(water));
            let is_cheap = view.carriage(&wanted).0 * CARRIAGE_THRIFT <= self.coins();
            !wanted.is_empty() && taken + wanted.len() == places && is_cheap
        };
        let fillable: Vec<_> = self.content.waters.iter().map(|water| water.id).filter(can_fill).collect();
        view.check_open(lighthouse.water).ok().filter(|()| view.aquarium_has_news() || !fillable.is_empty())?;
        self.travel(lighthouse.water)?;
        self.walk_to(Point::new(lighthouse.door, 0.0));
        self.order(LighthouseCommand::Enter)?;
        self.order(LighthouseCommand::Give(self.game.host().fish_to_give()));
        for hall in self.content.waters.iter().map(|water| water.id) {
            self.order(LighthouseCommand::GoToHall(hall));
            self.linger(A_SCREEN);
            if fillable.contains(&hall) {
                self.order(LighthouseCommand::SendFor(self.game.host().fish_to_send_for(hall)));
            }
            self.see_people();
        }
        self.order(LighthouseCommand::Leave)
    }
}
