//! Every short line of 2048, every way to be stuck on a small board, and whole games.

use tinygames_core::{
    Game, Twenty48,
    twenty48::{Board, Direction, Event},
};
use tinygames_tests::{
    chance::Stream,
    twenty48::{SIDES, close_up, is_stuck, turned},
};

use crate::{lists_of, support::start};

#[test]
fn every_line_of_up_to_six_cells_slides_alike_in_all_four_directions() {
    let mut tried = 0;
    for size in 3..=6 {
        // A shorter line is one of these with empty cells at its far end. Each board takes `size` lines at once,
        // and every line is also tried alone, in a row that changes.
        let lines = lists_of(&[0, 2, 4, 8, 262_144], size);
        let alone = lines.iter().enumerate().map(|(index, line)| {
            let mut rows = vec![vec![0; size]; size];
            rows[index % size].clone_from(line);
            rows
        });
        for rows in alone.chain(lines.chunks_exact(size).map(<[_]>::to_vec)) {
            let (mut after, pay): (Vec<_>, Vec<u64>) = rows.iter().map(|row| close_up(row)).unzip();
            let (moves, pay, mut before) = (after != rows, pay.iter().sum::<u64>(), rows);
            // A quarter turn clockwise takes the left side to the top.
            for side in [Direction::Left, Direction::Up, Direction::Right, Direction::Down] {
                let slid = Board::try_from(before.clone()).unwrap().slide(side);
                assert_eq!(slid.map(|(board, pay)| (board.rows(), pay)), moves.then(|| (after.clone(), pay)));
                (before, after) = (turned(&before, 1), turned(&after, 1));
            }
        }
        tried += lines.len();
    }
    assert_eq!(tried, 125 + 625 + 3125 + 15_625);
}

#[test]
fn no_slide_changes_a_full_board_exactly_when_no_neighbours_are_equal() {
    let mut stuck = 0;
    for cells in lists_of(&[2, 4, 8], 9) {
        let rows = cells.chunks(3).map(<[_]>::to_vec).collect();
        let expected = is_stuck(&rows);
        let board = Board::try_from(rows).unwrap();
        assert_eq!(Direction::ALL.iter().all(|&side| board.slide(side).is_none()), expected, "{cells:?}");
        stuck += u32::from(expected);
    }
    assert_eq!(stuck, 246, "the proper colourings of a 3 × 3 grid in three colours");
}

/// A tile of `2^k` built from 2s has paid `2^k * (k - 1)`, and each 4 that chance dealt saved a join of 4.
#[test]
fn whole_games_keep_the_score_identity_and_end_exactly_when_stuck() {
    let potential = |rows: &[Vec<u64>]| -> u64 {
        rows.iter().flatten().filter(|&&tile| tile > 0).map(|tile| tile * u64::from(tile.ilog2() - 1)).sum()
    };
    let mut full_but_alive = 0;
    for seed in 0..100 {
        let mut game = start::<Twenty48>(&format!(
            "seed={seed} size={}",
            [3, 4, 3, 4, 3, 4, 3, 4, 3, 5][seed as usize % 10]
        ));
        let (mut player, mut dealt) = (Stream::new(seed), potential(&game.view().board.rows()));
        while !game.game().is_over() {
            let Ok(events) = game.play_text(player.pick(&SIDES)) else { continue };
            let is_four =
                |event: &Event| matches!(event, Event::Appeared { value, .. } if value.value() == 4);
            dealt += 4 * events.iter().filter(|event| is_four(event)).count() as u64;
            let (view, rows) = (game.view(), game.view().board.rows());
            assert_eq!(view.score + dealt, potential(&rows));
            assert_eq!(view.over, is_stuck(&rows));
            full_but_alive += u32::from(!view.over && view.board.empty_cells().is_empty());
        }
    }
    assert!(full_but_alive > 100);
}

#[test]
fn a_new_tile_is_a_4_one_time_in_ten_in_any_empty_cell_alike() {
    // How often the tile took each place in the list of empty cells, by the length of that list.
    let (mut places, mut fours, mut tiles) = ([[0.0; 16]; 16], 0.0, 0.0);
    let mut player = Stream::new(0);
    while tiles < 20_000.0 {
        let mut game = start::<Twenty48>(&format!("seed={}", player.below(1_000_000_000))).game().clone();
        while !game.is_over() {
            for event in game.play(player.pick(&Direction::ALL)).unwrap_or_default() {
                let Event::Appeared { at, value } = event else { continue };
                let others = game.view().board.empty_cells();
                let place =
                    others.iter().filter(|cell| (cell.row, cell.column) < (at.row, at.column)).count();
                places[others.len() + 1][place] += 1.0;
                fours += f64::from(value.value() == 4);
                tiles += 1.0;
            }
        }
    }
    let is_likely = |count: f64, trials: f64, odds: f64| {
        (count - trials * odds).abs() < 4.0 * (trials * odds * (1.0 - odds)).sqrt()
    };
    println!("{fours} fours in {tiles} tiles");
    assert!(is_likely(fours, tiles, 0.1));
    for (empty, counts) in places.iter().enumerate().take(15).skip(2) {
        let trials: f64 = counts.iter().sum();
        assert!(
            trials > 100.0 && counts[..empty].iter().all(|&n| is_likely(n, trials, 1.0 / empty as f64)),
            "{counts:?}"
        );
    }
}
