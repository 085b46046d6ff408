//! Which steps Spider's searches try, and what they do.

use super::runs::{PILES, builds, face_up, run_length, sizes};
use super::swaps;
use crate::games::tableau::state::{Tableau, piles_in, rank, suit};
use crate::games::tableau::step::{Step, shuttle};

/// What listing steps asks of the piles again and again.
struct Ends {
    tops: [u8; PILES],
    runs: [usize; PILES],
    /// For each rank, the piles that end in it. Empty piles are at 0.
    by_rank: [u16; 17],
}

impl Ends {
    #[inline(always)]
    fn of(table: &Tableau) -> Ends {
        let mut ends = Ends { tops: [0; PILES], runs: [0; PILES], by_rank: [0; 17] };
        for pile in 0..PILES {
            (ends.tops[pile], ends.runs[pile]) =
                (table.top(pile), run_length(face_up(table, pile)));
            ends.by_rank[rank(ends.tops[pile])] |= 1 << pile;
        }
        ends
    }

    /// It advances if it turns a card up or finishes a suit.
    #[inline(always)]
    fn step(&self, table: &Tableau, from: usize, to: usize, count: usize) -> Step {
        let cards = face_up(table, from);
        let turns = count == cards.len() && table.face_down[from] > 0;
        let joins = count <= self.runs[from] && cards[cards.len() - count] + 1 == self.tops[to];
        Step::new(from, to, count, turns || joins && count + self.runs[to] == 13)
    }
}

/// Every legal move, with one exception. Once the stock is spent, the order of the piles makes no
/// difference to any move. So one empty pile then stands for all, and a whole pile gains nothing by
/// moving to it.
#[inline(always)]
pub fn all(table: &Tableau, steps: &mut Vec<Step>) {
    let ends = Ends::of(table);
    let gaps = ends.by_rank[0];
    if table.draws > 0 && gaps == 0 {
        steps.push(Step::DRAW);
    }
    for from in 0..PILES {
        for count in 1..=ends.runs[from] {
            let gaps = match table.draws {
                0 if count == table.pile(from).len() => 0,
                0 => gaps & gaps.wrapping_neg(),
                _ => gaps,
            };
            for to in piles_in(gaps | ends.by_rank[rank(ends.tops[from]) + count]) {
                steps.push(ends.step(table, from, to, count));
            }
        }
    }
}

/// Whole runs move, and so do several in sequence where empty piles allow. A run is split only to
/// make a longer one, or to let another of its suit take the place of what leaves.
#[inline(always)]
pub fn likely(table: &Tableau, steps: &mut Vec<Step>) {
    let ends = Ends::of(table);
    let (gaps, heads) = (
        ends.by_rank[0],
        std::array::from_fn::<u8, PILES, _>(|pile| {
            (ends.tops[pile] + ends.runs[pile] as u8).wrapping_sub(1)
        }),
    );
    let (first_gap, room) = (gaps & gaps.wrapping_neg(), 1 << gaps.count_ones());
    for from in piles_in(!gaps & ((1 << PILES) - 1)) {
        let cards = face_up(table, from);
        let (mut count, mut runs) = (0, 1);
        loop {
            count += 1;
            let card = cards[cards.len() - count];
            let under = (count < cards.len()).then(|| cards[cards.len() - count - 1]);
            let builds_at = ends.by_rank[rank(card) + 1];
            let gap =
                if 2 * runs <= room && count < table.pile(from).len() { first_gap } else { 0 };
            if under != Some(card + 1) {
                piles_in(builds_at | gap)
                    .for_each(|to| steps.push(ends.step(table, from, to, count)));
                runs += 1;
                if runs > room || !under.is_some_and(|under| builds(card, under)) {
                    break;
                }
            } else if runs == 1 {
                let is_wanted = heads.contains(&card);
                for to in piles_in(builds_at | gap) {
                    if if ends.tops[to] == card + 1 {
                        ends.runs[to] + count > ends.runs[from]
                    } else {
                        is_wanted
                    } {
                        steps.push(ends.step(table, from, to, count));
                    }
                }
            }
        }
    }
    if table.draws > 0 && (gaps == 0 || fill_gaps(&mut table.clone(), |_| {})) {
        steps.push(Step::DRAW);
    }
}

/// Fills each empty pile without turning a card, and says whether it could. It takes a run off a
/// card that it does not build on, else off another suit, else from its own; the highest first.
fn fill_gaps(table: &mut Tableau, mut each: impl FnMut(Step)) -> bool {
    for to in piles_in(table.gaps(PILES)) {
        let choices = (0..PILES).filter_map(|from| {
            let cards = face_up(table, from);
            let run = run_length(cards);
            let (count, merit) = match cards[..cards.len() - run].last() {
                Some(&under) => (run, 2 - u8::from(builds(cards[cards.len() - run], under))),
                None if run > 1 => (1, 0),
                None => return None,
            };
            Some(((merit, rank(cards[cards.len() - count])), from, count))
        });
        let Some((_, from, count)) = choices.max() else { return false };
        table.carry(from, to, count);
        each(Step::new(from, to, count, false));
    }
    true
}

pub fn is_legal(table: &Tableau, step: Step) -> bool {
    if step == Step::DRAW {
        return table.draws > 0 && table.gaps(PILES) == 0;
    }
    let (cards, count, base) =
        (face_up(table, step.from.into()), usize::from(step.count), table.top(step.to.into()));
    count <= run_length(cards) && (base == 0 || builds(cards[cards.len() - count], base))
}

/// A deal first fills any empty piles.
#[inline(always)]
pub fn make(table: &mut Tableau, step: Step, stock: &[u8]) {
    if step == Step::DRAW {
        return deal(table, stock);
    }
    if let Some(back) = swaps::cards_back(table, step) {
        swaps::make(table, step, back);
        finish_suit(table, step.from.into());
    } else {
        table.carry(step.from.into(), step.to.into(), step.count.into());
    }
    turn_up(table, step.from.into());
    finish_suit(table, step.to.into());
}

pub fn show(table: &mut Tableau, pile: usize, card: u8) {
    *table.pile_mut(pile).last_mut().expect("a blank") = card;
    finish_suit(table, pile);
}

fn deal(table: &mut Tableau, stock: &[u8]) {
    fill_gaps(table, |_| {});
    table.draws -= 1;
    let row = &stock[PILES * usize::from(table.draws)..][..PILES];
    for (pile, &card) in row.iter().rev().enumerate() {
        table.push(pile, card);
        finish_suit(table, pile);
    }
}

#[inline(always)]
fn turn_up(table: &mut Tableau, pile: usize) {
    if face_up(table, pile).is_empty() {
        table.face_down[pile] = table.face_down[pile].saturating_sub(1);
    }
}

#[inline(always)]
fn finish_suit(table: &mut Tableau, pile: usize) {
    let top = table.top(pile);
    if rank(top) == 1 && run_length(face_up(table, pile)) == 13 {
        table.homes[suit(top)] += 1;
        table.remove(pile, 13);
        turn_up(table, pile);
    }
}

#[inline(always)]
fn carried(table: &Tableau, step: Step) -> &[u8] {
    let cards = table.pile(step.from.into());
    &cards[cards.len() - usize::from(step.count)..]
}

pub fn spell_out(table: &Tableau, step: Step, singles: &mut Vec<Step>) {
    if step == Step::DRAW {
        fill_gaps(&mut table.clone(), |filling| singles.push(filling));
        return singles.push(step);
    }
    if let Some(back) = swaps::cards_back(table, step) {
        let mut table = *table;
        for part in swaps::parts(&table.clone(), step, back) {
            spell_out(&table, part, singles);
            table.carry(part.from.into(), part.to.into(), part.count.into());
        }
        return;
    }
    let spare: Vec<u8> =
        piles_in(table.gaps(PILES) & !(1 << step.to)).map(|pile| pile as u8).collect();
    shuttle(&sizes(carried(table, step)).collect::<Vec<_>>(), step.from, step.to, &spare, singles);
}

#[inline(always)]
pub fn detours(table: &Tableau, step: Step) -> u16 {
    match step.count {
        0 => table.gaps(PILES).count_ones() as u16,
        _ if swaps::cards_back(table, step).is_some() => 3,
        1 => 1,
        _ => 2 * sizes(carried(table, step)).count() as u16 - 1,
    }
}
