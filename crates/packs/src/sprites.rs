//! `sprites/*.txt`: icons for a pack's items and creatures, and new pictures for the game's own.

use canvas::{Canvas, Sheet, SheetProblem};

use crate::layer::Layer;
use crate::{Fault, Folder, Phrase};

const ICON: (i32, i32) = (20, 20);
/// With a creature's id, these name its two drawings in motion.
pub(crate) const STROKES: [&str; 2] = ["stroke_1", "stroke_2"];

pub(crate) fn lay(layer: &mut Layer, folder: &Folder) {
    let mut own = folder.files().filter(|(path, _)| path.starts_with("sprites/")).peekable();
    if own.peek().is_none() {
        return;
    }
    let mut sheet = Sheet::default();
    // These were checked when they were added.
    layer.files.under("assets/sprites/").for_each(|(_, text)| _ = sheet.read(text));
    let before = sheet.clone();
    let size = |sprite: &Canvas| (sprite.width(), sprite.height());
    for (path, text) in own {
        if let Err(error) = sheet.read(text) {
            layer.report.add(Fault::error(path, Some(error.line), word(error.problem)));
            continue;
        }
        for (line, name) in Sheet::names_in(text) {
            let is_item = name.parse().is_ok_and(|id| layer.content.catalogue.entry(id).is_some());
            let fault = match before.find(name).map(size).or(is_item.then_some(ICON)) {
                Some(wanted) if wanted == size(sheet.get(name)) => continue,
                Some((width, height)) => Fault::error(
                    path,
                    Some(line),
                    phrase!("fault-sprite-size", id = name, width = width, height = height),
                ),
                None if layer.report.is_excused(name) => continue,
                None if layer.content.scenes.iter().any(|scene| scene.props().any(|prop| prop == name)) => continue,
                None => Fault::warning(path, Some(line), phrase!("fault-unused-sprite", id = name)),
            };
            layer.report.add(fault);
        }
        layer.files.add(format!("assets/sprites/{}/{path}", layer.pack.id), text.to_owned());
    }
    layer.files.add(format!("assets/sprites/{}/strokes", layer.pack.id), missing_strokes(folder));
}

fn word(problem: SheetProblem) -> Phrase {
    match problem {
        SheetProblem::BadInk(text) => phrase!("fault-ink", text = text),
        SheetProblem::NoSprite(id) => phrase!("fault-no-sprite", id = id),
        SheetProblem::Unnamed => phrase!("fault-unnamed-sprite"),
        SheetProblem::NoColour(letter) => phrase!("fault-no-colour", letter = letter),
        SheetProblem::TooLarge(most) => phrase!("fault-large-sprite", most = most),
        SheetProblem::Ragged { width, first } => phrase!("fault-ragged-sprite", width = width, first = first),
    }
}

/// A creature that is redrawn without its strokes keeps its new shape as it moves, rather than flicker to the old.
fn missing_strokes(folder: &Folder) -> String {
    let own = folder.files().filter(|(path, _)| path.starts_with("sprites/"));
    let drawn: Vec<_> = own.flat_map(|(_, text)| Sheet::names_in(text)).map(|(_, name)| name).collect();
    let creatures = drawn.iter().filter_map(|name| name.strip_prefix("creature_"));
    let strokes = creatures.flat_map(|id| STROKES.map(|stroke| (format!("{stroke}_{id}"), id)));
    let missing = strokes.filter(|(stroke, _)| !drawn.contains(&stroke.as_str()));
    missing.map(|(stroke, id)| format!("@ {stroke} = creature_{id}\n")).collect()
}
