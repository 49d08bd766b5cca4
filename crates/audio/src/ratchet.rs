//! Machines that tick faster and higher with their speed: the reel, the drag and the boat's engine.

use crate::dsp::{Filter, Rate, Stereo, mix, ramp};

/// Under this speed a machine fades out instead of slowing further.
const IDLE: f32 = 0.05;

/// Each pair holds the value at the lowest speed and at the highest.
pub(crate) struct Machine {
    ticks_a_second: [f32; 2],
    ring_hz: [f32; 2],
    resonance: f32,
    /// The strength of successive ticks. An uneven round is what makes it a mechanism and not a buzzer.
    round: [f32; 4],
    gain: f32,
    /// How long it takes to follow a change of speed.
    inertia_seconds: f32,
}

pub(crate) const REEL: Machine = Machine {
    ticks_a_second: [5.0, 30.0],
    ring_hz: [1250.0, 1600.0],
    resonance: 7.0,
    round: [1.0, 0.55, 0.8, 0.55],
    gain: 0.11,
    inertia_seconds: 0.05,
};

pub(crate) const DRAG: Machine = Machine {
    ticks_a_second: [28.0, 190.0],
    ring_hz: [1400.0, 2700.0],
    resonance: 11.0,
    round: [1.0, 0.85, 0.95, 0.8],
    gain: 0.12,
    inertia_seconds: 0.07,
};

pub(crate) const ENGINE: Machine = Machine {
    ticks_a_second: [9.0, 30.0],
    ring_hz: [95.0, 150.0],
    resonance: 2.5,
    round: [1.0, 0.7, 0.9, 0.6],
    gain: 0.13,
    inertia_seconds: 0.5,
};

pub(crate) struct Ratchet {
    machine: Machine,
    speed: f32,
    /// How far it has turned toward the next tick.
    turn: f32,
    tooth: usize,
    ring: Filter,
    lid: Filter,
}

impl Ratchet {
    pub(crate) fn new(machine: Machine) -> Self {
        Self { machine, speed: 0.0, turn: 0.0, tooth: 0, ring: Filter::default(), lid: Filter::default() }
    }

    pub(crate) fn render(&mut self, rate: Rate, speed: f32, out: &mut Stereo) {
        let machine = &self.machine;
        let presence = |speed: f32| (speed / IDLE).min(1.0);
        let before = presence(self.speed);
        rate.glide(&mut self.speed, speed, machine.inertia_seconds);
        if self.speed == 0.0 {
            return;
        }
        let [ticks, hz] = [machine.ticks_a_second, machine.ring_hz].map(|[slow, fast]| mix(slow, fast, self.speed));
        self.ring.tune(rate, hz, machine.resonance);
        self.lid.tune(rate, hz * 1.6, Filter::FLAT);
        // The blow that makes the filter ring at the machine's gain, whatever its tuning.
        let blow = machine.gain * machine.resonance * rate.0 / (std::f32::consts::TAU * hz);
        for (frame, level) in out.iter_mut().zip(ramp(before, presence(self.speed))) {
            self.turn += ticks / rate.0;
            let mut input = 0.0;
            if self.turn >= 1.0 {
                self.turn -= 1.0;
                self.tooth = (self.tooth + 1) % machine.round.len();
                input = blow * machine.round[self.tooth];
            }
            let sample = self.lid.low(self.ring.band(input)) * level;
            *frame = frame.map(|sum| sum + sample);
        }
    }
}
