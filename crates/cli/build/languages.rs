//! The site's files in each language.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, ensure};
use thieves_words::{compiled, say, speak};

pub struct Languages {
    /// For each: the words of the table, which the first frame needs; all its words; and its manifest.
    pub files: BTreeMap<String, Vec<u8>>,
    /// As JSON, what each says when the game cannot start.
    pub apologies: String,
}

/// `"{undo}"` in the markup becomes that message's number. Returns the ids too.
pub fn numbered(markup: &str) -> Result<(String, BTreeSet<String>)> {
    let (mut markup, mut ids) = (markup.to_owned(), BTreeSet::new());
    for (number, (id, _)) in compiled::MESSAGES.iter().enumerate() {
        if markup.contains(&format!("\"{{{id}}}\"")) {
            markup = markup.replace(&format!("\"{{{id}}}\""), &format!("\"{number}\""));
            ids.insert(id.to_string());
        }
    }
    ensure!(!markup.contains("\"{"), "the page's markup names a message that there is not");
    Ok((markup, ids))
}

pub fn assemble(manifest: &str, on_table: &BTreeSet<String>) -> Result<Languages> {
    let (mut files, mut apologies) = (BTreeMap::new(), BTreeMap::new());
    for &(code, catalogue) in compiled::ALL {
        speak(catalogue, false);
        let mut manifest: serde_json::Value = serde_json::from_str(manifest)?;
        (manifest["lang"], manifest["description"]) = (code.into(), say!(app_description).into());
        let name = if code == "en" { "manifest".to_owned() } else { format!("manifest-{code}") };
        files.insert(format!("{name}.webmanifest"), serde_json::to_vec(&manifest)?);
        files.insert(
            format!("{code}-table.words"),
            compiled::subset(catalogue, |id| on_table.contains(id)),
        );
        files.insert(format!("{code}.words"), catalogue.to_vec());
        apologies.extend(
            thieves_words::LANGUAGES
                .iter()
                .any(|it| it.0 == code)
                .then(|| (code, say!(could_not_start))),
        );
    }
    Ok(Languages { files, apologies: serde_json::to_string(&apologies)? })
}
