//! The editor's options, slots and keypad.

use maud::{Markup, html};
use tinygames_text::{Worded, entry, shared, together};

use super::{Editor, Msg};
use crate::kit::{Context, Controls, Draw, Parts, widgets};

impl<G: Worded, P> Draw<P> for Editor<G> {
    fn draw(&self, _: &P, _: &Context, controls: &Controls<Msg>, parts: &mut Parts) {
        let title = if self.is_secret { together::set_a_code() } else { entry::set_up() };
        parts.dialog = controls.dialog("editor", title, body(self, controls));
    }
}

fn body<G: Worded>(editor: &Editor<G>, controls: &Controls<Msg>) -> Markup {
    let (slots, is_wanted) =
        (controls.nested(Msg::Slots), |name: &str| editor.entry.position_options().contains(&name));
    let button = |label, note, msg| controls.button(label, msg).note(note).once(true);
    let ways_on = html! {
        @if editor.is_secret {
            (button(together::hand_over(), together::hand_over_note(), Msg::PlayOn))
            (button(together::make_a_link(), together::make_a_link_note(), Msg::Share))
        } @else {
            @if tinygames_coach::has_coach(G::SLUG) { (controls.button(entry::ask(), Msg::Ask).primary().once(true)) }
            (button(entry::play_on(), entry::play_on_note(), Msg::PlayOn))
        }
    };
    html! {
        div.secret[editor.is_secret] {
            details {
                summary { (entry::options()) " " small { (if editor.is_secret { G::listed_options(editor.options, |spec, _| is_wanted(spec.name)) } else { G::options_name(editor.options) }) } }
                fieldset { (widgets::options(editor.options, is_wanted, controls, Msg::Options)) }
            }
            (editor.form.fields(&slots))
            @if !editor.is_secret {
                div.actions { (controls.button(entry::clear(), Msg::Clear)) (controls.button(shared::share(), Msg::Share))
                    (button(entry::follow(), entry::follow_note(), Msg::Follow))
                }
            }
        }
        footer {
            (editor.form.keypad(&slots))
            div.choices { (ways_on) }
        }
    }
}
