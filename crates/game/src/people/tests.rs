//! When scenes come due, what counts toward their tasks, and where people are.

use base::{Moment, PersonId, WaterId, Weather};
use world::Point;

use super::*;
use crate::outbox::Effect;
use crate::testing::{ME, career, hold, median_of, sandbox_at};
use crate::{Controls, Game, Inputs, SandboxCommand};

const MARTA: PersonId = PersonId::of("marta");

fn finish(id: &str) -> Command {
    PeopleCommand::Finish(SceneId::of(id)).into()
}

fn due(game: &Game) -> Option<&str> {
    game.host().scene_due().map(|scene| scene.id.as_str())
}

fn find(game: &Game, person: PersonId) -> Whereabouts<'_> {
    game.host().people().find(|it| it.person.id == person).unwrap()
}

/// Walks up to `person`, and sees the scene that they have ready.
fn talk(game: &mut Game, person: PersonId) -> Vec<Event> {
    game.place(ME, Point::new(find(game, person).x, 0.0));
    let scene = game.host().scene_with(person).unwrap().id;
    game.step(&Inputs::command(PeopleCommand::Finish(scene))).into_iter().map(|(_, event)| event).collect()
}

fn do_deed(game: &mut Game, deed: Deed) {
    game.cause(Effect::Did(deed));
    game.step(&Inputs::default());
}

fn reopened(game: &Game, change: impl FnOnce(&mut save::Game)) -> Game {
    let mut saved = game.saved();
    change(&mut saved);
    Game::restore(game.content().clone(), saved).unwrap()
}

#[test]
fn a_scene_is_due_until_it_is_finished_and_never_with_a_line_out() {
    let mut game = career();
    assert_eq!(due(&game), Some("prologue"));
    let mut casting = game.clone();
    hold(&mut casting, Controls { reel_a: true, ..Controls::default() }, 1);
    assert_eq!(due(&casting), None);

    assert_eq!(game.check(ME, &finish("the_one")), Err(Refusal::Unknown));
    game.step(&Inputs::command(finish("prologue")));
    assert_eq!((due(&game), due(&reopened(&game, |_| {}))), (None, None));
    assert_eq!(game.check(ME, &finish("prologue")), Err(Refusal::Unknown));
}

#[test]
fn a_story_moves_on_only_by_what_is_done_at_its_water_after_the_asking() {
    let mut game = career();
    assert_eq!(game.check(ME, &finish("marta_1")), Err(Refusal::Unknown), "she is out of earshot");
    do_deed(&mut game, Deed::NightCatch);
    talk(&mut game, MARTA);
    for species in &game.truth().album().species.clone()[..6] {
        assert_eq!(game.host().scene_with(MARTA), None);
        game.record(median_of(species), SpotId::of("old_jetty"));
    }
    talk(&mut game, MARTA);

    let progress = |game: &Game| game.host().want_of(MARTA).map(|(scene, done)| (scene.id.to_string(), done));
    game.step(&Inputs::command(Command::Travel(WaterId::of("home"))));
    do_deed(&mut game, Deed::NightCatch);
    game.step(&Inputs::command(Command::Travel(WaterId::of("mill_pond"))));
    assert_eq!(progress(&game), Some(("marta_3".to_owned(), 0)));
    do_deed(&mut game, Deed::NightCatch);
    let mut game = reopened(&game, |_| {});
    assert_eq!(progress(&game), Some(("marta_3".to_owned(), 1)));
    do_deed(&mut game, Deed::NightCatch);
    talk(&mut game, MARTA);

    let kerchief = GarmentId::of("hat_kerchief");
    (0..3).for_each(|_| do_deed(&mut game, Deed::Release));
    assert_eq!(game.check(ME, &PeopleCommand::Wear(kerchief).into()), Err(Refusal::Unknown));
    assert!(talk(&mut game, MARTA).contains(&PeopleEvent::Given(kerchief).into()));
    game.step(&Inputs::command(PeopleCommand::Wear(kerchief)));
    assert_eq!(reopened(&game, |_| {}).host().costume()[Slot::Hat.index()], kerchief);
    assert_eq!(progress(&game), None);
}

#[test]
fn a_catch_counts_only_at_the_spot_that_was_asked_for() {
    let (mut game, bruno) = (career(), PersonId::of("bruno"));
    game = reopened(&game, |saved| {
        saved.water = "slow_river".to_owned();
        saved.people.as_mut().unwrap().scenes_seen.extend(["bruno_1", "bruno_2"].map(String::from));
    });
    let fish = median_of(&game.truth().album().species[30]);
    let counts = ["sand_spit", "gravel_ford"].map(|spot| {
        game.record(fish, SpotId::of(spot));
        game.host().want_of(bruno).unwrap().1
    });
    assert_eq!(counts, [0, 1]);
}

#[test]
fn neighbours_call_after_a_lull_and_a_scene_or_a_new_trick_begins_it_afresh() {
    let after = |game: &Game, minutes: u64| reopened(game, |saved| saved.steps_played += minutes * 3600);
    let mut game = reopened(&career(), |saved| {
        let met = ["prologue", "marta_1", "bruno_1", "zoya_1"];
        saved.people.as_mut().unwrap().scenes_seen.extend(met.map(String::from));
    });
    assert_eq!(due(&after(&game, 32)), None);
    game = after(&game, 33);
    assert_eq!(due(&game), Some("visit_buns"));
    game.step(&Inputs::command(finish("visit_buns")));
    assert_eq!(due(&game), None);
    game = after(&game, 33);
    assert_eq!(due(&game), Some("visit_witness"));

    let (mut people, species) = (People::default(), game.truth().album().species[0].id);
    for (new, quiet_since) in [(false, 0), (true, game.host().played())] {
        let learned = KnowledgeEvent::LearnedTrick { species, trick: base::Trick::Lifter, new };
        people.count_event(&Event::Knowledge(learned), game.parts().env);
        assert_eq!(people.quiet_since, quiet_since);
    }
}

#[test]
fn a_profile_from_before_the_scenes_is_told_nothing_twice_and_has_everyone_to_meet() {
    let game = reopened(&career(), |saved| {
        saved.career.done.extend(["first_fish", "to_the_river", "the_one"].map(|quest| (quest.to_owned(), 0)));
        saved.people = None;
    });
    assert_eq!(due(&game), None);
    let seen = ["prologue", "to_the_river", "credits", "river_key"].map(|id| game.host().has_seen(SceneId::of(id)));
    assert_eq!(seen, [true, true, true, false]);
    assert_eq!(game.host().scene_with(MARTA).unwrap().id.as_str(), "marta_1");
}

#[test]
fn everybody_walks_their_round_without_a_jump_and_shelters_from_rain() {
    for water in ["mill_pond", "slow_river", "reed_marsh", "high_lake", "estuary", "open_sea"] {
        let mut game = sandbox_at(water);
        let places = |game: &Game| game.host().people().map(|it| it.x).collect::<Vec<_>>();
        game.set_clock(Moment::at(1, 0));
        let (mut before, mut walked) = (places(&game), 0.0);
        assert!(before.len() >= 2, "{water} has the fisherman and a local");
        for second in 1..3 * 24 * 50 {
            game.set_clock(Moment::at(1, 0).after(60 * second));
            let strides: Vec<_> = places(&game).iter().zip(&before).map(|(now, before)| (now - before).abs()).collect();
            assert!(strides.iter().all(|&metres| metres < 2.01), "{water} at {second}");
            (before, walked) = (places(&game), walked + strides.iter().sum::<f32>());
        }
        assert!(walked > 30.0, "{water}");

        game.step(&Inputs::command(SandboxCommand::FixWeather(Some(Weather::Rain))));
        for hour in 0..24 {
            game.set_clock(Moment::at(5, hour));
            assert!(game.host().people().all(|it| it.person.post.is_none_or(|(_, x)| it.sheltering && it.x == x)));
        }
    }
}
