//! `Tour`: walking through the lighthouse's aquarium, reading its plates, and giving it fish.

use audio::Cue;
use base::Coins;
use canvas::Rect;
use game::lighthouse::{Exhibit, Giver, Hall, LighthouseCommand, LighthouseEvent, Place};
use game::{AnglerId, Controls, PlayerView, SpeciesCard};
use i18n::{Localizer, say};
use scene::Role;
use scenery::PIXELS_PER_METRE;
use ui::input::{Action, Device};
use ui::{LINE, Style, Theme};

use crate::common::{ItemWidgets, Outbox, Toast, Ui, name_or_noun, species_name};
use crate::knowledge::album::book;
use crate::shell::Pause;

/// The width of a plate's card, alone and in company.
const CARD: (i32, i32) = (470, 312);
const SIGN: i32 = 230;
const BAR: i32 = 22;
/// Steps of standing before a plate is read, and between two footfalls.
const LINGER: u32 = 8;
const FOOTFALL: u32 = 15;
/// Metres from a clicked place at which the angler has arrived.
const ARRIVED: f32 = 0.2;

#[derive(Default)]
pub(crate) struct Tour {
    /// Where a click sent the angler.
    goal: Option<f32>,
    /// Steps of standing still, and of walking.
    stood: u32,
    walked: u32,
    /// A whole hall is dear, so it takes a second press.
    is_asking: bool,
}

impl Tour {
    pub(crate) fn show(&mut self, ui: &mut Ui, game: PlayerView) {
        let (Some(visitor), halls) = (game.visitor(), game.halls()) else { return };
        let Some(number) = halls.iter().position(|hall| hall.contains(visitor.x)) else { return };
        let (hall, mut room) = (&halls[number], ui.bounds.inset(4));
        let bar = room.take_top(BAR);
        let turn = if game.me() == AnglerId::FIRST { sign(ui, game, hall, bar) } else { turn_by_buttons(ui) };
        if turn != 0 {
            let next = (number + halls.len()).saturating_add_signed(turn) % halls.len();
            ui.out.cue(Cue::MenuPage);
            ui.out.send(LighthouseCommand::GoToHall(halls[next].water));
            *self = Self::default();
        }
        let room = match game.has_company() {
            true if game.me() == AnglerId::FIRST => room.take_left(CARD.1),
            true => room.take_right(CARD.1),
            false => room.centred(CARD.0, room.h),
        };
        let place = hall.places.iter().find(|place| place.is_seen_from(visitor.x)).filter(|_| self.stood >= LINGER);
        self.offer(ui, game, hall, place, room);
        if ui.input.pressed(Action::Back) {
            ui.out.send(LighthouseCommand::Leave);
        } else if ui.input.pressed(Action::Pause) || ui.input.interrupted {
            ui.out.open(Pause);
        }
        if !ui.drawing() {
            ui.out.controls = Controls { across: self.heading(ui, game, hall, visitor.x), ..Controls::default() };
        }
    }

    pub(crate) fn tick(&mut self, game: PlayerView, out: &mut Outbox) {
        if game.visitor().is_some_and(|visitor| visitor.speed != 0.0) {
            (self.stood, self.walked, self.is_asking) = (0, self.walked + 1, false);
            out.cues.extend((self.walked % FOOTFALL == 1).then_some((Cue::StepWood, 0.0)));
        } else {
            (self.stood, self.walked) = (self.stood + 1, 0);
        }
    }

    /// The card of the `place` that is looked at, and over it what can be given.
    fn offer(&mut self, ui: &mut Ui, game: PlayerView, hall: &Hall, place: Option<&Place>, mut room: Rect) {
        let (words, species) = (ui.words, place.and_then(|place| game.card(place.species)));
        if let Some(species) = species {
            ui.backdrop.scene().in_the_aquarium(species.id).inspect(|&fish| ui.bold_brackets(fish));
            card(ui, game, species, &mut room);
        }
        let (gift, wanted) = (game.fish_to_give(), game.fish_to_send_for(hall.water));
        if !gift.is_empty() {
            let netted = game.gear().keepnet().fish();
            let pay = Coins(gift.iter().map(|&which| game.full_price(&netted[which].fish).0).sum());
            let dearest = gift.iter().map(|&which| netted[which].fish).max_by_key(|fish| game.full_price(fish));
            let fish = dearest.map(|fish| species_name(words, game, fish.species)).unwrap_or_default();
            let text = say!(words, "aquarium-give", fish = fish, more = gift.len() - 1);
            if deal(ui, &mut room, Action::Confirm, &text, pay) {
                ui.out.send(LighthouseCommand::Give(gift));
            }
        } else if let Some(species) = species.filter(|species| wanted.contains(&species.id)) {
            let one = [species.id].into();
            if deal(ui, &mut room, Action::Confirm, &words.get("aquarium-send"), game.carriage(&one)) {
                ui.out.send(LighthouseCommand::SendFor(one));
            }
        } else if !wanted.is_empty() && species.is_none() && self.stood >= LINGER {
            let text =
                say!(words, if self.is_asking { "aquarium-sure" } else { "aquarium-send-all" }, count = wanted.len());
            if deal(ui, &mut room, Action::Confirm, &text, game.carriage(&wanted)) {
                self.is_asking = !self.is_asking;
                ui.out.commands.extend((!self.is_asking).then(|| LighthouseCommand::SendFor(wanted).into()));
            }
        }
    }

    /// The way to walk. A click on a fish leads to its plate.
    fn heading(&mut self, ui: &Ui, game: PlayerView, hall: &Hall, x: f32) -> f32 {
        let (scene, input) = (ui.backdrop.scene(), ui.input);
        let is_pointed_at = |place: &&Place| scene.in_the_aquarium(place.species).is_some_and(|area| ui.hovered(area));
        if input.device != Device::Mouse {
            self.goal = None;
        } else if input.held(Action::Click)
            && !ui.pointer_on_widget()
            && (input.pressed(Action::Click) || self.goal.is_some())
        {
            let feet = scene.feet_of(Role::Angler(game.me()), game, ui.bounds);
            let pointed = feet.map(|feet| x + (input.pointer.0 - feet.0) as f32 / PIXELS_PER_METRE);
            let fish = hall.places.iter().filter(|_| input.pressed(Action::Click)).find(is_pointed_at);
            let is_led = input.pressed(Action::Click) || self.walked > FOOTFALL;
            self.goal = if is_led { fish.map(|place| place.at).or(pointed) } else { self.goal };
        }
        self.goal = self.goal.filter(|goal| (goal - x).abs() > ARRIVED);
        self.goal.map_or(input.direction().0, |goal| (goal - x).signum())
    }
}

fn turn_by_buttons(ui: &Ui) -> isize {
    isize::from(ui.input.pressed(Action::Next)) - isize::from(ui.input.pressed(Action::Previous))
}

/// The hall's name and count between the buttons for its neighbours, the purse, and the way out. Returns -1, 0 or 1.
fn sign(ui: &mut Ui, game: PlayerView, hall: &Hall, mut bar: Rect) -> isize {
    let (words, (taken, places)) = (ui.words, game.hall_progress(hall.water));
    let mut sign = bar.take_left(SIGN);
    ui.panel(sign);
    sign = sign.inset(3);
    let mut turn = 0;
    for (way, action, id) in [(-1, Action::Previous, "aquarium-previous"), (1, Action::Next, "aquarium-next")] {
        let width = ui.prompt_width(action).max(14) + 2;
        let button = if way < 0 { sign.take_left(width) } else { sign.take_right(width) };
        if ui.prompt(button.pad(1, 0), action) == 0 {
            ui.plate(button, ui.hovered(button), true);
            ui.arrow(button, (way as i32, 0), ui.theme.text);
        }
        turn += way * isize::from(ui.shortcut(button, &words.get(id), action));
    }
    ui.label(sign.pad(4, 0), &words.of("water", hall.water), Style::TEXT.colour(ui.theme.accent));
    let count = say!(words, "goal-count", done = taken, target = places);
    ui.label(
        sign.pad(4, 0),
        &count,
        Style::TEXT.colour(if taken == places { ui.theme.good } else { ui.theme.text }).right(),
    );
    let leave = words.get("aquarium-leave");
    let mut corner = bar.take_right(ui.hint_width(Action::Back, &leave) + 76);
    ui.panel(corner);
    ui.purse(corner.take_left(70), game);
    if ui.hint(corner.inset(3), Action::Back, &leave) && !ui.input.pressed(Action::Back) {
        ui.out.send(LighthouseCommand::Leave);
    }
    turn
}

/// A button with its price or its pay, cut from the foot of `room`. True if it was used.
fn deal(ui: &mut Ui, room: &mut Rect, action: Action, text: &str, coins: Coins) -> bool {
    let width = ui.hint_width(action, text);
    let mut plate = room.take_bottom(BAR + 2).centred(width + 56, BAR);
    ui.panel(plate);
    ui.coins(plate.take_right(50).shift(-3, 0), coins, Style::TEXT.colour(ui.theme.accent));
    ui.hint(plate.inset(3), action, text)
}

fn provenance(ui: &Ui, Exhibit { giver, given_at, .. }: &Exhibit) -> String {
    let name = ui.profile.filter(|_| *giver == Giver::Host).unwrap_or_default();
    let date = ui.words.date(*given_at);
    say!(ui.words, &format!("aquarium-from-{}", giver.key()), name = name, date = date, year = given_at.year())
}

/// What the plate says, cut from the foot of `room`.
fn card(ui: &mut Ui, game: PlayerView, species: SpeciesCard, room: &mut Rect) {
    let (words, exhibit) = (ui.words, game.exhibit(species.id));
    let note = species.description().filter(|_| exhibit.is_some()).map(|description| words.get(&description.note));
    let note_height = note.as_ref().map_or(0, |note| ui.paragraph_height(room.w - 12, note, Style::HANDWRITING));
    let theme = std::mem::replace(&mut ui.theme, Theme::PAPER);
    let mut body = ui.panel(room.take_bottom(2 * LINE + note_height + 10));
    let mut head = body.take_top(LINE + 1);
    ui.sprite(&format!("tier_{}", species.tier.key()), head.take_left(14).shift(-1, 0));
    if let Some(Exhibit { fish, .. }) = exhibit {
        let size = format!("{} · {}", words.weight(fish.weight), words.length(fish.length));
        head.take_right(ui.label(head, &size, Style::TEXT.right()));
    }
    ui.user_label(head, &name_or_noun(words, species), Style::TEXT.colour(ui.theme.accent));
    let empty = if species.is_caught() { "aquarium-empty" } else { "aquarium-uncaught" };
    let line = exhibit.map_or_else(|| words.get(empty), |exhibit| provenance(ui, exhibit));
    ui.user_label(body.take_top(LINE), &line, ui.dim());
    note.inspect(|note| book::note(ui, body, note));
    ui.theme = theme;
}

pub(crate) fn announce(event: LighthouseEvent, words: &Localizer, out: &mut Outbox) {
    match event {
        LighthouseEvent::Entered | LighthouseEvent::Left => out.cue(Cue::Door),
        LighthouseEvent::Received(count) => {
            out.cues.extend([(Cue::SplashMedium, 0.0), (Cue::Coins, 0.0)]);
            out.toast(Toast::new("icon_star", say!(words, "aquarium-received", count = count)));
        }
        LighthouseEvent::HallFilled(water, coins) => {
            let text = say!(words, "aquarium-hall-full", water = words.of("water", water), coins = coins.0);
            out.cue(Cue::Trophy);
            out.toast(Toast::new("album_rosette", text));
        }
    }
}
