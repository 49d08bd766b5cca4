//! The project's own tools, and the driver that whole-game tests share with them.

pub mod balance;
pub mod bench;
pub mod career;
mod driver;
pub mod monkey;
mod report;
pub mod shots;
pub mod sound;

pub use driver::Driver;
pub use report::Report;
