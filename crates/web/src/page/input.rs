//! Events from the pointer, the keyboard and the window.

use std::cell::Cell;
use std::rc::Rc;

use gloo_timers::callback::Interval;
use wasm_bindgen::prelude::*;
use web_sys::{Event, KeyboardEvent, MouseEvent, PointerEvent, ResizeObserver};

use super::app::App;
use super::browser::{document, on, window};
use super::dialogs::{self, Dialog};
use super::reel::Purpose;
use super::status::Situation;
use crate::table::geometry::Point;
use crate::table::gesture::{Hand, Outcome};
use crate::table::keys::{self, Key};
use crate::table::place::{Place, Sight, Spot};

/// A click this soon after a pointer lifts is that pointer's echo.
const ECHO_MILLIS: f64 = 500.0;

pub fn listen(app: &'static App) {
    listen_to_pointer(app);
    on(&document(), "keydown", move |event| on_key(app, event));

    on(&window(), "hashchange", move |_: &Event| app.follow_link());
    on(&window(), "storage", move |_: &Event| app.follow_other_tabs());
    on(&window(), "pagehide", move |_: &Event| app.session.borrow_mut().set_visible(false));
    for (target, name) in [(window().into(), "pageshow"), (document().into(), "visibilitychange")] {
        on(&target, name, move |_: &Event| {
            app.follow_other_tabs();
            app.session.borrow_mut().set_visible(!document().hidden());
        });
    }
    Interval::new(250, move || app.tick()).forget();

    let on_resize = Closure::<dyn Fn()>::new(move || app.resize()).into_js_value();
    if let Ok(observer) = ResizeObserver::new(on_resize.unchecked_ref()) {
        observer.observe(&app.table.borrow().element);
    }
}

#[derive(Default)]
struct Pointer {
    /// The pointer that is pressing a card, and where the table's corner was when it began.
    pressing: Cell<Option<(i32, Point)>>,
    lifted_at: Cell<Option<f64>>,
}

fn listen_to_pointer(app: &'static App) {
    let table = app.table.borrow().element.clone();
    let state = Rc::new(Pointer::default());
    let at =
        |event: &PointerEvent| Point { x: event.client_x() as f32, y: event.client_y() as f32 };

    let (pointer, surface) = (state.clone(), table.clone());
    on(&table, "pointerdown", move |event: &PointerEvent| {
        let is_second_finger = !event.is_primary() && app.hand.borrow().is_pressing();
        if event.button() != 0
            || is_second_finger
            || app.session.borrow().game().position().is_won()
        {
            return;
        }
        let bounds = surface.get_bounding_client_rect();
        let corner = Point { x: bounds.left() as f32, y: bounds.top() as f32 };
        pointer.pressing.set(Some((event.pointer_id(), corner)));
        surface.set_pointer_capture(event.pointer_id()).ok();
        app.gesture(|hand, scene| hand.press(scene, at(event) - corner));
    });
    for name in ["pointermove", "pointerup", "pointercancel"] {
        let pointer = state.clone();
        on(&table, name, move |event: &PointerEvent| {
            if name == "pointerup" {
                pointer.lifted_at.set(Some(event.time_stamp()));
            }
            let pressing = pointer.pressing.get().filter(|&(id, _)| id == event.pointer_id());
            let Some((_, corner)) = pressing.filter(|_| app.hand.borrow().is_pressing()) else {
                return;
            };
            app.gesture(|hand, scene| match name {
                "pointercancel" => put_down(hand),
                "pointermove" => hand.drag(scene, at(event) - corner),
                _ => match hand.drag(scene, at(event) - corner) {
                    Outcome::Nothing => hand.release(scene, event.time_stamp()),
                    refusal => refusal,
                },
            });
        });
    }
    // A screen reader may click without a pointer.
    on(&table, "click", move |event: &MouseEvent| {
        let is_echo =
            state.lifted_at.take().is_some_and(|then| event.time_stamp() - then < ECHO_MILLIS);
        let is_repeat = event.detail() > 1;
        if let Some(spot) = spot_of(app, event).filter(|_| !is_echo && !is_repeat) {
            app.gesture(|hand, scene| hand.tap(scene, spot, event.time_stamp()));
        }
    });
    // A long press on a card is a look at its twin, not a call for the browser's menu.
    on(&table, "contextmenu", move |event: &Event| {
        if app.hand.borrow().is_pressing() {
            event.prevent_default();
        }
    });
}

fn put_down(hand: &mut Hand) -> Outcome {
    *hand = Hand::default();
    Outcome::Nothing
}

fn spot_of(app: &App, event: &Event) -> Option<Spot> {
    app.table.borrow().spot_of(event.target()?.dyn_ref()?)
}

fn on_key(app: &'static App, event: &KeyboardEvent) {
    if dialogs::is_open() || event.alt_key() {
        return;
    }
    let (focused, time) = (spot_of(app, event).map(|spot| spot.place), event.time_stamp());
    let (name, command) = (event.key(), event.ctrl_key() || event.meta_key());
    let letter_keys = app.status.settings.get_untracked().letter_keys;
    let pressed = focused.filter(|_| name == "Enter" || name == " ").map(Key::Tap);
    let Some(key) = pressed.or(Key::read(&name, command, event.shift_key(), letter_keys)) else {
        return;
    };
    event.prevent_default();
    // A key held down must not run through the stock, or make a double tap.
    if event.repeat() && !matches!(key, Key::Across(_) | Key::Along(_) | Key::Undo | Key::Redo) {
        return;
    }
    if app.status.reel.get_untracked().is_some() {
        match key {
            Key::Across(by) | Key::Along(by) => return app.wind_by(by),
            Key::PutDown | Key::Undo => return app.close_reel(),
            // At once, since the key means a card of the position that was on show.
            Key::Tap(_) | Key::Home if app.status.reel.get_untracked() == Some(Purpose::Show) => {
                app.take_over()
            }
            _ => {}
        }
    }
    let position = app.position();
    let sight = Sight { position: &position, open_stock: app.status.open_stock.get_untracked() };
    // The card that the arrows have reached in a place, or else its free one.
    let reading = |place: Place| -> Spot {
        let examined =
            app.hand.borrow().examined.filter(|spot| spot.place == place && focused == Some(place));
        examined.unwrap_or(place.free_end(&position))
    };
    match key {
        Key::Across(by) => {
            let next = focused.map_or(Place::Stock, |place| keys::across(&position, place, by));
            app.table.borrow().focus(next);
        }
        Key::Along(by) => match focused.map(|place| keys::along(sight, reading(place), by)) {
            Some(spot) => app.gesture(|hand, scene| hand.examine(scene, spot)),
            None => app.table.borrow().focus(Place::Pile(0)),
        },
        Key::Tap(Place::Pile(pile)) if pile >= position.rules().piles => {}
        Key::Tap(place) => {
            let spot = if pressed.is_some() { reading(place) } else { place.free_end(&position) };
            app.gesture(|hand, scene| hand.tap(scene, spot, time));
            // After a draw the focus stays put, so that the new card is read out undisturbed.
            if place != Place::Stock && app.status.situation.get_untracked() != Situation::Won {
                app.table.borrow().focus(place);
            }
        }
        Key::Home => {
            app.gesture(|hand, scene| {
                hand.send_home(scene, focused.map(|place| place.free_end(&position)))
            });
        }
        Key::PutDown => app.gesture(|hand, _| put_down(hand)),
        Key::Undo => app.undo(),
        Key::Redo => app.redo(),
        Key::Auto => app.auto(),
        Key::Hint => app.hint(),
        Key::Coach => app.status.dialog.set(Some(Dialog::Coach)),
        Key::NewGame => app.status.dialog.set(Some(Dialog::NewGame)),
        Key::Games => app.status.dialog.set(Some(Dialog::Games)),
        Key::Help => app.status.dialog.set(Some(Dialog::Help)),
    }
}
