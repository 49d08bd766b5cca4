//! The sound device, through cpal. Without one the game plays on in silence.

use std::sync::mpsc::{Receiver, SyncSender, sync_channel};

use audio::{Ambience, Cue, Mixer, Volumes};
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{Device, FromSample, SampleFormat, SizedSample, Stream, StreamConfig};

/// Orders beyond this many are dropped, which only happens when nothing is listening.
const QUEUE: usize = 256;
/// Frames mixed at a time.
const BLOCK: usize = 512;

pub(crate) enum Order {
    Play(Cue, f32),
    Ambience(Ambience),
    Volumes(Volumes),
}

pub(crate) struct Speaker(SyncSender<Order>);

impl Speaker {
    /// Opens the device on a thread of its own, because that can take longer than the first frame.
    pub(crate) fn open() -> Self {
        let (sender, orders) = sync_channel(QUEUE);
        std::thread::spawn(move || {
            if let Some(_playing) = start(orders) {
                loop {
                    std::thread::park();
                }
            }
        });
        Self(sender)
    }

    pub(crate) fn send(&self, order: Order) {
        self.0.try_send(order).ok();
    }
}

fn start(orders: Receiver<Order>) -> Option<Stream> {
    let device = cpal::default_host().default_output_device()?;
    let supported = device.default_output_config().ok()?;
    let stream = match supported.sample_format() {
        SampleFormat::I16 => build::<i16>(&device, &supported.config(), orders),
        SampleFormat::I32 => build::<i32>(&device, &supported.config(), orders),
        SampleFormat::U16 => build::<u16>(&device, &supported.config(), orders),
        _ => build::<f32>(&device, &supported.config(), orders),
    }?;
    stream.play().ok().map(|()| stream)
}

fn build<T: SizedSample + FromSample<f32>>(
    device: &Device,
    config: &StreamConfig,
    orders: Receiver<Order>,
) -> Option<Stream> {
    // Seeded by the clock, or every evening would open with the same tune.
    let seed = std::time::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_secs());
    let mut mixer = Mixer::seeded(config.sample_rate.0, seed);
    let channels = usize::from(config.channels);
    let fill = move |out: &mut [T], _: &cpal::OutputCallbackInfo| {
        for order in orders.try_iter() {
            match order {
                Order::Play(cue, pan) => mixer.play(cue, pan),
                Order::Ambience(ambience) => mixer.set_ambience(ambience),
                Order::Volumes(volumes) => mixer.set_volumes(volumes),
            }
        }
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
    };
    // A device that is pulled out falls silent, and that is all.
    device.build_output_stream(config, fill, |_| {}, None).ok()
}
