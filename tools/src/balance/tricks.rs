//! Each trick's answer catches its fish more often than ordinary play does.

use base::{Grams, Size, Species, Specimen, Trick};
use fight::PlayStyle;
use game::fishing::{FishingCommand, FishingEvent};
use game::{Command, Event, Game, Inputs, Mode, SandboxCommand, Script};

use super::{in_parallel, numbered_album};
use crate::Report;

/// The numbers of the albums. The tricks were tuned on staged fish, and first tried on albums 0 to 3.
const ALBUMS: std::ops::Range<u64> = 200..206;
/// With each fish that has the trick, for each way of playing it.
const FIGHTS: u32 = 12;
/// Of a kit that is chosen for the fish.
const MARGIN: f32 = 1.2;

/// With the answers, and without.
const HABITS: [PlayStyle; 2] = [PlayStyle::Attentive, PlayStyle::Untaught];

fn share_landed(fish: &[(&Game, Species)], habit: PlayStyle, weight: fn(&Size) -> Grams) -> f64 {
    let landed: u32 = fish.iter().map(|(game, species)| landed(game, species, weight(&species.size), habit)).sum();
    f64::from(landed) / f64::from(FIGHTS * fish.len() as u32)
}

/// How many of its fights a fish is landed in, at its own spot.
fn landed(game: &Game, species: &Species, weight: Grams, habit: PlayStyle) -> u32 {
    let (mut game, mut script) = (game.clone(), Script::new(base::hash(species.id.as_str())));
    script.habit = habit;
    let fish = Specimen::new(species.id, weight, bite::length_at(&species.size, weight));
    let ending = |(_, event)| match event {
        Event::Fishing(FishingEvent::Landed(_)) => Some(1),
        Event::Fishing(FishingEvent::Lost(_)) => Some(0),
        _ => None,
    };
    let fight = |_| {
        game.step(&Inputs::command(SandboxCommand::GoTo(species.haunt.stronghold)));
        while game.host().conditions().frozen {
            game.step(&Inputs::command(Command::Rest(game.host().now().after(base::Moment::DAY))));
        }
        let practice = Command::from(FishingCommand::Practise { fish, margin: MARGIN });
        assert_eq!(game.check(game::AnglerId::FIRST, &practice), Ok(()));
        game.step(&Inputs::command(practice));
        std::iter::repeat_with(|| script.step(&mut game)).flatten().find_map(ending).unwrap_or(0)
    };
    (0..FIGHTS).map(fight).sum()
}

pub(super) fn in_the_fight(report: &mut Report) {
    let sandbox = |album| Game::new(tightline::content(), numbered_album(album), album, Mode::Sandbox);
    let games: Vec<_> = ALBUMS.map(sandbox).collect();
    let tricks: Vec<_> = Trick::ALL.into_iter().filter(|trick| trick.is_in_the_fight()).collect();
    let shares = in_parallel(tricks.len() as u64, |nth| {
        let players = |game: &'_ Game| {
            let album = game.truth().album().species.iter();
            album.filter(|it| it.tricks == [tricks[nth as usize]]).cloned().collect::<Vec<_>>()
        };
        let fish: Vec<_> = games.iter().flat_map(|game| players(game).into_iter().map(move |it| (game, it))).collect();
        HABITS.map(|habit| share_landed(&fish, habit, |size| size.median))
    });
    for (trick, [answered, ordinary]) in tricks.into_iter().zip(shares) {
        report.figure(&format!("answering_{}_lands_percent", trick.key()), 100.0 * answered);
        report.target(&format!("answering_{}_catches_times", trick.key()), answered / ordinary, 1.5..);
    }
    let legends = games.iter().flat_map(|game| game.truth().legends().map(move |it| (game, it.species.clone())));
    let legends: Vec<_> = legends.collect();
    let shares = in_parallel(2, |nth| share_landed(&legends, HABITS[nth as usize], Size::prime_from));
    report.target("answering_a_legend_lands_percent", 100.0 * shares[0], 60.0..);
    report.figure("ordinary_play_lands_a_legend_percent", 100.0 * shares[1]);
}
