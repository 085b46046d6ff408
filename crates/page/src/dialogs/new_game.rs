//! Dealing: a winnable deal, any shuffle, or one by number.

use sycamore::prelude::*;
use thieves_coach::deals::Grade;
use thieves_rules::games::GameRecord;
use thieves_words::say;
use web_sys::SubmitEvent;

use super::host::Host;
use super::widgets::{button, choice};
use thieves_app::game::catalogue;
use thieves_app::play::{Command, Dialog, Form};

/// A list shorter than this soon repeats, so the player is told.
const FEW_DEALS: usize = 100;

pub fn view(host: &'static Host) -> View {
    let (rules, summary) = (host.game().rules(), host.game().summary);
    let (typed, fault) = (create_signal(String::new()), host.watch(|state| state.note.clone()));
    let chosen = create_signal(rules);
    let suits = |(name, game): (&'static str, &'static GameRecord)| {
        view! {
            label { input(r#type="radio", name="suits", prop:checked=game.rules == rules, on:change=move |_| chosen.set(game.rules)) (name) }
        }
    };
    let suits =
        Vec::from_iter(catalogue::choice_of_suits(host.game().record()).into_iter().map(suits));
    let has_suits = !suits.is_empty();
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        host.send(Form::DealNumber(chosen.get().name.to_owned(), typed.get_clone()));
    };
    let gives_up = summary.is_in_progress();
    let waiting = host.watch(|state| state.waiting.clone());
    let way_back = move || {
        let resume = move || host.send(Form::Kind(rules.name.to_owned()));
        let back = |title| button("plain wide", say!(back_to, title), resume);
        waiting.get_clone().map(back).unwrap_or_default()
    };
    let kinds = [
        (
            Some(Grade::Easy),
            if rules.hides_cards() { say!(about_easy) } else { say!(about_easy_open) },
        ),
        (Some(Grade::Medium), say!(about_medium)),
        (Some(Grade::Hard), say!(about_hard)),
        (None, say!(about_shuffle)),
    ];
    let listed = |grade: Grade| Some(host.state().graded_deals?[grade as usize]);
    let was_chosen = summary.link.is_none() && !summary.is_side_game();
    let usual = summary.grade.or(Some(Grade::Easy).filter(|_| !was_chosen));
    let kind = |(grade, meaning): (Option<Grade>, &str)| {
        let meaning = match grade.and_then(listed) {
            Some(0) => return None,
            Some(count @ ..FEW_DEALS) => say!(only_so_many, meaning, count),
            _ => meaning.to_owned(),
        };
        let class = if grade == usual { "primary first" } else { "plain" };
        Some(choice(class, grade.map_or(say!(any_shuffle), Grade::title), &meaning, move || {
            host.send(Form::Deal(chosen.get().name.to_owned(), grade))
        }))
    };
    let kinds: Vec<View> = kinds.into_iter().filter_map(kind).collect();
    let change = button("plain", say!(change_game), host.opens(Dialog::Games));
    let others = [(say!(daily_deal), Dialog::Daily), (say!(your_own_cards), Dialog::OwnCards)];
    let others = Vec::from(others.map(|(name, dialog)| button("plain", name, host.opens(dialog))));
    let of_this_deal = vec![
        button("plain", say!(restart_this_deal), host.on_press(Command::Restart)),
        button("plain", say!(share_this_deal), host.opens(Dialog::Share)),
    ];
    view! {
        div(class="month") { h3 { (chosen.get().title()) } (change) }
        div(class="segments", role="radiogroup", aria-label=say!(suits), hidden=!has_suits) { (suits) }
        (way_back())
        (kinds)
        div(class="buttons halves") { (others) }
        div(class="buttons halves on-phones") { (of_this_deal) }
        form(on:submit=submit) {
            label(r#for="deal-number") { (say!(deal_by_number)) }
            div(class="field") {
                input(id="deal-number", inputmode="numeric", autocomplete="off", aria-describedby="deal-fault", bind:value=typed)
                button(class="plain") { (say!(play)) }
            }
            p(id="deal-fault", class="fault", role="alert") { (fault) }
        }
        p(class="aside", hidden=!gives_up || chosen.get() != rules) {
            (say!(new_deal_gives_up))
        }
    }
}
