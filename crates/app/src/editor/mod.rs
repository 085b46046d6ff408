//! The board editor. Its text is all that it holds: a tap rewrites that, and the board is read from it.

mod board;
pub mod pad;
mod prompts;
#[cfg(test)]
mod tests;

use thieves_rules::games::GameRecord;
use thieves_rules::{Card, NotationError, Place, Position, RuleSet, Sketch, Transcript};
use thieves_words::say;

use crate::game::dialect::{as_typed, game_line, in_english};
use crate::table::spot::Spot;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Chooses a buried card, or else goes to the free end of a place.
    Tap(Spot),
    /// Goes so many places on.
    Across(isize),
    /// Chooses the card so many nearer to the free end.
    Along(isize),
    Put(Card),
    FaceDown,
    /// Picks a card up, for the next tap to put down.
    Move,
    Remove,
    /// Stops going on to the next pile by itself.
    UnderWay,
    Undo,
    Clear,
    Game(RuleSet),
    Redeals(u8),
    Type(String),
}

/// What stands between the cards and a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// A sentence.
    Fault(String),
    WhichGame(Vec<RuleSet>),
    /// Cards do not show whether a redeal is spent.
    HowManyRedeals,
}

#[derive(Clone)]
pub struct Editor {
    text: String,
    sketch: Sketch,
    /// With no card chosen, the next one goes on the place's free end.
    cursor: Spot,
    is_moving: bool,
    is_under_way: bool,
    /// For Undo. A run of typing is one step.
    earlier: Vec<(String, RuleSet, Spot)>,
    is_typing: bool,
}

impl Editor {
    /// `likely` is the game, unless the text is of another.
    pub fn new(text: &str, likely: RuleSet) -> Editor {
        let mut editor = Editor {
            text: String::new(),
            sketch: Sketch::of_any_deal(likely),
            cursor: Spot { place: Place::Pile(0), index: None },
            is_moving: false,
            is_under_way: false,
            earlier: Vec::new(),
            is_typing: false,
        };
        editor.read(text.to_owned(), likely);
        editor
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn rules(&self) -> RuleSet {
        self.sketch.rules
    }

    pub fn table(&self) -> Position {
        self.sketch.as_table()
    }

    pub fn cursor(&self) -> Spot {
        self.cursor
    }

    pub fn is_moving(&self) -> bool {
        self.is_moving
    }

    /// Whether no card has been entered, and it would take them for a fresh deal.
    pub fn is_blank(&self) -> bool {
        self.text.is_empty() && !self.is_under_way
    }

    /// Whether there are no cards, and Undo would bring some back.
    pub fn was_cleared(&self) -> bool {
        self.text.is_empty() && self.earlier.last().is_some_and(|(text, ..)| !text.is_empty())
    }

    /// Whether it would change anything.
    pub fn can(&self, edit: Edit) -> bool {
        let mut after = self.clone();
        after.apply(edit);
        (&after.text, after.cursor, after.is_moving) != (&self.text, self.cursor, self.is_moving)
    }

    /// Each card that may go at the cursor, as often as the pack still has it.
    pub fn offered(&self) -> Vec<Card> {
        board::offered(&self.sketch, self.cursor)
    }

    pub fn apply(&mut self, edit: Edit) {
        let (before, rules) = ((self.text.clone(), self.rules(), self.cursor), self.rules());
        let was_typing = std::mem::replace(&mut self.is_typing, matches!(edit, Edit::Type(_)));
        match edit {
            Edit::Undo => {
                if let Some((text, rules, cursor)) = self.earlier.pop() {
                    self.read(text, rules);
                    self.cursor = cursor;
                }
                return;
            }
            Edit::UnderWay => self.is_under_way = true,
            Edit::Clear => {
                self.is_under_way = false;
                self.read(String::new(), rules);
            }
            Edit::Type(text) => self.read(text, rules),
            Edit::Game(game) => self.read(self.as_game(game), game),
            Edit::Redeals(left) => {
                self.read(format!("{}\nredeals: {left}\n", self.text.trim_end()), rules)
            }
            edit => {
                let was = self.sketch.clone();
                self.change_board(&edit);
                if self.sketch != was {
                    self.text = self.sketch.to_string();
                }
            }
        }
        if self.text != before.0 && !(was_typing && self.is_typing) {
            self.earlier.push(before);
        }
    }

    fn read(&mut self, text: String, likely: RuleSet) {
        self.sketch = match text.trim() {
            "" => Sketch::of_any_deal(likely),
            _ => Sketch::of(&in_english(&text), likely),
        };
        let place = board::next_to_deal(&self.sketch).unwrap_or(Place::Pile(0));
        (self.text, self.cursor, self.is_moving) = (text, Spot { place, index: None }, false);
    }

    /// Cards that are said to be of another family are cleared away.
    fn as_game(&self, game: RuleSet) -> String {
        let (named, others): (Vec<&str>, Vec<&str>) = self.text.lines().partition(|line| {
            let label = line.split_once(':').map(|(label, _)| in_english(label.trim()));
            label.is_some_and(|label| label.eq_ignore_ascii_case("game"))
        });
        let is_relative = GameRecord::of(&self.rules()).family().any(|it| it.rules == game);
        match others.concat().trim().is_empty() || !named.is_empty() && !is_relative {
            true => String::new(),
            false if in_english(&self.text) == self.text => {
                format!("game: {}\n{}\n", game.name, others.join("\n"))
            }
            false => format!("{}\n{}\n", game_line(game), others.join("\n")),
        }
    }

    fn change_board(&mut self, edit: &Edit) {
        let (sketch, cursor) = (&mut self.sketch, self.cursor);
        let (places, was_moving) = (board::places(sketch), std::mem::take(&mut self.is_moving));
        let (mut place, mut index) = (cursor.place, None);
        match *edit {
            Edit::Tap(spot) if !places.contains(&spot.place) => {}
            Edit::Tap(spot) if was_moving => {
                board::carry(sketch, cursor, spot.place);
                place = spot.place;
            }
            Edit::Tap(spot) => {
                // Backs are too thin to aim at, and a tap on them at first means their pile.
                let first =
                    if spot.place == place { 0 } else { spot.place.face_down(&sketch.as_table()) };
                let buried = first..board::choosable(sketch, spot.place).saturating_sub(1);
                (place, index) =
                    (spot.place, spot.index.filter(|it| spot != cursor && buried.contains(it)));
            }
            Edit::Across(by) => {
                let at = places.iter().position(|&it| it == place).unwrap_or(0);
                place = places[(at as isize + by).rem_euclid(places.len() as isize) as usize];
            }
            Edit::Along(by) => {
                let cards = board::choosable(sketch, place);
                index = Some(cursor.index.unwrap_or(cards).saturating_add_signed(by))
                    .filter(|&it| it < cards);
            }
            Edit::Put(card) if board::offered(sketch, cursor).contains(&card) => {
                let was_dealing =
                    board::next_to_deal(sketch) == Some(place) && cursor.index.is_none();
                board::put(sketch, cursor, card);
                place = board::next_to_deal(sketch)
                    .filter(|_| was_dealing && !self.is_under_way)
                    .unwrap_or(place);
            }
            Edit::FaceDown => board::turn_over(sketch, cursor),
            Edit::Remove => _ = board::take(sketch, cursor),
            Edit::Move if !was_moving => {
                self.is_moving = board::take(&mut sketch.clone(), cursor).is_some();
                index = cursor.index;
            }
            _ => index = cursor.index,
        }
        self.cursor = Spot { place, index };
    }

    /// The game that the cards make.
    pub fn game(&self) -> Result<Transcript, Obstacle> {
        if self.text.trim().is_empty() {
            return Err(Obstacle::Fault(say!(enter_piles_first).to_owned()));
        }
        let game = Transcript::guess(&in_english(&self.text), self.rules())
            .map_err(|error| obstacle(&error, &self.text))?;
        // An unknown stock has not been gone through.
        let is_in_doubt =
            self.sketch.redeals.is_none() && game.start.position().unknown_cards() == 0;
        if is_in_doubt && self.rules().redeals > 0 {
            Err(Obstacle::HowManyRedeals)
        } else {
            Ok(game)
        }
    }

    /// What is worth saying before the player has finished.
    pub fn early_obstacle(&self) -> Option<Obstacle> {
        match self.game().err()? {
            Obstacle::Fault(_) if !self.is_typing => None,
            Obstacle::Fault(_) => Sketch::slip(&in_english(&self.text), self.rules())
                .map(|slip| obstacle(&slip, &self.text)),
            question => Some(question),
        }
    }
}

fn obstacle(error: &NotationError, text: &str) -> Obstacle {
    match error.games() {
        [] => Obstacle::Fault(as_typed(crate::words::sentence(error), text)),
        games => Obstacle::WhichGame(games.to_vec()),
    }
}
