//! Closes in on a game's losing move from both sides at once.
//!
//! Near that move every search is hard. So one only looks for a win, just after the last position
//! known to be winnable, and one only for a proof, just before the first known to be lost. They take
//! turns, and neither is begun again until it has an answer.

use std::ops::Range;
use std::task::Poll;

use thieves_rules::{Position, Replay};
use thieves_solver::{Aim, Solver, Verdict, is_dead_end, is_idle_draw};

use crate::plan::is_harmless;
use crate::verdicts::{SEARCH_MEMORY, SLICE, positions};

/// A leap may land on the wrong side of the losing move, so it gets this many nodes, or half as many
/// again as the last answer took.
const LEAST_FOR_A_LEAP: u64 = 50_000;

struct Search {
    /// Positions with only harmless moves between them, which are all won or all lost.
    alike: Range<usize>,
    solver: Solver,
    most_nodes: u64,
}

struct Side {
    aim: Aim,
    memory: usize,
    search: Option<Search>,
    /// How many sets of alike positions it goes on by. It doubles with each answer.
    stride: usize,
    nodes_for_a_leap: u64,
}

pub struct Pincer {
    game: Replay,
    positions: Vec<Position>,
    /// The positions after each move that could be wrong.
    cuts: Vec<usize>,
    sides: [Side; 2],
    nodes: u64,
}

impl Pincer {
    pub fn new(game: &Replay) -> Pincer {
        let positions = positions(game);
        let could_be_wrong = |&after: &usize| {
            let (position, made) = (&positions[after - 1], game.moves[after - 1]);
            !is_harmless(position, made) && !is_idle_draw(position, made)
        };
        let side = |aim, memory| Side { aim, memory, search: None, stride: 1, nodes_for_a_leap: 0 };
        Pincer {
            game: game.clone(),
            cuts: (1..positions.len()).filter(could_be_wrong).collect(),
            positions,
            sides: [side(Aim::Win, SEARCH_MEMORY / 4), side(Aim::Proof, SEARCH_MEMORY / 4 * 3)],
            nodes: 0,
        }
    }

    pub fn game(&self) -> &Replay {
        &self.game
    }

    /// Does a slice of the work on the positions that are still open. It is ready with one of them
    /// and its verdict, or with `None` once it has spent `most_nodes` in all.
    pub fn work(&mut self, open: Range<usize>, most_nodes: u64) -> Poll<Option<(usize, Verdict)>> {
        if open.is_empty() || self.nodes >= most_nodes {
            return Poll::Ready(None);
        }
        let side = &mut self.sides[(self.nodes / SLICE % 2) as usize];
        self.nodes += SLICE;
        side.search.take_if(|it| it.alike.start < open.start || it.alike.end > open.end);
        let search = match &mut side.search {
            Some(search) => search,
            None => {
                let (alike, most_nodes) = side.next_target(&self.cuts, open);
                let position = &self.positions[alike.end - 1];
                if is_dead_end(position) {
                    return Poll::Ready(Some((alike.start, Verdict::Unwinnable)));
                }
                let solver = Solver::aimed(position, side.memory, side.aim);
                side.search.insert(Search { alike, solver, most_nodes })
            }
        };
        let verdict = search.solver.advance(SLICE).clone();
        let (nodes, alike) = (search.solver.nodes(), search.alike.clone());
        let at = match verdict {
            Verdict::Winnable(_) => alike.end - 1,
            Verdict::Unwinnable => alike.start,
            Verdict::Unknown => {
                if nodes >= search.most_nodes {
                    (side.search, side.stride) = (None, 1);
                }
                return Poll::Pending;
            }
        };
        (side.search, side.stride) = (None, 2 * side.stride);
        side.nodes_for_a_leap = LEAST_FOR_A_LEAP.max(nodes + nodes / 2);
        Poll::Ready(Some((at, verdict)))
    }
}

impl Side {
    /// With the most nodes to spend there. It never leaps past the middle.
    fn next_target(&mut self, cuts: &[usize], open: Range<usize>) -> (Range<usize>, u64) {
        let inside = cuts.iter().copied().filter(|cut| (open.start + 1..open.end).contains(cut));
        let bounds: Vec<usize> = [open.start].into_iter().chain(inside).chain([open.end]).collect();
        let sets = bounds.len() - 1;
        self.stride = self.stride.min(sets.div_ceil(2));
        let nth = if self.aim == Aim::Win { self.stride - 1 } else { sets - self.stride };
        (
            bounds[nth]..bounds[nth + 1],
            if self.stride > 1 { self.nodes_for_a_leap } else { u64::MAX },
        )
    }
}

#[test]
fn it_finds_the_losing_move_that_searches_of_both_its_sides_confirm() {
    use crate::timeline::Timeline;
    use crate::verdicts::{played_in_haste, standing, verdict};
    use thieves_rules::{RuleSet, Start};

    for number in ["2", "7"] {
        let game = played_in_haste(Start::Deal(RuleSet::FORTY_THIEVES, number.parse().unwrap()));
        let (mut pincer, mut timeline) = (Pincer::new(&game), Timeline::new(game.moves.len()));
        while let Some((at, found)) = crate::finish(|| pincer.work(timeline.open(), 3_000_000)) {
            if let Verdict::Winnable(win) = &found {
                assert!(pincer.positions[at].is_won_by(win));
            }
            timeline.learn(at, 0, standing(&found));
        }
        let at = timeline.turning_point().expect(number);
        assert_eq!(verdict(&pincer.positions[at + 1], 3_000_000), Verdict::Unwinnable, "{number}");
    }
}

#[test]
fn it_stops_when_its_nodes_are_spent_and_goes_on_with_more() {
    let game: Replay = "deal: 3".parse().unwrap();
    let mut pincer = Pincer::new(&game);
    for most in [10 * SLICE, 14 * SLICE] {
        assert_eq!(crate::finish(|| pincer.work(0..1, most)), None);
        let spent = pincer.sides.iter().flat_map(|side| &side.search).map(|it| it.solver.nodes());
        assert_eq!(spent.sum::<u64>(), most);
    }
}
