//! What a key does, given where the focus is.

use thieves_rules::Place;

use super::event::{Command, Control, Dialog};
use crate::play::modes::mode::Mode;
use crate::table::gesture::Gesture;
use crate::table::keys::{self, Key};
use crate::table::spot::{Sight, Spot, places};

pub enum Intent {
    Command(Command),
    Gesture(Gesture),
    Focus(Place),
    /// A gesture after which the focus goes to a place.
    GestureAt(Gesture, Place),
}

/// What a key means to the controls under the table, while they are there. A trial that waits for a
/// move leaves the table its keys.
pub fn control(key: Key, mode: &Mode, is_holding_a_card: bool) -> Option<Control> {
    match (key, mode) {
        (_, Mode::Game) => None,
        (Key::Across(by) | Key::Along(by), _) if !mode.takes_trial_moves() => {
            Some(Control::Step(by))
        }
        (Key::PutDown, _) if !is_holding_a_card => Some(Control::Close),
        (Key::Undo, Mode::Watching(_) | Mode::Reviewing(_)) => Some(Control::Close),
        _ => None,
    }
}

/// `examined` is the card that the arrows or a press last reached.
pub fn intent(
    key: Key,
    sight: Sight,
    focused: Option<Place>,
    examined: Option<Spot>,
    time: f64,
) -> Option<Intent> {
    let position = sight.position;
    let free_end = |place| Spot::free_end(place, position);
    let reading =
        focused.map(|at| examined.filter(|spot| spot.place == at).unwrap_or(free_end(at)));
    let tap = |spot: Spot| match spot.place {
        // After a draw the focus stays put, so that the new card is read out undisturbed.
        Place::Stock => Intent::Gesture(Gesture::Tap(spot, time)),
        place => Intent::GestureAt(Gesture::Tap(spot, time), place),
    };
    let open = |dialog| Intent::Command(Command::Dialog(Some(dialog)));
    Some(match key {
        Key::Across(by) => Intent::Focus(
            focused.map_or(places(position)[0], |place| keys::across(position, place, by)),
        ),
        Key::Along(by) => match reading {
            Some(spot) => Intent::Gesture(Gesture::Examine(keys::along(sight, spot, by))),
            None => Intent::Focus(Place::Pile(0)),
        },
        Key::Press => tap(reading?),
        Key::Tap(place) if places(position).contains(&place) => tap(free_end(place)),
        Key::Tap(_) => return None,
        Key::Home => Intent::Gesture(Gesture::SendHome(focused.map(free_end))),
        Key::PutDown => Intent::Gesture(Gesture::PutDown),
        Key::Undo => Intent::Command(Command::Undo),
        Key::Redo => Intent::Command(Command::Redo),
        Key::Auto => Intent::Command(Command::Auto),
        Key::Hint => Intent::Command(Command::Hint),
        Key::Coach => open(Dialog::Coach),
        Key::NewGame => open(Dialog::NewGame),
        Key::DealAgain => Intent::Command(Command::DealAgain),
        Key::Games => open(Dialog::Games),
        Key::Help => open(Dialog::Help),
    })
}
