//! The canvas calls that a frame makes hundreds of times, made cheap.
//!
//! Handing a string to JavaScript means decoding it, and setting a style means parsing it. So strings are
//! kept on the other side from frame to frame, and a style is set only when it changes.

use tinygames_ui::Colour;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

#[wasm_bindgen]
extern "C" {
    /// web-sys's own bindings take only Rust strings, and guard each call against errors that cannot happen.
    #[wasm_bindgen(extends = CanvasRenderingContext2d)]
    pub type Context;

    #[wasm_bindgen(method, js_name = roundRect)]
    pub fn rounded(this: &Context, x: f32, y: f32, w: f32, h: f32, radius: f32);
    #[wasm_bindgen(method, js_name = fillText)]
    fn write(this: &Context, text: &JsValue, x: f32, y: f32);
    #[wasm_bindgen(method, setter = fillStyle)]
    fn fill_with(this: &Context, colour: &JsValue);
    #[wasm_bindgen(method, setter = strokeStyle)]
    fn stroke_with(this: &Context, colour: &JsValue);
    #[wasm_bindgen(method, setter = font)]
    fn write_with(this: &Context, font: &JsValue);
}

/// A frame uses about a hundred values. Of two that want one place, the later takes it.
const PLACES: usize = 1024;

/// What a kept value is.
#[derive(Clone, Copy)]
enum Kind {
    Colour = 1,
    Font,
    Words,
    Width,
}

/// A canvas's context, and what it has been told.
pub struct CachedContext {
    pub context: Context,
    kept: Vec<(u64, JsValue)>,
    fill: Option<Colour>,
    /// Twice the size, plus 1 if bold; 0 if not known.
    font: u32,
}

impl CachedContext {
    pub fn new(context: Context) -> Self {
        Self { context, kept: (0..PLACES).map(|_| (0, JsValue::NULL)).collect(), fill: None, font: 0 }
    }

    /// Call this whenever the context has gone back to earlier styles.
    pub fn forget_styles(&mut self) {
        (self.fill, self.font) = (None, 0);
    }

    /// The place of the value known by `kind`, `number` and `text`, which is made if it is not there.
    fn keep(&mut self, kind: Kind, number: u32, text: &str, make: &dyn Fn(&Context) -> JsValue) -> usize {
        let mix = |key: u64, part: u64| (key.rotate_left(29) ^ part).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let key = text.bytes().fold(mix(kind as u64, number.into()), |key, byte| mix(key, byte.into()));
        let place = (key >> 48) as usize % PLACES;
        if self.kept[place].0 != key {
            self.kept[place] = (key, make(&self.context));
        }
        place
    }

    fn colour(&mut self, colour: Colour) -> usize {
        self.keep(Kind::Colour, colour.0, "", &|_| colour.css().into())
    }

    fn set_fill(&mut self, colour: Colour) {
        if self.fill.replace(colour) != Some(colour) {
            let place = self.colour(colour);
            self.context.fill_with(&self.kept[place].1);
        }
    }

    /// Fills the current path.
    pub fn fill(&mut self, colour: Colour) {
        self.set_fill(colour);
        self.context.fill();
    }

    /// Strokes the current path.
    pub fn stroke(&mut self, colour: Colour, width: f32) {
        let place = self.colour(colour);
        self.context.stroke_with(&self.kept[place].1);
        self.context.set_line_width(width.into());
        self.context.stroke();
    }

    /// The width of `text` in this font.
    pub fn measure(&mut self, text: &str, size: f32, bold: bool) -> f32 {
        let font = font(size, bold);
        let place = self.keep(Kind::Width, font, text, &|context| {
            context.save();
            context.write_with(&css_font(font));
            let width = context.measure_text(text).map_or(0.0, |metrics| metrics.width());
            context.restore();
            width.into()
        });
        self.kept[place].1.as_f64().unwrap_or(0.0) as f32
    }

    /// Writes `text` with its baseline at `y`.
    pub fn write(&mut self, text: &str, [x, y]: [f32; 2], size: f32, bold: bool, colour: Colour) {
        let font = font(size, bold);
        if std::mem::replace(&mut self.font, font) != font {
            let place = self.keep(Kind::Font, font, "", &|_| css_font(font));
            self.context.write_with(&self.kept[place].1);
        }
        self.set_fill(colour);
        let place = self.keep(Kind::Words, 0, text, &|_| text.into());
        self.context.write(&self.kept[place].1, x, y);
    }
}

/// Whole pixels, so that text that grows or shrinks needs few fonts for the browser to prepare.
fn font(size: f32, bold: bool) -> u32 {
    2 * size.max(1.0) as u32 + u32::from(bold)
}

fn css_font(font: u32) -> JsValue {
    format!("{} {}px system-ui,sans-serif", 500 + 200 * (font % 2), font / 2).into()
}
