use base::closed_set;

closed_set! {
    pub enum Language { English = "en", Russian = "ru", Ukrainian = "uk" }
}

impl Language {
    /// The language of a tag such as `uk`, `ru-RU` or `en_GB.UTF-8`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let code = tag.split(['-', '_', '.', '@']).next()?;
        Self::ALL.into_iter().find(|language| language.key().eq_ignore_ascii_case(code))
    }

    #[must_use]
    pub fn next(self) -> Self {
        Self::ALL[(self.index() + 1) % Self::ALL.len()]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn system_tags_are_read_in_every_spelling() {
        let found = ["uk", "ru-RU", "EN_gb.UTF-8", "C", "", "rum"].map(Language::from_tag);
        assert_eq!(
            found,
            [Some(Language::Ukrainian), Some(Language::Russian), Some(Language::English), None, None, None]
        );
    }
}
