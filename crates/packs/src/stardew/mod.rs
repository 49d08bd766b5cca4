//! Turns Stardew Valley's fish data, as the game or a mod has it, into a pack.
//!
//! `search` finds the mods, `patches` lists what they do, `table` applies that to the few assets that matter, and
//! `gather` joins those by fish. `row`, `habits`, `naming` and `entry` then make each fish an entry of a pack.

mod condition;
mod edit;
mod entry;
mod files;
mod gather;
mod guess;
mod habits;
mod home;
mod json;
mod naming;
mod notes;
mod patches;
mod query;
mod row;
mod scope;
mod search;
mod spawns;
mod table;
#[cfg(test)]
mod tests;
mod times;
mod tokens;
mod when;
mod yaml;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::fs;
use std::path::Path;

use base::SpeciesId;
use content::Content;
use files::Files;
use gather::{Gathered, Raw};
use habits::Habits;
use i18n::Language;
use naming::{Naming, clip};
use notes::Notes;
use row::Row;
use search::Found;
pub(crate) use search::is_meant;

use crate::creatures::MOST_CREATURES;
use crate::names::{LONGEST_NAME, Names, slug, spelled_out};
use crate::species::MOST_SPECIES;
use crate::text::disk_trouble;
use crate::{Download, Fault, Folder};

const MOST_ROWS: usize = 20_000;
/// The names in one language, in its folder of `locales/`.
const TRANSLATION: &str = "imported.ftl";

pub struct Import {
    pub pack: Folder,
    pub fish: usize,
    pub creatures: usize,
    /// Rows that were left out. Each has its warning.
    pub skipped: usize,
    pub warnings: Vec<Fault>,
    /// The warning of the first row that was left out.
    pub(crate) first_skipped: Option<Fault>,
}

impl Import {
    /// See [`Folder::write`]. The names that an earlier import left there in other languages are removed.
    pub fn write(&self, folder: &Path, replace: bool) -> Result<(), Fault> {
        self.pack.write(folder, replace)?;
        let languages = folder.join("locales").read_dir().into_iter().flatten().flatten();
        for language in languages.filter(|it| it.file_type().is_ok_and(|kind| kind.is_dir())) {
            let (code, file) =
                (language.file_name().to_string_lossy().to_lowercase(), language.path().join(TRANSLATION));
            if file.is_file() && !self.pack.files.contains_key(&format!("locales/{code}/{TRANSLATION}")) {
                fs::remove_file(&file).map_err(|error| Fault::error(file.display(), None, disk_trouble(&error)))?;
                // It stays if it holds anything else.
                _ = fs::remove_dir(language.path());
            }
        }
        Ok(())
    }
}

/// A table of the pack, and how many entries it has.
#[derive(Default)]
struct Table(String, usize);

struct Writer<'a> {
    content: &'a Content,
    has_spawns: bool,
    /// Ends every id, so that two mods may each have a "Catfish".
    mark: String,
    ids: BTreeSet<String>,
    fish: Table,
    creatures: Table,
    /// By the key of each row that was written: the id of its message, and its English words.
    written: BTreeMap<String, (String, Naming)>,
}

/// `path` is a data file, a mod's zip, any folder around a mod, or anything in one.
/// The pack is called `name` unless the mod has one of its own.
pub fn import(path: &Path, name: &str, content: &Content) -> Result<Import, Fault> {
    import_from(&Download::open(path)?, name, content)
}

/// The same for what is open already.
pub fn import_from(download: &Download, name: &str, content: &Content) -> Result<Import, Fault> {
    let (files, given) = (Files::of(download), download.given().path.display());
    let Found { mods, english, notes } = Found::search(&files)?;
    if english.rows.len() > MOST_ROWS {
        return Err(Fault::error(given, None, format!("it holds more than {MOST_ROWS} rows")));
    }
    let name = clip(&own_name(&mods, &english).map_or_else(|| spelled_out(name), str::to_owned), LONGEST_NAME);
    let id = slug(&name, "");
    let mark = format!("_{:03x}", base::hash(&id) % 0x1000);
    let (ids, fish, creatures, written) = Default::default();
    let mut writer = Writer { content, has_spawns: english.has_spawns, mark, ids, fish, creatures, written };
    let skipped = Vec::from_iter(english.rows.iter().filter_map(|raw| writer.add_or_skip(raw, &notes).err()));
    skipped.iter().for_each(|warning| notes.add(warning.clone()));

    let mut pack = Folder::of(&id, []);
    pack.files.extend([
        ("pack.ron".to_owned(), format!("(id: \"{id}\", name: {name:?})\n")),
        ("species.ron".to_owned(), format!("[\n{}]\n", writer.fish.0)),
        ("creatures.ron".to_owned(), format!("[\n{}]\n", writer.creatures.0)),
    ]);
    for &language in english.languages.iter().filter(|&&it| it != Language::English && !writer.written.is_empty()) {
        let names = writer.translation(&Gathered::from(&files, &mods, language, &Notes::default()));
        if !names.is_empty() {
            pack.files.insert(format!("locales/{}/{TRANSLATION}", language.key().to_lowercase()), names);
        }
    }
    let warnings = notes.into_faults();
    if english.rows.is_empty() && warnings.is_empty() {
        let what = if english.has_aquarium { "only says how fish swim in an aquarium" } else { "adds no fish" };
        let fix = "give Fish.json (Data/Fish), or the mod that adds the fish, instead";
        return Err(Fault::error(given, None, format!("this {what}")).fix(fix));
    }
    let (fish, creatures) = (writer.fish.1, writer.creatures.1);
    Ok(Import { pack, fish, creatures, skipped: skipped.len(), warnings, first_skipped: skipped.into_iter().next() })
}

/// Of several mods, that of the one which brings the first fish.
fn own_name<'a>(mods: &'a [home::Home], english: &Gathered) -> Option<&'a str> {
    let file = Path::new(&*english.rows.first()?.place.file);
    mods.iter().find(|home| home.holds(file)).or(mods.first())?.name()
}

impl Writer<'_> {
    fn add_or_skip(&mut self, raw: &Raw, notes: &Notes) -> Result<(), Fault> {
        let mut remarks = raw.remarks.clone();
        let naming = Naming::of(raw, &mut remarks);
        let name = naming.plain.clone();
        let added = match &raw.off {
            Some(when) => Err(format!("it is switched off ({when}); the mod's config.json has the settings")),
            None => Row::read(&raw.fields).and_then(|row| self.add(raw, naming, &row, &mut remarks)),
        };
        added.map_err(|reason| raw.place.warning(format!("skipped {name}: {reason}")))?;
        remarks.into_iter().for_each(|remark| notes.remark(&raw.place, &name, remark));
        Ok(())
    }

    /// The name's own id, or for a second fish of that name one that its key sets apart.
    fn id(&mut self, name: &str, key: &str) -> Result<SpeciesId, String> {
        let short = |text: &str| slug(text, "").chars().take(20).collect::<String>();
        let ids = [short(name), format!("{}_{:07x}", short(name), base::hash(key) >> 36)].map(|id| id + &self.mark);
        let id = ids.into_iter().find(|id| self.ids.insert(id.clone())).ok_or("another row has its name")?;
        Ok(SpeciesId::of(&id))
    }

    fn add(&mut self, raw: &Raw, naming: Naming, row: &Row, remarks: &mut Vec<String>) -> Result<(), String> {
        let id = self.id(&naming.plain, &raw.key)?;
        remarks.extend(row.remarks.iter().cloned());
        let mut heading = format!("id: \"{id}\", name: {:?}", naming.shown);
        if let Some(about) = &naming.about {
            _ = write!(heading, ",\n        about: {about:?}");
        }
        let mut catch = entry::Catch { id, name: &naming.plain, row, raw, remarks };
        let (table, most, family, fields) = match &row.catch {
            row::Catch::Rod(rod) => {
                let habits = Habits::of(raw, rod, self.has_spawns, catch.remarks);
                (&mut self.fish, MOST_SPECIES, "species", catch.fish(rod, &habits, self.content))
            }
            row::Catch::Trap { water } => (&mut self.creatures, MOST_CREATURES, "creature", catch.creature(water)),
        };
        if table.1 == most {
            return Err(format!("a pack holds at most {most} of its kind"));
        }
        table.1 += 1;
        _ = writeln!(table.0, "    (\n        {heading},\n        {},\n    ),", fields.join(",\n        "));
        self.written.insert(raw.key.clone(), (format!("{family}-{id}"), naming));
        Ok(())
    }

    /// A Fluent file with the words that differ from the English ones.
    fn translation(&self, translated: &Gathered) -> String {
        let mut names = Names::default();
        for raw in &translated.rows {
            let naming = Naming::of(raw, &mut Vec::new());
            if let Some((message, english)) = self.written.get(&raw.key).filter(|(_, english)| *english != naming) {
                let about = naming.about.as_deref().filter(|_| naming.about != english.about);
                names.write(message, &naming.shown, about);
            }
        }
        names.0
    }
}
