use base::*;
use canvas::*;
use std::time::Instant;
use tightline_scenery::*;
use world::*;
// each arg: water,season,hour,weather,x,y[,w,h]
fn main() {
    let waters: Vec<Water> = ron::from_str(&std::fs::read_to_string("assets/waters.ron").unwrap()).unwrap();
    let mut sheet = Sheet::default();
    sheet.read(&std::fs::read_to_string("assets/sprites/scenery.txt").unwrap()).unwrap();
    let mut a: Vec<String> = std::env::args().skip(1).collect();
    let out = a.remove(0);
    let cols: usize = a.remove(0).parse().unwrap();
    let zoom: i32 = a.remove(0).parse().unwrap();
    let mut frames = vec![];
    for s in &a {
        let v: Vec<f32> = s.split(',').map(|n| n.parse().unwrap()).collect();
        let g = |i: usize, d: f32| v.get(i).copied().filter(|v| *v >= 0.0).unwrap_or(d);
        let w = &waters[v[0] as usize];
        let season = Season::ALL[v[1] as usize];
        let t = Instant::now();
        let mut sc = Scenery::new(w, season, &sheet);
        let bake = t.elapsed();
        let mut cl = Climate::new(1);
        cl.fixed = Some(Weather::ALL[g(3, 0.0) as usize]);
        let c = cl.at(w, Moment::at(v[1] as u32 * 3, 0).after((v[2] * 3000.0) as u64));
        for _ in 0..200 {
            sc.step(&c)
        }
        if v.len() == 5 && v[4] < -1.5 {
            for _ in 0..300 {
                sc.step(&Conditions { previous_weather: Weather::Rain, settled: 0.7, ..c })
            }
        }
        let mut f = Canvas::new(g(6, 640.0) as i32, g(7, 360.0) as i32);
        let cam = Camera::new(f.bounds(), w, Point::new(g(4, w.spots()[0].stand.x), g(5, 0.0)));
        let (mut b, mut fr, mut cp) = (f64::MAX, f64::MAX, f64::MAX);
        let mut copy = f.clone();
        for _ in 0..std::env::var("N").map_or(12, |n| n.parse().unwrap()) {
            let t = Instant::now();
            sc.paint_behind(&mut f, &cam, &c);
            b = b.min(t.elapsed().as_secs_f64());
            let t = Instant::now();
            sc.paint_front(&mut f, &cam, &c, true);
            fr = fr.min(t.elapsed().as_secs_f64());
            let t = Instant::now();
            copy.pixels_mut().copy_from_slice(f.pixels());
            std::hint::black_box(&copy);
            cp = cp.min(t.elapsed().as_secs_f64());
        }
        println!(
            "{s}: bake {bake:.0?} behind {:.2} front {:.2} copy {:.3} wind {:.2} tide {:.1}",
            b * 1e3,
            fr * 1e3,
            cp * 1e3,
            c.wind,
            c.tide
        );
        frames.push(f);
    }
    if a.is_empty() {
        for s in Season::ALL {
            let mut f = Canvas::new(420, 300);
            let b = f.bounds();
            Map::new(s).paint(&mut f, b, 100);
            frames.push(f)
        }
    }
    let (w, h) = (frames[0].width(), frames[0].height());
    let mut sheet = Canvas::new(w * cols as i32, h * frames.len().div_ceil(cols) as i32);
    for (i, f) in frames.iter().enumerate() {
        sheet.blit(f, (i % cols) as i32 * w, (i / cols) as i32 * h)
    }
    std::fs::write(format!("/tmp/scenery/{out}.png"), sheet.enlarged(zoom).to_png().unwrap()).unwrap();
}
