mod autoplay;
mod foreign;
mod marks;
mod notation;
mod other_kinds;
mod play;
mod progress;
mod table;
mod typing;
mod unknown;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use thieves_rules::{Card, DealNumber, Move, Position, Replay, RuleSet, Start};

const DEAL_2: &str = include_str!("../../../../testdata/deal-2.txt");

fn seeded() -> ProptestConfig {
    ProptestConfig {
        cases: 96,
        rng_seed: RngSeed::Fixed(40),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Seeded chance, for cases that are built step by step.
struct Dice(rand_mt::Mt);

impl Dice {
    fn new() -> Dice {
        Dice(rand_mt::Mt::new(40))
    }

    fn below(&mut self, limit: usize) -> usize {
        self.0.next_u32() as usize % limit
    }

    fn pick<'a, T>(&mut self, choices: &'a [T]) -> &'a T {
        &choices[self.below(choices.len())]
    }

    fn shuffle<T>(&mut self, items: &mut [T]) {
        (1..items.len()).for_each(|index| items.swap(index, self.below(index + 1)));
    }
}

fn position(text: &str) -> Position {
    text.parse::<Replay>().unwrap().end().unwrap()
}

fn mv(text: &str) -> Move {
    text.parse().unwrap()
}

fn random_game(rules: impl Strategy<Value = RuleSet>) -> impl Strategy<Value = Replay> {
    let picks = prop::collection::vec(any::<prop::sample::Index>(), 0..250);
    (rules, 1..=DealNumber::MAX.get(), picks).prop_map(|(rules, number, picks)| {
        let start = Start::Deal(rules, DealNumber::new(number).unwrap());
        let mut position = start.position();
        let mut moves = Vec::new();
        for pick in picks {
            let legal = position.legal_moves();
            if !legal.is_empty() {
                moves.push(position.play(*pick.get(&legal)).unwrap().made());
            }
        }
        Replay { start, moves }
    })
}

/// The piles as given, with the rest of the pack in the waste under a king.
fn with_piles(piles: &[&str]) -> Position {
    let mut rest: Vec<Card> = Card::deck().chain(Card::deck()).collect();
    let mut text = String::new();
    for (number, pile) in (1..).zip(piles) {
        text += &format!("{number}: {pile}\n");
        for card in pile.split_whitespace() {
            rest.remove(rest.iter().position(|other| other.to_string() == card).unwrap());
        }
    }
    let waste: Vec<String> = rest.iter().map(Card::to_string).collect();
    position(&format!("{text}waste: {}", waste.join(" ")))
}
