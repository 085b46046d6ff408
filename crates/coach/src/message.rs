//! Questions and answers, and the text in which they pass between the page and the worker.

use std::fmt;

use thieves_rules::{Move, Position, Replay, Start, View, parse_moves};

use crate::trial::{Outcome, Ruling};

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
    /// The hints up to the next card, in words.
    Plan(View),
    Chance(View),
    /// Whether it can be won, searching up to so many nodes.
    Verdict(Position, u64),
    /// The same, and then a search for a win short enough to watch.
    Line(Position, u64),
    /// What following the hints makes of it.
    Par(Position),
    About(Topic, Replay),
}

/// What is asked about a start and some moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// The first of the moves, which win, as a hint.
    HintAlong(Runs),
    /// A review with its chances alone, which is soon there.
    Chances,
    Review,
    /// What a finished game's decisions cost, and its losing move if that is quickly proved.
    Debrief,
    FairTrial,
    /// A fair trial that keeps the better move to itself until it is asked for.
    Retry,
    Puzzle,
}

const TOPICS: [(Topic, &str); 8] = [
    (Topic::HintAlong(Runs::CardByCard), "along"),
    (Topic::HintAlong(Runs::Whole), "along-runs"),
    (Topic::Chances, "chances"),
    (Topic::Review, "review"),
    (Topic::Debrief, "debrief"),
    (Topic::FairTrial, "trial"),
    (Topic::Retry, "retry"),
    (Topic::Puzzle, "puzzle"),
];

const OUTCOMES: [Outcome; 4] = [Outcome::GoOn, Outcome::Right, Outcome::Wrong, Outcome::Shown];

/// Chances and costs are in thousandths.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// A move and its reason.
    Hint(Move, String),
    /// Nothing can be drawn, and no move makes progress.
    NoHint,
    Plan {
        text: String,
        has_more: bool,
    },
    Chance(usize),
    Winnable(Vec<Move>),
    Lost,
    NotKnown,
    /// Where following the hints ends.
    Par {
        home: usize,
        moves: usize,
    },
    /// A `Review` as JSON, which only the dock reads, and each decision's place and better move.
    Review(String, Vec<(usize, Move)>),
    Debrief {
        cost: Option<usize>,
        turning_point: Option<usize>,
    },
    Ruling(Ruling),
}

impl Question {
    pub fn about(topic: Topic, start: Position, moves: Vec<Move>) -> Question {
        Question::About(topic, Replay { start: Start::Position(start), moves })
    }

    pub fn read(text: &str) -> Option<Question> {
        let (head, cards) = text.split_once('\n')?;
        let (kind, nodes) = head.split_once(' ')?;
        let (replay, nodes) = (cards.parse::<Replay>().ok()?, nodes.parse().ok()?);
        let position = replay.end().ok()?;
        Some(match kind {
            "hint" => Question::Hint(View::of(&position), Runs::CardByCard),
            "hint-runs" => Question::Hint(View::of(&position), Runs::Whole),
            "plan" => Question::Plan(View::of(&position)),
            "chance" => Question::Chance(View::of(&position)),
            "verdict" => Question::Verdict(position, nodes),
            "line" => Question::Line(position, nodes),
            "par" => Question::Par(position),
            _ => Question::About(TOPICS.iter().find(|(_, name)| *name == kind)?.0, replay),
        })
    }
}

impl fmt::Display for Question {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (kind, nodes, cards): (&str, u64, &dyn fmt::Display) = match self {
            Question::Hint(view, Runs::CardByCard) => ("hint", 0, view.stand_in()),
            Question::Hint(view, Runs::Whole) => ("hint-runs", 0, view.stand_in()),
            Question::Plan(view) => ("plan", 0, view.stand_in()),
            Question::Chance(view) => ("chance", 0, view.stand_in()),
            Question::Verdict(position, nodes) => ("verdict", *nodes, position),
            Question::Line(position, nodes) => ("line", *nodes, position),
            Question::Par(position) => ("par", 0, position),
            Question::About(topic, replay) => {
                (TOPICS.iter().find(|(known, _)| known == topic).ok_or(fmt::Error)?.1, 0, replay)
            }
        };
        write!(f, "{kind} {nodes}\n{cards}")
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let moves = |line: &[Move]| line.iter().map(|made| format!(" {made}")).collect::<String>();
        let number = |number: &Option<usize>| number.map_or("-".to_owned(), |it| it.to_string());
        match self {
            Answer::Hint(next, reason) => write!(f, "hint {next} {reason}"),
            Answer::NoHint => f.write_str("hint"),
            Answer::Plan { text, has_more } => write!(f, "plan {} {text}", u8::from(*has_more)),
            Answer::Chance(chance) => write!(f, "chance {chance}"),
            Answer::Winnable(line) => write!(f, "winnable{}", moves(line)),
            Answer::Lost => f.write_str("unwinnable"),
            Answer::NotKnown => f.write_str("unknown"),
            Answer::Par { home, moves } => write!(f, "par {home} {moves}"),
            Answer::Review(json, better) => {
                write!(f, "review {json}")?;
                better.iter().try_for_each(|(at, made)| write!(f, "\n{at} {made}"))
            }
            Answer::Debrief { cost, turning_point } => {
                write!(f, "debrief {} {}", number(cost), number(turning_point))
            }
            Answer::Ruling(Ruling { outcome, line, text }) => {
                write!(f, "ruling {} {text}\n{}", *outcome as u8, moves(line))
            }
        }
    }
}

impl Answer {
    pub fn read(text: &str) -> Option<Answer> {
        let (kind, rest) = text.split_once(' ').unwrap_or((text, ""));
        let (first, second) = rest.split_once(' ').unwrap_or((rest, ""));
        Some(match kind {
            "hint" if rest.is_empty() => Answer::NoHint,
            "hint" => Answer::Hint(first.parse().ok()?, second.to_owned()),
            "plan" => Answer::Plan { text: second.to_owned(), has_more: first == "1" },
            "chance" => Answer::Chance(rest.parse().ok()?),
            "winnable" => Answer::Winnable(parse_moves(rest).ok()?),
            "unwinnable" => Answer::Lost,
            "unknown" => Answer::NotKnown,
            "par" => Answer::Par { home: first.parse().ok()?, moves: second.parse().ok()? },
            "review" => {
                let better = |line: &str| {
                    let (at, made) = line.split_once(' ')?;
                    Some((at.parse().ok()?, made.parse().ok()?))
                };
                let mut lines = rest.split('\n');
                Answer::Review(lines.next()?.to_owned(), lines.filter_map(better).collect())
            }
            "debrief" => {
                Answer::Debrief { cost: first.parse().ok(), turning_point: second.parse().ok() }
            }
            "ruling" => {
                let (text, line) = second.split_once('\n')?;
                let outcome = *OUTCOMES.get(first.parse::<usize>().ok()?)?;
                Answer::Ruling(Ruling {
                    outcome,
                    line: parse_moves(line).ok()?,
                    text: text.to_owned(),
                })
            }
            _ => return None,
        })
    }
}

#[test]
fn messages_read_back_as_they_were_written() {
    let position = "deal: 2\nmoves: 2-1 s".parse::<Replay>().unwrap().end().unwrap();
    let (view, line) = (View::of(&position), parse_moves("s 2-f").unwrap());
    let questions = [
        Question::Hint(view.clone(), Runs::CardByCard),
        Question::Hint(view.clone(), Runs::Whole),
        Question::Plan(view.clone()),
        Question::Chance(view),
        Question::Verdict(position.clone(), 7),
        Question::Par(position.clone()),
        Question::Line(position.clone(), 8),
    ];
    let topics = TOPICS.map(|(topic, _)| Question::about(topic, position.clone(), line.clone()));
    for question in questions.into_iter().chain(topics) {
        assert_eq!(Question::read(&question.to_string()), Some(question));
    }
    let rulings =
        OUTCOMES.map(|outcome| Ruling { outcome, line: line.clone(), text: "A b.".into() });
    let answers = [
        Answer::Hint(line[1], "empties pile 10".to_owned()),
        Answer::NoHint,
        Answer::Plan { text: "The plan: turn a card.".into(), has_more: true },
        Answer::Chance(310),
        Answer::Review("{}".into(), vec![(4, line[1])]),
        Answer::Winnable(line),
        Answer::Winnable(vec![]),
        Answer::Lost,
        Answer::NotKnown,
        Answer::Par { home: 40, moves: 150 },
        Answer::Debrief { cost: Some(120), turning_point: None },
    ];
    for answer in answers.into_iter().chain(rulings.map(Answer::Ruling)) {
        assert_eq!(Answer::read(&answer.to_string()), Some(answer));
    }
}
