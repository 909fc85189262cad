//! Carries out what the app asks for.

use tinygames_app::kit::{Effect, Event};
use tinygames_saves::{Save, Stores};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::{
    state::{Shell, callback, with},
    update::report,
};
use crate::{
    audio,
    coach_worker::CoachLink,
    database::IndexedDb,
    device::{self, Browser},
    dom, files, language, loader, services,
};

fn stores(held: &[Save]) -> Stores<'_, IndexedDb> {
    Stores { device: &Browser, database: &IndexedDb, held }
}

/// Reports the event that some work comes to, if any.
fn later(work: impl Future<Output = Option<Event>> + 'static) {
    spawn_local(async { work.await.into_iter().for_each(report) });
}

impl Shell {
    pub fn run(&mut self, effect: Effect) {
        match effect {
            Effect::Announce(said) => dom::set_text("live", &String::from(said)),
            Effect::Sound(tones) => self.audio.queue(tones),
            Effect::Vibrate(length) => audio::vibrate(length),
            Effect::Focus(focus) => self.move_focus(focus),
            Effect::Timer(ticket, millis) => {
                dom::after(millis, &dom::callback(move |_| report(Event::Timer(ticket))))
            }
            Effect::Ask(ticket, asked) => {
                let own = self.app.site_mut().own_game.clone().filter(|_| asked.game.is_empty());
                let slug = own.unwrap_or_else(|| asked.game.clone());
                if self.coaches.entry(slug.clone()).or_default().ask(ticket, &asked) {
                    spawn_local(start_coach(slug));
                }
            }
            Effect::Store(ticket, job, held) => {
                later(async move { Some(Event::Stored(ticket, job.run(&stores(&held), &IndexedDb).await)) });
            }
            Effect::ChooseLanguage(code) => language::choose(&code),
            Effect::AskToPersist => {
                later(async { Some(Event::Persistent(device::ask_storage("persist").await)) })
            }
            Effect::CheckPersistence => {
                later(async { Some(Event::Persistent(device::ask_storage("persisted").await)) })
            }
            Effect::Download(name, text) => files::download(&name, &text),
            Effect::ChooseFile => files::field().click(),
            Effect::Import(held) => later(async move {
                let progress = |done, all| report(Event::Importing(done, all));
                Some(Event::Imported(files::import(&files::chosen()?, &stores(&held), progress).await))
            }),
            Effect::Copy(text) => later(async move { Some(Event::Copied(services::copy(&text).await)) }),
            Effect::Send(shared) => later(async move {
                if services::send(&shared.text, &shared.url).await {
                    None
                } else {
                    Some(Event::Copied(services::copy(&shared.whole()).await))
                }
            }),
            Effect::Install => loader::install(),
            Effect::Leave(address) => services::follow(&address, None),
        }
    }

    /// An event from the worker that holds no answer is its error.
    fn on_worker_event(&mut self, event: &JsValue) {
        let answer = CoachLink::read(event);
        if answer.is_none() {
            self.coaches.values_mut().for_each(CoachLink::close);
        }
        self.on_event(answer.map_or(Event::CoachFailed, |(ticket, answer)| Event::Answer(ticket, answer)));
    }
}

async fn start_coach(slug: String) {
    let started = JsFuture::from(loader::worker(&slug)).await;
    with(|shell| match started {
        Ok(worker) => shell
            .coaches
            .entry(slug)
            .or_default()
            .open(worker.unchecked_into(), &callback(Shell::on_worker_event)),
        Err(error) => shell.on_worker_event(&error),
    });
}
