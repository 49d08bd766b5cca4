//! What a match puts on the bank: the rivals at their pegs and the flags of its stretch. Also the water's board.

use base::PersonId;
use canvas::{Canvas, Rect};
use game::matches::MatchEvent;
use game::{AnglerId, Event, PlayerView};
use scenery::Camera;
use world::Point;

use crate::angler_scene::AnglerScene;
use crate::art::INK;
use crate::px::{Px, px, wave};
use crate::spray::Spray;
use crate::stage::Stage;
use crate::state::AnglerState;
use crate::{Role, Staging};

/// Pixels from the water's edge down to the foot of the board, which stands on the near side of the path.
const BOARD_DROP: f32 = 38.0;
/// Steps for which a flag keeps each of its two shapes.
const FLUTTER_STEPS: u32 = 18;

#[derive(Default)]
pub(crate) struct Rivals(Vec<(PersonId, AnglerScene)>);

impl Rivals {
    /// Reads each rival from the game, and answers what `events` tell of them.
    pub(crate) fn follow(&mut self, game: PlayerView, events: &[(AnglerId, Event)], calm: bool, spray: &mut Spray) {
        let rivals = || game.current_match().into_iter().flat_map(|running| running.rivals());
        if !rivals().map(|(id, _)| id).eq(self.0.iter().map(|(id, _)| *id)) {
            self.0 = rivals().map(|(id, view)| (id, AnglerScene::new(view, view.me()))).collect();
        }
        for ((id, figure), (_, view)) in self.0.iter_mut().zip(rivals()) {
            figure.state = AnglerState { calm, ..AnglerState::of(view, view.me()) };
            for (_, event) in events {
                match event {
                    Event::Match(MatchEvent::Rival(who, event)) if who == id => figure.react(event, spray),
                    _ => {}
                }
            }
        }
    }

    pub(crate) fn step(&mut self, camera: &Camera, clock: u32, spray: &mut Spray) {
        self.0.iter_mut().for_each(|(_, figure)| figure.step_above_water(camera, clock, spray));
    }

    pub(crate) fn paint_submerged(&self, frame: &mut Canvas, stage: &Stage) {
        self.0.iter().for_each(|(_, figure)| figure.paint_submerged(frame, stage));
    }

    /// One who has a mark in `staging` has put their rod away.
    pub(crate) fn paint(&self, frame: &mut Canvas, stage: &Stage, game: PlayerView, staging: &Staging) {
        let Some(stretch) = game.current_match().map(|running| running.stretch()) else { return };
        for (nth, x) in (0..).zip([*stretch.start(), *stretch.end()]) {
            let flag = stage.art.sheet.get(&format!("match_flag_{}", (stage.clock / FLUTTER_STEPS + nth) % 2));
            stage.stand(frame, flag, stage.at(Point::new(x, 0.0)));
        }
        for (id, figure) in self.0.iter().filter(|(id, _)| !staging.has(Role::Person(*id))) {
            figure.paint_as_a_rival(frame, stage, stage.art.person(*id));
        }
    }

    /// The pixel between a rival's boots.
    pub(crate) fn boots(&self, person: PersonId, camera: &Camera, clock: u32) -> Option<(i32, i32)> {
        self.0.iter().find(|(id, _)| *id == person).map(|(_, figure)| figure.ground(camera, clock).whole())
    }
}

/// It has a poster and bunting while a match can be entered at it.
pub(crate) fn paint_board(frame: &mut Canvas, stage: &Stage, game: PlayerView) {
    let Some(venue) = game.content().matches.venue(game.water().id) else { return };
    let foot = Px::from(stage.at(Point::new(venue.board, 0.0)).whole()) + px(0.0, BOARD_DROP);
    let ((x, y), sheet) = (foot.whole(), &stage.art.sheet);
    let stand = |frame: &mut Canvas, name: &str| {
        let sprite = sheet.get(name);
        frame.blit_with(sprite, x - sprite.width() / 2, y - sprite.height(), |colour| stage.light.lit(colour));
    };
    frame.ellipse(Rect::new(x - 22, y - 4, 45, 6), INK.with_alpha(60));
    stand(frame, "match_board");
    if game.now().season() == base::Season::Winter {
        stand(frame, "match_board_snow");
    }
    if game.matches_here().next().is_some() {
        stand(frame, "match_board_poster");
    }
    if game.posted_match().is_some_and(|it| it.water == venue.water) {
        stage.stand(frame, sheet.get("icon_cup"), foot + px(0.0, 1.5 * wave(stage.clock, 60) - 44.0));
    }
}
