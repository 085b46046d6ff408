//! Ranks and suits as path data, already in place on a face.
//!
//! `<use>` and `transform` would be shorter, but the browser pays for each of them on every frame.

use std::cell::OnceCell;
use std::fmt::Write;

use thieves_rules::{Rank, Suit};

/// Glyphs are drawn this high, so a face is drawn this much larger and nothing needs rounding.
const GRID: i32 = 1000;

/// Those that are drawn. A court whose letter is not among them keeps its English one.
const RANK_SIGNS: &str = "A23456789TJQKVDRB";

enum Token {
    Command(char),
    Number(i32),
}

#[derive(Clone, Copy)]
pub struct Glyph {
    /// Its place in `glyphs.svg`: the suits, and then the ranks.
    index: usize,
    x: i32,
    y: i32,
    /// Negative for upside down.
    size: i32,
}

impl Glyph {
    pub fn suit(suit: Suit, x: i32, y: i32, size: i32) -> Glyph {
        Glyph { index: suit as usize, x, y, size }
    }

    pub fn rank(rank: Rank, x: i32, y: i32, size: i32) -> Glyph {
        let nth = RANK_SIGNS.find(&rank.sign()).unwrap_or(usize::from(rank.number()) - 1);
        Glyph { index: 4 + nth, x, y, size }
    }

    /// What it covers on a card that lies in a rectangle.
    #[cfg(test)]
    pub fn bounds(self, card: super::geometry::Rect) -> super::geometry::Rect {
        let [x, y, height] = [self.x, self.y, self.size].map(|it| it as f32 * card.width / 100.0);
        let width = if self.index < 4 { height } else { 0.9 * height };
        super::geometry::Rect { x: card.x + x, y: card.y + y, width, height }
    }

    pub fn moved(self, right: i32, down: i32) -> Glyph {
        Glyph { x: self.x + right, y: self.y + down, ..self }
    }

    /// At the same distance from the other side of a face, and reading the same way.
    pub fn across(self) -> Glyph {
        Glyph { x: 100 - self.x - self.size, ..self }
    }

    /// Turned about the middle of a face of 100 by 140.
    pub fn upside_down(self) -> Glyph {
        Glyph { x: 100 - self.x, y: 140 - self.y, size: -self.size, ..self }
    }

    /// An SVG 100 units wide, with one path of the given class for each group of glyphs.
    pub fn drawing(height: i32, groups: &[(&str, &[Glyph])]) -> String {
        thread_local!(static OUTLINES: OnceCell<Vec<Vec<Token>>> = const { OnceCell::new() });
        let mut svg = format!(r#"<svg viewBox="0 0 {} {}">"#, 100 * GRID, height * GRID);
        for (class, glyphs) in groups.iter().filter(|(_, glyphs)| !glyphs.is_empty()) {
            svg += &format!(r#"<path class="{class}" d=""#);
            for glyph in *glyphs {
                OUTLINES.with(|all| glyph.trace(&all.get_or_init(outlines)[glyph.index], &mut svg));
            }
            svg += r#""/>"#;
        }
        svg + "</svg>"
    }

    fn trace(self, outline: &[Token], path: &mut String) {
        *path += &format!("M{} {}", self.x * GRID, self.y * GRID);
        for token in outline {
            match token {
                Token::Command(letter) => path.push(*letter),
                Token::Number(number) => {
                    write!(path, "{} ", number * self.size).unwrap_or_default()
                }
            }
        }
    }
}

fn outlines() -> Vec<Vec<Token>> {
    let tokens = |after_d: &str| {
        let data = after_d.split('"').next().unwrap_or_default();
        let mut tokens = Vec::new();
        for piece in data.split_inclusive(|c: char| c == ' ' || c.is_ascii_lowercase()) {
            let (number, end) = piece.split_at(piece.len() - 1);
            tokens.extend(number.parse().ok().map(Token::Number));
            tokens.extend(end.trim().chars().map(Token::Command));
        }
        tokens
    };
    include_str!("../../art/glyphs.svg").split(r#" d=""#).skip(1).map(tokens).collect()
}

#[test]
fn the_art_is_in_the_order_and_form_that_faces_rely_on() {
    let symbols =
        include_str!("../../art/glyphs.svg").lines().filter(|line| line.contains("<symbol"));
    let suits = Suit::ALL.map(|suit| format!("suit-{}", suit.letter()));
    let ids = suits.into_iter().chain(RANK_SIGNS.chars().map(|sign| format!("rank-{sign}")));
    assert_eq!(outlines().len(), 4 + RANK_SIGNS.len());
    for (symbol, id) in symbols.zip(ids) {
        let data = symbol.split('"').nth_back(1).unwrap();
        assert!(
            symbol.contains(&id) && data.chars().all(|c| "mlqcz -0123456789".contains(c)),
            "{id}"
        );
    }
}
