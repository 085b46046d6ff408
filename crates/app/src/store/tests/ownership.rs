//! Which game is the player's own, and what counts for it.

use proptest::prelude::*;
use thieves_coach::deals;
use thieves_rules::Move;

use super::*;
use crate::game::{Aid, daily};
use crate::testing::{deal_link, seeded};

const DAY: i32 = 20_813;

fn rules(name: &str) -> RuleSet {
    name.parse().unwrap()
}

fn id(session: &Visit) -> String {
    session.game().summary.id.clone()
}

fn link(session: &mut Visit, link: &str) {
    assert!(session.choose(Choice::Link(link.into())));
}

fn numbered(session: &mut Visit, game: &str, number: u32) {
    let replay =
        format!("game: {game}\ndeal: {number}").parse::<thieves_rules::Replay>().unwrap().into();
    session.choose(Choice::NewDeal(Deal::Given(replay)));
}

fn away_and_back(session: &mut Visit) -> String {
    let here = session.game().rules();
    session.choose(Choice::Kind(rules("indian")));
    session.choose(Choice::Kind(here));
    id(session)
}

fn on_day(day: i32) -> Visit {
    let browser: Rc<Browser> = Rc::default();
    browser.time.set(day as u64 * 86_400_000);
    Visit::open(tab(&browser))
}

#[test]
fn an_import_restores_each_kinds_own_deal_even_an_unmoved_one() {
    let mut here = Visit::open(tab(&Rc::default()));
    numbered(&mut here, "maria", 11);
    play(&mut here, "s");
    let eleven = id(&here);
    numbered(&mut here, "maria", 12);
    play(&mut here, "s");
    here.choose(Choice::Past(eleven));
    play(&mut here, "s");
    numbered(&mut here, "streets", 4242);
    here.choose(Choice::Kind(CLASSIC));
    let mut there = Visit::open(tab(&Rc::default()));
    there.import(&here.export()).unwrap();
    for name in ["maria", "streets", "forty-thieves"] {
        here.choose(Choice::Kind(rules(name)));
        there.choose(Choice::Kind(rules(name)));
        assert_eq!(there.game().replay(), here.game().replay(), "{name}");
    }
    there.choose(Choice::Kind(rules("maria")));
    assert_eq!(there.game().title(), "Deal 11");
}

#[test]
fn looking_at_a_past_win_or_a_friends_link_displaces_nothing() {
    let mut session = on_deal_2(tab(&Rc::default()));
    win(&mut session);
    let won = id(&session);
    session.choose(Choice::NewDeal(ANY_SHUFFLE));
    play(&mut session, "s");
    let own = id(&session);
    for look in [Choice::Past(won.clone()), Choice::Link("#deal=7&moves=s".into())] {
        session.choose(look);
        assert_eq!(session.current().kinds_in_progress(), [CLASSIC]);
        assert_eq!(away_and_back(&mut session), own);
    }
    session.choose(Choice::Past(won));
    session.choose(Choice::Kind(CLASSIC));
    assert_eq!(id(&session), own);
    link(&mut session, "#deal=7");
    play(&mut session, "s");
    assert_eq!(id(&session), away_and_back(&mut session));
}

#[test]
fn a_link_to_ones_own_game_is_that_game() {
    let (browser, line) = (Rc::default(), win_of_deal_2());
    let mut first = on_deal_2(tab(&browser));
    first.apply(&Change::play(line[..30].to_vec())).unwrap();
    let own = id(&first);
    first.choose(Choice::Kind(rules("lucas")));
    let mut second = Visit::open(tab(&browser));
    link(&mut second, &deal_link(2, &line[..30]));
    assert_eq!(id(&second), own);
    second.apply(&Change::play(line[30..].to_vec())).unwrap();
    assert_eq!(stats(&mut second).shuffled, Tally { played: 1, unaided: 1, helped: 0 });
    link(&mut first, &deal_link(2, &line));
    assert_eq!(id(&first), own);
    link(&mut first, &deal_link(2, &[Move::Draw]));
    assert_eq!(first.game().summary.linked_moves, 1);
}

#[test]
fn playing_on_in_a_lost_game_puts_it_in_progress() {
    let mut session = on_deal_2(tab(&Rc::default()));
    play(&mut session, "s s");
    let lost = id(&session);
    session.choose(Choice::NewDeal(ANY_SHUFFLE));
    session.choose(Choice::Past(lost));
    play(&mut session, "u");
    assert!(session.game().summary.lost);
    play(&mut session, "s");
    assert!(session.game().summary.is_in_progress());
}

#[test]
fn only_the_player_sets_the_stock_open_for_new_deals_and_a_daily_does_not_unset_it() {
    let mut session = on_day(DAY);
    let is_open = |session: &mut Visit, choice| {
        session.choose(choice);
        session.game().summary.open_stock
    };
    link(&mut session, "#deal=2&open=1");
    assert!(
        session.game().summary.open_stock && !is_open(&mut session, Choice::NewDeal(ANY_SHUFFLE))
    );
    session.set_open_stock(true);
    assert!(!is_open(&mut session, Choice::Daily(RuleSet::FORTY_THIEVES, DAY)));
    assert!(is_open(&mut session, Choice::NewDeal(ANY_SHUFFLE)));
}

#[test]
fn a_daily_remembers_that_its_stock_was_seen_though_nobody_moved() {
    let mut session = on_day(DAY);
    session.choose(Choice::Daily(RuleSet::FORTY_THIEVES, DAY));
    session.set_open_stock(true);
    session.set_open_stock(false);
    (0..3).for_each(|_| _ = session.choose(Choice::NewDeal(ANY_SHUFFLE)));
    session.choose(Choice::Daily(RuleSet::FORTY_THIEVES, DAY));
    assert_eq!(session.game().summary.aid_so_far(), Aid::Help);
}

#[test]
fn todays_cards_are_the_daily_by_link_or_by_number() {
    assert_eq!(deals::daily(&RuleSet::FORTY_THIEVES, DAY).get(), 21_142);
    let mut session = on_day(DAY);
    link(&mut session, "#deal=21142");
    play(&mut session, "s");
    let daily = id(&session);
    session.choose(Choice::NewDeal(ANY_SHUFFLE));
    numbered(&mut session, "forty-thieves", 21_142);
    assert_eq!((id(&session), session.game().summary.daily), (daily, Some(DAY)));
    for other in ["#deal=21142&open=1", "#deal=21142&game=maria", "#deal=21142&moves=s,s"] {
        link(&mut session, other);
        assert_eq!(session.game().summary.daily, None, "{other}");
    }
    let mut next_week = on_day(DAY + 7);
    link(&mut next_week, "#deal=21142");
    assert_eq!(next_week.game().summary.daily, None);
}

#[test]
fn a_win_is_watched_only_while_watched_moves_are_in_its_line() {
    let line = win_of_deal_2();
    let outcome = |changes: &str, from: usize| {
        let mut session = on_deal_2(tab(&Rc::default()));
        session.note(|game| game.daily = Some(DAY));
        session.keep_watched(line[..3].to_vec()).unwrap();
        play(&mut session, changes);
        session.apply(&Change::play(line[from..].to_vec())).unwrap();
        (
            session.game().summary.aid(),
            daily::days_won(&[session.game().summary.clone().into()]).contains(&DAY),
        )
    };
    for own in ["u", "b0", "b0 s u"] {
        assert_eq!(outcome(own, 0), (Some(Aid::Help), true), "{own}");
    }
    for watched in ["u r", "b0 s u u", "b0 s g0"] {
        assert_eq!(outcome(watched, 3), (Some(Aid::Watching), false), "{watched}");
    }
}

#[test]
fn a_grade_belongs_to_the_deal() {
    let mut session = Visit::open(tab(&Rc::default()));
    link(&mut session, &format!("#deal={}", Grade::Easy.deals(&CLASSIC, "")[5]));
    assert_eq!(session.game().summary.grade, Some(Grade::Easy));
    let hard = Grade::Hard.deals(&rules("maria"), &fetched_deals())[0];
    link(&mut session, &format!("#deal={hard}&game=maria"));
    session.keep_fetched_deals(fetched_deals());
    assert_eq!(session.game().summary.grade, Some(Grade::Hard));
}

proptest! {
    #![proptest_config(seeded())]

    /// Whatever is looked at between, a kind opens on the deal that was last moved in or dealt.
    #[test]
    fn a_kind_opens_on_its_own_game(steps in prop::collection::vec((0..6u8, 0..30usize), 1..25)) {
        let (kinds, browser) = ([CLASSIC, rules("maria"), rules("lucas")], Rc::default());
        let mut session = Visit::open(tab(&browser));
        let mut own = std::collections::HashMap::new();
        for (step, pick) in steps {
            let kind = kinds[pick % kinds.len()];
            match step {
                0 => {
                    session.choose(Choice::NewDeal(Deal::Fresh(kind, None)));
                    play(&mut session, "s");
                }
                1 => play(&mut session, "s"),
                2 => {
                    let past = played(session.summaries());
                    if !past.is_empty() {
                        session.choose(Choice::Past(past[pick % past.len()].id.clone()));
                    }
                }
                3 => link(&mut session, &format!("#deal={}&game={}", pick + 1, kind.name)),
                4 => session = Visit::open(tab(&browser)),
                _ => {
                    session.choose(Choice::Kind(kind));
                    prop_assert!(own.get(kind.name).is_none_or(|own| *own == id(&session)));
                    let is_begun = session.current().kinds_in_progress().contains(&kind);
                    prop_assert_eq!(is_begun, session.game().summary.is_in_progress());
                }
            }
            if step < 2 {
                own.insert(session.game().rules().name, id(&session));
            }
        }
    }
}
