//! Keeps the player's own game as it is played, and calls on the desk for everything else.

use js_sys::Array;
use tinygames_core::{Game, History};
use tinygames_keep::{About, Day, Elsewhere, Head, Opening, Saved, Setup, Slot, Store, notes, store::Kind};
use tinygames_ui::{Change, Screen, Session};
use wasm_bindgen::prelude::*;
use web_sys::{Event, HtmlElement};

use super::Page;
use crate::{
    address::{self, Asked},
    dialogs, dom,
    keeping::{self, Local, now},
    loader,
};

/// With more saves than this in local storage, the desk is asked to move the older ones out.
const CROWD: usize = 24;
/// The key that is there once persistent storage has been asked for.
const ASKED: &str = "tinygames:asked-to-persist";

#[wasm_bindgen]
extern "C" {
    /// The part of the desk module that shows and files games.
    type Desk;

    #[wasm_bindgen(method)]
    fn attend(this: &Desk, errand: &str, text: &JsValue, current: &str, unsaved: &Array);

    /// An event that brings text.
    type Delivery;

    #[wasm_bindgen(method, getter)]
    fn detail(this: &Delivery) -> String;

    #[wasm_bindgen(method, getter, js_name = clipboardData)]
    fn clipboard(this: &Delivery) -> Clipboard;

    type Clipboard;

    #[wasm_bindgen(method, js_name = getData)]
    fn text(this: &Clipboard, kind: &str) -> JsValue;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persist() -> Result<loader::Pending, JsValue>;
}

/// What a page holds in order to lose nothing.
pub struct Keeper {
    slot: Slot,
    /// Games that were set aside while storage refused them, each as a whole save, until the desk takes them.
    unsaved: Array,
    /// The notice that saving fails, while it does.
    warning: Option<HtmlElement>,
    /// Whether this game has had a move on this page.
    has_moved: bool,
}

/// The game that a page opens on: one that is resumed, or a new one as the address asks.
pub fn open<S: Screen>() -> (Session<S>, Setup<S::Game>, Keeper) {
    let Asked { setup: asked, resume, is_passing } = address::read();
    let own = resume.or_else(keeping::remembered).unwrap_or_default();
    let opening = Opening::find(&Local, &own, asked);
    if opening.damaged {
        dom::notify("A saved game is damaged. It has been set aside, and your other games are safe.");
    }
    if opening.newer && opening.resumed.is_none() {
        dom::notify("A game saved by a newer release has been left as it is. Reload to update.");
    }
    let mut setup = asked.unwrap_or(Setup::of(opening.options));
    let (slot, history) = opening.resumed.unwrap_or_else(|| (Slot::new(About::new(now())), setup.begin()));
    if setup.seed.is_none() {
        setup = setup_of(&history);
    }
    if is_passing {
        address::write(&setup);
    }
    let session = Session::new(history, &slot.about.draft);
    (session, setup, Keeper { slot, unsaved: Array::new(), warning: None, has_moved: false })
}

/// How a resumed game starts over: a daily with its own seed, and any other with a new one.
fn setup_of<G: Game>(history: &History<G>) -> Setup<G> {
    Day::of_game(history.options(), history.seed()).map_or(Setup::of(history.options()), Day::game)
}

impl<S: Screen> Page<S> {
    /// Saves what an input did to the player's own game.
    pub(super) fn keep(&mut self, change: Change) {
        let about = &mut self.keeper.slot.about;
        if change == Change::Screen && about.draft == self.session.screen().draft() {
            return;
        }
        about.assisted |= change == Change::Undo;
        self.save();
        if change == Change::Move && !std::mem::replace(&mut self.keeper.has_moved, true) {
            // Some browsers put this request to the player, so it is made once, when there is something to keep.
            if Local.get(ASKED).is_none()
                && Local.set(ASKED, "1").is_ok()
                && let Ok(answer) = persist()
            {
                let ignore = self.later(|_, _| {});
                answer.then(&ignore, &ignore);
            }
            if Kind::Save.names(&Local, S::Game::SLUG).len() > CROWD || !self.keeper.slot.is_saved {
                self.ask_desk("tidy", JsValue::NULL);
            }
        }
    }

    /// Notes that the player had help in this game, which is then ranked apart.
    pub(super) fn mark_assisted(&mut self) {
        self.keeper.slot.about.assisted = true;
        self.save();
    }

    /// Sets the player's game aside, and starts a new one.
    pub(super) fn start_game(&mut self, setup: Setup<S::Game>) {
        self.switch(Slot::new(About::new(now())), setup.begin(), setup);
    }

    /// Sets the player's game aside, and plays on from `history` as an assisted game.
    pub(super) fn adopt(&mut self, history: History<S::Game>) {
        let setup = Setup { options: history.options(), seed: Some(history.seed()) };
        self.switch(Slot::new(About { assisted: true, ..About::new(now()) }), history, setup);
    }

    /// Takes up the game that the desk has sent, or its stored save if that is as recent.
    pub(super) fn resume(&mut self, event: &Event) {
        let Ok(sent) = Head::parse(&event.unchecked_ref::<Delivery>().detail()) else { return };
        let stored = Head::read(&Local, &sent.about.id).and_then(Result::ok);
        let stored = stored.filter(|stored| stored.about.updated >= sent.about.updated);
        if let Some(history) = stored.as_ref().unwrap_or(&sent).history(&Local) {
            let mut setup = setup_of(&history);
            // A game with no move is a challenge, whose seed was chosen.
            setup.seed = setup.seed.or(Some(history.seed()).filter(|_| history.line().is_empty()));
            self.switch(stored.map_or(Slot::new(sent.about), Slot::of), history, setup);
            dom::announce(&self.session.prompt());
        }
    }

    /// Keeps up with another tab that plays the same game. A hidden tab waits until it is seen.
    pub(super) fn catch_up(&mut self) {
        if dom::document().hidden() {
            return;
        }
        match self.keeper.slot.elsewhere(&Local) {
            Elsewhere::Nothing => {}
            Elsewhere::Collided => self.save(),
            Elsewhere::PlayedOn(head) => {
                if let Some(history) = head.history(&Local) {
                    self.session = Session::new(history, &head.about.draft);
                    self.keeper.slot = Slot::of(head);
                    if self.viewer.is_none() {
                        self.introduce();
                    }
                }
            }
        }
        self.show_best();
    }

    /// Has the desk open a link or record that was pasted outside any field.
    pub(super) fn paste(&mut self, event: &Event, target: &HtmlElement) {
        if dom::closest(target, "input,textarea").is_none() {
            self.ask_desk("paste", event.unchecked_ref::<Delivery>().clipboard().text("text"));
        }
    }

    /// Loads the desk, and gives it an errand along with the games that only this page may have.
    pub(super) fn ask_desk(&self, errand: &str, text: JsValue) {
        let (errand, is_asked_for) = (errand.to_owned(), errand != "tidy");
        let attend = self.later(move |page, desk| {
            desk.unchecked_ref::<Desk>().attend(&errand, &text, &page.whole_save(), &page.keeper.unsaved);
        });
        let failed = self.later(move |_, _| {
            if is_asked_for {
                dialogs::close();
                dom::notify("That part of the site could not be loaded. Please try again.");
            }
        });
        loader::load("desk").then(&attend, &failed);
    }

    /// Makes sure that a reload comes back to the game that has just taken the stage.
    pub(super) fn settle(&mut self) {
        if self.keeper.slot.is_saved {
            keeping::remember(&self.keeper.slot.about.id);
            self.show_best();
        } else {
            self.save();
        }
    }

    fn switch(&mut self, slot: Slot, history: History<S::Game>, setup: Setup<S::Game>) {
        if self.session.history().line().is_empty() {
            self.keeper.slot.remove(&Local, S::Game::SLUG);
        } else if !self.keeper.slot.is_saved {
            self.keeper.unsaved.push(&self.whole_save().into());
        }
        dialogs::close();
        address::write(&setup);
        self.show_result(false);
        self.session = Session::new(history, &slot.about.draft);
        (self.setup, self.keeper.slot, self.keeper.has_moved) = (setup, slot, false);
        self.save();
        self.introduce();
    }

    fn whole_save(&self) -> String {
        self.keeper.slot.about.with_history(self.session.history())
    }

    fn save(&mut self) {
        let Keeper { slot, warning, .. } = &mut self.keeper;
        slot.about.draft = self.session.screen().draft();
        let saved = slot.save(&Local, self.session.history(), now());
        keeping::remember(&slot.about.id);
        if saved == Ok(Saved::Apart) {
            dom::notify("This game was also played in another tab. Both are kept, in Your games.");
        }
        if saved.is_err() && warning.is_none() {
            let text = dom::notify("Storage is blocked or full, so this game is not being saved. ");
            dom::add_button(&text, "Export", "desk:data");
            *warning = Some(text);
        } else if let Some(warning) = warning.take_if(|_| saved.is_ok()) {
            warning.remove();
            dom::show("notice", dom::get("notice-text").has_child_nodes());
        }
        self.show_best();
    }

    fn show_best(&self) {
        let history = self.session.history();
        let unaided = if self.keeper.slot.about.assisted { 0 } else { history.game().score() };
        super::show_score("best", notes::best(&Local, &notes::best_key(history.options())).max(unaided));
    }
}
