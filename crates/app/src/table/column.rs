//! How the cards of a pile lie down its column.
//!
//! They lie open while there is room, and then close up. Once that would no longer read, the most
//! buried ones lie two abreast, each half as wide.

use thieves_rules::{Card, RuleSet};

use super::frame::Frame;
use super::geometry::{Point, Rect, Size};

/// How much shows of a card's back: at least so many pixels, and at most this share of an open step.
const LEAST_BACK: f32 = 3.0;
const BACK: f32 = 0.35;
/// The tallest strip, for its width, whose rank and suit still fit side by side.
const STRIP_FOR_WIDTH: f32 = 0.85;

/// The share of a strip that must show. The rest is blank.
const INKED: f32 = 0.94;

pub struct Column {
    /// From the top of the column.
    pub cards: Vec<Rect>,
    /// The height of the index on the covered ones.
    pub strip: f32,
}

impl Column {
    pub fn new(
        frame: &Frame,
        rules: &RuleSet,
        cards: &[Card],
        backs: usize,
        height: f32,
    ) -> Column {
        let (room, half) = (height - frame.card.height, (frame.card.width / 2.0).floor());
        let covered = cards.get(backs..cards.len().saturating_sub(1)).unwrap_or_default();
        let least = frame.least_strip.min(STRIP_FOR_WIDTH * half);
        let lines_in_room = ((room - LEAST_BACK * backs as f32) / least) as usize;
        let lefts = pairs(rules, covered, covered.len().saturating_sub(lines_in_room));

        let (lines, hidden) = ((covered.len() - lefts.len()) as f32, backs as f32);
        let back = ((room - lines * frame.strip) / hidden.max(1.0))
            .min(BACK * frame.open_step)
            .max(LEAST_BACK.min(room / (hidden + lines).max(1.0)));
        let step = ((room - hidden * back) / lines.max(1.0)).min(frame.open_step);

        let mut y: f32 = 0.0;
        let lay = |index: usize| {
            let is_left = |index: usize| index >= backs && lefts.contains(&(index - backs));
            let is_right = index > 0 && is_left(index - 1);
            let at =
                Point { x: if is_right { frame.card.width - half } else { 0.0 }, y: y.floor() };
            y += match index < backs {
                true => back,
                false if is_left(index) => 0.0,
                false => step,
            };
            let width = if is_left(index) || is_right { half } else { frame.card.width };
            Rect::new(at, Size { width, ..frame.card })
        };
        Column { cards: (0..cards.len()).map(lay).collect(), strip: index_for(step, frame) }
    }
}

/// It has three sizes, since every change draws the pile's cards anew.
fn index_for(step: f32, Frame { strip, least_strip, .. }: &Frame) -> f32 {
    let sizes = [*strip, (strip * least_strip).sqrt().round(), *least_strip];
    sizes.into_iter().find(|size| INKED * size <= step.floor()).unwrap_or(step.floor())
}

/// The first cards of so many pairs, or of as many as there can be. Pairs within runs are the
/// easiest to read, and are taken where they are enough.
fn pairs(rules: &RuleSet, covered: &[Card], wanted: usize) -> Vec<usize> {
    let from_the_bottom = |is_fit: &dyn Fn(Card, Card) -> bool| {
        let mut lefts: Vec<usize> = Vec::new();
        for (left, pair) in covered.windows(2).enumerate() {
            let is_taken = lefts.last().is_some_and(|&last| last + 1 == left);
            if lefts.len() < wanted && !is_taken && is_fit(pair[0], pair[1]) {
                lefts.push(left);
            }
        }
        lefts
    };
    let in_runs = from_the_bottom(&|under, over| rules.joins(over, under));
    if in_runs.len() == wanted { in_runs } else { from_the_bottom(&|_, _| true) }
}
