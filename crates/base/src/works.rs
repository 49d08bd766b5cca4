//! How far a work has been restored, and what can be added to a finished one.

pub use crate::id::WorkId;

crate::closed_set! {
    pub enum Repair { Broken = "broken", UnderWay = "under_way", Done = "done" }
}

impl Repair {
    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self.index() + 1).copied()
    }
}

crate::closed_set! {
    /// An embellishment. It is only seen and heard.
    pub enum Trimming {
        Lanterns = "lanterns", Bunting = "bunting", Flowers = "flowers", Ducks = "ducks",
        Monster = "monster", Balloon = "balloon", Gramophone = "gramophone", Bell = "bell",
    }
}

/// The state of one work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WorkState {
    pub repair: Repair,
    trimmings: [bool; Trimming::ALL.len()],
}

impl WorkState {
    pub const BROKEN: Self = Self { repair: Repair::Broken, trimmings: [false; Trimming::ALL.len()] };

    pub fn is_done(self) -> bool {
        self.repair == Repair::Done
    }

    pub fn has(self, trimming: Trimming) -> bool {
        self.trimmings[trimming.index()]
    }

    #[must_use]
    pub fn at(self, repair: Repair) -> Self {
        Self { repair, ..self }
    }

    #[must_use]
    pub fn with(mut self, trimming: Trimming) -> Self {
        self.trimmings[trimming.index()] = true;
        self
    }
}

impl save::Stored for WorkState {
    type Shape = save::Work;

    fn store(&self) -> Self::Shape {
        let trimmings = Trimming::ALL.into_iter().filter(|&it| self.has(it)).map(|it| it.store());
        save::Work { repair: self.repair.store(), trimmings: trimmings.collect() }
    }

    fn restore(shape: &Self::Shape) -> Result<Self, save::Unfit> {
        let bare = Self::BROKEN.at(save::restore(&shape.repair)?);
        shape.trimmings.iter().try_fold(bare, |state, id| Ok(state.with(save::restore(id)?)))
    }
}
