//! When a species bites, as bars. The bar of the present stands out.

use base::{DayPart, Season, Weather};
use canvas::Rect;
use game::{PlayerView, SpeciesCard};
use ui::{LINE, Style};

use super::marks;
use crate::common::Ui;

const HOUR_TICKS: usize = 6;

pub(super) fn by_hour(ui: &mut Ui, game: PlayerView, area: Rect, species: SpeciesCard) {
    let Some((mut plot, values)) = heading(ui, area, "album-by-hour", species.by_hour()) else { return };
    let axis = plot.take_bottom(9);
    let columns = bars(ui, plot, values, game.now().hour() as usize);
    for (hour, column) in columns.into_iter().enumerate() {
        if DayPart::at(hour as u32) == DayPart::Night {
            ui.canvas.fill(Rect { w: column.w + 1, ..column }, ui.theme.text.faded(0.1));
        }
        if hour % HOUR_TICKS == 0 {
            ui.label(Rect { x: column.x, w: 20, ..axis }, &hour.to_string(), Style::FIGURES.colour(ui.theme.dim));
        }
    }
}

pub(super) fn by_season(ui: &mut Ui, game: PlayerView, area: Rect, species: SpeciesCard) {
    if let Some((plot, values)) = heading(ui, area, "album-by-season", species.by_season()) {
        let icons = Season::ALL.map(|season| format!("season_{}", season.key()));
        bars_over_icons(ui, plot, values, &icons, game.now().season().index());
    }
}

pub(super) fn by_weather(ui: &mut Ui, game: PlayerView, area: Rect, species: SpeciesCard) {
    if let Some((plot, values)) = heading(ui, area, "album-by-weather", species.by_weather()) {
        let icons = Weather::ALL.map(|weather| format!("icon_{}", weather.key()));
        bars_over_icons(ui, plot, values, &icons, game.conditions().weather.index());
    }
}

/// Returns the room for the chart with its `values`, if they have been learned.
fn heading<T>(ui: &mut Ui, mut area: Rect, id: &str, values: Option<T>) -> Option<(Rect, T)> {
    ui.label(area.take_top(LINE), &ui.words.get(id), ui.dim());
    if values.is_none() {
        ui.well(area);
        marks::centred_paragraph(ui, area.pad(3, 0), &ui.words.get("album-not-learned"));
    }
    values.map(|values| (area, values))
}

fn bars_over_icons(ui: &mut Ui, mut plot: Rect, values: &[f32], icons: &[String], present: usize) {
    let axis = plot.take_bottom(17);
    for (column, icon) in bars(ui, plot, values, present).into_iter().zip(icons) {
        let place = Rect { x: column.x, w: column.w, ..axis };
        ui.rounded(place, ui.theme.water.mix(ui.theme.text, 0.55));
        ui.sprite(icon, place);
    }
}

/// Returns each bar's whole column.
fn bars(ui: &mut Ui, mut plot: Rect, values: &[f32], present: usize) -> Vec<Rect> {
    let floor = plot.take_bottom(1);
    let most = values.iter().copied().fold(f32::EPSILON, f32::max);
    let edge = |index: usize| plot.x + plot.w * index as i32 / values.len() as i32;
    let columns: Vec<_> =
        (0..values.len()).map(|at| Rect { x: edge(at), w: edge(at + 1) - edge(at) - 1, ..plot }).collect();
    for (index, (&value, mut column)) in values.iter().zip(columns.iter().copied()).enumerate() {
        let height = (value / most * (column.h - 5) as f32).ceil() as i32;
        let bar = column.take_bottom(height).centred(column.w.min(14), height);
        let colour = if index == present { ui.theme.accent } else { ui.theme.water };
        ui.canvas.fill(bar, colour);
        ui.canvas.fill(Rect { h: height.min(1), ..bar }, colour.mix(ui.theme.raised, 0.4));
        ui.canvas.fill(Rect { x: column.x, w: column.w + 1, ..floor }, ui.theme.trim);
        if index == present {
            ui.arrow(column.take_bottom(6), (0, 1), ui.theme.accent);
        }
    }
    columns
}
