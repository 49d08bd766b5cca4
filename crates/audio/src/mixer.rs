//! Sums every source into the stream that a device plays.

use base::Rng;
use serde::{Deserialize, Serialize};

use crate::dsp::{BLOCK, Filter, Limiter, Mono, Rate, SILENCE, Stereo, mix, ramp, unit};
use crate::elements::Elements;
use crate::legend_theme::LegendTheme;
use crate::music::Composer;
use crate::ratchet::{DRAG, ENGINE, REEL, Ratchet};
use crate::reverb::Reverb;
use crate::struggle::StruggleVoice;
use crate::voice::{Take, Voices};
use crate::wildlife::Wildlife;
use crate::{Ambience, Cue, effects};

const LOWEST_RATE: u32 = 8_000;
/// Brings the scores' levels up to a comfortable loudness.
const MAKE_UP_GAIN: f32 = 1.6;
const OUTDOORS_GAIN: f32 = 1.5;
const FADER_SECONDS: f32 = 0.04;
const RUMBLE_HZ: f32 = 28.0;

const MUFFLE_HZ: f32 = 650.0;
const MUFFLE_SECONDS: f32 = 0.15;
const MUFFLED_GAIN: f32 = 0.6;

/// How long the music stays back after a tune or a run, and how far.
const DUCK_SECONDS: f32 = 2.5;
const DUCKED_GAIN: f32 = 0.25;
const DUCK_GLIDE_SECONDS: f32 = 0.4;

/// The player's sliders, each from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Volumes {
    pub master: f32,
    pub effects: f32,
    pub ambience: f32,
    pub music: f32,
}

impl Default for Volumes {
    fn default() -> Self {
        Self { master: 0.8, effects: 1.0, ambience: 1.0, music: 0.8 }
    }
}

impl Volumes {
    /// The gain of one slider under the master. Squaring makes equal steps sound about equal.
    fn gain(&self, slider: f32) -> f32 {
        MAKE_UP_GAIN * (unit(self.master) * unit(slider)).powi(2)
    }
}

/// A fader, and the share of its sound that goes on to the reverb.
struct Bus {
    /// `None` before the first block, which starts at its volume instead of fading to it.
    gain: Option<f32>,
    echo: f32,
}

/// The block being summed.
struct Sum {
    dry: Stereo,
    echo: Mono,
}

impl Bus {
    const fn with_echo(echo: f32) -> Self {
        Self { gain: None, echo }
    }

    fn send(&mut self, rate: Rate, block: &Stereo, wanted: f32, sum: &mut Sum) {
        let gain = self.gain.get_or_insert(wanted);
        let before = *gain;
        rate.glide(gain, wanted, FADER_SECONDS);
        for (index, gain) in ramp(before, *gain).into_iter().enumerate() {
            let [left, right] = block[index].map(|sample| sample * gain);
            sum.dry[index][0] += left;
            sum.dry[index][1] += right;
            sum.echo[index] += (left + right) * self.echo;
        }
    }
}

/// Everything that belongs to the place, and is muffled behind a menu.
struct Outdoors {
    elements: Elements,
    wildlife: Wildlife,
    voices: Voices,
    engine: Ratchet,
    door: [Filter; 2],
    muffle: f32,
}

impl Outdoors {
    fn render(&mut self, rate: Rate, now: Option<&Ambience>) -> Stereo {
        let mut block = SILENCE;
        self.voices.render(rate, &mut block);
        let Some(now) = now else { return block };
        self.wildlife.advance(rate, now, &mut self.voices);
        self.elements.render(rate, now, &mut block);
        self.engine.render(rate, now.afloat.unwrap_or(0.0), &mut block);
        let before = self.muffle;
        rate.glide(&mut self.muffle, f32::from(now.muffled), MUFFLE_SECONDS);
        for (frame, muffle) in block.iter_mut().zip(ramp(before, self.muffle)) {
            for (sample, door) in frame.iter_mut().zip(&mut self.door) {
                *sample = mix(*sample, door.low(*sample) * MUFFLED_GAIN, muffle);
            }
        }
        block
    }
}

/// The music, which steps back while something more important is heard.
struct Band {
    composer: Composer,
    theme: LegendTheme,
    voices: Voices,
    ducked_for: f32,
    presence: f32,
}

impl Band {
    fn render(&mut self, rate: Rate, now: Option<&Ambience>) -> Stereo {
        let mut block = SILENCE;
        let Some(now) = now else { return block };
        self.composer.advance(rate, now, &mut self.voices);
        self.theme.advance(rate, now.legend_phase, &mut self.voices);
        self.voices.render(rate, &mut block);
        self.ducked_for = match now.legend_phase {
            Some(_) if now.muffled => DUCK_SECONDS,
            Some(_) => 0.0,
            None if now.drag > 0.0 && !now.muffled => DUCK_SECONDS,
            None => self.ducked_for - rate.block(),
        };
        rate.glide(&mut self.presence, if self.ducked_for > 0.0 { DUCKED_GAIN } else { 1.0 }, DUCK_GLIDE_SECONDS);
        block
    }
}

/// The whole sound of the game. Once it is made, no method allocates, locks or blocks.
pub struct Mixer {
    rate: Rate,
    volumes: Volumes,
    /// Until one is set, only cues are heard.
    ambience: Option<Ambience>,
    random: Rng,
    cues: Voices,
    reel: Ratchet,
    drag: Ratchet,
    struggles: [StruggleVoice; 2],
    outdoors: Outdoors,
    band: Band,
    /// Effects, ambience and music.
    buses: [Bus; 3],
    reverb: Reverb,
    rumble: [Filter; 2],
    limiter: Limiter,
    ready: Stereo,
    /// How many samples of `ready` have been handed out.
    served: usize,
}

impl Mixer {
    /// A mixer that always plays the same music and birds.
    pub fn new(sample_rate: u32) -> Self {
        Self::seeded(sample_rate, 0)
    }

    /// A mixer whose music and birds follow from `seed`.
    pub fn seeded(sample_rate: u32, seed: u64) -> Self {
        let rate = Rate(sample_rate.max(LOWEST_RATE) as f32);
        let rng = |name| Rng::new(seed, name);
        Self {
            rate,
            volumes: Volumes::default(),
            ambience: None,
            random: rng("takes"),
            cues: Voices::new(rng("cues")),
            reel: Ratchet::new(REEL),
            drag: Ratchet::new(DRAG),
            struggles: [0x9e37_79b9, 0x85eb_ca6b].map(StruggleVoice::new),
            outdoors: Outdoors {
                elements: Elements::new(rng("elements")),
                wildlife: Wildlife::new(rng("wildlife")),
                voices: Voices::new(rng("calls")),
                engine: Ratchet::new(ENGINE),
                door: [Filter::tuned(rate, MUFFLE_HZ, Filter::FLAT); 2],
                muffle: 0.0,
            },
            band: Band {
                composer: Composer::new(rng("music")),
                theme: LegendTheme::default(),
                voices: Voices::new(rng("notes")),
                ducked_for: 0.0,
                presence: 1.0,
            },
            buses: [0.03, 0.16, 0.3].map(Bus::with_echo),
            reverb: Reverb::new(rate),
            rumble: [Filter::tuned(rate, RUMBLE_HZ, Filter::FLAT); 2],
            limiter: Limiter::new(),
            ready: SILENCE,
            served: 2 * BLOCK,
        }
    }

    /// Starts a cue, between the left (`pan` -1) and the right (1).
    pub fn play(&mut self, cue: Cue, pan: f32) {
        let take = Take { pan, gain: 1.0, pitch: 1.0 + cue.variation() * self.random.between(-1.0, 1.0) };
        let voices = if cue == Cue::Thunder { &mut self.outdoors.voices } else { &mut self.cues };
        voices.play(effects::score(cue), take);
        if cue.is_tune() {
            self.band.ducked_for = DUCK_SECONDS;
        }
    }

    pub fn set_ambience(&mut self, ambience: Ambience) {
        self.ambience = Some(ambience.within_range());
    }

    pub fn set_volumes(&mut self, volumes: Volumes) {
        self.volumes = volumes;
    }

    /// Fills `out` with interleaved stereo. The stream does not depend on how it is cut into buffers.
    pub fn render(&mut self, out: &mut [f32]) {
        for sample in out {
            if self.served == 2 * BLOCK {
                (self.ready, self.served) = (self.next_block(), 0);
            }
            *sample = self.ready.as_flattened()[self.served];
            self.served += 1;
        }
    }

    fn next_block(&mut self) -> Stereo {
        let (rate, volumes, now) = (self.rate, self.volumes, self.ambience.as_ref());
        let mut effects = SILENCE;
        self.cues.render(rate, &mut effects);
        let (reel, drag, struggles) =
            now.filter(|now| !now.muffled).map(|now| (now.reel, now.drag, now.struggles)).unwrap_or_default();
        self.reel.render(rate, reel, &mut effects);
        self.drag.render(rate, drag, &mut effects);
        for (voice, struggle) in self.struggles.iter_mut().zip(struggles) {
            voice.render(rate, struggle, &mut effects);
        }

        let sources = [
            (effects, volumes.gain(volumes.effects)),
            (self.outdoors.render(rate, now), volumes.gain(volumes.ambience) * OUTDOORS_GAIN),
            (self.band.render(rate, now), volumes.gain(volumes.music) * self.band.presence),
        ];
        let mut sum = Sum { dry: SILENCE, echo: [0.0; BLOCK] };
        for (bus, (block, gain)) in self.buses.iter_mut().zip(&sources) {
            bus.send(rate, block, *gain, &mut sum);
        }
        self.reverb.render(&sum.echo, &mut sum.dry);
        for frame in &mut sum.dry {
            for (sample, rumble) in frame.iter_mut().zip(&mut self.rumble) {
                *sample = rumble.high(*sample);
            }
        }
        self.limiter.pass(rate, sum.dry)
    }
}
