//! How the shared nouns are stored in a save.

use save::{Stored, Unfit, restore, restore_table, store_table, stored_as};

use crate::{
    Biome, Family, Fry, Genes, Haunt, Hours, Ideal, Liking, Look, Moment, Rhythm, Season, Size, Span, Species,
    Specimen, Taste, Temper, WaterKind, Weather,
};

/// A species cannot live in a kind of water or a biome that is newer than its album.
const FIT_IN_A_NEW_PLACE: f32 = 0.0;
/// Nor does it mind a season or a weather that is newer.
const APPETITE_AT_A_NEW_TIME: f32 = 1.0;

stored_as!(Fry => Fry { species, count, stature, shade, morph });
stored_as!(Species => Species {
    id, water, tier, look, prefix, byname, word, size, temper, tricks, taste, haunt, rhythm, abundance, level,
    first_catch, aquarium, spawning: spawning_season, maturity: mature_grams,
});
stored_as!(Size => Size { weight: grams, median: median_grams, length: centimetres });
stored_as!(Temper => Temper { strength, stamina, pattern, teeth, motion, dart_rate });
stored_as!(Taste => Taste { predator, baits, layer, hook, line, line_tolerance, reel, rods, rigs, fraction, nutrition });
stored_as!(Ideal => Ideal { best, tolerance });

impl Stored for Moment {
    type Shape = save::Moment;

    fn store(&self) -> Self::Shape {
        self.0
    }

    fn restore(shape: &Self::Shape) -> Result<Self, Unfit> {
        Ok(Self(*shape))
    }
}

impl<T: Stored> Stored for Span<T> {
    type Shape = save::Span<T::Shape>;

    fn store(&self) -> Self::Shape {
        save::Span { min: self.min.store(), max: self.max.store() }
    }

    fn restore(shape: &Self::Shape) -> Result<Self, Unfit> {
        Ok(Self { min: T::restore(&shape.min)?, max: T::restore(&shape.max)? })
    }
}

impl Stored for Look {
    type Shape = save::Look;

    fn store(&self) -> Self::Shape {
        let Self { body, tail, fins, pattern, palette, accessory, family, stature, marks } = self;
        save::Look {
            body: body.store(),
            tail: tail.store(),
            fins: fins.store(),
            pattern: pattern.store(),
            palette: palette.store(),
            accessory: accessory.store(),
            family: (*family != Family::Pond).then(|| family.store()),
            stature: stature.store(),
            marks: marks.store(),
        }
    }

    fn restore(shape: &Self::Shape) -> Result<Self, Unfit> {
        Ok(Self {
            body: restore(&shape.body)?,
            tail: restore(&shape.tail)?,
            fins: restore(&shape.fins)?,
            pattern: restore(&shape.pattern)?,
            palette: restore(&shape.palette)?,
            accessory: restore(&shape.accessory)?,
            family: Option::restore(&shape.family)?.unwrap_or(Family::Pond),
            stature: restore(&shape.stature)?,
            marks: restore(&shape.marks)?,
        })
    }
}

impl Stored for Specimen {
    type Shape = save::Fish;

    fn store(&self) -> Self::Shape {
        let Self { species, weight, length, genes: Genes { sex, shade, morph, bred }, foul } = *self;
        save::Fish {
            species: species.store(),
            grams: weight.store(),
            centimetres: length.store(),
            sex: sex.store(),
            shade: shade.store(),
            morph: morph.store(),
            bred,
            foul_hooked: foul,
        }
    }

    fn restore(shape: &Self::Shape) -> Result<Self, Unfit> {
        Ok(Self {
            species: restore(&shape.species)?,
            weight: restore(&shape.grams)?,
            length: restore(&shape.centimetres)?,
            genes: Genes {
                sex: restore(&shape.sex)?,
                shade: restore(&shape.shade)?,
                morph: restore(&shape.morph)?,
                bred: shape.bred,
            },
            foul: shape.foul_hooked,
        })
    }
}

impl Stored for Liking {
    type Shape = (save::Id, f32);

    fn store(&self) -> Self::Shape {
        (self.0.store(), self.1)
    }

    fn restore((bait, liking): &Self::Shape) -> Result<Self, Unfit> {
        Ok(Self(restore(bait)?, *liking))
    }
}

impl Stored for Haunt {
    type Shape = save::Haunt;

    fn store(&self) -> Self::Shape {
        save::Haunt {
            waters: store_table(
                WaterKind::ALL.into_iter().zip(self.waters).filter(|&(_, fit)| fit != FIT_IN_A_NEW_PLACE),
            ),
            biomes: store_table(Biome::ALL.into_iter().zip(self.biomes).filter(|&(_, fit)| fit != FIT_IN_A_NEW_PLACE)),
            stronghold: self.stronghold.store(),
            depth: self.depth.store(),
            width: self.width.store(),
            distance: self.distance,
            shyness: self.shyness,
            bed: self.bed.store(),
            cover: self.cover.store(),
            current: self.current.store(),
        }
    }

    fn restore(shape: &Self::Shape) -> Result<Self, Unfit> {
        Ok(Self {
            waters: restore_table(&shape.waters, WaterKind::ALL, FIT_IN_A_NEW_PLACE),
            biomes: restore_table(&shape.biomes, Biome::ALL, FIT_IN_A_NEW_PLACE),
            stronghold: restore(&shape.stronghold)?,
            depth: restore(&shape.depth)?,
            width: restore(&shape.width)?,
            distance: shape.distance,
            shyness: shape.shyness,
            bed: restore(&shape.bed)?,
            cover: restore(&shape.cover)?,
            current: restore(&shape.current)?,
        })
    }
}

impl Stored for Rhythm {
    type Shape = save::Rhythm;

    fn store(&self) -> Self::Shape {
        save::Rhythm {
            seasons: store_table(Season::ALL.into_iter().zip(self.seasons)),
            weather: store_table(Weather::ALL.into_iter().zip(self.weather)),
            hours: self.hours.spans(),
            peak: self.peak,
            lull: self.lull,
        }
    }

    fn restore(shape: &Self::Shape) -> Result<Self, Unfit> {
        Ok(Self {
            seasons: restore_table(&shape.seasons, Season::ALL, APPETITE_AT_A_NEW_TIME),
            weather: restore_table(&shape.weather, Weather::ALL, APPETITE_AT_A_NEW_TIME),
            hours: Hours::from(shape.hours.clone()),
            peak: shape.peak,
            lull: shape.lull,
        })
    }
}
