//! Options, positions, input and frames to try a screen with. All of it comes from fixed seeds.

use std::path::Path;

use tinygames_core::{Game, History, Options, Seed};
use tinygames_fluent::{Catalogue, Language, PSEUDO};
use tinygames_text::{English, install};
use tinygames_ui::{
    ColourScheme, Frame, Key, Marks, Move, Outcome, Rect, Scene, Screen, Session, Via,
    input::Side,
    motion::{Millis, SETTLED},
    stage,
};

/// A repeatable stream of choices.
pub struct Luck {
    seed: Seed,
    used: u64,
}

impl Luck {
    pub fn new(seed: u32) -> Self {
        Self { seed: Seed::new(seed).unwrap(), used: 0 }
    }

    pub fn below(&mut self, n: usize) -> usize {
        self.used += 3;
        (0..3).fold(0, |wide, part| wide << 7 | usize::from(self.seed.draw(self.used + part, 128))) % n
    }

    pub fn pick<T: Copy>(&mut self, from: &[T]) -> T {
        from[self.below(from.len())]
    }

    /// A legal move, found by trial because a game may have tens of thousands.
    pub fn legal_move<G: Game>(&mut self, history: &History<G>) -> G::Move {
        let options = history.options();
        let mut tries =
            (0..100_000).filter_map(|_| G::unpack(&options, self.below(1 << G::move_bits(&options)) as u16));
        tries
            .find(|&mv| history.game().clone().apply_quietly(mv).is_ok())
            .expect("a game that is not over has a move")
    }

    /// A best and a played move.
    pub fn marks<S: Screen>(&mut self, session: &Session<S>) -> Marks<Move<S>> {
        if session.is_over() {
            return Marks::NONE;
        }
        let [best, played] = [(); 2].map(|()| Some(self.legal_move(session.history())));
        Marks { best, played }
    }
}

/// The light and the dark theme of a game, as the style sheet gives them.
pub fn themes<G: Game>() -> [ColourScheme; 2] {
    const SHEET: &str = include_str!("../../../../www/style.css");
    let token = |name: &str| {
        let value = |selector: &str| {
            let rule = SHEET.split_once(selector)?.1.split_once('}')?.0;
            Some(rule.split_once(&format!("{name}:"))?.1.split_once(';')?.0.to_owned())
        };
        let own = value(&format!("[data-game=\"{}\"]", G::SLUG));
        own.or_else(|| value(":root")).unwrap_or_else(|| panic!("the style sheet has no {name}"))
    };
    [(false, "var(--light,"), (true, "var(--dark,")].map(|(dark, switch)| {
        ColourScheme::read(dark, &|name| {
            token(name).split_once(switch).expect("a colour for each scheme").1.to_owned()
        })
    })
}

/// Every combination of options. One with more than a dozen values sets a target and not a shape, so its
/// values take turns beside the others instead of multiplying them.
pub fn every_options<G: Game>() -> Vec<Options<G>> {
    let lengths = || G::OPTIONS.iter().map(|spec| spec.values().len());
    let combinations: usize = lengths().filter(|&length| length <= 12).product();
    let build = |number: usize| {
        let (mut options, mut rest) = (Options::default(), number);
        for spec in G::OPTIONS {
            let values = spec.values();
            let place = if values.len() <= 12 { rest } else { number } % values.len();
            rest /= if values.len() <= 12 { values.len() } else { 1 };
            options.set(spec.name, &spec.text(values[place])).unwrap();
        }
        options
    };
    (0..lengths().fold(combinations, usize::max)).map(build).collect()
}

/// The game's presets.
pub fn presets<G: Game>() -> Vec<Options<G>> {
    G::PRESETS.iter().map(|preset| Options::preset(preset.options)).collect()
}

/// The presets, and the least of every option, where random play wins and loses soonest.
pub fn some_options<G: Game>() -> Vec<Options<G>> {
    let mut some = presets();
    some.push(every_options()[0]);
    some
}

/// From one random game: the start, the first move, the first points, the middle, a half-made move there,
/// the last choice and the end.
pub fn positions<S: Screen>(options: Options<S::Game>, luck: &mut Luck) -> Vec<Session<S>> {
    let mut history = History::new(options, Seed::new(luck.below(1_000_000) as u32).unwrap());
    let mut first_points = None;
    while !history.game().is_over() {
        history.play(luck.legal_move(&history)).unwrap();
        first_points = first_points.or((history.game().score() > 0).then_some(history.moves().len()));
    }
    let end = history.moves().len();
    let after = |moves: usize| {
        let mut history = history.clone();
        history.seek(moves.saturating_sub(1));
        let mut session = Session::<S>::new(history, "");
        if moves > 0 {
            session.redo(0.0);
        }
        session
    };
    let mut sessions =
        Vec::from([0, 1, first_points.unwrap_or(2), end / 2, end / 2, end - 1, end].map(after));
    for _ in 0..3 {
        let controls = resting(&sessions[4], &plain_frame::<S>()).controls;
        if !controls.is_empty() {
            sessions[4].act(controls[luck.below(controls.len())].action, Via::Touch, 0.0);
        }
    }
    sessions
}

/// Runs a check in each language. It is given the code, and how much smaller than in English a text may be: the
/// pseudo-language cannot choose shorter words.
pub fn in_every_language(mut check: impl FnMut(&str, f32)) {
    let root = Path::new("../text/locales");
    let english = Catalogue::read(&root.join("en")).unwrap();
    for language in Language::all(root).unwrap_or_else(|fault| panic!("{fault}")) {
        let catalogue = english.translated(&language, &root.join(&language.code), |_| true);
        install(Box::new(English), &catalogue.unwrap_or_else(|fault| panic!("{fault}")).compiled());
        check(&language.code, if language.code == PSEUDO { 1.6 } else { 1.0 });
    }
}

/// The stage in a window of this size.
pub fn stage_in<S: Screen>((width, height): (u16, u16)) -> Rect {
    stage::in_window(width.into(), height.into(), S::ASPECT)
}

/// A phone's frame in the light scheme, with nothing marked.
pub fn plain_frame<S: Screen>() -> Frame<Move<S>> {
    Frame { stage: stage_in::<S>((390, 844)), scheme: themes::<S::Game>()[0], marks: Marks::NONE, live: true }
}

/// The scene once every animation is over.
pub fn resting<S: Screen>(session: &Session<S>, frame: &Frame<Move<S>>) -> Scene<S::Action> {
    session.scene(frame, SETTLED)
}

/// Something that a player does.
#[derive(Debug, Clone, Copy)]
pub enum Input<A> {
    Key(Key),
    Swipe(Side),
    Act(A, Via),
    Undo,
    Redo,
}

impl<A: Copy> Input<A> {
    /// Any key, swipe, press or hover, whether it makes sense now or not.
    pub fn random(scene: &Scene<A>, luck: &mut Luck) -> Self {
        let side = luck.pick(&[Side::Up, Side::Down, Side::Left, Side::Right]);
        let control = (!scene.controls.is_empty()).then(|| &scene.controls[luck.below(scene.controls.len())]);
        match (luck.below(20), control) {
            (0, _) => Self::Undo,
            (1, _) => Self::Redo,
            (2, _) => Self::Swipe(side),
            (3..5, _) => Self::Key(Key::Arrow(side)),
            (5, _) => Self::Key(Key::Digit(luck.below(10) as u8)),
            (6..9, _) => Self::Key(Key::Digit(1 + luck.below(4) as u8)),
            (9, _) => Self::Key(Key::Position(char::from(b'A' + luck.below(26) as u8))),
            (10, _) => Self::Key(luck.pick(&[Key::Space, Key::Backspace])),
            (11, Some(control)) => {
                control.hover.map_or(Self::Key(Key::Enter), |hover| Self::Act(hover, Via::Mouse))
            }
            (14.., Some(control)) => {
                Self::Act(control.action, luck.pick(&[Via::Touch, Via::Mouse, Via::Keyboard]))
            }
            _ => Self::Key(Key::Enter),
        }
    }

    pub fn apply<S: Screen<Action = A>>(self, session: &mut Session<S>, now: Millis) -> Outcome {
        let (action, via) = match self {
            Self::Undo => return session.undo(),
            Self::Redo => return session.redo(now),
            Self::Key(key) => (session.screen().key(key, session.view()), Via::Keyboard),
            Self::Swipe(side) => {
                (session.screen().swipe(side, session.view()).filter(|_| S::SWIPES), Via::Touch)
            }
            Self::Act(action, via) => (Some(action), via),
        };
        action.map(|action| session.act(action, via, now)).unwrap_or_default()
    }
}

/// One input of a [`wander`], just after it was made.
pub struct Step<'a, S: Screen> {
    pub session: &'a Session<S>,
    pub input: Input<S::Action>,
    pub outcome: Outcome,
    pub now: Millis,
    /// Whether this was the first input of a new game.
    pub first: bool,
}

/// Makes random inputs, ten seconds apart, in game after game, and shows each to `look`.
pub fn wander<S: Screen>(mut look: impl FnMut(Step<S>)) {
    const INPUTS: usize = 600;
    let (mut luck, frame, mut ended) = (Luck::new(4), plain_frame::<S>(), 0);
    for options in some_options::<S::Game>() {
        let mut game = None;
        for count in 0..INPUTS {
            let first = game.is_none();
            let session = game.get_or_insert_with(|| {
                Session::<S>::new(History::new(options, Seed::new(count as u32).unwrap()), "")
            });
            let (was_over, now) = (session.is_over(), 10_000.0 * count as f64);
            let input = Input::random(&resting(session, &frame), &mut luck);
            let outcome = input.apply(session, now);
            look(Step { session, input, outcome, now, first });
            if was_over && session.is_over() {
                ended += 1;
                game = None;
            }
        }
    }
    assert!(ended > 0, "random input never finished a game");
}
