//! A game to its stored shape and back. Each feature's `stored` module converts its own part.

use std::sync::Arc;

use base::WaterId;
use content::Content;
use save::{Snapshot, Stored, Unfit, restore};
use serde::{Deserialize, Serialize};

use super::{Game, bottles};
use crate::AnglerId;
use crate::anglers::{self, Anglers};
use crate::environment::Environment;
use crate::fisheries::Fisheries;
use crate::fishing;
use crate::home::Home;
use crate::legends::Legends;
use crate::matches::Matches;
use crate::outbox::Outbox;
use crate::people::People;
use crate::works::Works;

/// The stamp of these rules. The build works it out from their source and tables, so any change to them changes it.
pub const RULES: u64 = include!(concat!(env!("OUT_DIR"), "/rules.rs"));

/// What a save's snapshot holds.
#[derive(Serialize, Deserialize)]
struct UnderWay {
    anglers: Vec<anglers::Motion>,
    fishing: fishing::UnderWay,
}

impl Game {
    pub fn saved(&self) -> save::Game {
        let Self { env, anglers, fishing, fisheries, legends, knowledge, career, market, valley, home, .. } = self;
        let (host, guest) = anglers.store();
        let under_way = UnderWay { anglers: anglers.motions(), fishing: fishing.under_way() };
        save::Game {
            seed: env.seed(),
            mode: env.mode().store(),
            difficulty: env.difficulty().store(),
            now: env.now().store(),
            steps_played: env.played(),
            water: env.water().id.store(),
            climate: env.climate().store(),
            packs: env.stored_packs(),
            host,
            guest,
            guest_is_here: anglers.has_company(),
            fishing: fishing.store(),
            fisheries: fisheries.store(),
            valley: valley.store(),
            home: home.store(),
            works: self.works.store(),
            market: market.store(),
            matches: self.matches.store(),
            today: self.diary.store(),
            aquarium: self.lighthouse.store(),
            career: career.store(),
            knowledge: knowledge.store(),
            legends: legends.store(),
            people: Some(self.people.store()),
            requests: self.requests.store(),
            words: env.stored_words(),
            album: env.stored_album(),
            snapshot: Some(Snapshot::take(RULES, &under_way)),
        }
    }

    /// With the rules and the packs that saved it, the game goes on exactly as it would have. With others, whatever was
    /// on a hook is taken up afresh, and every other line comes in.
    pub fn restore(content: Arc<Content>, saved: save::Game) -> Result<Self, Unfit> {
        let same_packs = content.packs.iter().map(|it| it.fingerprint).eq(saved.packs.iter().map(|it| it.fingerprint));
        let fished: WaterId = restore(&saved.water)?;
        let (mut env, home) = (Environment::restore(content, &saved)?, Home::restore(&saved.home, saved.seed)?);
        let works: Works = restore(&saved.works)?;
        if works.is_any_begun() {
            env.set_works(|work| works.state(work));
        }
        if same_packs && env.water().id != fished {
            return Err(Unfit::unknown("water", &saved.water));
        }
        let career = restore(&saved.career)?;
        let people = restore::<Option<People>>(&saved.people)?.unwrap_or_else(|| People::caught_up_with(&career, &env));
        let mut game = Self {
            anglers: Anglers::restore(&saved)?,
            fishing: restore(&saved.fishing)?,
            fisheries: Fisheries::restore(&saved.fisheries, &env, home.pond().husbandry())?,
            legends: Legends::restore(&saved.legends, &env)?,
            knowledge: restore(&saved.knowledge)?,
            career,
            people,
            requests: restore(&saved.requests)?,
            market: restore(&saved.market)?,
            matches: Matches::default(),
            valley: restore(&saved.valley)?,
            diary: restore(&saved.today)?,
            lighthouse: restore(&saved.aquarium)?,
            home,
            works,
            env,
            stall_visit: None,
            out: Outbox::default(),
            events: Vec::new(),
        };
        game.matches = Matches::restore(&saved.matches, &game.fisheries, &game.env)?;
        if !same_packs {
            game.fit_to_packs(&saved.fishing, fished)?;
        }
        bottles::call_the_pinned(&mut game);
        match saved.snapshot.as_ref().filter(|_| same_packs).and_then(|snapshot| snapshot.resume(RULES)) {
            Some(UnderWay { anglers, fishing }) => {
                game.anglers.resume(anglers);
                game.fishing.resume(fishing);
            }
            None => game.restart_fishing(&saved.fishing)?,
        }
        Ok(game)
    }

    /// What a missing pack brought is kept for its return. `fished` is the water at which the game was saved.
    fn fit_to_packs(&mut self, saved: &save::Fishing, fished: WaterId) -> Result<(), Unfit> {
        let [host, guest] = AnglerId::ALL.map(|who| fishing::stranded_fish(saved, who, &self.env));
        let stranded = [host?, guest?];
        stranded.iter().flatten().for_each(|&fish| _ = self.fisheries.unstock_from(fished, fish, &self.env));
        self.anglers.fit_to_packs(&self.env, fished, stranded);
        self.fishing.fit_to_packs(&self.env);
        self.knowledge.fit_to_packs(&self.env);
        Ok(())
    }

    fn restart_fishing(&mut self, saved: &save::Fishing) -> Result<(), Unfit> {
        for who in self.anglers.ids() {
            fishing::restart(&mut self.fishing_context(who), saved)?;
        }
        // It has all been told before.
        self.out = Outbox::default();
        Ok(())
    }
}
