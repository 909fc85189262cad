//! What the player's games add to the hub.

use std::cell::RefCell;

use tinygames_app::library::home;
use tinygames_saves::{Device, StoredGames};
use wasm_bindgen_futures::spawn_local;

use super::stored;
use crate::{database, device::Browser, dom};

/// How often the hub looks at the date, in milliseconds.
const DATE_EVERY: u32 = 15_000;

thread_local! {
    /// Each slot as it was written, and as it was last filled.
    static SLOTS: RefCell<Vec<[String; 2]>> = const { RefCell::new(Vec::new()) };
}

/// Fills the hub's slots, and keeps them true as other tabs play and the date changes.
pub fn fill_hub() {
    let listener = dom::callback(|_| refresh());
    dom::listen(&dom::window(), &["pageshow", "storage", "visibilitychange"], &listener);
    database::on_change(&listener);
    spawn_local(async {
        let mut shown = None;
        loop {
            if shown.replace(Browser.now().day) != Some(Browser.now().day) {
                refresh();
            }
            dom::sleep(DATE_EVERY).await;
        }
    });
}

fn refresh() {
    if dom::document().hidden() {
        return;
    }
    spawn_local(async {
        let stores = stored::stores(&[]);
        let library = stored::upgraded(&stores, async || StoredGames::load_overview(&stores).await).await;
        home::slots(&library, Browser.now().day).into_iter().enumerate().for_each(fill);
        let layout = if library.games().next().is_some() { "has-games" } else { "no-games" };
        dom::set(&dom::get("app"), "data-layout", layout);
    });
}

/// A slot that has not changed is left alone, so that a link in it keeps the focus.
fn fill((place, (id, html)): (usize, (String, Option<String>))) {
    let slot = dom::find(&dom::root(), &format!("#{id}"));
    SLOTS.with_borrow_mut(|slots| {
        if place == slots.len() {
            let written = slot.as_ref().map(|slot| slot.inner_html()).unwrap_or_default();
            slots.push([written.clone(), written]);
        }
        let [written, shown] = &mut slots[place];
        let html = html.unwrap_or_else(|| written.clone());
        if let Some(slot) = slot.filter(|_| html != *shown) {
            slot.set_inner_html(&html);
            *shown = html;
        }
    });
}
