//! From an address, or from what a tab noted, to the game on the board.

use tinygames_core::{Game, History, Seed};
use tinygames_saves::{
    Edit, Puzzles, Setup, Start,
    current::{Bookmark, Choice, Found, Wanted},
    link::{Address, ReplayLink},
};
use tinygames_text::{Message, page};
use tinygames_ui::{Screen, View};

use super::{
    context::Context,
    effect::{Effect, StorageJob},
    own_game::{OwnGame, playable},
    together,
};
use crate::protocol::Ticket;

/// What a tab notes in its history, so that a reload comes back to its game and a fresh visit does not.
pub(super) fn tab_note<S: Screen>(game: &OwnGame<S>) -> String {
    let flags = [game.autosave().details().assisted, game.is_todays].map(u8::from);
    let setup = Setup::repeating(game.history()).query();
    format!("{} {setup} {}{}", game.autosave().bookmark(), flags[0], flags[1])
}

/// What an address can open over the player's game.
pub(super) enum Layer {
    Replay(ReplayLink),
    Puzzles(Puzzles),
    Editor,
    /// Other players, as this address has them.
    Opponents(String),
}

/// Reads an address that is not plain, and takes out its layer. Each bad part is reported and left out.
pub(super) fn read<G: Game>(text: &str, context: &mut Context<G::View>) -> (Address<G>, Option<Layer>) {
    let mut address = Address::<G>::read(text);
    for fault in &address.faults {
        context.notify(page::address_ignored().then(fault.into()));
    }
    if let Some(opponents) = &address.opponents {
        let (layer, setup) = (Layer::Opponents(address.text()), together::search_for(&address, opponents));
        return (Address { setup, daily: false, resume: None, ..address }, Some(layer));
    }
    let layer = address.replay.take().map(Layer::Replay).or(address.puzzles.map(Layer::Puzzles));
    let layer = layer.or(address.editor.then_some(Layer::Editor));
    (address, layer)
}

/// A game that is being looked for.
pub(super) struct Opening {
    pub ticket: Ticket,
    wanted: Wanted,
    /// The seed, if the address chose one. Starting over keeps it.
    seed: Option<Seed>,
    is_todays: bool,
    /// Whether the game had help before it had a move.
    was_helped: bool,
    /// Whether the library has been asked to file the first release's archive.
    pub has_upgraded: bool,
    pub layer: Option<Layer>,
    /// Whether the game is to be one whose chance the player enters.
    pub is_followed: bool,
}

impl Opening {
    pub fn of<G: Game>(
        address: Address<G>,
        layer: Option<Layer>,
        note: &str,
        context: &Context<G::View>,
    ) -> Self {
        let Address { setup, daily, followed: is_followed, resume, .. } = address;
        let setup = if daily { Some(Setup::daily(context.device.now().day)) } else { setup };
        let wanted = match (resume, setup) {
            (Some(id), _) => Wanted::Id(id),
            (_, Some(setup)) => Wanted::Current(setup.into()),
            _ => Wanted::Latest,
        };
        let seed = setup.and_then(|setup| setup.seed);
        let mut opening = Self {
            ticket: 0,
            wanted,
            seed,
            is_todays: daily,
            was_helped: false,
            has_upgraded: false,
            layer,
            is_followed,
        };
        opening.read_note::<G>(note);
        opening
    }

    fn read_note<G: Game>(&mut self, note: &str) -> Option<()> {
        let (bookmark, rest) = note.split_once(' ')?;
        let (query, flags) = rest.split_once(' ')?;
        let setup = setup_of::<G>(query);
        self.wanted = Wanted::Own(Bookmark::parse(bookmark)?, setup.into());
        (self.was_helped, self.is_todays) = (flags.starts_with('1'), flags.ends_with('1'));
        Some(())
    }

    /// Asks the stores.
    pub fn search<S: Screen>(&mut self, game: &OwnGame<S>, context: &mut Context<View<S>>) {
        self.ticket = context.ticket();
        context.emit(Effect::Store(StorageJob::Find(self.ticket, self.wanted.clone(), game.held())));
    }

    /// Puts what was found on the board. False if something else is wanted now, and is to be searched for.
    pub fn finish<G: Game, S: Screen<Game = G>>(
        &mut self,
        mut found: Found,
        game: &mut OwnGame<S>,
        context: &mut Context<View<S>>,
    ) -> bool {
        let today = context.device.now().day;
        found.save.take_if(|save| self.is_followed && !save.details.followed);
        let history = found.save.as_ref().and_then(playable::<G>);
        if found.damaged || found.save.is_some() && history.is_none() {
            context.notify(page::save_damaged());
        }
        if found.newer && history.is_none() {
            context.notify(page::save_newer());
        }
        found.save.take_if(|_| history.is_none());
        let is_open = found.save.as_ref().is_some_and(|save| !save.over);
        if self.is_todays && !is_open && found.choice.seed != Some(today.number()) {
            (self.wanted, self.was_helped) = (Wanted::Current(Setup::<G>::daily(today).into()), false);
            return false;
        }
        if matches!(self.wanted, Wanted::Id(_)) && history.is_none() {
            context.notify(page::no_such_game());
            (self.wanted, self.layer) = (Wanted::Latest, None);
            return false;
        }
        let history = history.unwrap_or_else(|| new_game(&found.choice).begin(&*context.device));
        let fresh = if self.is_followed { Start::Followed } else { Start::New };
        let start = found.save.clone().map_or(fresh, |save| Start::Stored(Box::new(save)));
        let exact = Setup::repeating(&history);
        let is_at_table = found.save.as_ref().is_some_and(|save| save.details.is_at_table());
        let keeps_seed = !is_at_table && (exact.day().is_some() || self.seed == exact.seed);
        (game.setup, game.is_todays) =
            (if keeps_seed { exact } else { Setup::of(exact.options) }, self.is_todays);
        let was_helped = self.was_helped && found.save.is_none();
        game.switch(history, start, Some(found), context);
        if was_helped {
            game.save(Edit::Help, context);
        }
        true
    }
}

fn new_game<G: Game>(Choice { options, seed }: &Choice) -> Setup<G> {
    Setup { seed: seed.and_then(|seed| Seed::new(seed).ok()), ..setup_of(options) }
}

/// Reads [`Setup::query`].
fn setup_of<G: Game>(query: &str) -> Setup<G> {
    Address::read_plain(query).and_then(|address| address.setup).unwrap_or(Setup::of(Default::default()))
}

/// The game that a link's replay is of. `own` is the game that the rest of its address opened.
pub(super) fn replayed<G: Game>(link: &ReplayLink, own: &History<G>) -> Result<History<G>, Message> {
    if link.record.is_empty() {
        return Ok(own.standing());
    }
    History::from_record(&link.record).map_err(|error| page::replay_not_opened().then((&error).into()))
}
