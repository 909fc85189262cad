//! The packed well, and what a well can hold.

use std::collections::HashSet;

use tinygames_coach::games::chute::network::Trained;

use super::*;

#[test]
fn the_packed_well_settles_as_the_rules_do() {
    let (mut chains, mut full, mut top_joins) = (0, 0, 0);
    for options in every_option() {
        random_positions(options, 3, |position, well| {
            for index in 0..options.columns() {
                let (mut after, row) = (well, well.landing(column(index)).map(|cell| cell.row));
                let cascade =
                    after.drop_block(column(index), Tile::from_rank(position.hand).unwrap(), &mut |_| ());
                assert_eq!(position.grid.is_open(index), cascade.is_some());
                let Some(cascade) = cascade else {
                    full += 1;
                    continue;
                };
                assert_eq!(position.grid.dropped(index, position.hand), grid(&options, &after), "{well:?}");
                chains += u32::from(cascade.links >= 5);
                top_joins += u32::from(cascade.links > 0 && row == Some(Well::DEEPEST - 1));
            }
        });
    }
    assert!(chains > 0 && full > 0 && top_joins > 0, "{chains} {full} {top_joins}");
}

#[test]
fn the_capacity_is_the_most_that_any_blocks_and_moves_can_reach() {
    for (columns, rows) in [(2, 3), (2, 4), (3, 3)] {
        let options = options(columns, rows, "classic");
        let setting = Setting::from(&options);
        let (mut waiting, mut seen, mut heaviest) = (vec![options.empty_well()], HashSet::new(), 0);
        while let Some(well) = waiting.pop() {
            let grid = grid(&options, &well);
            assert!(grid.blocks().all(|(column, row, rank)| rank <= setting.cap(column, row)), "{well:?}");
            heaviest = heaviest.max(grid.mass());
            for (index, block) in (0..columns).flat_map(|index| [(index, Tile::TWO), (index, Tile::FOUR)]) {
                let mut after = well;
                if after.drop_block(column(index), block, &mut |_| ()).is_some() && seen.insert(after) {
                    waiting.push(after);
                }
            }
        }
        assert_eq!(heaviest, setting.capacity());
    }
}

#[test]
fn settled_blocks_are_those_at_their_caps_from_the_corner_outward() {
    let options = options(3, 3, "classic");
    let settled = |well: &[&[u64]]| {
        let position = Position::of(&set_up(options, well, 2, 2)).unwrap();
        position.setting.settled(&position.grid)
    };
    assert_eq!(settled(&[&[32, 16], &[8], &[]]), 0);
    assert_eq!(settled(&[&[64, 32, 4], &[32, 2], &[8]]), 64 + 32 + 32);
    // The 16 is at its cap, but can still join what grows on its left.
    assert_eq!(settled(&[&[64], &[4], &[16]]), 64);
    assert_eq!(settled(&[&[64, 32, 16], &[32, 16, 8], &[16, 8, 4]]), Setting::from(&options).capacity());
}

#[test]
fn a_small_well_plays_the_same_inside_a_larger_one() {
    for options in
        [options(2, 3, "classic"), options(4, 5, "classic"), options(3, 6, "wide"), options(5, 4, "wide")]
    {
        let large = Trained::knowing(&Setting::from(&options)).unwrap().setting();
        random_positions(options, 20, |Position { grid, hand, .. }, _| {
            for index in (0..grid.columns()).filter(|&index| grid.is_open(index)) {
                let inside = large.embed(&grid).dropped(index + large.columns - grid.columns(), hand);
                assert_eq!(inside, large.embed(&grid.dropped(index, hand)));
            }
        });
    }
}
