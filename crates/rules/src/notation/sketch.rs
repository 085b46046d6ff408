//! A table that is still being laid out: as much as can be read from a text, and a text for it again.

use std::fmt;

use super::cards::{is_rank, is_suit};
use super::census::Copies;
use super::field::{Field, Label};
use super::lines::Lines;
use super::listing::read_cards;
use super::suits::Suits;
use super::{NotationError, laying, marks, read, words};
use crate::position::Pile;
use crate::{Card, Place, Position, RuleSet, Transcript};

/// A card in a sketch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Sketched {
    FaceUp(Card),
    FaceDown(Card),
    Unknown,
}

impl Sketched {
    /// Unless it is unknown.
    pub fn card(self) -> Option<Card> {
        match self {
            Sketched::FaceUp(card) | Sketched::FaceDown(card) => Some(card),
            Sketched::Unknown => None,
        }
    }

    /// An unknown card is, too.
    pub fn is_face_down(self) -> bool {
        !matches!(self, Sketched::FaceUp(_))
    }
}

/// Cards are in the order in which they are written.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Sketch {
    pub rules: RuleSet,
    /// The top card of each foundation.
    pub homes: Vec<Option<Card>>,
    pub piles: Vec<Vec<Sketched>>,
    pub waste: Vec<Sketched>,
    /// Its first cards. All that the sketch lacks lies under them, unknown.
    pub stock: Vec<Sketched>,
    /// How many are left, if that has been said.
    pub redeals: Option<u8>,
}

impl Sketch {
    /// What every deal of a game has in common: the cards at home, and those that lie face down.
    pub fn of_any_deal(rules: RuleSet) -> Sketch {
        let deal = Position::deal(rules, crate::DealNumber::MAX);
        Sketch {
            rules,
            homes: (0..4 * rules.decks).map(|index| deal.foundation_top(index)).collect(),
            piles: (0..rules.piles)
                .map(|pile| vec![Sketched::Unknown; deal.face_down(pile)])
                .collect(),
            waste: Vec::new(),
            stock: Vec::new(),
            redeals: None,
        }
    }

    /// The table as it stands after any moves.
    pub fn of(text: &str, likely: RuleSet) -> Sketch {
        let lines = Lines::read(text);
        let Ok(game) = Transcript::guess(text, likely) else {
            return Sketch::as_written(
                &lines,
                read::game_of(&lines.fields, likely).unwrap_or(likely),
            );
        };
        let end = game.resolved().and_then(|replay| replay.end()).expect("it was checked");
        let sketch = Sketch::as_written(&Lines::read(&end.to_string()), end.rules);
        let is_said =
            game.start.deal().is_some() || lines.fields.iter().any(|it| it.label == Label::Redeals);
        Sketch { redeals: sketch.redeals.filter(|_| is_said), ..sketch }
    }

    fn as_written(lines: &Lines, rules: RuleSet) -> Sketch {
        let fields = read::settled(lines, &rules).unwrap_or_else(|_| line_by_line(lines));
        let (suits, dealt) = (Suits::of(&rules, &fields), Sketch::of_any_deal(rules));
        let find = |label: Label| fields.iter().find(|field| field.label == label);
        let cards =
            |label: Label| find(label).map_or(Vec::new(), |field| sketched(field, &rules, suits));
        let mut sketch = Sketch {
            homes: vec![None; dealt.homes.len()],
            piles: (1..=rules.piles.into()).map(|number| cards(Label::Pile(number))).collect(),
            waste: cards(Label::Waste),
            stock: cards(Label::Stock),
            redeals: find(Label::Redeals).and_then(|field| field.value.parse().ok()),
            rules,
        };
        while sketch.stock.pop_if(|card| *card == Sketched::Unknown).is_some() {}
        for (label, is_falling) in [(Label::Foundations, false), (Label::Falling, true)] {
            for top in cards(label).into_iter().filter_map(Sketched::card) {
                let bare =
                    sketch.homes_of(top, is_falling).find(|&index| sketch.homes[index].is_none());
                bare.inspect(|&index| sketch.homes[index] = Some(top));
            }
        }
        if laying::are_bases_implied(&rules, &fields) {
            sketch.homes.iter_mut().zip(dealt.homes).for_each(|(top, base)| *top = top.or(base));
        }
        sketch
    }

    /// The foundations that take a card's suit, and run that way.
    pub fn homes_of(&self, card: Card, is_falling: bool) -> impl Iterator<Item = usize> + use<> {
        let rules = self.rules;
        let is_its = move |&index: &u8| {
            rules.foundation_suit(index) == card.suit() && rules.is_falling(index) == is_falling
        };
        (0..4 * rules.decks).filter(is_its).map(usize::from)
    }

    /// What is wrong with a line, leaving out words that may yet become a card.
    pub fn slip(text: &str, likely: RuleSet) -> Option<NotationError> {
        let blames_a_line =
            |text| Transcript::guess(text, likely).err().filter(|it| !it.lines.is_empty());
        let typed = text.trim_end_matches(|letter: char| !letter.is_whitespace());
        let whole = blames_a_line(text)?;
        // "Hearts da" begins the German queen, though "da" is a card too.
        match ends_in_slip(text) || ends_in_slip(typed) && !whole.is_about_pack {
            true => blames_a_line(without_half_card(typed)),
            false => blames_a_line(typed).and(Some(whole)),
        }
    }

    /// How many of each card of a deck it has yet to name. Too many count as less than none.
    pub fn left(&self) -> Vec<(Card, isize)> {
        let home = self.with_homes(Position::bare(self.rules));
        let at_home =
            (0..4 * self.rules.decks).flat_map(|index| Place::Foundation(index).cards(&home));
        let elsewhere = self.piles.iter().chain([&self.waste, &self.stock]).flatten();
        let copies = Copies::among(at_home.chain(elsewhere.filter_map(|it| it.card())));
        let left = |card: Card| self.rules.copies(card.suit()) as isize - copies.of(card) as isize;
        Card::deck().map(|card| (card, left(card))).collect()
    }

    /// How many cards of the pack it has no place for yet, or else leaves to the stock.
    pub fn unplaced(&self) -> usize {
        let listed: usize = self.piles.iter().chain([&self.waste, &self.stock]).map(Vec::len).sum();
        let at_home = self.with_homes(Position::bare(self.rules)).cards_home();
        self.rules.cards().saturating_sub(listed + at_home)
    }

    fn with_homes(&self, mut position: Position) -> Position {
        for (index, top) in (0..).zip(&self.homes) {
            let number = top.map(|top| top.rank().number());
            let height = number.map(|it| if self.rules.is_falling(index) { 14 - it } else { it });
            *position.height_mut(index) = height.unwrap_or(0);
        }
        position
    }

    /// Only for drawing it: the pack need not be whole, and any card stands for an unknown one.
    pub fn as_table(&self) -> Position {
        let any = Card::deck().next().expect("a deck has cards");
        let cards =
            |list: &[Sketched]| Vec::from_iter(list.iter().map(|it| it.card().unwrap_or(any)));
        let pile = |list: &Vec<Sketched>| Pile {
            cards: cards(list),
            face_down: list.iter().take_while(|it| it.is_face_down()).count() as u8,
        };
        // Part of a row would count as a whole one.
        let most =
            if self.rules.sends_suits_whole() { self.rules.stock_as_dealt() } else { usize::MAX };
        let mut stock = vec![any; self.unplaced().min(most)];
        stock.extend(cards(&self.stock).into_iter().rev());
        let (piles, waste) = (self.piles.iter().map(pile).collect(), cards(&self.waste));
        self.with_homes(Position { piles, waste, stock, ..Position::bare(self.rules) })
    }
}

impl fmt::Display for Sketch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let code = |card: &Sketched| card.card().map_or("??".to_owned(), |card| card.to_string());
        let codes =
            |cards: &[Sketched]| String::from_iter(cards.iter().map(|it| format!(" {}", code(it))));
        let tops = |is_falling: bool| {
            let tops = (0..)
                .zip(&self.homes)
                .filter(|&(index, _)| self.rules.is_falling(index) == is_falling);
            codes(&Vec::from_iter(tops.filter_map(|(_, top)| top.map(Sketched::FaceUp))))
        };
        writeln!(f, "game: {}\nfoundations:{}", self.rules.name, tops(false))?;
        if self.rules.has_falling_foundations() {
            writeln!(f, "falling:{}", tops(true))?;
        }
        for (number, pile) in (1..).zip(&self.piles) {
            let marked = |it: &Sketched| {
                if it.is_face_down() {
                    format!(" <{}>", code(it))
                } else {
                    format!(" {}", code(it))
                }
            };
            writeln!(f, "{number}:{}", String::from_iter(pile.iter().map(marked)))?;
        }
        if self.rules.has_waste() {
            writeln!(f, "waste:{}", codes(&self.waste))?;
        }
        if !self.stock.is_empty() {
            writeln!(f, "stock:{}{}", codes(&self.stock), " ??".repeat(self.unplaced()))?;
        }
        self.redeals
            .filter(|_| self.rules.redeals > 0)
            .map_or(Ok(()), |left| writeln!(f, "redeals: {left}"))
    }
}

fn ends_in_slip(text: &str) -> bool {
    let after_label = text.rsplit(['\n', ':']).next().unwrap_or_default();
    read_cards(&words::plain(after_label)).last().is_some_and(Result::is_err)
}

/// Less a "ten" or a "ten of" at its end.
fn without_half_card(text: &str) -> &str {
    let start = text.trim_end_matches(' ');
    let start = start.strip_suffix(" of").unwrap_or(start);
    match start.rsplit_once(' ') {
        Some((before, word)) if (is_rank(word) || is_suit(word)) && ends_in_slip(start) => before,
        _ => text,
    }
}

/// What is not a card is left out.
fn sketched(field: &Field, rules: &RuleSet, suits: Suits) -> Vec<Sketched> {
    let list = read_cards(marks::unlisted(&field.value));
    let has_face_down = rules.face_down > 0 && matches!(field.label, Label::Pile(_));
    let shown = list.into_iter().flatten().map(|it| match it.card.map(|card| suits.ours(card)) {
        Some(card) if has_face_down && it.face_down_mark.is_some() => Sketched::FaceDown(card),
        Some(card) => Sketched::FaceUp(card),
        None => Sketched::Unknown,
    });
    shown.take(rules.cards()).collect()
}

/// Takes lines with no label for piles, as they are while only some have been typed.
fn line_by_line(lines: &Lines) -> Vec<Field> {
    let mut fields = lines.fields.clone();
    let unlabelled = fields.iter_mut().filter(|field| field.label == Label::Unlabelled);
    (1..).zip(unlabelled).for_each(|(number, field)| field.label = Label::Pile(number));
    fields
}
