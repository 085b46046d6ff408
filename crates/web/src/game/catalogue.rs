//! The list of games as a player meets it: how hard each is, and which ones a search finds.

use thieves_rules::games::GameRecord;

pub fn difficulty(game: &GameRecord) -> &'static str {
    match game.rates.hints_win {
        85.. => "Gentle",
        60.. => "Kind",
        35.. => "Testing",
        _ => "Harsh",
    }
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
