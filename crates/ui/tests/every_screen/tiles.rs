//! The numbered tiles, up to values that random play never reaches.

use tinygames_core::{Chute, Game, Options, Seed, Tile, Twenty48};
use tinygames_ui::{
    Colour, ColourScheme, Frame, Scene, Screen, View,
    motion::SETTLED,
    scene::Shape,
    screens::{chute::ChuteScreen, twenty48::Twenty48Screen},
    widgets::tile::Palette,
};

use crate::{
    picture::{contrast, font_size, inked, linear, texts, within},
    samples::{plain_frame, stage_in, themes},
};

fn tiles() -> impl Iterator<Item = Tile> {
    (1..=Tile::MAX_RANK).filter_map(Tile::from_rank)
}

fn looks() -> impl Iterator<Item = (ColourScheme, Palette)> {
    [
        themes::<Twenty48>().map(|scheme| (scheme, Palette::WARM)),
        themes::<Chute>().map(|scheme| (scheme, Palette::COOL)),
    ]
    .into_iter()
    .flatten()
}

/// The distance in Oklab, where about 0.02 can just be seen.
fn distance(a: Colour, b: Colour) -> f32 {
    let apply = |matrix: [[f32; 3]; 3], [x, y, z]: [f32; 3]| matrix.map(|[a, b, c]| a * x + b * y + c * z);
    let cones = [[0.4122, 0.5363, 0.0514], [0.2119, 0.6807, 0.1074], [0.0883, 0.2817, 0.6300]];
    let lab = [[0.2105, 0.7936, -0.0041], [1.9780, -2.4286, 0.4506], [0.0259, 0.7828, -0.8087]];
    let [a, b] = [a, b].map(|colour| apply(lab, apply(cones, linear(colour)).map(f32::cbrt)));
    a.iter().zip(b).map(|(a, b)| (a - b) * (a - b)).sum::<f32>().sqrt()
}

fn on_a_small_phone<S: Screen>(view: &View<S>) -> Vec<Shape> {
    let mut scene = Scene::new(SETTLED);
    S::new(view).draw(&mut scene, view, &Frame { stage: stage_in::<S>((320, 568)), ..plain_frame::<S>() });
    scene.shapes
}

#[test]
fn every_number_has_a_contrast_of_4_5_on_its_tile() {
    for (scheme, palette) in looks() {
        for tile in tiles() {
            let (face, ink) = palette.colours(tile);
            assert!(contrast(face, ink) >= 4.5, "{tile}, dark {}: {}", scheme.dark, contrast(face, ink));
        }
    }
}

#[test]
fn a_tile_looks_unlike_its_neighbours_in_value_and_unlike_an_empty_cell() {
    for (scheme, palette) in looks() {
        let face = |tile| palette.colours(tile).0;
        for tile in tiles() {
            for other in [tile.doubled(), tile.doubled().doubled()] {
                let apart = distance(face(tile), face(other));
                assert!(apart >= 0.08, "{tile} and {other}, dark {}: {apart}", scheme.dark);
            }
            let apart = distance(face(tile), scheme.hollow());
            assert!(apart >= 0.04, "{tile}, dark {}: {apart}", scheme.dark);
        }
    }
}

#[test]
fn six_and_seven_digits_fit_a_6x6_tile_at_320_pixels() {
    for value in [131_072, 1_048_576] {
        let mut view = Twenty48::new(Options::preset(&[("size", "6")]), Seed::new(1).unwrap()).view();
        for cell in view.board.cells() {
            view.board.set(cell, (cell.row + cell.column == 0).then(|| Tile::try_from(value).unwrap()));
        }
        let shapes = on_a_small_phone::<Twenty48Screen>(&view);
        let lines: Vec<_> = texts(&shapes).collect();
        assert_eq!(lines.iter().map(|(_, line)| line.text.as_str()).collect::<String>(), value.to_string());
        let Shape::Fill { rect: face, .. } = shapes[lines[0].0 - 1] else {
            panic!("no tile is under the number")
        };
        for (_, line) in lines {
            assert!(within(inked(line), face) && font_size(line) >= 12.0, "{line:?} on {face:?}");
        }
    }
}

#[test]
fn a_nine_digit_score_moves_nothing_on_the_board() {
    let seed = Seed::new(1).unwrap();
    let (mut board, mut well) =
        (Twenty48::new(Options::default(), seed).view(), Chute::new(Options::default(), seed).view());
    let before = (on_a_small_phone::<Twenty48Screen>(&board), on_a_small_phone::<ChuteScreen>(&well));
    (board.score, well.score) = (999_999_999, 999_999_999);
    assert!(before == (on_a_small_phone::<Twenty48Screen>(&board), on_a_small_phone::<ChuteScreen>(&well)));
}
