//! The list of games as a player meets it: how hard each is, and which ones a search finds.

use thieves_rules::games::{GAMES, GameRecord, Rates};
use thieves_rules::{RuleSet, Suit};
use thieves_words::{paragraph, say};

use super::dialect::unaccented;

/// Per cent won by the hints, from which a game is called kind, and found as an easy one.
const KIND: u8 = 60;

/// The game after which each family is named.
pub fn families() -> impl Iterator<Item = &'static GameRecord> {
    GAMES.iter().filter(|game| game.family().next().is_some_and(|first| first.rules == game.rules))
}

/// Where a family's games differ only in their suits, each with the name of its choice, fewest first.
pub fn choice_of_suits(game: &GameRecord) -> Vec<(&'static str, &'static GameRecord)> {
    let named = |game: &'static GameRecord| match game.rules.copies(Suit::Spades) {
        8 => (say!(one_suit), game),
        4 => (say!(two_suits), game),
        _ => (say!(four_suits), game),
    };
    let mut choices =
        Vec::from_iter(game.family().filter(|it| it.rules.sends_suits_whole()).map(named));
    choices.reverse();
    choices
}

pub fn difficulty(game: &GameRecord) -> &'static str {
    match game.rates.hints_win {
        // Its hints follow the solver, so their wins say nothing of how a person fares.
        _ if !game.rules.hides_cards() => say!(all_skill),
        85.. => say!(gentle),
        KIND.. => say!(kind),
        45.. => say!(testing),
        _ => say!(harsh),
    }
}

/// How often a game can be won, in a few sentences.
pub fn odds(game: &GameRecord) -> String {
    let Rates { hints_win, winnable, unwinnable, deals } = game.rates;
    // No 95% interval from so many deals is wider than this on either side.
    let margin = 98u16.div_ceil(deals.isqrt().max(1));
    let sentences = [
        Some(say!(solver_won, winnable, deals, game = game.rules)),
        (unwinnable > 0)
            .then(|| say!(solver_proved, unwinnable, winnable, most = 100 - unwinnable, margin)),
        Some(say!(hints_win, hides = game.rules.hides_cards(), share = hints_win)),
    ];
    paragraph(sentences)
}

/// The words of a text, spelt in one way.
fn words(text: &str) -> Vec<String> {
    let text = unaccented(text).replace(['-', '’'], " ");
    let spelt = |word: &str| match word {
        "saint" => "st".to_owned(),
        "1" => "one".to_owned(),
        "2" => "two".to_owned(),
        "4" => "four".to_owned(),
        "8" => "eight".to_owned(),
        "10" => "ten".to_owned(),
        "no" => "number".to_owned(),
        "facedown" => "face".to_owned(),
        "40" => "forty".to_owned(),
        "60" => "sixty".to_owned(),
        _ => word.replace("color", "colour"),
    };
    // A count of decks is one word, so that it does not find a count of piles.
    let text = [
        ("2 d", "two-d"),
        ("two d", "two-d"),
        ("3 d", "three-d"),
        ("three d", "three-d"),
        ("1 d", "one-d"),
        ("one d", "one-d"),
    ]
    .iter()
    .fold(text, |text, (apart, joined)| text.replace(apart, joined));
    text.split(|letter: char| letter.is_ascii() && !letter.is_ascii_alphanumeric() && letter != '-')
        .filter(|word| !word.is_empty())
        .map(spelt)
        .collect()
}

/// The games in whose names, rules or difficulty each word of a search begins a word. Those that it
/// names come first.
pub fn search(text: &str) -> Vec<&'static GameRecord> {
    let wanted = words(text);
    let closeness = |game: &GameRecord| {
        let (title, help) = (game.rules.title(), game.help());
        let names = format!("{title} {} {}", game.rules.name, game.other_names.join(" "));
        let RuleSet { decks, build, groups, face_down: down, .. } = game.rules;
        let (hides, family) =
            (game.rules.hides_cards(), game.family().next().map(|it| it.rules.name));
        let keywords = say!(
            keywords,
            decks,
            build,
            groups,
            hides,
            down,
            easy = hides && game.rates.hints_win >= KIND
        );
        let all =
            [&names, &help.in_a_line, difficulty(game), &keywords, &say!(family_names, family)]
                .join(" ");
        [&*title, &names, &all].map(words).iter().position(|known| {
            wanted.iter().all(|word| known.iter().any(|known| known.starts_with(word)))
        })
    };
    let found = |rank| GAMES.iter().filter(move |game| closeness(game) == Some(rank));
    (0..3).flat_map(found).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found(text: &str) -> Vec<&'static str> {
        search(text).iter().map(|game| game.rules.name).collect()
    }

    #[test]
    fn the_odds_have_an_upper_bound_only_where_deals_were_proved_lost() {
        let told = |rates| {
            let mut game = GAMES[0];
            game.rates = rates;
            odds(&game)
        };
        assert_eq!(
            told(Rates { deals: 5000, ..Rates::new(30, 50, 20) }),
            "The solver, which sees every card, won 50% of 5000 deals of Forty Thieves. It proved \
             that no play wins another 20%. So between 50% and 80% can be won, give or take 2 \
             points. The hints see only what you see, and win about 30%."
        );
        assert!(!told(Rates::new(90, 100, 0)).contains("between"));
    }

    #[test]
    fn a_search_knows_other_names_and_rules() {
        for name in [
            "Napoleon at St. Helena",
            "napoléon",
            "saint helena",
            " BIG FORTY ",
            "le cadran",
            "quaranta ladroni",
            "Roosevelt at San Juan",
            "40 thieves solitaire",
        ] {
            assert_eq!(found(name), ["forty-thieves"], "{name}");
        }
        assert_eq!(found("san juan"), ["san-juan-hill", "forty-thieves"]);
        assert_eq!(found("3 decks"), ["sixty-thieves"]);
        assert_eq!(found("three decks"), ["sixty-thieves"]);
        assert!(found("easy").contains(&"lucas") && !found("easy").contains(&"forty-thieves"));
        assert_eq!([found("forty bandits"), found("kettle")], [["josephine"], ["san-juan-hill"]]);
        assert_eq!(found("runs colors"), ["number-ten", "rank-and-file"]);
        assert_eq!(found("harsh two decks"), ["forty-thieves", "spider"]);
        assert_eq!(found("spider 2 suits")[0], "spider-two-suits");
        assert_eq!(found("one deck"), ["beleaguered-castle"]);
        assert_eq!(found("gentle same suit"), ["limited", "lucas", "forty-and-eight"]);
        assert_eq!(found("alternating"), found("alternate"));
        for name in ["Forty & Eight", "forty-eight", "40 and 8"] {
            assert_eq!(found(name)[0], "forty-and-eight", "{name}");
        }
        assert_eq!(found("no. 10"), ["number-ten"]);
        assert_eq!(found("face-down")[..3], ["number-ten", "rank-and-file", "indian"]);
        assert_eq!(found("group")[..3], ["josephine", "number-ten", "rank-and-file"]);
        assert_eq!(
            (found("").len(), found("chess").len(), found("蜘蛛").len()),
            (GAMES.len(), 0, 0)
        );
    }
}
