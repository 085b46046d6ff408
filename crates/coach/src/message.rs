//! Questions and answers, and the text in which they pass between the page and the worker.

use std::fmt;

use thieves_rules::{Move, Position, Replay, View, parse_moves};

/// How a hint moves a run in a game that moves one card at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Runs {
    CardByCard,
    /// As one step, for the sequence shortcut.
    Whole,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    /// The fair hint. The order of the unseen cards never leaves the page.
    Hint(View, Runs),
    /// Whether it can be won, searching up to so many nodes.
    Verdict(Position, u64),
    /// The same, and then a search for a win short enough to watch.
    Line(Position, u64),
    /// What following the hints makes of it.
    Par(Position),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// A move and its reason.
    Hint(Move, String),
    /// Nothing can be drawn, and no move makes progress.
    NoHint,
    Winnable(Vec<Move>),
    Lost,
    NotKnown,
    /// Where following the hints ends.
    Par {
        home: usize,
        moves: usize,
    },
}

impl fmt::Display for Question {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Question::Hint(view, Runs::CardByCard) => write!(f, "hint 0\n{}", view.stand_in()),
            Question::Hint(view, Runs::Whole) => write!(f, "hint-runs 0\n{}", view.stand_in()),
            Question::Verdict(position, nodes) => write!(f, "verdict {nodes}\n{position}"),
            Question::Line(position, nodes) => write!(f, "line {nodes}\n{position}"),
            Question::Par(position) => write!(f, "par 0\n{position}"),
        }
    }
}

impl Question {
    pub fn read(text: &str) -> Option<Question> {
        let (head, cards) = text.split_once('\n')?;
        let (kind, nodes) = head.split_once(' ')?;
        let (position, nodes) = (cards.parse::<Replay>().ok()?.end().ok()?, nodes.parse().ok()?);
        match kind {
            "hint" => Some(Question::Hint(View::of(&position), Runs::CardByCard)),
            "hint-runs" => Some(Question::Hint(View::of(&position), Runs::Whole)),
            "verdict" => Some(Question::Verdict(position, nodes)),
            "line" => Some(Question::Line(position, nodes)),
            "par" => Some(Question::Par(position)),
            _ => None,
        }
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Answer::Hint(next, reason) => write!(f, "hint {next} {reason}"),
            Answer::NoHint => f.write_str("hint"),
            Answer::Winnable(line) => {
                f.write_str("winnable")?;
                line.iter().try_for_each(|made| write!(f, " {made}"))
            }
            Answer::Lost => f.write_str("unwinnable"),
            Answer::NotKnown => f.write_str("unknown"),
            Answer::Par { home, moves } => write!(f, "par {home} {moves}"),
        }
    }
}

impl Answer {
    pub fn read(text: &str) -> Option<Answer> {
        Some(match text.split_once(' ').unwrap_or((text, "")) {
            ("hint", "") => Answer::NoHint,
            ("hint", rest) => {
                let (next, reason) = rest.split_once(' ')?;
                Answer::Hint(*parse_moves(next).ok()?.first()?, reason.to_owned())
            }
            ("winnable", line) => Answer::Winnable(parse_moves(line).ok()?),
            ("unwinnable", "") => Answer::Lost,
            ("unknown", "") => Answer::NotKnown,
            ("par", counts) => {
                let (home, moves) = counts.split_once(' ')?;
                Answer::Par { home: home.parse().ok()?, moves: moves.parse().ok()? }
            }
            _ => return None,
        })
    }
}

#[test]
fn messages_read_back_as_they_were_written() {
    let position = "deal: 2\nmoves: 2-1 s".parse::<Replay>().unwrap().end().unwrap();
    let questions = [
        Question::Hint(View::of(&position), Runs::CardByCard),
        Question::Hint(View::of(&position), Runs::Whole),
        Question::Verdict(position.clone(), 7),
        Question::Par(position.clone()),
        Question::Line(position, 8),
    ];
    for question in questions {
        assert_eq!(Question::read(&question.to_string()), Some(question));
    }
    let line = parse_moves("s 10-f").unwrap();
    let hint = Answer::Hint(line[1], "empties pile 10".to_owned());
    for answer in [
        hint,
        Answer::NoHint,
        Answer::Winnable(line),
        Answer::Winnable(vec![]),
        Answer::Lost,
        Answer::NotKnown,
        Answer::Par { home: 40, moves: 150 },
    ] {
        assert_eq!(Answer::read(&answer.to_string()), Some(answer));
    }
}
