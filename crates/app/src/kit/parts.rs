//! The parts of a page that features fill in.

use maud::Markup;
use tinygames_text::Message;

/// Everything on a page that changes, but for the board.
#[derive(Default)]
pub struct Parts {
    /// What stands beside the board, as the style sheets name it.
    pub(crate) layout: &'static str,
    /// What follows the link to the hub.
    pub(crate) header: Markup,
    pub(crate) talk: Talk,
    /// The slots for a move's chance.
    pub(crate) entry: Markup,
    /// The whole `section #viewer`: a timeline, a reason or a score sheet.
    pub(crate) viewer: Option<Markup>,
    pub(crate) result: Option<Markup>,
    /// Friends' scores with the same luck, for the result.
    pub(crate) friends: Markup,
    /// The way to have a rival finish its game, for the result.
    pub(crate) retry: Markup,
    /// What only a roomy window has beside the board.
    pub(crate) aside: Markup,
    /// Its name, and its buttons.
    pub(crate) toolbar: (Message, Markup),
    pub(crate) dialog: Markup,
    /// What goes inside elements of a static page, by their ids. The others stay as they were written.
    pub(crate) slots: Vec<(String, Markup)>,
}

/// What is said beside the board.
#[derive(Default)]
pub struct Talk {
    /// A line above the prompt.
    pub(crate) grade: Markup,
    /// What to do next. The answer to the player's last input stands in its place.
    pub(crate) prompt: Message,
    /// Whether `controls` is one button, which stands beside the prompt.
    pub(crate) is_offer: bool,
    pub(crate) controls: Markup,
    /// How many percent of a long task the coach has done.
    pub(crate) progress: Option<u8>,
}

impl Talk {
    pub(crate) fn saying(prompt: Message) -> Self {
        Self { prompt, ..Self::default() }
    }

    /// Puts more controls after those that other features have put there.
    pub(crate) fn add(&mut self, controls: Markup) {
        self.controls.0 += &controls.0;
    }
}
