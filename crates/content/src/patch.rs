//! `SpeciesPatch`: the changes that a pack makes to a species.

use base::{
    Accessory, Aquarium, Bed, Body, Centimetres, Cover, Current, Family, FightPattern, Fins, Grams, Hours, ItemId,
    Layer, Liking, Look, Motion, Palette, Pattern, Rhythm, Season, Size, Span, Species, SpotId, Stature, Tail, Trick,
    TrickSet, Weather,
};

/// A weight range is at least this wide, so that a median and a trophy fit inside it.
const LEAST_RANGE: Grams = Grams(4);
/// Where lengths leave no room, the lightest fish weighs this share of the heaviest.
const MOST_ALIKE: f32 = 0.7;

/// Each field that is given replaces what the species had.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SpeciesPatch {
    pub body: Option<Body>,
    pub tail: Option<Tail>,
    pub fins: Option<Fins>,
    pub pattern: Option<Pattern>,
    pub palette: Option<Palette>,
    pub accessory: Option<Accessory>,
    /// A fish that is given a family shows its size too.
    pub family: Option<Family>,
    /// They bring their marks.
    pub tricks: Option<Vec<Trick>>,

    /// Either range, given alone, carries the other with it.
    pub weight: Option<Span<Grams>>,
    pub length: Option<Span<Centimetres>>,
    pub median: Option<Grams>,

    pub baits: Option<Vec<Liking>>,
    pub layer: Option<Layer>,
    pub hook: Option<f32>,
    pub rods: Option<Vec<ItemId>>,
    pub rigs: Option<Vec<ItemId>>,

    pub spot: Option<SpotId>,
    pub depth: Option<Span<f32>>,
    pub distance: Option<u8>,
    pub shyness: Option<f32>,
    pub bed: Option<Bed>,
    pub cover: Option<Cover>,
    pub current: Option<Current>,

    pub seasons: Option<RhythmPatch<Vec<Season>>>,
    pub weather: Option<RhythmPatch<Vec<Weather>>>,
    pub hours: Option<RhythmPatch<Hours>>,

    pub strength: Option<f32>,
    pub stamina: Option<f32>,
    pub fight: Option<FightPattern>,
    pub teeth: Option<bool>,
    pub motion: Option<Motion>,
    pub dart_rate: Option<u8>,

    pub abundance: Option<f32>,
    pub level: Option<u8>,
    pub first_catch: Option<bool>,
    pub aquarium: Option<Aquarium>,
    pub spawning: Option<Season>,
}

/// When a species feeds best.
#[derive(Clone, Debug, PartialEq)]
pub struct RhythmPatch<T> {
    pub best: T,
    /// It does not feed at other times at all.
    pub only: bool,
}

impl<T> RhythmPatch<T> {
    fn appetite(&self, among_best: bool, lean: fishgen::Lean) -> f32 {
        match (among_best, self.only) {
            (true, _) => lean.best,
            (false, true) => 0.0,
            (false, false) => lean.poor,
        }
    }
}

fn set<T: Clone>(field: &mut T, given: &Option<T>) {
    if let Some(given) = given {
        field.clone_from(given);
    }
}

impl SpeciesPatch {
    pub fn apply(&self, species: &mut Species, lean: fishgen::Lean) {
        species.look = self.dress(species.look);
        self.resize(&mut species.size);
        if self.family.is_some() || species.look.stature.is_some() {
            species.look.stature = Some(Stature::of(species.size.weight.max));
        }
        species.maturity = species.maturity.clamp(species.size.weight.min, species.size.median);
        self.retime(&mut species.rhythm, lean);

        let Species { taste, haunt, temper, .. } = species;
        set(&mut taste.baits, &self.baits);
        set(&mut taste.layer, &self.layer);
        set(&mut taste.hook.best, &self.hook);
        set(&mut taste.rods, &self.rods);
        set(&mut taste.rigs, &self.rigs);
        set(&mut haunt.stronghold, &self.spot);
        set(&mut haunt.depth, &self.depth);
        set(&mut haunt.distance, &self.distance);
        set(&mut haunt.shyness, &self.shyness);
        set(&mut haunt.bed, &self.bed);
        set(&mut haunt.cover, &self.cover);
        set(&mut haunt.current, &self.current);
        set(&mut temper.strength, &self.strength);
        set(&mut temper.stamina, &self.stamina);
        set(&mut temper.pattern, &self.fight);
        set(&mut temper.teeth, &self.teeth);
        set(&mut temper.motion, &self.motion);
        set(&mut temper.dart_rate, &self.dart_rate);
        set(&mut species.tricks, &self.tricks);
        set(&mut species.abundance, &self.abundance);
        set(&mut species.level, &self.level);
        set(&mut species.first_catch, &self.first_catch);
        set(&mut species.aquarium, &self.aquarium);
        set(&mut species.spawning, &self.spawning);
    }

    pub fn dress(&self, look: Look) -> Look {
        Look {
            body: self.body.unwrap_or(look.body),
            tail: self.tail.unwrap_or(look.tail),
            fins: self.fins.unwrap_or(look.fins),
            pattern: self.pattern.unwrap_or(look.pattern),
            palette: self.palette.unwrap_or(look.palette),
            accessory: self.accessory.or(look.accessory),
            family: self.family.unwrap_or(look.family),
            stature: look.stature,
            marks: self.tricks.as_deref().map_or(look.marks, TrickSet::of),
        }
    }

    /// The fish keeps its build: weight goes with the cube of length.
    pub fn resize(&self, size: &mut Size) {
        if (self.weight, self.length, self.median) == (None, None, None) {
            return;
        }
        let Size { weight, length, median } = *size;
        let (heaviest, longest) = (weight.max.0 as f32, length.max.0);
        let weigh = |length: Centimetres| heaviest * libm::powf(length.0 / longest, 3.0);
        let measure =
            |weight: Grams| Centimetres(libm::roundf(10.0 * longest * libm::cbrtf(weight.0 as f32 / heaviest)) / 10.0);
        let by_length = self.length.map(|Span { min, max }| {
            Span::new(Grams(weigh(min).min(MOST_ALIKE * weigh(max)) as u32), Grams(weigh(max) as u32))
        });
        let Span { min, max } = self.weight.or(by_length).unwrap_or(weight);
        let least = min.0.max(1);
        let most = max.0.max(least + LEAST_RANGE.0);
        let along = (median.0 - weight.min.0) as f32 / (weight.max.0 - weight.min.0) as f32;
        let median = self.median.map_or(least + (along * (most - least) as f32) as u32, |median| median.0);
        let by_weight = self.weight.map(|Span { min, max }| Span::new(measure(min), measure(max)));
        *size = Size {
            weight: Span::new(Grams(least), Grams(most)),
            median: Grams(median.clamp(least + 1, most - 1)),
            length: self.length.or(by_weight).unwrap_or(length),
        };
    }

    fn retime(&self, rhythm: &mut Rhythm, lean: fishgen::Lean) {
        if let Some(times) = &self.seasons {
            rhythm.seasons = Season::ALL.map(|season| times.appetite(times.best.contains(&season), lean));
        }
        if let Some(times) = &self.weather {
            rhythm.weather = Weather::ALL.map(|weather| times.appetite(times.best.contains(&weather), lean));
        }
        if let Some(times) = &self.hours {
            (rhythm.hours, rhythm.lull) = (times.best, times.appetite(false, lean));
        }
    }
}
