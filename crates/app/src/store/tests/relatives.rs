use super::*;

fn switch_to(session: &mut Visit, name: &str) {
    session.choose(Choice::Kind(name.parse().unwrap()));
    assert_eq!(session.game().rules().name, name);
}

#[test]
fn each_game_keeps_its_own_deal() {
    let browser = Rc::default();
    let (mut session, mut left) = (on_deal_2(tab(&browser)), Vec::new());
    for (draws, rules) in RuleSet::ALL.iter().enumerate() {
        switch_to(&mut session, rules.name);
        (0..draws % 4)
            .filter(|_| rules.name != "beleaguered-castle")
            .for_each(|_| play(&mut session, "s"));
        left.push(session.game().replay());
    }
    let mut session = Visit::open(tab(&browser));
    for replay in left {
        session.choose(Choice::Kind(*replay.start.rules()));
        assert_eq!((session.game().replay(), session.game().summary.lost), (replay, false));
    }
}

#[test]
fn a_new_deal_gives_up_only_a_game_of_its_own_kind() {
    let mut session = Visit::open(tab(&Rc::default()));
    switch_to(&mut session, "maria");
    play(&mut session, "s");
    session.choose(Choice::Daily(RuleSet::FORTY_THIEVES, 20_500));
    assert_eq!(session.game().rules(), CLASSIC);
    switch_to(&mut session, "maria");
    assert!(session.game().summary.is_in_progress());
    session.choose(Choice::NewDeal(Deal::like(session.game())));
    assert!(
        session.current().previous().unwrap().summary.lost
            && session.game().rules().name == "maria"
    );
}

#[test]
fn a_won_game_gives_way_to_a_new_deal() {
    let mut session = on_deal_2(tab(&Rc::default()));
    win(&mut session);
    switch_to(&mut session, "lucas");
    switch_to(&mut session, "forty-thieves");
    assert_eq!((session.game().summary.moves, played_and_won(&mut session)), (0, (1, 1)));
}

#[test]
fn an_import_brings_each_games_deal_along() {
    let mut here = on_deal_2(tab(&Rc::default()));
    play(&mut here, "s s");
    switch_to(&mut here, "indian");
    play(&mut here, "s");
    let mut there = Visit::open(tab(&Rc::default()));
    there.import(&here.export()).unwrap();
    assert_eq!((there.game().rules().name, there.game().journal()), ("indian", "s "));
    switch_to(&mut there, "forty-thieves");
    assert_eq!(there.game().journal(), "s s ");
}
