//! Doing what a program asks for. Each wasm module names one of the two runners, and so carries
//! only the code for its own effects.

use super::dom::{body, cell_element, complain, document, find, require, window};
use super::feedback;
use super::promise::{self, settle};
use crate::ui::{Asset, Effect, Event, Handover};
use std::rc::Rc;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, CustomEvent, CustomEventInit, HtmlDialogElement, HtmlElement, ShareData, Url};

/// The DOM event that carries a [`Handover`].
pub const HANDOVER: &str = "wordsearch-handover";

pub type Runner = fn(Effect, Rc<dyn Fn(Event)>) -> Option<()>;

pub fn run_for_game(effect: Effect, reply: Rc<dyn Fn(Event)>) -> Option<()> {
    match effect {
        Effect::Focus(cell) => cell_element(cell)?
            .unchecked_into::<HtmlElement>()
            .focus()
            .ok()?,
        Effect::ShowWord(place) => show_word(place)?,
        Effect::Vibrate(millis) => feedback::vibrate(millis)?,
        Effect::ClearFragment => {
            let location = window().location();
            let address = location.pathname().ok()? + &location.search().ok()?;
            let history = window().history().ok()?;
            history
                .replace_state_with_url(&JsValue::NULL, "", Some(&address))
                .ok()?;
        }
        Effect::FetchUpdate => settle(promise::update(), Rc::new(move |_| reply(Event::NoUpdate))),
        shared => run_for_any(shared, reply)?,
    }
    Some(())
}

pub fn run_for_studio(effect: Effect, reply: Rc<dyn Fn(Event)>) -> Option<()> {
    match effect {
        Effect::Click(selector) => require(&body(), selector)?
            .unchecked_into::<HtmlElement>()
            .click(),
        Effect::Send(link) => {
            let data = ShareData::new();
            data.set_url(&link);
            // Closing the sheet counts as a failure, and the link is still on screen either way.
            let sharing = window().navigator().share_with_data(&data);
            settle(Ok(sharing.unchecked_into()), Rc::new(drop));
        }
        Effect::Download { name, text } => download(&name, &text)?,
        Effect::Chime(notes) => feedback::chime(&notes)?,
        Effect::Print => window().print().ok()?,
        Effect::Persist => settle(promise::persist(), Rc::new(drop)),
        shared => run_for_any(shared, reply)?,
    }
    Some(())
}

fn run_for_any(effect: Effect, reply: Rc<dyn Fn(Event)>) -> Option<()> {
    match effect {
        Effect::Dialog(selector) => show_dialog(selector)?,
        Effect::Copy(text) => settle(
            promise::copy(&text),
            Rc::new(move |done| reply(Event::Copied(done.map(drop).ok_or(text.clone())))),
        ),
        Effect::Load(asset) => settle(
            promise::load(match asset {
                Asset::Themes => "themes",
                Asset::Studio => "studio",
            }),
            Rc::new(move |text| reply(Event::Loaded(asset, text.and_then(|it| it.as_string())))),
        ),
        Effect::Hand(handover) => hand(&handover)?,
        _ => complain("That effect is the other module’s"),
    }
    Some(())
}

/// `scrollIntoView` would scroll the page too, and take Hint from under the finger.
fn show_word(place: usize) -> Option<()> {
    let words = require(&body(), "#words")?;
    let (list, word) = (
        words.parent_element()?,
        words.children().item(place as u32)?,
    );
    let (room, word) = (
        list.get_bounding_client_rect(),
        word.get_bounding_client_rect(),
    );
    let below = (word.bottom() - room.bottom()).max(0.0);
    list.scroll_by_with_x_and_y(0.0, below.min(word.top() - room.top()));
    Some(())
}

fn show_dialog(selector: Option<&str>) -> Option<()> {
    // Closing first hands focus back to the page, where the next dialog will return it too.
    if let Some(open) = find("dialog[open]") {
        open.unchecked_into::<HtmlDialogElement>().close();
    }
    let dialog: HtmlDialogElement = require(&body(), selector?)?.unchecked_into();
    dialog.show_modal().ok()
}

fn download(name: &str, text: &str) -> Option<()> {
    let file = Blob::new_with_str_sequence(&js_sys::Array::of1(&text.into())).ok()?;
    let link: HtmlElement = document().create_element("a").ok()?.unchecked_into();
    // Safari reads the address some time after the click, so it is left until the page closes.
    link.set_attribute("href", &Url::create_object_url_with_blob(&file).ok()?)
        .ok()?;
    link.set_attribute("download", name).ok()?;
    link.click();
    Some(())
}

fn hand(handover: &Handover) -> Option<()> {
    let options = CustomEventInit::new();
    options.set_detail(&handover.to_text().into());
    let event = CustomEvent::new_with_event_init_dict(HANDOVER, &options).ok()?;
    window().dispatch_event(&event).ok().map(drop)
}
