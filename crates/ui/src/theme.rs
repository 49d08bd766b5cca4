//! The colours of the widgets.

use canvas::{Colour, hex};

#[derive(Clone, Copy, Debug)]
pub struct Theme {
    pub panel: Colour,
    /// Sunk into a panel: slots and the tracks of bars.
    pub well: Colour,
    /// Standing out of a panel: buttons.
    pub raised: Colour,
    /// A button under the focus.
    pub lit: Colour,
    pub outline: Colour,
    pub trim: Colour,
    pub text: Colour,
    pub dim: Colour,
    /// Headings and the focus.
    pub accent: Colour,
    pub good: Colour,
    pub bad: Colour,
    /// Bars that judge nothing.
    pub water: Colour,
}

impl Theme {
    pub const NIGHT: Self = Self {
        panel: hex(0x232540),
        well: hex(0x17182c),
        raised: hex(0x3a3f66),
        lit: hex(0x47568a),
        outline: hex(0x0f0e1c),
        trim: hex(0xb8935a),
        text: hex(0xf3e7c6),
        dim: hex(0xa29fbe),
        accent: hex(0xffd479),
        good: hex(0x8fd07a),
        bad: hex(0xf2836b),
        water: hex(0x6fb7b0),
    };

    pub const PAPER: Self = Self {
        panel: hex(0xf0e2bc),
        well: hex(0xdcc79c),
        raised: hex(0xfaf1d6),
        lit: hex(0xffe9a8),
        outline: hex(0x4a2f2e),
        trim: hex(0xa8845a),
        text: hex(0x45303c),
        dim: hex(0x84684e),
        accent: hex(0xa8481f),
        good: hex(0x3d7f45),
        bad: hex(0xb8392e),
        water: hex(0x3f8a94),
    };
}
