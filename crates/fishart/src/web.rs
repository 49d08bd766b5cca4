//! Paints a fin: its web in bands of colour, and its rays.

use base::{Family, Tier};
use canvas::{Canvas, Colour};

use crate::curve::{Point, between, distance};
use crate::fins::{Fin, JOINTS, Rib};
use crate::lens::Lens;
use crate::palette::Colours;

pub(crate) fn paint(canvas: &mut Canvas, fin: &Fin, lens: &Lens, colours: &Colours, family: Family, tier: Tier) {
    let ribs: Vec<Rib> = (fin.ribs.iter().enumerate())
        .map(|(index, rib)| {
            let spread = lens.fin_spread(index as f32 / fin.ribs.len() as f32);
            rib.map(|joint| lens.project(between(rib[0], joint, spread)))
        })
        .collect();
    let [shadow, middle, light] = colours.fin;
    let pixel = |(x, y): Point| (x as i32, y as i32);
    let (first, last) = (&ribs[0], &ribs[ribs.len() - 1]);
    canvas.path(last.iter().copied().map(pixel), if family == Family::Lake { light } else { middle });
    for (reach, colour) in bands(colours, family, tier, lens) {
        let tips = ribs.iter().map(|rib| rib[reach]);
        let roots = ribs.iter().rev().map(|rib| rib[0]);
        let sides = (first[..reach].iter().copied(), last[..reach].iter().rev().copied());
        canvas.polygon(&sides.0.chain(tips).chain(sides.1).chain(roots).collect::<Vec<_>>(), colour);
    }
    let (leading_edge, ray_colour) = match family {
        Family::Lake => (light, light),
        Family::Sea => (colours.vivid[1], colours.vivid[0].with_alpha(120)),
        _ => (middle, shadow.with_alpha(170)),
    };
    canvas.path(first.iter().copied().map(pixel), leading_edge);
    let spacing = 2.2 + lens.scale() * 1.6;
    let mut previous = first[4];
    for (index, rib) in ribs.iter().enumerate() {
        if fin.spiny && index % 2 == 0 {
            canvas.path(rib.iter().copied().map(pixel), light);
        } else if !fin.spiny && lens.is_detailed() && distance(previous, rib[4]) >= spacing {
            previous = rib[4];
            let ray = if lens.is_large() { &rib[..] } else { &[rib[0], rib[3], rib[5]][..] };
            canvas.path(ray.iter().take(JOINTS - 1).copied().map(pixel), ray_colour);
        }
    }
}

/// From the tip inward: the joint that each band reaches, and its colour. A rarer fish has more.
fn bands(colours: &Colours, family: Family, tier: Tier, lens: &Lens) -> Vec<(usize, Colour)> {
    let ([shadow, middle, light], trim) = (colours.fin, (JOINTS - 1, colours.trim));
    match (family, tier) {
        (Family::Lake, Tier::Common) => vec![(JOINTS - 1, middle)],
        (Family::Lake, Tier::Uncommon | Tier::Rare) | (Family::Sea, Tier::Common | Tier::Uncommon | Tier::Rare) => {
            vec![trim, (5, middle)]
        }
        (Family::Lake, _) => vec![trim, (5, shadow), (4, middle)],
        (Family::Estuary, _) => vec![trim, (5, middle), (4, shadow), (3, light), (2, middle)],
        (Family::Sea, _) => vec![trim, (5, colours.vivid[0]), (4, middle)],
        (_, Tier::Common | Tier::Uncommon) => vec![trim, (4, middle)],
        (_, Tier::Rare) => vec![trim, (5, middle), (2, middle.mix(shadow, 0.5))],
        (_, Tier::Epic | Tier::Legend) if lens.is_large() => {
            vec![trim, (5, shadow), (4, light), (3, middle), (1, shadow)]
        }
        (_, Tier::Epic | Tier::Legend) => vec![trim, (5, shadow), (3, middle)],
    }
}
