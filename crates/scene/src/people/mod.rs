//! `Cast`: the people on the bank, about their rounds or on the marks of a scene.

mod elsewhere;
mod staging;

use base::STEPS_PER_SECOND;
use canvas::{Canvas, hex};
use content::{Facing, Gesture};
use game::fishing::FishingEvent;
use game::people::Whereabouts;
use game::{Event, PlayerView};
use scenery::{Camera, PIXELS_PER_METRE};
use world::{Fixture, Point};

pub(crate) use self::elsewhere::Elsewhere;
pub use self::staging::{Mark, Role, Sleep, Staging};
use crate::Acting;
use crate::angler::{LAMP_LIGHTING, Mime, Outfit, STAND_OFF};
use crate::art::{Art, INK};
use crate::fish::Attitude;
use crate::hooked::Body;
use crate::px::{Px, px, wave};
use crate::spray::paint_ring;
use crate::stage::{Stage, seen};
use crate::state::Fish;

/// Metres a second at which people go back to their day, and the most at which they follow a mark.
const PACES: (f32, f32) = (4.0, 8.0);
/// Someone who is more metres than this from their place has not walked: time has been skipped.
const LONGEST_WALK: f32 = 30.0;
/// Metres within which people answer a catch or a loss, and the steps for which they do.
const WATCHING: (f32, u32) = (18.0, 130);
/// Metres within which someone who is only standing turns to an angler.
const NOTICING: f32 = 5.0;
/// Metres that people keep from an angler who has stopped, and the speed below which one has.
const ELBOW_ROOM: (f32, f32) = (1.4, 1.0);
/// Pixels from where someone stands at their post to their things, and to the pole of their parasol.
const AT_THE_POST: (f32, f32) = (23.0, -13.0);
/// Pixels from the boots of someone of an angler's height to the sign that they have something to tell.
const OVERHEAD: f32 = 44.0;
/// Pixels from a figure within which all that it holds is painted.
const WIDEST: i32 = 70;
/// Between these metres from the stall its keeper comes this many pixels down the bank, to go in behind its back wall.
const BACK_DOOR: (f32, f32, f32) = (6.0, 3.5, 28.0);
/// The strength of the pool of light that people stand in after dark.
const LAMPLIGHT: f32 = 0.5;

struct Member {
    role: Role,
    x: f32,
    mime: Mime,
    /// An answer to an angler's luck, and the steps that are left of it.
    reaction: Option<(Gesture, u32)>,
}

#[derive(Default)]
pub(crate) struct Cast {
    members: Vec<Member>,
    /// Metres along the bank; `None` in a scene that is set elsewhere.
    stall: Option<f32>,
    winter: bool,
}

/// People stand aside from their places as an angler does, so that the same place means the same pixel.
pub(crate) fn ground(camera: &Camera, x: f32) -> Px {
    Px::from(seen(camera, Point::new(x, 0.0)).whole()) + px(-STAND_OFF, 0.0)
}

fn outfit(art: &Art, role: Role, winter: bool) -> &Outfit {
    match role {
        Role::Angler(who) => art.outfit(who.index(), winter),
        Role::Person(id) => art.person(id),
    }
}

/// The sprite that says what talking to someone would bring.
fn sign_over(role: Role, game: PlayerView) -> Option<&'static str> {
    let Role::Person(id) = role else { return None };
    let request =
        || game.request_with(id).map(|open| if open.done < open.target { "sign_request" } else { "sign_ready" });
    game.scene_with(id).map(|_| "sign_news").or_else(request)
}

fn about_their_day(it: Whereabouts, game: PlayerView) -> Mark {
    let anglers = game.angler_ids().map(|who| game.of(who).angler().position().x - it.x);
    let facing = match anglers.into_iter().find(|gap| gap.abs() < NOTICING) {
        _ if it.person.keeps_the_stall() => Facing::Front,
        _ if it.doing != Gesture::Stand => Facing::Right,
        Some(gap) if gap < 0.0 => Facing::Left,
        Some(_) => Facing::Right,
        None => Facing::Front,
    };
    let acting = Acting { holds: it.holds.map(str::to_owned), ..Acting::new(it.doing, facing) };
    Mark { role: Role::Person(it.person.id), x: it.x, acting }
}

/// Where someone stands who would be at `x`: a step aside, if an angler has stopped on that very place. It is to the
/// left, since their things stand at their right.
fn out_of_the_way(x: f32, game: PlayerView) -> f32 {
    let anglers = game.angler_ids().map(|who| game.of(who).angler());
    let mut standing =
        anglers.filter(|it| it.speed() < ELBOW_ROOM.1 && it.position().y == 0.0).map(|it| it.position().x);
    standing.find(|angler| (x - angler).abs() < ELBOW_ROOM.0).map_or(x, |angler| angler - ELBOW_ROOM.0)
}

impl Cast {
    /// `game` is as the angler sees it to whom `event` happened.
    pub(crate) fn react(&mut self, event: &Event, game: PlayerView) {
        let gesture = match event {
            Event::Fishing(FishingEvent::Landed(_)) => Gesture::Cheer,
            Event::Fishing(FishingEvent::Lost(_)) => Gesture::Shrug,
            Event::Fishing(FishingEvent::Found(_)) => Gesture::Laugh,
            Event::Rested => return self.members.clear(),
            _ => return,
        };
        let sees = |member: &&mut Member| Point::new(member.x, 0.0).distance(game.angler().position()) < WATCHING.0;
        self.members.iter_mut().filter(sees).for_each(|member| member.reaction = Some((gesture, WATCHING.1)));
    }

    pub(crate) fn step(&mut self, game: PlayerView, staging: &Staging, art: &Art, clock: u32) {
        self.stall = staging.set.is_none().then(|| game.water().fixture(Fixture::Stall).x);
        self.winter = staging.set.and_then(|set| set.season).unwrap_or(game.now().season()) == base::Season::Winter;
        let others = game.people().filter(|it| staging.set.is_none() && !staging.has(Role::Person(it.person.id)));
        let marks = others.map(|it| (about_their_day(it, game), PACES.0));
        let mut before = std::mem::take(&mut self.members);
        for (nth, (Mark { role, x, mut acting }, pace)) in
            (0..).zip(marks.chain(staging.marks.iter().map(|mark| (mark.clone(), PACES.1))))
        {
            // Each has a clock of their own, so that they do not move as one.
            let (outfit, clock) = (outfit(art, role, self.winter), clock + 37 * nth);
            let known = before.iter().position(|it| it.role == role && (it.x - x).abs() < LONGEST_WALK);
            let new = || Member { role, x, mime: Mime::new(acting.clone(), outfit, clock), reaction: None };
            let mut member = known.map_or_else(new, |place| before.swap_remove(place));
            let is_free = !staging.has(role) && !acting.gesture.is_a_posture();
            member.reaction = member.reaction.filter(|&(_, left)| left > 0 && is_free).map(|(it, left)| (it, left - 1));
            acting = member.reaction.map_or(acting, |(gesture, _)| Acting::new(gesture, Facing::Front));
            let stride = pace / STEPS_PER_SECOND as f32;
            let from = member.x;
            let is_in_the_open = matches!(role, Role::Person(_)) && self.stall.is_some_and(|stall| stall != x);
            let is_at_their_place = game.people().any(|it| Role::Person(it.person.id) == role && it.x == x);
            let x = if is_in_the_open && is_at_their_place { out_of_the_way(x, game) } else { x };
            member.x = x.clamp(from - stride, from + stride);
            member.mime.step(acting, (member.x - from) * PIXELS_PER_METRE, outfit, clock);
            self.members.push(member);
        }
    }

    pub(crate) fn place_of(&self, role: Role) -> Option<f32> {
        self.members.iter().find(|member| member.role == role).map(|member| member.x)
    }

    /// Metres from the stall, for its keeper.
    fn way_to_the_counter(&self, member: &Member, game: PlayerView) -> Option<f32> {
        let keeper = game.content().people.stall_keeper().map(|keeper| Role::Person(keeper.id));
        self.stall.filter(|_| Some(member.role) == keeper).map(|stall| (member.x - stall).abs())
    }

    fn is_behind_the_counter(&self, member: &Member, game: PlayerView) -> bool {
        self.way_to_the_counter(member, game) == Some(0.0)
    }

    fn on_the_bank(&self, game: PlayerView) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(move |member| !self.is_behind_the_counter(member, game))
    }

    pub(crate) fn paint_keeper(&self, frame: &mut Canvas, stage: &Stage, game: PlayerView, floor: (i32, i32)) {
        for keeper in self.members.iter().filter(|member| self.is_behind_the_counter(member, game)) {
            keeper.mime.paint(frame, stage, outfit(stage.art, keeper.role, self.winter), floor.into());
        }
    }

    /// Everyone but the keeper at his counter, with their things.
    pub(crate) fn paint(&self, frame: &mut Canvas, stage: &Stage, game: PlayerView, staging: &Staging) {
        let mut stand =
            |name: &str, foot: Px| _ = stage.art.sheet.find(name).inspect(|it| stage.stand(frame, it, foot));
        for it in game.people().filter(|_| staging.set.is_none()) {
            let Some(post) = it.person.post.map(|(_, x)| ground(stage.camera, x)) else { continue };
            stand(if it.sheltering { "parasol_open" } else { "parasol" }, post + px(AT_THE_POST.1, -1.0));
            stand(&format!("{}_post", it.person.id), post + px(AT_THE_POST.0, 2.0));
        }
        staging.props.iter().for_each(|(name, x)| stand(name, ground(stage.camera, *x) + px(0.0, 3.0)));
        if let Some((fish, x)) = staging.fish.and_then(|(fish, x)| Some((Fish::landed(game, fish)?, x))) {
            paint_in_the_shallows(frame, stage, fish, ground(stage.camera, x));
        }
        for member in self.on_the_bank(game) {
            let (outfit, ground) = (outfit(stage.art, member.role, self.winter), ground(stage.camera, member.x));
            let nearness = |metres: f32| ((BACK_DOOR.0 - metres) / (BACK_DOOR.0 - BACK_DOOR.1)).clamp(0.0, 1.0);
            let ground = ground + px(0.0, BACK_DOOR.2 * self.way_to_the_counter(member, game).map_or(0.0, nearness));
            if (-WIDEST..frame.width() + WIDEST).contains(&(ground.x as i32)) {
                let lamplight = LAMPLIGHT * (stage.light.darkness() - LAMP_LIGHTING);
                scenery::glow(frame, (ground + px(0.0, -8.0)).whole(), WIDEST / 2, lamplight);
                member.mime.paint(frame, stage, outfit, ground);
            }
            if let Some(sign) = sign_over(member.role, game).filter(|_| staging.marks.is_empty()) {
                let (x, y) = (ground + px(0.0, 1.5 * wave(stage.clock, 60) - OVERHEAD)).whole();
                let sign = stage.art.sheet.get(sign);
                frame.blit(sign, x - sign.width() / 2, y - sign.height() - outfit.taller_by());
            }
        }
        let hand = |role: Role| {
            let member = self.members.iter().find(|member| member.role == role)?;
            Some(member.mime.hand(stage, outfit(stage.art, role, self.winter), ground(stage.camera, member.x)))
        };
        if let Some([Some(from), Some(to)]) = staging.tape.map(|ends| ends.map(hand)) {
            paint_tape(frame, stage, from, to);
        }
    }
}

fn paint_in_the_shallows(frame: &mut Canvas, stage: &Stage, fish: Fish, bank: Px) {
    let width = fish.true_pixels();
    let (centre, lap) = (bank + px(0.0, -26.0 - 0.14 * width), (stage.clock % 120) as f32 / 120.0);
    let (surface, reach) = ((centre + px(0.0, 0.02 * width)).whole(), (0.6 * width) as i32);
    let under_water = canvas::Rect::new(surface.0 - reach, surface.1, 2 * reach, reach);
    let water = Canvas::from_fn(under_water.w, under_water.h, |x, y| frame.get(under_water.x + x, under_water.y + y));
    let pose = fishart::Pose::idle(stage.clock.into());
    Body { art: fish.art, width, pose, attitude: Attitude::level(centre, -1.0) }
        .paint(frame, &stage.art.fish, |it| stage.lit(it));
    // Its belly is seen through the water.
    frame.recolour(under_water, |x, y, belly| water.get(x - under_water.x, y - under_water.y).faded(0.6).over(belly));
    paint_ring(
        frame,
        centre + px(0.0, 0.06 * width),
        width * (0.5 + 0.15 * lap),
        stage.foam().faded(0.6 - 0.6 * lap),
        0.3,
    );
}

fn paint_tape(frame: &mut Canvas, stage: &Stage, from: Px, to: Px) {
    frame.line((from + px(0.0, 1.0)).whole(), (to + px(0.0, 1.0)).whole(), INK);
    frame.line(from.whole(), to.whole(), stage.lit(hex(0xffe060)));
    let notches = ((to - from).length() / 6.0) as i32;
    for (x, y) in (1..notches).map(|notch| from.toward(to, notch as f32 / notches as f32).whole()) {
        frame.dot(x, y, INK);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn people_step_aside_from_an_angler_who_stands_on_their_place() {
        let game = crate::testing::game();
        let angler = game.host().angler().position().x;
        let gaps = [-0.2, 0.0, 0.9, 3.0].map(|gap| out_of_the_way(angler + gap, game.host()) - angler);
        assert_eq!(gaps.map(|gap| (gap * 10.0).round()), [-14.0, -14.0, -14.0, 30.0]);
    }
}
