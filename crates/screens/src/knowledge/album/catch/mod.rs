//! The card of a landed fish: what it is, what it weighs, and whether to keep it.

mod face;

use audio::Cue;
use base::{Appearance, Grade, Grams, Tier};
use canvas::Rect;
use content::Deed;
use game::PlayerView;
use game::fishing::{Catch, FishingCommand, FishingView, Phase};
use i18n::say;
use ui::input::Action;
use ui::{LINE, Style, Theme};

use crate::common::{Outbox, Presence, Request, Screen, Ui};
use crate::people::{Matter, Wish};
use crate::shell::Pause;

/// Steps of holding the fish up after which a press is no longer a leftover of the fight, and brings the card at once.
const SKIPPABLE_FROM: u32 = 24;
/// The same for a legend, whose onlookers must have time to come.
const LEGEND_SKIPPABLE_FROM: u32 = 130;
/// Steps for which presses are ignored, because the hands may still be fighting.
const DEAF_STEPS: u32 = 14;
const STEPS_PER_SCALE_TICK: u32 = 4;
const BUTTONS: i32 = 24;
/// The card says what Keep and Release each give until this many fish have been caught.
const TAUGHT_FOR: u32 = 5;
/// The height of the two lines that say it.
const LESSON: i32 = 2 * LINE + 2;

/// When each part of the ceremony ends, in steps.
struct Programme {
    shadow: u32,
    colouring: u32,
    weighing: u32,
    stamping: u32,
}

const REVEAL: Programme = Programme { shadow: 40, colouring: 66, weighing: 122, stamping: 136 };
const REPEAT: Programme = Programme { shadow: 0, colouring: 0, weighing: 28, stamping: 36 };

#[derive(Clone)]
pub(crate) struct CatchCard {
    catch: Catch,
    species: Appearance,
    steps: u32,
    /// A press has asked for the rest of the ceremony at once.
    hurried: bool,
    /// A friend fishes on, so the card keeps to its corner and time runs.
    in_company: bool,
    /// It says what Keep and Release give.
    teaches: bool,
}

impl CatchCard {
    pub(crate) fn is_asked_for(ui: &Ui, game: PlayerView) -> bool {
        let pressed = [Action::ReelA, Action::Confirm].into_iter().any(|action| ui.input.pressed(action));
        let FishingView { phase: Phase::Landed(catch), steps, .. } = game.fishing() else { return false };
        let is_a_legend = game.legend_card(catch.fish.species).is_some();
        pressed && steps >= if is_a_legend { LEGEND_SKIPPABLE_FROM } else { SKIPPABLE_FROM }
    }

    /// The card of the fish in hand, once it has been held up or the card is `asked_for`.
    pub(crate) fn of(game: PlayerView, asked_for: bool) -> Option<Self> {
        let FishingView { phase: Phase::Landed(catch), steps, .. } = game.fishing() else { return None };
        if steps < scene::trophy_steps(game, catch.fish) && !asked_for {
            return None;
        }
        let species = game.appearance(catch.fish.species)?;
        let in_company = game.has_company();
        let teaches = !in_company && game.friendly().is_none() && game.tally(Deed::Catch) <= TAUGHT_FOR;
        Some(Self { catch: catch.clone(), species, steps: 0, hurried: false, in_company, teaches })
    }

    /// In a match, a fish that is nothing special goes back without its card.
    pub(crate) fn can_be_spared(&self, game: PlayerView) -> bool {
        game.current_match().is_some() && !self.is_grand() && game.pinned() != Some(self.catch.fish.species)
    }

    fn is_new(&self) -> bool {
        self.catch.entry.is_some_and(|entry| entry.previous_best.is_none())
    }

    fn previous_best(&self) -> Option<Grams> {
        Some(self.catch.entry?.previous_best?.weight)
    }

    fn programme(&self) -> &'static Programme {
        if self.is_new() { &REVEAL } else { &REPEAT }
    }

    /// A first of its kind, a trophy, a rare colour and a legend get the large card.
    fn is_grand(&self) -> bool {
        self.is_new() || self.is_a_prize() || self.species.tier == Tier::Legend
    }

    fn is_a_prize(&self) -> bool {
        self.grade() == Grade::Trophy || self.catch.fish.genes.morph.is_some()
    }

    fn grade(&self) -> Grade {
        self.catch.fish.grade(&self.species.size)
    }

    fn share_between(&self, from: u32, to: u32) -> f32 {
        if self.steps >= to { 1.0 } else { self.steps.saturating_sub(from) as f32 / (to - from) as f32 }
    }

    /// What the scale shows. Its needle slows as it settles.
    fn reading(&self) -> Grams {
        let left = 1.0 - self.share_between(self.programme().colouring, self.programme().weighing);
        Grams(self.catch.fish.weight.0 - (self.catch.fish.weight.0 as f32 * left * left) as u32)
    }

    /// The message of the stamp, if the catch has earned one.
    fn stamp(&self) -> Option<&'static str> {
        match self.catch.entry {
            None => Some("catch-stamp-foul"),
            Some(_) if self.is_new() => Some("catch-stamp-new"),
            Some(_) if self.catch.rematch.is_some() => Some("catch-stamp-rematch"),
            Some(_) if self.previous_best() < Some(self.catch.fish.weight) => Some("catch-stamp-record"),
            Some(_) => None,
        }
    }

    fn buttons(&mut self, ui: &mut Ui, game: PlayerView, row: Rect) {
        let words = ui.words;
        // A friendly has no use for a kept fish.
        let is_a_friendly = game.friendly().is_some();
        let choices: &[_] = match is_a_friendly {
            true => &[(Action::Confirm, "catch-release"), (Action::Extra, "album-save")],
            false => &[(Action::Confirm, "catch-keep"), (Action::Alt, "catch-release"), (Action::Extra, "album-save")],
        };
        let texts = Vec::from_iter(choices.iter().map(|&(action, id)| (action, words.get(id))));
        let widths = Vec::from_iter(texts.iter().map(|(action, text)| ui.hint_width(*action, text) + 2));
        let mut row = row.centred(widths.iter().sum::<i32>() + 6, row.h - 4);
        let mut chosen = None;
        for (((action, text), width), (_, id)) in texts.iter().zip(widths).zip(choices) {
            let area = row.take_left(width);
            row.take_left(3);
            ui.plate(area, false, true);
            if *action != Action::Extra && !self.teaches && !is_a_friendly {
                ui.explain(area, &format!("{id}.about"));
            }
            chosen = chosen.or(ui.hint(area, *action, text).then_some(*action));
        }
        // Back must not cost the player the fish.
        // Nor need the pointer leave the water to keep it.
        let keeps = ui.input.pressed(Action::Back) || ui.input.pressed(Action::Click);
        let chosen = chosen.or(keeps.then_some(Action::Confirm));
        let revealing = self.is_new() && self.steps < self.programme().stamping;
        match chosen {
            _ if self.steps < DEAF_STEPS => {}
            Some(_) if revealing => self.hurried = true,
            Some(Action::Confirm) if !is_a_friendly => ui.out.send(FishingCommand::Keep),
            Some(Action::Confirm | Action::Alt) => ui.out.send(FishingCommand::Release),
            Some(_) => self.save(ui, game),
            None => {}
        }
    }

    /// A tag in the corner of the picture, so that a fish which would count is not let go unawares.
    fn say_who_wants_it(&self, ui: &mut Ui, game: PlayerView, room: Rect) {
        let Some(wish) = Wish::all(game).into_iter().find(|wish| wish.would_take(game, &self.catch.fish)) else {
            return;
        };
        let text = match wish.matter {
            Matter::Order(_) => ui.words.get("catch-wanted-for-the-order"),
            _ => say!(ui.words, "catch-wanted-by", name = ui.words.of("person", wish.person.id)),
        };
        let mut tag = Rect::new(room.x + 3, room.y + 4, ui.width(&text, Style::TEXT) + 22, LINE + 3);
        ui.rounded(tag.inset(-1), ui.theme.outline);
        ui.rounded(tag, ui.theme.lit);
        ui.sprite(wish.sign(), tag.take_left(17));
        ui.label(tag, &text, Style::TEXT);
    }

    fn save(&self, ui: &mut Ui, game: PlayerView) {
        let finished = Self { steps: self.steps.max(self.programme().stamping), ..self.clone() };
        let (width, height) = self.size();
        let picture = ui.picture(width + 16, height + 12, |ui| {
            ui.canvas.fill(ui.bounds, Theme::NIGHT.panel);
            let room = ui.panel(ui.bounds.centred(width, height));
            finished.paint(ui, game, room);
        });
        let picture = crate::matches::with_the_code(ui, game, picture);
        ui.out.request(Request::SavePicture("catch".to_owned(), picture));
    }

    fn fanfare(&self) -> Option<Cue> {
        match self.species.tier {
            Tier::Legend => Some(Cue::Legend),
            _ if self.is_new() => Some(Cue::NewSpecies),
            _ => self.is_a_prize().then_some(Cue::Trophy),
        }
    }
}

impl Screen for CatchCard {
    fn show(&mut self, ui: &mut Ui, game: PlayerView) {
        ui.theme = Theme::PAPER;
        let (width, height) = self.size();
        // The large card has no room to grow, so there the picture makes way for the lesson.
        let height = height + if self.teaches && !self.is_grand() { LESSON } else { 0 };
        // A small card stands aside, to leave the angler and the fish in view.
        let angler_is_right = ui.backdrop.camera(ui.bounds, game).feet().0 > ui.bounds.centre().0 + 20;
        let aside = if self.is_grand() { 0 } else { (width / 2 + 56) * if angler_is_right { -1 } else { 1 } };
        let area = if self.in_company {
            ui.take_outer(&mut Rect { h: height + BUTTONS, ..ui.lane().pad(9, 5) }, width)
        } else {
            ui.bounds.centred(width, height + BUTTONS).shift(aside, 8)
        };
        // The card rises into place, and jolts when the stamp lands.
        let rise = 6_u32.saturating_sub(self.steps).pow(2) as i32 / 2;
        let jolt =
            self.stamp().is_some() && self.steps.checked_sub(self.programme().stamping).is_some_and(|since| since < 4);
        let mut room = ui.panel(area.shift(0, ui.sway(rise + i32::from(jolt))));
        room.take_bottom(BUTTONS);
        if self.teaches {
            // While the card rises, these lines would be under its buttons.
            let lines = room.take_bottom(LESSON).pad(0, 1).grid(1, 2, 0);
            for (line, id) in lines.zip(["catch-keep.about", "catch-release.about"]).filter(|_| rise == 0) {
                ui.label(line, &ui.words.get(id), Style::TEXT.colour(ui.theme.accent).centre());
            }
        }
        if ui.drawing() {
            self.paint(ui, game, room);
            self.say_who_wants_it(ui, game, room);
        }
        let mut resting = area.inset(3);
        self.buttons(ui, game, resting.take_bottom(BUTTONS));
        if self.in_company && (ui.input.interrupted || ui.input.pressed(Action::Pause)) {
            ui.out.open(Pause);
        }
    }

    fn presence(&self) -> Presence {
        match (self.in_company, self.is_grand()) {
            (true, _) => Presence::Live,
            (false, true) => Presence::Menu,
            (false, false) => Presence::Card,
        }
    }

    fn tick(&mut self, game: PlayerView, out: &mut Outbox) {
        if !matches!(game.fishing().phase, Phase::Landed(_)) {
            return out.close();
        }
        let (programme, before, stars) = (self.programme(), self.steps, self.species.size.stars(self.reading()));
        self.steps = (self.steps + 1).max(if self.hurried { programme.stamping } else { 0 });
        let passed = |moment| (before..self.steps).contains(&moment);
        let weighing = (programme.colouring..programme.weighing).contains(&self.steps);
        let cues = [
            self.fanfare().filter(|_| passed(programme.shadow)),
            (weighing && self.steps.is_multiple_of(STEPS_PER_SCALE_TICK)).then_some(Cue::ScaleTick),
            (self.species.size.stars(self.reading()) > stars).then_some(Cue::Star),
            self.stamp().filter(|_| passed(programme.stamping - 1)).map(|_| Cue::Stamp),
        ];
        cues.into_iter().flatten().for_each(|cue| out.cue(cue));
    }
}
