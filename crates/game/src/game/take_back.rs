//! Taking a trade back before leaving the stall.
//!
//! The first trade of a visit notes the game as it was. To take one back, the game returns to that note and carries
//! out the visit's other commands again, so prices, quests and their rewards all come out exact.

use std::sync::Arc;

use tackle::{Gear, GearCommand};

use super::Game;
use crate::market::{MarketEvent, MarketRefusal};
use crate::{AnglerId, Command, Events};

/// A visit lasts while time stands still, and while nothing is done that reaches beyond the stall and the bag. It is
/// not saved: to close the game is to leave the stall.
#[derive(Clone)]
pub(super) struct StallVisit {
    /// As it was before the first trade.
    before: Arc<Game>,
    /// Everything that has been done since, that trade included.
    commands: Vec<(AnglerId, Command)>,
}

/// A rumour is no trade in this sense: it cannot be unheard.
fn is_trade(command: &Command) -> bool {
    match command {
        Command::Gear(command) => command.needs_stall(),
        _ => matches!(command, Command::SellFish(_) | Command::FillOrder),
    }
}

/// It can be done again without the player seeing anything happen twice.
fn belongs_to_a_visit(command: &Command) -> bool {
    match command {
        Command::Gear(command) => !matches!(command, GearCommand::Release(_)),
        Command::BuyRumour(_) | Command::ReadOrder | Command::NoteRack(_) => true,
        Command::Knowledge(_) | Command::Career(_) => true,
        _ => is_trade(command),
    }
}

impl StallVisit {
    /// The visit as it stands once `command` has been carried out in `game`.
    pub(super) fn after(visit: Option<Self>, who: AnglerId, command: &Command, game: &Game) -> Option<Self> {
        match visit {
            _ if *command == Command::TakeBack => visit,
            Some(mut visit) if belongs_to_a_visit(command) => {
                visit.commands.push((who, command.clone()));
                Some(visit)
            }
            _ => is_trade(command)
                .then(|| Self { before: Arc::new(game.clone()), commands: vec![(who, command.clone())] }),
        }
    }

    pub(super) fn last_trade(&self, who: AnglerId) -> Option<usize> {
        self.commands.iter().rposition(|(trader, command)| *trader == who && is_trade(command))
    }
}

/// The game as it would be had the angler's last trade never been made. What they did with their gear after it is
/// undone too, since that may have used what was bought.
pub(super) fn without_last_trade(visit: Option<&StallVisit>, who: AnglerId) -> Result<Game, MarketRefusal> {
    let (visit, trade) =
        visit.and_then(|visit| Some((visit, visit.last_trade(who)?))).ok_or(MarketRefusal::NothingToTakeBack)?;
    let mut game = Game::clone(&visit.before);
    for (index, (doer, command)) in visit.commands.iter().enumerate() {
        if index == trade || index > trade && *doer == who && matches!(command, Command::Gear(_)) {
            continue;
        }
        game.check(*doer, command).map_err(|_| MarketRefusal::ProceedsSpent)?;
        game.carry_out(*doer, command);
    }
    game.events = Events::new();
    Ok(game)
}

pub(super) fn take_back(game: &mut Game, who: AnglerId) {
    let Ok(mut earlier) = without_last_trade(game.stall_visit.as_ref(), who) else { return };
    for which in marks_that_differ(earlier.view(who).gear(), game.view(who).gear()) {
        earlier.carry_out(who, &GearCommand::Favour(which).into());
    }
    *game = Game { events: std::mem::take(&mut game.events), ..earlier };
    game.out.tell(who, MarketEvent::TakenBack);
}

/// The places in the `earlier` keepnet of the fish that are in the `later` one too, but with the other favourite mark.
fn marks_that_differ(earlier: &Gear, later: &Gear) -> Vec<usize> {
    let mut unmatched: Vec<_> = earlier.keepnet().fish().iter().enumerate().collect();
    let differs = |netted: &tackle::Netted| {
        let same = unmatched.iter().enumerate().filter(|(_, (_, own))| own.fish == netted.fish);
        let (place, _) = same.min_by_key(|(_, (_, own))| own.favourite != netted.favourite)?;
        let (which, own) = unmatched.remove(place);
        (own.favourite != netted.favourite).then_some(which)
    };
    later.keepnet().fish().iter().filter_map(differs).collect()
}
