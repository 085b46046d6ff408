//! The review: the chances and decisions on what could be seen, and the search for the losing move.

use thieves_coach::review::Decision;
use thieves_coach::timeline::{FIRST_ROUND, LONGER, Timeline};
use thieves_coach::{Answer, Outcome, Question, Topic};
use thieves_rules::Move;

use super::playback::Playback;
use crate::play::coach::reason::{Goal, Reason};
use crate::play::core::context::Context;
use crate::play::view::dock::Findings;

/// The last round before the player has to ask for more. With those before, it takes some seconds.
const LAST_ROUND: u64 = FIRST_ROUND * LONGER * LONGER;

pub struct Reviewing {
    pub playback: Playback,
    /// The cursor goes to what the review finds, unless the player has moved it first.
    pub is_moved_by_hand: bool,
    timeline: Timeline,
    most_nodes: u64,
    findings: Findings,
    is_searching: bool,
    is_weighing: bool,
    /// The costliest decisions, each with the move that was better.
    better: Vec<(usize, Move)>,
    /// A move that would have won, with the position in which it was missed.
    missed: Option<(usize, Move)>,
}

impl Reviewing {
    pub fn begin(cx: &mut Context) -> Reviewing {
        let replay = cx.game().replay();
        let mut review = Reviewing {
            playback: Playback::new(replay.start.position(), replay.moves),
            is_moved_by_hand: false,
            timeline: cx.timeline(),
            most_nodes: LAST_ROUND,
            findings: Findings::default(),
            is_searching: true,
            is_weighing: false,
            better: Vec::new(),
            missed: None,
        };
        review.playback.seek(usize::MAX);
        review.weigh(cx, Topic::Chances);
        review.search_on(cx);
        review
    }

    pub fn is_running(&self) -> bool {
        self.is_searching || self.is_weighing
    }

    pub fn findings(&self) -> Findings {
        let Timeline { open_from, lost_from, .. } = self.timeline;
        let missed = self.missed.map(|(_, missed)| missed.to_string()).unwrap_or_default();
        Findings { open_from, lost_from, missed, ..self.findings.clone() }
    }

    /// After a failure it asks the same again.
    pub fn think_longer(&mut self, cx: &mut Context) {
        if self.is_running() {
            return;
        }
        match std::mem::take(&mut self.findings.has_failed) {
            true => self.weigh(cx, Topic::Chances),
            false => {
                self.most_nodes = self.most_nodes.saturating_mul(LONGER);
                self.findings.was_in_vain = true;
            }
        }
        self.search_on(cx);
    }

    /// With the stock open nothing was left to chance.
    fn weigh(&mut self, cx: &mut Context, topic: Topic) {
        self.is_weighing =
            cx.game().record().calibration.is_some() && !cx.game().summary.open_stock;
        if self.is_weighing {
            cx.ask(Question::About(topic, cx.game().replay()), Reason::Review(topic));
        }
    }

    /// `answer` is `None` if the worker failed.
    pub fn weighed(&mut self, cx: &mut Context, topic: Topic, answer: Option<Answer>) {
        match (topic, answer) {
            (Topic::Chances, Some(Answer::Review(report))) => {
                self.findings.report = report;
                self.weigh(cx, Topic::Review);
            }
            (_, Some(Answer::Review(report))) => {
                let better = |it: &Decision| Some((it.after, it.better.first()?.parse().ok()?));
                self.better = report.decisions.iter().filter_map(better).collect();
                (self.findings.report, self.is_weighing) = (report, false);
                self.go_to_the_lesson();
            }
            _ => (self.is_weighing, self.findings.has_failed) = (false, true),
        }
    }

    /// `timeline` is `None` if the worker failed.
    pub fn searched(&mut self, cx: &mut Context, timeline: Option<Timeline>) {
        match timeline {
            Some(timeline) => {
                let edges = |it: &Timeline| (it.open_from, it.lost_from);
                self.findings.was_in_vain &= edges(&timeline) == edges(&self.timeline);
                self.timeline = timeline;
                self.search_on(cx);
            }
            None => (self.is_searching, self.findings.has_failed) = (false, true),
        }
    }

    fn search_on(&mut self, cx: &mut Context) {
        self.is_searching = true;
        if let Some((at, nodes)) = self.timeline.next_in_rounds(self.most_nodes) {
            return cx.search(at, nodes, Goal::Review);
        }
        let Some(at) = self.timeline.last_chance() else { return self.conclude(None) };
        let position = cx.game().history().position_at(at);
        self.missed = cx.verdicts.win_from(&position).and_then(|line| Some((at, *line.first()?)));
        if !self.timeline.is_settled() {
            return self.conclude(None);
        }
        cx.session.keep_puzzle(&position);
        if cx.game().summary.open_stock || !cx.game().rules().hides_cards() {
            return self.conclude(None);
        }
        let losing_move = vec![self.playback.moves()[at]];
        cx.ask(Question::about(Topic::FairTrial, position, losing_move), Reason::LosingMove);
    }

    /// `answer` is the fair ruling on the losing move, where one was asked for and has come.
    pub fn conclude(&mut self, answer: Option<Answer>) {
        self.findings.was_bad_luck =
            matches!(answer, Some(Answer::Ruling(ruling)) if ruling.outcome != Outcome::Wrong);
        self.is_searching = false;
        self.go_to_the_lesson();
    }

    /// To the costliest decision, or else to where the game was last known to be winnable.
    fn go_to_the_lesson(&mut self) {
        let proved = self.timeline.last_winnable().filter(|_| !self.is_running());
        if let Some(at) =
            self.better.first().map(|&(at, _)| at).or(proved).filter(|_| !self.is_moved_by_hand)
        {
            self.playback.seek(at);
        }
    }

    /// The move to light up in the position that is shown.
    pub fn lit(&self) -> Option<Move> {
        let mut lessons = self.better.iter().chain(&self.missed);
        lessons.find(|&&(at, _)| at == self.playback.cursor()).map(|&(_, better)| better)
    }
}
