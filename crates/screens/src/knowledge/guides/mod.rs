//! Short illustrated guides. Every figure and chart in them is asked of the rules, so none can go out of date.

mod bank;
mod charts;
mod cover;
mod farms;
mod fights;
mod hut;
mod illustration;
mod lab;
mod list;
mod lures;
mod market;
mod waters;

use canvas::Canvas;
use game::PlayerView;
use i18n::{Localizer, Value};
use illustration::Illustration;
use lab::Lab;

use crate::common::Art;

pub(crate) use list::GuideList;

/// The variables of a guide's text.
type Figures = Vec<(&'static str, String)>;

pub struct Topic {
    /// Names the message `guides-<key>`, with its `.text` and `.chart`.
    key: &'static str,
    /// The item that stands for it in a list.
    emblem: &'static str,
    /// `None` if a pack has changed the tackle of its example beyond use.
    paint: fn(&Lab, &mut Illustration) -> Option<Figures>,
}

const fn topic(
    key: &'static str,
    emblem: &'static str,
    paint: fn(&Lab, &mut Illustration) -> Option<Figures>,
) -> Topic {
    Topic { key, emblem, paint }
}

/// In the order in which a career meets them.
pub const TOPICS: &[Topic] = &[
    topic("casting", "rod_bamboo", bank::casting),
    topic("float", "float", bank::float),
    topic("depth", "rig_float", bank::depth),
    topic("bait", "worm", bank::bait),
    topic("hooks", "hook_10", bank::hooks),
    topic("line", "mono_018", bank::line),
    topic("refusals", "bread", bank::refusals),
    topic("keepnet", "keepnet_small", bank::keepnet),
    topic("market", "keepnet_large", market::market),
    topic("communities", "rod_stick", waters::communities),
    topic("trails", "maggot", waters::trails),
    topic("stocks", "fish_finder", waters::stocks),
    topic("stocking", "aerator", waters::stocking),
    topic("weather", "rod_pole", waters::weather),
    topic("pressure", "alarm_digital", waters::pressure),
    topic("mixing", "groundbait_base", waters::mixing),
    topic("feeding", "rig_feeder", waters::feeding),
    topic("farms", "worm_farm", farms::farms),
    topic("drag", "reel_3000", fights::drag),
    topic("steering", "rod_feeder", fights::steering),
    topic("cover", "reel_4000", cover::give_or_hold),
    topic("stuck", "mono_014", cover::stuck),
    topic("patterns", "rod_carp", fights::patterns),
    topic("together", "keepnet_medium", fights::together),
    topic("bottom", "rig_ledger", bank::bottom),
    topic("pods", "alarm_bell", bank::pods),
    topic("test", "rod_spinning", lures::test_window),
    topic("lure_size", "spoon", lures::size),
    topic("lure_colour", "dye_orange", lures::colour),
    topic("retrieve", "wobbler", lures::retrieve),
    topic("topwater", "popper", lures::topwater),
    topic("cadences", "spinner", lures::cadences),
    topic("leaders", "leader_steel", lures::leaders),
    topic("ice", "auger", waters::ice),
    topic("tide", "rod_surf", waters::tide),
    topic("live_bait", "live_bait", lures::live_bait),
    topic("trolling", "octopus", lures::trolling),
    topic("tanks", "tank_mini", hut::tanks),
    topic("breeding", "tank_large", hut::breeding),
    topic("morphs", "dye_yellow", hut::morphs),
    topic("legends", "nacre", fights::legends),
];

/// One guide in one language, for the journal or the handbook.
pub struct Page {
    pub text: String,
    pub picture: Canvas,
    /// Lettering that did not fit the picture.
    faults: Vec<String>,
}

impl Topic {
    pub fn title(&self, words: &Localizer) -> String {
        words.of("guides", self.key)
    }

    /// Some pages play out whole fights, so keep the result.
    pub fn page(&self, game: PlayerView, art: &Art, words: &Localizer) -> Option<Page> {
        let caption = words.get(&format!("guides-{}.chart", self.key));
        let mut drawing = Illustration::new(game.content(), art, caption);
        let figures = (self.paint)(&Lab { game, words }, &mut drawing)?;
        let variables: Vec<_> = figures.into_iter().map(|(name, figure)| (name, Value::from(figure))).collect();
        let text = words.with(&format!("guides-{}.text", self.key), &variables);
        Some(Page { text, picture: drawing.canvas, faults: drawing.faults })
    }
}

#[cfg(test)]
mod tests {
    use game::Mode;
    use i18n::{Language, Units};

    use super::*;
    use crate::testing::{ART, CONTENT, FILES};

    #[test]
    fn every_guide_fits_its_page_in_every_language_and_unit() {
        let game = game::Game::new(CONTENT.clone(), CONTENT.album("guides").unwrap(), 0, Mode::Career);
        let mut faults = Vec::new();
        for (language, units) in Language::ALL.into_iter().flat_map(|it| Units::ALL.map(|units| (it, units))) {
            let mut words = Localizer::new(language, FILES.under("locales/")).unwrap();
            words.units = units;
            for topic in TOPICS {
                let (title, page) = (topic.title(&words), topic.page(game.host(), &ART, &words).expect(topic.key));
                let lines = ART.text.wrap(&page.text, illustration::SIZE.0).len();
                let fits = lines <= list::TEXT_LINES && ART.text.width(&title) <= list::TITLE_WIDTH;
                faults.extend((!fits).then(|| format!("\"{title}\" is too long, with {lines} lines")));
                faults.extend(page.text.chars().filter(|&letter| !ART.text.has(letter)).map(String::from));
                faults.extend(page.faults);
            }
            faults.extend(words.take_faults());
        }
        assert!(faults.is_empty(), "{faults:#?}");
    }

    #[test]
    fn no_figure_is_typed_into_a_guide() {
        for (path, text) in FILES.under("locales/").filter(|(path, _)| path.ends_with("/guides.ftl")) {
            assert_eq!(text.lines().find(|line| line.contains(|letter: char| letter.is_ascii_digit())), None, "{path}");
        }
    }
}
