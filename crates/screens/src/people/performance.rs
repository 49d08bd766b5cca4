//! `Performance`: runs a scene's script, and keeps the staging that follows from it.

use audio::Cue;
use base::{PersonId, STEPS_PER_SECOND};
use content::{Cutscene, Facing, Gesture, Set, Sound, Step, YOU};
use game::{Footing, PlayerView};
use scene::{Acting, Mark, Role, Staging};
use world::Fixture;

use super::finale;
use crate::common::Outbox;

/// Metres a second: on the way to a first place, and where the script says so.
const HURRY: f32 = 6.0;
const WALK: f32 = 3.0;
/// Metres from the player to just beyond the edge of the smallest frame.
const WINGS: f32 = 23.0;
/// Metres within which the stall would hide the player.
const BY_THE_STALL: f32 = 4.5;
/// Within this many metres of the stall or an end of the bank, the cast takes the other side of the player.
const ELBOW_ROOM: f32 = 9.0;
/// Metres from the player to a friend, on the side away from the cast.
const BESIDE: f32 = 1.8;
/// The share of the way to a new hour's light that a step covers.
const DIMMING: f32 = 0.012;

/// What the script has told one of [`Staging::marks`].
struct Direction {
    goal: f32,
    pace: f32,
    facing: Option<Facing>,
}

pub(super) struct Performance {
    pub(super) scene: Cutscene,
    pub(super) staging: Staging,
    /// One for each mark. The player's is first.
    directions: Vec<Direction>,
    /// The place in the script, and the steps spent there.
    place: usize,
    pub(super) age: u32,
    /// Where the player stood at first, and -1 if the script is mirrored so that nobody has to pass them.
    origin: f32,
    side: f32,
    /// The mark of whoever spoke last, and of whoever they answered.
    speakers: [usize; 2],
    hour: Option<f32>,
}

/// Where `scene` cuts to, if it cannot be played where the anglers stand.
fn set_of(scene: &Cutscene, game: PlayerView) -> Option<Set> {
    let water = scene.water().and_then(|water| game.content().water(water)).unwrap_or(game.water());
    let x = game.angler().position().x;
    let is_in_view = game.angler_ids().all(|who| game.of(who).footing() == Footing::Bank)
        && (x - water.fixture(Fixture::Stall).x).abs() > BY_THE_STALL;
    let stands = water.spots().iter().map(|spot| spot.stand).filter(|stand| stand.y == 0.0).map(|stand| stand.x);
    let at = stands.min_by(|a, b| (a - x).abs().total_cmp(&(b - x).abs())).unwrap_or(water.length() / 2.0);
    let stand_in = Set { water: water.id, at, hour: None, season: None };
    let is_in_view = is_in_view || game.visitor().is_some();
    scene.set.or((water.id != game.water().id || !is_in_view).then_some(stand_in))
}

/// Metres along the bank, or into the aquarium.
fn place_of(game: PlayerView) -> f32 {
    game.visitor().map_or(game.angler().position().x, |visitor| visitor.x)
}

impl Performance {
    pub(super) fn new(scene: &Cutscene, game: PlayerView) -> Self {
        let set = set_of(scene, game);
        let origin = set.map_or(place_of(game), |set| set.at);
        let comes_from = |id: PersonId| match game.visitor() {
            Some(_) => (id == scene::CURATOR.0).then_some(scene::CURATOR.1),
            None => game.people().find(|it| it.person.id == id && set.is_none()).map(|it| it.x),
        };
        let side =
            scene.cast.first().filter(|_| set.is_none() && game.visitor().is_none()).map_or(1.0, |&(lead, at)| {
                let obstacles = [0.0, game.water().fixture(Fixture::Stall).x, game.water().length()];
                let away = obstacles.into_iter().map(|x| origin - x).find(|gap| gap.abs() < ELBOW_ROOM);
                (at * away.or(comes_from(lead).map(|x| x - origin)).unwrap_or(at)).signum()
            });
        let friend = game.friend().map(|friend| {
            let x = set.map_or(place_of(game.of(friend)), |_| origin - BESIDE);
            (Role::Angler(friend), x, x)
        });
        let cast = scene.cast.iter().map(|&(id, at)| {
            let goal = origin + side * at;
            let from =
                comes_from(id).unwrap_or(origin + WINGS.copysign(side * at)).clamp(origin - WINGS, origin + WINGS);
            (Role::Person(id), if set.is_some() { goal } else { from }, goal)
        });
        let everyone = [(Role::Angler(game.me()), origin, origin)].into_iter().chain(cast).chain(friend);
        let (marks, directions): (Vec<_>, _) = everyone
            .map(|(role, x, goal)| {
                (
                    Mark { role, x, acting: Acting::new(Gesture::Stand, Facing::Front) },
                    Direction { goal, pace: HURRY, facing: None },
                )
            })
            .unzip();
        let (hour, speakers) = (set.and_then(|set| set.hour), [scene.cast.len().min(1), 0]);
        let staging = Staging { set, hour, marks, ..Staging::default() };
        Self { scene: scene.clone(), staging, directions, place: 0, age: 0, origin, side, speakers, hour }
    }

    /// `None` once the script is over.
    pub(super) fn step(&self) -> Option<&Step> {
        self.scene.script.get(self.place)
    }

    /// Leaves the step that it has been waiting at.
    pub(super) fn go_on(&mut self) {
        if matches!(self.step(), Some(Step::Say(..))) {
            for Mark { acting, .. } in self.staging.marks.iter_mut().filter(|it| !it.acting.gesture.is_a_posture()) {
                (acting.gesture, acting.talking) = (Gesture::Stand, false);
            }
        }
        (self.place, self.age) = (self.place + 1, 0);
    }

    pub(super) fn skip(&mut self) {
        self.place = self.scene.script.len();
    }

    /// `talking` says that the line is still being spoken.
    pub(super) fn tick(&mut self, game: PlayerView, talking: bool, out: &mut Outbox) {
        while self.step().cloned().is_some_and(|step| self.carry_out(step, game, out)) {
            self.go_on();
        }
        self.age += 1;
        if let Some(goal) = self.hour {
            let hour = self.staging.hour.get_or_insert(game.now().hours());
            *hour += (goal - *hour) * DIMMING;
        }
        let [speaker, answered] = self.speakers;
        let places: Vec<_> = self.staging.marks.iter().map(|mark| mark.x).collect();
        for (nth, (mark, direction)) in self.staging.marks.iter_mut().zip(&self.directions).enumerate() {
            let stride = direction.pace / STEPS_PER_SECOND as f32;
            mark.x = direction.goal.clamp(mark.x - stride, mark.x + stride);
            let toward = if places[if nth == speaker { answered } else { speaker }] < mark.x {
                Facing::Left
            } else {
                Facing::Right
            };
            (mark.acting.facing, mark.acting.talking) = (direction.facing.unwrap_or(toward), talking && nth == speaker);
        }
    }

    /// The content's checks have made sure that `who` has a mark.
    fn mark_of(&self, who: PersonId) -> usize {
        self.staging.marks.iter().position(|mark| who != YOU && mark.role == Role::Person(who)).unwrap_or(0)
    }

    /// True if the script goes on at once. A step that waits is carried out again and again.
    fn carry_out(&mut self, step: Step, game: PlayerView, out: &mut Outbox) -> bool {
        let (origin, side) = (self.origin, self.side);
        let along = |at: f32| origin + side * at;
        match step {
            Step::Say(who, ..) => {
                if self.speakers[0] != self.mark_of(who) {
                    self.speakers = [self.mark_of(who), self.speakers[0]];
                }
                return false;
            }
            Step::Walk(who, to) | Step::Stroll(who, to) => {
                let nth = self.mark_of(who);
                self.directions[nth] = Direction { goal: along(to), pace: WALK, facing: None };
                self.acting(who).gesture = Gesture::Stand;
                return matches!(step, Step::Stroll(..)) || self.staging.marks[nth].x == along(to);
            }
            Step::Face(who, facing) => {
                let nth = self.mark_of(who);
                self.directions[nth].facing = Some(match facing {
                    Facing::Left if side < 0.0 => Facing::Right,
                    Facing::Right if side < 0.0 => Facing::Left,
                    facing => facing,
                });
            }
            Step::Act(who, gesture) => {
                self.acting(who).gesture = gesture;
                // A friend does as the player does.
                let anglers =
                    self.staging.marks.iter_mut().filter(|it| who == YOU && matches!(it.role, Role::Angler(_)));
                anglers.for_each(|mark| mark.acting.gesture = gesture);
            }
            Step::Hold(who, sprite) => self.acting(who).holds = Some(sprite),
            Step::Stow(who) => {
                let role = self.staging.marks[self.mark_of(who)].role;
                self.staging.tape.take_if(|ends| ends.contains(&role));
                self.acting(who).holds = None;
            }
            Step::Put(sprite, at) => self.staging.props.push((sprite, along(at))),
            Step::Fish(water, at) => self.staging.fish = finale::finest(game, water).map(|it| (it.best, along(at))),
            Step::Tape(one, other) => {
                self.staging.tape = Some([one, other].map(|who| self.staging.marks[self.mark_of(who)].role));
            }
            Step::Wait(seconds) => return self.age as f32 >= seconds * STEPS_PER_SECOND as f32,
            Step::Hour(hour) => self.hour = Some(hour),
            Step::Sound(sound) => out.cue(cue_of(sound)),
            Step::Dress => return false,
            Step::LookBack | Step::Credits => return self.age >= finale::steps(&step, game),
        }
        true
    }

    fn acting(&mut self, who: PersonId) -> &mut Acting {
        let nth = self.mark_of(who);
        &mut self.staging.marks[nth].acting
    }
}

fn cue_of(sound: Sound) -> Cue {
    match sound {
        Sound::Splash => Cue::SplashMedium,
        Sound::Bell => Cue::Bell,
        Sound::Boom => Cue::Boom,
        Sound::Page => Cue::MenuPage,
        Sound::Chime => Cue::Treasure,
        Sound::Cheer => Cue::Cheer,
        Sound::Fanfare => Cue::Legend,
    }
}
