//! `Game::step`: applies one step's inputs, and delivers what the features report to each other.

use base::Moment;

use super::{Game, StallVisit, bottles, matches};
use crate::anglers::{Mobility, Steering};
use crate::environment::ClockChange;
use crate::outbox::{Effect, Message};
use crate::{AnglerId, Command, Event, Events, Inputs, fishing};

impl Game {
    /// Carries out the commands and then, unless paused, moves the world on by a sixtieth of a second. In the
    /// aquarium only the visitors move.
    pub fn step(&mut self, inputs: &Inputs) -> Events {
        for (who, command) in &inputs.commands {
            match self.check(*who, command) {
                Ok(()) => self.carry_out(*who, command),
                Err(refusal) => self.events.push((*who, Event::Refused(refusal))),
            }
        }
        if !inputs.paused && self.lighthouse.is_visited() {
            let push = |who: AnglerId| inputs.controls.get(who.index()).map_or(0.0, |controls| controls.across);
            self.lighthouse.walk(AnglerId::ALL.map(|who| self.anglers.is_present(who).then(|| push(who))), &self.env);
        } else if !inputs.paused {
            let counted = self.events.len();
            self.stall_visit = None;
            self.live_a_step(inputs);
            self.count_events(counted);
        }
        std::mem::take(&mut self.events)
    }

    /// Applies a command that has passed its check, and counts what comes of it toward the career.
    pub(super) fn carry_out(&mut self, who: AnglerId, command: &Command) {
        let counted = self.events.len();
        self.stall_visit = StallVisit::after(self.stall_visit.take(), who, command, self);
        self.apply(who, command);
        bottles::call_the_pinned(self);
        self.deliver();
        if self.career.count_command(command) {
            self.review_career(who);
        }
        self.count_events(counted);
    }

    fn live_a_step(&mut self, inputs: &Inputs) {
        if let Some(change) = self.env.tick() {
            self.follow_the_clock(change);
        }
        let controls = |who: AnglerId| inputs.controls.get(who.index()).copied().unwrap_or_default();
        let steering = AnglerId::ALL.map(|who| {
            let present = self.anglers.is_present(who);
            let mobility = if present { self.fishing.of(who).mobility(self.actor(who)) } else { Mobility::Free };
            Steering { controls: controls(who), mobility }
        });
        self.anglers.walk_all(&self.env, steering, &mut self.out);
        for who in self.anglers.ids() {
            fishing::step(&mut self.fishing_context(who), controls(who));
            self.anglers.hold(who, controls(who));
            self.deliver();
        }
        self.fishing.freeze(&self.anglers, &self.env, &mut self.out);
        for who in self.anglers.ids() {
            if self.fishing.pods().any_of(who) {
                fishing::tend_pods(&mut self.fishing_context(who));
            }
        }
        self.deliver();
        matches::step(self);
        if !self.career.is_a_novice(&self.env) {
            let host = &mut self.anglers.actor_mut(AnglerId::FIRST, &self.env, &mut self.out);
            self.legends.roll_glimpses(host);
            self.legends.roll_sightings(self.career.log(), host);
        }
        self.career.tell_of_returned_points(&self.env, &mut self.out);
        self.deliver();
    }

    /// Brings everything that goes by the clock up to the present.
    pub(super) fn follow_the_clock(&mut self, ClockChange { since, new_frenzy, thawed }: ClockChange) {
        let env = &self.env;
        if let Some(frenzy) = new_frenzy {
            self.out.tell(AnglerId::FIRST, Event::FrenzyBegan(frenzy.spot));
        }
        self.home.advance(since, &mut self.fisheries, env, &mut self.out);
        if since.0 / Moment::HOUR != env.now().0 / Moment::HOUR {
            self.fisheries.rebuild_stocked_fishery(env);
        }
        self.market.renew_order(self.career.log(), env);
        self.matches.follow_the_clock(&self.career, env, &mut self.out);
        if thawed {
            self.anglers.leave_the_ice(&mut self.out);
        }
    }

    /// Empties the outbox in order: each event goes to the players, and each effect to its feature.
    pub(super) fn deliver(&mut self) {
        for (who, message) in self.out.take() {
            match message {
                Message::Event(event) => self.events.push((who, event)),
                Message::Effect(effect) => {
                    self.route(who, effect);
                    self.deliver();
                }
            }
        }
    }

    fn route(&mut self, who: AnglerId, effect: Effect) {
        let Self { env, anglers, career, out, .. } = self;
        match effect {
            Effect::Did(deed) => career.count(deed, 1),
            Effect::GainedExperience(_) if env.is_a_friendly() => {}
            Effect::GainedExperience(experience) => career.gain_experience(who, experience, out),
            // It goes onto its own page, and counts toward nothing else.
            Effect::Caught(fish, spot) if env.is_from_a_word(fish.species) => {
                let is_first = career.record(who, fish, spot, false, env, out).previous_best.is_none();
                self.knowledge.count_toward_the_pin(who, fish, is_first, env.now(), out);
                self.diary.note_catch(fish, is_first);
                self.matches.running().inspect(|_| out.tell(who, crate::bottles::BottleEvent::NotWeighed));
                bottles::call_the_pinned(self);
            }
            Effect::Caught(fish, spot) => {
                let is_stocked = self.fisheries.is_stocked(fish, env);
                self.matches.count_catch(fish, is_stocked, &mut anglers.actor_mut(who, env, out));
                let entry = career.record(who, fish, spot, is_stocked, env, out);
                self.knowledge.count_toward_the_pin(who, fish, entry.previous_best.is_none(), env.now(), out);
                self.people.count_catch(spot, career, env);
                self.diary.note_catch(fish, entry.previous_best.is_none());
                career.dredge(who, env, out);
                career.review(who, env, anglers, out);
            }
            Effect::Lost(fish) => self.diary.note_loss(fish),
            Effect::Sold(fish) => {
                self.lighthouse.take_if_new(fish, career.log(), &mut anglers.actor_mut(who, env, out))
            }
            Effect::Found(id) => {
                career.record_find(id);
                self.diary.note_find(id);
            }
            Effect::Hatched(fry) => career.record_brood(fry),
            Effect::Trapped(creature) => career.record_creature(who, creature, env, out),
            Effect::KeptCreature(creature) => self.home.put_in_the_pail(creature),
            Effect::KeptFish(fish) => self.home.put_in_the_net(fish, &mut anglers.actor_mut(who, env, out)),
            Effect::MarkedFoul(fish) => self.home.mark_foul(fish),
            Effect::LeftTheWater(fish) => self.fishing.forget_escapee(fish),
            Effect::NettedFor(friend) => fishing::land_netted(&mut self.fishing_context(friend)),
            Effect::GivenRod(kit) if self.fishing.of(who).has_no_line_out() && self.matches.running().is_none() => {
                _ = anglers.actor_mut(who, env, out).gear_mut().0.hold(kit);
            }
            Effect::GivenRod(_) => {}
            Effect::Learned(species, fact) => self.knowledge.learn(who, species, fact, career.log(), env, out),
            Effect::Read(species, facts) => self.knowledge.read(who, species, facts, career.log(), env, out),
            Effect::SawTrick(species, trick) => self.knowledge.learn_trick(who, species, trick, career.log(), env, out),
            Effect::BoughtRumour(legend, price) => {
                self.legends.hear_rumour(legend, price, career.log(), &mut anglers.actor_mut(who, env, out));
            }
            Effect::MetRequest(place) => {
                let request = &env.content().requests[place];
                anglers.reward_all(env, request.coins, request.gifts.iter().map(|(&gift, &count)| (gift, count)));
            }
            Effect::OpenedTheWay(water) => career.open_the_way(who, water, env, anglers, out),
            Effect::Exerted(effort) => self.valley.meals.exert(who, effort, env, out),
        }
    }

    /// Counts this step's events after the first `counted`, and reviews the career after each that could matter to it.
    /// What the career has counted then goes toward the tasks of scenes.
    fn count_events(&mut self, counted: usize) {
        for index in counted..self.events.len() {
            let (who, event) = &self.events[index];
            self.requests.count_event(event, &self.env);
            self.people.count_event(event, &self.env);
            if self.career.count_event(event, &self.env) {
                self.review_career(*who);
            }
        }
        for (deed, times) in self.career.take_new_deeds() {
            self.people.count_deed(deed, times, &self.career, &self.env);
        }
    }

    pub(super) fn review_career(&mut self, who: AnglerId) {
        self.career.review(who, &self.env, &mut self.anglers, &mut self.out);
        self.deliver();
    }
}
