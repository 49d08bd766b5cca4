//! The three locales say the same things, in characters that the fonts have.

use std::collections::{BTreeMap, BTreeSet};

use canvas::Font;
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use i18n::{Language, Words, say};

#[derive(Default)]
struct Message {
    variables: BTreeSet<String>,
    text: String,
}

impl Message {
    fn read(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.text += value,
                PatternElement::Placeable { expression } => self.read_expression(expression),
            }
        }
    }

    fn read_expression(&mut self, expression: &Expression<&str>) {
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        match inline {
            InlineExpression::VariableReference { id } => drop(self.variables.insert(id.name.to_owned())),
            InlineExpression::StringLiteral { value } => self.text += value,
            InlineExpression::Placeable { expression } => self.read_expression(expression),
            _ => {}
        }
        if let Expression::Select { variants, .. } = expression {
            variants.iter().for_each(|variant| self.read(&variant.value));
        }
    }
}

/// By file and id; an attribute counts as a message of its own.
fn messages(language: Language) -> BTreeMap<String, Message> {
    let (files, folder) = (tightline::files(), format!("locales/{}/", language.key()));
    let mut messages = BTreeMap::<String, Message>::new();
    for (path, text) in files.under(&folder) {
        for entry in fluent_syntax::parser::parse(text).unwrap().body {
            let Entry::Message(message) = entry else { continue };
            let attributes = message.attributes.iter().map(|attribute| (attribute.id.name, &attribute.value));
            for (attribute, pattern) in message.value.iter().map(|value| ("", value)).chain(attributes) {
                messages
                    .entry(format!("{} {}.{attribute}", &path[folder.len()..], message.id.name))
                    .or_default()
                    .read(pattern);
            }
        }
    }
    messages
}

#[test]
fn every_locale_has_the_same_messages_and_variables() {
    let shape =
        |language| messages(language).into_iter().map(|(id, message)| (id, message.variables)).collect::<BTreeSet<_>>();
    let english = shape(Language::English);
    assert!(english.len() > 200);
    for language in Language::ALL {
        let other = shape(language);
        let differences: Vec<_> = english.symmetric_difference(&other).collect();
        assert!(differences.is_empty(), "{language:?}: {differences:#?}");
    }
}

#[test]
fn the_fonts_have_every_character() {
    let files = tightline::files();
    let fonts = ["text", "heading"]
        .map(|name| Font::from_bdf(files.text(&format!("assets/font/{name}.bdf")).unwrap()).unwrap());
    for (id, message) in Language::ALL.into_iter().flat_map(messages) {
        let missing = message.text.chars().find(|&letter| letter != '\n' && fonts.iter().any(|font| !font.has(letter)));
        assert_eq!(missing, None, "{id}");
    }
    assert!("ҐЄІЇґєіїЁёʼ’".chars().all(|letter| fonts.iter().all(|font| font.has(letter))));
}

#[test]
fn neither_slavic_locale_has_the_others_letters() {
    for (language, foreign) in [(Language::Russian, "ґєії"), (Language::Ukrainian, "ёъыэ")] {
        for (id, message) in messages(language).into_iter().filter(|(id, _)| !id.ends_with("keyboard.other")) {
            assert!(!message.text.to_lowercase().contains(|letter| foreign.contains(letter)), "{language:?} {id}");
        }
    }
}

#[test]
fn counts_take_the_right_plural() {
    let words = Words::new(Language::Russian, tightline::files().under("locales/")).unwrap();
    let forms =
        [(0, "видов"), (1, "вид"), (2, "вида"), (5, "видов"), (11, "видов"), (21, "вид"), (22, "вида"), (111, "видов")];
    for (count, form) in forms {
        let text = say!(words, "refusal-water-closed", quest = "", missing = count);
        assert!(text.contains(&format!(" {count} {form},")), "{text}");
    }
}
