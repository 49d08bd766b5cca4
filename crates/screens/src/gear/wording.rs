//! The sounds and notices of what happens to gear.

use audio::Cue;
use game::Event;
use i18n::{Localizer, say};
use tackle::{Feeding, GearEvent};

use crate::common::{Outbox, Toast};

pub(crate) fn announce(event: &Event, words: &Localizer, out: &mut Outbox) {
    match *event {
        Event::Gear(GearEvent::Arranged | GearEvent::Packed) => out.cue(Cue::PutDown),
        Event::Gear(GearEvent::Rigged) => out.cue(Cue::Equip),
        Event::Gear(GearEvent::Made { id, count }) => {
            out.cue(Cue::Craft);
            out.toast(Toast::new("icon_star", say!(words, "news-made", item = words.of("item", id), count = count)));
        }
        Event::Gear(GearEvent::Sharpened) => out.cue(Cue::Whetstone),
        Event::Gear(GearEvent::Repaired) => out.cue(Cue::Craft),
        Event::Gear(GearEvent::Bought { .. } | GearEvent::Sold(_)) => out.cue(Cue::Coins),
        Event::Market(_) => out.cue(Cue::Coins),
        Event::Gear(GearEvent::Released) => out.cue(Cue::Release),
        Event::Fed(_, feeding) => {
            out.cue(Cue::Feed);
            if feeding == Feeding::TookOver {
                out.toast(Toast::warning(words.get("news-swim-taken-over")));
            }
        }
        _ => {}
    }
}
