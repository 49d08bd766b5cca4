//! How a career is stored in a save.

use save::{Stored, Unfit, restore, store_table};

use super::{Career, Skill};

impl Stored for Career {
    type Shape = save::Career;

    fn store(&self) -> Self::Shape {
        let Self {
            log,
            finds,
            rewarded,
            tallies,
            new_deeds: _,
            done,
            ranks,
            points_returned,
            followed,
            lessons_skipped,
        } = self;
        save::Career {
            catches: log.store(),
            finds: finds.store(),
            rewarded_pages: rewarded.store(),
            tallies: tallies.store(),
            done: done.store(),
            skills: store_table(Skill::ALL.into_iter().zip(*ranks).filter(|&(_, rank)| rank > 0)),
            points_returned: *points_returned,
            followed_quest: followed.store(),
            lessons_skipped: *lessons_skipped,
        }
    }

    fn restore(shape: &Self::Shape) -> Result<Self, Unfit> {
        let mut ranks = [0; Skill::ALL.len()];
        for (skill, &rank) in &shape.skills {
            ranks[Skill::restore(skill)?.index()] = rank;
        }
        Ok(Self {
            log: restore(&shape.catches)?,
            finds: restore(&shape.finds)?,
            rewarded: restore(&shape.rewarded_pages)?,
            tallies: restore(&shape.tallies)?,
            new_deeds: Vec::new(),
            done: restore(&shape.done)?,
            ranks,
            points_returned: shape.points_returned,
            followed: restore(&shape.followed_quest)?,
            lessons_skipped: shape.lessons_skipped,
        })
    }
}
