//! How each fishing event is heard, felt and seen.

use audio::Cue;
use fight::{Happening, Mood, Snag};
use game::fishing::{Alarm, FishingEvent, Warning};
use i18n::{Words, say};
use world::Point;

use crate::toasts::Toast;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sight {
    /// The scene shows it, and no words are needed.
    World,
    /// The message `shout-<id>` leaps from the water.
    Shout(&'static str),
    Notice,
    /// The card that explains a loss.
    Card,
}

pub(super) struct Telling {
    /// `None` only for what the player has asked not to hear, and for what the reel's own sound tells.
    pub(super) cue: Option<Cue>,
    /// The pad's kick, from 0 to 1.
    pub(super) jolt: f32,
    pub(super) sight: Sight,
}

impl Telling {
    pub(super) fn of(event: &FishingEvent) -> Self {
        use FishingEvent::*;
        use Sight::{Card, Notice, Shout, World};
        let (cue, jolt, sight) = match *event {
            Bit { loud: false } | Fought(Happening::Cranked | Happening::Turned(Mood::Calm)) => {
                return Self { cue: None, jolt: 0.0, sight: World };
            }
            WoundUp => (Cue::WindUp, 0.0, World),
            Threw(power) => (Cue::Cast, 0.3 * power, World),
            Splashed(_) => (Cue::Plop, 0.0, World),
            Warned(Warning::HookedItself) => (Cue::HookSet, 0.6, Notice),
            Warned(_) => (Cue::Refusal, 0.0, Notice),
            BlankCracked | BlankBroke => (Cue::Crack, 0.9, Notice),
            Clipped(_) => (Cue::DragClick, 0.0, Notice),
            VisitorCame => (Cue::Bubbles, 0.0, World),
            Nibbled => (Cue::Nibble, 0.25, World),
            VisitorRefused(_) => (Cue::Refusal, 0.0, World),
            Bit { loud: true } => (Cue::Dip, 0.7, Shout("bite")),
            BlewUp(weight) => (Cue::splash(weight), 0.8, World),
            Twitched => (Cue::Twitch, 0.0, World),
            CadencePlayed(_) => (Cue::Good, 0.3, Shout("good")),
            Struck => (Cue::Strike, 0.2, World),
            StruckEarly => (Cue::Miss, 0.0, Shout("early")),
            HookSet(_) => (Cue::HookSet, 1.0, Shout("hooked")),
            FoulHooked => (Cue::HeadShake, 0.5, Notice),
            Rematched(_) => (Cue::Star, 0.5, Notice),
            Fought(Happening::Turned(Mood::Jump)) => (Cue::Jump, 0.5, World),
            Fought(Happening::Turned(Mood::HeadShake)) => (Cue::HeadShake, 0.8, World),
            Fought(Happening::Turned(Mood::Surge(_))) => (Cue::SplashLarge, 0.9, Shout("surge")),
            Fought(Happening::Turned(Mood::Dive)) => (Cue::SplashMedium, 0.6, Shout("dive")),
            Fought(Happening::Turned(Mood::Run(_))) => (Cue::SplashSmall, 0.5, World),
            Fought(Happening::Turned(Mood::Rising)) => (Cue::Bubbles, 0.3, World),
            Fought(Happening::Creaked | Happening::Frayed) => (Cue::Creak, 0.9, World),
            Fought(Happening::WentSlack) => (Cue::Miss, 0.0, Shout("slack")),
            Fought(Happening::Tired) => (Cue::Good, 0.0, Shout("tired")),
            Lost(loss) if loss.is_break() => (Cue::Snap, 1.0, Card),
            Lost(_) => (Cue::Lost, 0.3, Card),
            Snagged(_) => (Cue::Snag, 0.7, Notice),
            Landed(_) => (Cue::Landing, 0.5, World),
            Netted(_) => (Cue::Scoop, 0.6, Shout("netted")),
            Found(find) => (if find.treasure { Cue::Treasure } else { Cue::Junk }, 0.3, Notice),
            Kept(_) => (Cue::SplashSmall, 0.0, World),
            Released(_) => (Cue::Release, 0.0, World),
            ReeledIn => (Cue::Twitch, 0.0, World),
            BeganDrilling => (Cue::Auger, 0.6, World),
            Drilled(_) => (Cue::Plop, 0.4, World),
            HoleFroze(_) => (Cue::StepSnow, 0.0, World),
            Docked(None) => (Cue::PutDown, 0.0, World),
            Docked(Some(_)) => (Cue::PutDown, 0.0, Notice),
            TookRod => (Cue::PickUp, 0.0, World),
            PodNibbled(_) => (Cue::Nibble, 0.0, Shout("nibble")),
            AlarmSounded(Alarm::Bell, _) => (Cue::Bell, 0.3, Shout("bite")),
            AlarmSounded(Alarm::Digital, _) => (Cue::Alarm, 0.3, Shout("bite")),
            PodBaitLost(_) => (Cue::Miss, 0.0, Notice),
            PodIcedUp => (Cue::Crack, 0.0, Notice),
        };
        Self { cue: Some(cue), jolt, sight }
    }
}

/// Where an event happened, if not at the rig in hand.
pub(super) fn place(event: &FishingEvent) -> Option<Point> {
    use FishingEvent::*;
    match *event {
        Netted(place)
        | Drilled(place)
        | HoleFroze(place)
        | PodNibbled(place)
        | AlarmSounded(_, place)
        | PodBaitLost(place) => Some(place),
        _ => None,
    }
}

/// The words of a [`Sight::Notice`].
pub(crate) fn notice(event: &FishingEvent, words: &Words) -> Option<Toast> {
    use FishingEvent::*;
    let warn = |id| Toast::warning(words.of("notice", id));
    Some(match *event {
        Warned(warning) => Toast::warning(words.of("warning", warning.key())),
        BlankCracked => warn("blank-cracked"),
        BlankBroke => warn("blank-broke"),
        FoulHooked => warn("foul-hooked"),
        Snagged(Snag::Light) => warn("snag-light"),
        Snagged(Snag::Dead) => warn("snag-dead"),
        PodBaitLost(_) => warn("pod-bait-lost"),
        PodIcedUp => warn("pod-iced-up"),
        Clipped(set) => Toast::new("icon_place", words.get(if set { "notice-clipped" } else { "notice-unclipped" })),
        Docked(Some(rod)) => Toast::new("icon_bag", say!(words, "notice-docked", rod = words.of("item", rod))),
        Rematched(name) => {
            Toast::new("icon_star", say!(words, "notice-rematch", name = words.of("nickname", name.key())))
        }
        Found(find) => {
            let (icon, id) = if find.treasure { ("icon_star", "notice-treasure") } else { ("icon_bag", "notice-junk") };
            Toast::new(icon, say!(words, id, item = words.of("item", find.item), count = find.count))
        }
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use base::{Grams, ItemId, Specimen};
    use canvas::Canvas;
    use fight::{Band, Course, Loss};
    use game::fishing::{Find, Nickname, Phase, Script};
    use game::{Game, Mode};
    use scene::Scene;

    use super::*;
    use crate::testing::{ART, CONTENT, FILES};

    fn every_event(fish: Specimen, near: Point) -> Vec<FishingEvent> {
        use FishingEvent::*;
        let moods =
            [Mood::Run(Course::Left), Mood::Dive, Mood::Surge(Course::Up), Mood::HeadShake, Mood::Rising, Mood::Jump];
        let happenings = [Happening::Creaked, Happening::Frayed, Happening::WentSlack, Happening::Tired];
        let find = |treasure| Found(Find { item: ItemId::of("iron"), count: 2, treasure });
        let mut events =
            vec![WoundUp, Threw(1.0), Splashed(near), BlankCracked, BlankBroke, Clipped(true), Clipped(false)];
        events.extend([VisitorCame, Nibbled, VisitorRefused(fish), Bit { loud: true }, BlewUp(Grams(900)), Twitched]);
        events.extend([CadencePlayed(Band::Rare), Struck, StruckEarly, HookSet(Grams(900)), FoulHooked, Landed(fish)]);
        events.extend([Rematched(Nickname::Ghost), Snagged(Snag::Light), Snagged(Snag::Dead), find(true), find(false)]);
        events.extend([Kept(fish), Released(fish), ReeledIn, BeganDrilling, Drilled(near), HoleFroze(near)]);
        events.extend([Docked(None), Docked(Some(ItemId::of("rod_feeder")))]);
        events.extend([TookRod, Netted(near), PodNibbled(near), PodBaitLost(near), PodIcedUp]);
        events.extend(Alarm::ALL.map(|alarm| AlarmSounded(alarm, near)));
        events.extend(Warning::ALL.map(Warned).into_iter().chain(Loss::ALL.map(Lost)));
        events.extend(moods.map(Happening::Turned).into_iter().chain(happenings).map(Fought));
        events
    }

    #[test]
    fn every_event_is_both_heard_and_seen() {
        let words = Words::new(i18n::Language::English, FILES.under("locales/")).unwrap();
        let album = CONTENT.album("fishing-v1").unwrap();
        let species = &album.species[0];
        let fish = Specimen::new(species.id, species.size.median, species.size.length.min);
        let mut game = Game::new(CONTENT.clone(), album, 1, Mode::Career);
        assert!(Script::new(1).play_until(&mut game, 600, |view| matches!(view.phase, Phase::Waiting { .. })));

        let picture_after = |event: Option<FishingEvent>| {
            let (mut scene, mut frame) = (Scene::new(&game, &ART.sprites), Canvas::new(640, 360));
            for step in 0..6 {
                let events: Vec<_> =
                    event.filter(|_| step == 1).map(|event| (game.me(), event.into())).into_iter().collect();
                scene.step(&game, &events, frame.bounds(), &ART.sprites);
            }
            scene.paint(&mut frame, &game, &ART.sprites, false);
            frame
        };
        let undisturbed = picture_after(None);
        assert!(picture_after(None) == undisturbed);
        for event in every_event(fish, game.angler(game.me()).position().shift(3.0, 4.0)) {
            let Telling { cue, sight, .. } = Telling::of(&event);
            assert!(cue.is_some(), "{event:?} is silent");
            assert_eq!(notice(&event, &words).is_some(), sight == Sight::Notice, "{event:?}");
            match sight {
                Sight::World | Sight::Card => assert!(picture_after(Some(event)) != undisturbed, "{event:?} is unseen"),
                Sight::Shout(id) => drop(words.of("shout", id)),
                Sight::Notice => {}
            }
        }
        assert_eq!(words.take_faults(), [].into());
    }
}
