//! The room on each monitor of an X11 desktop.

use ui::Area;
use x11rb::protocol::randr::ConnectionExt as _;
use x11rb::protocol::xproto::ConnectionExt as _;

use super::X11;

/// Pixels allowed for a window's frame, which cannot be measured before it opens: above it, and at each other side.
const FRAME: (i32, i32) = (40, 4);

/// Each monitor less its panels and a window's frame, the primary one first.
pub(super) fn rooms(x11: &X11) -> Vec<Area> {
    let managed = !x11.numbers(x11.root, x11.atoms._NET_SUPPORTING_WM_CHECK).is_empty();
    let (above, beside) = if managed { FRAME } else { (0, 0) };
    let work = work_area(x11);
    let room = |monitor: Area| {
        let Area { x, y, width, height } = work.and_then(|work| work.within(monitor)).unwrap_or(monitor);
        Area { x: x + beside, y: y + above, width: width - 2 * beside, height: height - above - beside }
    };
    let monitors = monitors(x11).filter(|found| !found.is_empty()).or_else(|| Some(vec![whole_desktop(x11)?]));
    monitors.into_iter().flatten().map(room).filter(|room| room.width > 0 && room.height > 0).collect()
}

fn monitors(x11: &X11) -> Option<Vec<Area>> {
    let mut monitors = x11.server.randr_get_monitors(x11.root, true).ok()?.reply().ok()?.monitors;
    monitors.sort_by_key(|monitor| !monitor.primary);
    let areas = monitors.iter().map(|it| Area {
        x: it.x.into(),
        y: it.y.into(),
        width: it.width.into(),
        height: it.height.into(),
    });
    Some(areas.collect())
}

/// For a server that does not list its monitors, as some remote ones do not.
fn whole_desktop(x11: &X11) -> Option<Area> {
    let root = x11.server.get_geometry(x11.root).ok()?.reply().ok()?;
    Some(Area { x: 0, y: 0, width: root.width.into(), height: root.height.into() })
}

fn work_area(x11: &X11) -> Option<Area> {
    let desktop = x11.numbers(x11.root, x11.atoms._NET_CURRENT_DESKTOP).first().copied().unwrap_or(0);
    let areas = x11.numbers(x11.root, x11.atoms._NET_WORKAREA);
    let [x, y, width, height] = areas.as_chunks().0.get(desktop as usize)?.map(|number| number as i32);
    Some(Area { x, y, width, height })
}
