//! Turns Stardew Valley's fish data, as the game or a mod has it, into a pack.

mod entry;
mod gather;
mod guess;
mod home;
mod json;
mod row;
mod spawns;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::path::Path;

use base::SpeciesId;
use content::Content;
use gather::{Gathered, Raw, key_of};
use i18n::Language;
use row::Row;

use crate::creatures::MOST_CREATURES;
use crate::fault::Report;
use crate::names::{LONGEST_ABOUT, LONGEST_NAME, Names, slug, spelled_out, tidy};
use crate::species::MOST_SPECIES;
use crate::{Fault, Folder, Severity};

pub struct Import {
    pub pack: Folder,
    pub fish: usize,
    pub creatures: usize,
    /// Rows that could not be read. Each has its warning.
    pub skipped: usize,
    pub warnings: Vec<Fault>,
}

/// A table of the pack, and how many entries it has.
#[derive(Default)]
struct Table(String, usize);

struct Writer<'a> {
    source: &'a Gathered<'a>,
    content: &'a Content,
    /// Ends every id, so that two mods may each have a "Catfish".
    mark: String,
    ids: BTreeSet<String>,
    fish: Table,
    creatures: Table,
    translations: BTreeMap<Language, Names>,
}

/// `path` is a data file, or the folder of a mod. The pack is called `name` unless the mod has one of its own.
pub fn import(path: &Path, name: &str, content: &Content) -> Result<Import, Fault> {
    let in_folder = || ["content.json", "fish.json"].into_iter().find_map(|file| home::find(path, file));
    let no_file = || Fault::error(path.display(), None, "this folder has no content.json").fix("name the file itself");
    let file = if path.is_dir() { in_folder().ok_or_else(no_file)? } else { path.to_owned() };
    let report = Report::default();
    let source = Gathered::from(&file, &report)?;
    let name = clip(&source.home.name.clone().unwrap_or_else(|| spelled_out(name)), LONGEST_NAME);
    let id = slug(&name, "");
    let mark = format!("_{:03x}", base::hash(&id) % 0x1000);
    let (ids, fish, creatures, translations) = Default::default();
    let mut writer = Writer { source: &source, content, mark, ids, fish, creatures, translations };
    let mut skipped = 0;
    for raw in source.rows.iter().flatten() {
        let name = writer.english_name(raw);
        match Row::read(&raw.fields).and_then(|row| writer.add(raw, &name, &row).map(|()| row.remarks)) {
            Ok(remarks) => {
                let always = raw
                    .conditional
                    .then(|| "it comes only under a condition (When), and is taken as always there".to_owned());
                remarks
                    .into_iter()
                    .chain(always)
                    .for_each(|remark| report.add(raw.warning(format!("{name}: {remark}"))));
            }
            Err(reason) => {
                skipped += 1;
                report.add(raw.warning(format!("skipped {name}: {reason}")));
            }
        }
    }
    let Writer { fish, creatures, translations, .. } = writer;
    let mut pack = Folder::of(&id, []);
    pack.files.extend([
        ("pack.ron".to_owned(), format!("(id: \"{id}\", name: {name:?})\n")),
        ("species.ron".to_owned(), format!("[\n{}]\n", fish.0)),
        ("creatures.ron".to_owned(), format!("[\n{}]\n", creatures.0)),
    ]);
    pack.files
        .extend(translations.into_iter().map(|(it, names)| (format!("locales/{}/imported.ftl", it.key()), names.0)));
    drop(source);
    Ok(Import { pack, fish: fish.1, creatures: creatures.1, skipped, warnings: report.into_faults() })
}

/// For a fault in a file that the import can do without.
fn lesser(fault: Fault) -> Fault {
    Fault { severity: Severity::Warning, ..fault }
}

fn clip(text: &str, longest: usize) -> String {
    tidy(text).chars().take(longest).collect::<String>().trim_end().to_owned()
}

/// An internal name such as `Author.Mod_GlassSmelt` or `{{Other/ObjectId:Rope Eel}}`, as a player would read it.
fn readable(name: &str) -> String {
    let name = name.rsplit(':').next().unwrap_or(name).replace(['{', '}'], "");
    if name.trim().contains(' ') {
        return name;
    }
    let own = name.rsplit_once('.').map_or(&*name, |(_, last)| last.split_once('_').map_or(last, |(_, own)| own));
    spelled_out(&guess::words_of(own))
}

impl Writer<'_> {
    /// `text` as the mod has it in `language`. The game's own `[LocalizedText …]` is not in the mod.
    fn words(&self, text: &str, language: Language) -> Option<String> {
        self.source.home.translate(text, language).filter(|text| !tidy(text).is_empty() && !text.starts_with('['))
    }

    fn english_name(&self, raw: &Raw) -> String {
        let shown =
            self.source.objects.get(&key_of(&raw.key)).and_then(|object| self.words(&object.name, Language::English));
        let internal = || self.words(&raw.fields[0], Language::English).filter(|_| raw.fields.len() > 1);
        let name = clip(&shown.unwrap_or_else(|| readable(&internal().unwrap_or(raw.key.clone()))), LONGEST_NAME);
        if name.is_empty() { "?".to_owned() } else { name }
    }

    /// The name's own id, or for a second fish of that name one that its key sets apart.
    fn id(&mut self, name: &str, key: &str) -> Result<SpeciesId, String> {
        let short = |text: &str| slug(text, "").chars().take(20).collect::<String>();
        let ids = [short(name), format!("{}_{:07x}", short(name), base::hash(key) >> 36)].map(|id| id + &self.mark);
        let id = ids.into_iter().find(|id| self.ids.insert(id.clone())).ok_or("another row has its name")?;
        Ok(SpeciesId::of(&id))
    }

    fn add(&mut self, raw: &Raw, name: &str, row: &Row) -> Result<(), String> {
        let (id, source, key) = (self.id(name, &raw.key)?, self.source, key_of(&raw.key));
        let object = source.objects.get(&key).cloned().unwrap_or_default();
        let catch = entry::Catch {
            id,
            name,
            row,
            object: &object,
            spawn: source.spawns.of(&key),
            aquarium: source.aquarium.get(&key),
        };
        let shown = row.translated_name.as_ref().and_then(|name| self.words(name, Language::English));
        let mut heading = format!("id: \"{id}\", name: {:?}", clip(shown.as_deref().unwrap_or(name), LONGEST_NAME));
        if let Some(about) = self.words(&object.about, Language::English) {
            _ = write!(heading, ",\n        about: {:?}", clip(&about, LONGEST_ABOUT));
        }
        let (table, most, family, fields) = match &row.catch {
            row::Catch::Rod(rod) => (&mut self.fish, MOST_SPECIES, "species", catch.fish(rod, self.content)),
            row::Catch::Trap { water } => (&mut self.creatures, MOST_CREATURES, "creature", catch.creature(water)),
        };
        if table.1 == most {
            return Err(format!("a pack holds at most {most} of its kind"));
        }
        table.1 += 1;
        _ = writeln!(table.0, "    (\n        {heading},\n        {},\n    ),", fields.join(",\n        "));

        let translatable = [row.translated_name.as_ref(), Some(&object.name), Some(&raw.fields[0])];
        let Some(token) = translatable.into_iter().flatten().find(|text| text.contains("{{")) else { return Ok(()) };
        for language in source.home.languages().filter(|&language| language != Language::English) {
            if let Some(name) = self.words(token, language) {
                let about = self.words(&object.about, language).filter(|_| object.about.contains("{{"));
                let (name, about) = (clip(&name, LONGEST_NAME), about.map(|about| clip(&about, LONGEST_ABOUT)));
                self.translations.entry(language).or_default().write(
                    &format!("{family}-{id}"),
                    &name,
                    about.as_deref(),
                );
            }
        }
        Ok(())
    }
}
