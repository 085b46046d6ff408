//! The school of the game on the table: the player's progress, and each course with how far they have come.

use sycamore::prelude::*;
use thieves_app::game::course::{Course, Pick};
use thieves_app::game::standing::{Shelf, Standing};
use thieves_app::play::Dialog;
use thieves_coach::words::{habits, lessons};
use thieves_words::say;

use super::host::Host;
use super::progress::{self, study};
use super::widgets::button;
use crate::calendar;

/// A course's name, what it is, and how far the player has come.
fn describe(Shelf { course, solved, all }: &Shelf, standing: &Standing) -> [String; 3] {
    let tally = say!(solved_of_all, solved, all);
    let (name, about, result) = match course {
        Course::Lesson(name) => {
            let result = if solved == all { say!(course_done).to_owned() } else { tally };
            (lessons::lesson(name).unwrap_or_default().0, String::new(), result)
        }
        Course::Drills => {
            let about = say!(about_drills, tally);
            (say!(mixed_drills), about, say!(rating, rating = standing.rating))
        }
        Course::Habit(habit) => (habits::title(*habit), String::new(), tally),
        Course::Mistakes => {
            let result = match (standing.mistakes_due, standing.next_return) {
                (0, Some(day)) => say!(next_on, date = calendar::short_name(day)),
                (0, None) => say!(course_done).to_owned(),
                (due, _) => say!(mistakes_to_try, due),
            };
            (say!(own_mistakes), say!(about_mistakes, tally), result)
        }
        Course::Puzzles(grade) => (grade.title(), String::new(), tally),
        Course::Losses => (say!(from_your_games), say!(about_losses).to_owned(), tally),
    };
    [name.to_owned(), about, result]
}

fn row(host: &'static Host, shelf: &Shelf, standing: &Standing) -> View {
    let ([name, about, result], course) = (describe(shelf, standing), shelf.course.clone());
    let class = if shelf.solved == shelf.all { "result won" } else { "result" };
    let is_empty = course == Course::Mistakes && standing.mistakes_due == 0;
    view! {
        li {
            button(r#type="button", disabled=is_empty, on:click=move |_| study(host, course.clone(), Pick::First)) {
                span { strong { (name) } " " small { (about) } } " " span(class=class) { (result) }
            }
        }
    }
}

/// It is left out while it has no course.
fn part(host: &'static Host, title: &'static str, holds: fn(&Course) -> bool) -> View {
    let standing = host.watch(|state| state.standing.clone());
    let shelves = create_selector(move || {
        standing
            .with(|it| Vec::from_iter(it.shelves.iter().filter(|it| holds(&it.course)).cloned()))
    });
    let rows = move || {
        let standing = standing.get_clone_untracked();
        View::from(Vec::from_iter(shelves.get_clone().iter().map(|it| row(host, it, &standing))))
    };
    view! {
        section(hidden=shelves.with(Vec::is_empty)) { h3 { (title) } ul(class="games") { (rows()) } }
    }
}

/// The first lesson that is not done.
fn next_lesson(host: &'static Host) -> View {
    let shelves = host.state().standing.shelves.clone();
    let next = shelves.iter().enumerate().find_map(|(nth, shelf)| match &shelf.course {
        Course::Lesson(name) if shelf.solved < shelf.all => Some((nth, name, shelf.course.clone())),
        _ => None,
    });
    let Some((nth, name, course)) = next else { return View::new() };
    let label = say!(
        lesson_numbered,
        number = nth + 1,
        title = lessons::lesson(name).unwrap_or_default().0
    );
    let has_habit = host.watch(|state| !state.progress.recent().habits.is_empty());
    view! {
        button(r#type="button", class=if has_habit.get() { "plain" } else { "primary" }, on:click=move |_| study(host, course.clone(), Pick::First)) { (label) }
    }
}

pub fn view(host: &'static Host) -> View {
    let (state, note) = (host.state(), host.watch(|state| state.note.clone()));
    let rules = state.progress.rules();
    let has_details = host.watch(|state| !state.progress.recent().habits.is_empty());
    let (summary, details) = (progress::summary(host), progress::details(host));
    let parts = vec![
        next_lesson(host),
        part(host, say!(drills), |course| matches!(course, Course::Drills | Course::Mistakes)),
        part(host, say!(lessons), |course| matches!(course, Course::Lesson(_))),
        part(host, say!(drills_by_habit), |course| matches!(course, Course::Habit(_))),
        part(host, say!(puzzles), |course| matches!(course, Course::Puzzles(_) | Course::Losses)),
    ];
    let has_lessons =
        state.standing.shelves.iter().any(|it| matches!(it.course, Course::Lesson(_)));
    let closing = match has_lessons || !state.note.is_empty() {
        true => view! { p(class="aside") { (say!(game_stays)) } },
        false => {
            let own = say!(no_lessons_here, game = rules);
            let advice = button("plain", say!(advice_in_help), host.opens(Dialog::Help));
            view! { p { (own) } (advice) }
        }
    };
    view! {
        p(class="said fault", role="status") { (note) }
        section(class="progress", hidden=!rules.hides_cards()) {
            (summary)
            details(hidden=!has_details.get()) { summary { (say!(examples_and_progress)) } (details) }
        }
        (parts)
        (closing)
    }
}
