use base::*;
use tightline_fight::{trial::Bout, *};
fn one(b: &Bout, style: Style, habit: Habit, i: u64) -> (Outcome, f32) {
    let mut s = Stream::at(1, "f", i);
    let mut ps = Stream::at(1, "p", i);
    let mut f = Fight::new(&b.gear, &b.quarry, style, &mut s);
    let mut p = Player::new(habit);
    let mut h = vec![];
    loop {
        h.clear();
        let hands = p.hands(&f.view(), &mut ps);
        if let Some(o) = f.step(hands, &mut s, &mut h) {
            return (o, f.trace().seconds());
        }
    }
}
fn row(style: Style, habit: Habit, m: f32, pred: bool) {
    let kgs = [1, 5, 20, 100, 400];
    let n = 40;
    let mut out = format!("{:10}{:15}{m:4} {}", style.key(), habit.key(), pred as u8);
    let mut tot = 0.0;
    let mut pp = [0; 7];
    let mut why = std::collections::BTreeMap::new();
    for kg in kgs {
        let mut w = 0;
        let mut t = vec![];
        for p in FightPattern::ALL {
            let mut b = Bout::new(Grams(kg * 1000), p, m);
            b.quarry.predator = pred;
            for i in 0..n {
                let (o, s) = one(&b, style, habit, i + 100 * p.index() as u64 + 1000 * kg as u64);
                t.push(s);
                match o {
                    Outcome::Landed => {
                        w += 1;
                        if kg > 1 {
                            pp[p.index()] += 1
                        }
                    }
                    Outcome::Lost(l) => {
                        if kg > 1 {
                            *why.entry(l.key()).or_insert(0) += 1
                        }
                    }
                }
            }
        }
        t.sort_by(f32::total_cmp);
        let r = 100.0 * w as f32 / (7 * n) as f32;
        if kg > 1 {
            tot += r / 4.0
        }
        out += &format!(" |{r:4.0}% {:3.0}s", t[t.len() / 2]);
    }
    println!("{out} = {tot:3.0}% {:?} {why:?}", pp.map(|x| x * 100 / (4 * n)));
}
fn main() {
    for h in [Habit::Mashing, Habit::Holding, Habit::NeverCranking, Habit::Walking] {
        row(Style::Full, h, 1.0, false)
    }
    row(Style::Full, Habit::DragOnly, 0.45, false);
    row(Style::Full, Habit::Unsteered, 0.7, false);
    row(Style::Full, Habit::Perfect, 0.05, false);
    row(Style::Full, Habit::Perfect, 0.45, false);
    row(Style::Full, Habit::Holding, 3.0, false);
    for m in [2.0, 1.0, 0.7, 0.45] {
        row(Style::Full, Habit::Attentive, m, false);
        row(Style::Full, Habit::Attentive, m, true);
        row(Style::OneButton, Habit::Attentive, m, false)
    }
    row(Style::OneButton, Habit::Mashing, 1.0, false);
    row(Style::OneButton, Habit::NeverCranking, 1.0, false);
}
