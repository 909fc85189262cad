//! A duel: the player's game beside a rival's on the same seed. A computer plays its game while they begin theirs.

use maud::{Markup, html};
use tinygames_core::{
    Game, History, Options,
    table::{Level, Table},
};
use tinygames_saves::Edit;
use tinygames_text::{Message, Worded, page, together};
use tinygames_ui::Screen;

use crate::{
    kit::{
        Change, Context, Controls, Draw, Event, Feature, OwnGame, Parts, Request, Seating, Transition,
        chances::Chances, widgets,
    },
    protocol::{Answer, Question, Rivals},
};

/// What is being worked out about the rival.
#[derive(Default)]
pub struct Duel {
    /// More of the computer's game.
    request: Option<Request>,
    chances: Chances,
}

/// Has the computer go on with its game, after the coach has failed.
#[derive(Debug, Clone, PartialEq)]
pub struct Retry;

/// Whether the computer has more to play. With the daily's options its game is short, and it plays it all. With others
/// that may have no end, and so may Hard's in a game that has no rounds. Then it only keeps ahead of the player.
fn plays_on<G: Game>(table: &Table<G>) -> bool {
    let rival = &table.seats()[Table::<G>::RIVAL];
    let is_tireless = rival.player.level == Some(Level::Hard) && rival.history.game().round().is_none();
    if table.options() == Options::preset(G::DAILY) && !is_tireless {
        table.is_rival_playing()
    } else {
        table.is_rival_behind()
    }
}

impl<S: Screen> Feature<OwnGame<S>> for Duel {
    type Msg = Retry;

    fn update(&mut self, _: Retry, _: &mut OwnGame<S>, cx: &mut Context) -> Transition {
        self.request.iter_mut().for_each(|request| request.retry(cx));
        Transition::Stay
    }

    fn on_event(&mut self, event: &Event, game: &mut OwnGame<S>, cx: &mut Context) -> Transition {
        match event {
            Event::Game(Change::Opened) => *self = Self::default(),
            Event::Game(_) => self.request.iter_mut().for_each(|request| request.retry(cx)),
            _ => {}
        }
        let Some(seating) = game.seating.as_mut().filter(|seating| seating.table.is_duel()) else {
            return Transition::Stay;
        };
        let mut has_played = false;
        if let Some(Answer::Played(record)) =
            self.request.as_mut().and_then(|request| request.answer(event, cx))
        {
            History::from_record(&record).into_iter().for_each(|history| seating.set_rival_game(history));
            (self.request, has_played) = (None, true);
        }
        let rival = &seating.table.seats()[Table::<S::Game>::RIVAL];
        if let Some(level) = rival.player.level.filter(|_| self.request.is_none() && plays_on(&seating.table))
        {
            let question = Question::<()>::OpponentsGame { record: rival.history.record(), level };
            self.request = Some(Request::ask(&question, &Rivals::default(), cx));
        }
        self.chances.on_event(event, &seating.table, cx);
        if has_played && (self.request.is_none() || game.is_over()) {
            game.save(Edit::Details, cx);
        }
        Transition::Stay
    }
}

impl<S: Screen> Draw<OwnGame<S>> for Duel {
    fn draw(&self, game: &OwnGame<S>, _: &Context, controls: &Controls<Retry>, parts: &mut Parts) {
        if let Some(seating) = game.seating.as_ref().filter(|seating| seating.table.is_duel()) {
            parts.header = header(seating, self.chances.seats.first());
            if let Some(request) = &self.request {
                parts.talk.add(request.retry_button(controls, Retry));
                parts.retry = request.retry_button(controls, Retry);
            }
        }
    }
}

fn header<G: Worded>(seating: &Seating<G>, chance: Option<&Message>) -> Markup {
    let (roster, own, rival) = (seating.roster(), seating.seat(), Table::<G>::RIVAL);
    let is_assisted = own.is_assisted();
    let label = if is_assisted { page::score(true) } else { together::you() };
    let options = seating.table.options();
    let pace = together::at_this_point(roster.names[rival].clone());
    html! {
        div #name {
            h1 #title { (G::title()) }
            div #mode { @if own.practice { (page::practice()) " · " }
                @if options != Options::preset(G::DAILY) { (G::options_name(options)) " · " }
                @if seating.table.is_rival_playing() { (together::duel()) } @else { (together::to_beat(roster.standings.seats[rival].score)) } }
            @if let Some(chance) = chance { div #chance { span { (together::chance_to_win()) } " " b { (chance) } } }
        }
        dl #scores .duel {
            (widgets::score("score", label, is_assisted.then(page::help_warning), is_assisted, own.history.game().score()))
            (widgets::score("rival", together::pace(roster.short_name(rival)), Some(pace), false, seating.shown(rival).0))
        }
    }
}
