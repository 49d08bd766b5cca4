//! `presets.ron`: changes to how often things go wrong.

use fight::{Difficulty, Preset};

use crate::document::Document;
use crate::layer::Layer;
use crate::record::Record;

pub(crate) fn lay(layer: &mut Layer, document: &Document) {
    let mut presets = Record::new(document.root());
    for difficulty in Difficulty::ALL {
        if let Some(node) = presets.ask(difficulty.key()) {
            change(layer.content.presets.get_mut(difficulty), Record::new(node));
        }
    }
    presets.finish();
}

fn change(preset: &mut Preset, mut record: Record) {
    let rates = [
        ("wear", &mut preset.wear),
        ("snags", &mut preset.snags),
        ("bite_offs", &mut preset.bite_offs),
        ("false_alarms", &mut preset.false_alarms),
        ("hunger", &mut preset.hunger),
        ("unprovoked_break", &mut preset.unprovoked_break),
    ];
    for (field, rate) in rates {
        *rate = record.number(field, 0.0..=1.0).unwrap_or(*rate);
    }
    preset.loud_bites = record.get("loud_bites").unwrap_or(preset.loud_bites);
    const WAIT: &str = "longest_wait_seconds";
    let sound =
        |record: &Record, wait: Option<u32>| wait.is_none_or(|wait| record.within(WAIT, wait as f32, &(5.0..=600.0)));
    preset.longest_wait_seconds =
        record.get(WAIT).filter(|&wait| sound(&record, wait)).unwrap_or(preset.longest_wait_seconds);
    record.finish();
}
