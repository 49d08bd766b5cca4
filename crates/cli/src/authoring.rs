//! `tightline new-pack` and `tightline ids`: a pack to start from, and what it may name.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;
use i18n::Language;
use packs::Folder;

use crate::BuiltIn;
use crate::packs::Packs;

#[derive(Args)]
pub(crate) struct NewPack {
    /// A new or empty folder. With --language it may be a pack that lacks that language
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Also write every message of the game, to be translated into this language: de, pl, pt-BR
    #[arg(long, value_name = "CODE")]
    language: Option<Language>,
}

impl NewPack {
    pub(crate) fn run(self, BuiltIn { library, .. }: &BuiltIn) -> Result<()> {
        let (folder, shown) = (&self.folder, self.folder.display());
        let is_new = folder.symlink_metadata().is_err() || folder.read_dir().is_ok_and(|mut it| it.next().is_none());
        let mut pack = Folder::default();
        if is_new {
            pack = library.starter(&std::path::absolute(folder)?.file_name().unwrap_or_default().to_string_lossy());
        } else {
            let old = Folder::read(folder);
            let is_a_pack = folder.is_dir() && old.place == *folder && old.files().count() > 0;
            ensure!(
                is_a_pack && self.language.is_some(),
                "{shown} exists already, and is left as it is; name a new folder"
            );
        }
        if let Some(language) = self.language {
            let locales = folder.join("locales").read_dir().into_iter().flatten().flatten();
            let has_it =
                locales.filter_map(|entry| Language::from_tag(entry.file_name().to_str()?)).any(|it| it == language);
            ensure!(!has_it, "{shown} has {} already, and is left as it is", language.key());
            library.add_messages(&mut pack, language);
        }
        // None of its files is there.
        pack.write(folder, true)?;

        let mut out = std::io::stdout();
        let path = if shown.to_string().contains(' ') { format!("\"{shown}\"") } else { shown.to_string() };
        if is_new {
            writeln!(out, "Wrote a fish, a lure, a water and a scene into {shown}. Edit or delete any of its files.")?;
        }
        let lang = self.language.map(|language| language.key().to_owned());
        if let Some(code) = &lang {
            writeln!(
                out,
                "The messages to translate are in {}. Begin with shell.ftl.",
                folder.join("locales").join(code).display()
            )?;
        }
        let lang = lang.map(|code| format!(" --lang {code}")).unwrap_or_default();
        writeln!(out, "Check it:  tightline check {path}")?;
        writeln!(out, "Try it:    tightline --pack {path}{lang} --profile test --sandbox")?;
        Ok(writeln!(out, "The manual is docs/modding/packs.md and docs/modding/translating.md.")?)
    }
}

#[derive(Args)]
pub(crate) struct Ids {
    /// Print the game's own entry for this item, water or creature, or for `presets`, to copy into a pack
    id: Option<String>,
    #[command(flatten)]
    packs: Packs,
}

impl Ids {
    pub(crate) fn run(self, built_in: &BuiltIn) -> Result<()> {
        let (library, mut out) = (self.packs.library(built_in)?, std::io::stdout());
        let Some(id) = self.id else {
            library.ids().iter().try_for_each(|(heading, ids)| writeln!(out, "{heading}: {}", ids.join(" ")))?;
            return Ok(writeln!(out, "fish: see `tightline species`")?);
        };
        let entries = built_in.library.entries(&id.trim().to_lowercase());
        ensure!(!entries.is_empty(), "the game has no item, water or creature \"{id}\"; `tightline ids` lists them");
        Ok(entries.iter().try_for_each(|(file, text)| writeln!(out, "// {file}\n{text}\n"))?)
    }
}
