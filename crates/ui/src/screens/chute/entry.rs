//! A well of Chute, and a next block, as a player enters them.

use tinygames_core::{
    Chute, Options, Position as _, Tile,
    chute::{Column, NextBlock, Position, View},
    position::Field,
};
use tinygames_text::{Message, chute_position as text, entry};

use super::fall::TILES;
use crate::entry::{Arrangement, Entry, Group, Kind, Problem, Slot, Values};

/// The rank of the largest block on the keypad.
const HIGHEST_KEY: u8 = 11;

fn dealt(options: Options<Chute>, name: &'static str, label: Message) -> Slot {
    let highest = options.deal().outcomes().iter().map(|block| block.rank()).max();
    Slot::tile(TILES, Field::whole(name), label, highest.unwrap_or(1))
}

fn stack(options: Options<Chute>, values: &Values, column: usize) -> Result<Vec<Tile>, Problem> {
    let cells: Vec<Option<Tile>> =
        (0..options.rows()).map(|row| values.get("well", &[column, row])).collect();
    match cells.windows(2).position(|pair| pair[0].is_none() && pair[1].is_some()) {
        Some(gap) => Err(Problem {
            fields: vec![Field::at("well", &[column, gap + 1])],
            said: text::floating(column + 1),
        }),
        None => Ok(cells.into_iter().flatten().collect()),
    }
}

pub(super) struct ChuteEntry;

impl Entry<Chute> for ChuteEntry {
    fn position_options(&self) -> &'static [&'static str] {
        &["columns", "rows", "deal"]
    }

    fn position_slots(&self, options: Options<Chute>) -> Vec<Group> {
        let cells =
            (0..options.columns()).flat_map(|column| (0..options.rows()).map(move |row| (column, row)));
        let slot = |(column, row)| {
            Slot::tile(
                TILES,
                Field::at("well", &[column, row]),
                entry::cell(row + 1, column + 1),
                HIGHEST_KEY,
            )
        };
        let blocks = vec![dealt(options, "hand", text::hand()), dealt(options, "next", text::next())];
        vec![
            Group { title: Message::default(), arrangement: Arrangement::Labelled, slots: blocks },
            Group {
                title: text::well(),
                arrangement: Arrangement::Stacks(options.rows()),
                slots: cells.map(slot).collect(),
            },
            Group::score(),
        ]
    }

    fn values(&self, view: &View) -> Values {
        let mut values = Values::default();
        for (column, blocks) in view.well.iter().enumerate() {
            blocks.iter().enumerate().for_each(|(row, &block)| values.put("well", &[column, row], block));
        }
        values.put("hand", &[], view.hand);
        values.put("next", &[], view.next);
        values.put_score(view.score);
        values
    }

    fn position(&self, options: Options<Chute>, values: &Values) -> Result<View, Problem> {
        let (hand, next) =
            (values.need("hand", &[], text::no_hand())?, values.need("next", &[], text::no_next())?);
        let well =
            (0..options.columns()).map(|column| stack(options, values, column)).collect::<Result<_, _>>()?;
        let (game, drops, longest_chain, over, ending) = Default::default();
        let score = values.get("score", &[]);
        Ok(Position {
            game,
            options: options.into(),
            well,
            hand,
            next,
            score,
            drops,
            longest_chain,
            over,
            ending,
        }
        .to_view())
    }

    fn chance_slots(&self, view: &View, column: Column) -> Group {
        let slots = vec![Slot { kind: Kind::Dealt(TILES), ..dealt(view.options, "next", text::next()) }];
        Group { title: text::new_block(column.index() + 1), arrangement: Arrangement::Rows(1), slots }
    }

    fn name(&self, _: Options<Chute>, column: Column, chance: Option<NextBlock>) -> Message {
        text::entry(column.index() + 1, chance.map_or(0, |chance| chance.next.value()))
    }

    fn chance(&self, _: &View, _: Column, values: &Values) -> Option<NextBlock> {
        values.get("next", &[]).map(|next| NextBlock { next })
    }
}
