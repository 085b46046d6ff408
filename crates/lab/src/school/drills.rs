//! Finds drills along the hints' games: positions in which a move that tempts costs a great deal.

use std::ops::RangeInclusive;
use std::path::Path;

use anyhow::Result;
use rayon::prelude::*;
use thieves_coach::school::Problem;
use thieves_coach::school::drill::is_too_costly;
use thieves_coach::{Analyst, Habit, Plan, after, finish, positions};
use thieves_rules::{Move, Place, Position, RuleSet, Turn};
use thieves_solver::Setup;

use super::playouts::quick_gain;
use super::problem_id;
use super::pupil::{Pupil, temptations};
use crate::files::Log;
use crate::version::identity;

const FIRST_DEAL: u64 = 300_000;
const BATCH: u64 = 16;
/// Its slips lead to tables such as people have, and keep a gentle game in doubt.
const SOURCE: Pupil = Pupil::Slipping(4);
/// The chance of the best turn.
const WORTH_PLAYING: RangeInclusive<f32> = 0.2..=0.95;
/// What the tempting move must cost, by the analysis, and then in quick play over so many stocks.
pub const LEAST_MARGIN: f32 = 0.1;
const LEAST_GAIN: f32 = 0.07;
const STOCKS: usize = 48;
/// What it must seem to cost at a glance, to be analysed at all.
const LEAST_AT_A_GLANCE: f32 = 0.07;
/// Nobody can be asked to find a longer turn.
const MOST_MOVES: usize = 14;
/// With fewer cards unseen, it is an ending.
const LEAST_UNSEEN: usize = 16;
const RATINGS: RangeInclusive<usize> = 800..=2000;

/// A drill's habit, and whether its answer is only to turn a card.
type Kind = (Habit, bool);

fn kind_of(drill: &Problem) -> Kind {
    (Habit::of(&drill.position(), drill.tempting), drill.answer == [Move::Draw])
}

/// The kinds that there is still room for. Where there is a waste, a third are answered by turning
/// a card. No habit may crowd the others out of either part.
fn wanted(rules: &RuleSet, count: usize, found: &[Kind]) -> Vec<Kind> {
    let draws = if rules.has_waste() { count / 3 } else { 0 };
    let has_room = |&(habit, is_draw): &Kind| {
        let (size, most_per_cent) = if is_draw { (draws, 60) } else { (count - draws, 38) };
        let part = found.iter().filter(|kind| kind.1 == is_draw);
        part.clone().count() < size
            && 100 * part.filter(|kind| kind.0 == habit).count() < most_per_cent * size
    };
    let kinds = Habit::all_in(rules).into_iter().flat_map(|habit| [(habit, false), (habit, true)]);
    kinds.filter(|&kind| kind != (Habit::EarlyDraw, true)).filter(has_room).collect()
}

/// The log has a line for each deal, with what was found in it.
pub fn make(rules: &RuleSet, count: usize, log: &Path) -> Result<Vec<Problem>> {
    let setup = Setup::shipped(rules);
    let mut log =
        Log::open(log, &format!("{count} drills of {}; {}", rules.name, identity(&setup)))?;
    let (mut drills, mut kinds, mut read) = (Vec::new(), Vec::new(), 0);
    loop {
        let lines = log.lines()[read..].iter().flat_map(|line| line.split('\t'));
        for drill in lines.filter_map(|text| Problem::read(text, rules)) {
            if wanted(rules, count, &kinds).contains(&kind_of(&drill)) {
                kinds.push(kind_of(&drill));
                drills.push(drill);
            }
        }
        read = log.lines().len();
        let (wanted, next) = (wanted(rules, count, &kinds), FIRST_DEAL + read as u64);
        if wanted.is_empty() {
            return Ok(rated(drills));
        }
        eprintln!("{} drills before deal {next}", drills.len());
        let line = |deal: u64| {
            let drills = of_deal(&setup, deal, &wanted);
            drills.iter().map(Problem::to_string).collect::<Vec<_>>().join("\t")
        };
        log.append((next..next + BATCH).into_par_iter().map(line).collect())?;
    }
}

/// At most one of each kind, and each with its hardness in place of a rating.
pub fn of_deal(setup: &Setup, deal: u64, wanted: &[Kind]) -> Vec<Problem> {
    let (game, mut wanted) = (SOURCE.play(setup.rules(), deal), wanted.to_vec());
    let (mut analyst, mut drills) = (Analyst::default(), Vec::new());
    let positions = positions(&game);
    let begins_turn = |&at: &usize| at == 0 || positions[at - 1].reveals(game.moves[at - 1]);
    let has_luck_left = |&at: &usize| positions[at].face_down_cards().len() >= LEAST_UNSEEN;
    let mut places: Vec<usize> =
        (0..positions.len()).filter(begins_turn).filter(has_luck_left).collect();
    // Or else the first of each kind would always be from the opening.
    fastrand::Rng::with_seed(deal).shuffle(&mut places);
    for at in places {
        // The drill begins once the safe cards have gone home.
        let turn = Turn::at(&after(&positions[at], &positions[at].safe_moves_home()), false);
        let Some((tempting, best, margin)) = temptation(&mut analyst, &turn, &wanted) else {
            continue;
        };
        let position = turn.position();
        let drill = Problem {
            id: problem_id(setup.rules(), deal, at),
            shelf: Habit::of(position, tempting).name().to_owned(),
            rating: Some(hardness(position, &best.moves, margin)),
            tempting,
            answer: best.moves,
            cards: position.to_string(),
        };
        // A neighbouring position would mostly pose the same question, and fare the same.
        wanted.retain(|&kind| kind != kind_of(&drill));
        if quick_gain(&drill, setup, STOCKS) >= LEAST_GAIN {
            drills.push(drill);
        }
    }
    drills
}

/// A move of a wanted kind that costs enough, with the best plan and that cost.
fn temptation(analyst: &mut Analyst, turn: &Turn, wanted: &[Kind]) -> Option<(Move, Plan, f32)> {
    let position = turn.position();
    let mut moves = temptations(position);
    moves.retain(|&made| wanted.iter().any(|kind| kind.0 == Habit::of(position, made)));
    moves.retain(|&made| has_a_point(position, made));
    moves.first()?;
    let rough = analyst.rough_chance(turn).filter(|chance| WORTH_PLAYING.contains(chance))?;
    let line = finish(|| analyst.line(turn)).moves;
    let is_draw = line == [Move::Draw];
    let carries = line.strip_suffix(&[Move::Draw]).unwrap_or(&line);
    // Nobody is tempted to draw while the moves to make are plain.
    let is_plain = carries.len() < 2 || surprises(position, carries) == 0;
    let is_fair = line.len() <= MOST_MOVES && surprises(position, &line) > 0;
    moves.retain(|&made| {
        is_fair
            && !(is_plain && made == Move::Draw)
            && wanted.contains(&(Habit::of(position, made), is_draw))
            && line.first().is_some_and(|&hint| !position.are_alike(hint, made))
    });
    // Spider's network tells nothing at a glance of a move that shows a card, but its analysis is quick.
    moves.retain(|&made| {
        !position.rules().has_waste()
            || analyst.glance(turn, made).is_some_and(|chance| rough - chance >= LEAST_AT_A_GLANCE)
    });
    moves.first()?;
    // The rarer habits come first.
    moves.sort_by_key(|&made| std::cmp::Reverse(Habit::of(position, made)));
    let best = finish(|| analyst.best(turn));
    let mut plan_with = |made: Move| finish(|| analyst.beginning_with(turn, &[made]));
    let (tempting, margin) = moves
        .into_iter()
        .map(|made| (made, best.chance.cost_of(plan_with(made).chance)))
        .find(|&(_, margin)| margin >= LEAST_MARGIN)?;
    let can_draw = position.check(Move::Draw).is_ok();
    let is_draw_as_good = !is_draw && can_draw && !is_too_costly(&best, &plan_with(Move::Draw));
    (!is_draw_as_good).then_some((tempting, best, margin))
}

/// How many of a line's moves hasty play would not make.
fn surprises(start: &Position, line: &[Move]) -> usize {
    let mut position = start.clone();
    let is_surprise = |&&made: &&Move| {
        let is_hasty = position.hasty_move().is_some_and(|hasty| position.are_alike(hasty, made));
        position.play(made).is_ok() && !is_hasty
    };
    line.iter().filter(is_surprise).count()
}

/// A card is moved from one pile to an empty one only for the sake of the card beneath.
fn has_a_point(position: &Position, made: Move) -> bool {
    let Move::Carry { from: pile @ Place::Pile(_), to, .. } = made else { return true };
    let uses_pile =
        |next| matches!(next, Move::Carry { from, to, .. } if from == pile || to == Some(pile));
    !position.is_empty_pile(to)
        || position.reveals(made)
        || after(position, &[made]).hasty_move().is_some_and(uses_pile)
}

/// It grows with what there is to find and to choose among, and falls as the margin widens.
fn hardness(position: &Position, answer: &[Move], margin: f32) -> u16 {
    let work =
        30 * surprises(position, answer) + 12 * answer.len() + 6 * temptations(position).len();
    (100 + work - (100.0 * margin) as usize) as u16
}

/// Ratings are spread evenly by hardness, and apart for the drills that are answered by turning a
/// card, so that a third are so at every rating.
fn rated(mut drills: Vec<Problem>) -> Vec<Problem> {
    drills.sort_by_key(|drill| (drill.answer == [Move::Draw], drill.rating));
    for part in drills.chunk_by_mut(|a, b| (a.answer == [Move::Draw]) == (b.answer == [Move::Draw]))
    {
        let (span, last) = (RATINGS.end() - RATINGS.start(), part.len().max(2) - 1);
        for (rank, drill) in part.iter_mut().enumerate() {
            drill.rating = Some((RATINGS.start() + span * rank / last) as u16);
        }
    }
    drills.sort_by(|one, other| one.id.cmp(&other.id));
    drills
}
