//! The game in French and German.

use thieves_rules::{Rank, RuleSet, Suit};
use thieves_words::{compiled, speak};

use super::rig::{Rig, assert_contains};
use crate::editor::pad::{self, Press};
use crate::editor::{Edit, Editor};
use crate::game::{catalogue, dialect, link};
use crate::play::{Command, Event};
use crate::store::record::Record;
use crate::testing::{deal, deal_of};

fn in_language(code: &str) {
    speak(compiled::catalogue(code), false);
}

#[test]
fn a_game_its_link_and_its_export_are_the_same_in_every_language() {
    let played = |code| {
        in_language(code);
        let mut rig = Rig::open("#deal=2");
        for _ in 0..12 {
            let next = rig.hint();
            rig.make(next);
        }
        let export = rig.export();
        in_language("en");
        let mut elsewhere = Rig::open("");
        assert_eq!(Record::of(elsewhere.import(&export).play.game()), Record::of(rig.play.game()));
        (link::write(&rig.play.game().transcript(), false), rig.play.game().summary.start.clone())
    };
    assert_eq!([played("fr"), played("de")], [played("en"), played("en")]);
}

#[test]
fn cards_take_their_gender_and_a_hint_still_numbers_the_piles() {
    let refusal = |code| {
        in_language(code);
        let mut rig = Rig::open("#deal=2");
        assert!(rig.send(Event::LanguageChanged).ask(Command::Hint).play.shows_numbers());
        let position: thieves_rules::Replay =
            "1: QH\n2: AS\n3: KC\nfoundations: KD KD QC QS".parse().unwrap();
        let refused = |made: &str| {
            position.start.position().check(made.parse().unwrap()).unwrap_err().to_string()
        };
        refused("1-2")
    };
    assert_eq!(
        refusal("fr"),
        "la dame de cœur ne va pas sur l’as de pique\u{a0}: il lui faut un roi de cœur"
    );
    assert_eq!(refusal("de"), "Herz-Dame passt nicht auf Pik-Ass, nur auf Herz-König");
}

#[test]
fn courts_have_their_local_letters_unless_the_english_ones_are_kept() {
    let courts = |code, keeps| {
        speak(compiled::catalogue(code), keeps);
        String::from_iter(Rank::all().skip(9).map(Rank::sign))
    };
    assert_eq!(
        [courts("fr", false), courts("de", false), courts("de", true)],
        ["10VDR", "10BDK", "10JQK"]
    );
}

#[test]
fn typed_cards_take_local_letters_and_names_where_they_cannot_be_mistaken() {
    let read = |code, text: &str| {
        in_language(code);
        let mut editor = Editor::new("", RuleSet::FORTY_THIEVES);
        editor.apply(Edit::Type(format!("{text}\n")));
        let pile = Vec::from_iter(editor.table().pile(0).iter().map(ToString::to_string)).join(" ");
        (pile, editor.early_obstacle().is_some())
    };
    for (code, text, cards) in [
        ("fr", "Colonne 1 : V♠ D♥ R♦ ♣D dd rs", "JS QH KD QC QD KS"),
        ("fr", "1: as de pique, Dame de Cœur, dix de trèfle, as 7D D10 DK", "AS QH TC AS 7D TD KD"),
        ("de", "Stapel 1: Pik-Bube, Herz Dame, Karo-König, Kreuz Ass, B♦ DH", "JS QH KD AC JD QH"),
        ("de", "1: Karo B Kreuz D Pik As 7♠ AS Herzdame", "JD QC AS 7S AS QH"),
    ] {
        assert_eq!(read(code, text), (cards.to_owned(), false), "{text}");
    }
    // C is clubs, and would be meant for cœur or carreau.
    assert_eq!([read("fr", "1: 7D VC 8D").1, read("en", "1: 7D V♠ 8D").1], [true; 2]);
    for code in ["fr", "de"] {
        in_language(code);
        for text in [deal(2).to_string(), deal(2).to_string().to_lowercase()] {
            assert_eq!(
                Editor::new(&text, RuleSet::FORTY_THIEVES).game().unwrap().start.position(),
                deal(2)
            );
        }
    }
}

#[test]
fn a_suits_key_comes_before_a_ranks() {
    in_language("de");
    let press = |key, chosen| pad::of_key(key, chosen, &RuleSet::FORTY_THIEVES);
    assert_eq!(
        [press("d", None), press("k", None)],
        [12, 13].map(|it| Rank::new(it).map(Press::Rank))
    );
    assert_eq!(
        press("k", Some(Rank::KING)),
        Some(Press::Card(thieves_rules::Card::new(Rank::KING, Suit::Diamonds)))
    );
}

#[test]
fn the_list_finds_games_by_their_local_names_and_their_english_ones() {
    for (code, text, game) in [
        ("fr", "chateau", "beleaguered-castle"),
        ("fr", "araignée", "spider"),
        ("fr", "forty thieves", "forty-thieves"),
        ("de", "vierzig räuber", "forty-thieves"),
        ("de", "Strassen", "streets"),
    ] {
        in_language(code);
        assert_eq!(catalogue::search(text)[0].rules.name, game, "{text}");
    }
    assert_contains(&catalogue::odds(catalogue::search("halbmond")[0]), "von 200 Blättern");
}

#[test]
fn every_game_has_a_title_of_its_own() {
    for (code, _) in thieves_words::LANGUAGES {
        in_language(code);
        let titles =
            std::collections::HashSet::<_>::from_iter(RuleSet::ALL.iter().map(RuleSet::title));
        assert_eq!(titles.len(), RuleSet::ALL.len(), "{code}");
    }
}

#[test]
fn a_typed_position_may_name_its_game_as_the_list_does() {
    for (code, label) in [("fr", "jeu : "), ("de", "Spiel: "), ("de", "")] {
        in_language(code);
        for &rules in RuleSet::ALL {
            let editor =
                Editor::new(&format!("{label}{}\ndeal: 5", rules.title()), RuleSet::FORTY_THIEVES);
            assert_eq!(editor.game().map(|game| *game.start.rules()), Ok(rules));
        }
    }
}

#[test]
fn an_example_is_in_the_players_words_and_reads_back() {
    for (code, start) in [
        ("fr", "Jeu: Quarante voleurs\nFondations:\n1: 7♦ D♣ 10♥"),
        ("de", "Spiel: Vierzig Räuber\nFundamente:\n1: 7♦ D♣ 10♥"),
    ] {
        in_language(code);
        assert_contains(&dialect::in_own_words(&deal(2)), start);
        for &rules in RuleSet::ALL {
            let dealt = deal_of(rules, 2);
            let editor = Editor::new(&dialect::in_own_words(&dealt), RuleSet::FORTY_THIEVES);
            assert_eq!(editor.game().map(|game| game.start.position()), Ok(dealt));
        }
        let mut editor = Editor::new(&dialect::in_own_words(&deal(2)), RuleSet::FORTY_THIEVES);
        editor.apply(Edit::Game("josephine".parse().unwrap()));
        assert_eq!(editor.game().map(|game| game.start.rules().name), Ok("josephine"));
        assert_eq!(editor.text().split(':').next(), start.split(':').next());
    }
}

#[test]
fn a_cards_name_is_no_slip_while_it_is_typed() {
    for (code, line) in
        [("de", "1: Herz Dame Karo 10 Pik-Zehn"), ("fr", "1: dame de cœur dix de pique")]
    {
        in_language(code);
        let mut editor = Editor::new("", RuleSet::FORTY_THIEVES);
        for (typed, _) in line.char_indices() {
            editor.apply(Edit::Type(line[..typed].to_owned()));
            assert_eq!(editor.early_obstacle(), None, "{}", editor.text());
        }
    }
}

#[test]
fn a_missing_card_has_its_article() {
    let fault = |code, card| {
        in_language(code);
        let text = deal(2).to_string().replacen(card, "KH", 1);
        format!("{:?}", Editor::new(&text, RuleSet::FORTY_THIEVES).game())
    };
    assert_contains(&fault("fr", "7D"), "il manque un exemplaire du sept de carreau.");
    assert_contains(&fault("fr", "QC"), "il manque un exemplaire de la dame de trèfle.");
    assert_contains(&fault("fr", "AD"), "il manque un exemplaire de l’as de carreau.");
    assert_contains(&fault("de", "7D"), "kommt dreimal vor; Karo-Sieben fehlt einmal.");
}

#[test]
fn a_fault_quotes_what_was_typed_and_a_title_may_be_spelt_loosely() {
    in_language("de");
    let read = |text: &str| {
        Editor::new(text, RuleSet::FORTY_THIEVES).game().map(|game| game.start.rules().name)
    };
    assert_eq!(
        [read("Spiel: Strassen\nBlatt: 5"), read("Spiel: spider 1 farbe\nBlatt: 5")],
        [Ok("streets"), Ok("spider-one-suit")]
    );
    assert_contains(&format!("{:?}", read("Ablge: D♠ B♥")), "„Ablge: D♠ B♥“");
    assert_contains(&format!("{:?}", read("1: Herz Dme")), "„Dme“");
    assert_contains(&format!("{:?}", read("1: Herz 7D")), "„Herz“");
    assert_contains(
        &format!("{:?}", read("Spiel: Mit zwei Farben\nBlatt: 5")),
        "„Mit zwei Farben“; die Spiele sind: Vierzig Räuber",
    );
}
