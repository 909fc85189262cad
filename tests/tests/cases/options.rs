//! Options, and the text helpers that they and the other parsers use.

use tinygames_core::{Chute, Codebreak, Excerpt, Game, Options, Tile, Twenty48, Yahtzee, counted, each_game};
use tinygames_text::Worded;

use crate::{support::brief, test};

fn cause<G: Game>(name: &str, value: &str) -> String {
    Options::<G>::parse([(name, value)]).unwrap_err().to_string()
}

#[test]
fn each_option_has_its_range_and_default() {
    let describe = |specs: &[tinygames_core::options::Spec]| {
        let lines =
            specs.iter().map(|spec| format!("{}: {} ({})", spec.name, spec.allowed, spec.text(spec.default)));
        lines.collect::<Vec<_>>().join("; ").replace("a whole number from ", "")
    };
    assert_eq!(describe(Twenty48::OPTIONS), "size: 3 to 6 (4); goal: a power of two from 8 to 65536 (2048)");
    assert_eq!(
        describe(Chute::OPTIONS),
        "columns: 2 to 8 (5); rows: 3 to 12 (8); deal: classic or wide (classic)"
    );
    assert_eq!(describe(Yahtzee::OPTIONS), "rules: house, official or yatzy (house)");
    assert_eq!(
        describe(Codebreak::OPTIONS),
        "pegs: 3 to 5 (4); colours: 4 to 8 (6); tries: 6 to 12 (10); codes: 0 to 99 (0)"
    );
    assert_eq!(Twenty48::OPTIONS[0].values(), [3, 4, 5, 6]);
    assert_eq!(Twenty48::OPTIONS[1].values(), (3..=16).map(|power| 2u32.pow(power)).collect::<Vec<_>>());
    assert_eq!(Yahtzee::OPTIONS[0].values(), [0, 1, 2]);
}

#[test]
fn a_bad_option_is_named_with_what_it_may_be() {
    for value in ["2", "7", "260", "4294967300", "-4", "4.0", "four", ""] {
        assert_eq!(
            cause::<Twenty48>("size", value),
            format!("size must be a whole number from 3 to 6, not \"{value}\"")
        );
    }
    for value in ["4", "100", "131072"] {
        assert!(cause::<Twenty48>("goal", value).starts_with("goal must be a power of two"));
    }
    assert_eq!(cause::<Chute>("deal", "1"), "deal must be classic or wide, not \"1\"");
    assert_eq!(
        cause::<Chute>("size", "4"),
        "\"size\" is not an option of Chute, which has columns, rows, deal and seed"
    );
}

#[test]
fn a_set_of_options_is_named_by_its_preset_or_its_changes() {
    let name = |pairs| Chute::options_name(Options::preset(pairs)).to_string();
    assert_eq!(name(&[]), "Classic");
    assert_eq!(name(&[("deal", "wide"), ("rows", "6")]), "Rush");
    assert_eq!(name(&[("deal", "wide"), ("columns", "5"), ("rows", "5")]), "5 rows, wide deal");
}

#[test]
fn every_preset_is_valid_and_the_first_is_the_defaults() {
    each_game!(G => {
        assert_eq!(Options::<G>::preset(G::PRESETS[0].options), Options::default());
        G::PRESETS.iter().for_each(|preset| assert_eq!(G::options_name(Options::preset(preset.options)), G::preset_name(preset)));
        assert!(Options::<G>::parse(G::DAILY.iter().copied()).is_ok());
    });
}

#[test]
fn options_travel_as_plain_data() {
    let read = |json| serde_json::from_str::<Options<Chute>>(json).map_err(|error| error.to_string());
    assert_eq!(brief(&read(r#"{"deal":"wide","rows":6}"#).unwrap()), "{columns:5,rows:6,deal:wide}");
    assert!(read(r#"{"rows":-6}"#).unwrap_err().starts_with("rows must be"));
    assert!(read(r#"{"rows":null}"#).unwrap_err().starts_with("an option must be"));
    assert!(read(r#"{"seed":7}"#).is_err());
}

#[test]
fn outside_text_is_quoted_short_and_harmless() {
    let quote = |text: &str| Excerpt::of(text).to_string();
    assert_eq!(quote("\u{1b}[2J\n"), "\"\u{fffd}[2J\u{fffd}\"");
    assert_eq!(quote(&"é".repeat(32)), format!("\"{}\"", "é".repeat(32)));
    assert_eq!(quote(&"é".repeat(33)), format!("\"{}…\"", "é".repeat(32)));
}

#[test]
fn only_one_of_a_thing_is_singular() {
    assert_eq!([0, 1, 2].map(|count| counted(count, "die", "dice")), ["0 dice", "1 die", "2 dice"]);
}

#[test]
fn a_tile_is_a_power_of_two_from_2_to_2_to_the_30() {
    for rank in 1..=30 {
        let value = 2u64.pow(rank.into());
        let tile = Tile::try_from(value).unwrap();
        assert_eq!(
            (tile.rank(), tile.to_string(), brief(&tile)),
            (rank, value.to_string(), value.to_string())
        );
    }
    for value in [0, 1, 3, 6, 1 << 31, 1 << 63] {
        assert_eq!(Tile::try_from(value), Err(format!("{value} is not a power of two from 2 to 2^30")));
    }
}
