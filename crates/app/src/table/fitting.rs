//! Keeps a layout fitted to the screen and the position.

use super::frame::Screen;
use super::layout::Layout;
use super::needs::Needs;
use super::plans::frame_for;
use super::spot::Sight;

pub struct Fitted {
    pub screen: Screen,
    pub layout: Layout,
}

impl Fitted {
    /// An earlier frame is kept while it holds the cards, so that they seldom change size in play.
    pub fn new(screen: Screen, sight: Sight, earlier: Option<Fitted>) -> Fitted {
        let needs = Needs::of(sight);
        let kept =
            earlier.filter(|earlier| earlier.screen == screen && earlier.layout.frame.holds(needs));
        let frame = kept.map_or_else(|| frame_for(screen, needs), |kept| kept.layout.frame);
        Fitted { screen, layout: Layout::new(frame, sight) }
    }
}
