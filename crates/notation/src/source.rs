//! Where the parser and the type being read meet. Neither knows what the other is.

use crate::error::Result;

pub(crate) type Names = &'static [&'static str];

/// What a type says that it is.
#[derive(Clone, Copy)]
pub(crate) enum Shape {
    Bool,
    Char,
    I8,
    I16,
    I32,
    I64,
    U8,
    U16,
    U32,
    U64,
    F32,
    F64,
    Text,
    Ignored,
    Unit,
    UnitStruct(&'static str),
    Option,
    Newtype(&'static str),
    List,
    Tuple(usize),
    TupleStruct(&'static str, usize),
    Map,
    Struct(&'static str, Names),
    Enum(&'static str),
}

/// What the parser found there.
pub(crate) enum Found<'a> {
    Nothing,
    Bool(bool),
    Signed(i64),
    Unsigned(u64),
    Float(f64),
    Text(&'a str),
    Inner(&'a mut dyn Source),
    Parts(&'a mut dyn Parts),
    Variant(&'a str, &'a mut dyn Source),
}

/// One value, which can be read once.
pub(crate) trait Source {
    fn read(&mut self, shape: Shape, sink: &mut dyn Sink) -> Result<()>;
}

/// The inside of a list, a map or a struct.
pub(crate) trait Parts {
    /// Hands over an item, or a key, as [`Found::Inner`]; or nothing, at the end.
    fn next(&mut self, sink: &mut dyn Sink) -> Result<()>;

    /// The name of a struct's next field, in place of its key.
    fn name(&mut self) -> Result<Option<String>>;

    /// Hands over what follows a key or a name.
    fn value(&mut self, sink: &mut dyn Sink) -> Result<()>;
}

pub(crate) trait Sink {
    fn take(&mut self, found: Found) -> Result<()>;
}
