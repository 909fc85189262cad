//! The dialog's state, its elements and its effects.

use std::cell::RefCell;

use js_sys::{Function, Promise, Uint8Array};
use tinygames_app::{
    input::{TapGuard, Traversal},
    library::{Command, Done, Effect, LibraryDialog, assess, panel, protocol::Report},
    settings::Settings,
};
use tinygames_saves::{Device, Save, StoredGames};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Event, Worker};

use super::{files, services, stored};
use crate::{
    coach_worker::CoachLink,
    device::{self, Browser},
    dom, loader,
    panels::{self, Panels},
    tab_history::{self, TabHistory},
    taps,
};

const HOLDER: &str = "library-holder";

thread_local! {
    static SHELL: RefCell<Option<Shell>> = const { RefCell::new(None) };
}

/// Whose page the dialog is on.
enum Host {
    /// A game's, which is told through this function, and which sees to taps and to Back.
    Game(Function),
    /// One with no script of its own to speak of.
    Plain(TapGuard, TabHistory),
}

pub struct Shell {
    state: LibraryDialog,
    panels: Panels<Command>,
    host: Host,
    /// The coach that was last asked, with its game's slug.
    coach: (String, CoachLink),
}

/// Events that the dialog's own changes raise find it busy, and need no answer.
fn with<T>(work: impl FnOnce(&mut Shell) -> T) -> Option<T> {
    SHELL.with(|shell| shell.try_borrow_mut().ok()?.as_mut().map(work))
}

fn dispatch(command: Command) {
    with(|shell| shell.dispatch(command));
}

impl Shell {
    /// Carries out a page's first or next request.
    pub fn serve(command: Command, tell: Option<Function>) {
        spawn_local(async move {
            if dom::find(&dom::root(), "#library-holder").is_none() {
                Self::mount(tell).await;
            }
            // A second request can come while the first waits for the style sheet.
            while with(|_| ()).is_none() {
                dom::sleep(10).await;
            }
            with(|shell| shell.state.site = services::site());
            dispatch(command);
        });
    }

    async fn mount(tell: Option<Function>) {
        let Some(body) = dom::document().body() else { return };
        let holder = dom::add(&body, "div", "");
        holder.set_id(HOLDER);
        let style = dom::add(&body, "link", "");
        let loaded = Promise::new(&mut |resolve, _| dom::listen(&style, &["load", "error"], &resolve));
        dom::set(&style, "rel", "stylesheet");
        dom::set(&style, "href", &(loader::site() + "library.css"));
        let _ = JsFuture::from(loaded).await;

        let listener =
            dom::callback(|event| with(|shell| shell.handle(event.unchecked_ref())).unwrap_or_default());
        dom::listen(&holder, &panels::EVENTS, &listener);
        dom::listen(&holder, &["cancel", "close"], &listener);
        let host = tell.map(Host::Game).unwrap_or_else(|| {
            let mut history = TabHistory::default();
            history.sync(0, tab_history::address(), "");
            let listener = dom::callback(|event| {
                with(|shell| shell.handle_on_plain_page(event.unchecked_ref())).unwrap_or_default()
            });
            dom::listen(&dom::window(), &["click", "popstate"], &listener);
            Host::Plain(TapGuard::default(), history)
        });
        SHELL.set(Some(Self {
            state: LibraryDialog::new(services::site()),
            panels: Panels::new(),
            host,
            coach: Default::default(),
        }));
    }

    fn handle(&mut self, event: &Event) {
        // The file chooser sends a `cancel` too.
        if matches!(event.type_().as_str(), "cancel" | "close") && dom::target(event).id() == "library" {
            self.dispatch(Command::Close);
        } else if let Some((command, text)) = self.panels.command(event) {
            self.dispatch(command.with_text(text));
        }
    }

    fn handle_on_plain_page(&mut self, event: &Event) {
        let Host::Plain(guard, history) = &mut self.host else { return };
        if event.type_() == "click" {
            taps::admit(guard, event.unchecked_ref(), dom::member(event, "pointerType") != "mouse");
        } else if history.traversed(self.state.is_open().into()) == Some(Traversal::CloseLayer) {
            self.dispatch(Command::Close);
        }
    }

    fn dispatch(&mut self, command: Command) {
        let mut effects = self.state.update(command).into_iter().peekable();
        // The page's own dialog closes first, and the page has the focus back only once this one is gone.
        if let Some(opened) = effects.next_if_eq(&Effect::Tell(Report::Opened)) {
            self.run(opened);
        }
        if let Some(dialog) = dom::find(&dom::get(HOLDER), "dialog").filter(|_| !self.state.is_open()) {
            // Closed before it goes, so that the focus returns to what opened it.
            dialog.unchecked_ref::<web_sys::HtmlDialogElement>().close();
        }
        if self.panels.show(vec![panel(&self.state, Browser.now().day)])
            && let Some(view) = dom::find(&dom::get(HOLDER), "#library-view")
        {
            dom::focus(&dom::find(&view, "[autofocus]").unwrap_or(view));
        }
        if let Host::Plain(_, history) = &mut self.host {
            history.sync(self.state.is_open().into(), tab_history::address(), "");
        }
        effects.for_each(|effect| self.run(effect));
    }

    fn run(&mut self, effect: Effect) {
        match (effect, &self.host) {
            (Effect::Tell(report), Host::Game(tell)) => {
                let _ = tell.call1(
                    tell,
                    &Uint8Array::from(postcard::to_allocvec(&report).unwrap_or_default().as_slice()),
                );
            }
            (Effect::Tell(Report::Changed), _) => {
                // The hub's own module listens for this, as it does for other tabs.
                Event::new("storage").iter().for_each(|event| drop(dom::window().dispatch_event(event)))
            }
            (Effect::Go(link), _) => services::follow(&link.address(&loader::site())),
            (Effect::Ask(slug, ticket, question), _) => {
                if self.coach.0 != slug {
                    self.coach.1.close();
                    self.coach.0.clone_from(&slug);
                }
                if self.coach.1.ask(ticket, &question) {
                    spawn_local(start_coach(slug));
                }
            }
            (Effect::KeepName(name), _) => {
                Settings::load(&Browser).unwrap_or_default().keep_own_name(&Browser, name)
            }
            (Effect::ChooseFile, _) => dom::get("library-file").click(),
            (Effect::Install, _) => services::install(),
            (effect, _) => spawn_local(wait_for(effect, self.state.held().to_vec())),
        }
    }
}

async fn start_coach(slug: String) {
    let started = JsFuture::from(loader::worker(&slug)).await;
    let fail = |shell: &mut Shell| {
        shell.coach.1.close();
        shell.dispatch(Command::Done(Done::CoachFailed));
    };
    // An event that holds no answer is the worker's error.
    let listener = dom::callback(move |event| match CoachLink::read(&event) {
        Some((ticket, answer)) => dispatch(Command::Done(Done::Answered(ticket, answer))),
        None => with(fail).unwrap_or_default(),
    });
    with(|shell| match started.map(Worker::unchecked_from_js) {
        Ok(worker) if shell.coach.0 == slug && shell.coach.1.is_loading() => {
            shell.coach.1.open(worker, &listener, &listener)
        }
        Ok(worker) => worker.terminate(),
        Err(_) => fail(shell),
    });
}

/// Carries out an effect that takes time.
async fn wait_for(effect: Effect, held: Vec<Save>) {
    let stores = stored::stores(&held);
    let load = async || {
        let library = std::rc::Rc::new(stored::load(&stores).await);
        dispatch(Command::Done(Done::Loaded(library.clone(), device::ask_storage("persisted").await)));
        library
    };
    let done = match effect {
        Effect::Load => return drop(load().await),
        Effect::Upgrade => {
            stored::upgrade(&stores).await;
            return with(|shell| shell.run(Effect::Tell(Report::Upgraded))).unwrap_or_default();
        }
        Effect::Assess(save) => {
            let report = assess(&stores, &save).await;
            return with(|shell| shell.run(Effect::Tell(report))).unwrap_or_default();
        }
        Effect::Export => {
            files::download(&load().await.export(&Browser));
            Done::Exported
        }
        Effect::Import => {
            let Some(file) = files::chosen() else { return };
            let imported =
                files::import(&file, &stores, |done, all| dispatch(Command::Done(Done::Checking(done, all))))
                    .await;
            if imported.is_ok() {
                load().await;
            }
            Done::Imported(imported)
        }
        Effect::Delete(save) => {
            let deleted = StoredGames::delete(&stores, &save).await;
            let is_gone = load().await.get(&save.id).is_none();
            Done::Deleted(deleted.map(|()| is_gone).ok())
        }
        Effect::Send(field, _) if services::send(field).await => return,
        Effect::Copy(field, said) | Effect::Send(field, said) => {
            Done::Copied(services::copy(field).await.then_some(said))
        }
        Effect::Remember(review) => return review.store(stores.database).await,
        Effect::Persist => Done::Persisted(device::ask_storage("persist").await),
        Effect::Tell(_)
        | Effect::Ask(..)
        | Effect::Go(_)
        | Effect::KeepName(_)
        | Effect::ChooseFile
        | Effect::Install => return,
    };
    dispatch(Command::Done(done));
}
