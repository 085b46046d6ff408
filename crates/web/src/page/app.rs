//! Joins the state machines to the page: events go in, views watch the state, and effects are run.

use std::cell::RefCell;

use sycamore::prelude::*;

use super::effects::Effects;
use crate::play::{Command, Dialog, Event, Play};

pub struct App {
    play: RefCell<Play>,
    /// Set after every event.
    changed: Signal<()>,
    pub effects: Effects,
}

impl App {
    pub fn new(play: Play, effects: Effects) -> &'static App {
        Box::leak(Box::new(App { play: RefCell::new(play), changed: create_signal(()), effects }))
    }

    pub fn send(&'static self, event: Event) {
        let effects = self.play.borrow_mut().handle(event);
        self.changed.set(());
        for effect in effects {
            self.effects.run(effect, &self.play.borrow(), move |event| self.send(event));
        }
    }

    /// What a button does that stands for a command.
    pub fn on_press(&'static self, command: Command) -> impl Fn() + Copy + 'static {
        move || self.send(Event::Command(command))
    }

    pub fn opens(&'static self, dialog: Dialog) -> impl Fn() + Copy + 'static {
        self.on_press(Command::Dialog(Some(dialog)))
    }

    pub fn read<T>(&self, read: impl FnOnce(&Play) -> T) -> T {
        read(&self.play.borrow())
    }

    /// A signal that changes only when the value does, so that nothing is redrawn or announced twice.
    pub fn watch<T: PartialEq>(&'static self, read: fn(&Play) -> T) -> ReadSignal<T> {
        create_selector(move || {
            self.changed.track();
            self.read(read)
        })
    }
}
