//! The rules of Forty Thieves and its relatives, in words.

use crate::games::record::Help;
use crate::{Build, RuleSet};

/// The gist of the strategy that the classic game's help gives in full.
const ADVICE: &[(&str, &str)] = &[
    (
        "Plan the whole turn",
        "before you turn a card. Look a few moves ahead, and make only those that gain something.",
    ),
    ("Keep the waste short.", "Each card buries the one before, and all must come off again."),
    (
        "Empty a pile, and win it back.",
        "It is your room to work. Do not give your last one up for a single card.",
    ),
    (
        "Watch for the twin.",
        "When only one of two cards can move, choose the one that uncovers more.",
    ),
];

const CLASSIC_LORE: &str = "Forty Thieves is also called Napoleon at St Helena, Big Forty, Le Cadran \
    and Roosevelt at San Juan. That Napoleon played it in exile is probably legend. Careful players \
    win about one deal in ten, so every win is an event.";

pub fn greeting(rules: &RuleSet) -> String {
    format!("{}, and send every card home from ace to king.", building(rules))
}

pub fn help(rules: &RuleSet) -> Help {
    let decks = if rules.decks == 3 { "three-decks" } else { "two-decks" };
    let suits = match rules.build {
        Build::Suit => "same",
        Build::AlternateColours => "alternating",
        Build::OtherSuit | Build::AnySuit | Build::SuitEitherWay => "",
    };
    let moving = if rules.groups { "groups sequences" } else { "" };
    Help {
        captions: &[
            ("foundations, from ace to king", 5),
            ("piles, built down", 64),
            ("stock and waste", 75),
        ],
        in_a_line: in_a_line(rules),
        in_full: in_full(rules),
        advice: ADVICE,
        lore: lore(rules),
        keywords: format!("{decks} {suits} {moving}"),
    }
}

/// A relative is told by how it differs from the classic game.
fn lore(rules: &RuleSet) -> String {
    let RuleSet { title, piles, depth, face_down, .. } = *rules;
    let classic = RuleSet::FORTY_THIEVES;
    let differences = [
        (rules.decks == 3, "it has three decks".to_owned()),
        (
            (piles, depth) != (classic.piles, classic.depth),
            format!("it deals {piles} piles of {depth}, and not 10 of 4"),
        ),
        (face_down > 0, "some cards in the piles lie face down".to_owned()),
        (rules.aces_home, "the aces start at home".to_owned()),
        (rules.build != classic.build, format!("cards build {}", suits(rules))),
        (rules.groups, "runs move together".to_owned()),
        (rules.redeals > 0, "the waste is turned over for a second pass".to_owned()),
    ];
    let differences =
        differences.into_iter().filter_map(|(applies, words)| applies.then_some(words));
    match Vec::from_iter(differences).join("; ") {
        none if none.is_empty() => CLASSIC_LORE.to_owned(),
        all => {
            format!("{title} is a relative of Forty Thieves, and differs from it in this: {all}.")
        }
    }
}

fn suits(rules: &RuleSet) -> &'static str {
    match rules.build {
        Build::Suit => "in suit",
        Build::AlternateColours => "in alternate colours",
        Build::OtherSuit => "on any other suit",
        Build::AnySuit | Build::SuitEitherWay => unreachable!("no relative builds so"),
    }
}

/// "Build down in suit, one card at a time"
fn building(rules: &RuleSet) -> String {
    let moving = if rules.groups { "moving runs together" } else { "one card at a time" };
    format!("Build down {}, {moving}", suits(rules))
}

fn in_a_line(rules: &RuleSet) -> String {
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

fn in_full(rules: &RuleSet) -> Vec<String> {
    let RuleSet { decks, piles, depth, face_down, .. } = *rules;
    let either =
        |first: bool, one: &'static str, other: &'static str| if first { one } else { other };
    let (pack, stock) = (rules.cards(), rules.stock_as_dealt());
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
        Build::OtherSuit => "any suit but its own",
        Build::AnySuit | Build::SuitEitherWay => unreachable!("no relative builds so"),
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
    vec![
        format!(
            "Send all {pack} cards home, onto the foundations. Each suit has {copies}, and each builds from ace to king.{aces}"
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
