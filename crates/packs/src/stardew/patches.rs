//! Lists the patches of some mods, through their includes, in the order in which they apply.

use std::collections::BTreeSet;
use std::rc::Rc;

use i18n::Language;

use super::files::Files;
use super::home::{Home, Start};
use super::json::{Json, Place};
use super::notes::Notes;
use super::scope::Scope;
use super::table::TABLES;
use super::tokens::{Guesses, Tokens, items};
use super::when::warn_of_slips;
use crate::download::Entry;

const MOST_PATCHES: usize = 100_000;
const DEEPEST_INCLUDE: usize = 16;
/// The priority of a `Load` that gives none. It is above any other.
const EXCLUSIVE: i32 = 1_000_000;

pub(super) struct Patch<'a> {
    /// The asset's name, by [`asset_name`].
    pub(super) target: String,
    pub(super) body: Body,
    /// Without its own `When`: most patches of a large mod are never looked at again.
    pub(super) context: Context<'a>,
    /// Loads come before edits, and each by its `Priority`.
    turn: (bool, i32),
}

pub(super) enum Body {
    /// An unpacked table of the game's.
    Table(Entry),
    /// A file, and which of its `Changes`.
    Change(Rc<Json>, usize),
}

/// What a patch has from the files that include it, and from its own head.
#[derive(Clone)]
pub(super) struct Context<'a> {
    pub(super) tokens: Tokens<'a>,
    pub(super) scope: Scope,
    pub(super) guesses: Guesses,
}

pub(super) struct Patches<'a> {
    pub(super) all: Vec<Patch<'a>>,
    /// Those that some patch or translation is meant for.
    pub(super) languages: BTreeSet<Language>,
    language: Language,
    /// The files that are being read, outermost first.
    including: Vec<Rc<Json>>,
    count: usize,
    notes: &'a Notes,
}

/// In lower case, with single `/`.
pub(super) fn asset_name(written: &str) -> String {
    let names = written.split(['/', '\\']).map(str::trim).filter(|name| !name.is_empty());
    Vec::from_iter(names).join("/").to_lowercase().trim_end_matches(".xnb").to_owned()
}

impl Context<'_> {
    /// Under a patch's own conditions too. `notes` are told of slips in them.
    pub(super) fn narrowed(mut self, change: &Json, notes: &Notes) -> Self {
        if !self.scope.off {
            warn_of_slips(change, &self.tokens, notes);
        }
        self.scope = self.scope.narrowed(change, &self.tokens, &mut self.guesses);
        self
    }

    /// A file that a patch names. A patch that is off may well name one that is not there.
    pub(super) fn read(&self, name: &str, place: &Place, notes: &Notes) -> Option<Rc<Json>> {
        let Tokens { files, home, .. } = self.tokens;
        let why =
            if name.contains("{{") { "has a token that only the game knows" } else { "is not in the mod's folder" };
        let file = home.find(files, name).ok_or_else(|| place.warning(format!("{name} {why}, and is left out")));
        let json = file.and_then(|file| files.read(&file).map_err(|fault| fault.fix("the file is left out")));
        json.map_err(|fault| (!self.scope.off).then(|| notes.add(fault))).ok()
    }
}

impl<'a> Patches<'a> {
    pub(super) fn of(files: &'a Files, mods: &'a [Home], language: Language, notes: &'a Notes) -> Self {
        let languages = mods.iter().flat_map(Home::languages).collect();
        let mut patches = Self { all: Vec::new(), languages, language, including: Vec::new(), count: 0, notes };
        for home in mods {
            let tokens = Tokens::of(files, mods, home, language, notes);
            let context = Context { tokens, scope: Scope::ALWAYS, guesses: Guesses::new() };
            match &home.start {
                Start::Changes(file) => patches.file(file, &context),
                Start::Tables(tables) => {
                    for (asset, file) in tables {
                        patches.add(asset, "", Body::Table(file.clone()), context.clone(), (false, 0));
                    }
                }
            }
        }
        patches.all.sort_by_key(|patch| patch.turn);
        patches
    }

    fn file(&mut self, file: &Rc<Json>, context: &Context<'a>) {
        self.including.push(file.clone());
        for (index, change) in file.items_of("Changes").iter().enumerate() {
            if self.count >= MOST_PATCHES {
                let problem = format!("there are more than {MOST_PATCHES} patches, and the rest are left out");
                self.notes.warn(&self.including[0].place, problem);
                break;
            }
            self.count += 1;
            match change.text_of("Action").to_lowercase().as_str() {
                "include" => self.include(change, context),
                action @ ("load" | "editdata") => self.targets(file, index, action == "editdata", context),
                "editimage" | "editmap" => {}
                _ => self.warn(
                    change,
                    context,
                    format!("skipped a patch whose Action is \"{}\"", change.text_of("Action")),
                ),
            }
        }
        self.including.pop();
    }

    fn warn(&self, change: &Json, context: &Context, problem: String) {
        if !context.scope.off {
            self.notes.warn(&change.place, problem);
        }
    }

    fn within(&mut self, change: &Json, tokens: Tokens<'a>, outer: &Context<'a>) -> Context<'a> {
        for (key, wanted) in change.members_of("When").iter().filter(|(key, _)| key.to_lowercase().contains("language"))
        {
            let both = format!("{key},{}", wanted.text().unwrap_or_default());
            let codes = both.split(|letter: char| !letter.is_alphabetic()).filter(|word| word.len() == 2);
            self.languages.extend(codes.filter_map(Language::from_tag));
        }
        Context { tokens: tokens.with_those_of(change), scope: outer.scope.clone(), guesses: outer.guesses.clone() }
    }

    fn include(&mut self, change: &Json, outer: &Context<'a>) {
        let mut context = self.within(change, outer.tokens.clone(), outer).narrowed(change, self.notes);
        let names = context.tokens.expand(change.text_of("FromFile"), &mut context.guesses);
        if items(&names).next().is_none() {
            self.warn(change, &context, "skipped an Include with no FromFile".to_owned());
        }
        for name in items(&names) {
            let Some(file) = context.read(name, &change.place, self.notes) else { continue };
            let problem = match &file {
                file if self.including.iter().any(|open| Rc::ptr_eq(open, file)) => "includes itself",
                _ if self.including.len() > DEEPEST_INCLUDE => "is one included file too many",
                file if file.get("Changes").is_none() => "has no Changes",
                file => {
                    self.file(file, &context);
                    continue;
                }
            };
            self.warn(change, &context, format!("{name} {problem}, and is left out"));
        }
    }

    /// A patch is one for each of its targets. `Target` and `FromFile` may each be built from the other.
    fn targets(&mut self, file: &Rc<Json>, index: usize, is_edit: bool, outer: &Context<'a>) {
        let (change, mut guesses) = (&file.items_of("Changes")[index], Guesses::new());
        let tokens = outer.tokens.clone().with_those_of(change);
        let from = tokens.expand(change.text_of("FromFile"), &mut Guesses::new());
        let targets = tokens.with("fromfile", &from).expand(change.text_of("Target"), &mut guesses);
        if items(&targets).next().is_none() {
            self.warn(change, outer, "skipped a patch with no Target".to_owned());
        }
        for target in items(&targets) {
            let tokens = outer.tokens.clone().with("target", target);
            let from = tokens.clone().with_those_of(change).expand(change.text_of("FromFile"), &mut Guesses::new());
            let mut context = self.within(change, tokens.with("fromfile", &from), outer);
            context.guesses.extend(guesses.iter().cloned());
            if let Some(why) = doubt(&asset_name(target)) {
                self.warn(
                    change,
                    &context.clone().narrowed(change, self.notes),
                    format!("skipped a patch of {target}, {why}"),
                );
            }
            let locale = context.tokens.expand(change.text_of("TargetLocale"), &mut context.guesses);
            let turn = (is_edit, self.priority(change, is_edit, &asset_name(target), &mut context));
            self.count += 1;
            self.add(&asset_name(target), &locale, Body::Change(file.clone(), index), context, turn);
        }
    }

    /// The higher is applied later, and so wins.
    fn priority(&self, change: &Json, is_edit: bool, asset: &str, context: &mut Context) -> i32 {
        let written = context.tokens.expand(change.text_of("Priority"), &mut context.guesses);
        let priority = named_priority(&written);
        if priority.is_none() && !written.is_empty() && (TABLES.contains(&asset) || asset.starts_with("strings/")) {
            let problem = format!("the Priority \"{written}\" is not understood, and is taken as the default");
            self.warn(change, &context.clone().narrowed(change, self.notes), problem);
        }
        priority.unwrap_or(if is_edit { 0 } else { EXCLUSIVE })
    }

    /// A patch for one language names it in `locale`, or at the end of its target, as in `Strings/Objects.ru-RU`.
    fn add(&mut self, asset: &str, locale: &str, body: Body, context: Context<'a>, mut turn: (bool, i32)) {
        let is_locale = |(_, end): &(&str, &str)| matches!(end.as_bytes(), [_, _, b'-', _, _]);
        let (target, locale) = asset.rsplit_once('.').filter(is_locale).unwrap_or((asset, locale));
        if let Some(language) = locale.split('-').next().and_then(Language::from_tag) {
            self.languages.insert(language);
            if !self.language.key().starts_with(language.key()) {
                return;
            }
            // A language's own table lies over the default one.
            turn.1 += i32::from(!turn.0);
        }
        self.all.push(Patch { target: target.to_owned(), body, context, turn });
    }
}

/// Why a target that is none of the tables may have been meant for one.
fn doubt(asset: &str) -> Option<String> {
    if let Some((known, _)) = asset.split_once("{{") {
        let may_be = TABLES.iter().any(|table| table.starts_with(known));
        return may_be.then(|| "which has a token that only the game knows".to_owned());
    }
    let is_slip = |table: &&str| strsim::osa_distance(table, asset) == 1;
    TABLES.into_iter().find(is_slip).map(|table| format!("which may be a slip for {table}"))
}

/// `Early`, `Late + 5` and the like.
fn named_priority(written: &str) -> Option<i32> {
    let written = written.to_lowercase().replace(' ', "");
    let (name, offset) = written.split_at(written.find(['+', '-']).unwrap_or(written.len()));
    let base = match name {
        "early" | "low" => -1000,
        "default" | "medium" => 0,
        "late" | "high" => 1000,
        "exclusive" => EXCLUSIVE,
        _ => return None,
    };
    Some(base + if offset.is_empty() { 0 } else { i32::from(offset.parse::<i16>().ok()?) })
}
