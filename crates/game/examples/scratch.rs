fn main() {
    let files = content::Files::read(std::path::Path::new(".")).unwrap();
    let c = content::Content::load(&files).unwrap();
    for seed in ["fishing-v1", "a", "b"] {
        for s in c.album(seed).unwrap().species.iter().filter(|s| s.tier == base::Tier::Legend) {
            println!(
                "{} {:?} {:?} {:?} {:?} {:?} L{} t{}",
                s.water,
                s.size.median,
                s.taste.baits,
                s.taste.rods,
                s.haunt.stronghold,
                s.rhythm.seasons,
                s.level,
                s.temper.teeth
            );
        }
        println!();
    }
}
