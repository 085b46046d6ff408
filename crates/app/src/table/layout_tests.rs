use proptest::prelude::*;
use thieves_rules::{Position, RuleSet};

use super::*;
use crate::table::fitting::Fitted;
use crate::table::frame::Screen;
use crate::table::geometry::Size;
use crate::table::needs::Needs;
use crate::table::plans::frame_for;
use crate::testing::{after, deal_of, random_moves, seeded, win_of_deal_2};

fn fullest() -> Position {
    let text = include_str!("../../../../testdata/fullest.txt");
    text.parse::<thieves_rules::Replay>().unwrap().end().unwrap()
}

fn screens() -> impl Strategy<Value = Screen> {
    // What the bars leave of the smallest and the largest screens.
    let sizes = prop_oneof![
        (360..500u16, 500..900u16),
        (740..1000u16, 340..450u16),
        (600..2560u16, 500..1400u16)
    ];
    (sizes, any::<[bool; 2]>()).prop_map(|((width, height), [stock_on_left, one_row])| Screen {
        size: Size { width: width.into(), height: height.into() },
        stock_on_left,
        one_row,
    })
}

fn positions() -> impl Strategy<Value = Position> {
    let picks = prop::collection::vec(any::<u16>(), 0..200);
    let played = (prop::sample::select(RuleSet::ALL), 1..1000u128, picks).prop_map(
        |(rules, number, picks)| {
            let deal = deal_of(rules, number);
            after(&deal, &random_moves(&deal, &picks))
        },
    );
    prop_oneof![1 => Just(fullest()), 5 => played]
}

/// The least strip of any screen here: the widest tables must make do with narrower cards.
fn least_strip(position: &Position) -> f32 {
    if position.rules().piles > 10 { 13.0 } else { 15.0 }
}

#[test]
fn cards_take_the_room_and_keep_their_size_through_a_game() {
    // What the bars leave of two desktops, a tablet, and a phone either way up.
    for (width, height, least) in [
        (1440.0, 811.0, 118.0),
        (1920.0, 989.0, 150.0),
        (1180.0, 731.0, 96.0),
        (390.0, 718.0, 60.0),
        (776.0, 357.0, 60.0),
    ] {
        let screen = Screen { size: Size { width, height }, stock_on_left: false, one_row: false };
        let (mut position, mut fitted) = (deal_of(RuleSet::FORTY_THIEVES, 2), None);
        for made in win_of_deal_2() {
            let next = Fitted::new(screen, (&position).into(), fitted);
            assert!(
                next.layout.frame.card.width >= least,
                "{width}: {:?}\n{position}",
                next.layout.frame
            );
            fitted = Some(next);
            position.play(made).unwrap();
        }
    }
}

#[test]
fn spiders_open_stock_lies_in_line_with_the_piles_that_it_will_land_on() {
    let deal = deal_of("spider".parse().unwrap(), 1);
    let dealt = after(&deal, &[deal.stock_move().unwrap()]);
    for (width, height, stock_on_left) in [(390.0, 718.0, false), (1440.0, 811.0, true)] {
        let screen = Screen { size: Size { width, height }, stock_on_left, one_row: false };
        let layout = Fitted::new(screen, Sight { position: &deal, open_stock: true }, None).layout;
        for (pile, laid) in (0..10).zip(layout.deck().unwrap().cards.iter().rev()) {
            assert_eq!(Some(&laid.card), dealt.pile(pile).last());
            let offset = laid.at.x - layout.stack(Place::Pile(pile)).base.x;
            assert!(offset.abs() < 2.0, "{offset} in {:?}", layout.frame);
        }
    }
}

#[test]
fn a_spider_pile_of_forty_cards_reads_on_a_phone_either_way_up() {
    let run = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S";
    let text = format!(
        "game: spider-one-suit\nfoundations: KS KS KS KS\n1: <AS> <AS> <AS> <AS> {run} {run} {run}\n2: {run}"
    );
    let position = text.parse::<thieves_rules::Replay>().unwrap().end().unwrap();
    for (width, height) in [(390.0, 718.0), (776.0, 357.0)] {
        let screen = Screen { size: Size { width, height }, stock_on_left: false, one_row: false };
        let layout = Fitted::new(screen, (&position).into(), None).layout;
        let Stack { cards, strip, .. } = layout.stack(Place::Pile(0));
        assert!(*strip >= 15.0 && cards[39].at.y + layout.frame.card.height <= height);
        for end in [4, 15, 16, 27, 28] {
            assert!(cards[end + 1].at.y - cards[end].at.y >= 15.0, "{width}: {end}");
        }
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn every_card_fits_reads_and_can_be_pressed(screen in screens(), position in positions()) {
        // From the frame of a fresh deal, as in play.
        let dealt = Fitted::new(screen, (&deal_of(*position.rules(), 1)).into(), None);
        let layout = Fitted::new(screen, (&position).into(), Some(dealt)).layout;
        let frame = &layout.frame;
        let table = Rect::new(Point::default(), screen.size);
        let rect = |laid: &LaidCard| Rect::new(laid.at, frame.card);
        for stack in &layout.stacks {
            prop_assert!(stack.strip >= least_strip(&position), "{frame:?}");
            let may_overlap = |other: &Stack| other.place == stack.place || [other.fan, stack.fan] == [Fan::Squared; 2];
            let others = layout.stacks.iter().filter(|other| !may_overlap(other));
            let others: Vec<Rect> = others.flat_map(|s| s.cards.iter().map(rect).chain([s.base])).collect();
            for (index, laid) in stack.cards.iter().enumerate() {
                prop_assert!(table.overlap(rect(laid)) > frame.card.width * frame.card.height - 0.1);
                prop_assert!(others.iter().all(|other| other.overlap(rect(laid)) == 0.0));
                let is_folded = frame.shape.folds_runs() && index > 0 && stack.cards.get(index + 1).is_some_and(|next| {
                    position.rules().joins(next.card, laid.card) && position.rules().joins(laid.card, stack.cards[index - 1].card)
                });
                let (width, height) = match stack.fan {
                    Fan::Left | Fan::Right => (SPREAD_STRIP * stack.strip, frame.card.height),
                    Fan::Down if laid.face_up && !is_folded => (frame.card.width, stack.strip),
                    Fan::Across => (SPREAD_STRIP * stack.strip, SPREAD_ROW_STRIP * stack.strip),
                    Fan::Squared if index + 1 == stack.cards.len() => (stack.strip, stack.strip),
                    _ => continue,
                };
                let x = if stack.fan == Fan::Left { frame.card.width - width } else { 0.0 };
                let shown = Rect::new(laid.at + Point { x, y: 0.0 }, Size { width, height });
                prop_assert!(stack.cards[index + 1..].iter().all(|later| rect(later).overlap(shown) == 0.0));
                let middle = shown.corner() + Point { x: width / 2.0, y: height / 2.0 };
                prop_assert_eq!(layout.spot_at(middle), Some(Spot { place: stack.place, index: Some(index) }));
            }
        }
    }

    #[test]
    fn an_open_stock_and_the_waste_can_both_be_read(screen in screens(), position in positions()) {
        prop_assume!(position.rules().has_stock());
        let sight = Sight { position: &position, open_stock: true };
        let frame = frame_for(screen, Needs::of(sight));
        let layout = Layout::new(frame.clone(), sight);
        let strip = layout.stack(Place::Stock).strip;
        prop_assert!(strip >= least_strip(&position) - 2.0, "{frame:?}");
        let (width, height) = match frame.is_deck_lined_up() {
            true => (frame.card.width - 1.0, strip),
            false => (SPREAD_STRIP * strip, SPREAD_ROW_STRIP * strip),
        };
        for place in [Place::Stock, Place::Waste].into_iter().filter(|place| crate::table::spot::places(&position).contains(place)) {
            for (index, laid) in layout.stack(place).cards.iter().enumerate() {
                let corner = laid.at + Point { x: width - 1.0, y: height - 1.0 };
                prop_assert!(laid.face_up && frame.spread.contains(corner));
                prop_assert_eq!(layout.spot_at(corner), Some(Spot { place, index: Some(index) }));
            }
        }
    }

    #[test]
    fn any_window_gets_a_table(width in 0..400u16, height in 0..400u16) {
        let size = Size { width: width.into(), height: height.into() };
        let frame = frame_for(Screen { size, stock_on_left: false, one_row: false }, Needs::of((&fullest()).into()));
        prop_assert!(frame.card.width > 0.0);
    }
}
