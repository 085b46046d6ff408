//! Makes a win shorter, and rids it of cards that go to and fro.
//!
//! The line becomes a plan: which card goes onto which. Each move is then dropped or redirected in
//! turn, and the rest of the plan is followed loosely, passing over whatever no longer fits. If that
//! still wins, in fewer moves, it is the new line.

mod table;

use thieves_rules::{Move, Position, Source, Target};

use table::{HOME, Intent, NONE, Pack, STOCK, Table, WASTE, lay_out};

/// Passes that may go by without a gain, trying lines of the same length on the way to one.
const PATIENCE: usize = 2;
fn plan_of(pack: &Pack, mut table: Table, line: &[Move]) -> Vec<Intent> {
    let intent = |&made: &Move| match made {
        Move::Draw if table.top(STOCK) == NONE => table.carry(pack, NONE, STOCK),
        Move::Draw => table.carry(pack, table.top(STOCK), WASTE),
        Move::Carry { from, to, count } => {
            let top = table.top(if let Source::Pile(pile) = from { pile } else { WASTE });
            let card = (1..count).fold(top, |above, _| table.under[usize::from(above)]);
            table.carry(pack, card, if let Target::Pile(pile) = to { pile } else { HOME })
        }
    };
    line.iter().map(intent).collect()
}

fn line_of(pack: &Pack, mut table: Table, plan: &[Intent]) -> Vec<Move> {
    let made = |&Intent { card, to, .. }: &Intent| {
        let target = if to == HOME { Target::Home } else { Target::Pile(to) };
        let made = match table.place(card) {
            _ if to == WASTE || to == STOCK => Move::Draw,
            WASTE => Move::single(Source::Waste, target),
            pile => Move::Carry {
                from: Source::Pile(pile),
                to: target,
                count: table.lifted(card).count() as u8,
            },
        };
        table.carry(pack, card, to);
        made
    };
    plan.iter().map(made).collect()
}

/// The best way found to go on from a table in place of `plan`, whose first move is to a pile.
fn improvement(
    pack: &Pack,
    table: &Table,
    plan: &[Intent],
    may_equal: bool,
) -> Option<Vec<Intent>> {
    let Intent { card, to: usual, .. } = plan[0];
    let first_empty =
        (0..pack.piles).find(|&pile| table.top(pile) == NONE).filter(|_| table.top(usual) != NONE);
    let builds = (0..pack.piles).filter(|&pile| pile != usual && table.top(pile) != NONE);
    let elsewhere = [HOME]
        .into_iter()
        .chain(builds)
        .chain(first_empty)
        .filter(|&to| table.fits(pack, card, to));
    let mut done = Vec::with_capacity(plan.len());
    let mut best: Option<Vec<Intent>> = None;
    for to in [None].into_iter().chain(elsewhere.map(Some)) {
        let mut table = *table;
        done.clear();
        done.extend(to.map(|to| table.carry(pack, card, to)));
        let to_beat = best.as_ref().map_or(plan.len() + usize::from(may_equal), Vec::len);
        if table.follow(pack, &plan[1..], &mut done) && done.len() < to_beat {
            best = Some(done.clone());
        }
    }
    best
}

pub fn shorten(start: &Position, line: Vec<Move>) -> Vec<Move> {
    let (pack, opening) = lay_out(start);
    let mut plan = plan_of(&pack, opening, &line);
    let mut idle_passes = 0;
    // The last pass changes nothing, so no single move of the result can be spared.
    while idle_passes <= PATIENCE {
        let (mut table, length, mut index) = (opening, plan.len(), 0);
        while index < plan.len() {
            if plan[index].to < WASTE
                && let Some(better) =
                    improvement(&pack, &table, &plan[index..], idle_passes < PATIENCE)
            {
                plan.splice(index.., better);
            }
            table.carry(&pack, plan[index].card, plan[index].to);
            index += 1;
        }
        idle_passes = if plan.len() < length { 0 } else { idle_passes + 1 };
    }
    line_of(&pack, opening, &plan)
}
