//! `Outfit`: the heads, bodies and limb colours of one figure, put together from the sheet.

use canvas::{Canvas, Colour, Sheet};
use content::{Build, Costume, Person, Slot};

use crate::art::outlined;

/// Every head is laid out on a picture of this size, which has room for a tall hat and for long hair.
const HEAD: (i32, i32) = (27, 28);
/// Rows of that picture, and of a sprite of hair, that hang below the head itself.
pub(super) const BELOW_THE_CHIN: i32 = 3;
/// Rows in an angler's body, with its outline.
const BODY_ROWS: i32 = 15;

/// Light, middle and dark.
pub(super) type Cloth = [Colour; 3];

pub(crate) struct Outfit {
    /// In the order of [`Facing`](super::pose::Facing).
    pub(super) heads: [Canvas; 4],
    pub(super) bodies: [Canvas; 4],
    pub(super) sleeves: Cloth,
    pub(super) trousers: Cloth,
    pub(super) boots: Cloth,
    pub(super) skin: Cloth,
    pub(super) build: Build,
}

/// Tables in which a colour of the first row becomes the colour below it in the given row.
struct Dyes<'a>(Vec<(&'a Canvas, i32)>);

impl Dyes<'_> {
    fn colour(&self, colour: Colour) -> Colour {
        let in_table = |&(table, row): &(&Canvas, i32)| {
            table.row(0).iter().position(|&first| first == colour).map(|column| table.row(row)[column])
        };
        self.0.iter().find_map(in_table).unwrap_or(colour)
    }

    fn sprite(&self, plain: &Canvas) -> Canvas {
        Canvas::from_fn(plain.width(), plain.height(), |x, y| self.colour(plain.get(x, y)))
    }

    fn limbs(&self, sheet: &Sheet, winter: bool) -> [Cloth; 4] {
        [i32::from(winter), 2, 3, 4].map(|row| cloth(sheet.get("angler_limbs"), row).map(|colour| self.colour(colour)))
    }
}

fn cloth(table: &Canvas, row: i32) -> Cloth {
    [0, 1, 2].map(|column| table.get(column, row))
}

/// A head under its hair and its hat.
fn layered(head: &Canvas, hair: Option<Canvas>, hat: Option<&Canvas>) -> Canvas {
    let mut picture = Canvas::new(HEAD.0, HEAD.1);
    for (layer, above) in [(Some(head), BELOW_THE_CHIN), (hair.as_ref(), 0), (hat, BELOW_THE_CHIN)] {
        layer.inspect(|layer| picture.blit(layer, (HEAD.0 - layer.width()) / 2, HEAD.1 - above - layer.height()));
    }
    picture
}

fn angler_part<'a>(sheet: &'a Sheet, part: &str, view: &str, winter: bool) -> &'a Canvas {
    sheet.get(&format!("angler_{part}_{view}{}", if winter { "_winter" } else { "" }))
}

impl Outfit {
    /// A garment is a table of dyes, `wear_<id>`, or sprites, `wear_<id>_<view>`, or both. A hat that is only a dye is
    /// the one in the angler's own heads.
    pub(crate) fn of_an_angler(sheet: &Sheet, costume: Costume, winter: bool) -> Self {
        let dyes = Dyes(costume.iter().filter_map(|id| Some((sheet.find(&format!("wear_{id}"))?, 1))).collect());
        let worn = |slot: Slot, view: &str| sheet.find(&format!("wear_{}_{view}", costume[slot.index()]));
        let head = |view: &str| {
            let hat = worn(Slot::Hat, view);
            let head = angler_part(sheet, if hat.is_some() { "bare" } else { "head" }, view, winter && hat.is_none());
            layered(&dyes.sprite(head), worn(Slot::Hair, view).map(|hair| dyes.sprite(hair)), hat)
        };
        let body = |view: &str| match worn(Slot::Clothes, view).filter(|_| !winter) {
            Some(own) => own.clone(),
            None => dyes.sprite(angler_part(sheet, "body", view, winter)),
        };
        Self::new(head, body, dyes.limbs(sheet, winter), Build::default())
    }

    /// The angler's body in the colours of another `row`, under the sprites `onlooker_<head>_*`.
    pub(crate) fn of_an_onlooker(sheet: &Sheet, row: i32, head: &str, winter: bool) -> Self {
        let dyes = Dyes(vec![(sheet.get("onlooker_outfits"), row)]);
        let head = |view: &str| {
            let own = sheet.find(&format!("onlooker_{head}_{view}"));
            layered(&dyes.sprite(own.unwrap_or(angler_part(sheet, "head", view, winter))), None, None)
        };
        let body = |view: &str| dyes.sprite(angler_part(sheet, "body", view, winter));
        Self::new(head, body, dyes.limbs(sheet, winter), Build::default())
    }

    pub(crate) fn of_a_person(sheet: &Sheet, Person { id, build, .. }: &Person) -> Self {
        let head = |view: &str| layered(sheet.get(&format!("{id}_head_{view}")), None, None);
        let limbs = [0, 1, 2, 3].map(|row| cloth(sheet.get(&format!("{id}_limbs")), row));
        Self::new(head, |view| sheet.get(&format!("{id}_body_{view}")).clone(), limbs, *build)
    }

    fn new(head: impl Fn(&str) -> Canvas, body: impl Fn(&str) -> Canvas, limbs: [Cloth; 4], build: Build) -> Self {
        let all_round = |part: &dyn Fn(&str) -> Canvas| {
            let [back, side, front] = ["back", "side", "front"].map(|view| outlined(&part(view)));
            [back, side.mirrored(), side, front]
        };
        let [sleeves, trousers, boots, skin] = limbs;
        Self { heads: all_round(&head), bodies: all_round(&body), sleeves, trousers, boots, skin, build }
    }

    /// Pixels by which it is longer than an angler from the hips to the neck.
    pub(super) fn torso(&self) -> i32 {
        self.bodies[0].height() - self.build.hem - BODY_ROWS
    }

    pub(crate) fn taller_by(&self) -> i32 {
        self.build.legs + self.torso()
    }
}
