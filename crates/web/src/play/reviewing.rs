//! The review: searches along the game's line for the point where it was lost.

use thieves_coach::deals::WIN_WITHIN;
use thieves_coach::{Answer, Question, Runs};
use thieves_rules::{Move, View};

use super::coaching::LONGER;
use super::context::Context;
use super::enquiries::{Enquiry, Goal};
use super::finding::{finding, turning_point};
use super::knowledge::Timeline;
use super::playback::Playback;

pub struct Reviewing {
    pub playback: Playback,
    pub timeline: Timeline,
    /// `None` while it is thinking.
    pub finding: Option<String>,
    /// The cursor goes to what the review finds, unless the player has moved it first.
    pub is_moved_by_hand: bool,
    nodes: u64,
    /// A move that would have won, with the position in which it was missed.
    missed: Option<(usize, Move)>,
}

impl Reviewing {
    pub fn begin(cx: &mut Context) -> Reviewing {
        let replay = cx.game().replay();
        let mut review = Reviewing {
            playback: Playback::new(replay.start.position(), replay.moves),
            timeline: cx.timeline(),
            finding: None,
            is_moved_by_hand: false,
            nodes: WIN_WITHIN,
            missed: None,
        };
        review.playback.seek(usize::MAX);
        review.search_on(cx);
        review
    }

    pub fn think_longer(&mut self, cx: &mut Context) {
        if self.finding.take().is_some() {
            self.nodes = self.nodes.saturating_mul(LONGER);
            self.search_on(cx);
        }
    }

    /// `timeline` is `None` if the worker failed.
    pub fn searched(&mut self, cx: &mut Context, timeline: Option<Timeline>) {
        match timeline {
            Some(timeline) => {
                self.timeline = timeline;
                self.search_on(cx);
            }
            None => self.conclude(cx, None),
        }
    }

    fn search_on(&mut self, cx: &mut Context) {
        if let Some(at) = self.timeline.next_to_search(self.nodes) {
            return cx.search(at, self.nodes, Goal::Review);
        }
        // A losing move that the fair hint shares is bad luck. With the stock open, nothing is.
        match turning_point(&self.timeline).filter(|_| !cx.game().summary.open_stock) {
            Some(at) => {
                let view = View::of(&cx.game().history().position_at(at));
                cx.ask(Question::Hint(view, Runs::CardByCard), Enquiry::HintForReview);
            }
            None => self.conclude(cx, None),
        }
    }

    /// `answer` is the fair hint at the turning point, where one was asked for and has come.
    pub fn conclude(&mut self, cx: &Context, answer: Option<Answer>) {
        let hinted = if let Some(Answer::Hint(hinted, _)) = answer { Some(hinted) } else { None };
        let history = cx.game().history();
        self.finding = Some(finding(history, &cx.knowledge, hinted));
        let better = |at| Some((at, *cx.knowledge.win_from(&history.position_at(at))?.first()?));
        self.missed = turning_point(&self.timeline).and_then(better);
        if !self.is_moved_by_hand {
            self.playback.seek(self.timeline.last_winnable().unwrap_or(self.timeline.moves));
        }
    }

    /// The move to light up in the position that is shown.
    pub fn lit(&self) -> Option<Move> {
        self.missed.filter(|&(at, _)| at == self.playback.cursor()).map(|(_, better)| better)
    }
}
