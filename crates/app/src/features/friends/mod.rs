//! Who has answered: friends' games with the same luck, beside the player's result or a code that they have set.

use maud::{Markup, html};
use tinygames_core::table::Standing;
use tinygames_saves::{Origin, SentGame};
use tinygames_text::{name_of, shared, together};
use tinygames_ui::Screen;

use crate::{
    kit::{
        Context, Controls, Draw, Event, Feature, Job, NoMsg, OwnGame, Parts, Route, Stored, Transition,
        widgets,
    },
    protocol::Ticket,
};

/// Those that are stored.
#[derive(Default)]
pub struct Friends {
    job: Option<Ticket>,
    /// The highest score first.
    standings: Vec<Standing>,
}

impl<S: Screen> Feature<OwnGame<S>> for Friends {
    type Msg = NoMsg;

    fn on_event(&mut self, event: &Event, game: &mut OwnGame<S>, cx: &mut Context) -> Transition {
        if matches!(event, Event::Game(_)) {
            *self = Self::default();
        }
        if matches!(event, Event::Game(_) | Event::StorageChanged)
            && (game.has_result() || *game.origin() == Origin::OwnCode)
        {
            self.job = Some(cx.store(Job::LoadFriends(game.history().part(0..0).to_text())));
        }
        if let Some(Stored::Friends(games)) = event.stored(self.job) {
            let standing = |game: &SentGame| Some(game.seat::<S::Game>().ok()?.standing());
            self.standings = games.iter().filter_map(standing).collect();
            self.standings.sort_by_key(|standing| std::cmp::Reverse(standing.score));
        }
        Transition::Stay
    }
}

impl<S: Screen> Draw<OwnGame<S>> for Friends {
    fn draw(&self, game: &OwnGame<S>, _: &Context, controls: &Controls<NoMsg>, parts: &mut Parts) {
        parts.friends = self.list();
        if let Some(entry) = S::ENTRY.filter(|_| *game.origin() == Origin::OwnCode) {
            let secret = game.history().part(0..0).view().map(|view| entry.secret_name(&view));
            let said = together::you_set(secret.unwrap_or_default());
            parts.talk.prompt =
                if self.standings.is_empty() { said.then(together::no_answers()) } else { said };
            parts.talk.add(html! { (self.list()) (controls.link(shared::share(), Route::Share(None, false)).with("class", "retry")) });
        }
    }
}

impl Friends {
    fn list(&self) -> Markup {
        let name = |standing: &Standing| {
            Some(name_of(&standing.player)).filter(|name| !name.is_empty()).unwrap_or_else(together::friend)
        };
        html! {
            @if !self.standings.is_empty() {
                ol #friends .final-scores aria-label=(together::answers()) {
                    @for standing in &self.standings { li { (widgets::score_of(&name(standing), standing)) } }
                }
            }
        }
    }
}
