//! The score of every cue. Tunes and chimes are all in C major, so any two may overlap.

use crate::Cue;
use crate::timbre::{BEEP, BELL, CONCERTINA, FLUTE, GLASS, GUITAR, KALIMBA, MARIMBA, METAL, PAD, PURE, RASP, WOOD};
use crate::tone::{Sound, Tone, bubble, noise, note, thump, tone};

const FOURTH: f32 = 1.3348;
const FIFTH: f32 = 1.4983;

/// Water falling back after a splash.
const fn droplets(count: u8, gain: f32) -> Tone {
    bubble(900.0, 0.06, gain).times(count, 0.055).scatter(0.7).fade(0.87)
}

const fn pluck(key: i32, start: f32) -> Tone {
    note(KALIMBA, key, 0.9, 0.2).at(start)
}

const fn chime(key: i32, start: f32) -> Tone {
    note(GLASS, key, 1.8, 0.16).at(start)
}

/// A root and its fifth, under a tune.
const fn glow(key: i32, start: f32, length: f32) -> Tone {
    note(PAD, key, length, 0.08).swell(0.2).at(start).times(2, 0.0).climb(FIFTH)
}

macro_rules! scores {
    ($($cue:ident: $tones:expr,)+) => {
        pub(crate) fn score(cue: Cue) -> Sound {
            match cue {
                $(Cue::$cue => const { &$tones },)+
            }
        }
    };
}

scores! {
    MenuMove: [note(WOOD, 79, 0.05, 0.11)],
    MenuConfirm: [note(MARIMBA, 72, 0.2, 0.16).times(2, 0.06).climb(FIFTH)],
    MenuBack: [note(MARIMBA, 72, 0.18, 0.14).times(2, 0.06).climb(1.0 / FOURTH)],
    MenuRefuse: [note(WOOD, 55, 0.12, 0.22).times(2, 0.1).climb(0.94)],
    MenuPage: [noise(1300.0, 0.9, 0.16, 0.08).to(2800.0).swell(0.5), noise(800.0, 1.0, 0.06, 0.08).at(0.12)],

    VoiceGruff: [tone(RASP, 150.0, 0.09, 0.09).to(128.0).swell(0.25)],
    VoiceDry: [tone(WOOD, 440.0, 0.06, 0.1).to(420.0)],
    VoiceWarm: [tone(FLUTE, 370.0, 0.08, 0.08).to(415.0).swell(0.3)],
    VoiceLow: [tone(FLUTE, 147.0, 0.13, 0.11).to(135.0).swell(0.3)],
    VoiceChirpy: [tone(PURE, 740.0, 0.06, 0.07).to(940.0).swell(0.3)],
    VoiceThin: [tone(BEEP, 330.0, 0.08, 0.07).to(360.0).swell(0.4).vibrato(22.0, 0.04)],
    VoiceSung: [tone(FLUTE, 560.0, 0.12, 0.07).to(490.0).swell(0.4).vibrato(9.0, 0.02)],
    VoiceBrassy: [tone(CONCERTINA, 196.0, 0.08, 0.09).swell(0.2)],
    Purr: [tone(RASP, 62.0, 0.7, 0.09).swell(0.25).flutter(25.0, 0.9).times(2, 0.75).climb(0.9)],
    Boom: [tone(FLUTE, 160.0, 0.5, 0.22).to(150.0).swell(0.3).times(2, 0.8)],

    Whistle: [tone(FLUTE, 1760.0, 0.7, 0.1).swell(0.08).held().flutter(31.0, 0.6)],
    LastMinute: [note(BELL, 72, 0.9, 0.14).times(3, 0.3)],
    Horn: [
        note(CONCERTINA, 48, 1.5, 0.13).swell(0.1).held(),
        note(CONCERTINA, 55, 1.5, 0.1).swell(0.14).held(),
    ],
    Slats: [note(WOOD, 67, 0.06, 0.11).times(3, 0.055).climb(0.9)],
    Overtake: [note(WOOD, 67, 0.06, 0.1).times(2, 0.055), note(MARIMBA, 72, 0.25, 0.14).at(0.1).times(2, 0.08).climb(FIFTH)],

    StepGrass: [noise(1700.0, 0.8, 0.14, 0.04).swell(0.2).flutter(47.0, 0.5), thump(120.0, 0.08, 0.07)],
    StepWood: [tone(WOOD, 165.0, 0.12, 0.12), noise(700.0, 2.0, 0.04, 0.05), tone(WOOD, 220.0, 0.06, 0.04).at(0.05)],
    StepSand: [noise(1100.0, 0.7, 0.19, 0.05).to(700.0).swell(0.25), thump(100.0, 0.08, 0.05)],
    StepSnow: [noise(1250.0, 2.5, 0.035, 0.09).times(6, 0.024).scatter(0.45).fade(0.88), thump(110.0, 0.1, 0.06)],
    Travel: [
        noise(350.0, 0.8, 1.3, 0.07).to(1100.0).swell(0.45),
        note(GUITAR, 55, 1.2, 0.14).times(2, 0.14).climb(FOURTH),
        note(GUITAR, 62, 1.4, 0.14).at(0.28).times(2, 0.14).climb(FOURTH),
    ],
    Rest: [pluck(76, 0.0), pluck(72, 0.25), pluck(67, 0.5), glow(48, 0.4, 2.0)],
    Thunder: [
        noise(900.0, 0.6, 0.7, 0.22).to(220.0).swell(0.08).flutter(23.0, 0.5),
        noise(170.0, 0.7, 1.8, 0.3).to(80.0).swell(0.12).times(5, 0.6).scatter(0.5).fade(0.7),
        noise(75.0, 0.8, 6.0, 0.3).to(50.0).swell(0.1).flutter(3.1, 0.4),
    ],

    Coins: [tone(METAL, 2200.0, 0.16, 0.11).times(4, 0.05).scatter(0.2), note(METAL, 96, 0.45, 0.11).at(0.2)],
    Craft: [
        tone(WOOD, 330.0, 0.09, 0.24).times(3, 0.13).climb(1.06),
        tone(METAL, 1500.0, 0.07, 0.07).times(3, 0.13),
        note(KALIMBA, 79, 0.6, 0.15).at(0.42).times(2, 0.08).climb(FOURTH),
    ],
    Equip: [noise(1800.0, 3.0, 0.03, 0.12), tone(WOOD, 520.0, 0.07, 0.2).at(0.055), tone(METAL, 1700.0, 0.08, 0.06).at(0.055)],
    PickUp: [tone(WOOD, 440.0, 0.09, 0.17).to(700.0)],
    PutDown: [tone(WOOD, 330.0, 0.1, 0.19).to(230.0), noise(900.0, 1.0, 0.04, 0.05)],
    Pour: [noise(1900.0, 1.2, 0.26, 0.07).to(1300.0).swell(0.3).flutter(53.0, 0.6), tone(WOOD, 260.0, 0.09, 0.12)],
    Stir: [noise(700.0, 2.0, 0.26, 0.12).to(1200.0).swell(0.5).times(3, 0.22), tone(WOOD, 390.0, 0.1, 0.17).at(0.7).times(2, 0.11)],
    Whetstone: [noise(2200.0, 5.0, 0.18, 0.09).to(3200.0).swell(0.6).times(2, 0.22), note(METAL, 98, 0.5, 0.07).at(0.42)],
    Auger: [
        noise(800.0, 2.0, 0.28, 0.17).to(1300.0).swell(0.5).flutter(38.0, 0.8).times(4, 0.25).climb(0.92),
        bubble(170.0, 0.22, 0.22).at(1.05).times(3, 0.09).scatter(0.4).fade(0.7),
    ],
    Forage: [
        noise(1200.0, 0.9, 0.16, 0.1).to(700.0).swell(0.3).flutter(44.0, 0.6).times(2, 0.2),
        thump(110.0, 0.09, 0.1).times(2, 0.2),
        tone(WOOD, 440.0, 0.09, 0.15).to(700.0).at(0.45),
    ],
    Wriggle: [noise(800.0, 2.0, 0.12, 0.08).to(1300.0).swell(0.5).flutter(35.0, 0.7).times(3, 0.15).scatter(0.3), bubble(300.0, 0.06, 0.06).at(0.4)],
    Buzz: [tone(RASP, 190.0, 0.8, 0.07).to(240.0).swell(0.5).vibrato(9.0, 0.05)],
    Harvest: [noise(1700.0, 0.9, 0.14, 0.08).swell(0.3).flutter(47.0, 0.6).times(2, 0.13), note(MARIMBA, 72, 0.3, 0.15).at(0.2).times(3, 0.08).climb(FOURTH)],
    Sizzle: [noise(2300.0, 1.2, 1.1, 0.07).to(1700.0).swell(0.1).flutter(57.0, 0.8), bubble(420.0, 0.07, 0.1).times(6, 0.15).scatter(0.5)],
    Feed: [noise(1500.0, 1.0, 0.07, 0.09).times(7, 0.04).scatter(0.6), droplets(9, 0.11), bubble(260.0, 0.13, 0.15)],
    Cork: [tone(RASP, 520.0, 0.13, 0.05).to(760.0).swell(0.5), bubble(310.0, 0.08, 0.24).at(0.14), note(GLASS, 91, 0.35, 0.06).at(0.15)],
    BottleFlight: [noise(1500.0, 2.0, 0.25, 0.16).to(500.0).swell(0.25), tone(FLUTE, 392.0, 0.6, 0.07).to(330.0).swell(0.4).flutter(10.0, 0.7).at(0.08)],
    Door: [tone(WOOD, 620.0, 0.04, 0.09), tone(RASP, 190.0, 0.3, 0.03).to(260.0).swell(0.4).at(0.05), thump(95.0, 0.16, 0.16).at(0.4)],
    Fill: [noise(700.0, 1.6, 0.9, 0.07).to(1500.0).swell(0.3).flutter(17.0, 0.4), bubble(240.0, 0.09, 0.12).times(9, 0.09).climb(1.09).scatter(0.2)],
    Hatch: [droplets(6, 0.08), pluck(76, 0.2), pluck(79, 0.3), pluck(81, 0.4), chime(84, 0.52)],

    WindUp: [noise(400.0, 2.0, 0.32, 0.09).to(900.0).swell(0.7), tone(WOOD, 900.0, 0.03, 0.08)],
    Cast: [
        noise(1900.0, 2.2, 0.34, 0.26).to(450.0).swell(0.25),
        noise(2800.0, 4.0, 0.7, 0.04).to(1700.0).swell(0.15).flutter(42.0, 0.8).at(0.1),
    ],
    Plop: [bubble(340.0, 0.13, 0.3), noise(1400.0, 1.0, 0.07, 0.07), droplets(2, 0.06).at(0.1)],
    SplashSmall: [noise(1900.0, 0.9, 0.25, 0.15).to(1200.0), bubble(480.0, 0.09, 0.15), droplets(4, 0.07).at(0.07)],
    SplashMedium: [
        noise(1300.0, 0.7, 0.5, 0.22).to(2000.0).swell(0.06).flutter(19.0, 0.3),
        bubble(230.0, 0.17, 0.24),
        droplets(8, 0.09).at(0.14),
    ],
    SplashLarge: [
        thump(130.0, 0.35, 0.36),
        noise(650.0, 0.6, 1.1, 0.28).to(1900.0).swell(0.05).flutter(13.0, 0.3),
        bubble(150.0, 0.25, 0.2).at(0.08).times(3, 0.12).scatter(0.4),
        droplets(13, 0.11).at(0.3),
    ],
    Twitch: [noise(1200.0, 2.5, 0.1, 0.09).to(2100.0).swell(0.4)],
    Good: [note(KALIMBA, 79, 0.35, 0.18).times(2, 0.07).climb(FOURTH), droplets(3, 0.06)],

    Bubbles: [bubble(380.0, 0.07, 0.08).times(3, 0.09).scatter(0.4).fade(0.8)],
    Nibble: [bubble(720.0, 0.06, 0.19), bubble(950.0, 0.04, 0.06).at(0.07)],
    Dip: [bubble(230.0, 0.2, 0.42), noise(1000.0, 1.0, 0.14, 0.1), note(KALIMBA, 84, 0.35, 0.2).at(0.03)],
    Refusal: [noise(650.0, 2.0, 0.35, 0.07).to(330.0).swell(0.3), note(MARIMBA, 67, 0.3, 0.11).times(2, 0.15).climb(0.841)],
    Bell: [tone(BELL, 1760.0, 0.45, 0.14).times(5, 0.105).fade(0.85), tone(BELL, 1976.0, 0.35, 0.08).at(0.05).times(3, 0.17)],
    Alarm: [note(BEEP, 88, 0.07, 0.16).held().times(4, 0.11)],
    Strike: [noise(700.0, 2.5, 0.15, 0.26).to(2500.0).swell(0.6)],
    HookSet: [thump(190.0, 0.2, 0.5), noise(1500.0, 1.0, 0.07, 0.2), tone(GUITAR, 196.0, 0.4, 0.2).to(262.0).at(0.02)],
    Miss: [noise(1400.0, 2.0, 0.25, 0.1).to(500.0).swell(0.2), tone(GUITAR, 247.0, 0.35, 0.14).to(175.0).at(0.05)],

    Tug: [bubble(430.0, 0.09, 0.3), tone(WOOD, 780.0, 0.04, 0.12).at(0.05).times(2, 0.07), noise(1300.0, 3.0, 0.35, 0.08).to(2100.0).swell(0.4).at(0.08)],
    Lift: [tone(PURE, 330.0, 0.34, 0.13).to(660.0).swell(0.7), tone(WOOD, 520.0, 0.07, 0.18).at(0.32), bubble(800.0, 0.05, 0.1).at(0.36)],
    Flinch: [noise(1700.0, 2.0, 0.07, 0.13).times(2, 0.09).fade(0.7), bubble(880.0, 0.05, 0.12).at(0.04), droplets(2, 0.05).at(0.2)],
    Trailing: [noise(480.0, 3.0, 1.2, 0.13).to(760.0).swell(0.7).flutter(7.0, 0.6), note(GUITAR, 52, 0.5, 0.13).times(2, 0.45).climb(1.0595)],
    Hovering: [bubble(640.0, 0.11, 0.17).times(4, 0.2).climb(0.84).fade(0.88)],
    Moths: [noise(950.0, 2.5, 0.3, 0.07).swell(0.4).flutter(27.0, 1.0).times(3, 0.33).scatter(0.3), note(GLASS, 88, 0.9, 0.07).at(0.15), bubble(420.0, 0.08, 0.1).at(0.7)],
    Shoal: [noise(1800.0, 1.6, 0.7, 0.08).to(1100.0).swell(0.35).flutter(24.0, 0.8), bubble(760.0, 0.05, 0.1).times(8, 0.06).climb(1.04).scatter(0.2)],
    FryScatter: [droplets(12, 0.13), noise(2000.0, 1.2, 0.4, 0.08).flutter(33.0, 0.8), thump(95.0, 0.5, 0.26).at(0.45), note(GUITAR, 45, 1.6, 0.14).at(0.45)],
    BowWave: [noise(300.0, 1.6, 1.6, 0.17).to(1100.0).swell(0.85).flutter(9.0, 0.4), thump(110.0, 0.16, 0.22).times(5, 0.32).climb(1.08)],
    Fizz: [bubble(520.0, 0.05, 0.11).times(14, 0.07).scatter(0.6).fade(0.95), bubble(170.0, 0.18, 0.16).times(2, 0.45)],
    Rises: [bubble(560.0, 0.09, 0.2).times(3, 0.58).climb(1.12), noise(1500.0, 2.0, 0.08, 0.06).swell(0.6).times(3, 0.58)],
    BirdsWorking: [
        tone(RASP, 1150.0, 0.2, 0.05).to(820.0).swell(0.25).vibrato(24.0, 0.03).times(5, 0.24).scatter(0.2).fade(0.9),
        noise(1500.0, 1.0, 0.16, 0.1).at(0.4).times(2, 0.6),
        droplets(4, 0.06).at(0.5),
    ],

    TellSide: [noise(750.0, 2.5, 0.3, 0.2).to(950.0).swell(0.2).flutter(18.0, 0.6), tone(GUITAR, 330.0, 0.22, 0.16), bubble(420.0, 0.07, 0.1).at(0.05)],
    TellUp: [noise(900.0, 3.0, 0.3, 0.12).to(2300.0).swell(0.3), bubble(520.0, 0.07, 0.18).times(4, 0.06).climb(1.25)],
    TellDown: [noise(520.0, 3.0, 0.32, 0.16).to(170.0).swell(0.2), thump(330.0, 0.11, 0.26).times(3, 0.08).climb(0.78)],
    TellShake: [tone(WOOD, 560.0, 0.05, 0.2).times(2, 0.11), thump(200.0, 0.06, 0.12).times(2, 0.11)],
    TellJump: [noise(1100.0, 12.0, 0.35, 0.12).to(2700.0).swell(0.6), tone(GUITAR, 392.0, 0.35, 0.17).to(880.0)],
    TellLunge: [thump(120.0, 0.13, 0.36).times(2, 0.15), noise(380.0, 1.5, 0.35, 0.16).to(900.0).swell(0.6).flutter(15.0, 0.6)],
    Lunge: [
        thump(150.0, 0.3, 0.36),
        noise(800.0, 0.8, 0.16, 0.24).times(4, 0.12).scatter(0.3).fade(0.85),
        tone(RASP, 170.0, 0.5, 0.09).to(290.0).swell(0.4).flutter(29.0, 0.8),
        droplets(10, 0.1).at(0.25),
    ],
    TurnedAway: [noise(1300.0, 1.2, 0.4, 0.15).to(450.0).swell(0.15), note(GUITAR, 55, 0.5, 0.18).times(2, 0.11).climb(FOURTH)],
    Freed: [bubble(190.0, 0.12, 0.34), noise(1500.0, 1.2, 0.14, 0.1).flutter(45.0, 0.7), pluck(72, 0.1), pluck(79, 0.19)],
    Respite: [noise(420.0, 1.2, 0.8, 0.14).to(200.0).swell(0.2), bubble(170.0, 0.16, 0.16).times(3, 0.17).climb(0.88).fade(0.75)],
    DragClick: [tone(METAL, 1300.0, 0.03, 0.14).times(2, 0.035).climb(1.15)],
    Creak: [
        tone(RASP, 210.0, 0.42, 0.17).to(300.0).swell(0.7).flutter(31.0, 1.0),
        noise(1100.0, 7.0, 0.42, 0.11).to(1600.0).swell(0.7).flutter(31.0, 1.0),
    ],
    Snap: [noise(1900.0, 1.2, 0.06, 0.32), tone(GUITAR, 880.0, 0.4, 0.24).to(170.0).vibrato(28.0, 0.05), thump(150.0, 0.14, 0.25)],
    Crack: [noise(1500.0, 1.5, 0.05, 0.34).times(5, 0.03).scatter(0.6).fade(0.75), tone(WOOD, 190.0, 0.25, 0.32)],
    Snag: [thump(140.0, 0.22, 0.34), tone(RASP, 130.0, 0.35, 0.1).to(105.0).swell(0.3).flutter(22.0, 1.0)],
    Jump: [noise(650.0, 1.0, 0.42, 0.24).to(2400.0).swell(0.2), bubble(200.0, 0.2, 0.24), droplets(6, 0.08).at(0.2)],
    HeadShake: [thump(170.0, 0.09, 0.28).times(4, 0.085).fade(0.88), noise(1300.0, 1.2, 0.08, 0.11).times(4, 0.085).scatter(0.25)],
    TrickSnagRunner: [tone(WOOD, 240.0, 0.09, 0.3).times(5, 0.06).climb(1.12), noise(600.0, 2.0, 0.5, 0.18).to(1900.0).swell(0.5)],
    TrickPossum: [tone(FLUTE, 660.0, 0.8, 0.16).to(220.0).swell(0.1).vibrato(6.0, 0.02), bubble(200.0, 0.14, 0.2).at(0.75)],
    TrickCharger: [thump(140.0, 0.08, 0.2).times(7, 0.09).climb(1.1).fade(1.08), noise(300.0, 1.0, 0.9, 0.22).to(1800.0).swell(0.85)],
    TrickSulker: [thump(90.0, 0.45, 0.42), tone(RASP, 82.0, 0.9, 0.13).to(62.0).swell(0.25).flutter(9.0, 0.7), bubble(130.0, 0.2, 0.14).at(0.6)],
    TrickRoller: [noise(700.0, 3.0, 0.15, 0.24).to(1500.0).swell(0.5).times(7, 0.14).climb(1.06), tone(GUITAR, 220.0, 0.12, 0.12).times(7, 0.14).climb(1.06)],
    TrickTailWalker: [noise(1700.0, 1.0, 0.05, 0.22).times(10, 0.07).scatter(0.2), tone(MARIMBA, 392.0, 0.2, 0.16).to(620.0).times(3, 0.24).climb(1.19)],
    TrickCurrentRider: [noise(1500.0, 0.8, 1.4, 0.22).to(500.0).swell(0.15).flutter(7.0, 0.4), bubble(800.0, 0.07, 0.1).times(9, 0.11).climb(0.9)],
    TrickSoftMouth: [tone(PURE, 900.0, 0.3, 0.14).to(1500.0).swell(0.5).vibrato(22.0, 0.04).times(2, 0.32), noise(3000.0, 4.0, 0.03, 0.1).times(4, 0.13)],
    TrickCircler: [noise(900.0, 9.0, 1.4, 0.2).swell(0.15).flutter(2.6, 0.9), tone(FLUTE, 392.0, 1.4, 0.1).swell(0.15).vibrato(2.6, 0.2)],
    TrickFeinter: [tone(GUITAR, 440.0, 0.16, 0.2).to(660.0), tone(GUITAR, 660.0, 0.3, 0.2).to(330.0).at(0.17), noise(2000.0, 2.5, 0.2, 0.14).to(700.0).swell(0.3).at(0.17)],
    TrickPuffer: [thump(260.0, 0.1, 0.26).times(3, 0.16).climb(1.25), tone(RASP, 150.0, 0.7, 0.12).to(420.0).swell(0.8).at(0.2)],
    TrickWeedWrapper: [noise(1500.0, 1.0, 0.22, 0.2).to(700.0).swell(0.3).flutter(41.0, 0.8).times(4, 0.2).climb(0.88), bubble(180.0, 0.1, 0.14).times(3, 0.27)],
    Foiled: [note(MARIMBA, 72, 0.3, 0.18).times(2, 0.08).climb(FIFTH), note(KALIMBA, 84, 0.6, 0.18).at(0.16)],
    Fooled: [noise(2600.0, 5.0, 0.04, 0.16).times(3, 0.05), tone(GUITAR, 233.0, 0.5, 0.2).to(185.0).at(0.1)],
    Sighting: [
        note(BELL, 45, 3.0, 0.2), glow(45, 0.0, 3.0), noise(240.0, 1.0, 1.8, 0.16).to(700.0).swell(0.5),
        chime(69, 0.6), chime(76, 1.0), chime(74, 1.4),
    ],
    NewPhase: [thump(95.0, 0.5, 0.4).times(2, 0.18), note(BELL, 45, 1.9, 0.22).at(0.18), noise(650.0, 0.6, 1.1, 0.22).to(1900.0).swell(0.08), droplets(10, 0.1).at(0.3)],
    Cheer: [
        noise(800.0, 2.5, 2.6, 0.13).to(1150.0).swell(0.15).flutter(5.0, 0.3),
        tone(RASP, 230.0, 0.9, 0.06).to(330.0).swell(0.3).vibrato(6.0, 0.02).times(7, 0.22).scatter(0.55),
        tone(PURE, 1700.0, 0.35, 0.05).to(2600.0).swell(0.5).at(0.7).times(2, 0.45),
        noise(1600.0, 1.4, 0.035, 0.13).at(0.3).times(36, 0.085).scatter(0.6).fade(0.97),
        glow(48, 0.0, 3.2), chime(72, 0.1), chime(76, 0.3), chime(79, 0.5), chime(84, 0.8),
    ],
    Knack: [thump(140.0, 0.14, 0.26), pluck(72, 0.02), pluck(79, 0.08), note(GLASS, 88, 0.8, 0.14).at(0.15)],
    Sensed: [thump(110.0, 0.14, 0.24).times(2, 0.2).fade(0.7), note(GLASS, 76, 0.6, 0.08).at(0.2)],
    Lost: [note(GUITAR, 64, 0.6, 0.15).at(0.2), note(GUITAR, 60, 0.6, 0.15).at(0.42), note(GUITAR, 57, 1.4, 0.16).at(0.68)],

    Landing: [noise(1100.0, 0.8, 0.35, 0.14).to(2000.0).swell(0.15), droplets(5, 0.06), pluck(67, 0.12), pluck(72, 0.22), pluck(76, 0.32)],
    Junk: [noise(700.0, 1.0, 0.25, 0.12), tone(METAL, 310.0, 0.22, 0.2).at(0.12).times(2, 0.16).climb(0.84), droplets(3, 0.05).at(0.4)],
    Treasure: [tone(WOOD, 200.0, 0.15, 0.22), chime(79, 0.12), chime(84, 0.2), chime(86, 0.28), chime(91, 0.36), glow(60, 0.1, 1.6)],
    Scoop: [noise(600.0, 1.0, 0.3, 0.2).to(1700.0).swell(0.1), noise(3200.0, 0.8, 0.6, 0.06).at(0.18).swell(0.08), droplets(9, 0.07)],
    Release: [noise(1000.0, 1.0, 0.5, 0.1).to(450.0).swell(0.2), bubble(300.0, 0.13, 0.15).at(0.1).times(4, 0.13).climb(1.2).fade(0.7)],
    ScaleTick: [tone(WOOD, 1250.0, 0.025, 0.08)],
    Stamp: [thump(170.0, 0.16, 0.42), noise(750.0, 0.8, 0.07, 0.2)],
    Star: [note(GLASS, 91, 0.6, 0.14), note(GLASS, 96, 0.5, 0.07).at(0.05)],
    Clue: [noise(2300.0, 2.5, 0.07, 0.04).swell(0.4).times(3, 0.08).scatter(0.25), note(GLASS, 81, 0.7, 0.12).at(0.26)],
    NewSpecies: [pluck(72, 0.0), pluck(76, 0.11), pluck(79, 0.22), pluck(81, 0.33), chime(84, 0.5), chime(76, 0.5), glow(48, 0.3, 2.0)],
    Trophy: [
        pluck(67, 0.0).times(2, 0.13), pluck(72, 0.26), pluck(76, 0.52), pluck(74, 0.65), pluck(76, 0.78),
        chime(79, 1.0), chime(84, 1.0), glow(53, 0.1, 1.1), glow(48, 0.85, 2.2),
    ],
    Legend: [
        note(BELL, 48, 3.5, 0.2), glow(45, 0.0, 1.8), glow(53, 1.0, 1.8), glow(48, 2.0, 3.4),
        chime(69, 0.2), chime(72, 0.45), chime(76, 0.7), chime(77, 1.2), chime(81, 1.45), chime(84, 1.7),
        chime(86, 1.95), chime(88, 2.3), chime(79, 2.3), note(BELL, 60, 3.0, 0.14).at(2.3),
        note(PURE, 91, 0.5, 0.05).at(2.6).times(5, 0.22).fade(0.7),
    ],
}
