//! The board's place on the page, and its scene. That is built once for each frame, whoever asks first.

use tinygames_ui::{
    Frame, Marks, Move, Rect, Scene, Screen, Session, Theme, damage,
    motion::{Millis, SETTLED},
};

/// About how long after an input its frame is shown.
const TO_NEXT_FRAME: Millis = 8.0;

/// How the board is to be drawn.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Display {
    /// The area that it fills.
    pub area: Rect,
    /// The colours.
    pub theme: Theme,
    /// Whether animations are left out, by the settings or by the system.
    pub is_still: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Age {
    /// The state has changed since the scene was built.
    Stale,
    Unpainted,
    Painted,
}

pub(super) struct Stage<S: Screen> {
    display: Display,
    scene: Scene<S::Action>,
    age: Age,
    /// Where the scene differs from the one last painted.
    damage: Option<Rect>,
}

impl<S: Screen> Stage<S> {
    pub fn new() -> Self {
        let display = Display { area: tinygames_ui::stage::SMALLEST, ..Display::default() };
        Self { display, scene: Scene::new(0.0), age: Age::Stale, damage: None }
    }

    pub fn set_display(&mut self, display: Display) {
        (self.display, self.age, self.damage) = (display, Age::Stale, Some(display.area));
    }

    pub fn theme(&self) -> &Theme {
        &self.display.theme
    }

    pub fn take_damage(&mut self) -> Option<Rect> {
        self.damage.take()
    }

    pub fn invalidate(&mut self) {
        self.age = Age::Stale;
    }

    pub fn wants_frame(&self) -> bool {
        self.age != Age::Painted || self.scene.moving
    }

    /// The scene of the present state. One that is to be painted is also of the present time.
    pub fn scene(
        &mut self,
        session: &Session<S>,
        marks: Marks<Move<S>>,
        live: bool,
        now: Millis,
        to_paint: bool,
    ) -> &Scene<S::Action> {
        if self.age == Age::Stale || to_paint && self.age == Age::Painted {
            let Display { area, theme, is_still } = self.display;
            let time = if is_still { SETTLED } else { now + TO_NEXT_FRAME };
            let scene = session.scene(&Frame { stage: area, theme, marks, live }, time);
            if scene.moving {
                damage::add_changes(&mut self.damage, &self.scene.shapes, &scene.shapes);
            } else {
                // Soft edges come out a little differently under a clip, so a board at rest is painted whole.
                self.damage = Some(area);
            }
            (self.scene, self.age) = (scene, Age::Unpainted);
        }
        if to_paint {
            self.age = Age::Painted;
        }
        &self.scene
    }
}
