//! The hints. Where nothing is hidden they follow the solver, and elsewhere they look ahead to the
//! next card that will be turned.

use thieves_rules::{Move, Position, Progress, ProgressSearch, View};

use super::board::Board;
use super::editing::as_step;
use super::variant::Variant;
use crate::search::evaluation::{Evaluated, Score};
use crate::search::fair::deferral::without_what_can_wait;
use crate::search::fair::lookahead::Lookahead;
use crate::search::fair::outlook::Outlook;
use crate::search::fair::plans::Plans;
use crate::search::game::{Game, Packing};
use crate::search::schedule::{Conclusion, Resumed, Role, Scheduler};
use crate::setup::Setup;

/// A way to plan.
#[derive(Clone, Copy)]
enum Way {
    /// For so many nodes. It needs every card to be known.
    Solve(Role, u64),
    /// With its move penalty multiplied by this.
    LookAhead(Score),
}

/// A new player takes the first of these whose plans would not undo each other. So until a move is
/// made that cannot be taken back, the choice can only move forward in the list.
const WAYS: [Way; 6] = [
    Way::Solve(Role::Alone, 100_000),
    Way::Solve(Role::Finding(1), 10_000),
    Way::LookAhead(1),
    Way::LookAhead(2),
    Way::LookAhead(6),
    Way::LookAhead(32),
];
/// Where the hints have come from a position that the solver did not win, it is unlikely to win now.
const SECOND_TRY_DIVISOR: u64 = 50;
const SOLVER_MEMORY: usize = 32 << 20;
/// A lookahead that has found nowhere to stop goes on for so many times as long.
const PERSISTENCE: usize = 16;
const MOST_SEARCHED_FOR_PROGRESS: usize = 300_000;
/// Where even that lookahead found no progress, little is left to search.
const AFTER_LOOKING_AHEAD: usize = 2000;

/// It keeps to a line until that ends. Planning each move afresh wins fewer games, since two plans
/// of like worth can undo each other.
pub struct Player<V: Variant> {
    lookahead: Lookahead<Board<V>>,
    /// The last lines that were planned, one after another, as the view before each move.
    kept: Vec<(View, Move)>,
    /// Where they end. `None` until there has been one.
    end: Option<View>,
    solver_nodes: u64,
}

impl<V: Variant> Default for Player<V> {
    fn default() -> Self {
        let (lookahead, kept, end, solver_nodes) = Default::default();
        Player { lookahead, kept, end, solver_nodes }
    }
}

/// A lone unseen card is known from all the others.
fn is_all_known(position: &Position) -> bool {
    position.face_down_cards().len() <= 1
}

impl<V: Variant> Player<V> {
    pub fn nodes(&self) -> u64 {
        self.lookahead.nodes() + self.solver_nodes
    }

    /// A line whose first move is the one to make. Empty only if no series of moves makes progress.
    pub fn line(&mut self, view: &View, setup: &Setup) -> Vec<Move> {
        if let Some(at) = self.kept.iter().rposition(|(before, _)| before == view) {
            return self.kept[at..].iter().map(|&(_, made)| made).collect();
        }
        let is_all_known = is_all_known(view.stand_in());
        let mut ways =
            WAYS.into_iter().filter(|way| is_all_known || matches!(way, Way::LookAhead(_)));
        let planned = match self.end {
            Some(_) => {
                let is_first_of_its_kind =
                    |way: &Way| matches!(way, Way::Solve(Role::Alone, _) | Way::LookAhead(1));
                ways.filter(is_first_of_its_kind)
                    .map(|way| self.plan(view, setup, way))
                    .find(|line| !line.is_empty())
            }
            // This may be the only hint that it is asked for, with the next asked of another player.
            None => ways.find_map(|way| {
                Plans::default().unless_looping(
                    view,
                    |view| self.plan(view, setup, way),
                    View::after_reversible,
                )
            }),
        };
        // Keep the old plan when the new one continues it: the player may still be midway.
        if planned.is_none() || self.end.as_ref() != Some(view) {
            self.kept.clear();
        }
        let most =
            if self.end.is_some() { AFTER_LOOKING_AHEAD } else { MOST_SEARCHED_FOR_PROGRESS };
        self.keep(view, planned.unwrap_or_else(|| way_to_progress(view.stand_in(), most)))
    }

    fn keep(&mut self, view: &View, mut line: Vec<Move>) -> Vec<Move> {
        let (mut position, mut views) = (view.stand_in().clone(), vec![view.clone()]);
        for &made in &line {
            position.play(made).expect("a planned move is legal");
            views.push(View::of(&position));
        }
        // A run that is moved in parts may pass through the position in which the line ends.
        self.end = views.last().cloned();
        line.truncate(views.iter().position(|view| Some(view) == self.end.as_ref()).unwrap_or(0));
        self.kept.extend(views.into_iter().zip(line.iter().copied()));
        line
    }

    /// Empty if this way finds nothing.
    fn plan(&mut self, view: &View, setup: &Setup, way: Way) -> Vec<Move> {
        match way {
            Way::Solve(role, most) => {
                let has_failed = self.end.as_ref() == Some(view)
                    && self.kept.last().is_some_and(|(before, _)| is_all_known(before.stand_in()));
                let most = if has_failed { most / SECOND_TRY_DIVISOR } else { most };
                solve::<V>(view.stand_in(), setup, role, most, &mut self.solver_nodes)
            }
            Way::LookAhead(penalty_factor) => {
                look_ahead(&mut self.lookahead, view.stand_in(), setup, penalty_factor)
            }
        }
    }

    /// It does not look at the position's hidden cards.
    pub fn outlook(&mut self, position: &Position, setup: &Setup, budget: usize) -> Outlook {
        let mut board = Board::new(position, setup, true);
        let (root, mut evaluator) = (board.root(), board.evaluator());
        self.lookahead.best(&mut board, &mut evaluator, &root, budget);
        match self.lookahead.stops().max_by_key(|stop| stop.value.odds) {
            Some(best) if Board::<V>::is_won(&best.state) => Outlook::Won,
            Some(best) => Outlook::Odds(best.value.odds),
            None if self.lookahead.is_exhausted() && is_stuck(position) => Outlook::Lost,
            None => Outlook::Odds(self.lookahead.root_odds()),
        }
    }
}

/// The odds after a legal move, with any card that it turns or deals still unseen.
pub fn outlook_after<V: Variant>(view: &View, setup: &Setup, made: Move) -> Outlook {
    let mut board = Board::<V>::new(view.stand_in(), setup, true);
    let table = board.after(&board.root(), as_step(view.stand_in(), made));
    let mut evaluator = board.evaluator();
    evaluator.set_base::<V>(&table);
    Outlook::Odds(evaluator.value_of::<V>(&table).odds)
}

/// Empty if no win is found.
fn solve<V: Variant>(
    position: &Position,
    setup: &Setup,
    role: Role,
    most: u64,
    nodes: &mut u64,
) -> Vec<Move> {
    let mut search = Scheduler::<Board<V>>::new(position, setup, SOLVER_MEMORY, role);
    let mut conclusion = None;
    // In small steps, since what is left after a win would go into shortening it.
    while conclusion.is_none() && search.nodes() < most {
        conclusion = search.advance(50);
    }
    *nodes += search.nodes();
    match conclusion {
        Some(Conclusion::Win(line)) => line,
        Some(Conclusion::NoWin) | None => Vec::new(),
    }
}

/// The moves up to the next card that is turned. It does not look at the hidden cards.
pub fn look_ahead<V: Variant>(
    lookahead: &mut Lookahead<Board<V>>,
    position: &Position,
    setup: &Setup,
    penalty_factor: Score,
) -> Vec<Move> {
    let mut board = Board::new(position, setup, true);
    board.penalty_factor = penalty_factor;
    let (root, mut evaluator) = (board.root(), board.evaluator());
    let budget = usize::from(setup.settings.lookahead);
    if lookahead.best(&mut board, &mut evaluator, &root, budget).is_none() {
        lookahead.deepen(&mut board, &mut evaluator, PERSISTENCE * budget);
    }
    let best = lookahead.best_stop();
    let steps = best.map_or(Vec::new(), |best| lookahead.steps_to(best));
    let steps = without_what_can_wait(&mut board, &root, &steps);
    match board.unpack(position, &steps) {
        // An advance may still lead nowhere.
        _ if !position.rules().hides_cards() && is_stuck(position) => Vec::new(),
        line => line,
    }
}

fn is_stuck(position: &Position) -> bool {
    ProgressSearch::new(position).advance(2000) == Some(Progress::Impossible)
}

/// The first move of a shortest way to progress, which gets shorter with each move made.
fn way_to_progress(position: &Position, most: usize) -> Vec<Move> {
    match ProgressSearch::new(position).advance(most) {
        Some(Progress::Towards(next)) => vec![next],
        _ => Vec::new(),
    }
}
