//! Carries out what the app asks for.

use js_sys::Uint8Array;
use tinygames_app::page::{Effect, News};
use tinygames_core::Game;
use tinygames_saves::GameKind;
use tinygames_ui::{Screen, View, first_use::on_first_use};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::shell::{Handle, Shell};
use crate::{
    audio,
    coach_worker::CoachLink,
    database::IndexedDb,
    device::{self, Browser},
    dom, language, loader,
};

impl<S: Screen> Shell<S> {
    pub(super) fn run(&mut self, effect: Effect<View<S>>) {
        let handle = self.handle;
        match effect {
            Effect::Announce(said) => dom::set_text("live", &String::from(said)),
            Effect::Sound(tones) => self.audio.queue(tones),
            Effect::Vibrate(length) => audio::vibrate(length),
            Effect::Focus(focus) => self.move_focus(focus),
            Effect::Timer(ticket, millis) => {
                dom::after(millis, &dom::callback(move |_| handle.hear(News::Timer(ticket))))
            }
            Effect::Ask(ticket, question) => on_first_use(|| {
                if self.coach.ask(ticket, &question) {
                    spawn_local(start_coach(handle));
                }
            }),
            Effect::Store(job) => spawn_local(async move {
                if let Some(news) = job.run(&Browser, &IndexedDb, GameKind::of::<S::Game>()).await {
                    handle.hear(news);
                }
            }),
            Effect::StoredGames(request) => on_first_use(|| {
                spawn_local(ask_library(handle, postcard::to_allocvec(&request).unwrap_or_default()))
            }),
            Effect::ChooseLanguage(code) => on_first_use(|| language::choose(&code)),
            Effect::AskToPersist => drop(device::call_storage("persist")),
        }
    }

    fn coach_failed(&mut self, _: &JsValue) {
        self.coach.close();
        self.hear(News::CoachFailed);
    }

    fn coach_answered(&mut self, event: &JsValue) {
        match CoachLink::read(event) {
            Some((ticket, answer)) => self.hear(News::Answer(ticket, answer)),
            None => self.coach_failed(event),
        }
    }
}

async fn start_coach<S: Screen>(handle: Handle<S>) {
    let started = JsFuture::from(loader::worker(S::Game::SLUG)).await;
    handle.with(&mut |shell| match &started {
        Ok(worker) => {
            shell.coach.open(
                worker.clone().unchecked_into(),
                &handle.callback(Shell::coach_answered),
                &handle.callback(Shell::coach_failed),
            );
        }
        Err(error) => shell.coach_failed(error),
    });
}

async fn ask_library<S: Screen>(handle: Handle<S>, request: Vec<u8>) {
    let tell = dom::callback(move |bytes| {
        let report = postcard::from_bytes(&bytes.unchecked_into::<Uint8Array>().to_vec());
        handle.hear(report.map_or(News::LibraryFailed, News::StoredGames));
    });
    crate::library::attend(&request, tell);
}
