//! Playing: the cards in the player's hand, the hint that is lit, and whether the game can go on.

use thieves_rules::{Action, Move, Position, Progress, ProgressSearch};
use thieves_words::say;

use crate::play::core::effect::{Effect, Motion, Sound};
use crate::play::core::output::Output;
use crate::play::core::timer::Timer;
use crate::table::gesture::{Gesture, Hand, Outcome, Scene};
use crate::table::speech;
use crate::table::spot::Spot;

/// Positions searched between frames for a way on, and the slices after which it gives up.
const DEAD_END_SLICE: usize = 150;
const DEAD_END_SLICES: usize = 2000;
const BETWEEN_SLICES_MILLIS: u32 = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Situation {
    #[default]
    Open,
    CanFinish,
    Stuck,
    /// The player has taken it as a dead end, which is not proved.
    Ended,
    Won,
}

/// It belongs to one position: any change to the game begins it afresh.
#[derive(Default)]
pub struct Playing {
    pub hand: Hand,
    pub lit: Option<Move>,
    /// The rank of the plan whose first move is lit.
    pub plan_shown: usize,
    pub last_moved: Option<Spot>,
    /// Asking again in the same position is not another hint.
    pub is_hint_counted: bool,
    pub situation: Situation,
    /// The moves that win, where the rest is routine.
    pub finish: Option<Vec<Move>>,
    /// Whether the result of a game that has ended here has been gathered.
    pub is_settled: bool,
    /// How that compares with the player's other games: a dead end's standing, or a win's records.
    pub among_own: Vec<String>,
    /// With the slices that it has left.
    dead_end_search: Option<(ProgressSearch, usize)>,
}

impl Playing {
    pub fn at(position: &Position, out: &mut Output) -> Playing {
        let mut playing = Playing::default();
        if position.is_won() {
            playing.situation = Situation::Won;
        } else if let Some(moves) =
            position.routine_finish().filter(|_| position.unknown_cards() == 0)
        {
            (playing.situation, playing.finish) = (Situation::CanFinish, Some(moves));
        } else if position.stock_move().is_err() {
            playing.dead_end_search = Some((ProgressSearch::new(position), DEAD_END_SLICES));
            playing.search_for_dead_end(out);
        }
        let on_stock = position.stock_move().and_then(|made| Action::of(position, made));
        out.say(match on_stock {
            Ok(Action::Redeal) => say!(press_for_redeal),
            _ => "",
        });
        playing
    }

    pub fn search_for_dead_end(&mut self, out: &mut Output) {
        let Some((mut search, slices)) = self.dead_end_search.take() else { return };
        match search.advance(DEAD_END_SLICE) {
            Some(Progress::Impossible) => self.situation = Situation::Stuck,
            None if slices > 0 => {
                self.dead_end_search = Some((search, slices - 1));
                out.start_timer(Timer::DeadEnd, BETWEEN_SLICES_MILLIS);
            }
            _ => {}
        }
    }

    /// Returns the moves that a gesture makes, if it makes any.
    pub fn gesture(
        &mut self,
        scene: Scene,
        gesture: Gesture,
        out: &mut Output,
    ) -> Option<Vec<Move>> {
        let held_before = self.hand.held;
        let outcome = self.hand.act(scene, gesture);
        if self.hand.held != held_before {
            out.push(Effect::Speak(match self.hand.held {
                Some(held) => {
                    // A refusal is about the card that was in the hand before.
                    let named =
                        matches!(outcome, Outcome::Refuse(_)).then(|| held.card(scene.position));
                    speech::choices(scene.position, named, &self.hand.legal_places(scene.position))
                }
                None => say!(put_down).to_owned(),
            }));
        }
        match outcome {
            Outcome::Play(moves) => return Some(moves),
            Outcome::Say(text) => out.say(&text),
            Outcome::Refuse(text) => out.refuse(&text),
            Outcome::Nothing if self.hand.examined.is_none() => out.say(""),
            Outcome::Nothing => {}
        }
        // A hint stays lit while its card is pressed or in hand, so that a tap can follow it.
        self.lit = self.lit.filter(|&lit| self.hand.is_on(scene.position, lit));
        out.draw(Motion::Move, false);
        None
    }
}

/// Tells the player, in speech and sound, of moves that have been made.
pub fn announce(before: &Position, moves: &[Move], after: &Position, out: &mut Output) {
    out.push(Effect::Speak(speech::report(before, moves, after)));
    if after.is_won() {
        out.push(Effect::Celebrate);
    }
    out.push(Effect::Sound(match after.cards_home() - before.cards_home() {
        _ if after.is_won() => Sound::Win,
        0 if moves.first() == Some(&Move::Draw) => match Action::of(before, Move::Draw) {
            Ok(Action::Turn(_)) => Sound::Turn,
            _ => Sound::Deal,
        },
        0 => Sound::Place,
        _ => Sound::Home,
    }));
}
