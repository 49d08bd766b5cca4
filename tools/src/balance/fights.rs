//! Skill wins fights and bad habits lose them. Every fight is a sandbox bout played through the game's own inputs.

use base::{FightPattern, Grams, STEPS_PER_SECOND};
use fight::{Habit, Style};
use game::fishing::{FishingCommand, FishingEvent, Script};
use game::{AnglerId, Event, Game, Inputs, Mode};

use crate::Report;

const WEIGHTS_KG: [u32; 4] = [5, 20, 100, 400];
/// For each weight in each pattern.
const BOUTS: u64 = 30;

/// How a set of fights went.
#[derive(Default)]
struct Tally {
    landed: usize,
    seconds: Vec<f64>,
}

impl Tally {
    fn percent(&self) -> f64 {
        100.0 * self.landed as f64 / self.seconds.len() as f64
    }

    fn median_seconds(mut self) -> f64 {
        self.seconds.sort_by(f64::total_cmp);
        self.seconds[self.seconds.len() / 2]
    }
}

#[derive(Clone, Copy)]
struct Contender {
    habit: Habit,
    style: Style,
    margin: f32,
}

impl Contender {
    fn new(habit: Habit, margin: f32) -> Self {
        Self { habit, style: Style::Full, margin }
    }

    fn fight(self, patterns: &[FightPattern], weights_kg: &[u32]) -> Tally {
        let mut tally = Tally::default();
        for &pattern in patterns {
            let seed = pattern.index() as u64;
            let (mut game, mut script) =
                (Game::new(tightline::content(), tightline::album(), seed, Mode::Sandbox), Script::new(seed));
            script.habit = self.habit;
            game.step(&Inputs::command(FishingCommand::SetStyle(self.style)));
            for &kg in weights_kg {
                let bout = FishingCommand::Spar { weight: Grams(kg * 1000), pattern, margin: self.margin };
                (0..BOUTS).for_each(|_| spar(&mut game, &mut script, bout, &mut tally));
            }
        }
        tally
    }

    fn percent(self) -> f64 {
        self.fight(&FightPattern::ALL, &WEIGHTS_KG).percent()
    }

    fn percent_in_best_pattern(self) -> f64 {
        FightPattern::ALL.map(|pattern| self.fight(&[pattern], &WEIGHTS_KG).percent()).into_iter().fold(0.0, f64::max)
    }
}

fn spar(game: &mut Game, script: &mut Script, bout: FishingCommand, tally: &mut Tally) {
    while !game.angler(AnglerId::FIRST).is_free() {
        game.step(&Inputs::default());
    }
    game.step(&Inputs::command(bout));
    let began = game.played();
    let ending = |(_, event)| match event {
        Event::Fishing(FishingEvent::Landed(_)) => Some(true),
        Event::Fishing(FishingEvent::Lost(_)) => Some(false),
        _ => None,
    };
    let landed = std::iter::repeat_with(|| script.step(game)).flatten().find_map(ending);
    tally.landed += usize::from(landed == Some(true));
    tally.seconds.push((game.played() - began) as f64 / f64::from(STEPS_PER_SECOND));
}

/// Each bad habit is judged by the pattern that suits it best.
pub(super) fn habits(report: &mut Report) {
    for habit in [Habit::Mashing, Habit::Holding, Habit::NeverCranking, Habit::Walking] {
        let landed = Contender::new(habit, 1.0).percent_in_best_pattern();
        report.target(&format!("{}_lands_at_margin_1_percent", habit.key()), landed, ..10.0);
    }
    let drag_only = Contender::new(Habit::DragOnly, 0.45).percent_in_best_pattern();
    report.target("drag_only_lands_at_margin_0.45_percent", drag_only, ..35.0);
    let perfect = Contender::new(Habit::Perfect, 0.05).percent_in_best_pattern();
    report.target("perfect_lands_at_margin_0.05_percent", perfect, ..5.0);
}

/// The attentive player reacts in 250 ms and misreads 15 % of runs.
pub(super) fn skill(report: &mut Report) {
    let margins = [1.0, 0.7, 0.45];
    let landed = margins.map(|margin| Contender::new(Habit::Attentive, margin).percent());
    report.target("attentive_lands_at_margin_1_percent", landed[0], 90.0..);
    report.target("attentive_lands_at_margin_0.7_percent", landed[1], 65.0..=95.0);
    report.target("attentive_lands_at_margin_0.45_percent", landed[2], ..40.0);
    let unsteered = Contender::new(Habit::Unsteered, 0.7).percent();
    report.target("steering_gains_at_margin_0.7_points", landed[1] - unsteered, 15.0..);
    for (style, habit) in [(Style::OneButton, Habit::Attentive), (Style::Automatic, Habit::NeverCranking)] {
        for (margin, full) in margins.into_iter().zip(landed) {
            let lead = Contender { habit, style, margin }.percent() - full;
            report.target(&format!("{}_over_full_at_margin_{margin}_points", style.key()), lead, -10.0..=10.0);
        }
    }
}

pub(super) fn lengths(report: &mut Report) {
    for (kg, seconds) in [(1, 5.0..=12.0), (5, 12.0..=30.0), (400, 45.0..=120.0)] {
        let median = Contender::new(Habit::Attentive, 1.0).fight(&FightPattern::ALL, &[kg]).median_seconds();
        report.target(&format!("median_fight_at_{kg}_kg_s"), median, seconds);
    }
}
