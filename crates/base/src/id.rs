//! Permanent string ids, stored inline so that they copy and compare like numbers.

use std::fmt;

const LONGEST: usize = 32;

/// Text that cannot be an id.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{0}\" is not an id: use 1 to {LONGEST} characters from a-z, 0-9 and _")]
pub struct BadId(String);

const fn pack(text: &str) -> Option<[u8; LONGEST]> {
    let bytes = text.as_bytes();
    if bytes.is_empty() || bytes.len() > LONGEST {
        return None;
    }
    let mut packed = [0; LONGEST];
    let mut at = 0;
    while at < bytes.len() {
        if !matches!(bytes[at], b'a'..=b'z' | b'0'..=b'9' | b'_') {
            return None;
        }
        packed[at] = bytes[at];
        at += 1;
    }
    Some(packed)
}

/// Sorts as the text does, without the library call that comparing bytes takes. Maps of ids are read at every step.
#[inline]
fn as_numbers(bytes: &[u8; LONGEST]) -> (u128, u128) {
    let (halves, _) = bytes.as_chunks();
    (u128::from_be_bytes(halves[0]), u128::from_be_bytes(halves[1]))
}

macro_rules! id {
    ($(#[$meta:meta])* $name:ident) => {
        $(#[$meta])*
        #[derive(Clone, Copy, PartialEq, Eq, Hash, serde::Deserialize)]
        #[serde(try_from = "String")]
        pub struct $name([u8; LONGEST]);

        impl $name {
            /// An id written in code. Text from outside goes through `parse`.
            ///
            /// # Panics
            /// If `text` is not an id.
            pub const fn of(text: &str) -> Self {
                Self(pack(text).expect("an id is 1 to 32 characters from a-z, 0-9 and _"))
            }

            pub fn as_str(&self) -> &str {
                let end = self.0.iter().position(|&byte| byte == 0).unwrap_or(LONGEST);
                std::str::from_utf8(&self.0[..end]).expect("ids are ASCII")
            }
        }

        impl Ord for $name {
            #[inline]
            fn cmp(&self, other: &Self) -> std::cmp::Ordering {
                as_numbers(&self.0).cmp(&as_numbers(&other.0))
            }
        }

        impl PartialOrd for $name {
            #[inline]
            fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
                Some(self.cmp(other))
            }
        }

        impl std::str::FromStr for $name {
            type Err = BadId;
            fn from_str(text: &str) -> Result<Self, BadId> {
                pack(text).map(Self).ok_or_else(|| BadId(text.to_owned()))
            }
        }

        impl TryFrom<String> for $name {
            type Error = BadId;
            fn try_from(text: String) -> Result<Self, BadId> {
                text.parse()
            }
        }

        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.as_str())
            }
        }

        impl save::Stored for $name {
            type Shape = save::Id;

            fn store(&self) -> Self::Shape {
                self.as_str().to_owned()
            }

            fn restore(text: &Self::Shape) -> Result<Self, save::Unfit> {
                text.parse().map_err(|error: BadId| save::Unfit(error.to_string()))
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.pad(self.as_str())
            }
        }

        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                self.as_str().fmt(f)
            }
        }
    };
}

id!(
    /// A kind of tackle, bait, material or tool.
    ItemId
);
id!(
    /// A species of an album.
    SpeciesId
);
id!(
    /// An epithet or a proper name in the phrasebook.
    NameId
);
id!(
    /// A water.
    WaterId
);
id!(
    /// A named spot, unique among all waters.
    SpotId
);
id!(
    /// A thing at a water that can be restored.
    WorkId
);
id!(
    /// A creature that comes to traps.
    CreatureId
);
id!(
    /// A pack of added content.
    PackId
);
id!(
    /// Someone who lives in the valley.
    PersonId
);
id!(
    /// A scene of the story.
    SceneId
);
id!(
    /// A piece of junk, or a treasure.
    FindId
);
id!(
    /// A hat, a suit of clothes, or another part of how an angler looks.
    GarmentId
);
id!(
    /// A match of the programme.
    MatchId
);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ids_sort_as_their_text() {
        let texts = ["a", "a_long_id_that_ends_in_1", "a_long_id_that_ends_in_2", "ab", "b"];
        assert!(texts.map(ItemId::of).is_sorted_by(|a, b| a < b));
    }

    #[test]
    fn an_id_keeps_its_text_up_to_the_limit() {
        let longest = "a".repeat(LONGEST);
        assert_eq!(longest.parse::<ItemId>().unwrap().as_str(), longest);
        assert_eq!(ItemId::of("hook_16").to_string(), "hook_16");
    }

    #[test]
    fn bad_text_is_refused_by_name() {
        for text in ["", "Worm", "черв", "a b", &"a".repeat(LONGEST + 1)] {
            assert!(text.parse::<ItemId>().unwrap_err().to_string().starts_with(&format!("\"{text}\"")));
        }
    }
}
