//! Turns the art of the court cards and aces into CSS rules, each with one background image.
//!
//! Inline SVG would add hundreds of elements to a card, and slow the page down whenever it moves.

use anyhow::{Context, Result};
use resvg::usvg::roxmltree::{Document, Node};

/// Each suit's letter, name, usual colour and colour in the four-colour deck.
const INKS: [(char, &str, &str, &str); 4] = [
    ('C', "clubs", "#1f2430", "#14733c"),
    ('S', "spades", "#1f2430", "#1f2430"),
    ('H', "hearts", "#c22532", "#c22532"),
    ('D', "diamonds", "#c22532", "#1c5cc0"),
];

/// Two style sheets: the suits' colours, which the first frame needs, and the pictures, which can wait.
pub fn style_rules(sheet: &str) -> Result<(String, String)> {
    let (sheet, mut inks) = (Document::parse(sheet)?, String::new());
    let mut pictures =
        format!(".ace-ornament{{{}}}\n", background(&sheet, "ace-ornament", "none")?);
    for (letter, name, usual, distinct) in INKS {
        let decks = [("", usual), ("[data-four-colours] ", distinct)];
        for (deck, ink) in &decks[..if distinct == usual { 1 } else { 2 }] {
            inks += &format!("{deck}.{name}{{color:{ink}}}\n");
            for id in ['J', 'Q', 'K'].map(|rank| format!("court-{rank}{letter}")) {
                pictures += &format!("{deck}.{id}{{{}}}\n", background(&sheet, &id, ink)?);
            }
        }
    }
    Ok((inks, pictures))
}

fn find<'a>(sheet: &'a Document, id: &str) -> Result<Node<'a, 'a>> {
    let found = sheet.descendants().find(|node| node.attribute("id") == Some(id));
    found.with_context(|| format!("the art has no {id}"))
}

/// One symbol with the shared parts that it uses, as a standalone image.
fn background(sheet: &Document, id: &str, ink: &str) -> Result<String> {
    let symbol = find(sheet, id)?;
    let (mut parts, mut unread) = (Vec::new(), vec![symbol]);
    while let Some(node) = unread.pop() {
        for link in node.descendants().filter_map(|inner| inner.attribute("href")) {
            let part = find(sheet, link.trim_start_matches('#'))?;
            if !parts.contains(&part) && !part.ancestors().any(|outer| outer == symbol) {
                parts.push(part);
                unread.push(part);
            }
        }
    }
    let text = |node: &Node| &sheet.input_text()[node.range()];
    let parts: String = parts.iter().map(text).collect();
    let root = format!(r#"<svg xmlns="http://www.w3.org/2000/svg" color="{ink}""#);
    let svg = text(&symbol)
        .replace("<symbol", &root)
        .replace("</symbol>", &format!("<defs>{parts}</defs></svg>"));
    let one_line: String =
        svg.lines().map(str::trim).filter(|line| !line.starts_with("<!--")).collect();
    Ok(format!("background-image:url('data:image/svg+xml,{}')", one_line.replace('#', "%23")))
}
