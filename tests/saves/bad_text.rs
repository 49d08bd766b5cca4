//! Text that is not a profile. It is tested here because `save` is slow to build a second time.

use save::{DecodeError, decode};

#[test]
fn each_kind_of_bad_text_is_told_apart() {
    let fault = |text| decode(text).unwrap_err();
    assert_eq!(["", "(name: 1)", "(format: 0, )"].map(fault), [const { DecodeError::NoFormat }; 3]);
    assert_eq!(fault("(\n  format: 3, <anything>"), DecodeError::Newer(3));
    let unreadable = fault("(format: 2,\nnmae: \"Robin\")").to_string();
    assert!(
        unreadable.starts_with("it is not a profile in format 2: 2:") && unreadable.contains("nmae"),
        "{unreadable}"
    );
}
