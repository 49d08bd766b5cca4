//! Paints the waters: sky, banks, water, weather and wildlife. It knows nothing of anglers or fish.

mod camera;
mod light;
mod mood;

pub use camera::{Camera, PIXELS_PER_METRE, Projected};
pub use light::Light;

#[cfg(test)]
fn shipped_waters() -> Vec<world::Water> {
    ron::from_str(include_str!("../../../assets/waters.ron")).unwrap()
}
