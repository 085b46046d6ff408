//! A language's Fluent files, parsed. The tests share this file.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::{fs, io};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

#[derive(Default)]
pub struct Source {
    pub text: String,
    /// In the order of the files.
    pub messages: Vec<(String, Pattern<String>)>,
    pub terms: BTreeMap<String, Pattern<String>>,
}

/// The names in a folder, in order.
pub fn names_in(folder: &Path) -> io::Result<BTreeSet<String>> {
    fs::read_dir(folder)?
        .map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned()))
        .collect()
}

impl Source {
    pub fn read(folder: &Path) -> io::Result<Source> {
        let mut source = Source::default();
        for path in names_in(folder)?
            .iter()
            .filter(|name| name.ends_with(".ftl"))
            .map(|name| folder.join(name))
        {
            let text = fs::read_to_string(&path)?;
            let parsed = fluent_syntax::parser::parse(text.clone()).map_err(|(_, errors)| {
                let line =
                    text.get(..errors[0].pos.start).map_or(0, |before| before.split('\n').count());
                io::Error::other(format!("{}, line {line}: {}", path.display(), errors[0]))
            })?;
            for entry in parsed.body {
                match entry {
                    Entry::Message(it) => {
                        source.messages.extend(it.value.map(|value| (it.id.name, value)))
                    }
                    Entry::Term(it) => _ = source.terms.insert(it.id.name, it.value),
                    _ => {}
                }
            }
            source.text += &text;
        }
        Ok(source)
    }

    pub fn message(&self, id: &str) -> Option<&Pattern<String>> {
        self.messages.iter().find(|(known, _)| known == id).map(|(_, pattern)| pattern)
    }
}

/// The names of a pattern's parts.
pub fn parts(pattern: &Pattern<String>) -> BTreeSet<String> {
    let placeables = pattern.elements.iter().filter_map(|element| match element {
        PatternElement::Placeable { expression } => Some(expression),
        PatternElement::TextElement { .. } => None,
    });
    placeables.flat_map(parts_of_expression).collect()
}

fn parts_of_expression(expression: &Expression<String>) -> BTreeSet<String> {
    match expression {
        Expression::Inline(inline) => parts_of_inline(inline),
        Expression::Select { selector, variants } => variants
            .iter()
            .flat_map(|variant| parts(&variant.value))
            .chain(parts_of_inline(selector))
            .collect(),
    }
}

fn parts_of_inline(inline: &InlineExpression<String>) -> BTreeSet<String> {
    match inline {
        InlineExpression::VariableReference { id } => BTreeSet::from([id.name.clone()]),
        InlineExpression::FunctionReference { arguments, .. } => {
            arguments.positional.iter().flat_map(parts_of_inline).collect()
        }
        InlineExpression::Placeable { expression } => parts_of_expression(expression),
        _ => BTreeSet::new(),
    }
}
