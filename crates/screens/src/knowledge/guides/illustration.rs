//! A guide's picture: a fish in its water on the left, and room for a chart.

use base::{Species, Tier, WaterKind};
use canvas::{Canvas, Colour, Rect, hex};
use content::PublicContent;
use fishart::{Fish, Style, Tank};
use tackle::Item;
use ui::{LINE, Theme};

use crate::common::Art;

pub(super) const SIZE: (i32, i32) = (444, 186);
pub(super) const INK: Theme = Theme::PAPER;
pub(super) const THREAD: Colour = hex(0xf4f0e0).with_alpha(190);
/// The side of an item's icon.
pub(super) const ICON: i32 = 20;
const SKY: Colour = hex(0xcfe6e4);
const VIGNETTE: i32 = 124;
const GHOST: Colour = hex(0x9a86c8);

#[derive(Clone, Copy)]
pub(super) enum Align {
    Left,
    Centre,
    Right,
}

pub(super) struct Illustration<'a> {
    pub(super) canvas: Canvas,
    pub(super) faults: Vec<String>,
    pub(super) art: &'a Art,
    content: PublicContent<'a>,
    caption: String,
    /// What the vignette has left.
    room: Rect,
}

impl<'a> Illustration<'a> {
    pub(super) fn new(content: PublicContent<'a>, art: &'a Art, caption: String) -> Self {
        let canvas = Canvas::new(SIZE.0, SIZE.1);
        Self { room: canvas.bounds(), canvas, faults: Vec::new(), art, content, caption }
    }

    pub(super) fn icon(&self, item: &Item) -> Canvas {
        self.art.icon(self.content.catalogue, item)
    }

    /// A sprite that was drawn for a dark ground, on one.
    pub(super) fn badge(&self, name: &str) -> Canvas {
        let mut badge = Canvas::new(ICON, ICON);
        let (area, ground) = (badge.bounds(), INK.water.mix(INK.text, 0.55));
        badge.fill(area.pad(1, 0), ground);
        badge.fill(area.pad(0, 1), ground);
        badge.blit_centred(self.art.sprites.get(name), area);
        badge
    }

    /// One line, halfway down `area`.
    pub(super) fn label(&mut self, area: Rect, text: &str, colour: Colour, align: Align) {
        let spare = area.w + 1 - self.art.text.width(text);
        if spare < 0 {
            self.faults.push(format!("\"{text}\" is {} too wide for a guide's picture", -spare));
        }
        self.canvas.text(&self.art.text, area.x + spare * align as i32 / 2, area.y + (area.h - LINE) / 2, text, colour);
    }

    pub(super) fn widest<'t>(&self, texts: impl IntoIterator<Item = &'t String>) -> i32 {
        texts.into_iter().map(|text| self.art.text.width(text)).max().unwrap_or(0)
    }

    /// Lays the chart's card under its caption, and returns the room on it.
    pub(super) fn card(&mut self) -> Rect {
        self.canvas.fill(self.room, INK.raised);
        self.canvas.outline(self.room, INK.trim);
        let (mut room, caption) = (self.room.pad(6, 3), self.caption.clone());
        self.label(room.take_top(LINE + 2), &caption, INK.dim, Align::Left);
        room
    }

    /// The water that `species` lives in.
    pub(super) fn tank(&mut self, area: Rect, species: &Species) {
        let water = self.content.water(species.water).map_or(WaterKind::Pond, |water| water.kind);
        let (bed, cover, seed) = (species.haunt.bed, species.haunt.cover, Fish::from(species).seed);
        self.canvas.fill(area, INK.outline);
        Tank { water, bed, cover, tier: species.tier, seed }.paint(&mut self.canvas, area.inset(1), 0);
    }

    /// That water under a strip of sky, over a caption. Returns the water's room.
    pub(super) fn cutaway(&mut self, mut area: Rect, species: &Species, caption: &str) -> Rect {
        self.label(area.take_bottom(LINE + 3), caption, INK.text, Align::Centre);
        self.canvas.fill(area, INK.outline);
        self.canvas.fill(area.take_top(ICON + 2).pad(1, 0).shift(0, 1), SKY);
        self.tank(area, species);
        self.canvas.fill(Rect { h: 1, ..area.pad(1, 0) }, Colour::WHITE);
        area
    }

    /// In the middle of `area`, and as wide. A legend is only a shape.
    pub(super) fn fish(&mut self, area: Rect, species: &Species, faces_left: bool) {
        let silhouette = (species.tier == Tier::Legend).then_some(GHOST);
        let sprite = self.art.fish.get(species, Style { faces_left, silhouette, ..Style::new(area.w) });
        self.canvas.blit_centred(&sprite, area);
    }

    /// Hangs `item` with its middle at `(x, y)`, on a line from `top`.
    pub(super) fn dangle(&mut self, item: &Item, (x, y): (i32, i32), top: i32) {
        self.canvas.line((x, top), (x, y), THREAD);
        self.canvas.blit_centred(&self.icon(item), Rect::new(x - ICON / 2, y - ICON / 2, ICON, ICON));
    }

    /// A fish that eyes `offered`, beside the chart to come.
    pub(super) fn vignette(&mut self, species: &Species, offered: &Item) {
        let area = self.room.take_left(VIGNETTE);
        self.room.take_left(4);
        self.tank(area, species);
        self.fish(Rect::new(area.x + 4, area.y + 16, VIGNETTE - 32, area.h - 16), species, false);
        self.dangle(offered, (area.right() - 16, area.centre().1 + 4), area.y + 1);
    }
}
