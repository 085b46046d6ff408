//! Changing games: the wait for what a choice needs, and what the player is told on arrival.
//!
//! Which game a choice leads to is decided in `store::current`.

use thieves_rules::games::{GameRecord, GradedDeals};
use thieves_words::say;

use super::archiving;
use super::effect::{Effect, Motion, Sound};
use super::stage::Stage;
use crate::game::{Game, brief_title, title_with_game};
use crate::play::coach::background_review;
use crate::play::modes::playing::Situation;
use crate::store::archive::{Purpose, Query, Request};
use crate::store::current::Choice;

/// What a choice may have to wait for, in the order in which it does.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Need {
    DealLists,
    Index,
    /// The archived games that were asked for under this number.
    Games(u32),
}

#[derive(Default)]
pub struct Choosing {
    waiting: Option<(Choice, Need)>,
    last_number: u32,
}

impl Choosing {
    pub fn is_waiting(&self) -> bool {
        self.waiting.is_some()
    }

    /// Says whether the choice was made at once. It takes the place of any that was waiting.
    pub fn choose(&mut self, stage: &mut Stage, choice: Choice) -> bool {
        self.go_on(stage, choice, None)
    }

    /// Goes on with the choice that waited for something, whether or not that could be had. Says
    /// whether the choice has now been made.
    pub fn arrived(&mut self, stage: &mut Stage, met: Need) -> bool {
        let waiting = self.waiting.take_if(|(_, need)| *need == met);
        waiting.is_some_and(|(choice, _)| self.go_on(stage, choice, Some(met)))
    }

    pub fn deals_fetched(&mut self, stage: &mut Stage, lists: Option<String>) -> bool {
        match (lists, &self.waiting) {
            (Some(lists), _) => stage.cx.session.keep_fetched_deals(lists),
            (None, Some((_, Need::DealLists))) => stage.cx.session.warn(say!(no_deal_lists)),
            (None, _) => {}
        }
        self.arrived(stage, Need::DealLists)
    }

    fn go_on(&mut self, stage: &mut Stage, choice: Choice, met: Option<Need>) -> bool {
        self.waiting = self.next_need(stage, &choice, met).map(|need| (choice.clone(), need));
        match choice {
            _ if self.waiting.is_some() => return false,
            Choice::Link(fragment) => open_address(stage, fragment),
            choice => switch_game(stage, choice),
        }
        true
    }

    /// Asks for it too.
    fn next_need(&mut self, stage: &mut Stage, choice: &Choice, met: Option<Need>) -> Option<Need> {
        let current = stage.cx.session.current();
        let list = choice.graded_rules().map(|rules| GameRecord::of(&rules).graded_deals);
        let lacks_list =
            matches!(list, Some(GradedDeals::Fetched(_))) && current.fetched_deals.is_empty();
        if met < Some(Need::DealLists) && lacks_list {
            stage.cx.out.push(Effect::FetchDeals);
            return Some(Need::DealLists);
        }
        // The games that the first address may lead to have come with the opening request.
        let is_first_address =
            matches!(choice, Choice::Link(_)) && !current.library.has_heard_from_archive();
        if met < Some(Need::Index) && !is_first_address {
            archiving::fetch_index_if_stale(stage);
            if stage.cx.session.is_index_due() {
                return Some(Need::Index);
            }
        }
        let ids = stage.cx.session.current().to_recall(choice);
        if ids.is_empty() || met > Some(Need::Index) {
            return None;
        }
        self.last_number += 1;
        let query = Query { purpose: Purpose::Choice(self.last_number), ids };
        stage.cx.out.push(Effect::Archive(Request::Read(query)));
        Some(Need::Games(self.last_number))
    }
}

/// Opens the address's link, if it has one.
fn open_address(stage: &mut Stage, fragment: String) {
    let before = stage.cx.game().summary.id.clone();
    stage.cx.out.warning.clear();
    if !fragment.is_empty() && !stage.cx.session.choose(Choice::Link(fragment)) {
        stage.cx.out.push(Effect::ClearLink);
    }
    stage.refresh(Motion::None);
    offer_way_back(stage);
    if stage.cx.game().summary.id != before {
        announce(stage);
    }
    let summary = &stage.cx.game().summary;
    match summary.id != before && summary.started.is_some() {
        true => stage.cx.out.say(say!(begun_before)),
        false => greet(stage),
    }
}

fn switch_game(stage: &mut Stage, choice: Choice) {
    let on_arrival = match choice {
        Choice::NewDeal(_) | Choice::Daily(..) | Choice::Typed(_) | Choice::Link(_) => {
            |stage: &mut Stage| {
                offer_way_back(stage);
                archiving::ask_to_keep(stage);
                if stage.cx.game().summary.is_followed() && stage.way_back.is_none() {
                    stage.cx.out.say(say!(how_to_follow));
                }
            }
        }
        Choice::Kind(_) => greet,
        Choice::Past(_) | Choice::Previous => |_: &mut Stage| {},
    };
    let given_up = matches!(choice, Choice::NewDeal(_)).then(|| stage.cx.game().clone());
    stage.cx.session.choose(choice);
    given_up.iter().for_each(|game| background_review::begin(&mut stage.cx, game));
    stage.cx.verdicts = Default::default();
    stage.cx.out.push(Effect::ClearLink);
    stage.refresh(Motion::Deal);
    stage.cx.out.push(Effect::Sound(Sound::Deal));
    announce(stage);
    on_arrival(stage);
}

fn announce(stage: &mut Stage) {
    let game = stage.cx.game();
    let news = say!(on_the_table, game = game.rules(), title = game.title());
    stage.cx.out.push(Effect::Speak(news));
}

/// Offers the game that was in progress before this one, unless a move has been made here.
fn offer_way_back(stage: &mut Stage) {
    let game = stage.cx.game();
    let is_unfinished = |left: &Game| left.summary.started.is_some() && !left.position().is_won();
    let name = |left: Game| match left.start() == game.start() {
        true => say!(where_you_were).to_owned(),
        false if !left.summary.is_dealt() => say!(your_earlier_cards).to_owned(),
        false if left.summary.daily.is_some() => say!(your_daily_deal).to_owned(),
        false if left.rules() == game.rules() => brief_title(left.start()),
        false => title_with_game(left.start()),
    };
    let left = stage.cx.session.current().previous().filter(|_| game.summary.started.is_none());
    stage.way_back = left.filter(is_unfinished).map(name);
}

/// Says how to build, to a player who may be new to this game.
fn greet(stage: &mut Stage) {
    let (game, current) = (stage.cx.game(), stage.cx.session.current());
    let is_other_kind = || current.previous().is_none_or(|left| left.rules() != game.rules());
    let is_fresh = game.is_unmoved() && stage.playing.situation == Situation::Open;
    if is_fresh && stage.way_back.is_none() && (stage.newcomer.is_some() || is_other_kind()) {
        let greeting = game.record().greeting();
        stage.cx.out.say(&greeting);
    }
}
