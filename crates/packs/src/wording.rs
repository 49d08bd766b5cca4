//! A Fluent message taken apart.

use std::collections::BTreeSet;

use fluent_syntax::ast::{Entry, Expression, Identifier, InlineExpression, Pattern, PatternElement};
use fluent_syntax::parser::parse;

/// Fluent's plural rules overflow on longer numbers.
pub(crate) const LONGEST_NUMBER: usize = 9;

/// What a message, or one of its attributes, is made of.
#[derive(Debug, Default)]
pub struct Wording {
    pub variables: BTreeSet<String>,
    pub text: String,
    /// The messages, terms and functions that it names.
    pub(crate) references: BTreeSet<String>,
    /// Of its message, in its file.
    pub(crate) offset: usize,
    pub(crate) has_long_number: bool,
    /// Where in its file its text goes on to another line.
    pub(crate) breaks: Vec<usize>,
}

impl Wording {
    /// The messages and terms of a Fluent file, each under `id` or `id.attribute`. Broken ones are left out.
    pub fn all_in(source: &str) -> Vec<(String, Self)> {
        let mut all = Vec::new();
        for entry in parse(source).unwrap_or_else(|(resource, _)| resource).body {
            let (sign, id, value, attributes) = match entry {
                Entry::Message(message) => ("", message.id.name, message.value, message.attributes),
                Entry::Term(term) => ("-", term.id.name, Some(term.value), term.attributes),
                _ => continue,
            };
            let attributes = attributes.into_iter().map(|it| (format!("{sign}{id}.{}", it.id.name), it.value));
            for (name, pattern) in value.map(|value| (format!("{sign}{id}"), value)).into_iter().chain(attributes) {
                let mut wording = Self { offset: id.as_ptr().addr() - source.as_ptr().addr(), ..Self::default() };
                wording.read(&pattern);
                wording.breaks.iter_mut().for_each(|address| *address -= source.as_ptr().addr());
                all.push((name, wording));
            }
        }
        all
    }

    fn read(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => {
                    self.text += value;
                    self.breaks.extend(value.find('\n').map(|at| value.as_ptr().addr() + at));
                }
                PatternElement::Placeable { expression } => self.read_expression(expression),
            }
        }
    }

    fn read_expression(&mut self, expression: &Expression<&str>) {
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        self.read_inline(inline);
        if let Expression::Select { variants, .. } = expression {
            variants.iter().for_each(|variant| self.read(&variant.value));
        }
    }

    fn read_inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => drop(self.variables.insert(id.name.to_owned())),
            InlineExpression::StringLiteral { value } => self.text += value,
            InlineExpression::NumberLiteral { value } => self.has_long_number |= value.len() > LONGEST_NUMBER,
            InlineExpression::Placeable { expression } => self.read_expression(expression),
            InlineExpression::MessageReference { id, attribute } => self.refer("", id, attribute.as_ref()),
            InlineExpression::TermReference { id, attribute, arguments } => {
                self.refer("-", id, attribute.as_ref());
                arguments.iter().flat_map(|it| &it.named).for_each(|argument| self.read_inline(&argument.value));
            }
            InlineExpression::FunctionReference { id, .. } => drop(self.references.insert(format!("{}()", id.name))),
        }
    }

    fn refer(&mut self, sign: &str, id: &Identifier<&str>, attribute: Option<&Identifier<&str>>) {
        let attribute = attribute.map(|attribute| format!(".{}", attribute.name)).unwrap_or_default();
        self.references.insert(format!("{sign}{}{attribute}", id.name));
    }
}
