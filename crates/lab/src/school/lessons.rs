//! Chooses each lesson's positions: the simplest drills and puzzles of which its idea is true.

use std::cell::OnceCell;

use thieves_coach::Habit::{
    EarlyDeal, EarlyDraw, FilledGap, HastyHome, HastyTurn, NeedlessBuild, OffSuit,
};
use thieves_coach::facts::{Fact, Purpose, difference, purpose};
use thieves_coach::school::{Curriculum, Lesson, Problem, drill};
use thieves_coach::{Analyst, Habit, finish};
use thieves_rules::{Action, Card, Draw, Move, Place, Position, RuleSet, Turn};

/// Where its positions lie among those that fit, in hundredths from the simplest.
const STEPS_UP: [usize; 4] = [0, 10, 25, 45];
/// A puzzle's idea must show within so many moves of a win.
const MOVES_OF_A_WIN: usize = 10;

/// Whether a problem shows an idea.
type Theme = fn(&Example) -> bool;

/// A problem, with its answer played out up to the next unknown card.
struct Example<'a> {
    problem: &'a Problem,
    start: Position,
    habit: Habit,
    line: Vec<Move>,
    /// After each of the line's moves but a draw.
    along: Vec<Position>,
    gain: OnceCell<Option<Fact>>,
}

impl Example<'_> {
    fn of(problem: &Problem) -> Example<'_> {
        let start = problem.position();
        let (line, gain) = match problem.rating {
            Some(_) => (problem.answer.clone(), OnceCell::new()),
            None => {
                let (turn, mut analyst) = (Turn::at(&start, true), Analyst::default());
                let mut win = finish(|| analyst.line(&turn)).moves;
                let gain = if let Purpose::Gains(fact, _) = purpose(&start, &win) {
                    Some(fact)
                } else {
                    None
                };
                win.truncate(MOVES_OF_A_WIN);
                (win, OnceCell::from(gain))
            }
        };
        let mut position = start.clone();
        let play = |&made: &Move| position.play(made).is_ok().then(|| position.clone());
        let along = line.iter().take_while(|&&made| made != Move::Draw).map_while(play).collect();
        Example { habit: Habit::of(&start, problem.tempting), problem, start, line, along, gain }
    }

    fn is_drill(&self, habit: Habit) -> bool {
        self.problem.rating.is_some() && self.habit == habit
    }

    fn is_puzzle(&self, habit: Habit) -> bool {
        self.problem.rating.is_none() && self.habit == habit
    }

    /// What the coach says that the answer gains.
    fn gain(&self) -> Option<Fact> {
        *self.gain.get_or_init(|| {
            // A draw ends its plan, which spares the analysis.
            if self.problem.tempting == Move::Draw {
                return difference(&self.start, &self.line, &[Move::Draw]).fact;
            }
            let (turn, mut analyst) = (Turn::at(&self.start, false), Analyst::default());
            finish(|| drill::mark(&mut analyst, &turn, &[], self.problem.tempting)).contrast?.fact
        })
    }

    fn gains_from_waste(&self) -> bool {
        matches!(self.gain(), Some(Fact::ClearsWaste { .. }))
    }

    fn gains_new_empty_pile(&self) -> bool {
        self.start.empty_piles() == 0 && matches!(self.gain(), Some(Fact::EmptiesPile(_)))
    }

    fn can_play_waste(&self) -> bool {
        self.start
            .legal_moves()
            .iter()
            .any(|it| matches!(it, Move::Carry { from: Place::Waste, .. }))
    }

    fn only_draws(&self) -> bool {
        self.line == [Move::Draw]
    }

    fn end(&self) -> &Position {
        self.along.last().unwrap_or(&self.start)
    }

    fn taken_from_waste(&self) -> usize {
        self.start.waste().len() - self.end().waste().len()
    }

    /// Each card that the answer moves, with where from and where to.
    fn carries(&self) -> impl Iterator<Item = (Card, Place, Place)> {
        let positions = [&self.start].into_iter().chain(&self.along);
        positions.zip(&self.line).filter_map(|(position, &made)| carry(position, made))
    }

    fn wins_pile_back(&self) -> bool {
        let empties = self.along.iter().map(Position::empty_piles);
        let mut since_filling = empties.skip_while(|&now| now >= self.start.empty_piles());
        since_filling.any(|now| now >= self.start.empty_piles())
    }

    fn takes_other_twin(&self) -> bool {
        let (tempting, first) = (carry(&self.start, self.problem.tempting), self.carries().next());
        tempting.zip(first).is_some_and(|(theirs, ours)| {
            (theirs.0, theirs.2) == (ours.0, ours.2) && theirs.1 != ours.1
        })
    }

    fn keeps_tempting_card_from_home(&self) -> bool {
        let card = carry(&self.start, self.problem.tempting).map(|(card, ..)| card);
        !self.carries().any(|(it, _, to)| Some(it) == card && matches!(to, Place::Foundation(_)))
    }

    fn digs_out_low_card(&self) -> bool {
        self.carries().any(|(card, from, to)| {
            card.rank().number() <= 2
                && matches!((from, to), (Place::Pile(_), Place::Foundation(_)))
                && self.start.free_cards().all(|(_, free)| free != card)
        })
    }

    fn turns_up_another_pile(&self) -> bool {
        let pile = carry(&self.start, self.problem.tempting).map(|(_, from, _)| from);
        self.line.last() != Some(&Move::Draw) && self.carries().last().map(|it| it.1) != pile
    }
}

fn carry(position: &Position, made: Move) -> Option<(Card, Place, Place)> {
    let Ok(Action::Carry(lift, to)) = Action::of(position, made) else { return None };
    Some((lift.card(position), lift.place(), to))
}

/// Each lesson's name, and the themes that its positions take in turn.
type Syllabus = &'static [(&'static str, &'static [Theme])];

#[rustfmt::skip]
const CLASSIC: Syllabus = &[
    ("first-turn", &[|it| {
        let is_early = it.start.stock().len() > 40 && it.taken_from_waste() == 1;
        it.is_drill(EarlyDraw) && is_early && !it.can_play_waste() && it.gains_from_waste()
    }]),
    ("short-waste", &[|it| it.is_drill(EarlyDraw) && it.taken_from_waste() > 1 && it.gains_from_waste()]),
    ("first-gap", &[|it| it.is_drill(EarlyDraw) && it.gains_new_empty_pile()]),
    ("spend-or-keep", &[
        |it| {
            let spends = it.end().empty_piles() < it.start.empty_piles();
            it.is_drill(EarlyDraw) && spends && it.taken_from_waste() > 1 && it.gains_from_waste()
        },
        |it| it.is_drill(FilledGap) && it.only_draws(),
    ]),
    ("empty-pile", &[|it| it.is_drill(FilledGap) && it.gain() == Some(Fact::WinsEmptyPileBack)]),
    ("leave-free", &[
        |it| it.is_drill(NeedlessBuild) && !it.only_draws() && !it.takes_other_twin(),
        |it| it.is_drill(NeedlessBuild) && it.only_draws(),
    ]),
    ("twins", &[|it| it.problem.rating.is_some() && it.takes_other_twin()]),
    ("not-home", &[
        |it| it.is_drill(HastyHome) && it.keeps_tempting_card_from_home() && !it.only_draws(),
        |it| it.is_drill(HastyHome) && it.only_draws(),
    ]),
    ("digging", &[|it| it.is_drill(EarlyDraw) && it.digs_out_low_card()]),
    ("unpacking", &[|it| {
        it.problem.rating.is_none() && it.start.stock().is_empty() && it.taken_from_waste() > 2
    }]),
];

#[rustfmt::skip]
const SPIDER: Syllabus = &[
    ("in-suit", &[|it| it.is_drill(OffSuit) && matches!(it.gain(), Some(Fact::JoinsSuit { .. }))]),
    ("which-card", &[|it| {
        let is_faint = || matches!(it.gain(), None | Some(Fact::LeavesFree { .. } | Fact::Frees(_)));
        it.is_drill(HastyTurn) && it.turns_up_another_pile() && !is_faint()
    }]),
    ("clear-a-pile", &[|it| it.end().empty_piles() > 0 && it.gains_new_empty_pile()]),
    ("stepping-stone", &[|it| it.is_drill(FilledGap) && it.wins_pile_back()]),
    ("before-the-deal", &[|it| it.is_drill(EarlyDeal)]),
];

const CASTLE: Syllabus = &[
    ("castle-gap", &[|it| it.gains_new_empty_pile()]),
    ("castle-room", &[|it| it.is_puzzle(NeedlessBuild)]),
];

const CRESCENT: Syllabus = &[
    ("crescent-home", &[|it| it.is_puzzle(HastyHome)]),
    ("crescent-cover", &[|it| it.is_puzzle(NeedlessBuild)]),
];

fn syllabus(rules: &RuleSet) -> Syllabus {
    match rules.draw {
        Draw::Turn => CLASSIC,
        Draw::DealRow => SPIDER,
        Draw::Nothing => CASTLE,
        Draw::Shift => CRESCENT,
    }
}

/// A lesson for which fewer than three positions fit is left out. A puzzle that has a lesson's name
/// for its id was chosen for it, and comes last.
pub fn make(rules: &RuleSet, curriculum: &Curriculum) -> Vec<Lesson> {
    let is_chosen =
        |problem: &&Problem| syllabus(rules).iter().any(|lesson| lesson.0 == problem.id);
    let mut examples: Vec<_> =
        curriculum.problems.iter().filter(|it| !is_chosen(it)).map(Example::of).collect();
    // The puzzles stand in order of grade already.
    examples.sort_by_key(|it| (it.problem.answer.len(), it.problem.rating));
    let mut lessons = Vec::new();
    for &(name, themes) in syllabus(rules) {
        let mut problems = Vec::new();
        for (theme, step) in themes.iter().cycle().zip(STEPS_UP) {
            let fitting: Vec<usize> =
                (0..examples.len()).filter(|&at| theme(&examples[at])).collect();
            let chosen = fitting.get(fitting.len() * step / 100);
            problems.extend(chosen.map(|&at| examples.remove(at).problem.id.clone()));
        }
        problems.extend(curriculum.problem(name).map(|chosen| chosen.id.clone()));
        lessons.extend((problems.len() >= 3).then(|| Lesson { name: name.to_owned(), problems }));
    }
    lessons
}
