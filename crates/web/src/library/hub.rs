//! The hub's dailies and streaks.

use tinygames_app::library::daily_line;
use tinygames_saves::{Device, Library};
use wasm_bindgen_futures::spawn_local;

use super::stored;
use crate::{database, device::Browser, dom};

/// How often the hub looks at the date, in milliseconds.
const DATE_EVERY: u32 = 15_000;

/// Shows how each game's daily stands, and keeps that true as other tabs play and the date changes.
pub fn show_dailies() {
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

pub fn refresh() {
    if dom::document().hidden() {
        return;
    }
    spawn_local(async {
        let stores = stored::stores(&[]);
        let library = stored::upgraded(&stores, async || Library::load_dailies(&stores).await).await;
        for link in dom::find_all(&dom::root(), "[data-daily]") {
            let slug = link.get_attribute("data-daily").unwrap_or_default();
            let (line, is_done) = daily_line(&library.dailies(&slug), Browser.now().day);
            dom::set(&link, "data-done", if is_done { "true" } else { "false" });
            link.last_element_child()
                .iter()
                .for_each(|place| place.set_text_content(Some(&String::from(&line))));
        }
        for advice in dom::find_all(&dom::root(), "[data-with-games]") {
            advice.set_hidden(library.games().next().is_none());
        }
    });
}
