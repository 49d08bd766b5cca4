//! Throwing groundbait by hand.

use game::{Command, PlayerView};
use tackle::{Catalogue, Item, Stack};

use super::picker::Picker;
use crate::common::Outbox;

fn is_groundbait(catalogue: &Catalogue, item: &Item) -> bool {
    item.feed(catalogue).is_some()
}

pub(crate) fn groundbaits(game: PlayerView<'_>) -> impl Iterator<Item = &Stack> {
    game.gear().stacks().filter(move |stack| is_groundbait(game.catalogue(), &stack.item))
}

/// Throws at once if there is only one mix to throw, and otherwise asks which.
pub(crate) fn throw_groundbait(game: PlayerView, at: world::Point, out: &mut Outbox) {
    let command = move |item: &Item| Command::Feed(item.clone(), at);
    let mut mixes = groundbaits(game);
    match (mixes.next(), mixes.next()) {
        (Some(only), None) => out.send(command(&only.item)),
        _ => out.open(Picker::new("pick-groundbait", is_groundbait, command)),
    }
}
