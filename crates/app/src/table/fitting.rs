//! A layout that is fitted to a screen.

use super::frame::Screen;
use super::layout::Layout;
use super::needs::Needs;
use super::plans::frame_for;
use super::spot::Sight;

pub struct Fitted {
    pub screen: Screen,
    needs: Needs,
    pub layout: Layout,
}

impl Fitted {
    /// `needs` are those of the game's start, so that no place moves in play.
    pub fn new(screen: Screen, needs: Needs, sight: Sight, earlier: Option<Fitted>) -> Fitted {
        let kept = earlier.filter(|earlier| (earlier.screen, earlier.needs) == (screen, needs));
        let frame = kept.map_or_else(|| frame_for(screen, needs), |kept| kept.layout.frame);
        Fitted { screen, needs, layout: Layout::new(frame, sight) }
    }
}
