//! The names of games, alone or in a title.

use std::ops::Range;
use std::str::FromStr;

use thieves_words::say;

use super::cards::tokens;
use super::words::plain;
use super::{NotationError, quoted};
use crate::games::GAMES;
use crate::{DealNumber, RuleSet};

/// Words that may stand beside a game's name or a deal's number, and add nothing.
const FILLERS: [&str; 9] =
    ["solitaire", "patience", "game", "variant", "of", "in", "the", "number", "no"];
/// A title that names one of these is not about a game that is played here.
const OTHER_GAMES: [&str; 5] = ["klondike", "freecell", "yukon", "spiderette", "scorpion"];

/// The words of a text, each spelt in one way.
fn spelt(text: &str) -> Vec<String> {
    let text = text.replace(['é', 'É'], "e").replace('&', " and ").to_ascii_lowercase();
    tokens(&text).map(|word| if word == "saint" { "st" } else { word }.to_owned()).collect()
}

/// The game with the longest name among the words, and where that lies.
fn find(words: &[String]) -> Option<(RuleSet, Range<usize>)> {
    let is_same = |(word, known): (&String, &String)| {
        word == known
            || matches!(
                (&**word, &**known),
                ("1", "one")
                    | ("2", "two")
                    | ("4", "four")
                    | ("suit", "suits")
                    | ("suits", "suit")
                    | ("40", "forty")
                    | ("60", "sixty")
                    | ("8", "eight")
                    | ("10", "ten")
            )
    };
    let names = GAMES.iter().flat_map(|game| {
        game.other_names.iter().chain([&game.rules.name]).map(|name| (game.rules, spelt(name)))
    });
    let found = names.filter_map(|(rules, name)| {
        let apart = words.windows(name.len()).position(|run| run.iter().zip(&name).all(is_same));
        let joined = || words.iter().position(|word| *word == name.concat()).map(|at| at..at + 1);
        Some((rules, apart.map(|at| at..at + name.len()).or_else(joined)?))
    });
    found.max_by_key(|(_, place)| place.len())
}

/// What a line says that holds nothing else, as "Maria", "deal 7" and "Deal #7 of Maria" do.
pub(super) fn heading(line: &str) -> Option<(Option<RuleSet>, Option<DealNumber>)> {
    let mut words = spelt(line);
    let rules = find(&words).map(|(rules, place)| {
        words.drain(place);
        rules
    });
    let is_numbered =
        line.contains('#') || words.iter().any(|word| word == "deal" || word == "game");
    words.retain(|word| word != "deal" && !FILLERS.contains(&&**word));
    match &words[..] {
        [] => rules.map(|rules| (Some(rules), None)),
        [number] if is_numbered => Some((rules, Some(number.parse().ok()?))),
        _ => None,
    }
}

/// The name of a game other than `rules`, if a line of prose has one.
pub(super) fn other_game_in(line: &str, rules: RuleSet) -> Option<String> {
    let words = spelt(line);
    let ours = find(&words).filter(|&(named, _)| named != rules);
    let foreign = || words.iter().find(|word| OTHER_GAMES.contains(&word.as_str())).cloned();
    ours.map(|(named, _)| named.title()).or_else(foreign)
}

impl FromStr for RuleSet {
    type Err = NotationError;

    /// Takes any of a game's names.
    fn from_str(text: &str) -> Result<RuleSet, NotationError> {
        if let Some(&rules) = RuleSet::ALL.iter().find(|rules| rules.name == text) {
            return Ok(rules);
        }
        let folded = plain(text);
        let Some((Some(rules), None)) = heading(&folded) else {
            let known: Vec<_> =
                RuleSet::ALL.iter().map(|rules| say!(typed_name, game = rules.name)).collect();
            let (asked, known) = (quoted(folded.trim()), known.join(", "));
            let cause = say!(no_such_game, asked, known);
            return Err(NotationError::new(cause));
        };
        Ok(rules)
    }
}
