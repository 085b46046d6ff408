//! From Fluent's syntax to a catalogue.

use anyhow::{Context, Result, anyhow, bail};
use fluent_syntax::ast::{self, Expression, InlineExpression, PatternElement, VariantKey};
use intl_pluralrules::{PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

use crate::catalogue::{Builtin, Catalogue, PLURALS_LISTED, Pattern, Piece};
use crate::source::{Source, parts};

struct Scope<'a> {
    parts: Vec<String>,
    /// Their entries follow the messages'.
    terms: &'a [&'a String],
    messages: usize,
}

/// What a language lacks, it takes from English.
pub fn compile(code: &str, source: &Source, english: &Source) -> Result<Catalogue> {
    let terms: std::collections::BTreeMap<_, _> =
        english.terms.iter().chain(&source.terms).collect();
    let names = Vec::from_iter(terms.keys().copied());
    let scope = |parts| Scope { parts, terms: &names, messages: english.messages.len() };
    let messages = english.messages.iter().map(|(id, original)| {
        scope(Vec::from_iter(parts(original)))
            .pattern(source.message(id).unwrap_or(original))
            .context(id.clone())
    });
    let terms = terms.iter().map(|(id, term)| {
        scope(vec!["form".to_owned(), "it".to_owned()]).pattern(term).context(format!("-{id}"))
    });
    Ok(Catalogue {
        plurals: plurals(code)?,
        entries: messages.chain(terms).collect::<Result<_>>()?,
    })
}

fn plurals(code: &str) -> Result<Vec<u8>> {
    let language = LanguageIdentifier::from_parts(
        code.parse::<LanguageIdentifier>()?.language,
        None,
        None,
        &[],
    );
    let rules =
        PluralRules::create(language, PluralRuleType::CARDINAL).map_err(|cause| anyhow!(cause))?;
    (0..PLURALS_LISTED)
        .map(|count| Ok(rules.select(count).map_err(|cause| anyhow!(cause))? as u8))
        .collect()
}

impl Scope<'_> {
    fn pattern(&self, pattern: &ast::Pattern<String>) -> Result<Pattern> {
        let mut pieces = Vec::new();
        for element in &pattern.elements {
            let piece = match element {
                PatternElement::TextElement { value } => Piece::Text(value.clone()),
                PatternElement::Placeable { expression } => self.expression(expression)?,
            };
            match (pieces.last_mut(), piece) {
                (_, Piece::Text(text)) if text.is_empty() => {}
                (Some(Piece::Text(before)), Piece::Text(text)) => *before += &text,
                (_, piece) => pieces.push(piece),
            }
        }
        Ok(pieces)
    }

    fn expression(&self, expression: &Expression<String>) -> Result<Piece> {
        let (selector, variants) = match expression {
            Expression::Inline(inline) => return self.inline(inline),
            Expression::Select { selector, variants } => (selector, variants),
        };
        let mut in_order = Vec::from_iter(variants);
        in_order.sort_by_key(|variant| variant.default);
        let compiled = in_order.into_iter().map(|variant| {
            let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) =
                &variant.key;
            // The default needs no key.
            Ok((
                if variant.default { String::new() } else { key.clone() },
                self.pattern(&variant.value)?,
            ))
        });
        Ok(Piece::Select(vec![self.inline(selector)?], compiled.collect::<Result<_>>()?))
    }

    fn inline(&self, inline: &InlineExpression<String>) -> Result<Piece> {
        Ok(match inline {
            InlineExpression::StringLiteral { value }
            | InlineExpression::NumberLiteral { value } => {
                Piece::Text(fluent_syntax::unicode::unescape_unicode_to_string(value).into_owned())
            }
            InlineExpression::VariableReference { id } => {
                let found = self.parts.iter().position(|part| *part == id.name);
                Piece::Part(found.with_context(|| format!("it has no part ${}", id.name))?)
            }
            InlineExpression::FunctionReference { id, arguments } => {
                self.call(&id.name, arguments)?
            }
            InlineExpression::Placeable { expression } => self.expression(expression)?,
            _ => bail!(
                "call a term as a function, such as CARD($card), and refer to no other message"
            ),
        })
    }

    /// A function that is not built in is the term of its name.
    fn call(&self, name: &str, arguments: &ast::CallArguments<String>) -> Result<Piece> {
        let [it] = &arguments.positional[..] else { bail!("{name} takes one part") };
        let it = vec![self.inline(it)?];
        let builtin = match name {
            "CAPITAL" => Builtin::Capital,
            "RANK_OF" => Builtin::RankOf,
            "SUIT_OF" => Builtin::SuitOf,
            "LETTER" => Builtin::Letter,
            _ => {
                let term = self.terms.iter().position(|term| term.eq_ignore_ascii_case(name));
                let term =
                    term.with_context(|| format!("there is no term -{}", name.to_lowercase()))?;
                let form = match &arguments.named[..] {
                    [] => String::new(),
                    [
                        ast::NamedArgument {
                            name,
                            value: InlineExpression::StringLiteral { value },
                        },
                    ] if name.name == "form" => value.clone(),
                    _ => bail!("{name} takes only a form, as in form: \"dative\""),
                };
                return Ok(Piece::Term(self.messages + term, it, form));
            }
        };
        Ok(Piece::Builtin(builtin, it))
    }
}
