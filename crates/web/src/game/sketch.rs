//! The cards that have been typed so far, as a small table, and those that are missing.

use thieves_rules::{Card, Sketch, Suit};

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

/// It holds no text of the player's.
pub fn markup(sketch: &Sketch) -> String {
    let missing = sketch.missing();
    let copies = |sign: isize| -> Vec<Card> {
        missing
            .iter()
            .flat_map(|&(card, count)| vec![card; (sign * count).max(0) as usize])
            .collect()
    };
    let (absent, surplus) = (copies(1), copies(-1));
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
    let markup = markup(&Sketch::of(&text, thieves_rules::RuleSet::FORTY_THIEVES));
    let (surplus, missing) =
        markup.split_once("Too many").unwrap().1.split_once("missing: 1 card").unwrap();
    assert!(surplus.contains("nine of hearts") && missing.contains("eight of hearts"), "{markup}");
}
