//! The side of the type being read. This is compiled for every type, so each method does as little as it can, and
//! calls only the one method of a visitor that its shape can lead to.

use serde::de::value::StrDeserializer;
use serde::de::{self, DeserializeSeed, Deserializer, EnumAccess, MapAccess, SeqAccess, VariantAccess, Visitor};

use crate::error::{Error, Result};
use crate::source::{Found, Names, Parts, Shape, Sink, Source};

/// Makes a value of what is found, and keeps it.
struct Slot<F, T> {
    make: Option<F>,
    value: Option<T>,
}

impl<F: FnOnce(Found) -> Result<T>, T> Sink for Slot<F, T> {
    fn take(&mut self, found: Found) -> Result<()> {
        let value = self.make.take().ok_or_else(misshapen)?(found)?;
        // There was no value before, and forgetting that saves a copy of the code that would drop one.
        std::mem::forget(self.value.replace(value));
        Ok(())
    }
}

/// What `make` makes of whatever `ask` puts into the sink, if it puts anything.
fn made<T, E>(
    ask: impl FnOnce(&mut dyn Sink) -> std::result::Result<(), E>,
    make: impl FnOnce(Found) -> Result<T>,
) -> std::result::Result<Option<T>, E> {
    let mut slot = Slot { make: Some(make), value: None };
    ask(&mut slot).map(|()| slot.value)
}

/// What `seed` reads from the value that `ask` hands over.
pub(crate) fn seeded<'de, S: DeserializeSeed<'de>, E>(
    ask: impl FnOnce(&mut dyn Sink) -> std::result::Result<(), E>,
    seed: S,
) -> std::result::Result<Option<S::Value>, E> {
    made(ask, grown_from(seed))
}

/// A function of its own, so that a type has one sink wherever it is read from.
fn grown_from<'de, S: DeserializeSeed<'de>>(seed: S) -> impl FnOnce(Found) -> Result<S::Value> {
    |found| seed.deserialize(found.inner()?)
}

fn misshapen() -> Error {
    de::Error::custom("this is not of the shape that was asked for")
}

impl<'a> Found<'a> {
    fn inner(self) -> Result<Reader<'a>> {
        if let Self::Inner(source) = self { Ok(Reader(source)) } else { Err(misshapen()) }
    }

    fn parts(self) -> Result<Items<'a>> {
        if let Self::Parts(parts) = self { Ok(Items(parts)) } else { Err(misshapen()) }
    }
}

struct Reader<'a>(&'a mut dyn Source);

impl Reader<'_> {
    fn read<T>(self, shape: Shape, make: impl FnOnce(Found) -> Result<T>) -> Result<T> {
        made(|sink| self.0.read(shape, sink), make)?.ok_or_else(misshapen)
    }
}

macro_rules! plain {
    ($($method:ident: $shape:ident, $found:ident $(($value:ident))? => $visit:ident;)+) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
            self.read(Shape::$shape, |found| match found {
                Found::$found $(($value))? => visitor.$visit($($value)?),
                _ => Err(misshapen()),
            })
        }
    )+};
}

impl<'de> Deserializer<'de> for Reader<'_> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value> {
        Err(de::Error::custom("a type must say what shape it has"))
    }

    serde::forward_to_deserialize_any! { bytes byte_buf identifier }

    plain! {
        deserialize_bool: Bool, Bool(value) => visit_bool;
        deserialize_char: Char, Text(value) => visit_str;
        deserialize_i8: I8, Signed(value) => visit_i64;
        deserialize_i16: I16, Signed(value) => visit_i64;
        deserialize_i32: I32, Signed(value) => visit_i64;
        deserialize_i64: I64, Signed(value) => visit_i64;
        deserialize_u8: U8, Unsigned(value) => visit_u64;
        deserialize_u16: U16, Unsigned(value) => visit_u64;
        deserialize_u32: U32, Unsigned(value) => visit_u64;
        deserialize_u64: U64, Unsigned(value) => visit_u64;
        deserialize_f32: F32, Float(value) => visit_f64;
        deserialize_f64: F64, Float(value) => visit_f64;
        deserialize_str: Text, Text(value) => visit_str;
        deserialize_string: Text, Text(value) => visit_str;
        deserialize_ignored_any: Ignored, Nothing => visit_unit;
        deserialize_unit: Unit, Nothing => visit_unit;
    }

    fn deserialize_unit_struct<V: Visitor<'de>>(self, name: &'static str, visitor: V) -> Result<V::Value> {
        self.read(Shape::UnitStruct(name), |_| visitor.visit_unit())
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        self.read(Shape::Option, |found| match found {
            Found::Inner(source) => visitor.visit_some(Reader(source)),
            _ => visitor.visit_none(),
        })
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, name: &'static str, visitor: V) -> Result<V::Value> {
        self.read(Shape::Newtype(name), |found| visitor.visit_newtype_struct(found.inner()?))
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        self.read(Shape::List, |found| visitor.visit_seq(found.parts()?))
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, length: usize, visitor: V) -> Result<V::Value> {
        self.read(Shape::Tuple(length), |found| visitor.visit_seq(found.parts()?))
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        length: usize,
        visitor: V,
    ) -> Result<V::Value> {
        self.read(Shape::TupleStruct(name, length), |found| visitor.visit_seq(found.parts()?))
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        self.read(Shape::Map, |found| visitor.visit_map(found.parts()?))
    }

    fn deserialize_struct<V: Visitor<'de>>(self, name: &'static str, fields: Names, visitor: V) -> Result<V::Value> {
        self.read(Shape::Struct(name, fields), |found| visitor.visit_map(Fields(found.parts()?)))
    }

    fn deserialize_enum<V: Visitor<'de>>(self, name: &'static str, _: Names, visitor: V) -> Result<V::Value> {
        self.read(Shape::Enum(name), |found| match found {
            Found::Variant(name, payload) => visitor.visit_enum(Variant(name, Reader(payload))),
            _ => Err(misshapen()),
        })
    }
}

/// Of a list or a map.
struct Items<'a>(&'a mut dyn Parts);

impl<'de> SeqAccess<'de> for Items<'_> {
    type Error = Error;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>> {
        seeded(|sink| self.0.next(sink), seed)
    }
}

impl<'de> MapAccess<'de> for Items<'_> {
    type Error = Error;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>> {
        self.next_element_seed(seed)
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value> {
        seeded(|sink| self.0.value(sink), seed)?.ok_or_else(misshapen)
    }
}

/// Of a struct.
struct Fields<'a>(Items<'a>);

impl<'de> MapAccess<'de> for Fields<'_> {
    type Error = Error;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>> {
        self.0.0.name()?.map(|name| seed.deserialize(StrDeserializer::new(&name))).transpose()
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value> {
        self.0.next_value_seed(seed)
    }
}

struct Variant<'a>(&'a str, Reader<'a>);

impl<'de, 'a> EnumAccess<'de> for Variant<'a> {
    type Error = Error;
    type Variant = Reader<'a>;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<(S::Value, Reader<'a>)> {
        Ok((seed.deserialize(StrDeserializer::<Error>::new(self.0))?, self.1))
    }
}

impl<'de> VariantAccess<'de> for Reader<'_> {
    type Error = Error;

    fn unit_variant(self) -> Result<()> {
        self.read(Shape::Unit, |_| Ok(()))
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value> {
        self.read(Shape::Newtype(""), grown_from(seed))
    }

    fn tuple_variant<V: Visitor<'de>>(self, length: usize, visitor: V) -> Result<V::Value> {
        self.deserialize_tuple(length, visitor)
    }

    fn struct_variant<V: Visitor<'de>>(self, fields: Names, visitor: V) -> Result<V::Value> {
        self.deserialize_struct("", fields, visitor)
    }
}
