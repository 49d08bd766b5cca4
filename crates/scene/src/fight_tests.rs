//! Fights, followed by a whole scene.

use base::{FightPattern, Grams, SpotId};
use canvas::{Rect, Sheet};
use fight::{Course, FightView, Mood};
use game::fishing::{FishingCommand, Phase};
use game::{AnglerId, Game, Inputs, SandboxCommand};

use crate::hooked::Posture;
use crate::testing::game;
use crate::{Scene, WINDOW_SIZE};

const FRAME: Rect = Rect::new(0, 0, 640, 360);

fn sheet() -> Sheet {
    let mut sheet = Sheet::default();
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/sprites")).unwrap() {
        sheet.read(&std::fs::read_to_string(file.unwrap().path()).unwrap()).unwrap();
    }
    sheet
}

/// A second and a half into a fight at sea with a fish that was hooked so many metres `aside`.
fn fighting(grams: u32, aside: f32) -> (Game, Scene) {
    let (mut game, sheet) = (game(), sheet());
    game.step(&Inputs::command(SandboxCommand::GoTo(SpotId::of("harbour_wall"))));
    let at = Some(game.host().angler().position().shift(aside, 7.0));
    let spar = FishingCommand::Spar { weight: Grams(grams), pattern: FightPattern::Steady, margin: 2.0, at };
    game.step(&Inputs::command(spar));
    let mut scene = Scene::new(game.host(), &sheet);
    for _ in 0..90 {
        let events = game.step(&Inputs::default());
        scene.step(game.host(), &events, FRAME, &sheet);
    }
    assert!(matches!(game.host().fishing().phase, Phase::Fighting { .. }));
    (game, scene)
}

#[test]
fn the_camera_follows_a_fish_far_along_the_bank_and_keeps_the_angler() {
    let (game, scene) = fighting(5_000, 29.0);
    let (fish, view) = (game.host().fishing().rig.unwrap(), scene.view(game.host(), FRAME));
    assert!(Scene::camera(game.host(), FRAME).project(fish).x > FRAME.w as f32);
    assert!([view.project(fish).pixel(), view.feet()].into_iter().all(|(x, y)| FRAME.pad(40, 0).contains(x, y)));
}

#[test]
fn the_water_window_grows_for_a_giant_and_not_for_a_small_fish() {
    let [small, giant] = [300, 300_000].map(|grams| {
        let (game, scene) = fighting(grams, 0.0);
        scene.cutaway(game.host(), AnglerId::FIRST, || None).unwrap().picture.width()
    });
    assert!(small == WINDOW_SIZE.0 && giant > small + 50, "{small} {giant}");
}

#[test]
fn each_move_and_each_tell_has_a_posture_of_its_own() {
    let Phase::Fighting { fight, .. } = fighting(5_000, 0.0).0.host().fishing().phase else { unreachable!() };
    let shown = [Mood::Run(Course::Left), Mood::Run(Course::Right), Mood::Dive, Mood::HeadShake];
    let moves = shown.into_iter().chain([Mood::Calm, Mood::Rising, Mood::Jump, Mood::Stuck]).map(|mood| (mood, None));
    let tells = shown.map(|coming| (Mood::Calm, Some(coming)));
    let postures: Vec<_> =
        moves.chain(tells).map(|(mood, coming)| Posture::of(&FightView { mood, coming, ..fight })).collect();
    for (nth, posture) in postures.iter().enumerate() {
        assert!(!postures[..nth].contains(posture), "{posture:?} stands for two moves");
    }
}
