//! The search of the stores for the game that an address, or a tab's note, asks for.

use tinygames_core::{Game, History, Seed};
use tinygames_saves::{
    Edit, Origin, Setup, Start,
    current::{Bookmark, Choice, Found, Wanted},
    link::Address,
};
use tinygames_text::page;
use tinygames_ui::Screen;

use super::{opponents, start};
use crate::{
    kit::{Context, Host, Job, OwnGame, Route, options_of, setup_of},
    protocol::Ticket,
};

pub(super) struct Search {
    pub ticket: Ticket,
    wanted: Wanted,
    /// The seed, if the address chose one.
    seed: Option<Seed>,
    is_todays: bool,
    /// Whether the game had help before it had a move.
    was_helped: bool,
    /// Whether the game is to be one whose chance the player enters.
    is_followed: bool,
    /// What is to open over it.
    layers: Vec<Route>,
}

/// What comes of an answer from the stores.
pub(super) enum Next {
    /// The game is on the board, and these are to open over it.
    Opened(Vec<Route>),
    /// Something else is wanted now.
    Again(Search),
}

impl Search {
    pub fn start<S: Screen>(
        address: Address<S::Game>,
        layers: Vec<Route>,
        note: &str,
        game: &OwnGame<S>,
        cx: &mut Context,
    ) -> Self {
        let with_others = opponents::wanted::<S>(&address);
        let Address { setup, daily, followed, resume, .. } =
            if with_others.is_some() { Address::default() } else { address };
        let setup = if daily { Some(Setup::daily(cx.device.now().day)) } else { setup };
        let wanted = with_others.unwrap_or_else(|| match (resume, setup) {
            (Some(id), _) => Wanted::Id(id),
            _ if followed => {
                let (origin, options) =
                    start::followed::<S>(setup.map(|setup| setup.options).unwrap_or_default());
                Wanted::Like(origin, Some(Setup::of(options).into()).filter(|_| setup.is_some()))
            }
            (_, Some(setup)) => Wanted::Current(setup.into()),
            _ => Wanted::Latest,
        });
        let seed = setup.and_then(|setup| setup.seed);
        let mut search = Self {
            ticket: 0,
            wanted,
            seed,
            is_todays: daily,
            was_helped: false,
            is_followed: followed,
            layers,
        };
        search.read_note::<S::Game>(note);
        search.send(game, cx)
    }

    fn read_note<G: Game>(&mut self, note: &str) -> Option<()> {
        let (bookmark, rest) = note.split_once(' ')?;
        let (query, flags) = rest.split_once(' ')?;
        self.wanted = Wanted::Own(Bookmark::parse(bookmark)?, setup_of::<G>(query).into());
        (self.was_helped, self.is_todays) = (flags.starts_with('1'), flags.ends_with('1'));
        Some(())
    }

    fn send<S: Screen>(self, game: &OwnGame<S>, cx: &mut Context) -> Self {
        Self { ticket: cx.store_beside(game.held(), Job::Open(S::Game::SLUG, self.wanted.clone())), ..self }
    }

    pub fn finish<G: Game, S: Screen<Game = G>>(
        self,
        mut found: Found,
        game: &mut OwnGame<S>,
        cx: &mut Context,
    ) -> Next {
        let today = cx.device.now().day;

        let history = found.save.as_ref().and_then(OwnGame::<S>::playable);
        if found.damaged || found.save.is_some() && history.is_none() {
            cx.notify(page::save_damaged());
        }
        if found.newer && history.is_none() {
            cx.notify(page::save_newer());
        }
        found.save.take_if(|_| history.is_none());
        let is_in_play = found.save.as_ref().is_some_and(|save| !save.over);
        if self.is_todays && !is_in_play && found.choice.seed != Some(today.number()) {
            let wanted = Wanted::Current(Setup::<G>::daily(today).into());
            return Next::Again(Self { wanted, was_helped: false, ..self }.send(game, cx));
        }
        if matches!(self.wanted, Wanted::Id(_)) && history.is_none() {
            cx.notify(page::no_such_game());
            return Next::Again(Self { wanted: Wanted::Latest, layers: Vec::new(), ..self }.send(game, cx));
        }
        let (history, start) = match history.zip(found.save.clone()) {
            Some((history, save)) => (history, Start::Stored(Box::new(save))),
            None => self.new_game::<S>(&found.choice, cx),
        };
        game.is_todays = self.is_todays;
        let was_helped = self.was_helped && found.save.is_none();
        game.open(history, start, Some(found), cx);
        if was_helped {
            game.save(Edit::Help, cx);
        }
        Next::Opened(self.layers)
    }

    /// The game to open when none is stored.
    fn new_game<S: Screen>(
        &self,
        Choice { options, seed, .. }: &Choice,
        cx: &Context,
    ) -> (History<S::Game>, Start) {
        let (options, seed) = (options_of(options), seed.and_then(|seed| Seed::new(seed).ok()));
        // After a reload the seed is known even if chance had picked it.
        let is_chosen = self.is_todays || self.seed == seed;
        let (origin, options) = match self.is_followed {
            true => start::followed::<S>(options),
            false => (Origin::of(Setup { options, seed: seed.filter(|_| is_chosen) }), options),
        };
        (Setup { options, seed }.begin(&*cx.device), Start::New(origin))
    }
}
