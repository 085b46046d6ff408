//! Every language has every message, with the same parts, and says what Fluent's own library would.

#[path = "../build/source.rs"]
mod source;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use thieves_words::{LANGUAGES, Part, compiled, say, speak};

use source::{Source, names_in, parts};

fn source(code: &str) -> Source {
    Source::read(&Path::new("locales").join(code)).unwrap()
}

/// For each part that is chosen by, the keys of its variants.
fn keys(pattern: &Pattern<String>, found: &mut BTreeMap<String, BTreeSet<String>>) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression: Expression::Select { selector, variants } } =
            element
        else {
            continue;
        };
        for variant in variants {
            let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) =
                &variant.key;
            if let InlineExpression::VariableReference { id } = selector {
                found.entry(id.name.clone()).or_default().insert(key.clone());
            }
            keys(&variant.value, found);
        }
    }
}

/// The keys that name a case, and not a plural or a default.
fn cases(pattern: &Pattern<String>) -> BTreeSet<(String, String)> {
    let mut found = BTreeMap::new();
    keys(pattern, &mut found);
    let pairs = found
        .into_iter()
        .flat_map(|(part, keys)| keys.into_iter().map(move |key| (part.clone(), key)));
    pairs
        .filter(|(_, key)| key.parse::<u32>().is_err() && !["one", "other"].contains(&&**key))
        .collect()
}

#[test]
fn each_language_has_every_message_once_with_the_parts_and_cases_of_the_english() {
    let english = source("en");
    for (code, _) in LANGUAGES {
        let local = source(code);
        assert_eq!(
            local.messages.len(),
            english.messages.len(),
            "{code} has too many messages, or too few"
        );
        for (id, original) in &english.messages {
            let translated = local.message(id).unwrap_or_else(|| panic!("{code} lacks {id}"));
            assert_eq!(parts(translated), parts(original), "{code}: {id}");
            assert!(cases(translated).is_superset(&cases(original)), "{code}: {id} lacks a case");
        }
        for term in local.terms.keys() {
            assert!(
                local.text.contains(&format!("{}(", term.to_uppercase())),
                "{code} does not use -{term}"
            );
        }
        let is_borrowed = |term: &&String| {
            !local.terms.contains_key(*term)
                && local.text.contains(&format!(" {}(", term.to_uppercase()))
        };
        assert_eq!(english.terms.keys().find(is_borrowed), None, "{code} lacks a term");
    }
}

/// The program's source, without its tests or any white space.
fn program(folder: &Path) -> String {
    let read = |name: String| match folder.join(&name) {
        _ if name == "tests" => String::new(),
        path if path.is_dir() => program(&path),
        path if name.ends_with(".rs") || name.ends_with(".html") => {
            fs::read_to_string(path).unwrap().split_whitespace().collect()
        }
        _ => String::new(),
    };
    names_in(folder).unwrap().into_iter().map(read).collect()
}

#[test]
fn every_message_is_used() {
    let program = program(Path::new(".."));
    let is_used = |id: &str| {
        [format!("say!({id},"), format!("say!({id})"), format!("\"{{{id}}}\"")]
            .iter()
            .any(|it| program.contains(it))
    };
    assert_eq!(
        Vec::from_iter(compiled::MESSAGES.iter().map(|(id, _)| *id).filter(|id| !is_used(id))),
        [""; 0]
    );
}

fn shown(value: &FluentValue) -> String {
    match value {
        FluentValue::String(text) => text.to_string(),
        FluentValue::Number(number) => number.as_string().into_owned(),
        _ => String::new(),
    }
}

fn format(bundle: &FluentBundle<FluentResource>, id: &str, parts: &[(&str, String)]) -> String {
    let parts = FluentArgs::from_iter(
        parts.iter().map(|(name, value)| (*name, FluentValue::try_number(value))),
    );
    let mut errors = Vec::new();
    let text = bundle.format_pattern(
        bundle.get_message(id).unwrap().value().unwrap(),
        Some(&parts),
        &mut errors,
    );
    assert_eq!(errors, [], "{id}");
    text.into_owned()
}

thread_local!(static REFERENCE: std::cell::RefCell<Option<FluentBundle<FluentResource>>> = const { std::cell::RefCell::new(None) });

fn reference(id: &str, parts: &[(&str, String)]) -> String {
    REFERENCE.with_borrow(|bundle| format(bundle.as_ref().unwrap(), id, parts))
}

/// Fluent's terms take no variables, so here each is a message, which its function formats.
fn load_reference(code: &str, local: &Source) {
    let mut bundle = FluentBundle::new(vec![code.parse().unwrap()]);
    bundle.set_use_isolating(false);
    bundle
        .add_resource(FluentResource::try_new(local.text.replace("\n-", "\nterm-")).unwrap())
        .unwrap();
    let mut add = |name: String, call: Box<dyn Fn(String, String) -> String + Send + Sync>| {
        bundle
            .add_function(&name, move |it, named| {
                let text = call(shown(&it[0]), named.get("form").map(shown).unwrap_or_default());
                FluentValue::try_number(&text).into_owned()
            })
            .unwrap()
    };
    for term in local.terms.keys() {
        let id = format!("term-{term}");
        add(
            term.to_uppercase(),
            Box::new(move |it, form| reference(&id, &[("it", it), ("form", form)])),
        );
    }
    let letter = |it: &str, nth| String::from_iter(it.chars().nth(nth));
    add("RANK_OF".to_owned(), Box::new(move |it, _| letter(&it, 0)));
    add("SUIT_OF".to_owned(), Box::new(move |it, _| letter(&it, 1)));
    add(
        "LETTER".to_owned(),
        Box::new(move |it, _| {
            "JQK".find(&letter(&it, 0)).map_or(letter(&it, 0).replace('T', "10"), |nth| {
                letter(&reference("court_letters", &[]), nth)
            })
        }),
    );
    add(
        "CAPITAL".to_owned(),
        Box::new(move |it, _| {
            letter(&it, 0).to_uppercase() + &String::from_iter(it.chars().skip(1))
        }),
    );
    REFERENCE.set(Some(bundle));
}

#[test]
fn every_message_reads_as_fluents_own_library_has_it() {
    for (code, _) in LANGUAGES {
        let local = source(code);
        load_reference(code, &local);
        speak(compiled::catalogue(code), false);
        for &(id, names) in compiled::MESSAGES {
            let mut own_keys = BTreeMap::new();
            keys(local.message(id).unwrap(), &mut own_keys);
            let usual =
                ["0", "1", "2", "7", "21", "1001", "QH", "AS", "TD", "waste", "yes", "none", "été"];
            for round in 0..40 {
                let value = |(nth, name): (usize, &&'static str)| {
                    let own = own_keys
                        .get(*name)
                        .into_iter()
                        .flatten()
                        .map(String::as_str)
                        .filter(|&key| key != "one");
                    let values = Vec::from_iter(own.chain(usual));
                    (*name, values[(round + nth * (round / 13)) % values.len()].to_owned())
                };
                let parts = Vec::from_iter(names.iter().enumerate().map(value));
                let ours = compiled::text(
                    id,
                    &Vec::from_iter(parts.iter().map(|(_, value)| value as &dyn Part)),
                );
                assert_eq!(ours, reference(id, &parts), "{code}: {id} with {parts:?}");
            }
        }
    }
}

#[test]
fn the_pseudo_language_is_two_fifths_longer_and_has_no_plain_letter() {
    let all = |code| {
        speak(compiled::catalogue(code), false);
        [say!(about_reset), say!(what_counts), say!(new_game), say!(lesson_twins)].concat()
    };
    let (english, pseudo) = (all("en"), all("en-XA"));
    assert!(!pseudo.contains(|it: char| it.is_ascii_alphabetic()));
    assert!(
        (138..145).contains(&(100 * pseudo.chars().count() / english.chars().count())),
        "{pseudo}"
    );
}
