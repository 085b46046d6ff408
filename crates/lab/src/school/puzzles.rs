//! Finds puzzles by playing on in haste from part of a winning line, and checks them.

use rayon::prelude::*;
use thieves_coach::deals::Grade;
use thieves_coach::school::Problem;
use thieves_coach::timeline::Standing;
use thieves_coach::{
    after, is_harmless, moves_to_get_ready, played_in_haste, positions, standing, verdict,
};
use thieves_rules::{DealNumber, Move, Position, Replay, RuleSet, Start};
use thieves_solver::{Player, Verdict};

use super::problem_id;

const FIRST_DEAL: u128 = 200_000;
const BATCH: u128 = 20;
/// Every move of a puzzle is settled within this, so that the player is answered at once.
const NODES: u64 = 20_000;
/// Hasty play takes over with so many cards in the stock.
const HAND_OVERS: [usize; 2] = [5, 0];
/// In a game with no stock, it takes over after so many tenths of the win. Where the piles can be
/// shifted, no loss is proved until late.
const OPEN_HAND_OVERS: &[usize] = &[0, 2, 4, 6];
const LATE_HAND_OVERS: &[usize] = &[5, 7];
/// By grade: how long the hints can play on after the tempting move, which is how far ahead the
/// player must see.
const MOST_DEPTH: [usize; 3] = [5, 15, 49];
/// By grade: the harmless moves that come before the one that decides.
const MOST_TO_GET_READY: [usize; 3] = [1, 4, 12];

/// So many of each grade, or as many as so many deals hold, the easiest first.
pub fn make(rules: RuleSet, each: usize, deals: u32) -> Vec<Problem> {
    let (mut by_grade, mut next) = (Grade::ALL.map(|_| Vec::new()), FIRST_DEAL);
    while by_grade.iter().any(|puzzles| puzzles.len() < each)
        && next < FIRST_DEAL + u128::from(deals)
    {
        let deals = (next..next + BATCH).into_par_iter().filter_map(DealNumber::new);
        for (grade, puzzle) in deals.flat_map_iter(|it| of_deal(rules, it)).collect::<Vec<_>>() {
            by_grade[grade as usize].push(puzzle);
        }
        next += BATCH;
        eprintln!("{:?} before deal {next}", by_grade.each_ref().map(Vec::len));
    }
    by_grade.into_iter().flat_map(|puzzles| puzzles.into_iter().take(each)).collect()
}

fn standing_after(position: &Position, made: Move) -> Standing {
    standing(&verdict(&after(position, &[made]), NODES))
}

/// Whether the tempting move is proved to lose, and the answer to win.
pub fn holds(puzzle: &Problem) -> bool {
    [puzzle.tempting, puzzle.answer[0]].map(|made| standing_after(&puzzle.position(), made))
        == [Standing::Lost, Standing::Winnable]
}

pub fn of_deal(rules: RuleSet, deal: DealNumber) -> Vec<(Grade, Problem)> {
    let start = Start::Deal(rules, deal);
    let Verdict::Winnable(moves) = verdict(&start.position(), NODES) else { return Vec::new() };
    let line = positions(&Replay { start, moves });
    let trap = |position: &Position, place| trap_after(position, problem_id(&rules, deal, place));
    if !rules.has_stock() {
        let at = |tenths: usize| trap(&line[line.len() * tenths / 10], tenths);
        let hand_overs = if rules.redeals > 0 { LATE_HAND_OVERS } else { OPEN_HAND_OVERS };
        return Vec::from_iter(hand_overs.iter().copied().find_map(at));
    }
    let at = |stock| trap(line.iter().find(|position| position.stock().len() == stock)?, stock);
    let mut puzzles: Vec<_> = HAND_OVERS.into_iter().filter_map(at).collect();
    puzzles.dedup_by_key(|(_, puzzle)| puzzle.position().waste().to_vec());
    puzzles
}

/// Where hasty play from a winnable position loses the game, if that makes a good puzzle.
fn trap_after(winnable: &Position, id: String) -> Option<(Grade, Problem)> {
    let game = played_in_haste(Start::Position(winnable.clone()));
    let line = positions(&game);
    let lost_from =
        line.partition_point(|position| matches!(verdict(position, NODES), Verdict::Winnable(_)));
    let (position, tempting) =
        (line[lost_from.checked_sub(1)?].clone(), *game.moves.get(lost_from - 1)?);
    if standing_after(&position, tempting) != Standing::Lost {
        return None;
    }
    let depth = Player::default().play_out(&mut after(&position, &[tempting])).len();
    let Verdict::Winnable(win) = verdict(&position, NODES) else { return None };
    let ready = moves_to_get_ready(&position, &win);
    let grade = Grade::ALL.into_iter().find(|&grade| {
        depth <= MOST_DEPTH[grade as usize] && ready <= MOST_TO_GET_READY[grade as usize]
    })?;
    let (shelf, cards) = (grade.name().to_owned(), position.to_string());
    let puzzle = Problem { id, shelf, rating: None, tempting, answer: vec![win[0]], cards };
    (holds(&puzzle) && is_sharp(&position)).then_some((grade, puzzle))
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
