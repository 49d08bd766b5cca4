//! The pack that `tightline new-pack` writes for an author to edit.

use i18n::Language;

use crate::messages::is_the_games;
use crate::names::{slug, spelled_out};
use crate::{Folder, Library};

const STARTER: &str = "assets/starter/";
/// Of the mark that ends each example's id. The longest example leaves this much of an id.
const LONGEST_MARK: usize = 17;

/// The pack's id, so that two such packs can be on together. A long one is cut, and a hash keeps it apart.
fn mark(id: &str) -> String {
    if id.len() <= LONGEST_MARK { id.to_owned() } else { format!("{id:.8}_{:08x}", base::hash(id) as u32) }
}

impl Library {
    /// A small working pack called `name`.
    pub fn starter(&self, name: &str) -> Folder {
        let mut pack = Folder::of(name, self.files.under(STARTER).map(|(path, text)| (&path[STARTER.len()..], text)));
        let id = slug(name, "");
        pack.files.values_mut().for_each(|text| *text = text.replace("MARK", &mark(&id)));
        if let Some(manifest) = pack.files.get_mut("pack.ron") {
            *manifest = manifest.replace("ID", &id).replace("\"NAME\"", &format!("{:?}", spelled_out(name)));
        }
        pack
    }

    /// Adds every message of the game to `pack`, to be translated into `language`. They are in English, unless the game
    /// has that language already. A starter pack is then described as a translation.
    pub fn add_messages(&self, pack: &mut Folder, language: Language) {
        let source = language.nearest(&Language::ALL).unwrap_or(Language::English);
        let (folder, code) = (format!("locales/{}/", source.key()), language.key());
        if let Some(manifest) = pack.files.get_mut("pack.ron")
            && let Some((head, _)) = manifest.split_once("about: ")
        {
            *manifest = format!("{head}about: \"A translation of the game ({code}).\",\n)\n");
        }
        let short = code.rsplit('-').next().unwrap_or(code).to_uppercase();
        for (path, text) in self.files.under(&folder).filter(|(path, _)| is_the_games(path)) {
            let text = match text.strip_prefix("language = ").and_then(|rest| rest.split_once("\n\n")) {
                Some((_, rest)) if language != source => format!(
                    "# Begin here: in place of \"{code}\", write the language's own name, such as Deutsch or Polski.\n\
                    # The settings list it by that name. Its .code is two letters for its button.\n\
                    language = {code}\n    .code = {short}\n\n{rest}"
                ),
                _ => text.to_owned(),
            };
            pack.files.insert(format!("locales/{code}/{}", &path[folder.len()..]), text);
        }
    }
}
