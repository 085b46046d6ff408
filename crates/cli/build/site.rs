//! Puts the static site together from the page's crates.

use std::collections::BTreeMap;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use oxc_span::SourceType;
use resvg::{tiny_skia, usvg};
use sha2::{Digest, Sha256};
use thieves_rules::games::fetched_deals;

use crate::wasm::Module;
use crate::{languages, minify, pictures, school_files};

const STYLE_SHEETS: [&str; 7] = ["themes", "base", "page", "unseen", "table", "panels", "coach"];
/// These load with the dialogs.
const DIALOG_STYLE_SHEETS: [&str; 9] =
    ["dialogs", "dock", "games", "editor", "pad", "school", "settings", "daily", "statistics"];
/// A first visit stores these for offline use. The others wait until their games are played.
const CLASSIC_NETWORKS: &str = "in-suit.net in-suit-deep.net";
const BACKS: [&str; 4] = ["keys", "lantern", "oasis", "jars"];
const ICON_SIZES: [u32; 3] = [180, 192, 512];

pub fn assemble(
    crates: &Path,
    [page, dialogs, coach]: [Module; 3],
) -> Result<BTreeMap<String, Vec<u8>>> {
    let read = |path: &str| fs::read_to_string(crates.join(path)).context(path.to_owned());
    let (inks, pictures) = pictures::style_rules(&read("app/art/courts.svg")?)?;
    let minified = |sheet: &&str| {
        let path = format!("page/site/{sheet}.css");
        minify::style_sheet(&read(&path)?).context(path)
    };
    let styles = |sheets: &[&str]| sheets.iter().map(minified).collect::<Result<String>>();
    // The faces have the ranks in the module.
    let glyphs = String::from_iter(
        read("app/art/glyphs.svg")?.lines().filter(|line| !line.contains(r#"id="rank-"#)),
    );
    let art = glyphs + &read("page/site/icons.svg")?;
    let (index, frame) = (read("page/site/index.html")?, read("page/site/frame.html")?);
    let (frame, mut on_table) = languages::numbered(&frame)?;
    anyhow::ensure!(!page.messages.is_empty(), "the page's module does not name its functions");
    on_table.extend(page.messages);
    let languages = languages::assemble(&read("page/site/manifest.webmanifest")?, &on_table)?;
    let is_catalogue = |(name, _): &(&String, &Vec<u8>)| name.ends_with(".words");
    let catalogues = with_hashes(languages.files.iter().filter(is_catalogue));
    let icon = read("app/art/icon.svg")?;
    let mut texts = [
        (
            "index.html",
            minify::markup(&index.replace("<!-- art -->", &art).replace("<!-- frame -->", &frame)),
        ),
        ("style.css", inks + &styles(&STYLE_SHEETS)?),
        ("dialogs.css", styles(&DIALOG_STYLE_SHEETS)?),
        ("pictures.css", pictures + &styles(&["cloth"])?),
        ("boot.js", read("page/site/boot.js")?),
        ("icon.svg", icon.clone()),
        ("thieves.js", page.script),
        ("worker.js", read("page/site/worker.js")?),
        ("coach.js", coach.script),
        ("dialogs.js", dialogs.script),
        ("backup.js", read("page/site/backup.js")?),
        ("relatives.txt", fetched_deals()),
        ("school.txt", school_files::joined(&crates.join("coach/school"))?),
    ];
    let mut files = BTreeMap::from([
        ("thieves.wasm".to_owned(), page.wasm),
        ("dialogs.wasm".to_owned(), dialogs.wasm),
        ("coach.wasm".to_owned(), coach.wasm),
    ]);
    for back in BACKS.map(|name| format!("back-{name}.svg")) {
        let art = read(&format!("app/art/{back}"))?;
        files.insert(back, art.into_bytes());
    }
    for size in ICON_SIZES {
        files.insert(format!("icon-{size}.png"), rasterise(&icon, size)?);
    }

    files.extend(languages.files);
    let networks = networks(crates)?;
    let network_list = with_hashes(&networks);
    for (name, text) in texts.iter_mut().filter(|(name, _)| name.ends_with(".js")) {
        *text = text.replace("__NETWORKS__", &network_list).replace("__CATALOGUES__", &catalogues);
        *text = text.replace("\"__APOLOGIES__\"", &serde_json::to_string(&languages.apologies)?);
        *text = minify::script(text, SourceType::mjs()).context(*name)?;
    }

    // The stamp is a hash of the whole site. In URLs, it keeps caches from mixing two releases.
    let (service_worker, mut hasher) = (read("page/site/sw.js")?, DefaultHasher::new());
    (&texts, &files, &service_worker).hash(&mut hasher);
    let stamp = format!("{:016x}", hasher.finish());
    // The page comes last, since it holds the hashes of scripts.
    for (name, text) in texts.into_iter().rev() {
        let with_hash = |text: String, (name, bytes): (&String, &Vec<u8>)| {
            text.replace(&format!("__HASH {name}__"), &integrity(bytes))
        };
        let text = files.iter().fold(text.replace("__STAMP__", &stamp), with_hash);
        files.insert(name.to_owned(), text.into_bytes());
    }

    let stored =
        with_hashes(files.iter().filter(|file| file.0 != "index.html" && !is_catalogue(file)));
    let source = service_worker
        .replace("__FILES__", &stored)
        .replace("__NETWORKS__", &network_list)
        .replace("__CATALOGUES__", &catalogues)
        .replace("__CLASSIC__", CLASSIC_NETWORKS)
        .replace("__STAMP__", &stamp);
    files.insert("sw.js".to_owned(), minify::script(&source, SourceType::script())?.into_bytes());
    files.extend(networks);
    Ok(files)
}

fn networks(crates: &Path) -> Result<BTreeMap<String, Vec<u8>>> {
    let mut networks = BTreeMap::new();
    for entry in fs::read_dir(crates.join("solver/weights"))? {
        let (entry, name) =
            entry.map(|it| (it.path(), it.file_name().to_string_lossy().into_owned()))?;
        if name.ends_with(".net") {
            networks.insert(name, fs::read(entry)?);
        }
    }
    Ok(networks)
}

/// As the scripts read it: `name:hash`, with spaces between.
fn with_hashes<'a>(files: impl IntoIterator<Item = (&'a String, &'a Vec<u8>)>) -> String {
    let entries = files.into_iter().map(|(name, bytes)| format!("{name}:{}", integrity(bytes)));
    entries.collect::<Vec<_>>().join(" ")
}

/// The hash by which a browser checks a file.
fn integrity(bytes: &[u8]) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(bytes)))
}

/// Phones want their home-screen icons as PNG.
fn rasterise(svg: &str, size: u32) -> Result<Vec<u8>> {
    let tree = usvg::Tree::from_str(svg, &usvg::Options::default(), &usvg::Resolvers::default())?;
    let mut pixels = tiny_skia::Pixmap::new(size, size).context("an icon has no size")?;
    let scale = size as f32 / tree.size().width();
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixels.as_mut());
    Ok(pixels.encode_png()?)
}
