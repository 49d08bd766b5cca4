//! `Work`: the thing at a water that can be restored, and the content as it is once some have been.

use base::{Coins, PersonId, Repair, Trimming, WaterId, WorkId, WorkState};
use serde::Deserialize;
use world::{Pool, Water, WorkSite};

use crate::{Content, ContentError};

pub(crate) const WORKS: &str = "assets/works.ron";
/// As many as fit beside its picture.
const MOST_TRIMMINGS: usize = 2;

/// What it takes to bring a work to its next state of repair.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stage {
    pub price: Coins,
    /// The id of the request that must be met first.
    pub request: String,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Work {
    pub id: WorkId,
    pub water: WaterId,
    /// Who speaks for it.
    pub person: PersonId,
    /// Metres along the bank.
    pub landing: f32,
    pub begin: Stage,
    pub finish: Stage,
    pub trimmings: Vec<(Trimming, Coins)>,
    pub pool: Pool,
}

impl Work {
    /// The stage that follows `repair`.
    pub fn stage_after(&self, repair: Repair) -> Option<&Stage> {
        match repair {
            Repair::Broken => Some(&self.begin),
            Repair::UnderWay => Some(&self.finish),
            Repair::Done => None,
        }
    }

    pub fn price_of(&self, trimming: Trimming) -> Option<Coins> {
        self.trimmings.iter().find(|it| it.0 == trimming).map(|it| it.1)
    }

    fn problem(&self, content: &Content) -> Option<String> {
        let Self { id, water, person, pool, .. } = self;
        let Some(own) = content.waters.iter().find(|it| it.id == *water) else {
            return Some(format!("there is no water \"{water}\""));
        };
        let (corners, works) = (pool.corners(self.landing), &content.works);
        let is_inside = corners.min.x >= 0.0 && corners.max.x <= own.length() && corners.max.y <= own.reach();
        let rivals = works.iter().filter(|it| it.id == *id || it.water == *water || it.pool.spot == pool.spot);
        let is_asked_for = |stage: &Stage| {
            let is_its_own = content.work_served_by(&stage.request).is_some_and(|(work, _)| work.id == *id);
            is_its_own && content.request(&stage.request).is_some_and(|it| it.from == *person && it.way_to.is_none())
        };
        let has_requests =
            self.begin.request != self.finish.request && [&self.begin, &self.finish].into_iter().all(is_asked_for);
        let rules = [
            (content.people.person(*person).is_some(), format!("there is no person \"{person}\"")),
            (rivals.count() == 1, "another work has its id, its water or its spot".to_owned()),
            (content.water_of(pool.spot).is_none(), format!("there is a spot \"{}\" already", pool.spot)),
            (has_requests, format!("each stage needs a request of its own from \"{person}\", that opens no water")),
            (is_inside, "its pool lies outside its water".to_owned()),
            (self.trimmings.len() <= MOST_TRIMMINGS, format!("it has more than {MOST_TRIMMINGS} trimmings")),
        ];
        rules.into_iter().find(|rule| !rule.0).map(|rule| rule.1)
    }
}

impl Content {
    /// Checks the works, and puts each in its water, broken.
    pub(crate) fn site_works(&mut self) -> Result<(), ContentError> {
        if let Some((id, problem)) = self.works.iter().find_map(|work| Some((work.id, work.problem(self)?))) {
            return Err(ContentError::new(WORKS, format!("in \"{id}\", {problem}")));
        }
        for water in &mut self.waters {
            let work = self.works.iter().find(|work| work.water == water.id);
            water.work = work.map(|work| WorkSite { landing: work.landing, state: WorkState::BROKEN });
        }
        Ok(())
    }

    /// A water that a pack adds or redraws has none.
    pub fn work_at(&self, water: &Water) -> Option<&Work> {
        self.works.iter().find(|work| work.water == water.id && water.work.is_some())
    }

    /// The work that waits for a request, and the state of repair in which it does.
    pub fn work_served_by(&self, request: &str) -> Option<(&Work, Repair)> {
        let mut states = self.works.iter().flat_map(|work| Repair::ALL.map(|repair| (work, repair)));
        states.find(|&(work, repair)| work.stage_after(repair).is_some_and(|stage| stage.request == request))
    }

    /// A copy whose waters have their works in these states, and the spots of those that are done.
    pub fn with_works(self: &std::sync::Arc<Self>, state: impl Fn(WorkId) -> WorkState) -> Self {
        let mut changed = self.for_a_pack();
        for water in &mut changed.waters {
            if let Some(work) = self.work_at(water) {
                water.build(WorkSite { landing: work.landing, state: state(work.id) }, &work.pool);
            }
        }
        changed
    }
}
