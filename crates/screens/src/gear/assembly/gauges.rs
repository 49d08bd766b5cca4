//! Reach, the heaviest fish and the weakest link, and how the part under the focus would change them.

use canvas::Rect;
use game::{Appraisal, Weakness};
use i18n::say;
use tackle::{Catalogue, Kit, MissingPart};
use ui::{LINE, Style};

use crate::common::Ui;

/// Where the bar of the heaviest fish is full. It is logarithmic, to serve a gudgeon and a marlin alike.
const HEAVIEST_GRAMS: f32 = 1_000_000.0;
const LIGHTEST_GRAMS: f32 = 100.0;

pub(super) fn refusal(ui: &mut Ui, area: Rect, reason: &str) {
    ui.well(area);
    let mut line = area.centred(ui.width(reason, Style::TEXT) + 18, area.h).intersect(area);
    ui.sprite("icon_warning", line.take_left(16));
    ui.label(line, reason, Style::TEXT.colour(ui.theme.bad).right());
}

/// `trial` is `kit` with a part tried on.
pub(super) fn show(ui: &mut Ui, mut area: Rect, catalogue: &Catalogue, kit: &Kit, trial: &Kit) {
    let words = ui.words;
    let then = match Appraisal::of(catalogue, trial) {
        Ok(then) => then,
        Err(missing) => return refusal(ui, area, &words.of("assembly-missing", key(missing))),
    };
    let now = Appraisal::of(catalogue, kit).unwrap_or_else(|_| then.clone());
    let longest = catalogue.blanks().map(|(_, blank)| blank.reach).fold(0.0, f32::max);
    let reach = [&now, &then].map(|it| it.setup.reach / longest);
    gauge(ui, area.take_left(112), "assembly-reach", &words.metres(then.setup.reach), reach);
    area.take_left(3);
    let heft = |it: &Appraisal| (it.heaviest.0 as f32 / LIGHTEST_GRAMS).log(HEAVIEST_GRAMS / LIGHTEST_GRAMS);
    let heaviest = words.load(base::Kilograms(then.heaviest.kg()));
    gauge(ui, area.take_left(132), "assembly-holds", &heaviest, [heft(&now), heft(&then)]);
    area.take_left(3);

    ui.well(area);
    let mut text = area.pad(5, 2);
    ui.label(text.take_top(LINE), &words.get("assembly-weakest"), ui.dim());
    let (weakness, colour) = match then.weakest {
        Weakness::Line => (say!(words, "weakness-line", strain = words.load(then.setup.line.strain)), ui.theme.text),
        weakness => (words.of("weakness", weakness.key()), ui.theme.bad),
    };
    ui.label(text, &weakness, Style::TEXT.colour(colour));
}

fn gauge(ui: &mut Ui, area: Rect, name: &str, value: &str, [now, then]: [f32; 2]) {
    ui.well(area);
    let mut rest = area.pad(5, 2);
    let mut line = rest.take_top(LINE);
    let change = (then - now).abs() > 1e-3;
    let colour = [ui.theme.bad, ui.theme.good][usize::from(then > now)];
    line.take_left(ui.label(line, &ui.words.get(name), ui.dim()));
    ui.label(line, value, if change { Style::TEXT.colour(colour) } else { Style::TEXT }.right());
    let mark = rest.take_right(9);
    let track = rest.centred(rest.w, 7);
    ui.bar(track, now.max(then), if change { colour } else { ui.theme.water });
    if change {
        let kept = track.inset(1);
        ui.canvas.fill(Rect { w: (kept.w as f32 * now.min(then).clamp(0.0, 1.0)) as i32, ..kept }, ui.theme.water);
        ui.arrow(mark.shift(2, 0), (0, if then > now { -1 } else { 1 }), colour);
    }
}

const fn key(missing: MissingPart) -> &'static str {
    match missing {
        MissingPart::Blank => "blank",
        MissingPart::Reel => "reel",
        MissingPart::Line => "line",
        MissingPart::Rig => "rig",
    }
}
