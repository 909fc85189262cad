//! Slots to fill in, and their keypad.

use maud::{Markup, html};
use tinygames_text::{Message, entry};
use tinygames_ui::entry::{Arrangement, Group, Problem, Slot};

use super::{Msg, SlotForm, is_at_fault};
use crate::kit::{
    controls::{Controls, LONGEST_FIELD},
    icon,
};

impl SlotForm {
    /// Each problem stands under the first group that has a slot at fault, or else under the last.
    pub fn fields(&self, controls: &Controls<Msg>) -> Markup {
        let groups = &self.groups;
        let home = |problem: &Problem| {
            groups
                .iter()
                .position(|group| group.slots.iter().any(|slot| is_at_fault(slot, problem)))
                .unwrap_or(groups.len() - 1)
        };
        html! {
            @for (number, group) in groups.iter().enumerate() {
                @let first: usize = groups[..number].iter().map(|group| group.slots.len()).sum();
                @let mut said: Vec<_> = self.problems.iter().filter(|problem| home(problem) == number).map(|problem| &problem.said).collect();
                @let () = said.dedup();
                fieldset.slots {
                    @if !group.title.is_empty() { legend { (group.title) } }
                    (self.group(group, number, first, controls))
                    div.problems id={ "problems-" (number) } role="alert" { @for said in said { p { (said) } } }
                }
            }
        }
    }

    /// Slots that are all fixed, and so are only looked at.
    pub fn shown(group: Group, controls: &Controls<Msg>) -> Markup {
        let form = Self::new(vec![group], Vec::new(), false);
        html! { fieldset.slots.shown { legend { (form.groups[0].title) } (form.group(&form.groups[0], 0, 0, controls)) } }
    }

    fn group(&self, group: &Group, number: usize, first: usize, controls: &Controls<Msg>) -> Markup {
        let slots = || {
            group
                .slots
                .iter()
                .zip(first..)
                .map(|(slot, place)| (slot, self.slot(slot, place, number, controls)))
        };
        html! {
            @match &group.arrangement {
                Arrangement::Labelled => div.labelled { @for (slot, input) in slots() { label { span { (slot.label) } (input) } } },
                Arrangement::Halves(first) => div.labelled.halves {
                    @for (place, (slot, input)) in slots().enumerate() {
                        label data-style={ "grid-column:" (1 + u8::from(place >= *first)) } { span { (slot.label) } (input) }
                    }
                },
                Arrangement::Rows(width) => div.rows data-style={ "--across:" (width) } { @for (_, input) in slots() { (input) } },
                Arrangement::NumberedRows(headings) => div.table data-style={ "--across:" (headings.len()) } {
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

    fn slot(&self, slot: &Slot, place: usize, group: usize, controls: &Controls<Msg>) -> Markup {
        let text = slot.fixed.map_or_else(|| self.text(slot).to_owned(), |value| value.to_string());
        let is_wrong = self.problems.iter().any(|problem| is_at_fault(slot, problem));
        let style = style(slot, self.read(slot).and_then(Result::ok), text.len());
        html! {
            @if let Some(value) = slot.fixed {
                span.slot role="img" aria-label=(entry::holds(slot.label.clone(), slot.name(value))) data-style=(style) { (text) }
            } @else {
                // A phone's own keyboard would cover the keypad.
                input.slot.cursor[place == self.cursor].growing[place == self.cursor && self.is_growing()]
                    maxlength=(LONGEST_FIELD) inputmode=(if slot.keys.is_empty() { "numeric" } else { "none" })
                    autocomplete="off" value=(text) aria-label=(slot.label) aria-invalid=[is_wrong.then_some("true")]
                    aria-describedby=[is_wrong.then(|| format!("problems-{group}"))] data-style=(style) autofocus[place == self.cursor]
                    data-do=(controls.on_text(move |text| Msg::Type(place, text)));
            }
        }
    }

    /// Its size, and the places of Blank and Erase, stay the same as the cursor moves.
    pub fn keypad(&self, controls: &Controls<Msg>) -> Markup {
        let key_style = |slot, key: u64| style(slot, Some(key), key.to_string().len());
        let longest = self.slots().max_by_key(|slot| slot.keys.len());
        let erase = controls.button(entry::erase(), Msg::Erase).icon(icon::ERASE);
        html! {
            div.keypad role="group" aria-label=(entry::keypad()) {
                div {
                    @if self.has_blank { (controls.button(entry::blank(), Msg::Pick(None)).with("class", "blank")) (erase) }
                    @if let Some(slot) = self.at_cursor() {
                        @for &key in &slot.keys {
                            @let button = controls.button(Message::number(key), Msg::Pick(Some(key)));
                            (button.with("title", slot.name(key)).with("data-style", key_style(slot, key)))
                        }
                    }
                    @if !self.has_blank { (erase) }
                }
                @if let Some(slot) = longest.filter(|_| self.has_blank) {
                    div.room { i.blank {} i.icon {} @for &key in &slot.keys { i data-style=(key_style(slot, key)) {} } }
                }
            }
        }
    }
}

fn style(slot: &Slot, value: Option<u64>, digits: usize) -> String {
    let colours = value.and_then(|value| slot.colours(value));
    let colours = colours.map(|(face, ink)| format!("background:{};color:{};", face.css(), ink.css()));
    format!("{}--digits:{}", colours.unwrap_or_default(), digits.max(1))
}
