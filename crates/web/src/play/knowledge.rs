//! What the solver has found out about positions, and what follows for the line on the table.
//!
//! A position before a winnable one is winnable, and a position after a lost one is lost. So a
//! line is winnable up to a point, lost from a point, and not known between.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use thieves_coach::Answer;
use thieves_rules::{Move, Position};

use crate::game::history::History;

/// An untried stretch longer than this may hide a verdict, even between two open questions.
const WIDEST_GAP: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Winnable,
    NotKnown,
    Lost,
}

impl Standing {
    pub fn name(self) -> &'static str {
        ["winnable", "not known", "lost"][self as usize]
    }
}

#[derive(Clone, Copy)]
enum Fact {
    /// The position after `next` is won, or winnable in fewer moves.
    Winnable {
        next: Move,
        moves: usize,
    },
    Lost,
    /// So many nodes settled nothing.
    Tried(u64),
}

/// By a 64-bit hash. Among 100,000 positions, two share one less than once in a billion games.
#[derive(Default)]
pub struct Knowledge(HashMap<u64, Fact>);

fn key(position: &Position) -> u64 {
    let mut hasher = DefaultHasher::new();
    position.hash(&mut hasher);
    hasher.finish()
}

impl Knowledge {
    /// Takes in the answer about the position after `at` moves. A win counts only if it replays.
    pub fn learn(&mut self, history: &History, at: usize, nodes: u64, answer: &Answer) {
        let mut position = history.position_at(at);
        match answer {
            Answer::Winnable(line) => {
                let play = |&next: &Move| Some((key(&position), position.play(next).ok()?.made()));
                let ahead: Vec<(u64, Move)> = line.iter().map_while(play).collect();
                if !position.is_won() {
                    return;
                }
                let mut moves = 0;
                ahead
                    .into_iter()
                    .rev()
                    .for_each(|(key, next)| moves = self.link(key, next, moves + 1));
                history.walk_back(|index, position, next| {
                    if let Some(next) = next.filter(|_| index < at) {
                        moves = self.link(key(position), next, moves + 1);
                    }
                    true
                });
            }
            Answer::Lost => _ = self.0.insert(key(&position), Fact::Lost),
            _ => {
                if let Fact::Tried(tried) = self.0.entry(key(&position)).or_insert(Fact::Tried(0)) {
                    *tried = nodes.max(*tried);
                }
            }
        }
    }

    /// Keeps the shorter of two wins, and returns its length.
    fn link(&mut self, key: u64, next: Move, moves: usize) -> usize {
        match self.0.get(&key) {
            Some(&Fact::Winnable { moves: known, .. }) if known <= moves => known,
            _ => {
                self.0.insert(key, Fact::Winnable { next, moves });
                moves
            }
        }
    }

    /// The shortest win known.
    pub fn win_from(&self, position: &Position) -> Option<Vec<Move>> {
        let (mut position, mut line) = (position.clone(), Vec::new());
        while !position.is_won() {
            let &Fact::Winnable { next, .. } = self.0.get(&key(&position))? else { return None };
            line.push(position.play(next).ok()?.made());
        }
        Some(line)
    }

    pub fn timeline(&self, history: &History) -> Timeline {
        let moves = history.line().len();
        let mut timeline =
            Timeline { moves, open_from: 0, lost_from: moves + 1, tried: Vec::new() };
        history.walk_back(|index, position, _| {
            match self.0.get(&key(position)) {
                _ if position.is_won() => timeline.open_from = index + 1,
                Some(Fact::Winnable { .. }) => timeline.open_from = index + 1,
                Some(Fact::Lost) => (timeline.lost_from, timeline.tried) = (index, Vec::new()),
                Some(&Fact::Tried(nodes)) => timeline.tried.insert(0, (index, nodes)),
                None => {}
            }
            timeline.open_from == 0
        });
        timeline
    }
}

/// A line's positions are numbered by the moves that lead to them, from 0 to `moves`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Timeline {
    pub moves: usize,
    /// Every position before this one is winnable.
    pub open_from: usize,
    pub lost_from: usize,
    /// The positions between those that have been searched, and with how many nodes.
    tried: Vec<(usize, u64)>,
}

impl Timeline {
    pub fn standing(&self, at: usize) -> Standing {
        match at {
            _ if at < self.open_from => Standing::Winnable,
            _ if at < self.lost_from => Standing::NotKnown,
            _ => Standing::Lost,
        }
    }

    pub fn now(&self) -> Standing {
        self.standing(self.moves)
    }

    pub fn last_winnable(&self) -> Option<usize> {
        self.open_from.checked_sub(1)
    }

    pub fn nodes_tried(&self, at: usize) -> u64 {
        self.tried.iter().find(|&&(index, _)| index == at).map_or(0, |&(_, nodes)| nodes)
    }

    /// The position to search next with so many nodes: the two ends, and then by halving.
    pub fn next_to_search(&self, nodes: u64) -> Option<usize> {
        let open = self.open_from..self.lost_from;
        let end = [self.moves, 0]
            .into_iter()
            .find(|at| open.contains(at) && self.nodes_tried(*at) < nodes);
        let tried = self.tried.iter().filter(|&&(_, tried)| tried >= nodes).map(|&(at, _)| at);
        let starts = [open.start].into_iter().chain(tried.clone().map(|at| at + 1));
        let gaps = starts.zip(tried.chain([open.end])).filter(|&(start, end)| {
            start < end && (start == open.start || end == open.end || end - start > WIDEST_GAP)
        });
        end.or(gaps.last().map(|(start, end)| (start + end) / 2))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::game::history::Change;
    use crate::testing::{after, deal, seeded, win_of_deal_2};

    fn after_moves(count: usize) -> History {
        let mut history = History::new(deal(2));
        history.apply(&Change::Play(win_of_deal_2()[..count].to_vec())).unwrap();
        history
    }

    #[test]
    fn a_win_is_known_all_along_its_line_and_before_it() {
        let (mut knowledge, win) = (Knowledge::default(), win_of_deal_2());
        knowledge.learn(&after_moves(50), 40, 1, &Answer::Winnable(win[40..].to_vec()));
        assert_eq!(knowledge.timeline(&after_moves(90)).now(), Standing::Winnable);
        assert!(after(&deal(2), &knowledge.win_from(&deal(2)).unwrap()).is_won());
    }

    #[test]
    fn a_line_that_does_not_win_teaches_nothing() {
        let mut knowledge = Knowledge::default();
        knowledge.learn(&after_moves(5), 5, 1, &Answer::Winnable(win_of_deal_2()[5..99].to_vec()));
        assert_eq!(knowledge.timeline(&after_moves(5)).last_winnable(), None);
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn a_few_searches_find_both_edges(open_from in 0..=61usize, open in 0..40usize) {
            let (moves, lost_from) = (60, (open_from + open).min(61));
            let (mut timeline, mut searches) = (Timeline { moves, open_from: 0, lost_from: 61, tried: vec![] }, 0);
            while let Some(at) = timeline.next_to_search(1) {
                match at {
                    _ if at < open_from => timeline.open_from = at + 1,
                    _ if at >= lost_from => timeline.lost_from = at,
                    _ => timeline.tried.push((at, 1)),
                }
                let open = timeline.open_from..timeline.lost_from;
                timeline.tried.retain(|(at, _)| open.contains(at));
                timeline.tried.sort();
                searches += 1;
            }
            prop_assert_eq!((timeline.open_from, timeline.lost_from), (open_from, lost_from));
            prop_assert!(searches <= 15);
        }
    }
}
