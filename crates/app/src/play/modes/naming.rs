//! "Which card came up?": a step waits until the player has named each unknown card that it turns.

use std::mem;

use thieves_rules::{Card, Draw, Move, NamedMove, Place, Position};

use super::playback::Playback;
use crate::game::history::Change;

/// One of the player's actions, before it is part of the game.
#[derive(Clone)]
pub struct Step {
    pub moves: Vec<Move>,
    pub with_safe_autoplay: bool,
    /// The cards that the player has named so far.
    pub answers: Vec<Card>,
}

pub struct Naming {
    pub step: Step,
    /// It shows the step as far as the unknown card, which still lies face down.
    pub playback: Playback,
    /// Where that card comes to lie.
    pub place: Place,
    /// What it could be.
    pub possible: Vec<Card>,
}

impl Step {
    pub fn new(moves: Vec<Move>, with_safe_autoplay: bool) -> Step {
        Step { moves, with_safe_autoplay, answers: Vec::new() }
    }

    /// As it is stored while it waits: a word of the journal, with every answer on its first move.
    pub fn to_word(&self) -> String {
        let mut cards = self.answers.clone();
        let named = self.moves.iter().map(|&made| NamedMove { made, cards: mem::take(&mut cards) });
        Change::Play(named.collect()).to_string()
    }

    pub fn from_word(word: &str, with_safe_autoplay: bool) -> Option<Step> {
        let Ok(Change::Play(named)) = word.parse() else { return None };
        let moves = named.iter().map(|it| it.made).collect();
        Some(Step { moves, with_safe_autoplay, answers: named.into_iter().next()?.cards })
    }

    /// Its moves with the cards that they turn, or else the next question.
    pub fn follow(self, start: &Position) -> Result<Vec<NamedMove>, Box<Naming>> {
        let (mut position, mut answers) = (start.clone(), self.answers.clone().into_iter());
        let (mut moves, mut named) = (self.moves.clone(), Vec::new());
        while !moves.is_empty() {
            for made in moves {
                let mut cards = Vec::new();
                while let Some(at) = position.next_to_name(made) {
                    let card = position.only_stand_in().or_else(|| answers.next());
                    let Some(card) = card.filter(|&card| position.name(at, card).is_ok()) else {
                        let shown = position.played_up_to(made, at);
                        return Err(Box::new(Naming {
                            place: landing(&shown, at.place),
                            possible: position.stand_ins(),
                            playback: Playback::new(shown, Vec::new()),
                            step: self,
                        }));
                    };
                    cards.push(card);
                }
                if position.play(made).is_err() {
                    return Ok(named);
                }
                named.push(NamedMove { made, cards });
            }
            let safe =
                if self.with_safe_autoplay { position.safe_moves_home() } else { Vec::new() };
            moves = until_unknown(&position, safe);
        }
        Ok(named)
    }
}

fn landing(shown: &Position, origin: Place) -> Place {
    let piles = usize::from(shown.rules().piles);
    match (origin, shown.rules().draw) {
        (Place::Stock, Draw::DealRow) => {
            Place::Pile(((piles - shown.stock().len() % piles) % piles) as u8)
        }
        _ => origin,
    }
}

/// As far as the first that turns an unknown card. Those after it were chosen for a stand-in.
pub fn until_unknown(start: &Position, mut moves: Vec<Move>) -> Vec<Move> {
    let mut position = start.clone();
    let is_last =
        |&made: &Move| position.next_to_name(made).is_some() || position.play(made).is_err();
    moves.truncate(moves.iter().position(is_last).map_or(moves.len(), |last| last + 1));
    moves
}
