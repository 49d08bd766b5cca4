//! `cargo xtask balance`: the rules against their targets, by simulation.

mod album;
mod bites;
mod fights;
mod legends;
mod trail;

use crate::report::Section;

pub const SECTIONS: &[Section] = &[
    // The album.
    ("albums", album::albums),
    ("presence", album::presence),
    // Bites.
    ("first bites", bites::first_bites),
    ("tackle decides", bites::tackle_decides),
    ("trail", trail::worst_luck),
    // Fights.
    ("fight habits", fights::habits),
    ("fight skill", fights::skill),
    ("fight lengths", fights::lengths),
    ("cadences", legends::cadences),
    ("legend gate", legends::first_gate),
    ("legend hunts", legends::hunts),
];
