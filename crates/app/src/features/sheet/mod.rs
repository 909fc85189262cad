//! A screen's own list, such as the codes that are still possible, in a dialog.

use maud::html;
use tinygames_ui::Sheet;

use crate::kit::{Context, Controls, Draw, Feature, NoMsg, Parts};

impl<P> Feature<P> for Sheet {
    type Msg = NoMsg;
}

impl<P> Draw<P> for Sheet {
    fn draw(&self, _: &P, _: &Context, controls: &Controls<NoMsg>, parts: &mut Parts) {
        let body = html! { p { (self.note) } ul #sheet-items { @for item in &self.items { li { (item) } } } };
        parts.dialog = controls.dialog("sheet", self.title.clone(), body);
    }
}
