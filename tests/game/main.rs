//! Whole-game tests. They are one program, because each further one would cost a link.

mod aids;
mod album;
mod bank;
mod cards;
mod career;
mod clarity;
mod commands;
mod company;
mod crafting;
mod determinism;
mod farms;
mod fight_tricks;
mod gear;
mod habits;
mod harness;
mod home;
mod hut;
mod layout;
mod locales;
mod lore;
mod market;
#[path = "../../crates/packs/src/mutation.rs"]
mod mutation;
mod nothing_lost;
mod outputs;
mod packs;
mod pad;
mod playthrough;
mod pond;
mod profile_list;
mod saves;
mod screens;
mod shell;
mod sound;
mod tales;
mod window;
