//! Runs every search on a game that is not a solitaire, which shows that they know no game.

mod maze;

use std::iter;

use crate::search::beam::{Beam, BeamSettings};
use crate::search::engine::{Engine, Finding};
use crate::search::evaluation::Evaluated;
use crate::search::fair::plan::Planner;
use crate::search::game::Packing;
use crate::search::prover::Prover;
use crate::search::schedule::{Conclusion, Resumed, Role, Scheduler};
use crate::search::shorten::edits::shorten;
use crate::search::shorten::restarts::Restarts;
use maze::{BOTTOM, COLUMNS, Go, Maze, Walk};

const MEMORY: usize = 1 << 22;
/// A win that never goes down.
const SHORTEST: usize = COLUMNS - 1 + BOTTOM as usize;

/// All 256 mazes, and whether each can be won. The walker gets above a barrier only if it is lower
/// than an earlier one.
fn mazes() -> impl Iterator<Item = (Walk, bool)> {
    (0..=u8::MAX).map(|bits| {
        let barriers = std::array::from_fn(|column| 1 + (bits >> (2 * column) & 3));
        (Walk::new(barriers), barriers.windows(2).any(|pair| pair[0] < pair[1]))
    })
}

/// A win that goes down and up again in each of the first three columns.
fn wandering_win() -> (Walk, Vec<Go>) {
    use Go::{Down, Forward, Up};
    let line = vec![Up, Down, Up, Up, Up, Forward, Down, Up, Up, Forward, Down, Up, Forward];
    let start = Walk::new([1, 4, 4, 4]);
    assert!(Maze::wins(&start, &line));
    (start, line)
}

#[test]
fn the_beam_wins_every_maze_that_can_be_won() {
    let settings =
        BeamSettings { first_width: 1, move_penalty: 100, odds_cap: 0, novelty: 500, seed: 0 };
    for (start, is_winnable) in mazes() {
        let mut beam = Beam::new(Maze.evaluator(), start, MEMORY, settings);
        let found = (0..200).find_map(|_| beam.advance(&mut Maze));
        assert_eq!(found.map(|line| Maze::wins(&start, &line)), is_winnable.then_some(true));
    }
}

#[test]
fn the_prover_settles_every_maze() {
    for (start, is_winnable) in mazes() {
        let mut prover = Prover::new(start, MEMORY);
        match (0..200).find_map(|_| prover.advance(&mut Maze)) {
            Some(Finding::Win(line)) => assert!(Maze::wins(&start, &line), "{start:?}"),
            Some(Finding::NoWin) => assert!(!is_winnable, "{start:?}"),
            Some(Finding::GaveUp) | None => panic!("{start:?} is not settled"),
        }
    }
}

#[test]
fn a_prover_with_no_memory_gives_up() {
    let finding = Prover::new(Walk::new([1; COLUMNS]), 0).advance(&mut Maze);
    assert!(matches!(finding, Some(Finding::GaveUp)));
}

#[test]
fn edits_cut_the_detours_from_a_win() {
    let (start, line) = wandering_win();
    let line = shorten(&Maze, start, line);
    assert!(Maze::wins(&start, &line) && line.len() == SHORTEST, "{line:?}");
}

#[test]
fn restarts_cut_the_detours_from_a_win() {
    let (start, line) = wandering_win();
    let mut restarts = Restarts::<Maze>::new(&start, &(), line, MEMORY);
    while !restarts.is_done() {
        restarts.advance();
    }
    let line = restarts.line();
    assert!(Maze::wins(&start, line) && line.len() == SHORTEST, "{line:?}");
}

#[test]
fn a_whole_search_ends_with_a_shortest_win_or_a_proof() {
    for (start, is_winnable) in mazes() {
        let mut search = Scheduler::<Maze>::new(&start, &(), MEMORY, Role::Alone);
        match search.advance(10_000) {
            Some(Conclusion::Win(line)) => assert_eq!(line.len(), SHORTEST, "{start:?}"),
            conclusion => assert!(conclusion == Some(Conclusion::NoWin) && !is_winnable),
        }
        assert!(!search.is_searching());
    }
}

/// Going as high as possible is always right, so the player loses nothing by not seeing ahead.
#[test]
fn the_fair_player_wins_every_maze_that_can_be_won() {
    let mut player = Planner::<Maze>::default();
    for (start, is_winnable) in mazes() {
        let mut walk = start;
        let follow = || {
            let plan = player.plan(&walk.view(), &());
            plan.iter().for_each(|&go| Maze::play(&mut walk, go));
            Some(plan).filter(|plan| !plan.is_empty())
        };
        let line: Vec<Go> = iter::from_fn(follow).take(100).flatten().collect();
        assert!(line.len() <= SHORTEST, "{start:?}: {line:?}");
        assert_eq!(Maze::wins(&start, &line), is_winnable, "{start:?}: {line:?}");
    }
}

#[test]
fn the_searches_import_nothing_of_any_game() {
    let mut paths = vec![std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("src/search")];
    let mut imports = 0;
    while let Some(path) = paths.pop() {
        match std::fs::read_dir(&path) {
            Ok(entries) => paths.extend(entries.map(|entry| entry.unwrap().path())),
            Err(_) if path.ends_with("tests/mod.rs") => {}
            Err(_) => {
                let text = std::fs::read_to_string(&path).unwrap();
                let own = text.matches("crate::search").count();
                assert_eq!(text.matches("crate::").count(), own, "{path:?}");
                assert!(!text.contains("thieves_rules"), "{path:?}");
                imports += own;
            }
        }
    }
    assert!(imports > 50, "{imports}");
}
