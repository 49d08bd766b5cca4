//! `Chores`: small acts that are played out after the rules have done them. A step or a cast cuts any of them short.

mod bottle;
mod sale;
mod work;

use base::Specimen;
use canvas::{Canvas, Rect};
use content::{Facing, Gesture};
use game::{AnglerId, PlayerView};
use world::Point;

pub(crate) use self::bottle::paint_crate;
pub use self::bottle::{BottleThrow, Thrown, bottle_crate_area};
pub(crate) use self::work::paint_camp;
use crate::angler::{Mime, Outfit};
use crate::px::{Px, px};
use crate::stage::Stage;
use crate::state::{Activity, AnglerState};
use crate::{Acting, Role, Staging};

/// The piece of the picture that a menu shows of a chore.
pub const CLOSE_UP: (i32, i32) = (88, 64);
/// Steps for which the result is held up.
const SHOWING: u32 = 70;
/// Steps of it that are kept for when a menu has closed.
const AFTERGLOW: u32 = 35;
/// Steps in which a rig that has brought something up is still coming in.
const REELING: u32 = 30;
/// Metres a second from which an angler has walked off.
const WALKING: f32 = 0.8;

/// What is acted out, with pictures of the things in it.
pub enum Chore {
    /// With the sprite `tool`, at a patch of the bank.
    Gather {
        patch: Point,
        tool: &'static str,
        found: Vec<Canvas>,
    },
    Craft {
        from: Vec<Canvas>,
        made: Canvas,
    },
    /// A crab pot, and what is in it.
    Haul(Canvas),
    /// Each fish, and whether it goes on to the aquarium.
    Sell(Vec<(Specimen, bool)>),
    /// Something that came up on the hook.
    HoldUp(Canvas),
    Nap,
    Throw(Thrown),
}

impl Chore {
    /// The steps of work, and those of the whole.
    fn steps(&self) -> (u32, u32) {
        let work = match self {
            Self::Gather { .. } => 56,
            Self::Craft { .. } | Self::Haul(_) => 48,
            Self::HoldUp(_) => return (0, 3 * SHOWING),
            Self::Sell(fish) => return (sale::steps(fish.len()), sale::steps(fish.len())),
            Self::Nap => return (30, 55),
            Self::Throw(_) => return (BottleThrow::OVER, BottleThrow::OVER),
        };
        (work, work + SHOWING)
    }
}

struct Doing {
    who: AnglerId,
    chore: Chore,
    age: u32,
    /// [`PlayerView::played`] when it began, which stays the same behind a menu.
    began: u64,
}

/// One angler as a chore paints them.
#[derive(Clone, Copy)]
pub(crate) struct Doer<'a> {
    pub(crate) stage: &'a Stage<'a>,
    pub(crate) outfit: &'a Outfit,
    pub(crate) ground: Px,
}

impl Doer<'_> {
    /// Paints the figure at the `beat` of its gesture. Returns its hand.
    fn act(self, frame: &mut Canvas, gesture: Gesture, facing: Facing, holds: Option<&str>, beat: u32) -> Px {
        let acting = Acting { holds: holds.map(str::to_owned), ..Acting::new(gesture, facing) };
        let mime = Mime::new(acting, self.outfit, beat);
        mime.paint(frame, self.stage, self.outfit, self.ground);
        mime.hand(self.stage, self.outfit, self.ground)
    }

    /// Paints a picture in the light of the hour, with its middle at `centre`.
    fn put(self, frame: &mut Canvas, picture: &Canvas, centre: Px) {
        self.stage.stand(frame, picture, centre + px(0.0, picture.height() as f32 / 2.0));
    }
}

#[derive(Default)]
pub(crate) struct Chores {
    doings: Vec<Doing>,
    close_up: Option<Canvas>,
}

impl Chores {
    pub(crate) fn begin(&mut self, game: PlayerView, chore: Chore) {
        self.doings.retain(|it| it.who != game.me());
        self.doings.push(Doing { who: game.me(), chore, age: 0, began: game.played() });
    }

    pub(crate) fn step<'a>(
        &mut self,
        game: PlayerView,
        staging: &Staging,
        state_of: impl Fn(AnglerId) -> Option<&'a AnglerState>,
    ) {
        self.doings.retain_mut(|it| {
            let (Some(state), lived) = (state_of(it.who), game.played().saturating_sub(it.began)) else { return false };
            let is_idle = match state.activity {
                Activity::Nothing => state.velocity.distance(Point::default()) < WALKING,
                Activity::Fishing(_) => matches!(it.chore, Chore::HoldUp(_)) && it.age < REELING,
                _ => false,
            };
            it.age += 1;
            let goes_on = match it.chore {
                // The angler is at the front of the stall only for as long as its page hides the way there.
                Chore::Sell(_) => return lived == 0 && it.age < it.chore.steps().1,
                // Time stands still for a throw, and the angler may have been stopped in mid-stride.
                Chore::Throw(_) => return lived == 0 && it.age < it.chore.steps().1,
                Chore::Nap => it.age < it.chore.steps().1 && staging.sleep.is_none(),
                _ => it.age < it.chore.steps().1 || lived < AFTERGLOW.into(),
            };
            goes_on && is_idle && !staging.has(Role::Angler(it.who))
        });
    }

    /// Where a bottle strikes the water in this step, and how hard.
    pub(crate) fn splashes(&self) -> impl Iterator<Item = (Point, f32)> {
        self.doings.iter().filter_map(|it| match &it.chore {
            Chore::Throw(bottle) => Some((bottle.to, bottle.splash(it.age)?)),
            _ => None,
        })
    }

    pub(crate) fn occupy(&self, who: AnglerId) -> bool {
        self.doings.iter().any(|it| it.who == who)
    }

    /// Paints the angler, unless they are at the stall.
    pub(crate) fn paint(&self, frame: &mut Canvas, who: AnglerId, doer: Doer) {
        self.doings.iter().filter(|it| it.who == who).for_each(|it| work::paint(frame, doer, &it.chore, it.age));
    }

    /// Who is selling, what, and for how many steps they have been.
    pub(crate) fn sale(&self) -> Option<sale::Sale<'_>> {
        self.doings.iter().find_map(|it| match &it.chore {
            Chore::Sell(fish) => Some(sale::Sale { who: it.who, fish, age: it.age }),
            _ => None,
        })
    }

    /// Keeps the piece of the finished `frame` in which the newest chore is done. `counter` is the floor of the stall.
    pub(crate) fn photograph(&mut self, frame: &Canvas, counter: Option<Px>, boots: impl Fn(AnglerId) -> Option<Px>) {
        let under_way = self.doings.last().filter(|it| it.age < it.chore.steps().1);
        let foot = under_way.and_then(|it| match it.chore {
            Chore::Sell(_) => Some(counter? + sale::MIDDLE),
            _ => Some(boots(it.who)? + px(12.0, 6.0)),
        });
        self.close_up = foot.map(Px::whole).filter(|&(x, _)| (0..frame.width()).contains(&x)).map(|(x, y)| {
            let (w, h) = CLOSE_UP;
            frame.cropped(Rect::new((x - w / 2).clamp(0, frame.width() - w), y.clamp(h, frame.height()) - h, w, h))
        });
    }

    pub(crate) fn close_up(&self) -> Option<&Canvas> {
        self.close_up.as_ref()
    }
}

/// A place on a throw from `from` to `to`.
fn tossed(from: Px, to: Px, share: f32, height: f32) -> Px {
    let share = share.clamp(0.0, 1.0);
    from.toward(to, share) + px(0.0, -4.0 * height * share * (1.0 - share))
}
