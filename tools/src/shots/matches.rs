//! The board, a match under way, and the weigh-in.

use base::{ItemId, MatchId, STEPS_PER_SECOND, Specimen};
use game::fishing::{FishingView, Phase};
use game::matches::{MatchCommand, MatchStage, Running};
use game::{AnglerId, Command, Game, Inputs, Mode, PlayerView, SandboxCommand, Script};
use tackle::GearCommand;
use ui::input::Action;
use world::{Plot, Point};

use super::Shot;
use super::career::continuing;
use super::people::{read_on, wait_for_a_line};
use crate::Driver;

/// More steps than any match lasts, and than the old records take to read.
const LONGEST_MATCH: u32 = (Running::SECONDS + 120) * STEPS_PER_SECOND;
const READING: u32 = 130;

pub(super) const SHOTS: &[Shot] = &[
    ("match-bank", || settled(a_career_with_a_poster())),
    ("match-poster", || reading(settled(a_career_with_a_poster()))),
    ("match-no-poster", || reading(Driver::playing(Mode::Career))),
    ("match-poster-sea", || reading(continuing(&at_the_board_of("valley_cup")))),
    ("match-start", || {
        let mut driver = reading(settled(a_career_with_a_poster()));
        driver.press(Action::Confirm);
        driver.wait_until(LONGEST_MATCH, |driver| stage(driver.game()) == Some(MatchStage::Fishing));
        driver.wait(100);
        driver
    }),
    ("match-pond", || when_a_rival_lands_one(entered("millers_cup", "rod_pole"))),
    ("match-estuary", || when_a_rival_lands_one(entered("channel_haul", "rod_surf"))),
    ("match-company", || {
        let mut driver = crate::Pair::joining(when_a_rival_lands_one(entered("marsh_census", "rod_pole"))).driver;
        driver.wait(10);
        driver
    }),
    ("match-scales", || at_the_scales("millers_cup", "rod_pole")),
    ("match-scales-best", || at_the_scales("valley_cup", "rod_boat")),
    ("match-prize", || {
        let mut driver = weighing(&a_win(), 4);
        read_on(&mut driver);
        wait_for_a_line(&mut driver);
        driver
    }),
    ("match-cup", || {
        let mut game = a_win();
        game.step(&Inputs::command(MatchCommand::Finish));
        let mut driver = continuing(&game);
        driver.go_to_plot(Plot::Door);
        driver.let_notices_pass();
        driver.choose("use-hut");
        driver
    }),
];

pub fn stage(game: PlayerView) -> Option<MatchStage> {
    game.current_match().map(Running::stage)
}

pub fn board(game: PlayerView) -> Point {
    Point::new(game.content().matches.venue(game.water().id).expect("every water has a board").board, 0.0)
}

/// At the pond's board, with enough in the album for its first match.
pub fn a_career_with_a_poster() -> Game {
    let mut game = Game::new(tightline::content(), tightline::album(), 1, Mode::Sandbox);
    for species in &game.truth().album().species.clone()[..game.content().matches.programme[0].from_species] {
        let fish = Specimen::new(species.id, species.size.weight.min, species.size.length.min);
        game.step(&Inputs::command(SandboxCommand::Record(fish)));
    }
    game.step(&Inputs::command(Command::GoTo(game.host().water().id, board(game.host()))));
    let saved = save::Game { mode: save::Mode::Career, matches: Default::default(), ..game.saved() };
    Game::restore(tightline::content(), saved).expect("it is whole")
}

/// On the bank, once the quests that are due have been paid.
pub fn settled(game: Game) -> Driver {
    let mut driver = continuing(&game);
    driver.send(GearCommand::SaveLoadout("Float".to_owned()));
    driver.wait(STEPS_PER_SECOND);
    driver.let_notices_pass();
    driver
}

fn at_the_board_of(id: &str) -> Game {
    let mut game = Game::new(tightline::content(), tightline::album(), 1, Mode::Sandbox);
    let water = game.content().matches.find(MatchId::of(id)).expect("it is on the programme").water;
    game.step(&Inputs::command(Command::Travel(water)));
    game.step(&Inputs::command(Command::GoTo(water, board(game.host()))));
    game
}

/// In a sandbox.
pub fn entered(id: &str, rod: &str) -> Game {
    let mut game = at_the_board_of(id);
    let rod = game.host().gear().rods().find(|(_, it)| it.kit.blank().id == ItemId::of(rod)).expect("it is there").0;
    game.step(&Inputs::command(GearCommand::Hold(rod)));
    game.step(&Inputs::command(MatchCommand::Enter(MatchId::of(id))));
    game
}

fn reading(mut driver: Driver) -> Driver {
    driver.send(Command::GoTo(driver.game().water().id, board(driver.game())));
    driver.wait(2);
    driver.choose("use-board");
    driver.wait(READING);
    driver
}

/// The script fishes until the game is the one `wanted`.
pub fn fish_until(game: &mut Game, wanted: impl Fn(PlayerView) -> bool) {
    let mut script = Script::new(1);
    let came = (0..LONGEST_MATCH).any(|_| {
        script.step(game);
        wanted(game.host())
    });
    assert!(came, "the match ended first");
}

fn when_a_rival_lands_one(mut game: Game) -> Driver {
    let has_just_landed =
        |it: PlayerView| matches!(it.fishing(), FishingView { phase: Phase::Landed(_), steps: 0, .. });
    fish_until(&mut game, |game| {
        let late = game.current_match().filter(|running| running.steps_left() < LONGEST_MATCH / 2);
        late.is_some_and(|running| running.rivals().any(|(_, rival)| has_just_landed(rival)))
            && matches!(game.fishing().phase, Phase::Waiting { .. })
    });
    let mut driver = continuing(&game);
    driver.let_notices_pass();
    driver.choose("pause-resume");
    driver.wait(30);
    driver
}

/// A sandbox's match at its weigh-in, with a heavy fish put in the player's basket.
pub fn a_win() -> Game {
    let mut game = entered("millers_cup", "rod_pole");
    let giant = game.truth().album().species.last().map(|it| Specimen::new(it.id, it.size.median, it.size.length.min));
    let record = SandboxCommand::Record(giant.expect("the album has fish"));
    game.step(&Inputs { commands: vec![(AnglerId::FIRST, record.into())], ..Inputs::default() });
    fish_until(&mut game, |game| stage(game) == Some(MatchStage::WeighIn));
    game
}

fn at_the_scales(id: &str, rod: &str) -> Driver {
    let mut game = entered(id, rod);
    fish_until(&mut game, |game| stage(game) == Some(MatchStage::WeighIn));
    weighing(&game, 4)
}

/// At the remark that follows this many weighings.
fn weighing(game: &Game, weighings: usize) -> Driver {
    let mut driver = continuing(game);
    for _ in 0..weighings {
        read_on(&mut driver);
        driver.wait(5 * STEPS_PER_SECOND);
    }
    wait_for_a_line(&mut driver);
    driver
}
