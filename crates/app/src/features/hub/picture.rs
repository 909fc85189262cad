//! A stored game's board, as a small picture.

use maud::{Markup, html};
use tinygames_core::with_game;
use tinygames_saves::Save;
use tinygames_ui::{
    Point, Rect, Screen,
    scene::Shape,
    screens::OnScreen,
    thumbnail::{SQUARE, Thumbnail},
    widgets::letters,
};

pub fn picture(save: &Save) -> Markup {
    let picture = with_game!(save.game.as_str(), G => {
        save.history::<G>().map(|history| svg(<G as OnScreen>::Screen::thumbnail(&history.view())))
    });
    picture.flatten().unwrap_or_default()
}

fn rect(Rect { x, y, w, h }: Rect, radius: f32, class: Option<&str>, fill: Option<String>) -> Markup {
    html! { rect class=[class] fill=[fill] x=(x) y=(y) width=(w) height=(h) rx=(radius) {} }
}

fn svg<A>(Thumbnail { dots, holes, pieces }: Thumbnail<A>) -> Markup {
    let (tray, view) = (SQUARE.inset(-20.0), SQUARE.inset(-62.0));
    html! {
        svg viewBox={ @for measure in [view.x, view.y, view.w, view.h] { (measure) " " } } {
            (rect(tray, 44.0, Some("well"), None))
            @for dot in dots { (rect(dot, dot.w, Some("dot"), None)) }
            @for (hole, radius) in holes { (rect(hole, radius, Some("hollow"), None)) }
            @for shape in &pieces.shapes { (piece(shape)) }
        }
    }
}

fn piece(shape: &Shape) -> Markup {
    html! {
        @match shape {
            Shape::Fill { rect: place, radius, colour } => (rect(*place, *radius, None, Some(colour.css()))),
            Shape::Path { points, colour, width } => {
                polygon points={ @for Point { x, y } in points { (x) "," (y) " " } }
                    fill=(colour.css()) stroke=(colour.css()) stroke-width=(width) stroke-linejoin="round" {}
            }
            Shape::Text(text) => {
                @let (size, middle) = (text.fitted_size(0.66 * text.size * letters(&text.text)), text.rect.centre());
                text x=(middle.x) y=(middle.y + 0.36 * size) font-size=(size) fill=(text.colour.css()) { (text.text) }
            }
            Shape::Outline { .. } | Shape::Begin { .. } | Shape::End => {}
        }
    }
}
