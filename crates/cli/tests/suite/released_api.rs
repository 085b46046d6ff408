//! Uses every public item of the 0.1.0 libraries as outside code would. If this file needs a change
//! in order to compile or pass, then so does someone else's program: only add to it.

use std::collections::{BTreeSet, HashSet};
use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::ControlFlow;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::time::Duration;

use thieves_rules::{
    Build, Card, DealNumber, Illegal, Move, NotationError, Played, Position, Progress,
    ProgressSearch, Rank, Replay, ReplayError, RuleSet, Source, Start, Suit, Target, View,
    parse_moves,
};
use thieves_solver::{Budget, Hint, Outcome, Player, Solver, Verdict, solve};

const MEMORY: usize = 32 << 20;

/// The traits that outside code may rely on. The compiler does the checking.
const _: () = {
    const fn plain<T: Clone + Debug + Eq + Send + Sync + UnwindSafe + RefUnwindSafe + 'static>() {}
    const fn copied<T: Copy>() {}
    const fn hashed<T: Hash>() {}
    const fn ordered<T: Ord>() {}
    const fn printed<T: Display>() {}
    const fn error<T: Error>() {}
    const fn sent<T: Send>() {}
    const fn debugged<T: Debug>() {}
    const fn cloned<T: Clone>() {}

    plain::<(Suit, Rank, Card, DealNumber, Source, Target, Move, Build, RuleSet, Played)>();
    plain::<(Position, View, Start, Replay, Progress, Illegal, ReplayError, NotationError)>();
    plain::<(Verdict, Budget, Hint)>();
    copied::<(Suit, Rank, Card, DealNumber, Source, Target, Move, Build, RuleSet, Played)>();
    copied::<(Progress, Illegal, ReplayError, Budget)>();
    hashed::<(Suit, Rank, Card, DealNumber, Source, Target, Move, Build, RuleSet, Position, View)>(
    );
    ordered::<(Suit, Rank, Card, DealNumber)>();
    printed::<Start>();
    error::<Illegal>();
    error::<ReplayError>();
    error::<NotationError>();
    sent::<(Solver, Player, ProgressSearch, Outcome)>();
    debugged::<(ProgressSearch, Outcome)>();
    cloned::<Outcome>();
};

fn card(text: &str) -> Card {
    text.parse().unwrap()
}

fn position(text: &str) -> Position {
    text.parse::<Replay>().unwrap().end().unwrap()
}

fn wins(start: &Position, moves: &[Move]) -> bool {
    let replay = Replay { start: Start::Position(start.clone()), moves: moves.to_vec() };
    replay.end().is_ok_and(|end| end.is_won())
}

/// The piles as given, and the rest of the pack in the waste with a king on top.
fn with_piles(piles: &[&str]) -> Position {
    let mut rest: Vec<Card> = Card::deck().chain(Card::deck()).collect();
    for dealt in piles.iter().flat_map(|pile| pile.split_whitespace()).map(card) {
        rest.remove(rest.iter().position(|&other| other == dealt).unwrap());
    }
    let piles: String = (1..).zip(piles).map(|(nth, pile)| format!("{nth}: {pile}\n")).collect();
    let waste: Vec<String> = rest.iter().map(Card::to_string).collect();
    position(&format!("{piles}waste: {}", waste.join(" ")))
}

fn dead_end() -> Position {
    with_piles(&["9C", "9C", "5D", "5D", "KC", "KC", "KS", "KS", "KH", "KH"])
}

#[test]
fn cards() {
    let symbol = |suit| match suit {
        Suit::Clubs => '♣',
        Suit::Spades => '♠',
        Suit::Hearts => '♥',
        Suit::Diamonds => '♦',
    };
    assert_eq!(Suit::ALL.map(symbol), ['♣', '♠', '♥', '♦']);
    assert_eq!(Suit::ALL.map(Suit::letter), ['C', 'S', 'H', 'D']);
    assert_eq!(Suit::ALL.map(|suit| suit as u8), [0, 1, 2, 3]);
    assert_eq!(Suit::Hearts.name(), "hearts");

    let ten: Rank = Rank::new(10).unwrap();
    assert_eq!((ten.number(), ten.letter(), ten.name()), (10u8, 'T', "ten"));
    assert_eq!((Rank::new(0), Rank::new(14)), (None, None));
    assert!(matches!(Rank::all().next(), Some(Rank::ACE)));
    assert!(matches!(Rank::all().next_back(), Some(Rank::KING)));
    assert_eq!(Rank::all().cycle().nth(13), Some(Rank::ACE));

    let made = Card::new(ten, Suit::Hearts);
    assert_eq!((made, made.rank(), made.suit()), (card("10h"), ten, Suit::Hearts));
    assert_eq!((made.to_string(), made.name()), ("TH".to_owned(), "ten of hearts".to_owned()));
    assert_eq!(Card::deck().cycle().take(104).collect::<BTreeSet<Card>>().len(), 52);
}

#[test]
fn deal_numbers() {
    const MAX: DealNumber = DealNumber::MAX;
    assert_eq!(MAX.to_string(), "9".repeat(20));
    assert_eq!((DealNumber::new(0), DealNumber::new(MAX.get() + 1)), (None, None));
    assert_eq!("1,000".parse().map(DealNumber::get), Ok(1000u128));
}

#[test]
fn rule_sets() {
    const ALL: &[RuleSet] = RuleSet::ALL;
    let names: Vec<&'static str> = ALL.iter().map(|rules| rules.name).collect();
    let released = "forty-thieves josephine limited lucas san-juan-hill forty-and-eight \
                    sixty-thieves streets maria number-ten rank-and-file indian";
    assert_eq!(names[..12].join(" "), released);
    assert!(matches!(ALL[0], RuleSet::FORTY_THIEVES));
    assert!(!matches!(ALL[1], RuleSet::FORTY_THIEVES));
    assert!(matches!(ALL, RuleSet::ALL));

    let number_ten: RuleSet = "Number Ten".parse().unwrap();
    let RuleSet { title, decks, piles, depth, face_down, groups, aces_home, redeals, .. } =
        number_ten;
    assert_eq!([decks, piles, depth, face_down, redeals], [2u8, 10, 4, 2, 0]);
    assert_eq!((title, groups, aces_home), ("Number Ten", true, false));
    assert!(number_ten.has_idle_swaps());

    let takes_the_nine_of_spades = |build: Build| {
        let mut rules = RuleSet::FORTY_THIEVES;
        rules.build = build;
        ["TC", "TS", "TH"].map(|base| rules.builds(card("9S"), card(base)))
    };
    assert_eq!(takes_the_nine_of_spades(Build::Suit), [false, true, false]);
    assert_eq!(takes_the_nine_of_spades(Build::AlternateColours), [false, false, true]);
    assert_eq!(takes_the_nine_of_spades(Build::OtherSuit), [true, false, true]);
}

#[test]
fn a_rule_set_with_changed_fields_is_dealt_and_solved() {
    let mut rules = RuleSet::FORTY_THIEVES;
    (rules.name, rules.title, rules.piles, rules.depth) = ("mine", "Mine", 13, 2);
    let dealt = Position::deal(rules, DealNumber::new(2).unwrap());
    assert_eq!((dealt.rules(), dealt.pile(12).len(), dealt.stock().len()), (&rules, 2, 78));
    let mut solver = Solver::new(&dealt, MEMORY);
    assert!(matches!(solver.advance(100_000), Verdict::Winnable(moves) if wins(&dealt, moves)));
}

#[test]
fn moves() {
    let describe = |&made: &Move| match made {
        Move::Draw => None,
        Move::Carry { from, to, count } => {
            let from = match from {
                Source::Waste => None,
                Source::Pile(pile) => Some(pile),
            };
            let to = match to {
                Target::Home => None,
                Target::Pile(pile) => Some(pile),
            };
            Some((from, to, count))
        }
    };
    let moves: Vec<Move> = parse_moves("s, w-f 3-7x4").unwrap();
    let described: Vec<_> = moves.iter().map(describe).collect();
    assert_eq!(described, [None, Some((None, None, 1u8)), Some((Some(2u8), Some(6u8), 4))]);
    assert_eq!(moves[1], Move::single(Source::Waste, Target::Home));
    let group = Move::Carry { from: Source::Pile(2), to: Target::Pile(6), count: 4 };
    assert_eq!(("3-7x4".parse(), group.to_string()), (Ok(group), "3-7x4".to_owned()));
}

#[test]
fn positions() {
    let start = Position::deal(RuleSet::FORTY_THIEVES, DealNumber::new(2).unwrap());
    assert_eq!(start.to_string(), include_str!("../../../../testdata/deal-2.txt").trim_end());
    assert_eq!(start.pile(0), ["7D", "QC", "TH", "TS"].map(card));
    assert_eq!((start.stock().len(), start.stock().last()), (64, Some(&card("KS"))));
    assert_eq!((start.face_down(0), start.redeals(), start.empty_piles()), (0usize, 0u8, 0usize));
    assert_eq!(start.free_cards().next(), Some((Source::Pile(0), card("TS"))));
    assert_eq!(
        (start.foundation_for(card("AH")), start.foundation_for(card("2H"))),
        (Some(4), None)
    );

    let mut game = start.clone();
    let moves = parse_moves("2-1 2-f s").unwrap();
    let legal: Vec<Move> = game.legal_moves();
    assert!(legal.contains(&moves[0]) && !legal.contains(&moves[1]));
    assert_eq!(game.check(moves[0]), Ok(()));
    let trail: Vec<Played> = moves.iter().map(|&next| game.play(next).unwrap()).collect();
    assert_eq!(trail.iter().copied().map(Played::made).collect::<Vec<_>>(), moves);
    assert_eq!((game.run_length(0), game.cards_home(), game.is_won()), (2usize, 1usize, false));
    assert_eq!(game.waste(), [card("KS")]);
    let heights: [&[u8]; 4] = Suit::ALL.map(|suit| game.foundations(suit));
    assert_eq!((heights[0].len(), heights.concat().iter().sum::<u8>()), (2, 1));
    trail.iter().rev().for_each(|&played| game.undo(played));
    assert_eq!(HashSet::from([game, start]).len(), 1);

    let run = with_piles(&["9S 8S", "TS", "", "KC", "KC", "KS", "KS", "KH", "KH", "5D"]);
    assert_eq!(run.card_by_card(0, 1, 2), Ok(parse_moves("1-3 1-2 3-2").unwrap()));
}

#[test]
fn refusals() {
    let (opening, josephine) = (position("deal: 2"), position("game: josephine\ndeal: 2"));
    let ending = with_piles(&["9S 8S", "TS"]);
    for (game, word, why) in [
        (&ending, "s", Illegal::StockEmpty),
        (&opening, "w-f", Illegal::WasteEmpty),
        (&opening, "1-11", Illegal::NoSuchPile(10)),
        (&ending, "4-1", Illegal::PileEmpty(3)),
        (&opening, "1-1", Illegal::SamePile),
        (&ending, "1-2x2", Illegal::OneAtATime),
        (&josephine, "1-2x2", Illegal::NotARun),
        (&opening, "6-f", Illegal::NotReady { card: card("2H"), needs: card("AH") }),
        (
            &opening,
            "2-5",
            Illegal::DoesNotBuild { card: card("9S"), base: card("TH"), build: Build::Suit },
        ),
    ] {
        assert_eq!(game.clone().play(word.parse().unwrap()), Err(why));
    }
    let full = with_piles(&["9S 8S", "TS", "5D", "KC", "KC", "KS", "KS", "KH", "KH", "5D"]);
    assert_eq!(full.card_by_card(0, 1, 2), Err(Illegal::NoRoom { count: 2, needed: 1, spare: 0 }));
}

#[test]
fn replays() {
    let streets: RuleSet = "streets".parse().unwrap();
    let text: String = "deal: 2\nmoves: s".to_owned();
    let Replay { start, moves } = Replay::read(&text, streets).unwrap();
    let number = |start: &Start| match start {
        Start::Deal(rules, number) => Some((rules.name, number.get())),
        Start::Position(_) => None,
    };
    assert_eq!((number(&start), &moves[..]), (Some(("streets", 2)), &[Move::Draw][..]));
    assert_eq!((start.rules(), start.deal()), (&streets, DealNumber::new(2)));
    let typed = Start::Position(start.position());
    assert_eq!((number(&typed), typed.deal(), typed.rules()), (None, None, &streets));

    let mut replay = Replay { start: Start::Deal(streets, start.deal().unwrap()), moves };
    assert_eq!(replay.to_string(), "game: streets\ndeal: 2\nmoves: s");
    replay.moves.push(Move::single(Source::Pile(0), Target::Pile(0)));
    let refused: ReplayError = replay.end().unwrap_err();
    assert!(refused.to_string().starts_with("move 2 (1-1): "));

    let unread: NotationError = "deal: two".parse::<Replay>().unwrap_err();
    assert!(unread.cause().starts_with("\"two\" is not a deal number"));
    assert_eq!(unread.to_string(), format!("line 1: {}", unread.cause()));
}

#[test]
fn progress() {
    let first_move = |position: &Position| match ProgressSearch::new(position).advance(1000) {
        Some(Progress::Towards(next)) => Some(next.to_string()),
        Some(Progress::Impossible) => None,
        None => panic!("so small a search ends"),
    };
    assert_eq!(first_move(&position("deal: 2")).as_deref(), Some("s"));
    assert_eq!(first_move(&dead_end()), None);
}

#[test]
fn a_solver_runs_a_slice_at_a_time() {
    let start = position("deal: 2");
    let mut solver = Solver::new(&start, MEMORY);
    assert_eq!(solver.advance(1), &Verdict::Unknown);
    assert!(solver.is_searching());
    match solver.advance(100_000) {
        Verdict::Winnable(moves) => assert!(wins(&start, moves)),
        Verdict::Unwinnable | Verdict::Unknown => panic!("deal 2 is an easy win"),
    }
    assert!((2..=100_001u64).contains(&solver.nodes()));
}

#[test]
fn solve_keeps_to_a_budget() {
    let go_on = |_: u64| ControlFlow::Continue(());
    let start = position("deal: 2");
    for budget in [Budget::Nodes(100_000), Budget::Time(Duration::from_secs(600))] {
        let Outcome { verdict, nodes, elapsed, .. } = solve(&dead_end(), budget, MEMORY, 2, go_on);
        assert_eq!(verdict, Verdict::Unwinnable);
        match budget {
            Budget::Time(limit) => assert!(elapsed < limit),
            Budget::Nodes(limit) => assert!(nodes < limit),
        }
    }
    let won = solve(&start, Budget::Nodes(20_000), MEMORY, 1, go_on).verdict;
    assert!(matches!(won, Verdict::Winnable(moves) if wins(&start, &moves)));
    let cancel = |_| ControlFlow::Break(());
    let cancelled = solve(&position("deal: 1"), Budget::Nodes(u64::MAX), MEMORY, 1, cancel);
    assert_eq!(cancelled.verdict, Verdict::Unknown);
}

#[test]
fn hints() {
    let mut game = position("deal: 2");
    let view = View::of(&game);
    let seen: &Position = view.stand_in();
    assert!(seen.pile(0) == game.pile(0) && seen.stock() != game.stock());

    let mut player = Player::default();
    let Hint { next, reason, .. } = player.hint(&view).unwrap();
    assert!(game.check(next).is_ok() && !reason.is_empty() && player.nodes() > 0u64);
    assert_eq!(player.hint(&View::of(&dead_end())), None);

    let line = parse_moves("2-1 2-f").unwrap();
    assert_eq!(Hint::along(&game, &line).map(|hint| hint.next), Some(line[0]));
    assert_eq!(Hint::along(&game, &[]), None);

    let start = Start::Position(game.clone());
    let moves: Vec<Move> = player.play_out(&mut game);
    assert_eq!(moves[0], next);
    assert_eq!(Replay { start, moves }.end(), Ok(game));
}
