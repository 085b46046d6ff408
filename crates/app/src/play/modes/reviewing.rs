//! The review: the moves that mattered on what could be seen, and the search for the losing move.

use thieves_coach::review::{Finding, LosingMove, Review};
use thieves_coach::timeline::{FIRST_ROUND, LONGER, Timeline};
use thieves_coach::{Answer, Question};
use thieves_rules::{Move, Turn};

use super::playback::Playback;
use crate::play::coach::reason::{Goal, Reason};
use crate::play::core::context::Context;
use crate::play::view::dock::ReviewState;

/// For closing in on the losing move, before the player has to ask for more. They take some seconds.
const NARROWING_NODES: u64 = 2_000_000;

pub struct Reviewing {
    pub playback: Playback,
    /// The cursor goes to what the review finds, unless the player has done anything first.
    pub is_moved_by_hand: bool,
    review: Option<Review>,
    losing: Option<LosingMove>,
    timeline: Timeline,
    /// For narrowing: what it may spend, and the most that it has been given and used up.
    most_nodes: u64,
    spent_nodes: u64,
    has_narrowed: bool,
    /// The positions whose better move the player has been shown.
    answered: Vec<usize>,
    is_searching: bool,
    is_weighing: bool,
    state: ReviewState,
}

impl Reviewing {
    pub fn begin(cx: &mut Context) -> Reviewing {
        let replay = cx.game().replay();
        let mut review = Reviewing {
            playback: Playback::new(replay.start.position(), replay.moves),
            is_moved_by_hand: false,
            review: None,
            losing: None,
            timeline: cx.timeline(),
            most_nodes: NARROWING_NODES,
            spent_nodes: 0,
            has_narrowed: false,
            answered: Vec::new(),
            is_searching: true,
            is_weighing: false,
            state: ReviewState::default(),
        };
        review.playback.seek(usize::MAX);
        review.weigh(cx);
        review.search_on(cx);
        review
    }

    pub fn is_running(&self) -> bool {
        self.is_searching || self.is_weighing
    }

    pub fn state(&self) -> ReviewState {
        let Timeline { open_from, lost_from, .. } = self.timeline;
        let (is_answered, is_weighing) = (self.is_answered(), self.is_weighing);
        ReviewState { open_from, lost_from, is_answered, is_weighing, ..self.state.clone() }
    }

    /// The one at the cursor.
    fn finding(&self) -> Option<&Finding> {
        self.state.findings.iter().find(|it| it.decision().after == self.playback.cursor())
    }

    fn is_answered(&self) -> bool {
        self.answered.contains(&self.playback.cursor())
            || matches!(self.finding(), Some(Finding::GoodFind(_)))
    }

    pub fn better_plan(&self) -> Option<Vec<Move>> {
        self.finding().map(|it| it.decision().better.moves.clone())
    }

    pub fn show_answer(&mut self) {
        self.is_moved_by_hand = true;
        self.answered.push(self.playback.cursor());
    }

    /// To the next finding in order of weight, and after the last to the summary at the game's end.
    pub fn go_on(&mut self) {
        let mut places = self.state.findings.iter().map(|finding| finding.decision().after);
        if self.finding().is_some() {
            places.find(|&at| at == self.playback.cursor());
        }
        self.playback.seek(places.next().unwrap_or(usize::MAX));
        self.is_moved_by_hand = true;
    }

    /// What a try at the cursor is ruled by. Only a proof can tell what would have won.
    pub fn turn(&self, cx: &Context) -> Turn {
        match self.finding() {
            Some(Finding::Lost(_)) => Turn::at(self.playback.shown(), true),
            _ => cx.played_until(self.playback.cursor()).turn(),
        }
    }

    /// After a failure it asks the same again.
    pub fn think_longer(&mut self, cx: &mut Context) {
        if self.is_running() {
            return;
        }
        match std::mem::take(&mut self.state.has_failed) {
            true => self.weigh(cx),
            false => {
                self.most_nodes = self.most_nodes.saturating_mul(LONGER);
                self.state.was_in_vain = true;
            }
        }
        self.search_on(cx);
    }

    fn weigh(&mut self, cx: &mut Context) {
        self.is_weighing = true;
        cx.ask(Question::Review(cx.played()), Reason::Review);
    }

    /// `answer` is `None` if the worker failed.
    pub fn weighed(&mut self, cx: &Context, answer: Option<Answer>) {
        self.is_weighing = false;
        match answer {
            Some(Answer::Review(review)) => self.review = Some(review),
            _ => self.state.has_failed = true,
        }
        self.gather(cx);
    }

    /// `timeline` is `None` if the worker failed.
    pub fn searched(&mut self, cx: &mut Context, timeline: Option<Timeline>) {
        match timeline {
            Some(timeline) => {
                let edges = |it: &Timeline| (it.open_from, it.lost_from);
                self.state.was_in_vain &= edges(&timeline) == edges(&self.timeline);
                self.timeline = timeline;
                self.search_on(cx);
            }
            None => (self.is_searching, self.state.has_failed) = (false, true),
        }
    }

    /// `answer` is `None` if the worker failed.
    pub fn narrowed(&mut self, cx: &mut Context, answer: Option<Answer>) {
        let timeline = answer.map(|answer| match answer {
            Answer::Narrowed(at, verdict) if self.timeline.open().contains(&at) => {
                cx.learn(at, 0, &verdict)
            }
            _ => {
                self.spent_nodes = self.most_nodes;
                cx.timeline()
            }
        });
        self.searched(cx, timeline);
    }

    fn search_on(&mut self, cx: &mut Context) {
        self.is_searching = true;
        let first_round = self.timeline.next_to_search(FIRST_ROUND).filter(|_| !self.has_narrowed);
        if cx.position().unknown_cards() > 0 {
            self.is_searching = false;
        } else if let Some(at) = first_round {
            cx.search(at, FIRST_ROUND, Goal::Review);
        } else if !self.timeline.is_settled() && self.spent_nodes < self.most_nodes {
            self.has_narrowed = true;
            let question =
                Question::Narrow(cx.game().replay(), self.timeline.open(), self.most_nodes);
            cx.ask(question, Reason::Narrow);
        } else if let Some(at) = self.timeline.turning_point()
            && let position = cx.game().history().position_at(at)
            && let Some(win) = cx.verdicts.win_from(&position)
        {
            cx.session.keep_puzzle(&position);
            cx.ask(Question::LosingMove(cx.played_until(at + 1), win), Reason::LosingMove);
        } else {
            self.is_searching = false;
        }
        self.gather(cx);
    }

    /// `answer` is `None` if the worker failed.
    pub fn blamed(&mut self, cx: &Context, answer: Option<Answer>) {
        self.is_searching = false;
        match answer {
            Some(Answer::LosingMove(losing)) => self.losing = Some(losing),
            _ => self.state.has_failed = true,
        }
        self.gather(cx);
    }

    /// Joins what has come so far, and goes to the move that mattered most.
    fn gather(&mut self, cx: &Context) {
        let Some(mut review) = self.review.clone() else { return };
        let (played, losing) = (cx.played(), self.losing.as_ref());
        review.add_proofs(&played.game, played.is_open, &self.timeline, losing);
        // A move that a hint may have given is no find of the player's.
        review.best_find.take_if(|_| cx.game().summary.hints > 0 || cx.game().summary.watched);
        self.state.findings = review.findings(&self.timeline, losing);
        self.state.review = review;
        if !self.is_moved_by_hand {
            self.playback
                .seek(self.state.findings.first().map_or(usize::MAX, |it| it.decision().after));
        }
    }

    /// At a finding: the worse move, and the better one once it has been asked for.
    pub fn arrows(&self) -> [Option<Move>; 2] {
        let decision = self.finding().map(Finding::decision);
        let better = decision.filter(|_| self.is_answered()).map(|it| it.better.moves[0]);
        [decision.map(|it| it.made()), better]
    }
}
