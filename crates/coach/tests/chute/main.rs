//! Chute's coach, and the players and positions that its tests share.

mod advice;
mod board;
mod faults;
mod reviews;
mod searching;

use tinygames_coach::{
    Budget, Coach,
    games::chute::{ChuteCoach, grid::Grid, search::Position, setting::Setting},
};
use tinygames_core::{
    Chute, Game, History, Options, Seed, Tile,
    chute::{Cell, Column, View, Well},
};
use tinygames_text::Explained;

const QUICK: Budget = Budget::Nodes(1);

fn options(columns: usize, rows: usize, deal: &str) -> Options<Chute> {
    Options::parse([("columns", &*columns.to_string()), ("rows", &*rows.to_string()), ("deal", deal)])
        .unwrap()
}

fn rush() -> Options<Chute> {
    options(5, 6, "wide")
}

fn every_option() -> impl Iterator<Item = Options<Chute>> {
    (2..=8).flat_map(|columns| {
        (3..=12).flat_map(move |rows| ["classic", "wide"].map(|deal| options(columns, rows, deal)))
    })
}

fn seed(number: u32) -> Seed {
    Seed::new(2_000_000 + number).unwrap()
}

fn column(index: usize) -> Column {
    Column::from_index(index).unwrap()
}

fn grid(options: &Options<Chute>, well: &Well) -> Grid {
    Grid::new(options.columns(), options.rows(), |column, row| {
        well.get(Cell { column, row }).map_or(0, Tile::rank)
    })
}

fn set_up(options: Options<Chute>, well: &[&[u64]], hand: u64, next: u64) -> View {
    let tile = |value: u64| Tile::try_from(value).unwrap();
    let well = well.iter().map(|blocks| blocks.iter().copied().map(tile).collect()).collect();
    View { well, hand: tile(hand), next: tile(next), ..Chute::new(options, seed(0)).view() }
}

fn open_columns(view: &View) -> Vec<Column> {
    (0..view.well.len()).filter(|&index| view.well[index].len() < view.options.rows()).map(column).collect()
}

fn random(game: &History<Chute>) -> Column {
    let open = open_columns(&game.view());
    let draw = seed(99).draw(game.moves().len() as u64, open.len() as u8);
    open.get(usize::from(draw)).copied().unwrap_or(column(0))
}

/// The best immediate score, and then the shortest column.
fn greedy(game: &History<Chute>) -> Column {
    let view = game.view();
    let well = view.options.well_of(&view.well).unwrap();
    let merit = |&mv: &Column| {
        let points = { well }.drop_block(mv, view.hand, &mut |_| ()).unwrap().points;
        (std::cmp::Reverse(points), view.well[mv.index()].len())
    };
    open_columns(&view).into_iter().min_by_key(merit).unwrap_or(column(0))
}

fn coached(budget: Budget) -> impl FnMut(&History<Chute>) -> Column {
    let mut coach = ChuteCoach::default();
    move |game| coach.advise(&game.view(), budget).unwrap().moves[0].mv
}

fn play(
    options: Options<Chute>,
    number: u32,
    most: usize,
    mut player: impl FnMut(&History<Chute>) -> Column,
) -> History<Chute> {
    let mut game = History::new(options, seed(number));
    while !game.game().is_over() && game.moves().len() < most {
        game.play(player(&game)).unwrap();
    }
    game
}

/// Every position of some random runs, with the rules' own well.
fn random_positions(options: Options<Chute>, runs: u32, mut visit: impl FnMut(Position, Well)) {
    for number in 0..runs {
        play(options, number, 300, |game| {
            let view = game.view();
            let well = options.well_of(&view.well).unwrap();
            let (hand, next) = (view.hand.rank(), view.next.rank());
            visit(
                Position { setting: Setting::from(&options), grid: grid(&options, &well), hand, next },
                well,
            );
            random(game)
        });
    }
}
