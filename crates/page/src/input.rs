//! Turns what happens to the pointer, the keyboard and the window into events.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo_timers::callback::Interval;
use wasm_bindgen::prelude::*;
use web_sys::{HtmlElement, KeyboardEvent, MouseEvent, PointerEvent, ResizeObserver};

use super::app::App;
use super::browser::{self, document, on, window};
use super::fit_text;
use thieves_app::play::{Command, Event, Play};
use thieves_app::table::geometry::Point;
use thieves_app::table::gesture::Gesture;
use thieves_app::table::keys::Key;
use thieves_app::table::spot::Spot;

/// A click this soon after a pointer lifts comes from that pointer, and has been handled.
const ECHO_MILLIS: f64 = 500.0;

/// Reports how the page stands now, and then every change.
pub fn listen(app: &'static App) {
    let visibility = move || app.send(Event::Visible(!document().hidden()));
    let address = move || app.send(Event::Address(browser::fragment()));
    let size = move || {
        let size = app.effects.table.borrow().size();
        app.send(Event::Resized(size));
        fit_text::soon();
    };
    visibility();
    address();
    size();

    listen_to_pointer(app);
    ignore_stray_repeats();
    on(&document(), "keydown", move |event| on_key(app, event));
    on(&window(), "hashchange", move |_: &web_sys::Event| address());
    on(&window(), "storage", move |_: &web_sys::Event| app.send(Event::StorageChanged));
    on(&window(), "pagehide", move |_: &web_sys::Event| app.send(Event::Visible(false)));
    for (target, name) in [(window().into(), "pageshow"), (document().into(), "visibilitychange")] {
        on(&target, name, move |_: &web_sys::Event| {
            app.send(Event::StorageChanged);
            visibility();
        });
    }
    Interval::new(250, move || app.send(Event::Tick)).forget();
    let on_resize = Closure::<dyn Fn()>::new(size).into_js_value();
    if let Ok(observer) = ResizeObserver::new(on_resize.unchecked_ref()) {
        observer.observe(&app.effects.table.borrow().element);
    }
}

#[derive(Default)]
struct Pointer {
    /// The pointer that last pressed the table, and where the table's corner then was.
    pressing: Cell<Option<(i32, Point)>>,
    lifted_at: Cell<Option<f64>>,
}

fn listen_to_pointer(app: &'static App) {
    let table = app.effects.table.borrow().element.clone();
    let state = Rc::new(Pointer::default());
    let is_pressing = move || app.read(|play| play.hand().is_pressing());
    let at =
        |event: &PointerEvent| Point { x: event.client_x() as f32, y: event.client_y() as f32 };

    ignore_stray_clicks(&table);
    let is_finger = Rc::new(Cell::new(false));
    let (pointer, surface, finger) = (state.clone(), table.clone(), is_finger.clone());
    on(&table, "pointerdown", move |event: &PointerEvent| {
        finger.set(event.pointer_type() == "touch");
        if !event.is_primary() && is_pressing() {
            return app.send(Event::Gesture(Gesture::Pinch));
        } else if event.button() != 0 {
            return;
        }
        let bounds = surface.get_bounding_client_rect();
        let corner = Point { x: bounds.left() as f32, y: bounds.top() as f32 };
        pointer.pressing.set(Some((event.pointer_id(), corner)));
        surface.set_pointer_capture(event.pointer_id()).ok();
        app.send(Event::Gesture(Gesture::Press(at(event) - corner, event.time_stamp())));
    });
    for name in ["pointermove", "pointerup", "pointercancel"] {
        let pointer = state.clone();
        on(&table, name, move |event: &PointerEvent| {
            if name == "pointerup" {
                pointer.lifted_at.set(Some(event.time_stamp()));
            }
            let pressing = pointer.pressing.get().filter(|&(id, _)| id == event.pointer_id());
            let Some((_, corner)) = pressing.filter(|_| is_pressing()) else { return };
            app.send(Event::Gesture(match name {
                "pointermove" => Gesture::Drag(at(event) - corner),
                "pointerup" => Gesture::Release(at(event) - corner, event.time_stamp()),
                _ => Gesture::PutDown,
            }));
        });
    }
    // A screen reader may click without a pointer.
    on(&table, "click", move |event: &MouseEvent| {
        let is_echo =
            state.lifted_at.take().is_some_and(|then| event.time_stamp() - then < ECHO_MILLIS);
        let is_repeat = event.detail() > 1;
        if let Some(spot) = spot_of(app, event).filter(|_| !is_echo && !is_repeat) {
            app.send(Event::Gesture(Gesture::Tap(spot, event.time_stamp())));
        }
    });
    // A right click sends a card home. A long press lights its twin, and must open no menu either.
    on(&table, "contextmenu", move |event: &MouseEvent| {
        let card = spot_of(app, event).filter(|spot| spot.index.is_some());
        if is_pressing() || card.is_some() {
            event.prevent_default();
        }
        if !is_pressing() && card.is_some() && !is_finger.get() {
            app.send(Event::Gesture(Gesture::PutDown));
            app.send(Event::Gesture(Gesture::SendHome(card)));
        }
    });
}

/// A tap on the table can put a button under the finger, which must not take that tap's click.
fn ignore_stray_clicks(table: &HtmlElement) {
    let began_on_table = Rc::new(Cell::new(false));
    let table = table.clone();
    let is_on_table = move |event: &web_sys::Event| {
        table.contains(event.target().as_ref().and_then(JsCast::dyn_ref))
    };
    let (began, is_on) = (began_on_table.clone(), is_on_table.clone());
    browser::before(&document(), "pointerdown", move |event| began.set(is_on(event)));
    browser::before(&document(), "click", move |event| {
        let has_pointer = event.unchecked_ref::<MouseEvent>().detail() > 0;
        if began_on_table.take() && has_pointer && !is_on_table(event) {
            event.stop_propagation();
        }
    });
}

/// The first click of a double can open a dialog or change a button, and the second must not press that.
fn ignore_stray_repeats() {
    let first = Rc::new(RefCell::new(None));
    for name in ["mousedown", "click"] {
        let first = first.clone();
        browser::before(&document(), name, move |event| {
            let pressed = event.target().map(JsCast::unchecked_into::<web_sys::Element>);
            let control = pressed.map(|it| {
                it.closest(".pad, :is(button, label, .table):not(.pad *)")
                    .ok()
                    .flatten()
                    .unwrap_or(it)
            });
            if event.unchecked_ref::<MouseEvent>().detail() < 2 {
                first.replace(control);
            } else if *first.borrow() != control {
                event.stop_propagation();
                event.prevent_default();
            }
        });
    }
}

fn spot_of(app: &App, event: &web_sys::Event) -> Option<Spot> {
    app.effects.table.borrow().spot_of(event.target()?.dyn_ref()?)
}

fn on_key(app: &'static App, event: &KeyboardEvent) {
    if browser::find("dialog[open]").is_some() || event.alt_key() {
        return;
    }
    // Escape has closed a dialog, whose `close` event is yet to come.
    if app.read(Play::dialog).is_some() {
        app.send(Event::Command(Command::Dialog(None)));
    }
    let focused = spot_of(app, event).map(|spot| spot.place);
    let letter_keys = app.read(|play| play.session().settings().letter_keys);
    let command = event.ctrl_key() || event.meta_key();
    let key =
        Key::read(Key::name(&event.key(), &event.code()), command, event.shift_key(), letter_keys);
    // Off the table, Enter and Space belong to the button that has the focus.
    let Some(key) = key.filter(|&key| key != Key::Press || focused.is_some()) else { return };
    event.prevent_default();
    if key.repeats() || !event.repeat() {
        app.send(Event::Key { key, focused, time: event.time_stamp() });
    }
}
