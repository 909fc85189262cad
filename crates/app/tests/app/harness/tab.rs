//! A tab: an app, with its effects carried out as the shell would, in time that passes only when told to.

use std::{any::Any, collections::VecDeque};

use tinygames_app::{
    features::{hint::Hint, lesson::Lesson, puzzles::Practice, replay, review},
    input::{BackStack, Traversal},
    kit::{self, BoardInput, Display, Effect, Event, Focus, Help, Route, Site, exercise::Exercise, playback},
    page::{App, Command, Focused, KeyUse, View},
    protocol::{Answer, Asked, Question, Ticket},
};
use tinygames_core::{Chance, Chute, History};
use tinygames_saves::{
    Imported, Save, StoredGames,
    export::{Contents, ImportError},
    memory::finish,
};
use tinygames_ui::{
    Key, Screen, Session, Via,
    entry::{Slot, Values},
    input::Press,
};

use super::{Browser, Shown, Tested, asked, coach::Worker, markup::Element};

/// What a page is seen to be doing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Doing {
    Plain,
    Offering,
    Thinking,
    Hinted,
    Entering,
    Waiting,
    Graded,
    Result,
    Watching,
    Replaying,
    Reviewing,
    Retrying,
    Practising,
    Learning,
}

pub struct Tab<G: Tested> {
    pub app: App,
    pub browser: Browser,
    /// Every effect so far. A test may clear it.
    pub effects: Vec<Effect>,
    /// While this is set, questions wait for [`Tab::answer`].
    pub is_coach_slow: bool,
    pub questions: VecDeque<(Ticket, Asked)>,
    /// The file last exported, or the one that the player will choose.
    pub file: String,
    worker: Worker<G>,
    events: VecDeque<Event>,
    now: u64,
    timers: Vec<(u64, Ticket)>,
    /// `None` until the page is ready.
    stack: Option<BackStack>,
    /// The depth of the entry that the page loaded on.
    depth: usize,
}

/// A tab with no game. It asks no coach, so any game's will do.
pub type Hub = Tab<Chute>;

impl Hub {
    pub fn open_hub(browser: &Browser) -> Self {
        Self::new(App::without_game(browser.device.clone(), site(None)), browser, "")
    }

    /// The hub, with Your games open on this tab.
    pub fn your_games(browser: &Browser, tab: kit::Tab) -> Self {
        let mut hub = Self::open_hub(browser);
        hub.send(Route::YourGames(tab));
        hub
    }
}

pub const SITE: &str = "https://games.example/";

fn site(own_game: Option<&str>) -> Site {
    Site { address: SITE.to_owned(), own_game: own_game.map(str::to_owned), ..Site::default() }
}

impl<G: Tested> Tab<G> {
    pub(super) fn open(browser: &Browser, address: &str) -> Self {
        Self::new(Self::unloaded(browser), browser, address)
    }

    /// The game's page, before it has heard that it has loaded.
    pub fn unloaded(browser: &Browser) -> App {
        App::of_game::<G::Screen>(browser.device.clone(), site(Some(G::SLUG)))
    }

    fn new(app: App, browser: &Browser, address: &str) -> Self {
        let (effects, is_coach_slow, questions, file, events, now, timers, stack, depth) = Default::default();
        let (browser, worker) = (browser.clone(), Worker::new());
        let mut tab = Self {
            app,
            browser,
            effects,
            is_coach_slow,
            questions,
            file,
            worker,
            events,
            now,
            timers,
            stack,
            depth,
        };
        tab.load(address.to_owned(), String::new(), String::new());
        tab
    }

    fn load(&mut self, address: String, note: String, layers: String) {
        let area = tinygames_ui::stage::SMALLEST;
        self.app.set_display(Display { area, is_still: true, ..Display::default() });
        self.on_event(Event::Loaded { address, note, layers });
        assert!(self.app.is_ready());
    }

    /// Loads the page afresh. The old one gets no warning, and its timers never run out.
    pub fn reload(&mut self) {
        self.reload_with(String::new());
    }

    /// The same as the browser's own button does it, which lets the old page take notes first.
    pub fn refresh(&mut self) {
        self.on_event(Event::Visible(false));
        self.reload_with(self.app.layers_note());
    }

    fn reload_with(&mut self, layers: String) {
        let (address, note) = (self.address(), self.app.tab_note());
        self.depth = self.stack.take().unwrap().depth();
        self.app = Self::unloaded(&self.browser);
        (self.timers, self.questions, self.worker) = (Vec::new(), VecDeque::new(), Worker::new());
        self.load(address, note, layers);
    }

    /// Presses the browser's Back. False if that leaves the page.
    pub fn back(&mut self) -> bool {
        let stack = self.stack.as_mut().unwrap();
        let Some(depth) = stack.depth().checked_sub(1) else { return false };
        let stays = stack.traversed(Some(depth), self.app.layers()) == Traversal::CloseLayer;
        if stays {
            self.send(Route::Back);
        }
        stays
    }

    pub fn on_event(&mut self, event: Event) {
        self.dispatch(|app, now| app.on_event(event, now));
        self.catch_up();
    }

    /// Lets so many milliseconds pass.
    pub fn wait(&mut self, millis: u64) {
        let until = self.now + millis;
        while let Some(&next) = self.timers.iter().min().filter(|(due, _)| *due <= until) {
            self.timers.retain(|timer| *timer != next);
            self.now = next.0;
            self.on_event(Event::Timer(next.1));
        }
        self.now = until;
    }

    fn next_answer(&mut self) -> Event {
        let (ticket, question) = self.questions.pop_front().expect("a question");
        Event::Answer(ticket, self.worker.answer(&question))
    }

    /// Has a slow coach answer the oldest question.
    pub fn answer(&mut self) {
        let answer = self.next_answer();
        self.on_event(answer);
    }

    /// Has it answer every question, and those that its answers lead to.
    pub fn answer_all(&mut self) {
        while !self.questions.is_empty() {
            self.answer();
        }
    }

    /// Gives the page an input, and returns the database's answers, which the page has yet to hear.
    pub fn with_slow_database(&mut self, input: impl FnOnce(&mut App, f64) -> Vec<Effect>) -> Vec<Event> {
        self.dispatch(input);
        assert!(!self.events.is_empty());
        self.events.drain(..).collect()
    }

    fn dispatch(&mut self, input: impl FnOnce(&mut App, f64) -> Vec<Effect>) {
        for effect in input(&mut self.app, self.now as f64) {
            self.effects.push(effect.clone());
            self.run(effect);
        }
        if self.app.is_ready() {
            let layers = self.app.layers();
            let stack = self.stack.get_or_insert(BackStack::new(self.depth, layers));
            while stack.needs_entry(layers) {}
        }
    }

    fn run(&mut self, effect: Effect) {
        match effect {
            Effect::Timer(ticket, millis) => self.timers.push((self.now + u64::from(millis), ticket)),
            Effect::Ask(ticket, question) => self.questions.push_back((ticket, question)),
            Effect::Store(ticket, job, held) => {
                self.events.push_back(Event::Stored(
                    ticket,
                    finish(job.run(&self.browser.stores(&held), &*self.browser.archive)),
                ));
            }
            Effect::Download(_, text) => self.file = text,
            Effect::ChooseFile => self
                .dispatch(|app, now| app.on_command(tinygames_app::features::your_games::Msg::Import, now)),
            Effect::Import(held) => self.events.push_back(Event::Imported(self.import(&held))),
            _ => {}
        }
    }

    fn import(&self, held: &[Save]) -> Result<Imported, ImportError> {
        let contents = Contents::read(&self.file)?;
        let games: Vec<_> = contents.check().collect::<Result<_, _>>()?;
        finish(StoredGames::import(&self.browser.stores(held), &contents, &games))
    }

    /// Goes on until only timers, and a slow coach, are waited for.
    fn catch_up(&mut self) {
        loop {
            let event = if let Some(event) = self.events.pop_front() {
                event
            } else if !self.is_coach_slow && !self.questions.is_empty() {
                self.next_answer()
            } else if self.app.is_ready()
                && self.app.wants_frame()
                && self.app.board().is_some_and(|board| board.session.is_over())
            {
                self.app.next_frame(self.now as f64);
                Event::Settled
            } else {
                return;
            };
            self.dispatch(|app, now| app.on_event(event, now));
        }
    }

    /// Moves about in the replay or the review that is open.
    pub fn steer(&mut self, msg: playback::Msg) {
        self.send(self.steering(msg));
    }

    pub fn steering(&self, msg: playback::Msg) -> Command {
        if self.doing() == Doing::Reviewing {
            review::Msg::Playback(msg).into()
        } else {
            replay::Msg::Playback(msg).into()
        }
    }

    /// Presses a key, named as a browser names its meaning, while the game has the focus.
    pub fn key(&mut self, key: &str) {
        if let KeyUse::Do(command) = self.read_key(key, false, Focused::Game) {
            self.send(command);
        }
    }

    pub fn read_key(&self, key: &str, is_repeat: bool, focused: Focused) -> KeyUse {
        let is_letter = key.len() == 1 && key.chars().all(|letter| letter.is_ascii_alphabetic());
        let code = if is_letter { format!("Key{}", key.to_uppercase()) } else { String::new() };
        self.app.read_key(&Press { code: &code, key, ..Press::default() }, is_repeat, focused)
    }

    /// The ids and labels of the board's controls.
    pub fn board(&mut self) -> Vec<(u16, String)> {
        let controls = &self.app.scene(self.now as f64).controls;
        controls.iter().map(|control| (control.id, control.label.to_string())).collect()
    }

    /// Presses the board's control whose label starts with these words.
    #[track_caller]
    pub fn press_on_board(&mut self, words: &str, via: Via) {
        let board = self.board();
        let Some((id, _)) = board.iter().find(|(_, label)| label.starts_with(words)) else {
            panic!("no label starts with {words:?} in {board:?}");
        };
        self.send(BoardInput::Press(*id, via));
    }

    /// Makes so many moves on the board, with the keyboard.
    #[track_caller]
    pub fn play(&mut self, moves: usize) {
        (0..moves).for_each(|_| self.press_until_moved(G::keys(self.history())));
    }

    /// Makes this move on the board, with the keyboard.
    #[track_caller]
    pub fn make(&mut self, mv: G::Move) {
        self.press_until_moved(G::keys_for(&self.history().view(), mv));
        assert_eq!(self.history().moves().last(), Some(&mv));
    }

    #[track_caller]
    fn press_until_moved(&mut self, keys: Vec<Key>) {
        let before = self.moves();
        let is_made = keys.into_iter().cycle().take(20).any(|key| {
            self.send(BoardInput::Key(key));
            self.moves() != before || !self.is_live() || self.doing() == Doing::Entering
        });
        assert!(is_made, "no move after {before}: {}", self.text());
    }

    /// The best and the worst move on the board, as the tab's coach has them.
    pub fn best_and_worst(&self) -> [G::Move; 2] {
        let (view, mut worker) = (self.history().view(), Worker::<G>::new());
        let mut note = |question: Question<G::View>| loop {
            if let Answer::Note(note) = worker.answer(&asked(question.clone())) {
                return note;
            }
        };
        let best = note(Question::Solve { view: view.clone(), mistake: None }).best;
        let moves = self.history().game().legal_moves().into_iter().take(30);
        let grade = |mv: &G::Move| {
            note(Question::Judge { view: view.clone(), mv: mv.to_string(), mistake: None }).grade
        };
        [best.parse().ok().unwrap(), moves.max_by_key(grade).unwrap()]
    }

    /// Presses these keys of the keypad, one after another.
    #[track_caller]
    pub fn tap_keys(&mut self, keys: &str) {
        for label in keys.split_whitespace() {
            let is_key = |(key, _): &(Element, Command)| key.tag == "button" && key.is_called(label);
            let Some((_, command)) = self.controls().into_iter().find(is_key) else {
                panic!("no key {label}: {}", self.text())
            };
            self.send(command);
        }
    }

    /// What each slot shows, by its label.
    pub fn slots(&self) -> Vec<(String, String)> {
        let slots = self
            .controls()
            .into_iter()
            .filter(|(slot, _)| slot.get("class").is_some_and(|class| class.starts_with("slot")));
        slots
            .map(|(slot, _)| ["aria-label", "value"].map(|name| slot.get(name).unwrap().to_owned()).into())
            .collect()
    }

    /// The label of the slot that the keypad fills.
    pub fn cursor(&self) -> String {
        let (slot, _) =
            self.controls().into_iter().find(|(slot, _)| slot.get("autofocus").is_some()).unwrap();
        slot.get("aria-label").unwrap().to_owned()
    }

    /// Types as a browser would, where a slot has the focus. `<` is Backspace.
    pub fn type_keys(&mut self, keys: &str) {
        for key in keys.chars() {
            let (label, is_growing) = (self.cursor(), self.html().contains(" growing"));
            let kept =
                self.slots().into_iter().find(|slot| slot.0 == label && is_growing).unwrap_or_default().1;
            match self.read_key("Backspace", false, Focused::Slot) {
                KeyUse::Do(command) if key == '<' => self.send(command),
                _ if key == '<' => self.type_in(&label, &kept[..kept.len().saturating_sub(1)]),
                _ => self.type_in(&label, &format!("{kept}{key}")),
            }
        }
    }

    /// Enters this chance for the move that waits, by trying what each slot may hold until the game's entry reads it so.
    pub fn enter(&mut self, chance: &G::Chance) {
        let (entry, view) = (G::Screen::ENTRY.unwrap(), self.history().view());
        let (mv, _) = self.session().waiting().unwrap();
        let mut slots = entry.chance_slots(&view, mv).slots;
        slots.retain(|slot| slot.fixed.is_none());
        let mut ways = vec![Vec::new()];
        for slot in &slots {
            // A board takes one tile, and any other form a value in each slot.
            let longer = |way: &Vec<_>| {
                Vec::from_iter(slot.keys.iter().map(|&key| [&way[..], &[(slot, key)]].concat()))
            };
            ways = if G::SLUG == "2048" {
                [ways, longer(&Vec::new())].concat()
            } else {
                ways.iter().flat_map(longer).collect()
            };
        }
        let values =
            |way: &[(&Slot, u64)]| Values(way.iter().map(|(slot, key)| (slot.field.clone(), *key)).collect());
        let way =
            ways.iter().find(|way| entry.chance(&view, mv, &values(way)).as_ref() == Some(chance)).unwrap();
        for (slot, key) in way {
            if self.control(&slot.label.to_string()).is_some() && self.history().view() == view {
                self.type_in(&slot.label.to_string(), &key.to_string());
            }
        }
    }

    /// Makes a move in a followed game, with the chance at this place among those that it can have.
    pub fn follow(&mut self, mv: G::Move, place: usize) {
        let game = self.history().game().clone();
        if self.session().waiting().is_none() {
            self.press_until_moved(G::keys_for(&game.view(), mv));
        }
        if let Some((mv, _)) = self.session().waiting().filter(|_| *self.history().game() == game) {
            let odds = G::Chance::odds(&game, mv);
            self.enter(&odds[place % odds.len()].0);
        }
    }

    /// Plays to the end, and lets the database have the game.
    pub fn finish(&mut self) {
        while !self.session().is_over() {
            self.play(1);
        }
        self.wait(1000);
    }

    /// Asks for help, and again if the page warns of it first.
    pub fn insist(&mut self, help: Help) {
        self.send(Route::Ask(help));
        if self.doing() == Doing::Offering {
            self.send(Route::Ask(help));
        }
    }

    /// Whose turn it is at the table, and every seat's score.
    pub fn table(&self) -> (usize, Vec<u64>) {
        let table = self.app.table().expect("a table");
        (table.turn, table.seats.iter().map(|seat| seat.score).collect())
    }

    /// The link that Share would send, from its query on.
    pub fn shared_link(&self) -> String {
        self.app.shared().unwrap().url.split_once("index.html").unwrap().1.to_owned()
    }

    /// What was last handed to the share sheet.
    pub fn sent(&self) -> kit::Shared {
        self.effects
            .iter()
            .rev()
            .find_map(|effect| if let Effect::Send(shared) = effect { Some(shared.clone()) } else { None })
            .unwrap()
    }

    /// Flips a setting in the menu.
    pub fn toggle(&mut self, switch: kit::settings::Switch) {
        self.send(Route::Menu);
        self.send(tinygames_app::features::menu::Msg::Toggle(switch));
        self.send(Route::Back);
    }

    pub fn choose_from_menu(&mut self, label: &str) {
        self.press("Menu");
        self.press(label);
    }

    /// The pages that the tab has been sent to, from the site's root on.
    pub fn left_for(&self) -> Vec<&str> {
        Vec::from_iter(
            self.effects.iter().filter_map(|effect| {
                if let Effect::Leave(url) = effect { url.strip_prefix(SITE) } else { None }
            }),
        )
    }

    /// How many questions of this kind the coach has been asked.
    pub fn times_asked(&self, is_of_kind: fn(Question<G::View>) -> bool) -> usize {
        let is_counted = |effect: &&Effect| matches!(effect, Effect::Ask(_, asked) if is_of_kind(serde_json::from_str(&asked.question).unwrap()));
        self.effects.iter().filter(is_counted).count()
    }

    pub fn address(&self) -> String {
        self.app.address().unwrap()
    }

    /// The player's own game as it would be stored, whatever is on the board.
    pub fn own_game(&self) -> Save {
        self.app.own_game::<G::Screen>().unwrap().to_save()
    }

    pub fn session(&self) -> &Session<G::Screen> {
        (self.app.board().unwrap().session as &dyn Any).downcast_ref().unwrap()
    }

    /// Whether the board takes moves.
    pub fn is_live(&self) -> bool {
        self.app.board().unwrap().is_live
    }

    /// Whether moves come by themselves.
    pub fn is_running(&self) -> bool {
        self.html().contains("id=\"running\"")
    }

    pub fn shows_own_game(&self) -> bool {
        !matches!(
            self.doing(),
            Doing::Replaying | Doing::Reviewing | Doing::Retrying | Doing::Practising | Doing::Learning
        )
    }

    /// The lesson or the puzzle that is on the board.
    pub fn exercise(&self) -> Option<&Exercise<G::Screen>> {
        let lesson = self.app.feature::<Lesson<G::Screen>>().map(|lesson| &lesson.exercise);
        lesson.or_else(|| self.app.feature::<Practice<G::Screen>>()?.exercise())
    }

    /// The game on the board.
    pub fn history(&self) -> &History<G> {
        self.session().history()
    }

    /// How many moves stand on the board.
    pub fn moves(&self) -> usize {
        self.history().moves().len()
    }

    pub fn is_assisted(&self) -> bool {
        self.own_game().is_assisted()
    }

    pub fn doing(&self) -> Doing {
        let view = self.view();
        let shows = |id: &str| view.panels.iter().any(|panel| panel.html.contains(&format!("id=\"{id}\"")));
        match view.layout {
            "result" => Doing::Result,
            "watch" => Doing::Watching,
            "hint" => Doing::Hinted,
            "replay" => Doing::Replaying,
            "review" => Doing::Reviewing,
            "exercise" if self.app.feature::<Lesson<G::Screen>>().is_some() => Doing::Retrying,
            "exercise" => Doing::Practising,
            "chapter" => Doing::Learning,
            _ if self.app.feature::<Hint>().is_some() => Doing::Thinking,
            _ if shows("entry") => Doing::Entering,
            _ if !self.is_live() => Doing::Waiting,
            _ if shows("offer") => Doing::Offering,
            _ if shows("grade") => Doing::Graded,
            _ => Doing::Plain,
        }
    }

    /// Where the focus was last sent, since this was last asked.
    pub fn take_focus(&mut self) -> Option<Focus> {
        let focus = |effect| if let Effect::Focus(focus) = effect { Some(focus) } else { None };
        self.effects.drain(..).filter_map(focus).next_back()
    }

    /// Whether a screen reader has been given these words.
    pub fn has_announced(&self, words: impl ToString) -> bool {
        let words = words.to_string();
        self.effects
            .iter()
            .any(|effect| matches!(effect, Effect::Announce(said) if said.to_string().contains(&words)))
    }
}

impl<G: Tested> Shown for Tab<G> {
    fn view(&self) -> View {
        self.app.view()
    }

    fn send(&mut self, command: impl Into<Command>) {
        self.dispatch(|app, now| app.on_command(command, now));
        self.catch_up();
    }
}
