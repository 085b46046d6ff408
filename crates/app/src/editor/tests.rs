use proptest::prelude::*;
use thieves_rules::Rank;

use super::pad::{self, Press};
use super::*;
use crate::testing::{after, as_seen, deal, deal_of, random_moves, seeded};

fn card(code: &str) -> Card {
    code.parse().unwrap()
}

fn edited(text: &str, rules: RuleSet, edits: impl IntoIterator<Item = Edit>) -> Editor {
    let mut editor = Editor::new(text, rules);
    edits.into_iter().for_each(|edit| editor.apply(edit));
    editor
}

fn tap(place: Place, index: Option<usize>) -> Edit {
    Edit::Tap(Spot { place, index })
}

fn start(editor: &Editor) -> Position {
    editor.game().unwrap().start.position()
}

#[test]
fn a_fresh_deal_of_any_game_takes_only_its_face_up_cards() {
    for &rules in RuleSet::ALL {
        let dealt = deal_of(rules, 7);
        let in_piles =
            (0..rules.piles).flat_map(|pile| dealt.pile(pile)[dealt.face_down(pile)..].to_vec());
        let mut editor = edited(
            "",
            RuleSet::FORTY_THIEVES,
            [Edit::Game(rules)].into_iter().chain(in_piles.map(Edit::Put)),
        );
        if editor.early_obstacle() == Some(Obstacle::HowManyRedeals) {
            assert!(!rules.hides_cards());
            editor.apply(Edit::Redeals(rules.redeals));
        }
        assert_eq!(start(&editor), as_seen(&dealt), "{}", rules.name);
    }
}

#[test]
fn the_prompt_gives_the_size_of_the_stock_to_check() {
    let prompt = |rules: &str| {
        Editor::new(
            &as_seen(&deal_of(rules.parse().unwrap(), 2)).to_string(),
            RuleSet::FORTY_THIEVES,
        )
        .prompt()
    };
    assert!(
        prompt("lucas").contains("if your stock has 57 cards")
            && prompt("spider").contains("if your stock has 5 rows")
    );
}

#[test]
fn a_card_is_offered_while_the_pack_has_one_and_a_foundation_takes_those_under_it() {
    let mut editor = edited(
        "",
        RuleSet::FORTY_THIEVES,
        ["2H", "2H", "2H", "5S"].map(|code| Edit::Put(card(code))),
    );
    assert_eq!((editor.table().pile(0).len(), editor.offered().len()), (3, 101));
    editor.apply(tap(Place::Foundation(0), None));
    assert!(editor.offered().contains(&card("AH")) && !editor.offered().contains(&card("3H")));
    [card("5S"), card("4S")].into_iter().for_each(|top| editor.apply(Edit::Put(top)));
    assert!(editor.text().contains("foundations: 5S 4S\n"), "{}", editor.text());
}

#[test]
fn a_card_is_replaced_moved_turned_over_and_removed_and_undo_takes_each_back() {
    let text = "game: number-ten\n1: 7D QC 9H\n";
    let mut editor = Editor::new(text, RuleSet::FORTY_THIEVES);
    let (first, third) = (Place::Pile(0), Place::Pile(2));
    for (edits, line) in [
        (vec![tap(first, Some(1)), Edit::Put(card("KC"))], "1: 7D KC 9H\n"),
        (vec![tap(first, Some(1)), Edit::FaceDown], "1: <7D> <KC> 9H\n"),
        (vec![Edit::Move, tap(third, None)], "3: 9H\n"),
        (vec![Edit::FaceDown], "3: <??> 9H\n"),
        (vec![Edit::Along(-2), Edit::Remove], "3: 9H\n"),
    ] {
        edits.into_iter().for_each(|edit| editor.apply(edit));
        assert!(editor.text().contains(line), "{}", editor.text());
    }
    (0..5).for_each(|_| editor.apply(Edit::Undo));
    assert_eq!(editor.text(), text);
}

#[test]
fn pasted_cards_choose_their_game_or_ask_for_it() {
    let pasted = |table: Position| {
        let text = table.to_string().split_once('\n').unwrap().1.to_owned();
        edited("", "spider".parse().unwrap(), [Edit::Type(text)])
    };
    assert_eq!(
        pasted(deal_of("beleaguered-castle".parse().unwrap(), 2)).rules().name,
        "beleaguered-castle"
    );
    let mut editor = pasted(deal(2));
    assert!(matches!(editor.early_obstacle(), Some(Obstacle::WhichGame(games)) if games.len() > 1));
    editor.apply(Edit::Game(RuleSet::FORTY_THIEVES));
    assert_eq!(start(&editor), deal(2));
}

#[test]
fn a_slip_is_told_while_typing_but_not_of_a_card_that_is_whole_or_on_its_way() {
    let slip = |text: &str| {
        let editor = edited("", RuleSet::FORTY_THIEVES, [Edit::Type(text.to_owned())]);
        editor.early_obstacle().map(|it| format!("{it:?}")).unwrap_or_default()
    };
    let told = slip(&deal(2).to_string().replacen("7D", "KH", 1));
    assert!(told.contains("three kings of hearts; one seven of diamonds is missing."), "{told}");
    let line = "1: 7D ten of hearts Spades 4 9 ♦ 10H";
    for (typed, _) in line.char_indices() {
        assert_eq!(slip(&line[..typed]), "", "{}", &line[..typed]);
    }
    assert!(slip("1: ten of haerts 7D").contains(r#"\"haerts\" is not a card"#));
}

#[test]
fn cards_that_a_change_of_game_clears_away_can_be_brought_back() {
    let (text, classic) = (deal(2).to_string(), RuleSet::FORTY_THIEVES);
    assert!(!Editor::new("", classic).was_cleared());
    let mut editor = edited(&text, classic, ["spider".parse().unwrap(), classic].map(Edit::Game));
    assert!(editor.was_cleared());
    editor.apply(Edit::Undo);
    assert_eq!((editor.text(), editor.was_cleared()), (&*text, false));
}

#[test]
fn two_keys_name_a_card_and_one_in_one_suit() {
    let (ten, of_spades) = (Rank::new(10), Some(Press::Card(card("TS"))));
    let press = |key, chosen| pad::of_key(key, chosen, &RuleSet::FORTY_THIEVES);
    assert_eq!([press("1", None), press("s", None)], [None; 2]);
    assert_eq!([press("0", None), press("s", ten)], [ten.map(Press::Rank), of_spades]);
    assert_eq!(pad::of_key("t", None, &"spider-one-suit".parse().unwrap()), of_spades);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, ..seeded() })]

    #[test]
    fn the_text_always_says_what_the_board_shows(
        rules in prop::sample::select(RuleSet::ALL),
        picks in prop::collection::vec(any::<u16>(), 0..60),
    ) {
        let dealt = deal_of(rules, 3);
        let table = after(&dealt, &random_moves(&dealt, &picks));
        let mut editor = Editor::new(&if picks.len() % 2 == 0 { table.to_string() } else { String::new() }, rules);
        for pick in picks.into_iter().map(usize::from) {
            let (places, n) = (board::places(&editor.sketch), pick / 10);
            editor.apply(match pick % 10 {
                0 | 1 => tap(places[n % places.len()], Some(n % 5)),
                2 => Edit::Along(-1),
                3 => Edit::FaceDown,
                4 => Edit::Move,
                5 => Edit::Remove,
                6 => Edit::Undo,
                _ => Edit::Put(Card::deck().nth(n % 52).unwrap()),
            });
            let read = Editor::new(editor.text(), rules).sketch;
            prop_assert_eq!((read.left(), &read.piles), (editor.sketch.left(), &editor.sketch.piles), "{}", editor.text());
            prop_assert!(read.left().iter().all(|&(_, left)| left >= 0) && !editor.prompt().is_empty());
        }
    }
}

#[test]
fn a_game_under_way_stays_on_its_pile() {
    let edits = [Edit::UnderWay, Edit::Put(card("5S")), Edit::Put(card("4S"))];
    assert!(edited("", "spider".parse().unwrap(), edits).text().contains("<??> 5S 4S\n"));
}

#[test]
fn a_buried_card_moves_with_those_on_it() {
    let edits = [tap(Place::Pile(0), Some(1)), Edit::Move, tap(Place::Pile(1), None)];
    assert!(
        edited("1: 9D 8D 3S", RuleSet::FORTY_THIEVES, edits).text().contains("1: 9D\n2: 8D 3S\n")
    );
}
