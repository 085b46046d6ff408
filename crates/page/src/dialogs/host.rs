//! The dialogs' end of the link to the page.

use std::cell::Cell;
use std::rc::Rc;

use js_sys::{Function, Uint8Array};
use sycamore::prelude::*;
use wasm_bindgen::JsValue;

use thieves_app::game::Game;
use thieves_app::play::{Command, Dialog, DialogState, Dock, Form, Message};

pub struct Host {
    submit: Function,
    /// What the page last sent. It outlasts its dialog, whose views read it until they are gone.
    pub state: Signal<Option<Rc<DialogState>>>,
    pub open: Signal<Option<Dialog>>,
    pub dock: Signal<Option<Rc<Dock>>>,
    /// How often the language has changed, after which all is drawn anew.
    pub language: Signal<u32>,
    /// How an import or an export is going, which may outlast its dialog too.
    pub backup_news: Signal<String>,
    pub is_backup_running: Signal<bool>,
    /// An export that the browser would not yet hand over, and what to say once it has.
    pub unsaved_export: Cell<Option<(JsValue, String)>>,
    /// What to submit once the export in hand is with the player.
    pub after_export: Cell<Option<Form>>,
    /// The editor's text, which is kept even where storage is blocked.
    pub draft: Cell<Option<String>>,
}

impl Host {
    pub fn new(submit: Function) -> &'static Host {
        Box::leak(Box::new(Host {
            submit,
            state: create_signal(None),
            open: create_signal(None),
            dock: create_signal(None),
            language: create_signal(0),
            backup_news: create_signal(String::new()),
            is_backup_running: create_signal(false),
            unsaved_export: Cell::new(None),
            after_export: Cell::new(None),
            draft: Cell::new(None),
        }))
    }

    pub fn send(&self, form: Form) {
        self.send_packed(&Uint8Array::from(&form.pack()[..]));
    }

    pub fn send_packed(&self, form: &JsValue) {
        self.submit.call1(&JsValue::NULL, form).ok();
    }

    /// What a button does that stands for a command.
    pub fn on_press(&'static self, command: Command) -> impl Fn() + Copy + 'static {
        move || self.send(Form::Command(command))
    }

    pub fn opens(&'static self, dialog: Dialog) -> impl Fn() + Copy + 'static {
        self.on_press(Command::Dialog(Some(dialog)))
    }

    /// Tracked, like any signal.
    pub fn state(&self) -> Rc<DialogState> {
        self.state.get_clone().expect("a dialog has opened")
    }

    /// A signal that changes only when the value does.
    pub fn watch<T: PartialEq>(&'static self, read: fn(&DialogState) -> T) -> ReadSignal<T> {
        create_selector(move || read(&self.state()))
    }

    pub fn game(&self) -> Game {
        self.state().on_table.clone().replay().expect("the game on the table replays")
    }
}
