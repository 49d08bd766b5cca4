//! The farms, the trap and the beds of the yard: what the bank offers at each, and a close look at one.

mod bed;
mod farm;

use audio::Cue;
use canvas::{Colour, Rect, hex, noise, shade};
use game::home::farms::{FarmCommand, FarmEvent, FarmKind, Holding};
use game::{Event, PlayerView};
use i18n::Localizer;

use crate::common::{Outbox, Toast, Ui};
use crate::gear::Net;

const SIZE: (i32, i32) = (476, 250);
const PICTURE_WIDTH: i32 = 160;
const ZOOM: i32 = 3;
const SKY: [Colour; 3] = [hex(0x78b4e0), hex(0xa4d0ec), hex(0xd4ecf0)];
const HEDGE: [Colour; 3] = [hex(0x5c9c64), hex(0x447c5c), hex(0x34604c)];
const GRASS: [Colour; 3] = [hex(0x84bc54), hex(0x64a048), hex(0x48803c)];
const SNOW: [Colour; 3] = [hex(0xf4f8fc), hex(0xdce8f4), hex(0xb8cce4)];
const WATER: [Colour; 4] = [hex(0x8cc8c8), hex(0x5ca4ac), hex(0x40849c), hex(0x2f6484)];

/// The message for the bubble over an angler at `holding`.
pub(crate) fn prompt(game: PlayerView, holding: Holding) -> String {
    match holding {
        Holding::Farm(kind) => format!("item-{}", game.content().farming.rule(kind).item),
        Holding::Bed(_) if game.has_a_yield(holding) => "farm-harvest".to_owned(),
        Holding::Bed(_) => "farm-bed".to_owned(),
    }
}

/// A ripe bed asks for no decision, so it is harvested on the spot.
pub(crate) fn visit(game: PlayerView, holding: Holding, out: &mut Outbox) {
    match holding {
        Holding::Farm(kind) => out.open(farm::Farm(kind)),
        Holding::Bed(_) if game.has_a_yield(holding) => out.send(FarmCommand::Collect),
        Holding::Bed(bed) => out.open(bed::Bed(bed)),
    }
}

pub(crate) fn announce(event: &Event, game: PlayerView, words: &Localizer, out: &mut Outbox) {
    let Event::Farm(event) = event else { return };
    out.cue(match event {
        FarmEvent::Placed(FarmKind::Trap) => Cue::SplashMedium,
        FarmEvent::Placed(_) => Cue::PutDown,
        FarmEvent::Fed(FarmKind::Trap) => Cue::Feed,
        FarmEvent::Fed(_) => Cue::Pour,
        FarmEvent::Sown(_) => Cue::Forage,
        FarmEvent::Stirred(FarmKind::Worms) => Cue::Wriggle,
        FarmEvent::Stirred(FarmKind::Maggots) => Cue::Buzz,
        FarmEvent::Stirred(FarmKind::Trap) => Cue::Bubbles,
        FarmEvent::Collected { .. } => Cue::Harvest,
        FarmEvent::Lifted => Cue::PickUp,
    });
    if let FarmEvent::Collected { bait: (id, count), fish, .. } = event {
        let bait = (*count > 0).then(|| format!("{} × {count}", words.of("item", id)));
        let names =
            fish.iter().filter_map(|fish| game.appearance(fish.species)).map(|species| words.species_name(species));
        out.toast(Toast::new("icon_bag", bait.into_iter().chain(names).collect::<Vec<_>>().join(", ")));
        if !fish.is_empty() && game.gear().keepnet().overflows() {
            out.open(Net::default());
        }
    }
}

/// The holding as the yard shows it, enlarged.
fn close_up(ui: &mut Ui, game: PlayerView, area: Rect, holding: Holding) {
    if !ui.drawing() {
        return;
    }
    let (afloat, drift) = (holding == Holding::Farm(FarmKind::Trap), ui.beat() as f32 / 90.0);
    let ground = if game.now().season() == base::Season::Winter { SNOW } else { GRASS };
    let (rows, horizon) = (area.h / ZOOM, area.h / ZOOM * if afloat { 2 } else { 3 } / 5);
    ui.canvas.recolour(area, |x, y, _| {
        let (x, y) = ((x - area.x) / ZOOM, (y - area.y) / ZOOM);
        let (hedge, near) = (8.0 + 9.0 * noise(x as f32 / 7.0, 0.0, 2), (y - horizon) as f32 / (rows - horizon) as f32);
        match horizon - y {
            ..=0 if afloat => shade(&WATER, near + 0.3 * noise(x as f32 / 9.0 + drift, y as f32, 6) - 0.15, x, y),
            ..=0 => shade(&ground, 0.6 * near + 0.4 * noise(x as f32 / 5.0, y as f32 / 2.0, 4), x, y),
            up if (up as f32) < hedge => {
                shade(&HEDGE, 0.8 - up as f32 / hedge + 0.4 * noise(x as f32 / 3.0, y as f32 / 3.0, 8), x, y)
            }
            _ => shade(&SKY, y as f32 / horizon as f32, x, y),
        }
    });
    let picture = scene::holding(&ui.art.sprites, game, holding, ui.beat()).enlarged(ZOOM);
    let (x, y) = (area.x + (area.w - picture.width()) / 2 / ZOOM * ZOOM, area.y + (rows - 4) * ZOOM - picture.height());
    ui.canvas.blit(&picture, x, y);
    ui.canvas.outline(area, ui.theme.outline);
}

/// The hour, with the date unless it is today's.
fn when(words: &Localizer, game: PlayerView, moment: base::Moment) -> String {
    let clock = words.clock(moment);
    if moment.day() == game.now().day() { clock } else { format!("{}, {clock}", words.date(moment)) }
}
