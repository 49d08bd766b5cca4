//! Lays out an album's looks so that no two fish are twins and rarity shows at a glance.

use base::{Accessory, Body, Family, Fins, Hue, Look, Palette, Pattern, Rng, Tail, Tier};

/// How many valid looks are weighed for each fish.
const CANDIDATES: usize = 48;
pub(crate) const PLAIN_PATTERNS: [Pattern; 3] = [Pattern::Plain, Pattern::Stripes, Pattern::Spots];
pub(crate) const GRAND_FINS: [Fins; 2] = [Fins::Sail, Fins::Long];
/// What a repeat of a body, pattern, hue and tail costs on one page.
const PAGE_COSTS: [u32; 4] = [12, 4, 8, 2];
/// The same within one tier, so that ten legends do not share three bodies.
const TIER_COSTS: [u32; 4] = [6, 0, 2, 0];
const ALBUM_COSTS: [u32; 4] = [2, 1, 1, 1];
/// Commons are placed last and have only the plain patterns, so the others pay for taking one.
const PLAIN_PATTERN_COST: u32 = 40;

/// A cell of the album that waits for its fish.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Slot {
    pub(crate) page: usize,
    pub(crate) family: Family,
    pub(crate) tier: Tier,
    pub(crate) predator: bool,
}

/// The parts by which fish are told apart.
#[derive(Clone, Copy)]
struct Marks {
    body: Body,
    pattern: Pattern,
    hue: Hue,
    tail: Tail,
}

impl Marks {
    fn indices(self) -> [usize; 4] {
        [self.body.index(), self.pattern.index(), self.hue.index(), self.tail.index()]
    }
}

/// The tails that are still free for each body, pattern and hue, one bit a tail.
#[derive(Clone)]
struct Vacancies([[[u8; Hue::ALL.len()]; Pattern::ALL.len()]; Body::ALL.len()]);

impl Vacancies {
    const EVERY_TAIL: u8 = (1 << Tail::ALL.len()) - 1;
    const ALL: Self = Self([[[Self::EVERY_TAIL; Hue::ALL.len()]; Pattern::ALL.len()]; Body::ALL.len()]);

    fn tails(&self, body: Body, pattern: Pattern, hue: Hue) -> u8 {
        self.0[body.index()][pattern.index()][hue.index()]
    }

    /// Closes `tails` to every look that differs from `marks` in only one of body, pattern and hue,
    /// and all tails to those that differ in none.
    fn close_around(&mut self, marks: Marks, tails: u8) {
        let [body, pattern, hue, _] = marks.indices();
        self.0.iter_mut().for_each(|patterns| patterns[pattern][hue] &= !tails);
        self.0[body].iter_mut().for_each(|hues| hues[hue] &= !tails);
        self.0[body][pattern].iter_mut().for_each(|free| *free &= !tails);
        self.0[body][pattern][hue] = 0;
    }
}

/// How often each body, pattern, hue and tail has been used.
#[derive(Clone, Default)]
struct Tally([[u32; Body::ALL.len()]; 4]);

impl Tally {
    fn add(&mut self, marks: Marks) {
        self.0.iter_mut().zip(marks.indices()).for_each(|(uses, index)| uses[index] += 1);
    }

    fn cost(&self, marks: Marks, costs: [u32; 4]) -> u32 {
        self.0.iter().zip(marks.indices()).zip(costs).map(|((uses, index), cost)| uses[index] * cost).sum()
    }
}

struct Layout {
    album: (Vacancies, Tally),
    pages: Vec<(Vacancies, Tally)>,
    tiers: [Tally; Tier::ALL.len()],
    palettes: [u32; Palette::ALL.len()],
    fins: [u32; Fins::ALL.len()],
    accessories: Vec<Accessory>,
}

/// A look for each slot, or `None` if this attempt painted itself into a corner.
pub(crate) fn lay_out(slots: &[Slot], hunts: impl Fn(Body) -> bool, rng: &mut Rng) -> Option<Vec<Look>> {
    let pages = slots.iter().map(|slot| slot.page + 1).max().unwrap_or(0);
    let mut layout = Layout::new(pages, rng);
    let (hunters, grazers): (Vec<Body>, Vec<Body>) = Body::ALL.into_iter().partition(|&body| hunts(body));
    let mut order: Vec<usize> = (0..slots.len()).collect();
    rng.shuffle(&mut order);
    order.sort_by_key(|&index| std::cmp::Reverse(slots[index].tier));

    let mut looks = vec![None; slots.len()];
    let mut valid = Vec::new();
    for index in order {
        let slot = slots[index];
        layout.list_valid(slot, if slot.predator { &hunters } else { &grazers }, &mut valid);
        if valid.is_empty() {
            return None;
        }
        let marks = (0..CANDIDATES).map(|_| *rng.pick(&valid)).min_by_key(|&marks| layout.cost(slot, marks))?;
        looks[index] = Some(layout.place(slot, marks, rng)?);
    }
    looks.into_iter().collect()
}

impl Layout {
    fn new(pages: usize, rng: &mut Rng) -> Self {
        let mut accessories = Accessory::ALL.to_vec();
        rng.shuffle(&mut accessories);
        let blank = (Vacancies::ALL, Tally::default());
        Self {
            pages: vec![blank.clone(); pages],
            album: blank,
            tiers: Default::default(),
            palettes: Default::default(),
            fins: Default::default(),
            accessories,
        }
    }

    fn list_valid(&self, slot: Slot, bodies: &[Body], valid: &mut Vec<Marks>) {
        let patterns: &[Pattern] = match slot.tier {
            Tier::Common => &PLAIN_PATTERNS,
            Tier::Uncommon => &Pattern::ALL,
            Tier::Rare | Tier::Epic | Tier::Legend => &Pattern::ALL[Pattern::Plain.index() + 1..],
        };
        valid.clear();
        for &body in bodies {
            for &pattern in patterns {
                for hue in Hue::ALL {
                    let free =
                        self.album.0.tails(body, pattern, hue) & self.pages[slot.page].0.tails(body, pattern, hue);
                    let tails = Tail::ALL.into_iter().filter(|tail| free >> tail.index() & 1 == 1);
                    valid.extend(tails.map(|tail| Marks { body, pattern, hue, tail }));
                }
            }
        }
    }

    fn cost(&self, slot: Slot, marks: Marks) -> u32 {
        let borrowed = slot.tier != Tier::Common && PLAIN_PATTERNS.contains(&marks.pattern);
        self.pages[slot.page].1.cost(marks, PAGE_COSTS)
            + self.tiers[slot.tier.index()].cost(marks, TIER_COSTS)
            + self.album.1.cost(marks, ALBUM_COSTS)
            + u32::from(borrowed) * PLAIN_PATTERN_COST
    }

    fn place(&mut self, slot: Slot, marks: Marks, rng: &mut Rng) -> Option<Look> {
        let Marks { body, pattern, hue, tail } = marks;
        self.album.0.close_around(marks, 1 << tail.index());
        self.pages[slot.page].0.close_around(marks, Vacancies::EVERY_TAIL);
        for tally in [&mut self.album.1, &mut self.pages[slot.page].1, &mut self.tiers[slot.tier.index()]] {
            tally.add(marks);
        }
        let shades = Palette::ALL.into_iter().filter(|palette| palette.hue() == hue);
        let palette = least_used(shades, Palette::index, &mut self.palettes, rng)?;
        let fin_sets: &[Fins] = if slot.tier >= Tier::Epic { &GRAND_FINS } else { &Fins::ALL };
        let fins = least_used(fin_sets.iter().copied(), Fins::index, &mut self.fins, rng)?;
        let accessory = if slot.tier == Tier::Legend { Some(self.accessories.pop()?) } else { None };
        Some(Look { body, tail, fins, pattern, palette, accessory, family: slot.family, ..Look::PLAIN })
    }
}

/// Takes one of the parts that have been used least, and counts the use.
fn least_used<T: Copy>(
    parts: impl Iterator<Item = T>,
    index: fn(T) -> usize,
    uses: &mut [u32],
    rng: &mut Rng,
) -> Option<T> {
    /// A part may run this many uses ahead, so that the choice is not a fixed rotation.
    const SLACK: u32 = 12;
    let part = parts.min_by_key(|&part| uses[index(part)] + rng.whole(0, SLACK))?;
    uses[index(part)] += 1;
    Some(part)
}
