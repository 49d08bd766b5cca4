//! `creatures.ron`: what else comes to a crab pot.

use std::collections::BTreeSet;
use std::fmt::Write;

use base::{Aquarium, Centimetres, Coins, CreatureId, Span};
use world::Creature;

use crate::document::Document;
use crate::layer::Layer;
use crate::record::Record;
use crate::species::LONGEST;
use crate::sprites::STROKES;

pub(crate) const MOST_CREATURES: usize = 1000;
/// A pack's creatures are tried first, and take at most this share of the hauls from those that were there.
const LARGEST_SHARE: f32 = 0.5;
const USUAL_CHANCE: f32 = 0.1;
const USUAL_PRICE: u32 = 20;

pub(crate) fn lay(layer: &mut Layer, document: &Document) {
    let pictured: Vec<_> = layer.content.built_in().creatures.iter().map(|creature| creature.id).collect();
    let pictured: Vec<_> = pictured.iter().map(CreatureId::as_str).collect();
    let (mut seen, mut added, mut pictures) = (BTreeSet::new(), Vec::new(), String::new());
    for node in document.entries(MOST_CREATURES) {
        let mut record = Record::new(node);
        let Some(id) = record.id::<CreatureId>(&mut seen) else { continue };
        if layer.content.creature(id).is_some() {
            record.at("id").error(phrase!("fault-creature-exists", id = id));
        }
        layer.note(format!("creature-{id}"), node);
        layer.names.give(format!("creature-{id}"), id.as_str(), &mut record);
        record.require("length", "(min: 3, max: 9)");
        let salt = record.get("salt").unwrap_or(false);
        let like = record.ask("like").and_then(|node| node.one_of("fault-no-creature", &pictured));
        let like = like.unwrap_or(CreatureId::of(if salt { "shore_crab" } else { "crayfish" }));
        for drawing in ["creature"].into_iter().chain(STROKES) {
            _ = writeln!(pictures, "@ {drawing}_{id} = {drawing}_{like}");
        }
        let chance = record.number("chance", 0.001..=1.0).unwrap_or(USUAL_CHANCE);
        let price = Coins(record.whole("price", 0.0..=10_000.0).unwrap_or(USUAL_PRICE));
        let aquarium = record.get("aquarium").or(layer.content.creature(like).map(|like| like.aquarium));
        let aquarium = aquarium.unwrap_or(Aquarium::Crawl);
        if let Some(Span { min, max }) = record.span("length", 0.5..=LONGEST) {
            let length = Span::new(Centimetres(min), Centimetres(max));
            added.push(Creature { id, salt, chance, length, price, aquarium });
        }
        record.finish();
    }
    for salt in [false, true] {
        let total: f32 = added.iter().filter(|creature| creature.salt == salt).map(|creature| creature.chance).sum();
        let kin = added.iter_mut().filter(|creature| creature.salt == salt);
        kin.for_each(|creature| creature.chance *= (LARGEST_SHARE / total).min(1.0));
    }
    layer.files.add(format!("assets/sprites/{}/creatures", layer.pack.id), pictures);
    layer.pack.creatures = added.iter().map(|creature| creature.id).collect();
    layer.content.creatures.splice(..0, added);
}
