//! What the solver has found out about positions, and what follows for the line on the table.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use thieves_coach::Answer;
use thieves_coach::timeline::Timeline;
use thieves_rules::{Move, Position};

use crate::game::history::History;

#[derive(Clone, Copy)]
enum Known {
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
pub struct VerdictCache(HashMap<u64, Known>);

fn key(position: &Position) -> u64 {
    let mut hasher = DefaultHasher::new();
    position.hash(&mut hasher);
    hasher.finish()
}

impl VerdictCache {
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
            Answer::Lost => self.learn_loss(&position),
            _ => {
                if let Known::Tried(tried) = self.0.entry(key(&position)).or_insert(Known::Tried(0))
                {
                    *tried = nodes.max(*tried);
                }
            }
        }
    }

    pub fn learn_loss(&mut self, position: &Position) {
        self.0.insert(key(position), Known::Lost);
    }

    /// Whether a move is known to throw a known win away.
    pub fn loses(&self, position: &Position, made: Move) -> bool {
        let mut after = position.clone();
        after.play(made).is_ok()
            && matches!(self.0.get(&key(&after)), Some(Known::Lost))
            && self.win_from(position).is_some()
    }

    /// Keeps the shorter of two wins, and returns its length.
    fn link(&mut self, key: u64, next: Move, moves: usize) -> usize {
        match self.0.get(&key) {
            Some(&Known::Winnable { moves: known, .. }) if known <= moves => known,
            _ => {
                self.0.insert(key, Known::Winnable { next, moves });
                moves
            }
        }
    }

    /// The shortest win known.
    pub fn win_from(&self, position: &Position) -> Option<Vec<Move>> {
        let (mut position, mut line) = (position.clone(), Vec::new());
        while !position.is_won() {
            let &Known::Winnable { next, .. } = self.0.get(&key(&position))? else { return None };
            line.push(position.play(next).ok()?.made());
        }
        Some(line)
    }

    pub fn timeline(&self, history: &History) -> Timeline {
        let mut timeline = Timeline::new(history.line().len());
        history.walk_back(|index, position, _| {
            match self.0.get(&key(position)) {
                _ if position.is_won() => timeline.open_from = index + 1,
                Some(Known::Winnable { .. }) => timeline.open_from = index + 1,
                Some(Known::Lost) => (timeline.lost_from, timeline.tried) = (index, Vec::new()),
                Some(&Known::Tried(nodes)) => timeline.tried.insert(0, (index, nodes)),
                None => {}
            }
            timeline.open_from == 0
        });
        timeline
    }
}

#[cfg(test)]
mod tests {
    use thieves_coach::timeline::Standing;

    use super::*;
    use crate::game::history::Change;
    use crate::testing::{after, deal, win_of_deal_2};

    fn after_moves(count: usize) -> History {
        let mut history = History::new(deal(2));
        history.apply(&Change::play(win_of_deal_2()[..count].to_vec())).unwrap();
        history
    }

    #[test]
    fn a_win_is_known_all_along_its_line_and_before_it() {
        let (mut verdicts, win) = (VerdictCache::default(), win_of_deal_2());
        verdicts.learn(&after_moves(50), 40, 1, &Answer::Winnable(win[40..].to_vec()));
        assert_eq!(verdicts.timeline(&after_moves(90)).now(), Standing::Winnable);
        assert!(after(&deal(2), &verdicts.win_from(&deal(2)).unwrap()).is_won());
    }

    #[test]
    fn a_line_that_does_not_win_teaches_nothing() {
        let mut verdicts = VerdictCache::default();
        verdicts.learn(&after_moves(5), 5, 1, &Answer::Winnable(win_of_deal_2()[5..99].to_vec()));
        assert_eq!(verdicts.timeline(&after_moves(5)).last_winnable(), None);
    }
}
