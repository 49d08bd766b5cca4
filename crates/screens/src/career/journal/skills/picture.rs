//! A small picture of each knack at work.

use base::ItemId;
use canvas::{Colour, Rect, hex};
use game::PlayerView;
use game::career::Skill;
use ui::Theme;

use crate::common::{FishWidgets, ItemWidgets, Ui};
use crate::fishing::knacks::{glitter, ring};

const WATER: [Colour; 2] = [hex(0x4a97b8), hex(0x24506e)];
const SHADOW: Colour = hex(0x14283c);
const THREAD: Colour = Colour::WHITE.with_alpha(210);

pub(super) fn paint(ui: &mut Ui, game: PlayerView, area: Rect, skill: Skill) {
    let (night, beat) = (Theme::NIGHT, ui.beat());
    ui.canvas.recolour(area, |_, y, _| WATER[0].mix(WATER[1], ((y - area.y) / 8 * 8) as f32 / area.h as f32));
    let (x, y) = area.centre();
    let at = |across: i32, down: i32| Rect::new(x + across, y + down, 0, 0);
    let fish = |ui: &mut Ui, place: Rect, width, in_colour| {
        if let Some(species) = game.all_cards().next() {
            ui.fish_or_shadow(place, species, width, in_colour && species.is_caught(), SHADOW);
        }
    };
    let clip = ui.canvas.set_clip(area);
    match skill {
        Skill::Frugal => {
            ui.sprite("plan_snag", at(-15, 10));
            ui.canvas.line((x + 24, area.y), (x + 10, y - 2), THREAD);
            ui.icon(at(8, 3), game.catalogue(), &ItemId::of("nacre").into());
        }
        Skill::Finesse => {
            fish(ui, at(0, 8), 30, false);
            let bar = at(0, -11).centred(46, 7);
            ui.canvas.fill(bar.inset(-1), night.outline);
            ui.canvas.fill(bar.centred(26, 7), night.good);
            ui.canvas.fill(bar.centred(8, 11), night.accent);
            ui.canvas.fill(bar.centred(2, 13), Colour::WHITE);
            [(-20, 5), (20, 2)].into_iter().for_each(|(across, down)| ui.sprite("hud_star", at(across, down)));
        }
        Skill::KeenSense => {
            ring(ui.canvas, (x, y + 5), 26, Colour::WHITE.faded(0.45));
            ring(ui.canvas, (x, y + 5), 20 - (beat / 10 % 12) as i32, night.accent);
            ui.sprite("float_near", at(0, 0));
        }
        Skill::SteadyHand => {
            ui.canvas.line((area.x, area.y + 2), (x + 2, y + 5), night.bad);
            ui.canvas.line((area.x, area.y + 3), (x + 2, y + 6), THREAD);
            fish(ui, at(13, 7), 32, false);
            ui.sprite("icon_star", at(-14, -6));
        }
        Skill::Naturalist => {
            fish(ui, at(-7, 4), 36, true);
            ui.sprite("icon_lens", at(18, -9));
        }
        Skill::AnglersLuck => {
            fish(ui, at(0, 9), 44, false);
            glitter(ui.canvas, at(0, -9).centred(48, 16), beat);
        }
    }
    ui.canvas.set_clip(clip);
}
