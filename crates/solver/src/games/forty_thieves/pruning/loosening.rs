//! Switches that make a rule of the decoupled prover unsound, so that a test can show that the
//! cross-checks would notice. Outside tests they are always off, and cost nothing.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loosening {
    /// A card goes home by force as soon as any foundation takes it.
    AnyCardIsSafe,
    /// A card of the waste that can be played is never left there.
    WasteMustPlay,
    /// Runs move card by card in every game.
    NoGroups,
    /// No suit hands on an empty pile.
    PilesAreKept,
    /// Of the sets that meet at a centre, only the first is kept.
    NoMerging,
    /// The waste must be unpacked even with a redeal to come.
    RedealIsIgnored,
    /// It must be unpacked with a pile to spare.
    OnePileFewer,
    /// It must be unpacked with every pile dug out.
    NoAnchors,
    /// It must be unpacked with the stock spent.
    StockIsSpent,
    /// A suit has left the same cards in it in all its leaves.
    OneWaste,
}

#[cfg(test)]
thread_local! {
    pub static SWITCHED_ON: std::cell::Cell<Option<Loosening>> = const { std::cell::Cell::new(None) };
}

impl Loosening {
    #[cfg(test)]
    pub const ALL: [Loosening; 10] = {
        use Loosening::*;
        [
            AnyCardIsSafe,
            WasteMustPlay,
            NoGroups,
            PilesAreKept,
            NoMerging,
            RedealIsIgnored,
            OnePileFewer,
            NoAnchors,
            StockIsSpent,
            OneWaste,
        ]
    };

    #[inline(always)]
    pub fn is_on(self) -> bool {
        #[cfg(test)]
        return SWITCHED_ON.get() == Some(self);
        #[cfg(not(test))]
        false
    }
}
