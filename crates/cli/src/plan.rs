//! `tightline plan`: the best kit, spot and hour for a species.

use std::io::Write;

use anyhow::{Context, Result};
use base::{Grams, ItemId, Layer, STEPS_PER_SECOND, Season, Species, SpeciesId, SpotId, Tier, WaterId, Weather};
use bite::{Fishery, Planner};
use clap::Args;
use content::Files;
use fight::{Beat, Condition, Reel};
use i18n::{Language, Localizer};
use serde::Serialize;
use tackle::best_bowl;
use world::Climate;

use crate::packs::Packs;
use crate::{BuiltIn, Seed, every_language, print_json, words};

#[derive(Args)]
pub(crate) struct Question {
    /// Its id or its name in any language, as `tightline species` lists them
    species: String,
    /// Print the answer as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    packs: Packs,
}

#[derive(Serialize)]
struct Answer {
    id: SpeciesId,
    name: String,
    tier: Tier,
    /// The blank, then its parts in the order of assembly.
    kit: Vec<ItemId>,
    layer: Option<Layer>,
    /// What the lure or the loose rig is tied to.
    grams: Option<Grams>,
    /// The best bowl, for a fish that takes natural bait. The figures below are for unfed water.
    feed: Vec<ItemId>,
    water_id: WaterId,
    spot: SpotId,
    out: f32,
    along: f32,
    depth_m: f32,
    season: Season,
    hour: u32,
    weather: Weather,
    /// 0 for a legend, which comes by its gate and not by the lottery.
    share: f32,
    /// `None` for a legend.
    expected_wait_s: Option<f32>,
    /// What must hold when a legend bites, in words. The rest of the plan meets all that a kit, a place and an hour can.
    gate: Vec<String>,
    /// `None` unless it is a legend.
    one_in: Option<u32>,
    /// The one that has to be answered for the share to hold. `tightline species` has it in JSON.
    #[serde(skip)]
    trick: Option<base::Trick>,
}

impl Question {
    pub(crate) fn run(self, built_in: &BuiltIn) -> Result<()> {
        let packs::Library { files, content } = self.packs.library(built_in)?;
        let all = content.all_species(&self.seed.album(built_in)?);
        let (species, catalogue, words) =
            (self.find(&all, &files)?, &content.catalogue, words(&files, Language::English)?);
        let water = content.water(species.water).context("the species lives in no water")?;
        let fishery = Fishery::new(&all, water, catalogue, None);
        let planner = Planner::new(&fishery, water, catalogue, Climate::new(0));
        let model = fishery.model(species.id).context("the species is not in its water")?;
        let gate = game::legends::gate_of(&content, &all, species.id);
        let plan = match &gate {
            Some(gate) => game::legends::plan(model, gate, (&fishery, water), catalogue, Climate::new(0)),
            None => game::planning::plan(&planner, model),
        };
        let plan = plan.with_context(|| format!("no kit both tempts and holds {}", species.id))?;
        let (site, taste) = (planner.site(&plan), &species.taste);
        let odds = fishery.odds(&site, &plan.setup);
        let items = || std::iter::once(plan.kit.blank()).chain(plan.kit.parts().map(|(_, item)| item));
        let bowl = || best_bowl(catalogue, model.appetite_for_feed(), |bait| taste.liking(bait), |_| u32::MAX);
        let answer = Answer {
            id: species.id,
            name: words.species_name(species),
            tier: species.tier,
            kit: items().map(|item| item.id).collect(),
            layer: plan.setup.layer,
            grams: items().find_map(|item| item.weight),
            feed: if plan.setup.lure.is_none() { bowl() } else { Vec::new() },
            water_id: water.id,
            spot: site.spot.id,
            out: plan.place.y - site.spot.stand.y,
            along: plan.place.x - site.spot.stand.x,
            depth_m: site.cell.depth,
            season: plan.conditions.moment.season(),
            hour: plan.conditions.moment.hour(),
            weather: plan.conditions.weather,
            share: odds.share(species.id),
            expected_wait_s: odds.mean_wait().filter(|_| species.tier != Tier::Legend),
            gate: gate.iter().flat_map(|gate| &gate.conditions).map(|&it| describe(it, species, &words)).collect(),
            one_in: gate.as_ref().map(|gate| gate.odds(false)),
            trick: species.tricks.iter().copied().find(|trick| !trick.is_in_the_fight()),
        };
        if self.json { print_json(&answer) } else { Ok(answer.print(&words)?) }
    }

    fn find<'a>(&self, all: &'a [Species], files: &Files) -> Result<&'a Species> {
        let plain = |name: &str| name.trim().to_lowercase().replace('ё', "е").replace(['\'', 'ʼ'], "’");
        let languages = every_language(files)?;
        let is_asked = |name: String| plain(&name) == plain(&self.species);
        let by_name = |species: &&Species| {
            is_asked(species.id.to_string()) || languages.iter().any(|words| is_asked(words.species_name(*species)))
        };
        let by_plain_name = |species: &&Species| {
            content::is_generated(species.id) && languages.iter().any(|words| is_asked(words.plain_name(*species)))
        };
        let found = all.iter().find(by_name).or_else(|| all.iter().find(by_plain_name));
        found.with_context(|| {
            format!("the album has no \"{}\"; `tightline species` lists its ids and names", self.species)
        })
    }
}

/// One condition of a legend's gate, as an instruction.
fn describe(condition: Condition, legend: &Species, words: &Localizer) -> String {
    let beat = |Beat { reel, steps }: &Beat| {
        let seconds = *steps as f32 / STEPS_PER_SECOND as f32;
        match reel {
            Some(Reel::A) => format!("slow reel {seconds:.2} s"),
            Some(Reel::B) => format!("fast reel {seconds:.2} s"),
            None if seconds < 0.1 => "let go".to_owned(),
            None => format!("rest {seconds:.2} s"),
        }
    };
    let rod = legend.taste.rods.first().copied();
    let text = screens::knowledge::album::legends::gate_wording(words, condition, rod, Some(legend.haunt.stronghold));
    match condition {
        Condition::Band(band) => format!("{text} {}", band.beats().iter().map(beat).collect::<Vec<_>>().join(", ")),
        _ => text,
    }
}

impl Answer {
    fn print(&self, words: &Localizer) -> std::io::Result<()> {
        let mut out = std::io::stdout().lock();
        let list = |ids: &[ItemId]| ids.iter().map(|id| words.of("item", id)).collect::<Vec<_>>().join(", ");
        writeln!(out, "{} ({}), {}", self.name, self.id, self.tier.key())?;
        writeln!(out, "kit    {}", list(&self.kit))?;
        if let Some(grams) = self.grams {
            writeln!(out, "tied   to {} g", grams.0)?;
        }
        if let Some(layer) = self.layer {
            writeln!(out, "float  {}", words.of("layer", layer.key()))?;
        }
        let (water, spot) = (words.of("water", self.water_id), words.of("spot", self.spot));
        writeln!(
            out,
            "spot   {water}, {spot}: {} m out, {} m along, {:.1} m deep",
            self.out, self.along, self.depth_m
        )?;
        writeln!(out, "hour   {:02}:00, {}, {}", self.hour, self.season.key(), self.weather.key())?;
        match self.expected_wait_s {
            Some(wait) => writeln!(out, "odds   {:.1}% of bites, which come every {wait:.0} s", 100.0 * self.share)?,
            None => writeln!(out, "odds   a legend is outside the lottery: it comes when its gate opens")?,
        }
        if let Some(trick) = self.trick {
            let (name, answer) = (words.of("trick", trick.key()), words.trick_answer(trick, false));
            writeln!(out, "trick  {name}, which the odds count as answered. {answer}")?;
        }
        if let Some(one_in) = self.one_in {
            writeln!(out, "gate   opens for one bite in {one_in}, while all of these hold:")?;
            self.gate.iter().try_for_each(|condition| writeln!(out, "       - {condition}"))?;
        }
        if !self.feed.is_empty() {
            writeln!(out, "feed   {} (not counted in the odds)", list(&self.feed))?;
        }
        Ok(())
    }
}
