//! The list of games as a player meets it: how hard each is, and which ones a search finds.

use thieves_rules::games::{GameRecord, Rates};

pub fn difficulty(game: &GameRecord) -> &'static str {
    match game.rates.hints_win {
        85.. => "Gentle",
        60.. => "Kind",
        35.. => "Testing",
        _ => "Harsh",
    }
}

/// How often a game can be won, in a few sentences.
pub fn odds(game: &GameRecord) -> String {
    let Rates { hints_win, winnable, unwinnable, deals } = game.rates;
    // No 95% interval from so many deals is wider than this on either side.
    let margin = (98.0 / f32::from(deals).sqrt()).ceil();
    let title = game.rules.title;
    let bounds = match unwinnable {
        0 => String::new(),
        _ => format!(
            " It proved that no play wins another {unwinnable}%. So between {winnable}% and {}% \
             can be won, give or take {margin} points.",
            100 - unwinnable
        ),
    };
    format!(
        "The solver, which sees every card, won {winnable}% of {deals} deals of {title}.{bounds} \
         The hints see only what you see, and win about {hints_win}%."
    )
}

/// Whether each word of a search begins a word of the game's names, rules or difficulty.
pub fn matches(game: &GameRecord, search: &str) -> bool {
    let words = |text: &str| -> Vec<String> {
        let text = text
            .replace(['é', 'É'], "e")
            .to_ascii_lowercase()
            .replace("saint", "st")
            .replace("color", "colour");
        let text = text.replace("40", "forty").replace("60", "sixty");
        text.split(|letter: char| letter.is_ascii() && !letter.is_ascii_alphanumeric())
            .map(str::to_owned)
            .collect()
    };
    let help = game.help();
    let known = words(&format!(
        "{} {} {} {} {} solitaire patience",
        game.rules.title,
        game.other_names.join(" "),
        help.in_a_line,
        difficulty(game),
        help.keywords,
    ));
    words(search).iter().all(|word| known.iter().any(|known| known.starts_with(word)))
}

#[cfg(test)]
mod tests {
    use thieves_rules::games::GAMES;

    use super::*;

    fn found(search: &str) -> Vec<&'static str> {
        GAMES.iter().filter(|game| matches(game, search)).map(|game| game.rules.name).collect()
    }

    #[test]
    fn the_odds_have_an_upper_bound_only_where_deals_were_proved_lost() {
        let told = |rates| odds(&GameRecord { rates, ..GAMES[0] });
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
            "Roosevelt at San Juan",
            "40 thieves solitaire",
        ] {
            assert_eq!(found(name), ["forty-thieves"], "{name}");
        }
        assert_eq!(found("san juan"), ["forty-thieves", "san-juan-hill"]);
        assert_eq!(found("runs colors"), ["number-ten", "rank-and-file"]);
        assert_eq!(found("harsh two decks"), ["forty-thieves"]);
        assert_eq!(found("gentle same suit"), ["limited", "lucas"]);
        assert_eq!(found("alternating"), found("alternate"));
        assert_eq!(found("Forty & Eight"), ["forty-and-eight"]);
        assert_eq!(
            (found("").len(), found("chess").len(), found("蜘蛛").len()),
            (GAMES.len(), 0, 0)
        );
    }
}
