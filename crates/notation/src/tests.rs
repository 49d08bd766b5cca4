use std::collections::BTreeMap;

use serde::Deserialize;

use super::*;

#[derive(Debug, PartialEq, Deserialize, serde::Serialize)]
#[serde(deny_unknown_fields)]
struct Bag {
    name: String,
    luck: u64,
    shift: (i8, f32),
    worn: Option<Grams>,
    things: Vec<Thing>,
    keys: BTreeMap<char, [bool; 2]>,
}

#[derive(Debug, PartialEq, Deserialize, serde::Serialize)]
struct Grams(u16);

#[derive(Debug, PartialEq, Deserialize, serde::Serialize)]
enum Thing {
    Hook,
    Lead(Grams),
    Line(f64, u8),
    Float { red: bool },
}

const BAG: &str = r#"(name:"Ящик\n",luck:18446744073709551615,shift:(-3,0.1),worn:Some((7)),things:[Hook,Lead((20)),Line(0.25,9),Float(red:true)],keys:{'ї':(true,false)})"#;

#[test]
fn what_is_read_is_written_back_the_same() {
    assert_eq!(write(&read::<Bag>(BAG).unwrap()).unwrap(), BAG);
}

#[test]
fn every_slip_gives_the_value_or_the_error_that_ron_gives() {
    for extensions in [Extensions::empty(), Extensions::IMPLICIT_SOME | Extensions::UNWRAP_VARIANT_NEWTYPES] {
        for (at, letter) in BAG.char_indices() {
            for slip in ["", "x", "9999", "-", ",", ")", "name:\"\","] {
                let text = [&BAG[..at], slip, &BAG[at + letter.len_utf8()..]].concat();
                let directly = ron::Options::default().with_default_extension(extensions).from_str::<Bag>(&text);
                assert_eq!(read_with(extensions, &text), directly, "{text}");
            }
        }
    }
}
