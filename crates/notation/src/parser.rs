//! The parser's side: serde's generic traits, put behind those of [`crate::source`].

use std::fmt;

use serde::de::{
    self, Deserialize, DeserializeSeed, Deserializer, EnumAccess, IgnoredAny, MapAccess, SeqAccess, VariantAccess,
    Visitor,
};

use crate::error::{Error, Result};
use crate::source::{Found, Parts, Shape, Sink, Source};

/// Passes whatever the parser finds on to a sink.
pub(crate) struct Relay<'a>(pub(crate) &'a mut dyn Sink);

/// A part of the parser, on loan to a sink. Its own error cannot pass through the sink, so it waits here.
struct Loan<A, E> {
    access: A,
    error: Option<E>,
}

impl<A, E: de::Error> Loan<A, E> {
    fn of(access: A, lend: impl FnOnce(&mut Self) -> Result<()>) -> std::result::Result<(), E> {
        let mut loan = Self { access, error: None };
        lend(&mut loan).map_err(|error| loan.error.unwrap_or_else(|| error.raise()))
    }

    fn ask<T>(&mut self, ask: impl FnOnce(&mut A) -> std::result::Result<T, E>) -> Result<T> {
        ask(&mut self.access).map_err(|error| {
            self.error = Some(error);
            <Error as de::Error>::custom("the parser has stopped")
        })
    }
}

struct Value<D>(Option<D>);
struct Payload<V>(Option<V>);
struct List<A>(A);
struct Map<A>(A);

impl<'de, D: Deserializer<'de>> Source for Loan<Value<D>, D::Error> {
    fn read(&mut self, shape: Shape, sink: &mut dyn Sink) -> Result<()> {
        self.ask(|Value(parser)| {
            let (parser, relay) = (parser.take().expect("a value is read once"), Relay(sink));
            match shape {
                Shape::Bool => parser.deserialize_bool(relay),
                Shape::Char => parser.deserialize_char(relay),
                Shape::I8 => parser.deserialize_i8(relay),
                Shape::I16 => parser.deserialize_i16(relay),
                Shape::I32 => parser.deserialize_i32(relay),
                Shape::I64 => parser.deserialize_i64(relay),
                Shape::U8 => parser.deserialize_u8(relay),
                Shape::U16 => parser.deserialize_u16(relay),
                Shape::U32 => parser.deserialize_u32(relay),
                Shape::U64 => parser.deserialize_u64(relay),
                Shape::F32 => parser.deserialize_f32(relay),
                Shape::F64 => parser.deserialize_f64(relay),
                Shape::Text => parser.deserialize_string(relay),
                Shape::Ignored => IgnoredAny::deserialize(parser).and_then(|_| relay.visit_unit()),
                Shape::Unit => parser.deserialize_unit(relay),
                Shape::UnitStruct(name) => parser.deserialize_unit_struct(name, relay),
                Shape::Option => parser.deserialize_option(relay),
                Shape::Newtype(name) => parser.deserialize_newtype_struct(name, relay),
                Shape::List => parser.deserialize_seq(relay),
                Shape::Tuple(length) => parser.deserialize_tuple(length, relay),
                Shape::TupleStruct(name, length) => parser.deserialize_tuple_struct(name, length, relay),
                Shape::Map => parser.deserialize_map(relay),
                Shape::Struct(name, fields) => parser.deserialize_struct(name, fields, relay),
                Shape::Enum(name) => parser.deserialize_enum(name, &[], relay),
            }
        })
    }
}

impl<'de, V: VariantAccess<'de>> Source for Loan<Payload<V>, V::Error> {
    fn read(&mut self, shape: Shape, sink: &mut dyn Sink) -> Result<()> {
        self.ask(|Payload(variant)| {
            let (variant, relay) = (variant.take().expect("a value is read once"), Relay(sink));
            match shape {
                Shape::Unit => variant.unit_variant().and_then(|()| relay.visit_unit()),
                Shape::Tuple(length) => variant.tuple_variant(length, relay),
                Shape::Struct(_, fields) => variant.struct_variant(fields, relay),
                _ => variant.newtype_variant_seed(relay),
            }
        })
    }
}

impl<'de, A: SeqAccess<'de>> Parts for Loan<List<A>, A::Error> {
    fn next(&mut self, sink: &mut dyn Sink) -> Result<()> {
        self.ask(|List(list)| list.next_element_seed(Relay(sink))).map(drop)
    }

    fn name(&mut self) -> Result<Option<String>> {
        Err(de::Error::custom("a list has no names"))
    }

    fn value(&mut self, sink: &mut dyn Sink) -> Result<()> {
        self.next(sink)
    }
}

impl<'de, A: MapAccess<'de>> Parts for Loan<Map<A>, A::Error> {
    fn next(&mut self, sink: &mut dyn Sink) -> Result<()> {
        self.ask(|Map(map)| map.next_key_seed(Relay(sink))).map(drop)
    }

    fn name(&mut self) -> Result<Option<String>> {
        self.ask(|Map(map)| map.next_key_seed(Name))
    }

    fn value(&mut self, sink: &mut dyn Sink) -> Result<()> {
        self.ask(|Map(map)| map.next_value_seed(Relay(sink)))
    }
}

impl<'de> DeserializeSeed<'de> for Relay<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, parser: D) -> std::result::Result<(), D::Error> {
        Loan::of(Value(Some(parser)), |value| self.0.take(Found::Inner(value)))
    }
}

macro_rules! pass_on {
    ($($visit:ident($($value:ident: $type:ty)?) => $found:expr;)+) => {$(
        fn $visit<E: de::Error>(self, $($value: $type)?) -> std::result::Result<(), E> {
            self.0.take($found).map_err(Error::raise)
        }
    )+};
}

impl<'de> Visitor<'de> for Relay<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a value")
    }

    pass_on! {
        visit_unit() => Found::Nothing;
        visit_none() => Found::Nothing;
        visit_bool(value: bool) => Found::Bool(value);
        visit_i64(value: i64) => Found::Signed(value);
        visit_u64(value: u64) => Found::Unsigned(value);
        visit_f64(value: f64) => Found::Float(value);
        visit_str(value: &str) => Found::Text(value);
    }

    fn visit_some<D: Deserializer<'de>>(self, parser: D) -> std::result::Result<(), D::Error> {
        self.deserialize(parser)
    }

    fn visit_newtype_struct<D: Deserializer<'de>>(self, parser: D) -> std::result::Result<(), D::Error> {
        self.deserialize(parser)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> std::result::Result<(), A::Error> {
        Loan::of(List(list), |list| self.0.take(Found::Parts(list)))
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> std::result::Result<(), A::Error> {
        Loan::of(Map(map), |map| self.0.take(Found::Parts(map)))
    }

    fn visit_enum<A: EnumAccess<'de>>(self, choice: A) -> std::result::Result<(), A::Error> {
        let (name, variant) = choice.variant_seed(Name)?;
        Loan::of(Payload(Some(variant)), |payload| self.0.take(Found::Variant(&name, payload)))
    }
}

/// Reads the name of a field or a variant.
struct Name;

impl<'de> DeserializeSeed<'de> for Name {
    type Value = String;

    fn deserialize<D: Deserializer<'de>>(self, parser: D) -> std::result::Result<String, D::Error> {
        parser.deserialize_identifier(self)
    }
}

impl Visitor<'_> for Name {
    type Value = String;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a name")
    }

    fn visit_str<E: de::Error>(self, name: &str) -> std::result::Result<String, E> {
        Ok(name.to_owned())
    }
}
