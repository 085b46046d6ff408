//! How to play: the rules of the game on the table, and then what all the games share.

use sycamore::prelude::*;
use thieves_rules::games::GameRecord;
use thieves_rules::{Draw, RuleSet};

use super::host::Host;
use super::miniature;
use thieves_app::game::catalogue;

pub fn view(host: &'static Host) -> View {
    let manual = filled_in(include_str!("../../site/help.html"), host.game().record());
    view! { div(class="manual", dangerously_set_inner_html=manual) }
}

fn filled_in(text: &str, game: &GameRecord) -> String {
    let (rules, help) = (game.rules, game.help());
    let points: String =
        help.advice.iter().map(|(gist, rest)| format!("<li><b>{gist}</b> {rest}</li>")).collect();
    let advice = match rules == RuleSet::FORTY_THIEVES {
        true => include_str!("../../site/strategy.html").to_owned(),
        false => format!("<ul>{points}</ul>"),
    };
    let auto = match rules.sends_suits_whole() {
        true => "joins runs to their own suits, where that costs nothing",
        false => "sends home everything that can go",
    };
    let draw = match rules.draw {
        Draw::Turn if rules.redeals > 0 => "Turn a stock card, or redeal",
        Draw::Turn => "Turn a stock card",
        Draw::DealRow => "Deal a row",
        Draw::Shift => "Shift the piles",
        Draw::Nothing => "",
    };
    let after_the_tenth = "IOPJKL".chars().take(usize::from(rules.piles.saturating_sub(10)));
    let more_keys: String = after_the_tenth.map(|key| format!("<kbd>{key}</kbd> ")).collect();
    let conditions = [
        ("{if-runs}", rules.groups),
        ("{if-wide}", rules.piles > 10),
        ("{if-waste}", rules.has_waste()),
        ("{if-draw}", rules.draw != Draw::Nothing),
        ("{if-twins}", rules.decks > 1),
        ("{if-single}", !rules.sends_suits_whole()),
        ("{if-shaded}", rules.sends_suits_whole()),
        ("{if-ten}", rules.piles >= 10),
        ("{if-hidden}", rules.hides_cards()),
        ("{if-open}", !rules.hides_cards()),
    ];
    let shown = |text: String, (name, applies): (&str, bool)| {
        text.replace(name, if applies { "" } else { "hidden" })
    };
    conditions
        .into_iter()
        .fold(text.to_owned(), shown)
        .replace("{picture}", &miniature::picture(game, true))
        .replace("{game}", rules.title)
        .replace("{rules}", &help.in_full.join("</li><li>"))
        .replace("{last}", &rules.piles.min(9).to_string())
        .replace("{more}", &more_keys)
        .replace("{auto}", auto)
        .replace("{draw}", draw)
        .replace("{odds}", &catalogue::odds(game))
        .replace("{advice}", &advice)
        .replace("{lore}", &help.lore)
}
