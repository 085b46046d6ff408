//! Joins the state machines to the page: events go in, views watch the state, and effects are run.

use std::cell::RefCell;

use super::effects::Effects;
use thieves_app::play::{Event, Play};

/// With no state to show, it forgets what it showed.
type Watcher = Box<dyn FnMut(Option<&Play>)>;

pub struct App {
    play: RefCell<Play>,
    watchers: RefCell<Vec<Watcher>>,
    pub effects: Effects,
}

impl App {
    pub fn new(play: Play, effects: Effects) -> &'static App {
        Box::leak(Box::new(App { play: RefCell::new(play), watchers: RefCell::default(), effects }))
    }

    pub fn send(&'static self, event: Event) {
        let effects = self.play.borrow_mut().handle(event);
        self.watchers
            .borrow_mut()
            .iter_mut()
            .for_each(|watcher| self.read(|play| watcher(Some(play))));
        for effect in effects {
            self.effects.run(effect, &self.play.borrow(), move |event| self.send(event));
        }
    }

    /// The next event then draws everything anew.
    pub fn forget_what_is_shown(&self) {
        self.watchers.borrow_mut().iter_mut().for_each(|watcher| watcher(None));
        self.effects.table.borrow_mut().forget_cards();
    }

    pub fn read<T>(&self, read: impl FnOnce(&Play) -> T) -> T {
        read(&self.play.borrow())
    }

    /// Shows a value after each event that changes it, so that nothing is redrawn or announced twice.
    pub fn watch<T: PartialEq + 'static>(&self, read: fn(&Play) -> T, show: impl Fn(&T) + 'static) {
        let mut shown = None;
        self.watchers.borrow_mut().push(Box::new(move |play| {
            let Some(value) = play.map(read) else { return shown = None };
            if shown.as_ref() != Some(&value) {
                show(shown.insert(value));
            }
        }));
    }
}
