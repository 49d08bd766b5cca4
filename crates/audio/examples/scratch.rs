use base::*;
use tightline_audio::*;
fn save(n: &str, s: &[f32]) {
    std::fs::write(format!("/tmp/au/{n}.f32"), s.iter().flat_map(|x| x.to_le_bytes()).collect::<Vec<u8>>()).unwrap();
}
fn rec(m: &mut Mixer, s: f32) -> Vec<f32> {
    let mut v = vec![0.0; (s * 44100.0) as usize * 2];
    m.render(&mut v);
    v
}
fn lv(v: &[f32]) -> String {
    let p = v.iter().fold(0f32, |a, b| a.max(b.abs()));
    let r = v.chunks(8820).map(|c| (c.iter().map(|x| x * x).sum::<f32>() / c.len() as f32).sqrt()).fold(0f32, f32::max);
    let a = (v.iter().map(|x| x * x).sum::<f32>() / v.len() as f32).sqrt();
    format!("pk{:.0} st{:.0} av{:.0}", 20. * p.log10(), 20. * r.log10(), 20. * a.log10())
}
fn main() {
    let mut all = vec![];
    for c in Cue::ALL {
        let mut m = Mixer::new(44100);
        m.play(c, 0.);
        let v = rec(&mut m, 1.2);
        print!("{} {} | ", c.key(), lv(&v));
        all.extend(v);
    }
    save("cues", &all);
    let mut all = vec![];
    for water in WaterKind::ALL {
        let mut m = Mixer::seeded(44100, water.index() as u64);
        m.set_volumes(Volumes { music: 0., ..Default::default() });
        m.set_ambience(Ambience { water, ..Default::default() });
        let v = rec(&mut m, 15.);
        println!("{water:?} {}", lv(&v));
        all.extend(v);
    }
    save("amb", &all);
    let mut m = Mixer::new(44100);
    m.set_volumes(Volumes { ambience: 0., ..Default::default() });
    m.set_ambience(Ambience::default());
    let v = rec(&mut m, 48.);
    println!("music {}", lv(&v));
    save("music", &v);
    let mut m = Mixer::new(44100);
    m.set_ambience(Ambience {
        weather: Weather::Thunder,
        wind: 1.,
        drag: 1.,
        reel: 1.,
        afloat: Some(1.),
        water: WaterKind::Sea,
        ..Default::default()
    });
    let t = std::time::Instant::now();
    let v = rec(&mut m, 30.);
    println!("storm {} {:?}", lv(&v), t.elapsed());
}
