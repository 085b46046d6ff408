//! The review: the game's line as a timeline, coloured by what is proved of each position.

use sycamore::prelude::*;
use thieves_coach::deals::WIN_WITHIN;
use thieves_coach::{Answer, Question};
use thieves_rules::Move;

use super::app::App;
use super::coaching::LONGER;
use super::reel::{Purpose, winder};
use super::status::put;
use super::widgets::button;
use crate::game::finding::{finding, turning_point};
use crate::game::history::Event;
use crate::game::knowledge::Timeline;

impl App {
    pub fn review(&'static self) {
        self.begin_coaching();
        let (replay, timeline) = (self.session.borrow().game().replay(), self.timeline());
        self.status.timeline.set(timeline.clone());
        self.open_reel(Purpose::Review, replay.start.position(), replay.moves, timeline.moves);
        self.status.is_wound_by_hand.set(false);
        self.analyse(timeline, WIN_WITHIN);
    }

    fn analyse(&'static self, timeline: Timeline, nodes: u64) {
        put(self.status.timeline, timeline.clone());
        put(self.status.review_nodes, nodes);
        put(self.status.finding, None);
        if let Some(at) = timeline.next_to_search(nodes) {
            let go_on = move |timeline| match timeline {
                Some(timeline) => self.analyse(timeline, nodes),
                None => self.conclude(None),
            };
            return self.search(at, nodes, Question::Verdict, Box::new(go_on));
        }
        // With the stock open, nothing is luck.
        let is_fair = !self.session.borrow().game().summary.open_stock;
        let Some(at) = turning_point(&timeline).filter(|_| is_fair) else {
            return self.conclude(None);
        };
        let view = thieves_rules::View::of(&self.session.borrow().game().history().position_at(at));
        self.consult(&Question::Hint(view), move |answer| {
            self.conclude(if let Some(Answer::Hint(hinted, _)) = answer {
                Some(hinted)
            } else {
                None
            });
        });
    }

    fn conclude(&self, hinted: Option<Move>) {
        let (timeline, session, knowledge) =
            (self.timeline(), self.session.borrow(), self.knowledge.borrow());
        let history = session.game().history();
        put(self.status.finding, Some(finding(history, &knowledge, hinted)));
        let better =
            |at: usize| Some((at, *knowledge.win_from(&history.position_at(at))?.first()?));
        if let Some(reel) = &mut *self.reel.borrow_mut() {
            reel.marked = turning_point(&timeline).and_then(better);
        }
        if !self.status.is_wound_by_hand.get_untracked() {
            self.wind_to(timeline.last_winnable().unwrap_or(timeline.moves));
        }
    }

    fn play_from_cursor(&'static self) {
        if self.apply(&Event::Rewind(self.status.cursor.get_untracked())) {
            self.say("Undo returns to the line that you left.");
        }
    }
}

pub fn controls(app: &'static App) -> View {
    let status = app.status;
    let place = move || {
        let (at, timeline) = (status.cursor.get(), status.timeline.get_clone());
        let when = if at == 0 { "At the start".to_owned() } else { format!("After move {at}") };
        format!("{when}: {}", timeline.standing(at).name())
    };
    let colours = move || {
        let Timeline { moves, open_from, lost_from, .. } = status.timeline.get_clone();
        let share = |at: usize| 1000 * at / (moves + 1);
        format!("--open:{};--lost-from:{}", share(open_from), share(lost_from))
    };
    let is_settled =
        move || status.timeline.with(|timeline| timeline.open_from == timeline.lost_from);
    let longer = move |_| {
        if status.finding.with_untracked(Option::is_some) {
            app.analyse(app.timeline(), LONGER * status.review_nodes.get_untracked());
        }
    };
    let thinking = app.thinking();
    let slider = winder(app, "timeline first", place, colours);
    let resume = button("primary", "Play from here", || app.play_from_cursor());
    let standing =
        move || status.timeline.with(|timeline| timeline.standing(status.cursor.get())).name();
    view! {
        p(class="caption finding", role="status") { (status.finding.get_clone().unwrap_or(thinking.clone())) }
        (slider)
        div(class="buttons") {
            span(class="standing", data-standing=standing()) { (place()) }
            button(r#type="button", class="plain", hidden=is_settled(), aria-disabled=status.finding.with(Option::is_none).to_string(), on:click=longer) { "Think longer" }
            (resume)
        }
    }
}
