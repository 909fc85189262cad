//! Applies the settings to the page, and reads back the colours that the canvas must match.

use tinygames_app::kit::settings::{Settings, Switch};
use tinygames_ui::ColourScheme;

use crate::dom;

const DARK: &str = "(prefers-color-scheme: dark)";
const STILL: &str = "(prefers-reduced-motion: reduce)";
const FORCED: &str = "(forced-colors: active)";

/// The system's preferences that change what [`apply`] gives.
pub const PREFERENCES: [&str; 3] = [DARK, STILL, FORCED];

/// Gives the colours, and whether animations are left out.
pub fn apply(settings: &Settings) -> (ColourScheme, bool) {
    let root = dom::root();
    // With forced colours the page ignores our theme, so the canvas must follow the system too.
    let chosen = Some(settings.theme()).filter(|&theme| theme != "system" && !dom::matches(FORCED));
    dom::set_or_remove(&root, "data-theme", chosen);
    let is_still = settings.is_on(Switch::ReducedMotion) || dom::matches(STILL);
    dom::set(&root, "data-still", if is_still { "true" } else { "false" });
    let style = dom::window().get_computed_style(&root).ok().flatten();
    let token =
        |name: &str| style.as_ref().and_then(|style| style.get_property_value(name).ok()).unwrap_or_default();
    (ColourScheme::read(chosen.map_or_else(|| dom::matches(DARK), |theme| theme == "dark"), &token), is_still)
}
