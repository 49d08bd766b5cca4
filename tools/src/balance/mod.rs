//! `cargo xtask balance`: the rules against their targets, by simulation.

use crate::report::Section;

pub const SECTIONS: &[Section] = &[
    // The album.

    // Bites.

    // Fights.
];
