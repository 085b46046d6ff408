//! The editor's table, drawn as the game's own is.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::EventListener;
use sycamore::prelude::*;
use thieves_app::editor::Edit;
use thieves_app::play::Motion;
use thieves_app::table::fitting::Fitted;
use thieves_app::table::frame::Screen;
use thieves_app::table::geometry::{Point, Size};
use thieves_app::table::marks::Marks;
use thieves_app::table::needs::Needs;
use thieves_app::table::spot::Spot;
use thieves_rules::{DealNumber, Position};
use thieves_words::say;
use wasm_bindgen::prelude::*;
use web_sys::{KeyboardEvent, MouseEvent, ResizeObserver};

use super::Desk;
use crate::browser;
use crate::table_view::TableView;

struct Board {
    view: TableView,
    fitted: Option<Fitted>,
}

pub fn view(desk: Desk) -> View {
    let board = Rc::new(RefCell::new(Board { view: TableView::new(), fitted: None }));
    let (element, size) = (board.borrow().view.element.clone(), create_signal(Size::default()));

    let drawn = board.clone();
    let shown = desk.watch(|editor| (editor.table(), editor.cursor(), editor.is_moving()));
    create_effect(move || {
        shown.with(|(table, cursor, is_moving)| {
            drawn.borrow_mut().draw(size.get(), table, *cursor, *is_moving)
        })
    });

    let tapped = board.clone();
    let tap = move |event: &web_sys::Event| {
        let is_press =
            event.dyn_ref::<KeyboardEvent>().is_none_or(|key| matches!(&*key.key(), "Enter" | " "));
        let spot = tapped.borrow().spot_of(event).filter(|_| is_press);
        spot.into_iter().for_each(|spot| desk.apply(Edit::Tap(spot)));
    };
    let listeners =
        ["click", "keydown"].map(|name| EventListener::new(&element, name, tap.clone()));

    let measure = Closure::<dyn Fn()>::new(move || {
        let measured = board.borrow().view.size();
        size.set(measured);
    });
    let observer =
        ResizeObserver::new(measure.as_ref().unchecked_ref()).expect("every browser has it");
    observer.observe(&element);
    on_cleanup(move || {
        observer.disconnect();
        drop((measure, listeners));
    });
    on_mount(move || _ = browser::element(".editor .board").append_child(&element));
    view! { div(class="board first", tabindex="-1", role="group", aria-label=say!(board), aria-describedby="editor-status", data-numbers="true") }
}

impl Board {
    fn draw(&mut self, size: Size, table: &Position, cursor: Spot, is_moving: bool) {
        if size.height == 0.0 {
            return;
        }
        // One row, as real cards lie, and the same for any cards, so that no place moves.
        let (screen, deal) = (
            Screen {
                size,
                stock_on_left: !browser::matches("(pointer: coarse)"),
                one_row: true,
                ..Screen::default()
            },
            Position::deal(*table.rules(), DealNumber::MAX),
        );
        let earlier = self.fitted.take();
        let motion = if earlier.as_ref().is_some_and(|it| it.screen == screen) {
            Motion::Move
        } else {
            Motion::None
        };
        let fitted = self.fitted.insert(Fitted::new(
            screen,
            Needs::of((&deal).into()),
            table.into(),
            earlier,
        ));
        let had_focus = is_moving || browser::find(".editor .place:focus").is_some();
        let chosen = if is_moving && cursor.index.is_none() {
            Spot::free_end(cursor.place, table)
        } else {
            cursor
        };
        self.view.lay_out(table.into(), &fitted.layout);
        self.view.draw(table, fitted, &Marks::of_cursor(chosen), motion);
        if had_focus {
            self.view.focus(cursor.place);
        }
    }

    /// A key or a screen reader means a place's free card, and a pointer whatever is under it.
    fn spot_of(&self, event: &web_sys::Event) -> Option<Spot> {
        let Some(click) = event.dyn_ref::<MouseEvent>().filter(|click| click.detail() > 0) else {
            return self.view.spot_of(event.target()?.dyn_ref()?);
        };
        let bounds = self.view.element.get_bounding_client_rect();
        let [x, y] = [
            f64::from(click.client_x()) - bounds.left(),
            f64::from(click.client_y()) - bounds.top(),
        ];
        self.fitted.as_ref()?.layout.spot_at(Point { x: x as f32, y: y as f32 })
    }
}

pub fn shift_focus(by: isize) {
    let places = Vec::from_iter(browser::all(".editor .place"));
    let at = places.iter().position(|place| place.matches(":focus") == Ok(true)).unwrap_or(0);
    _ = places[(at as isize + by).rem_euclid(places.len() as isize) as usize].focus();
}
