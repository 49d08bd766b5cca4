use base::{ItemId, Layer, WaterId};
use tackle::Order;

use super::*;
use crate::Inputs;
use crate::testing::{ME, career, median_of, sandbox_at};

const POND: WaterId = WaterId::of("mill_pond");
const RIVER: WaterId = WaterId::of("slow_river");

fn quests_done(events: &crate::Events) -> Vec<&str> {
    events
        .iter()
        .filter_map(|(_, event)| if let Event::Career(CareerEvent::QuestDone(id)) = event { Some(&**id) } else { None })
        .collect()
}

fn find(game: &mut Game, water: WaterId, count: u32) {
    let fish: Vec<_> = game.species_at(water).take(count as usize).map(median_of).collect();
    fish.into_iter().for_each(|fish| _ = game.record(ME, fish, game.spot(ME).id));
}

fn key_count(game: &Game, water: WaterId) -> u32 {
    game.content().career.key_to(water).unwrap().goal.target()
}

fn next(game: &Game) -> &str {
    &game.next_quest().unwrap().id
}

#[test]
fn every_water_opens_on_the_common_and_uncommon_fish_of_the_one_before() {
    let game = career();
    let career = &game.content().career;
    assert!(career.quests().count() >= 40 && career.achievements.len() >= 25);
    for pair in career.chapters.windows(2) {
        let Goal::Species(water, count) = career.key_to(pair[1].water).unwrap().goal else { panic!("not by species") };
        let easy = game.species_at(water).filter(|species| species.tier <= Tier::Uncommon).count();
        assert!(water == pair[0].water && count as usize <= easy, "{water}");
    }
}

#[test]
fn a_reel_comes_well_before_the_river() {
    let mut game = career();
    let has_feeder = |game: &Game| game.gear(ME).rods().any(|(_, rod)| rod.kit.blank().id == ItemId::of("rod_feeder"));
    for (species, given) in [(9, false), (10, true)] {
        find(&mut game, POND, species);
        game.step(&Inputs::default());
        assert_eq!(has_feeder(&game), given);
    }
    assert_eq!(game.check(ME, &Command::Travel(RIVER)), Err(Refusal::WaterClosed(RIVER)));
}

#[test]
fn a_player_who_finds_nothing_new_still_reaches_the_river() {
    let mut game = career();
    let Some(Goal::Do(Deed::Catch, enough)) = game.content().career.key_to(RIVER).unwrap().or else { panic!("no way") };
    for (caught, open) in [(enough - 1, false), (enough, true)] {
        game.state.career.tallies.insert(Deed::Catch, caught);
        game.review_career(ME);
        assert_eq!(game.check(ME, &Command::Travel(RIVER)).is_ok(), open);
    }
}

#[test]
fn the_key_quest_opens_the_river() {
    let mut game = career();
    let needed = key_count(&game, RIVER);
    find(&mut game, POND, needed - 1);
    assert_eq!(game.check(ME, &Command::Travel(RIVER)), Err(Refusal::WaterClosed(RIVER)));
    find(&mut game, POND, needed);
    assert_eq!(next(&game), "to_the_river");
    let events = game.step(&Inputs::command(Command::Travel(RIVER)));
    assert!(events.contains(&(ME, Event::WaterOpened(RIVER))));
    assert_eq!(quests_done(&events), ["three_kinds", "five_kinds", "a_reel", "pond_key", "to_the_river"]);
    assert_eq!((game.spot(ME).id.as_str(), next(&game)), ("sand_spit", "a_bowl"));
}

#[test]
fn a_quest_pays_once_and_out_of_turn() {
    let mut game = career();
    let (purse, held) = (game.gear(ME).coins(), game.gear(ME).held());
    let set = |layer| Inputs::command(Order::SetLayer(held, layer));
    assert_eq!(quests_done(&game.step(&set(Layer::ALL[0]))), ["depth"]);
    let mut game = Game::restore(game.content().clone(), game.saved().clone()).unwrap();
    assert!(quests_done(&game.step(&set(Layer::ALL[1]))).is_empty());
    assert_eq!(game.gear(ME).coins().0, purse.0 + game.content().career.quest("depth").unwrap().coins.0);
    assert_eq!((game.tally(Deed::SetDepth), next(&game)), (2, "first_cast"));
}

#[test]
fn an_early_deed_counts_when_its_chapter_opens() {
    let mut game = career();
    game.step(&Inputs::command(Order::Mix(["groundbait_base", "bread"].map(ItemId::of).into())));
    assert_eq!((game.tally(Deed::Mix), game.is_done("a_bowl")), (1, false));
    let needed = key_count(&game, RIVER);
    find(&mut game, POND, needed);
    assert!(game.is_done("a_bowl"));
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
        game.content().clone().waters.iter().for_each(|water| find(&mut game, water.id, 30));
        assert_eq!(["the_one", "last_page", "legend_10", "a_page"].map(|id| game.is_done(id)), [earns; 4]);
        assert!(!game.is_done("all_pages"), "the traps have a page too");
    }
}

#[test]
fn the_quests_of_home_show_only_there_and_hold_nothing_back() {
    let mut game = career();
    let (home, errands) = (game.content().home.id, game.content().career.home.quests.clone());
    assert_eq!(quests_done(&game.step(&Inputs::command(Command::Travel(home)))), ["come_home"]);
    assert_eq!(next(&game), "redworms");
    game.step(&Inputs::command(Command::Travel(POND)));
    while let Some(quest) = game.next_quest().filter(|quest| !errands.contains(quest)).cloned() {
        game.state.career.done.insert(quest.id, game.now());
    }
    assert!(game.is_done("last_page") && next(&game) == "redworms");
    assert!(errands.iter().all(|quest| quest.opens.is_none()));
}

#[test]
fn a_level_buys_one_rank_which_can_be_moved() {
    let mut game = career();
    let set = |skill, rank| Command::from(CareerCommand::SetRank(skill, rank));
    assert_eq!(game.check(ME, &set(Skill::Frugal, 1)), Err(Refusal::NoSkillPoints));
    while game.log().level() < 7 {
        game.gain_experience(ME, 10);
    }
    assert_eq!(game.check(ME, &set(Skill::Frugal, 6)), Err(Refusal::Unknown));
    game.step(&Inputs::command(set(Skill::Frugal, 5)));
    assert_eq!(game.check(ME, &set(Skill::Finesse, 3)), Err(Refusal::NoSkillPoints));
    game.step(&Inputs::command(set(Skill::Frugal, 4)));
    game.step(&Inputs::command(set(Skill::Finesse, 3)));
    assert_eq!((game.rank(Skill::Finesse), game.skill_points()), (3, 0));
}

#[test]
fn a_quest_that_is_followed_brings_out_its_pocket_and_a_sandbox_has_them_all() {
    let (mut game, sandbox) = (career(), sandbox_at("mill_pond"));
    for pocket in Pocket::ALL {
        assert_eq!([&game, &sandbox].map(|it| it.familiarity(ME, pocket)), [Familiarity::Early, Familiarity::Known]);
    }
    game.step(&Inputs::command(CareerCommand::Follow(Some("a_pot".to_owned()))));
    assert_eq!(game.familiarity(ME, Pocket::Pots), Familiarity::New);
}

#[test]
fn a_beginner_is_told_how_to_walk_until_they_do() {
    let mut game = career();
    assert!(game.has_yet_to_walk(ME) && !sandbox_at("mill_pond").has_yet_to_walk(ME));
    crate::testing::hold(&mut game, crate::Controls { across: 1.0, ..Default::default() }, 2);
    assert!(!game.has_yet_to_walk(ME));
}

#[test]
fn mending_is_waived_where_nothing_wears() {
    let (mut game, upkeep) = (career(), Goal::Do(Deed::Mend, 1));
    assert_eq!(game.progress(upkeep), 0);
    game.step(&Inputs::command(crate::fishing::FishingCommand::SetDifficulty(fight::Difficulty::Relaxed)));
    assert_eq!(game.progress(upkeep), 1);
}

#[test]
fn filleting_a_rare_colour_earns_its_medal() {
    let mut game = career();
    let mut fish = median_of(&game.album().species[0]);
    game.give(ME, ItemId::of("knife"), 1);
    for morph in [None, Some(base::Morph::Gilded)] {
        fish.genes.morph = morph;
        game.gear_mut(ME).0.keep(fish);
        game.step(&Inputs::command(Order::Fillet(0)));
        assert_eq!(game.is_done("fillet_1"), morph.is_some());
    }
}
