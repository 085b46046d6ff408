//! Holds the model against the real store, in two tabs, while either store is wiped or refuses.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use thieves_rules::Move;
use thieves_rules::games::fetched_deals;

use super::model::{Model, Origin, Standing};
use super::rig::Rig;
use crate::game::history::Change;
use crate::play::{Command, Dialog, Event, Form};
use crate::store::archive::Refusal;
use crate::store::settings::Switch;
use crate::testing::{deal, line_to_dead_end, seeded, win_of_deal_2};

const KINDS: [&str; 2] = ["forty-thieves", "maria"];
const SWITCHES: [Switch; 3] = [Switch::Sound, Switch::FourColours, Switch::HideClock];

#[derive(Clone, Debug)]
enum Step {
    Move,
    Win,
    DeadEnd,
    Press(Command),
    NewDeal,
    Daily(i32),
    Typed,
    Link(&'static str),
    Kind(&'static str),
    Past(Index),
    Toggle(usize),
    Export,
    Import,
    OtherTab,
    Reload,
    /// Long enough for all that has changed to be filed.
    Wait,
    Statistics,
    Fault(Fault),
}

#[derive(Clone, Copy, Debug)]
enum Fault {
    WipeLocalStorage,
    WipeDatabase,
    LocalStorageRefuses(bool),
    DatabaseRefuses(Option<Refusal>),
}

fn steps(with_faults: bool) -> impl Strategy<Value = Step> {
    let links = vec!["#deal=2", "#deal=3", "#deal=2&game=maria"];
    let faults = vec![
        Fault::WipeLocalStorage,
        Fault::WipeLocalStorage,
        Fault::WipeDatabase,
        Fault::LocalStorageRefuses(true),
        Fault::LocalStorageRefuses(false),
        Fault::DatabaseRefuses(Some(Refusal::Denied)),
        Fault::DatabaseRefuses(Some(Refusal::Full)),
        Fault::DatabaseRefuses(None),
    ];
    let fault = move |fault| if with_faults { Step::Fault(fault) } else { Step::Wait };
    prop_oneof![
        8 => select(vec![Step::Move, Step::Move, Step::Win, Step::DeadEnd]),
        4 => select(vec![Command::Undo, Command::Undo, Command::Redo, Command::Restart]).prop_map(Step::Press),
        4 => select(vec![Step::NewDeal, Step::NewDeal, Step::Typed, Step::Daily(0), Step::Daily(1)]),
        2 => select(links).prop_map(Step::Link),
        3 => select(KINDS.to_vec()).prop_map(Step::Kind),
        1 => any::<Index>().prop_map(Step::Past),
        1 => (0..SWITCHES.len()).prop_map(Step::Toggle),
        3 => select(vec![Step::Export, Step::Import, Step::OtherTab, Step::Reload, Step::Statistics]),
        4 => Just(Step::Wait),
        4 => select(faults).prop_map(fault),
    ]
}

/// What the faults so far may rightly have cost. Everything else must be as the model has it.
#[derive(Default)]
struct Damage {
    /// Ids of games, [`MARKS`] or [`SETTINGS`], whose last change may be in neither store.
    doubtful: BTreeSet<String>,
    /// The same, for those whose last change may be in local storage alone.
    unfiled: BTreeSet<String>,
    was_database_wiped: bool,
    was_local_storage_wiped: bool,
}

const MARKS: &str = "bookmarks";
const SETTINGS: &str = "settings";

struct World {
    /// The first is in use.
    tabs: [Rig; 2],
    model: Model,
    switches: [bool; SWITCHES.len()],
    export: Option<String>,
    damage: Damage,
}

fn on_table(rig: &Rig) -> String {
    rig.play.game().summary.original_id().to_owned()
}

impl World {
    fn new() -> World {
        let first = Rig::open("");
        let second = Rig::in_browser(&first.browser, "");
        let (model, switches, export, damage) = Default::default();
        let mut world = World { tabs: [first, second], model, switches, export, damage };
        let first = world.arrive(Origin::Unasked);
        world.model.make_own(&first);
        [Step::Toggle(0), Step::Wait].into_iter().for_each(|step| world.go(step, 0));
        world
    }

    /// Returns the id of the game on the table.
    fn arrive(&mut self, origin: Origin) -> String {
        let id = on_table(&self.tabs[0]);
        self.model.add(&id, self.tabs[0].play.game().rules().name, origin);
        id
    }

    fn is_database_refusing(&self) -> bool {
        self.tabs[0].browser.database.refusal.get().is_some()
    }

    fn are_marks_exact(&self) -> bool {
        self.damage.doubtful.is_empty() && !self.damage.was_database_wiped
    }

    fn play(&mut self, moves: Vec<Move>, number: usize) {
        if self.tabs[0].apply(&Change::play(moves)) {
            self.model.play(&on_table(&self.tabs[0]), number, self.tabs[0].shown().is_won());
        }
    }

    fn press(&mut self, command: Command) {
        let rig = &mut self.tabs[0];
        let (left, steps) = (on_table(rig), rig.play.game().journal().len());
        rig.press(command);
        let (lies_won, has_stepped) =
            (rig.shown().is_won(), rig.play.game().journal().len() > steps);
        match self.arrive(Origin::Unasked) {
            id if id != left => self.model.take_back(&id, &left),
            id if has_stepped => self.model.step(&id, lies_won),
            _ => {}
        }
    }

    fn take(&mut self, step: Step, number: usize) {
        let rig = &mut self.tabs[0];
        let before = on_table(rig);
        match step {
            Step::Move => {
                let first = rig.shown().legal_moves().into_iter().take(1).collect();
                self.play(first, number)
            }
            Step::Win => {
                self.press(Command::Restart);
                if *self.tabs[0].shown() == deal(2) {
                    self.play(win_of_deal_2(), number);
                }
            }
            Step::DeadEnd => {
                let line = line_to_dead_end(rig.shown());
                self.play(line, number)
            }
            Step::Press(command) => self.press(command),
            Step::NewDeal => {
                rig.deal_number("2");
                let id = self.arrive(Origin::NewDeal);
                self.model.deal(&id, &before);
            }
            Step::Daily(day) => {
                rig.submit(Form::Daily(day));
                let id = self.arrive(Origin::Daily);
                self.model.open(&id);
            }
            Step::Typed => {
                rig.submit(Form::OwnCards { text: deal(2).to_string(), solve: false });
                let id = self.arrive(Origin::Typed);
                self.model.open(&id);
            }
            Step::Link(link) => {
                rig.go_to(link);
                let id = self.arrive(Origin::Unasked);
                if id != before {
                    self.model.open(&id);
                }
            }
            Step::Kind(kind) => {
                rig.submit(Form::Kind(kind.into()));
                let (expected, id) = (self.model.in_progress(kind), self.arrive(Origin::Unasked));
                if self.are_marks_exact() && !self.is_database_refusing() {
                    assert!(expected.is_none_or(|own| own == id), "another game of {kind} opened");
                }
                self.model.make_own(&id);
            }
            Step::Past(pick) => {
                let played = self.model.games.iter().filter(|(_, game)| game.begun_at.is_some());
                let ids: Vec<_> =
                    played.map(|(id, _)| id.clone()).chain([before.clone()]).collect();
                rig.submit(Form::Past(pick.get(&ids).clone()));
            }
            Step::Toggle(nth) => {
                self.switches[nth] ^= true;
                rig.press(Command::Dialog(Some(Dialog::Settings)));
                rig.press(Command::Set(SWITCHES[nth], self.switches[nth]));
            }
            Step::Export => self.export = Some(rig.export()),
            Step::Import => self.import(),
            Step::OtherTab => self.tabs.reverse(),
            Step::Reload => _ = rig.reload(),
            Step::Wait => self.wait(),
            Step::Statistics => self.check(),
            Step::Fault(fault) => self.suffer(fault),
        }
        let id = self.arrive(Origin::Unasked);
        if self.tabs[0].finish_dead_end_search().play.is_stuck() {
            self.model.lose(&id, Standing::AtDeadEnd);
        }
        self.tabs[0].browser.time.update(|time| time + 1);
    }

    /// An export from earlier holds only older copies, so no game's standing may change.
    fn import(&mut self) {
        let Some(export) = &self.export else { return };
        let rig = &mut self.tabs[0];
        rig.press(Command::Dialog(Some(Dialog::Statistics)));
        let Ok(imported) = rig.browser.import(export) else { return };
        for (kind, id) in imported.own.clone() {
            if self.model.in_progress(&kind).is_none() && self.model.games.contains_key(&id) {
                self.model.make_own(&id);
            }
        }
        rig.submit(Form::Imported(imported));
    }

    fn wait(&mut self) {
        self.tabs.iter_mut().for_each(|rig| _ = rig.wait(1000));
        if !self.is_database_refusing() && self.tabs.iter().all(Rig::has_filed_everything) {
            self.damage.unfiled.retain(|_| self.damage.was_database_wiped);
        }
    }

    fn suffer(&mut self, fault: Fault) {
        let (browser, damage) = (&self.tabs[0].browser, &mut self.damage);
        match fault {
            Fault::WipeLocalStorage => {
                browser.storage.take();
                damage.was_local_storage_wiped = true;
                damage.doubtful.extend(damage.unfiled.clone());
            }
            Fault::WipeDatabase => {
                browser.database.tables.take();
                damage.was_database_wiped = true;
                damage.unfiled.extend(
                    self.model.games.keys().cloned().chain([MARKS, SETTINGS].map(str::to_owned)),
                );
                if damage.was_local_storage_wiped {
                    damage.doubtful.extend(damage.unfiled.clone());
                }
            }
            Fault::LocalStorageRefuses(refuses) => browser.full.set(refuses),
            Fault::DatabaseRefuses(refusal) => browser.database.refusal.set(refusal),
        }
    }

    /// Takes a step, and notes what it changed.
    fn go(&mut self, step: Step, number: usize) {
        let state = |world: &World| {
            let marks = (MARKS.to_owned(), format!("{:?}", world.model.own));
            let settings = (SETTINGS.to_owned(), format!("{:?}", world.switches));
            let games =
                world.model.games.iter().map(|(id, game)| (id.clone(), format!("{game:?}")));
            games.chain([marks, settings]).collect::<BTreeSet<_>>()
        };
        let (before, is_wait) = (state(self), matches!(step, Step::Wait));
        let is_action = !matches!(step, Step::Wait | Step::Fault(_) | Step::OtherTab);
        self.tabs[0].send(Event::DealsFetched(Some(fetched_deals())));
        self.take(step, number);
        let mut changed: Vec<_> = state(self).difference(&before).map(|it| it.0.clone()).collect();
        changed.extend(is_action.then(|| on_table(&self.tabs[0])));
        let is_unseen = self.is_database_refusing() && self.damage.was_local_storage_wiped;
        if self.tabs[0].browser.full.get() || is_unseen || !self.tabs[0].is_storing() {
            self.damage.doubtful.extend(changed.clone());
        }
        if self.is_database_refusing() && changed.iter().any(|it| it == MARKS) {
            // Without the archive's games, another may become the player's own.
            self.damage.doubtful.insert(MARKS.to_owned());
        }
        if !is_wait {
            self.damage.unfiled.extend(changed);
        }
        self.tabs[1].send(Event::StorageChanged).finish_dead_end_search();
    }

    fn check(&mut self) {
        for kind in KINDS {
            let rig = &mut self.tabs[0];
            rig.press(Command::Dialog(Some(Dialog::Statistics)));
            rig.submit(Form::List { kind: kind.into(), at_least: 1000 });
            let shown = rig.dialog().unwrap().clone();
            let mut is_whole = true;
            let played = self.model.games.iter().filter(|(_, game)| game.begun_at.is_some());
            for (id, game) in played.filter(|(_, game)| game.kind == kind) {
                let copies: Vec<_> =
                    shown.sheet.latest.iter().filter(|it| it.original_id() == id).collect();
                let is_won = copies.iter().any(|copy| copy.best.is_some());
                let is_lost = !is_won && copies.iter().any(|copy| copy.lost);
                assert!(!is_lost || game.was_ever_lost, "{id} was lost by no act of the player's");
                assert!(!is_won || game.standing == Standing::Won, "{id} was never won");
                if self.damage.doubtful.contains(id) {
                    is_whole = false;
                } else if copies.is_empty() {
                    assert_ne!(shown.gaps, "", "{id} is missing without a word");
                    is_whole = false;
                } else {
                    let expected = (game.standing == Standing::Won, game.is_lost());
                    assert_eq!((is_won, is_lost), expected, "{id}: {game:?}");
                }
            }
            if is_whole {
                assert_eq!(shown.sheet.stats.streak, self.model.streak(kind), "the streak");
            }
            if !self.damage.was_database_wiped && !self.is_database_refusing() {
                assert_eq!(shown.gaps, "", "a false alarm");
            }
            if !self.damage.doubtful.contains(SETTINGS) && !self.is_database_refusing() {
                assert_eq!(SWITCHES.map(|switch| switch.is_on(shown.settings)), self.switches);
            }
        }
    }
}

fn hold_model_against_store(steps: Vec<Step>) {
    let mut world = World::new();
    let ending = [Step::Statistics, Step::Reload, Step::Statistics];
    let steps = steps.into_iter().chain(ending).chain(KINDS.map(Step::Kind));
    steps.enumerate().for_each(|(number, step)| world.go(step, number));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn games_stand_as_the_rule_says(steps in prop::collection::vec(steps(false), 0..50)) {
        hold_model_against_store(steps);
    }

    #[test]
    fn a_store_that_fails_ends_no_game_and_hides_none_without_a_word(
        steps in prop::collection::vec(steps(true), 0..50),
    ) {
        hold_model_against_store(steps);
    }
}
