//! The games as a player meets them: their rules in words, how hard they are, and their other names.

use thieves_rules::{Build, RuleSet};

/// Per cent of deals that the hints win and that the solver has won, in the order of the games.
/// They are rounded down, so that 100 means every deal. A test holds them to `docs/winnability.md`.
const RATES: [[u8; 2]; RuleSet::ALL.len()] = [
    [28, 52],
    [47, 68],
    [90, 98],
    [99, 100],
    [57, 83],
    [79, 98],
    [29, 63],
    [73, 99],
    [43, 95],
    [89, 100],
    [81, 100],
    [96, 100],
];

pub struct Difficulty {
    pub name: &'static str,
    pub hints_win: u8,
    pub winnable: u8,
}

pub fn difficulty(rules: &RuleSet) -> Difficulty {
    let [hints_win, winnable] =
        RATES[RuleSet::ALL.iter().position(|game| game == rules).unwrap_or(0)];
    let name = match hints_win {
        85.. => "Gentle",
        60.. => "Kind",
        35.. => "Testing",
        _ => "Harsh",
    };
    Difficulty { name, hints_win, winnable }
}

/// "Build down in suit, one card at a time"
pub fn building(rules: &RuleSet) -> String {
    let suits = match rules.build {
        Build::Suit => "in suit",
        Build::AlternateColours => "in alternate colours",
        _ => "on any other suit",
    };
    let moving = if rules.groups { "moving runs together" } else { "one card at a time" };
    format!("Build down {suits}, {moving}")
}

/// All that sets a game apart, in a line.
pub fn in_a_line(rules: &RuleSet) -> String {
    let RuleSet { piles, depth, face_down, .. } = *rules;
    let mut line = format!("{piles} piles of {depth}");
    if face_down > 0 {
        line += &format!(", {face_down} face down");
    }
    line += &format!(". {}.", building(rules));
    for (applies, words) in [
        (rules.decks == 3, " Three decks."),
        (rules.aces_home, " Aces start at home."),
        (rules.redeals > 0, " One redeal."),
    ] {
        line += if applies { words } else { "" };
    }
    line
}

/// The whole rules, a sentence or two to a point.
pub fn in_full(rules: &RuleSet) -> [String; 5] {
    let RuleSet { decks, piles, depth, face_down, .. } = *rules;
    let either =
        |first: bool, one: &'static str, other: &'static str| if first { one } else { other };
    let (pack, stock) = (52 * u16::from(decks), stock_size(rules));
    let copies = either(decks == 3, "three", "two");
    let aces = either(rules.aces_home, " The aces start there.", "");
    let facing = match face_down {
        0 => "all face up".to_owned(),
        1 => "the first of each face down until uncovered".to_owned(),
        _ => format!("the first {face_down} of each face down until uncovered"),
    };
    let base = match rules.build {
        Build::Suit => "its own suit",
        Build::AlternateColours => "the other colour",
        _ => "any suit but its own",
    };
    let moving = either(
        rules.groups,
        "You may move a run at the end of a pile, whole or in part, or",
        "One card moves at a time: the free card at the end of a pile, or",
    );
    let passes = either(
        rules.redeals > 0,
        "When it runs out, turn the waste over for one more pass.",
        "You go through it only once.",
    );
    [
        format!(
            "Send all {pack} cards home, onto the foundations above the piles. Each suit has {copies}, and each builds from ace to king.{aces}"
        ),
        format!(
            "There are {piles} piles of {depth} cards, {facing}. The other {stock} are the stock."
        ),
        format!("{moving} the top card of the waste."),
        format!(
            "A card may go onto the next higher card of {base}, into an empty pile, or home. A card at home stays there."
        ),
        format!("Turn the stock onto the waste one card at a time, whenever you like. {passes}"),
    ]
}

/// As it is dealt.
pub fn stock_size(rules: &RuleSet) -> usize {
    let in_play = if rules.aces_home { 48 } else { 52 } * usize::from(rules.decks);
    in_play - usize::from(rules.piles * rules.depth)
}

/// What the solver sees and a player does not.
pub fn hidden_cards(rules: &RuleSet) -> &'static str {
    if rules.face_down > 0 { "the hidden cards" } else { "the stock" }
}

pub fn other_names(rules: &RuleSet) -> &'static str {
    match rules.name {
        "forty-thieves" => "Napoleon at St Helena, Big Forty, Le Cadran, Roosevelt at San Juan",
        "maria" => "Maria Luisa",
        "rank-and-file" => "Dress Parade",
        _ => "",
    }
}

/// Whether each word of a search begins a word of the game's names, rules or difficulty.
pub fn matches(rules: &RuleSet, search: &str) -> bool {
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
    let known = words(&format!(
        "{} {} {} {} {} {} solitaire patience",
        rules.title,
        other_names(rules),
        in_a_line(rules),
        difficulty(rules).name,
        if rules.decks == 3 { "3" } else { "two 2 decks" },
        match rules.build {
            Build::Suit => "same",
            Build::AlternateColours => "alternating",
            _ => "",
        },
    ));
    words(search).iter().all(|word| known.iter().any(|known| known.starts_with(word)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found(search: &str) -> Vec<&'static str> {
        RuleSet::ALL.iter().filter(|rules| matches(rules, search)).map(|rules| rules.name).collect()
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
        assert_eq!((found("").len(), found("spider").len(), found("蜘蛛").len()), (12, 0, 0));
    }

    #[test]
    fn no_two_games_are_described_alike() {
        let lines: std::collections::HashSet<String> = RuleSet::ALL.iter().map(in_a_line).collect();
        assert_eq!(lines.len(), RuleSet::ALL.len());
        for &rules in RuleSet::ALL {
            let deal = thieves_rules::Position::deal(rules, thieves_rules::DealNumber::MAX);
            assert_eq!(stock_size(&rules), deal.stock().len());
        }
    }

    #[test]
    fn the_rates_are_those_of_the_manual() {
        let manual = include_str!("../../../../docs/winnability.md");
        for rules in RuleSet::ALL {
            let row = manual
                .lines()
                .find(|row| row.starts_with(&format!("| {} |", rules.title)))
                .unwrap();
            let share = |column: usize| {
                row.split('|')
                    .nth(column)
                    .unwrap()
                    .split('%')
                    .next()
                    .unwrap()
                    .trim()
                    .parse::<f32>()
                    .unwrap()
            };
            let Difficulty { hints_win, winnable, .. } = difficulty(rules);
            assert_eq!([hints_win, winnable], [share(4) as u8, share(2) as u8], "{row}");
        }
    }
}
