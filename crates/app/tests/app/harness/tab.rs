//! A tab: an app, with its effects carried out as the shell would, in time that passes only when told to.

use std::collections::VecDeque;

use tinygames_app::{
    input::{BackStack, Traversal},
    library,
    page::{
        App, BoardInput, Command, Display, Effect, Focus, Focused, Input, KeyUse, Mode, News, Play, Playing,
        panels, read_key,
    },
    panel::Panel,
    protocol::{Answer, Question, Ticket},
};
use tinygames_core::History;
use tinygames_ui::{Key, Via, input::Press};

use super::{Browser, LibraryShell, Shown, Tested, coach::Worker, elements, markup::Element};

/// A mode, without its data.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Doing {
    Plain,
    Offering,
    Thinking,
    Hinted,
    Entering,
    Waiting,
    Grading,
    Graded,
    Result,
    Watching,
    Replaying,
    Reviewing,
    Retrying,
    Practising,
}

pub struct Tab<G: Tested> {
    pub app: App<G::Screen>,
    pub browser: Browser,
    pub library: LibraryShell,
    /// Every effect so far. A test may clear it.
    pub effects: Vec<Effect<G::View>>,
    /// While this is set, questions wait for [`Tab::answer`].
    pub is_coach_slow: bool,
    pub questions: VecDeque<(Ticket, Question<G::View>)>,
    /// While this is set, the library cannot be loaded.
    pub is_offline: bool,
    worker: Worker<G>,
    news: VecDeque<News>,
    now: u64,
    timers: Vec<(u64, Ticket)>,
    /// `None` until the page is ready.
    stack: Option<BackStack>,
    /// The depth of the entry that the page loaded on.
    depth: usize,
}

impl<G: Tested> Tab<G> {
    pub(super) fn open(browser: &Browser, address: &str) -> Self {
        let mut tab = Self {
            app: App::new(browser.device.clone()),
            browser: browser.clone(),
            library: LibraryShell::new(browser, Some(G::SLUG)),
            effects: Vec::new(),
            is_coach_slow: false,
            questions: VecDeque::new(),
            is_offline: false,
            worker: Worker::new(),
            news: VecDeque::new(),
            now: 0,
            timers: Vec::new(),
            stack: None,
            depth: 0,
        };
        tab.load(address.to_owned(), String::new());
        tab
    }

    fn load(&mut self, address: String, note: String) {
        let area = tinygames_ui::stage::SMALLEST;
        self.app.set_display(Display { area, is_still: true, ..Display::default() });
        self.hear(News::Loaded(address, note));
        assert!(self.app.is_ready());
    }

    /// Loads the page afresh. The old one gets no warning, and its timers never run out.
    pub fn reload(&mut self) {
        let (address, note) = (self.app.address(), self.app.tab_note());
        self.depth = self.stack.take().unwrap().depth();
        self.app = App::new(self.browser.device.clone());
        self.library = LibraryShell::new(&self.browser, Some(G::SLUG));
        (self.timers, self.questions) = Default::default();
        self.load(address, note);
    }

    /// Presses the browser's Back. False if that leaves the page.
    pub fn back(&mut self) -> bool {
        let stack = self.stack.as_mut().unwrap();
        let Some(depth) = stack.depth().checked_sub(1) else { return false };
        let stays = stack.traversed(Some(depth), self.app.layers()) == Traversal::CloseLayer;
        if stays {
            self.send(Command::CloseLayer);
        }
        stays
    }

    pub fn hear(&mut self, news: News) {
        self.dispatch(news);
        self.catch_up();
    }

    /// Lets so many milliseconds pass.
    pub fn wait(&mut self, millis: u64) {
        let until = self.now + millis;
        while let Some(&next) = self.timers.iter().min().filter(|(due, _)| *due <= until) {
            self.timers.retain(|timer| *timer != next);
            self.now = next.0;
            self.hear(News::Timer(next.1));
        }
        self.now = until;
    }

    fn next_answer(&mut self) -> News {
        let (ticket, question) = self.questions.pop_front().expect("a question");
        News::Answer(ticket, self.worker.answer(question))
    }

    /// Has a slow coach answer the oldest question.
    pub fn answer(&mut self) {
        let answer = self.next_answer();
        self.hear(answer);
    }

    /// Has it answer every question, and those that its answers lead to.
    pub fn answer_all(&mut self) {
        while !self.questions.is_empty() {
            self.answer();
        }
    }

    /// Carries out a command, and gives the database's answers, which the page has yet to hear.
    pub fn send_with_slow_database(&mut self, input: impl Into<Input>) -> Vec<News> {
        self.dispatch(input);
        assert!(!self.news.is_empty());
        self.news.drain(..).collect()
    }

    fn dispatch(&mut self, input: impl Into<Input>) {
        for effect in self.app.update(input, self.now as f64) {
            self.effects.push(effect.clone());
            self.run(effect);
        }
        if self.app.is_ready() {
            let layers = self.app.layers();
            let stack = self.stack.get_or_insert(BackStack::new(self.depth, layers));
            while stack.needs_entry(layers) {}
        }
    }

    fn run(&mut self, effect: Effect<G::View>) {
        match effect {
            Effect::Timer(ticket, millis) => self.timers.push((self.now + u64::from(millis), ticket)),
            Effect::Ask(ticket, question) => self.questions.push_back((ticket, question)),
            Effect::Store(_) => self.news.extend(self.browser.store::<G>(effect)),
            Effect::StoredGames(_) if self.is_offline => self.news.push_back(News::LibraryFailed),
            Effect::StoredGames(request) => self.library.send(library::Command::Attend(request)),
            _ => {}
        }
    }

    /// Goes on until only timers, and a slow coach, are waited for.
    fn catch_up(&mut self) {
        loop {
            self.news.extend(self.library.reports.drain(..).map(News::StoredGames));
            let news = if let Some(news) = self.news.pop_front() {
                news
            } else if !self.is_coach_slow && !self.questions.is_empty() {
                self.next_answer()
            } else if self.app.is_ready() && self.app.wants_frame() && self.app.session().is_over() {
                self.app.scene(self.now as f64, true);
                News::Settled
            } else {
                return;
            };
            self.dispatch(news);
        }
    }

    pub fn press_in_library(&mut self, label: &str) {
        self.library.press(label);
        self.catch_up();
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
        read_key(&self.app, &Press { code: &code, key, ..Press::default() }, is_repeat, focused)
    }

    /// The ids and labels of the board's controls.
    pub fn board(&mut self) -> Vec<(u16, String)> {
        let controls = &self.app.scene(self.now as f64, false).controls;
        controls.iter().map(|control| (control.id, control.label.to_string())).collect()
    }

    /// Presses the board's control whose label starts with these words.
    #[track_caller]
    pub fn press_on_board(&mut self, words: &str, via: Via) {
        let board = self.board();
        let Some((id, _)) = board.iter().find(|(_, label)| label.starts_with(words)) else {
            panic!("no label starts with {words:?} in {board:?}");
        };
        self.send(Command::Board(BoardInput::Press(*id, via)));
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
            self.send(Command::Board(BoardInput::Key(key)));
            self.moves() != before || self.doing() == Doing::Entering
        });
        assert!(is_made, "no move after {before}: {}", self.text());
    }

    /// The best and the worst move on the board, as the tab's coach has them.
    pub fn best_and_worst(&self) -> [G::Move; 2] {
        let (view, mut worker) = (self.history().view(), Worker::<G>::new());
        let mut note = |question: Question<G::View>| loop {
            if let Answer::Note(note) = worker.answer(question.clone()) {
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

    /// Types in the slot with this label.
    pub fn type_in(&mut self, label: &str, text: &str) {
        self.send(self.control(label).expect(label).1.with_text(text.to_owned()));
    }

    /// Plays to the end, and lets the database have the game.
    pub fn finish(&mut self) {
        while !self.app.session().is_over() {
            self.play(1);
        }
        self.wait(1000);
    }

    /// Asks for help, and again if the page warns of it first.
    pub fn insist(&mut self, play: Play) {
        self.send(Command::Play(play.clone()));
        if self.doing() == Doing::Offering {
            self.send(Command::Play(play));
        }
    }

    /// Whose turn it is at the table, and every seat's score.
    pub fn table(&self) -> (usize, Vec<u64>) {
        let table = self.app.table().expect("a table");
        (table.turn, table.seats.iter().map(|seat| seat.score).collect())
    }

    /// The address in the field of the library's dialog that has this id, from its query on.
    pub fn shared_link(&self, id: &str) -> String {
        let fields = elements(&self.library.panels()[0].html);
        let link = fields.iter().find(|field| field.get("id") == Some(id)).expect(id).get("value").unwrap();
        link.split_once("index.html").unwrap().1.to_owned()
    }

    pub fn choose_from_menu(&mut self, label: &str) {
        self.press("Menu");
        self.press(label);
    }

    /// The game on the board.
    pub fn history(&self) -> &History<G> {
        self.app.session().history()
    }

    /// How many moves stand on the board.
    pub fn moves(&self) -> usize {
        self.history().moves().len()
    }

    pub fn is_assisted(&self) -> bool {
        self.app.own_game().details.assisted
    }

    pub fn doing(&self) -> Doing {
        match self.app.mode() {
            Mode::Playing(Playing::Plain) => Doing::Plain,
            Mode::Playing(Playing::Offering(_)) => Doing::Offering,
            Mode::Playing(Playing::Thinking(..)) => Doing::Thinking,
            Mode::Playing(Playing::Hinted(_)) => Doing::Hinted,
            Mode::Playing(Playing::Entering(_)) => Doing::Entering,
            Mode::Playing(Playing::Waiting(_)) => Doing::Waiting,
            Mode::Playing(Playing::Grading(_)) => Doing::Grading,
            Mode::Playing(Playing::Graded(_)) => Doing::Graded,
            Mode::Playing(Playing::Result(_)) => Doing::Result,
            Mode::Watching(_) => Doing::Watching,
            Mode::Replaying(_) => Doing::Replaying,
            Mode::Reviewing(..) => Doing::Reviewing,
            Mode::Retrying(..) => Doing::Retrying,
            Mode::Practising(_) => Doing::Practising,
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
    type Command = Command;

    fn panels(&self) -> Vec<Panel<Command>> {
        panels(&self.app)
    }

    fn send(&mut self, command: Command) {
        self.dispatch(command);
        self.catch_up();
    }
}
