//! Bars, columns and curves.

use canvas::{Canvas, Colour, Rect};
use ui::LINE;

use super::illustration::{Align, ICON, INK, Illustration};

/// The colours of a plot's curves, in order, each with the pixels drawn out of every eight.
const PENS: [(Colour, i32); 4] = [(INK.water, 8), (INK.bad, 6), (INK.text, 3), (INK.good, 8)];
const SAMPLES: usize = 280;

pub(super) struct Bar {
    pub(super) icon: Option<Canvas>,
    /// Columns have no room for it.
    pub(super) name: String,
    pub(super) value: f32,
    /// The value in words.
    pub(super) figure: String,
}

pub(super) struct Curve {
    name: String,
    /// Evenly spaced across the plot. The pen is lifted where there is none.
    values: Vec<Option<f32>>,
}

impl Curve {
    /// `value` is asked for each place from 0, the left edge, to 1.
    pub(super) fn new<V: Into<Option<f32>>>(name: String, value: impl Fn(f32) -> V) -> Self {
        Self { name, values: (0..=SAMPLES).map(|at| value(at as f32 / SAMPLES as f32).into()).collect() }
    }
}

/// `count` even steps from `from` to `to`, both included, in words.
pub(super) fn ticks(from: f32, to: f32, count: usize, word: impl Fn(f32) -> String) -> Vec<String> {
    (0..=count).map(|step| word(from + (to - from) * step as f32 / count as f32)).collect()
}

/// Each bar's share of the longest, or of 1 if none reaches it, and its colour: the longest stands out.
fn scaled(bars: &[Bar]) -> impl Iterator<Item = (&Bar, f32, Colour)> {
    let most = bars.iter().map(|bar| bar.value).fold(f32::EPSILON, f32::max);
    bars.iter().map(move |bar| (bar, bar.value / most.max(1.0), if bar.value == most { INK.good } else { INK.water }))
}

impl Illustration<'_> {
    pub(super) fn block(&mut self, area: Rect, colour: Colour) {
        self.canvas.fill(area, colour);
        self.canvas.fill(Rect { h: area.h.min(1), ..area }, colour.mix(INK.raised, 0.4));
    }

    /// One under another, each with its name over it.
    pub(super) fn bars(&mut self, bars: &[Bar]) {
        let figures = self.widest(bars.iter().map(|bar| &bar.figure)) + 5;
        for ((bar, share, colour), row) in scaled(bars).zip(self.card().grid(1, bars.len(), 0)) {
            let mut row = row.centred(row.w, ICON + 2);
            if let Some(icon) = &bar.icon {
                self.canvas.blit_centred(icon, row.take_left(ICON));
                row.take_left(5);
            }
            self.label(row.take_top(LINE + 1), &bar.name, INK.text, Align::Left);
            self.label(row.take_right(figures).shift(0, -1), &bar.figure, INK.accent, Align::Right);
            self.canvas.fill(row, INK.panel);
            self.block(Rect { w: (row.w as f32 * share).ceil() as i32, ..row }, colour);
        }
    }

    /// Side by side, over their icons.
    pub(super) fn columns(&mut self, bars: &[Bar]) {
        let mut room = self.card();
        let icons = room.take_bottom(ICON + 4);
        self.canvas.fill(room.take_bottom(1), INK.trim);
        for ((bar, share, colour), mut column) in scaled(bars).zip(room.grid(bars.len(), 1, 0)) {
            let height = ((column.h - LINE - 2) as f32 * share).ceil() as i32;
            self.block(column.take_bottom(height).centred(column.w * 3 / 5, height), colour);
            let ink = if share > 0.0 { INK.text } else { INK.bad };
            self.label(column.take_bottom(LINE), &bar.figure, ink, Align::Centre);
            if let Some(icon) = &bar.icon {
                self.canvas.blit_centred(icon, Rect { x: column.x, w: column.w, ..icons });
            }
        }
    }

    /// The plot runs from the first of `levels` up to the last, and `band` shades a stretch of its width.
    pub(super) fn plot(
        &mut self,
        curves: &[Curve],
        levels: &[(f32, String)],
        ticks: &[String],
        band: Option<(f32, f32)>,
    ) {
        let (Some(&(low, _)), Some(&(high, _))) = (levels.first(), levels.last()) else { return };
        let mut plot = self.card();
        self.key(plot.take_top(LINE), curves);
        plot.take_top(8);
        let axis = plot.take_bottom(LINE + 3);
        let scale = plot.take_left(self.widest(levels.iter().map(|(_, text)| text)) + 3);
        let x = |along: f32| plot.x + ((plot.w - 1) as f32 * along).round() as i32;
        let y = |value: f32| plot.bottom() - 1 - ((plot.h - 1) as f32 * (value - low) / (high - low)).round() as i32;
        if let Some((from, to)) = band {
            self.canvas.fill(Rect { x: x(from), w: x(to) - x(from), ..plot }, INK.lit);
        }
        for (level, text) in levels {
            self.canvas.fill(Rect { y: y(*level), h: 1, ..plot }, if *level == low { INK.trim } else { INK.well });
            self.label(Rect::new(scale.x, y(*level) - LINE / 2 - 1, scale.w - 3, LINE), text, INK.dim, Align::Right);
        }
        for (index, text) in ticks.iter().enumerate() {
            let (at, width) = (x(index as f32 / (ticks.len() - 1) as f32), self.art.text.width(text));
            self.canvas.fill(Rect::new(at, plot.bottom(), 1, 2), INK.trim);
            let left = (at - width / 2).min(axis.right() + 4 - width);
            self.label(Rect::new(left, axis.y + 3, width, LINE), text, INK.dim, Align::Centre);
        }
        for (curve, pen) in curves.iter().zip(PENS) {
            let point = |(at, value): (usize, &Option<f32>)| {
                value.filter(|&value| value <= high).map(|value| (x(at as f32 / SAMPLES as f32), y(value.max(low))))
            };
            let points: Vec<_> = curve.values.iter().enumerate().map(point).collect();
            for (from, to) in points.windows(2).filter_map(|pair| pair[0].zip(pair[1])) {
                self.stroke(from, to, pen);
            }
        }
    }

    fn key(&mut self, mut area: Rect, curves: &[Curve]) {
        const SAMPLE: i32 = 14;
        for (curve, pen) in curves.iter().zip(PENS) {
            let (sample, middle) = (area.take_left(SAMPLE + 3), area.centre().1 + 1);
            (sample.x..sample.x + SAMPLE - 1).for_each(|x| self.stroke((x, middle), (x + 1, middle), pen));
            self.label(area, &curve.name, pen.0, Align::Left);
            area.take_left(self.art.text.width(&curve.name) + 8);
        }
    }

    fn stroke(&mut self, from: (i32, i32), to: (i32, i32), (colour, drawn): (Colour, i32)) {
        if from.0 % 8 < drawn - 1 || drawn == 8 || from.1.abs_diff(to.1) > 2 {
            self.canvas.line(from, to, colour);
            self.canvas.line((from.0, from.1 - 1), (to.0, to.1 - 1), colour);
        }
    }
}
