//! Layout for two players: the first has the frame's left corners, and a guest its right.

use canvas::{Colour, Rect, hex};

use super::{Host, Style, Ui};

/// The number of the player who has the right of the frame.
const GUEST: usize = 1;
/// The colours of the two players' clothes.
const COLOURS: [Colour; 2] = [hex(0xf2937b), hex(0x9fd88c)];

impl<H: Host> Ui<'_, H> {
    pub const BADGE: i32 = 16;

    pub fn is_shared(&self) -> bool {
        self.player.is_some()
    }

    /// The part of the frame that this player's instruments keep to.
    pub fn lane(&self) -> Rect {
        let mut frame = self.bounds;
        if self.is_shared() { self.take_outer(&mut frame, self.bounds.w / 2) } else { frame }
    }

    /// Takes `width` from the end of `row` that is nearer this player's corner.
    pub fn take_outer(&self, row: &mut Rect, width: i32) -> Rect {
        if self.player == Some(GUEST) { row.take_right(width) } else { row.take_left(width) }
    }

    /// Rows that the clock takes from the top middle of a shared frame, where notices would otherwise begin.
    pub fn under_the_clock(&self) -> i32 {
        if self.is_shared() { 37 } else { 0 }
    }

    /// A player's number on their colour, in the middle of `area`.
    pub fn badge(&mut self, area: Rect, player: usize) {
        let (side, ink) = (area.w.min(area.h).min(Self::BADGE), super::Theme::NIGHT.outline);
        let chip = area.centred(side, side);
        self.rounded(chip, ink);
        self.rounded(chip.inset(1), COLOURS[player]);
        let style = if side < Self::BADGE { Style::FIGURES } else { Style::TEXT };
        self.label(chip, &(player + 1).to_string(), style.colour(ink).centre());
    }
}
