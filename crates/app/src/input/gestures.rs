//! What fingers and the mouse are doing, apart from plain clicks.

use tinygames_ui::{
    Point, Via,
    input::{Side, swipe},
};

/// A finger that strays further than this is not tapping.
const TAP_SLOP: f32 = 12.0;

/// One pointer at one moment.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Pointer {
    /// Tells one finger from another.
    pub id: i32,
    /// A mouse or a finger.
    pub via: Via,
    /// Where it is.
    pub at: Point,
}

/// What a press began on.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Under {
    /// The board's control, if it is on one.
    pub control: Option<u16>,
    /// Whether a swipe may start here.
    pub swipes: bool,
    /// Whether it is a replay's timeline.
    pub scrubs: bool,
}

/// What the pointers have done.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Gesture {
    /// A drag toward this side.
    Swipe(Side),
    /// A tap on this control while another finger was down, for which no browser sends a click.
    Tap(u16),
    /// The pointer is on the timeline.
    Scrub,
}

/// The pointers that are down.
#[derive(Debug, Default)]
pub struct Gestures {
    down: Vec<(Pointer, Under)>,
    /// Whether two have been down at once since the first of these.
    overlapped: bool,
    /// Whether this press was a gesture, so that its click is not a second input.
    is_spent: bool,
    last_via: Option<Via>,
}

impl Gestures {
    /// What made the last press.
    pub fn via(&self) -> Via {
        self.last_via.unwrap_or(Via::Mouse)
    }

    /// Whether the click that ends the last press has been acted on already.
    pub fn is_spent(&self) -> bool {
        self.is_spent
    }

    /// Whether one pointer is down alone, where a swipe may start.
    pub fn may_swipe(&self) -> bool {
        !self.overlapped && self.down.iter().any(|(_, under)| under.swipes)
    }

    /// A pointer goes down. The first of a gesture says so, in case the end of the last one was never heard of.
    pub fn press(&mut self, pointer: Pointer, under: Under, is_first: bool) -> Option<Gesture> {
        if is_first {
            *self = Self::default();
        }
        self.overlapped |= !self.down.is_empty();
        self.last_via = Some(pointer.via);
        self.down.push((pointer, under));
        under.scrubs.then_some(Gesture::Scrub)
    }

    /// A pointer moves, or is `lifted`.
    pub fn drag(&mut self, pointer: Pointer, lifted: bool) -> Option<Gesture> {
        let place = self.down.iter().position(|(down, _)| down.id == pointer.id)?;
        let (Pointer { at: from, .. }, under) = self.down[place];
        if lifted {
            self.cancel(pointer.id);
        }
        let gesture = if self.overlapped {
            // Two fingers are a pinch or two thumbs, and never a swipe.
            let is_still = (pointer.at.x - from.x).abs().max((pointer.at.y - from.y).abs()) < TAP_SLOP;
            Gesture::Tap(under.control.filter(|_| lifted && is_still)?)
        } else if under.scrubs {
            return (!lifted).then_some(Gesture::Scrub);
        } else {
            Gesture::Swipe(swipe(from, pointer.at, lifted).filter(|_| under.swipes && !self.is_spent)?)
        };
        self.is_spent = true;
        Some(gesture)
    }

    /// The browser has taken a pointer for itself.
    pub fn cancel(&mut self, id: i32) {
        self.down.retain(|(down, _)| down.id != id);
    }
}
