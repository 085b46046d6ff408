//! How to play: the rules of the game on the table, and then what all the games share.

use sycamore::prelude::*;
use thieves_app::game::catalogue;
use thieves_rules::games::GameRecord;
use thieves_rules::{Draw, RuleSet};
use thieves_words::say;

use super::host::Host;
use super::miniature;

pub fn view(host: &'static Host) -> View {
    let manual = manual(host.game().record());
    view! { div(class="manual", dangerously_set_inner_html=manual) }
}

fn each<T: AsRef<str>>(tag: &str, items: impl IntoIterator<Item = T>) -> String {
    items.into_iter().map(|item| format!("<{tag}>{}</{tag}>", item.as_ref())).collect()
}

fn list<T: AsRef<str>>(items: impl IntoIterator<Item = T>) -> String {
    each("ul", [each("li", items)])
}

/// Markup of our own words alone.
fn manual(game: &GameRecord) -> String {
    let (rules, help) = (game.rules, game.help());
    let coach = if rules.hides_cards() { say!(help_coach_hidden) } else { say!(help_coach_open) };
    let advice =
        if rules == RuleSet::FORTY_THIEVES { strategy() } else { list(help.advice.lines()) };
    let sections = [
        (&*say!(help_rules, game = rules), miniature::picture(game, true) + &list(&help.in_full)),
        (say!(help_moving), moving(&rules)),
        (say!(help_odds), each("p", [&catalogue::odds(game), say!(help_grades)])),
        (say!(help_coach), each("p", [coach])),
        (say!(help_playing_well), advice + &each("p", [say!(help_undo)])),
        (say!(help_keys), each("p", [say!(help_places)]) + &keys(&rules)),
        (say!(help_about), each("p", [help.lore])),
    ];
    sections.map(|(heading, body)| each("h3", [heading]) + &body).concat()
}

fn moving(rules: &RuleSet) -> String {
    let singly = !rules.sends_suits_whole();
    let points = [
        (true, say!(help_tap)),
        (rules.groups, say!(help_runs)),
        (true, &say!(help_double_tap, singly)),
        (!singly, say!(help_shading)),
        (true, say!(help_abreast)),
        (rules.decks > 1, say!(help_twins)),
        (true, &say!(help_buttons, singly, hides = rules.hides_cards())),
    ];
    list(points.into_iter().filter_map(|(applies, point)| applies.then_some(point)))
}

fn strategy() -> String {
    let mut rows = say!(strategy_table).lines().map(|row| Vec::from_iter(row.split(';')));
    let head = each("th", rows.next().unwrap_or_default()).replace("<th>", r#"<th scope="col">"#);
    let body = each(
        "tr",
        rows.map(|cells| {
            format!(r#"<th scope="row">{}</th>{}"#, cells[0], each("td", &cells[1..]))
        }),
    );
    format!(
        r#"<p>{}</p><ol>{}</ol><table class="tallies"><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>{}"#,
        say!(strategy_lead),
        each("li", say!(strategy_steps).lines()),
        each("p", say!(strategy_notes).lines()),
    )
}

fn keys(rules: &RuleSet) -> String {
    let named = |keys: &[&str]| each("kbd", keys).replace("</kbd>", "</kbd> ");
    let (piles, later) = (usize::from(rules.piles), ["I", "O", "P", "J", "K", "L"]);
    let numbers = named(&["1"])
        + "… "
        + &named(&[&piles.min(9).to_string(), "0"][..if piles < 10 { 1 } else { 2 }]);
    let draw = match rules.draw {
        Draw::Turn => &say!(keys_turn, redeals = rules.redeals),
        Draw::DealRow => say!(keys_row),
        Draw::Shift | Draw::Nothing => say!(keys_shift),
    };
    let rows = [
        (true, named(&["Tab", "←", "→"]), say!(keys_across)),
        (true, named(&["↑", "↓"]), &say!(keys_along, decks = rules.decks)),
        (true, named(&[say!(key_enter), say!(key_space)]), say!(keys_press)),
        (true, numbers, say!(keys_pile)),
        (rules.has_waste(), named(&["W"]), say!(keys_waste)),
        (piles > 10, named(&later[..piles.saturating_sub(10)]), say!(keys_later_piles)),
        (rules.draw != Draw::Nothing, named(&["S"]), draw),
        (!rules.sends_suits_whole(), named(&["F"]), say!(keys_home)),
        (true, named(&[say!(key_escape)]), say!(keys_put_back)),
        (true, named(&["U", "R"]), &[say!(undo), say!(redo)].join(", ")),
        (true, named(&["A", "H", "C"]), &[say!(auto), say!(hint), say!(coach)].join(", ")),
        (true, named(&["N", "G"]), &[say!(new_game_title), say!(games)].join(", ")),
        (true, named(&["F2"]), say!(next_deal)),
    ];
    let rows = rows
        .into_iter()
        .filter(|row| row.0)
        .map(|(_, keys, does)| format!("<dt>{keys}</dt><dd>{does}</dd>"));
    format!(r#"<dl class="keys">{}</dl>"#, String::from_iter(rows))
}
