//! A game's result, and links to the deal and to the game so far.

use sycamore::prelude::*;
use thieves_rules::Transcript;
use thieves_words::say;

use super::host::Host;
use super::widgets::button;
use crate::browser;
use crate::calendar;
use thieves_app::game::{Summary, brief_title, daily, link};

pub fn view(host: &'static Host) -> View {
    let on_table = host.game();
    let (so_far, game, open_stock) =
        (on_table.transcript(), on_table.record(), on_table.summary.open_stock);
    let start = Transcript { start: so_far.start.clone(), moves: Vec::new() };
    let said = create_signal(String::new());
    let address = |replay: &Transcript| browser::address() + &link::write(replay, open_stock);
    // Par may come after the dialog has opened.
    let result =
        host.watch(|state| result_text(Some(&state.on_table.game).filter(|it| it.is_over())?));
    let mut rows = vec![View::from(move || {
        result.get_clone().map(|text| row("result", text, said)).unwrap_or_default()
    })];
    if browser::is_loopback() {
        let number = start.start.deal();
        let advice = number.map(|deal| {
            say!(
                give_the_number,
                number = deal.to_string(),
                game = game.rules,
                pysolfc = game.is_dealt_as_in_pysolfc(deal)
            )
        });
        let advice = thieves_words::paragraph([Some(say!(links_are_local)), advice.as_deref()]);
        rows.push(view! { p(class="aside") { (advice) } });
        rows.extend(number.map(|number| row("number", number.to_string(), said)));
    }
    rows.push(row("deal", address(&start), said));
    rows.push(row("game", address(&so_far), said));
    view! { (rows) p(class="said", role="status") { (said) } }
}

/// It gives away no card.
pub fn result_text(game: &Summary) -> Option<String> {
    let start = game.parse_start()?;
    let (rules, result) = (*start.rules(), daily::result(game, start.rules()));
    let deal = match game.daily {
        Some(day) => say!(daily_deal_of, date = calendar::day_name(day)),
        None => brief_title(&start),
    };
    let link = link::write(&Transcript { start, moves: Vec::new() }, false);
    let address = if browser::is_loopback() {
        String::new()
    } else {
        format!(" {}{link}", browser::address())
    };
    Some(say!(shared_result, game = rules, deal, result) + &address)
}

pub fn row(name: &'static str, text: String, said: Signal<String>) -> View {
    let value = text.clone();
    let copy = button("plain", say!(copy, what = name), move || {
        let text = text.clone();
        wasm_bindgen_futures::spawn_local(async move {
            let copied = browser::copy(&text).await;
            if said.is_alive() {
                said.set(match copied {
                    true => say!(copied, what = name),
                    false => say!(not_copied).to_owned(),
                });
            }
        });
    });
    let label = say!(shared_label, what = name);
    let shown = match name {
        "result" => view! { textarea(readonly=true, rows="3", aria-label=label) { (value) } },
        _ => view! { input(readonly=true, aria-label=label, value=value) },
    };
    view! { div(class="field share-row") { (shown) (copy) } }
}
