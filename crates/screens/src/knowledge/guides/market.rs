//! What the stall pays.

use base::{Moment, WaterKind};
use game::market::{GLUT_HALVES_IN, ORDER_PREMIUM, demand_under};
use i18n::say;

use super::Figures;
use super::charts::Bar;
use super::illustration::Illustration;
use super::lab::{Lab, item};

pub(super) fn market(lab: &Lab, drawing: &mut Illustration) -> Option<Figures> {
    let bar = |name, value| Bar { icon: None, name, value, figure: lab.times(value) };
    let sale = |nth: u32| bar(say!(lab.words, "guides-market-nth", nth = nth), demand_under((nth - 1) as f32));
    drawing.vignette(lab.fish(WaterKind::Pond, false, 1)?, &item("bread"));
    drawing.bars(&[bar(lab.words.get("guides-market-order"), ORDER_PREMIUM), sale(1), sale(5), sale(10)]);
    Some(vec![("hours", (GLUT_HALVES_IN / Moment::HOUR).to_string()), ("premium", lab.times(ORDER_PREMIUM))])
}
