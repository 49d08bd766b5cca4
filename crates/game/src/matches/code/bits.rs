//! The fields of a code as a run of bits, the highest first, and that run cut into words.

/// What one group of signs holds.
pub(super) const WORD_BITS: usize = 19;
/// A number is its width in this many bits, and then itself.
const WIDTH_BITS: u32 = 5;
/// The largest that fits. No count of days, entries or grams in a match comes near it.
const LARGEST: u32 = u32::MAX >> 1;

fn width(value: u32) -> u32 {
    u32::BITS - value.leading_zeros()
}

#[derive(Default)]
pub(super) struct Writer(Vec<bool>);

impl Writer {
    pub(super) fn flag(&mut self, is_set: bool) {
        self.0.push(is_set);
    }

    pub(super) fn field(&mut self, value: u64, bits: u32) {
        self.0.extend((0..bits).rev().map(|bit| value >> bit & 1 == 1));
    }

    pub(super) fn number(&mut self, value: u32) {
        let value = value.min(LARGEST);
        self.field(width(value).into(), WIDTH_BITS);
        self.field(value.into(), width(value));
    }

    /// Each character is counted from the lowest, so a word costs about five bits a letter in any one alphabet.
    pub(super) fn text(&mut self, text: &str) {
        let letters = Vec::from_iter(text.chars().map(u32::from));
        let lowest = letters.iter().copied().min().unwrap_or(0);
        let each = letters.iter().map(|letter| width(letter - lowest)).max().unwrap_or(0).max(1);
        self.number(letters.len() as u32);
        self.number(lowest);
        self.field(each.into(), WIDTH_BITS);
        letters.iter().for_each(|letter| self.field((letter - lowest).into(), each));
    }

    /// The last is filled up with zeros.
    pub(super) fn words(&self) -> Vec<u32> {
        let word =
            |bits: &[bool]| (0..WORD_BITS).fold(0, |word, nth| word << 1 | u32::from(bits.get(nth) == Some(&true)));
        self.0.chunks(WORD_BITS).map(word).collect()
    }
}

/// Each method returns `None` if the bits run out, or are no such thing.
pub(super) struct Reader(std::vec::IntoIter<bool>);

impl Reader {
    pub(super) fn of(words: &[u32]) -> Self {
        let mut bits = Writer::default();
        words.iter().for_each(|&word| bits.field(word.into(), WORD_BITS as u32));
        Self(bits.0.into_iter())
    }

    pub(super) fn flag(&mut self) -> Option<bool> {
        self.0.next()
    }

    pub(super) fn field(&mut self, bits: u32) -> Option<u64> {
        (0..bits).try_fold(0, |value, _| Some(value << 1 | u64::from(self.flag()?)))
    }

    pub(super) fn number(&mut self) -> Option<u32> {
        let width = self.field(WIDTH_BITS)?;
        self.field(width as u32)?.try_into().ok()
    }

    pub(super) fn text(&mut self) -> Option<String> {
        let (count, lowest) = (self.number()?, self.number()?);
        // With no bits to a letter, nothing would limit their count.
        let each = self.field(WIDTH_BITS).filter(|&each| each > 0)? as u32;
        (0..count).map(|_| char::from_u32(lowest + self.field(each)? as u32)).collect()
    }

    /// Only the filling of the last word is left.
    pub(super) fn is_spent(&self) -> bool {
        self.0.len() < WORD_BITS && !self.0.as_slice().contains(&true)
    }
}
