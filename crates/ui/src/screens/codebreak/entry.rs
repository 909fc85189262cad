//! The guesses of Codebreak, and their clues, as a player enters them.

use tinygames_core::{
    Codebreak, History, Options, Position as _,
    codebreak::{Clue, Code, Guess, Position, View},
    position::Field,
};
use tinygames_text::{Message, codebreak, codebreak_position as text};

use super::{layout::Layout, pegs, words};
use crate::{
    Rect,
    entry::{Arrangement, Entry, FollowedStart, Group, Kind, Problem, Slot, Values},
};

/// The places of a row's two counts, after those of the longest code's pegs.
const BLACK: usize = Code::LONGEST;
const WHITE: usize = BLACK + 1;

fn count(options: Options<Codebreak>, at: &[usize], label: Message) -> Slot {
    Slot::number(Field::at("guesses", at), label, 0..=options.pegs() as u64)
}

/// A row, unless it is all blank.
fn guess(options: Options<Codebreak>, values: &Values, row: usize) -> Result<Option<Guess>, Problem> {
    let places = (0..options.pegs()).chain([BLACK, WHITE]);
    let numbers: Vec<u8> = places.filter_map(|place| values.get("guesses", &[row, place])).collect();
    match numbers[..] {
        [] => Ok(None),
        [ref pegs @ .., black, white] if pegs.len() == options.pegs() => {
            Ok(Code::new(pegs).map(|code| Guess { code, black, white }))
        }
        _ => Err(Problem { fields: vec![Field::at("guesses", &[row])], said: text::row_unfinished(row + 1) }),
    }
}

pub(super) struct CodebreakEntry;

impl Entry<Codebreak> for CodebreakEntry {
    fn position_options(&self) -> &'static [&'static str] {
        &["pegs", "colours", "tries"]
    }

    fn position_slots(&self, options: Options<Codebreak>) -> Vec<Group> {
        let mut slots = Vec::new();
        for row in 0..options.tries() - 1 {
            slots.extend((0..options.pegs()).map(|peg| Slot {
                kind: Kind::Coloured(pegs::look),
                ..Slot::number(
                    Field::at("guesses", &[row, peg]),
                    text::peg_of(row + 1, peg + 1),
                    1..=options.colours().into(),
                )
            }));
            slots.push(count(options, &[row, BLACK], text::black_of(row + 1)));
            slots.push(count(options, &[row, WHITE], text::white_of(row + 1)));
        }
        let headings =
            [vec![Message::default(); options.pegs()], vec![text::black(), text::white()]].concat();
        vec![Group { title: text::guesses(), arrangement: Arrangement::NumberedRows(headings), slots }]
    }

    fn values(&self, view: &View) -> Values {
        let mut values = Values::default();
        for (row, guess) in view.guesses.iter().enumerate() {
            let pegs = guess.code.pegs().iter().copied().enumerate();
            pegs.chain([(BLACK, guess.black), (WHITE, guess.white)])
                .for_each(|(place, value)| values.put("guesses", &[row, place], value));
        }
        values
    }

    fn position(&self, options: Options<Codebreak>, values: &Values) -> Result<View, Problem> {
        let rows: Vec<_> =
            (0..options.tries()).map(|row| guess(options, values, row)).collect::<Result<_, _>>()?;
        // The rules' faults number the rows, so none may be skipped.
        if let Some(row) = rows.windows(2).position(|pair| pair[0].is_none() && pair[1].is_some()) {
            return Err(Problem {
                fields: vec![Field::at("guesses", &[row])],
                said: text::row_unfinished(row + 1),
            });
        }
        let (game, cracked, score, over, ending, secret, possible) = Default::default();
        let guesses = rows.into_iter().flatten().collect();
        Ok(Position {
            game,
            options: options.into(),
            guesses,
            cracked,
            score,
            over,
            ending,
            secret,
            possible,
        }
        .to_view())
    }

    fn chance_slots(&self, view: &View, code: Code) -> Group {
        let row = view.guesses.len();
        let peg = |(place, &colour): (usize, &u8)| Slot {
            kind: Kind::Coloured(pegs::look),
            fixed: Some(colour.into()),
            ..Slot::number(Field::at("guesses", &[row, place]), text::peg_of(row + 1, place + 1), [])
        };
        let mut slots: Vec<_> = code.pegs().iter().enumerate().map(peg).collect();
        slots.extend(
            [(BLACK, text::black_of(row + 1)), (WHITE, text::white_of(row + 1))]
                .map(|(place, label)| count(view.options, &[row, place], label)),
        );
        let headings =
            [vec![Message::default(); code.pegs().len()], vec![text::black(), text::white()]].concat();
        Group {
            title: text::new_clue(words::names(&code)),
            arrangement: Arrangement::NumberedRows(headings),
            slots,
        }
    }

    /// With every peg in its place there is no white to ask for.
    fn chance(&self, view: &View, _: Code, values: &Values) -> Option<Clue> {
        let count = |place| values.get::<u8>("guesses", &[view.guesses.len(), place]);
        let black = count(BLACK)?;
        Some(Clue { black, white: if usize::from(black) == view.options.pegs() { 0 } else { count(WHITE)? } })
    }

    fn name(&self, _: Options<Codebreak>, code: Code, clue: Option<Clue>) -> Message {
        codebreak::logged(&code.to_string(), clue.map(words::clue).unwrap_or_default())
    }

    fn on_board(
        &self,
        history: &History<Codebreak>,
        view: &View,
        stage: Rect,
        is_live: bool,
    ) -> Vec<(usize, Rect)> {
        let (layout, rows) = (Layout::new(stage, &view.options, is_live && !view.over), view.guesses.len());
        // The first rows may have come with a position.
        let latest = (0..history.moves().len()).rev().zip((0..rows).rev());
        latest.map(|(place, row)| (place, layout.row(row, rows as f32))).rev().collect()
    }

    fn secret_name(&self, view: &View) -> Message {
        view.secret.as_ref().map(words::names).unwrap_or_default()
    }

    fn briefing(&self, options: Options<Codebreak>) -> Option<Group> {
        let peg = |colour: u8| Slot {
            kind: Kind::Coloured(pegs::look),
            fixed: Some(colour.into()),
            ..Slot::number(Field::at("colours", &[colour.into()]), Message::number(colour), [])
        };
        Some(Group {
            title: text::think_of(options.pegs()),
            arrangement: Arrangement::Rows(options.colours().into()),
            slots: (1..=options.colours()).map(peg).collect(),
        })
    }

    fn coachs_verdict(&self, view: &View) -> Message {
        match view.guesses.last() {
            Some(last) if last.cracks() => text::coach_cracked(view.guesses.len()),
            _ => text::coach_lost(),
        }
    }

    fn secret_slots(&self, options: Options<Codebreak>) -> Option<Group> {
        let peg = |place| Slot {
            kind: Kind::Coloured(pegs::look),
            ..Slot::number(
                Field::at("secret", &[place]),
                text::secret_peg(place + 1),
                1..=options.colours().into(),
            )
        };
        let (arrangement, slots) =
            (Arrangement::Rows(options.pegs()), (0..options.pegs()).map(peg).collect());
        Some(Group { title: text::secret(), arrangement, slots })
    }

    fn with_secret(&self, mut options: Options<Codebreak>, values: &Values) -> Option<View> {
        let pegs: Vec<u8> =
            (0..options.pegs()).map(|place| values.get("secret", &[place])).collect::<Option<_>>()?;
        options.set("codes", "1").ok()?;
        Some(View { secret: Code::new(&pegs), ..self.position(options, &Values::default()).ok()? })
    }

    fn caveat(&self, view: &View) -> Message {
        if view.possible > 1 { text::one_that_fits(view.possible) } else { Message::default() }
    }

    fn followed_from_the_start(&self) -> Option<FollowedStart> {
        Some(FollowedStart {
            name: text::own_code(),
            note: text::own_code_note(),
            options: &[("codes", "1")],
            coach_plays: true,
        })
    }
}
