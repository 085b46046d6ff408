//! Undo and redo, and the changes that a player can make to a game.

use std::fmt;
use std::str::FromStr;

use thieves_rules::{Card, Hidden, Move, NamedMove, Played, Position, parse_named_moves};

/// Something that changes the table. A save is a list of these, one word each.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    /// One action with its automatic moves.
    Play(Vec<NamedMove>),
    /// Back to the position after this many moves, as a step that Undo takes back.
    Rewind(usize),
    /// To the end of a line that was left, counting them from 0. It is a step too.
    Return(usize),
    Undo,
    Redo,
}

impl Change {
    /// Of moves that turn no unknown card.
    pub fn play(moves: Vec<Move>) -> Change {
        Change::Play(moves.into_iter().map(NamedMove::from).collect())
    }
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Change::Play(moves) => f.write_str(&comma_separated(moves)),
            Change::Rewind(kept) => write!(f, "b{kept}"),
            Change::Return(nth) => write!(f, "g{nth}"),
            Change::Undo => f.write_str("u"),
            Change::Redo => f.write_str("r"),
        }
    }
}

pub fn comma_separated(moves: &[impl ToString]) -> String {
    moves.iter().map(ToString::to_string).collect::<Vec<_>>().join(",")
}

impl FromStr for Change {
    type Err = Refused;

    fn from_str(word: &str) -> Result<Change, Refused> {
        Ok(match word.split_at_checked(1) {
            Some(("u", "")) => Change::Undo,
            Some(("r", "")) => Change::Redo,
            Some(("b", kept)) => Change::Rewind(kept.parse().map_err(|_| Refused)?),
            Some(("g", nth)) => Change::Return(nth.parse().map_err(|_| Refused)?),
            _ => Change::Play(parse_named_moves(word).map_err(|_| Refused)?),
        })
    }
}

/// The change makes no sense here, and nothing changed.
#[derive(Debug, PartialEq, Eq)]
pub struct Refused;

/// A way to another line: keep so many moves of the present one, then play these.
#[derive(Clone, Default)]
struct Detour {
    keep: usize,
    then: Vec<Move>,
    /// Undoing the step that named a card makes it unknown again, since the answer may have been wrong.
    learns: Vec<(Hidden, Card)>,
    forgets: Vec<(Hidden, Card)>,
}

#[derive(Clone)]
pub struct History {
    position: Position,
    line: Vec<Played>,
    undo: Vec<Detour>,
    redo: Vec<Detour>,
    /// The line at each rewind or return.
    left: Vec<Vec<Move>>,
}

impl History {
    pub fn new(start: Position) -> History {
        History {
            position: start,
            line: Vec::new(),
            undo: Vec::new(),
            redo: Vec::new(),
            left: Vec::new(),
        }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The moves from the start to the present position.
    pub fn line(&self) -> impl ExactSizeIterator<Item = Move> {
        self.line.iter().map(|played| played.made())
    }

    /// Visits the line's positions from the last to the first, each with its number and the move
    /// that was made in it, for as long as `visit` says to go on.
    pub fn walk_back(&self, mut visit: impl FnMut(usize, &Position, Option<Move>) -> bool) {
        let mut position = self.position.clone();
        let mut goes_on = visit(self.line.len(), &position, None);
        for (index, &played) in self.line.iter().enumerate().rev() {
            if !goes_on {
                break;
            }
            position.undo(played);
            goes_on = visit(index, &position, Some(played.made()));
        }
    }

    /// The position after so many of the line's moves.
    pub fn position_at(&self, moves: usize) -> Position {
        let mut position = self.position.clone();
        self.line[moves..].iter().rev().for_each(|&played| position.undo(played));
        position
    }

    /// The lines that were left and are not part of this one, each once and with its number.
    pub fn lines_left(&self) -> impl DoubleEndedIterator<Item = (usize, &[Move])> {
        let is_apart = |&(nth, line): &(usize, &[Move])| {
            self.shared_with(line) < line.len()
                && !self.left[nth + 1..].iter().any(|later| later.starts_with(line))
        };
        self.left.iter().map(Vec::as_slice).enumerate().filter(is_apart)
    }

    fn shared_with(&self, other: &[Move]) -> usize {
        self.line().zip(other).take_while(|(ours, theirs)| ours == *theirs).count()
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub fn apply(&mut self, change: &Change) -> Result<(), Refused> {
        let detour = match change {
            Change::Play(moves) if !moves.is_empty() => self.step(moves)?,
            &Change::Rewind(keep) if keep < self.line.len() => Detour { keep, ..Detour::default() },
            &Change::Return(nth) => {
                let line = self.left.get(nth).ok_or(Refused)?;
                let keep = self.shared_with(line);
                Detour { keep, then: line[keep..].to_vec(), ..Detour::default() }
            }
            Change::Undo => self.undo.pop().ok_or(Refused)?,
            Change::Redo => self.redo.pop().ok_or(Refused)?,
            _ => return Err(Refused),
        };
        let left =
            matches!(change, Change::Rewind(_) | Change::Return(_)).then(|| self.line().collect());
        let way_back = self.take(detour)?;
        self.left.extend(left);
        match change {
            Change::Undo => self.redo.push(way_back),
            Change::Redo => self.undo.push(way_back),
            _ => {
                self.undo.push(way_back);
                self.redo.clear();
            }
        }
        Ok(())
    }

    fn step(&self, moves: &[NamedMove]) -> Result<Detour, Refused> {
        let then = moves.iter().map(|named| named.made).collect();
        let mut step = Detour { keep: self.line.len(), then, ..Detour::default() };
        if self.position.unknown_cards() > 0 || moves.iter().any(|named| !named.cards.is_empty()) {
            let (mut known, mut played) = (self.position.clone(), Vec::new());
            for named in moves {
                played.push(known.play_named(named).map_err(|_| Refused)?);
            }
            played.iter().rev().for_each(|&(played, _)| known.undo(played));
            let places = played.into_iter().flat_map(|(_, places)| places);
            step.learns = places.map(|at| (at, at.place.cards(&known)[at.index])).collect();
        }
        Ok(step)
    }

    /// Follows a detour whole or not at all, and returns the way back.
    fn take(&mut self, detour: Detour) -> Result<Detour, Refused> {
        let left = self.line.split_off(detour.keep);
        left.iter().rev().for_each(|&played| self.position.undo(played));
        detour.forgets.iter().for_each(|&(at, _)| self.position.forget(at));
        detour.learns.iter().for_each(|&(at, card)| _ = self.position.name(at, card));
        let then = left.iter().map(|played| played.made()).collect();
        let way_back =
            Detour { keep: detour.keep, then, learns: detour.forgets, forgets: detour.learns };
        for next in detour.then {
            let is_known = self.position.next_to_name(next).is_none();
            let Some(Ok(played)) = is_known.then(|| self.position.play(next)) else {
                return self.take(way_back).and(Err(Refused));
            };
            self.line.push(played);
        }
        Ok(way_back)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{deal, random_moves, seeded};

    #[test]
    fn a_step_with_an_illegal_move_changes_nothing() {
        let mut history = History::new(deal(2));
        assert_eq!(history.apply(&"s,2-1,w-f".parse().unwrap()), Err(Refused));
        assert_eq!((history.position(), history.can_undo()), (&deal(2), false));
    }

    #[test]
    fn a_line_that_was_left_can_be_returned_to_and_left_again() {
        let mut history = History::new(deal(2));
        let mut play = |changes: &str| {
            changes.split(' ').for_each(|word| history.apply(&word.parse().unwrap()).unwrap());
            let left: Vec<_> = history
                .lines_left()
                .map(|(nth, line)| format!("{nth}:{}", comma_separated(line)))
                .collect();
            format!("{} {}", comma_separated(&history.line().collect::<Vec<_>>()), left.join(" "))
        };
        assert_eq!(play("s s s b1 2-1"), "s,2-1 0:s,s,s");
        assert_eq!(play("g0"), "s,s,s 1:s,2-1");
        assert_eq!(play("u"), "s,2-1 0:s,s,s");
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn undo_and_redo_walk_the_positions_that_were_seen(
            number in 1..1000u128,
            actions in prop::collection::vec((0..8u8, any::<[u16; 3]>()), 0..200),
        ) {
            let mut history = History::new(deal(number));
            let (mut seen, mut cursor) = (vec![deal(number)], 0usize);
            for (kind, picks) in actions {
                let change = match kind {
                    0 | 1 => Change::Undo,
                    2 => Change::Redo,
                    3 => Change::Rewind(usize::from(picks[0] % 4)),
                    _ => Change::play(random_moves(history.position(), &picks[..usize::from(kind - 4)])),
                };
                let applied = history.apply(&change).is_ok();
                match change {
                    Change::Undo => { prop_assert_eq!(applied, cursor > 0); cursor -= usize::from(applied) }
                    Change::Redo => { prop_assert_eq!(applied, cursor + 1 < seen.len()); cursor += usize::from(applied) }
                    _ if applied => {
                        prop_assert_eq!(change.to_string().parse(), Ok(change));
                        cursor += 1;
                        seen.splice(cursor.., [history.position().clone()]);
                    }
                    _ => {}
                }
                let mut replayed = deal(number);
                for made in history.line() { replayed.play(made).unwrap(); }
                prop_assert_eq!(history.position(), &seen[cursor]);
                prop_assert_eq!(history.position(), &replayed);
            }
        }
    }
}
