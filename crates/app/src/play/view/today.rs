//! The card that greets a player who comes back to a finished game, or to an earlier day's deal.

use thieves_rules::RuleSet;
use thieves_words::say;

use crate::game::score::{Medal, Score};
use crate::game::{Shared, daily, title_with_game};
use crate::play::core::stage::Stage;
use crate::store::session::Session;

/// A past day's deal that was begun more lately than this is being caught up on.
const NIGHT_MILLIS: u64 = 6 * 3_600_000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Today {
    pub day: i32,
    /// How today's deal stands, or else the streak.
    pub deal: String,
    pub medal: Option<Medal>,
    pub drill: &'static str,
    /// The title of the game in progress.
    pub game: Option<String>,
    /// Whether it was written with the archive's games.
    is_whole: bool,
}

pub fn arrive(stage: &mut Stage) {
    let game = stage.cx.game();
    let is_finished =
        game.summary.started.is_some() && (game.summary.lost || game.position().is_won());
    let is_old_daily = game.summary.daily.is_some_and(|day| day < stage.cx.session.today());
    let is_new_day = game
        .summary
        .started
        .is_some_and(|at| stage.cx.session.library().storage.device().now() > at + NIGHT_MILLIS);
    if (is_finished || is_old_daily && is_new_day) && stage.mode.playback().is_none() {
        stage.today = Some(Today::of(&stage.cx.session));
    }
}

/// To come back to an open page on another day is to arrive too.
pub fn note_visit(stage: &mut Stage, is_visible: bool) {
    let today = stage.cx.session.today();
    if !is_visible {
        stage.left_on = Some(today);
    } else if stage.left_on.take().is_some_and(|day| day != today) {
        arrive(stage);
    }
}

/// After every event.
pub fn settle(Stage { today, cx, .. }: &mut Stage) {
    let has_index = cx.session.library().has_heard_from_archive();
    if today.as_ref().is_some_and(|it| (it.day, it.is_whole) != (cx.session.today(), has_index)) {
        *today = Some(Today::of(&cx.session));
    }
}

/// The latest of the games that choosing a kind would open.
pub fn game_in_progress(session: &Session) -> Option<Shared> {
    let is_today =
        |game: &Shared| game.daily == Some(session.today()) && game.is_of(session.game().rules());
    let games = session.current().games_in_progress().filter(|(_, game)| !is_today(game));
    games.map(|(_, game)| game).max_by_key(|game| game.started)
}

impl Today {
    pub(in crate::play) fn of(session: &Session) -> Today {
        let (rules, day) = (session.game().rules(), session.today());
        let mut dailies = session.summaries();
        dailies.retain(|game| game.daily.is_some() && game.started.is_some() && game.is_of(rules));
        let todays = daily::game_of(&dailies, rules, day);
        let named = |game: Shared| Some(title_with_game(&game.parse_start()?));
        Today {
            day,
            deal: standing(rules, todays, daily::streak(&daily::days_played(&dailies), day)),
            medal: todays.and_then(|game| Medal::of(game, &rules)),
            drill: match rules.hides_cards() {
                true => say!(about_todays_drill),
                false => say!(about_todays_puzzle),
            },
            game: game_in_progress(session).and_then(named),
            is_whole: session.library().has_heard_from_archive(),
        }
    }
}

fn standing(rules: RuleSet, todays: Option<&Shared>, streak: usize) -> String {
    let score = todays.and_then(|game| Score::of(game, &rules)).map(|score| score.told(&rules));
    let state = match todays {
        None => say!(todays_winnable).to_owned(),
        Some(game) if game.best.is_some() => say!(won).to_owned(),
        Some(game) if game.lost => score.unwrap_or(say!(todays_played).to_owned()),
        Some(_) => say!(in_progress).to_owned(),
    };
    say!(todays_standing, game = rules, state, days = streak)
}
