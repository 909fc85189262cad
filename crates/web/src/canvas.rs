//! Paints a scene's shapes.

use tinygames_ui::{
    Colour, Rect, Text,
    scene::{Align, Shape},
};
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use crate::dom;

/// The board's canvas.
pub struct Canvas {
    element: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    /// The stage, in CSS pixels.
    pub stage: Rect,
    ratio: f64,
    /// The fill and the font last set. Setting either means parsing CSS, which is most of a frame's cost.
    fill: Option<Colour>,
    font: Option<(u32, bool)>,
}

impl Canvas {
    pub fn new() -> Self {
        let element: HtmlCanvasElement = dom::get("canvas").unchecked_into();
        let context = element.get_context("2d").ok().flatten().unwrap_throw().unchecked_into();
        Self { element, context, stage: Rect::default(), ratio: 0.0, fill: None, font: None }
    }

    /// Matches the stage's size and the screen's pixels. True if that cleared the canvas.
    pub fn fit(&mut self) -> bool {
        let bounds = dom::get("stage").get_bounding_client_rect();
        let ratio = dom::window().device_pixel_ratio();
        let stage = Rect::new(0.0, 0.0, bounds.width() as f32, bounds.height() as f32);
        if (stage, ratio) == (self.stage, self.ratio) {
            return false;
        }
        (self.stage, self.ratio) = (stage, ratio);
        let [width, height] = [bounds.width(), bounds.height()].map(|length| (length * ratio + 0.5) as u32);
        self.element.set_width(width);
        self.element.set_height(height);
        // A whole number of device pixels each way, so that the browser never resamples the picture.
        dom::set_style(&self.element, "--w", (f64::from(width) / ratio) as f32);
        dom::set_style(&self.element, "--h", (f64::from(height) / ratio) as f32);
        true
    }

    /// Replaces the picture.
    pub fn paint(&mut self, shapes: &[Shape]) {
        let context = &self.context;
        let _ = context.set_transform(self.ratio, 0.0, 0.0, self.ratio, 0.0, 0.0);
        context.clear_rect(0.0, 0.0, f64::from(self.stage.w) + 1.0, f64::from(self.stage.h) + 1.0);
        context.set_line_cap("round");
        context.set_line_join("round");
        (self.fill, self.font) = (None, None);
        shapes.iter().for_each(|shape| self.shape(shape));
    }

    fn shape(&mut self, shape: &Shape) {
        match *shape {
            Shape::Fill { rect, radius, colour } => {
                self.rounded(rect, radius);
                self.set_fill(colour);
                self.context.fill();
            }
            Shape::Outline { rect, radius, colour, width, dashed } => {
                self.rounded(rect.inset(width / 2.0), radius - width / 2.0);
                let dashes = js_sys::Array::new();
                if dashed {
                    dashes.push(&(2.5 * width).into());
                }
                let _ = self.context.set_line_dash(&dashes);
                self.stroke(colour, width);
                let _ = self.context.set_line_dash(&js_sys::Array::new());
            }
            Shape::Path { ref points, colour, width } => {
                self.context.begin_path();
                points.iter().for_each(|point| self.context.line_to(point.x.into(), point.y.into()));
                if width > 0.0 {
                    self.stroke(colour, width);
                } else {
                    self.set_fill(colour);
                    self.context.fill();
                }
            }
            Shape::Text(ref text) => self.text(text),
            Shape::Begin { centre, angle, opacity } => {
                let (context, x, y) = (&self.context, f64::from(centre.x), f64::from(centre.y));
                context.save();
                context.set_global_alpha(context.global_alpha() * f64::from(opacity.max(0.0)));
                let _ = context.translate(x, y);
                let _ = context.rotate(angle.into());
                let _ = context.translate(-x, -y);
            }
            Shape::End => {
                self.context.restore();
                (self.fill, self.font) = (None, None);
            }
        }
    }

    fn rounded(&self, rect: Rect, radius: f32) {
        self.context.begin_path();
        let [x, y, w, h, radius] = [rect.x, rect.y, rect.w, rect.h, radius.max(0.0)].map(f64::from);
        let _ = self.context.round_rect_with_f64(x, y, w, h, radius);
    }

    fn stroke(&self, colour: Colour, width: f32) {
        self.context.set_stroke_style_str(&colour.css());
        self.context.set_line_width(width.into());
        self.context.stroke();
    }

    fn set_fill(&mut self, colour: Colour) {
        if self.fill.replace(colour) != Some(colour) {
            self.context.set_fill_style_str(&colour.css());
        }
    }

    fn set_font(&mut self, size: f32, bold: bool) {
        // Whole pixels, so that text that grows or shrinks needs few fonts for the browser to prepare.
        let font = (size.max(1.0) as u32, bold);
        if self.font.replace(font) != Some(font) {
            let weight = if bold { "700" } else { "500" };
            self.context.set_font(&format!("{weight} {}px system-ui,sans-serif", font.0));
        }
    }

    fn text(&mut self, text: &Text) {
        /// From the middle of digits and capitals down to their baseline, as a share of the font size.
        const HALF_CAPITAL: f32 = 0.355;
        let mut size = text.size;
        self.set_font(size, text.bold);
        // No letter is wider than the font is high, so short text needs no measuring.
        if text.text.len() as f32 * size > text.rect.w {
            let width = self.context.measure_text(&text.text).map_or(0.0, |metrics| metrics.width());
            size = text.fitted_size(width as f32);
            self.set_font(size, text.bold);
        }
        let (align, across) = match text.align {
            Align::Left => ("left", 0.0),
            Align::Centre => ("center", 0.5),
            Align::Right => ("right", 1.0),
        };
        let anchor = text.rect.at(across, 0.5);
        self.context.set_text_align(align);
        self.set_fill(text.colour);
        let _ = self.context.fill_text(&text.text, anchor.x.into(), (anchor.y + HALF_CAPITAL * size).into());
    }
}
