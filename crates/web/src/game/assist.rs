//! Moves made on the player's behalf. Each is a series of ordinary legal moves.

use thieves_rules::{Card, Move, Position, Source, Target};

use crate::words::sentence;

/// Everything that can go home, lowest ranks first.
pub fn auto(position: &Position) -> Vec<Move> {
    send_home(position.clone(), |_, _| true)
}

/// The moves, followed by every card that they make safe to send home.
pub fn with_safe_autoplay(position: &Position, mut moves: Vec<Move>) -> Vec<Move> {
    let mut after = position.clone();
    if moves.iter().all(|&made| after.play(made).is_ok()) {
        moves.extend(send_home(after, is_safe));
    }
    moves
}

/// Until every foundation of its suit is one below, a card may take the place that its twin needs.
/// And while a card that could lie on it is in play, it may be needed on the table.
pub fn is_safe(position: &Position, card: Card) -> bool {
    let is_home = |lower: Card| {
        position.foundations(lower.suit()).iter().all(|&height| height >= lower.rank().number())
    };
    let comes_first = |other: &Card| {
        other.suit() == card.suit() && other.rank() < card.rank()
            || position.rules().builds(*other, card)
    };
    Card::deck().filter(comes_first).all(is_home)
}

fn send_home(mut position: Position, may_go: fn(&Position, Card) -> bool) -> Vec<Move> {
    let mut moves = Vec::new();
    loop {
        let ready = position.free_cards().filter(|&(_, card)| {
            position.foundation_for(card).is_some() && may_go(&position, card)
        });
        let Some((from, _)) = ready.min_by_key(|&(_, card)| card.rank()) else {
            return moves;
        };
        moves.push(position.play(Move::single(from, Target::Home)).expect("it fits").made());
    }
}

/// Whether the stock is empty and Auto alone would win.
pub fn can_finish(position: &Position) -> bool {
    let pack = 52 * usize::from(position.rules().decks);
    position.stock().is_empty()
        && !position.is_won()
        && position.cards_home() + auto(position).len() == pack
}

/// Cards that the player has picked up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hold {
    pub from: Source,
    pub count: u8,
}

impl Hold {
    /// The cards of its place, held or not.
    pub fn stack(self, position: &Position) -> &[Card] {
        match self.from {
            Source::Waste => position.waste(),
            Source::Pile(pile) => position.pile(pile),
        }
    }

    /// The index of the card that was grasped.
    pub fn index(self, position: &Position) -> usize {
        self.stack(position).len() - usize::from(self.count)
    }

    pub fn card(self, position: &Position) -> Card {
        self.stack(position)[self.index(position)]
    }

    /// The moves that put these cards on a target, or a sentence that says why there are none.
    pub fn moves_to(self, position: &Position, to: Target) -> Result<Vec<Move>, String> {
        let whole = Move::Carry { from: self.from, to, count: self.count };
        match (self.from, to) {
            (Source::Pile(from), Target::Pile(to))
                if self.count > 1 && !position.rules().groups =>
            {
                position.card_by_card(from, to, self.count).map_err(sentence)
            }
            _ => position.check(whole).map(|()| vec![whole]).map_err(sentence),
        }
    }

    /// In a game that moves runs, the longer part of this one that fits a target, if this does not.
    pub fn stretched_to(self, position: &Position, to: Target) -> Hold {
        let longest = match self.from {
            Source::Pile(pile) if position.rules().groups => position.run_length(pile) as u8,
            _ => 0,
        };
        let mut holds = (self.count..=longest).map(|count| Hold { count, ..self });
        holds.find(|hold| hold.moves_to(position, to).is_ok()).unwrap_or(self)
    }

    /// Where a double tap sends it: home, else onto the tidiest build, else into an empty pile.
    pub fn best_moves(self, position: &Position) -> Result<Vec<Move>, String> {
        let alone = self.from != Source::Waste && self.index(position) == 0;
        let piles =
            (0..position.rules().piles).filter(|&pile| !(alone && position.pile(pile).is_empty()));
        let clutter = |pile: u8| match position.pile(pile).len() {
            0 => usize::MAX,
            cards => cards - position.run_length(pile),
        };
        let plans = piles.filter_map(|pile| {
            Some((clutter(pile), self.moves_to(position, Target::Pile(pile)).ok()?))
        });
        let tidiest = plans.min_by_key(|(clutter, _)| *clutter).map(|(_, moves)| moves);
        let found = self.moves_to(position, Target::Home).ok().or(tidiest);
        found.ok_or_else(|| format!("The {} has nowhere to go.", self.card(position).name()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::history::comma_separated;
    use crate::testing::{after, laid_out};

    fn hold(pile: u8, count: u8) -> Hold {
        Hold { from: Source::Pile(pile - 1), count }
    }

    #[test]
    fn even_a_two_waits_for_both_aces() {
        let position = laid_out("1: 2H AH\n2: AH KS");
        let safe = |moves: &str| {
            let moves = thieves_rules::parse_moves(moves).unwrap();
            comma_separated(&with_safe_autoplay(&position, moves))
        };
        assert_eq!(safe("1-f"), "1-f");
        assert_eq!(safe("2-3"), "2-3,1-f,2-f,1-f");
        assert_eq!(comma_separated(&auto(&position)), "1-f,1-f");
    }

    #[test]
    fn a_card_waits_for_every_card_that_could_lie_on_it() {
        let is_safe_in = |game: &str, aces: &str| {
            let position = laid_out(&format!("game: {game}\nfoundations: AH AH {aces}\n1: 2H"));
            is_safe(&position, position.pile(0)[0])
        };
        assert!(is_safe_in("josephine", ""));
        assert!(!is_safe_in("streets", "AC AC AS") && is_safe_in("streets", "AC AC AS AS"));
        assert!(
            !is_safe_in("indian", "AC AC AS AS AD") && is_safe_in("indian", "AC AC AS AS AD AD")
        );
        assert!(!is_safe_in("sixty-thieves", "") && is_safe_in("sixty-thieves", "AH"));
    }

    #[test]
    fn each_empty_pile_doubles_the_run_that_moves() {
        let run = ["QS", "JS", "TS", "9S", "8S", "7S", "6S", "5S", "4S", "3S", "2S", "AS"];
        let fillers = ["2D", "3D", "4D", "5D", "6D", "7D", "8D", "9D"];
        for (count, spare) in (2..=12).flat_map(|count| (0..=8).map(move |spare| (count, spare))) {
            let mut text = format!("1: KH {}\n2: KS", run[..count].join(" "));
            for (pile, card) in (3..).zip(&fillers[spare..]) {
                text += &format!("\n{pile}: {card}");
            }
            let position = laid_out(&text);
            let planned = hold(1, count as u8).moves_to(&position, Target::Pile(1));
            assert_eq!(planned.is_ok(), count <= 1 << spare, "{count} cards, {spare} spare");
            match planned {
                Ok(moves) => {
                    assert_eq!(after(&position, &moves).pile(1).len(), count + 1);
                    assert!(count > spare + 1 || moves.len() == 2 * count - 1);
                }
                Err(why) => assert!(why.ends_with(&format!("you have {spare}.")), "{why}"),
            }
        }
    }

    #[test]
    fn a_double_tap_prefers_home_then_a_tidy_build_then_an_empty_pile() {
        let position = laid_out("1: 2H AH\n2: 3C 9S\n3: 9S\n4: KD 8S\n5: 4C KH\n6: KC\n7: 2H");
        let best = |pile| hold(pile, 1).best_moves(&position).map(|moves| comma_separated(&moves));
        assert_eq!([1, 4, 5].map(|pile| best(pile).unwrap()), ["1-f", "4-3", "5-8"]);
        assert_eq!(best(6).unwrap_err(), "The king of clubs has nowhere to go.");
    }
}
