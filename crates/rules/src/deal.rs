//! Deal numbers. A number deals the same cards as PySolFC's game of that number, for ever.

use std::fmt;

use rand_mt::Mt;

/// The number of a deal, from 1 to 10^20 - 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DealNumber(u128);

/// Deals below this use the linear generator that FreeCell made famous.
const FIRST_TWISTER_DEAL: u128 = 32_000;

impl DealNumber {
    /// The highest deal number.
    pub const MAX: DealNumber = DealNumber(10u128.pow(20) - 1);

    /// The deal with this number, if there is one.
    pub fn new(number: u128) -> Option<DealNumber> {
        (1..=Self::MAX.0).contains(&number).then_some(DealNumber(number))
    }

    /// The number itself.
    pub fn get(self) -> u128 {
        self.0
    }

    /// The places in the unshuffled pack of its cards, in the order in which they are dealt.
    pub(crate) fn shuffle(self, cards: usize) -> Vec<usize> {
        let mut pack: Vec<usize> = (0..cards).collect();
        let mut pick = self.picker();
        for i in (1..pack.len()).rev() {
            pack.swap(i, pick(i + 1));
        }
        pack.reverse();
        pack
    }

    /// A source of numbers below a bound.
    fn picker(self) -> Box<dyn FnMut(usize) -> usize> {
        if self.0 < FIRST_TWISTER_DEAL {
            let mut state = self.0 as u32;
            return Box::new(move |bound| {
                state = state.wrapping_mul(214_013).wrapping_add(2_531_011) & 0x7fff_ffff;
                (state >> 16) as usize % bound
            });
        }
        let words = self.0.ilog2() / 32 + 1;
        let mut twister = Mt::new_with_key((0..words).map(|word| (self.0 >> (32 * word)) as u32));
        Box::new(move |bound| {
            let (high, low) = (twister.next_u32() >> 5, twister.next_u32() >> 6);
            let unit = (f64::from(high) * 67_108_864.0 + f64::from(low)) / 9_007_199_254_740_992.0;
            (unit * bound as f64) as usize
        })
    }
}

impl fmt::Display for DealNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
