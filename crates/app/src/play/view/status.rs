//! What the page shows, read off the state.

use thieves_coach::Chance;
use thieves_coach::timeline::Standing;
use thieves_rules::{Card, Place, Replay, Start};
use thieves_words::say;

use super::captions::{chance_in_words, roughly};
use super::dock::{Asking, Dock, DockKind};
use super::result::{self, DeadEnd, Victory};
use super::today::Today;
use crate::game::{Game, score};
use crate::play::core::archiving;
use crate::play::core::event::{Command, Dialog};
use crate::play::core::machine::Play;
use crate::play::modes::mode::Mode;
use crate::play::modes::playing::Situation;
use crate::store::session::Session;
use crate::table::fitting::Fitted;
use crate::table::gesture::Hand;
use crate::table::marks::Marks;
use crate::table::spot::Sight;
use crate::words::names_a_pile;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Notice,
    Refusal,
}

/// The line under the table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub text: String,
    pub tone: Tone,
}

impl Play {
    pub fn session(&self) -> &Session {
        &self.stage.cx.session
    }

    pub fn game(&self) -> &Game {
        self.stage.cx.game()
    }

    pub fn hand(&self) -> &Hand {
        &self.stage.playing.hand
    }

    /// `None` until the table has a size.
    pub fn table(&self) -> Option<(Sight<'_>, &Fitted, Marks)> {
        let (sight, lit) = (self.stage.sight(), self.stage.mode.lit(self.stage.playing.lit));
        let mut marks = Marks::new(sight, self.hand(), lit);
        marks.arrows = self.stage.mode.arrows();
        if let Mode::Naming(naming) = &self.stage.mode {
            marks.hinted_place = Some(naming.place);
        }
        marks.last_moved = self.stage.playing.last_moved.filter(|_| self.dock_kind().is_none());
        Some((sight, self.stage.fitted.as_ref()?, marks))
    }

    pub fn dialog(&self) -> Option<Dialog> {
        self.dialogs.dialog
    }

    pub fn warning(&self) -> String {
        self.stage.cx.out.warning.clone()
    }

    /// Whether the warning comes with a way to export.
    pub fn warning_offers_export(&self) -> bool {
        archiving::is_about_keeping(&self.stage.cx.out.warning)
    }

    pub fn can_undo(&self) -> bool {
        match &self.stage.mode {
            Mode::Trying(trying) => !trying.tried().is_empty(),
            _ => self.game().history().can_undo() || self.session().current().is_newly_dealt(),
        }
    }

    pub fn can_redo(&self) -> bool {
        self.game().history().can_redo() && !matches!(self.stage.mode, Mode::Trying(_))
    }

    #[cfg(test)]
    pub fn is_stuck(&self) -> bool {
        self.stage.playing.situation == Situation::Stuck
    }

    /// Empty unless the player has asked for the list.
    pub fn unseen(&self) -> Vec<Card> {
        match self.session().settings().unseen_list {
            true => self.game().position().face_down_cards(),
            false => Vec::new(),
        }
    }

    /// The answer that is kept on screen, where the player has asked for it.
    pub fn kept_verdict(&self) -> Option<&'static str> {
        let standing = self.stage.cx.standing.map_or("…", Standing::name);
        self.session().settings().keep_verdict.then_some(standing)
    }

    /// "≈34%", where the player has asked for it and the game has one.
    pub fn chance_on_table(&self) -> Option<String> {
        self.game().record().calibration.filter(|_| self.session().settings().show_chance)?;
        let Some(chance) = self.stage.cx.chance else { return Some("≈ …".to_owned()) };
        // Beside a proof of loss, an estimate would seem to deny it.
        // A message needs the room.
        match (chance, self.stage.cx.out.message.is_empty()) {
            _ if self.stage.cx.standing == Some(Standing::Lost) => None,
            (chance, true) => chance_in_words(chance),
            (Chance::Estimate(chance), false) => Some(roughly(chance)),
            (_, false) => None,
        }
    }

    /// The piles show their numbers while words refer to them, or may with the next step.
    pub fn shows_numbers(&self) -> bool {
        self.dock_kind().is_some() || names_a_pile(&self.stage.cx.out.message)
    }

    pub fn line(&self) -> Line {
        let out = &self.stage.cx.out;
        let notice = match self.stage.playing.situation {
            Situation::CanFinish => say!(rest_is_routine),
            Situation::Open | Situation::Stuck | Situation::Ended | Situation::Won => "",
        };
        let tone = match notice {
            _ if out.is_refusal => Tone::Refusal,
            "" => Tone::Plain,
            _ => Tone::Notice,
        };
        Line { text: if out.message.is_empty() { notice } else { &out.message }.to_owned(), tone }
    }

    /// The button beside the line, with its label.
    pub fn offer(&self) -> Option<(String, Command)> {
        let stage = &self.stage;
        let (label, command) = match (stage.cx.out.offer, stage.playing.situation, &stage.way_back)
        {
            (Some(offer), ..) => offer.button(),
            (_, Situation::CanFinish, _) => (say!(finish), Command::Finish),
            (.., Some(title)) if self.shows_game() => {
                return Some((say!(back_to, title), Command::TakeBack));
            }
            _ => return None,
        };
        Some((label.to_owned(), command))
    }

    /// Whether the game itself is what the player sees.
    fn shows_game(&self) -> bool {
        self.dock_kind().is_none() && self.stage.today.is_none()
    }

    pub fn victory(&self) -> Option<Victory> {
        result::victory(&self.stage).filter(|_| self.shows_game())
    }

    pub fn dead_end(&self) -> Option<DeadEnd> {
        result::dead_end(&self.stage).filter(|_| self.shows_game())
    }

    pub fn today(&self) -> Option<Today> {
        self.stage.today.clone()
    }

    /// Cards home, or the score where the game keeps one.
    pub fn tally(&self) -> String {
        let summary = &self.game().summary;
        match score::points(&self.game().rules(), summary.home, summary.moves) {
            Some(points) => say!(score_of, points),
            None => say!(cards_home, home = summary.home),
        }
    }

    /// What a result's button for the next deal says, where it leads back to a game instead.
    pub fn way_on(&self) -> Option<String> {
        let has_result =
            !matches!(self.stage.playing.situation, Situation::Open | Situation::CanFinish);
        let title = has_result.then(|| self.session().current().waiting_title())??;
        Some(say!(back_to, title))
    }

    pub fn dock_kind(&self) -> Option<DockKind> {
        self.stage.mode.dock_kind()
    }

    pub fn dock(&self) -> Dock {
        let (stage, mut dock) = (&self.stage, Dock::default());
        if let Some((kind, playback)) = self.dock_kind().zip(stage.mode.playback()) {
            let (start, moves) =
                (Start::Position(playback.start().clone()), playback.moves().to_vec());
            (dock.kind, dock.cursor, dock.length) = (kind, playback.cursor(), moves.len());
            dock.line = Replay { start, moves }.to_string();
        }
        match &stage.mode {
            Mode::Game => {}
            Mode::Naming(naming) => {
                let pile = if let Place::Pile(pile) = naming.place { Some(pile) } else { None };
                let (kind, possible) =
                    (self.game().rules().name.to_owned(), naming.possible.clone());
                // Its line is no legal position.
                (dock.line, dock.asking) = (String::new(), Asking { kind, pile, possible });
            }
            Mode::Watching(watching) => {
                (dock.is_running, dock.speed) = (watching.is_playing, stage.speed.name().to_owned())
            }
            Mode::Reviewing(review) => {
                (dock.is_running, dock.review) = (review.is_running(), review.state())
            }
            Mode::Trying(trying) => {
                (dock.is_running, dock.trial) = (trying.is_waiting(), trying.trial());
                // The line under the table is hidden.
                if stage.cx.out.is_refusal {
                    dock.trial.text.clone_from(&stage.cx.out.message);
                }
            }
        }
        dock
    }
}
