use thieves_coach::deals::Grade;
use thieves_rules::{Move, Place, Position, Replay, RuleSet};

use super::rig::{Rig, assert_contains};
use crate::play::{Command, Dialog, Effect, Event, Focus, Form, Motion, Offering, Sound, Tone};
use crate::store::archive::Refusal;
use crate::store::settings::{Switch, Theme};
use crate::table::geometry::Size;
use crate::table::keys::Key;
use crate::table::spot::Spot;
use crate::testing::{deal, deal_link, laid_out, nearly_won, position_link, win_of_deal_2};

fn at(lines: &str) -> Rig {
    Rig::open(&position_link(laid_out(lines)))
}

/// Two piles as given, eight that take nothing, and the rest of the pack in the waste.
fn with_spent_stock(first: &str, second: &str) -> Rig {
    let piles =
        format!("1: {first}\n2: {second}\n3: 5D\n4: 5D\n5: KC\n6: KC\n7: KS\n8: KS\n9: KH\n10: KH");
    let text = laid_out(&piles).to_string().replace("waste:\nstock:", "waste:");
    let mut rig = Rig::open(&position_link(text.parse::<Replay>().unwrap().end().unwrap()));
    rig.wait(1000);
    rig
}

#[test]
fn a_win_is_celebrated_once_and_counted_once() {
    let mut rig = Rig::open("#deal=2");
    rig.make_all(&win_of_deal_2());
    assert_eq!(rig.play.victory().unwrap().heading, "You won!");
    assert_eq!(rig.effects.iter().filter(|&effect| *effect == Effect::Celebrate).count(), 1);
    let (clock, moves) = ("Best time: 0:00", format!("Fewest moves: {}", rig.moves()));
    assert_eq!(
        rig.play.victory().unwrap().records,
        ["Your first win at Forty Thieves", clock, &moves]
    );
    rig.reload().press(Command::Today(Offering::LastGame));
    assert!(rig.play.victory().is_some() && !rig.effects.contains(&Effect::Celebrate));
    rig.press(Command::Undo).press(Command::Auto);
    assert_eq!((rig.stats().played, rig.stats().won, rig.stats().streak), (1, 1, 1));
}

#[test]
fn undo_redo_and_a_restart_can_be_taken_back_after_a_reload() {
    let mut rig = Rig::open("#deal=2");
    let played: Position = rig.play("2-1 2-f s").shown().clone();
    assert_eq!(rig.press(Command::Restart).shown(), &deal(2));
    assert_eq!(rig.press(Command::Restart).line(), "This is the start already.");
    rig.reload().press(Command::Undo).press(Command::Undo).press(Command::Undo);
    assert_eq!(
        rig.spoken(),
        "Undone: the ace of diamonds from pile 2 to a foundation. Now at move 1."
    );
    assert_eq!(rig.reload().press(Command::Redo).press(Command::Redo).shown(), &played);
}

#[test]
fn the_finish_is_offered_once_the_rest_is_routine_and_is_one_undo_step() {
    let mut rig = Rig::open(&deal_link(2, &win_of_deal_2()[..150]));
    assert_eq!(rig.play.offer(), None);
    let before = rig.go_to(&nearly_won()).shown().clone();
    assert!(rig.take_offer("Finish").shown().is_won());
    assert_eq!(rig.press(Command::Undo).shown(), &before);
}

#[test]
fn a_dead_end_is_announced_even_while_a_card_can_shuttle() {
    let mut rig = with_spent_stock("9C 8C", "9C");
    assert!(rig.play.dead_end().is_some() && rig.play("1-2").wait(1000).play.dead_end().is_some());
    assert!(rig.play.can_undo() && rig.play.offer().is_none());
    assert_contains(rig.press(Command::Hint).spoken(), "No more moves");
    assert_eq!(rig.play.offer(), Some(("Rescue".to_owned(), Command::Rescue)));
}

#[test]
fn no_dead_end_is_announced_while_a_series_of_moves_leads_on() {
    let mut rig = with_spent_stock("AH 7C 8C", "9C");
    assert!(!rig.play.is_stuck());
    assert_contains(&rig.ask(Command::Hint).line(), "Eight of clubs (pile 1) to pile 2: ");
}

#[test]
fn the_sequence_shortcut_moves_a_run_as_one_step_or_says_what_it_lacks() {
    let mut rig = at("1: 2D 9S 8S 7S\n2: TS\n3: 9S\n4: KC\n5: KC\n6: KD\n7: KD\n8: KH\n9: KH");
    let card = |index| Spot { place: Place::Pile(0), index: Some(index) };
    assert_contains(&rig.drag(card(2), Place::Pile(2)).line(), "Only one card moves at a time");
    assert_eq!(rig.play.line().tone, Tone::Refusal);
    rig.turn_on(Switch::SequenceShortcut).drag(card(1), Place::Pile(1));
    assert_contains(&rig.line(), "takes 2 empty piles on the way, and you have 1");
    assert_eq!((rig.drag(card(2), Place::Pile(2)).moves(), rig.shown().pile(2).len()), (3, 3));
    assert_contains(rig.spoken(), "Moved the eight of spades and 1 more from pile 1 to pile 3.");
    assert_eq!(
        rig.play.table().unwrap().2.last_moved,
        Some(Spot { place: Place::Pile(2), index: Some(1) })
    );
    assert_eq!(rig.press(Command::Undo).moves(), 0);
}

#[test]
fn safe_autoplay_joins_the_moves_undo_step_and_undo_never_sets_it_off() {
    let mut rig = at("1: 2H AH\n2: KS 2S AS 5D 9C\n3: AH");
    let before = rig.play("2-5").turn_on(Switch::SafeAutoplay).shown().clone();
    assert_contains(rig.spoken(), "Then home: ace of hearts, two of hearts; 3 at home.");
    assert_eq!((rig.play("2-4").shown().cards_home(), rig.shown().pile(1).len()), (4, 2));
    assert_eq!(rig.press(Command::Undo).shown(), &before);
}

#[test]
fn the_waste_is_redealt_once_and_undo_takes_that_back() {
    let link = |draws| format!("#deal=2&game=forty-and-eight&moves={}", "s,".repeat(draws));
    let mut rig = Rig::open(&link(72));
    let before = rig.shown().clone();
    assert_contains(&rig.line(), "once more");
    assert_eq!(rig.play("s").spoken(), "Turned the waste over.");
    assert_eq!(rig.play("s").shown().waste(), &before.waste()[..1]);
    assert_eq!(rig.press(Command::Undo).press(Command::Undo).shown(), &before);
    assert_contains(&rig.go_to(&link(145)).click(Place::Stock).line(), "no redeal");
}

#[test]
fn keys_read_a_pile_move_cards_and_carry_the_focus() {
    let mut rig = Rig::open("#deal=2");
    let [first, second] = [0, 1].map(|pile| Some(Place::Pile(pile)));
    rig.key(Key::Across(1), first);
    assert_eq!(rig.effects.last(), Some(&Effect::Focus(Focus::Place(Place::Pile(1)))));
    assert_contains(&rig.key(Key::Along(-1), second).line(), "Ace of diamonds, covered");
    rig.key(Key::Along(1), second).key(Key::Press, second);
    assert_eq!(rig.spoken(), "Picked up. It can go to pile 1.");
    assert_eq!(rig.key(Key::PutDown, second).spoken(), "Put down.");
    rig.key(Key::Tap(Place::Pile(1)), None)
        .key(Key::Tap(Place::Pile(12)), None)
        .key(Key::Press, first);
    assert_eq!(rig.key(Key::Home, second).play.game().journal(), "2-1 2-f ");
    assert_eq!(rig.key(Key::Coach, None).play.dialog(), Some(Dialog::Coach));
}

#[test]
fn a_move_draws_the_table_once_and_sounds_only_when_asked_to() {
    let mut rig = Rig::open("#deal=2");
    let sounds = |rig: &Rig| -> Vec<Sound> {
        let effects = rig.effects.iter();
        effects
            .filter_map(
                |effect| if let Effect::Sound(sound) = effect { Some(*sound) } else { None },
            )
            .collect()
    };
    assert_eq!(sounds(rig.play("s")), []);
    rig.turn_on(Switch::Sound).play("s 2-1 2-f").click(Place::Pile(2)).click(Place::Pile(3));
    assert_eq!(sounds(&rig), [Sound::Turn, Sound::Place, Sound::Home, Sound::Refusal]);
    let effects = rig.play.handle(Event::Command(Command::Undo));
    let drawings: Vec<_> =
        effects.iter().filter(|effect| matches!(effect, Effect::Draw { .. })).collect();
    assert_eq!(drawings, [&Effect::Draw { motion: Motion::Move, is_laid_out_anew: true }]);
}

#[test]
fn the_player_is_told_once_that_nothing_is_being_saved() {
    let mut rig = Rig::open("#deal=2");
    rig.browser.full.set(true);
    rig.browser.database.refusal.set(Some(Refusal::Full));
    assert_contains(&rig.play("s").wait(200).play.warning(), "not saving");
    assert_eq!(
        (rig.play("s").play.warning().as_str(), rig.play.session().is_saving()),
        ("", false)
    );
    rig.browser.full.set(false);
    assert_eq!(rig.play("s").reload().moves(), 3);
}

#[test]
fn quick_play_is_offered_to_a_newcomer_once_and_takes_one_tap() {
    let offers = |rig: &mut Rig| (0..20).filter(|_| rig.play("s").play.offer().is_some()).count();
    let mut rig = Rig::open("#deal=2");
    assert_eq!(offers(&mut rig), 10);
    assert_eq!(offers(rig.press(Command::Restart)), 0);
    assert_eq!(offers(rig.reload().press(Command::Restart)), 0);
    let mut rig = Rig::open("#deal=2");
    rig.play("s s s s s s").take_offer("Quick play").click(Place::Pile(1));
    assert!(rig.play.game().journal().ends_with("2-1,2-f "), "{}", rig.play.game().journal());
    assert!(rig.play.session().settings().sequence_shortcut);
}

#[test]
fn keys_are_told_why_nothing_moved() {
    let (mut rig, pile) = (Rig::open("#deal=2"), Some(Place::Pile(1)));
    assert_contains(
        &rig.key(Key::Along(-1), pile).key(Key::Press, pile).line(),
        "only the free card",
    );
    assert_eq!(rig.key(Key::Redo, pile).spoken(), "Nothing can be redone.");
}

#[test]
fn a_link_that_holds_a_whole_win_is_someone_elses() {
    let rig = Rig::open(&deal_link(2, &win_of_deal_2()));
    assert_eq!((rig.play.victory().unwrap().heading, rig.stats().played), ("Someone’s win", 0));
}

#[test]
fn a_dead_end_stops_the_clock_and_compares_the_score_with_the_players_own_and_with_par() {
    let mut rig = Rig::open("#deal=2");
    rig.play("2-1 2-f").press(Command::DealAgain).go_to("#deal=393");
    while !rig.wait(100).play.is_stuck() {
        let next = rig.hint();
        rig.make(next);
    }
    let (home, millis) = (rig.shown().cards_home(), rig.play.game().summary.millis);
    let result = rig.think().wait(5000).play.dead_end().unwrap();
    assert_eq!(result.score, format!("Stuck, with {home} of 104 home"));
    assert_eq!(
        format!("{} {}", result.par, result.among_own),
        "As far as the hints get: silver medal. Your best yet, and your average is 1."
    );
    assert_eq!(rig.play.game().summary.millis, millis);
    assert_eq!(rig.ask(Command::Rescue).wait(100).play.dead_end(), Some(result));
    assert_eq!(rig.press(Command::Restart).wait(1000).play.game().summary.millis, millis + 1000);
    assert_eq!(rig.play.game().summary.most_cards_home(), home);
}

#[test]
fn the_piles_show_their_numbers_while_words_refer_to_them() {
    let mut rig = Rig::open("#deal=2");
    assert!(!rig.play.shows_numbers());
    assert!(rig.play("2-1").ask(Command::Hint).play.shows_numbers());
    assert!(!rig.play("s").play.shows_numbers());
}

/// Each step is one tap on the card that a hint has lit. Without Quick play a card takes two.
#[test]
fn quick_play_halves_the_presses_of_ten_wins() {
    let (mut strict, mut quick) = (0, 0);
    for number in Grade::Easy.deals(&RuleSet::FORTY_THIEVES, "").into_iter().take(10) {
        let mut rig = Rig::open(&format!("#deal={number}"));
        rig.turn_on(Switch::QuickPlay);
        while !rig.shown().is_won() {
            quick += 1;
            if rig.play.offer().is_some_and(|(_, command)| command == Command::Finish) {
                rig.press(Command::Finish);
                continue;
            }
            let (next, before) = (rig.hint(), rig.moves());
            rig.wait(400).tap_card_of(next);
            assert!(rig.moves() > before, "deal {number}: {next}");
        }
        let line = rig.play.game().replay().moves;
        strict += line.iter().map(|&made| if made == Move::Draw { 1 } else { 2 }).sum::<usize>();
    }
    println!("{quick} presses against {strict}");
    assert!(2 * quick <= strict, "{quick} {strict}");
}

#[test]
fn a_card_that_is_picked_up_after_a_refusal_is_named() {
    let mut rig = Rig::open("#deal=2");
    rig.key(Key::Tap(Place::Pile(2)), None).key(Key::Tap(Place::Pile(1)), None);
    assert_eq!(rig.spoken(), "Picked up the nine of spades. It can go to pile 1.");
}

#[test]
fn a_setting_destroys_nothing() {
    let (mut rig, win) = (Rig::open("#deal=2"), win_of_deal_2());
    rig.make_all(&win[..40]);
    (0..39).for_each(|_| _ = rig.press(Command::Undo));
    assert!(!rig.shown().safe_moves_home().is_empty());
    rig.turn_on(Switch::SafeAutoplay);
    (0..39).for_each(|_| _ = rig.press(Command::Redo));
    assert_eq!(rig.play.game().replay().moves, win[..40]);

    let puzzle = rig
        .study(crate::game::course::Course::Puzzles(thieves_coach::deals::Grade::Easy))
        .problem();
    rig.make(puzzle.answer[0]);
    let tried = rig.shown().clone();
    rig.turn_on(Switch::FourColours).press(Command::SetTheme(Theme::Linen));
    assert_eq!(rig.shown(), &tried);
}

#[test]
fn a_players_best_includes_an_earlier_try_at_the_same_deal() {
    let (mut rig, win) = (Rig::open("#deal=3"), win_of_deal_2());
    let other = rig.get_stuck().shown().cards_home();
    let best = rig.go_to("#deal=2").make_all(&win[..win.len() - 30]).shown().cards_home();
    let result = rig.press(Command::Restart).get_stuck().play.dead_end().unwrap();
    assert_eq!(result.among_own, format!("Your average is {other}, and your best {best}."));
}

#[test]
fn a_dailys_par_is_sought_from_its_first_move_and_outlasts_the_next() {
    let mut rig = Rig::open("");
    rig.submit(Form::Daily(0)).play("s s s").press(Command::Dialog(Some(Dialog::Daily)));
    assert!(rig.think().dialog().unwrap().dailies[0].par.is_some());
}

#[test]
fn the_clock_stops_under_a_dialog() {
    let mut rig = Rig::open("#deal=2");
    rig.play("s").wait(1000).press(Command::Dialog(Some(Dialog::Help))).wait(60_000);
    assert_eq!(rig.press(Command::Dialog(None)).wait(500).play.game().summary.millis, 1500);
}

#[test]
fn safe_autoplay_sends_home_an_ace_that_is_dealt_free_without_beginning_the_game() {
    let mut rig = Rig::open("#deal=2");
    rig.play("s").turn_on(Switch::SafeAutoplay).deal_number("3");
    let home = rig.shown().cards_home();
    assert!(home > 0 && rig.shown().safe_moves_home().is_empty());
    assert_eq!((rig.reload().wait(5000).shown().cards_home(), rig.stats().played), (home, 1));
    assert_eq!(rig.play.game().summary.millis, 0);
    assert_eq!(rig.press(Command::Undo).play.game().title(), "Deal 2");
    assert!(rig.play.game().summary.is_in_progress());
    rig.go_to("#deal=3").play("s").press(Command::Restart);
    assert_eq!((rig.shown().cards_home(), rig.stats().played), (home, 2));
}

#[test]
fn no_place_moves_in_a_game_or_in_its_review() {
    let mut rig = Rig::open("#deal=3");
    rig.send(Event::Resized(Size { width: 678.0, height: 296.0 }));
    let frame = |rig: &Rig| rig.play.table().unwrap().1.layout.frame.clone();
    let first = frame(&rig);
    assert_eq!(frame(rig.get_stuck()), first);
    assert_eq!(frame(rig.ask(Command::Review)), first);
}
