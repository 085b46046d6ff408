//! Keeps a layout fitted to the screen and the position.

use super::frame::{Frame, Needs, Screen};
use super::layout::Layout;
use super::spot::Sight;

pub struct Fitted {
    pub screen: Screen,
    needs: Needs,
    pub layout: Layout,
}

impl Fitted {
    /// Finding a frame is slow, so an earlier one is kept if it was found for the same needs.
    pub fn new(screen: Screen, sight: Sight, earlier: Option<Fitted>) -> Fitted {
        let needs = Needs::of(sight);
        let kept = earlier.filter(|earlier| (earlier.screen, earlier.needs) == (screen, needs));
        let frame = kept.map_or_else(|| Frame::new(screen, needs), |kept| kept.layout.frame);
        Fitted { screen, needs, layout: Layout::new(frame, sight) }
    }
}
