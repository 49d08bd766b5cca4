use base::*;
use canvas::*;
use tightline_fishart::*;
fn fish(i: usize, row: usize) -> Fish {
    let tier = Tier::ALL[[0, 0, 1, 1, 2, 2, 3, 4][row % 8]];
    Fish {
        look: Look {
            body: Body::ALL[i % 12],
            tail: Tail::ALL[(i + row * 2) % 5],
            fins: if tier == Tier::Epic { Fins::ALL[1 + i % 2] } else { Fins::ALL[(i / 2 + row) % 4] },
            pattern: Pattern::ALL[if row < 2 { (i + row) % 3 } else { 1 + (i + row * 3) % 7 }],
            palette: Palette::ALL[(i * 3 + row * 5) % 16],
            accessory: (tier == Tier::Legend).then(|| Accessory::ALL[(i + row / 8 * 3) % 10]),
        },
        tier,
        seed: (i * 77 + row * 1313) as u32,
    }
}
fn save(c: &Canvas, n: &str, k: i32) {
    std::fs::write(format!("/var/tmp/fishart-{n}.png"), c.enlarged(k).to_png().unwrap()).unwrap()
}
fn main() {
    let mut c = Canvas::new(640, 360);
    for i in 0..9 {
        let a = Rect::new(i as i32 % 3 * 212, i as i32 / 3 * 120, 208, 116);
        let f = fish(i, [0, 1, 2, 3, 4, 5, 6, 7, 7][i]);
        Tank {
            water: WaterKind::ALL[i % 6],
            bed: Bed::ALL[i % 4],
            cover: Cover::ALL[i % 5],
            tier: f.tier,
            seed: f.seed,
        }
        .paint(&mut c, a, 100);
        c.blit_centred(&draw(f, Style { glow: i > 6, ..Style::new(144) }), a);
    }
    save(&c, "t", 2);
    let mut c = Canvas::new(12 * 66, 10 * 52);
    c.fill(c.bounds(), hex(0xf6ecd0));
    for r in 0..10 {
        for i in 0..12 {
            let mut s = Style::new(64);
            if r == 9 {
                s.silhouette = Some(hex(0xa89478))
            };
            c.blit(
                &draw(
                    fish(
                        i,
                        if r == 8 {
                            15
                        } else if r == 9 {
                            0
                        } else {
                            r
                        },
                    ),
                    s,
                ),
                i as i32 * 66,
                r as i32 * 52,
            );
        }
    }
    save(&c, "a", 2);
    for (n, row) in [("b", None), ("c", Some(7))] {
        let mut c = Canvas::new(4 * 170, 3 * 130);
        c.fill(c.bounds(), hex(0x2f6f84));
        for i in 0..12 {
            let mut s = Style::new(168);
            s.glow = row.is_some();
            c.blit(&draw(fish(i, row.unwrap_or(i % 7)), s), i as i32 % 4 * 170, i as i32 / 4 * 130);
        }
        save(&c, n, 2);
    }
    let mut c = Canvas::new(12 * 50, 330);
    c.fill(c.bounds(), hex(0x4f8f9c));
    for i in 0..12 {
        let mut y = 0;
        for w in [16, 24, 32, 48] {
            c.blit(&draw(fish(i, 3), Style::new(w)), i as i32 * 50, y);
            y += w * 3 / 4 + 2;
        }
    }
    for f in 0..8u8 {
        for (r, p) in [Pose::Idle(f), Pose::Dart(f), Pose::Flop(f), Pose::Flop(f)].into_iter().enumerate() {
            c.blit(
                &draw(
                    fish([0, 4, 7, 1][r], 4),
                    Style { pose: p, shimmer: (r == 3).then_some(f + 2), night_rim: r == 1, ..Style::new(64) },
                ),
                f as i32 * 70,
                110 + r as i32 * 52,
            )
        }
    }
    save(&c, "d", 2);
    if std::env::args().count() > 1 {
        for _ in 0..30 {
            let t = std::time::Instant::now();
            for i in 0..180 {
                std::hint::black_box(draw(fish(i, i / 12 % 7), Style::new(64)));
            }
            print!("{:?} ", t.elapsed());
        }
        return;
    }
    let t = std::time::Instant::now();
    for i in 0..180 {
        std::hint::black_box(draw(fish(i, i / 12 % 7), Style::new(64)));
    }
    println!("{:?}", t.elapsed());
}
