//! The rules of Forty Thieves and its relatives, in words.

use thieves_words::say;

use crate::RuleSet;
use crate::games::record::Help;

pub fn greeting(rules: &RuleSet) -> String {
    say!(thieves_greeting, build = rules.build, groups = rules.groups)
}

pub fn help(rules: &RuleSet) -> Help {
    let RuleSet {
        decks,
        piles,
        depth,
        face_down: down,
        build,
        groups,
        aces_home: aces,
        redeals,
        ..
    } = *rules;
    Help {
        captions: vec![
            (say!(caption_foundations), 5),
            (say!(caption_piles), 64),
            (say!(caption_stock), 83),
        ],
        in_a_line: say!(thieves_in_a_line, piles, depth, down, build, groups, decks, aces, redeals),
        in_full: vec![
            say!(thieves_aim, pack = rules.cards(), decks, aces),
            say!(thieves_layout, piles, depth, down, stock = rules.stock_as_dealt()),
            say!(thieves_moving, groups),
            say!(thieves_building, build),
            say!(thieves_stock, redeals),
        ],
        advice: say!(thieves_advice),
        lore: lore(rules),
    }
}

/// A relative is told by how it differs from the classic game.
fn lore(rules: &RuleSet) -> String {
    let (RuleSet { piles, depth, build, .. }, classic) = (*rules, RuleSet::FORTY_THIEVES);
    let differences = [
        (rules.decks == 3, say!(differs_in_decks)),
        ((piles, depth) != (classic.piles, classic.depth), &say!(differs_in_piles, piles, depth)),
        (rules.face_down > 0, say!(differs_in_backs)),
        (rules.aces_home, say!(differs_in_aces)),
        (build != classic.build, &say!(differs_in_building, build)),
        (rules.groups, say!(differs_in_runs)),
        (rules.redeals > 0, say!(differs_in_redeal)),
    ];
    let differences =
        differences.into_iter().filter_map(|(applies, words)| applies.then_some(words));
    match Vec::from_iter(differences).join(say!(between_clauses)) {
        none if none.is_empty() => say!(thieves_lore).to_owned(),
        differences => say!(relative_lore, game = rules, differences),
    }
}
