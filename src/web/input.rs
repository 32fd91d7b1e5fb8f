//! Turning DOM events into messages. The listeners are delegated, and registered once.

use super::dom::{cell_of, document, field_value, find, grid, window};
use super::guard;
use super::promise::{callback, settle};
use super::runtime::ask;
use crate::app::{App, Key, Message};
use crate::model::{Cell, limits};
use crate::play::Pointer;
use wasm_bindgen::prelude::*;
use web_sys::{
    AddEventListenerOptions, Element, Event, EventTarget, HtmlInputElement, KeyboardEvent,
    MediaQueryList, PointerEvent,
};

type Handler = fn(&Event) -> Option<Message>;

pub fn listen() {
    let grid = grid();
    on(&grid, "pointerdown", pointer_down);
    on(&grid, "pointermove", pointer_move);
    on(&grid, "pointerup", |event| {
        pointer(event, true).map(Message::PointerUp)
    });
    for lost in ["pointercancel", "pointerleave"] {
        on(&grid, lost, |event| {
            Some(Message::PointerLost(as_pointer(event).pointer_id()))
        });
    }
    on(&grid, "click", |event| {
        Some(Message::Click(cell_of(&target(event)?)))
    });
    on(&grid, "focusin", |event| {
        cell_of(&target(event)?).map(Message::Focus)
    });
    on(&grid, "keydown", key);
    on(&grid, "touchmove", keep_the_drag);
    on(&grid, "contextmenu", no_menu_under_a_press);

    let window = window();
    guard::listen();
    on(&window, "keydown", |event| {
        (event.unchecked_ref::<KeyboardEvent>().key() == "Escape").then_some(Message::Escape)
    });
    on(&window, "click", action);
    on(&window, "input", field);
    on(&find("#file").unwrap_throw(), "change", file);
    on(&window, "hashchange", |_| link());
    on(&window, "beforeprint", |_| Some(Message::Printing(true)));
    on(&window, "afterprint", |_| Some(Message::Printing(false)));
    // Some ways of printing, and a developer's print preview, only change the medium.
    if let Ok(Some(print)) = window.match_media("print") {
        on(&print, "change", |event| {
            event
                .target()?
                .unchecked_ref::<MediaQueryList>()
                .matches()
                .then_some(Message::Printing(true))
        });
    }
    on(&window, "close", |_| {
        find("dialog[open]")
            .is_none()
            .then_some(Message::DialogClosed)
    });
    on(&window, "visibilitychange", |_| {
        Some(Message::Visible(!document().hidden()))
    });
}

fn on(target: &EventTarget, name: &str, handler: Handler) {
    let options = AddEventListenerOptions::new();
    options.set_passive(false);
    // A dialog's `close` does not bubble.
    options.set_capture(name == "close");
    let listener = callback(Box::new(move |event| handler(event.unchecked_ref()))).unchecked_into();
    let _ = target
        .add_event_listener_with_callback_and_add_event_listener_options(name, &listener, &options);
}

fn target(event: &Event) -> Option<Element> {
    event.target()?.dyn_into().ok()
}

fn as_pointer(event: &Event) -> &PointerEvent {
    event.unchecked_ref()
}

fn pointer(event: &Event, find_cell: bool) -> Option<Pointer> {
    let (event, grid) = (as_pointer(event), grid());
    let (x, y) = (event.client_x() as f32, event.client_y() as f32);
    let bounds = grid.get_bounding_client_rect();
    let cell_pixels = bounds.width() as f32 / grid.child_element_count() as f32;
    // A touch keeps its first cell as the event's target, so ask what is under it now.
    let under = find_cell
        .then(|| document().element_from_point(x, y))
        .flatten();
    let (x, y) = (
        (x - bounds.left() as f32) / cell_pixels,
        (y - bounds.top() as f32) / cell_pixels,
    );
    // Rounding leaves hairlines between cells, where only the row is hit.
    let between = |row: &Element| {
        (row.parent_element()? == grid).then_some(Cell {
            row: y as usize,
            col: x as usize,
        })
    };
    Some(Pointer {
        id: event.pointer_id(),
        cell: under.and_then(|it| cell_of(&it).or_else(|| between(&it))),
        x,
        y,
        cell_pixels,
        alone: event.is_primary(),
        doubtful: guard::doubts(event),
    })
}

fn pointer_down(event: &Event) -> Option<Message> {
    let down = as_pointer(event);
    if down.button() != 0 {
        return None;
    }
    // So that a release outside the board or the window still arrives. A touch has this already.
    if down.pointer_type() != "touch" && !guard::has_no_size(down) {
        let _ = grid().set_pointer_capture(down.pointer_id());
    }
    pointer(event, true).map(Message::PointerDown)
}

fn pointer_move(event: &Event) -> Option<Message> {
    // Letting go of the left button while the right is held comes as a move.
    let moved = as_pointer(event);
    let released = moved.button() == 0 && moved.buttons() & 1 == 0 && moved.buttons() != 0;
    pointer(event, ask(App::needs_cell)).map(if released {
        Message::PointerUp
    } else {
        Message::PointerMove
    })
}

/// Left alone, a fast drag ends as a fling in Chromium, which swallows the next tap's click; and
/// a drag beside a resting thumb is a pinch.
fn keep_the_drag(event: &Event) -> Option<Message> {
    if event.cancelable() && ask(App::has_one_finger) {
        event.prevent_default();
    }
    None
}

/// A menu opened by a long press or a right click would take the release with it.
fn no_menu_under_a_press(event: &Event) -> Option<Message> {
    if ask(App::is_pressed) {
        event.prevent_default();
    }
    None
}

fn action(event: &Event) -> Option<Message> {
    let button = target(event)?.closest("[data-action]").ok()??;
    let value = button.get_attribute("value").unwrap_or_default();
    Some(Message::Action(button.get_attribute("data-action")?, value))
}

fn key(event: &Event) -> Option<Message> {
    let pressed: &KeyboardEvent = event.unchecked_ref();
    let key = Key::parse(
        &pressed.key(),
        pressed.ctrl_key(),
        pressed.alt_key(),
        pressed.meta_key(),
    )?;
    event.prevent_default();
    let held = pressed.repeat() && !matches!(key, Key::Step(_));
    (!held).then_some(Message::Key(key, cell_of(&target(event)?)?))
}

fn field(event: &Event) -> Option<Message> {
    let field = target(event)?;
    let id = field.id();
    (id != "file").then(|| Message::Field(id, field_value(&field)))
}

fn file(event: &Event) -> Option<Message> {
    let input: HtmlInputElement = target(event)?.unchecked_into();
    let start = input
        .files()?
        .get(0)?
        .slice_with_i32_and_i32(0, limits::LIST_BYTES as i32 + 1);
    let read = |buffer| Some(Message::File(js_sys::Uint8Array::new(&buffer).to_vec()));
    let reading = start.map(|start| start.array_buffer().unchecked_into());
    settle(
        reading,
        Box::new(read),
        Box::new(|_| Some(Message::FileUnreadable)),
    );
    // So that the same file can be opened again after it has been edited.
    input.set_value("");
    None
}

pub fn link() -> Option<Message> {
    Some(Message::Link(
        window().location().hash().ok()?.get(1..)?.into(),
    ))
}
