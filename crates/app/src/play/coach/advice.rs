//! Asking the solver about the game on the table: "can I still win?", a rescue, a win to watch.
//!
//! Its state is the reason that waits with each question. Any change to the game withdraws
//! them all, so an answer is always about the line on the table.

use thieves_coach::deals::WIN_WITHIN;
use thieves_coach::timeline::{LONGER, Standing, Timeline};
use thieves_rules::Move;
use thieves_words::say;

use super::reason::Goal;
use crate::play::core::context::Context;
use crate::play::core::output::Offer;

/// About a second's search.
const FIRST_LOOK: u64 = 400_000;

/// An outcome that changes the table, which is for another machine to carry out.
#[derive(Debug, PartialEq, Eq)]
pub enum Advice {
    /// The last position known to be winnable is the one after so many moves.
    GoBackTo(usize),
    Show(Vec<Move>),
}

/// Each time that it is asked of the same position, it thinks longer.
pub fn verdict(cx: &mut Context) -> Option<Advice> {
    let timeline = cx.timeline();
    cx.out.say(&cx.thinking());
    let nodes = FIRST_LOOK.max(LONGER * timeline.nodes_tried(timeline.moves));
    settle(cx, timeline, nodes, Goal::Verdict)
}

/// For the setting that keeps the answer on screen. A step may just have been played from `before`.
pub fn keep_verdict(cx: &mut Context, before: Option<usize>) -> Option<Advice> {
    cx.session.note(|game| game.coached = true);
    let timeline = cx.timeline();
    let before = before.filter(|&before| timeline.standing(before) != Standing::Lost);
    settle(cx, timeline, FIRST_LOOK, Goal::KeptVerdict(before))
}

pub fn rescue(cx: &mut Context) -> Option<Advice> {
    cx.out.say(say!(looking_back));
    look_back(cx, &cx.timeline())
}

/// It searches even where a win is known, since that one may be long.
pub fn show(cx: &mut Context) -> Option<Advice> {
    let timeline = cx.timeline();
    if timeline.now() == Standing::Lost || cx.position().is_won() {
        return tell_standing(cx, timeline.now());
    }
    cx.out.say(say!(looking_for_short_win));
    cx.search(timeline.moves, FIRST_LOOK, Goal::Show);
    None
}

/// Goes on towards a goal. `timeline` is `None` if the worker failed.
pub fn searched(cx: &mut Context, goal: Goal, timeline: Option<Timeline>) -> Option<Advice> {
    match goal {
        Goal::Verdict => tell_standing(cx, timeline?.now()),
        Goal::KeptVerdict(before) => warn_of_loss(cx, &timeline?, before?),
        Goal::Rescue => look_back(cx, &timeline?),
        Goal::Show => match cx.verdicts.win_from(cx.position()) {
            Some(line) => Some(Advice::Show(line)),
            None => tell_standing(cx, timeline?.now()),
        },
        Goal::Review => None,
    }
}

/// Searches the present position, unless so many nodes could add nothing to what is known.
fn settle(cx: &mut Context, timeline: Timeline, nodes: u64, goal: Goal) -> Option<Advice> {
    let is_open = timeline.now() == Standing::NotKnown && cx.position().unknown_cards() == 0;
    if is_open && timeline.nodes_tried(timeline.moves) < nodes {
        cx.search(timeline.moves, nodes, goal);
        return None;
    }
    cx.standing = Some(timeline.now());
    searched(cx, goal, Some(timeline))
}

fn tell_standing(cx: &mut Context, standing: Standing) -> Option<Advice> {
    let hidden = cx.game().record().hidden_cards();
    match standing {
        _ if cx.position().is_won() => cx.out.say(say!(game_is_won)),
        Standing::Winnable => cx.out.offer(&say!(verdict_winnable, hidden), Offer::ShowMe),
        Standing::Lost => cx.out.offer(&say!(verdict_lost, hidden), Offer::Rescue),
        Standing::NotKnown if thieves_coach::is_past_limit(cx.position()) => {
            cx.out.say(say!(past_solvers_limit))
        }
        Standing::NotKnown => cx.out.offer(&say!(verdict_not_known, hidden), Offer::ThinkLonger),
    }
    None
}

fn warn_of_loss(cx: &mut Context, timeline: &Timeline, before: usize) -> Option<Advice> {
    match (timeline.standing(before), timeline.now()) {
        (Standing::Winnable, Standing::Lost) => cx.out.refuse(say!(that_move_lost)),
        (_, Standing::Lost) => cx.out.offer(say!(now_proved_lost), Offer::Rescue),
        _ => {}
    }
    None
}

fn look_back(cx: &mut Context, timeline: &Timeline) -> Option<Advice> {
    if let Some(at) = timeline.next_to_search(WIN_WITHIN) {
        cx.search(at, WIN_WITHIN, Goal::Rescue);
        return None;
    }
    match timeline.last_winnable() {
        _ if cx.position().is_won() => return tell_standing(cx, Standing::Winnable),
        Some(at) if at < timeline.moves => return Some(Advice::GoBackTo(at)),
        Some(_) => cx.out.offer(say!(no_need_to_rescue), Offer::ShowMe),
        None if timeline.lost_from == 0 => cx.out.say(say!(never_winnable)),
        None => cx.out.offer(say!(none_known_winnable), Offer::Review),
    }
    None
}
