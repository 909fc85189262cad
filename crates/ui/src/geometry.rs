//! Points and rectangles, in CSS pixels from the top left of the stage.

/// A place, or a size.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
#[allow(missing_docs)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

/// An upright rectangle.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
#[allow(missing_docs)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub w: f32,
    pub h: f32,
}

impl Rect {
    /// From its top left corner and size.
    pub const fn new(x: f32, y: f32, w: f32, h: f32) -> Self {
        Self { x, y, w, h }
    }

    /// From its centre and size.
    pub fn around(centre: Point, w: f32, h: f32) -> Self {
        Self::new(centre.x - w / 2.0, centre.y - h / 2.0, w, h)
    }

    /// The right edge.
    pub fn right(self) -> f32 {
        self.x + self.w
    }

    /// The bottom edge.
    pub fn bottom(self) -> f32 {
        self.y + self.h
    }

    /// The middle.
    pub fn centre(self) -> Point {
        self.at(0.5, 0.5)
    }

    /// The point at these shares of the width and height.
    pub fn at(self, across: f32, down: f32) -> Point {
        Point { x: self.x + self.w * across, y: self.y + self.h * down }
    }

    /// The lesser of width and height.
    pub fn shorter(self) -> f32 {
        self.w.min(self.h)
    }

    /// Whether the point is inside.
    pub fn contains(self, point: Point) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    /// Smaller by `by` on every side, or larger if that is negative.
    pub fn inset(self, by: f32) -> Self {
        self.inset_xy(by, by)
    }

    /// Smaller by `x` at left and right, and by `y` at top and bottom.
    pub fn inset_xy(self, x: f32, y: f32) -> Self {
        self.centred((self.w - 2.0 * x).max(0.0), (self.h - 2.0 * y).max(0.0))
    }

    /// A rectangle of this size with the same centre.
    pub fn centred(self, w: f32, h: f32) -> Self {
        Self::around(self.centre(), w, h)
    }

    /// The largest square with the same centre that fits inside.
    pub fn square(self) -> Self {
        self.centred(self.shorter(), self.shorter())
    }

    /// Grown or shrunk about its centre.
    pub fn scaled(self, by: f32) -> Self {
        self.centred(self.w * by, self.h * by)
    }

    /// Shifted.
    pub fn moved(self, x: f32, y: f32) -> Self {
        Self { x: self.x + x, y: self.y + y, ..self }
    }

    /// The top `h` pixels, and the rest.
    pub fn split_top(self, h: f32) -> (Self, Self) {
        (Self { h, ..self }, Self { y: self.y + h, h: self.h - h, ..self })
    }

    /// The left `w` pixels, and the rest.
    pub fn split_left(self, w: f32) -> (Self, Self) {
        (Self { w, ..self }, Self { x: self.x + w, w: self.w - w, ..self })
    }

    /// One of `count` equal columns with `gap` between them.
    pub fn column(self, index: usize, count: usize, gap: f32) -> Self {
        let step = (self.w + gap) / count as f32;
        Self { x: self.x + step * index as f32, w: step - gap, ..self }
    }

    /// One of `count` equal rows with `gap` between them.
    pub fn row(self, index: usize, count: usize, gap: f32) -> Self {
        let step = (self.h + gap) / count as f32;
        Self { y: self.y + step * index as f32, h: step - gap, ..self }
    }

    /// The rectangle `share` of the way to `other`.
    pub fn toward(self, other: Self, share: f32) -> Self {
        let mix = |from: f32, to: f32| from + (to - from) * share;
        Self::new(mix(self.x, other.x), mix(self.y, other.y), mix(self.w, other.w), mix(self.h, other.h))
    }
}
