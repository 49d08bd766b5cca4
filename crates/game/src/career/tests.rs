use base::{ItemId, Layer};
use content::Goal;
use tackle::GearCommand;

use super::*;
use crate::testing::{ME, career, median_of, sandbox_at};
use crate::{Game, Inputs};

const POND: WaterId = WaterId::of("mill_pond");
const RIVER: WaterId = WaterId::of("slow_river");

fn quests_done(events: &crate::Events) -> Vec<&str> {
    events
        .iter()
        .filter_map(|(_, event)| if let Event::Career(CareerEvent::QuestDone(id)) = event { Some(&**id) } else { None })
        .collect()
}

fn find(game: &mut Game, water: WaterId, count: u32) {
    let fish: Vec<_> = game.truth().species_at(water).take(count as usize).map(median_of).collect();
    fish.into_iter().for_each(|fish| _ = game.record(fish, game.host().spot().id));
}

fn next(game: &Game) -> &str {
    &game.host().next_quest().unwrap().id
}

#[test]
fn the_fourth_fish_puts_a_reel_in_the_hand_unless_a_line_is_out() {
    for (casting, held) in [(false, "rod_feeder"), (true, "rod_stick")] {
        let mut game = career();
        crate::testing::hold(&mut game, crate::Controls { reel_a: casting, ..Default::default() }, 1);
        for (caught, rods) in [(3, 1), (4, 2)] {
            game.parts().career.tallies.insert(Deed::Catch, caught);
            game.review();
            assert_eq!((game.host().gear().rods().count(), game.host().lurker().is_some()), (rods, rods == 2));
        }
        assert_eq!((game.host().setup().unwrap().rod, next(&game)), (ItemId::of(held), "first_fight"));
    }
}

#[test]
fn the_key_quest_opens_the_river() {
    let mut game = career();
    find(&mut game, POND, 30);
    assert_eq!(game.check(ME, &Command::Travel(RIVER)), Err(Refusal::WaterClosed(RIVER)));
    game.pave_the_way_to(RIVER);
    assert_eq!(next(&game), "to_the_river");
    let events = game.step(&Inputs::command(Command::Travel(RIVER)));
    assert!(events.contains(&(ME, Event::WaterOpened(RIVER))));
    assert_eq!(quests_done(&events), ["three_kinds", "five_kinds", "pond_key", "to_the_river"]);
    assert_eq!((game.host().spot().id.as_str(), next(&game)), ("sand_spit", "a_bowl"));
}

#[test]
fn a_quest_pays_once_and_out_of_turn() {
    let mut game = career();
    let (purse, held) = (game.host().gear().coins(), game.host().gear().held());
    let set = |layer| Inputs::command(GearCommand::SetLayer(held, layer));
    assert_eq!(quests_done(&game.step(&set(Layer::ALL[0]))), ["depth"]);
    let mut game = Game::restore(game.content().clone(), game.saved()).unwrap();
    assert!(quests_done(&game.step(&set(Layer::ALL[1]))).is_empty());
    assert_eq!(game.host().gear().coins().0, purse.0 + game.content().career.quest("depth").unwrap().coins.0);
    assert_eq!((game.host().tally(Deed::SetDepth), next(&game)), (2, "first_cast"));
}

#[test]
fn an_early_deed_counts_when_its_chapter_opens() {
    let mut game = career();
    game.step(&Inputs::command(GearCommand::Mix(["groundbait_base", "bread"].map(ItemId::of).into())));
    assert_eq!((game.host().tally(Deed::Mix), game.host().is_done("a_bowl")), (1, false));
    game.pave_the_way_to(RIVER);
    assert!(game.host().is_done("a_bowl"));
}

#[test]
fn the_player_may_skip_the_lessons_or_follow_any_open_quest() {
    let mut game = career();
    game.step(&Inputs::command(CareerCommand::SetLessons(false)));
    assert_eq!(next(&game), "depth");
    let follow = |id: &str| Command::from(CareerCommand::Follow(Some(id.into())));
    assert_eq!(game.check(ME, &follow("first_lure")), Err(Refusal::Unknown));
    game.step(&Inputs::command(follow("a_pot")));
    assert_eq!(next(&game), "a_pot");
}

#[test]
fn a_full_album_ends_the_story_and_a_sandbox_earns_nothing() {
    for (mut game, earns) in [(career(), true), (sandbox_at("slow_river"), false)] {
        for water in &game.content().clone().waters {
            game.pave_the_way_to(water.id);
            find(&mut game, water.id, 30);
        }
        assert_eq!(["the_one", "last_page", "legend_10", "a_page"].map(|id| game.host().is_done(id)), [earns; 4]);
        assert!(!game.host().is_done("all_pages"), "the traps have a page too");
    }
}

#[test]
fn the_quests_of_home_show_only_there_and_hold_nothing_back() {
    let mut game = career();
    let (home, errands) = (game.content().home.id, game.content().career.home.quests.clone());
    assert_eq!(quests_done(&game.step(&Inputs::command(Command::Travel(home)))), ["come_home"]);
    assert_eq!(next(&game), "redworms");
    game.step(&Inputs::command(Command::Travel(POND)));
    while let Some(quest) = game.host().next_quest().filter(|quest| !errands.contains(quest)).cloned() {
        game.parts().career.done.insert(quest.id, Moment(0));
    }
    assert!(game.host().is_done("last_page") && next(&game) == "redworms");
    assert!(errands.iter().all(|quest| quest.opens.is_none()));
}

#[test]
fn a_level_buys_one_rank_which_can_be_moved() {
    let mut game = career();
    let set = |skill, rank| Command::from(CareerCommand::SetRank(skill, rank));
    assert_eq!(game.check(ME, &set(Skill::Frugal, 1)), Err(Refusal::NoSkillPoints));
    while game.host().log().level() < 7 {
        game.cause(crate::outbox::Effect::GainedExperience(10));
    }
    assert_eq!(game.check(ME, &set(Skill::Frugal, 7)), Err(Refusal::Unknown));
    game.step(&Inputs::command(set(Skill::Frugal, 5)));
    assert_eq!(game.check(ME, &set(Skill::Finesse, 3)), Err(Refusal::NoSkillPoints));
    game.step(&Inputs::command(set(Skill::Frugal, 4)));
    game.step(&Inputs::command(set(Skill::Finesse, 3)));
    assert_eq!((game.host().rank(Skill::Finesse), game.host().skill_points()), (3, 0));
}

#[test]
fn the_points_of_any_level_reach_three_knacks_and_no_more() {
    let mut game = career();
    let knack = |skill| Command::from(CareerCommand::SetRank(skill, Skill::KNACK_RANK));
    let learned = [9, 10, 19, 20, 30, 60].map(|level| {
        while game.host().log().level() < level {
            game.cause(crate::outbox::Effect::GainedExperience(100));
        }
        Skill::ALL.into_iter().for_each(|skill| _ = game.step(&Inputs::command(knack(skill))));
        Skill::ALL.into_iter().filter(|&skill| game.host().has_knack(skill)).count()
    });
    assert_eq!((learned, game.host().skill_points()), ([0, 1, 1, 2, 3, 3], 0));
}

#[test]
fn mending_is_waived_where_nothing_wears() {
    let (mut game, upkeep) = (career(), Goal::Do(Deed::Mend, 1));
    assert_eq!(game.host().progress(upkeep), 0);
    game.step(&Inputs::command(Command::SetDifficulty(fight::Difficulty::Relaxed)));
    assert_eq!(game.host().progress(upkeep), 1);
}

#[test]
fn filleting_a_rare_colour_earns_its_medal() {
    let mut game = career();
    let mut fish = median_of(&game.truth().album().species[0]);
    game.give(ItemId::of("knife"), 1);
    for morph in [None, Some(base::Morph::Gilded)] {
        fish.genes.morph = morph;
        game.gear_mut(ME).0.keep(fish);
        game.step(&Inputs::command(GearCommand::Fillet(0)));
        assert_eq!(game.host().is_done("fillet_1"), morph.is_some());
    }
}
