//! What an author has to look up: the ids that a pack may name, and the game's own entries to start from.

use std::collections::BTreeMap;

use base::ItemId;
use canvas::Sheet;
use tackle::Part;

use crate::Library;
use crate::document::{Document, Node};
use crate::fault::Report;
use crate::record::Record;

impl Library {
    /// The ids of its waters, spots, creatures and items, under headings.
    pub fn ids(&self) -> Vec<(String, Vec<String>)> {
        let content = &self.content;
        let mut lists: Vec<(String, Vec<String>)> =
            vec![("waters".to_owned(), content.waters.iter().map(|it| it.id.to_string()).collect())];
        for water in &content.waters {
            lists.push((format!("spots of {}", water.id), water.spots().iter().map(|it| it.id.to_string()).collect()));
        }
        lists.push(("creatures".to_owned(), content.creatures.iter().map(|it| it.id.to_string()).collect()));
        for entry in content.catalogue.entries() {
            let heading = heading(&entry.part);
            match lists.iter_mut().find(|(known, _)| known == heading) {
                Some((_, ids)) => ids.push(entry.id.to_string()),
                None => lists.push((heading.to_owned(), vec![entry.id.to_string()])),
            }
        }
        lists
    }

    /// The game's own entries for `id`, as they are written, each with the file of a pack that it would go in.
    pub fn entries(&self, id: &str) -> Vec<(&'static str, String)> {
        let (report, mut found) = (Report::default(), Vec::new());
        let mut search = |file, list: Node, key| {
            let is_it = |node: &Node| Record::new(*node).at(key).text().trim_matches('"') == id;
            found.extend(
                list.items(b'[').into_iter().find(is_it).map(|node| (file, format!("[\n    {},\n]", node.source()))),
            );
        };
        if let Some(waters) =
            self.files.text("assets/waters.ron").ok().and_then(|text| Document::new("", text, &report))
        {
            search("waters.ron", waters.root(), "id");
        }
        for document in self.files.under("assets/tackle/").filter_map(|(path, text)| Document::new(path, text, &report))
        {
            let section = Record::new(document.root());
            section.find("items").inspect(|&list| search("tackle.ron", list, "id"));
            section.find("recipes").inspect(|&list| search("recipes.ron", list, "makes"));
        }
        if id == "presets" {
            found.extend(self.files.text("assets/presets.ron").map(|text| ("presets.ron", text.trim_end().to_owned())));
        }
        let sprite = if id.parse::<ItemId>().is_ok_and(|id| self.content.catalogue.entry(id).is_some()) {
            id
        } else {
            &format!("creature_{id}")
        };
        found.extend(
            self.files
                .under("assets/sprites/")
                .find_map(|(_, text)| grid(text, sprite))
                .map(|it| ("sprites/icons.txt", it)),
        );
        found
    }
}

fn heading(part: &Part) -> &'static str {
    match part {
        Part::Blank(_) => "rods",
        Part::Reel(_) => "reels",
        Part::Line(_) | Part::Leader(_) => "lines and leaders",
        Part::Hook(_) | Part::Float => "hooks and the float",
        Part::Rig(_) => "rigs",
        Part::Bait(_) => "baits",
        Part::Lure(_) => "lures",
        Part::Groundbait | Part::Base | Part::Ingredient => "groundbait",
        Part::Material | Part::Dye { .. } => "materials and dyes",
        Part::Tool(_) | Part::TackleBox { .. } | Part::Keepnet { .. } => "tools and containers",
    }
}

/// One sprite of a sheet, with the colours that it uses.
fn grid(sheet: &str, name: &str) -> Option<String> {
    let (line, _) = Sheet::names_in(sheet).find(|&(_, known)| known == name)?;
    let is_a_row = |row: &&str| !row.is_empty() && !row.starts_with(['@', '/']) && !row.starts_with(": ");
    let rows: Vec<_> = sheet.lines().skip(line).take_while(is_a_row).collect();
    let inks = sheet.lines().take(line).filter_map(|line| line.strip_prefix(": ")).flat_map(str::split_whitespace);
    let inks: BTreeMap<_, _> = inks.filter_map(|ink| Some((ink.chars().next()?, ink))).collect();
    let is_used = |letter: &char| rows.iter().any(|row| row.contains(*letter));
    let inks: Vec<_> = inks.into_iter().filter(|(letter, _)| is_used(letter)).map(|(_, ink)| ink).collect();
    (!rows.is_empty()).then(|| format!(": {}\n@ {name}\n{}", inks.join(" "), rows.join("\n")))
}
