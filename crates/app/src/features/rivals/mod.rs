//! Who else has played the player's game: friends with the same luck, or the same players at earlier tables.

use maud::{Markup, html};
use tinygames_core::{Game, table::Standings};
use tinygames_saves::{Origin, Ranking, Setup, Wins};
use tinygames_text::{Message, shared, together};
use tinygames_ui::Screen;

use crate::kit::{
    Change, Context, Controls, Draw, Event, Feature, Host, Job, NoMsg, OwnGame, Parts, Reading, Route,
    Stored, Transition, ranking, widgets, words,
};

/// The results that stand beside the player's own. The dialog has the rest.
const SHOWN: usize = 4;

/// What the stores know of them. The game itself holds its ranking, since Share passes that on.
#[derive(Default)]
pub struct Rivals {
    reading: Reading,
    wins: Vec<Wins>,
}

impl<S: Screen> Feature<OwnGame<S>> for Rivals {
    type Msg = NoMsg;

    fn on_event(&mut self, event: &Event, game: &mut OwnGame<S>, cx: &mut Context) -> Transition {
        let is_opened = matches!(event, Event::Game(Change::Opened));
        if is_opened {
            self.reading.cancel();
            (self.wins, game.ranking) = (Vec::new(), Ranking::default());
        }
        let has_ended = game.is_over() && matches!(event, Event::Game(_));
        // Nobody can have played a fresh seed yet.
        let may_be_known =
            is_opened && *game.origin() != Origin::Fresh || matches!(event, Event::StorageChanged);
        match game.origin() {
            _ if game.details().is_at_table() && has_ended => self.reading.ask(game.held(), Job::LoadAll, cx),
            origin
                if (has_ended || may_be_known)
                    && (origin.can_count() || matches!(origin, Origin::Code(_) | Origin::OwnCode)) =>
            {
                let job = Job::LoadRanking(game.history().part(0..0).to_text(), cx.settings.own_name());
                self.reading.ask(game.held(), job, cx);
            }
            _ => {}
        }
        match self.reading.on_event(event, cx) {
            Some(Stored::Ranking(ranking)) => game.ranking = ranking.clone(),
            Some(Stored::Games(games)) => {
                let among = |players: Standings| Wins::among(&players, &games.of_game(S::Game::SLUG));
                self.wins = game.to_save().standings().map(among).unwrap_or_default();
            }
            _ => {}
        }
        Transition::Stay
    }
}

impl<S: Screen> Draw<OwnGame<S>> for Rivals {
    fn draw(&self, game: &OwnGame<S>, _: &Context, controls: &Controls<NoMsg>, parts: &mut Parts) {
        let is_own_code = *game.origin() == Origin::OwnCode;
        // A duel's result names its rival itself, unless it is a daily's.
        let is_daily = Setup::repeating(game.history()).day().is_some();
        let is_ranked = game.other_rivals().count() > 0 || is_daily && game.ranking.others().count() > 0;
        if game.is_over() || is_own_code {
            parts.friends = html! { (self.wins()) @if is_ranked { (list(game, controls)) } };
        }
        if let Some(entry) = S::ENTRY.filter(|_| is_own_code) {
            let secret = game.history().part(0..0).view().map(|view| entry.secret_name(&view));
            let said = together::you_set(secret.unwrap_or_default());
            parts.talk.prompt = said.then(if game.ranking.0.is_empty() {
                together::no_answers()
            } else {
                Message::default()
            });
            parts.talk.add(html! { (parts.friends) (controls.link(shared::share(), Route::Share(None)).with("class", "retry")) });
        }
    }
}

impl Rivals {
    /// After a first game, the verdict has said it all.
    fn wins(&self) -> Markup {
        let items = self.wins.iter().map(|wins| together::wins_of(words::winner(wins), wins.won));
        html! { @if self.wins.iter().any(|wins| wins.played > 1) { p #wins { (together::wins_so_far(items.collect())) } } }
    }
}

/// The first of the ranking with the player's own place, and the way to the whole.
fn list<S: Screen>(game: &OwnGame<S>, controls: &Controls<NoMsg>) -> Markup {
    let shown = game.ranking.0.iter().enumerate().filter(|(place, result)| *place < SHOWN || result.is_own);
    let label = game.ranking.own().map_or_else(tinygames_text::ranking::title, |own| {
        tinygames_text::ranking::place(own.rank, game.ranking.0.len())
    });
    html! {
        div #rivals {
            ol.final-scores aria-label=(tinygames_text::ranking::title()) {
                @for (_, result) in shown { li value=(result.rank) { (widgets::score_of(&ranking::name(result), &result.standing)) } }
            }
            (controls.link(label, Route::Ranking(game.history().part(0..0).to_text())).with("id", "to-ranking"))
        }
    }
}
