//! The many ways in which people write a position down.

use thieves_rules::{Card, Position, Replay, RuleSet, Sketch};

use crate::{DEAL_2, position};

fn refusal(text: &str) -> String {
    text.parse::<Replay>().unwrap_err().to_string()
}

fn listed(cards: &[Card], word: impl Fn(&Card) -> String, between: &str) -> String {
    cards.iter().map(word).collect::<Vec<_>>().join(between)
}

/// Deal 2's piles, each after its label.
fn piles(label: impl Fn(u8) -> String) -> String {
    let deal = position("deal: 2");
    let line = |pile| label(pile + 1) + &listed(deal.pile(pile), Card::to_string, " ") + "\n";
    (0..10).map(line).collect()
}

fn rows(label: impl Fn(usize) -> String) -> String {
    let deal = position("deal: 2");
    let row = |row| (0..10).map(|pile| deal.pile(pile)[row]).collect::<Vec<_>>();
    (0..4).map(|nth| label(nth + 1) + &listed(&row(nth), Card::to_string, "\t") + "\n").collect()
}

fn stock() -> &'static str {
    DEAL_2.trim_end().rsplit_once("stock: ").unwrap().1
}

fn wrapped(text: &str, width: usize) -> String {
    let wrap = |line: &str| {
        let words: Vec<&str> = line.split(' ').collect();
        words.chunks(width).map(|words| words.join(" ") + "\n").collect::<String>()
    };
    text.lines().map(wrap).collect()
}

fn respelt(word: impl Fn(Card) -> String) -> String {
    let respell = |text: &str| text.parse().map_or(text.to_owned(), &word);
    DEAL_2
        .lines()
        .map(|line| line.split(' ').map(respell).collect::<Vec<_>>().join(" ") + "\n")
        .collect()
}

fn json(deal: &Position) -> String {
    let names = |cards: &[Card]| {
        listed(cards, |card| format!("\"{}{}\"", card.rank().number(), card.suit().letter()), ", ")
    };
    let piles: Vec<_> = (0..deal.rules().piles).map(|pile| names(deal.pile(pile))).collect();
    format!(
        "{{\n\"tableau piles\": [[{}]],\n\"stock\": [{}]\n}}",
        piles.join("],\n["),
        names(deal.stock())
    )
}

#[test]
fn cards_are_read_under_any_label_and_in_any_spelling() {
    let (bare, stock) = (piles(|_| String::new()), stock());
    let in_words = respelt(|card| card.name() + ",");
    let labels = [
        "#. ",
        "#) ",
        "# ",
        "Pile # - ",
        "col# = ",
        "# => ",
        "- **Column #:** ",
        "| # | ",
        "> T#: ",
        "[#] ",
    ];
    let relabelled =
        labels.map(|label| piles(|pile| label.replace('#', &pile.to_string())) + "stock " + stock);
    for text in relabelled.into_iter().chain([
        in_words.clone(),
        wrapped(&in_words, 7),
        wrapped(DEAL_2, 3),
        respelt(|card| format!("{}{}", card.suit().letter(), card.rank().letter())),
        respelt(|card| format!("{card}/")),
        format!("```text\n{DEAL_2}```"),
        format!("Deal 2\n======\n{DEAL_2}"),
        DEAL_2.replace("stock:", "Talon (64 cards):").replace("waste:", "Discard pile: (none)"),
        DEAL_2.replace("waste:", "waste: - # nothing turned yet").replace("stock: ", "Stock\n"),
        format!("{bare}stock: {stock}"),
        format!("Tableau:\n{bare}{}", wrapped(&format!("stock: {stock}"), 16)),
        format!("Talon: {stock}\n{bare}"),
        format!("{}{bare}", wrapped(&format!("Talon: {stock}"), 16)),
        format!("Foundations: H-0 C-0 D-0 S-0\nTalon: {stock}\n{}", piles(|_| ": ".into())),
        format!("{}stock: {stock}", rows(|_| String::new())),
        format!("stock: {stock}\n{}", rows(|row| format!("Row {row}: "))),
        json(&position("deal: 2")),
        format!("From Solvitaire\n```json\n{}\n```", json(&position("deal: 2"))),
    ]) {
        assert_eq!(
            text.parse::<Replay>().map(|it| it.end().unwrap()),
            Ok(position("deal: 2")),
            "{text}"
        );
    }
}

#[test]
fn a_game_a_deal_and_moves_are_read_however_they_are_named() {
    for text in [
        "Maria\ndeal: 7\nmoves: s s",
        "game = maria\nmoves s s\ndeal 7",
        "Variant: Maria Luisa\nDeal number: 7\ns s",
        "Deal #7 of Maria Solitaire\nMoves played: s, s",
        "Forty Thieves\ngame: Maria\ngame no.: 7\nmoves:\ns\ns",
        "Try this: <https://example.org/thieves/#deal=7&game=maria&moves=s%2Cs&open=1>",
        "#position=game%3A+maria%0Adeal%3A+7&moves=s,s",
    ] {
        assert_eq!(text.parse::<Replay>(), "game: maria\ndeal: 7\nmoves: s s".parse(), "{text}");
    }
    for name in ["Napoléon at St. Helena", "40 Thieves", "FortyThieves", "forty_thieves solitaire"]
    {
        assert_eq!(name.parse(), Ok(RuleSet::FORTY_THIEVES), "{name}");
    }
    assert_eq!("Forty & Eight".parse::<RuleSet>().unwrap().name, "forty-and-eight");
}

#[test]
fn json_implies_aces_at_home_and_marks_face_down_cards_only_by_small_letters() {
    for &rules in RuleSet::ALL.iter().filter(|rules| rules.has_waste()) {
        let deal = Position::deal(rules, "7".parse().unwrap());
        let face_up = position(&deal.to_string().replace(['<', '>'], ""));
        assert_eq!(Replay::read(&json(&deal), rules).unwrap().end(), Ok(face_up));
    }
    let in_small_letters = |game: &str| {
        let deal = position(&format!("game: {game}\ndeal: 2"));
        let text = format!("game: {game}\n{}", json(&deal).replacen("\"7D\"", "\"7d\"", 1));
        text.parse::<Replay>().unwrap().end().unwrap().face_down(0)
    };
    assert_eq!(["indian", "forty-thieves"].map(in_small_letters), [1, 0]);
}

#[test]
fn aces_that_start_at_home_need_not_be_named_beside_a_higher_card() {
    let text = position("game: lucas\ndeal: 2").to_string().replacen(" 2H", "", 1);
    let with = |tops: &str| position(&text.replace("AC AC AS AS AH AH AD AD", tops));
    assert_eq!(with("2H"), with("AC AC AS AS 2H AH AD AD"));
}

#[test]
fn a_doubt_is_named_and_never_guessed_at() {
    let (bare, stock) = (piles(|_| String::new()), stock());
    for (text, cause) in [
        ("Maria's hard one\ndeal: 7".to_owned(), "line 1: this mentions Maria"),
        ("Klondike\ndeal: 7".into(), "line 1: this mentions klondike"),
        ("Maria\nLucas\ndeal: 7".into(), "line 2: this mentions Lucas"),
        ("deal 8\ndeal: 7".into(), "line 1: line 2 names another deal"),
        ("mvoes s s s\ndeal: 7".into(), "line 1: \"mvoes s s s\" is not a known line"),
        ("deal: 7\nthen I turned three".into(), "line 2: \"then I turned three\" is not a known"),
        (DEAL_2.replace("stock:", "stock (last card first):"), "is not a known line"),
        (DEAL_2.replace("\n3: ", "\n"), "line 5: these cards may be more of pile 2, or pile 3"),
        (
            format!("{}stock: {stock}", rows(|row| format!("{row}: "))),
            "4 lines of 10 cards may be piles, or rows",
        ),
        (
            format!("{}stock: {stock}", bare.replacen('\n', " ", 1)),
            "has 10 piles, and these 9 lines",
        ),
        (
            format!("{}stock: {stock}", bare.replacen("QS", "QX", 1)),
            "pile 3, line 3: \"QX\" is not",
        ),
        (
            format!("{}stock: {stock}", rows(|_| String::new()).replacen("QS", "QX", 1)),
            "pile 3, line 1: \"QX\"",
        ),
        ("AS\n".repeat(2000), "too many lines"),
    ] {
        assert!(refusal(&text).contains(cause), "{}", refusal(&text));
    }
}

#[test]
fn a_sketch_shows_what_has_been_typed_so_far_and_what_is_missing() {
    let sketch = Sketch::of("foundations: 2C\n1: AS AS AS\n3: 7D Q", RuleSet::FORTY_THIEVES);
    assert_eq!(sketch.piles[..3].iter().map(Vec::len).collect::<Vec<_>>(), [3, 0, 1]);
    let missing =
        |card: &str| sketch.left().into_iter().find(|(it, _)| Ok(*it) == card.parse()).unwrap().1;
    assert_eq!(["AC", "AS", "7D", "QH"].map(missing), [1, -1, 1, 2]);
    let whole = Sketch::of("Lucas, deal 2", RuleSet::FORTY_THIEVES);
    assert!(whole.piles.len() == 13 && whole.left().iter().all(|&(_, missing)| missing == 0));
}
