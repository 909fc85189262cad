//! Paints a scene's shapes.

use js_sys::Array;
use tinygames_ui::{
    Rect, Text, damage,
    scene::{Align, Shape},
};
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use crate::{cached_context::CachedContext, dom};

/// The board's canvas.
pub struct Canvas {
    element: HtmlCanvasElement,
    cached: CachedContext,
    /// The stage, in CSS pixels.
    pub stage: Rect,
    ratio: f64,
}

impl Canvas {
    pub fn new() -> Self {
        let element: HtmlCanvasElement = dom::get("canvas").unchecked_into();
        let context = element.get_context("2d").ok().flatten().unwrap_throw().unchecked_into();
        Self { element, cached: CachedContext::new(context), stage: Rect::default(), ratio: 0.0 }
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
        // A change of size also resets the context.
        self.cached.forget_styles();
        let _ = self.cached.context.scale(ratio, ratio);
        self.cached.context.set_line_cap("round");
        self.cached.context.set_line_join("round");
        self.cached.context.set_text_align("center");
        // A whole number of device pixels each way, so that the browser never resamples the picture.
        dom::set_style(&self.element, "--w", (f64::from(width) / ratio) as f32);
        dom::set_style(&self.element, "--h", (f64::from(height) / ratio) as f32);
        true
    }

    /// Has the next [`Canvas::fit`] set the context up afresh, as it must be after the browser has lost it.
    pub fn forget(&mut self) {
        self.ratio = 0.0;
    }

    /// Replaces the picture within an area, which is widened to whole pixels so that it leaves no seam.
    pub fn paint(&mut self, shapes: &[Shape], area: Rect) {
        let context = &self.cached.context;
        let [x, y, w, h] =
            [area.x, area.y, area.w, area.h].map(|length| (f64::from(length) * self.ratio).floor());
        context.save();
        let _ = context.reset_transform();
        context.begin_path();
        context.rect(x, y, w + 2.0, h + 2.0);
        context.clip();
        context.clear_rect(x, y, w + 2.0, h + 2.0);
        let _ = context.scale(self.ratio, self.ratio);
        let near = area.inset(-2.0 / self.ratio as f32);
        for part in damage::parts(shapes) {
            if damage::bounds(part).is_some_and(|bounds| damage::overlap(bounds, near)) {
                part.iter().for_each(|shape| self.shape(shape));
            }
        }
        self.shape(&Shape::End);
    }

    fn shape(&mut self, shape: &Shape) {
        let context = &self.cached.context;
        match *shape {
            Shape::Fill { rect, radius, colour } => {
                self.rounded(rect, radius);
                self.cached.fill(colour);
            }
            Shape::Outline { rect, radius, colour, width, dashed } => {
                self.rounded(rect.inset(width / 2.0), radius - width / 2.0);
                if dashed {
                    let _ = context.set_line_dash(&Array::of1(&(2.5 * width).into()));
                }
                self.cached.stroke(colour, width);
                if dashed {
                    let _ = self.cached.context.set_line_dash(&Array::new());
                }
            }
            Shape::Path { ref points, colour, width } => {
                context.begin_path();
                points.iter().for_each(|point| context.line_to(point.x.into(), point.y.into()));
                if width > 0.0 { self.cached.stroke(colour, width) } else { self.cached.fill(colour) }
            }
            Shape::Text(ref text) => self.text(text),
            Shape::Begin { centre, angle, opacity } => {
                let (x, y) = (f64::from(centre.x), f64::from(centre.y));
                context.save();
                if opacity < 1.0 {
                    context.set_global_alpha(context.global_alpha() * f64::from(opacity.max(0.0)));
                }
                if angle != 0.0 {
                    let _ = context.translate(x, y);
                    let _ = context.rotate(angle.into());
                    let _ = context.translate(-x, -y);
                }
            }
            Shape::End => {
                context.restore();
                self.cached.forget_styles();
            }
        }
    }

    fn rounded(&self, rect: Rect, radius: f32) {
        self.cached.context.begin_path();
        self.cached.context.rounded(rect.x, rect.y, rect.w, rect.h, radius.max(0.0));
    }

    fn text(&mut self, text: &Text) {
        /// From the middle of digits and capitals down to their baseline, as a share of the font size.
        const HALF_CAPITAL: f32 = 0.355;
        let mut size = text.size;
        // No letter is wider than the font is high, so short text needs no measuring.
        if text.text.len() as f32 * size > text.rect.w {
            size = text.fitted_size(self.cached.measure(&text.text, size, text.bold));
        }
        // The context centres all text, so text at a side is moved in by half its width.
        let inward = match text.align {
            Align::Left => 1.0,
            Align::Centre => 0.0,
            Align::Right => -1.0,
        };
        let mut anchor = text.rect.at(0.5 - inward / 2.0, 0.5);
        if inward != 0.0 {
            anchor.x += inward / 2.0 * self.cached.measure(&text.text, size, text.bold);
        }
        self.cached.write(
            &text.text,
            [anchor.x, anchor.y + HALF_CAPITAL * size],
            size,
            text.bold,
            text.colour,
        );
    }
}
