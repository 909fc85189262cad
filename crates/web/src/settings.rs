//! The settings that all games share.

use tinygames_ui::Theme;
use wasm_bindgen::UnwrapThrowExt;
use web_sys::UrlSearchParams;

use crate::dom;

/// Where they are stored. The loader reads the theme from here too, before the first paint.
pub const KEY: &str = "tinygames:settings";

/// Each switch's name, and the value that it stores when it is off and on. The default stores nothing.
const SWITCHES: [(&str, [Option<&str>; 2]); 4] = [
    ("sound", [Some("off"), None]),
    ("haptics", [Some("off"), None]),
    ("motion", [None, Some("reduced")]),
    ("characters", [Some("off"), None]),
];

/// The settings as they take effect, the system's preferences included.
#[derive(Default)]
pub struct Settings {
    pub theme: Theme,
    pub sound: bool,
    pub haptics: bool,
    pub reduced_motion: bool,
    /// Whether letters, digits and `?` act as keys.
    pub characters: bool,
}

fn stored() -> UrlSearchParams {
    let text = dom::storage().and_then(|storage| storage.get_item(KEY).ok().flatten());
    UrlSearchParams::new_with_str(&text.unwrap_or_default()).unwrap_throw()
}

impl Settings {
    /// Puts the stored settings in the menu's form, and applies them.
    pub fn load() -> Self {
        let stored = stored();
        let theme = stored.get("theme").filter(|theme| theme == "light" || theme == "dark");
        dom::field("theme").set_value(theme.as_deref().unwrap_or("system"));
        for (name, [off, on]) in SWITCHES {
            let value = stored.get(name);
            dom::field(name).set_checked(if on.is_some() {
                value.as_deref() == on
            } else {
                value.as_deref() != off
            });
        }
        Self::apply()
    }

    /// Stores the menu's form, and applies it. Where storage is blocked it holds for this page alone.
    pub fn save() -> Self {
        // Starting from what is stored keeps any setting that a later release has added.
        let stored = stored();
        stored.set("v", "1");
        stored.set("theme", &dom::field("theme").value());
        for (name, values) in SWITCHES {
            match values[usize::from(dom::field(name).checked())] {
                Some(value) => stored.set(name, value),
                None => stored.delete(name),
            }
        }
        if let Some(storage) = dom::storage() {
            let _ = storage.set_item(KEY, &String::from(stored.to_string()));
        }
        Self::apply()
    }

    /// Applies the menu's form.
    pub fn apply() -> Self {
        let (root, chosen) = (dom::root(), dom::field("theme").value());
        // With forced colours the page ignores our theme, so the canvas must follow the system too.
        let follows_system = chosen == "system" || dom::matches("(forced-colors: active)");
        dom::set_or_remove(&root, "data-theme", (!follows_system).then_some(&chosen));
        let dark =
            if follows_system { dom::matches("(prefers-color-scheme: dark)") } else { chosen == "dark" };
        let style = dom::window().get_computed_style(&root).ok().flatten();
        let token = |name: &str| {
            style.as_ref().and_then(|style| style.get_property_value(name).ok()).unwrap_or_default()
        };
        let reduced_motion =
            dom::field("motion").checked() || dom::matches("(prefers-reduced-motion: reduce)");
        dom::set_flag(&root, "data-still", reduced_motion);
        Self {
            theme: Theme::read(dark, &token),
            sound: dom::field("sound").checked(),
            haptics: dom::field("haptics").checked(),
            reduced_motion,
            characters: dom::field("characters").checked(),
        }
    }
}
