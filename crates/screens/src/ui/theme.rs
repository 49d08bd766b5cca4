//! The colours of the widgets.

use canvas::{Colour, hex};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Theme {
    pub(crate) panel: Colour,
    /// Sunk into a panel: slots and the tracks of bars.
    pub(crate) well: Colour,
    /// Standing out of a panel: buttons.
    pub(crate) raised: Colour,
    /// A button under the focus.
    pub(crate) lit: Colour,
    pub(crate) outline: Colour,
    pub(crate) trim: Colour,
    pub(crate) text: Colour,
    pub(crate) dim: Colour,
    /// Headings and the focus.
    pub(crate) accent: Colour,
    pub(crate) good: Colour,
    pub(crate) bad: Colour,
    /// Bars that judge nothing.
    pub(crate) water: Colour,
}

impl Theme {
    pub(crate) const NIGHT: Self = Self {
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

    pub(crate) const PAPER: Self = Self {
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
