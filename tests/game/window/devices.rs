//! A missing display, graphics driver or sound device.

use std::fs::{self, File, Permissions};
use std::io::Read;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::Command;

use super::{Desktop, PATIENCE};

#[test]
fn without_a_display_the_game_says_so_and_names_the_tools() {
    let output = Command::new(env!("CARGO_BIN_EXE_tightline"))
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .output()
        .unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(["no display", "species", "album"].iter().all(|word| message.contains(word)), "{message}");
}

#[test]
fn without_a_graphics_driver_a_dialog_says_so_and_names_the_note() {
    let desktop = Desktop::start_with("us", "1280x720", &["-extension", "GLX"]);
    let data = tempfile::tempdir().unwrap();
    // It stands in for the desktop's dialog, and writes down what it was to show.
    let (zenity, shown) = (data.path().join("zenity"), data.path().join("shown"));
    fs::write(&zenity, format!("#!/bin/sh\necho \"$@\" >> '{}'\n", shown.display())).unwrap();
    fs::set_permissions(&zenity, Permissions::from_mode(0o755)).unwrap();

    let mut game = desktop.game(data.path());
    game.args(["--lang", "uk"])
        .env("PATH", data.path())
        .env("__EGL_VENDOR_LIBRARY_FILENAMES", data.path().join("none"));
    let output = game.output().unwrap();

    let note = data.path().join("reports/last-error.txt");
    assert!(!output.status.success());
    assert!(fs::read_to_string(&note).unwrap().contains("miniquad"));
    for told in [String::from_utf8(output.stderr).unwrap(), fs::read_to_string(shown).unwrap()] {
        assert!(told.contains("відеодрайвер") && told.contains(note.to_str().unwrap()), "{told}");
    }
}

/// Makes the default sound device a pipe, listens to it until it is not silent, and pulls it out.
fn plug_in_and_listen(data: &Path, name: &str) {
    let pipe = data.join(name);
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let device = format!("pcm.default {{ type file; slave.pcm {{ type null }}; file {pipe:?}; format raw }}");
    fs::write(data.join("alsa.conf"), device).unwrap();
    let (heard, hearing) = std::sync::mpsc::channel();
    std::thread::spawn({
        let (pipe, configuration) = (pipe.clone(), data.join("alsa.conf"));
        move || {
            let mut device = std::io::BufReader::new(File::open(&pipe).unwrap()).bytes();
            let sounded = device.any(|byte| byte.unwrap() != 0);
            [configuration, pipe].iter().try_for_each(fs::remove_file).unwrap();
            heard.send(sounded)
        }
    });
    assert_eq!(hearing.recv_timeout(PATIENCE), Ok(true), "nothing was heard from the {name}");
}

#[test]
fn sound_comes_from_a_device_that_is_plugged_in_late_and_from_the_next_when_that_is_pulled_out() {
    let (desktop, data) = (Desktop::start("us"), tempfile::tempdir().unwrap());
    let _session = desktop.play(data.path());
    plug_in_and_listen(data.path(), "speakers");
    plug_in_and_listen(data.path(), "headphones");
}
