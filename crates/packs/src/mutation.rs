//! Damage for any file that the game reads. The whole-game tests use it too.

use base::Rng;

/// One to three slips of the kinds that hands, editors and disks make.
pub(crate) fn mutate(text: &str, rng: &mut Rng) -> Vec<u8> {
    const SPLINTERS: &str =
        "( ) [ ] { } \" \\ \\u , : / - . 0 -1 255 1e39 NaN inf 4294967296 é 魚 \0 \n // /* {{ }} = * -> @ $ null";
    let (mut bytes, splinters) = (text.as_bytes().to_vec(), Vec::from_iter(SPLINTERS.split(' ')));
    for _ in 0..rng.whole(1, 3) {
        let from = rng.below(bytes.len());
        let to = (from + rng.below(12)).min(bytes.len());
        let digit = (from..bytes.len()).find(|&at| bytes[at].is_ascii_digit());
        match (rng.below(10), digit) {
            (0, _) => bytes.truncate(from),
            (1, _) => drop(bytes.splice(from..to, [rng.below(256) as u8])),
            (2, _) => drop(bytes.splice(from..from, bytes[from..to].repeat(rng.below(40)))),
            (3, _) => drop(bytes.drain(from..to)),
            (4..=6, Some(at)) => drop(bytes.splice(at..=at, rng.pick(&["0", "1", "99", "9999", "0.", "-"]).bytes())),
            _ => drop(bytes.splice(from..from, rng.pick(&splinters).bytes())),
        }
    }
    bytes
}

/// For each kind of file. `TIGHTLINE_MUTANTS` asks for a longer run.
pub(crate) fn mutants() -> u64 {
    std::env::var("TIGHTLINE_MUTANTS").ok().and_then(|count| count.parse().ok()).unwrap_or(40)
}
