//! Slots that a player fills in, by typing or from a keypad. The editor and a followed game's chance both use it.

use tinygames_core::position::Field;
use tinygames_saves::link::plain_digits;
use tinygames_text::{Message, entry};
use tinygames_ui::entry::{Arrangement, Group, Problem, Slot, Values};

/// The slots, and what is in them.
#[derive(Debug)]
pub struct SlotForm {
    pub(super) groups: Vec<Group>,
    /// All that was typed, also in slots that the present options lack.
    texts: Vec<(Field, String)>,
    /// The place of the slot that the keypad fills, counted through all the groups.
    pub(super) cursor: usize,
    pub(super) problems: Vec<Problem>,
}

/// Whether a slot is one of a problem's fields, or lies within one.
pub(super) fn is_at_fault(slot: &Slot, problem: &Problem) -> bool {
    problem.fields.iter().any(|field| field.name == slot.field.name && slot.field.at.starts_with(&field.at))
}

impl SlotForm {
    pub(super) fn new(groups: Vec<Group>, values: &Values) -> Self {
        let texts = values.0.iter().map(|(field, value)| (field.clone(), value.to_string())).collect();
        let mut form = Self { groups: Vec::new(), texts, cursor: 0, problems: Vec::new() };
        form.arrange(groups);
        form
    }

    /// Takes other slots, and keeps what was typed.
    pub(super) fn arrange(&mut self, groups: Vec<Group>) {
        self.groups = groups;
        let first = self.open_places().next();
        self.cursor = first.unwrap_or(0);
    }

    pub(super) fn slots(&self) -> impl Iterator<Item = &Slot> {
        self.groups.iter().flat_map(|group| &group.slots)
    }

    /// The places of the slots that are not fixed.
    fn open_places(&self) -> impl Iterator<Item = usize> {
        self.slots().enumerate().filter(|(_, slot)| slot.fixed.is_none()).map(|(place, _)| place)
    }

    pub(super) fn at_cursor(&self) -> Option<&Slot> {
        self.slots().nth(self.cursor)
    }

    pub(super) fn text(&self, slot: &Slot) -> &str {
        self.texts.iter().find(|(field, _)| *field == slot.field).map_or("", |(_, text)| text)
    }

    /// A slot's number, or why its text is none. `None` if it is blank.
    pub(super) fn read(&self, slot: &Slot) -> Option<Result<u64, Message>> {
        let text = plain_digits(self.text(slot).trim());
        slot.fixed.map(Ok).or_else(|| (!text.is_empty()).then(|| slot.read(&text)))
    }

    /// The numbers in the slots that are not fixed.
    pub(super) fn values(&self) -> Values {
        let slots = self.slots().filter(|slot| slot.fixed.is_none());
        Values(slots.filter_map(|slot| Some((slot.field.clone(), self.read(slot)?.ok()?))).collect())
    }

    /// The slots whose text is no value. One that may yet become a value is let off while the cursor is in it.
    pub(super) fn unreadable(&self, is_final: bool) -> Vec<Problem> {
        let may_grow = |place, slot: &Slot| {
            let text = self.text(slot).trim();
            !is_final && place == self.cursor && slot.keys.iter().any(|key| key.to_string().starts_with(text))
        };
        let problem = |(_, slot): (_, &Slot)| {
            Some(Problem { fields: vec![slot.field.clone()], said: self.read(slot)?.err()? })
        };
        self.slots().enumerate().filter(|(place, slot)| !may_grow(*place, slot)).filter_map(problem).collect()
    }

    /// Whether a slot after the cursor's holds anything.
    pub(super) fn has_more(&self) -> bool {
        self.slots().skip(self.cursor + 1).any(|slot| !self.text(slot).is_empty())
    }

    /// Puts a text in a slot, and the cursor too. True if that has changed it to a key that no other begins with.
    pub(super) fn write(&mut self, place: usize, text: &str) -> bool {
        let Some(slot) = self.slots().nth(place).filter(|slot| slot.fixed.is_none()).cloned() else {
            return false;
        };
        let is_new = self.text(&slot) != text;
        self.cursor = place;
        self.texts.retain(|(field, _)| *field != slot.field);
        self.texts.push((slot.field.clone(), text.to_owned()));
        let mut begun = slot.keys.iter().map(u64::to_string).filter(|key| key.starts_with(text));
        is_new && begun.next().is_some_and(|key| key == text) && begun.next().is_none()
    }

    /// Fills the cursor's slot from the keypad, and gives what to say of that.
    pub(super) fn pick(&mut self, key: Option<u64>) -> Message {
        self.write(self.cursor, &key.map(|key| key.to_string()).unwrap_or_default());
        let said = |slot: &Slot| {
            entry::holds(slot.label.clone(), key.map_or_else(entry::blank, |key| slot.name(key)))
        };
        self.at_cursor().map(said).unwrap_or_default()
    }

    /// Moves the cursor to the next slot that has a keypad. A blank ends a stack, and clears the rest of it.
    pub(super) fn advance(&mut self) {
        let is_blank = self.at_cursor().is_some_and(|slot| self.text(slot).is_empty());
        let last = if is_blank { self.top_of_stack() } else { self.cursor };
        for place in (self.cursor..=last).filter(|_| is_blank) {
            self.write(place, "");
        }
        let has_keys = |place: &usize| self.slots().nth(*place).is_some_and(|slot| !slot.keys.is_empty());
        let next = self.open_places().filter(has_keys).find(|&place| place > last);
        self.cursor = next.unwrap_or(last);
    }

    fn top_of_stack(&self) -> usize {
        let mut first = 0;
        for Group { arrangement, slots, .. } in &self.groups {
            match (arrangement, self.cursor.checked_sub(first)) {
                (Arrangement::Stacks(height), Some(within)) if within < slots.len() => {
                    return self.cursor + height - 1 - within % height;
                }
                _ => first += slots.len(),
            }
        }
        self.cursor
    }

    /// Empties the cursor's slot, or if that is empty, the one before it.
    pub(super) fn erase(&mut self) {
        let is_blank = self.at_cursor().is_some_and(|slot| self.text(slot).is_empty());
        let before = self.open_places().take_while(|&place| place < self.cursor).last();
        self.write(before.filter(|_| is_blank).unwrap_or(self.cursor), "");
    }

    /// Puts the cursor on the first slot that is at fault.
    pub(super) fn go_to_problem(&mut self) {
        let is_wrong = |slot: &Slot| {
            slot.fixed.is_none() && self.problems.iter().any(|problem| is_at_fault(slot, problem))
        };
        let first = self.slots().position(is_wrong);
        self.cursor = first.unwrap_or(self.cursor);
    }
}
