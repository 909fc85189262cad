//! A sentence as data: which one, and its figures.

use serde::{Deserialize, Serialize};
use tinygames_core::Tile;

use crate::{Decimal, rules};

/// Something to show or say. It becomes words, in the installed language, only when it is displayed.
///
/// Its serialised form holds a number that each build assigns afresh, so send it but never store it.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Message {
    /// 0 stands for the first argument alone, or for nothing.
    pub(crate) number: u16,
    pub(crate) arguments: Vec<Argument>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum Argument {
    Number(i64),
    Decimal(Decimal),
    Percent(Decimal),
    Flag(bool),
    /// Outside text, or the key of a choice.
    Text(String),
    Name(Message),
    List(Vec<Message>),
    Date(u32),
    Time(u64),
}

/// A whole number of any type.
pub trait Whole {
    /// The number. One that does not fit is cut to the largest that does.
    fn whole(self) -> i64;
}

macro_rules! whole {
    ($($integer:ty)*) => {$(
        impl Whole for $integer {
            #[inline]
            fn whole(self) -> i64 {
                i64::try_from(self).unwrap_or(i64::MAX)
            }
        }
    )*};
}

whole!(u8 u16 u32 u64 usize i8 i16 i32 i64 isize);

impl Whole for Tile {
    fn whole(self) -> i64 {
        self.value().whole()
    }
}

impl Message {
    /// Text that is the same in every language: digits, a title, or what the player typed.
    pub fn verbatim(text: impl AsRef<str>) -> Self {
        match text.as_ref() {
            "" => Self::default(),
            text => Self::default().with_text(text),
        }
    }

    /// A whole number alone.
    pub fn number(number: impl Whole) -> Self {
        Self::default().with_number(number.whole())
    }

    /// A decimal alone, as the language spells it.
    pub fn decimal(decimal: Decimal) -> Self {
        Self::default().with_decimal(decimal)
    }

    /// Whether this is [`Message::default`], which says nothing.
    pub fn is_empty(&self) -> bool {
        self.number == 0 && self.arguments.is_empty()
    }

    /// This sentence and then another. Either may be empty.
    #[must_use]
    pub fn then(self, next: Self) -> Self {
        match (self.is_empty(), next.is_empty()) {
            (true, _) => next,
            (_, true) => self,
            _ => rules::sentences(self, next),
        }
    }

    pub(crate) fn numbered(number: u16) -> Self {
        Self { number, arguments: Vec::new() }
    }

    fn with(mut self, argument: Argument) -> Self {
        self.arguments.push(argument);
        self
    }
}

/// The generated functions are chains of these.
macro_rules! adders {
    ($($method:ident($given:ty) => $variant:ident,)*) => {
        // Which of them are called depends on the catalogue.
        #[allow(dead_code)]
        impl Message {$(
            pub(crate) fn $method(self, value: $given) -> Self {
                self.with(Argument::$variant(value.into()))
            }
        )*}
    };
}

adders! {
    with_number(i64) => Number,
    with_decimal(Decimal) => Decimal,
    with_percent(Decimal) => Percent,
    with_flag(bool) => Flag,
    with_text(&str) => Text,
    with_name(Message) => Name,
    with_list(Vec<Message>) => List,
    with_date(u32) => Date,
    with_time(u64) => Time,
}
