//! Whole runs of Chute, compared after every drop.

use tinygames_core::{
    Chute, Game, History,
    chute::{Cell, Column, Event},
};
use tinygames_tests::{
    chance::Stream,
    chute::{self as second, Mistake},
};

use crate::support::{data, start};

/// Columns and rows.
const WELLS: [(usize, usize); 6] = [(2, 3), (2, 12), (3, 5), (5, 6), (5, 8), (8, 12)];

fn runs() -> impl Iterator<Item = History<Chute>> {
    let setups = WELLS.into_iter().flat_map(|well| ["classic", "wide"].map(|deal| (well, deal)));
    setups.cycle().zip(0..384).map(|(((columns, rows), deal), seed)| {
        start(&format!("seed={seed} columns={columns} rows={rows} deal={deal}"))
    })
}

fn potential(block: u64) -> u64 {
    block * u64::from(block.ilog2() - 1)
}

/// What a run reached.
#[derive(Default, Debug)]
struct Reached {
    drops: usize,
    long_chains: usize,
    falls: usize,
    twelfth_row: usize,
    overflows_onto_an_equal: usize,
}

/// Plays a run to its end. Gives false at the first drop after which the two differ.
fn agrees(mut game: History<Chute>, mistake: Option<Mistake>, reached: &mut Reached) -> bool {
    let (options, seed) = (game.options(), u64::from(game.seed().get()));
    let mut model = second::Chute::new(&data(&options), seed, mistake);
    let (mut player, mut dropped, mut before) = (Stream::new(!seed), 0, game.view());
    while !before.over {
        // Open columns at random. A large well could last all day, so in the end the player takes the tallest.
        let height = |column: &usize| before.well[*column].len();
        let open: Vec<usize> =
            (0..options.columns()).filter(|column| height(column) < options.rows()).collect();
        let tires = open.is_empty() || before.drops > 300;
        let column =
            if tires { (0..options.columns()).max_by_key(height).unwrap() } else { player.pick(&open) };

        let events = game.play(Column::from_index(column).unwrap()).unwrap();
        let view = game.view();
        let spot = |cell: Cell| (cell.column as i32, cell.row as i32);
        let (mut landing, mut joins) = (None, Vec::new());
        for event in events {
            match event {
                Event::Landed { at, .. } => landing = Some(spot(at)),
                Event::Joined { from, into, value, .. } => {
                    joins.push((spot(from), spot(into), value.value()))
                }
                Event::Fell { .. } => reached.falls += 1,
                _ => {}
            }
        }
        let well: Vec<Vec<u64>> =
            view.well.iter().map(|blocks| blocks.iter().map(|b| b.value()).collect()).collect();
        if view.over {
            reached.overflows_onto_an_equal += usize::from(before.well[column].last() == Some(&before.hand));
        } else {
            assert_eq!(view.hand, before.next, "the previewed block arrives");
            dropped += potential(before.hand.value());
        }
        assert_eq!(view.score + dropped, well.iter().flatten().map(|&block| potential(block)).sum::<u64>());
        assert!(joins.len() < options.columns() * options.rows());
        reached.drops += 1;
        reached.long_chains += usize::from(joins.len() >= 5);
        reached.twelfth_row += usize::from(landing.is_some_and(|(_, row)| row == 11));

        let same = model.drop_in(column as i32) == landing.map(|at| (at, joins))
            && (model.well(), model.score, model.over) == (well, view.score, view.over)
            && (model.hand, model.next) == (view.hand.value(), view.next.value());
        if !same {
            return false;
        }
        before = view;
    }
    game.game().is_over()
}

#[test]
fn whole_runs_agree_after_every_drop_and_keep_the_potential_identity() {
    let mut reached = Reached::default();
    for game in runs() {
        let record = game.record();
        assert!(agrees(game, None, &mut reached), "the run that starts as {record}");
    }
    println!("{reached:?}");
    let Reached { drops, long_chains, falls, twelfth_row, overflows_onto_an_equal } = reached;
    assert!(
        drops > 20_000 && [long_chains, falls, twelfth_row, overflows_onto_an_equal].iter().all(|&n| n >= 10)
    );
}

#[test]
fn the_comparison_catches_each_wrong_order() {
    use Mistake::{CompareUpward, FallOnce, KeepRight, RightToLeft, ScanDownward, SidewaysFirst};
    for mistake in [ScanDownward, RightToLeft, SidewaysFirst, KeepRight, CompareUpward, FallOnce] {
        let caught = runs()
            .take(36)
            .filter(|game| !agrees(game.clone(), Some(mistake), &mut Reached::default()))
            .count();
        println!("{mistake:?} shows in {caught} of 36 runs");
        assert!(caught > 0, "{mistake:?} passes for the rules");
    }
}
