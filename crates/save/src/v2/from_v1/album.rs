//! Migrates species and fish.

use super::keyed;
use crate::v1;
use crate::v2::*;

impl From<v1::Specimen> for Fish {
    fn from(old: v1::Specimen) -> Self {
        Self {
            species: old.species,
            grams: old.weight,
            centimetres: old.length,
            sex: old.genes.sex.into(),
            shade: old.genes.shade.into(),
            morph: old.genes.morph.map(Into::into),
            bred: old.genes.bred,
            foul_hooked: false,
        }
    }
}

impl From<v1::Fry> for Fry {
    fn from(old: v1::Fry) -> Self {
        Self {
            species: old.species,
            count: old.count,
            stature: old.stature,
            shade: old.shade.into(),
            morph: old.morph.map(Into::into),
        }
    }
}

impl From<v1::Species> for Species {
    fn from(old: v1::Species) -> Self {
        Self {
            id: old.id,
            water: old.water,
            tier: old.tier.into(),
            look: old.look.into(),
            prefix: old.prefix.into(),
            byname: None,
            word: None,
            size: Size { grams: old.size.weight, median_grams: old.size.median, centimetres: old.size.length },
            temper: old.temper.into(),
            tricks: Vec::new(),
            taste: old.taste.into(),
            haunt: old.haunt.into(),
            rhythm: old.rhythm.into(),
            abundance: old.abundance,
            level: old.level,
            first_catch: old.first_catch,
            aquarium: old.aquarium.into(),
            spawning_season: old.spawning.into(),
            mature_grams: old.maturity,
        }
    }
}

impl From<v1::Look> for Look {
    fn from(old: v1::Look) -> Self {
        Self {
            body: old.body.into(),
            tail: old.tail.into(),
            fins: old.fins.into(),
            pattern: old.pattern.into(),
            palette: old.palette.into(),
            accessory: old.accessory.map(Into::into),
            family: None,
            stature: None,
            marks: Vec::new(),
        }
    }
}

impl From<v1::Temper> for Temper {
    fn from(old: v1::Temper) -> Self {
        Self {
            strength: old.strength,
            stamina: old.stamina,
            pattern: old.pattern.into(),
            teeth: old.teeth,
            motion: old.motion.into(),
            dart_rate: old.dart_rate,
        }
    }
}

impl From<v1::Taste> for Taste {
    fn from(old: v1::Taste) -> Self {
        Self {
            predator: old.predator,
            baits: old.baits,
            layer: old.layer.into(),
            hook: old.hook,
            line: old.line,
            line_tolerance: old.line_tolerance,
            reel: old.reel,
            rods: old.rods,
            rigs: old.rigs,
            fraction: old.fraction,
            nutrition: old.nutrition,
        }
    }
}

impl From<v1::Haunt> for Haunt {
    fn from(old: v1::Haunt) -> Self {
        Self {
            waters: keyed(v1::WATER_KINDS, old.waters).filter(|&(_, fit)| fit != 0.0).collect(),
            biomes: keyed(v1::BIOMES, old.biomes).filter(|&(_, fit)| fit != 0.0).collect(),
            stronghold: old.stronghold,
            depth: old.depth,
            width: old.width,
            distance: old.distance,
            shyness: old.shyness,
            bed: old.bed.into(),
            cover: old.cover.into(),
            current: old.current.into(),
        }
    }
}

impl From<v1::Rhythm> for Rhythm {
    fn from(old: v1::Rhythm) -> Self {
        Self {
            seasons: keyed(v1::SEASONS, old.seasons).collect(),
            weather: keyed(v1::WEATHERS, old.weather).collect(),
            hours: old.hours,
            peak: old.peak,
            lull: old.lull,
        }
    }
}
