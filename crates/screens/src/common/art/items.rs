//! The icon of an item: a grid from the sheet, dyed, outlined, and tagged with its size.

use canvas::{Canvas, Colour, Sheet, hex};
use tackle::{Catalogue, Item, Part, Tint};

use super::Art;

/// The alpha that marks a grid's ink as paint that takes dye.
const DYEABLE: u8 = 0xfe;
/// The alpha that marks it as thread, which is too thin to outline.
const THREAD: u8 = 0xf0;

const INK: Colour = hex(0x22142c);
const INK_SHARE: f32 = 0.73;
const WARM_LIGHT: Colour = hex(0xfff4d0);
const COOL_SHADOW: Colour = hex(0x2a2050);

/// The sizes of a family that share a grid go through these colours.
const TRIMS: [Tint; 5] =
    [Tint(95, 174, 76), Tint(74, 151, 214), Tint(221, 64, 64), Tint(242, 185, 59), Tint(154, 92, 200)];
const HOOK_FINISHES: [Tint; 3] = [Tint(226, 170, 60), Tint(160, 174, 196), Tint(200, 110, 70)];

pub(crate) const fn tint_colour(tint: Tint) -> Colour {
    Colour::rgb(tint.0, tint.1, tint.2)
}

/// A colour in shadow, as it is, and in the light.
pub(crate) fn ramp_of(colour: Colour) -> [Colour; 3] {
    [colour.mix(COOL_SHADOW, 0.35), colour, colour.mix(WARM_LIGHT, 0.4)]
}

/// How to draw an item that has no grid of its own.
struct Family {
    grid: String,
    paint: Option<Tint>,
    size: Option<u16>,
}

impl Family {
    fn of(catalogue: &Catalogue, item: &Item) -> Self {
        let plain = |grid: &str| Self { grid: grid.to_owned(), paint: None, size: None };
        let trim = |step: usize| Some(TRIMS[step % TRIMS.len()]);
        match catalogue.part(item.id) {
            Some(Part::Reel(reel)) => {
                let thousands = reel.size / 1000;
                let grid = match thousands {
                    ..=2 => "reel_small",
                    3..=5 => "reel_medium",
                    6..=8 => "reel_large",
                    _ => "reel_drum",
                };
                Self { paint: trim(thousands.into()), size: Some(thousands), ..plain(grid) }
            }
            Some(Part::Line(line)) => Self {
                paint: catalogue.place(item.id).and_then(trim),
                size: Some((line.diameter.0 * 100.0).round() as u16),
                ..plain(&format!("line_{}", line.material.key()))
            },
            Some(Part::Hook(hook)) => {
                let grid = format!("hook_{}", crate::common::hook_size(hook.number));
                let finish = HOOK_FINISHES[usize::from(hook.nuggets) % HOOK_FINISHES.len()];
                Self { paint: Some(finish), size: Some(hook.number.into()), ..plain(&grid) }
            }
            Some(Part::Dye { colour }) => Self { paint: Some(*colour), ..plain("dye") },
            _ => plain("parcel"),
        }
    }
}

impl Art {
    /// Twenty pixels square.
    pub fn icon(&self, catalogue: &Catalogue, item: &Item) -> Canvas {
        let (mut icon, size) = self.icon_and_size(catalogue, item);
        size.inspect(|&size| tag(&mut icon, &self.sprites, size));
        icon
    }

    /// Without the number of its size, for a place that has no card to say what the number means.
    pub(crate) fn plain_icon(&self, catalogue: &Catalogue, item: &Item) -> Canvas {
        self.icon_and_size(catalogue, item).0
    }

    fn icon_and_size(&self, catalogue: &Catalogue, item: &Item) -> (Canvas, Option<u16>) {
        if let Some(grid) = self.sprites.find(item.id.as_str()) {
            return (finished(grid, item.dye.or(item.mix.as_ref().map(|mix| mix.colour))), None);
        }
        let family = Family::of(catalogue, item);
        (finished(self.sprites.get(&family.grid), family.paint), family.size)
    }
}

fn finished(grid: &Canvas, dye: Option<Tint>) -> Canvas {
    let paint = grid.pixels().iter().filter(|ink| ink.alpha() == DYEABLE).map(|ink| ink.luma());
    let (darkest, lightest) = (paint.clone().min(), paint.max());
    let ramp = dye.map(tint_colour).map(ramp_of);
    let dyed = |ink: Colour| match ramp {
        Some([shadow, ..]) if ink.alpha() == DYEABLE && Some(ink.luma()) == darkest => shadow,
        Some([.., light]) if ink.alpha() == DYEABLE && Some(ink.luma()) == lightest => light,
        Some([_, body, _]) if ink.alpha() == DYEABLE => body,
        _ => ink.with_alpha(u8::MAX),
    };
    Canvas::from_fn(grid.width(), grid.height(), |x, y| match grid.get(x, y) {
        ink if ink.alpha() > 0 => dyed(ink),
        _ => [(x, y - 1), (x - 1, y), (x + 1, y), (x, y + 1)]
            .into_iter()
            .map(|(x, y)| grid.get(x, y))
            .find(|ink| ink.alpha() > THREAD)
            .map_or(Colour::CLEAR, |ink| dyed(ink).mix(INK, INK_SHARE)),
    })
}

/// Writes a number in the top left corner, which leaves the opposite one free for a count.
fn tag(icon: &mut Canvas, sprites: &Sheet, size: u16) {
    let mut x = 0;
    for digit in size.to_string().chars().map(|digit| sprites.get(&format!("tag_{digit}"))) {
        icon.fill(digit.bounds().shift(x + 1, 1).inset(-1), INK);
        icon.blit(digit, x + 1, 1);
        x += digit.width() + 1;
    }
}

#[cfg(test)]
mod tests {

    use base::ItemId;
    use tackle::Mix;

    use super::*;
    use crate::testing::{ART, CONTENT};

    fn icon(item: &Item) -> Vec<Colour> {
        ART.icon(&CONTENT.catalogue, item).pixels().to_vec()
    }

    #[test]
    fn every_item_has_an_icon_of_its_own() {
        let stranger = ItemId::of("from_a_pack");
        let ids = CONTENT.catalogue.entries().iter().map(|entry| entry.id).chain([stranger]);
        let mut seen = std::collections::HashMap::new();
        for id in ids {
            assert_eq!(icon(&id.into()).len(), 20 * 20, "{id}");
            assert_eq!(seen.insert(icon(&id.into()), id), None, "{id} has another's icon");
        }
    }

    #[test]
    fn dye_shows_on_every_lure_box_and_mix() {
        let (catalogue, pink) = (&CONTENT.catalogue, Tint(248, 110, 180));
        let dyeable = catalogue.entries().iter().filter(|it| matches!(it.part, Part::Lure(_) | Part::TackleBox { .. }));
        for entry in dyeable {
            assert!(icon(&Item { dye: Some(pink), ..entry.id.into() }).contains(&tint_colour(pink)), "{}", entry.id);
        }
        let mix = Mix::new(catalogue, &["groundbait_base", "dye_blue"].map(ItemId::of)).unwrap();
        assert!(icon(&mix.clone().into_item()).contains(&tint_colour(mix.colour)));
    }
}
