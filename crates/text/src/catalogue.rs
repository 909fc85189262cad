//! The installed language: its compiled messages, and how they become words.

use std::{cell::RefCell, fmt};

use crate::{
    DateStyle, Decimal, ListStyle, Locale, Message,
    message::Argument,
    syntax::{ARGUMENT, END, MESSAGE, SELECT, VARIANT, ZERO},
};

thread_local! {
    static INSTALLED: RefCell<Catalogue> = RefCell::new(Catalogue::built_in());
}

/// Sets this thread's language: its locale, and its whole compiled catalogue.
///
/// Until then a message is displayed in English where that is built in, and otherwise as `#` and its number.
pub fn install(locale: Box<dyn Locale>, compiled: &str) {
    INSTALLED.set(Catalogue::new(locale, compiled));
}

fn format(message: &Message) -> String {
    INSTALLED.with_borrow(|catalogue| catalogue.format(message))
}

#[derive(Default)]
struct Catalogue {
    locale: Option<Box<dyn Locale>>,
    /// By message number. Number 0 has an empty one.
    patterns: Vec<String>,
}

impl Catalogue {
    fn new(locale: Box<dyn Locale>, compiled: &str) -> Self {
        Self { locale: Some(locale), patterns: compiled.split(MESSAGE).map(str::to_owned).collect() }
    }

    #[cfg(english)]
    fn built_in() -> Self {
        Self::new(Box::new(crate::English), crate::english::COMPILED)
    }

    #[cfg(not(english))]
    fn built_in() -> Self {
        Self::default()
    }

    fn format(&self, message: &Message) -> String {
        let mut words = String::new();
        self.message(message, &mut words);
        words
    }

    fn message(&self, Message { number, arguments }: &Message, words: &mut String) {
        match self.patterns.get(usize::from(*number)).filter(|pattern| !pattern.is_empty()) {
            Some(pattern) => self.pattern(&mut pattern.chars(), Some(arguments), words),
            None if *number == 0 => arguments.iter().for_each(|argument| self.argument(argument, 0, words)),
            None => {
                words.push('#');
                self.argument(&Argument::Number((*number).into()), 0, words);
            }
        }
    }

    /// Reads a pattern to its end. With no arguments it is only passed over, as a variant that was not chosen is.
    fn pattern(&self, rest: &mut std::str::Chars, arguments: Option<&[Argument]>, words: &mut String) {
        let number =
            |rest: &mut std::str::Chars| rest.next().map_or(0, |c| (c as usize).wrapping_sub(ZERO.into()));
        while let Some(next) = rest.next() {
            match next {
                END => return,
                ARGUMENT => {
                    let (slot, style) = (number(rest), number(rest));
                    if let Some(argument) = arguments.and_then(|arguments| arguments.get(slot)) {
                        self.argument(argument, style, words);
                    }
                }
                SELECT => {
                    let slot = number(rest);
                    self.select(rest, slot, arguments, words);
                }
                text if arguments.is_some() => words.push(text),
                _ => {}
            }
        }
    }

    fn select(
        &self,
        rest: &mut std::str::Chars,
        slot: usize,
        mut arguments: Option<&[Argument]>,
        words: &mut String,
    ) {
        while let Some((key, variant)) = rest.as_str().split_once(VARIANT) {
            *rest = variant.chars();
            let selector = arguments.and_then(|arguments| arguments.get(slot));
            let chosen = key.is_empty() || selector.is_some_and(|selector| self.selects(selector, key));
            self.pattern(rest, arguments.take_if(|_| chosen), words);
            if key.is_empty() {
                return;
            }
        }
    }

    fn selects(&self, selector: &Argument, key: &str) -> bool {
        let is_category =
            |number| self.locale.as_ref().is_some_and(|locale| locale.plural(number).key() == key);
        match *selector {
            Argument::Number(number) if key.ends_with(|c: char| c.is_ascii_digit()) => {
                number.to_string() == key
            }
            Argument::Number(number) => is_category(Decimal::new(number as f64, 0)),
            Argument::Decimal(Decimal { value, places: 0 }) if key == "1" => (0.5..1.5).contains(&value),
            Argument::Decimal(number) | Argument::Percent(number) => is_category(number),
            Argument::Flag(flag) => flag == (key == "yes"),
            Argument::Text(ref choice) => choice == key,
            _ => false,
        }
    }

    fn argument(&self, argument: &Argument, style: usize, words: &mut String) {
        let spelled = match (argument, &self.locale) {
            (Argument::Text(text), _) => return words.push_str(text),
            (Argument::Name(name), _) => return self.message(name, words),
            (Argument::Number(number), _) => number.to_string(),
            (Argument::Flag(_), _) | (_, None) => return,
            (Argument::Decimal(number), Some(locale)) => locale.decimal(*number),
            (Argument::Percent(number), Some(locale)) => locale.percent(*number),
            (Argument::List(items), Some(locale)) => {
                let items: Vec<_> = items.iter().map(|item| self.format(item)).collect();
                locale.list(&items, *ListStyle::ALL.get(style).unwrap_or(&ListStyle::And))
            }
            (Argument::Date(date), Some(locale)) => {
                locale.date(*date, *DateStyle::ALL.get(style).unwrap_or(&DateStyle::Short))
            }
            (Argument::Time(time), Some(locale)) => locale.time(*time),
        };
        words.push_str(&spelled);
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&format(self))
    }
}

#[cfg(feature = "maud")]
impl maud::Render for Message {
    fn render_to(&self, html: &mut String) {
        format(self).render_to(html);
    }
}

/// A message's number would tell the reader of a failed test nothing.
impl fmt::Debug for Message {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Message").field(&format(self)).finish()
    }
}

impl From<Message> for String {
    fn from(message: Message) -> Self {
        format(&message)
    }
}

impl From<&Message> for String {
    fn from(message: &Message) -> Self {
        format(message)
    }
}
