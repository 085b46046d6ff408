//! The lessons, and the shelves of puzzles with how far the player has come in each.

use sycamore::prelude::*;

use super::host::Host;
use thieves_app::game::course::{self, Exercise, Shelf};
use thieves_app::play::{Dialog, Form};

fn begin(host: &Host, exercise: &Exercise) {
    host.send(Form::Puzzle { id: exercise.id.clone(), cards: exercise.cards.clone() });
}

/// Goes on in the same shelf. At the end of the lessons, or of a shelf of one, it shows the list.
pub fn next(host: &'static Host, last: &str) {
    let training = host.state().training.clone();
    let shelves = course::shelves(&training.own);
    let is_last_lesson = shelves[0].exercises.last().is_some_and(|lesson| lesson.id == last);
    let shelf = shelves.iter().position(|shelf| shelf.exercises.iter().any(|it| it.id == last));
    let next = shelf
        .and_then(|nth| shelves[nth].next(last, if nth == 0 { &[] } else { &training.solved }));
    match next.filter(|next| next.id != last && !is_last_lesson) {
        Some(next) => begin(host, next),
        None => host.opens(Dialog::Puzzles)(),
    }
}

fn row(
    host: &'static Host,
    name: String,
    standing: String,
    is_done: bool,
    exercise: Option<Exercise>,
) -> View {
    let (class, is_empty) = (if is_done { "result won" } else { "result" }, exercise.is_none());
    view! {
        li {
            button(r#type="button", disabled=is_empty, on:click=move |_| exercise.iter().for_each(|it| begin(host, it))) {
                strong { (name) } " " span(class=class) { (standing) }
            }
        }
    }
}

pub fn view(host: &'static Host) -> View {
    let training = host.state().training.clone();
    let (shelves, solved) = (course::shelves(&training.own), &training.solved);
    let lesson = |lesson: &Exercise| {
        let is_done = solved.contains(&lesson.id);
        row(
            host,
            lesson.title.clone(),
            if is_done { "Done" } else { "" }.to_owned(),
            is_done,
            Some(lesson.clone()),
        )
    };
    let shelf = |shelf: &Shelf| {
        let (done, all) = (
            shelf.exercises.iter().filter(|it| solved.contains(&it.id)).count(),
            shelf.exercises.len(),
        );
        let standing =
            if all == 0 { "None yet".to_owned() } else { format!("{done} of {all} solved") };
        row(
            host,
            shelf.name.to_owned(),
            standing,
            all > 0 && done == all,
            shelf.next("", solved).cloned(),
        )
    };
    let lessons: Vec<View> = shelves[0].exercises.iter().map(lesson).collect();
    let puzzles: Vec<View> = shelves[1..].iter().map(shelf).collect();
    view! {
        p(class="aside") { "In each, every card is in view, one move is proved to lose and another to win. Your game stays as it is." }
        h3 { "Lessons" }
        ul(class="games") { (lessons) }
        h3 { "Puzzles" }
        ul(class="games") { (puzzles) }
        p(class="aside") { "When the coach proves which move lost a game of yours, that position becomes a puzzle." }
    }
}
