//! The notices and sounds of events that belong to no one screen.

use audio::Cue;
use game::career::CareerEvent;
use game::fishing::{Find, FishingEvent, Warning};
use game::knowledge::AdviceDepth;
use game::{Event, Footing, PlayerView};
use i18n::{Localizer, say};

use crate::common::{Outbox, Toast, refusals};

pub fn announce(event: &Event, game: PlayerView, words: &Localizer, out: &mut Outbox) {
    crate::knowledge::album::legends::announce(event, game, words, out);
    crate::home::farms::announce(event, game, words, out);
    crate::gear::announce(event, words, out);
    crate::valley::campfire::announce(event, words, out);
    crate::valley::work::announce(event, game, words, out);
    crate::home::pond::announce(event, game, words, out);
    crate::matches::announce(event, game, words, out);
    crate::people::announce(event, game, words, out);
    let mut tell = |cue, icon, text| {
        out.cue(cue);
        out.toast(Toast::new(icon, text));
    };
    match event {
        Event::Refused(refusal) => tell(Cue::MenuRefuse, "icon_warning", refusals::reason(words, game, refusal)),
        Event::Travelled(water) => tell(Cue::Travel, "icon_place", words.of("water", water)),
        Event::TreasureFound(id) => tell(Cue::Treasure, "icon_star", words.of("find", id)),
        // The morning's news has the date.
        Event::Rested if game.last_night().is_some_and(|night| night.woke == game.now()) => out.cue(Cue::Rest),
        Event::Rested => {
            tell(
                Cue::Rest,
                "icon_clock",
                say!(words, "news-rested", time = words.clock(game.now()), date = words.date(game.now())),
            );
        }
        Event::Company(true) => tell(Cue::Treasure, "icon_star", words.get("company-joined")),
        Event::Company(false) => tell(Cue::PutDown, "icon_bag", words.get("company-left")),
        Event::Lent(rod) => tell(Cue::Equip, "icon_bag", say!(words, "company-lent", rod = words.of("item", rod))),
        Event::Thawed => tell(Cue::Crack, "icon_warning", words.get("news-thawed")),
        Event::FrenzyBegan(spot) => {
            tell(Cue::SplashMedium, "icon_frenzy", say!(words, "news-frenzy", spot = words.of("spot", spot)))
        }
        Event::WaterOpened(water) => {
            tell(Cue::Treasure, "icon_place", say!(words, "news-water-opened", water = words.of("water", water)));
        }
        Event::PageFilled(_) => tell(Cue::Treasure, "album_rosette", words.get("album-page-full")),
        Event::Rewarded(reward) => {
            let gift = words.of("item", reward.gift);
            tell(Cue::Trophy, "album_rosette", say!(words, "album-reward-got", gift = gift, coins = reward.coins.0));
        }
        Event::Career(CareerEvent::QuestDone(id)) => {
            tell(Cue::Stamp, "icon_tick", say!(words, "news-quest-done", quest = words.of("quest", id)));
        }
        Event::Career(CareerEvent::Achieved(id)) => {
            tell(Cue::Trophy, "album_rosette", say!(words, "news-achieved", name = words.of("achievement", id)));
        }
        Event::Career(CareerEvent::PointsReturned(points)) => {
            tell(Cue::Star, "icon_star", say!(words, "news-points-returned", points = *points));
        }
        Event::LevelReached(level) => {
            let id = if game.skill_points() > 0 { "news-level-point" } else { "news-level" };
            tell(Cue::Star, "icon_star", say!(words, id, level = *level));
        }
        Event::Fishing(FishingEvent::Landed(fish)) => crate::knowledge::tell_apart(fish.species, game, words, out),
        // The advice that follows names the cause.
        Event::Fishing(FishingEvent::Warned(Warning::LongWait)) if game.advice_depth() != AdviceDepth::Off => {}
        Event::Fishing(FishingEvent::Warned(Warning::NothingBites)) if crate::knowledge::is_hunting(game) => {}
        Event::Fishing(FishingEvent::Kept(_)) if game.gear().keepnet().overflows() => {
            tell(Cue::MenuRefuse, "icon_warning", words.get("news-net-full"));
        }
        Event::Fishing(FishingEvent::Kept(fish)) => {
            let (ordered, netted) = (game.ordered_fish(), game.gear().keepnet().fish());
            // One who has yet to trade at the stall has heard of no order.
            let order = game.daily_order().filter(|_| game.tally(content::Deed::Sell) > 0);
            if let Some(order) = order.filter(|_| ordered.iter().any(|&at| netted[at].fish == *fish)) {
                let count = say!(words, "goal-count", done = ordered.len(), target = order.count);
                tell(Cue::Clue, "icon_order", format!("{} · {count}", words.get("news-for-the-order")));
            }
        }
        Event::Fishing(FishingEvent::Found(Find { junk: Some(id), item, count, .. })) => {
            let times = game.times_found(*id);
            let again = words.find(&format!("find-{id}.again"), &[("times", times.into())]).filter(|_| times > 1);
            let joke = again.unwrap_or_else(|| words.of("find", id));
            let text = say!(words, "find-taken-apart", joke = joke, item = words.of("item", item), count = *count);
            out.toast(Toast::new("icon_bag", text));
        }
        Event::Bottle(event) => crate::bottles::announce(*event, words, out),
        Event::Lighthouse(event) => crate::lighthouse::announce(*event, words, out),
        Event::Fishing(event) => out.toasts.extend(crate::fishing::notice(event, words)),
        Event::Hut(event) => crate::home::hut::announce(*event, game, words, out),
        Event::Knowledge(event) => crate::knowledge::announce(*event, game, words, out),
        Event::SteppedOnto(Footing::Ice) => out.cue(Cue::StepSnow),
        Event::SteppedOnto(Footing::Bank | Footing::Boat | Footing::Deck) => out.cue(Cue::StepWood),
        _ => {}
    }
}
