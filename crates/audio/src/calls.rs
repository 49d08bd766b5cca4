//! The score of everything that sounds by itself: birds, frogs, insects, ice, timber and drops.

use crate::timbre::{BELL, CONCERTINA, FLUTE, PURE, RASP, WOOD};
use crate::tone::{Sound, Tone, bubble, noise, tone};

const fn whistle(from: f32, to: f32, length: f32, gain: f32) -> Tone {
    tone(PURE, from, length, gain).to(to).swell(0.35)
}

const fn hoot(hz: f32, length: f32, gain: f32) -> Tone {
    tone(FLUTE, hz, length, gain).to(hz * 0.95).swell(0.3)
}

pub(crate) const BLACKBIRD: Sound = &[
    whistle(1700.0, 2100.0, 0.2, 0.05).vibrato(17.0, 0.03).times(5, 0.19).scatter(0.3),
    whistle(3300.0, 2700.0, 0.05, 0.02).at(1.05).times(4, 0.06).scatter(0.15),
];
pub(crate) const FINCH: Sound = &[
    whistle(3900.0, 3000.0, 0.06, 0.025).times(9, 0.08).climb(0.97).fade(1.04),
    whistle(2500.0, 3700.0, 0.15, 0.035).at(0.76),
];
pub(crate) const TIT: Sound =
    &[whistle(3900.0, 3800.0, 0.1, 0.022).times(3, 0.34), whistle(2950.0, 2850.0, 0.15, 0.028).at(0.13).times(3, 0.34)];
pub(crate) const NIGHTINGALE: Sound = &[
    whistle(1900.0, 2050.0, 0.3, 0.018).times(4, 0.36).fade(1.3),
    whistle(2900.0, 1500.0, 0.05, 0.035).at(1.5).times(8, 0.085),
];
pub(crate) const DOVE: Sound =
    &[hoot(470.0, 0.3, 0.035), hoot(500.0, 0.6, 0.045).at(0.33), hoot(450.0, 0.25, 0.03).at(1.05)];
pub(crate) const CUCKOO: Sound =
    &[hoot(680.0, 0.2, 0.04).times(4, 1.05), hoot(545.0, 0.34, 0.04).at(0.3).times(4, 1.05)];
pub(crate) const WOODPECKER: Sound = &[tone(WOOD, 760.0, 0.035, 0.06).times(14, 0.052).fade(0.9)];
pub(crate) const OWL: Sound =
    &[hoot(410.0, 0.6, 0.055), hoot(400.0, 0.12, 0.03).at(1.5), hoot(420.0, 1.1, 0.05).flutter(11.0, 0.6).at(1.85)];
pub(crate) const CROW: Sound = &[tone(RASP, 400.0, 0.3, 0.035).to(330.0).swell(0.25).flutter(62.0, 0.8).times(3, 0.46)];
pub(crate) const DUCK: Sound =
    &[tone(RASP, 370.0, 0.17, 0.05).to(300.0).swell(0.2).flutter(85.0, 0.6).times(5, 0.22).fade(0.78).climb(0.98)];
pub(crate) const HEN: Sound = &[
    tone(RASP, 430.0, 0.07, 0.022).to(350.0).swell(0.2).times(4, 0.21).scatter(0.08),
    tone(RASP, 480.0, 0.32, 0.026).to(640.0).swell(0.3).flutter(45.0, 0.5).at(0.95),
];
pub(crate) const COCKEREL: Sound = &[
    tone(RASP, 520.0, 0.13, 0.02).to(620.0).swell(0.3).times(3, 0.17).climb(1.08),
    tone(RASP, 720.0, 0.9, 0.026).to(590.0).swell(0.15).flutter(38.0, 0.3).at(0.52),
];
pub(crate) const REED_WARBLER: Sound = &[
    whistle(2600.0, 2100.0, 0.08, 0.035).flutter(90.0, 0.8).times(4, 0.15),
    whistle(3000.0, 3600.0, 0.07, 0.025).at(0.65).times(3, 0.14),
    whistle(2000.0, 1800.0, 0.09, 0.035).flutter(70.0, 0.9).at(1.15).times(3, 0.17).scatter(0.1),
];
pub(crate) const BITTERN: Sound = &[hoot(160.0, 0.6, 0.09).times(3, 1.4)];
pub(crate) const LOON: Sound = &[
    tone(FLUTE, 620.0, 0.8, 0.035).to(690.0).held(),
    tone(FLUTE, 930.0, 1.9, 0.045).to(860.0).swell(0.2).vibrato(5.5, 0.008).at(0.65),
];
pub(crate) const EAGLE: Sound =
    &[tone(FLUTE, 2300.0, 0.9, 0.025).to(1550.0).swell(0.12).flutter(48.0, 0.3).times(2, 1.5)];
pub(crate) const GULL: Sound = &[
    tone(RASP, 760.0, 0.5, 0.035).to(560.0).swell(0.2),
    tone(RASP, 720.0, 0.2, 0.03).to(570.0).swell(0.25).at(0.6).times(4, 0.25).fade(0.82).scatter(0.04),
];
pub(crate) const CURLEW: Sound = &[whistle(1250.0, 2100.0, 0.65, 0.04).swell(0.7).times(3, 0.8).climb(1.03)];
pub(crate) const OYSTERCATCHER: Sound = &[whistle(2500.0, 3000.0, 0.09, 0.028).times(6, 0.16).scatter(0.04)];
pub(crate) const WHALE: Sound = &[
    tone(FLUTE, 150.0, 2.4, 0.055).to(310.0).swell(0.6),
    tone(FLUTE, 350.0, 2.8, 0.04).to(190.0).swell(0.3).vibrato(4.0, 0.012).at(2.0),
];

pub(crate) const FROG: Sound =
    &[tone(RASP, 260.0, 0.24, 0.045).to(310.0).swell(0.6).flutter(34.0, 1.0).times(3, 0.36).scatter(0.05)];
pub(crate) const TOAD: Sound = &[hoot(560.0, 0.18, 0.03).times(3, 0.7).scatter(0.03)];
pub(crate) const CRICKET: Sound = &[tone(PURE, 3700.0, 0.13, 0.009).held().flutter(31.0, 1.0).times(7, 0.38)];
pub(crate) const GRASSHOPPER: Sound = &[noise(4200.0, 8.0, 1.6, 0.011).swell(0.7).flutter(17.0, 1.0)];
pub(crate) const BEE: Sound = &[tone(RASP, 205.0, 2.6, 0.011).to(180.0).swell(0.5).vibrato(2.3, 0.035)];

pub(crate) const MILL_WHEEL: Sound =
    &[tone(WOOD, 125.0, 0.16, 0.035).times(4, 0.9), noise(900.0, 1.0, 0.7, 0.016).swell(0.25).at(0.1).times(4, 0.9)];
pub(crate) const HAMMER: Sound = &[tone(WOOD, 420.0, 0.06, 0.05).times(5, 0.36).climb(1.03)];
pub(crate) const SAW: Sound = &[
    noise(1500.0, 3.0, 0.3, 0.016).swell(0.5).flutter(55.0, 0.6).times(4, 0.7),
    noise(1100.0, 3.0, 0.28, 0.012).swell(0.5).flutter(48.0, 0.6).at(0.35).times(4, 0.7),
];
pub(crate) const WINCH: Sound = &[
    tone(WOOD, 640.0, 0.03, 0.025).times(9, 0.16),
    tone(RASP, 150.0, 0.9, 0.012).to(190.0).swell(0.6).flutter(22.0, 1.0).at(0.4),
];
pub(crate) const REED_PIPES: Sound = &[tone(WOOD, 700.0, 0.16, 0.022).times(6, 0.19).scatter(0.35).fade(0.88)];
pub(crate) const WIND_CUPS: Sound = &[tone(WOOD, 1500.0, 0.02, 0.014).times(16, 0.13).fade(0.95)];
pub(crate) const TEACUPS: Sound = &[tone(BELL, 2350.0, 0.22, 0.011).times(4, 0.17).scatter(0.04).fade(0.85)];
pub(crate) const HALYARD: Sound = &[tone(BELL, 980.0, 0.16, 0.012).times(5, 0.43).scatter(0.03)];
pub(crate) const HARBOUR_BELL: Sound =
    &[tone(BELL, 262.0, 2.6, 0.05).times(2, 1.8), tone(BELL, 262.0, 2.6, 0.04).at(0.5).times(2, 1.8)];
pub(crate) const WALTZ: Sound = &[
    tone(CONCERTINA, 392.0, 0.4, 0.012).vibrato(5.0, 0.012).times(3, 0.45).climb(1.1225),
    tone(CONCERTINA, 587.3, 1.2, 0.013).vibrato(5.0, 0.012).at(1.35),
    tone(CONCERTINA, 493.9, 0.4, 0.012).vibrato(5.0, 0.012).at(2.7).times(2, 0.45).climb(0.8909),
    tone(CONCERTINA, 392.0, 1.3, 0.012).vibrato(5.0, 0.012).at(3.6),
];
pub(crate) const REEDS: Sound = &[noise(2400.0, 1.4, 2.8, 0.018).swell(0.45).flutter(9.0, 0.3)];
pub(crate) const WIND_CHIME: Sound = &[tone(BELL, 1320.0, 1.4, 0.009).times(4, 0.27).scatter(0.3).fade(0.8)];
pub(crate) const BUOY: Sound = &[tone(BELL, 392.0, 3.0, 0.04).times(2, 1.3).fade(0.6)];
pub(crate) const FOGHORN: Sound = &[tone(CONCERTINA, 110.0, 3.2, 0.06).held()];
/// Sheet ice carries high notes faster than low ones, so a far crack arrives as a falling note.
pub(crate) const ICE_SONG: Sound = &[
    tone(PURE, 1900.0, 0.6, 0.045).to(160.0).times(3, 0.17).scatter(0.3).fade(0.6),
    noise(90.0, 3.0, 1.6, 0.06).swell(0.15).at(0.2),
];
pub(crate) const HULL: Sound = &[
    noise(420.0, 1.5, 0.35, 0.06).swell(0.15),
    bubble(150.0, 0.16, 0.05).at(0.03),
    tone(RASP, 140.0, 0.5, 0.012).to(170.0).swell(0.6).flutter(24.0, 1.0).at(0.6),
];
pub(crate) const LAP: Sound = &[
    noise(600.0, 1.4, 0.8, 0.025).to(1100.0).swell(0.3),
    bubble(430.0, 0.08, 0.02).at(0.2).times(3, 0.11).scatter(0.6).fade(0.75),
];
pub(crate) const GURGLE: Sound = &[bubble(560.0, 0.06, 0.022).times(3, 0.07).scatter(0.9)];
pub(crate) const RAINDROP: Sound = &[bubble(1300.0, 0.03, 0.028).scatter(0.8)];
