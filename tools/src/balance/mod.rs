//! `cargo xtask balance`: the rules against their targets, by simulation.

mod advice;
mod album;
mod bites;
mod careers;
mod choices;
mod fights;
mod habits;
mod hooked;
mod legend_fight;
mod legends;
mod matches;
mod reach;
mod trail;
mod tricks;
mod words;

use std::sync::atomic::{AtomicU64, Ordering};

use content::Album;

pub use self::advice::{Obedience, obey};
pub use self::choices::Choices;
pub use self::reach::play_the_legends;
pub use self::trail::worst_hunts;
pub use self::words::{made_up_words, uncaught_words};
use crate::report::Section;

pub const SECTIONS: &[Section] = &[
    // The album.
    ("albums", album::albums),
    ("presence", album::presence),
    // Bites.
    ("first bites", bites::first_bites),
    ("tackle decides", bites::tackle_decides),
    ("choices", choices::choices),
    ("trail", trail::worst_luck),
    ("tricks before", habits::before_the_hook),
    // Fights.
    ("fight habits", fights::habits),
    ("fight skill", fights::skill),
    ("fight place", fights::place),
    ("fight lengths", fights::lengths),
    ("fights of a career", hooked::careers),
    ("tricks in the fight", tricks::in_the_fight),
    ("cadences", legends::cadences),
    ("legend gate", legends::first_gate),
    ("legend hunts", legends::hunts),
    // The career.
    ("every fish", reach::every_fish),
    ("any word", words::any_word),
    ("words by advice", words::by_advice),
    ("money loops", reach::no_money_loop),
    ("advice", advice::obedience),
    ("matches", matches::matches),
    ("career pace", careers::pace),
    ("career wages", careers::wages),
    ("career from nothing", careers::from_nothing),
    ("optional things", careers::optional_things),
    ("novices", careers::novices),
];

/// One of the albums that figures are measured over. `cargo xtask bot --seed "album 7"` plays the same one.
fn numbered_album(number: u64) -> Album {
    tightline::content().album(&format!("album {number}")).expect("the seed is not empty")
}

/// `work` for each number below `count`, in order, shared among the machine's cores.
fn in_parallel<T: Send>(count: u64, work: impl Fn(u64) -> T + Sync) -> Vec<T> {
    let next = AtomicU64::new(0);
    let share = || {
        let numbers =
            std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed)).take_while(|&number| number < count);
        numbers.map(|number| (number, work(number))).collect::<Vec<_>>()
    };
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let mut done: Vec<_> = std::thread::scope(|scope| {
        let threads: Vec<_> = (0..cores).map(|_| scope.spawn(share)).collect();
        threads.into_iter().flat_map(|thread| thread.join().expect("a simulation does not panic")).collect()
    });
    done.sort_by_key(|&(number, _)| number);
    done.into_iter().map(|(_, result)| result).collect()
}
