//! The worker's coach. It works in slices, so that a new question can take the place of one at once.

use std::task::{Poll, ready};

use thieves_rules::{Position, Turn};
use thieves_solver::{Solver, Verdict};

use crate::analysis::Analyst;
use crate::inquest::Inquest;
use crate::message::{Answer, Debrief, Played, Question};
use crate::pincer::Pincer;
use crate::review::{LosingMove, Reviewer};
use crate::school::{Assessment, OwnMoves, Weigher, drill};
use crate::trial;
use crate::verdicts::Searcher;

#[derive(Default)]
pub struct Coach {
    analyst: Analyst,
    /// Each of these may take all of the memory, so one is dropped when the other is asked.
    searcher: Searcher,
    pincer: Option<Pincer>,
    par: Option<Par>,
    /// Of the game on the table.
    reviewer: Option<Reviewer>,
    /// Apart from the rest, since it goes on while the next game is played.
    debriefing: Option<Debriefing>,
}

/// The hints' game so far.
struct Par {
    start: Position,
    position: Position,
    turn: Turn,
    moves: usize,
}

struct Debriefing {
    played: Played,
    weigher: Weigher,
    inquest: Inquest,
}

fn reviewer_for<'a>(kept: &'a mut Option<Reviewer>, played: &Played) -> &'a mut Reviewer {
    kept.get_or_insert_with(|| Reviewer::new(played.game.start.position(), played.is_open))
}

impl Coach {
    /// Does a slice of the work. Ask the same again until it is ready.
    pub fn work(&mut self, question: &Question) -> Poll<Answer> {
        let analyst = &mut self.analyst;
        match question {
            Question::Best(turn) => analyst.best(turn).map(|best| Answer::Plans(vec![best])),
            Question::Ranked(turn) => analyst.ranked(turn).map(Answer::Plans),
            Question::Trial(turn, moves) => trial::rule(analyst, turn, moves).map(Answer::Ruling),
            Question::Drill(turn, moves, tempting) => {
                drill::mark(analyst, turn, moves, *tempting).map(Answer::Ruling)
            }
            Question::ThinkAhead(played @ Played { game, is_open }) => {
                ready!(analyst.best(&played.turn()));
                let reviewer = reviewer_for(&mut self.reviewer, played);
                reviewer.catch_up(analyst, game, *is_open).map(|()| Answer::Ready)
            }
            Question::Review(played @ Played { game, is_open }) => {
                let reviewer = reviewer_for(&mut self.reviewer, played);
                reviewer.review(analyst, game, *is_open).map(Answer::Review)
            }
            Question::LosingMove(Played { game, is_open }, win) => {
                LosingMove::of(analyst, game, *is_open, win).map(Answer::LosingMove)
            }
            Question::Debrief(played, own) => self.debrief(played, own),
            Question::Par(start) => self.follow_one_hint(start),
            Question::Verdict(position, nodes) | Question::Line(position, nodes) => {
                self.pincer = None;
                let shortens = matches!(question, Question::Line(..));
                self.searcher.work(position, *nodes, shortens).map(verdict)
            }
            Question::Narrow(game, open, nodes) => {
                self.searcher = Searcher::default();
                self.pincer.take_if(|pincer| pincer.game() != game);
                let pincer = self.pincer.get_or_insert_with(|| Pincer::new(game));
                Poll::Ready(match ready!(pincer.work(open.clone(), *nodes)) {
                    Some((at, found)) => Answer::Narrowed(at, Box::new(verdict(found))),
                    None => Answer::NotKnown,
                })
            }
        }
    }

    fn debrief(&mut self, played: &Played, own: &OwnMoves) -> Poll<Answer> {
        self.debriefing.take_if(|debriefing| debriefing.played != *played);
        let it = self.debriefing.get_or_insert_with(|| Debriefing {
            played: played.clone(),
            weigher: Weigher::new(&played.game, own.clone()),
            inquest: Inquest::new(&played.game),
        });
        ready!(it.weigher.work(&mut self.analyst));
        ready!(it.inquest.work(0));
        let debrief = Debrief {
            assessment: Assessment::of(&it.weigher.weighings),
            mistakes: ready!(drill::mistakes(&mut self.analyst, &played.game, &it.weigher.faults)),
            turning_point: it.inquest.timeline.turning_point(),
        };
        self.debriefing = None;
        Poll::Ready(Answer::Debrief(debrief))
    }

    fn follow_one_hint(&mut self, start: &Position) -> Poll<Answer> {
        self.par.take_if(|par| par.start != *start);
        let par = self.par.get_or_insert_with(|| Par {
            start: start.clone(),
            position: start.clone(),
            turn: Turn::at(start, false),
            moves: 0,
        });
        let Some(&next) = ready!(self.analyst.line(&par.turn)).moves.first() else {
            let (home, turned) = (par.position.cards_home(), par.position.cards_turned());
            return Poll::Ready(Answer::Par { home, turned, moves: par.moves });
        };
        par.turn.follow(&mut par.position, next);
        par.moves += 1;
        Poll::Pending
    }
}

fn verdict(verdict: Verdict) -> Answer {
    match verdict {
        Verdict::Winnable(line) => Answer::Winnable(line),
        Verdict::Unwinnable => Answer::Lost,
        Verdict::Unknown => Answer::NotKnown,
    }
}

/// Why a position cannot be searched, as a clause.
pub fn is_past_limit(position: &Position) -> bool {
    Solver::limit_passed(position).is_some()
}

#[cfg(test)]
mod tests {
    use thieves_rules::Replay;

    use super::*;
    use crate::verdicts::SLICE;

    fn deal(number: u32) -> Position {
        format!("deal: {number}").parse::<Replay>().unwrap().end().unwrap()
    }

    /// With the slices that it took.
    fn ask(coach: &mut Coach, question: &Question) -> (usize, Answer) {
        let mut slices = 0;
        let answer = crate::finish(|| {
            slices += 1;
            coach.work(question)
        });
        (slices - 1, answer)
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
