//! Which chore an event has the angler act out, and the close-up of it that a menu shows.

use base::{ItemId, Specimen};
use canvas::{Canvas, Colour, Rect, hex};
use easy_ext::ext;
use game::bottles::BottleEvent;
use game::fishing::FishingEvent;
use game::market::MarketEvent;
use game::valley::{CampEvent, Ground, PotEvent};
use game::{Event, PlayerView};
use scene::{CLOSE_UP, Chore, Thrown};
use tackle::GearEvent;

use crate::common::{Art, Ui, fish_art};

/// The fish that comes for a bottle.
const UNDER_THE_SURFACE: Colour = hex(0x101830);
const SHADOW_WIDTH: i32 = 40;

/// `netted` is what the angler's keepnet held before the event.
pub(super) fn chore_of(event: &Event, game: PlayerView, netted: &[Specimen], art: &Art) -> Option<Chore> {
    let icon = |id: ItemId| art.icon(game.catalogue(), &id.into());
    let sprite = |name: String| art.sprites.find(&name).cloned();
    Some(match event {
        Event::Camp(CampEvent::Foraged(ground, found)) => Chore::Gather {
            patch: game.patch_at_hand()?.place,
            tool: if *ground == Ground::Grass { "prop_sickle" } else { "prop_spade" },
            found: found.iter().map(|&(id, _)| icon(id)).collect(),
        },
        Event::Gear(GearEvent::Made { id, .. }) => {
            let needs = game.catalogue().recipe(*id).into_iter().flat_map(|recipe| recipe.needs.keys());
            let from: Vec<Canvas> = needs.map(|&id| icon(id)).collect();
            Chore::Craft { from: if from.is_empty() { vec![icon(*id)] } else { from }, made: icon(*id) }
        }
        Event::Pot(PotEvent::Hauled { catch, .. }) => Chore::Haul(sprite(format!("creature_{}", catch.creature))?),
        Event::Fishing(FishingEvent::Found(find)) => {
            Chore::HoldUp(find.junk.and_then(|id| sprite(format!("find_{id}"))).unwrap_or_else(|| icon(find.item)))
        }
        Event::Market(MarketEvent::FishSold { .. }) => {
            let is_sold = |fish: &&Specimen| game.gear().keepnet().fish().iter().all(|kept| kept.fish != **fish);
            let sent_on = |fish: Specimen| game.exhibit(fish.species).is_some_and(|it| it.fish == fish);
            let mut sold: Vec<_> = netted.iter().filter(is_sold).map(|&fish| (fish, sent_on(fish))).collect();
            sold.sort_by_key(|&(fish, is_sent_on)| std::cmp::Reverse((is_sent_on, fish.weight)));
            Chore::Sell(sold)
        }
        Event::Bottle(BottleEvent::Thrown { species, to }) => {
            let style = fishart::Style { silhouette: Some(UNDER_THE_SURFACE), ..fishart::Style::new(SHADOW_WIDTH) };
            let upright = art.fish.get(fish_art(game.card(*species)?), style);
            // The water is seen at a slant.
            let shadow = Canvas::from_fn(upright.width(), upright.height() / 2, |x, y| upright.get(x, 2 * y));
            Chore::Throw(Thrown { to: *to, shadow, on_ice: game.conditions().frozen })
        }
        Event::Rested => Chore::Nap,
        _ => return None,
    })
}

#[ext(CloseUpWidget)]
pub(crate) impl Ui<'_> {
    /// For as long as a chore is acted out on the bank behind the menu, shows it in place of `area`.
    fn close_up(&mut self, area: Rect) {
        let Some(picture) = self.backdrop.scene().close_up().filter(|_| self.drawing()) else { return };
        let window = area.centred((2 * CLOSE_UP.0 + 4).min(area.w), 2 * CLOSE_UP.1 + 4);
        self.canvas.fill(area, self.theme.well);
        self.canvas.fill(window, self.theme.outline);
        self.canvas.outline(window.inset(1), self.theme.trim);
        self.canvas.clipped(window.inset(2), |canvas| canvas.blit_centred(&picture.enlarged(2), window));
    }
}
