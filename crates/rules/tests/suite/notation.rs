use proptest::prelude::*;
use thieves_rules::{DealNumber, Replay, RuleSet, Start};

use crate::{DEAL_2, position, random_game, seeded};

fn refusal(text: &str) -> String {
    text.parse::<Replay>().unwrap_err().to_string()
}

fn with_suits(symbols: [&str; 4]) -> String {
    let pairs = ["C", "S", "H", "D"].into_iter().zip(symbols);
    pairs.fold(DEAL_2.to_owned(), |text, (letter, symbol)| text.replace(letter, symbol))
}

#[test]
fn a_deal_prints_in_the_published_form() {
    assert_eq!(position("deal: 2").to_string(), DEAL_2.trim_end());
}

#[test]
fn positions_read_as_people_type_them() {
    for text in [
        DEAL_2.to_lowercase(),
        DEAL_2.to_uppercase(),
        DEAL_2.replace('T', "10"),
        with_suits(["♣", "♠", "♥", "♦"]),
        with_suits(["♧", "♤", "♡", "♢"]),
        with_suits(["♣\u{fe0f}", "♠\u{fe0f}", "❤\u{fe0f}", "♦\u{fe0f}"]),
        with_suits([" ♣", " ♠", " ♥", " ♦"]),
        DEAL_2.replace(' ', ", "),
        DEAL_2.replace(' ', "\t"),
        DEAL_2.replace(' ', "\u{a0}\u{3000}"),
        DEAL_2.replace(':', " ："),
        DEAL_2.replace('\n', "\r\n"),
        DEAL_2.replace('\n', "\r"),
        DEAL_2.replace('\n', ",,\n\n  \n"),
        DEAL_2.replace("\n1:", "\n# the piles\nPile 1:"),
        DEAL_2.replace("forty-thieves", "Forty Thieves"),
        format!("\u{feff}{DEAL_2}"),
        format!("Tuesday's game\n\n{DEAL_2}"),
        format!("Hard one: from the train\n{DEAL_2}"),
        format!("version: 1\n{DEAL_2}"),
    ] {
        assert_eq!(position(&text), position("deal: 2"), "{text}");
    }
}

#[test]
fn moves_read_as_people_type_them() {
    let expected = position("deal: 2\nmoves: 2-1 2-f s");
    for moves in ["2-1,2-F,S", "2–1, 2−f;\ts", "2-1 2-f\ns"] {
        assert_eq!(position(&format!("deal: 2\nmoves: {moves}")), expected);
    }
}

#[test]
fn windows_1252_reads_though_its_odd_bytes_are_not_decoded() {
    let read = |bytes: &[u8]| String::from_utf8_lossy(bytes).parse::<Replay>();
    let typed = b"Ren\xe9e\x92s\xa0go\ngame:\xa0\x93Forty\xa0Thieves\x94\ndeal:\xa02\nmoves: \x932\x961\x94\xa02\x97f\xa0s\xa0s";
    assert_eq!(read(typed).unwrap(), "deal: 2\nmoves: 2-1 2-f s s".parse().unwrap());
    for game in RuleSet::ALL {
        let text = position(&format!("game: {}\ndeal: 2", game.name)).to_string();
        let spaced: Vec<u8> =
            text.bytes().map(|byte| if byte == b' ' { 0xa0 } else { byte }).collect();
        assert_eq!(read(&spaced).unwrap().start.to_string(), text);
    }
}

#[test]
fn a_wrong_pack_names_the_lines_and_the_cards() {
    assert_eq!(
        refusal(&DEAL_2.replacen("8H", "9H", 1)),
        "line 9, line 14: three nines of hearts; one eight of hearts is missing. Look in pile 7 and the stock"
    );
    assert_eq!(refusal(&DEAL_2.replace(" 6H", "")), "two sixes of hearts are missing");
    assert!(refusal("1: AS\nstock: AS").contains("and 45 more (2 of 104 cards are here)"));
}

#[test]
fn a_wrong_line_is_named_with_its_cause() {
    for (text, start) in [
        (DEAL_2.replace("3: QS", "3: QX"), "pile 3, line 5: \"QX\" is not a card"),
        (DEAL_2.replace("3: QS", "3: <QS>"), "pile 3, line 5: <QS> cannot lie face down"),
        (DEAL_2.replace("\n3:", "\n2:"), "pile 2, line 5: this was given on line 4 already"),
        (
            DEAL_2.replace("\n3:", "\n11:"),
            "pile 11, line 5: Forty Thieves has piles 1 to 10, not 11",
        ),
        (DEAL_2.replace("\n3:", "\n0:"), "pile 0, line 5: Forty Thieves has piles 1 to 10, not 0"),
        (DEAL_2.replace("waste:", "wast:"), "line 13: \"wast:\" is not a known line"),
        (DEAL_2.replace("forty-thieves", "chess"), "line 1: there is no game called \"chess\""),
        (
            DEAL_2.replace("ions:", "ions: AC 2C 3C"),
            "the foundations, line 2: 3 foundations of clubs",
        ),
        (format!("deal: 2\n{DEAL_2}"), "the foundations, line 3: line 1 names a deal"),
        (format!("{DEAL_2}redeals: 1"), "line 15: the redeals left in Forty Thieves are 0 to 0"),
        ("mvoes: s s\ndeal: 2".into(), "line 1: \"mvoes: s s\" is not a known line"),
        ("version: 2\ndeal: 2".into(), "line 1: this is version \"2\" of the format"),
        ("deal: 2\nmoves: s 1+2".into(), "line 2: move 2: \"1+2\" is not a move"),
        ("deal: 2\nmoves: s w-f".into(), "line 2: move 2 (w-f): the king of spades cannot go"),
        ("deal: \u{1b}[2J".into(), "line 1: \"\u{fffd}[2J\" is not a deal number"),
        ("d\0e\0a\0l\0".into(), "this has zero bytes, as UTF-16 with no byte-order mark has"),
        ("just a title".into(), "there is no position here"),
    ] {
        assert!(refusal(&text).starts_with(start), "{}", refusal(&text));
    }
}

#[test]
fn deal_numbers_are_never_guessed() {
    for (text, number) in [("2", 2), (" #007 ", 7), ("1,000,000", 1_000_000), ("12 345", 12_345)] {
        assert_eq!(text.parse::<DealNumber>().unwrap().get(), number);
    }
    for text in ["", "0", "-1", "+1", "1.5", "1,5", "2 3", "1e3", "100000000000000000000"] {
        assert!(text.parse::<DealNumber>().is_err(), "{text}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn what_is_written_reads_back(replay in random_game(prop::sample::select(RuleSet::ALL))) {
        prop_assert_eq!(&replay.to_string().parse::<Replay>().unwrap(), &replay);
        let typed = Replay { start: Start::Position(replay.end().unwrap()), moves: Vec::new() };
        prop_assert_eq!(typed.to_string().parse::<Replay>().unwrap(), typed);
    }

    #[test]
    fn damaged_bytes_give_a_whole_pack_or_a_reason(
        damage in prop::collection::vec((0..DEAL_2.len(), any::<u8>()), 1..4),
    ) {
        let mut bytes = DEAL_2.as_bytes().to_vec();
        damage.into_iter().for_each(|(index, byte)| bytes[index] = byte);
        match String::from_utf8_lossy(&bytes).parse::<Replay>() {
            Ok(replay) => prop_assert_eq!(replay.end().unwrap(), position(DEAL_2)),
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_start_is_read_as_written_and_in_no_other_form(replay in random_game(prop::sample::select(RuleSet::ALL))) {
        for start in [replay.start.clone(), Start::Position(replay.end().unwrap())] {
            let text = start.to_string();
            prop_assert_eq!(Start::read_as_written(&text), Some(start));
            prop_assert_eq!(Start::read_as_written(&format!("{text}\nmoves: s")), None);
        }
    }
}
