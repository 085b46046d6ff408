//! What a review concludes. It blames a move only where both sides of it are proved.

use thieves_rules::Move;

use super::knowledge::{Knowledge, Timeline};
use crate::game::history::History;
use crate::table::speech::action;

/// The position in which the losing move was made, if that is proved.
pub fn turning_point(timeline: &Timeline) -> Option<usize> {
    timeline.last_winnable().filter(|_| {
        timeline.open_from == timeline.lost_from && timeline.lost_from <= timeline.moves
    })
}

/// `hinted` is the fair hint at the turning point, where there is one to compare with.
pub fn finding(history: &History, knowledge: &Knowledge, hinted: Option<Move>) -> String {
    let timeline = knowledge.timeline(history);
    let &Timeline { moves, open_from, lost_from, .. } = &timeline;
    if let Some(at) = turning_point(&timeline) {
        let (position, made) =
            (history.position_at(at), history.line().nth(at).expect("it is on the line"));
        let better = knowledge.win_from(&position).and_then(|line| line.first().copied());
        let better = better.map_or(String::new(), |better| {
            format!(" A win began with {}.", action(&position, better))
        });
        let luck = match hinted.is_some_and(|hinted| position.are_alike(hinted, made)) {
            true => " Bad luck, not a mistake: the fair hint would have done the same.",
            false => "",
        };
        return format!(
            "Move {lost_from} lost the game: {}.{luck}{better}",
            action(&position, made)
        );
    }
    match (open_from, lost_from <= moves) {
        _ if history.position().is_won() => {
            "You kept the game winnable from first move to last.".to_owned()
        }
        _ if open_from > moves => "Nothing has gone wrong: the game can still be won.".to_owned(),
        _ if lost_from == 0 => "No play could have won these cards.".to_owned(),
        (0, true) => format!(
            "The game was lost by move {lost_from}. Whether it could ever be won is not known."
        ),
        (0, false) => "Neither a win nor a proof of loss was found.".to_owned(),
        (_, true) => {
            format!("The game slipped away somewhere in moves {open_from} to {lost_from}.")
        }
        (_, false) => {
            format!("The game was winnable before move {open_from}. After that it is not known.")
        }
    }
}

#[test]
fn a_move_is_blamed_only_between_a_win_and_a_proof() {
    use thieves_coach::Answer;

    use crate::testing::{deal, win_of_deal_2};

    let (mut history, mut knowledge) = (History::new(deal(2)), Knowledge::default());
    history.apply(&"s,s,s".parse().unwrap()).unwrap();
    let mut learn = |at, answer, hinted| {
        knowledge.learn(&history, at, 1, &answer);
        finding(&history, &knowledge, hinted)
    };
    assert_eq!(learn(3, Answer::NotKnown, None), "Neither a win nor a proof of loss was found.");
    assert!(learn(3, Answer::Lost, None).ends_with("could ever be won is not known."));
    assert_eq!(
        learn(0, Answer::Winnable(win_of_deal_2()), None),
        "The game slipped away somewhere in moves 1 to 3."
    );
    let blame = learn(1, Answer::Lost, Some(win_of_deal_2()[0]));
    assert!(
        blame.starts_with("Move 1 lost the game: turning a card. A win began with the "),
        "{blame}"
    );
    assert!(learn(1, Answer::Lost, Some(Move::Draw)).contains("Bad luck, not a mistake"));
}
