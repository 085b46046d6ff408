//! Stands in for the page: it sends events, and runs effects against a clock and a worker of its own.

use std::rc::Rc;

use thieves_coach::deals::Grade;
use thieves_coach::school::{Curriculum, Problem};
use thieves_coach::{Coach, Question, finish, school};
use thieves_rules::games::fetched_deals;
use thieves_rules::{Action, Move, Place, Position, parse_moves};

use crate::game::course::{Course, Pick};
use crate::game::history::Change;
use crate::game::stats::Stats;
use crate::play::{
    Command, Control, Dialog, DialogState, Effect, Event, Form, Lane, Message, Play, Study, Timer,
    ToDialogs,
};
use crate::store::archive::{Found, Request};
use crate::store::backup;
use crate::store::session::Session;
use crate::store::settings::Switch;
use crate::table::geometry::{Point, Size};
use crate::table::gesture::Gesture;
use crate::table::keys::Key;
use crate::table::spot::Spot;
use crate::testing::{Browser, Tab, line_to_dead_end, tab};

pub const DESKTOP: Size = Size { width: 1280.0, height: 700.0 };

pub struct Rig {
    pub play: Play,
    pub browser: Rc<Browser>,
    tab: Rc<Tab>,
    /// The worker's question in each lane, with its number.
    pub lanes: [Option<(u32, Question)>; 6],
    coach: Coach,
    /// Each with the time at which it is due.
    timers: Vec<(Timer, u64)>,
    /// Every effect so far.
    pub effects: Vec<Effect>,
    /// What a slow archive has been asked, and has yet to answer.
    held_up: Option<Vec<Request>>,
    pub is_offline: bool,
    hesitation: f64,
}

impl Rig {
    /// A first visit.
    pub fn open(link: &str) -> Rig {
        let mut rig = Rig::in_browser(&Rc::default(), link);
        rig.send(Event::DealsFetched(Some(fetched_deals())));
        rig
    }

    /// A new tab, to which the lists of winnable deals have not come yet.
    pub fn in_browser(browser: &Rc<Browser>, link: &str) -> Rig {
        Rig::in_tab(browser.clone(), tab(browser), link)
    }

    fn in_tab(browser: Rc<Browser>, tab: Rc<Tab>, link: &str) -> Rig {
        Rig::with_session(tab.open(link), browser, tab, link, None)
    }

    /// A new tab that has given up waiting for the archive, until [`Rig::let_archive_answer`].
    pub fn ahead_of_archive(browser: &Rc<Browser>) -> Rig {
        let tab = tab(browser);
        let opening = Session::opening_request(tab.clone(), String::new());
        let session = Session::open(tab.clone(), Ok(Found::default()));
        Rig::with_session(session, browser.clone(), tab, "", Some(vec![opening]))
    }

    pub fn let_archive_answer(&mut self) -> &mut Rig {
        let requests = self.held_up.take().unwrap_or_default();
        self.run(requests)
    }

    fn with_session(
        session: Session,
        browser: Rc<Browser>,
        tab: Rc<Tab>,
        link: &str,
        held_up: Option<Vec<Request>>,
    ) -> Rig {
        let (lanes, coach, timers, effects, is_offline, hesitation) = Default::default();
        let play = Play::new(session, false);
        let mut rig = Rig {
            play,
            browser,
            tab,
            lanes,
            coach,
            timers,
            effects,
            held_up,
            is_offline,
            hesitation,
        };
        rig.send(Event::Visible(true)).go_to(link).send(Event::Resized(DESKTOP)).send(Event::Shown);
        rig
    }

    pub fn reload(&mut self) -> &mut Rig {
        self.send(Event::Visible(false));
        *self = Rig::in_tab(self.browser.clone(), self.tab.clone(), "");
        self
    }

    pub fn send(&mut self, event: Event) -> &mut Rig {
        let (mut requests, mut is_fetching_school) = (Vec::new(), false);
        for effect in self.play.handle(event) {
            match &effect {
                Effect::Archive(request) => requests.push(request.clone()),
                Effect::Ask { lane, id, question } => {
                    self.lanes[*lane as usize] = Some((*id, (**question).clone()))
                }
                Effect::Withdraw(lane) => self.lanes[*lane as usize] = None,
                Effect::FetchSchool => is_fetching_school = true,
                Effect::StopWorker => self.lanes = Default::default(),
                &Effect::StartTimer(timer, millis) => {
                    self.timers.retain(|&(other, _)| other != timer);
                    self.timers.push((timer, self.browser.time.get() + u64::from(millis)));
                }
                _ => {}
            }
            self.effects.push(effect);
        }
        if is_fetching_school {
            self.send(Event::SchoolFetched((!self.is_offline).then(school::shipped_text)));
        }
        self.run(requests)
    }

    fn run(&mut self, mut requests: Vec<Request>) -> &mut Rig {
        self.held_up.iter_mut().for_each(|held_up| held_up.append(&mut requests));
        for request in requests {
            self.send(Event::Archive(self.browser.run(request)));
        }
        self
    }

    /// Changes the game in one step, which no gesture could. Says whether it was legal.
    pub fn apply(&mut self, change: &Change) -> bool {
        let is_applied = self.play.stage.apply(change);
        self.send(Event::Tick);
        is_applied
    }

    /// Without time passing.
    pub fn finish_dead_end_search(&mut self) -> &mut Rig {
        while let Some(nth) = self.timers.iter().position(|&(timer, _)| timer == Timer::DeadEnd) {
            self.timers.remove(nth);
            self.send(Event::Timer(Timer::DeadEnd));
        }
        self
    }

    pub fn get_stuck(&mut self) -> &mut Rig {
        self.apply(&Change::play(line_to_dead_end(self.shown())));
        assert!(self.finish_dead_end_search().play.is_stuck());
        self
    }

    pub fn export(&mut self) -> String {
        let holdings = self.play.stage.cx.session.holdings();
        pollster::block_on(backup::export(&self.browser.database, holdings, &|_, _, _| {})).json
    }

    /// With Statistics open.
    pub fn import(&mut self, json: &str) -> &mut Rig {
        self.press(Command::Dialog(Some(Dialog::Statistics)));
        self.submit(Form::Imported(self.browser.import(json).unwrap()))
    }

    pub fn has_filed_everything(&self) -> bool {
        self.play.session().has_filed_everything()
    }

    /// Whether local storage has taken every write.
    pub fn is_storing(&self) -> bool {
        self.play.session().library().storage.is_saving()
    }

    pub fn submit(&mut self, form: Form) -> &mut Rig {
        self.send(Event::Form(Form::unpack(&form.pack())))
    }

    /// Of the kind of game on the table.
    pub fn deal(&mut self, grade: Option<Grade>) -> &mut Rig {
        self.submit(Form::Deal(self.play.game().rules().name.to_owned(), grade))
    }

    pub fn deal_number(&mut self, typed: &str) -> &mut Rig {
        self.submit(Form::DealNumber(self.play.game().rules().name.to_owned(), typed.to_owned()))
    }

    /// The first problem of a course, in the kind of game on the table.
    pub fn study(&mut self, course: Course) -> &mut Rig {
        let kind = self.play.game().rules().name.to_owned();
        self.submit(Form::Study(Study { kind, course, pick: Pick::First }))
    }

    /// The shipped problem that is on the table.
    pub fn problem(&self) -> Problem {
        let curriculum = Curriculum::shipped(self.shown().rules());
        curriculum.problem(self.play.dock().trial.id.rsplit('/').next().unwrap()).unwrap().clone()
    }

    /// What the dialogs were last told to show.
    pub fn dialog(&self) -> Option<&DialogState> {
        self.effects.iter().rev().find_map(|effect| match effect {
            Effect::Dialogs(ToDialogs::Show(state)) => Some(Some(&**state)),
            Effect::Dialogs(ToDialogs::Close) => Some(None),
            _ => None,
        })?
    }

    pub fn note(&self) -> &str {
        &self.dialog().unwrap().note
    }

    pub fn go_to(&mut self, link: &str) -> &mut Rig {
        self.send(Event::Address(link.to_owned()))
    }

    pub fn press(&mut self, command: Command) -> &mut Rig {
        self.send(Event::Command(command))
    }

    pub fn control(&mut self, control: Control) -> &mut Rig {
        self.press(Command::Control(control))
    }

    pub fn turn_on(&mut self, switch: Switch) -> &mut Rig {
        self.press(Command::Set(switch, true))
    }

    pub fn key(&mut self, key: Key, focused: Option<Place>) -> &mut Rig {
        self.send(Event::Key { key, focused, time: self.input_time() })
    }

    /// A point near the corner of a card, or of an empty place.
    pub fn point(&self, spot: Spot) -> Point {
        let (_, fitted, _) = self.play.table().unwrap();
        fitted.layout.rect(spot).corner() + Point { x: 6.0, y: 6.0 }
    }

    fn stroke(&mut self, from: Point, to: Point) -> &mut Rig {
        let time = self.input_time();
        self.send(Event::Gesture(Gesture::Press(from, time)));
        self.send(Event::Gesture(Gesture::Release(to, time)))
    }

    /// On a place's free card.
    pub fn click(&mut self, place: Place) -> &mut Rig {
        let point = self.point(Spot::free_end(place, self.shown()));
        self.stroke(point, point)
    }

    pub fn drag(&mut self, from: Spot, to: Place) -> &mut Rig {
        self.stroke(self.point(from), self.point(Spot::free_end(to, self.shown())))
    }

    /// Makes a move with the pointer.
    pub fn make(&mut self, made: Move) -> &mut Rig {
        match Action::of_step(self.shown(), made).unwrap() {
            Action::Carry(lift, to) => self.drag(Spot::of(lift, self.shown()), to),
            _ => self.hesitate().click(Place::Stock),
        }
    }

    /// For long enough that the next tap is not the second of a double. The game's clock does not see it.
    pub fn hesitate(&mut self) -> &mut Rig {
        self.hesitation += 1000.0;
        self
    }

    pub fn input_time(&self) -> f64 {
        self.browser.time.get() as f64 + self.hesitation
    }

    /// One tap, on the card that a move carries or on the stock.
    pub fn tap_card_of(&mut self, made: Move) -> &mut Rig {
        let Action::Carry(lift, _) = Action::of_step(self.shown(), made).unwrap() else {
            return self.click(Place::Stock);
        };
        let point = self.point(Spot::of(lift, self.shown()));
        self.stroke(point, point)
    }

    pub fn make_all(&mut self, moves: &[Move]) -> &mut Rig {
        moves.iter().fold(self, |rig, &made| rig.make(made))
    }

    pub fn play(&mut self, moves: &str) -> &mut Rig {
        self.make_all(&parse_moves(moves).unwrap())
    }

    pub fn wait(&mut self, millis: u64) -> &mut Rig {
        let end = self.browser.time.get() + millis;
        while let Some(&(timer, due)) = self.timers.iter().min_by_key(|(_, due)| *due)
            && due <= end
        {
            self.timers.retain(|&(other, _)| other != timer);
            self.browser.time.set(due.max(self.browser.time.get()));
            self.send(Event::Timer(timer));
        }
        self.browser.time.set(end);
        self.send(Event::Tick)
    }

    /// The real coach's answer to a lane's question, not yet delivered.
    pub fn answer(&mut self, lane: Lane) -> Option<Event> {
        let (id, question) = self.lanes[lane as usize].take()?;
        let answer = finish(|| self.coach.work(&question));
        Some(Event::Answered { id, packed: answer.pack() })
    }

    /// Delivers answers until no question is left, but for one in the background.
    pub fn think(&mut self) -> &mut Rig {
        while let Some(answer) = [Lane::Hints, Lane::Chances, Lane::Searches, Lane::Par]
            .into_iter()
            .find_map(|lane| self.answer(lane))
        {
            self.send(answer);
        }
        self
    }

    /// Thinking ahead does not count.
    pub fn is_asking(&self) -> bool {
        let is_for_the_player = |(lane, _): &(usize, _)| *lane != Lane::Thinking as usize;
        self.lanes.iter().enumerate().filter(is_for_the_player).any(|(_, it)| it.is_some())
    }

    pub fn ask(&mut self, command: Command) -> &mut Rig {
        self.press(command).think()
    }

    pub fn take_offer(&mut self, label: &str) -> &mut Rig {
        let (offered, command) = self.play.offer().unwrap();
        assert_eq!(offered, label);
        self.ask(command)
    }

    /// Asks for a hint, and returns the move that lights up.
    pub fn hint(&mut self) -> Move {
        self.ask(Command::Hint).lit().unwrap()
    }

    pub fn lit(&self) -> Option<Move> {
        self.play.stage.mode.lit(self.play.stage.playing.lit)
    }

    pub fn shown(&self) -> &Position {
        self.play.stage.sight().position
    }

    pub fn moves(&self) -> usize {
        self.play.game().summary.moves
    }

    pub fn line(&self) -> String {
        self.play.line().text
    }

    pub fn spoken(&self) -> &str {
        let mut said = self.effects.iter().rev();
        said.find_map(|effect| if let Effect::Speak(text) = effect { Some(text) } else { None })
            .map_or("", String::as_str)
    }

    /// Of the kind of game on the table.
    pub fn stats(&self) -> Stats {
        Stats::of(&self.play.session().played(self.play.game().rules()))
    }
}

/// An answer that is written as JSON. Any other text stands for itself.
pub fn packed(text: &str) -> Vec<u8> {
    serde_json::from_str::<thieves_coach::Answer>(text).map_or(text.into(), |answer| answer.pack())
}

#[track_caller]
pub fn assert_contains(text: &str, part: &str) {
    assert!(text.contains(part), "{text:?} lacks {part:?}");
}
