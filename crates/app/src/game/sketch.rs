//! The cards that have been typed so far, as a small table, with those that are missing and what
//! is assumed. No card is ever filled in but one that the game's rules start at home.

use thieves_rules::{Card, Draw, RuleSet, Sketch, Sketched, Suit};

use crate::words::counted;

fn card(sketched: Sketched) -> String {
    let (card, class, state) = match sketched {
        Sketched::FaceUp(card) => (card, "", ""),
        Sketched::FaceDown(card) => (card, " hidden-card", ", face down"),
        Sketched::Assumed(card) => (card, " assumed", ", assumed"),
        Sketched::Unread => {
            return r#"<b class="unread" role="img" aria-label="not a card">?</b>"#.to_owned();
        }
    };
    let (suit, rank) = (card.suit(), card.rank().letter().to_string().replace('T', "10"));
    format!(
        r##"<b class="{}{class}" role="img" aria-label="{}{state}">{rank}<svg><use href="#suit-{}"/></svg></b>"##,
        suit.name(),
        card.name(),
        suit.letter()
    )
}

fn place(class: &str, name: &str, cards: impl IntoIterator<Item = Sketched>) -> String {
    let cards: String = cards.into_iter().map(card).collect();
    format!(r#"<div class="{class}"><small>{name}</small>{cards}</div>"#)
}

fn absent_and_surplus(sketch: &Sketch) -> [Vec<Card>; 2] {
    [1, -1].map(|sign| {
        let copies = |(card, count): (Card, isize)| vec![card; (sign * count).max(0) as usize];
        sketch.missing().into_iter().flat_map(copies).collect()
    })
}

fn redeal_noun(rules: &RuleSet) -> &'static str {
    if rules.draw == Draw::Shift { "shift" } else { "redeal" }
}

/// What must be answered before the cards are played: they do not show whether a redeal is spent.
pub fn question(sketch: &Sketch) -> Option<String> {
    let is_unsaid = sketch.is_whole && sketch.redeals.is_none();
    is_unsaid.then(|| format!("How many {}s are left?", redeal_noun(&sketch.rules)))
}

/// The text, with the answer to that question as a line of its own.
pub fn answered(text: &str, redeals: u8) -> String {
    format!("{}\nredeals: {redeals}\n", text.trim_end())
}

/// Sentences about what the small table cannot show, or would not be seen to assume.
fn notes(sketch: &Sketch) -> Vec<String> {
    let mut notes = Vec::new();
    let at_home = sketch.foundations.iter().chain(&sketch.falling);
    let assumed = at_home.filter(|top| matches!(top, Sketched::Assumed(_))).count();
    if assumed > 0 {
        notes.push(format!(
            "Taken to be at home, as in a new deal: {}, outlined.",
            counted(assumed, "card")
        ));
    }
    let is_face_down = |card: &Sketched| matches!(card, Sketched::FaceDown(_));
    if sketch.is_whole
        && sketch.rules.face_down > 0
        && !sketch.piles.iter().flatten().any(is_face_down)
    {
        notes.push(
            "No card in the piles is marked face down, so the hints see them all.".to_owned(),
        );
    }
    if let Some(left) = sketch.redeals.filter(|_| sketch.is_whole && sketch.rules.redeals > 0) {
        notes.push(format!("{} left.", counted(left.into(), redeal_noun(&sketch.rules))));
    }
    notes
}

/// It holds no text of the player's.
pub fn markup(sketch: &Sketch) -> String {
    let [absent, surplus] = absent_and_surplus(sketch);
    let pile = |(number, cards): (usize, &Vec<Sketched>)| {
        place("down-the-pile", &number.to_string(), cards.iter().copied())
    };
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
        ("Too many", &surplus.into_iter().map(Sketched::FaceUp).collect()),
    ];
    for (name, cards) in others.into_iter().filter(|(_, cards)| !cards.is_empty()) {
        markup += &place("along", name, cards.iter().copied());
    }
    markup.extend(notes(sketch).iter().map(|note| format!("<p>{note}</p>")));
    markup += &match absent.len() {
        0 if sketch.is_whole => "<p>Every card is there.</p>".to_owned(),
        0 => String::new(),
        count if !sketch.rules.hides_cards() => {
            format!("<p>Still missing: {}.</p>", counted(count, "card"))
        }
        count => format!(
            "<p>Still missing: {}. Hidden cards must be named too.</p>",
            counted(count, "card")
        ),
    };
    for suit in Suit::ALL.into_iter().filter(|_| absent.len() < sketch.rules.cards()) {
        let mut cards = absent.iter().copied().filter(|card| card.suit() == suit).peekable();
        if cards.peek().is_some() {
            markup += &place("along", "", cards.map(Sketched::FaceUp));
        }
    }
    markup
}

#[cfg(test)]
mod tests {
    use thieves_rules::Replay;

    use super::*;
    use crate::game::typed;

    const CLASSIC: RuleSet = RuleSet::FORTY_THIEVES;

    fn dealt(game: &str) -> String {
        format!("game: {game}\ndeal: 2").parse::<Replay>().unwrap().end().unwrap().to_string()
    }

    fn shown(text: &str) -> String {
        markup(&Sketch::of(text, CLASSIC))
    }

    #[test]
    fn it_names_the_cards_that_are_missing_and_too_many() {
        let markup = shown(&dealt("forty-thieves").replacen("8H", "9H", 1));
        let (surplus, missing) =
            markup.split_once("Too many").unwrap().1.split_once("missing: 1 card").unwrap();
        assert!(
            surplus.contains("nine of hearts") && missing.contains("eight of hearts"),
            "{markup}"
        );
    }

    #[test]
    fn a_stock_that_is_not_given_is_refused() {
        let whole = dealt("forty-thieves");
        let piles = whole.split("stock:").next().unwrap();
        for (stock, cause) in [("", "no stock is given"), ("Talon: ?", "\"?\" is an unknown card")]
        {
            let text = format!("{piles}{stock}");
            assert!(typed::read(&text, CLASSIC).unwrap_err().contains(cause));
            assert!(shown(&text).contains("Still missing: 64 cards"));
        }
        assert!(Sketch::slip(&format!("{piles}Talon: ?"), CLASSIC).is_some());
    }

    #[test]
    fn every_card_is_there_only_in_a_text_that_reads() {
        let whole = dealt("forty-thieves");
        assert!(shown(&whole).contains("Every card is there"));
        for slip in [whole.replace("waste:", "waste: zz"), whole.replace("1: 7D", "1: <7D>")] {
            assert!(!shown(&slip).contains("Every card is there"), "{slip}");
        }
    }

    #[test]
    fn it_asks_about_redeals_unless_the_text_or_a_deal_number_settles_them() {
        let asked = |text: &str| question(&Sketch::of(text, CLASSIC));
        for (game, noun) in [("forty-and-eight", "redeals"), ("crescent", "shifts")] {
            let whole = dealt(game);
            let unsaid = whole.split("redeals:").next().unwrap();
            assert_eq!(asked(unsaid), Some(format!("How many {noun} are left?")));
            let spent = answered(unsaid, 0);
            assert_eq!(typed::read(&spent, CLASSIC).unwrap().start.position().redeals(), 0);
            assert!(shown(&spent).contains(&format!("0 {noun} left")));
            assert_eq!([asked(&spent), asked(&format!("game: {game}\ndeal: 2"))], [None, None]);
        }
        assert_eq!(asked(&dealt("forty-thieves")), None);
    }

    #[test]
    fn it_shows_what_it_assumes() {
        let lucas = dealt("lucas").replacen(" 2H", "", 1).replace("AC AC AS AS AH AH AD AD", "2H");
        let markup = shown(&lucas);
        assert!(
            markup.contains("as in a new deal: 7 cards") && markup.contains("Every card is there")
        );
        assert_eq!(markup.matches(", assumed").count(), 7);
        assert!(!shown(&dealt("lucas")).contains("assumed"));

        let spider = dealt("spider");
        assert_eq!(shown(&spider).matches(", face down").count(), 44);
        let says_so = |text: &str| shown(text).contains("the hints see them all");
        assert!(says_so(&spider.replace(['<', '>'], "")) && !says_so(&spider));
    }

    #[test]
    fn a_slip_is_named_once_its_word_is_finished() {
        let slip = |text| Sketch::slip(text, CLASSIC).map(|slip| slip.to_string());
        assert_eq!([slip("1: 4d 6"), slip("1: 4d 6h\n2: 5s "), slip("")], [None, None, None]);
        assert!(slip("1: 4d 6x 2h\n2: 5s").unwrap().starts_with("pile 1, line 1: "));
    }
}
