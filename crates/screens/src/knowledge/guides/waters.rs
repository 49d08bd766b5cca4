//! What changes the bite from hour to hour: persistence, stocks, the sky, the tide and feed.

use base::{Moment, STEPS_PER_SECOND, TICKS_PER_SECOND, Tier, WaterKind, Weather};
use bite::{FAIR_PRESSURE, Factor, Fishery, PondEffects, Site, Stock, Trail, pressure_factor};
use canvas::{Colour, Rect, hex};
use game::fishing::{JIG_RHYTHM, REFREEZE_SECONDS};
use i18n::say;
use tackle::{Mix, Swims};
use world::{Conditions, Stocks, Trend, Water};

use super::Figures;
use super::charts::{Bar, Curve, ticks};
use super::illustration::{ICON, INK, Illustration};
use super::lab::{FEEDER_KIT, Lab, item};

const MINUTE: f32 = 60.0;

pub(super) fn trails(lab: &Lab, drawing: &mut Illustration) -> Option<Figures> {
    const MINUTES: f32 = 30.0;
    let after = |minutes: f32| Trail((minutes * MINUTE * TICKS_PER_SECOND as f32) as u32);
    let reaches = |factor: f32| (0..=u8::MAX).map(f32::from).find(|&at| after(at).factor(Tier::Common) >= factor);
    let warm = |tier| lab.minutes(1.0 / after(1.0).progress(tier));
    let curve = |tier: Tier| Curve::new(lab.words.of("tier", tier.key()), |along| after(along * MINUTES).factor(tier));
    drawing.vignette(lab.fish(WaterKind::River, false, 2)?, &item("maggot"));
    let (levels, times) = (lab.factors([0.0, 4.0, 8.0, 12.0]), ticks(0.0, MINUTES, 3, |at| lab.minutes(at)));
    drawing.plot(&[Tier::Common, Tier::Rare, Tier::Epic].map(curve), &levels, &times, None);
    let doubling = lab.minutes(reaches(4.0)? - reaches(2.0)?);
    Some(vec![("common", warm(Tier::Common)), ("epic", warm(Tier::Epic)), ("doubling", doubling)])
}

pub(super) fn stocks(lab: &Lab, drawing: &mut Illustration) -> Option<Figures> {
    const KEPT: usize = 8;
    const DAYS: f32 = 3.0;
    let fish = lab.fish(WaterKind::Pond, false, 3)?;
    let (spot, start) = (fish.haunt.stronghold, Moment(0));
    let [mut one, mut many, mut spared] = <[Stocks; 3]>::default();
    one.keep(spot, fish.id, start);
    (0..KEPT).for_each(|_| many.keep(spot, fish.id, start));
    spared.release_trophy(spot, fish.id, start);
    let level = |stocks: &Stocks, days: f32| stocks.of(spot, fish.id, Moment((days * Moment::DAY as f32) as u64));
    let curves = [
        Curve::new(lab.words.get("guides-stocks-spared"), |along| level(&spared, along * DAYS)),
        Curve::new(say!(lab.words, "guides-stocks-kept", count = KEPT), |along| level(&many, along * DAYS)),
    ];
    drawing.vignette(fish, &item("corn"));
    drawing.plot(&curves, &lab.shares([0.0, 0.5, 1.0, 1.5]), &ticks(0.0, DAYS, 3, |day| day.to_string()), None);
    Some(vec![
        ("loss", lab.words.percent(1.0 - level(&one, 0.0))),
        ("recovery", lab.words.percent(level(&many, 1.0) - level(&many, 0.0))),
        ("gain", lab.words.percent(level(&spared, 0.0) - 1.0)),
    ])
}

pub(super) fn stocking(lab: &Lab, drawing: &mut Illustration) -> Option<Figures> {
    const MOST: u32 = 12;
    let (fish, content) = (lab.fish(WaterKind::River, false, 1)?, lab.game.content());
    let conditions = Lab::conditions(content.home, Moment::at(1, 8));
    let presence = |water: &Water, count| {
        let pond = water.yard.is_some().then_some(PondEffects { boldness: 1.0, least_by_night: 0.0 });
        let stock = std::iter::once(Stock { species: fish, count });
        let fishery = Fishery::new(&[], water, lab.catalogue(), None).stocked(stock, water, lab.catalogue(), pond);
        let stocks = Stocks::default();
        let site = Site::new(water, water.spots()[0].stand.shift(0.0, 6.0), &conditions, &stocks);
        fishery.presence(&site).map(|(_, presence)| presence).sum::<f32>()
    };
    let by_count = |water| (0..=MOST).map(|count| presence(water, count)).collect::<Vec<_>>();
    let (pond, sea) = (by_count(content.home), by_count(lab.water(WaterKind::Sea)?));
    let curve = |id, counts: &[f32]| {
        Curve::new(lab.words.get(id), |along| counts[(along * MOST as f32) as usize] / pond[MOST as usize])
    };
    drawing.vignette(fish, &item("aerator"));
    let curves = [curve("guides-stocking-pond", &pond), curve("guides-stocking-astray", &sea)];
    drawing.plot(&curves, &lab.shares([0.0, 0.5, 1.0]), &ticks(0.0, MOST as f32, 3, |count| count.to_string()), None);
    Some(vec![
        ("full", bite::FULL_STOCK.to_string()),
        ("astray", lab.words.percent(bite::OUT_OF_PLACE)),
        ("days", (game::home::pond::Stocked::GROWING / Moment::DAY).to_string()),
    ])
}

pub(super) fn weather(lab: &Lab, drawing: &mut Illustration) -> Option<Figures> {
    let fish = &lab.model()?;
    let bars = Weather::ALL.map(|sky| {
        let (icon, value) = (drawing.badge(&format!("icon_{}", sky.key())), fish.species.rhythm.weather[sky.index()]);
        Bar { icon: Some(icon), name: String::new(), value, figure: lab.times(value) }
    });
    drawing.vignette(&fish.species, &item("dough"));
    drawing.columns(&bars);
    let hour = |pick: fn(f32, f32) -> f32| Some(lab.times(fish.by_hour().iter().copied().reduce(pick)?));
    Some(vec![("best", hour(f32::max)?), ("worst", hour(f32::min)?)])
}

pub(super) fn pressure(lab: &Lab, drawing: &mut Illustration) -> Option<Figures> {
    const SWING: f32 = 20.0;
    let (pond, lake) = (lab.water(WaterKind::Pond)?, lab.water(WaterKind::Lake)?);
    let morning = Lab::conditions(pond, Moment(0));
    let factor = |water, trend, pressure| pressure_factor(water, &Conditions { trend, pressure, ..morning });
    let (low, high) = (FAIR_PRESSURE - SWING, FAIR_PRESSURE + SWING);
    let curves = [Trend::Falling, Trend::Steady, Trend::Rising].map(|trend| {
        Curve::new(lab.words.of("trend", trend.key()), |along| factor(pond, trend, low + (high - low) * along))
    });
    let reading = |pressure| lab.words.pressure(pressure);
    drawing.vignette(lab.fish(WaterKind::Lake, false, 0)?, &item("bloodworm"));
    drawing.plot(&curves, &lab.factors([0.7, 1.0, 1.3]), &ticks(low, high, 2, reading), None);
    let fair = |water, trend| lab.times(factor(water, trend, FAIR_PRESSURE));
    Some(vec![
        ("fair", reading(FAIR_PRESSURE)),
        ("falling", fair(pond, Trend::Falling)),
        ("rising", fair(pond, Trend::Rising)),
        ("lake", fair(lake, Trend::Falling)),
    ])
}

fn mix(lab: &Lab, additions: &[&str]) -> Option<Mix> {
    let bowl: Vec<_> = ["groundbait_base"].iter().chain(additions).map(|id| item(id).id).collect();
    Mix::new(lab.catalogue(), &bowl).ok()
}

pub(super) fn mixing(lab: &Lab, drawing: &mut Illustration) -> Option<Figures> {
    let fish = &lab.model()?;
    let best = tackle::best_bowl(lab.catalogue(), fish.appetite_for_feed(), |id| fish.species.taste.liking(id), |_| 1);
    let best = Mix::new(lab.catalogue(), &best).ok()?;
    let bar = |key, icon, value| {
        let name = lab.words.of("guides-mixing", key);
        Bar { icon: Some(drawing.icon(&icon)), name, value, figure: lab.words.percent(value) }
    };
    let bars = [
        bar("none", item("float"), Mix::UNFED_SCORE),
        bar("wrong", item("liver"), fish.feed_score(&mix(lab, &["liver", "fillet"])?)),
        bar("base", item("groundbait_base"), fish.feed_score(&mix(lab, &[])?)),
        bar("best", best.clone().into_item(), fish.feed_score(&best)),
    ];
    drawing.vignette(&fish.species, &fish.species.taste.baits.first()?.0.into());
    drawing.bars(&bars);
    Some(vec![("slots", (Mix::SLOTS - 1).to_string())])
}

pub(super) fn feeding(lab: &Lab, drawing: &mut Illustration) -> Option<Figures> {
    const MINUTES: f32 = 12.0;
    let (fine, coarse) = (mix(lab, &["breadcrumbs", "hemp", "bloodworm"])?, mix(lab, &["corn", "pea", "boilie"])?);
    let factor = |mix: &Mix, minutes: f32| {
        let mut swims = Swims::default();
        swims.feed((0, 0), mix.clone(), Moment(0));
        let now = Moment((minutes * MINUTE * STEPS_PER_SECOND as f32) as u64);
        swims.at((0, 0), now).map_or(1.0, |fed| fed.bite_factor())
    };
    let curves = [("coarse", &coarse), ("fine", &fine)]
        .map(|(key, mix)| Curve::new(lab.words.of("guides-feeding", key), |along| factor(mix, along * MINUTES)));
    drawing.vignette(lab.fish(WaterKind::River, false, 3)?, &item("rig_flat_feeder"));
    drawing.plot(&curves, &lab.factors([1.0, 1.2, 1.4, 1.6, 1.8]), &ticks(0.0, MINUTES, 4, |at| lab.minutes(at)), None);
    let life = |mix: &Mix| lab.minutes(mix.life_seconds() / MINUTE);
    Some(vec![("factor", lab.times(factor(&coarse, 0.0))), ("fine", life(&fine)), ("coarse", life(&coarse))])
}

pub(super) fn ice(lab: &Lab, drawing: &mut Illustration) -> Option<Figures> {
    const ICE: Colour = hex(0xe8f4fa);
    let fish = lab.fish(WaterKind::Lake, false, 1)?;
    let stages = [("drill", Some("auger"), 5), ("jig", Some("rod_winter"), 0), ("gone", None, 8)];
    for ((stage, tool, crust), area) in stages.into_iter().zip(drawing.card().grid(3, 1, 5)) {
        let water = drawing.cutaway(area, fish, &lab.words.of("guides-ice", stage));
        let (slab, x) = (Rect { h: 12, ..water.pad(1, 0) }, water.right() - 36);
        drawing.canvas.fill(slab, ICE);
        drawing.canvas.fill(Rect::new(x - 6, slab.y, 12, slab.h), INK.water);
        drawing.canvas.fill(Rect::new(x - 6, slab.bottom() - crust, 12, crust), ICE.faded(0.75));
        let (gap, leaving) = if crust == 0 { (8, false) } else { (36, tool.is_none()) };
        drawing.fish(Rect::new(x - gap - 60, water.y + 34, 60, 60), fish, leaving);
        if crust == 0 {
            drawing.dangle(&item("ice_jig"), (x, water.y + 64), water.y - ICON + 2);
        }
        if let Some(tool) = tool {
            let icon = drawing.icon(&item(tool));
            drawing.canvas.blit(&icon, if crust == 0 { x - ICON + 2 } else { x - ICON / 2 }, water.y - ICON + crust);
        }
    }
    let (least, most) = (lab.ticks(JIG_RHYTHM.gap.min), lab.ticks(JIG_RHYTHM.gap.max));
    Some(vec![("least", least), ("most", most), ("freezes", lab.minutes(REFREEZE_SECONDS / MINUTE))])
}

pub(super) fn tide(lab: &Lab, drawing: &mut Illustration) -> Option<Figures> {
    let (estuary, species) = (lab.water(WaterKind::Estuary)?, lab.fish(WaterKind::Estuary, false, 0)?);
    let (fish, kit) = (&lab.model_of(species)?, lab.setup(FEEDER_KIT)?);
    let moment = |along: f32| Moment((along * Moment::DAY as f32) as u64);
    let factor = |along| Some(lab.evaluate_at(fish, &kit, moment(along))?[Factor::Tide]);
    // The level has no scale of its own: it is drawn about the line of ×1.
    let level = |along| 1.0 + 0.4 * Lab::conditions(estuary, moment(along)).tide;
    let curves =
        [Curve::new(lab.words.get("guides-tide-bite"), factor), Curve::new(lab.words.get("guides-tide-level"), level)];
    drawing.vignette(species, &item("fillet"));
    drawing.plot(&curves, &lab.factors([0.5, 1.0, 1.5]), &ticks(0.0, 24.0, 4, |hour| hour.to_string()), None);
    let day = (0..=240).filter_map(|step| factor(step as f32 / 240.0));
    Some(vec![
        ("running", lab.times(day.clone().reduce(f32::max)?)),
        ("slack", lab.times(day.reduce(f32::min)?)),
        ("reach", lab.words.metres(lab.catalogue().blank(item("rod_surf").id)?.reach)),
    ])
}

pub(super) fn communities(lab: &Lab, drawing: &mut Illustration) -> Option<Figures> {
    let bar = |(key, value)| Bar {
        icon: None,
        name: lab.words.of("guides-communities", key),
        value,
        figure: lab.times(value),
    };
    let (poor, good) = bite::COMMUNITY;
    drawing.vignette(lab.fish(WaterKind::River, false, 1)?, &item("maggot"));
    drawing.bars(&[("stronghold", bite::STRONGHOLD), ("good", good), ("poor", poor), ("absent", 0.0)].map(bar));
    Some(vec![("absence", lab.words.percent(bite::ABSENCE))])
}
