//! How often the bot wins matches, and whether one kit would do for them all.

use std::sync::Arc;

use base::{ItemId, Specimen};
use bot::{Bot, Skill};
use content::{Content, Match, MatchKind};
use game::career::{self, CareerCommand};
use game::{Game, Inputs, Mode, SandboxCommand};

use super::{in_parallel, numbered_album};
use crate::Report;
use crate::career::{LONGEST_CAREER, beginner};

/// The rivals were tuned on albums below this one.
const FIRST_ALBUM: u64 = 100;
const CAREERS: u64 = 5;
const KIT_ALBUMS: u64 = 2;
/// The sandbox's rods that are tried, each as it is rigged there and with any bait.
const RODS: [&str; 4] = ["rod_pole", "rod_feeder", "rod_spinning", "rod_carp"];
/// The place that an empty basket counts as.
const LAST: u32 = 4;

struct Outcome {
    kind: MatchKind,
    place: u32,
}

fn outcome(bot: &Bot, it: &Match) -> Option<Outcome> {
    let history = bot.game().host().match_history(it.id);
    (history.fished > 0).then(|| Outcome { kind: it.kind, place: history.best_place.unwrap_or(LAST) })
}

fn percent_won<'a>(outcomes: impl Iterator<Item = &'a Outcome> + Clone) -> f64 {
    100.0 * outcomes.clone().filter(|it| it.place == 1).count() as f64 / outcomes.count() as f64
}

struct Career {
    regular: Vec<Outcome>,
    /// The same matches, from the same moments with the same tackle and purse.
    expert: Vec<Outcome>,
    /// The hours at which a match was first fished, and then the career's last.
    hours: Vec<f64>,
}

fn play(content: &Arc<Content>, album: u64) -> Career {
    let mut bot = beginner(content, numbered_album(album), Skill::Regular);
    let (mut regular, mut expert, mut hours) = (Vec::new(), Vec::new(), Vec::new());
    while bot.hours() < LONGEST_CAREER {
        let (began, game) = (bot.hours(), bot.game().host());
        let new = game.posted_match().filter(|it| game.match_history(it.id).fished == 0);
        let new = new.map(|it| (it.clone(), bot.game().clone()));
        // One outing, with the match before it if there is one.
        bot.play(began + f64::EPSILON * LONGEST_CAREER);
        if let Some((it, before)) = new.filter(|(it, _)| outcome(&bot, it).is_some()) {
            let mut other = Bot::new(content, before, Skill::Expert, album);
            other.fish_a_match(it.id, None);
            regular.extend(outcome(&bot, &it));
            expert.extend(outcome(&other, &it));
            hours.push(began);
        }
        if bot.hours() == began {
            break;
        }
    }
    hours.push(bot.hours());
    Career { regular, expert, hours }
}

/// Each match in which one brings one's own rod, fished on `rod` by someone who knows every fish and is in the rivals' form.
fn with_one_rod(content: &Arc<Content>, album: u64, rod: &str) -> Vec<Outcome> {
    let mut game = Game::new(Arc::clone(content), numbered_album(album), album, Mode::Sandbox);
    for species in game.truth().album().species.clone().iter() {
        let fish = Specimen::new(species.id, species.size.median, species.size.length.min);
        game.step(&Inputs::command(SandboxCommand::Record(fish)));
    }
    let mut kits = game.host().gear().rods().map(|(_, rod)| &rod.kit);
    let kit = kits.find(|kit| kit.blank().id == ItemId::of(rod)).expect("the sandbox has every rod");
    let fish = |it: &Match| {
        let mut game = game.clone();
        for skill in career::Skill::ALL {
            game.step(&Inputs::command(CareerCommand::SetRank(skill, it.form)));
        }
        let mut bot = Bot::new(content, game, Skill::Regular, album);
        bot.fish_a_match(it.id, Some(kit.clone()));
        outcome(&bot, it).expect("a sandbox holds any match in spring")
    };
    content.matches.programme.iter().filter(|it| it.lent.is_none()).map(fish).collect()
}

pub(super) fn matches(report: &mut Report) {
    let content = tightline::content();
    let careers = in_parallel(report.albums("match_careers", CAREERS), |nth| play(&content, FIRST_ALBUM + nth));
    let regular = careers.iter().flat_map(|career| &career.regular);
    let expert = careers.iter().flat_map(|career| &career.expert);
    report.figure("matches_fished", regular.clone().count() as f64);
    let won = percent_won(regular.clone());
    report.target("regular_wins_percent", won, 20.0..=50.0);
    report.figure("expert_wins_percent", percent_won(expert.clone()));
    report.target("expert_over_regular_points", percent_won(expert.clone()) - won, 1.0..);
    for kind in MatchKind::ALL {
        for (who, outcomes) in
            [("regular", &mut regular.clone().collect::<Vec<_>>()), ("expert", &mut expert.clone().collect())]
        {
            outcomes.retain(|it| it.kind == kind);
            report.figure(&format!("{who}_wins_{}_percent", kind.key()), percent_won(outcomes.iter().copied()));
        }
    }
    let most = |figure: fn(&[f64]) -> f64| careers.iter().map(|career| figure(&career.hours)).fold(0.0, f64::max);
    report.target("latest_first_match_h", most(|hours| hours[0]), ..=2.0);
    report.figure(
        "longest_without_a_new_match_h",
        most(|hours| hours.windows(2).map(|it| it[1] - it[0]).fold(0.0, f64::max)),
    );
    kits(report, &content);
}

/// A match of one rod for all lends its own, so no kit of the player's can win it. Nor may one be the best for the other three.
fn kits(report: &mut Report, content: &Arc<Content>) {
    let albums = report.albums("match_kit_albums", KIT_ALBUMS);
    let trials = in_parallel(albums * RODS.len() as u64, |nth| {
        with_one_rod(content, FIRST_ALBUM + nth % albums, RODS[(nth / albums) as usize])
    });
    let mut best_for = [0_u32; RODS.len()];
    for kind in MatchKind::ALL.into_iter().filter(|&kind| kind != MatchKind::OneRod) {
        let mut places = Vec::new();
        for (rod, trials) in RODS.iter().zip(trials.chunks(albums as usize)) {
            let outcomes = trials.iter().flatten().filter(|it| it.kind == kind);
            report.figure(&format!("{rod}_wins_{}_percent", kind.key()), percent_won(outcomes.clone()));
            places.push(outcomes.map(|it| it.place).sum::<u32>());
        }
        (0..RODS.len()).filter(|&rod| Some(&places[rod]) == places.iter().min()).for_each(|rod| best_for[rod] += 1);
    }
    report.target("most_kinds_in_which_one_rod_places_best", best_for.into_iter().max().unwrap_or(0).into(), ..=2.0);
}
