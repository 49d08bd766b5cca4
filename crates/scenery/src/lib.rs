//! Paints the waters: sky, banks, water, weather and wildlife. It knows nothing of anglers or fish.

mod backdrop;
mod bank;
mod camera;
mod features;
mod figures;
mod glow;
mod kept;
mod layer;
mod light;
mod map;
mod mood;
mod painter;
mod palette;
mod places;
mod scenery;
mod sky;
mod texture;
mod view;
mod water;
mod weather;
mod wildlife;
mod yard;

pub use bank::Keeper;
pub use bank::stall_area;
pub use camera::{Camera, PIXELS_PER_METRE, Projected};
pub use features::{Stir, WorkPreview};
pub use glow::glow;
pub use light::Light;
pub use map::Map;
pub use scenery::Scenery;
pub use weather::thunderclap;

#[cfg(test)]
fn shipped_waters() -> Vec<world::Water> {
    ron::from_str(include_str!("../../../assets/waters.ron")).unwrap()
}
