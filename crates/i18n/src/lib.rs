//! Messages, names and numbers in the player's language.

mod fish;
mod language;
mod names;
mod numbers;
mod tricks;
mod words;

pub use fluent::FluentValue as Value;
pub use language::Language;
pub use numbers::Units;
pub use words::{LocaleError, Localizer};

/// A message with its variables: `say!(words, "net-holds", fish = 3)`.
#[macro_export]
macro_rules! say {
    ($words:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $words.with(&$id, &[$((stringify!($name), $crate::Value::from($value))),*])
    };
}
