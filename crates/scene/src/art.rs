//! The scene's sprites, outlined and dressed once.

use std::collections::BTreeMap;

use base::PersonId;
use bite::Fact;
use canvas::{Canvas, Colour, Sheet, hex};
use content::Costume;
use game::PlayerView;
use game::valley::Ground;

use crate::angler::Outfit;
use crate::pond::PondArt;

/// The darkest colour of anything that the scene draws.
pub(crate) const INK: Colour = hex(0x221828);

pub(crate) struct Art {
    /// What each player wears, and how that looks in summer and in winter. [`Self::dress`] keeps it up to date.
    outfits: Vec<(Costume, [Outfit; 2])>,
    people: BTreeMap<PersonId, Outfit>,
    /// For those who come to see a legend, and their boat with its bow to the left and to the right.
    onlookers: Vec<[Outfit; 2]>,
    pub(crate) visiting_boats: [Canvas; 2],
    /// What a fish thinks of a bait: in the order of [`Fact`] when it objects.
    pub(crate) objections: [Canvas; Fact::ALL.len()],
    pub(crate) curiosity: Canvas,
    pub(crate) fish: fishart::Sprites,
    pub(crate) float_near: Canvas,
    pub(crate) float_far: Canvas,
    pub(crate) reel: Canvas,
    pub(crate) bell: Canvas,
    pub(crate) bite_alarm: Canvas,
    pub(crate) buoy: Canvas,
    pub(crate) lantern: Canvas,
    pub(crate) auger: Canvas,
    /// For each ground, picked bare and ripe.
    pub(crate) patches: [[Canvas; 2]; Ground::ALL.len()],
    pub(crate) pond: PondArt,
    pub(crate) gulls: [Canvas; 3],
    /// Outlined, to stand out from white water.
    pub(crate) diving_gulls: [Canvas; 3],
    /// For pictures that are put together afresh as things change.
    pub(crate) sheet: Sheet,
}

impl Art {
    pub(crate) fn new(sheet: &Sheet) -> Self {
        let sprite = |name| outlined(sheet.get(name));
        Self {
            outfits: Vec::new(),
            people: BTreeMap::new(),
            onlookers: crate::legend::outfits(sheet),
            visiting_boats: crate::boat::visiting(),
            objections: Fact::ALL.map(|fact| sheet.get(&format!("why_{}", fact.key())).clone()),
            curiosity: sheet.get("why_curious").clone(),
            fish: fishart::Sprites::default(),
            float_near: sprite("float_near"),
            float_far: sprite("float_far"),
            reel: sprite("reel"),
            bell: sprite("bell"),
            bite_alarm: sprite("bite_alarm"),
            buoy: sprite("buoy"),
            lantern: sprite("angler_lantern"),
            auger: sprite("auger"),
            patches: Ground::ALL.map(|ground| {
                ["_bare", ""].map(|state| outlined(sheet.get(&format!("patch_{}{state}", ground.key()))))
            }),
            pond: PondArt::new(sheet),
            gulls: ["gull_0", "gull_1", "gull_2"].map(|name| sheet.get(name).clone()),
            diving_gulls: ["gull_0", "gull_1", "gull_2"].map(sprite),
            sheet: sheet.clone(),
        }
    }

    pub(crate) fn onlooker(&self, nth: usize, winter: bool) -> &Outfit {
        &self.onlookers[nth][usize::from(winter)]
    }

    pub(crate) fn outfit(&self, player: usize, winter: bool) -> &Outfit {
        &self.outfits[player % self.outfits.len()].1[usize::from(winter)]
    }

    pub(crate) fn person(&self, id: PersonId) -> &Outfit {
        &self.people[&id]
    }

    /// Makes the outfits of whoever has none yet, or has changed.
    pub(crate) fn dress(&mut self, game: PlayerView) {
        let costumes = game.angler_ids().map(|who| game.of(who).costume());
        if !costumes.eq(self.outfits.iter().map(|(costume, _)| *costume)) {
            let tailor =
                |costume| (costume, [false, true].map(|winter| Outfit::of_an_angler(&self.sheet, costume, winter)));
            self.outfits = game.angler_ids().map(|who| tailor(game.of(who).costume())).collect();
        }
        if self.people.is_empty() {
            let everyone = game.content().people.everyone.iter();
            self.people = everyone.map(|person| (person.id, Outfit::of_a_person(&self.sheet, person))).collect();
        }
    }
}

/// The outline that belongs around `colour`: nearly ink, with a trace of its hue.
pub(crate) fn edge_of(colour: Colour) -> Colour {
    colour.mix(INK, 0.8)
}

/// The sprite with a tinted outline, one pixel larger on every side.
pub(crate) fn outlined(sprite: &Canvas) -> Canvas {
    Canvas::from_fn(sprite.width() + 2, sprite.height() + 2, |x, y| {
        let painted = |(dx, dy): (i32, i32)| Some(sprite.get(x - 1 + dx, y - 1 + dy)).filter(|ink| ink.alpha() != 0);
        let beside = || [(0, 1), (0, -1), (1, 0), (-1, 0)].into_iter().find_map(painted).map(edge_of);
        painted((0, 0)).or_else(beside).unwrap_or(Colour::CLEAR)
    })
}
