//! Changing games: the wait for a list of winnable deals, and what the player is told on arrival.
//!
//! Which game a choice leads to is decided in `store::current`.

use thieves_rules::games::{GameRecord, GradedDeals};

use super::effect::{Effect, Motion};
use super::stage::Stage;
use crate::game::{Game, full_title};
use crate::store::current::Choice;

const NO_LIST: &str =
    "The list of winnable deals could not be fetched, so a new deal is any shuffle.";

#[derive(Default)]
pub struct Choosing {
    /// A choice that waits for its game's list of winnable deals.
    waiting: Option<Choice>,
}

impl Choosing {
    /// Says whether the choice was made at once. It takes the place of any that was waiting.
    pub fn choose(&mut self, stage: &mut Stage, choice: Choice) -> bool {
        let list = choice.graded_rules().map(|rules| GameRecord::of(&rules).graded_deals);
        let has_list = !matches!(list, Some(GradedDeals::Fetched(_)))
            || !stage.cx.session.current().fetched_deals.is_empty();
        self.waiting = None;
        if has_list {
            switch_game(stage, choice);
        } else {
            self.waiting = Some(choice);
            stage.cx.out.push(Effect::FetchDeals);
        }
        has_list
    }

    /// Makes the choice that was waiting, whether or not the lists came. Says whether there was one.
    pub fn deals_fetched(&mut self, stage: &mut Stage, lists: Option<String>) -> bool {
        match lists {
            Some(lists) => stage.cx.session.keep_fetched_deals(lists),
            None if self.waiting.is_some() => stage.cx.session.warn(NO_LIST),
            None => {}
        }
        self.waiting.take().map(|choice| switch_game(stage, choice)).is_some()
    }

    /// Opens the address's link, if it has one.
    pub fn open_address(&mut self, stage: &mut Stage, fragment: String) {
        let before = stage.cx.game().summary.id.clone();
        self.waiting = None;
        stage.cx.out.warning.clear();
        if !fragment.is_empty() && !stage.cx.session.choose(Choice::Link(fragment)) {
            stage.cx.out.push(Effect::ClearLink);
        }
        stage.refresh(Motion::None);
        offer_way_back(stage);
        let summary = &stage.cx.game().summary;
        match summary.id != before && summary.started.is_some() {
            true => stage.cx.out.say("You had begun this one: here it is as you left it."),
            false => greet(stage),
        }
    }
}

fn switch_game(stage: &mut Stage, choice: Choice) {
    let on_arrival = match choice {
        Choice::New(_) | Choice::Link(_) => offer_way_back,
        Choice::Kind(_) => greet,
        Choice::Past(_) | Choice::Previous => |_: &mut Stage| {},
    };
    stage.cx.session.choose(choice);
    stage.cx.knowledge = Default::default();
    stage.cx.out.push(Effect::ClearLink);
    stage.refresh(Motion::Deal);
    let game = stage.cx.game();
    let news = format!("{}. {} is on the table.", game.rules().title, game.title());
    stage.cx.out.push(Effect::Speak(news));
    on_arrival(stage);
}

/// Offers the game that was in progress before this one, unless a move has been made here.
fn offer_way_back(stage: &mut Stage) {
    let game = stage.cx.game();
    let is_in_progress = |left: &Game| left.summary.started.is_some() && !left.position().is_won();
    let name = |left: Game| match left.start() == game.start() {
        true => "where you were".to_owned(),
        false => full_title(left.start()),
    };
    let left = stage.cx.session.current().previous().filter(|_| game.summary.started.is_none());
    stage.way_back = left.filter(is_in_progress).map(name);
}

/// Says how to build, to a player who may be new to this game.
fn greet(stage: &mut Stage) {
    let (game, current) = (stage.cx.game(), stage.cx.session.current());
    let is_other_kind = || current.previous().is_none_or(|left| left.rules() != game.rules());
    if game.journal().is_empty() && stage.way_back.is_none() && is_other_kind() {
        let greeting = game.record().help().greeting;
        stage.cx.out.say(&greeting);
    }
}
