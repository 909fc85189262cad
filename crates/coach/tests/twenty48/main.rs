//! The 2048 coach: its boards against the rules, its advice, its play and its review.

mod faults;
mod landings;
mod reviews;

use tinygames_coach::{
    Advice, Budget, Coach,
    games::twenty48::{
        Twenty48Coach, big_board::BigBoard, board3::Board3, board4::Board4, fast_board::FastBoard,
        network::stored_slots,
    },
};
use tinygames_core::{
    Ending, Game, History, Options, Seed, Tile, Twenty48,
    twenty48::{Board, Direction, View},
};
use tinygames_text::Explained;

const QUICK: Budget = Budget::Nodes(300);

fn options(size: usize) -> Options<Twenty48> {
    Options::parse([("size", size.to_string().as_str())]).unwrap()
}

fn start(size: usize, seed: u32) -> History<Twenty48> {
    History::new(options(size), Seed::new(seed).unwrap())
}

fn view_of(board: Board) -> View {
    let over = Direction::ALL.iter().all(|&direction| board.slide(direction).is_none());
    View { options: options(board.size().into()), board, score: 0, moves: 0, won: false, over, ending: None }
}

fn view<const N: usize>(rows: [[u64; N]; N]) -> View {
    view_of(rows.map(Vec::from).to_vec().try_into().unwrap())
}

/// A board whose ranks lie in a random band up to `top`, so that some are full of joins and some have none.
fn random_board(size: usize, top: u8, seed: u32) -> Board {
    let seed = Seed::new(seed).unwrap();
    let (span, gaps) = (1 + seed.draw(100, top), seed.draw(101, 4));
    let least = 1 + seed.draw(102, top - span + 1);
    let mut board = Board::empty(size as u8);
    for (place, cell) in (0..).zip(board.cells()) {
        let filled = place == 0 || seed.draw(place + 50, 5) >= gaps;
        board.set(cell, Tile::from_rank(least + seed.draw(place, span)).filter(|_| filled));
    }
    board
}

fn to_fast<F: FastBoard>(board: &Board) -> F {
    let ranks = board.cells().map(|cell| board.get(cell).map_or(0, Tile::rank));
    (0..).zip(ranks).fold(F::default(), |fast, (cell, rank)| fast.with(cell, rank))
}

/// The board turned or mirrored in one of the eight ways.
fn turned(board: &Board, way: u8) -> Board {
    let mut turned = *board;
    for cell in board.cells() {
        let flip = |place: u8, bit: u8| if way & bit == 0 { place } else { board.size() - 1 - place };
        let mut to = cell;
        (to.row, to.column) = (flip(cell.row, 1), flip(cell.column, 2));
        if way & 4 != 0 {
            (to.row, to.column) = (to.column, to.row);
        }
        turned.set(to, board.get(cell));
    }
    turned
}

fn advise(view: &View, budget: Budget) -> Advice<Direction> {
    Twenty48Coach::default().advise(view, budget).unwrap()
}

fn play(game: &mut History<Twenty48>, most: usize, mut player: impl FnMut(&View) -> Direction) {
    for _ in 0..most {
        if !game.view().over {
            game.play(player(&game.view())).unwrap();
        }
    }
}

fn coached() -> impl FnMut(&View) -> Direction {
    let mut coach = Twenty48Coach::default();
    move |view| coach.advise(view, QUICK).unwrap().moves[0].mv
}

fn slides(view: &View) -> Vec<(Direction, u64)> {
    Direction::ALL.into_iter().filter_map(|mv| Some((mv, view.board.slide(mv)?.1))).collect()
}

fn random(view: &View) -> Direction {
    let (slides, seed) = (slides(view), Seed::new(view.score as u32).unwrap());
    slides[usize::from(seed.draw(view.moves.into(), slides.len() as u8))].0
}

fn greedy(view: &View) -> Direction {
    slides(view).into_iter().max_by_key(|&(_, points)| points).unwrap().0
}

fn follows_the_rules<F: FastBoard>() {
    let (mut joins, mut refusals) = (0, 0);
    for seed in 0..5000 {
        let board = random_board(F::SIZE, F::TOP_RANK.min(Tile::MAX_RANK - 1), seed);
        let fast: F = to_fast(&board);
        let gaps = (0..).zip(board.cells()).filter(|&(_, cell)| board.get(cell).is_none());
        assert!(fast.gaps().eq(gaps.map(|(place, _)| place)), "{board:?}");
        assert_eq!(fast.gaps().len(), board.empty_cells().len());
        assert_eq!(fast.total(), board.rows().concat().iter().sum::<u64>());
        for (direction, slid) in Direction::ALL.into_iter().zip(fast.slides()) {
            let (expected, points) = board.slide(direction).unwrap_or((board, 0));
            assert!(slid == to_fast(&expected), "{direction} on {board:?}");
            joins += u32::from(points > 0);
            refusals += u32::from(expected == board);
        }
    }
    assert!(joins > 100 && refusals > 10, "{joins} joins, {refusals} refusals");
}

#[test]
fn the_fast_boards_follow_the_rules() {
    follows_the_rules::<Board3>();
    follows_the_rules::<Board4>();
    follows_the_rules::<BigBoard<5>>();
    follows_the_rules::<BigBoard<6>>();
}

fn fits_its_network<F: FastBoard>(file: &[u8], amendments: usize) {
    let (codes, corrections) = file[2 * F::PHASES..].split_at(stored_slots::<F>().count());
    assert_eq!(codes.iter().filter(|&code| code & 1 == 1).count() + amendments, corrections.len());
    let slots = |board: &Board| {
        let mut slots = Vec::new();
        to_fast::<F>(board).patterns(|slot| slots.push(slot.min(F::twin(slot))));
        slots.sort_unstable();
        slots
    };
    for seed in 0..300 {
        let board = random_board(F::SIZE, F::TOP_RANK.min(Tile::MAX_RANK), seed);
        assert!(slots(&board).iter().all(|&slot| slot < F::SLOTS));
        assert!((1..8).all(|way| slots(&turned(&board, way)) == slots(&board)), "{board:?}");
    }
}

#[test]
fn each_file_fits_its_network_which_weighs_a_turned_board_the_same() {
    fits_its_network::<Board3>(include_bytes!("../../weights/2048/3.bin"), Board3::AMENDMENTS);
    fits_its_network::<Board4>(include_bytes!("../../weights/2048/4.bin"), 0);
    fits_its_network::<BigBoard<5>>(include_bytes!("../../weights/2048/5.bin"), 0);
    fits_its_network::<BigBoard<6>>(include_bytes!("../../weights/2048/6.bin"), 0);
}

#[test]
fn advice_lists_every_legal_slide_best_first_on_any_board() {
    let mut coach = Twenty48Coach::default();
    let (mut over, mut narrow, mut huge) = (0, 0, 0);
    for (size, top) in [(3, 10), (4, 17), (5, 26), (6, 30)] {
        for seed in 0..400 {
            let view = view_of(random_board(size, top, seed));
            if view.board.rows().concat().iter().sum::<u64>() >= (4 << (size * size)).min(1 << 31) {
                continue;
            }
            let advice = coach.advise(&view, Budget::Nodes(u64::from(seed) * 10)).unwrap();
            let mut listed: Vec<_> = advice.moves.iter().map(|ranked| ranked.mv).collect();
            listed.sort_by_key(|&mv| mv as u8);
            assert!(listed.iter().copied().eq(slides(&view).into_iter().map(|(mv, _)| mv)), "{view:?}");
            assert!(advice.moves.is_sorted_by(|a, b| a.value >= b.value) && !advice.exact);
            assert!(advice.moves.iter().all(|ranked| (0.0..=100.0).contains(&ranked.value)), "{advice:?}");
            let reason =
                coach.reason(&view, &advice).map(|reason| Twenty48::reason(&view, &reason).to_string());
            assert_eq!(reason.is_some_and(|reason| reason.starts_with("Slide ")), !view.over);
            over += u32::from(view.over);
            narrow += u32::from(listed.len() == 2);
            huge += u32::from(size == 4 && view.board.largest().unwrap().value() > 32768);
        }
    }
    assert!(over > 0 && narrow > 0 && huge > 0, "{over}, {narrow}, {huge}");
}

#[test]
fn a_budget_in_nodes_gives_the_same_advice_whatever_came_before() {
    let mut used = Twenty48Coach::default();
    for seed in 0..60 {
        let view = view_of(random_board(3 + seed as usize % 4, 7, seed));
        used.advise(&view, Budget::millis(0.2)).unwrap();
        let budget = Budget::Nodes(20_000);
        assert_eq!(used.advise(&view, budget).unwrap(), advise(&view, budget));
    }
}

#[test]
fn an_impossible_view_is_refused_with_its_cause() {
    let open = view([[2, 0, 0], [0, 4, 0], [0, 0, 0]]);
    let stuck = view([[2, 4, 2], [4, 2, 4], [2, 4, 2]]);
    for (view, cause) in [
        (View { options: options(4), ..open }, "size option is 4"),
        (View { board: Board::empty(3), ..open }, "no tiles"),
        (view([[2048, 0, 0], [0, 2, 0], [0, 0, 0]]), "2048 cannot be made"),
        (View { won: true, ..open }, "won is true"),
        (View { over: true, ..open }, "can still slide"),
        (View { ending: Some(Ending::Finished), ..open }, "has an ending"),
        (View { over: false, ..stuck }, "nothing can slide"),
    ] {
        let mut coach = Twenty48Coach::default();
        assert!(coach.advise(&view, QUICK).unwrap_err().to_string().contains(cause), "{cause}");
        assert!(coach.worth(&view).is_err() && coach.appraise(&view, Direction::Down).is_err());
    }
    let at_the_limit = View { over: true, ending: Some(Ending::MoveLimit), ..open };
    assert!(advise(&at_the_limit, QUICK).moves.is_empty());
}

#[test]
fn a_slide_that_ends_the_game_is_worth_nothing_and_the_reason_says_so() {
    // Sliding the last row right leaves a gap between an 8 and a 64; sliding down brings two 32s together.
    let view = view([[512, 256, 128, 64], [16, 32, 16, 32], [64, 128, 32, 8], [8, 16, 4, 0]]);
    let advice = advise(&view, Budget::Nodes(5000));
    assert_eq!((advice.moves[0].mv, advice.moves[1].mv), (Direction::Down, Direction::Right));
    assert!(advice.moves[1].value < 0.5);
    assert_eq!(
        Twenty48::reason(&view, &Twenty48Coach::default().reason(&view, &advice).unwrap()).to_string(),
        "Slide down: leaves room to go on, but sliding right ends the game 100% of the time."
    );
}

#[test]
fn tiles_past_32768_are_joined_and_told_apart() {
    let pair = view([[65536, 65536, 4096, 64], [8, 16, 32, 8], [4, 8, 16, 4], [2, 4, 8, 2]]);
    assert_eq!(advise(&pair, QUICK).moves.len(), 2);
    let chain =
        view([[65536, 32768, 16384, 8192], [512, 1024, 2048, 4096], [256, 128, 64, 32], [8, 8, 16, 4]]);
    assert_eq!(advise(&chain, QUICK).moves.len(), 2);
    let late = |top| view([[top, 1024, 256, 32], [4, 8, 16, 8], [0, 2, 4, 0], [0, 0, 2, 0]]);
    assert_eq!(advise(&late(131_072), QUICK), advise(&late(16384), QUICK));
}

#[test]
fn a_small_budget_makes_a_large_tile_on_every_size() {
    for (size, goal, games) in [(3, 256, 15), (4, 4096, 3), (5, 2048, 1), (6, 2048, 1)] {
        let made = (0..games).filter(|&seed| {
            let mut game = start(size, seed);
            play(&mut game, goal as usize, coached());
            game.view().board.largest().unwrap().value() >= goal
        });
        let made = made.count() as u32;
        assert!(3 * made >= 2 * games, "size {size}: {made} of {games}");
    }
}
