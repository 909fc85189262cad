//! Slots that a player fills in, by typing or from a keypad. The editor and a followed game's chance both use it.

mod view;

use tinygames_saves::link::plain_digits;
use tinygames_text::{Message, entry};
use tinygames_ui::entry::{Arrangement, Group, Problem, Slot, Values};

use super::{context::Context, effect::Focus};

/// What can be done with slots.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Msg {
    /// The slot at this place holds this, and has the cursor.
    Type(usize, String),
    /// A key of the keypad: a value, or a blank.
    Pick(Option<u64>),
    /// Takes the last value out.
    Erase,
}

/// Each field's name and place, with its text.
type Texts = Vec<(String, Vec<usize>, String)>;

/// The texts that stand for these values.
pub(crate) fn texts_of(values: Values) -> Texts {
    values.0.into_iter().map(|(field, value)| (field.name.to_owned(), field.at, value.to_string())).collect()
}

/// The slots, and what is in them.
#[derive(Debug)]
pub(crate) struct SlotForm {
    groups: Vec<Group>,
    /// All that was typed, also in slots that the present options lack.
    pub texts: Texts,
    /// The place of the slot that the keypad fills, counted through all the groups.
    cursor: usize,
    pub problems: Vec<Problem>,
}

/// Whether a slot is one of a problem's fields, or lies within one.
fn is_at_fault(slot: &Slot, problem: &Problem) -> bool {
    problem.fields.iter().any(|field| field.name == slot.field.name && slot.field.at.starts_with(&field.at))
}

impl SlotForm {
    pub fn new(groups: Vec<Group>, texts: Texts) -> Self {
        let mut form = Self { groups: Vec::new(), texts, cursor: 0, problems: Vec::new() };
        form.arrange(groups);
        form
    }

    /// Takes other slots, and keeps what was typed.
    pub fn arrange(&mut self, groups: Vec<Group>) {
        self.groups = groups;
        let first = self.open_places().next();
        self.cursor = first.unwrap_or(0);
    }

    /// Takes the player's input. True if that has filled a slot, and no later one holds anything.
    pub fn update(&mut self, msg: Msg, cx: &mut Context) -> bool {
        let (is_filled, moves_cursor) = match msg {
            Msg::Type(place, text) => (self.write(place, &text), false),
            Msg::Pick(key) => {
                cx.announce(self.pick(key));
                (true, true)
            }
            Msg::Erase => {
                self.erase();
                (false, true)
            }
        };
        let is_last = is_filled && !self.has_more();
        if is_filled {
            self.advance();
        }
        cx.focus = (is_filled || moves_cursor).then_some(Focus::Slot);
        is_last
    }

    fn slots(&self) -> impl Iterator<Item = &Slot> {
        self.groups.iter().flat_map(|group| &group.slots)
    }

    /// The places of the slots that are not fixed.
    fn open_places(&self) -> impl Iterator<Item = usize> {
        self.slots().enumerate().filter(|(_, slot)| slot.fixed.is_none()).map(|(place, _)| place)
    }

    fn at_cursor(&self) -> Option<&Slot> {
        self.slots().nth(self.cursor)
    }

    fn text(&self, slot: &Slot) -> &str {
        self.place_of_text(slot).map_or("", |place| &self.texts[place].2)
    }

    fn place_of_text(&self, slot: &Slot) -> Option<usize> {
        self.texts.iter().position(|(name, at, _)| name == slot.field.name && *at == slot.field.at)
    }

    /// A slot's number, or why its text is none. `None` if it is blank.
    fn read(&self, slot: &Slot) -> Option<Result<u64, Message>> {
        let text = plain_digits(self.text(slot).trim());
        slot.fixed.map(Ok).or_else(|| (!text.is_empty()).then(|| slot.read(&text)))
    }

    /// The numbers in the slots that are not fixed.
    pub fn values(&self) -> Values {
        let slots = self.slots().filter(|slot| slot.fixed.is_none());
        Values(slots.filter_map(|slot| Some((slot.field.clone(), self.read(slot)?.ok()?))).collect())
    }

    /// The slots whose text is no value. One that may yet become a value is let off while the cursor is in it.
    pub fn unreadable(&self, is_final: bool) -> Vec<Problem> {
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
    fn has_more(&self) -> bool {
        self.slots().skip(self.cursor + 1).any(|slot| !self.text(slot).is_empty())
    }

    /// Puts a text in a slot, and the cursor too. True if that has changed it to a key that no other begins with.
    fn write(&mut self, place: usize, text: &str) -> bool {
        let Some(slot) = self.slots().nth(place).filter(|slot| slot.fixed.is_none()).cloned() else {
            return false;
        };
        let is_new = self.text(&slot) != text;
        self.cursor = place;
        match self.place_of_text(&slot) {
            Some(place) => text.clone_into(&mut self.texts[place].2),
            None => self.texts.push((slot.field.name.to_owned(), slot.field.at.clone(), text.to_owned())),
        }
        let mut begun = slot.keys.iter().map(u64::to_string).filter(|key| key.starts_with(text));
        is_new && begun.next().is_some_and(|key| key == text) && begun.next().is_none()
    }

    /// Fills the cursor's slot from the keypad, and gives what to say of that.
    fn pick(&mut self, key: Option<u64>) -> Message {
        self.write(self.cursor, &key.map(|key| key.to_string()).unwrap_or_default());
        let said = |slot: &Slot| {
            entry::holds(slot.label.clone(), key.map_or_else(entry::blank, |key| slot.name(key)))
        };
        self.at_cursor().map(said).unwrap_or_default()
    }

    /// Moves the cursor to the next slot that has a keypad. A blank ends a stack, and clears the rest of it.
    fn advance(&mut self) {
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
    fn erase(&mut self) {
        let is_blank = self.at_cursor().is_some_and(|slot| self.text(slot).is_empty());
        let before = self.open_places().take_while(|&place| place < self.cursor).last();
        self.write(before.filter(|_| is_blank).unwrap_or(self.cursor), "");
    }

    /// Puts the cursor on the first slot that is at fault.
    pub fn go_to_problem(&mut self) {
        let is_wrong = |slot: &Slot| {
            slot.fixed.is_none() && self.problems.iter().any(|problem| is_at_fault(slot, problem))
        };
        let first = self.slots().position(is_wrong);
        self.cursor = first.unwrap_or(self.cursor);
    }
}
