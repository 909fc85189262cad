//! A game's result and links, to copy or to send.

mod message;
mod view;
mod words;

pub use message::Shared;

use tinygames_core::table::Name;
use tinygames_saves::{Save, link::Link};
use tinygames_text::{Message, your_games};

use crate::kit::{Context, Effect, Event, Feature, Site, Transition};

/// The dialog as a value.
pub struct Share {
    save: Save,
    /// Whether the game was chosen from a list, which lies under the dialog.
    is_listed: bool,
    /// What stands in the field for the player's name.
    name: String,
    /// The kind of the field last copied.
    copied: &'static str,
    /// How that went, and whether it failed.
    outcome: Option<(Message, bool)>,
}

/// What can be done in the dialog.
#[derive(Debug, Clone, PartialEq)]
pub enum Msg {
    /// The field for the player's name holds this.
    Name(String),
    /// Copies the field of this kind, which has this id.
    Copy(&'static str, &'static str),
    /// Offers what it holds to the system's share sheet.
    Send(&'static str, &'static str, Shared),
    /// Saves the whole game as a file.
    Save,
}

impl Share {
    pub(crate) fn new(save: Save, is_listed: bool, cx: &Context) -> Self {
        Self { save, is_listed, name: cx.settings.own_name().as_str().to_owned(), copied: "", outcome: None }
    }

    fn name(&self) -> Name {
        Name::shortened(&self.name)
    }

    /// What its main button sends.
    pub(crate) fn message(&self, site: &Site) -> Shared {
        message::of(&self.save, self.name(), site)
    }
}

impl<P> Feature<P> for Share {
    type Msg = Msg;

    fn update(&mut self, msg: Msg, _: &mut P, cx: &mut Context) -> Transition {
        self.outcome = None;
        match msg {
            Msg::Name(text) => {
                cx.settings.keep_own_name(&*cx.device, Name::shortened(&text));
                self.name = text;
            }
            Msg::Copy(kind, id) => {
                self.copied = kind;
                cx.emit(Effect::Copy(id));
            }
            Msg::Send(kind, id, Shared { text, url }) => {
                self.copied = kind;
                cx.emit(Effect::Send(text, url, id));
            }
            Msg::Save => {
                let Save { game, seed, .. } = &self.save;
                let whole =
                    message::fullest(&self.save, self.name()).chain(Link::replay(&self.save, false)).next();
                let text = whole.map(|link| link.address("")).unwrap_or_default();
                cx.emit(Effect::Download(format!("tinygames-{game}-{seed}.txt"), text + "\n"));
            }
        }
        Transition::Stay
    }

    fn on_event(&mut self, event: &Event, _: &mut P, _: &mut Context) -> Transition {
        if let Event::Copied(is_copied) = *event {
            self.outcome = Some((
                if is_copied { your_games::copied(self.copied) } else { your_games::cannot_copy() },
                !is_copied,
            ));
        }
        Transition::Stay
    }
}
