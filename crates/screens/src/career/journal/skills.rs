//! The six skills, each with a rank to raise or lower.

use base::ItemId;
use canvas::Rect;
use game::PlayerView;
use game::career::{CareerCommand, Skill};
use i18n::say;
use ui::{LINE, Style};

use crate::common::{ItemWidgets, Ui};

const EMBLEMS: [&str; Skill::ALL.len()] = ["worm", "spinner", "float", "rod_spinning", "fish_finder", "nacre"];
const EMBLEM: i32 = 48;
const BUTTON: i32 = 22;

pub(super) fn show(ui: &mut Ui, game: PlayerView, area: Rect, footer: Rect) {
    for (cell, skill) in area.grid(2, 3, 5).zip(Skill::ALL) {
        card(ui, game, cell, skill);
    }
    let points = game.skill_points();
    let style = if points > 0 { Style::TEXT.colour(ui.theme.accent) } else { ui.dim() };
    ui.label(footer.pad(2, 0), &say!(ui.words, "journal-points", points = points), style);
}

fn card(ui: &mut Ui, game: PlayerView, area: Rect, skill: Skill) {
    let (words, rank, name) = (ui.words, game.rank(skill), ui.words.of("skill", skill.key()));
    ui.well(area);
    let mut room = area.pad(6, 6);
    let emblem = room.take_left(EMBLEM).centred(EMBLEM, EMBLEM);
    ui.canvas.ellipse(emblem, if rank > 0 { ui.theme.lit } else { ui.theme.panel });
    ui.large_icon(emblem, game.catalogue(), &ItemId::of(EMBLEMS[skill.index()]).into());
    room.take_left(7);
    let title = room.take_top(LINE + 5);
    ui.label(title, &name, Style::HEADING.colour(ui.theme.accent));
    let colour = if rank > 0 { ui.theme.good } else { ui.theme.dim };
    let sign = if skill == Skill::KeenSense { '-' } else { '+' };
    ui.label(title, &format!("{sign}{}", words.percent(skill.bonus(rank))), Style::HEADING.colour(colour).right());

    let mut ranks = room.take_bottom(BUTTON - 2);
    ui.paragraph(room, &words.get(&format!("skill-{}.about", skill.key())), Style::TEXT);
    let steps = [
        (ranks.take_right(BUTTON), "+", Some(rank + 1).filter(|&rank| rank <= Skill::TOP_RANK)),
        (ranks.take_left(BUTTON), "-", rank.checked_sub(1)),
    ];
    for (button, sign, wanted) in steps {
        let command = wanted.map(|rank| game::Command::from(CareerCommand::SetRank(skill, rank)));
        let allowed = command.as_ref().is_some_and(|command| game.check(command).is_ok());
        if ui.tile(button, &format!("{name} {sign}"), allowed).used {
            ui.out.commands.extend(command);
        }
        ui.label(button.shift(0, -1), sign, if allowed { Style::HEADING } else { ui.dim() }.centre());
    }
    for (pip, number) in ranks.pad(5, 2).grid(Skill::TOP_RANK as usize, 1, 2).zip(1..) {
        let earned = number <= rank;
        ui.rounded(pip, if earned { ui.theme.good } else { ui.theme.trim.faded(0.25) });
        let style = Style::FIGURES.colour(if earned { ui.theme.raised } else { ui.theme.dim });
        ui.label(pip, &format!("{:.0}", 100.0 * skill.bonus(number)), style.centre());
    }
}
