//! Every part, at every width and in every pose.

use std::collections::HashSet;
use std::sync::Arc;

use base::{Accessory, Body, Family, Fins, Look, Palette, Pattern, Rng, Stature, Tail, Tier, Trick, TrickSet};
use canvas::{Canvas, Colour};

use crate::eye::PUPIL;
use crate::finish::pinhole;
use crate::{Fish, Pose, Sprites, Style, draw, mark_at, mouth};

const CELL: Style = Style::new(64);

fn plain(body: Body) -> Fish {
    let look = Look {
        body,
        tail: Tail::Fork,
        fins: Fins::Small,
        pattern: Pattern::Plain,
        palette: Palette::Jade,
        ..Look::PLAIN
    };
    Fish::seeded(look, Tier::Common, 1)
}

fn dressed(family: Family, body: Body) -> Fish {
    Fish { look: Look { family, ..plain(body).look }, ..plain(body) }
}

fn every_plan() -> impl Iterator<Item = Fish> {
    Family::ALL.into_iter().flat_map(|family| Body::ALL.map(|body| dressed(family, body)))
}

fn any_fish(body: Body, rng: &mut Rng) -> Fish {
    let tier = *rng.pick(&Tier::ALL);
    let look = Look {
        body,
        tail: *rng.pick(&Tail::ALL),
        fins: *rng.pick(&Fins::ALL),
        pattern: *rng.pick(&Pattern::ALL),
        palette: *rng.pick(&Palette::ALL),
        accessory: (tier == Tier::Legend).then(|| *rng.pick(&Accessory::ALL)),
        family: *rng.pick(&Family::ALL),
        stature: Some(*rng.pick(&Stature::ALL)),
        marks: TrickSet::of(&Vec::from_iter((0..rng.below(Trick::MOST + 1)).map(|_| *rng.pick(&Trick::ALL)))),
    };
    Fish::seeded(look, tier, rng.whole(0, 1 << 20))
}

fn shape(fish: Fish, style: Style) -> Canvas {
    draw(fish, Style { silhouette: Some(Colour::BLACK), ..style })
}

/// The sizes of the connected patches of fish, or of water. Fish joins at corners too.
fn patches(sprite: &Canvas, of_fish: bool) -> Vec<usize> {
    let steps = &[(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)][..if of_fish { 8 } else { 4 }];
    let mut left: Vec<_> = sprite.pixels().iter().map(|pixel| (pixel.alpha() > 0) == of_fish).collect();
    let mut take = |(x, y): (i32, i32)| {
        sprite.bounds().contains(x, y) && std::mem::take(&mut left[(y * sprite.width() + x) as usize])
    };
    let mut sizes = Vec::new();
    for start in sprite.bounds().points() {
        if take(start) {
            let (mut frontier, mut size) = (vec![start], 0);
            while let Some((x, y)) = frontier.pop() {
                size += 1;
                frontier.extend(steps.iter().map(|(dx, dy)| (x + dx, y + dy)).filter(|&next| take(next)));
            }
            sizes.push(size);
        }
    }
    sizes
}

fn assert_whole(fish: Fish, style: Style) {
    let (sprite, what) = (shape(fish, style), format!("{fish:?} at {} px, {:?}", style.width, style.pose));
    let inside = sprite.bounds().inset(1);
    assert!(
        sprite.bounds().points().all(|(x, y)| inside.contains(x, y) || sprite.get(x, y).alpha() == 0),
        "clipped: {what}"
    );
    // A halo is meant to float, and to be a ring.
    let haloed = fish.look.accessory == Some(Accessory::Halo);
    assert!(patches(&sprite, true).len() <= 1 + usize::from(haloed), "in pieces: {what}");
    assert!(haloed || patches(&sprite, false).iter().all(|&size| size > pinhole(style.width)), "holed: {what}");
    let (x, y) = mouth(fish, style);
    assert!(sprite.get(x, y).alpha() > 0, "the line misses the mouth: {what}");
}

#[test]
fn every_body_is_whole_at_every_width() {
    let mut rng = Rng::new(1, "widths");
    for width in Style::NARROWEST..=Style::WIDEST {
        for body in Body::ALL {
            let frame = rng.below(Pose::FRAMES.into()) as u8;
            let pose = *rng.pick(&[Pose::Still, Pose::Idle(frame), Pose::Dart(frame), Pose::Flop(frame)]);
            assert_whole(any_fish(body, &mut rng), Style { pose, faces_left: rng.chance(0.5), ..Style::new(width) });
        }
    }
}

#[test]
fn every_combination_of_parts_is_whole() {
    let mut rng = Rng::new(1, "parts");
    let worn = Accessory::ALL.map(Some).into_iter().chain([None]);
    for (body, accessory) in worn.flat_map(|accessory| Body::ALL.map(|body| (body, accessory))) {
        for (tail, fins) in Tail::ALL.into_iter().flat_map(|tail| Fins::ALL.map(|fins| (tail, fins))) {
            let look = Look { tail, fins, accessory, family: *rng.pick(&Family::ALL), ..plain(body).look };
            let fish = Fish::seeded(look, if accessory.is_some() { Tier::Legend } else { Tier::Common }, 7);
            assert_whole(fish, Style::new(rng.whole(16, 96) as i32));
        }
    }
}

/// The pixels in which two sprites differ, as a share of those that either covers.
fn difference(one: &Canvas, other: &Canvas, differ: impl Fn(Colour, Colour) -> bool) -> f32 {
    let pairs = one.pixels().iter().zip(other.pixels()).filter(|(a, b)| a.alpha() > 0 || b.alpha() > 0);
    pairs.clone().filter(|(a, b)| differ(**a, **b)).count() as f32 / pairs.count() as f32
}

fn pairs<T: Copy>(items: &[T]) -> impl Iterator<Item = (T, T)> {
    items.iter().enumerate().flat_map(|(at, &one)| items[..at].iter().map(move |&other| (one, other)))
}

fn outline_difference(one: Fish, other: Fish) -> f32 {
    difference(&shape(one, CELL), &shape(other, CELL), |a, b| (a.alpha() > 0) != (b.alpha() > 0))
}

#[test]
fn the_bodies_of_a_family_differ_in_silhouette() {
    let plans = Family::ALL.into_iter().flat_map(|family| pairs(&Body::ALL).map(move |bodies| (family, bodies)));
    let apart =
        plans.map(|(family, (a, b))| (family, a, b, outline_difference(dressed(family, a), dressed(family, b))));
    assert_eq!(Vec::from_iter(apart.filter(|&(.., apart)| apart <= 0.15)), []);
}

#[test]
fn the_families_of_a_body_differ_in_silhouette() {
    let plans = Body::ALL.into_iter().flat_map(|body| pairs(&Family::ALL).map(move |families| (body, families)));
    let apart = plans.map(|(body, (a, b))| (body, a, b, outline_difference(dressed(a, body), dressed(b, body))));
    assert_eq!(Vec::from_iter(apart.filter(|&(.., apart)| apart <= 0.1)), []);
}

#[test]
fn patterns_differ_in_greyscale_in_an_album_cell() {
    let mut alike = Vec::new();
    for (fish, palette) in every_plan().flat_map(|fish| Palette::ALL.map(|palette| (fish, palette))) {
        let sprites =
            Pattern::ALL.map(|pattern| draw(Fish { look: Look { pattern, palette, ..fish.look }, ..fish }, CELL));
        for (one, other) in pairs(&Pattern::ALL) {
            let apart =
                difference(&sprites[one.index()], &sprites[other.index()], |a, b| a.luma().abs_diff(b.luma()) > 24);
            alike.extend((apart <= 0.03).then_some((fish.look.family, fish.look.body, palette, one, other, apart)));
        }
    }
    assert_eq!(alike, []);
}

#[test]
fn every_mark_changes_every_silhouette_and_can_be_pointed_at() {
    let (mut hidden, mut missed) = (Vec::new(), Vec::new());
    for (bare, trick) in every_plan().flat_map(|fish| Trick::ALL.map(|trick| (fish, trick))) {
        let marked = Fish { look: Look { marks: TrickSet::of(&[trick]), ..bare.look }, ..bare };
        let what = (trick, bare.look.family, bare.look.body);
        hidden.extend((difference(&shape(bare, CELL), &shape(marked, CELL), |a, b| a != b) < 0.02).then_some(what));
        let style = Style { faces_left: trick.is_in_the_fight(), ..CELL };
        let (x, y) = mark_at(marked, trick, style).unwrap();
        missed.extend((draw(marked, style).get(x, y).alpha() == 0).then_some(what));
        assert_eq!(mark_at(bare, trick, style), None);
    }
    assert_eq!((hidden, missed), (vec![], vec![]));
}

#[test]
fn the_eye_shrinks_from_a_fry_to_a_giant() {
    for fish in every_plan() {
        let pupil = |stature| {
            let sprite = draw(Fish { look: Look { stature: Some(stature), ..fish.look }, ..fish }, Style::new(200));
            sprite.pixels().iter().filter(|&&pixel| pixel == PUPIL).count()
        };
        let pupils = [Stature::Giant, Stature::Middling, Stature::Fry].map(pupil);
        assert!(pupils.is_sorted_by(|a, b| a < b), "{fish:?}: {pupils:?}");
    }
}

/// The fingerprints are of the pictures of version 0.1.0. Another system's sines may move a pixel.
#[test]
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
fn a_released_profiles_fish_are_drawn_as_they_were() {
    let fish = |number: usize| {
        let tier = Tier::ALL[number / 12 % 5];
        let look = Look {
            body: Body::ALL[number % 12],
            tail: Tail::ALL[number % 5],
            fins: Fins::ALL[number / 5 % 4],
            pattern: Pattern::ALL[number / 3 % 8],
            palette: Palette::ALL[number / 7 % 16],
            accessory: (tier == Tier::Legend).then_some(Accessory::ALL[number % 10]),
            ..Look::PLAIN
        };
        Fish::new(look, tier, format!("fish_{number}").parse().unwrap())
    };
    let pictures = |width| (0..120).flat_map(move |number| draw(fish(number), Style::new(width)).bytes().to_vec());
    let fingerprints = [28, 64, 120].map(|width| base::hash(Vec::from_iter(pictures(width))));
    assert_eq!(fingerprints, [0x8452_66f7_3171_b806, 0x65b3_0022_4aa5_66c9, 0x3d96_b088_57cb_fdc7]);
}

#[test]
fn spots_follow_the_seed() {
    let spotted = |seed| Fish::seeded(Look { pattern: Pattern::Spots, ..plain(Body::Round).look }, Tier::Common, seed);
    assert_eq!(draw(spotted(1), CELL), draw(spotted(1), CELL));
    assert_ne!(draw(spotted(1), CELL), draw(spotted(2), CELL));
}

#[test]
fn every_option_and_movement_shows() {
    let styles = [
        CELL,
        Style { faces_left: true, ..CELL },
        Style { glow: true, ..CELL },
        Style { night_rim: true, ..CELL },
        Style { brighten: 90, ..CELL },
        Style { shimmer: Some(6), ..CELL },
    ];
    let poses = [Pose::Idle(1), Pose::Idle(5), Pose::Dart(1), Pose::Dart(5), Pose::Flop(1), Pose::Flop(5)];
    for body in Body::ALL {
        let all = styles.into_iter().chain(poses.map(|pose| Style { pose, ..CELL }));
        let pictures: HashSet<_> = all.map(|style| draw(plain(body), style).pixels().to_vec()).collect();
        assert_eq!(pictures.len(), styles.len() + poses.len(), "{body:?}");
    }
}

#[test]
fn widths_out_of_range_are_held_to_it() {
    let widths = [i32::MIN, 0, i32::MAX].map(|width| draw(plain(Body::Eel), Style::new(width)).width());
    assert_eq!(widths, [16, 16, 256]);
}

#[test]
fn the_cache_keeps_what_is_in_use_and_drops_the_rest() {
    let (sprites, fish) = (Sprites::default(), plain(Body::Slim));
    let (used, idle) = (sprites.get(fish, CELL), sprites.get(fish, Style::new(32)));
    for brighten in 0..50 {
        sprites.get(fish, Style { brighten, ..Style::new(Style::WIDEST) });
        assert!(Arc::ptr_eq(&used, &sprites.get(fish, CELL)));
    }
    assert_eq!(Arc::strong_count(&idle), 1);
}
