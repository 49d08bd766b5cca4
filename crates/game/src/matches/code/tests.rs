use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock};

use base::Rng;
use content::Content;

use super::*;
use crate::testing::career;

static CONTENT: LazyLock<Arc<Content>> = LazyLock::new(|| career().content().clone());
/// Latin, Cyrillic, Han and emoji, each as its first code point and its size.
const SCRIPTS: [(u32, usize); 4] = [(0x21, 94), (0x410, 72), (0x4e00, 20_000), (0x1f400, 64)];

fn read(text: &str) -> Result<MatchCode, CodeFault> {
    MatchCode::read(text, CONTENT.public())
}

fn new_years() -> MatchCode {
    MatchCode::of_the_day(Date::new(2027, 1, 1).unwrap(), CONTENT.public())
}

fn with_album(album: &str) -> MatchCode {
    MatchCode::new(Terms { album: album.to_owned(), ..new_years().terms })
}

fn any_code(rng: &mut Rng) -> MatchCode {
    let number = |rng: &mut Rng| {
        let bits = rng.below(31);
        rng.below(1 << bits) as u32
    };
    let letter = |rng: &mut Rng| {
        let (first, size) = *rng.pick(&SCRIPTS);
        char::from_u32(first + rng.below(size) as u32).unwrap()
    };
    let album = (0..rng.whole(1, 32)).map(|_| letter(rng)).collect();
    let day = rng.whole(0, 5000) * Moment::DAYS_PER_YEAR + rng.whole(0, 8);
    let terms = Terms {
        album: if rng.chance(0.5) { album } else { USUAL_ALBUM.to_owned() },
        valley: base::hash(number(rng).to_le_bytes()),
        id: rng.pick(&CONTENT.matches.programme).id,
        entry: number(rng),
        starts: Moment::at(day, 5).after(rng.below(5 * Moment::HOUR as usize) as u64),
        difficulty: *rng.pick(&Difficulty::ALL),
        weather: Weather::ALL.get(rng.below(8)).copied(),
        work_is_done: rng.chance(0.5),
    };
    let date = Date::new(rng.whole(2020, 2147), rng.whole(1, 12), rng.whole(1, 28)).unwrap();
    let code = if rng.chance(0.3) { MatchCode::of_the_day(date, CONTENT.public()) } else { MatchCode::new(terms) };
    let weight = Grams(number(rng));
    let score = if rng.chance(0.5) { weight.0 } else { number(rng) };
    let challenge = Challenge { score, weight, own_tackle: rng.chance(0.5), other_fish: rng.chance(0.5) };
    code.with_challenge(rng.chance(0.8).then_some(challenge))
}

fn codes(count: u64) -> impl Iterator<Item = (MatchCode, String)> {
    (0..count).map(|nth| any_code(&mut Rng::at(1, "codes", nth))).map(|code| (code.clone(), code.spell().unwrap()))
}

#[test]
fn every_code_is_read_back_however_it_is_typed_or_pasted() {
    let swap = |text: &str, from: &str, to: &str| -> String {
        text.chars().map(|sign| from.find(sign).and_then(|nth| to.chars().nth(nth)).unwrap_or(sign)).collect()
    };
    for (code, text) in codes(500) {
        for typed in [
            text.clone(),
            text.to_lowercase().replace('-', ""),
            format!("  {}\n", text.replace('-', " \r\n")),
            text.replace('-', "\u{a0}–\u{200b}"),
            swap(&text, "012568V", "OlZsGBu"),
            swap(&text, "0138ACEHKMPTXY", "оІЗВаСеНКМрТхУ"),
            format!("https://example.org/tightline/?trace#match={text}"),
            format!("Beat this: https://example.org/#seed=x&match={}&y=1", text.replace('-', "%20")),
            format!("<https://example.org/#match={text}>, if you can"),
            format!("Побей мой улов: «{text}». Удачи!"),
        ] {
            assert_eq!(read(&typed).as_ref(), Ok(&code), "{typed}");
        }
    }
}

#[test]
fn every_wrong_sign_and_every_swapped_pair_is_caught_and_no_other_group_is_blamed() {
    let (mut slips, mut placed) = (0, 0);
    for (_, text) in codes(40).filter(|(code, _)| code.terms.has_the_usual_album()).take(4) {
        let signs = text.replace('-', "").into_bytes();
        for at in 0..signs.len() {
            let mut swapped = signs.clone();
            swapped.swap(at, (at + 1).min(signs.len() - 1));
            let changed = SIGNS.bytes().map(|sign| [&signs[..at], &[sign], &signs[at + 1..]].concat());
            for slip in changed.chain([swapped]).filter(|slip| *slip != signs) {
                let fault = read(str::from_utf8(&slip).unwrap()).unwrap_err();
                assert!(
                    [Some(at / GROUP), None].map(CodeFault::Mistyped).contains(&fault),
                    "{text} at {at}: {fault:?}"
                );
                (slips, placed) = (slips + 1, placed + usize::from(fault != CodeFault::Mistyped(None)));
            }
        }
    }
    assert!(slips > 1000 && placed * 100 > slips * 95, "{placed} of {slips}");
}

#[test]
fn what_is_no_code_is_named() {
    let text = with_album("fish").spell().unwrap();
    for (typed, fault) in [
        (" - ", CodeFault::Empty),
        ("https://example.org/#match=", CodeFault::Empty),
        (&text[1..], CodeFault::Length),
        (&format!("{text}7"), CodeFault::Length),
        ("0000-0000", CodeFault::Mistyped(None)),
        ("AC4ж", CodeFault::Letter('ж')),
        (&"7".repeat(GROUP * MatchCode::MOST_GROUPS + 1), CodeFault::TooLong),
        (&format!("{text}{}", " ".repeat(MatchCode::LONGEST_TEXT)), CodeFault::TooLong),
    ] {
        assert_eq!(read(typed), Err(fault), "{typed}");
    }
    assert!(matches!(read(&text[..text.len() - GROUP]), Err(CodeFault::Mistyped(_))), "its last group is missing");
}

#[test]
fn a_code_from_other_rules_says_so_until_it_is_passed_on() {
    let foreign = read(&new_years().stamped(RULES ^ 1).spell().unwrap()).unwrap();
    assert!(foreign.is_from_other_rules() && !foreign.with_challenge(None).is_from_other_rules());
    let unknown_match = Terms { id: MatchId::of("regatta"), ..new_years().terms };
    let on_the_ice = Terms { id: MatchId::of("weather_cup"), starts: Moment::at(10, 7), ..new_years().terms };
    let at_night = Terms { starts: Moment::at(1, 23), ..new_years().terms };
    let next_format = spelling::spell(&[1 << 17, 0]);
    let impossible = [unknown_match, on_the_ice, at_night].map(|terms| MatchCode::new(terms).spell().unwrap());
    for text in impossible.into_iter().chain([next_format]) {
        assert_eq!(read(&text), Err(CodeFault::OtherRules));
    }
}

#[test]
fn any_bits_that_add_up_are_refused_or_make_a_code_that_can_be_passed_on() {
    let (mut rng, mut taken) = (Rng::new(2, "bits"), 0);
    for (_, text) in codes(3000) {
        let mut words = spelling::words(&signs_in(&text).unwrap()).unwrap();
        let nth = rng.below(words.len());
        words[nth] ^= rng.below(1 << bits::WORD_BITS) as u32;
        if let Ok(code) = read(&spelling::spell(&words)) {
            assert_eq!(read(&code.spell().unwrap()), Ok(code));
            taken += 1;
        }
    }
    assert!((100..2900).contains(&taken), "{taken}");
}

#[test]
fn codes_are_short_and_only_a_seed_beyond_all_fields_is_too_long() {
    let groups = |code: MatchCode| code.spell().map(|text| text.split('-').count());
    let net = Some(Challenge { score: 2500, weight: Grams(2500), own_tackle: false, other_fish: false });
    assert_eq!([new_years(), new_years().with_challenge(net)].map(groups), [Some(3), Some(4)]);
    let sent = [USUAL_ALBUM, "рыбалка"].map(|album| groups(with_album(album).with_challenge(net)));
    assert_eq!(sent, [Some(9), Some(13)]);
    assert!(groups(with_album(&"!\u{10ffff}".repeat(16)).with_challenge(net)).is_some());
    assert_eq!(groups(with_album(&"a long seed ".repeat(10))), None);
}

#[test]
fn the_format_stays_as_it_is_written_down() {
    let challenge = Challenge { score: 7, weight: Grams(1250), own_tackle: false, other_fish: false };
    assert_eq!(new_years().with_challenge(Some(challenge)).stamped(1).spell().unwrap(), "000D-5VRD-D0HW-WY6D-XHYH");
}

#[test]
fn no_two_matches_share_a_stamp_and_each_day_has_another_match() {
    let programme = &CONTENT.matches.programme;
    assert_eq!(BTreeSet::from_iter(programme.iter().map(|it| match_stamp(it.id))).len(), programme.len());
    let dates = (1..=3).flat_map(|month| (1..=if month == 2 { 28 } else { 31 }).map(move |day| (month, day)));
    let days =
        Vec::from_iter(dates.map(|(month, day)| daily::terms(Date::new(2027, month, day).unwrap(), CONTENT.public())));
    assert!(days.windows(2).all(|pair| pair[0].id != pair[1].id && pair[0].valley != pair[1].valley));
    assert_eq!(BTreeSet::from_iter(days.iter().map(|terms| terms.id)).len(), programme.len());
    assert_eq!([Date::new(1970, 1, 1), Date::new(2027, 13, 1), Date::new(2027, 1, 0)], [None; 3]);
}
