//! One frame of a screen. Painting, hit-testing and the accessible page all read it, so they agree.

use tinygames_text::Message;

use crate::{Colour, Point, Rect, motion::Millis};

/// Something to paint. Later shapes cover earlier ones.
#[derive(Debug, Clone, PartialEq)]
#[allow(missing_docs)]
pub enum Shape {
    /// A rounded rectangle.
    Fill { rect: Rect, radius: f32, colour: Colour },
    /// A rounded border, drawn inside `rect`.
    Outline { rect: Rect, radius: f32, colour: Colour, width: f32, dashed: bool },
    /// Joined points: a line of this `width` with round ends, or a filled polygon if it is 0.
    Path { points: Vec<Point>, colour: Colour, width: f32 },
    /// One line of text.
    Text(Text),
    /// Starts a group that is turned by `angle` radians about `centre`, and faded.
    Begin { centre: Point, angle: f32, opacity: f32 },
    /// Ends the group last begun.
    End,
}

/// Where text stands in its rectangle. It is always centred from top to bottom.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// One line of text, which shrinks if it is wider than its rectangle.
#[derive(Debug, Clone, PartialEq)]
#[allow(missing_docs)]
pub struct Text {
    /// Already in the player's language.
    pub text: String,
    pub rect: Rect,
    /// The font size, in pixels, where it fits.
    pub size: f32,
    pub colour: Colour,
    pub align: Align,
    pub bold: bool,
}

impl Text {
    /// Centred, at medium weight.
    pub fn new(text: impl Into<String>, rect: Rect, size: f32, colour: Colour) -> Self {
        Self { text: text.into(), rect, size, colour, align: Align::Centre, bold: false }
    }

    /// In bold.
    pub fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    /// Against the left edge.
    pub fn left(self) -> Self {
        Self { align: Align::Left, ..self }
    }

    /// Against the right edge.
    pub fn right(self) -> Self {
        Self { align: Align::Right, ..self }
    }

    /// The size to draw at, given the text's width at its full size.
    pub fn fitted_size(&self, width: f32) -> f32 {
        if width > self.rect.w { self.size * self.rect.w / width } else { self.size }
    }
}

/// Something to press. The page lays a real button over it.
#[derive(Debug, Clone, PartialEq)]
pub struct Control<A> {
    /// The same from frame to frame, so that its button keeps the focus.
    pub id: u16,
    /// Its target area.
    pub rect: Rect,
    /// Its name for a screen reader.
    pub label: Message,
    /// What pressing it does.
    pub action: A,
    /// What pointing at it or focusing it does.
    pub hover: Option<A>,
    /// A toggle's state. A plain button has none.
    pub pressed: Option<bool>,
    /// False marks it as unavailable. It can still be pressed, so that the screen can say why.
    pub enabled: bool,
    /// Whether the second tap or click of a quick pair must not press it.
    pub once: bool,
}

impl<A> Control<A> {
    /// A plain, enabled button.
    pub fn new(id: u16, rect: Rect, label: Message, action: A) -> Self {
        Self { id, rect, label, action, hover: None, pressed: None, enabled: true, once: false }
    }
}

/// The board as a screen reader reads it, cell by cell.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct AccessibleBoard {
    /// What the table is.
    pub caption: Message,
    /// The column headings.
    pub headings: Vec<Message>,
    /// The rows. The first cell of each is its heading.
    pub rows: Vec<Vec<Message>>,
}

/// Shapes and controls for one frame. `A` is the screen's action type.
#[derive(Debug, Clone, PartialEq)]
pub struct Scene<A> {
    /// What to paint.
    pub shapes: Vec<Shape>,
    /// What can be pressed, in the order that Tab visits.
    pub controls: Vec<Control<A>>,
    /// The control that the screen's own cursor is on. The focus follows it while it is on the board.
    pub cursor: Option<u16>,
    /// Whether an animation is under way, so that another frame is needed.
    pub moving: bool,
    now: Millis,
}

impl<A> Scene<A> {
    /// An empty scene at this time.
    pub fn new(now: Millis) -> Self {
        Self { shapes: Vec::new(), controls: Vec::new(), cursor: None, moving: false, now }
    }

    /// How far along an animation is, from 0 to 1. Until it is at 1, the scene asks for another frame.
    pub fn progress(&mut self, start: Millis, length: Millis) -> f32 {
        let share = (((self.now - start) / length) as f32).clamp(0.0, 1.0);
        self.moving |= share < 1.0;
        share
    }

    /// As [`Scene::progress`], but only while the animation is running.
    pub fn during(&mut self, start: Millis, length: Millis) -> Option<f32> {
        Some(self.progress(start, length)).filter(|&share| share > 0.0 && share < 1.0)
    }

    /// The control at a point.
    pub fn hit(&self, point: Point) -> Option<&Control<A>> {
        self.controls.iter().rev().find(|control| control.rect.contains(point))
    }

    /// Adds a control.
    pub fn control(&mut self, control: Control<A>) {
        self.controls.push(control);
    }

    /// Paints a rounded rectangle.
    pub fn fill(&mut self, rect: Rect, radius: f32, colour: Colour) {
        self.shapes.push(Shape::Fill { rect, radius, colour });
    }

    /// Paints a disc.
    pub fn disc(&mut self, centre: Point, radius: f32, colour: Colour) {
        self.fill(Rect::around(centre, 2.0 * radius, 2.0 * radius), radius, colour);
    }

    /// Paints a rounded border inside `rect`.
    pub fn outline(&mut self, rect: Rect, radius: f32, width: f32, colour: Colour) {
        self.shapes.push(Shape::Outline { rect, radius, colour, width, dashed: false });
    }

    /// As [`Scene::outline`], in dashes.
    pub fn dashes(&mut self, rect: Rect, radius: f32, width: f32, colour: Colour) {
        self.shapes.push(Shape::Outline { rect, radius, colour, width, dashed: true });
    }

    /// Paints a line through the points.
    pub fn line(&mut self, points: &[Point], width: f32, colour: Colour) {
        self.shapes.push(Shape::Path { points: points.to_vec(), colour, width });
    }

    /// Paints a filled polygon.
    pub fn polygon(&mut self, points: &[Point], colour: Colour) {
        self.line(points, 0.0, colour);
    }

    /// Paints text.
    pub fn text(&mut self, text: Text) {
        self.shapes.push(Shape::Text(text));
    }

    /// Paints what `draw` adds, turned by `angle` radians about `centre` and faded to `opacity`.
    pub fn group(&mut self, centre: Point, angle: f32, opacity: f32, draw: impl FnOnce(&mut Self)) {
        self.shapes.push(Shape::Begin { centre, angle, opacity });
        draw(self);
        self.shapes.push(Shape::End);
    }
}
