//! Why a drop is poor: each theme in a well built for it, and each flaw against the rules.

use std::{collections::HashSet, mem::discriminant};

use tinygames_coach::games::chute::Flaw;

use super::*;

#[test]
fn each_theme_is_told_in_a_well_built_for_it() {
    let rush = |well: [&[u64]; 5], hand, next| set_up(rush(), &well, hand, next);
    let cases = [
        (
            rush(
                [
                    &[64, 16, 256, 32, 64, 8],
                    &[16, 64, 32],
                    &[128, 16, 4],
                    &[1024, 256, 128],
                    &[16, 128, 8, 16],
                ],
                64,
                8,
            ),
            5,
            "buried",
            "In column 5 the 64 buries the smaller 16; in column 4 it lands on the 128 and buries nothing.",
        ),
        (
            rush(
                [&[2, 16, 64, 4], &[16, 64, 4, 64], &[4, 16], &[64, 32, 8, 32], &[16, 8, 4, 2, 16, 2]],
                16,
                8,
            ),
            1,
            "chains",
            "In column 1 the 16 joins nothing; in column 3 it sets off a chain of 4 that makes 128.",
        ),
        (
            rush(
                [
                    &[512, 256, 128, 16, 4, 2],
                    &[256, 64, 32, 256, 128, 32],
                    &[64, 32, 16, 8, 4],
                    &[512, 256, 128, 64],
                    &[128, 32, 16, 8],
                ],
                2,
                64,
            ),
            3,
            "height",
            "The 2 fills column 3 to the top, so nothing more can go there; dropped in column 5, it leaves \
             room for 1 more.",
        ),
        (
            rush([&[2048, 32, 8, 128, 64, 8], &[16, 4], &[1024, 256], &[256, 128, 64], &[64, 32]], 2, 8),
            2,
            "next-block",
            "After column 2 the next block, the 8, has nothing to join; after column 3 it can join at once.",
        ),
        (
            rush(
                [&[1024, 64], &[16, 8, 32, 64, 32], &[8, 32, 128, 16], &[32, 8, 16], &[2, 32, 2, 32, 16]],
                2,
                16,
            ),
            1,
            "order",
            "In column 1 the 2 covers the 64, which could take a larger block; in column 3 it lands on the \
             16, nearer its own size.",
        ),
        (
            rush(
                [&[2048, 64, 512], &[32, 8, 2], &[1024, 512, 128, 64, 32, 4], &[512, 256, 64, 32], &[256]],
                64,
                8,
            ),
            2,
            "planning",
            "Column 2 joins at once, but leaves the blocks worse placed; column 5 waits, and rests the 64 on \
             the 256.",
        ),
    ];
    let mut coach = ChuteCoach::default();
    assert!(cases.iter().map(|(_, _, theme, _)| theme).eq(ChuteCoach::THEMES));
    for (view, number, theme, why) in cases {
        let played = column(number - 1);
        let appraisal = coach.appraise(&view, played).unwrap();
        let fault = coach.fault(&view, played, appraisal.best.mv).unwrap();
        assert!(appraisal.merit.grade.is_poor(), "{theme}");
        assert_eq!((ChuteCoach::theme(&fault), &*Chute::why(&view, &fault).to_string()), (theme, why));
    }
}

/// A drop, as the rules play it.
struct Dropped {
    /// What it lands on, and what is to the left of where it lands.
    on: Option<Tile>,
    left: Option<Tile>,
    joins: u8,
    /// The well after it, with the next block in hand.
    after: View,
    room: usize,
}

impl Dropped {
    fn new(view: &View, mv: Column) -> Option<Self> {
        let mut well = view.options.well_of(&view.well).unwrap();
        let Cell { column, row } = well.landing(mv)?;
        let on = row.checked_sub(1).and_then(|row| well.get(Cell { column, row }));
        let left = column.checked_sub(1).and_then(|column| well.get(Cell { column, row }));
        well.drop_block(mv, view.hand, &mut |_| ());
        let after = View { well: well.columns(), hand: view.next, ..view.clone() };
        let joins = (view.well.concat().len() + 1 - after.well.concat().len()) as u8;
        Some(Self { on, left, joins, room: view.options.rows() - after.well[column].len(), after })
    }

    fn next(&self) -> Vec<Self> {
        (0..self.after.well.len()).filter_map(|index| Self::new(&self.after, column(index))).collect()
    }

    fn buries(&self, hand: Tile) -> bool {
        self.joins == 0 && self.on.is_some_and(|on| on < hand)
    }
}

fn is_true(flaw: Flaw, view: &View, worse: Option<Dropped>, better: &Dropped) -> bool {
    let Some(worse) = worse else { return flaw == Flaw::Overflow };
    let (both, hand) = ([&worse, better], view.hand);
    let rests = worse.joins == 0;
    match flaw {
        Flaw::Overflow => false,
        Flaw::MissedJoins { played, best, made } => {
            played < best
                && both.map(|drop| drop.joins) == [played, best]
                && better.after.well.concat().contains(&made)
        }
        Flaw::Buries { block, on } => {
            both.map(|drop| (drop.on, drop.buries(hand))) == [(Some(block), true), (on, false)]
        }
        Flaw::Fills { room } => rests && room > 0 && both.map(|drop| drop.room) == [0, room],
        Flaw::SpoilsNext { played, best } => {
            let most = |drop: &Dropped| drop.next().iter().map(|next| next.joins).max().unwrap_or(0);
            played < best && both.map(most) == [played, best]
        }
        Flaw::StrandsNext => {
            both.map(|drop| drop.next().iter().all(|next| next.buries(view.next))) == [true, false]
        }
        Flaw::Covers { block, on } => {
            rests && block > on && on > hand && both.map(|drop| drop.on) == [Some(block), Some(on)]
        }
        Flaw::Towers { played, best } => {
            rests && played < best && both.map(|drop| drop.room) == [played, best]
        }
        Flaw::Backward { beside } => {
            rests
                && worse.left == Some(beside)
                && beside < hand
                && better.left.is_none_or(|left| left >= hand)
        }
        Flaw::Hasty { on } => !rests && better.joins == 0 && better.on == on,
        Flaw::Later => worse.joins >= better.joins,
    }
}

#[test]
fn every_flaw_that_is_told_is_true() {
    let mut kinds = HashSet::new();
    for (number, options) in
        (0..12).zip([rush(), options(3, 5, "classic"), options(3, 4, "wide")].into_iter().cycle())
    {
        play(options, number, 100, |game| {
            let view = game.view();
            for best in open_columns(&view) {
                let better = Dropped::new(&view, best).unwrap();
                for played in game.game().legal_moves() {
                    let flaw = Flaw::of(&view, played, best);
                    assert!(
                        is_true(flaw, &view, Dropped::new(&view, played), &better),
                        "{flaw:?}: {played}, not {best}, in {view:?}"
                    );
                    kinds.insert(discriminant(&flaw));
                }
            }
            random(game)
        });
    }
    assert_eq!(kinds.len(), 11);
}
