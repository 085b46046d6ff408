//! Chooses each lesson's positions: the simplest drills and puzzles of which its idea is true.

use std::cell::OnceCell;

use thieves_coach::facts::Fact;
use thieves_coach::school::{Curriculum, Lesson, Problem, drill};
use thieves_coach::{Analyst, Habit, finish, verdict};
use thieves_rules::{Action, Card, Move, Place, Position, RuleSet, Turn};
use thieves_solver::Verdict;

use super::puzzles::NODES;

/// Where its positions lie among those that fit, in hundredths from the simplest.
const STEPS_UP: [usize; 4] = [0, 10, 25, 45];
/// A puzzle's idea must show within so many moves of a win.
const MOVES_OF_A_WIN: usize = 10;

/// Whether a problem shows an idea.
type Theme = fn(&Example) -> bool;

/// A problem, with its answer played out up to the next unknown card.
pub struct Example<'a> {
    problem: &'a Problem,
    start: Position,
    habit: Habit,
    line: Vec<Move>,
    /// After each of the line's moves but a draw.
    along: Vec<Position>,
    gain: OnceCell<Option<Fact>>,
}

impl Example<'_> {
    pub fn of(problem: &Problem) -> Example<'_> {
        let start = problem.position();
        let line = match problem.rating.is_none().then(|| verdict(&start, NODES)) {
            Some(Verdict::Winnable(win)) => win.into_iter().take(MOVES_OF_A_WIN).collect(),
            _ => problem.answer.clone(),
        };
        let mut position = start.clone();
        let play = |&made: &Move| position.play(made).is_ok().then(|| position.clone());
        let along = line.iter().take_while(|&&made| made != Move::Draw).map_while(play).collect();
        Example {
            habit: Habit::of(&start, problem.tempting),
            problem,
            start,
            line,
            along,
            gain: OnceCell::new(),
        }
    }

    fn is_drill(&self, habit: Habit) -> bool {
        self.problem.rating.is_some() && self.habit == habit
    }

    fn is_puzzle(&self, habit: Habit) -> bool {
        self.problem.rating.is_none() && self.habit == habit
    }

    /// What the coach says that a drill's answer gains over the tempting move.
    fn gain(&self) -> Option<Fact> {
        *self.gain.get_or_init(|| {
            let (turn, mut analyst) = (Turn::at(&self.start, false), Analyst::default());
            finish(|| drill::mark(&mut analyst, &turn, &[], self.problem.tempting)).contrast?.fact
        })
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

    fn empties_first_pile(&self) -> bool {
        self.start.empty_piles() == 0 && self.along.iter().any(|it| it.empty_piles() > 0)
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
pub fn syllabus(rules: &RuleSet) -> &'static [(&'static str, &'static [Theme])] {
    use Habit::*;
    match (rules.has_waste(), rules.sends_suits_whole(), rules.has_falling_foundations()) {
        (true, ..) => &[
            (
                "first-turn",
                &[|it| {
                    it.is_drill(EarlyDraw)
                        && it.taken_from_waste() == 1
                        && !it.can_play_waste()
                        && it.start.stock().len() > 40
                }],
            ),
            ("short-waste", &[|it| it.is_drill(EarlyDraw) && it.taken_from_waste() > 1]),
            (
                "first-gap",
                &[|it| {
                    it.is_drill(EarlyDraw) && it.empties_first_pile() && it.end().empty_piles() > 0
                }],
            ),
            (
                "spend-or-keep",
                &[
                    |it| it.is_drill(FilledGap) && it.only_draws(),
                    |it| {
                        it.is_drill(EarlyDraw)
                            && it.end().empty_piles() < it.start.empty_piles()
                            && it.taken_from_waste() > 1
                    },
                ],
            ),
            (
                "empty-pile",
                &[|it| {
                    it.is_drill(FilledGap)
                        && it.wins_pile_back()
                        && it.end().empty_piles() >= it.start.empty_piles()
                }],
            ),
            (
                "leave-free",
                &[
                    |it| it.is_drill(NeedlessBuild) && it.only_draws(),
                    |it| it.is_drill(NeedlessBuild) && !it.only_draws() && !it.takes_other_twin(),
                ],
            ),
            ("twins", &[|it| it.problem.rating.is_some() && it.takes_other_twin()]),
            ("not-home", &[|it| it.is_drill(HastyHome) && it.keeps_tempting_card_from_home()]),
            ("digging", &[|it| it.is_drill(EarlyDraw) && it.digs_out_low_card()]),
            (
                "unpacking",
                &[|it| {
                    it.problem.rating.is_none()
                        && it.start.stock().is_empty()
                        && it.taken_from_waste() > 2
                }],
            ),
        ],
        (_, true, _) => &[
            (
                "in-suit",
                &[|it| it.is_drill(OffSuit) && matches!(it.gain(), Some(Fact::JoinsSuit { .. }))],
            ),
            (
                "which-card",
                &[|it| {
                    it.is_drill(HastyTurn)
                        && it.turns_up_another_pile()
                        && !matches!(
                            it.gain(),
                            None | Some(Fact::LeavesFree { .. } | Fact::Frees(_))
                        )
                }],
            ),
            (
                "clear-a-pile",
                &[|it| it.empties_first_pile() && matches!(it.gain(), Some(Fact::EmptiesPile(_)))],
            ),
            ("stepping-stone", &[|it| it.is_drill(FilledGap) && it.wins_pile_back()]),
            ("before-the-deal", &[|it| it.is_drill(EarlyDeal)]),
        ],
        (.., true) => &[
            ("crescent-home", &[|it| it.is_puzzle(HastyHome)]),
            ("crescent-cover", &[|it| it.is_puzzle(NeedlessBuild)]),
        ],
        _ => &[
            ("castle-gap", &[|it| it.empties_first_pile()]),
            ("castle-room", &[|it| it.is_puzzle(NeedlessBuild)]),
        ],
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
