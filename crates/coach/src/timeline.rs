//! What is proved along a game's line.
//!
//! A position before a winnable one is winnable, and a position after a lost one is lost. So a
//! line is winnable up to a point, lost from a point, and not known between.

use std::ops::Range;

/// An untried stretch longer than this may hide a verdict, even between two open questions.
const WIDEST_GAP: usize = 24;
/// The nodes for each position when the search for the losing move begins.
pub const FIRST_ROUND: u64 = 25_000;
/// Thinking longer takes so many times the nodes.
pub const LONGER: u64 = 4;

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

/// A line's positions are numbered by the moves that lead to them, from 0 to `moves`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Timeline {
    pub moves: usize,
    /// Every position before this one is winnable.
    pub open_from: usize,
    pub lost_from: usize,
    /// The positions between those that have been searched, in order, and with how many nodes.
    pub tried: Vec<(usize, u64)>,
}

impl Timeline {
    pub fn new(moves: usize) -> Timeline {
        Timeline { moves, open_from: 0, lost_from: moves + 1, tried: Vec::new() }
    }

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

    pub fn first_lost(&self) -> Option<usize> {
        Some(self.lost_from).filter(|&at| at <= self.moves)
    }

    /// The positions of which nothing is proved.
    pub fn open(&self) -> Range<usize> {
        self.open_from..self.lost_from
    }

    pub fn is_settled(&self) -> bool {
        self.open_from == self.lost_from
    }

    /// The position in which the losing move was made, if that is proved on both sides.
    pub fn turning_point(&self) -> Option<usize> {
        self.last_chance().filter(|_| self.is_settled())
    }

    /// In a game that is proved lost, the last position that is known to be winnable.
    pub fn last_chance(&self) -> Option<usize> {
        self.first_lost().and(self.last_winnable())
    }

    pub fn nodes_tried(&self, at: usize) -> u64 {
        self.tried.iter().find(|&&(index, _)| index == at).map_or(0, |&(_, nodes)| nodes)
    }

    /// Takes in what a search of so many nodes has found.
    pub fn learn(&mut self, at: usize, nodes: u64, standing: Standing) {
        self.tried.retain(|&(other, _)| other != at);
        match standing {
            Standing::Winnable => self.open_from = self.open_from.max(at + 1),
            Standing::Lost => self.lost_from = self.lost_from.min(at),
            Standing::NotKnown => {
                self.tried.insert(self.tried.partition_point(|&(other, _)| other < at), (at, nodes))
            }
        }
        self.tried.retain(|(at, _)| (self.open_from..self.lost_from).contains(at));
    }

    /// The position to search next with so many nodes: the two ends, and then by halving.
    pub fn next_to_search(&self, nodes: u64) -> Option<usize> {
        let open = self.open();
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

#[test]
fn a_few_searches_find_both_edges() {
    for (open_from, open) in (0..=61).flat_map(|from| (0..40).map(move |open| (from, open))) {
        let truth =
            Timeline { open_from, lost_from: (open_from + open).min(61), ..Timeline::new(60) };
        let (mut timeline, mut searches) = (Timeline::new(60), 0);
        while let Some(at) = timeline.next_to_search(1) {
            timeline.learn(at, 1, truth.standing(at));
            searches += 1;
        }
        assert_eq!((timeline.open_from, timeline.lost_from), (truth.open_from, truth.lost_from));
        assert!(searches <= 16, "{truth:?}");
    }
}
