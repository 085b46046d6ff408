//! How large the cards are and where the slots lie, for a size of screen.
//!
//! The cards are as large as the usual position allows. A tall column or a long spread closes up,
//! and the cards shrink only when it has closed up as far as still reads.

use thieves_rules::games::Fan;

use super::geometry::{Point, Rect, Size};
use super::needs::Needs;

/// In heights of the index strip: how much of a spread card must show to the side, and above.
pub const SPREAD_STRIP: f32 = 0.84;
pub const SPREAD_ROW_STRIP: f32 = 1.7;
/// The least strip in which an index reads at arm's length.
const READABLE_STRIP: u8 = 15;
/// A column of this many cards has room to look well, and not only to read.
const SHORT_COLUMN: usize = 9;
/// Room for any position is worth this much of the cards' width, since they then never change.
const PRICE_OF_CALM: f32 = 0.06;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Screen {
    pub size: Size,
    pub stock_on_left: bool,
    /// Whether the columns keep to one row even on an upright screen.
    pub one_row: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    pub card: Size,
    /// The height of the band at a card's top that holds its rank and suit.
    pub strip: f32,
    /// The same, where cards have closed up as far as they may.
    pub least_strip: f32,
    pub deck: Point,
    /// They may overlap, and are then narrower than a card.
    pub squared: Vec<Rect>,
    /// Each as far down as its cards may reach.
    pub columns: Vec<Rect>,
    pub between_columns: f32,
    pub spread: Rect,
    pub spread_columns: usize,
    pub spread_rows: usize,
    /// The most cards that it could come to hold.
    pub spread_cards: usize,
}

/// The ways to arrange a table. The deck is always next to the spread.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Plan {
    /// The squared slots, the spread, and then the columns, which grow into the bare felt.
    Wide,
    /// The same with the squared slots in a block at the side, for a low screen.
    Low,
    /// The squared slots over the columns and the spread at the side, for the fullest low screen.
    LowAndFull,
    /// The squared slots, so many rows of columns, and then the spread, under the thumb.
    Upright(usize),
}

/// A candidate for a frame.
#[derive(Clone, Copy)]
struct Trial {
    screen: Screen,
    needs: Needs,
    plan: Plan,
    card: Size,
    least_strip: f32,
}

impl Frame {
    pub fn new(screen: Screen, needs: Needs) -> Frame {
        let [likely, fullest] =
            [needs.likely(), needs.fullest()].map(|needs| largest(screen, needs));
        let is_as_good = fullest.card.width >= (1.0 - PRICE_OF_CALM) * likely.card.width
            && fullest.least_strip >= likely.least_strip.min(READABLE_STRIP.into());
        if is_as_good { fullest } else { likely }
    }

    /// Whether every card of a position would read in it.
    pub fn holds(&self, needs: Needs) -> bool {
        let [first, last] = [self.columns[0], self.columns[self.columns.len() - 1]];
        let fits = |column: Rect, cards: usize| {
            self.card.height + cards.saturating_sub(1) as f32 * self.least_strip <= column.height
        };
        (self.columns.len(), self.squared.len(), self.spread_cards)
            == (needs.columns, needs.squared, needs.spread_capacity)
            && needs.spread <= self.spread_columns * self.spread_rows
            && fits(first, needs.tallest[0])
            && fits(last, needs.tallest[1])
    }

    /// What is marked on the table for the `nth` slot with this fan.
    pub fn base(&self, fan: Fan, nth: usize) -> Rect {
        match fan {
            Fan::Deck => Rect::new(self.deck, self.card),
            Fan::Squared => self.squared[nth],
            Fan::Down => Rect::new(self.columns[nth].corner(), self.card),
            Fan::Across => self.spread,
        }
    }

    pub fn do_squared_overlap(&self) -> bool {
        self.squared[0].width < self.card.width
    }
}

fn largest(screen: Screen, needs: Needs) -> Frame {
    let Size { width, height } = screen.size;
    let plans: &[Plan] = match height > width {
        true if screen.one_row => &[Plan::Upright(1)],
        true => &[Plan::Upright(1), Plan::Upright(2)],
        false => &[Plan::Wide, Plan::Low, Plan::LowAndFull],
    };
    let widest = (2.0 * width / needs.columns as f32).min(height / 4.0) as u16;
    for least_strip in (1..=READABLE_STRIP).rev().map(f32::from) {
        // A narrower card could not show an index of that height.
        let narrowest = ((1.9 * least_strip) as u16).max(10);
        let best_of = |&plan: &Plan| {
            (narrowest..=widest).rev().map(f32::from).find_map(|width| {
                let card = Size { width, height: (1.4 * width).round() };
                let least_strip = least_strip.max((0.13 * width).round());
                let trial = Trial { screen, needs, plan, card, least_strip };
                Some((trial, trial.frame()?))
            })
        };
        let fitting = plans.iter().filter_map(best_of);
        let appeal = |(trial, _): &(Trial, Frame)| trial.appeal();
        if let Some((trial, frame)) = fitting.max_by(|a, b| appeal(a).total_cmp(&appeal(b))) {
            // A narrow card shows more of its face if it is long.
            let card = Size { height: (1.6 * trial.card.width).round(), ..trial.card };
            return (card.width < 48.0)
                .then(|| Trial { card, ..trial }.frame())
                .flatten()
                .unwrap_or(frame);
        }
    }
    // A window too small for any table gets one that runs off its edge.
    largest(Screen { size: Size { width: 320.0, height: 320.0 }, ..screen }, needs)
}

impl Trial {
    /// Large cards appeal most, but the plainer plans are worth a little.
    fn appeal(self) -> f32 {
        self.card.width
            * match self.plan {
                Plan::Wide | Plan::Upright(1) => 1.0,
                Plan::Low => 0.93,
                Plan::LowAndFull | Plan::Upright(_) => 0.85,
            }
    }

    /// Between slots of different kinds.
    fn gap(self) -> f32 {
        (0.1 * self.card.width).round().max(6.0)
    }

    /// The least between slots of one kind.
    fn chink(self) -> f32 {
        (0.06 * self.card.width).round()
    }

    fn span(self, slots: usize) -> f32 {
        slots as f32 * (self.card.width + self.chink()) - self.chink()
    }

    fn column_height(self, cards: usize) -> f32 {
        let closed = cards.saturating_sub(1) as f32 * self.least_strip;
        self.card.height + closed.max(0.2 * self.card.width * (SHORT_COLUMN - 1) as f32)
    }

    /// The columns and rows of a spread so wide, and its least height.
    fn spread(self, width: f32) -> Option<(usize, usize, f32)> {
        let steps = (width - self.card.width) / (SPREAD_STRIP * self.least_strip).ceil();
        let most = (steps >= 1.0).then_some(steps as usize + 1)?;
        let rows = self.needs.spread.div_ceil(most).max(1);
        let lower_rows = (rows - 1) as f32 * (SPREAD_ROW_STRIP * self.least_strip).ceil();
        let columns = most.min(self.needs.spread_capacity.div_ceil(rows)).max(2);
        Some((columns, rows, self.card.height + lower_rows))
    }

    /// So many slots, centred in a band and as tall as it.
    fn row(self, band: Rect, slots: usize, pitch: f32) -> impl Iterator<Item = Rect> {
        let left = band.x + (band.width - self.card.width - pitch * (slots - 1) as f32) / 2.0;
        let width = self.card.width.min((pitch - 2.0).floor().max(1.0));
        (0..slots).map(move |nth| Rect { x: (left + pitch * nth as f32).round(), width, ..band })
    }

    fn pitch(self, band: Rect, slots: usize) -> f32 {
        ((band.width - self.card.width) / (slots - 1) as f32).min(1.3 * self.card.width)
    }

    /// It is worked out with the deck on the right, and then mirrored if need be.
    fn frame(self) -> Option<Frame> {
        let Trial { screen, needs, plan, card, least_strip } = self;
        let margin = if card.width < 80.0 { 3.0 } else { (0.08 * card.width).round() };
        let (mut board, gap) =
            (Rect::new(Point::default(), screen.size).grown(-margin), self.gap());
        let column_rows = if let Plan::Upright(rows) = plan { rows } else { 1 };
        let abreast = needs.columns.div_ceil(column_rows);
        let suit_slots = needs.squared.div_ceil(4);

        let side_width = match plan {
            Plan::Low => self.span(suit_slots),
            Plan::LowAndFull => (board.width - self.span(abreast) - gap).min(8.0 * card.width),
            Plan::Wide | Plan::Upright(_) => 0.0,
        };
        let mut side = Rect { width: side_width, ..board };
        match plan {
            Plan::Low => {
                (board.x, board.width) = (side.right() + gap, board.width - side_width - gap)
            }
            Plan::LowAndFull => {
                (side.x, board.width) = (board.right() - side_width, board.width - side_width - gap)
            }
            Plan::Wide | Plan::Upright(_) => {}
        }
        if self.span(abreast) > board.width {
            return None;
        }
        // On a very wide screen the slots stay near enough to read as one table.
        let pitch = self.pitch(board, abreast);
        let width = board
            .width
            .min((pitch * (abreast - 1) as f32 + card.width).max(11.0 * card.width))
            .floor();
        (board.x, board.width) = (board.x + ((board.width - width) / 2.0).floor(), width);

        let take_top = |board: &mut Rect, height: f32| {
            let band = Rect { height, ..*board };
            (board.y, board.height) = (band.bottom() + gap, board.height - height - gap);
            band
        };
        let mut squared: Vec<Rect> = if plan == Plan::Low {
            let step = ((side.height - card.height) / 3.0).floor().min(card.height + gap);
            if step < card.height + 2.0 {
                return None;
            }
            let place = |nth: usize| Point {
                x: side.x + (nth % suit_slots) as f32 * (card.width + self.chink()),
                y: side.y + (nth / suit_slots) as f32 * step,
            };
            (0..needs.squared).map(|nth| Rect::new(place(nth), card)).collect()
        } else {
            let band = take_top(&mut board, card.height);
            let own_pitch = self.pitch(band, needs.squared).min(pitch);
            if own_pitch < 1.5 * least_strip {
                return None;
            }
            self.row(band, needs.squared, own_pitch).collect()
        };

        let spread_width =
            if plan == Plan::LowAndFull { side.width } else { board.width - card.width - gap };
        let (spread_columns, spread_rows, spread_height) = self.spread(spread_width)?;
        let heights = match column_rows {
            1 => vec![self.column_height(needs.tallest[0].max(needs.tallest[1]))],
            _ => needs.tallest.map(|cards| self.column_height(cards)).to_vec(),
        };
        let mut spread = match plan {
            Plan::Wide | Plan::Low => take_top(&mut board, spread_height),
            Plan::LowAndFull => Rect { height: side.height - card.height - gap, ..side },
            Plan::Upright(_) => {
                board.height -= spread_height + gap;
                Rect { y: board.bottom() + gap, height: spread_height, ..board }
            }
        };
        spread.width = spread_width;
        let mut deck = match plan {
            Plan::LowAndFull => {
                Point { x: side.right() - card.width, y: side.bottom() - card.height }
            }
            _ => Point { x: spread.right() + gap, y: spread.bottom() - card.height },
        };
        let spare = board.height - heights.iter().sum::<f32>() - gap * (column_rows - 1) as f32;
        if spare < 0.0 || spread.height < spread_height {
            return None;
        }
        let mut columns: Vec<Rect> = Vec::new();
        for height in heights {
            let band = take_top(&mut board, height + (spare / column_rows as f32).floor());
            let slots = abreast.min(needs.columns - columns.len());
            columns.extend(
                self.row(band, slots, pitch).map(|slot| Rect { width: card.width, ..slot }),
            );
        }

        if screen.stock_on_left {
            let mirrored = |left: f32, right: f32| screen.size.width - right - left;
            // A group changes sides whole, so that its slots keep their order.
            for group in [&mut squared, &mut columns] {
                let left = group.iter().map(|slot| slot.x).fold(f32::MAX, f32::min);
                let right = group.iter().map(|slot| slot.x + card.width).fold(0.0, f32::max);
                group.iter_mut().for_each(|slot| slot.x += mirrored(left, right));
            }
            spread.x += mirrored(spread.x, spread.right());
            deck.x += mirrored(deck.x, deck.x + card.width);
        }
        Some(Frame {
            card,
            strip: 20f32.max(0.25 * card.width).min(0.48 * card.width).round().max(least_strip),
            least_strip,
            deck,
            squared,
            columns,
            between_columns: pitch - card.width,
            spread,
            spread_columns,
            spread_rows,
            spread_cards: needs.spread_capacity,
        })
    }
}
