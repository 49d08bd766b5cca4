//! Sprites kept from frame to frame.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use canvas::Canvas;

use crate::{Fish, Style, draw};

/// Pixels in one generation: four megabytes, or an album page and a card's whole swim several times over.
const GENERATION_PIXELS: usize = 1 << 20;

/// Remembers what [`draw`] made, and forgets what has not been asked for lately.
#[derive(Debug, Default)]
pub struct Sprites(Mutex<Generations>);

#[derive(Debug, Default)]
struct Generations {
    young: HashMap<(Fish, Style), Arc<Canvas>>,
    old: HashMap<(Fish, Style), Arc<Canvas>>,
    young_pixels: usize,
}

impl Sprites {
    pub fn get(&self, fish: impl Into<Fish>, style: Style) -> Arc<Canvas> {
        let key = (fish.into(), style);
        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(sprite) = kept.young.get(&key) {
            return Arc::clone(sprite);
        }
        let sprite = kept.old.remove(&key).unwrap_or_else(|| Arc::new(draw(key.0, style)));
        if kept.young_pixels >= GENERATION_PIXELS {
            kept.old = std::mem::take(&mut kept.young);
            kept.young_pixels = 0;
        }
        kept.young_pixels += sprite.pixels().len();
        kept.young.insert(key, Arc::clone(&sprite));
        sprite
    }
}
