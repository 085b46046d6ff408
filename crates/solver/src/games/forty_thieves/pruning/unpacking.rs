//! A proof of loss for games that build in suit: the waste is too awkward to unpack.
//!
//! Once no redeal is left, a win must take the waste apart from the top. So for any floor in the
//! waste, there comes a moment when only the cards below the floor are left in it. Call a card
//! *hidden* then if it is one of those, or in the stock, or under the last card of its pile that has
//! never moved. Call that last card an *anchor*.
//!
//! A card that is not hidden is the top of a pile, unless it is an ace at home or has the next
//! lower card of its suit to itself: built on it, or under it at home. That lower card is neither
//! hidden nor an anchor. So for each card `c` from two up, at least
//!
//! ```text
//! shortfall(c) = hidden(c - 1) + anchors(c - 1) - hidden(c)
//! ```
//!
//! of its copies are tops of piles, and so is each ace that is an anchor. If the tops outnumber the
//! piles, however much of the stock has been turned and however far each pile has been dug, the
//! moment never comes.
//!
//! There are too many ways to try them all. But give each card a *price* from 0 to 1: the sum of
//! price times shortfall is still no more than the tops, and each pile adds to it on its own, so its
//! least value is quick to find. Any prices make a sound proof. Good ones are found by raising them
//! where the cheapest way has a shortfall, and lowering them where it has cards to spare.

use crate::games::forty_thieves::cards::{Code, bits, rank};
use crate::games::forty_thieves::pruning::loosening::Loosening;

/// A price of 1.
const WHOLE: i16 = 256;
/// How far past the number of piles a change of prices aims.
const AIM: i32 = 180;
/// More rounds prove no more deals in the same time, since the next search goes on from the last.
const MOST_ROUNDS: usize = 10;
/// Prices are remembered for this many neighbouring floors and lengths of the stock together.
const NEIGHBOURS: usize = 4;

/// A number for each card, by its code. The one after the last keeps look-ups in range.
type PerCard = [i16; 65];

/// The highest price of each card. Aces and the gaps between suits have none.
const CEILINGS: PerCard = {
    let (mut ceilings, mut card) = ([0; 65], 0);
    while card < 64 {
        ceilings[card] = if matches!(card % 16, 2..=13) { WHOLE } else { 0 };
        card += 1;
    }
    ceilings
};

/// What is known of the moment when the waste is down to a floor.
pub struct Question<'a> {
    /// An index in the talon.
    pub floor: usize,
    /// How many of the talon's cards have been turned already.
    pub turned: usize,
    /// For each pile, the most cards that can have stayed unmoved.
    pub heights: &'a [u8],
    /// Lists of masks over the talon. The cards below the floor are one mask from each list.
    pub wastes: &'a [&'a [u128]],
}

pub struct Unpacking {
    talon: Vec<Code>,
    piles: Vec<Vec<Code>>,
    /// Where the last search for prices ended, by floor and by cards turned.
    prices: Vec<PerCard>,
    /// For each floor, the count of cards turned at which a proof last failed.
    last_failure: Vec<u8>,
    /// Sets of prices tried so far.
    pub rounds: u64,
}

#[inline(always)]
fn hide(shortfalls: &mut PerCard, card: Code) {
    shortfalls[usize::from(card % 64)] -= 1;
    shortfalls[usize::from(card % 64) + 1] += 1;
}

#[inline(always)]
fn cost_of_hiding(prices: &PerCard, card: Code) -> i32 {
    i32::from(prices[usize::from(card % 64) + 1] - prices[usize::from(card % 64)])
}

impl Unpacking {
    /// The talon has fewer than 128 cards.
    pub fn new(talon: Vec<Code>, piles: Vec<Vec<Code>>) -> Unpacking {
        let prices = vec![CEILINGS.map(|most| most / 2); (talon.len() / NEIGHBOURS + 1).pow(2)];
        let last_failure = vec![talon.len() as u8; talon.len() + 1];
        Unpacking { talon, piles, prices, last_failure, rounds: 0 }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.prices[..])
    }

    /// `None` if the floor is proved out of reach. Otherwise, a count of cards turned at which it
    /// may be reached.
    #[inline(always)]
    pub fn opening(&mut self, question: &Question) -> Option<usize> {
        let least =
            if Loosening::StockIsSpent.is_on() { self.talon.len() } else { question.turned };
        // A bit for each count of cards turned that has not been ruled out.
        let mut open = u128::MAX >> (127 - self.talon.len()) >> least << least;
        let mut turned = usize::from(self.last_failure[question.floor]).max(least);
        loop {
            let Some((prices, sum)) = self.find_prices(question, turned) else {
                self.last_failure[question.floor] = turned as u8;
                return Some(turned);
            };
            open &= !self.ruled_out(&prices, sum, turned, least);
            // A floor is likeliest to be reached at once, or when the stock is spent.
            turned = match open >> least & 1 {
                1 if open >> self.talon.len() == 0 => least,
                _ => open.checked_ilog2()? as usize,
            };
        }
    }

    fn limit(&self) -> i32 {
        i32::from(WHOLE) * (self.piles.len() as i32 - i32::from(Loosening::OnePileFewer.is_on()))
    }

    /// Every count of cards turned, from `least` up, that prices with this sum at `turned` rule out.
    #[inline(always)]
    fn ruled_out(&self, prices: &PerCard, sum: i32, turned: usize, least: usize) -> u128 {
        let cost = |&card: &Code| cost_of_hiding(prices, card);
        let mut sum = sum + self.talon[least..turned].iter().map(cost).sum::<i32>();
        let mut counts = u128::from(sum > self.limit()) << least;
        for (count, card) in (least + 1..).zip(&self.talon[least..]) {
            sum -= cost(card);
            counts |= u128::from(sum > self.limit()) << count;
        }
        counts
    }

    /// Prices that rule out one count of cards turned, and their sum.
    #[inline(always)]
    fn find_prices(&mut self, question: &Question, turned: usize) -> Option<(PerCard, i32)> {
        let mut certain = [0; 65];
        self.talon[turned..].iter().for_each(|&card| hide(&mut certain, card));
        let mut common = 0;
        for masks in question.wastes {
            common |= masks.iter().fold(u128::MAX, |common, mask| common & mask);
        }
        bits(common).for_each(|index| hide(&mut certain, self.talon[index]));

        let side = self.talon.len() / NEIGHBOURS + 1;
        let slot = question.floor / NEIGHBOURS * side + turned / NEIGHBOURS;
        let (mut prices, mut proof) = (self.prices[slot], None);
        for _ in 0..MOST_ROUNDS {
            self.rounds += 1;
            let mut shortfalls = certain;
            self.add_cheapest_wastes(question, common, &prices, &mut shortfalls);
            let aces = self.add_cheapest_piles(question, &prices, &mut shortfalls);
            let (mut sum, mut tops, mut squares) = (i32::from(WHOLE) * aces, 0, 0);
            for card in 0..64 {
                let (price, shortfall) = (prices[card], shortfalls[card]);
                sum += i32::from(price) * i32::from(shortfall);
                tops += shortfall.max(0) & -i16::from(CEILINGS[card] != 0);
                let can_move =
                    (shortfall > 0) & (price < CEILINGS[card]) | (shortfall < 0) & (price > 0);
                squares += (shortfall * shortfall) & -i16::from(can_move);
            }
            if sum > self.limit() {
                proof = Some((prices, sum));
                break;
            }
            if i32::from(WHOLE) * (i32::from(tops) + aces) <= self.limit() {
                break;
            }
            let step =
                ((self.limit() + AIM - sum) / i32::from(squares)).clamp(1, WHOLE.into()) as i16;
            for card in 0..64 {
                prices[card] = (prices[card] + step * shortfalls[card]).max(0).min(CEILINGS[card]);
            }
        }
        self.prices[slot] = prices;
        proof
    }

    #[inline(always)]
    fn add_cheapest_wastes(
        &self,
        question: &Question,
        common: u128,
        prices: &PerCard,
        shortfalls: &mut PerCard,
    ) {
        let cards = |mask: u128| bits(mask & !common).map(|index| self.talon[index]);
        let cost = |mask: u128| cards(mask).map(|card| cost_of_hiding(prices, card)).sum::<i32>();
        for masks in question.wastes.iter().filter(|masks| masks.len() > 1) {
            let cheapest = masks.iter().copied().min_by_key(|&mask| cost(mask));
            cards(cheapest.unwrap_or(0)).for_each(|card| hide(shortfalls, card));
        }
    }

    /// Digs each pile to the anchor that costs least, or right out. Returns how many of the
    /// anchors are aces.
    #[inline(always)]
    fn add_cheapest_piles(
        &self,
        question: &Question,
        prices: &PerCard,
        shortfalls: &mut PerCard,
    ) -> i32 {
        let mut aces = 0;
        for (pile, &height) in self.piles.iter().zip(question.heights) {
            // The cost in the high bits, and the anchor's index in the low.
            let (mut cheapest, mut beneath) = (0, 0);
            for (index, pair) in (1..).zip(pile[..height.into()].windows(2)) {
                beneath += cost_of_hiding(prices, pair[0]);
                let own =
                    prices[usize::from(pair[1] % 64) + 1] + WHOLE * i16::from(rank(pair[1]) == 1);
                cheapest = cheapest.min((beneath + i32::from(own)) << 8 | index);
            }
            if cheapest < 0 && !Loosening::NoAnchors.is_on() {
                let (hidden, anchor) =
                    (&pile[..cheapest as u8 as usize], pile[cheapest as u8 as usize]);
                hidden.iter().for_each(|&card| hide(shortfalls, card));
                shortfalls[usize::from(anchor % 64) + 1] += 1;
                aces += i32::from(rank(anchor) == 1);
            }
        }
        aces
    }
}
