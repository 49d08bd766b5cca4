//! Every part, at every width and in every pose.

use std::collections::HashSet;
use std::sync::Arc;

use base::{Accessory, Body, Fins, Look, Palette, Pattern, Stream, Tail, Tier};
use canvas::{Canvas, Colour};

use crate::finish::pinhole;
use crate::{Fish, Pose, Sprites, Style, draw, mouth};

const CELL: Style = Style::new(64);

fn plain(body: Body) -> Fish {
    let look = Look {
        body,
        tail: Tail::Fork,
        fins: Fins::Small,
        pattern: Pattern::Plain,
        palette: Palette::Jade,
        accessory: None,
    };
    Fish::seeded(look, Tier::Common, 1)
}

fn any_fish(body: Body, stream: &mut Stream) -> Fish {
    let tier = *stream.pick(&Tier::ALL);
    let look = Look {
        body,
        tail: *stream.pick(&Tail::ALL),
        fins: *stream.pick(&Fins::ALL),
        pattern: *stream.pick(&Pattern::ALL),
        palette: *stream.pick(&Palette::ALL),
        accessory: (tier == Tier::Legend).then(|| *stream.pick(&Accessory::ALL)),
    };
    Fish::seeded(look, tier, stream.whole(0, 1 << 20))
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
    let mut stream = Stream::new(1, "widths");
    for width in Style::NARROWEST..=Style::WIDEST {
        for body in Body::ALL {
            let frame = stream.below(Pose::FRAMES.into()) as u8;
            let pose = *stream.pick(&[Pose::Still, Pose::Idle(frame), Pose::Dart(frame), Pose::Flop(frame)]);
            assert_whole(
                any_fish(body, &mut stream),
                Style { pose, faces_left: stream.chance(0.5), ..Style::new(width) },
            );
        }
    }
}

#[test]
fn every_combination_of_parts_is_whole() {
    let mut stream = Stream::new(1, "parts");
    let worn = Accessory::ALL.map(Some).into_iter().chain([None]);
    for (body, accessory) in worn.flat_map(|accessory| Body::ALL.map(|body| (body, accessory))) {
        for (tail, fins) in Tail::ALL.into_iter().flat_map(|tail| Fins::ALL.map(|fins| (tail, fins))) {
            let look = Look { tail, fins, accessory, ..plain(body).look };
            let fish = Fish::seeded(look, if accessory.is_some() { Tier::Legend } else { Tier::Common }, 7);
            assert_whole(fish, Style::new(stream.whole(16, 96) as i32));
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

#[test]
fn bodies_differ_in_silhouette() {
    for (one, other) in pairs(&Body::ALL) {
        let apart =
            difference(&shape(plain(one), CELL), &shape(plain(other), CELL), |a, b| (a.alpha() > 0) != (b.alpha() > 0));
        assert!(apart > 0.15, "{one:?} and {other:?} differ by {apart}");
    }
}

#[test]
fn patterns_differ_in_greyscale_in_an_album_cell() {
    for (body, palette) in Body::ALL.into_iter().flat_map(|body| Palette::ALL.map(|palette| (body, palette))) {
        let fish = |pattern| Fish { look: Look { pattern, palette, ..plain(body).look }, ..plain(body) };
        let sprites = Pattern::ALL.map(|pattern| draw(fish(pattern), CELL));
        for (one, other) in pairs(&Pattern::ALL) {
            let apart =
                difference(&sprites[one.index()], &sprites[other.index()], |a, b| a.luma().abs_diff(b.luma()) > 24);
            assert!(apart > 0.03, "{one:?} and {other:?} on {palette:?} {body:?} differ by {apart}");
        }
    }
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
