//! The lookahead cannot peek.

use thieves_rules::Position;

use super::GAMES;
use crate::games::Spider;
use crate::games::forty_thieves::tests::fairness::with_hidden_cards_reversed;
use crate::games::forty_thieves::tests::positions::deal_of;
use crate::games::tableau::planner::{look_ahead, outlook};
use crate::search::fair::lookahead::Lookahead;
use crate::{Player, Setup};

/// A view would hide the difference, so the searches are handed the real cards.
#[test]
fn spiders_plans_and_odds_do_not_depend_on_an_unseen_card() {
    let advice = |position: &Position| {
        let (setup, lookahead) = (Setup::shipped(position.rules()), &mut Lookahead::default());
        (
            look_ahead::<Spider>(lookahead, position, &setup),
            outlook(lookahead, position, &setup, 250),
        )
    };
    for game in &GAMES[..3] {
        let mut position = deal_of(game, 100_001);
        for (nth, made) in Player::default().play_out(&mut position.clone()).into_iter().enumerate()
        {
            if nth % 9 == 0 && !position.stock().is_empty() {
                let other = with_hidden_cards_reversed(&position);
                assert_ne!(other, position);
                assert_eq!(advice(&other), advice(&position), "{position}");
            }
            position.play(made).unwrap();
        }
    }
}
