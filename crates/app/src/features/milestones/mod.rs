//! Marks a milestone for a moment, when the player reaches it for the first time.

use maud::html;
use tinygames_core::Game;
use tinygames_saves::milestones::{are_offered, first_to_reach};
use tinygames_text::{Message, today};
use tinygames_ui::Screen;

use crate::{
    kit::{
        Change, Context, Controls, Draw, Event, Feature, Host, Job, NoMsg, OwnGame, Parts, Stored,
        Transition, icon, settings::Once,
    },
    protocol::Ticket,
};

/// The milliseconds for which one is marked.
const SHOWN_FOR: u32 = 4000;

/// The milestones of the game on the board. Each is known by its place in the game's list.
#[derive(Default)]
pub struct Milestones {
    /// Those that it has reached.
    reached: Vec<usize>,
    /// Those that it has just reached, which the stored games are being searched for.
    asked: Option<(Ticket, Vec<usize>)>,
    shown: Option<(Ticket, Message)>,
}

impl<S: Screen> Feature<OwnGame<S>> for Milestones {
    type Msg = NoMsg;

    fn on_event(&mut self, event: &Event, game: &mut OwnGame<S>, cx: &mut Context) -> Transition {
        let all = S::Game::MILESTONES;
        if let Event::Game(change) = event {
            let now = Vec::from_iter(
                (0..all.len()).filter(|&place| game.history().game().has_reached(&all[place])),
            );
            let before = std::mem::replace(&mut self.reached, now);
            if *change == Change::Opened {
                (self.asked, self.shown) = (None, None);
            } else if *change == Change::Chosen
                && game.counts()
                && !game.is_assisted()
                && are_offered(game.history().options())
            {
                // The note spares a reading of every game for what this device has been seen to reach.
                let is_new = |place: &usize| {
                    !before.contains(place)
                        && cx.is_first(Once::Milestone(S::Game::SLUG, all[*place].kind, all[*place].number))
                };
                let new = Vec::from_iter(self.reached.iter().copied().filter(is_new));
                if !new.is_empty() {
                    self.asked = Some((cx.store_beside(game.held(), Job::LoadAll), new));
                }
            }
        }
        if let Some(Stored::Games(games)) = event.stored(self.asked.as_ref().map(|asked| asked.0)) {
            let mut others = games.of_game(S::Game::SLUG);
            others.retain(|save| save.id != game.autosave().id());
            let mut new = self.asked.take().into_iter().flat_map(|asked| asked.1).map(|place| &all[place]);
            if let Some(first) = new.rfind(|milestone| first_to_reach(milestone, &others).is_none()) {
                let said = today::reached(today::milestone(first.kind, first.number));
                cx.announce_after_move(said.clone());
                self.shown = Some((cx.wait(SHOWN_FOR), said));
            }
        }
        self.shown.take_if(|(timer, _)| event.ends(*timer));
        Transition::Stay
    }
}

impl<S: Screen> Draw<OwnGame<S>> for Milestones {
    fn draw(&self, _: &OwnGame<S>, _: &Context, _: &Controls<NoMsg>, parts: &mut Parts) {
        if let Some((_, said)) = &self.shown {
            parts.header.0 += &html! { p #milestone { (icon::drawing(icon::STAR)) (said) } }.0;
        }
    }
}
