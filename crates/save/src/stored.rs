//! [`Stored`]: how a running type converts to and from its stored shape.

use std::collections::{BTreeMap, BTreeSet};

use crate::{Id, PerAngler, Rng};

/// Something in a save that this game cannot run with.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Unfit(pub String);

impl Unfit {
    /// `what` is a kind of thing, such as a season.
    pub fn unknown(what: &str, id: &str) -> Self {
        Self(format!("this game has no {what} \"{id}\""))
    }
}

/// A running type that has a shape in the newest format. Most implement it by [`stored_as!`](crate::stored_as).
pub trait Stored: Sized {
    type Shape;

    fn store(&self) -> Self::Shape;

    fn restore(shape: &Self::Shape) -> Result<Self, Unfit>;
}

/// [`Stored::restore`], for whichever type is wanted.
pub fn restore<T: Stored>(shape: &T::Shape) -> Result<T, Unfit> {
    T::restore(shape)
}

/// Implements [`Stored`] for a struct whose fields match those of its shape one to one.
///
/// `stored_as!(Pot => Pot { water, place: at })` stores `water` under its own name and `place` as `at`. A field of either
/// side that is not listed is a compile error.
#[macro_export]
macro_rules! stored_as {
    ($running:ty => $shape:ident { $($field:ident $(: $stored:ident)?),+ $(,)? }) => {
        $crate::stored_as!(@paired $running => $shape { $($field ($($stored)? $field))+ });
    };
    (@paired $running:ty => $shape:ident { $($field:ident ($stored:ident $($_unused:ident)?))+ }) => {
        impl $crate::Stored for $running {
            type Shape = $crate::$shape;

            fn store(&self) -> Self::Shape {
                $crate::$shape { $($stored: $crate::Stored::store(&self.$field)),+ }
            }

            fn restore(shape: &Self::Shape) -> Result<Self, $crate::Unfit> {
                Ok(Self { $($field: $crate::Stored::restore(&shape.$stored)?),+ })
            }
        }
    };
}

/// Gives ids to a table that the running game indexes by a closed set.
pub fn store_table<Key: Stored<Shape = Id>, T>(entries: impl IntoIterator<Item = (Key, T)>) -> BTreeMap<Id, T> {
    entries.into_iter().map(|(key, value)| (key.store(), value)).collect()
}

/// The values of `table` in the order of `keys`, with `absent` for a key that is newer than the save.
pub fn restore_table<Key: Stored<Shape = Id>, T: Copy, const N: usize>(
    table: &BTreeMap<Id, T>,
    keys: [Key; N],
    absent: T,
) -> [T; N] {
    keys.map(|key| table.get(&key.store()).copied().unwrap_or(absent))
}

macro_rules! stored_as_itself {
    ($($plain:ty),+) => {$(
        impl Stored for $plain {
            type Shape = Self;

            fn store(&self) -> Self {
                self.clone()
            }

            fn restore(shape: &Self) -> Result<Self, Unfit> {
                Ok(shape.clone())
            }
        }
    )+};
}

stored_as_itself!(bool, u8, u32, u64, i32, f32, String);

/// Counts are stored in 32 bits, so that a save is the same on every machine.
impl Stored for usize {
    type Shape = u32;

    fn store(&self) -> u32 {
        u32::try_from(*self).unwrap_or(u32::MAX)
    }

    fn restore(shape: &u32) -> Result<Self, Unfit> {
        Ok(*shape as Self)
    }
}

impl<T: Stored> Stored for Option<T> {
    type Shape = Option<T::Shape>;

    fn store(&self) -> Self::Shape {
        self.as_ref().map(T::store)
    }

    fn restore(shape: &Self::Shape) -> Result<Self, Unfit> {
        shape.as_ref().map(T::restore).transpose()
    }
}

impl<T: Stored> Stored for Box<T> {
    type Shape = Box<T::Shape>;

    fn store(&self) -> Self::Shape {
        Box::new(T::store(self))
    }

    fn restore(shape: &Self::Shape) -> Result<Self, Unfit> {
        T::restore(shape).map(Self::new)
    }
}

impl<A: Stored, B: Stored> Stored for (A, B) {
    type Shape = (A::Shape, B::Shape);

    fn store(&self) -> Self::Shape {
        (self.0.store(), self.1.store())
    }

    fn restore((a, b): &Self::Shape) -> Result<Self, Unfit> {
        Ok((A::restore(a)?, B::restore(b)?))
    }
}

impl<T: Stored<Shape: PartialEq> + Default> Stored for [T; 2] {
    type Shape = PerAngler<T::Shape>;

    fn store(&self) -> Self::Shape {
        let [host, guest] = self.each_ref().map(T::store);
        PerAngler { host, guest: Some(guest).filter(|guest| *guest != T::default().store()) }
    }

    fn restore(shape: &Self::Shape) -> Result<Self, Unfit> {
        Ok([T::restore(&shape.host)?, Option::restore(&shape.guest)?.unwrap_or_default()])
    }
}

impl<T: Stored> Stored for Vec<T> {
    type Shape = Vec<T::Shape>;

    fn store(&self) -> Self::Shape {
        self.iter().map(T::store).collect()
    }

    fn restore(shape: &Self::Shape) -> Result<Self, Unfit> {
        shape.iter().map(T::restore).collect()
    }
}

impl<T: Stored<Shape: Ord> + Ord> Stored for BTreeSet<T> {
    type Shape = BTreeSet<T::Shape>;

    fn store(&self) -> Self::Shape {
        self.iter().map(T::store).collect()
    }

    fn restore(shape: &Self::Shape) -> Result<Self, Unfit> {
        shape.iter().map(T::restore).collect()
    }
}

impl<K: Stored<Shape: Ord> + Ord, V: Stored> Stored for BTreeMap<K, V> {
    type Shape = BTreeMap<K::Shape, V::Shape>;

    fn store(&self) -> Self::Shape {
        self.iter().map(|(key, value)| (key.store(), value.store())).collect()
    }

    fn restore(shape: &Self::Shape) -> Result<Self, Unfit> {
        shape.iter().map(|(key, value)| Ok((K::restore(key)?, V::restore(value)?))).collect()
    }
}

/// A PCG32 generator shows its two numbers to serde alone, under the same names as [`Rng`].
impl Rng {
    pub fn of(generator: &impl serde::Serialize) -> Self {
        through_text(generator)
    }

    pub fn generator<T: serde::de::DeserializeOwned>(&self) -> T {
        through_text(self)
    }
}

fn through_text<T: serde::de::DeserializeOwned>(value: &impl serde::Serialize) -> T {
    ron::to_string(value).ok().and_then(|text| ron::from_str(&text).ok()).expect("both are a state and an increment")
}
