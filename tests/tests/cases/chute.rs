//! Chute by example.

use tinygames_core::{
    Chute, Game, Options, Tally, Tile,
    chute::{Cascade, Cell, Column, Well},
};
use tinygames_text::Worded;

use crate::{
    support::{brief, played, refusal, start},
    test,
};

/// A well of three columns and three rows, from its columns as JSON.
fn well(columns: &str) -> Option<Well> {
    let columns: Vec<Vec<Tile>> = serde_json::from_str(columns).unwrap();
    Options::<Chute>::preset(&[("columns", "3"), ("rows", "3")]).well_of(&columns)
}

/// The well after a drop, what that earned, and its events.
fn after_drop(columns: &str, block: u64, column: &str) -> (String, Cascade, String) {
    let (mut well, mut events) = (well(columns).unwrap(), Vec::new());
    let cascade =
        well.drop_block(column.parse().unwrap(), block.try_into().unwrap(), &mut |event| events.push(event));
    (brief(&well.columns()), cascade.unwrap(), brief(&events))
}

#[test]
fn a_sideways_pair_keeps_the_left_cell_and_nothing_closes_the_gap() {
    let (well, cascade, _) = after_drop("[[2],[],[4]]", 2, "2");
    assert_eq!((well.as_str(), cascade), ("[[4],[],[4]]", Cascade { points: 4, links: 1 }));
}

#[test]
fn a_block_is_compared_with_the_one_below_and_not_the_one_above() {
    assert_eq!(after_drop("[[8,2],[2],[]]", 2, "2").0, "[[8,4],[2],[]]");
}

#[test]
fn a_block_looks_below_before_it_looks_right() {
    assert_eq!(after_drop("[[2],[8,2],[]]", 2, "1").0, "[[4],[8,2],[]]");
}

#[test]
fn blocks_fall_after_each_join_and_may_join_again() {
    let (well, cascade, events) = after_drop("[[],[4,8,2],[]]", 4, "1");
    assert_eq!((well.as_str(), cascade), ("[[16],[2],[]]", Cascade { points: 24, links: 2 }));
    assert_eq!(
        events.replace("column:", "").replace("row:", ""),
        "[{type:landed,at:{0,0},value:4},\
         {type:joined,from:{1,0},into:{0,0},value:8,link:1},\
         {type:fell,from:{1,1},to:{1,0},value:8},{type:fell,from:{1,2},to:{1,1},value:2},\
         {type:joined,from:{1,0},into:{0,0},value:16,link:2},\
         {type:fell,from:{1,1},to:{1,0},value:2}]"
    );
}

#[test]
fn a_block_has_nowhere_to_land_in_a_full_column_even_where_it_would_join() {
    let mut full = well("[[8,4,2],[16,8],[]]").unwrap();
    let landings = ["1", "2", "3", "4"].map(|column| full.landing(column.parse().unwrap()));
    assert_eq!(landings, [None, Some(Cell { column: 1, row: 2 }), Some(Cell { column: 2, row: 0 }), None]);
    assert_eq!(full.drop_block("1".parse().unwrap(), Tile::TWO, &mut |event| panic!("{event:?}")), None);
    assert_eq!(Some(full), well("[[8,4,2],[16,8],[]]"));
}

#[test]
fn a_drop_into_a_full_column_is_legal_and_only_ends_the_run() {
    // Seed 2026 deals 64, 8, 32, 8 and 32.
    let mut game = played::<Chute>("seed=2026 columns=2 rows=3 deal=wide", "2 2");
    assert!(brief(&game.play_text("2").unwrap()).ends_with("{type:dealt,hand:8,next:32}]"));
    let before = brief(&game.view());
    assert_eq!(game.game().legal_moves().iter().map(Column::to_string).collect::<Vec<_>>(), ["1", "2"]);
    assert_eq!(
        brief(&game.play_text("2").unwrap()),
        "[{type:overflowed,column:1},{type:over,ending:finished}]"
    );
    assert_eq!(brief(&game.view()), before.replace("over:false,ending:null", "over:true,ending:finished"));
}

#[test]
fn a_move_is_one_digit_that_names_a_column_of_this_well() {
    let game = start::<Chute>("seed=7");
    assert_eq!(refusal(&game, "6"), "there is no column 6: this well has 5");
    for text in ["0", "9", "01", "+1", "1 ", "257", "a", ""] {
        assert!(refusal(&game, text).ends_with("expected a column's number, 1 being leftmost"));
    }
}

#[test]
fn a_run_is_summed_up_by_its_longest_chain() {
    let mut game = start::<Chute>("seed=2026");
    let mut longest = 0;
    for _ in 0..8 {
        longest = longest.max(brief(&game.play_text("1").unwrap()).matches("joined").count() as u64);
    }
    assert!(longest > 1);
    assert_eq!(
        <Chute as Worded>::summary(game.game().summary()).to_string(),
        format!("8 drops, longest chain {longest}.")
    );
    assert_eq!(game.game().summary().tally, Tally { amount: longest, out_of: 1 });
}

#[test]
fn a_well_from_outside_must_fit_its_options() {
    assert_eq!(["[[],[]]", "[[],[],[],[]]", "[[],[2,4,2,4],[]]"].map(well), [None; 3]);
}
