use base::*;
use std::collections::BTreeMap;
use tightline_bite::*;
fn main() {
    let c = content::Content::load(&content::Files::read(std::path::Path::new(".")).unwrap()).unwrap();
    let cat = &c.catalogue;
    let worm = tackle::Gear::career(cat).held_rod().kit.setup(cat).unwrap();
    println!("{:?} {:?} {:?} {:?}", worm.hooks, worm.line, worm.layer, worm.baits);
    for seed in ["fishing-v1", "a", "b", "c", "d"] {
        let al = c.album(seed).unwrap();
        let t = std::time::Instant::now();
        let mut ratios: BTreeMap<Tier, Vec<f32>> = BTreeMap::new();
        let mut times: BTreeMap<Tier, Vec<f32>> = BTreeMap::new();
        let mut best: BTreeMap<ItemId, u32> = BTreeMap::new();
        let mut inf = 0;
        for w in &c.waters {
            let f = Fishery::new(&al.species, w, cat, 1);
            let p = Planner::new(&f, w, cat, world::Climate::new(1));
            if w.id.as_str() == "mill_pond" {
                let st = world::Stocks::default();
                for h in [6] {
                    let co = world::Climate::new(1).at(w, Moment::at(0, h));
                    print!("h{h}:");
                    for sp in w.spots() {
                        for y in [3.0, 5.5] {
                            let s = Site::new(w, sp.stand.shift(0., y), &co, &st);
                            let o = f.odds(&s, &worm);
                            print!(" {:.1}s/{}", o.mean_wait().unwrap(), o.weights().len());
                        }
                    }
                    println!();
                }
            }
            for r in f.residents() {
                let s = &r.species;
                let kg = s.size.weight.max.kg();
                let m = if kg > 20. { 20. * (kg / 20.).powf(0.55) } else { kg };
                let holds = |x: &tackle::Setup| {
                    (!s.temper.teeth || x.leader.is_some())
                        && if x.reel.is_none() {
                            kg * 1.4 <= x.line.strain.0 && kg <= 6.
                        } else {
                            x.effective_strain().0 / (s.temper.strength * 2. * (1. + m)) >= 0.7
                        }
                };
                let Some(pl) = p.plan(r, holds) else {
                    println!("NO PLAN {} {:?} {:?}", s.id, s.size.weight, s.taste.rods);
                    continue;
                };
                *best.entry(pl.setup.rod).or_default() += 1;
                for b in pl.setup.offered() {
                    *best.entry(b).or_default() += 1;
                }
                let site = p.site(&pl);
                let o = f.odds(&site, &pl.setup);
                let sh = o.share(s.id);
                times.entry(s.tier).or_default().push((o.mean_wait().unwrap_or(0.) + 15.) / sh / 60.);
                if s.taste.liking(ItemId::of("worm")) > 0. {
                    let q = f.odds(&site, &worm).share(s.id);
                    if q > 0. {
                        ratios.entry(s.tier).or_default().push(sh / q)
                    } else {
                        inf += 1
                    };
                }
            }
        }
        for (t, v) in &mut ratios {
            v.sort_by(f32::total_cmp);
            println!("{t:?} n={} ratio {:.1}", v.len(), v[v.len() / 2]);
        }
        for (t, v) in &mut times {
            v.sort_by(f32::total_cmp);
            println!("{t:?} minutes med {:.1} max {:.1}", v[v.len() / 2], v[v.len() - 1]);
        }
        println!("inf {inf} {best:?} {:?}", t.elapsed());
    }
}
