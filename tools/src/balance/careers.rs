//! Whole careers, played by the bot: their pace, and what each way of earning pays.

use std::sync::LazyLock;

use bot::{Bot, Diligence, Pace, Skill};
use game::Game;
use tackle::{Flow, Part};

use super::{in_parallel, numbered_album};
use crate::Report;
use crate::career::{LONGEST_CAREER, beginner, timed};

/// The pace is tuned on albums below this one, and measured from it on.
const FIRST_ALBUM: u64 = 200;
const SEEDS: u64 = 20;
/// The albums that are played with nothing optional, and with everything.
const EXTREME_SEEDS: u64 = 5;
/// The hour at which each later water is meant to open, and the share by which its median may miss.
const OPENING_HOURS: [f64; 5] = [1.0, 3.0, 6.0, 10.0, 14.0];
const NEAR: f64 = 0.25;
/// Each flow is fished for this long at each water, in each career.
const SHIFT_MINUTES: u64 = 20;

struct Career {
    pace: Pace,
    speed: f64,
    /// Kinds of rod and reel that were first bought or made after the last water had opened.
    late_purchases: usize,
    end: Game,
}

fn play(seed: u64, skill: Skill, diligence: Diligence) -> Career {
    let content = tightline::content();
    let mut bot = beginner(&content, numbered_album(FIRST_ALBUM + seed), skill).with_diligence(diligence);
    let speed = timed(&mut bot, LONGEST_CAREER);
    let diary = bot.diary();
    let last_opened = diary.openings.last().map_or(u64::MAX, |opening| opening.0);
    let outfit =
        content.catalogue.entries().iter().filter(|entry| matches!(entry.part, Part::Blank(_) | Part::Reel(_)));
    let first_had = outfit.filter_map(|entry| diary.purchases.iter().find(|purchase| purchase.1 == entry.id));
    let late_purchases = first_had.filter(|purchase| purchase.0 > last_opened).count();
    Career { pace: bot.pace(), speed, late_purchases, end: bot.game().clone() }
}

static REGULARS: LazyLock<Vec<Career>> =
    LazyLock::new(|| in_parallel(SEEDS, |seed| play(seed, Skill::Regular, Diligence::Usual)));

/// The least, the median and the most.
fn spread(values: impl Iterator<Item = f64>) -> [f64; 3] {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f64::total_cmp);
    let at = |place: usize| values.get(place).copied().unwrap_or(f64::NAN);
    let last = values.len().saturating_sub(1);
    [at(0), at(last / 2).midpoint(at(values.len() / 2)), at(last)]
}

pub(super) fn pace(report: &mut Report) {
    let of = |figure: &dyn Fn(&Pace) -> f64| spread(REGULARS.iter().map(|career| figure(&career.pace)));
    let species = tightline::album().species.len() as f64;
    report.target("regular_fewest_species", of(&|pace| pace.species_caught as f64)[0], species..);
    let mut row = |name: &str, [least, median, most]: [f64; 3], wanted: (f64, f64)| {
        report.target(&format!("median_{name}"), median, wanted.0..=wanted.1);
        report.figure(&format!("least_{name}"), least);
        report.figure(&format!("most_{name}"), most);
    };
    let opened = |pace: &Pace, water: usize| pace.waters_opened_hours.get(water).copied().unwrap_or(f64::INFINITY);
    row("career_h", of(&|pace| pace.hours), (20.0, 35.0));
    row("first_hour_species", of(&|pace| pace.species_first_hour as f64), (15.0, 20.0));
    row("second_water_h", of(&|pace| opened(pace, 0)), (0.0, 1.0));
    row("longest_without_news_min", of(&|pace| pace.longest_without_news_minutes), (0.0, 60.0));
    row("longest_gap_min", of(&|pace| pace.longest_gap_minutes), (0.0, 90.0));
    row("last_ten_h", of(&|pace| pace.last_ten_hours.unwrap_or(f64::INFINITY)), (0.0, 4.0));
    row("wait_s", of(&|pace| pace.median_wait_seconds.unwrap_or(f64::INFINITY)), (8.0, 20.0));
    for (place, (water, hour)) in tightline::content().waters.iter().skip(1).zip(OPENING_HOURS).enumerate() {
        row(
            &format!("{}_opens_h", water.id),
            of(&|pace| opened(pace, place)),
            (hour * (1.0 - NEAR), hour * (1.0 + NEAR)),
        );
    }
    report.target("worst_gap_min", of(&|pace| pace.longest_gap_minutes)[2], ..150.0);
    let content = tightline::content();
    let mut first_hour = beginner(&content, tightline::album(), Skill::Regular);
    first_hour.play(1.0);
    report.target("default_album_first_hour_species", first_hour.pace().species_first_hour as f64, 15.0..=20.0);
    let late = spread(REGULARS.iter().map(|career| career.late_purchases as f64));
    report.target("fewest_new_rods_and_reels_after_the_last_water", late[0], 1.0..);
    let shortfall = of(&|pace| f64::from(pace.coins_still_wanted) - f64::from(pace.coins));
    report.target("least_coins_short_of_everything_at_the_end", shortfall[0], 1.0..);
    report.figure("median_ending_h", of(&|pace| pace.ending_hours.unwrap_or(f64::INFINITY))[1]);
    report.figure("median_requests_met", of(&|pace| pace.requests_met as f64)[1]);
    report.figure("median_works_done", of(&|pace| pace.works_done as f64)[1]);
    report.figure("median_coins_left", of(&|pace| pace.coins.into())[1]);
    report.target("median_speed_times_real_time", spread(REGULARS.iter().map(|career| career.speed))[1], 10_000.0..);
}

pub(super) fn novices(report: &mut Report) {
    let novices = in_parallel(SEEDS, |seed| play(seed, Skill::Novice, Diligence::Usual).pace);
    let species = tightline::album().species.len() as f64;
    report.target("novice_fewest_species", spread(novices.iter().map(|pace| pace.species_caught as f64))[0], species..);
    let [_, median, most] = spread(novices.iter().map(|pace| pace.hours));
    report.figure("novice_median_career_h", median);
    report.target("novice_most_career_h", most, ..=50.0);
}

/// One bot does nothing that it need not, and another does everything.
pub(super) fn optional_things(report: &mut Report) {
    let (species, requests) = (tightline::album().species.len() as f64, tightline::content().requests.len() as f64);
    for diligence in [Diligence::Bare, Diligence::Thorough] {
        let careers = in_parallel(EXTREME_SEEDS, |seed| play(seed, Skill::Regular, diligence));
        let of = |figure: &dyn Fn(&Pace) -> f64| spread(careers.iter().map(|career| figure(&career.pace)));
        let name = |figure: &str| format!("doing_{}_{figure}", diligence.key());
        report.target(&name("fewest_species"), of(&|pace| pace.species_caught as f64)[0], species..);
        report.figure(&name("median_career_h"), of(&|pace| pace.hours)[1]);
        report.figure(&name("median_coins_left"), of(&|pace| pace.coins.into())[1]);
        let [fewest, _, most] = of(&|pace| pace.requests_met as f64);
        if diligence == Diligence::Thorough {
            report.target(&name("fewest_requests"), fewest, requests..);
            let works = tightline::content().works.len() as f64;
            report.target(&name("fewest_works"), of(&|pace| pace.works_done as f64)[0], works..);
            let shortfall = of(&|pace| f64::from(pace.coins_still_wanted) - f64::from(pace.coins));
            report.target(&name("least_coins_short_of_everything"), shortfall[0], 1.0..);
        } else {
            let needed = tightline::content().requests.iter().filter(|request| request.way_to.is_some()).count();
            report.target(&name("most_requests"), most, ..=needed as f64);
        }
    }
}

/// What `measure` finds when the bot takes up each finished career again.
fn afterwards(measure: impl Fn(&mut Bot) -> Option<f64> + Sync) -> [f64; 3] {
    let (content, careers) = (tightline::content(), &*REGULARS);
    let measured = in_parallel(SEEDS, |seed| {
        measure(&mut Bot::new(&content, careers[seed as usize].end.clone(), Skill::Regular, seed))
    });
    spread(measured.into_iter().flatten())
}

/// A stage is a water. Each flow fishes there with the kit that the water's own species ask for.
pub(super) fn wages(report: &mut Report) {
    let [_, _, trapping] = afterwards(|bot| bot.wage_of_trapping(SHIFT_MINUTES));
    report.figure("most_trap_and_sleep_coins_an_hour", trapping);
    for water in tightline::content().waters.iter().map(|water| water.id) {
        let mut wages = Vec::new();
        for flow in Flow::ALL {
            let [_, median, _] = afterwards(|bot| bot.wage(water, flow, SHIFT_MINUTES));
            if !median.is_nan() {
                report.figure(&format!("{water}_{}_coins_an_hour", flow.key()), median);
                wages.push(median);
            }
        }
        let [least, _, most] = spread(wages.into_iter());
        report.target(&format!("{water}_best_flow_over_worst_times"), most / least, 1.0..=2.0);
        let [_, resting, _] = afterwards(|bot| bot.wage_of_resting(water, SHIFT_MINUTES));
        report.target(&format!("{water}_pots_and_rest_over_worst_flow_times"), resting / least, ..1.0);
        report.target(&format!("{water}_trap_and_sleep_over_worst_flow_times"), trapping / least, ..1.0);
    }
}

pub(super) fn from_nothing(report: &mut Report) {
    for water in tightline::content().waters.iter().map(|water| water.id) {
        let [_, _, most] = afterwards(|bot| Some(bot.seconds_to_earn_from_nothing(water).unwrap_or(f64::INFINITY)));
        report.target(&format!("{water}_longest_from_nothing_s"), most, ..=120.0);
    }
}
