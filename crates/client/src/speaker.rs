//! The sound device, through cpal. Without one the game plays on in silence, and takes up the next that comes.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::{Duration, Instant};

use audio::{Ambience, Cue, Mixer, Volumes};
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{
    BufferSize, Device, ErrorKind, FromSample, SampleFormat, SizedSample, Stream, StreamConfig, SupportedBufferSize,
    SupportedStreamConfig,
};

/// Cues beyond this many are dropped, which only happens when nothing is listening.
const QUEUE: usize = 64;
/// Frames mixed at a time.
const BLOCK: usize = 512;
/// ALSA holds two periods, and its own choice can put a bite a tenth of a second late.
const ALSA_PERIOD_MS: u32 = 12;
/// How often a missing device is looked for, and a working one looked at.
const LOOK_EVERY: Duration = Duration::from_secs(1);
/// Looks after which a device that asks for no sound counts as gone. A sleeping one can take two seconds to start.
const PATIENCE: u32 = 3;
/// After an underrun, PulseAudio's ALSA plugin fails every call for a few milliseconds and then plays on. A device that
/// has gone fails in the same words, but for longer than this.
const LONGEST_STUMBLE: Duration = Duration::from_millis(300);
/// A stumble is over after this long without an error, which is several periods.
const STEADY_FOR: Duration = Duration::from_millis(50);

/// What the game wants heard. It outlives any one device.
#[derive(Default)]
struct Wanted {
    cues: Vec<(Cue, f32)>,
    ambience: Option<Ambience>,
    volumes: Volumes,
}

pub(crate) struct Speaker(Arc<Mutex<Wanted>>);

impl Speaker {
    /// Devices are opened on a thread of their own, because that can take longer than the first frame.
    pub(crate) fn open() -> Self {
        let speaker = Self(Arc::default());
        let wanted = Arc::downgrade(&speaker.0);
        std::thread::spawn(move || {
            while wanted.strong_count() > 0 {
                // ALSA would print its complaints at every look.
                #[cfg(target_os = "linux")]
                let _complaints = alsa::Output::local_error_handler();
                play_while_it_lasts(&wanted);
                std::thread::sleep(LOOK_EVERY);
            }
        });
        speaker
    }

    pub(crate) fn play(&self, cue: Cue, pan: f32) {
        let cues = &mut lock(&self.0).cues;
        if cues.len() < QUEUE {
            cues.push((cue, pan));
        }
    }

    pub(crate) fn set_ambience(&self, ambience: Ambience) {
        lock(&self.0).ambience = Some(ambience);
    }

    pub(crate) fn set_volumes(&self, volumes: Volumes) {
        lock(&self.0).volumes = volumes;
    }
}

fn lock(wanted: &Mutex<Wanted>) -> MutexGuard<'_, Wanted> {
    wanted.lock().unwrap_or_else(PoisonError::into_inner)
}

/// What a stream's callbacks share with the thread that watches it.
struct Link {
    wanted: Weak<Mutex<Wanted>>,
    /// The device has asked for sound since the last look.
    asked: Arc<AtomicBool>,
    failed: SyncSender<ErrorKind>,
}

/// Plays on the default device until it fails, stops asking for sound, or is the default no more.
fn play_while_it_lasts(wanted: &Weak<Mutex<Wanted>>) -> Option<()> {
    // ALSA reads its configuration again for a new host, and so finds a sound server that has started since.
    let host = cpal::default_host();
    let device = host.default_output_device()?;
    let id = device.id().ok();
    let (asked, (failed, errors)) = (Arc::<AtomicBool>::default(), sync_channel(1));
    let stream = start(&device, Link { wanted: wanted.clone(), asked: Arc::clone(&asked), failed })?;
    // What happened during the silence is over.
    lock(&*wanted.upgrade()?).cues.clear();
    stream.play().ok()?;
    let mut silent_looks = 0;
    while lasts_until_the_next_look(&errors) && wanted.strong_count() > 0 {
        silent_looks = if asked.swap(false, Ordering::Relaxed) { 0 } else { silent_looks + 1 };
        if silent_looks >= PATIENCE || host.default_output_device()?.id().ok() != id {
            break;
        }
    }
    Some(())
}

/// Waits for that look, or for the stream's errors to show that the device has gone.
fn lasts_until_the_next_look(errors: &Receiver<ErrorKind>) -> bool {
    let (mut wait, mut stumbled_at) = (LOOK_EVERY, None);
    loop {
        match errors.recv_timeout(wait) {
            Err(RecvTimeoutError::Timeout) => return true,
            Ok(ErrorKind::BackendError) if stumbled_at.get_or_insert_with(Instant::now).elapsed() < LONGEST_STUMBLE => {
                wait = STEADY_FOR;
            }
            Ok(_) | Err(RecvTimeoutError::Disconnected) => return false,
        }
    }
}

fn start(device: &Device, link: Link) -> Option<Stream> {
    let supported = device.default_output_config().ok()?;
    let config = StreamConfig { buffer_size: period(&supported), ..supported.config() };
    match supported.sample_format() {
        SampleFormat::I16 => build::<i16>(device, config, link),
        SampleFormat::I24 => build::<cpal::I24>(device, config, link),
        SampleFormat::I32 => build::<i32>(device, config, link),
        SampleFormat::U16 => build::<u16>(device, config, link),
        SampleFormat::F64 => build::<f64>(device, config, link),
        _ => build::<f32>(device, config, link),
    }
}

/// Windows and macOS choose about 10 ms by themselves.
fn period(supported: &SupportedStreamConfig) -> BufferSize {
    match *supported.buffer_size() {
        SupportedBufferSize::Range { min, max } if cfg!(target_os = "linux") => {
            BufferSize::Fixed((supported.sample_rate() * ALSA_PERIOD_MS / 1000).min(max).max(min))
        }
        _ => BufferSize::Default,
    }
}

fn build<T: SizedSample + FromSample<f32>>(device: &Device, config: StreamConfig, link: Link) -> Option<Stream> {
    // Seeded by the clock, or every evening would open with the same tune.
    let seed = std::time::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_secs());
    let mut mixer = Mixer::seeded(config.sample_rate, seed);
    let channels = usize::from(config.channels);
    let Link { wanted, asked, failed } = link;
    let fill = move |out: &mut [T], _: &cpal::OutputCallbackInfo| {
        asked.store(true, Ordering::Relaxed);
        // The game holds the lock only to put one thing down.
        if let Some(wanted) = wanted.upgrade() {
            let mut wanted = lock(&wanted);
            mixer.set_volumes(wanted.volumes);
            wanted.ambience.into_iter().for_each(|ambience| mixer.set_ambience(ambience));
            wanted.cues.drain(..).for_each(|(cue, pan)| mixer.play(cue, pan));
        }
        render(&mut mixer, out, channels);
    };
    let fail = move |error: cpal::Error| {
        if !matches!(error.kind(), ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied) {
            failed.try_send(error.kind()).ok();
        }
    };
    device.build_output_stream(config, fill, fail, None).ok()
}

fn render<T: SizedSample + FromSample<f32>>(mixer: &mut Mixer, out: &mut [T], channels: usize) {
    let mut stereo = [0.0; 2 * BLOCK];
    for block in out.chunks_mut(BLOCK * channels) {
        let stereo = &mut stereo[..2 * (block.len() / channels)];
        mixer.render(stereo);
        for (frame, pair) in block.chunks_mut(channels).zip(stereo.chunks(2)) {
            let pair = if channels == 1 { [f32::midpoint(pair[0], pair[1]); 2] } else { [pair[0], pair[1]] };
            for (channel, sample) in frame.iter_mut().enumerate() {
                *sample = T::from_sample(pair.get(channel).copied().unwrap_or(0.0));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_of_errors_after_an_underrun_is_no_loss_of_the_device() {
        let (failed, errors) = sync_channel(500);
        while failed.try_send(ErrorKind::BackendError).is_ok() {}
        assert!(lasts_until_the_next_look(&errors));
    }

    #[test]
    fn a_device_has_gone_if_it_says_so_or_its_errors_do_not_stop() {
        let (failed, errors) = sync_channel(1);
        failed.send(ErrorKind::DeviceNotAvailable).unwrap();
        assert!(!lasts_until_the_next_look(&errors));

        std::thread::spawn(move || while failed.send(ErrorKind::BackendError).is_ok() {});
        // On a busy machine the sender may be held up for long enough to seem steady.
        assert!((0..20).any(|_| !lasts_until_the_next_look(&errors)));
    }
}
