//! `cargo xtask sound`: every cue, water and piece of music as a WAV file, with its levels.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use audio::{Ambience, Cue, Mixer, Struggle, Surface, Volumes};
use base::{Season, WaterKind, Weather};
use hound::{SampleFormat, WavSpec, WavWriter};

const RATE: u32 = 48_000;
const CHANNELS: u16 = 2;
/// A cue is over once its echo is under this level, which is one step of a 16-bit file.
const INAUDIBLE: f32 = 1.0 / i16::MAX as f32;
const LONGEST_CUE_SECONDS: f32 = 10.0;
const SCENE_SECONDS: f32 = 15.0;
const PIECE_SECONDS: f32 = 60.0;

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Render only the files whose names contain this
    #[arg(long, default_value = "", hide_default_value = true)]
    only: String,
}

pub fn run(options: &Options) -> Result<()> {
    std::fs::create_dir_all(&options.out).with_context(|| options.out.display().to_string())?;
    for cue in Cue::ALL {
        options.save(&format!("cue-{}", cue.key()), || one_cue(cue))?;
    }
    options.save("reel-and-drag", reel_and_drag)?;
    options.save("hooked-fish", hooked_fish)?;
    options.save("music-legend", || {
        let phases = [1, 2, 3].map(|phase| (Ambience { legend_phase: Some(phase), ..Ambience::default() }, 14.0));
        perform(Volumes { ambience: 0.0, ..Volumes::default() }, phases)
    })?;
    for water in WaterKind::ALL {
        options.save(&format!("water-{}", water.key()), || four_scenes(water))?;
        options.save(&format!("music-{}", water.key()), || {
            let scene = (Ambience { water, ..Ambience::default() }, PIECE_SECONDS);
            perform(Volumes { ambience: 0.0, ..Volumes::default() }, [scene])
        })?;
    }
    Ok(())
}

impl Options {
    fn save(&self, name: &str, render: impl FnOnce() -> Vec<f32>) -> Result<()> {
        if !name.contains(&self.only) {
            return Ok(());
        }
        let samples = render();
        let peak = samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
        let power = samples.iter().map(|&sample| f64::from(sample).powi(2)).sum::<f64>() / samples.len() as f64;
        println!("{name:<20} peak {:>5.1} dB   mean {:>5.1} dB", 20.0 * peak.log10(), 10.0 * power.log10());
        let path = self.out.join(format!("{name}.wav"));
        write_wav(&path, &samples).with_context(|| path.display().to_string())
    }
}

fn record(mixer: &mut Mixer, seconds: f32) -> Vec<f32> {
    let mut samples = vec![0.0; (seconds * RATE as f32) as usize * usize::from(CHANNELS)];
    mixer.render(&mut samples);
    samples
}

fn one_cue(cue: Cue) -> Vec<f32> {
    let mut mixer = Mixer::new(RATE);
    mixer.play(cue, 0.0);
    let mut samples = record(&mut mixer, LONGEST_CUE_SECONDS);
    let last = samples.iter().rposition(|sample| sample.abs() > INAUDIBLE).unwrap_or(0);
    samples.truncate((last + 1).next_multiple_of(CHANNELS.into()));
    samples
}

/// Each ambience in turn, for its number of seconds.
fn perform(volumes: Volumes, scenes: impl IntoIterator<Item = (Ambience, f32)>) -> Vec<f32> {
    let mut mixer = Mixer::new(RATE);
    mixer.set_volumes(volumes);
    let play = |(ambience, seconds)| {
        mixer.set_ambience(ambience);
        record(&mut mixer, seconds)
    };
    scenes.into_iter().flat_map(play).collect()
}

/// A spring dawn, a summer night, an autumn storm and a winter's day.
fn four_scenes(water: WaterKind) -> Vec<f32> {
    let dawn = Ambience { water, afloat: (water == WaterKind::Sea).then_some(0.0), ..Ambience::default() };
    let night = Ambience { hour: 23.0, season: Season::Summer, ..dawn };
    let storm = Ambience { hour: 15.0, season: Season::Autumn, weather: Weather::Thunder, wind: 0.9, ..dawn };
    let winter = Ambience { hour: 12.0, season: Season::Winter, frozen: water == WaterKind::Lake, wind: 0.4, ..dawn };
    perform(Volumes { music: 0.0, ..Volumes::default() }, [dawn, night, storm, winter].map(|it| (it, SCENE_SECONDS)))
}

/// The reel from rest to full speed, then the drag.
fn reel_and_drag() -> Vec<f32> {
    let speeds = (0..=20_u8).map(|step| f32::from(step) / 20.0);
    let reeling = speeds.clone().map(|reel| Ambience { reel, ..Ambience::default() });
    let running = speeds.map(|drag| Ambience { drag, ..Ambience::default() });
    perform(Volumes { ambience: 0.0, music: 0.0, ..Volumes::default() }, reeling.chain(running).map(|it| (it, 0.2)))
}

/// Runs to the left, the right, the surface and the bed; a line on each surface; a towed hull.
fn hooked_fish() -> Vec<f32> {
    let quiet = Struggle::default();
    let runs = [(-0.8, 0.0), (0.8, 0.0), (0.0, 1.0), (0.0, -1.0)].map(|(pan, rise)| Struggle {
        wake: 1.0,
        pan,
        rise,
        ..quiet
    });
    let rasps = Surface::ALL.map(|surface| Struggle { rasp: 1.0, surface, ..quiet });
    let struggles = runs.into_iter().chain(rasps).chain([Struggle { tow: 1.0, ..quiet }]);
    let scenes = struggles.flat_map(|it| [(it, 1.5), (quiet, 0.8)]);
    let scenes = scenes.map(|(it, seconds)| (Ambience { struggles: [it, quiet], ..Ambience::default() }, seconds));
    perform(Volumes { ambience: 0.0, music: 0.0, ..Volumes::default() }, scenes)
}

fn write_wav(path: &Path, samples: &[f32]) -> hound::Result<()> {
    let spec = WavSpec { channels: CHANNELS, sample_rate: RATE, bits_per_sample: 16, sample_format: SampleFormat::Int };
    let mut file = WavWriter::create(path, spec)?;
    samples.iter().try_for_each(|sample| file.write_sample((sample * f32::from(i16::MAX)) as i16))?;
    file.finalize()
}
