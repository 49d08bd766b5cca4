//! The one-shot sounds.

base::closed_set! {
    /// Something that happened and is heard once.
    pub enum Cue {
        MenuMove = "menu_move",
        MenuConfirm = "menu_confirm",
        MenuBack = "menu_back",
        /// The game declines a command.
        MenuRefuse = "menu_refuse",
        MenuPage = "menu_page",

        StepGrass = "step_grass",
        StepWood = "step_wood",
        StepSand = "step_sand",
        StepSnow = "step_snow",
        Travel = "travel",
        Rest = "rest",
        Thunder = "thunder",

        Coins = "coins",
        Craft = "craft",
        Equip = "equip",
        PickUp = "pick_up",
        PutDown = "put_down",
        /// An ingredient goes into the groundbait bowl.
        Pour = "pour",
        Stir = "stir",
        Whetstone = "whetstone",
        Auger = "auger",
        /// Digging or picking on the bank.
        Forage = "forage",
        /// The worm farm, the maggot farm, and gathering what the yard has made.
        Wriggle = "wriggle",
        Buzz = "buzz",
        Harvest = "harvest",
        /// A dish goes on the fire.
        Sizzle = "sizzle",
        /// Groundbait patters on the water.
        Feed = "feed",
        /// A cork is pushed home, and a bottle hums through the air.
        Cork = "cork",
        BottleFlight = "bottle_flight",
        Door = "door",
        /// Water runs into a tank.
        Fill = "fill",
        /// Fry come out of their roe.
        Hatch = "hatch",
        Purr = "purr",
        /// A bittern, close by.
        Boom = "boom",

        /// One syllable in each of the voices that people have.
        VoiceGruff = "voice_gruff",
        VoiceDry = "voice_dry",
        VoiceWarm = "voice_warm",
        VoiceLow = "voice_low",
        VoiceChirpy = "voice_chirpy",
        VoiceThin = "voice_thin",
        VoiceSung = "voice_sung",
        VoiceBrassy = "voice_brassy",

        WindUp = "wind_up",
        Cast = "cast",
        /// A float or a lure lands.
        Plop = "plop",
        SplashSmall = "splash_small",
        SplashMedium = "splash_medium",
        SplashLarge = "splash_large",
        /// The rod tip flicks a lure or a jig.
        Twitch = "twitch",
        /// A cadence was recognised.
        Good = "good",

        /// A fish stirs near the bait.
        Bubbles = "bubbles",
        Nibble = "nibble",
        /// The float goes under: the moment to strike.
        Dip = "dip",
        /// A fish looked at the bait and turned away.
        Refusal = "refusal",
        Bell = "bell",
        Alarm = "alarm",
        Strike = "strike",
        HookSet = "hook_set",
        Miss = "miss",

        /// The signs of the tricks before the hook, in the order of `base::Trick`.
        Tug = "tug",
        Lift = "lift",
        Flinch = "flinch",
        Trailing = "trailing",
        Hovering = "hovering",
        Moths = "moths",
        Shoal = "shoal",
        FryScatter = "fry_scatter",
        BowWave = "bow_wave",
        Fizz = "fizz",
        Rises = "rises",
        BirdsWorking = "birds_working",

        /// A hooked fish shows its next move: a run to one side, up or down, a head shake, a jump, the last lunge.
        TellSide = "tell_side",
        TellUp = "tell_up",
        TellDown = "tell_down",
        TellShake = "tell_shake",
        TellJump = "tell_jump",
        TellLunge = "tell_lunge",
        Lunge = "lunge",
        /// It gives up on its refuge.
        TurnedAway = "turned_away",
        /// It comes out of its refuge.
        Freed = "freed",
        /// It has reached the current or the deep, and gets its breath back.
        Respite = "respite",
        DragClick = "drag_click",
        /// The tackle is close to breaking.
        Creak = "creak",
        Snap = "snap",
        /// A blank cracks.
        Crack = "crack",
        Snag = "snag",
        Jump = "jump",
        HeadShake = "head_shake",
        /// It begins one of its twelve tricks.
        TrickSnagRunner = "trick_snag_runner",
        TrickPossum = "trick_possum",
        TrickCharger = "trick_charger",
        TrickSulker = "trick_sulker",
        TrickRoller = "trick_roller",
        TrickTailWalker = "trick_tail_walker",
        TrickCurrentRider = "trick_current_rider",
        TrickSoftMouth = "trick_soft_mouth",
        TrickCircler = "trick_circler",
        TrickFeinter = "trick_feinter",
        TrickPuffer = "trick_puffer",
        TrickWeedWrapper = "trick_weed_wrapper",
        /// The trick was answered, or it was not.
        Foiled = "foiled",
        Fooled = "fooled",
        /// A legend is seen in the water.
        Sighting = "sighting",
        /// Its fight goes into a new phase.
        NewPhase = "new_phase",
        /// The onlookers see it landed.
        Cheer = "cheer",
        /// A knack wins the moment, and a keen sense feels a bite coming.
        Knack = "knack",
        Sensed = "sensed",
        /// A hooked fish is gone.
        Lost = "lost",

        /// A match starts, has a minute left, and ends.
        Whistle = "whistle",
        LastMinute = "last_minute",
        Horn = "horn",
        /// Its standings change: a rival moves up, or a player does.
        Slats = "slats",
        Overtake = "overtake",

        Landing = "landing",
        /// A landing net goes under a fish, and comes up streaming.
        Scoop = "scoop",
        Junk = "junk",
        Treasure = "treasure",
        Release = "release",
        ScaleTick = "scale_tick",
        Stamp = "stamp",
        Star = "star",
        /// A fact is written on an album card.
        Clue = "clue",
        NewSpecies = "new_species",
        Trophy = "trophy",
        Legend = "legend",
    }
}

impl Cue {
    /// The splash of a body of this weight.
    pub fn splash(weight: base::Grams) -> Self {
        match weight.0 {
            0..700 => Self::SplashSmall,
            700..8_000 => Self::SplashMedium,
            _ => Self::SplashLarge,
        }
    }

    /// Tunes are played at their written pitch, and the music makes way for them.
    pub(crate) fn is_tune(self) -> bool {
        matches!(self, Self::Landing | Self::Lost | Self::Treasure | Self::NewSpecies | Self::Trophy | Self::Legend)
            || matches!(self, Self::Travel | Self::Rest | Self::Sighting | Self::Cheer)
    }

    /// How far the pitch may stray from one playing to the next, so that a repeated sound does not tire.
    pub(crate) fn variation(self) -> f32 {
        match self {
            Self::MenuConfirm | Self::MenuBack | Self::Good | Self::Alarm | Self::Star | Self::Clue => 0.0,
            Self::Hatch | Self::TurnedAway | Self::Freed | Self::Foiled | Self::NewPhase => 0.0,
            Self::Knack | Self::Sensed => 0.0,
            Self::StepGrass | Self::StepWood | Self::StepSand | Self::StepSnow | Self::Thunder | Self::Nibble => 0.14,
            Self::MenuMove | Self::MenuRefuse | Self::Bell | Self::Dip | Self::ScaleTick => 0.015,
            _ if self.is_tune() => 0.0,
            _ => 0.06,
        }
    }
}
