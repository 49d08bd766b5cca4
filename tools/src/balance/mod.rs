//! `cargo xtask balance`: the rules against their targets, by simulation.

mod album;
mod bites;

use crate::report::Section;

pub const SECTIONS: &[Section] = &[
    // The album.
    ("albums", album::albums),
    ("presence", album::presence),
    // Bites.
    ("first bites", bites::first_bites),
    ("tackle decides", bites::tackle_decides),
    // Fights.
];
