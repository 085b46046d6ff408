//! Works on one question at a time, in slices, so that a new one can take its place at once.

use thieves_rules::{Move, Position, View};
use thieves_solver::{Hint, Player, Solver, Verdict};

use crate::{Answer, Question, Runs};

/// WebAssembly never gives memory back, and tables that double leave gaps, so this is well under
/// what the page may use.
pub const SEARCH_MEMORY: usize = 128 << 20;
/// A few milliseconds' work.
const SLICE: u64 = 2000;

#[derive(Default)]
pub struct Coach {
    player: Player,
    /// Kept after its answer, so that thinking longer goes on from where it stopped.
    search: Option<(Position, Solver)>,
    /// Where the hints began, where they have come to, and in how many moves.
    play_out: Option<(Position, Position, usize)>,
}

impl Coach {
    /// Does a slice of the work. Ask the same again until it answers.
    pub fn work(&mut self, question: &Question) -> Option<Answer> {
        let (position, budget, is_for_watching) = match question {
            Question::Hint(view, runs) => return Some(self.hint(view, *runs)),
            Question::Par(start) => return self.follow_one_hint(start),
            Question::Verdict(position, nodes) => (position, *nodes, false),
            Question::Line(position, nodes) => (position, *nodes, true),
        };
        self.search.take_if(|(searched, _)| searched != position);
        let (_, solver) = self
            .search
            .get_or_insert_with(|| (position.clone(), Solver::new(position, SEARCH_MEMORY)));
        let slice = match solver.advance(0) {
            Verdict::Unknown => budget.saturating_sub(solver.nodes()).min(SLICE),
            Verdict::Winnable(_) if is_for_watching => SLICE,
            _ => 0,
        };
        if slice > 0 && solver.is_searching() {
            solver.advance(slice);
            return None;
        }
        Some(match solver.advance(0) {
            Verdict::Winnable(line) => Answer::Winnable(line.clone()),
            Verdict::Unwinnable => Answer::Lost,
            Verdict::Unknown => Answer::NotKnown,
        })
    }

    fn follow_one_hint(&mut self, start: &Position) -> Option<Answer> {
        self.play_out.take_if(|(begun, ..)| begun != start);
        let (_, position, moves) =
            self.play_out.get_or_insert_with(|| (start.clone(), start.clone(), 0));
        let Some(hint) = self.player.hint(&View::of(position)) else {
            return Some(Answer::Par { home: position.cards_home(), moves: *moves });
        };
        position.play(hint.next).expect("a hint is legal");
        *moves += 1;
        None
    }

    fn hint(&mut self, view: &View, runs: Runs) -> Answer {
        let hint = match runs {
            Runs::CardByCard => self.player.hint(view),
            Runs::Whole => self.player.hint_by_runs(view),
        };
        hint.map(for_the_table).map_or(Answer::NoHint, |(next, reason)| Answer::Hint(next, reason))
    }
}

/// Why a position cannot be searched, as a clause.
pub fn limit_passed(position: &Position) -> Option<String> {
    Solver::limit_passed(position)
}

/// The first move of a legal line, and its reason.
pub fn hint_along(position: &Position, line: &[Move], runs: Runs) -> Option<(Move, String)> {
    let hint = match runs {
        Runs::CardByCard => Hint::along(position, line),
        Runs::Whole => Hint::along_by_runs(position, line),
    };
    hint.map(for_the_table)
}

/// The table names the move itself, so a reason that only repeats it is left out.
fn for_the_table(hint: Hint) -> (Move, String) {
    (hint.next, if hint.restates_move { String::new() } else { hint.reason })
}

#[cfg(test)]
mod tests {
    use thieves_rules::Replay;

    use super::*;

    fn deal(number: u32) -> Position {
        format!("deal: {number}").parse::<Replay>().unwrap().end().unwrap()
    }

    /// With the slices that it took.
    fn ask(coach: &mut Coach, question: &Question) -> (usize, Answer) {
        (0..).find_map(|slices| Some((slices, coach.work(question)?))).unwrap()
    }

    #[test]
    fn thinking_longer_goes_on_from_where_it_stopped() {
        let mut coach = Coach::default();
        assert_eq!(
            ask(&mut coach, &Question::Verdict(deal(1), 10 * SLICE)),
            (10, Answer::NotKnown)
        );
        assert_eq!(ask(&mut coach, &Question::Verdict(deal(1), 13 * SLICE)), (3, Answer::NotKnown));
        assert_eq!(ask(&mut coach, &Question::Verdict(deal(393), 1_000_000)).1, Answer::Lost);
    }

    #[test]
    fn a_line_for_watching_is_shorter_than_the_first_win() {
        let mut coach = Coach::default();
        let [first, tidy] = [Question::Verdict, Question::Line].map(|kind| {
            match ask(&mut coach, &kind(deal(7), 100_000)).1 {
                Answer::Winnable(line) => line.len(),
                other => panic!("{other}"),
            }
        });
        assert!(tidy < first, "{tidy} {first}");
    }
}
