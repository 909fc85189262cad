//! Slots that a player fills in, by typing or from a keypad. The editor and a followed game's chance both use it.

mod typing;
mod view;

use tinygames_saves::link::plain_digits;
use tinygames_text::{Message, entry};
use tinygames_ui::{
    Key,
    entry::{Arrangement, Group, Problem, Slot, Values},
};

use super::{context::Context, effect::Focus, feature::Keystroke};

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

/// Digits that were typed one after another, and may run on through several slots.
#[derive(Debug)]
struct Run {
    /// The place of the slot that they began in.
    start: usize,
    /// Those that have filled a slot.
    done: String,
    /// What the slots held before.
    before: Texts,
}

/// The slots, and what is in them.
#[derive(Debug)]
pub(crate) struct SlotForm {
    groups: Vec<Group>,
    /// All that was typed, also in slots that the present options lack.
    pub texts: Texts,
    /// The place of the slot that the keypad fills, counted through all the groups.
    cursor: usize,
    /// Whether a slot can be passed over.
    has_blank: bool,
    run: Option<Run>,
    pub problems: Vec<Problem>,
}

/// Whether a slot is one of a problem's fields, or lies within one.
fn is_at_fault(slot: &Slot, problem: &Problem) -> bool {
    problem.fields.iter().any(|field| field.name == slot.field.name && slot.field.at.starts_with(&field.at))
}

impl SlotForm {
    pub fn new(groups: Vec<Group>, texts: Texts, has_blank: bool) -> Self {
        let mut form =
            Self { groups: Vec::new(), texts, cursor: 0, has_blank, run: None, problems: Vec::new() };
        form.arrange(groups);
        form
    }

    /// Takes other slots, and keeps what was typed.
    pub fn arrange(&mut self, groups: Vec<Group>) {
        (self.groups, self.run) = (groups, None);
        let first = self.open_places().next();
        self.cursor = first.unwrap_or(0);
    }

    /// Takes the player's input. True if that has filled a slot, and no later one holds anything.
    pub fn update(&mut self, msg: Msg, cx: &mut Context) -> bool {
        let (run, mut is_last) = (self.run.take(), false);
        cx.focus = Some(Focus::Slot);
        match msg {
            Msg::Type(place, text) => is_last = self.type_in(place, &text, run, cx),
            Msg::Pick(key) => {
                cx.announce(self.pick(key));
                is_last = self.advance();
            }
            Msg::Erase => self.erase(),
        }
        is_last
    }

    /// What a key does that no slot will take: Backspace in an empty one, or a digit while none has the focus.
    pub fn on_key(&self, key: Keystroke) -> Option<Msg> {
        let text = self.text(self.at_cursor()?);
        match key.key? {
            Key::Backspace if !key.is_in_slot || text.is_empty() => Some(Msg::Erase),
            Key::Digit(digit) => {
                Some(Msg::Type(self.cursor, format!("{}{digit}", if self.is_growing() { text } else { "" })))
            }
            _ => None,
        }
    }

    /// The place and the value of each slot that has been filled.
    pub fn filled(&self) -> Vec<(usize, u64)> {
        let value = |(place, slot): (usize, &Slot)| {
            Some((place, self.read(slot)?.ok()?)).filter(|_| slot.fixed.is_none())
        };
        self.slots().enumerate().filter_map(value).collect()
    }

    /// Fills slots as [`SlotForm::filled`] gave them, and puts the cursor after the last.
    pub fn fill(&mut self, filled: &[(usize, u64)]) {
        for (place, value) in filled {
            self.write(*place, &value.to_string());
            self.advance();
        }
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
        let problem = |(_, slot): (_, &Slot)| {
            Some(Problem { fields: vec![slot.field.clone()], said: self.read(slot)?.err()? })
        };
        let is_let_off = |place: usize| !is_final && place == self.cursor && self.is_growing();
        self.slots().enumerate().filter(|(place, _)| !is_let_off(*place)).filter_map(problem).collect()
    }

    /// Whether the cursor's slot holds only the start of a value.
    fn is_growing(&self) -> bool {
        self.at_cursor().is_some_and(|slot| typing::is_unfinished(&slot.values(), self.text(slot)))
    }

    /// Takes a slot's new text. True if that has filled a slot, and no later one holds anything.
    fn type_in(&mut self, place: usize, text: &str, run: Option<Run>, cx: &mut Context) -> bool {
        let run = run.filter(|_| place == self.cursor);
        let Some(slot) = self.slots().nth(place) else { return false };
        // A slot also reports as it gets the focus.
        if slot.keys.is_empty() || text.is_empty() || text == self.text(slot) && run.is_none() {
            self.write(place, text);
            cx.focus = None;
            return false;
        }
        let Run { start, done, before } =
            run.unwrap_or_else(|| Run { start: place, done: String::new(), before: self.texts.clone() });
        let typed = done + &typing::tidied(text);
        (self.cursor, self.texts) = (start, before.clone());
        let (mut rest, mut is_last) = (typed.as_str(), false);
        while let Some((value, after)) =
            self.at_cursor().and_then(|slot| typing::split(&slot.values(), rest, self.has_blank))
        {
            self.write(self.cursor, value);
            (rest, is_last) = (after, self.advance());
        }
        if !rest.is_empty() {
            self.write(self.cursor, rest);
        }
        self.run = Some(Run { start, done: typed[..typed.len() - rest.len()].to_owned(), before });
        is_last && rest.is_empty()
    }

    /// Puts a text in a slot, and the cursor too.
    fn write(&mut self, place: usize, text: &str) {
        let Some(slot) = self.slots().nth(place).filter(|slot| slot.fixed.is_none()).cloned() else { return };
        self.cursor = place;
        match self.place_of_text(&slot) {
            Some(place) => text.clone_into(&mut self.texts[place].2),
            None => self.texts.push((slot.field.name.to_owned(), slot.field.at, text.to_owned())),
        }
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
    /// True if no later slot holds anything.
    fn advance(&mut self) -> bool {
        let is_blank = self.at_cursor().is_some_and(|slot| self.text(slot).is_empty());
        let last = if is_blank { self.top_of_stack() } else { self.cursor };
        for place in (self.cursor..=last).filter(|_| is_blank) {
            self.write(place, "");
        }
        let has_keys = |place: &usize| self.slots().nth(*place).is_some_and(|slot| !slot.keys.is_empty());
        let next = self.open_places().filter(has_keys).find(|&place| place > last);
        self.cursor = next.unwrap_or(last);
        self.slots().skip(last + 1).all(|slot| self.text(slot).is_empty())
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
        (self.cursor, self.run) = (first.unwrap_or(self.cursor), None);
    }
}
