//! Listening tests: the mixer is rendered and its samples are measured.

use base::{Season, WaterKind, Weather};

use crate::dsp::{Filter, Rate};
use crate::{Ambience, Cue, Mixer, Struggle, Surface, Volumes};

const RATE: u32 = 44_100;
const FULL: Volumes = Volumes { master: 1.0, effects: 1.0, ambience: 1.0, music: 1.0 };
const EFFECTS_ONLY: Volumes = Volumes { ambience: 0.0, music: 0.0, ..FULL };
const AMBIENCE_ONLY: Volumes = Volumes { effects: 0.0, music: 0.0, ..FULL };
const MUSIC_ONLY: Volumes = Volumes { effects: 0.0, ambience: 0.0, ..FULL };

/// -50 dB: a step of this size is lost under the quietest ambience.
const FAINTEST_CLICK: f32 = 0.003;

/// The left channel of a recording.
struct Track(Vec<f32>);

fn mixer(rate: u32, volumes: Volumes, ambience: Option<Ambience>) -> Mixer {
    let mut mixer = Mixer::new(rate);
    mixer.set_volumes(volumes);
    ambience.into_iter().for_each(|ambience| mixer.set_ambience(ambience));
    mixer
}

fn stereo(mixer: &mut Mixer, frames: usize) -> Vec<f32> {
    let mut samples = vec![0.0; 2 * frames];
    mixer.render(&mut samples);
    samples
}

fn record(mixer: &mut Mixer, seconds: f32) -> Track {
    Track(stereo(mixer, (seconds * RATE as f32) as usize).into_iter().step_by(2).collect())
}

fn peak(samples: &[f32]) -> f32 {
    assert!(samples.iter().all(|sample| sample.is_finite()));
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

impl Track {
    fn power(&self) -> f32 {
        self.0.iter().map(|sample| sample * sample).sum::<f32>() / self.0.len() as f32
    }

    /// The share of the power that lies above `hz`.
    fn share_above(&self, hz: f32) -> f32 {
        let mut filters = [Filter::tuned(Rate(RATE as f32), hz, Filter::FLAT); 2];
        let high = self.0.iter().map(|&sample| filters.iter_mut().fold(sample, |sample, filter| filter.high(sample)));
        Track(high.collect()).power() / self.power()
    }

    /// The size of the worst step in the wave. Differencing ten times removes all that is smooth, and
    /// multiplies a step by 126.
    fn click(&self) -> f32 {
        let differenced = |wave: Vec<f32>, _| wave.windows(2).map(|pair| pair[1] - pair[0]).collect();
        peak(&(0..10).fold(self.0.clone(), differenced)) / 126.0
    }

    fn fault(&self) -> Option<String> {
        let offset = self.0.iter().sum::<f32>().abs() / self.0.len() as f32;
        let measures = [
            ("clipping", peak(&self.0), 0.9),
            ("offset", offset, 0.001),
            ("harshness", self.share_above(6_000.0), 0.03),
            ("click", self.click(), FAINTEST_CLICK),
        ];
        measures.iter().find(|(_, value, limit)| value > limit).map(|(name, value, _)| format!("{name} {value}"))
    }
}

#[test]
fn the_measures_catch_the_faults_that_they_name() {
    let sine = |hz: f32, gain: f32| {
        (0..RATE).map(move |at| gain * (at as f32 / RATE as f32 * hz * std::f32::consts::TAU).sin())
    };
    let fault = |samples: Vec<f32>| Track(samples).fault().unwrap_or_default();
    assert_eq!(fault(sine(440.0, 0.5).collect()), "");
    assert!(fault(sine(440.0, 1.0).collect()).starts_with("clipping"));
    assert!(fault(sine(440.0, 0.5).map(|sample| sample + 0.01).collect()).starts_with("offset"));
    assert!(fault(sine(7_000.0, 0.1).collect()).starts_with("harshness"));
    assert!(fault(sine(440.0, 0.01).take(1_027).chain([0.0; 100]).collect()).starts_with("click"));
}

#[test]
fn every_cue_is_clean_heard_promptly_and_ends() {
    for cue in Cue::ALL {
        let mut mixer = mixer(RATE, FULL, None);
        mixer.play(cue, 0.0);
        let track = record(&mut mixer, if cue == Cue::Thunder || cue.is_tune() { 8.0 } else { 2.5 });
        assert_eq!(track.fault(), None, "{cue:?}");
        assert!(peak(&track.0[..RATE as usize / 4]) > 0.03, "{cue:?} is faint or late");
        assert!(peak(&record(&mut mixer, 0.1).0) < 0.001, "{cue:?} rings on");
    }
}

#[test]
fn every_water_is_clean_and_present_in_fair_weather_and_foul() {
    for water in WaterKind::ALL {
        let dawn = Ambience { water, ..Ambience::default() };
        let storm = Ambience { weather: Weather::Thunder, wind: 1.0, hour: 23.0, afloat: Some(1.0), ..dawn };
        let ice = Ambience { weather: Weather::Snow, season: Season::Winter, frozen: true, wind: 0.4, ..dawn };
        for ambience in [dawn, storm, ice] {
            let track = record(&mut mixer(RATE, FULL, Some(ambience)), 6.0);
            assert_eq!(track.fault(), None, "{ambience:?}");
            assert!((0.005..0.15).contains(&track.power().sqrt()), "{ambience:?}: {}", track.power().sqrt());
        }
    }
}

#[test]
fn sudden_changes_of_place_and_volume_do_not_click() {
    let mut mixer = mixer(RATE, FULL, None);
    let mut samples = Vec::new();
    for (turn, water) in WaterKind::ALL.into_iter().cycle().take(18).enumerate() {
        let on = |every: usize| turn % every == 0;
        let weather = Weather::ALL[turn % Weather::ALL.len()];
        let (reel, drag, afloat) = (f32::from(on(2)), f32::from(on(3)), on(4).then_some(1.0));
        mixer.set_ambience(Ambience { water, weather, reel, drag, afloat, muffled: on(5), ..Ambience::default() });
        mixer.set_volumes(Volumes { master: f32::from(!on(7)), ..FULL });
        samples.extend(record(&mut mixer, 0.3).0);
    }
    assert_eq!(Track(samples).fault(), None);
}

#[test]
fn everything_at_once_stays_under_full_scale_at_any_rate() {
    for rate in [0, 8_000, 22_050, 48_000, 192_000] {
        let storm = Ambience { weather: Weather::Thunder, wind: 9.0, drag: 1.0, reel: f32::NAN, ..Ambience::default() };
        let mut mixer = mixer(rate, Volumes { master: 50.0, music: f32::NAN, ..FULL }, Some(storm));
        for cue in [Cue::HookSet; 20].into_iter().chain(Cue::ALL) {
            mixer.play(cue, if cue == Cue::Plop { f32::NAN } else { -7.0 });
        }
        assert!((0.8..0.9).contains(&peak(&stereo(&mut mixer, 8_000))), "{rate}");
    }
}

#[test]
fn the_music_is_mostly_silence() {
    const SLOW_RATE: u32 = 8_000;
    for water in [WaterKind::Pond, WaterKind::Lake] {
        let mut mixer = mixer(SLOW_RATE, MUSIC_ONLY, Some(Ambience { water, ..Ambience::default() }));
        let heard: Vec<bool> = (0..240).map(|_| peak(&stereo(&mut mixer, SLOW_RATE as usize)) > 1e-4).collect();
        let silences = heard.split(|&heard| heard).map(<[bool]>::len);
        assert!(silences.max() >= Some(40), "{water:?}");
        assert!((45..130).contains(&heard.iter().filter(|&&heard| heard).count()), "{water:?}");
    }
}

#[test]
fn a_legends_music_never_rests_grows_with_each_phase_and_ends_with_the_fight() {
    let powers = [1, 2, 3].map(|phase| {
        let running = Ambience { legend_phase: Some(phase), drag: 1.0, ..Ambience::default() };
        let mut mixer = mixer(RATE, MUSIC_ONLY, Some(running));
        let track = record(&mut mixer, 8.0);
        assert_eq!(track.fault(), None, "phase {phase}");
        assert!(track.0.chunks(RATE as usize).all(|stretch| peak(stretch) > 0.02), "phase {phase}");
        mixer.set_ambience(Ambience::default());
        record(&mut mixer, 6.0);
        assert!(peak(&record(&mut mixer, 1.0).0) < 0.001, "phase {phase}");
        track.power()
    });
    assert!(powers.is_sorted_by(|before, after| 1.15 * before < *after), "{powers:?}");
}

#[test]
fn reel_clicks_follow_the_speed() {
    let clicks = |reel: f32| {
        let mut mixer = mixer(RATE, EFFECTS_ONLY, Some(Ambience { reel, ..Ambience::default() }));
        record(&mut mixer, 0.5);
        let loud: Vec<bool> = record(&mut mixer, 1.0).0.chunks(100).map(|chunk| peak(chunk) > 0.02).collect();
        loud.windows(2).filter(|pair| !pair[0] && pair[1]).count()
    };
    assert_eq!([0.0, 0.2, 0.6, 1.0].map(clicks), [0, 10, 20, 30]);
}

#[test]
fn the_drag_sings_higher_as_the_run_quickens() {
    let brightness = [0.2, 0.6, 1.0].map(|drag| {
        record(&mut mixer(RATE, EFFECTS_ONLY, Some(Ambience { drag, ..Ambience::default() })), 1.0).share_above(2_200.0)
    });
    assert!(brightness[0] * 1.3 < brightness[1] && brightness[1] * 1.3 < brightness[2], "{brightness:?}");
}

fn struggling(struggle: Struggle) -> Mixer {
    mixer(RATE, EFFECTS_ONLY, Some(Ambience { struggles: [struggle, Struggle::default()], ..Ambience::default() }))
}

#[test]
fn a_run_is_heard_on_its_side_and_moves_with_the_fish() {
    let mut mixer = struggling(Struggle::default());
    let [on_the_left, on_the_right] = [-0.7, 0.7].map(|pan| {
        let struggles = [Struggle::default(), Struggle { wake: 1.0, pan, ..Struggle::default() }];
        mixer.set_ambience(Ambience { struggles, ..Ambience::default() });
        record(&mut mixer, 0.7);
        let samples = stereo(&mut mixer, 8_000);
        let [left, right] = [0, 1].map(|ear| Track(samples[ear..].iter().step_by(2).copied().collect()).power());
        right / left
    });
    assert!(on_the_left < 0.2 && on_the_right > 5.0, "{on_the_left} {on_the_right}");
}

#[test]
fn a_run_and_its_tell_sound_higher_going_up_than_going_down() {
    let runs = [-1.0, 0.0, 1.0].map(|rise| struggling(Struggle { wake: 1.0, rise, ..Struggle::default() }));
    let tells = [Cue::TellDown, Cue::TellSide, Cue::TellUp].map(|cue| {
        let mut mixer = struggling(Struggle::default());
        mixer.play(cue, 0.0);
        mixer
    });
    for mixers in [runs, tells] {
        let brightness = mixers.map(|mut mixer| record(&mut mixer, 0.4).share_above(900.0));
        assert!(brightness.is_sorted_by(|lower, higher| lower * 1.5 < *higher), "{brightness:?}");
    }
}

#[test]
fn a_towed_hull_and_each_rubbed_surface_is_clean_heard_and_at_its_own_pitch() {
    let rubbing = |surface| Struggle { rasp: 1.0, surface, ..Struggle::default() };
    let towed = Struggle { tow: 1.0, ..Struggle::default() };
    let [wood, weed, stone, ice] = [Surface::Wood, Surface::Weed, Surface::Stone, Surface::Ice].map(rubbing);
    let crossings = [towed, wood, weed, stone, ice].map(|struggle| {
        let track = record(&mut struggling(struggle), 1.0);
        assert_eq!(track.fault(), None, "{struggle:?}");
        assert!(track.power().sqrt() > 0.02, "{struggle:?}: {}", track.power().sqrt());
        track.0.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count()
    });
    assert!(crossings.is_sorted_by(|lower, higher| lower * 5 < higher * 4), "{crossings:?}");
}

#[test]
fn a_menu_muffles_the_rain() {
    let [open, muffled] = [false, true].map(|muffled| {
        let rain = Ambience { weather: Weather::Rain, muffled, ..Ambience::default() };
        record(&mut mixer(RATE, AMBIENCE_ONLY, Some(rain)), 3.0)
    });
    assert!(muffled.power() < open.power() / 4.0);
    assert!(muffled.share_above(1_500.0) < open.share_above(1_500.0) / 4.0);
}

#[test]
fn a_slider_at_zero_silences_its_own_sounds_only() {
    let heard = |volumes: Volumes, cue: Cue| {
        let mut mixer = mixer(RATE, volumes, None);
        mixer.play(cue, 0.0);
        peak(&record(&mut mixer, 0.3).0) > 1e-6
    };
    let sliders = [EFFECTS_ONLY, AMBIENCE_ONLY, MUSIC_ONLY, Volumes { master: 0.0, ..FULL }];
    assert_eq!(sliders.map(|volumes| heard(volumes, Cue::Plop)), [true, false, false, false]);
    assert_eq!(sliders.map(|volumes| heard(volumes, Cue::Thunder)), [false, true, false, false]);
}

#[test]
fn a_cue_is_heard_on_its_side() {
    let mut mixer = mixer(RATE, FULL, None);
    mixer.play(Cue::Plop, 0.8);
    let samples = stereo(&mut mixer, 4_000);
    let [left, right] = [0, 1].map(|ear| Track(samples[ear..].iter().step_by(2).copied().collect()).power());
    assert!(right > 10.0 * left);
}

#[test]
fn the_size_of_the_buffer_changes_nothing() {
    let fresh = || mixer(RATE, FULL, Some(Ambience::default()));
    let (mut pieces, mut mixer) = (vec![0.0; 2_000], fresh());
    pieces.chunks_mut(37).for_each(|piece| mixer.render(piece));
    assert_eq!(pieces, stereo(&mut fresh(), 1_000));
}

/// A bite must be heard within 50 ms, and the device's buffer takes about half of that.
#[test]
fn every_cue_of_a_bite_is_a_quarter_as_loud_as_its_peak_within_10_ms() {
    for cue in [Cue::Dip, Cue::Bell, Cue::Alarm] {
        let mut mixer = mixer(RATE, EFFECTS_ONLY, None);
        mixer.play(cue, 0.0);
        let Track(samples) = record(&mut mixer, 0.5);
        assert!(peak(&samples[..RATE as usize / 100]) > 0.25 * peak(&samples), "{cue:?}");
    }
}
