//! `album --out` and `guide --out` cost a player no other file.

use std::fs;

use crate::commands::{complaint, run};

#[test]
fn only_a_file_of_its_own_kind_is_replaced_unless_forced() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("out");
    let out = path.to_str().unwrap();
    let photograph = canvas::Canvas::new(40, 30).to_png().unwrap();
    let strangers = [&include_bytes!("../saves/format-1.ron")[..], &photograph, b"<!doctype html><title>Mine</title>"];
    for command in ["album", "guide"] {
        let stranger_is_kept = |stranger: &&[u8]| {
            fs::write(&path, stranger).unwrap();
            complaint(&[command, "--out", out]).contains("--force") && fs::read(&path).unwrap() == *stranger
        };
        assert!(strangers.iter().all(stranger_is_kept), "{command}");
        assert!(run(&[command, "--lang", "en", "--out", out, "--force"]).status.success());
        let english = fs::read(&path).unwrap();
        assert!(run(&[command, "--lang", "uk", "--out", out]).status.success());
        assert!(english.len() > 10_000 && fs::read(&path).unwrap() != english);
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    }
}

/// The shell's limit on the size of a file stands in for a full disk.
#[cfg(unix)]
#[test]
fn a_write_that_fails_leaves_the_old_file_and_no_draft() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("poster.png"), "the old one").unwrap();
    let script = "trap '' XFSZ; ulimit -f 8; exec \"$0\" album --out poster.png --force";
    let mut shell = std::process::Command::new("sh");
    let output = shell.args(["-c", script, env!("CARGO_BIN_EXE_tightline")]).current_dir(&folder).output().unwrap();
    assert!(output.status.code() == Some(1) && String::from_utf8_lossy(&output.stderr).contains("poster.png"));
    assert_eq!(fs::read_to_string(folder.path().join("poster.png")).unwrap(), "the old one");
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}
