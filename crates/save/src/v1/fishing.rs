//! Format 1's anglers and their fishing. The file also holds the workings of each cast and fight, which only the rules of
//! its time could use. Those fields are not named here, and so are skipped.

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::{Gear, Specimen, Temper, Word};
use crate::common::{Id, Moment, Point, Rng};

/// Those who are at the water. The file has a list of one or two.
#[derive(Deserialize)]
#[serde(try_from = "Vec<Angler>")]
pub(crate) struct Anglers {
    pub host: Angler,
    pub guest: Option<Angler>,
}

impl TryFrom<Vec<Angler>> for Anglers {
    type Error = &'static str;

    fn try_from(anglers: Vec<Angler>) -> Result<Self, Self::Error> {
        let mut anglers = anglers.into_iter();
        match (anglers.next(), anglers.next(), anglers.next()) {
            (Some(host), guest, None) => Ok(Self { host, guest }),
            _ => Err("there must be one angler or two"),
        }
    }
}

#[derive(Deserialize)]
pub(crate) struct Angler {
    pub position: Point,
    pub gear: Gear,
    pub angling: Angling,
    pub belly: Belly,
}

#[derive(Deserialize)]
pub(crate) struct Belly {
    pub emptiness: f32,
    pub meal: Option<(Id, Moment)>,
}

#[derive(Deserialize)]
pub(crate) struct Angling {
    pub phase: Phase,
    pub style: Word,
    pub tempo: Word,
    #[serde(default)]
    pub bite_assist: bool,
    pub clip: Option<(Id, Point)>,
}

#[derive(Deserialize)]
pub(crate) enum Phase {
    Idle,
    Drilling(IgnoredAny),
    Charging(IgnoredAny),
    Flying(IgnoredAny),
    Waiting(IgnoredAny),
    Working(IgnoredAny),
    Striking(Strike),
    Fighting(Battle),
    Hauling(Haul),
    Landed(Landing),
    ReelingIn(IgnoredAny),
}

#[derive(Deserialize)]
pub(crate) struct Strike {
    pub stake: Stake,
}

#[derive(Deserialize)]
pub(crate) enum Stake {
    Lure(Line, Specimen),
    PullOut(Hooked),
    Bycatch(Bycatch, Point),
}

#[derive(Deserialize)]
pub(crate) struct Line {
    pub kit: u32,
    pub at: Point,
}

#[derive(Deserialize)]
pub(crate) struct Battle {
    pub hooked: Hooked,
    pub gear: FightGear,
    pub practice: bool,
}

#[derive(Deserialize)]
pub(crate) struct FightGear {
    pub strain: f32,
}

#[derive(Deserialize)]
pub(crate) struct Hooked {
    pub kit: u32,
    pub setup: Setup,
    pub at: Point,
    pub fish: Specimen,
    pub quarry: Quarry,
    pub rematch: Option<Word>,
}

#[derive(Deserialize)]
pub(crate) struct Setup {
    pub baits: Vec<BaitOn>,
}

#[derive(Deserialize)]
pub(crate) struct BaitOn {
    pub id: Id,
    pub weight: Option<u32>,
}

#[derive(Deserialize)]
pub(crate) struct Quarry {
    pub temper: Temper,
    pub predator: bool,
    pub foul: bool,
}

#[derive(Deserialize)]
pub(crate) struct Haul {
    pub bycatch: Bycatch,
    pub from: Point,
}

#[derive(Deserialize)]
pub(crate) enum Bycatch {
    Junk,
    Treasure,
}

#[derive(Deserialize)]
pub(crate) struct Landing {
    pub catch: Catch,
    pub spot: Id,
}

#[derive(Deserialize)]
pub(crate) struct Catch {
    pub fish: Specimen,
    /// `None` if it was foul-hooked.
    pub entry: Option<Entry>,
    pub extras: Vec<Specimen>,
    pub rematch: Option<Word>,
}

#[derive(Deserialize)]
pub(crate) struct Entry {
    pub previous_best: Option<Specimen>,
    pub experience: u32,
}

#[derive(Deserialize)]
pub(crate) struct Waterside {
    pub difficulty: Word,
    pub casts: u32,
    pub pods: Vec<Pod>,
    pub holes: Vec<Hole>,
    pub escapees: Vec<Escapee>,
    pub fights: Rng,
    pub luck: Rng,
}

#[derive(Deserialize)]
pub(crate) struct Pod {
    pub owner: AnglerId,
    pub at: Point,
    pub slots: u8,
    pub rods: Vec<Podded>,
}

#[derive(Deserialize)]
pub(crate) struct AnglerId(pub u32);

#[derive(Deserialize)]
pub(crate) struct Podded {
    pub soak: Soak,
    pub alarm: Option<Word>,
    pub status: Status,
}

#[derive(Deserialize)]
pub(crate) enum Status {
    Fishing,
    Bitten { hooked_itself: bool },
    FalseAlarm {},
    Slack,
}

#[derive(Deserialize)]
pub(crate) struct Soak {
    pub line: Line,
    pub bite: Option<Bite>,
}

#[derive(Deserialize)]
pub(crate) struct Bite {
    pub taker: Taker,
}

#[derive(Deserialize)]
pub(crate) enum Taker {
    Fish(Specimen),
    Bycatch(IgnoredAny),
}

#[derive(Deserialize)]
pub(crate) struct Hole {
    pub at: Point,
    pub frozen: f32,
}

#[derive(Deserialize)]
pub(crate) struct Escapee {
    pub spot: Id,
    pub fish: Specimen,
    pub nickname: Word,
}
