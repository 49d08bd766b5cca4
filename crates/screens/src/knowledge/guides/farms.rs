//! Bait from the home yard.

use base::{ItemId, Moment, STEPS_PER_SECOND, WaterKind};
use content::FarmKind;
use i18n::say;
use tackle::Effects;

use super::Figures;
use super::charts::Bar;
use super::illustration::Illustration;
use super::lab::{Lab, item};

pub(super) fn farms(lab: &Lab, drawing: &mut Illustration) -> Option<Figures> {
    let farming = lab.game.content().farming;
    let farms = FarmKind::ALL.map(|kind| farming.rule(kind)).map(|rule| {
        let seconds = rule.most / rule.batch * rule.seconds.min.midpoint(rule.seconds.max);
        (rule.item, rule.gives, rule.most, seconds * STEPS_PER_SECOND / Moment::HOUR as u32)
    });
    let crops = farming.crops.iter().map(|crop| (crop.seed, crop.gives, crop.count, crop.hours));
    let bar = |(source, bait, count, hours): (ItemId, ItemId, u32, u32)| Bar {
        icon: Some(drawing.icon(&source.into())),
        name: say!(lab.words, "guides-farms-row", name = lab.name(bait.as_str()), hours = hours),
        value: count as f32,
        figure: count.to_string(),
    };
    let bars: Vec<_> = farms.into_iter().chain(crops).map(bar).collect();
    let redworm = item(farming.rule(FarmKind::Worms).gives.as_str());
    drawing.vignette(lab.fish(WaterKind::Pond, false, 2)?, &redworm);
    drawing.bars(&bars);
    Some(vec![("lively", lab.times(Effects::of(lab.catalogue(), &redworm).bite))])
}
