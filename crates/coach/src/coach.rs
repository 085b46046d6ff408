//! Works on one question at a time, in slices, so that a new one can take its place at once.

use thieves_rules::{Move, Position, Replay, View};
use thieves_solver::{Hint, Solver, Verdict};

use crate::judge::Judge;
use crate::message::{Answer, Question, Runs, Topic};
use crate::review::Reviewer;
use crate::timeline::FIRST_ROUND;
use crate::verdicts::{Inquest, Searcher};
use crate::{trial, wording};

#[derive(Default)]
pub struct Coach {
    judge: Judge,
    searcher: Searcher,
    /// Where the hints began, where they have come to, and in how many moves.
    play_out: Option<(Position, Position, usize)>,
    reviewer: Option<Reviewer>,
    /// Apart from the rest, since it goes on in the pauses between other questions.
    debriefing: Option<(Reviewer, Inquest, Searcher)>,
}

fn thousandths(chance: f32) -> usize {
    (1000.0 * chance).round() as usize
}

impl Coach {
    /// Does a slice of the work. Ask the same again until it answers.
    pub fn work(&mut self, question: &Question) -> Option<Answer> {
        let player = &mut self.judge.player;
        Some(match question {
            Question::Hint(view, Runs::CardByCard) => hint(player.hint(view)),
            Question::Hint(view, Runs::Whole) => hint(player.hint_by_runs(view)),
            Question::Plan(view) => {
                let (text, has_more) = wording::whole_plan(player, view);
                Answer::Plan { text, has_more }
            }
            Question::Chance(view) => {
                player.chance(view).map(thousandths).map_or(Answer::NotKnown, Answer::Chance)
            }
            Question::Par(start) => self.follow_one_hint(start)?,
            Question::Verdict(position, nodes) => {
                verdict(self.searcher.work(position, *nodes, false)?)
            }
            Question::Line(position, nodes) => verdict(self.searcher.work(position, *nodes, true)?),
            Question::About(topic, replay) => self.work_on(*topic, replay)?,
        })
    }

    fn work_on(&mut self, topic: Topic, replay: &Replay) -> Option<Answer> {
        let (start, moves) = (replay.start.position(), &replay.moves);
        Some(match topic {
            Topic::HintAlong(Runs::CardByCard) => hint(Hint::along(&start, moves)),
            Topic::HintAlong(Runs::Whole) => hint(Hint::along_by_runs(&start, moves)),
            Topic::Chances | Topic::Review => self.review(topic, replay)?,
            Topic::Debrief => self.debrief(replay)?,
            Topic::FairTrial | Topic::Retry if start.rules().hides_cards() => {
                Answer::Ruling(trial::fairly(&mut self.judge, &start, moves, topic != Topic::Retry))
            }
            Topic::FairTrial | Topic::Retry | Topic::Puzzle => Answer::Ruling(trial::by_proof(
                &mut self.searcher,
                &mut self.judge.player,
                &start,
                moves,
            )?),
        })
    }

    fn review(&mut self, topic: Topic, game: &Replay) -> Option<Answer> {
        self.reviewer.take_if(|reviewer| reviewer.game != *game);
        let reviewer = self.reviewer.get_or_insert_with(|| Reviewer::new(game));
        let is_done = match topic {
            Topic::Chances => reviewer.work_on_chances(&mut self.judge),
            _ => reviewer.work(&mut self.judge),
        };
        is_done.then(|| Answer::Review(reviewer.review.clone()))
    }

    fn debrief(&mut self, game: &Replay) -> Option<Answer> {
        self.debriefing.take_if(|(reviewer, ..)| reviewer.game != *game);
        let begin = || (Reviewer::new(game), Inquest::new(game), Searcher::default());
        let (reviewer, inquest, searcher) = self.debriefing.get_or_insert_with(begin);
        if !reviewer.work(&mut self.judge) || inquest.work(searcher, FIRST_ROUND) {
            return None;
        }
        let (reviewer, inquest, _) = self.debriefing.take()?;
        let cost = reviewer.cost_of_play().map(thousandths);
        Some(Answer::Debrief { cost, turning_point: inquest.timeline.turning_point() })
    }

    fn follow_one_hint(&mut self, start: &Position) -> Option<Answer> {
        self.play_out.take_if(|(begun, ..)| begun != start);
        let (_, position, moves) =
            self.play_out.get_or_insert_with(|| (start.clone(), start.clone(), 0));
        let Some(next) = self.judge.player.next_move(&View::of(position)) else {
            return Some(Answer::Par { home: position.cards_home(), moves: *moves });
        };
        position.play(next).expect("a hint is legal");
        *moves += 1;
        None
    }
}

fn hint(hint: Option<Hint>) -> Answer {
    hint.map_or(Answer::NoHint, |hint| Answer::Hint(hint.next, hint.reason))
}

fn verdict(verdict: Verdict) -> Answer {
    match verdict {
        Verdict::Winnable(line) => Answer::Winnable(line),
        Verdict::Unwinnable => Answer::Lost,
        Verdict::Unknown => Answer::NotKnown,
    }
}

/// Why a position cannot be searched, as a clause.
pub fn limit_passed(position: &Position) -> Option<String> {
    Solver::limit_passed(position)
}

/// What a legal move gives up, in words to follow "it would".
pub fn drawback(position: &Position, made: Move) -> Option<String> {
    Hint::drawback(position, made)
}

/// The first move of a legal line in words, with its reason.
pub fn reason_along(position: &Position, line: &[Move]) -> Option<String> {
    Some(wording::with_reason(position, &Hint::along(position, line)?))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::verdicts::SLICE;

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
                other => panic!("{other:?}"),
            }
        });
        assert!(tidy < first, "{tidy} {first}");
    }
}
