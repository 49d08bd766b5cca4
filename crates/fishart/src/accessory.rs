//! What the ten legends wear. Each is drawn upright about its own origin and then mounted on the body.

use std::f32::consts::PI;

use base::Accessory;

use crate::curve::{Mount, Point, lerp, oval};
use crate::figure::Figure;
use crate::palette::Ink::{self, Amethyst, Bone, Conch, Crease, Gold, Ice, Light, Pearl, Ruby, Skin};
use crate::piece::Depth::{Behind, Floating, Flush, Hair, Raised};
use crate::piece::Piece;

pub(crate) fn pieces(accessory: Accessory, figure: &Figure) -> Vec<Piece> {
    let brow = figure.plan.eyes[0].0 + 6.0;
    let slope = (figure.edges(brow + 8.0).0 - figure.edges(brow - 8.0).0) / 16.0;
    let head = Mount::new(figure.flank(brow, 0.0), (slope.atan().to_degrees() * 0.7).max(-30.0), 1.0);
    let upright = Mount::new(figure.flank(brow, 0.0), 0.0, 1.0);
    let (pieces, mount) = match accessory {
        Accessory::Crown => (crown(), head),
        Accessory::Whiskers => (whiskers(), Mount::new(figure.flank(3.0, 0.5), 0.0, 1.0)),
        Accessory::Glow => return lamps(figure),
        Accessory::Shell => (shell(), head),
        Accessory::Horns => (horns(), head),
        Accessory::Ribbon => (ribbon(), head),
        Accessory::Lantern => (lantern(brow), upright),
        Accessory::Star => return stars(figure, head),
        Accessory::Halo => return halo(figure, head),
        Accessory::Crystals => return crystals(figure),
    };
    pieces.into_iter().map(|piece| piece.on(mount)).collect()
}

#[rustfmt::skip]
fn crown() -> Vec<Piece> {
    let points = [(-10., 1.), (-14., -17.), (-6., -9.), (0., -21.), (6., -9.), (14., -17.), (10., 1.)];
    let mut pieces = vec![Piece::slab(&points, Gold, Raised)];
    pieces.extend([1, 3, 5].map(|tip| Piece::orb(points[tip], (2.6, 2.6), Pearl, Flush)));
    pieces.push(Piece::orb((0., -6.), (3., 3.4), Ruby, Flush));
    pieces.push(Piece::limb(&[(-11., 0.), (0., 2.), (11., 0.)], (2., 2.), Pearl, Raised));
    pieces
}

#[rustfmt::skip]
fn whiskers() -> Vec<Piece> {
    vec![
        Piece::limb(&[(2., -1.), (-8., -5.), (-13., -18.), (-4., -30.), (-2., -39.), (-10., -42.)], (2., 0.5), Gold, Behind),
        Piece::limb(&[(7., 2.), (-3., 8.), (-9., 20.), (-2., 33.), (12., 36.), (20., 43.)], (2.2, 0.5), Gold, Raised),
        Piece::orb((-10., -42.), (2.4, 2.4), Light, Flush),
        Piece::orb((20., 43.), (2.4, 2.4), Light, Flush),
    ]
}

/// Two rows of lights along the flank.
fn lamps(figure: &Figure) -> Vec<Piece> {
    let lamp = |index: u8| {
        let share = f32::from(index) / 6.0;
        let radius = lerp(3.2, 1.8, share);
        let x = lerp(figure.plan.gill + 4.0, figure.length - 4.0, share);
        Piece::orb(figure.flank(x, if index.is_multiple_of(2) { 0.3 } else { 0.62 }), (radius, radius), Light, Flush)
    };
    let feeler = |x: f32, reach: f32| {
        let (root, tip) = (figure.flank(x, 0.1), (x + 2.0, figure.edges(x).0 - reach));
        [
            Piece::limb(&[root, (x - 4.0, tip.1 + 6.0), tip], (0.8, 0.5), Ice, Hair),
            Piece::orb(tip, (3.0, 3.0), Light, Hair),
        ]
    };
    let brow = figure.plan.eyes[0].0;
    (0..=6).map(lamp).chain(feeler(brow - 3.0, 14.0)).chain(feeler(brow + 8.0, 19.0)).collect()
}

/// A conch, worn like a hat.
#[rustfmt::skip]
fn shell() -> Vec<Piece> {
    vec![
        Piece::limb(&[(9., -22.), (15., -33.)], (4., 0.5), Conch, Raised),
        Piece::orb((8., -21.), (7., 5.), Pearl, Raised),
        Piece::orb((5., -14.), (11., 6.5), Conch, Raised),
        Piece::orb((1., -5.), (15., 8.), Conch, Raised),
        Piece::limb(&[(-10., -7.), (1., -5.), (13., -7.)], (1.2, 1.2), Ruby, Flush),
        Piece::limb(&[(-16., -1.), (0., 3.), (16., 0.)], (2.2, 1.6), Pearl, Raised),
        Piece::orb((-11., -13.), (3.6, 3.6), Light, Raised),
    ]
}

/// A dragon's antlers.
#[rustfmt::skip]
fn horns() -> Vec<Piece> {
    vec![
        Piece::limb(&[(-5., 4.), (-11., -8.), (-12., -19.), (-6., -28.)], (3.6, 0.6), Bone, Behind),
        Piece::limb(&[(-10., -10.), (-17., -13.), (-20., -20.)], (2.2, 0.5), Bone, Behind),
        Piece::limb(&[(3., -11.), (1., -20.), (3., -27.)], (2.4, 0.5), Bone, Raised),
        Piece::limb(&[(12., -17.), (20., -16.), (27., -19.)], (2.2, 0.5), Bone, Raised),
        Piece::limb(&[(0., 3.), (1., -9.), (12., -17.), (17., -32.)], (4., 0.7), Bone, Raised),
        Piece::limb(&[(-4., 1.), (5., 1.)], (2., 2.), Gold, Raised),
    ]
}

/// A silk bow whose ends stream over the back.
#[rustfmt::skip]
fn ribbon() -> Vec<Piece> {
    vec![
        Piece::limb(&[(2., -2.), (14., 4.), (26., -4.), (40., 4.), (54., -3.)], (1.6, 3.), Ruby, Raised),
        Piece::slab(&[(0., -3.), (-9., -17.), (-16., -14.), (-17., -4.), (-12., 1.)], Ruby, Raised),
        Piece::slab(&[(0., -3.), (8., -19.), (15., -17.), (18., -8.), (13., -2.)], Ruby, Raised),
        Piece::limb(&[(-3., -4.), (-10., -8.)], (0.5, 0.9), Crease, Flush),
        Piece::limb(&[(3., -5.), (10., -10.)], (0.5, 0.9), Crease, Flush),
        Piece::orb((0., -3.5), (3.8, 3.8), Gold, Raised),
    ]
}

/// A lamp on a stalk, which hangs before the nose `reach` away.
#[rustfmt::skip]
fn lantern(reach: f32) -> Vec<Piece> {
    let x = -reach.min(26.) - 6.;
    vec![
        Piece::limb(&[(0., 4.), (0., -18.), (x * 0.5, -32.), (x, -29.), (x, -20.)], (2., 0.8), Skin, Behind),
        Piece::orb((x, -12.), (7.5, 8.), Light, Raised),
        Piece::limb(&[(x - 4., -20.), (x + 4., -20.)], (1.8, 1.8), Gold, Flush),
    ]
}

fn star(centre: Point, radius: f32, ink: Ink) -> Piece {
    let corner = |index: u8| {
        let (sin, cos) = (f32::from(index) * PI / 5.0).sin_cos();
        let reach = if index.is_multiple_of(2) { radius } else { radius * 0.44 };
        (centre.0 + sin * reach, centre.1 - cos * reach)
    };
    Piece::slab(&(0..10).map(corner).collect::<Vec<_>>(), ink, Raised)
}

/// A star on the brow, and its dust along the flank.
fn stars(figure: &Figure, head: Mount) -> Vec<Piece> {
    let dust = [(0.25, 0.3), (0.5, 0.55), (0.75, 0.35)].map(|(along, down)| {
        Piece::orb(figure.flank(lerp(figure.plan.gill, figure.length, along), down), (1.8, 1.8), Light, Flush)
    });
    let crest = [star((0.0, -10.0), 15.0, Gold), Piece::orb((0.0, -10.0), (3.0, 3.0), Light, Flush)];
    crest.into_iter().map(|piece| piece.on(head)).chain(dust).collect()
}

/// A ring of light, and a wing to go with it.
#[rustfmt::skip]
fn halo(figure: &Figure, head: Mount) -> Vec<Piece> {
    let shoulder = Mount::new(figure.flank(figure.plan.gill + 5., 0.45), 0., 1.);
    let feather = |tip: Point| Piece::limb(&[(3., -2.), (tip.0 * 0.4, tip.1 * 0.8 - 3.), tip], (5., 2.2), Pearl, Raised);
    let feathers = [(22., 3.), (29., -5.), (34., -14.), (36., -25.)].map(feather);
    let feathers = feathers.into_iter().chain([Piece::orb((5., -6.), (7., 7.), Pearl, Flush)]).map(|piece| piece.on(shoulder));
    let ring = Piece::limb(&oval((-3., -14.), 13., 4.6), (1.8, 1.8), Gold, Floating).on(head);
    feathers.chain([ring]).collect()
}

/// Prisms that grow out of the back.
#[rustfmt::skip]
fn crystals(figure: &Figure) -> Vec<Piece> {
    let prism = |(along, turn, size): (f32, f32, f32)| {
        let x = lerp(figure.plan.eyes[0].0 + 4., figure.length, along);
        let mount = Mount::new(figure.flank(x, 0.06), turn, size);
        [
            Piece::slab(&[(-3.5, 2.), (-5.5, -19.), (0., -28.), (5.5, -19.), (3.5, 2.)], Ice, Raised).on(mount),
            Piece::slab(&[(1., 2.), (1., -25.), (5., -19.), (3.5, 2.)], Amethyst, Flush).on(mount),
        ]
    };
    [(0.62, 40., 0.6), (0.46, 30., 0.8), (0.02, -28., 0.7), (0.3, 18., 1.), (0.15, -6., 1.2)].into_iter().flat_map(prism).collect()
}
