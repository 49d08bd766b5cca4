//! The game's screens: input in, commands and pixels out. Nothing here touches the disk or a device.
//!
//! There is a folder for each feature. A folder may import those before it in this order, and none after:
//! `common`, `people`, `matches`, `shell`, `gear`, `fishing`, `knowledge`, `bottles`, `requests`, `bedtime`,
//! `lighthouse`, `valley`, `home`, `market`, `career`, `bank`.

pub mod bank;
mod bedtime;
pub mod bottles;
mod career;
pub mod common;
pub mod fishing;
pub mod gear;
pub mod home;
pub mod knowledge;
mod lighthouse;
mod market;
mod matches;
mod people;
mod requests;
pub mod shell;
#[cfg(test)]
mod testing;
mod valley;
