//! What the page reports to the state machines.

use serde::{Deserialize, Serialize};
use thieves_coach::deals::Grade;
use thieves_rules::{Place, RuleSet};

use super::timer::Timer;
use crate::game::course::{Course, Pick};
use crate::store::archive::Report;
use crate::store::backup::Imported;
use crate::store::settings::{Back, Switch, Theme};
use crate::table::geometry::Size;
use crate::table::gesture::Gesture;
use crate::table::keys::Key;

#[derive(Clone, Debug)]
pub enum Event {
    /// The page has loaded or its address has changed. This is the part from `#`, if there is one.
    Address(String),
    Resized(Size),
    LanguageChanged,
    Visible(bool),
    /// Another tab has written to storage.
    StorageChanged,
    /// Time has passed for the game's clock.
    Tick,
    Timer(Timer),
    Gesture(Gesture),
    Key {
        key: Key,
        focused: Option<Place>,
        time: f64,
    },
    Command(Command),
    Form(Form),
    /// The first frame is on the screen, so the rest may be fetched.
    Shown,
    Archive(Report),
    /// The browser may clear its storage, though it was asked not to.
    KeepingRefused,
    DialogsFailed,
    /// The lists of winnable deals, unless fetching them failed.
    DealsFetched(Option<String>),
    /// The same for the school's lists.
    SchoolFetched(Option<String>),
    Answered {
        id: u32,
        packed: Vec<u8>,
    },
    /// The worker is still thinking.
    WorkerAlive,
    /// With a clause that says why.
    WorkerFailed(String),
}

/// A button, or a key that stands for one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Command {
    Undo,
    Redo,
    Restart,
    Auto,
    Finish,
    DealAgain,
    /// Takes a game in which the coach sees no way on as lost.
    EndGame,
    TakeBack,
    /// To the end of a line that was left, by its number in the history.
    ReturnToLine(usize),
    Hint,
    WhyNot,
    /// The hint's plan, to step through on the table.
    WholePlan,
    Verdict,
    Rescue,
    ShowMe,
    Review,
    Control(Control),
    OpenStock(bool),
    Set(Switch, bool),
    SetTheme(Theme),
    SetBack(Back),
    Today(Offering),
    Dialog(Option<Dialog>),
    DismissWarning,
}

impl Command {
    /// Whether its result is on the table, which an open dialog would hide.
    pub fn closes_dialog(self) -> bool {
        use Command::{Rescue, Restart, ReturnToLine, Review, ShowMe, Verdict, WhyNot};
        matches!(
            self,
            Command::Today(_)
                | Restart
                | ReturnToLine(_)
                | WhyNot
                | Verdict
                | Rescue
                | ShowMe
                | Review
        )
    }
}

/// What the card that greets a player leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Offering {
    Deal,
    Drill,
    /// The game in progress, or else a new deal.
    Game,
    LastGame,
}

/// The controls under the table, while a win is shown, a game reviewed or a move tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Control {
    Seek(usize),
    Step(isize),
    PlayOrPause,
    ChangeSpeed,
    ThinkLonger,
    /// To the next move that a review has found.
    NextFinding,
    /// Begins a trial at a review's cursor, or begins one again.
    TryAgain,
    ShowAnswer,
    /// Steps through the better plan at a review's cursor.
    ShowPlan,
    /// Goes on with the game from the position on the table.
    PlayFromHere,
    /// Says which card came up.
    Name(thieves_rules::Card),
    Close,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Dialog {
    NewGame,
    Games,
    Daily,
    OwnCards,
    Coach,
    School,
    Share,
    Statistics,
    Settings,
    Help,
}

/// A request for one of the school's problems.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Study {
    /// The name of the kind of game.
    pub kind: String,
    pub course: Course,
    pub pick: Pick,
}

impl Study {
    /// A relative of Forty Thieves has no problems of its own, and a game that hides no card no drills.
    pub fn of_the_day(rules: RuleSet) -> Study {
        let kind = if rules.has_waste() { RuleSet::FORTY_THIEVES } else { rules };
        let course =
            if rules.hides_cards() { Course::Drills } else { Course::Puzzles(Grade::Easy) };
        Study { kind: kind.name.to_owned(), course, pick: Pick::OfTheDay }
    }
}

/// Something submitted in a dialog, which answers with a note if it stays open.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Form {
    Command(Command),
    /// A new deal of a kind of game, by its name: a winnable one of a grade, or any shuffle.
    Deal(String, Option<Grade>),
    /// Of the kind on the table.
    Daily(i32),
    /// By its rule set's name.
    Kind(String),
    /// By its id.
    Past(String),
    /// The name of a kind of game, and the number as it was typed.
    DealNumber(String, String),
    OwnCards {
        text: String,
        solve: bool,
    },
    Study(Study),
    /// Has the statistics show a kind of game, with at least so many of its past games.
    List {
        kind: String,
        at_least: usize,
    },
    /// Resets the statistics of a kind of game, or takes that back.
    Reset {
        kind: String,
        is_reset: bool,
    },
    Export,
    Imported(Imported),
}
