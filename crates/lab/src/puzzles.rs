//! Finds puzzles by playing on in haste from near the end of a winning line, and checks them.

use rayon::prelude::*;
use thieves_coach::deals::Grade;
use thieves_coach::puzzles::Puzzle;
use thieves_coach::timeline::Standing;
use thieves_coach::{
    is_harmless, moves_to_get_ready, played_in_haste, positions, standing, verdict,
};
use thieves_rules::{DealNumber, Move, Position, Replay, RuleSet, Start};
use thieves_solver::{Player, Verdict};

const FIRST_DEAL: u128 = 200_000;
const PUZZLES_PER_GRADE: usize = 100;
const BATCH: u128 = 60;
/// Every move of a puzzle is settled within this, so that the player is answered at once.
const NODES: u64 = 20_000;
/// Hasty play takes over with so many cards in the stock.
const HAND_OVERS: [usize; 2] = [5, 0];
/// By grade: how long the hints can play on after the tempting move, which is how far ahead the
/// player must see.
const MOST_DEPTH: [usize; 3] = [5, 15, 49];
/// By grade: the harmless moves that come before the one that decides.
const MOST_TO_GET_READY: [usize; 3] = [1, 4, 12];

/// The list that ships, easiest grade first.
pub fn make() -> Vec<Puzzle> {
    let (mut by_grade, mut next) = (Grade::ALL.map(|_| Vec::new()), FIRST_DEAL);
    while by_grade.iter().any(|puzzles| puzzles.len() < PUZZLES_PER_GRADE) {
        let deals = (next..next + BATCH).into_par_iter().filter_map(DealNumber::new);
        for puzzle in deals.flat_map_iter(of_deal).collect::<Vec<_>>() {
            by_grade[puzzle.grade as usize].push(puzzle);
        }
        next += BATCH;
        eprintln!("{:?} before deal {next}", by_grade.each_ref().map(Vec::len));
    }
    by_grade.into_iter().flat_map(|puzzles| puzzles.into_iter().take(PUZZLES_PER_GRADE)).collect()
}

fn after(position: &Position, made: Move) -> Position {
    let mut position = position.clone();
    position.play(made).expect("a legal move");
    position
}

fn standing_after(position: &Position, made: Move) -> Standing {
    standing(&verdict(&after(position, made), NODES))
}

/// Whether the tempting move is proved to lose, and the answer to win.
pub fn holds(Puzzle { position, tempting, answer, .. }: &Puzzle) -> bool {
    [*tempting, *answer].map(|made| standing_after(position, made))
        == [Standing::Lost, Standing::Winnable]
}

pub fn of_deal(deal: DealNumber) -> Vec<Puzzle> {
    let start = Start::Deal(RuleSet::FORTY_THIEVES, deal);
    let Verdict::Winnable(moves) = verdict(&start.position(), NODES) else { return Vec::new() };
    let line = positions(&Replay { start, moves });
    let mut puzzles: Vec<Puzzle> = Vec::new();
    for stock in HAND_OVERS {
        let hand_over = line.iter().find(|position| position.stock().len() == stock);
        let found = hand_over.and_then(|position| trap_after(position, format!("{deal}-{stock}")));
        puzzles.extend(
            found.filter(|new| {
                puzzles.iter().all(|old| old.position.waste() != new.position.waste())
            }),
        );
    }
    puzzles
}

/// Where hasty play from a winnable position loses the game, if that makes a good puzzle.
fn trap_after(winnable: &Position, id: String) -> Option<Puzzle> {
    let game = played_in_haste(Start::Position(winnable.clone()));
    let line = positions(&game);
    let lost_from =
        line.partition_point(|position| matches!(verdict(position, NODES), Verdict::Winnable(_)));
    let (position, tempting) =
        (line[lost_from.checked_sub(1)?].clone(), *game.moves.get(lost_from - 1)?);
    let depth = Player::default().play_out(&mut after(&position, tempting)).len();
    let Verdict::Winnable(win) = verdict(&position, NODES) else { return None };
    let ready = moves_to_get_ready(&position, &win);
    let grade = Grade::ALL.into_iter().find(|&grade| {
        depth <= MOST_DEPTH[grade as usize] && ready <= MOST_TO_GET_READY[grade as usize]
    })?;
    let puzzle = Puzzle { id, grade, tempting, answer: win[0], position };
    (holds(&puzzle) && is_sharp(&puzzle.position)).then_some(puzzle)
}

/// Every move that commits the player is settled, and at most half of them win.
fn is_sharp(position: &Position) -> bool {
    let mut choices: Vec<Move> = Vec::new();
    for made in position.legal_moves().into_iter().filter(|&made| !is_harmless(position, made)) {
        if !choices.iter().any(|&other| position.are_alike(other, made)) {
            choices.push(made);
        }
    }
    let standings: Vec<_> = choices.iter().map(|&made| standing_after(position, made)).collect();
    let wins = standings.iter().filter(|&&standing| standing == Standing::Winnable).count();
    position.safe_moves_home().is_empty()
        && !standings.contains(&Standing::NotKnown)
        && 2 * wins <= standings.len()
}
