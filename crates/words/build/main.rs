//! Compiles each folder of `locales`, and writes the code that `say!` calls.

#[allow(dead_code)]
#[path = "../src/catalogue.rs"]
mod catalogue;
mod compile;
mod pseudo;
mod source;

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, bail};

use catalogue::Piece;
use source::{Source, names_in, parts};

fn main() {
    println!("cargo::rerun-if-changed=locales");
    if let Err(error) = build() {
        println!("cargo::error={error:#}");
    }
}

fn build() -> Result<()> {
    let (locales, out) = (Path::new("locales"), PathBuf::from(env::var("OUT_DIR")?));
    let english = Source::read(&locales.join("en"))?;
    let ids = Vec::from_iter(english.messages.iter().map(|(id, _)| id.as_str()));
    let own_name = ids.iter().position(|&id| id == "language_name").context("no language_name")?;
    let (mut catalogues, mut languages) = (Vec::new(), Vec::new());
    for code in names_in(locales)?.into_iter().filter(|code| locales.join(code).is_dir()) {
        let source = Source::read(&locales.join(&code))?;
        let catalogue = compile::compile(&code, &source, &english)
            .with_context(|| format!("locales/{code}"))?;
        let [Piece::Text(name)] = &catalogue.entries[own_name][..] else {
            bail!("{code}: language_name must be plain text")
        };
        languages.push((code.clone(), name.clone()));
        catalogues.extend(
            (code == "en").then(|| (pseudo::CODE.to_owned(), pseudo::of(&catalogue, &ids))),
        );
        catalogues.push((code, catalogue));
    }
    let mut compiled = String::new();
    for (code, catalogue) in catalogues {
        let path = out.join(&code);
        fs::write(&path, postcard::to_allocvec(&catalogue)?)?;
        compiled += &format!("({code:?}, include_bytes!({path:?})),");
    }
    let with_parts = Vec::from_iter(
        english.messages.iter().map(|(id, pattern)| (id.as_str(), Vec::from_iter(parts(pattern)))),
    );
    let listed =
        String::from_iter(with_parts.iter().map(|(id, parts)| format!("({id:?}, &{parts:?}),")));
    let items = with_parts.iter().enumerate().map(|(number, (id, parts))| item(number, id, parts));
    fs::write(out.join("messages.rs"), String::from_iter(items))?;
    fs::write(out.join("ids.rs"), format!("[{listed}]"))?;
    fs::write(out.join("compiled.rs"), format!("[{compiled}]"))?;
    Ok(fs::write(out.join("languages.rs"), format!("{languages:?}"))?)
}

/// It is never inlined, so the names in a module tell which messages it needs.
fn item(number: usize, id: &str, parts: &[String]) -> String {
    if parts.is_empty() {
        return format!("#[inline(never)] pub fn {id}() -> &'static str {{ fixed({number}) }}\n");
    }
    let fields = String::from_iter(parts.iter().map(|part| format!("pub {part}: &'a dyn Part,")));
    let values = String::from_iter(parts.iter().map(|part| format!("self.{part},")));
    format!(
        "pub struct {id}<'a> {{ {fields} }}
         impl {id}<'_> {{
             #[inline(always)] pub fn text(&self) -> String {{ Self::with(&[{values}]) }}
             #[inline(never)] fn with(parts: &[&dyn Part]) -> String {{ filled({number}, parts) }}
         }}\n"
    )
}
