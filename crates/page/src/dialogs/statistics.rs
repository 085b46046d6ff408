//! Statistics, past games, and the file that holds them all.

use sycamore::prelude::*;
use thieves_coach::deals::Grade;
use thieves_rules::RuleSet;

use super::host::Host;
use super::widgets::{self, figure};
use super::{backup, progress, reset};
use crate::browser;
use thieves_app::game::score::{self, Medal, Score};
use thieves_app::game::stats::{Averages, Stats, Tally};
use thieves_app::game::{Aid, Summary, chart, trend};
use thieves_app::play::Form;
use thieves_app::words::{clock, counted};

/// Fewer show no trend, and the list of past games has their figures.
const LEAST_GAMES_CHARTED: usize = 3;

pub fn view(host: &'static Host) -> View {
    let (sheet, gaps) = (host.watch(|it| it.sheet.clone()), host.watch(|it| it.gaps.clone()));
    let kind = host.watch(|state| state.sheet.kind.clone());
    let rules = move || kind.with(|name| name.parse().unwrap_or(RuleSet::FORTY_THIEVES));
    // An import may put another kind of game on the table, and the sheet follows it.
    let chosen = create_signal(kind.get_clone());
    create_effect(move || chosen.set(kind.get_clone()));
    let list = move |at_least: usize| {
        host.send(Form::List { kind: chosen.get_clone_untracked(), at_least })
    };
    let option =
        |rules: &RuleSet| format!(r#"<option value="{}">{}</option>"#, rules.name, rules.title);
    let options: String = RuleSet::ALL.iter().map(option).collect();
    let rows = move || {
        View::from(sheet.get_clone().latest.iter().map(|game| row(host, game)).collect::<Vec<_>>())
    };
    let scores = move || scores(&sheet.get_clone().scores, &rules());
    let (since, reset) = (reset::notice(host), reset::view(host));
    let progress = progress::view(host);
    let backup = backup::view(host);
    view! {
        select(aria-label="Game", dangerously_set_inner_html=options, bind:value=chosen, on:change=move |_| list(0))
        p(class="said fault", role="status") { (gaps) }
        (since)
        (figures(&sheet.get_clone().stats, &rules()))
        div { (trend(&sheet.get_clone().outcomes)) }
        (progress)
        h3 { "Results" }
        (averages(&sheet.get_clone().averages, &rules()))
        (tallies(&sheet.get_clone().stats))
        div(class="scores") { (scores()) }
        p(class="aside") {
            "A game counts from its first move, once, by its best result. Undo is not help. Only a win without hints or the coach sets a best time, a best score or the fewest moves. Streaks count deals that you played yourself from the start."
        }
        (backup)
        (reset)
        h3 { "Past games" }
        p(class="aside", hidden=sheet.with(|sheet| !sheet.latest.is_empty())) { (if sheet.with(|sheet| sheet.counted_from.is_some()) { "None since the reset. The earlier ones return if you take it back." } else { "None yet." }) }
        ul(class="games") { (rows()) }
        button(r#type="button", class="plain", hidden=sheet.with(|sheet| !sheet.has_more), on:click=move |_| list(2 * sheet.with(|sheet| sheet.latest.len()))) {
            "Show more"
        }
    }
}

fn or_dash(value: Option<impl ToString>) -> String {
    value.map_or("–".to_owned(), |value| value.to_string())
}

fn figures(stats: &Stats, rules: &RuleSet) -> View {
    let fewest = stats.best.map(|best| best.moves);
    let figures = vec![
        figure("Played", stats.played.to_string()),
        figure("Won", stats.won.to_string()),
        figure("Win rate", or_dash(stats.win_rate().map(|rate| format!("{rate}%")))),
        figure("Streak", stats.streak.to_string()),
        figure("Best streak", stats.best_streak.to_string()),
        figure("Best time", or_dash(stats.best.map(|best| clock(best.millis)))),
        match rules.sends_suits_whole() {
            true => figure(
                "Best score",
                or_dash(fewest.and_then(|it| score::points(rules, rules.cards(), it))),
            ),
            false => figure("Fewest moves", or_dash(fewest)),
        },
    ];
    view! { dl(class="figures") { (figures) } }
}

fn trend(outcomes: &[bool]) -> View {
    let Some((words, picture)) = trend::in_words(outcomes).zip(trend::picture(outcomes)) else {
        return View::new();
    };
    let games = trend::GAMES_IN_RATE.to_string();
    view! {
        p { (words) }
        div(class="line-chart", dangerously_set_inner_html=picture)
        p(class="aside") { "Your win rate after each game, over the last " (games) " at most." }
    }
}

fn averages(averages: &Averages, rules: &RuleSet) -> View {
    if averages.home.is_none() {
        return View::new();
    }
    let figures = vec![
        match rules.sends_suits_whole() {
            true => figure("Average turned up", or_dash(averages.turned)),
            false => figure("Average home", or_dash(averages.home)),
        },
        figure("Average time to win", or_dash(averages.seconds.map(|it| clock(1000 * it as u64)))),
        figure("Average moves to win", or_dash(averages.moves)),
    ];
    let count = |medal: Medal| {
        let (picture, words) = (
            widgets::medal(medal),
            format!("{} {}", averages.medals[medal as usize], medal.name()),
        );
        view! { li { (picture) " " (words) } }
    };
    let medals = Vec::from_iter(Medal::ALL.into_iter().rev().map(count));
    view! { dl(class="figures") { (figures) } ul(class="medals", aria-label="Medals") { (medals) } }
}

fn tallies(stats: &Stats) -> View {
    let row = |(name, tally): (&'static str, &Tally)| {
        let cells = Vec::from(
            [tally.played, tally.unaided, tally.helped]
                .map(|count| view! { td { (count.to_string()) } }),
        );
        view! { tr { th(scope="row") { (name) } (cells) } }
    };
    let rows = Grade::ALL
        .map(Grade::name)
        .into_iter()
        .zip(&stats.graded)
        .chain([("Daily", &stats.daily), ("Any shuffle", &stats.shuffled)])
        .map(row)
        .collect::<Vec<_>>();
    let heads = Vec::from(
        ["Deals", "Played", "Won unaided", "Won with help"]
            .map(|head| view! { th(scope="col") { (head) } }),
    );
    view! { table(class="tallies") { thead { tr { (heads) } } tbody { (rows) } } }
}

fn scores(scores: &[usize], rules: &RuleSet) -> View {
    if scores.len() < LEAST_GAMES_CHARTED {
        return View::new();
    }
    let (counted, most) = match rules.sends_suits_whole() {
        true => ("Cards turned and cards home", rules.cards() + rules.cards_dealt_face_down()),
        false => ("Cards home", rules.cards()),
    };
    let picture = chart::bars(scores, most);
    let caption =
        format!("{counted}, out of {most}, game by game. The line is the average of the last ten.");
    view! { div(class="chart", dangerously_set_inner_html=picture) p(class="aside") { (caption) } }
}

fn row(host: &'static Host, summary: &Summary) -> View {
    let Some(start) = summary.parse_start() else { return View::new() };
    let (title, rules) = (summary.title(&start), start.rules());
    let medal = Medal::of(summary, rules).filter(|_| summary.best.is_none() && summary.lost);
    let (class, result) = match summary.aid() {
        Some(Aid::Nothing) => ("result won", "Won"),
        Some(Aid::Help) => ("result won", "Won with help"),
        Some(Aid::Watching) => ("result", "Watched"),
        None if summary.lost => ("result", "Lost"),
        None => ("result", "In progress"),
    };
    let (millis, moves) =
        summary.best.map_or((summary.millis, summary.moves), |win| (win.millis, win.moves));
    let mut facts = Vec::from_iter(summary.date().map(browser::date));
    facts.extend([counted(moves, "move"), clock(millis)]);
    let score = Score::of(summary, rules).filter(|_| summary.best.is_none());
    facts.extend(score.map(|score| format!("{} at best", score.told(rules))));
    facts.extend(medal.map(|medal| format!("{} medal", medal.name())));
    let assessment = summary.assessment().filter(|it| it.decisions > 0);
    let points = |cost: usize| format!("mistakes cost {} points", cost.saturating_add(5) / 10);
    let costly = assessment.map(|it| counted(it.costly_moves(), "costly move"));
    facts.extend(costly.or(summary.cost_of_decisions().map(points)));
    facts.extend((summary.hints > 0).then(|| counted(summary.hints, "hint")));
    facts.extend((summary.linked_moves > 0).then(|| "from a link".to_owned()));
    let (facts, id) = (facts.join(" · "), summary.id.clone());
    view! {
        li {
            button(r#type="button", title="Reopen", on:click=move |_| host.send(Form::Past(id.clone()))) {
                span { strong { (title) } " " small { (facts) } }
                " "
                span(class=class) { (result) }
            }
        }
    }
}
