//! A code's words as signs that people can read and type, their checksum, and finding them in a text.

use percent_encoding::percent_decode_str;

use super::bits::WORD_BITS;
use super::{CodeFault, MatchCode};

/// The digits, and the letters that cannot be taken for one of them or for each other.
pub const SIGNS: &str = "0123456789ACDEFHJKMNPRTVWXY";
/// Signs in a group. Four of the 27 hold one word.
pub const GROUP: usize = 4;
const BASE: u32 = SIGNS.len() as u32;
/// The checksum is the rest of a division by this prime, which any one wrong sign or swapped pair changes.
const MODULUS: u32 = (1 << WORD_BITS) - 1;
/// Latin and Cyrillic capitals, and the signs that they are read as.
const LOOK_ALIKES: (&str, &str) = ("BGILOQSUZАБВЕЗІКМНОРСТУХ", "8611005V2A68E31KMH0PCTYX");
const IN_A_LINK: &str = "match=";

fn spell_word(word: u32) -> String {
    (0..GROUP as u32)
        .rev()
        .map(|place| char::from(SIGNS.as_bytes()[(word / BASE.pow(place) % BASE) as usize]))
        .collect()
}

fn digits(signs: &str) -> Vec<u32> {
    signs.chars().filter_map(|sign| Some(SIGNS.find(sign)? as u32)).collect()
}

fn value(digits: &[u32]) -> u32 {
    digits.iter().fold(0, |value, digit| value * BASE + digit)
}

/// The group that makes the whole code, as one number after a leading 1, a multiple of [`MODULUS`].
fn checksum(digits: &[u32]) -> u32 {
    let rest = digits.iter().chain(&[0; GROUP]).fold(1, |rest, digit| (rest * BASE + digit) % MODULUS);
    (MODULUS - rest) % MODULUS
}

fn adds_up(digits: &[u32]) -> bool {
    let split = digits.split_last_chunk::<GROUP>().filter(|_| digits.len().is_multiple_of(GROUP));
    split.is_some_and(|(body, check)| !body.is_empty() && checksum(body) == value(check))
}

/// The checksum of these signs holds.
pub fn is_complete(signs: &str) -> bool {
    adds_up(&digits(signs))
}

/// The checksum is the last group.
pub(super) fn spell(words: &[u32]) -> String {
    let mut groups = Vec::from_iter(words.iter().copied().map(spell_word));
    groups.push(spell_word(checksum(&digits(&groups.concat()))));
    groups.join("-")
}

/// From [`signs_in`].
pub(super) fn words(signs: &str) -> Result<Vec<u32>, CodeFault> {
    let digits = digits(signs);
    if digits.is_empty() {
        return Err(CodeFault::Empty);
    } else if !digits.len().is_multiple_of(GROUP) {
        return Err(CodeFault::Length);
    } else if !adds_up(&digits) {
        return Err(CodeFault::Mistyped(group_with_a_slip(&digits)));
    }
    let words = digits[..digits.len() - GROUP].chunks(GROUP).map(value);
    words.map(|word| if word >> WORD_BITS == 0 { Ok(word) } else { Err(CodeFault::OtherRules) }).collect()
}

/// The only group in which another sign, or two neighbours changing places, would make the code add up.
fn group_with_a_slip(digits: &[u32]) -> Option<usize> {
    let explains = |&at: &usize| {
        let mut mended = digits.to_vec();
        mended.swap(at, (at + 1).min(digits.len() - 1));
        let was_swapped = adds_up(&mended);
        mended.copy_from_slice(digits);
        was_swapped
            || (0..BASE).any(|digit| {
                mended[at] = digit;
                adds_up(&mended)
            })
    };
    let mut groups = (0..digits.len()).filter(explains).map(|at| at / GROUP);
    groups.next().filter(|&first| groups.all(|other| other == first))
}

/// Whatever is neither a letter nor a digit is passed over.
fn signs_of(text: &str) -> Result<String, CodeFault> {
    let sign = |letter: char| {
        let capital = letter.to_uppercase().next().unwrap_or(letter);
        let alike = LOOK_ALIKES.0.chars().zip(LOOK_ALIKES.1.chars()).find(|&(it, _)| it == capital);
        SIGNS.contains(capital).then_some(capital).or(alike.map(|(_, sign)| sign)).ok_or(CodeFault::Letter(letter))
    };
    let signs: String = text.chars().filter(|letter| letter.is_alphanumeric()).map(sign).collect::<Result<_, _>>()?;
    if signs.len() > GROUP * MatchCode::MOST_GROUPS { Err(CodeFault::TooLong) } else { Ok(signs) }
}

/// The signs of the code in `text`: of a link's, of the whole text, or of one word of a message, whichever adds up.
/// If none does they are those of the first, to be corrected.
pub fn signs_in(text: &str) -> Result<String, CodeFault> {
    if text.chars().nth(MatchCode::LONGEST_TEXT).is_some() {
        return Err(CodeFault::TooLong);
    }
    let text = percent_decode_str(text).decode_utf8_lossy().to_lowercase();
    let linked = text.rsplit_once(IN_A_LINK).and_then(|(_, rest)| rest.split('&').next());
    let whole = linked.unwrap_or(&text);
    let mut readings = [whole].into_iter().chain(whole.split_whitespace()).filter_map(|part| signs_of(part).ok());
    let sound = readings.find(|signs| is_complete(signs));
    sound.map_or_else(|| signs_of(whole), Ok)
}
