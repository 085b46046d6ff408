//! Statistics, past games, and the file that holds them all.

use sycamore::prelude::*;
use thieves_coach::deals::Grade;
use thieves_rules::RuleSet;
use thieves_words::say;

use super::host::Host;
use super::widgets::{self, figure};
use super::{backup, progress, reset};
use crate::browser;
use thieves_app::game::score::{self, Medal, Score};
use thieves_app::game::stats::{Averages, Stats, Tally};
use thieves_app::game::{Aid, Summary, chart, trend};
use thieves_app::play::Form;
use thieves_app::words::clock;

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
        |rules: &RuleSet| format!(r#"<option value="{}">{}</option>"#, rules.name, rules.title());
    let options: String = RuleSet::ALL.iter().map(option).collect();
    let rows = move || {
        View::from(sheet.get_clone().latest.iter().map(|game| row(host, game)).collect::<Vec<_>>())
    };
    let scores = move || scores(&sheet.get_clone().scores, &rules());
    let (since, reset) = (reset::notice(host), reset::view(host));
    let progress = progress::view(host);
    let backup = backup::view(host);
    view! {
        select(aria-label=say!(game_label), dangerously_set_inner_html=options, bind:value=chosen, on:change=move |_| list(0))
        p(class="said fault", role="status") { (gaps) }
        (since)
        (figures(&sheet.get_clone().stats, &rules()))
        div { (trend(&sheet.get_clone().outcomes)) }
        (progress)
        h3 { (say!(results)) }
        (averages(&sheet.get_clone().averages, &rules()))
        (tallies(&sheet.get_clone().stats))
        div(class="scores") { (scores()) }
        p(class="aside") {
            (say!(what_counts))
        }
        (backup)
        (reset)
        h3 { (say!(past_games)) }
        p(class="aside", hidden=sheet.with(|sheet| !sheet.latest.is_empty())) { (if sheet.with(|sheet| sheet.counted_from.is_some()) { say!(none_since_reset) } else { say!(none_yet) }) }
        ul(class="games") { (rows()) }
        button(r#type="button", class="plain", hidden=sheet.with(|sheet| !sheet.has_more), on:click=move |_| list(2 * sheet.with(|sheet| sheet.latest.len()))) {
            (say!(show_more))
        }
    }
}

fn or_dash(value: Option<impl ToString>) -> String {
    value.map_or("–".to_owned(), |value| value.to_string())
}

fn figures(stats: &Stats, rules: &RuleSet) -> View {
    let fewest = stats.best.map(|best| best.moves);
    let figures = vec![
        figure(say!(games_played), stats.played.to_string()),
        figure(say!(games_won), stats.won.to_string()),
        figure(say!(win_rate), or_dash(stats.win_rate().map(|rate| say!(percent, figure = rate)))),
        figure(say!(streak), stats.streak.to_string()),
        figure(say!(best_streak), stats.best_streak.to_string()),
        figure(say!(best_time), or_dash(stats.best.map(|best| clock(best.millis)))),
        match rules.sends_suits_whole() {
            true => figure(
                say!(best_score),
                or_dash(fewest.and_then(|it| score::points(rules, rules.cards(), it))),
            ),
            false => figure(say!(fewest_moves), or_dash(fewest)),
        },
    ];
    view! { dl(class="figures") { (figures) } }
}

fn trend(outcomes: &[bool]) -> View {
    let Some((words, picture)) = trend::in_words(outcomes).zip(trend::picture(outcomes)) else {
        return View::new();
    };

    view! {
        p { (words) }
        div(class="line-chart", dangerously_set_inner_html=picture)
        p(class="aside") { (say!(about_trend, games = trend::GAMES_IN_RATE)) }
    }
}

fn averages(averages: &Averages, rules: &RuleSet) -> View {
    if averages.home.is_none() {
        return View::new();
    }
    let figures = vec![
        match rules.sends_suits_whole() {
            true => figure(say!(mean_turned), or_dash(averages.turned)),
            false => figure(say!(mean_home), or_dash(averages.home)),
        },
        figure(say!(mean_time), or_dash(averages.seconds.map(|it| clock(1000 * it as u64)))),
        figure(say!(mean_moves), or_dash(averages.moves)),
    ];
    let count = |medal: Medal| {
        let (picture, words) = (
            widgets::medal(medal),
            say!(count_of_medals, count = averages.medals[medal as usize], medal = medal.name()),
        );
        view! { li { (picture) " " (words) } }
    };
    let medals = Vec::from_iter(Medal::ALL.into_iter().rev().map(count));
    view! { dl(class="figures") { (figures) } ul(class="medals", aria-label=say!(medals)) { (medals) } }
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
        .map(Grade::title)
        .into_iter()
        .zip(&stats.graded)
        .chain([(say!(daily), &stats.daily), (say!(any_shuffle), &stats.shuffled)])
        .map(row)
        .collect::<Vec<_>>();
    let heads = Vec::from(
        [say!(deals), say!(games_played), say!(won_unaided), say!(games_won_with_help)]
            .map(|head| view! { th(scope="col") { (head) } }),
    );
    view! { table(class="tallies") { thead { tr { (heads) } } tbody { (rows) } } }
}

fn scores(scores: &[usize], rules: &RuleSet) -> View {
    if scores.len() < LEAST_GAMES_CHARTED {
        return View::new();
    }
    let (counted, most) = match rules.sends_suits_whole() {
        true => ("turned", rules.cards() + rules.cards_dealt_face_down()),
        false => ("home", rules.cards()),
    };
    let picture = chart::bars(scores, most);
    let caption = say!(about_scores, counted, most);
    view! { div(class="chart", dangerously_set_inner_html=picture) p(class="aside") { (caption) } }
}

fn row(host: &'static Host, summary: &Summary) -> View {
    let Some(start) = summary.parse_start() else { return View::new() };
    let (title, rules) = (summary.title(&start), start.rules());
    let medal = Medal::of(summary, rules).filter(|_| summary.best.is_none() && summary.lost);
    let (class, result) = match summary.aid() {
        Some(Aid::Nothing) => ("result won", say!(won)),
        Some(Aid::Help) => ("result won", say!(won_with_help)),
        Some(Aid::Watching) => ("result", say!(watched)),
        None if summary.lost => ("result", say!(lost)),
        None => ("result", say!(in_progress)),
    };
    let (millis, moves) =
        summary.best.map_or((summary.millis, summary.moves), |win| (win.millis, win.moves));
    let mut facts = Vec::from_iter(summary.date().map(browser::date));
    facts.extend([say!(count_of_moves, moves), clock(millis)]);
    let score = Score::of(summary, rules).filter(|_| summary.best.is_none());
    facts.extend(score.map(|score| say!(score_at_best, score = score.told(rules))));
    facts.extend(medal.map(|medal| say!(medal_name, medal = medal.name())));
    let assessment = summary.assessment().filter(|it| it.decisions > 0);
    let points = |cost: usize| say!(mistakes_cost, points = cost.saturating_add(5) / 10);
    let costly = assessment.map(|it| say!(costly_moves, count = it.costly_moves()));
    facts.extend(costly.or(summary.cost_of_decisions().map(points)));
    facts.extend((summary.hints > 0).then(|| say!(count_of_hints, count = summary.hints)));
    facts.extend((summary.linked_moves > 0).then(|| say!(from_a_link).to_owned()));
    let (facts, id) = (facts.join(" · "), summary.id.clone());
    view! {
        li {
            button(r#type="button", title=say!(reopen), on:click=move |_| host.send(Form::Past(id.clone()))) {
                span { strong { (title) } " " small { (facts) } }
                " "
                span(class=class) { (result) }
            }
        }
    }
}
