//! Puts the static site together from the page's sources.

use std::collections::BTreeMap;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use anyhow::{Context, Result};
use oxc_span::SourceType;
use resvg::{tiny_skia, usvg};
use thieves_rules::games::fetched_deals;

use crate::wasm::Module;
use crate::{minify, pictures};

const STYLE_SHEETS: [&str; 6] = ["themes", "page", "table", "dialogs", "games", "coach"];
const ICON_SIZES: [u32; 3] = [180, 192, 512];

pub fn assemble(web: &Path, [page, coach]: [Module; 2]) -> Result<BTreeMap<String, Vec<u8>>> {
    let read = |path: &str| fs::read_to_string(web.join(path)).context(path.to_owned());
    let (mut style, pictures) = pictures::style_rules(&read("art/courts.svg")?)?;
    for sheet in STYLE_SHEETS {
        let path = format!("site/{sheet}.css");
        style += &minify::style_sheet(&read(&path)?).context(path)?;
    }
    let art = [read("art/glyphs.svg")?, read("site/icons.svg")?].concat();
    let icon = read("art/icon.svg")?;
    let mut texts = [
        ("index.html", read("site/index.html")?.replace("<!-- art -->", &art)),
        ("style.css", style),
        ("pictures.css", pictures),
        ("boot.js", read("site/boot.js")?),
        ("sw.js", read("site/sw.js")?),
        ("manifest.webmanifest", read("site/manifest.webmanifest")?),
        ("back.svg", read("art/back.svg")?),
        ("icon.svg", icon.clone()),
        ("thieves.js", page.script),
        ("worker.js", read("site/worker.js")?),
        ("coach.js", coach.script),
        ("help.txt", read("site/help.html")?),
        ("relatives.txt", fetched_deals()),
    ];
    let mut files = BTreeMap::from([
        ("thieves.wasm".to_owned(), page.wasm),
        ("coach.wasm".to_owned(), coach.wasm),
    ]);
    for size in ICON_SIZES {
        files.insert(format!("icon-{size}.png"), rasterise(&icon, size)?);
    }

    let names = files.keys().map(String::as_str).chain(texts.iter().map(|(name, _)| *name));
    let offline: Vec<_> = names.filter(|name| !["sw.js", "index.html"].contains(name)).collect();
    let offline = offline.join(" ");
    for (name, text) in texts.iter_mut().filter(|(name, _)| name.ends_with(".js")) {
        // The list goes in first, since a minifier may work out the `split` that reads it.
        let source = text.replace("__FILES__", &offline);
        let kind = if *name == "sw.js" { SourceType::script() } else { SourceType::mjs() };
        *text = minify::script(&source, kind).context(*name)?;
    }

    // The stamp is a hash of the whole site. In URLs, it keeps caches from mixing two releases.
    let mut hasher = DefaultHasher::new();
    (&texts, &files).hash(&mut hasher);
    let stamp = format!("{:016x}", hasher.finish());
    for (name, text) in texts {
        files.insert(name.to_owned(), text.replace("__STAMP__", &stamp).into_bytes());
    }
    Ok(files)
}

/// Phones want their home-screen icons as PNG.
fn rasterise(svg: &str, size: u32) -> Result<Vec<u8>> {
    let tree = usvg::Tree::from_str(svg, &usvg::Options::default(), &usvg::Resolvers::default())?;
    let mut pixels = tiny_skia::Pixmap::new(size, size).context("an icon has no size")?;
    let scale = size as f32 / tree.size().width();
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixels.as_mut());
    Ok(pixels.encode_png()?)
}
