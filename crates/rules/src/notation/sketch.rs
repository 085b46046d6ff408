//! As much of a position as can be read from a text that is still being typed.

use super::cards::read_cards;
use super::census::Copies;
use super::field::{Field, Label};
use super::lines::Lines;
use super::{NotationError, laying, read, unlabelled};
use crate::{Card, Kind, Rank, Replay, RuleSet, Suit};

/// Cards are in the order in which they are written. The foundations' are their top cards.
#[allow(missing_docs)]
pub struct Sketch {
    pub rules: RuleSet,
    pub foundations: Vec<Card>,
    pub falling: Vec<Card>,
    pub piles: Vec<Vec<Card>>,
    pub waste: Vec<Card>,
    pub stock: Vec<Card>,
}

impl Sketch {
    /// It passes over whatever it cannot read.
    pub fn of(text: &str, rules: RuleSet) -> Sketch {
        let whole = Replay::read(text, rules).ok().and_then(|replay| replay.end().ok());
        let text = whole.map_or_else(|| text.to_owned(), |position| position.to_string());
        let fields = Lines::read(&text).fields;
        let rules = read::game_of(&fields, rules).unwrap_or(rules);
        let fields = unlabelled::settle(fields, &rules).unwrap_or_else(|_| line_by_line(&text));
        let cards = |label: Label| -> Vec<Card> {
            let field = fields.iter().find(|field| field.label == label);
            let written = field.into_iter().flat_map(|field| read_cards(&field.value));
            written.flatten().map(|(card, _)| card).take(rules.cards()).collect()
        };
        let is_crescent = rules.kind == Kind::Crescent;
        let tops = |label: Label, base: Rank, is_implied: bool| {
            let mut tops = cards(label);
            for suit in Suit::ALL {
                let is_missing = is_implied && tops.iter().all(|top| top.suit() != suit);
                let copies = if is_crescent { 1 } else { rules.decks.into() };
                tops.extend(vec![Card::new(base, suit); usize::from(is_missing) * copies]);
            }
            tops
        };
        Sketch {
            rules,
            foundations: tops(
                Label::Foundations,
                Rank::ACE,
                laying::are_bases_implied(&rules, &fields),
            ),
            falling: tops(Label::Falling, Rank::KING, is_crescent),
            piles: (1..=rules.piles.into()).map(|number| cards(Label::Pile(number))).collect(),
            waste: cards(Label::Waste),
            stock: cards(Label::Stock),
        }
    }

    /// What is wrong with a line, leaving out the word that is still being typed.
    pub fn slip(text: &str, rules: RuleSet) -> Option<NotationError> {
        let typed = text.trim_end_matches(|letter: char| !letter.is_whitespace());
        let blames_a_line =
            |text| Replay::read(text, rules).err().filter(|it| !it.lines.is_empty());
        blames_a_line(text).and(blames_a_line(typed))
    }

    /// Each card of a deck, with how many of it are missing. Too many count as less than none.
    pub fn missing(&self) -> Vec<(Card, isize)> {
        let is_home = |top: Card, card: Card, is_falling: bool| {
            card.suit() == top.suit() && if is_falling { card >= top } else { card <= top }
        };
        let tops = self.foundations.iter().map(|&top| (top, false));
        let tops = tops.chain(self.falling.iter().map(|&top| (top, true)));
        let at_home = tops
            .flat_map(|(top, falls)| Card::deck().filter(move |&card| is_home(top, card, falls)));
        let elsewhere = self.piles.iter().chain([&self.waste, &self.stock]).flatten().copied();
        let copies = Copies::among(at_home.chain(elsewhere));
        Card::deck()
            .map(|card| (card, self.rules.copies(card.suit()) as isize - copies.of(card) as isize))
            .collect()
    }
}

/// Takes lines with no label for piles, as they are while only some have been typed.
fn line_by_line(text: &str) -> Vec<Field> {
    let mut fields = Lines::read(text).fields;
    let unlabelled = fields.iter_mut().filter(|field| field.label == Label::Unlabelled);
    (1..).zip(unlabelled).for_each(|(number, field)| field.label = Label::Pile(number));
    fields
}
