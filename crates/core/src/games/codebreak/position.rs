//! A position of Codebreak, as it is given and as records hold it.

use serde::Deserialize;

use super::{Code, Codebreak, Guess, Impossible, View, impossible, possible};
use crate::{
    Ending, Game, Options, Seed,
    options::NamedOptions,
    position::{Slug, ending_of, pack_ending, unpack_ending},
};

/// A position of Codebreak. Only the guesses are needed.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct Position {
    /// Which game it is of.
    pub game: Option<Slug<Codebreak>>,
    /// The pegs are those of the first guess, and the others have their defaults.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", ts(as = "Option<NamedOptions<Codebreak>>", optional))]
    pub options: NamedOptions<Codebreak>,
    /// The guesses at the current code.
    pub guesses: Vec<Guess>,
    /// If absent, 1 if the last guess cracked the code, and otherwise 0.
    pub cracked: Option<u32>,
    /// If absent, what that code paid.
    pub score: Option<u64>,
    /// If absent, whether the code is cracked or no try is left.
    pub over: Option<bool>,
    /// Why it ended.
    #[cfg_attr(feature = "typescript", ts(optional = nullable))]
    pub ending: Option<Ending>,
    /// The current code. If absent, the seed picks one that fits the clues.
    pub secret: Option<Code>,
    /// A view has it. It is worked out afresh.
    pub possible: Option<u32>,
}

impl crate::Position<Codebreak> for Position {
    fn options_mut(&mut self) -> &mut NamedOptions<Codebreak> {
        &mut self.options
    }

    fn to_view(&self) -> View {
        let shown = self.guesses.first().map(|guess| ("pegs", guess.code.pegs().len()));
        let options = self.options.completed(shown.as_slice());
        let is_cracked = self.guesses.last().is_some_and(Guess::cracks);
        let tries_left = options.tries().saturating_sub(self.guesses.len());
        let over = self.over.unwrap_or(self.ending.is_some() || is_cracked || tries_left == 0);
        // More rows than tries are a fault, and there may be any number of them.
        let rows = &self.guesses[..self.guesses.len().min(options.tries())];
        View {
            options,
            guesses: self.guesses.clone(),
            possible: possible(&options, rows).count() as u32,
            cracked: self.cracked.unwrap_or(is_cracked.into()),
            score: self.score.unwrap_or(if is_cracked { 1 + tries_left as u64 } else { 0 }),
            over,
            ending: ending_of(over, self.ending),
            secret: self.secret,
        }
    }

    fn faults(view: &View) -> Vec<Impossible> {
        impossible::faults(view)
    }

    fn options(view: &View) -> Options<Codebreak> {
        view.options
    }

    fn game(view: &View, seed: Seed) -> Codebreak {
        let View { options, cracked, score, .. } = *view;
        // Each cracked code paid 1 and the tries that it left.
        let spent = (u64::from(cracked) * (1 + options.tries() as u64)).saturating_sub(score) as u32;
        let secret = view.secret.unwrap_or_else(|| Codebreak::deal(&options, seed, cracked));
        let (guesses, ending) = (view.guesses.clone(), ending_of(view.over, view.ending));
        let game =
            Codebreak { options, seed, secret, guesses, cracked, spent, quickest: None, score, ending };
        let fitting: Vec<_> = possible(&options, &view.guesses).collect();
        Codebreak { secret: game.secret_among(&fitting, view.guesses.len()), ..game }
    }

    fn pack(view: &View) -> Vec<u64> {
        let number = |code| u64::from(Codebreak::pack(&view.options, code));
        let secret = view.secret.map_or(0, |code| number(code) + 1);
        let figures = [pack_ending(view.over, view.ending), view.score, view.cracked.into(), secret];
        let rows = view.guesses.iter().flat_map(|row| [number(row.code), row.black.into(), row.white.into()]);
        figures.into_iter().chain(rows).collect()
    }

    fn unpack(options: Options<Codebreak>, numbers: &[u64]) -> Option<Self> {
        let &[ending, score, cracked, secret, ref rows @ ..] = numbers else { return None };
        let code = |number: u64| {
            let number = Some(number).filter(|number| number >> Codebreak::move_bits(&options) == 0)?;
            Codebreak::unpack(&options, number as u16)
        };
        let guess = |row: &[u64]| {
            let &[number, black, white] = row else { return None };
            Some(Guess { code: code(number)?, black: black.try_into().ok()?, white: white.try_into().ok()? })
        };
        let (over, ending) = unpack_ending(ending)?;
        Some(Self {
            game: None,
            possible: None,
            options: options.into(),
            guesses: rows.chunks(3).map(guess).collect::<Option<_>>()?,
            cracked: Some(cracked.try_into().ok()?),
            score: Some(score),
            over,
            ending,
            secret: if secret == 0 { None } else { Some(code(secret - 1)?) },
        })
    }

    fn conceal(view: &mut View) {
        view.secret.take_if(|_| view.possible > 1);
    }
}
