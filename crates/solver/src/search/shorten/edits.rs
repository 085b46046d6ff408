//! Shortens a win by local search.
//!
//! Each move is dropped or replaced in turn, and the rest of the line is replayed loosely, skipping
//! whatever no longer fits. If that still wins, in fewer moves, it is the new line.

/// Replays a line that has been edited, so that its moves may no longer be legal as they stand.
pub trait LooseReplay {
    /// A position, in a form that is quick to copy and to play on.
    type ReplayState: Copy;
    /// A move, recorded by its purpose so that it keeps its meaning when earlier moves change.
    type Intent: Copy;

    fn has_won(state: &Self::ReplayState) -> bool;

    /// Makes a move that is legal as it stands, and returns it as it turned out.
    fn make(&self, state: &mut Self::ReplayState, intent: Self::Intent) -> Self::Intent;

    /// The legal move that best serves an intent, if any does.
    fn nearest(&self, state: &Self::ReplayState, intent: Self::Intent) -> Option<Self::Intent>;

    /// Whether an intent that cannot be served now should be tried again after later moves.
    fn is_worth_retrying(state: &Self::ReplayState, intent: Self::Intent) -> bool;

    /// Whether a win might do without this move. No other is dropped or replaced.
    fn is_optional(intent: Self::Intent) -> bool;

    /// The legal moves to try in place of an optional one.
    fn alternatives(
        &self,
        state: &Self::ReplayState,
        intent: Self::Intent,
    ) -> impl Iterator<Item = Self::Intent>;
}

/// Passes without a gain that still accept lines of equal length, which may lead to shorter ones.
const PATIENCE: usize = 2;
/// A replay with more moves than this waiting to be retried is abandoned as unlikely to win.
const MOST_WAITING: usize = 8;

/// Takes a winning line from `start`, and returns one that no single edit makes shorter.
pub fn shorten<R: LooseReplay>(
    replay: &R,
    start: R::ReplayState,
    mut line: Vec<R::Intent>,
) -> Vec<R::Intent> {
    let mut idle_passes = 0;
    while idle_passes <= PATIENCE {
        let (mut state, length, mut index) = (start, line.len(), 0);
        while index < line.len() {
            if R::is_optional(line[index])
                && let Some(better) =
                    best_edit(replay, &state, &line[index..], idle_passes < PATIENCE)
            {
                line.splice(index.., better);
            }
            replay.make(&mut state, line[index]);
            index += 1;
        }
        idle_passes = if line.len() < length { 0 } else { idle_passes + 1 };
    }
    line
}

/// The shortest win from dropping or replacing the first move of `line`, if that improves on it.
fn best_edit<R: LooseReplay>(
    replay: &R,
    state: &R::ReplayState,
    line: &[R::Intent],
    may_equal: bool,
) -> Option<Vec<R::Intent>> {
    let mut made = Vec::with_capacity(line.len());
    let mut best: Option<Vec<R::Intent>> = None;
    for first in [None].into_iter().chain(replay.alternatives(state, line[0]).map(Some)) {
        let mut state = *state;
        made.clear();
        made.extend(first.map(|first| replay.make(&mut state, first)));
        let to_beat = best.as_ref().map_or(line.len() + usize::from(may_equal), Vec::len);
        if follow(replay, &mut state, &line[1..], &mut made) && made.len() < to_beat {
            best = Some(made.clone());
        }
    }
    best
}

/// Follows a line as closely as it can, adding its moves to `made`, and says whether that wins.
fn follow<R: LooseReplay>(
    replay: &R,
    state: &mut R::ReplayState,
    line: &[R::Intent],
    made: &mut Vec<R::Intent>,
) -> bool {
    let mut waiting = Vec::new();
    for &intent in line {
        match replay.nearest(state, intent) {
            Some(legal) => made.push(replay.make(state, legal)),
            None if R::is_worth_retrying(state, intent) => waiting.push(intent),
            None => continue,
        }
        while let Some((index, legal)) = (waiting.iter().enumerate())
            .find_map(|(index, &late)| Some((index, replay.nearest(state, late)?)))
        {
            waiting.remove(index);
            made.push(replay.make(state, legal));
        }
        if waiting.len() > MOST_WAITING {
            return false;
        }
    }
    R::has_won(state)
}
