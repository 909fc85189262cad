//! Colours. The style sheet holds the tokens, and the canvas reads them from there.

/// Red, green, blue and opacity, as `0xRRGGBBAA`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Colour(pub u32);

impl Colour {
    /// Opaque white.
    pub const WHITE: Self = Self::rgb(0xffffff);
    /// Opaque black.
    pub const BLACK: Self = Self::rgb(0);
    /// The dark ink for pieces that are light in both colour schemes.
    pub const INK: Self = Self::rgb(0x211d18);

    /// An opaque colour from `0xRRGGBB`.
    pub const fn rgb(hex: u32) -> Self {
        Self(hex << 8 | 0xff)
    }

    /// The same colour at an opacity from 0 to 1.
    pub fn faded(self, opacity: f32) -> Self {
        Self(self.0 & !0xff | u32::from((opacity * 255.0) as u8))
    }

    /// The colour `share` of the way to `other`.
    pub fn mix(self, other: Self, share: f32) -> Self {
        let (from, to) = (self.0.to_be_bytes().map(f32::from), other.0.to_be_bytes().map(f32::from));
        Self(u32::from_be_bytes(std::array::from_fn(|at| {
            (from[at] + (to[at] - from[at]) * share + 0.5) as u8
        })))
    }

    /// As CSS writes it: `#rrggbbaa`.
    pub fn css(self) -> String {
        format!("#{:08x}", self.0)
    }
}

/// The page's colours, in the light scheme or the dark.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct ColourScheme {
    /// Whether this is the dark colour scheme.
    pub dark: bool,
    /// The page behind everything.
    pub bg: Colour,
    /// Cards and buttons.
    pub surface: Colour,
    /// Boards and wells.
    pub sunken: Colour,
    /// Borders and rules.
    pub line: Colour,
    /// Text.
    pub ink: Colour,
    /// Lesser text.
    pub muted: Colour,
    /// The game's own colour. It is readable as text on `bg`, `surface` and `sunken`.
    pub accent: Colour,
    /// Text on `accent`.
    pub on_accent: Colour,
    /// Warnings.
    pub danger: Colour,
    /// The coach's marks.
    pub coach: Colour,
}

impl ColourScheme {
    /// Reads each token through `token`, which gives its computed value in the page's present colour scheme: `#rrggbb`.
    ///
    /// A token that is missing is mid grey, so a page without its style sheet still draws.
    pub fn read(dark: bool, token: &dyn Fn(&str) -> String) -> Self {
        let colour = |name| {
            let text = token(name);
            let hex = text.split_once('#').and_then(|(_, rest)| rest.get(..6));
            Colour::rgb(hex.and_then(|hex| u32::from_str_radix(hex, 16).ok()).unwrap_or(0x808080))
        };
        Self {
            dark,
            bg: colour("--bg"),
            surface: colour("--surface"),
            sunken: colour("--sunken"),
            line: colour("--line"),
            ink: colour("--ink"),
            muted: colour("--muted"),
            accent: colour("--accent"),
            on_accent: colour("--on-accent"),
            danger: colour("--danger"),
            coach: colour("--coach"),
        }
    }

    /// An empty cell on a `sunken` board.
    pub fn hollow(&self) -> Colour {
        self.sunken.mix(if self.dark { self.surface } else { self.bg }, 0.6)
    }
}
