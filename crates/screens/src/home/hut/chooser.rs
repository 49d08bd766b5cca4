//! Asks what to put somewhere: a tank on a stand, a fish in a tank, a hat on a fish.

use base::{Coins, Hat, ItemId};
use canvas::Rect;
use game::PlayerView;
use game::home::hut::{Being, HatCost, HutCommand, Resident, Source, Stand, Tank};
use game::home::pond::Upgrade;
use tackle::{GearCommand, Item};
use ui::input::Action;
use ui::{LINE, Scroll, Style};

use super::{feedback, marks};
use crate::common::{ItemWidgets, Ui};
use crate::gear;

const WIDTH: i32 = 440;
/// The room that the cells have at most, and the height of all else.
const GRID: (i32, i32) = (414, 168);
const TRIMMINGS: i32 = 98;
const GAP: i32 = 4;
const MAKING: (i32, i32) = (170, 80);

#[derive(Clone, Copy)]
pub(super) enum Wanted {
    Tank(Stand),
    Resident(Stand),
    Pair(Stand),
    Food(Stand),
    Module(Stand),
    Hat(Stand, usize),
    Trophy(usize),
}

enum Picture {
    Resident(Resident),
    Item(Item, u32),
    /// One of the carried tanks.
    Tank(usize),
}

/// What is written at the foot of a cell.
enum Tag {
    Text(String),
    Price(Coins),
    Sprite(&'static str),
}

struct Choice {
    name: String,
    about: String,
    picture: Picture,
    tag: Option<Tag>,
    /// The first decides whether it can be chosen.
    commands: Vec<HutCommand>,
}

/// A dialog that its screen shows in place of its own widgets, so that the hut stays in view behind it.
pub(super) struct Chooser {
    wanted: Wanted,
    /// Where the focus goes afterwards.
    back_to: Rect,
    scroll: Scroll,
    fresh: bool,
}

impl Chooser {
    pub(super) fn new(wanted: Wanted, back_to: Rect) -> Self {
        Self { wanted, back_to, scroll: Scroll::default(), fresh: true }
    }

    /// Shows the chooser, and puts it away when it is done. False if there is none.
    pub(super) fn show_over(slot: &mut Option<Self>, ui: &mut Ui, game: PlayerView) -> bool {
        let Some(chooser) = slot else { return false };
        ui.dim_behind();
        if chooser.show(ui, game) {
            ui.move_focus(chooser.back_to);
            *slot = None;
        }
        true
    }

    fn show(&mut self, ui: &mut Ui, game: PlayerView) -> bool {
        let title = format!("hut-choose-{}", self.wanted.key());
        let (choices, size) = (self.wanted.choices(ui, game), self.wanted.cell());
        let rows = choices.len().div_ceil((GRID.0 / (size.0 + GAP)) as usize).max(1) as i32;
        let page = ui.window(&ui.words.get(&title), WIDTH, TRIMMINGS + (rows * (size.1 + GAP)).min(GRID.1));
        if matches!(self.wanted, Wanted::Hat(..)) {
            ui.purse(page.header, game);
        }
        let mut body = page.body;
        if choices.is_empty() {
            ui.paragraph(body.centred(280, 3 * LINE), &ui.words.get(&format!("{title}.none")), ui.dim().centre());
        }
        let (mut caption, mut done) = (body.take_bottom(3 * LINE), page.back);
        if let Wanted::Tank(stand) = self.wanted {
            making(ui, game, &mut body, stand.takes().item());
        }
        for (index, cell) in ui.scroll(&mut self.scroll, body, size, GAP, choices.len()) {
            let choice = &choices[index];
            if !ui.drawing() && std::mem::take(&mut self.fresh) {
                ui.move_focus(cell);
            }
            let (response, verdict) = (ui.slot(cell, &choice.name), game.check(&choice.commands[0].clone().into()));
            choice.paint(ui, game, cell, verdict.is_ok());
            if response.focused {
                ui.describe_focus(caption);
                ui.label(caption.take_top(LINE), &choice.name, Style::TEXT.colour(ui.theme.accent));
                ui.paragraph(caption, &choice.about, ui.dim());
            }
            if response.used {
                choice.commands.iter().for_each(|command| ui.out.send(command.clone()));
                done |= verdict.is_ok() && !matches!(choice.commands[0], HutCommand::BuyHat(_));
            }
        }
        let hints = [(Action::Confirm, "hint-choose"), (Action::Back, "hint-back")];
        ui.hints(page.footer, &hints) == Some(Action::Back) || done
    }
}

/// With no tank in the bag, takes room from `body` for what one is made of, and the button that makes it.
fn making(ui: &mut Ui, game: PlayerView, body: &mut Rect, tank: ItemId) {
    let lacking = game.gear().count(game.catalogue(), tank) == 0;
    let Some(recipe) = game.catalogue().recipe(tank).filter(|_| lacking) else { return };
    let mut room = body.take_right(MAKING.0).take_top(MAKING.1);
    let order = GearCommand::Craft { makes: tank, batches: 1 };
    gear::make_button(ui, game, room.take_bottom(22), &ui.words.get("farm-make"), &recipe.needs, order);
    gear::bill(ui, game, room.centred(room.w, 38), &recipe.needs);
}

impl Choice {
    fn paint(&self, ui: &mut Ui, game: PlayerView, cell: Rect, allowed: bool) {
        let mut room = cell.inset(2);
        let foot = room.take_bottom(if matches!(self.tag, Some(Tag::Text(_) | Tag::Price(_))) { LINE - 2 } else { 0 });
        match &self.picture {
            Picture::Resident(resident) => marks::portrait(ui, game, room, resident),
            Picture::Item(item, count) => {
                ui.large_icon(room, game.catalogue(), item);
                ui.item_marks(room, item, *count);
            }
            Picture::Tank(which) if ui.drawing() => {
                super::aquascape(ui, game).paint(ui.canvas, room, &game.hut().carried()[*which]);
            }
            Picture::Tank(_) => {}
        }
        if !allowed {
            ui.veil(cell);
        }
        match &self.tag {
            Some(Tag::Text(text)) => _ = ui.label(foot, text, ui.dim().centre()),
            Some(Tag::Price(price)) => ui.coins(foot, *price, Style::TEXT),
            Some(Tag::Sprite(name)) => ui.sprite(name, Rect::new(room.x, room.y, 13, 13)),
            None => {}
        }
    }

    fn of_item(ui: &Ui, item: Item, count: u32, about: String, command: HutCommand) -> Self {
        Self {
            name: ui.item_name(item.id),
            about,
            picture: Picture::Item(item, count),
            tag: None,
            commands: vec![command],
        }
    }

    fn of_being(ui: &Ui, game: PlayerView, being: Being, command: HutCommand) -> Self {
        Self {
            name: feedback::describe(ui.words, game, &being),
            about: feedback::habits(ui.words, game, &being),
            picture: Picture::Resident(Resident { being, hat: None }),
            tag: Some(Tag::Text(feedback::size(ui.words, &being))),
            commands: vec![command],
        }
    }
}

impl Wanted {
    const fn key(self) -> &'static str {
        match self {
            Self::Tank(_) => "tank",
            Self::Resident(_) => "resident",
            Self::Pair(_) => "pair",
            Self::Food(_) => "food",
            Self::Module(_) => "module",
            Self::Hat(..) => "hat",
            Self::Trophy(_) => "trophy",
        }
    }

    const fn cell(self) -> (i32, i32) {
        match self {
            Self::Food(_) => (47, 52),
            Self::Resident(_) | Self::Pair(_) | Self::Trophy(_) | Self::Module(_) => (78, 52),
            Self::Tank(_) | Self::Hat(..) => (99, 80),
        }
    }

    fn choices(self, ui: &Ui, game: PlayerView) -> Vec<Choice> {
        let catalogue = game.catalogue();
        let netted = 0..game.gear().keepnet().fish().len();
        let being = |source, command| Some(Choice::of_being(ui, game, game.being_at(source)?, command));
        match self {
            Self::Tank(stand) => tanks(ui, game, stand),
            Self::Resident(stand) => {
                let sources = netted.map(Source::Keepnet).chain((0..game.hut().pail().len()).map(Source::Pail));
                sources.filter_map(|source| being(source, HutCommand::House(stand, source))).collect()
            }
            Self::Pair(stand) => {
                let pair = |([mother, _], commands): ([usize; 2], Vec<HutCommand>)| {
                    let choice = being(Source::Keepnet(mother), commands.first()?.clone())?;
                    Some(Choice { commands, tag: Some(Tag::Sprite("icon_heart")), ..choice })
                };
                game.pairs_for(stand).into_iter().filter_map(pair).collect()
            }
            Self::Trophy(plaque) => {
                netted.filter_map(|fish| being(Source::Keepnet(fish), HutCommand::Mount { plaque, fish })).collect()
            }
            Self::Food(stand) => foods(ui, game, stand),
            Self::Module(stand) => Vec::from(Upgrade::ALL.map(|module| {
                let (about, count) =
                    (ui.words.of("hut-module", module.key()), game.gear().count(catalogue, module.item()));
                Choice::of_item(ui, module.item().into(), count, about, HutCommand::Fit(stand, module))
            })),
            Self::Hat(stand, which) => hats(ui, game, stand, which),
        }
    }
}

fn tanks(ui: &Ui, game: PlayerView, stand: Stand) -> Vec<Choice> {
    let id = stand.takes().item();
    let carried = game.hut().carried().iter().enumerate().filter(|(_, tank)| tank.kind() == stand.takes());
    let carried = carried.map(|(which, tank)| Choice {
        name: ui.words.get("hut-carried"),
        about: feedback::state_of(ui.words, game, tank),
        picture: Picture::Tank(which),
        tag: None,
        commands: vec![HutCommand::SetDown(stand, which)],
    });
    let spare = game.gear().count(game.catalogue(), id);
    let about = ui.words.get(&if spare > 0 { format!("item-{id}.about") } else { "hut-choose-tank.none".to_owned() });
    carried.chain([Choice::of_item(ui, id.into(), spare, about, HutCommand::Place(stand))]).collect()
}

/// What the pair likes comes first.
fn foods(ui: &Ui, game: PlayerView, stand: Stand) -> Vec<Choice> {
    let diners = game.hut().tank(stand).and_then(|tank| game.outlook(tank).species);
    let stock = game.gear().stock(game.catalogue());
    let food = |stack: &tackle::Stack| {
        let hours = Tank::helping(game.catalogue(), stack.item.id)?;
        let liked = diners.is_some_and(|species| game.is_good_food(species, stack.item.id));
        let about = i18n::say!(ui.words, if liked { "hut-food-liked" } else { "hut-food-lasts" }, hours = hours);
        let command = HutCommand::Feed(stand, stack.item.clone());
        let choice = Choice::of_item(ui, stack.item.clone(), stack.count, about, command);
        Some(Choice { tag: liked.then_some(Tag::Sprite("icon_heart")), ..choice })
    };
    let mut foods: Vec<_> = stock.stacks().iter().filter_map(food).collect();
    foods.sort_by_key(|choice| choice.tag.is_none());
    foods
}

fn hats(ui: &Ui, game: PlayerView, stand: Stand, which: usize) -> Vec<Choice> {
    let Some(&wearer) = game.hut().tank(stand).and_then(|tank| tank.residents().get(which)) else { return Vec::new() };
    let choice = |hat: Option<Hat>| {
        let wear = HutCommand::Wear(stand, which, hat);
        let (about, tag, command) = match hat.filter(|&hat| !game.hut().owns(hat)).map(|hat| (hat, HatCost::of(hat))) {
            None => (String::new(), (hat == wearer.hat).then_some(Tag::Sprite("icon_tick")), wear),
            Some((hat, HatCost::Price(price))) => {
                (ui.words.get("hut-hat-buy"), Some(Tag::Price(price)), HutCommand::BuyHat(hat))
            }
            Some((_, HatCost::Feat(feat))) => {
                (ui.words.of("hut-feat", feat.key()), Some(Tag::Sprite("icon_padlock")), wear)
            }
        };
        let name = ui.words.of("hat", hat.map_or("none", Hat::key));
        Choice { name, about, picture: Picture::Resident(Resident { hat, ..wearer }), tag, commands: vec![command] }
    };
    std::iter::once(None).chain(Hat::ALL.map(Some)).map(choice).collect()
}
