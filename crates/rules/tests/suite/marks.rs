//! Every mark in a typed position is understood, or refused by name.

use thieves_rules::{Card, DealNumber, Position, Replay, RuleSet};

use crate::{DEAL_2, Dice, position};

fn read(text: &str) -> Result<Position, String> {
    text.parse::<Replay>().map(|replay| replay.end().unwrap()).map_err(|error| error.to_string())
}

fn dealt(game: &str) -> String {
    position(&format!("game: {game}\ndeal: 2")).to_string()
}

/// With each face-down card between other marks.
fn restyled(text: &str, (before, after): (&str, &str)) -> String {
    let restyle = |c: char| match c {
        '<' => before.to_owned(),
        '>' => after.to_owned(),
        _ => c.to_string(),
    };
    text.chars().map(restyle).collect()
}

fn as_rows(position: &Position) -> String {
    let text = position.to_string();
    let is_pile = |line: &&str| line.starts_with(|c: char| c.is_ascii_digit());
    let piles: Vec<Vec<&str>> =
        text.lines().filter(is_pile).map(|line| line.split(' ').skip(1).collect()).collect();
    let row = |row: usize| -> String {
        piles.iter().map(|pile| format!("{:5}", pile.get(row).unwrap_or(&""))).collect::<String>()
            + "\n"
    };
    let rows: String = (0..piles.iter().map(Vec::len).max().unwrap()).map(row).collect();
    let others = |is_first: bool| {
        let is_early = |line: &&str| line.starts_with(['g', 'f']) == is_first && !is_pile(line);
        text.lines().filter(is_early).map(|line| format!("{line}\n")).collect::<String>()
    };
    others(true) + &rows + &others(false)
}

const READ_STYLES: [(&str, &str); 5] = [("<", ">"), ("(", ")"), ("[", "]"), ("{", "}"), ("|", "")];

#[test]
fn brackets_and_bars_mean_face_down() {
    for game in ["spider", "number-ten", "rank-and-file", "indian"] {
        let (text, expected) = (dealt(game), read(&dealt(game)));
        for style in READ_STYLES {
            let marked = restyled(&text, style);
            let grouped = restyled(&text.replace("> <", " "), ("(", ")"));
            let commas = marked.replace(' ', ", ");
            for text in
                [marked.replace(": ", " "), marked.replace(": ", ") "), commas, marked, grouped]
            {
                assert_eq!(read(&text.replace("game)", "game:")), expected, "{text}");
            }
        }
    }
    let rows = restyled(&as_rows(&position(&dealt("number-ten"))), ("(", ")"));
    assert_eq!(read(&rows), read(&dealt("number-ten")));
}

#[test]
fn marks_that_say_nothing_about_any_one_card_are_read() {
    let each_pile = |text: &str, style: &dyn Fn(&str) -> String| -> String {
        let line = |line: &str| match line.split_once(": ") {
            Some((label, cards)) if label.parse::<u8>().is_ok() => {
                format!("{label}: {}\n", style(cards))
            }
            _ => format!("{line}\n"),
        };
        text.lines().map(line).collect()
    };
    for text in [dealt("forty-thieves"), dealt("spider")] {
        for style in [
            &(|cards: &str| format!("[{}]", cards.replace(' ', ", "))) as &dyn Fn(&str) -> String,
            &|cards| format!("| {} |", cards.replace(' ', " | ")),
            &|cards| format!("`{cards}`"),
            &|cards| format!("\"{cards}\""),
            &|cards| format!("{cards}."),
            &|cards| cards.replace(' ', " -> "),
            &|cards| cards.replace(' ', "; "),
        ] {
            assert_eq!(read(&each_pile(&text, style)), read(&text), "{}", each_pile(&text, style));
        }
    }
    let boxed = each_pile(DEAL_2, &|cards| format!("[{}]", cards.replace(' ', "] [")));
    assert_eq!(read(&boxed), read(DEAL_2));
    assert_eq!(read(&dealt("spider").replace("2D 3H", "2D | 3H")), read(&dealt("spider")));
}

#[test]
fn any_other_mark_is_refused_by_name() {
    let (spider, indian) = (dealt("spider"), dealt("indian"));
    let small = |text: &str| {
        let word =
            |word: &str| if word.starts_with('<') { word.to_lowercase() } else { word.to_owned() };
        restyled(&text.split(' ').map(word).collect::<Vec<_>>().join(" "), ("", ""))
    };
    for (text, cause) in [
        (restyled(&spider, ("*", "")), "pile 1, line 3: the mark \"*\" is not understood"),
        (restyled(&indian, ("*", "")), "the mark \"*\" is not understood"),
        (restyled(&spider, ("#", "")), "the mark \"#\" is not understood"),
        (restyled(&spider, ("", "'")), "may mean that a card is face down"),
        (restyled(&indian, ("-", "")), "the mark \"-\" before 7D may mean"),
        (restyled(&indian, ("\u{fffd}", "")), "a character that is not UTF-8 before 7D"),
        (restyled(&spider.replace("> <", " "), ("", " |")), "the mark \"|\" before JH may mean"),
        (restyled(&spider.replace("> <", " "), ("", ";")), "the mark \";\" before JH may mean"),
        (
            restyled(&as_rows(&position(&indian)).replace("> \n", ">\n---\n"), ("", "")),
            "not marked or spaced alike",
        ),
        (small(&spider), "the small letter in 7d may mean that a card is face down"),
        (spider.replacen("<7D>", "(7D>", 1), "the bracket \">\" has no partner"),
        (spider.replacen("> JH\n", "> (JH)\n", 1), "(JH) cannot lie face down there"),
        (DEAL_2.replace("1: 7D", "1: (7D)"), "(7D) cannot lie face down there"),
        (DEAL_2.replace("KS KH", "KS | KH"), "the stock, line 14: the mark \"|\" before KH"),
        (DEAL_2.replace("KS KH", "KS..KH"), "\"..\" leaves cards out"),
        (DEAL_2.replace("stock:", "stock (60 cards):"), "its label says 60, and it has 64 cards"),
        (DEAL_2.replace("waste:\nstock:", ""), "too many to be more of pile 10"),
        ("#deal=2&moves=s s s".to_owned(), "a link ends at a space"),
    ] {
        assert!(
            read(&text).is_err_and(|refusal| refusal.contains(cause)),
            "{cause}: {:?}",
            read(&text)
        );
    }
}

#[test]
fn rows_are_not_taken_for_piles_when_they_number_as_many() {
    let heading = "Beleaguered Castle\nFounds: C-2 S-A H-A D-3\n";
    let rows = [
        "5D 5C 9D 9H 7H 5S KC TH",
        "6S JD TD 6H 4S 2H 7S 7D",
        "JS 4H KH 8C 5H 4D 9C 2S",
        "6D JH KS 8D 6C 3S 3C KD",
        "3H QH 8H 7C    QS TS",
        "4C QC 9S QD       8S",
        "   JC",
        "   TC",
    ];
    let labelled = |label: &dyn Fn(usize) -> String| {
        let lines: String = (1..).zip(rows).map(|(nth, row)| label(nth) + row + "\n").collect();
        read(&(heading.to_owned() + &lines))
    };
    let by_columns = labelled(&|_| String::new()).unwrap();
    assert!(by_columns.to_string().contains("\n2: 5C JD 4H JH QH QC JC TC\n"), "{by_columns}");
    assert_eq!(labelled(&|nth| format!("Row {nth}: ")), Ok(by_columns));
    let unaligned = rows.map(|row| Vec::from_iter(row.split_whitespace()).join(" ")).join("\n");
    assert!(
        read(&(heading.to_owned() + &unaligned)).unwrap_err().contains("may be the piles, or rows")
    );
    assert_eq!(
        labelled(&|_| ": ".to_owned()).unwrap(),
        labelled(&|nth| format!("{nth}: ")).unwrap()
    );

    let rows = as_rows(&position(DEAL_2));
    let mut numbers = (1..=4).rev();
    let upside_down = |line: &str| match line.contains(':') {
        true => format!("{line}\n"),
        false => format!("row {}: {line}\n", numbers.next().unwrap()),
    };
    assert!(
        read(&rows.lines().map(upside_down).collect::<String>())
            .unwrap_err()
            .contains("row 1 belongs here")
    );
}

fn played(rules: RuleSet, dice: &mut Dice) -> Position {
    let mut position =
        Position::deal(rules, DealNumber::new(1 + dice.below(1 << 30) as u128).unwrap());
    for _ in 0..dice.below(3) * dice.below(60) {
        let legal = position.legal_moves();
        if !legal.is_empty() {
            position.play(*dice.pick(&legal)).unwrap();
        }
    }
    position
}

const MARKS: &str = "!\"$%&'()*+,-./:;<=>?@[\\]^_`{|}~#…•†«»\u{fffd}";

/// One change that leaves the meaning as it was, or else makes a text that should be refused.
fn changed(text: &str, dice: &mut Dice) -> String {
    let marks: Vec<String> = MARKS.chars().map(String::from).collect();
    let mark = dice.pick(&marks).clone();
    let mut words: Vec<String> = text.split_inclusive([' ', '\n']).map(str::to_owned).collect();
    let word = dice.below(words.len());
    match dice.below(12) {
        0 => text.to_lowercase(),
        1 => text
            .replace(' ', dice.pick(&["  ", "\t", ", ", ";", "\u{a0}", " / ", " - ", "\u{fffd}"])),
        2 => text.replace(": ", dice.pick(&[" ", ". ", ") ", " - ", " = ", ":", " | "])),
        3 => text.replace('\n', dice.pick(&["\r\n", "\n\n", ",\n", ".\n", " # a note\n"])),
        4 => text.replace('T', "10"),
        5 => text.replace('C', "♣").replace('D', "♦"),
        6 => {
            words.insert(
                word,
                format!("{} ", dice.pick(&["?", "??", "<??>", "xx", "*", "-", "..."])),
            );
            words.concat()
        }
        7 => {
            let card = *dice.pick(&Card::deck().collect::<Vec<_>>());
            text.replacen(&card.to_string(), dice.pick(&["?", "??", "xx", "--", ""]), 1)
        }
        8 => {
            words.insert(word, format!("{mark} "));
            words.concat()
        }
        9 => {
            let end = words[word].trim_end().len();
            words[word].insert_str(end, &mark);
            words.concat()
        }
        // A bar before a card does say something: that it is face down.
        _ => {
            words[word].insert_str(0, if mark == "|" { "!" } else { &mark });
            words.concat()
        }
    }
}

/// With its face-down cards marked in some way, which may be one that is not read.
fn in_any_style(text: &str, dice: &mut Dice) -> String {
    // Commas and semicolons are too common between cards to be doubted.
    let marks: Vec<String> =
        MARKS.chars().filter(|&c| c != ',' && c != ';').map(String::from).collect();
    let mark = dice.pick(&marks).as_str();
    match dice.below(8) {
        0 => restyled(text, (mark, "")),
        1 => restyled(text, ("", mark)),
        2 => restyled(text, (mark, mark)),
        3 => restyled(&text.replace("> <", " "), ("", &format!(" {mark}"))),
        _ => restyled(text, *dice.pick(&READ_STYLES)),
    }
}

/// A card that was blotted out is unknown.
fn is_same_but_for_unknown_cards(read: &Position, position: &Position) -> bool {
    let [ours, theirs] = [read, position].map(Position::to_string);
    let is_same = |(ours, theirs)| ours == theirs || ours == '?';
    ours.len() == theirs.len()
        && ours.chars().zip(theirs.chars()).all(is_same)
        && read.unknown_cards() <= 2
}

#[test]
fn a_changed_position_is_read_as_the_same_cards_or_refused() {
    let mut dice = Dice::new();
    for &rules in RuleSet::ALL {
        let (mut same, mut refused) = (0, 0);
        for _ in 0..40 {
            let position = played(rules, &mut dice);
            for _ in 0..25 {
                let clean =
                    if dice.below(5) == 0 { as_rows(&position) } else { position.to_string() };
                let mut text = in_any_style(&clean, &mut dice);
                let changes = dice.below(3);
                for _ in 0..changes {
                    text = changed(&text, &mut dice);
                }
                match Replay::read(&text, rules).map(|replay| replay.end().unwrap()) {
                    // One change may take a card out, and another put an unknown one in.
                    Ok(read)
                        if changes > 1
                            && read.unknown_cards() > 0
                            && text.contains(['?', 'x', '*', '#', '_']) => {}
                    Ok(read) => {
                        assert!(
                            is_same_but_for_unknown_cards(&read, &position),
                            "{text}\nwas read as\n{read}\nand not\n{position}"
                        );
                        same += 1;
                    }
                    Err(_) => refused += 1,
                }
            }
        }
        assert!(same > 200 && refused > 200, "{}: {same} read, {refused} refused", rules.name);
    }
}
