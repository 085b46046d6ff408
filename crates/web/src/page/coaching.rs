//! Questions about the game on the table: a hint, "can I still win?", and a rescue.
//!
//! Any change to the game withdraws them, so an answer is always about the position in view.

use thieves_coach::deals::WIN_WITHIN;
use thieves_coach::{Answer, Question};
use thieves_rules::{Move, Position, View};
use thieves_solver::Hint;

use super::app::App;
use super::status::{Offer, Situation, put};
use super::table_view::Motion;
use crate::game::catalogue::hidden_cards;
use crate::game::fallback;
use crate::game::history::Event;
use crate::game::knowledge::{Standing, Timeline};
use crate::table::speech;
use crate::words::{counted, sentence};

/// About a second's search.
pub const FIRST_LOOK: u64 = 400_000;
/// Thinking longer multiplies the nodes by this.
pub const LONGER: u64 = 4;

impl App {
    pub fn timeline(&self) -> Timeline {
        self.knowledge.borrow().timeline(self.session.borrow().game().history())
    }

    /// Passes on `None` if the worker fails, once the player has been told.
    pub fn consult(
        &'static self,
        question: &Question,
        then: impl FnOnce(Option<Answer>) + 'static,
    ) {
        self.worker.ask(question, move |reply| {
            if let Err(cause) = &reply {
                self.say("");
                put(self.status.standing, None);
                self.status.warning.set(format!(
                    "The coach has stopped, perhaps for lack of memory ({cause}). Your game is safe, and Hint still finds a simple move."
                ));
            }
            then(reply.ok());
        });
    }

    /// Searches the position after `at` moves, and goes on with the timeline unless the worker fails.
    pub fn search(
        &'static self,
        at: usize,
        nodes: u64,
        kind: fn(Position, u64) -> Question,
        then: Box<dyn FnOnce(Option<Timeline>)>,
    ) {
        let position = self.session.borrow().game().history().position_at(at);
        self.consult(&kind(position, nodes), move |answer| {
            let Some(answer) = answer else { return then(None) };
            self.knowledge.borrow_mut().learn(
                self.session.borrow().game().history(),
                at,
                nodes,
                &answer,
            );
            let timeline = self.timeline();
            self.show_standing(
                &timeline,
                timeline.now() != Standing::NotKnown || at == timeline.moves,
            );
            then(Some(timeline));
        });
    }

    /// Settles the present position as far as so many nodes can.
    fn settle(&'static self, nodes: u64, then: impl FnOnce(Option<Timeline>) + 'static) {
        let timeline = self.timeline();
        if timeline.now() == Standing::NotKnown && timeline.nodes_tried(timeline.moves) < nodes {
            self.search(timeline.moves, nodes, Question::Verdict, Box::new(then));
        } else {
            self.show_standing(&timeline, true);
            then(Some(timeline));
        }
    }

    fn show_standing(&self, timeline: &Timeline, is_ready: bool) {
        if is_ready && self.status.settings.get_untracked().keep_verdict {
            put(self.status.standing, Some(timeline.now()));
        }
    }

    /// Leaves any show or review, and notes that the game has had help.
    pub fn begin_coaching(&'static self) {
        self.status.dialog.set(None);
        self.refresh(Motion::None);
        self.verdict_delay.take();
        self.session.borrow_mut().note(|game| game.coached = true);
    }

    pub fn hint(&'static self) {
        self.close_reel();
        self.hand.take();
        self.draw_table(Motion::Move, None);
        if self.position().is_won() {
            return self.say("");
        }
        if !self.session.borrow().game().summary.open_stock {
            return self.fair_hint("");
        }
        // Its question would take the place of this one.
        self.verdict_delay.take();
        self.say("Looking for a win…");
        self.settle(FIRST_LOOK, move |timeline| {
            let position = self.position();
            let line = self.knowledge.borrow().win_from(&position);
            match (
                line.and_then(|line| Hint::along(&position, &line)),
                timeline.map(|timeline| timeline.now()),
            ) {
                (Some(hint), _) if hint.next == Move::Draw => self.give_hint(
                    Some(hint.next),
                    format!("On the way to a win, turn {}.", speech::turned(&position)),
                ),
                (Some(hint), _) => self
                    .give_hint(Some(hint.next), speech::advice(&position, hint.next, &hint.reason)),
                (None, Some(Standing::Lost)) => self.fair_hint("No win is left. "),
                (None, _) => self.fair_hint("No win was found. "),
            }
        });
    }

    fn fair_hint(&'static self, preface: &'static str) {
        let position = self.position();
        self.consult(&Question::Hint(View::of(&position)), move |answer| {
            let (next, reason) = match answer {
                Some(Answer::Hint(next, reason)) if position.check(next).is_ok() => {
                    (Some(next), reason)
                }
                Some(Answer::NoHint) => (None, String::new()),
                _ => (fallback::hint(&View::of(&position)), String::new()),
            };
            let advice =
                next.map_or(String::new(), |next| speech::advice(&position, next, &reason));
            self.give_hint(next, format!("{preface}{advice}"));
        });
    }

    fn give_hint(&self, next: Option<Move>, advice: String) {
        if next.is_none() {
            let is_news = self.status.situation.get_untracked() == Situation::Playing;
            return self.say(if is_news { "No move makes progress." } else { "" });
        }
        self.session.borrow_mut().note(|game| game.hints += 1);
        // A card that was picked up meanwhile stays in the hand.
        self.draw_table(Motion::Move, next);
        self.say(&advice);
    }

    /// Each time that it is asked of the same position, it thinks longer.
    pub fn ask_verdict(&'static self) {
        self.begin_coaching();
        let timeline = self.timeline();
        self.say(&self.thinking());
        self.settle(
            FIRST_LOOK.max(LONGER * timeline.nodes_tried(timeline.moves)),
            move |timeline| {
                timeline.inspect(|timeline| self.tell_standing(timeline.now()));
            },
        );
    }

    pub fn thinking(&self) -> String {
        format!("Looking at {}, and thinking…", hidden_cards(&self.rules()))
    }

    pub fn tell_standing(&self, standing: Standing) {
        if self.position().is_won() {
            return self.say("This game is won.");
        }
        let looking = format!("looking at {}", hidden_cards(&self.rules()));
        let (text, offer) = match standing {
            Standing::Winnable => (format!("Winnable, {looking}."), Offer::ShowMe),
            Standing::Lost => (format!("Lost: even {looking}, no moves win."), Offer::Rescue),
            Standing::NotKnown => (format!("Not known yet, even {looking}."), Offer::ThinkLonger),
        };
        self.offer(&text, Some(offer));
    }

    /// For the setting that keeps the answer on screen. `before` is the move from which a step was just played.
    pub fn keep_verdict(&'static self, before: Option<usize>) {
        self.session.borrow_mut().note(|game| game.coached = true);
        let was_lost =
            before.is_none_or(|before| self.timeline().standing(before) == Standing::Lost);
        self.settle(FIRST_LOOK, move |timeline| {
            let Some(timeline) =
                timeline.filter(|timeline| timeline.now() == Standing::Lost && !was_lost)
            else {
                return;
            };
            match before.map(|before| timeline.standing(before)) {
                Some(Standing::Winnable) => {
                    self.refuse("That move lost the game. Undo takes it back.")
                }
                _ => self.offer("The game is now proved lost.", Some(Offer::Rescue)),
            }
        });
    }

    pub fn rescue(&'static self) {
        self.begin_coaching();
        self.say("Looking back for a position that can be won…");
        self.look_back(self.timeline());
    }

    fn look_back(&'static self, timeline: Timeline) {
        if let Some(at) = timeline.next_to_search(WIN_WITHIN) {
            let go_on = move |timeline: Option<Timeline>| {
                timeline.into_iter().for_each(|timeline| self.look_back(timeline))
            };
            return self.search(at, WIN_WITHIN, Question::Verdict, Box::new(go_on));
        }
        match timeline.last_winnable() {
            _ if self.position().is_won() => self.tell_standing(Standing::Winnable),
            Some(at) if at == timeline.moves => {
                self.offer("No need: this can still be won.", Some(Offer::ShowMe))
            }
            Some(at) => {
                self.apply(&Event::Rewind(at));
                let back = counted(timeline.moves - at, "move");
                self.offer(
                    &sentence(format!("{back} back, it can be won. Undo returns")),
                    Some(Offer::ShowMe),
                );
            }
            None if timeline.lost_from == 0 => self.say("No play could have won these cards."),
            None => {
                self.offer("No position of this game is known to be winnable.", Some(Offer::Review))
            }
        }
    }
}
