//! The page's end of the link to the dialogs' module, which it fetches when it is first wanted.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use js_sys::{Function, Promise, Uint8Array};
use thieves_rules::RuleSet;
use thieves_words::say;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use thieves_app::play::{Event, Form, Message, ToDialogs};

#[wasm_bindgen]
extern "C" {
    /// `boot.js` sets it once the module has come.
    #[wasm_bindgen(catch, js_name = tidyPosition)]
    fn tidy_position(text: &str, game: &str) -> Result<String, JsValue>;
}

pub fn tidy(text: &str, rules: RuleSet) -> Result<(String, String), String> {
    let cause = |error: JsValue| error.as_string().unwrap_or_else(|| say!(no_grammar).to_owned());
    let tidied = tidy_position(text, rules.name).map_err(cause)?;
    let (moves, start) = tidied.split_once('\n').unwrap_or_default();
    Ok((start.to_owned(), moves.to_owned()))
}

pub struct DialogLink {
    /// From `boot.js`.
    loader: Function,
    /// The module's function for messages.
    receiver: RefCell<Option<Function>>,
    is_loading: Cell<bool>,
    /// The messages that came before the module did.
    unsent: RefCell<Vec<ToDialogs>>,
}

impl DialogLink {
    pub fn new(loader: Function) -> Rc<DialogLink> {
        let (receiver, is_loading, unsent) = Default::default();
        Rc::new(DialogLink { loader, receiver, is_loading, unsent })
    }

    pub fn load(self: &Rc<Self>, report: impl Fn(Event) + Copy + 'static) {
        if self.is_loading.replace(true) {
            return;
        }
        let submit = move |form: Uint8Array| report(Event::Form(Form::unpack(&form.to_vec())));
        let submit = Closure::<dyn Fn(Uint8Array)>::new(submit).into_js_value();
        let (link, loading) = (self.clone(), self.loader.call1(&JsValue::NULL, &submit));
        spawn_local(async move {
            let loading: Promise = loading.unwrap_or_default().unchecked_into();
            let Ok(receiver) = JsFuture::from(loading).await else {
                link.is_loading.set(false);
                link.unsent.take();
                return report(Event::DialogsFailed);
            };
            link.receiver.replace(Some(receiver.unchecked_into()));
            link.unsent.take().into_iter().for_each(|message| link.send(message, report));
        });
    }

    pub fn send(self: &Rc<Self>, message: ToDialogs, report: impl Fn(Event) + Copy + 'static) {
        match &*self.receiver.borrow() {
            Some(receiver) => {
                receiver.call1(&JsValue::NULL, &Uint8Array::from(&message.pack()[..])).ok();
            }
            None if matches!(message, ToDialogs::Close | ToDialogs::Dock(None))
                && !self.is_loading.get() => {}
            None => {
                self.unsent.borrow_mut().push(message);
                self.load(report);
            }
        }
    }
}
