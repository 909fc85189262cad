//! Slots to fill in, with their keypad: in the editor's dialog, and over the board of a followed game.

use maud::{Markup, html};
use tinygames_text::{Message, entry, shared, together};
use tinygames_ui::entry::{Arrangement, Entered, Group, Problem, Slot};

use super::dialogs;
use crate::{
    page::{
        command::{Command, Editing, Entering, Play},
        editor::Editor,
        following::ChanceEntry,
        form::{SlotForm, is_at_fault},
    },
    panel::{Controls, icon},
};

/// What every part of a form is drawn with.
#[derive(Clone, Copy)]
struct Painter<'a> {
    form: &'a SlotForm,
    controls: &'a Controls<Command>,
}

pub fn editor<G: Entered>(editor: &Editor<G>, controls: &Controls<Command>) -> Markup {
    let painter = Painter { form: &editor.form, controls };
    let choose = |place, value| Command::Editing(Editing::Option(place, value));
    let button = |label, command| controls.button(label, Command::Editing(command));
    let ways_on = if editor.is_secret {
        [
            (together::hand_over(), together::hand_over_note(), Editing::PlayOn),
            (together::make_a_link(), together::make_a_link_note(), Editing::Share),
        ]
    } else {
        [
            (entry::play_on(), entry::play_on_note(), Editing::PlayOn),
            (entry::follow(), entry::follow_note(), Editing::Follow),
        ]
    };
    html! {
        div.secret[editor.is_secret] {
            details {
                summary { (entry::options()) " " small { (G::options_name(editor.options)) } }
                fieldset { (dialogs::options(editor.options, |name| G::POSITION_OPTIONS.contains(&name), choose, controls)) }
            }
            (painter.groups())
            @if !editor.is_secret { div.actions { (button(entry::clear(), Editing::Clear)) (button(shared::share(), Editing::Share)) } }
        }
        footer {
            (painter.keypad(html! { @if !editor.is_secret { (controls.button(entry::blank(), Command::Entering(Entering::Pick(None)))) } }))
            div.choices { @for (label, note, command) in ways_on { (button(label, command).note(note).once(true)) } }
        }
    }
}

pub fn chance(entry: &ChanceEntry, controls: &Controls<Command>) -> Markup {
    let painter = Painter { form: &entry.form, controls };
    html! {
        div #entry .of-course[entry.is_of_course] {
            (painter.groups())
            (painter.keypad(html! {}))
            @if !entry.is_of_course { (controls.button(entry::cancel(), Command::Play(Play::Undo)).icon(icon::CLOSE)) }
        }
    }
}

impl Painter<'_> {
    /// Each problem stands under the first group that has a slot at fault, or else under the last.
    fn groups(self) -> Markup {
        let groups = &self.form.groups;
        let home = |problem: &Problem| {
            groups
                .iter()
                .position(|group| group.slots.iter().any(|slot| is_at_fault(slot, problem)))
                .unwrap_or(groups.len() - 1)
        };
        html! {
            @for (number, group) in groups.iter().enumerate() {
                @let first: usize = groups[..number].iter().map(|group| group.slots.len()).sum();
                @let mut said: Vec<_> = self.form.problems.iter().filter(|problem| home(problem) == number).map(|problem| &problem.said).collect();
                @let () = said.dedup();
                fieldset.slots {
                    @if !group.title.is_empty() { legend { (group.title) } }
                    (self.group(group, number, first))
                    div.problems id={ "problems-" (number) } role="alert" { @for said in said { p { (said) } } }
                }
            }
        }
    }

    fn group(self, group: &Group, number: usize, first: usize) -> Markup {
        let slots =
            || group.slots.iter().zip(first..).map(|(slot, place)| (slot, self.slot(slot, place, number)));
        html! {
            @match &group.arrangement {
                Arrangement::Labelled => div.labelled { @for (slot, input) in slots() { label { span { (slot.label) } (input) } } },
                Arrangement::Halves(first) => div.labelled.halves {
                    @for (place, (slot, input)) in slots().enumerate() {
                        label data-style={ "grid-column:" (1 + u8::from(place >= *first)) } { span { (slot.label) } (input) }
                    }
                },
                Arrangement::Rows(width) => div.rows data-style={ "--across:" (width) } { @for (_, input) in slots() { (input) } },
                Arrangement::Table(headings) => div.table data-style={ "--across:" (headings.len()) } {
                    @for heading in [&Message::default()].into_iter().chain(headings) { span aria-hidden="true" { (heading) } }
                    @for ((slot, input), place) in slots().zip(0usize..) {
                        @if place % headings.len() == 0 { span aria-hidden="true" { (slot.field.at.first().map_or(0, |row| row + 1)) } }
                        (input)
                    }
                },
                Arrangement::Stacks(height) => div.stacks data-style={ "--down:" (height) } { @for (_, input) in slots() { (input) } },
            }
        }
    }

    fn slot(self, slot: &Slot, place: usize, group: usize) -> Markup {
        let text = slot.fixed.map_or_else(|| self.form.text(slot).to_owned(), |value| value.to_string());
        let is_wrong = self.form.problems.iter().any(|problem| is_at_fault(slot, problem));
        let style = self.style(slot, self.form.read(slot).and_then(Result::ok), text.len());
        html! {
            @if let Some(value) = slot.fixed {
                span.slot role="img" aria-label=(entry::holds(slot.label.clone(), slot.name(value))) data-style=(style) { (text) }
            } @else {
                // A phone's own keyboard would cover the keypad.
                input.slot.cursor[place == self.form.cursor] inputmode=(if slot.keys.is_empty() { "numeric" } else { "none" })
                    autocomplete="off" value=(text) aria-label=(slot.label) aria-invalid=[is_wrong.then_some("true")]
                    aria-describedby=[is_wrong.then(|| format!("problems-{group}"))] data-style=(style) autofocus[place == self.form.cursor]
                    data-do=(self.controls.on(Command::Entering(Entering::Type(place, String::new()))));
            }
        }
    }

    fn style(self, slot: &Slot, value: Option<u64>, digits: usize) -> String {
        let colours = value.and_then(|value| slot.colours(value));
        let colours = colours.map(|(face, ink)| format!("background:{};color:{};", face.css(), ink.css()));
        format!("{}--digits:{}", colours.unwrap_or_default(), digits.max(1))
    }

    fn keypad(self, extra: Markup) -> Markup {
        html! {
            div.keypad role="group" aria-label=(entry::keypad()) {
                (extra)
                @if let Some(slot) = self.form.at_cursor() {
                    @for &key in &slot.keys {
                        @let button = self.controls.button(Message::number(key), Command::Entering(Entering::Pick(Some(key))));
                        (button.with("title", slot.name(key)).with("data-style", self.style(slot, Some(key), key.to_string().len())))
                    }
                }
                (self.controls.button(entry::erase(), Command::Entering(Entering::Erase)).icon(icon::ERASE))
            }
        }
    }
}
