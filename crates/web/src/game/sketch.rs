//! The cards that have been typed so far, as a small table, and those that are missing.

use thieves_rules::{Card, RuleSet, Sketch, Suit};

use crate::words::counted;

fn card(card: Card) -> String {
    let (suit, rank) = (card.suit(), card.rank().letter().to_string().replace('T', "10"));
    format!(
        r##"<b class="{}" role="img" aria-label="{}">{rank}<svg><use href="#suit-{}"/></svg></b>"##,
        suit.name(),
        card.name(),
        suit.letter()
    )
}

fn place(class: &str, name: &str, cards: &[Card]) -> String {
    let cards: String = cards.iter().copied().map(card).collect();
    format!(r#"<div class="{class}"><small>{name}</small>{cards}</div>"#)
}

fn absent_and_surplus(sketch: &Sketch) -> [Vec<Card>; 2] {
    [1, -1].map(|sign| {
        let copies = |(card, count): (Card, isize)| vec![card; (sign * count).max(0) as usize];
        sketch.missing().into_iter().flat_map(copies).collect()
    })
}

/// Whether the missing cards may be a stock that lies face down on a real table.
pub fn lacks_stock(sketch: &Sketch) -> bool {
    let [absent, surplus] = absent_and_surplus(sketch);
    let has_last_pile = sketch.piles.last().is_some_and(|pile| !pile.is_empty());
    let has_a_place = !sketch.rules.is_open() && sketch.stock.is_empty();
    has_a_place && has_last_pile && surplus.is_empty() && !absent.is_empty()
}

/// The text, with the missing cards as its stock in a random order.
pub fn with_shuffled_stock(text: &str, rules: RuleSet, random: impl Fn() -> u64) -> String {
    let [mut stock, _] = absent_and_surplus(&Sketch::of(text, rules));
    stock.sort_by_cached_key(|_| random());
    let stock: Vec<String> = stock.iter().map(Card::to_string).collect();
    let is_kept = |line: &&str| !line.trim().to_lowercase().starts_with("stock");
    let lines: Vec<&str> = text.trim_end().lines().filter(is_kept).collect();
    format!("{}\nstock: {}\n", lines.join("\n"), stock.join(" "))
}

/// It holds no text of the player's.
pub fn markup(sketch: &Sketch) -> String {
    let [absent, surplus] = absent_and_surplus(sketch);
    let pile =
        |(number, cards): (usize, &Vec<Card>)| place("down-the-pile", &number.to_string(), cards);
    let mut markup = format!(
        r#"<h3>{}</h3><div class="piles">{}</div>"#,
        sketch.rules.title,
        (1..).zip(&sketch.piles).map(pile).collect::<String>()
    );
    let others = [
        ("Foundations", &sketch.foundations),
        ("Falling", &sketch.falling),
        ("Waste", &sketch.waste),
        ("Stock", &sketch.stock),
        ("Too many", &surplus),
    ];
    for (name, cards) in others.into_iter().filter(|(_, cards)| !cards.is_empty()) {
        markup += &place("along", name, cards);
    }
    markup += &match absent.len() {
        0 if surplus.is_empty() => "<p>Every card is there.</p>".to_owned(),
        0 => String::new(),
        count => format!("<p>Still missing: {}.</p>", counted(count, "card")),
    };
    for suit in Suit::ALL.into_iter().filter(|_| absent.len() < sketch.rules.cards()) {
        let cards: Vec<Card> = absent.iter().copied().filter(|card| card.suit() == suit).collect();
        markup += &if cards.is_empty() { String::new() } else { place("along", "", &cards) };
    }
    markup
}

#[test]
fn it_names_the_cards_that_are_missing_and_too_many() {
    let text = crate::testing::deal(2).to_string().replacen("8H", "9H", 1);
    let markup = markup(&Sketch::of(&text, RuleSet::FORTY_THIEVES));
    let (surplus, missing) =
        markup.split_once("Too many").unwrap().1.split_once("missing: 1 card").unwrap();
    assert!(surplus.contains("nine of hearts") && missing.contains("eight of hearts"), "{markup}");
}

#[test]
fn a_stock_that_is_not_known_is_shuffled_from_the_missing_cards() {
    let (rules, deal) = (RuleSet::FORTY_THIEVES, crate::testing::deal(2));
    let whole = deal.to_string();
    let text = format!("{}Stock: ?", whole.split("stock:").next().unwrap());
    assert!(lacks_stock(&Sketch::of(&text, rules)) && !lacks_stock(&Sketch::of(&whole, rules)));
    let read = super::typed::read(&with_shuffled_stock(&text, rules, || 0), rules).unwrap();
    assert_eq!(
        (read.start.position().pile(9), read.start.position().stock().len()),
        (deal.pile(9), 64)
    );
}

#[test]
fn a_slip_is_named_once_its_word_is_finished() {
    let slip = |text| Sketch::slip(text, RuleSet::FORTY_THIEVES).map(|slip| slip.to_string());
    assert_eq!([slip("1: 4d 6"), slip("1: 4d 6h\n2: 5s "), slip("")], [None, None, None]);
    assert!(slip("1: 4d 6x 2h\n2: 5s").unwrap().starts_with("pile 1, line 1: "));
}
