//! As much of a position as can be read from a text that is still being typed.

use super::census::Copies;
use super::field::{Field, Label};
use super::lines::Lines;
use super::listing::{Slip, read_cards};
use super::{NotationError, laying, marks, read, unlabelled};
use crate::{Card, Rank, Replay, RuleSet, Suit};

/// What is written in a card's place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Sketched {
    FaceUp(Card),
    FaceDown(Card),
    /// It starts at home, and the text does not name it.
    Assumed(Card),
    /// An unknown card, or a word that is none.
    Unread,
}

impl Sketched {
    /// Unless it is unread.
    pub fn card(self) -> Option<Card> {
        match self {
            Sketched::FaceUp(card) | Sketched::FaceDown(card) | Sketched::Assumed(card) => {
                Some(card)
            }
            Sketched::Unread => None,
        }
    }
}

/// Cards are in the order in which they are written. The foundations' are their top cards.
#[allow(missing_docs)]
pub struct Sketch {
    pub rules: RuleSet,
    pub foundations: Vec<Sketched>,
    pub falling: Vec<Sketched>,
    pub piles: Vec<Vec<Sketched>>,
    pub waste: Vec<Sketched>,
    pub stock: Vec<Sketched>,
    /// How many are left, or `None` if the text lays cards out and does not say.
    pub redeals: Option<u8>,
    /// Whether the text reads as a position.
    pub is_whole: bool,
}

impl Sketch {
    /// The table as it stands after any moves.
    pub fn of(text: &str, rules: RuleSet) -> Sketch {
        let written = Sketch::as_written(text, rules);
        let Ok(replay) = Replay::read(text, rules) else { return written };
        let Ok(end) = replay.end() else { return written };
        let mut sketch = Sketch::as_written(&end.to_string(), rules);
        if replay.start.deal().is_none() {
            sketch.redeals = written.redeals.and(sketch.redeals);
            if replay.moves.is_empty() {
                (sketch.foundations, sketch.falling) = (written.foundations, written.falling);
            }
        }
        Sketch { is_whole: true, ..sketch }
    }

    fn as_written(text: &str, rules: RuleSet) -> Sketch {
        let fields = Lines::read(text).fields;
        let rules = read::game_of(&fields, rules).unwrap_or(rules);
        let fields = unlabelled::settle(fields, &rules).unwrap_or_else(|_| line_by_line(text));
        let find = |label: Label| fields.iter().find(|field| field.label == label);
        let cards = |label: Label| find(label).map_or(Vec::new(), |field| sketched(field, &rules));
        let has_falling = rules.has_falling_foundations();
        let tops = |label: Label, base: Rank, is_implied: bool| {
            let mut tops = cards(label);
            for suit in Suit::ALL.into_iter().filter(|_| is_implied) {
                let named =
                    tops.iter().filter_map(|top| top.card()).filter(|top| top.suit() == suit);
                let foundations: usize = if has_falling { 1 } else { rules.decks.into() };
                let unnamed = foundations.saturating_sub(named.count());
                tops.extend(vec![Sketched::Assumed(Card::new(base, suit)); unnamed]);
            }
            tops
        };
        let has_aces_home = laying::are_bases_implied(&rules, &fields);
        Sketch {
            rules,
            foundations: tops(Label::Foundations, Rank::ACE, has_aces_home),
            falling: tops(Label::Falling, Rank::KING, has_falling),
            piles: (1..=rules.piles.into()).map(|number| cards(Label::Pile(number))).collect(),
            waste: cards(Label::Waste),
            stock: cards(Label::Stock),
            redeals: match find(Label::Redeals) {
                Some(field) => field.value.parse().ok(),
                None => (rules.redeals == 0).then_some(0),
            },
            is_whole: false,
        }
    }

    /// What is wrong with a line, leaving out a word that may yet become a card.
    pub fn slip(text: &str, rules: RuleSet) -> Option<NotationError> {
        let typed = text.trim_end_matches(|letter: char| !letter.is_whitespace());
        let is_unknown = |item| matches!(item, Err(Slip::Unknown(word)) if word.contains('?'));
        let is_hopeless = read_cards(&text[typed.len()..]).into_iter().any(is_unknown);
        let blames_a_line =
            |text| Replay::read(text, rules).err().filter(|it| !it.lines.is_empty());
        blames_a_line(text).and(blames_a_line(if is_hopeless { text } else { typed }))
    }

    /// Each card of a deck, with how many of it are missing. Too many count as less than none.
    pub fn missing(&self) -> Vec<(Card, isize)> {
        let is_home = |top: Card, card: Card, is_falling: bool| {
            card.suit() == top.suit() && if is_falling { card >= top } else { card <= top }
        };
        let tops = self.foundations.iter().filter_map(|top| Some((top.card()?, false)));
        let tops = tops.chain(self.falling.iter().filter_map(|top| Some((top.card()?, true))));
        let at_home = tops
            .flat_map(|(top, falls)| Card::deck().filter(move |&card| is_home(top, card, falls)));
        let elsewhere = self
            .piles
            .iter()
            .chain([&self.waste, &self.stock])
            .flatten()
            .filter_map(|it| it.card());
        let copies = Copies::among(at_home.chain(elsewhere));
        Card::deck()
            .map(|card| (card, self.rules.copies(card.suit()) as isize - copies.of(card) as isize))
            .collect()
    }
}

fn sketched(field: &Field, rules: &RuleSet) -> Vec<Sketched> {
    let list = read_cards(marks::unlisted(&field.value));
    let has_face_down = rules.face_down > 0 && matches!(field.label, Label::Pile(_));
    let shown = list.into_iter().filter_map(|item| match item {
        Ok(it) if has_face_down && it.face_down_mark.is_some() => Some(Sketched::FaceDown(it.card)),
        Ok(it) => Some(Sketched::FaceUp(it.card)),
        Err(slip) => slip.takes_a_place().then_some(Sketched::Unread),
    });
    shown.take(rules.cards()).collect()
}

/// Takes lines with no label for piles, as they are while only some have been typed.
fn line_by_line(text: &str) -> Vec<Field> {
    let mut fields = Lines::read(text).fields;
    let unlabelled = fields.iter_mut().filter(|field| field.label == Label::Unlabelled);
    (1..).zip(unlabelled).for_each(|(number, field)| field.label = Label::Pile(number));
    fields
}
