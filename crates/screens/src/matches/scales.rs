//! The scales of a weigh-in, with an entrant's fish dropping into the pan.

use base::Specimen;
use canvas::{Rect, grain, hex};
use game::PlayerView;

use super::picture;
use crate::common::Ui;

/// Steps between one fish and the next, unless the whole basket would then take longer than the second.
const DROPS: (u32, u32) = (22, 170);
const FALL_STEPS: u32 = 14;
/// Pixels across the heap, and the most that it rises.
const HEAP: (i32, i32) = (132, 52);
/// Pixels by which a full load presses the pan down.
const SAG: f32 = 4.0;
/// The dial's middle is this many pixels above the foot of the scales, and its needle this long.
const DIAL: (i32, f32) = (24, 12.0);
/// Radians to either side of straight up through which the needle swings.
const SWING: f32 = 2.3;

fn gap(count: usize) -> u32 {
    DROPS.0.min(DROPS.1 / count.max(1) as u32).max(1)
}

/// Steps until the last of `count` fish lies in the pan.
pub(super) fn steps_to_load(count: usize) -> u32 {
    gap(count) * count as u32 + FALL_STEPS
}

/// How many of `count` fish lie in the pan after `steps`.
pub(super) fn loaded(count: usize, steps: u32) -> usize {
    ((steps.saturating_sub(FALL_STEPS) / gap(count)) as usize).min(count)
}

/// `load` is the share of the dial that the fish in the pan fill.
pub(super) fn show(ui: &mut Ui, game: PlayerView, area: Rect, fish: &[Specimen], steps: u32, load: f32) {
    let sprites = &ui.art.sprites;
    let (body, pan, lip) = (sprites.get("scales_body"), sprites.get("scales_pan"), sprites.get("scales_lip"));
    let ((x, _), foot) = (area.centre(), area.bottom() - 2);
    let rim = foot - body.height() - lip.height() + 4 + (SAG * load) as i32;
    let clip = ui.canvas.set_clip(area);
    ui.canvas.blit(body, x - body.width() / 2, foot - body.height());
    ui.canvas.blit(pan, x - pan.width() / 2, rim);
    let widest = if fish.len() == 1 { 104 } else { (150 / (fish.len() as f32).sqrt().max(2.0) as i32).max(36) };
    let across = (fish.len() as i32).min(HEAP.0 * 3 / (2 * widest)).max(1);
    let rise = (HEAP.1 / ((fish.len() as i32 + across - 1) / across + 1)).min(widest / 5);
    for (nth, &one) in (0..).zip(fish) {
        let Some(falling) = steps.checked_sub(gap(fish.len()) * (nth as u32 + 1)) else { break };
        let width = ((if fish.len() == 1 { 13.0 } else { 7.5 } * one.length.0.sqrt()) as i32).min(widest);
        let pose = if falling < 3 * FALL_STEPS { fishart::Pose::flop(falling.into()) } else { fishart::Pose::idle(0) };
        let style = fishart::Style { faces_left: grain(nth, 0, 3) > 0.5, pose, ..fishart::Style::new(width) };
        let Some(sprite) = picture(ui, game, one, style) else { continue };
        // The heap narrows as it rises.
        let (layer, spread) = (nth / across, (HEAP.0 - widest * 2 / 3 - 8 * (nth / across)).max(24));
        let along = ((nth % across) as f32 + 0.3 + 0.4 * grain(nth, 1, 3)) / across as f32 - 0.5;
        let to_fall = 1.0 - (falling as f32 / FALL_STEPS as f32).min(1.0).powi(2);
        let y = rim + 3 - width / 9 - rise * layer - ui.sway((to_fall * area.h as f32 * 0.7) as i32);
        let aside = if across == 1 { 0 } else { (along * spread as f32) as i32 };
        ui.canvas.blit_centred(&sprite, Rect::new(x + aside, y, 0, 0));
    }
    ui.canvas.blit(lip, x - lip.width() / 2, rim);
    let (hub, angle) = ((x, foot - DIAL.0), SWING * (2.0 * load - 1.0));
    let tip = (hub.0 + (DIAL.1 * angle.sin()).round() as i32, hub.1 - (DIAL.1 * angle.cos()).round() as i32);
    ui.canvas.line(hub, tip, hex(0xc83838));
    ui.canvas.fill(Rect::new(hub.0 - 1, hub.1 - 1, 3, 3), hex(0x22182f));
    ui.canvas.set_clip(clip);
}
