//! How well the player plays, and their costliest habit. Statistics and the school both show it.

use sycamore::prelude::*;
use thieves_app::game::course::{Course, Pick};
use thieves_app::game::line_chart;
use thieves_app::game::progress::Progress;
use thieves_app::play::{Form, Study};
use thieves_app::store::training::OwnMistake;
use thieves_app::words::sentence;
use thieves_coach::words::{chose, habits, skill};
use thieves_rules::Replay;
use thieves_rules::games::GameRecord;
use thieves_words::say;

use super::host::Host;
use super::widgets::unbroken;
use crate::browser;

/// For the kind of game that the dialog tells of.
pub fn study(host: &Host, course: Course, pick: Pick) {
    host.send(Form::Study(Study { kind: host.state().progress.kind.clone(), course, pick }));
}

fn skill_in_words(progress: &Progress) -> String {
    let (report, rules) = (progress.recent(), progress.rules());
    let compared =
        progress.comparison().map(|(games, now, before)| skill::compared(games, now, before));
    let waiting =
        (progress.waiting > 0).then(|| say!(coach_is_going_over, games = progress.waiting));
    let to_come = match (GameRecord::of(&rules).skill_slope, report.games) {
        _ if waiting.is_some() => None,
        (Some(_), 0) => Some(say!(finish_a_few_games)),
        (Some(_), _) => Some(say!(after_more_games)),
        (None, 0) => Some(say!(finish_a_game)),
        (None, _) => None,
    };
    let estimate = skill::estimate(&report, &rules).or(to_come.map(str::to_owned));
    [estimate, compared, waiting].into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// The words alone change as games are reviewed, so that the focus stays where it is.
pub fn summary(host: &'static Host) -> View {
    let level = host.watch(|state| {
        let level = state.progress.recent().level(&state.progress.rules());
        level.map(skill::level).unwrap_or_default()
    });
    let skill = host.watch(|state| skill_in_words(&state.progress));
    let habit = host.watch(|state| state.progress.costliest_habit().map(|habit| habit.name));
    let title = move || habit.get().map(habits::title).unwrap_or_default();
    let toll = host.watch(|state| {
        let (progress, habit) = (&state.progress, state.progress.costliest_habit()?);
        let cure = sentence(habits::cure(habit.name, &progress.rules()));
        Some(format!("{} {cure}", habits::toll(&habit, progress.recent().games)))
    });
    let practise =
        move |_| habit.get().into_iter().for_each(|it| study(host, Course::Habit(it), Pick::First));
    view! {
        p(class="skill") { strong(class="level") { (level.get()) } " " (skill) }
        div(class="habit", hidden=habit.get().is_none()) {
            p {
                small { (say!(costliest_habit)) } " "
                strong { (title()) } " "
                small { (toll.get_clone().unwrap_or_default()) }
            }
            button(r#type="button", class="primary", on:click=practise) { (say!(practise)) }
        }
    }
}

pub fn details(host: &'static Host) -> View {
    let examples = host.watch(|state| state.progress.examples());
    let rows = move || {
        View::from(Vec::from_iter(examples.get_clone().iter().filter_map(|it| example(host, it))))
    };
    let picture = host.watch(|state| {
        line_chart::picture(say!(skill_chart), &state.progress.history(), browser::date)
    });
    let chart = move || match picture.get_clone() {
        Some(picture) => view! {
            div(class="line-chart", dangerously_set_inner_html=picture)
            p(class="aside") { (say!(skill_chart_caption)) }
        },
        None => View::new(),
    };
    view! {
        ul(class="games", aria-label=say!(examples_from_games)) { (rows()) }
        div { (chart()) }
    }
}

/// `None` for a damaged one.
fn example(host: &'static Host, own: &OwnMistake) -> Option<View> {
    let (mistake, id) = (&own.mistake, own.id());
    let position = mistake.cards.parse::<Replay>().ok()?.start.position();
    position.check(mistake.made).ok()?;
    let date =
        if own.played > 0 { format!("{} · ", browser::date(own.played)) } else { String::new() };
    let points = mistake.thousandths.saturating_add(5) / 10;
    let cost = Some(points).filter(|_| !mistake.is_open);
    let facts = date + &say!(example_facts, number = mistake.after.saturating_add(1), cost);
    let what = unbroken(&chose(&position, mistake.made));
    let course = Course::Habit(mistake.habit);
    Some(view! {
        li {
            button(r#type="button", on:click=move |_| study(host, course.clone(), Pick::Only(id.clone()))) {
                span { strong { (what) } " " small { (facts) } }
                " "
                span(class="result") { (say!(try_again)) }
            }
        }
    })
}

/// For Statistics. A game that hides no cards has no chances to judge a player by.
pub fn view(host: &'static Host) -> View {
    let has_luck = host.watch(|state| state.progress.rules().hides_cards());
    let (summary, details) = (summary(host), details(host));
    view! { section(class="progress", hidden=!has_luck.get()) { h3 { (say!(your_play)) } (summary) (details) } }
}
