//! The two kinds of page: which features each always has, and what each route opens on it.

use tinygames_coach::has_coach;
use tinygames_core::{Game, pad::Pad};
use tinygames_saves::{Setup, link::Results};
use tinygames_ui::Screen;

use super::{
    command::{Command, Message},
    stack::{AnyFeature, Place, boxed},
};
use crate::{
    features::{
        by_link::ByLink,
        chapter::Chapter,
        comparison::Comparison,
        daily::Daily,
        duel::Duel,
        editor::Editor,
        following::{self, EntryList, Following},
        friends::Friends,
        grading::Grading,
        hint::{Hint, Ranking},
        how_to_play::HowToPlay,
        hub::Hub,
        latest_moves::LatestMoves,
        learn::{ChapterEnd, Learn},
        lesson::Lesson,
        menu::Menu,
        milestones::Milestones,
        new_game::NewGameForm,
        open_game::{self, OpenGame},
        pad::{Cards, CellForm, Players},
        play::{self, Play},
        puzzles::Practice,
        ranking::Rankings,
        replay::Replay,
        result::{GameResult, NoMoveLeft},
        review::{self, Review},
        rivals::Rivals,
        seats::SeatsForm,
        share::{Share, Subject},
        table::{ScoreSheet, Turns},
        tips::Tips,
        watch::Watch,
        your_games::YourGames,
    },
    kit::{
        Context, Draft, Draw, Effect, Event, Host, OwnGame, Route, Site, TableView, Viewed, chances::Chances,
    },
};

/// Where a route leads.
pub enum Destination {
    /// To a feature that opens.
    Open(Place, Box<dyn AnyFeature>),
    /// To one that is open already.
    Send(Command),
    Nowhere,
}

/// What a page holds besides its features.
pub trait Page: Host {
    /// Those that it always has, in the order in which they hear events and draw.
    fn features(&self, site: &Site) -> Vec<Box<dyn AnyFeature>>;

    fn find(&mut self, route: Route, cx: &mut Context) -> Destination;

    fn on_event(&mut self, _: &Event, _: &mut Context) {}

    fn is_ready(&self) -> bool {
        true
    }

    /// Whether Back has something to take back, when there is nothing for it to close.
    fn can_step_back(&self) -> bool {
        false
    }

    fn step_back(&mut self, _: &mut Context) {}

    /// Whether moves are not being saved.
    fn is_losing(&self) -> bool {
        false
    }

    fn keeps_awake(&self) -> bool {
        false
    }

    fn table(&self) -> Option<TableView> {
        None
    }

    fn address(&self, _: &[Route], _: &Site) -> Option<String> {
        None
    }

    fn tab_note(&self) -> String {
        String::new()
    }
}

/// A feature in this place, if it could be opened.
fn open<P: Page>(_: &P, place: Place, feature: Option<impl Draw<P, Msg: Message>>) -> Destination {
    feature.map_or(Destination::Nowhere, |feature| Destination::Open(place, boxed(feature)))
}

fn dialog<P: Page>(page: &P, feature: impl Draw<P, Msg: Message>) -> Destination {
    open(page, Place::Dialog, Some(feature))
}

/// The routes that every page has.
fn find_anywhere(page: &mut impl Page, route: Route, cx: &mut Context) -> Destination {
    match route {
        Route::YourGames(tab) => {
            let your_games = YourGames::open(tab, page, cx);
            dialog(page, your_games)
        }
        Route::Paste(text) => match Results::find(&text) {
            found if Results::is_chat(&found) => dialog(page, Rankings::of_pasted(found, cx)),
            _ => match YourGames::paste(text, page, cx) {
                Ok(route) => page.find(route, cx),
                Err(your_games) => dialog(page, *your_games),
            },
        },
        Route::Results(text) => dialog(page, Rankings::of_pasted(Results::find(&text), cx)),
        Route::Ranking(record) => dialog(page, Rankings::of(record, page, cx)),
        Route::Share(Some(save)) => dialog(page, Share::send(Subject::Game(save, Default::default()), cx)),
        Route::Share(None) => open(
            page,
            Place::Dialog,
            page.current().map(|save| Share::send(Subject::Game(Box::new(save), page.ranking()), cx)),
        ),
        Route::ShareText(shared) => dialog(page, Share::send(Subject::Text(shared), cx)),
        Route::Leave(address) => {
            cx.emit(Effect::Leave(address));
            Destination::Nowhere
        }
        _ => Destination::Nowhere,
    }
}

/// The hub, or a guide.
pub struct NoGame;

impl Host for NoGame {}

impl Page for NoGame {
    fn features(&self, site: &Site) -> Vec<Box<dyn AnyFeature>> {
        Vec::from_iter(site.subject.is_none().then(|| boxed::<Self>(Hub::default())))
    }

    fn find(&mut self, route: Route, cx: &mut Context) -> Destination {
        find_anywhere(self, route, cx)
    }
}

impl<S: Screen> Page for OwnGame<S> {
    fn features(&self, _: &Site) -> Vec<Box<dyn AnyFeature>> {
        let mut features = vec![
            boxed::<Self>(OpenGame::default()),
            boxed::<Self>(Play::default()),
            boxed::<Self>(Turns::default()),
            boxed::<Self>(Duel::default()),
            boxed::<Self>(Daily::default()),
            boxed::<Self>(Following::default()),
            boxed::<Self>(Grading::default()),
            boxed::<Self>(Rivals::default()),
            boxed::<Self>(GameResult::default()),
            boxed::<Self>(Milestones::default()),
            boxed::<Self>(Tips::default()),
            boxed::<Self>(LatestMoves::default()),
        ];
        features.extend(S::Game::TAKES_TURNS.then(|| boxed::<Self>(ByLink::default())));
        features.extend(Pad::is_for::<S::Game>().then(|| boxed::<Self>(Cards::default())));
        features
    }

    fn find(&mut self, route: Route, cx: &mut Context) -> Destination {
        let is_coached = has_coach(S::Game::SLUG);
        let or_own = |game: Viewed| {
            if game.record.is_empty() {
                Viewed { record: self.record_so_far(), is_own: self.origin().is_players_own(), ..game }
            } else {
                game
            }
        };
        let blank = |options| Draft { options, texts: Vec::new() };
        let editor = |draft, is_secret| S::ENTRY.map(|entry| Editor::new(entry, draft, is_secret));
        match route {
            Route::Play(new_game) => Destination::Send(new_game.into()),
            Route::Ask(help) => Destination::Send(play::Msg::Ask(help).into()),
            Route::Offer(offer) => Destination::Send(play::Msg::Offer(offer).into()),
            Route::NoMoveLeft => Destination::Send(NoMoveLeft.into()),
            Route::Lesson(place) => Destination::Send(review::Msg::Lesson(place).into()),
            Route::Hint => open(self, Place::Activity, Some(Hint::ask(self, cx))),
            Route::Watch => open(self, Place::Activity, Some(Watch::start(self, cx))),
            Route::OwnReview => self.find(self.review_route(), cx),
            Route::Review(game) if is_coached => {
                open(self, Place::Layer, Review::<S>::open(or_own(game), cx))
            }
            Route::Replay(game) | Route::Review(game) => {
                open(self, Place::Layer, Replay::<S>::open(or_own(game), cx))
            }
            Route::Exercise(plan) => open(self, Place::Layer, Lesson::<S>::open(plan, cx)),
            Route::Learn => open(
                self,
                Place::Dialog,
                is_coached.then(|| Learn::open(S::Game::SLUG, self.to_save(), self.held(), cx)),
            ),
            Route::Chapter(id, place) => match Chapter::open::<S>(&id, place, cx) {
                None => self.find(Route::Learn, cx),
                chapter => open(self, Place::Layer, chapter),
            },
            Route::ChapterEnd(id, stars) => {
                open(self, Place::Dialog, ChapterEnd::of(S::Game::SLUG, &id, stars))
            }
            Route::Puzzles(wanted, untried) => {
                open(self, Place::Layer, is_coached.then(|| Practice::<S>::start(wanted, untried, cx)))
            }
            Route::Comparison(table, is_shared) => {
                open(self, Place::Dialog, Comparison::<S>::open(table, is_shared, cx))
            }
            Route::Editor(draft) => open(
                self,
                Place::Dialog,
                editor(
                    draft
                        .or(cx.last_draft.clone())
                        .unwrap_or_else(|| blank(Setup::of(self.history().options()).query())),
                    false,
                ),
            ),
            Route::Secret(options) => open(self, Place::Dialog, editor(blank(options), true)),
            Route::Entries => dialog(self, EntryList),
            Route::Entry(seat, start) => Destination::Send(following::Msg::Change(seat, start).into()),
            Route::AllMoves(hint) => dialog(self, Ranking(hint)),
            Route::Menu => dialog(self, Menu),
            Route::NewGame => dialog(self, NewGameForm::new(self)),
            Route::HowToPlay => dialog(self, HowToPlay),
            Route::Sheet(sheet) => dialog(self, sheet),
            Route::Friends => dialog(self, Friends),
            Route::Seats(kind) => {
                open(self, Place::Dialog, S::Game::TAKES_TURNS.then(|| SeatsForm::new(kind, self, cx)))
            }
            Route::Cell(place, category) => {
                open(self, Place::Dialog, self.pad().and_then(|pad| CellForm::open(place, category, pad)))
            }
            Route::Players => open(self, Place::Dialog, self.pad().map(|_| Players::default())),
            Route::ScoreSheet(chances) => dialog(self, ScoreSheet(Chances::starting_with(chances))),
            Route::Back
            | Route::YourGames(_)
            | Route::Paste(_)
            | Route::Ranking(_)
            | Route::Results(_)
            | Route::Share(_)
            | Route::ShareText(_)
            | Route::Leave(_) => find_anywhere(self, route, cx),
        }
    }

    fn on_event(&mut self, event: &Event, cx: &mut Context) {
        OwnGame::on_event(self, event, cx);
    }

    fn is_ready(&self) -> bool {
        self.is_open
    }

    fn can_step_back(&self) -> bool {
        self.can_cancel()
    }

    fn step_back(&mut self, cx: &mut Context) {
        self.cancel_waiting_move(cx);
    }

    fn is_losing(&self) -> bool {
        self.autosave().is_losing()
    }

    /// A game with real dice has long pauses.
    fn keeps_awake(&self) -> bool {
        self.is_followed() && self.is_seen() && !self.is_over()
    }

    fn table(&self) -> Option<TableView> {
        self.table_view()
    }

    fn address(&self, routes: &[Route], site: &Site) -> Option<String> {
        Some(open_game::address(self, routes, site))
    }

    fn tab_note(&self) -> String {
        open_game::tab_note(self)
    }
}
