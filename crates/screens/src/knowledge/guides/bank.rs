//! Fishing a bait: the cast, the float, what goes on the line, and the bottom rod.

use base::{Layer, STEPS_PER_SECOND, Specimen, Tier, WaterKind};
use bite::{Fact, Factor};
use canvas::Rect;
use fight::power;
use game::fishing::{BOTTOM_WINDOW_TICKS, FLOAT_WINDOW_TICKS, GRIP_PER_GRAM, SELF_HOOKED_TICKS, SELF_HOOKING};
use tackle::{Footprint, Item, Keepnet, Setup};
use ui::LINE;

use super::Figures;
use super::charts::{Bar, Curve, ticks};
use super::illustration::{Align, ICON, INK, Illustration, THREAD};
use super::lab::{FEEDER_KIT, FLOAT_KIT, LURE_KIT, Lab, item};

pub(super) fn casting(lab: &Lab, drawing: &mut Illustration) -> Option<Figures> {
    let peak = (1..).find(|&steps| power::after(steps + 1) < power::after(steps))?;
    let curve = |kit: &[&str]| {
        let reach = lab.setup(kit)?.reach;
        let throw = |along: f32| power::throw(power::after((along * 2.0 * peak as f32) as u32), reach);
        Some(Curve::new(lab.name(kit[0]), throw))
    };
    let seconds = peak as f32 / STEPS_PER_SECOND as f32;
    let levels = [0.0, 8.0, 16.0, 24.0].map(|metres| (metres, lab.words.metres(metres)));
    let times = ticks(0.0, 2.0 * seconds, 4, |seconds| lab.words.seconds(seconds));
    drawing.vignette(lab.fish(WaterKind::Pond, false, 1)?, &item("worm"));
    drawing.plot(&[curve(FLOAT_KIT)?, curve(LURE_KIT)?, curve(FEEDER_KIT)?], &levels, &times, None);
    Some(vec![("peak", lab.words.seconds(seconds))])
}

/// One of a row of views under a float, which stands `sunk` pixels low. Returns the water's room.
fn swim(lab: &Lab, drawing: &mut Illustration, area: Rect, caption: &str, sunk: i32) -> Option<Rect> {
    let area = drawing.cutaway(area, &lab.model()?.species, caption);
    let float = drawing.art.sprites.get("float_near").enlarged(2);
    let (x, y) = (area.right() - 30, area.y + sunk);
    drawing.canvas.line((area.x + 1, area.y - 20), (x, y.min(area.y)), INK.dim);
    drawing.canvas.blit(&float, x - float.width() / 2, y - float.height() / 2);
    Some(area)
}

pub(super) fn float(lab: &Lab, drawing: &mut Illustration) -> Option<Figures> {
    let stages = [("still", 0, 46), ("nibble", 3, 6), ("take", 24, -14)];
    for ((stage, sunk, gap), area) in stages.into_iter().zip(drawing.card().grid(3, 1, 5)) {
        let water = swim(lab, drawing, area, &lab.words.of("guides-float", stage), sunk)?;
        let (x, y) = (water.right() - 30, water.y + 48 + sunk);
        drawing.dangle(&item("worm"), (x, y), water.y + sunk + 8);
        drawing.fish(Rect::new(x - gap - 56, y - 30, 56, 60), &lab.model()?.species, false);
    }
    Some(vec![("window", lab.ticks(FLOAT_WINDOW_TICKS))])
}

pub(super) fn depth(lab: &Lab, drawing: &mut Illustration) -> Option<Figures> {
    let mut fish = lab.model()?;
    fish.species.taste.layer = Layer::Middle;
    let kit = lab.setup(FLOAT_KIT)?;
    let factor = |layer| {
        let setup = Setup { layer: Some(layer), ..kit.clone() };
        Some(lab.evaluate_at(&fish, &setup, lab.game.now())?[Factor::Layer])
    };
    for (layer, area) in Layer::ALL.into_iter().zip(drawing.card().grid(3, 1, 5)) {
        let caption = format!("{} {}", lab.words.of("layer", layer.key()), lab.times(factor(layer)?));
        let water = swim(lab, drawing, area, &caption, 0)?;
        let (x, level) = (water.right() - 30, |layer: Layer| water.y + 24 + 38 * layer.index() as i32);
        drawing.dangle(&item("worm"), (x, level(layer)), water.y + 8);
        let (gap, leaving) = if layer == Layer::Middle { (8, false) } else { (36, true) };
        drawing.fish(Rect::new(x - gap - 56, level(Layer::Middle) - 30, 56, 60), &fish.species, leaving);
    }
    Some(vec![("right", lab.times(factor(Layer::Middle)?)), ("wrong", lab.times(factor(Layer::Bottom)?))])
}

fn share_of_match(lab: &Lab, factor: Factor) -> Option<String> {
    Factor::MATCH.iter().find(|(term, _)| *term == factor).map(|&(_, share)| lab.words.percent(share))
}

fn scored(lab: &Lab, drawing: &Illustration, item: &Item, value: f32) -> Bar {
    Bar { icon: Some(drawing.icon(item)), name: String::new(), value, figure: lab.words.percent(value) }
}

pub(super) fn bait(lab: &Lab, drawing: &mut Illustration) -> Option<Figures> {
    let fish = &lab.model()?.species;
    let baits = ["worm", "maggot", "bloodworm", "bread", "dough", "barley", "corn", "pea", "live_bait"].map(item);
    drawing.vignette(fish, &fish.taste.baits.first()?.0.into());
    drawing.columns(&baits.map(|bait| scored(lab, drawing, &bait, fish.taste.liking(bait.id))));
    Some(vec![("share", share_of_match(lab, Factor::Bait)?)])
}

pub(super) fn hooks(lab: &Lab, drawing: &mut Illustration) -> Option<Figures> {
    let fish = &lab.model()?;
    let favourite = fish.species.taste.baits.first()?.0;
    let score = |(id, hook): (base::ItemId, &tackle::Hook)| {
        let reckoning = lab.evaluate(fish, &["rod_bamboo", "mono_014", "float", id.as_str(), favourite.as_str()])?;
        let score = if reckoning.eagerness() > 0.0 { reckoning[Factor::Hook] } else { 0.0 };
        Some((hook.number, scored(lab, drawing, &id.into(), score)))
    };
    let (numbers, bars): (Vec<_>, Vec<_>) = lab.catalogue().hooks().filter_map(score).unzip();
    let (best, _) = numbers.iter().zip(&bars).max_by(|(_, one), (_, other)| one.value.total_cmp(&other.value))?;
    drawing.vignette(&fish.species, &item(&format!("hook_{best}")));
    drawing.columns(&bars);
    Some(vec![("best", best.to_string()), ("weight", lab.words.weight(fish.species.size.median))])
}

pub(super) fn line(lab: &Lab, drawing: &mut Illustration) -> Option<Figures> {
    let fish = &lab.model()?;
    let bar = |id| {
        let value = lab.evaluate(fish, &["rod_feeder", "reel_5000", id, "rig_feeder", "hook_12", "corn"])?;
        let (value, strain) = (value[Factor::Visibility], lab.catalogue().line(item(id).id)?.strain(0.0));
        let name = format!("{} · {}", lab.name(id), lab.words.load(strain));
        Some(Bar { icon: Some(drawing.icon(&item(id))), name, value, figure: lab.times(value) })
    };
    let lines = ["mono_018", "mono_030", "mono_040", "fluoro_030", "braid_030"];
    let bars = lines.into_iter().map(bar).collect::<Option<Vec<_>>>()?;
    let strain = |id, worn| Some(lab.catalogue().line(item(id).id)?.strain(worn).0);
    let (mono, braid, worn) = (strain("mono_030", 0.0)?, strain("braid_030", 0.0)?, strain("mono_030", 1.0)?);
    drawing.vignette(&fish.species, &item("corn"));
    drawing.bars(&bars);
    Some(vec![("braid", lab.times(braid / mono)), ("worn", lab.words.percent(worn / mono))])
}

pub(super) fn refusals(lab: &Lab, drawing: &mut Illustration) -> Option<Figures> {
    drawing.vignette(lab.fish(WaterKind::Pond, false, 2)?, &item("bread"));
    for (fact, mut cell) in Fact::ALL.into_iter().zip(drawing.card().grid(2, Fact::ALL.len().div_ceil(2), 2)) {
        drawing.canvas.blit_centred(
            &drawing.art.sprites.get(&format!("why_{}", fact.key())).enlarged(2),
            cell.take_left(ICON + 6),
        );
        drawing.label(cell.pad(5, 0), &lab.words.of("fact", fact.key()), INK.text, Align::Left);
    }
    Some(vec![("facts", Fact::ALL.len().to_string())])
}

pub(super) fn keepnet(lab: &Lab, drawing: &mut Illustration) -> Option<Figures> {
    const CELL: i32 = 32;
    let known = lab.game.content().example_fish().iter().filter(|species| species.tier <= Tier::Uncommon);
    let catches = known.flat_map(|species| {
        [species.size.median, species.size.trophy_from()].map(|weight| {
            let fish = Specimen::new(species.id, weight, bite::length_at(&species.size, weight));
            (species, fish, Footprint::of(&fish))
        })
    });
    let stoutest = |long| catches.clone().filter(|(.., room)| room.long == long).max_by_key(|(.., room)| room.short);
    let cells = |id| Keepnet::new(lab.catalogue(), item(id).id);
    let mut room = drawing.card();
    let nets = ["keepnet_small", "keepnet_medium", "keepnet_large", "keepnet_huge"];
    for (id, mut place) in nets.into_iter().zip(room.take_top(ICON + 12).grid(nets.len(), 1, 0)) {
        let (width, height) = cells(id)?.size();
        place.take_left(ICON);
        drawing.canvas.blit_centred(&drawing.icon(&item(id)), place.take_left(ICON + 8));
        drawing.label(place, &format!("{width}×{height}"), INK.text, Align::Left);
    }
    for (species, fish, Footprint { long, short }) in [1, 2, 3, 5].into_iter().filter_map(stoutest) {
        let (width, height) = (i32::from(long) * CELL, i32::from(short) * CELL);
        let mut place = room.take_left(width + 20);
        for text in [lab.words.weight(fish.weight), lab.words.length(fish.length)] {
            drawing.label(place.take_bottom(LINE), &text, INK.text, Align::Centre);
        }
        let berth = place.take_bottom(height + 4).centred(width, height);
        drawing.canvas.fill(berth, INK.water);
        berth.grid(long.into(), short.into(), 0).for_each(|cell| drawing.canvas.outline(cell, THREAD.faded(0.4)));
        drawing.fish(berth.centred(width.min(height * 3 / 2 + 8) - 2, height), species, false);
    }
    Some(vec![("least", cells(nets[0])?.area().to_string()), ("most", cells(nets[3])?.area().to_string())])
}

pub(super) fn bottom(lab: &Lab, drawing: &mut Illustration) -> Option<Figures> {
    let bar = |id| {
        let mass = item(id).mass(lab.catalogue())?;
        let (value, name) = (GRIP_PER_GRAM * mass.0 as f32, format!("{} · {}", lab.name(id), lab.words.weight(mass)));
        Some(Bar { icon: Some(drawing.icon(&item(id))), name, value, figure: lab.speed(value) })
    };
    let rigs = ["rig_ledger", "rig_feeder", "rig_three_hook", "rig_carp", "rig_catfish"];
    let mut bars = rigs.into_iter().map(bar).collect::<Option<Vec<_>>>()?;
    bars.sort_by(|one, other| one.value.total_cmp(&other.value));
    let fastest = lab.water(WaterKind::River)?.cells().map(|(_, cell)| cell.current.abs()).fold(0.0, f32::max);
    drawing.vignette(lab.fish(WaterKind::River, false, 0)?, &item("rig_feeder"));
    drawing.bars(&bars);
    Some(vec![("current", lab.speed(fastest))])
}

pub(super) fn pods(lab: &Lab, drawing: &mut Illustration) -> Option<Figures> {
    let windows = [
        ("float", "float", FLOAT_WINDOW_TICKS),
        ("rod_feeder", "held", BOTTOM_WINDOW_TICKS),
        ("pod_3", "hooked", SELF_HOOKED_TICKS),
    ];
    drawing.vignette(lab.fish(WaterKind::River, false, 1)?, &item("boilie"));
    drawing.bars(&windows.map(|(id, key, ticks)| Bar {
        icon: Some(drawing.icon(&item(id))),
        name: lab.words.of("guides-pods", key),
        value: ticks as f32,
        figure: lab.ticks(ticks),
    }));
    Some(vec![("share", lab.words.percent(SELF_HOOKING)), ("window", lab.ticks(SELF_HOOKED_TICKS))])
}
