//! Random events, with the worker's answers arriving late, out of order, twice or never.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use thieves_coach::deals::Grade;
use thieves_coach::review::{Blame, Decision, LosingMove, Review};
use thieves_coach::{
    Answer, Chance, Coach, Outcome, Plan, Played, Question, Ruling, fallback, finish,
};
use thieves_rules::{Move, Place, RuleSet, Turn, View};

use super::rig::{DESKTOP, Rig};
use crate::game::course::{Course, Pick};
use crate::play::Study;
use crate::play::modes::mode::Mode;
use crate::play::{Command, Control, DockKind, Effect, Event, Form, Offering, Timer};
use crate::store::settings::Switch;
use crate::table::geometry::{Point, Size};
use crate::table::gesture::Gesture;
use crate::table::keys::Key;
use crate::table::spot::places;
use crate::testing::{blunder, deal_link, nearly_won, seeded, tab, win_of_deal_2};

#[derive(Clone, Debug)]
enum Step {
    Send(Event),
    Click(Index),
    LegalMove(Index),
    Wait(u64),
    /// The worker answers one of its questions, and the answer is delivered at once.
    Answer(Index),
    /// The answer to any question ever asked is delivered.
    Deliver(Index),
    Reopen(Index),
    Reload,
}

fn links() -> Vec<String> {
    let ending = deal_link(2, &win_of_deal_2()[..170]);
    let others =
        ["#deal=393", "#deal=2&game=number-ten", "#deal=5&game=forty-and-eight", "#deal=x"];
    [nearly_won(), ending.clone() + "&open=1", ending, deal_link(2, &blunder())]
        .into_iter()
        .chain(others.map(str::to_owned))
        .collect()
}

fn commands() -> impl Strategy<Value = Command> {
    use Command::{
        Auto, DealAgain, Hint, OpenStock, Redo, Rescue, Restart, ReturnToLine, Review, Set, ShowMe,
        TakeBack, Undo, Verdict,
    };
    let control = prop_oneof![
        (0..200usize).prop_map(Control::Seek),
        (-2..3isize).prop_map(Control::Step),
        select(vec![
            Control::PlayOrPause,
            Control::ChangeSpeed,
            Control::ThinkLonger,
            Control::NextFinding,
            Control::PlayFromHere,
            Control::TryAgain,
            Control::ShowAnswer,
            Control::ShowPlan,
            Control::Close
        ]),
    ];
    let switches = select(vec![
        Switch::KeepVerdict,
        Switch::ShowChance,
        Switch::SafeAutoplay,
        Switch::OneTap,
        Switch::QuickPlay,
        Switch::SequenceShortcut,
        Switch::LeftHanded,
    ]);
    prop_oneof![
        3 => select(vec![Undo, Undo, Redo, Restart, Auto, DealAgain, TakeBack, ReturnToLine(0), OpenStock(true), OpenStock(false)]),
        5 => select(vec![Hint, Verdict, Rescue, ShowMe, Review, Command::WhyNot, Command::WholePlan]),
        1 => select(vec![Offering::Deal, Offering::Drill, Offering::Game, Offering::LastGame]).prop_map(Command::Today),
        3 => control.prop_map(Command::Control),
        1 => (switches, any::<bool>()).prop_map(|(switch, is_on)| Set(switch, is_on)),
    ]
}

fn events() -> impl Strategy<Value = Event> {
    let point = || (0..1280u16, 0..700u16).prop_map(|(x, y)| Point { x: x.into(), y: y.into() });
    let gestures = prop_oneof![
        point().prop_map(|point| Gesture::Press(point, 0.0)),
        Just(Gesture::Pinch),
        point().prop_map(Gesture::Drag),
        point().prop_map(|point| Gesture::Release(point, 0.0)),
    ];
    let keys = select(vec![
        Key::Across(1),
        Key::Along(-1),
        Key::Press,
        Key::Home,
        Key::PutDown,
        Key::Tap(Place::Waste),
        Key::Tap(Place::Pile(12)),
    ]);
    let focus = prop::option::of(select(vec![
        Place::Stock,
        Place::Waste,
        Place::Pile(1),
        Place::Foundation(0),
    ]));
    let choices = prop_oneof![
        select(RuleSet::ALL).prop_map(|rules| Form::Kind(rules.name.into())),
        select(vec!["forty-thieves", "spider"])
            .prop_map(|kind| Form::Deal(kind.into(), Some(Grade::Easy))),
        Just(Form::Daily(20_800)),
        select(vec![Course::Drills, Course::Puzzles(Grade::Easy), Course::Mistakes]).prop_map(
            |course| {
                Form::Study(Study { kind: "forty-thieves".into(), course, pick: Pick::First })
            }
        ),
    ];
    prop_oneof![
        16 => commands().prop_map(Event::Command),
        4 => gestures.prop_map(Event::Gesture),
        3 => (keys, focus).prop_map(|(key, focused)| Event::Key { key, focused, time: 0.0 }),
        2 => select(links()).prop_map(Event::Address),
        1 => choices.prop_map(Event::Form),
        1 => select(Timer::ALL.to_vec()).prop_map(Event::Timer),
        2 => select(vec![
            Event::Resized(DESKTOP),
            Event::Resized(Size { width: 390.0, height: 700.0 }),
            Event::Visible(false),
            Event::Visible(true),
            Event::StorageChanged,
            Event::DealsFetched(None),
            Event::WorkerFailed("it crashed".into()),
        ]),
    ]
}

fn steps() -> impl Strategy<Value = Step> {
    prop_oneof![
        20 => events().prop_map(Step::Send),
        4 => any::<Index>().prop_map(Step::Click),
        4 => any::<Index>().prop_map(Step::LegalMove),
        4 => (0..1500u64).prop_map(Step::Wait),
        10 => any::<Index>().prop_map(Step::Answer),
        5 => any::<Index>().prop_map(Step::Deliver),
        1 => any::<Index>().prop_map(Step::Reopen),
        1 => Just(Step::Reload),
    ]
}

/// An answer of the right shape, after very little thought.
fn hasty_answer(id: u32, question: &Question) -> Event {
    let worth = |made, chance| Plan { moves: vec![made], chance: Chance::Estimate(chance) };
    let plan = |turn: &Turn, first: &[Move]| {
        let next = fallback::hint(&View::of(turn.position())).filter(|_| first.is_empty());
        Plan { moves: first.iter().copied().chain(next).collect(), chance: Chance::Estimate(0.3) }
    };
    let answer = match question {
        Question::Best(turn) => Answer::Plans(vec![plan(turn, &[])]),
        Question::Ranked(turn) => Answer::Plans(vec![plan(turn, &[]); 2]),
        Question::Trial(turn, moves) | Question::Drill(turn, moves, _) => {
            let outcomes = [Outcome::GoOn, Outcome::Right, Outcome::Wrong, Outcome::Unsure];
            let outcome = if moves.is_empty() { Outcome::Shown } else { outcomes[id as usize % 4] };
            let (best, tried) = (plan(turn, &[]), plan(turn, moves));
            Answer::Ruling(Ruling { outcome, best, tried, length: moves.len(), contrast: None })
        }
        Question::ThinkAhead(_) => Answer::Ready,
        Question::Review(Played { game, .. }) => {
            let (start, mut review) = (game.start.position(), Review::default());
            review.chances = vec![Chance::Estimate(0.3); game.moves.len() + 1];
            let first = |&made| Decision::new(0, &start, worth(made, 0.3), worth(Move::Draw, 0.5));
            review
                .decisions
                .extend(game.moves.first().filter(|_| start.stock_move().is_ok()).map(first));
            Answer::Review(review)
        }
        Question::LosingMove(Played { game, .. }, win) => {
            let at = game.moves.len() - 1;
            let position = thieves_coach::after(&game.start.position(), &game.moves[..at]);
            let better = Plan { moves: win.clone(), chance: Chance::Won };
            let decision = Decision::new(at, &position, worth(game.moves[at], 0.0), better);
            Answer::LosingMove(LosingMove { decision, blame: Blame::Mistake })
        }
        Question::Debrief(..) => {
            let (assessment, mistakes) = Default::default();
            Answer::Debrief(thieves_coach::Debrief { assessment, mistakes, turning_point: Some(3) })
        }
        Question::Narrow(..) => Answer::NotKnown,
        Question::Par(_) => Answer::Par { home: 9, turned: 3, moves: 99 },
        Question::Verdict(position, _) | Question::Line(position, _) => {
            let (mut coach, question) =
                (Coach::default(), Question::Verdict(position.clone(), 300));
            finish(|| coach.work(&question))
        }
    };
    Event::Answered { id, packed: answer.pack() }
}

/// All that the player can see or that is stored.
fn appearance(rig: &Rig) -> String {
    let play = &rig.play;
    let table =
        (rig.shown(), rig.lit(), play.hand().held, play.game().journal(), &play.game().summary);
    format!(
        "{:?}",
        (table, play.line(), play.offer(), play.dock(), play.kept_verdict(), play.warning())
    )
}

fn answer_one(rig: &mut Rig, pick: usize) -> bool {
    let lanes = (pick..pick + 6).map(|lane| lane % 6);
    let Some((id, question)) = lanes.into_iter().find_map(|lane| rig.lanes[lane].take()) else {
        return false;
    };
    rig.send(hasty_answer(id, &question));
    true
}

fn take(rig: &mut Rig, step: Step) -> Result<(), TestCaseError> {
    match step {
        Step::Send(Event::Command(Command::Undo))
            if rig.play.can_undo() && !matches!(rig.play.stage.mode, Mode::Trying(_)) =>
        {
            let before = (rig.play.game().summary.id.clone(), rig.play.game().journal().len());
            let game = rig.press(Command::Undo).play.game();
            prop_assert_ne!(
                before,
                (game.summary.id.clone(), game.journal().len()),
                "Undo was lit but dead"
            );
        }
        Step::Send(event) => _ = rig.send(event),
        Step::Click(pick) => _ = rig.click(*pick.get(&places(rig.shown()))),
        Step::LegalMove(pick) => match rig.shown().legal_moves() {
            legal if legal.is_empty() => {}
            legal => _ = rig.make(*pick.get(&legal)),
        },
        Step::Wait(millis) => _ = rig.wait(millis),
        Step::Answer(pick) => _ = answer_one(rig, pick.index(6)),
        Step::Deliver(pick) => {
            let asked = rig.effects.iter().filter_map(|effect| match effect {
                Effect::Ask { id, question, .. } => Some((*id, (**question).clone())),
                _ => None,
            });
            let late: Vec<_> =
                asked.filter(|asked| !rig.lanes.iter().flatten().any(|it| it == asked)).collect();
            if !late.is_empty() {
                let ((id, question), before) = (pick.get(&late), appearance(rig));
                prop_assert_eq!(appearance(rig.send(hasty_answer(*id, question))), before);
            }
        }
        Step::Reopen(pick) => {
            let id = pick.get(&rig.play.session().summaries()).id.clone();
            rig.submit(Form::Past(id));
        }
        Step::Reload => _ = rig.reload(),
    }
    Ok(())
}

fn check(rig: &Rig) -> Result<(), TestCaseError> {
    let (play, shown) = (&rig.play, rig.shown());
    let (_, fitted, _) = play.table().unwrap();
    for stack in &fitted.layout.stacks {
        let laid: Vec<_> = stack.cards.iter().map(|laid| laid.card).collect();
        prop_assert_eq!(laid, stack.place.cards(shown));
    }
    prop_assert!(rig.lit().is_none_or(|next| shown.check(next).is_ok()));
    if let Some(held) = play.hand().held {
        prop_assert_eq!(thieves_rules::Lift::at(shown, held.place(), held.index(shown)), Ok(held));
    }
    if let Mode::Watching(watching) = &play.stage.mode {
        prop_assert!(
            crate::testing::after(play.game().position(), watching.playback.moves()).is_won()
        );
    }
    if play.kept_verdict() == Some("winnable") || play.line().text.starts_with("Winnable") {
        prop_assert!(play.stage.cx.timeline().last_winnable() == Some(rig.moves()));
    }
    prop_assert_eq!(play.stage.cx.questions.is_waiting(), rig.lanes.iter().any(Option::is_some));
    let is_thinking = play.line().text.ends_with('…')
        || play.dock().is_running && play.dock_kind() != Some(DockKind::Show);
    play.dock().caption();
    play.dock().prompt();
    prop_assert!(!is_thinking || rig.is_asking(), "it waits for nothing");
    Ok(())
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_table_stays_true_to_the_game_whatever_happens(
        link in select(links()),
        steps in prop::collection::vec(steps(), 0..80),
    ) {
        let mut rig = Rig::open(&link);
        for step in steps {
            take(&mut rig, step)?;
            check(&rig)?;
        }
        let answers = (0..200).take_while(|_| answer_one(&mut rig, 0)).count();
        prop_assert!(answers < 200, "the coach asks for ever");
        check(&rig)?;
        let stored = tab(&rig.browser).open("");
        prop_assert_eq!(stored.game().start(), rig.play.game().start());
        prop_assert_eq!(stored.game().journal(), rig.play.game().journal());
    }
}
