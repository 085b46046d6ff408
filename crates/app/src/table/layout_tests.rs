//! The layout's promises, over every game, screens from 320 by 480 up, and positions from real play.

use proptest::prelude::*;
use thieves_rules::{Position, Replay, RuleSet};

use super::*;
use crate::table::arrows;
use crate::table::fitting::Fitted;
use crate::table::frame::Screen;
use crate::table::geometry::Size;
use crate::table::needs::Needs;
use crate::table::wreath::Wreath;
use crate::testing::{after, deal_of, random_moves, seeded};

/// What the bars leave of a window, as `page.css` has them.
fn screen(width: u16, height: u16) -> Screen {
    let (width, height) = (f32::from(width), f32::from(height));
    let size = match height < 500.0 && width > height {
        true => Size { width: width - (0.095 * width).clamp(56.0, 72.0), height: height - 44.0 },
        false if width >= 1024.0 => Size { width, height: height - 101.0 },
        false => Size { width, height: height - 94.0 - (height - 620.0).clamp(48.0, 64.0) },
    };
    Screen { size, ..Screen::default() }
}

/// Each with the least height of a rank, in pixels, that it promises.
fn screens() -> impl Strategy<Value = (Screen, f32)> {
    let windows = prop_oneof![
        (320..360u16, 480..640u16, Just(6.0)),
        (480..640u16, 320..360u16, Just(6.0)),
        (360..500u16, 640..940u16, Just(8.0)),
        (640..1000u16, 360..500u16, Just(8.0)),
        (600..2560u16, 700..1440u16, Just(10.0)),
    ];
    (windows, any::<[bool; 2]>()).prop_map(
        |((width, height, rank), [stock_on_left, large_print])| {
            (Screen { stock_on_left, large_print, ..screen(width, height) }, rank)
        },
    )
}

/// Of each game, the ones in which the hints built the tallest piles.
fn hinted_games() -> Vec<Replay> {
    let games = include_str!("../../../../testdata/hinted-games.txt").split("\n\n");
    games.map(|text| text.parse().unwrap()).collect()
}

/// Played by the hints, in haste, and at random.
fn games() -> impl Strategy<Value = Vec<Position>> {
    let deals = || {
        (prop::sample::select(RuleSet::ALL), 1..1000u128)
            .prop_map(|(rules, number)| deal_of(rules, number))
    };
    let hasty = deals().prop_map(|deal| {
        let next = |position: &Position| Some(after(position, &[position.hasty_move()?]));
        std::iter::successors(Some(deal), next).take(300).collect()
    });
    let along = |start: Position, moves: Vec<_>| {
        Vec::from_iter((0..=moves.len()).map(|made| after(&start, &moves[..made])))
    };
    let random = (deals(), prop::collection::vec(any::<u16>(), 0..150))
        .prop_map(move |(deal, picks)| along(deal.clone(), random_moves(&deal, &picks)));
    let hinted = prop::sample::select(hinted_games())
        .prop_map(move |it| along(it.start.position(), it.moves));
    prop_oneof![2 => hinted, 1 => hasty, 1 => random]
}

fn laid_out(screen: Screen, start: &Position, position: &Position, open_stock: bool) -> Layout {
    let needs = Needs::of(Sight { position: start, open_stock });
    Fitted::new(screen, needs, Sight { position, open_stock }, None).layout
}

fn holds(outer: Rect, inner: Rect) -> bool {
    outer.grown(0.51).overlap(inner) >= inner.width * inner.height - 0.01
}

/// Every card is on the table and clear of other places, and shows a rank and a suit that a press finds.
#[track_caller]
fn assert_reads(layout: &Layout, screen: Screen, least_rank: f32) {
    let (table, frame) = (Rect::new(Point::default(), screen.size), &layout.frame);
    let is_in_spread = |stack: &Stack| stack.fan == Fan::Across || layout.is_open_deck(stack);
    for stack in &layout.stacks {
        let others = layout.stacks.iter().filter(|other| other.place != stack.place);
        let others = others.filter(|other| !(is_in_spread(stack) && is_in_spread(other)));
        let mut taken = Vec::from_iter(
            others.flat_map(|it| it.cards.iter().map(|laid| laid.rect).chain([it.base])),
        );
        let piles = layout.stacks.iter().filter(|it| matches!(it.place, Place::Pile(_)));
        taken.extend(piles.map(|pile| frame.label_of(pile.fan, pile.base)));
        assert!(taken.iter().all(|&rect| holds(table, rect)), "{frame:?}");
        for (index, laid) in stack.cards.iter().enumerate() {
            let which = format!("card {index} of {} on {screen:?} in {frame:?}", stack.place);
            assert!(taken.iter().all(|rect| rect.overlap(laid.rect) == 0.0), "{which}");
            let is_shown = stack.fan != Fan::Squared || index + 1 == stack.cards.len();
            let Some(face) = laid.face.filter(|_| is_shown) else { continue };
            let [rank, suit] = face.rank_and_suit(laid.card).map(|glyph| glyph.bounds(laid.rect));
            assert!(
                rank.height >= least_rank && suit.height >= 0.6 * least_rank,
                "{rank:?} of {which}"
            );
            assert!(
                rank.overlap(suit) == 0.0 && holds(laid.rect, rank) && holds(laid.rect, suit),
                "{which}"
            );
            for glyph in [rank, suit].map(|glyph| glyph.grown(-0.6)) {
                for corner in [glyph.corner(), Point { x: glyph.right(), y: glyph.bottom() }] {
                    assert_eq!(
                        layout.spot_at(corner),
                        Some(Spot { place: stack.place, index: Some(index) }),
                        "{which}"
                    );
                }
            }
        }
    }
}

#[test]
fn classic_cards_are_large_on_every_upright_phone() {
    let deal = deal_of(RuleSet::FORTY_THIEVES, 2);
    for (width, height) in
        (360..=440).step_by(5).flat_map(|width| (640..940).step_by(12).map(move |it| (width, it)))
    {
        let frame = laid_out(screen(width, height), &deal, &deal, false).frame;
        assert!(
            frame.card.width >= 48.0 && frame.least_strip >= 15.0,
            "{width} by {height}: {frame:?}"
        );
    }
    for (width, height, least) in
        [(1440, 900, 118.0), (1920, 1080, 150.0), (1180, 820, 96.0), (844, 390, 58.0)]
    {
        assert!(
            laid_out(screen(width, height), &deal, &deal, false).frame.card.width >= least,
            "{width}"
        );
    }
}

#[test]
fn spider_takes_the_height_of_an_upright_phone_and_the_width_of_its_cards() {
    let deal = deal_of("spider".parse().unwrap(), 1);
    let screen = screen(390, 664);
    let layout = laid_out(screen, &deal, &deal, false);
    let (frame, free) = (&layout.frame, layout.stack(Place::Pile(0)).cards[5]);
    assert!(frame.columns[0].height > 0.84 * screen.size.height, "{frame:?}");
    let [rank, suit] = free.face.unwrap().rank_and_suit(free.card).map(|it| it.bounds(free.rect));
    assert!(rank.height >= 18.0 && rank.width + suit.width >= 0.85 * frame.card.width);
}

#[test]
fn a_moves_arrows_stay_on_the_table() {
    for (game, screen) in hinted_games().iter().flat_map(|game| {
        [screen(390, 664), screen(667, 375), screen(1440, 900)].map(|screen| (game, screen))
    }) {
        let (mut position, mut earlier) = (game.start.position(), None);
        let needs = Needs::of(Sight { position: &position, open_stock: false });
        for &made in &game.moves {
            let sight = Sight { position: &position, open_stock: false };
            let fitted = Fitted::new(screen, needs, sight, earlier);
            for path in arrows::markup(&fitted, &position, [Some(made); 2]).split("d=\"M").skip(1) {
                let numbers = path.split([' ', 'Q', 'M']).take(6).map(|it| it.parse().unwrap());
                let curve: Vec<f32> = numbers.collect();
                let [x, y] =
                    [0, 1].map(|at| (curve[at] + 2.0 * curve[at + 2] + curve[at + 4]) / 4.0);
                let table = Rect::new(Point::default(), screen.size);
                assert!(table.contains(Point { x, y }), "{made} in {position} on {screen:?}");
            }
            position.play(made).unwrap();
            earlier = Some(fitted);
        }
    }
}

#[test]
fn all_of_spiders_stock_can_be_pressed() {
    let deal = deal_of("spider".parse().unwrap(), 1);
    for screen in [screen(390, 664), screen(1440, 900)] {
        let layout = laid_out(screen, &deal, &deal, false);
        for laid in &layout.deck().unwrap().cards {
            assert_eq!(layout.spot_at(laid.rect.corner()).unwrap().place, Place::Stock);
        }
    }
}

#[test]
fn spiders_open_stock_lies_in_line_with_the_piles_that_it_will_land_on() {
    let deal = deal_of("spider".parse().unwrap(), 1);
    let dealt = after(&deal, &[deal.stock_move().unwrap()]);
    for screen in
        [screen(390, 664), screen(667, 375), Screen { stock_on_left: true, ..screen(1440, 900) }]
    {
        let layout = laid_out(screen, &deal, &deal, true);
        for (pile, laid) in (0..10).zip(layout.deck().unwrap().cards.iter().rev()) {
            assert_eq!(Some(&laid.card), dealt.pile(pile).last());
            let offset = laid.rect.x - layout.stack(Place::Pile(pile)).base.x;
            assert!(offset.abs() <= 2.0, "{offset} in {:?}", layout.frame);
        }
    }
}

#[test]
fn the_fullest_tables_read_on_a_phone_either_way_up() {
    let run = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S";
    let spider = format!(
        "game: spider-one-suit\nfoundations: KS KS KS KS\n1: <AS> <AS> <AS> <AS> {run} {run} {run}\n2: {run}"
    );
    for text in [&spider, include_str!("../../../../testdata/fullest.txt")] {
        let position = text.parse::<Replay>().unwrap().end().unwrap();
        for screen in [screen(360, 640), screen(667, 375)] {
            assert_reads(&laid_out(screen, &position, &position, false), screen, 8.5);
        }
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn through_a_game_no_place_moves_and_every_card_reads((screen, least_rank) in screens(), game in games()) {
        let (needs, mut fitted) = (Needs::of((&game[0]).into()), None);
        let bases = |layout: &Layout| Vec::from_iter(layout.stacks.iter().map(|stack| stack.base));
        let first = bases(&laid_out(screen, &game[0], &game[0], false));
        for position in game.iter().rev().step_by(5) {
            let next = Fitted::new(screen, needs, position.into(), fitted);
            prop_assert_eq!(&bases(&next.layout), &first);
            assert_reads(&next.layout, screen, least_rank);
            fitted = Some(next);
        }
    }

    #[test]
    fn a_place_takes_a_finger_wherever_its_row_has_room((screen, _) in screens(), game in games()) {
        let layout = laid_out(screen, &game[0], &game[game.len() / 2], false);
        let in_row = |stack: &Stack| layout.stacks.iter().filter(|it| it.base.y == stack.base.y).count();
        for stack in layout.stacks.iter().filter(|stack| stack.fan != Fan::Squared) {
            let centre = layout.target(stack).centre();
            let reach = |step: Point| {
                let at = |pixels: f32| centre + Point { x: pixels * step.x, y: pixels * step.y };
                let is_there = |pixels: &i8| layout.spot_at(at((*pixels).into())).is_some_and(|it| it.place == stack.place);
                (-50..50).filter(is_there).count() as f32
            };
            // Ten piles across a phone can only share what there is.
            let share = 0.9 * screen.size.width / (in_row(stack) + 3) as f32;
            prop_assert!(reach(Point { x: 1.0, y: 0.0 }) >= FINGER.min(share), "{} in {:?}", stack.place, layout.frame);
            prop_assert!(reach(Point { x: 0.0, y: 1.0 }) >= FINGER.min(screen.size.height / 9.0), "{} in {:?}", stack.place, layout.frame);
        }
    }

    #[test]
    fn an_open_stock_reads_and_leaves_the_free_card_of_the_waste_whole((screen, least_rank) in screens(), game in games()) {
        prop_assume!(game[0].rules().has_stock());
        for position in game.iter().step_by(40) {
            let layout = laid_out(screen, &game[0], position, true);
            assert_reads(&layout, screen, least_rank - 1.0);
            if let Some(free) = position.waste().last().map(|_| layout.target(layout.stack(Place::Waste))) {
                prop_assert_eq!(free.size(), layout.frame.card);
                prop_assert!(layout.deck().unwrap().cards.iter().all(|it| it.rect.overlap(free) == 0.0));
            }
        }
    }

    #[test]
    fn no_card_of_a_win_lies_on_its_news((screen, _) in screens(), rules in prop::sample::select(RuleSet::ALL)) {
        let deal = deal_of(rules, 1);
        let wreath = Wreath::new(screen.size, laid_out(screen, &deal, &deal, false).frame.card);
        let (table, clearing) = (Rect::new(Point::default(), screen.size), wreath.clearing());
        prop_assert!(clearing.width.min(clearing.height) >= 180.0, "{clearing:?}");
        for corner in (0..rules.cards()).flat_map(|nth| wreath.outline(nth, rules.cards())) {
            prop_assert!(table.grown(0.5).contains(corner) && !clearing.contains(corner), "{corner:?}");
        }
    }

    #[test]
    fn any_window_gets_a_table(width in 0..400u16, height in 0..400u16, rules in prop::sample::select(RuleSet::ALL)) {
        let screen = Screen { size: Size { width: width.into(), height: height.into() }, ..Screen::default() };
        let deal = deal_of(rules, 1);
        prop_assert!(laid_out(screen, &deal, &deal, false).frame.card.width > 0.0);
    }
}
