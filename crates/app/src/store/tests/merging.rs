//! Exports from two devices that have shared games.

use proptest::prelude::*;

use super::*;
use crate::testing::seeded;

fn device(exports: &[&str]) -> Visit {
    let mut session = Visit::open(tab(&Rc::default()));
    exports.iter().for_each(|export| _ = session.import(export).unwrap());
    session
}

/// The statistics, and how each game stands.
fn record(mut session: Visit) -> (Stats, Vec<String>) {
    let games = played(session.summaries());
    let standing = |game: &crate::game::Shared| {
        format!("{} {:?}", game.original_id(), (game.moves, game.lost, game.aid(), game.hints))
    };
    let mut standings: Vec<_> = games.iter().map(standing).collect();
    standings.sort();
    (stats(&mut session), standings)
}

#[test]
fn a_game_given_up_on_one_device_is_lost_on_the_other() {
    let mut first = on_deal_2(tab(&Rc::default()));
    win(&mut first);
    first.choose(Choice::NewDeal(ANY_SHUFFLE));
    play(&mut first, "s");
    let mut second = device(&[&first.export()]);
    second.choose(Choice::NewDeal(ANY_SHUFFLE));
    first.import(&second.export()).unwrap();
    assert!(first.game().summary.lost);
    assert_eq!(stats(&mut first), stats(&mut second));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn merging_gives_the_same_in_either_order_and_twice(
        steps in prop::collection::vec((0..2usize, 0..6u8), 0..14),
    ) {
        let mut first = on_deal_2(tab(&Rc::default()));
        play(&mut first, "s u");
        let mut devices = [device(&[&first.export()]), first];
        for (nth, step) in steps {
            let session = &mut devices[nth];
            match step {
                0 => _ = session.choose(Choice::NewDeal(ANY_SHUFFLE)),
                1 => _ = session.apply(&"s".parse().unwrap()),
                2 => _ = session.apply(&Change::Undo),
                3 => _ = session.apply(&Change::play(win_of_deal_2())),
                4 => session.note(|game| game.hints += 1),
                _ => _ = session.choose(Choice::Previous),
            }
        }
        let [one, other] = devices.map(|mut session| session.export());
        let merged = record(device(&[&one, &other]));
        prop_assert_eq!(&merged, &record(device(&[&other, &one])));
        prop_assert_eq!(&merged, &record(device(&[&one, &other, &one, &other])));
    }
}
