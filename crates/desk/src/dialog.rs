//! The dialog: its frame, its events, and keeping the focus while its contents are replaced.

use js_sys::Promise;
use tinygames_web::dom;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Event, HtmlDialogElement, HtmlElement};

use crate::{
    actions, html, site,
    state::{self, View},
    views,
};

fn find(selector: &str) -> Option<HtmlElement> {
    dom::document().query_selector(selector).ok().flatten().map(JsCast::unchecked_into)
}

/// Adds the dialog and its style sheet to the page, the first time.
pub async fn prepare() {
    if find("#desk").is_some() {
        return;
    }
    let body = find("body").unwrap_throw();
    let dialog = dom::add(&body, "dialog", "");
    dialog.set_id("desk");
    dom::set(&dialog, "aria-labelledby", "desk-title");
    dialog.set_inner_html(include_str!("frame.html"));
    let listener = Closure::<dyn Fn(Event)>::new(handle).into_js_value();
    for kind in ["click", "change", "submit"] {
        let _ = dialog.add_event_listener_with_callback(kind, listener.unchecked_ref());
    }

    let style = dom::add(&find("head").unwrap_or(body), "link", "");
    let loaded = Promise::new(&mut |resolve, _| {
        style.set_onload(Some(&resolve));
        style.set_onerror(Some(&resolve));
    });
    dom::set(&style, "rel", "stylesheet");
    dom::set(&style, "href", &(site::address() + "desk.css"));
    let _ = JsFuture::from(loaded).await;
}

/// A button acts when it is pressed, a form when it is sent, and a field when it changes.
fn handle(event: Event) {
    let selector = match event.type_().as_str() {
        "click" => "button[data-desk]",
        "submit" => "form[data-desk]",
        _ => "select[data-desk],input[data-desk]",
    };
    let Some(control) = event.target().and_then(|target| dom::closest(target.unchecked_ref(), selector))
    else {
        return;
    };
    event.prevent_default();
    let action = control.get_attribute("data-desk").unwrap_or_default();
    spawn_local(async move { actions::act(&action, control.unchecked_ref()).await });
}

/// Closes whichever dialog is open.
pub fn close() {
    if let Some(open) = find("dialog[open]") {
        open.unchecked_ref::<HtmlDialogElement>().close();
    }
}

/// Opens the desk in place of any other dialog.
pub fn open() {
    close();
    say("", false);
    draw();
    let _ = dom::get("desk").unchecked_ref::<HtmlDialogElement>().show_modal();
    dom::get("desk-view").set_scroll_top(0);
    if let Some(first) = find("#desk-tabs:not([hidden]) [aria-pressed=true], #desk-view button") {
        let _ = first.focus();
    }
}

/// Shows a message above the view, and has it read out.
pub fn say(text: &str, is_error: bool) {
    let place = dom::emptied("desk-message");
    if !text.is_empty() {
        html::add(&place, if is_error { "p.error" } else { "p" }, text);
    }
}

/// Replaces the dialog's contents with what the state says. The focus stays with its control, or the one
/// that took its place.
pub fn draw() {
    let focused = dom::focused().filter(|focused| dom::closest(focused, "#desk").is_some());
    state::with(|desk| {
        let (dialog, sharing) = (dom::get("desk"), desk.view == View::Share);
        dom::set(&dialog, "data-game", &desk.place.game);
        dom::set_flag(&dialog, "data-sharing", sharing);
        dom::set_text("desk-title", if sharing { "Share" } else { "Your games" });
        dom::show("desk-tabs", !sharing);
        dom::show("desk-games", !sharing && desk.view != View::Data);
        let tabs = dom::emptied("desk-tabs");
        for (view, name, label) in View::TABS {
            dom::set_flag(
                &html::button(&tabs, label, &format!("view:{name}")),
                "aria-pressed",
                view == desk.view,
            );
        }
        let games = dom::emptied("desk-games");
        for slug in desk.games() {
            let button = html::button(&games, site::title(&slug), &format!("game:{slug}"));
            dom::set_flag(&button, "aria-pressed", slug == desk.place.game);
        }
        let scrolled = dom::get("desk-view").scroll_top();
        let view = dom::emptied("desk-view");
        views::draw(desk, &view);
        view.set_scroll_top(scrolled);
    });
    if let Some(lost) = focused.filter(|focused| !focused.is_connected()) {
        let twin = ["data-desk", "aria-label"].into_iter().find_map(|name| {
            find(&format!("#desk [{name}=\"{}\"]:not(:disabled)", lost.get_attribute(name)?))
        });
        let _ = find("#desk [data-next]").or(twin).unwrap_or_else(|| dom::get("desk-view")).focus();
    }
}
