//! An item's numbers, in words.

use base::Grams;
use i18n::{Localizer, say};
use tackle::{Blank, Catalogue, Effects, Item, Line, Part, Rig, TackleBox, Tint, Tool, Tuning};

use crate::common::{hook_size, millimetres, range};

pub struct Figure {
    /// Names the message `figure-<key>`, whose `.about` explains an angler's word.
    pub(super) key: &'static str,
    pub name: String,
    pub value: String,
}

struct Figures<'a> {
    words: &'a Localizer,
    catalogue: &'a Catalogue,
    item: &'a Item,
    rows: Vec<Figure>,
}

pub fn figures(words: &Localizer, catalogue: &Catalogue, item: &Item) -> Vec<Figure> {
    let mut figures = Figures { words, catalogue, item, rows: Vec::new() };
    if let Some(part) = catalogue.part(item.id) {
        figures.part(part);
    }
    figures.making();
    figures.feed();
    figures.rows
}

/// The nearest colour that has a name.
fn hue(Tint(red, green, blue): Tint) -> &'static str {
    const HUES: [(&str, [u8; 3]); 6] = [
        ("dark", [70, 55, 45]),
        ("brown", [150, 110, 70]),
        ("red", [180, 70, 60]),
        ("green", [130, 160, 80]),
        ("yellow", [225, 185, 80]),
        ("pale", [220, 205, 170]),
    ];
    let off = |named: [u8; 3]| {
        named.into_iter().zip([red, green, blue]).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum::<u32>()
    };
    HUES.into_iter().min_by_key(|&(_, named)| off(named)).map_or("brown", |(name, _)| name)
}

impl Figures<'_> {
    fn add(&mut self, key: &'static str, value: String) {
        self.rows.push(Figure { key, name: self.words.of("figure", key), value });
    }

    /// A multiplier, as the change that it makes; nothing if it makes none.
    fn factor(&mut self, key: &'static str, factor: f32) {
        if (factor - 1.0).abs() >= 0.005 {
            let sign = if factor > 1.0 { '+' } else { '-' };
            self.add(key, format!("{sign}{}", self.words.percent((factor - 1.0).abs())));
        }
    }

    fn left(&mut self, key: &'static str, of: u16) {
        self.add(key, format!("{} / {of}", (f32::from(of) * (1.0 - self.item.wear)).round()));
    }

    fn part(&mut self, part: &Part) {
        let words = self.words;
        match part {
            Part::Blank(blank) => self.blank(blank),
            Part::Reel(reel) => {
                self.add("drag", words.load(reel.drag()));
                let spool = reel.spool();
                self.add("spool", format!("{}–{}", words.decimal(spool.min.0, 2), millimetres(words, spool.max)));
            }
            Part::Line(line) => self.line(*line),
            Part::Leader(leader) => {
                self.add("protection", words.percent(leader.protection));
                self.factor("bite", leader.bite_factor());
            }
            Part::Hook(hook) => {
                self.add("grid", words.of("hook-size", hook_size(hook.number)));
                self.add("sharpness", words.percent(1.0 - self.item.wear));
            }
            Part::Bait(bait) => {
                if let Some(weight) = bait.alive.map(|usual| self.item.weight.unwrap_or(usual)) {
                    self.add("calls", words.weight(Grams(bite::LIVE_BAIT_FLOOR * weight.0)));
                }
            }
            Part::Rig(rig) => self.rig(rig),
            Part::Lure(lure) => {
                let gap = |ticks: u16| words.decimal(f32::from(ticks) / base::TICKS_PER_SECOND as f32, 1);
                let value = format!("{}–{}", gap(lure.rhythm.min), gap(lure.rhythm.max));
                self.add("rhythm", say!(words, "unit-seconds", value = value));
                if let Some(size) = self.item.mass(self.catalogue).and_then(|weight| lure.blade_size(weight)) {
                    self.add("blade", size.to_string());
                }
            }
            Part::Dye { colour } => self.add("colour", words.of("lure-shade", colour.class().key())),
            Part::Tool(Tool::Whetstone { uses } | Tool::Knife { uses } | Tool::Auger { uses }) => {
                self.left("uses", *uses)
            }
            Part::TackleBox { rows } => self.add("slots", (usize::from(*rows) * TackleBox::SLOTS_PER_ROW).to_string()),
            Part::Keepnet { width, height } => self.add("grid", format!("{width} × {height}")),
            _ => {}
        }
    }

    fn blank(&mut self, blank: &Blank) {
        let words = self.words;
        if blank.ice {
            self.add("flow", words.get("rod-flow-ice"));
        } else {
            self.add("flow", words.of("rod-flow", blank.flow.key()));
            self.add("reach", words.metres(blank.reach));
        }
        if let Some(seat) = blank.seat {
            self.add("seat", range(seat));
        }
        if let Some(test) = blank.test {
            self.add("test", format!("{}–{}", test.min.0, words.weight(test.max)));
        }
        if blank.seat.is_none() {
            self.add("forgiveness", words.percent(blank.forgiveness));
        }
        if let Some(rig) = blank.rig.and_then(|id| self.catalogue.rig(id)).filter(|rig| rig.hooks > 0) {
            self.add("hooks", rig.hooks.to_string());
        }
        self.left("durability", blank.durability);
        self.factor("small-fish", blank.bite_bonus(Grams(100)));
        self.factor("big-fish", blank.bite_bonus(Grams(5000)));
    }

    fn line(&mut self, line: Line) {
        let words = self.words;
        self.add("strain", words.load(line.strain(self.item.wear)));
        self.add("visibility", words.percent(line.visibility()));
        self.add("wear", words.percent(self.item.wear));
        if let Some((_, reel)) = self.catalogue.reels().find(|(_, reel)| reel.holds(line)) {
            self.add("smallest-reel", reel.size.to_string());
        }
    }

    fn rig(&mut self, rig: &Rig) {
        self.add("hooks", rig.hooks.to_string());
        self.add("baits", rig.baits.to_string());
    }

    /// What the station and the dye pot gave it.
    fn making(&mut self) {
        let (words, item) = (self.words, self.item);
        if item.lent {
            self.add("lent", words.get("company-lender"));
        }
        if let Some(weight) = item.mass(self.catalogue) {
            self.add("weight", words.weight(weight));
        }
        if let Some(hook) = item.hook {
            self.add("tied-with", words.of("item", hook));
        }
        if let Some(dye) = item.dye.filter(|_| self.catalogue.lure(item.id).is_some()) {
            self.add("colour", words.of("lure-shade", dye.class().key()));
        }
        match item.tuning {
            Some(Tuning::Link(link)) => self.add("link", words.length(base::Centimetres(link.into()))),
            Some(Tuning::Balance(balance)) => self.add("balance", words.of("lure-balance", balance.key())),
            None => {}
        }
        let effects = Effects::of(self.catalogue, item);
        self.factor("bite", effects.bite);
        self.factor("self-hook", effects.self_hook);
        self.factor("snag", effects.snag);
    }

    fn feed(&mut self) {
        let mix = self.item.feed(self.catalogue);
        // A bait is for the hook. The bowl shows what it would do to a mix.
        let is_bait = self.catalogue.bait(self.item.id).is_some();
        let raw = self.catalogue.entry(self.item.id).and_then(|entry| entry.feed).filter(|_| !is_bait);
        let pair = mix.as_ref().map(|mix| (mix.nutrition, mix.fraction));
        if let Some((nutrition, fraction)) = pair.or(raw.map(|feed| (feed.nutrition, feed.fraction))) {
            self.add("nutrition", self.words.percent(nutrition));
            self.add("fraction", self.words.percent(fraction));
        }
        if let Some(mix) = mix {
            self.add("hue", self.words.of("mix-hue", hue(mix.colour)));
            self.add("ceiling", self.words.percent(mix.ceiling()));
            self.add("lasts", say!(self.words, "card-minutes", minutes = (mix.life_seconds() / 60.0).round() as u32));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{CONTENT, FILES};

    #[test]
    fn a_card_has_only_the_figures_that_its_use_calls_for() {
        let words = Localizer::new(i18n::Language::English, FILES.under("locales/")).unwrap();
        let figure = |id: &str, key: &str| {
            let mut rows = figures(&words, &CONTENT.catalogue, &base::ItemId::of(id).into()).into_iter();
            rows.find(|row| row.name == words.of("figure", key)).map(|row| row.value)
        };
        assert!(figure("worm", "fraction").is_none() && figure("hemp", "fraction").is_some());
        assert_eq!(
            [figure("rod_winter", "flow"), figure("rod_winter", "reach")],
            [words.find("rod-flow-ice", &[]), None]
        );
    }
}
