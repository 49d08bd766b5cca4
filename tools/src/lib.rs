//! The project's own tools, and the driver that whole-game tests share with them.

pub mod balance;
pub mod bench;
pub mod career;
mod desktop;
pub mod dist;
mod driver;
pub mod hut;
pub mod monkey;
mod navigation;
mod pair;
pub mod pictures;
mod programs;
mod report;
pub mod shots;
pub mod sound;
pub mod web;

pub use desktop::{Desktop, Running};
pub use driver::Driver;
pub use pair::{Pair, Part};
pub use report::Report;
