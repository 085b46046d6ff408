//! Leaves out of a plan the steps that can wait.
//!
//! A step that could just as well be made after the next reveal is better made then, with one more
//! thing known. Often it turns out not to be needed at all.

use crate::search::fair::game::LookaheadGame;

/// The part of a route that cannot wait: its urgent steps, those that make room, and whatever they
/// need. The rest can follow it, and ends where the route did.
pub fn without_what_can_wait<G: LookaheadGame>(
    game: &mut G,
    root: &G::State,
    route: &[G::Step],
) -> Vec<G::Step> {
    let mut states = vec![*root];
    for (index, &step) in route.iter().enumerate() {
        states.push(game.after(&states[index], step));
    }
    let goal = states[route.len()];
    let last_urgent = route.iter().rposition(|&step| G::is_urgent(step)).map_or(0, |at| at + 1);
    let has_room = |game: &G, state: &G::State| game.room(state) >= game.room(&goal);
    let until_room = states[last_urgent..].iter().take_while(|state| !has_room(game, state));
    let (mut route, mut kept, mut open) =
        (route.to_vec(), last_urgent + until_room.count(), Vec::new());
    for index in (0..kept.saturating_sub(1)).rev() {
        if G::is_urgent(route[index]) {
            continue;
        }
        let mut reordered = route.clone();
        reordered[index..kept].rotate_left(1);
        let (now, later) = reordered[index..].split_at(kept - 1 - index);
        let pause =
            replay(game, states[index], now, &mut open).filter(|pause| has_room(game, pause));
        let end = pause.and_then(|pause| replay(game, pause, later, &mut open));
        if end.is_some_and(|end| G::hash(&end) == G::hash(&goal)) {
            (route, kept) = (reordered, kept - 1);
        }
    }
    route.truncate(kept);
    route
}

/// Where the next reveal would really be made: after the part of a route that cannot wait.
pub fn pause<G: LookaheadGame>(game: &mut G, root: &G::State, route: &[G::Step]) -> G::State {
    let needed = without_what_can_wait(game, root, route);
    needed.iter().fold(*root, |state, &step| game.after(&state, step))
}

/// `None` if a step cannot be made.
fn replay<G: LookaheadGame>(
    game: &mut G,
    start: G::State,
    steps: &[G::Step],
    open: &mut Vec<G::Step>,
) -> Option<G::State> {
    steps.iter().try_fold(start, |state, step| {
        game.open_steps(&state, open);
        open.contains(step).then(|| game.after(&state, *step))
    })
}
