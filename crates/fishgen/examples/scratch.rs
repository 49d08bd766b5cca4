fn main() {
    let texts: Vec<_> = std::fs::read_dir("assets/tackle")
        .unwrap()
        .map(|f| std::fs::read_to_string(f.unwrap().path()).unwrap())
        .collect();
    let cat = tackle::Catalogue::from_ron(texts.iter().map(|t| ("x", t.as_str()))).unwrap();
    let waters: Vec<world::Water> = ron::from_str(&std::fs::read_to_string("assets/waters.ron").unwrap()).unwrap();
    let an: tightline_fishgen::Anatomy =
        ron::from_str(&std::fs::read_to_string("assets/anatomy.ron").unwrap()).unwrap();
    let a = tightline_fishgen::generate("fishing-v1", &waters, &cat, &an).unwrap();
    for s in a.iter().take(30).chain(a.iter().skip(165)) {
        println!(
            "{} {:?} {:?} {:?} {:?} {}g h{} {} {} {:?} {}-{} d{} {}",
            s.id,
            s.tier,
            s.look.pattern,
            s.look.palette,
            s.look.fins,
            s.size.weight.max.0,
            s.taste.hook.best,
            s.taste.line,
            s.taste.rods[0],
            s.taste.baits.iter().map(|b| b.0).collect::<Vec<_>>(),
            s.haunt.depth.min,
            s.haunt.depth.max,
            s.haunt.distance,
            s.haunt.stronghold
        );
    }
    let t = std::time::Instant::now();
    for i in 0..200 {
        let a = tightline_fishgen::generate(&format!("s{i}"), &waters, &cat, &an).unwrap();
        tightline_fishgen::audit(&a, &waters, &an).unwrap();
    }
    println!("{:?}", t.elapsed() / 200);
}
