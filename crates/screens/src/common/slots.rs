//! Items in slots, and coins.

use base::{Coins, ItemId};
use canvas::Rect;
use easy_ext::ext;
use game::PlayerView;
use tackle::{Catalogue, Item, Rod};
use ui::input::Device;
use ui::{Response, Style, Theme};

use crate::common::Ui;

/// The side of a slot that holds one icon.
pub(crate) const SLOT: i32 = 26;

/// The width of one thing in a row of prizes.
const GIFT: i32 = 24;

#[ext(ItemWidgets)]
pub(crate) impl Ui<'_> {
    /// Paints an item's icon in the middle of `area`.
    fn icon(&mut self, area: Rect, catalogue: &Catalogue, item: &Item) {
        if self.drawing() {
            self.canvas.blit_centred(&self.art.icon(catalogue, item), area);
        }
    }

    fn item_name(&self, id: ItemId) -> String {
        self.words.of("item", id)
    }

    fn rod_name(&self, rod: &Rod) -> String {
        if rod.name.is_empty() { self.item_name(rod.kit.blank().id) } else { rod.name.clone() }
    }

    /// A slot with an item in it. A count of 1 is not written, and `u32::MAX` is endless.
    fn item_slot(&mut self, area: Rect, catalogue: &Catalogue, item: &Item, count: u32) -> Response {
        let response = self.slot(area, &self.item_name(item.id));
        self.item(area, catalogue, item, count);
        response
    }

    fn item(&mut self, area: Rect, catalogue: &Catalogue, item: &Item, count: u32) {
        self.icon(area, catalogue, item);
        self.item_marks(area, item, count);
    }

    /// An item's count, and a bar of what is left of it once it is worn.
    fn item_marks(&mut self, area: Rect, item: &Item, count: u32) {
        if item.wear > 0.0 {
            let bar = Rect::new(area.x + 2, area.bottom() - 4, area.w - 4, 3);
            self.bar(bar, 1.0 - item.wear, self.theme.good.mix(self.theme.bad, item.wear));
        }
        match count {
            0 | 1 => {}
            u32::MAX => self.sprite("icon_endless", Rect::new(area.right() - 11, area.bottom() - 8, 11, 7)),
            count => {
                let style = Style::FIGURES.colour(Theme::NIGHT.text).right().outlined();
                self.label(Rect::new(area.x, area.bottom() - 10, area.w - 2, 9), &count.min(999).to_string(), style);
            }
        }
    }

    /// The icon at twice its size.
    fn large_icon(&mut self, area: Rect, catalogue: &Catalogue, item: &Item) {
        if self.drawing() {
            self.canvas.blit_centred(&self.art.icon(catalogue, item).enlarged(2), area);
        }
    }

    /// Greys a slot whose item cannot be used.
    fn veil(&mut self, area: Rect) {
        self.canvas.fill(area.inset(1), self.theme.well.faded(0.65));
    }

    /// Marks the slot that is chosen, by a frame and a corner flag.
    fn chosen(&mut self, area: Rect) {
        self.canvas.outline(area, self.theme.accent);
        for row in 0..4 {
            self.canvas.fill(Rect::new(area.x + 1, area.y + 1 + row, 4 - row, 1), self.theme.accent);
        }
    }

    /// Keys and pads choose by the focus. The pointer must click, since it crosses other slots on its way.
    fn picks(&self, response: Response) -> bool {
        response.used || response.focused && self.input.device != Device::Mouse
    }

    /// The angler's coins, at the right of a page's header.
    fn purse(&mut self, mut header: Rect, game: PlayerView) {
        self.coins(header.take_right(66), game.gear().coins(), Style::TEXT.colour(self.theme.accent));
    }

    /// What something pays, in a row.
    fn prizes(
        &mut self,
        mut area: Rect,
        catalogue: &Catalogue,
        gifts: impl IntoIterator<Item = (ItemId, u32)>,
        coins: Coins,
    ) {
        for (gift, count) in gifts {
            self.item(area.take_left(GIFT), catalogue, &gift.into(), count);
        }
        if coins.0 > 0 {
            let width = self.width(&coins.0.to_string(), Style::TEXT) + 14;
            self.coins(area.take_left(width), coins, Style::TEXT.colour(self.theme.accent));
        }
    }

    /// A coin and a sum in the middle of `area`.
    fn coins(&mut self, area: Rect, coins: Coins, style: Style) {
        let sum = coins.0.to_string();
        let mut room = area.centred(self.width(&sum, style) + 9, area.h);
        self.sprite("icon_coin", room.take_left(9).shift(-1, 0));
        self.label(room, &sum, style);
    }
}
