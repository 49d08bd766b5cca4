//! What gear has to say: why an order failed, and how one sounds.

use audio::Cue;
use game::Event;
use i18n::{Words, say};
use tackle::{BadMix, Done, Feeding, Gear, Hitch, Misfit};

use super::figures::{millimetres, range};
use crate::screen::Outbox;
use crate::toasts::Toast;

pub(crate) fn hitch(words: &Words, hitch: Hitch) -> String {
    let plain = |key| words.of("hitch", key);
    match hitch {
        Hitch::NoSuchThing => words.get("refusal-unknown"),
        Hitch::Misfit(Misfit::NotABlank | Misfit::NoSocket | Misfit::WrongKind) => plain("no-socket"),
        Hitch::Misfit(Misfit::ReelOutsideSeat(seat)) => say!(words, "hitch-seat", sizes = range(seat)),
        Hitch::Misfit(Misfit::ReelFirst) => plain("reel-first"),
        Hitch::Misfit(Misfit::LineTooThick(most)) => say!(words, "hitch-spool", most = millimetres(words, most)),
        Hitch::Misfit(Misfit::JigNeedsWinterRig) => plain("jig"),
        Hitch::BadMix(BadMix::NoBase) => plain("no-base"),
        Hitch::BadMix(BadMix::TooMany) => plain("bowl-full"),
        Hitch::BadMix(BadMix::NotFood(id)) => say!(words, "hitch-not-food", item = words.of("item", id)),
        Hitch::Lacks { id, short } => say!(words, "hitch-lacks", item = words.of("item", id), short = short),
        Hitch::TooDear(short) => say!(words, "hitch-too-dear", short = short.0),
        Hitch::Lent => plain("lent"),
        Hitch::NotTraded => plain("not-traded"),
        Hitch::Rank(rank) => say!(words, "hitch-rank", waters = u32::from(rank)),
        Hitch::NoRoom => plain("no-room"),
        Hitch::BoxFull => plain("box-full"),
        Hitch::NotTackle => plain("not-tackle"),
        Hitch::RackFull => plain("rack-full"),
        Hitch::TooManyBoxes => plain("too-many-boxes"),
        Hitch::TooManyLoadouts => plain("too-many-kits"),
        Hitch::NoBetter => plain("no-better"),
        Hitch::LastRod => plain("last-rod"),
        Hitch::NotWorn => plain("not-worn"),
        Hitch::BrokenForGood => plain("broken"),
        Hitch::DoesNotFit => plain("does-not-fit"),
        Hitch::TooBigForBait => say!(words, "hitch-too-big", most = words.weight(Gear::HEAVIEST_LIVE_BAIT)),
    }
}

pub(crate) fn announce(event: &Event, words: &Words, out: &mut Outbox) {
    match *event {
        Event::Gear(Done::Arranged | Done::Packed) => out.cue(Cue::PutDown),
        Event::Gear(Done::Rigged) => out.cue(Cue::Equip),
        Event::Gear(Done::Made { id, count }) => {
            out.cue(Cue::Craft);
            out.toast(Toast::new("icon_star", say!(words, "news-made", item = words.of("item", id), count = count)));
        }
        Event::Gear(Done::Sharpened) => out.cue(Cue::Whetstone),
        Event::Gear(Done::Repaired) => out.cue(Cue::Craft),
        Event::Gear(Done::Bought { .. } | Done::Sold(_)) => out.cue(Cue::Coins),
        Event::Market(_) => out.cue(Cue::Coins),
        Event::Gear(Done::Released) => out.cue(Cue::Release),
        Event::Fed(_, feeding) => {
            out.cue(Cue::Feed);
            if feeding == Feeding::TookOver {
                out.toast(Toast::warning(words.get("news-swim-taken-over")));
            }
        }
        _ => {}
    }
}
