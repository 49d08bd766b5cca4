//! Seeing people: their scenes, and hearing and meeting their requests.

use base::{PersonId, SpeciesId};
use content::{Cutscene, Deed, Request, Task, Want};
use game::people::PeopleCommand;
use game::requests::{OpenRequest, RequestCommand, Stage};
use tackle::GearCommand;

use crate::skill::{A_LINE, A_QUEST};
use crate::{Bot, Diligence};

/// Someone who is on their round is followed this many times.
const APPROACHES: u32 = 4;

impl Bot<'_> {
    /// Plays every scene that starts by itself, and talks to whoever has something to say that it cares to hear.
    pub(crate) fn see_people(&mut self) {
        self.let_fish_go_for_a_scene();
        while self.watch_a_scene().or_else(|| self.see_to_a_request()).is_some() {}
    }

    /// Someone's scene comes before their request, so even a bot that skips all it can sees those of the locals it helps.
    fn watch_a_scene(&mut self) -> Option<()> {
        let game = self.game.host();
        let way = game.way_on().filter(|open| open.stage != Stage::Asked).map(|open| open.request.from);
        let cares = |person| self.diligence > Diligence::Bare || way == Some(person);
        let here = game.people().map(|it| it.person.id).filter(|&person| cares(person));
        let scene = game.scene_due().into_iter().chain(here.filter_map(|person| game.scene_with(person))).next()?;
        let (id, lines, person) = (scene.id, scene.lines().count(), scene.talk_to);
        person.map_or(Some(()), |person| self.walk_up_to(person))?;
        self.order(PeopleCommand::Finish(id))?;
        self.linger(A_LINE * lines as f32);
        Some(())
    }

    fn see_to_a_request(&mut self) -> Option<()> {
        let game = self.game.host();
        let is_here = |person| game.people().any(|it| it.person.id == person);
        let is_worth_the_walk = |open: &OpenRequest| match open.stage {
            Stage::Asked => false,
            Stage::Ready => true,
            Stage::Offered if open.request.way_to.is_some() => true,
            Stage::Offered => match self.diligence {
                Diligence::Bare => false,
                Diligence::Usual => is_here(open.request.from) || self.leads_somewhere(open.request),
                Diligence::Thorough => true,
            },
        };
        let OpenRequest { request, stage, .. } = game.open_requests().find(is_worth_the_walk)?;
        let (id, person) = (request.id.clone(), request.from);
        self.walk_up_to(person)?;
        if self.game.host().scene_with(person).is_some() {
            return self.watch_a_scene();
        }
        self.order(if stage == Stage::Ready { RequestCommand::HandOver(id) } else { RequestCommand::Hear(id) })?;
        self.linger(A_LINE + A_QUEST * f32::from(stage == Stage::Offered));
        Some(())
    }

    /// To their water, and then within earshot.
    pub(crate) fn walk_up_to(&mut self, person: PersonId) -> Option<()> {
        for _ in 0..APPROACHES {
            if self.game.host().person_at_hand().is_some_and(|it| it.id == person) {
                return Some(());
            }
            let (water, place) = self.game.host().place_of(person)?;
            self.travel(water)?;
            self.walk_to(place);
        }
        None
    }

    /// The one task of a scene that its ordinary fishing would never do.
    fn let_fish_go_for_a_scene(&mut self) {
        let asks = |scene: &Cutscene, done| matches!(scene.task, Some(Task::Do(Deed::Release, times)) if done < times);
        while self.diligence > Diligence::Bare
            && let game = self.game.host()
            && game.people().filter_map(|it| game.want_of(it.person.id)).any(|(scene, done)| asks(scene, done))
            && let Some(&which) = game.fish_for_sale().first()
            && self.order(GearCommand::Release(which)).is_some()
        {}
    }

    /// It helps to open a water, or to restore a work.
    pub(crate) fn leads_somewhere(&self, request: &Request) -> bool {
        request.way_to.is_some() || self.content.work_served_by(&request.id).is_some()
    }

    /// The request that is still short of this fish.
    pub(crate) fn request_for(&self, species: SpeciesId) -> Option<OpenRequest<'_>> {
        self.game.host().open_requests().find(|open| open.stage == Stage::Asked && open.species == Some(species))
    }

    /// What the way to the next water is waiting for.
    pub(crate) fn coins_promised(&self) -> u32 {
        match self.game.host().way_on().map(|open| open.request.wants) {
            Some(Want::Coins(coins)) => coins,
            _ => 0,
        }
    }
}
