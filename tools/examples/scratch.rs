use base::*;
use canvas::*;
use game::{fishing::*, *};
use xtask::Driver;
const ME: AnglerId = AnglerId::FIRST;
fn with(spot: &str, blank: &str, m: Moment) -> Driver {
    let mut d = Driver::playing(Mode::Sandbox);
    let k = d.game().gear(ME).rods().find(|(_, r)| r.kit.blank().id == ItemId::of(blank)).unwrap().0;
    d.send(tackle::Order::Hold(k));
    d.stage(spot, m, Weather::Clear);
    d
}
fn strip(name: &str, d: &mut Driver, r: Rect, cols: i32, rows: i32, every: &dyn Fn(&FishingView) -> u32) {
    let mut out = Canvas::new(r.w * cols, r.h * rows);
    let mut s = Script::new(1);
    let mut n = 0;
    for _ in 0..20000 {
        let i = s.inputs(d.game());
        d.hands(i.controls[0]);
        let v = d.game().fishing(ME);
        let e = every(&v);
        if e > 0 && v.steps % e == e / 2 {
            out.blit(&d.app.draw().cropped(r), n % cols * r.w, n / cols * r.h);
            n += 1;
            if n == cols * rows {
                break;
            }
        }
    }
    std::fs::write(format!("/tmp/scene_{name}.png"), out.enlarged(2).to_png().unwrap()).unwrap();
}
fn main() {
    strip("a", &mut Driver::playing(Mode::Career), Rect::new(262, 200, 100, 116), 7, 4, &|v| match v.phase {
        Phase::Charging { .. } => 28,
        Phase::Flying { .. } => 5,
        Phase::Waiting { signal: Signal::Still, .. } => {
            if v.steps < 40 {
                14
            } else {
                0
            }
        }
        Phase::Waiting { signal: Signal::Bite(_), .. } => 8,
        Phase::Waiting { .. } => 22,
        Phase::Striking { .. } => {
            if v.steps < 30 {
                8
            } else {
                30
            }
        }
        Phase::Landed(_) => 9,
        _ => 0,
    });
    let mut d = with("sand_spit", "rod_feeder", Moment::at(3, 9));
    d.send(FishingCommand::Spar { weight: Grams(8000), pattern: FightPattern::Greyhounding, margin: 0.7 });
    strip("b", &mut d, Rect::new(240, 166, 140, 146), 5, 3, &|v| match v.phase {
        Phase::Fighting { fight, .. } => {
            if fight.mood == fight::Mood::Jump {
                12
            } else {
                70
            }
        }
        _ => 0,
    });
    let mut d = with("pebble_beach", "rod_winter", Moment::at(10, 11));
    (0..140).for_each(|_| d.hands(Controls { out: 1.0, ..Default::default() }));
    d.wait(20);
    d.press(screens::Action::Confirm);
    strip("c", &mut d, Rect::new(270, 240, 100, 72), 7, 3, &|v| match v.phase {
        Phase::Drilling { .. } => 25,
        Phase::Waiting { .. } => {
            if v.steps < 30 {
                10
            } else {
                0
            }
        }
        Phase::Landed(_) => 10,
        _ => 14,
    });
}
