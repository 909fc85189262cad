//! The site around a page, and the browser's clipboard and share sheet.

use tinygames_app::kit::Site;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{HtmlDocument, ShareData};

use crate::{dom, language, loader, locale};

/// Whether the navigator has this member. Many exist only on secure pages, or in some browsers.
fn navigator_has(member: &str) -> bool {
    dom::member(&dom::window().navigator(), member).is_truthy()
}

pub fn site() -> Site {
    Site {
        address: loader::site(),
        own_game: dom::root().get_attribute("data-game"),
        subject: dom::document().body().and_then(|body| body.get_attribute("data-game")),
        languages: language::on_offer(),
        chosen_language: language::chosen(),
        first_weekday: locale::first_weekday(),
        agent: dom::window().navigator().user_agent().unwrap_or_default(),
        can_share: navigator_has("share"),
        can_persist: navigator_has("storage"),
        is_installed: dom::matches("(display-mode: standalone)") || navigator_has("standalone"),
        ..Site::default()
    }
}

/// Goes to an address as a link would, which from a frame is outside it. With a name, it is saved as that file.
pub fn follow(address: &str, file_name: Option<&str>) {
    let link = dom::add(&dom::root(), "a", "");
    dom::set(&link, "href", address);
    dom::set_or_remove(&link, "download", file_name);
    link.click();
    link.remove();
}

/// Puts a text on the clipboard. False if the browser will not.
pub async fn copy(text: &str) -> bool {
    if navigator_has("clipboard")
        && JsFuture::from(dom::window().navigator().clipboard().write_text(text)).await.is_ok()
    {
        return true;
    }
    // In another page's frame, only a selection can be copied, and only from within any open dialog.
    let (focused, parent) =
        (dom::focused(), dom::find(&dom::root(), "dialog[open]").unwrap_or_else(|| dom::get("app")));
    let field = dom::add(&parent, "textarea", "unseen");
    field.set_text_content(Some(text));
    dom::focus(&field);
    dom::call(&field, "select", &JsValue::UNDEFINED);
    let is_copied = dom::document().unchecked_ref::<HtmlDocument>().exec_command("copy").unwrap_or(false);
    field.remove();
    focused.iter().for_each(dom::focus);
    is_copied
}

/// Offers a text and a URL to the system's share sheet. False if the browser will not, as in another page's frame.
pub async fn send(text: &str, url: &str) -> bool {
    if !navigator_has("share") {
        return false;
    }
    let data = ShareData::new();
    if !text.is_empty() {
        data.set_text(text);
    }
    // An empty one would stand for this page.
    if !url.is_empty() {
        data.set_url(url);
    }
    let sent = JsFuture::from(dom::window().navigator().share_with_data(&data)).await;
    // The first is the player thinking better of it, and the second a sheet that is still open.
    sent.err().is_none_or(|error| {
        ["AbortError", "InvalidStateError"].iter().any(|name| dom::member(&error, "name") == *name)
    })
}
