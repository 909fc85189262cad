//! Share: it sends the right thing at once, and shows what that was. Replay links and files are a step further in.

mod view;

use tinygames_core::table::Name;
use tinygames_saves::{Ranking, Save, link::Link};

use crate::kit::{Context, Effect, Event, Feature, Shared, Site, Transition, sharing};

/// What is shared.
pub(crate) enum Subject {
    Game(Box<Save>, Ranking),
    Text(Shared),
}

/// The dialog as a value.
pub struct Share {
    subject: Subject,
    /// What stands in the field for the player's name.
    name: String,
    /// Whether the clipboard took what it was last given.
    is_copied: Option<bool>,
}

/// What can be done in the dialog.
#[derive(Debug, Clone, PartialEq)]
pub enum Msg {
    /// The field for the player's name holds this.
    Name(String),
    /// Sends the message again.
    Send,
    /// Copies this link.
    Copy(String),
    /// Saves the whole game as a file.
    Save,
}

impl Share {
    pub(crate) fn send(subject: Subject, cx: &mut Context) -> Self {
        let share = Self { subject, name: cx.settings.own_name().as_str().to_owned(), is_copied: None };
        sharing::send(share.message(&cx.site), cx);
        share
    }

    fn save(&self) -> Option<&Save> {
        if let Subject::Game(save, _) = &self.subject { Some(save) } else { None }
    }

    fn name(&self) -> Name {
        Name::shortened(&self.name)
    }

    fn message(&self, site: &Site) -> Shared {
        match &self.subject {
            Subject::Game(save, ranking) => sharing::of_game(save, self.name(), ranking, site),
            Subject::Text(shared) => shared.clone(),
        }
    }

    /// The link that holds all of its game, however long that is.
    fn whole_game(&self) -> Option<Link> {
        let save = self.save()?;
        sharing::fullest(save, self.name()).chain(Link::replay(save, false)).next()
    }
}

impl<P> Feature<P> for Share {
    type Msg = Msg;

    fn update(&mut self, msg: Msg, _: &mut P, cx: &mut Context) -> Transition {
        self.is_copied = None;
        match msg {
            Msg::Name(text) => {
                cx.settings.keep_own_name(&*cx.device, Name::shortened(&text));
                self.name = text;
            }
            Msg::Send => sharing::send(self.message(&cx.site), cx),
            Msg::Copy(link) => cx.emit(Effect::Copy(link)),
            Msg::Save => {
                if let Some((Save { game, seed, .. }, link)) = self.save().zip(self.whole_game()) {
                    cx.emit(Effect::Download(
                        format!("tinygames-{game}-{seed}.txt"),
                        link.address("") + "\n",
                    ));
                }
            }
        }
        Transition::Stay
    }

    fn shared(&self, site: &Site) -> Option<Shared> {
        Some(self.message(site))
    }

    fn on_event(&mut self, event: &Event, _: &mut P, _: &mut Context) -> Transition {
        if let Event::Copied(is_copied) = *event {
            self.is_copied = Some(is_copied);
        }
        Transition::Stay
    }
}
