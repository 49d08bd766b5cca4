//! `Host`: all that the widgets ask of the program that shows them.

use canvas::{Font, Sheet};
use i18n::Language;

use crate::input::{Bindings, KeyLayout};

/// The types that a [`Ui`](crate::Ui) carries. Screens use them whole, and widgets only through these traits.
pub trait Host: 'static {
    type Art: Skin;
    type Settings: Preferences;
    /// What is drawn behind the screens. No widget looks at it.
    type Backdrop;
    type Outbox: Feedback + Default;
}

/// What widgets are drawn with.
pub trait Skin {
    /// On lines of [`LINE`](crate::LINE) pixels.
    fn text(&self) -> &Font;
    fn heading(&self) -> &Font;
    /// As high as the heading.
    fn handwriting(&self) -> &Font;
    /// Digits and a few signs, for counts.
    fn figures(&self) -> &Font;
    fn sprites(&self) -> &Sheet;
}

/// The player's choices that change a widget.
pub trait Preferences {
    fn large_text(&self) -> bool;
    fn reduced_motion(&self) -> bool;
    fn bindings(&self) -> &Bindings;
    fn key_layout(&self) -> &KeyLayout;
}

/// What a widget may ask for.
pub trait Feedback {
    fn sound(&mut self, sound: Sound);
    fn close_screen(&mut self);
    fn switch_language(&mut self, language: Language);
    /// The letter keys write in this step, and are no buttons.
    fn take_typing(&mut self);
    /// The clipboard's text should come as if it were typed.
    fn paste(&mut self);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Move,
    Confirm,
    Back,
    Refuse,
    Page,
}
