//! The animals that are text grids in `assets/sprites/scenery.txt`.

use std::collections::BTreeMap;

use canvas::Sheet;

use crate::layer::Layer;

/// Each figure facing right and facing left, standing on its anchor.
#[derive(Clone, Debug)]
pub(crate) struct Figures(BTreeMap<&'static str, [Layer; 2]>);

impl Figures {
    pub(crate) fn new(sheet: &Sheet, names: impl Iterator<Item = &'static str>) -> Self {
        let figure = |name| {
            let picture = sheet.get(&format!("scenery_{name}"));
            (name, [Layer::standing(picture), Layer::standing(&picture.mirrored())])
        };
        Self(names.map(figure).collect())
    }

    pub(crate) fn get(&self, name: &str, facing_left: bool) -> &Layer {
        &self.0[name][usize::from(facing_left)]
    }
}
