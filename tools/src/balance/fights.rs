//! Skill wins fights and bad habits lose them. Every fight is a sandbox bout played through the game's own inputs.

use base::{FightPattern, Grams, Rng, STEPS_PER_SECOND};
use fight::{PlayStyle, Style, sharpness};
use game::fishing::{FishingCommand, FishingEvent};
use game::{Event, Game, Inputs, Mode, SandboxCommand, Script};
use world::Point;

use crate::Report;

const WEIGHTS_KG: [u32; 4] = [5, 20, 100, 400];
/// For each weight in each pattern.
const BOUTS: u64 = 30;
/// The fight was tuned on lower seeds.
const FIRST_SEED: u64 = 20_000;
/// Metres from its refuge at which a fish is hooked near cover.
const FROM_COVER: (f32, f32) = (3.5, 6.5);

/// The two other styles, and how each is played.
const ASSISTED: [(Style, PlayStyle); 2] =
    [(Style::OneButton, PlayStyle::Attentive), (Style::Automatic, PlayStyle::NeverCranking)];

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
    habit: PlayStyle,
    style: Style,
    margin: f32,
    near_cover: bool,
}

impl Contender {
    fn new(habit: PlayStyle, margin: f32) -> Self {
        Self { habit, style: Style::Full, margin, near_cover: false }
    }

    fn fight(self, patterns: &[FightPattern], weights_kg: &[u32]) -> Tally {
        let mut tally = Tally::default();
        for &pattern in patterns {
            let seed = FIRST_SEED + pattern.index() as u64;
            let mut places = Rng::new(seed, "places");
            let (mut game, mut script) =
                (Game::new(tightline::content(), tightline::album(), seed, Mode::Sandbox), Script::new(seed));
            script.habit = self.habit;
            game.step(&Inputs::command(FishingCommand::SetStyle(self.style)));
            for &kg in weights_kg {
                for _ in 0..BOUTS {
                    while !game.host().is_free() {
                        game.step(&Inputs::default());
                    }
                    let at = self.near_cover.then(|| go_near_cover(&mut game, &mut places));
                    let bout = FishingCommand::Spar { weight: Grams(kg * 1000), pattern, margin: self.margin, at };
                    spar(&mut game, &mut script, bout, &mut tally);
                }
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

/// Goes to any spot of any water that is not frozen. Returns a place near one of its refuges that can cut a line.
fn go_near_cover(game: &mut Game, rng: &mut Rng) -> Point {
    let content = game.content().clone();
    loop {
        let water = rng.pick(&content.waters);
        let refuge = rng.pick(water.refuges());
        let (angle, metres) = (rng.between(0.0, std::f32::consts::TAU), rng.between(FROM_COVER.0, FROM_COVER.1));
        let (spot, at) = (water.spot_at(refuge.at), refuge.at.shift(metres * angle.cos(), metres * angle.sin()));
        let is_a_cast =
            at.y > spot.stand.y + 3.0 && at.y < water.reach() - 1.0 && (1.0..water.length() - 1.0).contains(&at.x);
        if sharpness(refuge.kind) > 0.0 && is_a_cast {
            game.step(&Inputs::command(SandboxCommand::GoTo(spot.id)));
            if !game.host().conditions().frozen {
                return at;
            }
        }
    }
}

fn spar(game: &mut Game, script: &mut Script, bout: FishingCommand, tally: &mut Tally) {
    assert_eq!(game.check(game::AnglerId::FIRST, &bout.into()), Ok(()));
    game.step(&Inputs::command(bout));
    let began = game.host().played();
    let ending = |(_, event)| match event {
        Event::Fishing(FishingEvent::Landed(_)) => Some(true),
        Event::Fishing(FishingEvent::Lost(_)) => Some(false),
        _ => None,
    };
    let landed = std::iter::repeat_with(|| script.step(game)).flatten().find_map(ending);
    tally.landed += usize::from(landed == Some(true));
    tally.seconds.push((game.host().played() - began) as f64 / f64::from(STEPS_PER_SECOND));
}

/// Each bad habit is judged by the pattern that suits it best.
pub(super) fn habits(report: &mut Report) {
    for habit in [PlayStyle::Mashing, PlayStyle::Holding, PlayStyle::NeverCranking, PlayStyle::Walking] {
        let landed = Contender::new(habit, 1.0).percent_in_best_pattern();
        report.target(&format!("{}_lands_at_margin_1_percent", habit.key()), landed, ..10.0);
    }
    let drag_only = Contender::new(PlayStyle::DragOnly, 0.45).percent_in_best_pattern();
    report.target("drag_only_lands_at_margin_0.45_percent", drag_only, ..35.0);
    let perfect = Contender::new(PlayStyle::Perfect, 0.05).percent_in_best_pattern();
    report.target("perfect_lands_at_margin_0.05_percent", perfect, ..5.0);
}

/// The attentive player reacts in 250 ms and misreads 15 % of runs.
pub(super) fn skill(report: &mut Report) {
    let margins = [1.0, 0.7, 0.45];
    let landed = margins.map(|margin| Contender::new(PlayStyle::Attentive, margin).percent());
    report.target("attentive_lands_at_margin_1_percent", landed[0], 90.0..);
    report.target("attentive_lands_at_margin_0.7_percent", landed[1], 65.0..=95.0);
    report.target("attentive_lands_at_margin_0.45_percent", landed[2], ..40.0);
    let unsteered = Contender::new(PlayStyle::Unsteered, 0.7).percent();
    report.target("steering_gains_at_margin_0.7_points", landed[1] - unsteered, 15.0..);
    for (style, habit) in ASSISTED {
        for (margin, full) in margins.into_iter().zip(landed) {
            let lead = Contender { style, ..Contender::new(habit, margin) }.percent() - full;
            report.target(&format!("{}_over_full_at_margin_{margin}_points", style.key()), lead, -10.0..=10.0);
        }
    }
}

/// Holding or giving by where the fish is heading, against the habits that take no notice of it.
pub(super) fn place(report: &mut Report) {
    let open = |habit| Contender::new(habit, 0.7);
    let covered = |habit| Contender { near_cover: true, ..open(habit) };
    let (in_cover, in_the_open) = (covered(PlayStyle::Attentive).percent(), open(PlayStyle::Attentive).percent());
    report.figure("attentive_lands_near_cover_percent", in_cover);
    report.target("reading_the_place_gain_points", in_cover - covered(PlayStyle::CounterSteering).percent(), 25.0..);
    let gain = in_the_open - open(PlayStyle::CounterSteering).percent();
    report.target("reading_the_place_gain_in_open_water_points", gain, ..10.0);
    for habit in [PlayStyle::AlwaysHolding, PlayStyle::AlwaysGiving] {
        for (place, lead) in [
            ("near_cover", in_cover - covered(habit).percent()),
            ("in_open_water", in_the_open - open(habit).percent()),
        ] {
            report.target(&format!("choosing_over_{}_{place}_points", habit.key()), lead, 1.0..);
        }
    }
    for margin in [0.7, 1.5] {
        let full = Contender { margin, ..covered(PlayStyle::Attentive) }.percent();
        for (style, habit) in ASSISTED {
            let lead = Contender { style, margin, ..covered(habit) }.percent() - full;
            report.target(
                &format!("{}_over_full_near_cover_at_margin_{margin}_points", style.key()),
                lead,
                -10.0..=10.0,
            );
        }
    }
}

pub(super) fn lengths(report: &mut Report) {
    for (kg, seconds) in [(1, 5.0..=12.0), (5, 12.0..=30.0), (400, 90.0..=240.0)] {
        let median = Contender::new(PlayStyle::Attentive, 1.0).fight(&FightPattern::ALL, &[kg]).median_seconds();
        report.target(&format!("median_fight_at_{kg}_kg_s"), median, seconds);
    }
}
