//! A type's complaint, on its way back to the parser, which adds the place.

use serde::de::{self, Expected};

use crate::source::Names;

pub(crate) type Result<T> = std::result::Result<T, Error>;

/// Behind a pointer, which keeps every `Result` that carries it small.
#[derive(Debug, thiserror::Error)]
#[error("{0:?}")]
pub(crate) struct Error(Box<Complaint>);

#[derive(Debug)]
enum Complaint {
    Message(String),
    Length(usize, String),
    UnknownVariant(String, Names),
    UnknownField(String, Names),
    MissingField(&'static str),
    DuplicateField(&'static str),
}

impl Error {
    /// The same complaint as the parser's kind of error.
    pub(crate) fn raise<E: de::Error>(self) -> E {
        match *self.0 {
            Complaint::Message(message) => E::custom(message),
            Complaint::Length(found, expected) => E::invalid_length(found, &expected.as_str()),
            Complaint::UnknownVariant(found, expected) => E::unknown_variant(&found, expected),
            Complaint::UnknownField(found, expected) => E::unknown_field(&found, expected),
            Complaint::MissingField(field) => E::missing_field(field),
            Complaint::DuplicateField(field) => E::duplicate_field(field),
        }
    }
}

impl de::Error for Error {
    fn custom<T: std::fmt::Display>(message: T) -> Self {
        Self(Complaint::Message(message.to_string()).into())
    }

    fn invalid_length(found: usize, expected: &dyn Expected) -> Self {
        Self(Complaint::Length(found, expected.to_string()).into())
    }

    fn unknown_variant(found: &str, expected: Names) -> Self {
        Self(Complaint::UnknownVariant(found.to_owned(), expected).into())
    }

    fn unknown_field(found: &str, expected: Names) -> Self {
        Self(Complaint::UnknownField(found.to_owned(), expected).into())
    }

    fn missing_field(field: &'static str) -> Self {
        Self(Complaint::MissingField(field).into())
    }

    fn duplicate_field(field: &'static str) -> Self {
        Self(Complaint::DuplicateField(field).into())
    }
}
