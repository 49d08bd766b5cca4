//! The sound, rumble and notice of each fishing event.

use audio::Cue;
use base::Trick;
use fight::{Course, FightEvent, Mood, Snag, sharpness};
use game::fishing::{Alarm, FishingEvent, JigFault, TrickEvent, Warning};
use i18n::{Localizer, say};
use world::Point;

use crate::common::Toast;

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
    /// `None` only for what the player has asked not to hear, and for what a lasting sound tells.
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
            // A move that looks calm is a trick's, which has a sound of its own.
            Fought(FightEvent::Showed(Mood::Calm))
            | Bit { loud: false }
            | Fought(FightEvent::Cranked | FightEvent::Turned(Mood::Calm | Mood::Stuck)) => {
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
            LureReachedBait => (Cue::Good, 0.3, Shout("on-the-edge")),
            BaitScattered(_) => (Cue::SplashLarge, 0.3, Shout("scattered")),
            JigFollowed => (Cue::Nibble, 0.2, Shout("nibble")),
            JigRefused(JigFault::TooFast) => (Cue::Refusal, 0.0, Shout("too-fast")),
            JigRefused(JigFault::Lifeless) => (Cue::Refusal, 0.0, Shout("lost-interest")),
            LurkerRolled(_) => (Cue::SplashMedium, 0.0, World),
            Trick(TrickEvent::Showed(trick, _)) => (super::habits::sound(trick), 0.25, World),
            Trick(TrickEvent::Answered(..)) => (Cue::Good, 0.3, Shout("good")),
            Trick(TrickEvent::Forgiven(..)) => (Cue::Bubbles, 0.0, World),
            Trick(TrickEvent::Missed(..)) => (Cue::Refusal, 0.0, World),
            Knack(event) => (super::knacks::sound(event), 0.4, Shout(event.key())),
            Struck => (Cue::Strike, 0.2, World),
            StruckEarly => (Cue::Miss, 0.0, Shout("early")),
            HookSet(_) => (Cue::HookSet, 1.0, Shout("hooked")),
            HookedDeadWeight => (Cue::Snag, 0.5, Shout("dead-weight")),
            PracticeWon => (Cue::Good, 0.0, Notice),
            FoulHooked => (Cue::HeadShake, 0.5, Notice),
            Rematched(_) => (Cue::Star, 0.5, Notice),
            Fought(FightEvent::Turned(Mood::Jump)) => (Cue::Jump, 0.5, World),
            Fought(FightEvent::Turned(Mood::HeadShake)) => (Cue::HeadShake, 0.8, World),
            Fought(FightEvent::Turned(Mood::Surge(_))) => (Cue::Lunge, 1.0, Shout("surge")),
            Fought(FightEvent::Turned(Mood::Dive)) => (Cue::SplashMedium, 0.6, Shout("dive")),
            Fought(FightEvent::Turned(Mood::Run(_))) => (Cue::SplashSmall, 0.6, World),
            Fought(FightEvent::Turned(mood @ Mood::Rising) | FightEvent::Showed(mood)) => (tell(mood), 0.3, World),
            Fought(FightEvent::Reached(kind)) if sharpness(kind) == 0.0 => (Cue::Respite, 0.3, Shout("respite")),
            Fought(FightEvent::Reached(_)) => (Cue::Snag, 0.9, Shout("stuck")),
            Fought(FightEvent::TurnedAway) => (Cue::TurnedAway, 0.4, Shout("turned")),
            Fought(FightEvent::Freed) => (Cue::Freed, 0.6, Shout("freed")),
            Fought(FightEvent::Tried(trick)) => (trick_cue(trick), 0.6, World),
            Fought(FightEvent::Played { foiled: true, .. }) => (Cue::Foiled, 0.3, Shout("foiled")),
            Fought(FightEvent::Played { foiled: false, .. }) => (Cue::Fooled, 0.7, Shout("fooled")),
            Fought(FightEvent::NewPhase(_)) => (Cue::NewPhase, 1.0, World),
            Fought(FightEvent::Creaked | FightEvent::Frayed) => (Cue::Creak, 0.9, World),
            Fought(FightEvent::WentSlack) => (Cue::Miss, 0.0, Shout("slack")),
            Fought(FightEvent::Tired) => (Cue::Good, 0.0, Shout("tired")),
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

/// The sound that goes ahead of a move.
fn tell(coming: Mood) -> Cue {
    match (coming, coming.course()) {
        (Mood::Surge(_), _) => Cue::TellLunge,
        (_, Some(Course::Left | Course::Right)) => Cue::TellSide,
        (_, Some(Course::Up)) => Cue::TellUp,
        (_, Some(Course::Down)) => Cue::TellDown,
        (Mood::HeadShake, None) => Cue::TellShake,
        (_, None) => Cue::TellJump,
    }
}

/// The sound with which a trick of the fight begins.
fn trick_cue(trick: Trick) -> Cue {
    match trick {
        Trick::SnagRunner => Cue::TrickSnagRunner,
        Trick::Possum => Cue::TrickPossum,
        Trick::Charger => Cue::TrickCharger,
        Trick::Sulker => Cue::TrickSulker,
        Trick::Roller => Cue::TrickRoller,
        Trick::TailWalker => Cue::TrickTailWalker,
        Trick::CurrentRider => Cue::TrickCurrentRider,
        Trick::SoftMouth => Cue::TrickSoftMouth,
        Trick::Circler => Cue::TrickCircler,
        Trick::Feinter => Cue::TrickFeinter,
        Trick::Puffer => Cue::TrickPuffer,
        Trick::WeedWrapper => Cue::TrickWeedWrapper,
        _ => Cue::Bubbles,
    }
}

/// Where an event happened, if not at the rig in hand.
pub(super) fn place(event: &FishingEvent) -> Option<Point> {
    use FishingEvent::*;
    match *event {
        Netted(place)
        | BaitScattered(place)
        | LurkerRolled(place)
        | Drilled(place)
        | HoleFroze(place)
        | PodNibbled(place)
        | AlarmSounded(_, place)
        | PodBaitLost(place) => Some(place),
        Trick(event) => Some(event.place()),
        _ => None,
    }
}

/// The words of a [`Sight::Notice`].
pub(crate) fn notice(event: &FishingEvent, words: &Localizer) -> Option<Toast> {
    use FishingEvent::*;
    let warn = |id| Toast::warning(words.of("notice", id));
    Some(match *event {
        Warned(warning) => Toast::warning(words.of("warning", warning.key())),
        BlankCracked => warn("blank-cracked"),
        BlankBroke => warn("blank-broke"),
        FoulHooked => warn("foul-hooked"),
        PracticeWon => Toast::new("icon_tick", words.get("notice-practice-won")),
        Snagged(Snag::Light) => warn("snag-light"),
        Snagged(Snag::Dead) => warn("snag-dead"),
        PodBaitLost(_) => warn("pod-bait-lost"),
        PodIcedUp => warn("pod-iced-up"),
        Clipped(set) => Toast::new("icon_place", words.get(if set { "notice-clipped" } else { "notice-unclipped" })),
        Docked(Some(rod)) => Toast::new("icon_bag", say!(words, "notice-docked", rod = words.of("item", rod))),
        Rematched(name) => {
            Toast::new("icon_star", say!(words, "notice-rematch", name = words.of("nickname", name.key())))
        }
        Found(find) if find.treasure => Toast::new(
            "icon_star",
            say!(words, "notice-treasure", item = words.of("item", find.item), count = find.count),
        ),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use base::{Grams, ItemId, Specimen};
    use canvas::Canvas;
    use fight::{Band, Loss};
    use game::fishing::{Find, Nickname, Phase};
    use game::{Game, Mode, Script};
    use scene::Scene;
    use world::RefugeKind;

    use super::*;
    use crate::testing::{ART, CONTENT, FILES};

    fn every_event(fish: Specimen, near: Point) -> Vec<FishingEvent> {
        use FishingEvent::*;
        let moods =
            [Mood::Run(Course::Left), Mood::Dive, Mood::Surge(Course::Up), Mood::HeadShake, Mood::Rising, Mood::Jump];
        let happenings = [FightEvent::Creaked, FightEvent::Frayed, FightEvent::WentSlack, FightEvent::Tired];
        // Junk has its joke from the bank's news, which knows how often it has come up.
        let treasure = Found(Find { junk: None, item: ItemId::of("iron"), count: 2, treasure: true });
        let mut events =
            vec![WoundUp, Threw(1.0), Splashed(near), BlankCracked, BlankBroke, Clipped(true), Clipped(false)];
        events.extend([VisitorCame, Nibbled, VisitorRefused(fish), Bit { loud: true }, BlewUp(Grams(900)), Twitched]);
        events.extend([CadencePlayed(Band::Rare), Struck, StruckEarly, HookSet(Grams(900)), FoulHooked, Landed(fish)]);
        events.extend([Rematched(Nickname::Ghost), Snagged(Snag::Light), Snagged(Snag::Dead), treasure]);
        events.extend([Kept(fish), Released(fish), ReeledIn, BeganDrilling, Drilled(near), HoleFroze(near)]);
        events.extend([HookedDeadWeight, PracticeWon, Docked(None), Docked(Some(ItemId::of("rod_feeder")))]);
        events.extend([TookRod, Netted(near), PodNibbled(near), PodBaitLost(near), PodIcedUp]);
        events.extend([LureReachedBait, BaitScattered(near), JigFollowed, LurkerRolled(near)]);
        events.extend([JigFault::TooFast, JigFault::Lifeless].map(JigRefused));
        let rooter = base::Trick::Rooter;
        let missed = TrickEvent::Missed(rooter, game::fishing::Miss::Steps, near);
        let played = [TrickEvent::Showed, TrickEvent::Answered, TrickEvent::Forgiven].map(|event| event(rooter, near));
        events.extend(played.into_iter().chain([missed]).map(Trick));
        events.extend(game::fishing::KnackEvent::ALL.map(Knack));
        events.extend(Alarm::ALL.map(|alarm| AlarmSounded(alarm, near)));
        events.extend(Warning::ALL.map(Warned).into_iter().chain(Loss::ALL.map(Lost)));
        events.extend(moods.map(FightEvent::Turned).into_iter().chain(happenings).map(Fought));
        events.extend([RefugeKind::Deep, RefugeKind::Snag].map(|kind| Fought(FightEvent::Reached(kind))));
        events.extend([true, false].map(|foiled| Fought(FightEvent::Played { trick: base::Trick::Roller, foiled })));
        events.extend([FightEvent::TurnedAway, FightEvent::Freed].map(Fought));
        events
    }

    #[test]
    fn each_trick_of_the_fight_has_a_sound_of_its_own() {
        let tricks = Trick::ALL.into_iter().filter(|trick| trick.is_in_the_fight());
        let cues = tricks.filter_map(|trick| Telling::of(&FishingEvent::Fought(FightEvent::Tried(trick))).cue);
        assert_eq!(cues.collect::<std::collections::BTreeSet<_>>().len(), 12);
    }

    #[test]
    fn every_event_is_both_heard_and_seen() {
        let words = Localizer::new(i18n::Language::English, FILES.under("locales/")).unwrap();
        let album = CONTENT.album("fishing-v1").unwrap();
        let species = &album.species[0];
        let fish = Specimen::new(species.id, species.size.median, species.size.length.min);
        let mut game = Game::new(CONTENT.clone(), album, 1, Mode::Career);
        assert!(Script::new(1).play_until(&mut game, 600, |view| matches!(view.phase, Phase::Waiting { .. })));

        let picture_after = |event: Option<FishingEvent>| {
            let (mut scene, mut frame) = (Scene::new(game.host(), &ART.sprites), Canvas::new(640, 360));
            for step in 0..6 {
                let events: Vec<_> =
                    event.filter(|_| step == 1).map(|event| (game.host().me(), event.into())).into_iter().collect();
                scene.step(game.host(), &events, frame.bounds(), &ART.sprites);
            }
            scene.paint(&mut frame, game.host(), &ART.sprites, false);
            frame
        };
        let undisturbed = picture_after(None);
        assert!(picture_after(None) == undisturbed);
        for event in every_event(fish, game.host().angler().position().shift(3.0, 4.0)) {
            let Telling { cue, sight, .. } = Telling::of(&event);
            assert!(cue.is_some(), "{event:?} is silent");
            assert_eq!(notice(&event, &words).is_some(), sight == Sight::Notice, "{event:?}");
            match sight {
                // A move is drawn from the fight itself, and `scene` tests that each has a posture.
                Sight::World if matches!(event, FishingEvent::Fought(FightEvent::Turned(_))) => {}
                Sight::World | Sight::Card => assert!(picture_after(Some(event)) != undisturbed, "{event:?} is unseen"),
                Sight::Shout(id) => drop(words.of("shout", id)),
                Sight::Notice => {}
            }
        }
        assert_eq!(words.take_faults(), [].into());
    }
}
