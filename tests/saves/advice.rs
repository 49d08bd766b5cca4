//! The fish of the sample `hour-14` on which the advice of version 0.1.0 went round in a circle.

use base::WaterId;
use game::advice::{Answer, Fault};
use game::fishing::Phase;
use game::{Game, Inputs, Script};
use world::Point;

fn cast_to(game: &mut Game, place: Point) {
    let mut script = Script::new(1);
    script.aim = Some(place);
    assert!(script.play_until(game, 600, |view| matches!(view.phase, Phase::Waiting { .. })));
}

#[test]
fn the_teal_sliver_is_advised_within_its_rods_reach_and_its_own_depth() {
    let mut game = crate::open("hour-14");
    let species = screens::knowledge::album::page_of(game.host(), WaterId::of("reed_marsh"))[20].id;
    let fish = game.truth().species(species).unwrap().clone();
    let words = i18n::Localizer::new(i18n::Language::English, tightline::files().under("locales/")).unwrap();
    assert_eq!(words.species_name(&fish), "Teal Sliver");

    let mut answers = Vec::new();
    while let Some(step) = game.host().advice(species).map(|it| it.step).filter(|step| step.answer != Answer::Cast) {
        answers.push(step.answer);
        assert!(answers.len() <= 4, "{answers:?}");
        step.commands.into_iter().for_each(|command| _ = game.step(&Inputs::command(command)));
    }
    let (mark, reach) = (game.host().advice(species).unwrap().step.mark.unwrap(), game.host().setup().unwrap().reach);
    assert!(mark.stand == game.host().angler().position() && mark.stand.distance(mark.at) <= reach);

    let mut astray = game.clone();
    cast_to(&mut game, mark.at);
    let truth = game.truth();
    assert!(truth.odds(&truth.setup().unwrap(), truth.bait_place().unwrap()).share(species) > 0.0);

    let water = truth.water();
    let is_too_deep = |at: &Point| water.cell(*at).depth > fish.haunt.depth.max + 0.3 && (4.0..5.0).contains(&at.y);
    let too_deep = water.cells().map(|(at, _)| at).find(is_too_deep).unwrap();
    astray.step(&Inputs::command(game::Command::GoTo(water.id, Point::new(too_deep.x, 0.0))));
    cast_to(&mut astray, too_deep);
    let advice = astray.host().advice(species).unwrap();
    assert!(advice.is_not_counting() && advice.faults.contains(&Fault::TooDeep(fish.haunt.depth.max)), "{advice:?}");
}
