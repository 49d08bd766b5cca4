//! HTML that escapes all text put into it, and the style sheet of its pictures.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use canvas::Canvas;

/// Made only by [`html!`] and from escaped text, so nothing that a pack says can become a tag.
#[derive(Default)]
pub(super) struct Html(String);

/// Fills the `{}` of a literal template. Whatever is not [`Html`] already is escaped.
macro_rules! html {
    ($template:literal $(, $part:expr)* $(,)?) => {
        $crate::handbook::html::Html::trusted(format!($template $(, $crate::handbook::html::Html::from($part))*))
    };
}
pub(super) use html;

impl Html {
    pub(super) fn trusted(markup: String) -> Self {
        Self(markup)
    }
}

impl Display for Html {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl From<&str> for Html {
    fn from(text: &str) -> Self {
        let entities = [('&', "&amp;"), ('<', "&lt;"), ('>', "&gt;"), ('"', "&quot;")];
        Self(entities.into_iter().fold(text.to_owned(), |text, (letter, entity)| text.replace(letter, entity)))
    }
}

impl From<String> for Html {
    fn from(text: String) -> Self {
        text.as_str().into()
    }
}

impl FromIterator<Self> for Html {
    fn from_iter<I: IntoIterator<Item = Self>>(parts: I) -> Self {
        Self(parts.into_iter().map(|part| part.0).collect())
    }
}

/// Each picture goes into the style sheet once, however often it is shown.
#[derive(Default)]
pub(super) struct Pictures {
    classes: BTreeMap<u64, usize>,
    rules: String,
}

impl Pictures {
    /// `label` may be empty if the picture only adorns.
    pub(super) fn show(&mut self, picture: &Canvas, scale: i32, label: &str) -> Html {
        let next = self.classes.len();
        let class = *self.classes.entry(base::hash(picture.bytes())).or_insert_with(|| {
            let (png, (width, height)) = (picture.to_png().unwrap_or_default(), (picture.width(), picture.height()));
            _ = writeln!(
                self.rules,
                ".p{next}{{--w:{width};--h:{height};background-image:url(data:image/png;base64,{})}}",
                BASE64_STANDARD.encode(png)
            );
            next
        });
        let class = format!("px x{scale} p{class}");
        if label.is_empty() {
            html!("<i class=\"{}\"></i>", class)
        } else {
            html!("<i class=\"{0}\" role=img title=\"{1}\"></i>", class, label)
        }
    }

    pub(super) fn into_style(self) -> Html {
        Html(self.rules)
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn text_is_escaped_once_however_deeply_it_is_nested() {
        let nested = html!("<p>{}</p>", html!("<b title=\"{0}\">{0}</b>", "\"<&>"));
        assert_eq!(nested.to_string(), "<p><b title=\"&quot;&lt;&amp;&gt;\">&quot;&lt;&amp;&gt;</b></p>");
    }
}
