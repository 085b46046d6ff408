//! Survey rows name the version of the hints, so that different players' wins are never merged.

use thieves_rules::{Position, RuleSet};
use thieves_solver::Player;

use crate::{printed, rows, thieves};

/// How each version plays, from version 1 on. Add to it, and never change an entry.
const PLAY_OF_VERSION: &[u64] =
    &[0x2dbd_5632_cb25_16c4, 0x4ab5_396a_ff11_14d6, 0x1d0c_cf38_36db_0c1d];

/// FNV-1a over the moves of one whole deal of each game. The library's hasher may change.
fn fingerprint_of_play() -> u64 {
    let moves = RuleSet::ALL.iter().flat_map(|&rules| {
        Player::default().play_out(&mut Position::deal(rules, "100001".parse().unwrap()))
    });
    let text: String = moves.map(|made| format!("{made} ")).collect();
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    })
}

#[test]
fn the_hints_play_as_their_version_says() {
    let play = fingerprint_of_play();
    assert!(
        PLAY_OF_VERSION.last() == Some(&play),
        "the hints play differently: add {play:#018x} to PLAY_OF_VERSION, and raise HINTS_VERSION"
    );
    let survey = ["survey", "--deals", "1", "--player", "hints", "--game", "beleaguered-castle"];
    let row = rows(&printed(&mut thieves(&survey))).remove(0);
    assert_eq!(row["player_version"], PLAY_OF_VERSION.len(), "raise HINTS_VERSION");
}
