//! The side of a large tank's page: what is breeding in it, and what is still missing.

use base::{Appearance, Fry, Sex};
use canvas::Rect;
use fishart::{Fish, Pose};
use game::home::hut::{Brood, HutCommand, Need, Stand, Tank};
use game::{Command, PlayerView};
use i18n::say;
use ui::{LINE, Style};

use super::chooser::{Chooser, Wanted};
use crate::common::{CommandWidgets, FishWidgets, Ui, need_sprite};

const PICTURE_HEIGHT: i32 = 47;
const ROW: i32 = 18;
const BUTTON: i32 = 20;

/// Returns the choice of a pair, if that is asked for.
pub(super) fn show(ui: &mut Ui, game: PlayerView, area: Rect, stand: Stand, tank: &Tank) -> Option<Chooser> {
    let (words, outlook) = (ui.words, game.outlook(tank));
    let species = outlook.species.and_then(|species| game.appearance(species));
    ui.well(area);
    let mut room = area.pad(6, 3);
    ui.label(room.take_top(18), &words.of("hut-stage", stage(tank)), Style::HEADING.colour(ui.theme.accent).centre());
    ui.user_label(
        room.take_top(LINE),
        &species.map(|it| words.species_name(it)).unwrap_or_default(),
        ui.dim().centre(),
    );
    let picture = room.take_top(PICTURE_HEIGHT);
    match (tank.brood(), species) {
        (Some(Brood::Fry { fry, .. }), Some(species)) => young(ui, picture, species, fry),
        (Some(Brood::Roe { .. }), _) => ui.canvas.blit_centred(&ui.art.sprites.get("hut_roe").enlarged(2), picture),
        _ => couple(ui, picture, tank, species),
    }
    for &(need, met) in &outlook.needs {
        need_row(ui, room.take_top(ROW), need, met, species);
    }
    if let Some(Brood::Fry { .. }) = tank.brood() {
        ui.command_button(room.take_top(BUTTON + 4).pad(0, 2), &words.get("hut-rear"), game, HutCommand::Rear(stand));
    }
    let chooser = next_step(ui, game, &mut room, stand, tank);
    let (hours, needed) = tank.brood().map_or((0, Brood::COURTING_HOURS), Brood::progress);
    let colour = if outlook.lacks_nothing() { ui.theme.good } else { ui.theme.dim };
    let bar = room.take_bottom(12).pad(1, 2);
    ui.rounded(bar.inset(-1), ui.theme.raised);
    ui.bar(bar, hours as f32 / needed as f32, colour);
    let (text, colour) = match outlook.needs.iter().find(|(_, met)| !met) {
        _ if hours == needed => (words.get("hut-grown"), ui.theme.good),
        Some((need, _)) => (words.get(&format!("hut-need-{}.how", need.key())), ui.theme.text),
        None => (say!(words, &format!("hut-stage-{}.next", stage(tank)), hours = needed - hours), ui.theme.good),
    };
    let height = ui.paragraph_height(room.w, &text, Style::TEXT).min(room.h);
    ui.paragraph(room.centred(room.w, height), &text, Style::TEXT.colour(colour).centre());
    chooser
}

/// Takes room for the one button that moves a brood on. It keeps its place and the focus from the pair to the jar.
fn next_step(ui: &mut Ui, game: PlayerView, room: &mut Rect, stand: Stand, tank: &Tank) -> Option<Chooser> {
    let (pairs, sleep) = (game.pairs_for(stand), Command::SleepUntilHatched(stand));
    let (id, commands) = match pairs.as_slice() {
        _ if matches!(tank.brood(), Some(Brood::Fry { .. })) => {
            ("hut-collect", vec![HutCommand::Collect(stand).into()])
        }
        _ if game.check(&sleep).is_ok() => ("hut-sleep-until-hatched", vec![sleep]),
        [] => return None,
        [(_, settling)] => ("hut-breed", settling.iter().cloned().map(Command::Hut).collect()),
        _ => ("hut-breed", Vec::new()),
    };
    let button = room.take_bottom(BUTTON + 1).take_top(BUTTON);
    ui.start_focus(button);
    if !ui.button(button, &ui.words.get(id)) {
        return None;
    }
    let chooser = commands.is_empty().then(|| Chooser::new(Wanted::Pair(stand), button));
    commands.into_iter().for_each(|command| ui.out.send(command));
    chooser
}

pub(super) fn stage(tank: &Tank) -> &'static str {
    match tank.brood() {
        None => "none",
        Some(Brood::Courting { .. }) => "courting",
        Some(Brood::Roe { .. }) => "roe",
        Some(Brood::Fry { .. }) => "fry",
    }
}

fn need_row(ui: &mut Ui, row: Rect, need: Need, met: bool, species: Option<Appearance>) {
    let (words, mut row) = (ui.words, row.pad(0, 1));
    ui.rounded(row, if met { ui.theme.good.faded(0.16) } else { ui.theme.panel });
    ui.sprite(&need_sprite(need, species.map(|species| species.spawning)), row.take_left(24));
    ui.sprite(if met { "icon_tick" } else { "mark_wrong" }, row.take_right(18));
    let text = match (need, species) {
        (Need::Mature, Some(species)) => say!(words, "hut-need-mature.from", weight = words.weight(species.maturity)),
        (Need::Season, Some(species)) => words.of("hut-spawns", species.spawning.key()),
        _ => words.of("hut-need", need.key()),
    };
    ui.label(row, &text, if met { Style::TEXT } else { ui.dim() });
}

/// The two face each other. One that is missing is only a shape.
fn couple(ui: &mut Ui, area: Rect, tank: &Tank, species: Option<Appearance>) {
    let mut present = 0;
    for (sex, half) in Sex::ALL.into_iter().zip(area.grid(2, 1, 20)) {
        let badge = Rect::new(if sex == Sex::Female { half.x } else { half.right() - 11 }, half.y, 11, 13);
        let Some(species) = species else {
            ui.canvas.blit_centred(&ui.art.sprites.get(&format!("sex_{}", sex.key())).enlarged(2), half);
            continue;
        };
        let kin = tank.residents().iter().filter_map(|resident| resident.being.fish());
        let mate =
            kin.filter(|fish| (fish.species, fish.genes.sex) == (species.id, sex)).max_by_key(|fish| fish.weight);
        let style = fishart::Style {
            faces_left: sex == Sex::Male,
            silhouette: mate.is_none().then_some(ui.theme.raised),
            ..fishart::Style::new(area.h * 4 / 3)
        };
        let art = mate.map_or(species.into(), |fish| Fish::from(species).with(fish.genes));
        ui.canvas.blit_centred(&ui.art.fish.get(art, style), half);
        ui.sprite(&format!("sex_{}", sex.key()), badge);
        present += usize::from(mate.is_some());
    }
    if present == Sex::ALL.len() {
        ui.sprite("icon_heart", area.shift(0, -6 - (ui.beat() / 30 % 2) as i32));
    }
}

/// How the fry will look, how many they are, and how large they will grow.
fn young(ui: &mut Ui, mut area: Rect, species: Appearance, fry: &Fry) {
    let (words, picture) = (ui.words, area.take_left(70));
    let style = fishart::Style { pose: Pose::idle(ui.beat().into()), ..fishart::Style::new(60) };
    ui.canvas.blit_centred(&ui.art.fish.get(Fish::from(species).of_brood(fry), style), picture);
    let mut lines = area.pad(0, 4);
    ui.label(lines.take_top(LINE), &say!(words, "hut-fry-count", count = fry.count), Style::TEXT);
    let weight = words.weight(species.size.weight_at(fry.stature));
    ui.label(lines.take_top(LINE), &say!(words, "hut-fry-size", weight = weight), ui.dim());
    match fry.morph {
        Some(morph) => {
            ui.morph_gem(lines.take_left(11), morph);
            ui.label(lines.shift(2, 0), &words.of("morph", morph.key()), Style::TEXT.colour(ui.theme.accent));
        }
        None => _ = ui.label(lines, &words.of("shade", fry.shade.key()), ui.dim()),
    }
}
