//! Your own cards: the board editor, with the text that says the same.

mod board;
mod status;
mod typing;

use sycamore::prelude::*;
use thieves_app::editor::{Edit, Editor, Obstacle};
use thieves_app::play::Form;
use thieves_app::store::device::Device;
use thieves_rules::RuleSet;
use thieves_words::say;
use wasm_bindgen::JsCast;
use web_sys::{HtmlSelectElement, KeyboardEvent};

use super::host::Host;
use super::pad;
use crate::browser::{self, Browser};

/// The text outlives its dialog and a reload, so that no slip loses the work.
const DRAFT: &str = "thieves.draft";

#[derive(Clone, Copy)]
struct Desk {
    editor: Signal<Editor>,
    /// Whether the cards as they stand have been turned down.
    is_refused: Signal<bool>,
    /// Whether the card last asked for is not to be had.
    is_spent: Signal<bool>,
}

impl Desk {
    fn apply(self, edit: Edit) {
        self.is_refused.set(false);
        self.is_spent.set(false);
        self.editor.update(|editor| editor.apply(edit));
    }

    /// A signal that changes only when the value does.
    fn watch<T: PartialEq>(self, read: impl Fn(&Editor) -> T + 'static) -> ReadSignal<T> {
        create_selector(move || self.editor.with(&read))
    }
}

pub fn view(host: &'static Host) -> View {
    let draft = host.draft.take().or_else(|| Browser::new().get(DRAFT)).unwrap_or_default();
    let (game, in_play) = (host.game(), cards_in_play(host));
    let mut editor = Editor::new(&draft, game.rules());
    // Where a wrong card comes to light in play, it is mended in the cards as they now lie.
    if let Some(cards) = &in_play
        && editor.game().is_ok_and(|drafted| drafted.start == *game.start())
    {
        editor = Editor::new(cards, game.rules());
    }
    let in_play = in_play.filter(|cards| cards != editor.text());
    let editor = create_signal(editor);
    let desk = Desk { editor, is_refused: create_signal(false), is_spent: create_signal(false) };
    let (text, rules) = (desk.watch(|it| it.text().to_owned()), desk.watch(Editor::rules));
    create_effect(move || {
        host.draft.set(Some(text.get_clone()));
        text.with(|text| match text.is_empty() {
            true => Browser::new().remove(DRAFT),
            false => _ = Browser::new().set(DRAFT, text),
        })
    });
    let submit = move |solve: bool| match editor.with(Editor::game) {
        Ok(game) => host.send(Form::OwnCards { text: game.to_string(), solve }),
        Err(_) => {
            desk.is_refused.set(true);
            browser::find(".editor .answers button").map(|first| first.focus());
        }
    };
    let is_all_known = desk.watch(|editor| match editor.game() {
        Ok(game) => game.resolved().is_ok_and(|it| it.start.position().unknown_cards() == 0),
        Err(obstacle) => obstacle == Obstacle::HowManyRedeals,
    });
    let is_typing = create_signal(false);
    let toggle_typing = move |_| {
        is_typing.set(!is_typing.get());
        browser::find("[data-is-typing=true] textarea").map(|text| text.focus());
    };
    let pad = pad::view(
        desk.watch(Editor::offered),
        rules,
        move |card| desk.apply(Edit::Put(card)),
        move || desk.apply(Edit::Undo),
        desk.is_spent,
    );
    let (games, board, tools, status, typing) = (
        games(desk, rules),
        board::view(desk),
        tools(desk, rules),
        status::view(desk, in_play),
        typing::view(desk, rules),
    );
    view! {
        div(class="editor", data-is-typing=is_typing.get().to_string(), on:keydown=move |event| on_key(desk, &event), on:paste=move |event: web_sys::Event| typing::paste(desk, &event)) {
            div(class="editor-bar") {
                (games)
                button(r#type="button", class="plain to-typing", aria-pressed=is_typing.get().to_string(), on:click=toggle_typing) { (say!(type_cards)) }
                button(r#type="button", class="plain solve", hidden=!is_all_known.get(), on:click=move |_| submit(true)) { (say!(solve)) }
                button(r#type="button", class="primary", on:click=move |_| submit(false)) { (say!(play)) }
            }
            (board) (status) (tools) (pad) (typing)
        }
    }
}

/// Of the game on the table, if that is the player's own cards and has begun.
fn cards_in_play(host: &Host) -> Option<String> {
    let game = Some(host.game())
        .filter(|game| !game.summary.is_dealt() && game.summary.is_in_progress())?;
    Some(game.position().to_string())
}

fn games(desk: Desk, rules: ReadSignal<RuleSet>) -> View {
    let option = |&game: &RuleSet| view! { option(value=game.name, prop:selected=rules.get() == game) { (game.title()) } };
    let options = Vec::from_iter(RuleSet::ALL.iter().map(option));
    let choose = move |event: web_sys::Event| {
        let name = event.target().map(|list| list.unchecked_into::<HtmlSelectElement>().value());
        name.and_then(|name| name.parse().ok())
            .into_iter()
            .for_each(|game| desk.apply(Edit::Game(game)));
    };
    view! { select(aria-label=say!(game_label), on:change=choose) { (options) } }
}

/// They stay focusable with nothing to do, so that the keyboard never loses its place.
fn tools(desk: Desk, rules: ReadSignal<RuleSet>) -> View {
    let tool = |(label, key, edit): (&'static str, &'static str, Edit)| {
        let (tried, is_for_backs, is_move) =
            (edit.clone(), edit == Edit::FaceDown, edit == Edit::Move);
        let (is_idle, is_on) = (
            desk.watch(move |it| !it.can(tried.clone())),
            desk.watch(move |it| is_move && it.is_moving()),
        );
        view! {
            button(r#type="button", class=if is_on.get() { "primary" } else { "plain" }, title=key, hidden=is_for_backs && rules.get().face_down == 0, aria-disabled=is_idle.get().to_string(), on:click=move |_| desk.apply(edit.clone())) { (label) }
        }
    };
    let tools = [
        (say!(tool_face_down), "F", Edit::FaceDown),
        (say!(tool_move), "M", Edit::Move),
        (say!(tool_remove), say!(key_delete), Edit::Remove),
        (say!(tool_clear), "", Edit::Clear),
        (say!(tool_next), "→", Edit::Across(1)),
    ];
    let tools = Vec::from(tools.map(tool));
    view! { div(class="editor-tools") { (tools) } }
}

fn on_key(desk: Desk, event: &KeyboardEvent) {
    let is_command = event.ctrl_key() || event.meta_key();
    let edit = match &*event.key().to_ascii_lowercase() {
        _ if browser::find(":is(textarea, select):focus").is_some() => return,
        "z" if is_command => Edit::Undo,
        _ if is_command || event.alt_key() => return,
        "arrowleft" => Edit::Across(-1),
        "arrowright" => Edit::Across(1),
        "arrowup" => Edit::Along(-1),
        "arrowdown" => Edit::Along(1),
        "f" | "?" => Edit::FaceDown,
        "m" => Edit::Move,
        "delete" => Edit::Remove,
        _ => return,
    };
    event.prevent_default();
    // A card that is being moved goes where Enter is pressed, so the arrows then move only the focus.
    match edit {
        Edit::Across(by) if desk.editor.with(Editor::is_moving) => board::shift_focus(by),
        edit => desk.apply(edit),
    }
}
