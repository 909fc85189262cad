//! The TypeScript declarations of every game's options, view, events, position and chance, made from the Rust types.

use std::{any::type_name, collections::BTreeMap};

use ts_rs::{Config, TS, TypeVisitor};

use crate::{
    Game, Options, Seed, each_game,
    options::{Allowed, NamedOptions},
    position::Slug,
};

/// What no Rust type stands for. Each view extends `BaseView`, so TypeScript checks that it has these fields.
const SHARED: &str = r#"/** What every view holds. */
export interface BaseView<Game extends string, Options> {
  game: Game;
  options: Required<Omit<Options, "seed">>;
  score: number;
  over: boolean;
  ending: Ending | null;
}

/** The view of any game. Its `game` field tells which. */
export type View = Views[keyof Views];

/** A view, or as much of one as a position needs, that says which game it is of. */
export type Position<Game extends keyof Views = keyof Views> = { game: Game } & (Positions[Game] | Views[Game]);

/** One thing that can come of a move. */
export interface Outcome<Game extends keyof Views = keyof Views> {
  /** As `play` takes it. It is null if the move meets no chance. */
  chance: Chances[Game] | null;
  /** Above 0. Those of a move's outcomes sum to 1. */
  probability: number;
  /** What the player then sees. */
  view: Views[Game];
}
"#;

/// The name of a game's type, which begins the names of its declarations.
fn prefix<G: Game>() -> &'static str {
    type_name::<G>().rsplit("::").next().unwrap_or_default()
}

/// Declares a type that is generic over the game, and that TypeScript writes in place as `$name`.
macro_rules! written_as {
    ($type:ident, $name:expr) => {
        impl<G: Game> TS for $type<G> {
            type WithoutGenerics = Self;
            type OptionInnerType = Self;

            fn name(_: &Config) -> String {
                $name
            }

            fn inline(config: &Config) -> String {
                <Self as TS>::name(config)
            }
        }
    };
}

written_as!(Options, format!("Required<Omit<{}Options, \"seed\">>", prefix::<G>()));
written_as!(NamedOptions, format!("Omit<{}Options, \"seed\">", prefix::<G>()));
written_as!(Slug, format!("{:?}", G::SLUG));

/// Declarations, by name.
pub struct Declarations {
    config: Config,
    texts: BTreeMap<String, String>,
}

impl Declarations {
    /// Those of every game.
    pub fn of_games() -> Self {
        // As `engine::to_js` gives them: a `u64` is a number, and an array is no tuple.
        let config = Config::new().with_large_int("number").with_array_tuple_limit(0);
        let mut all = Self { config, texts: BTreeMap::new() };
        let seed = format!("/** A whole number from 0 to {}. Picked at random when absent. */", Seed::MAX);
        all.interface("Seeded", "", &format!("{{\n{seed}\nseed?: number;\n}}"));
        each_game!(G => all.add_game::<G>());
        for kind in ["View", "Position", "Chance"] {
            let lines = each_game!(G => format!("{:?}: {}{kind};\n", G::SLUG, prefix::<G>())).concat();
            all.interface(&format!("{kind}s"), "", &format!("{{\n{lines}}}"));
        }
        all
    }

    /// All of them, as the text of a `.d.ts` file.
    pub fn text(&self) -> String {
        self.texts.values().map(String::as_str).chain([SHARED]).collect::<Vec<_>>().join("\n")
    }

    fn add_game<G: Game<View: TS, Event: TS, Position: TS, Chance: TS>>(&mut self) {
        let (game, slug) = (prefix::<G>(), G::SLUG);
        let fields = G::OPTIONS.iter().map(|spec| {
            let kind = match spec.allowed {
                Allowed::Words(words) => format!("\"{}\"", words.join("\" | \"")),
                Allowed::Range(..) | Allowed::PowersOfTwo(..) => "number".to_owned(),
            };
            let (name, allowed, default) = (spec.name, spec.allowed, spec.text(spec.default));
            format!("/** May be {allowed}. Default {default}. */\n{name}?: {kind};\n")
        });
        let fields: String = fields.collect();
        self.interface(&format!("{game}Options"), " extends Seeded", &format!("{{\n{fields}}}"));
        self.declare::<G::View>(
            &format!("{game}View"),
            &format!(" extends BaseView<{slug:?}, {game}Options>"),
        );
        self.declare::<G::Event>(&format!("{game}Event"), "");
        self.declare::<G::Position>(&format!("{game}Position"), "");
        self.declare::<G::Chance>(&format!("{game}Chance"), "");
    }

    /// ts-rs would make every type an alias. A struct is an interface here, so that programs can augment it.
    fn declare<T: TS + ?Sized + 'static>(&mut self, name: &str, extends: &str) {
        let body = T::inline(&self.config);
        let members: Vec<_> = body.split("} | {").collect();
        let text = match (body.strip_prefix('{').and_then(|rest| rest.strip_suffix('}')), members.len()) {
            (Some(fields), 1) => format!("export interface {name}{extends} {{\n{}\n}}\n", fields.trim()),
            _ => format!("export type {name} = {};\n", members.join("}\n| {")),
        };
        self.texts.insert(name.to_owned(), T::docs().unwrap_or_default() + &text);
        T::visit_dependencies(self);
    }

    fn interface(&mut self, name: &str, extends: &str, body: &str) {
        self.texts.insert(name.to_owned(), format!("export interface {name}{extends} {body}\n"));
    }
}

/// Visiting a type adds it, with every type that it mentions.
impl TypeVisitor for Declarations {
    fn visit<T: TS + ?Sized + 'static>(&mut self) {
        // Numbers, arrays and the like have no path, and need no declaration.
        if T::output_path().is_some() && !self.texts.contains_key(&T::ident(&self.config)) {
            self.declare::<T>(&T::ident(&self.config), "");
        }
    }
}
