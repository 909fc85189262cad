//! The board's place on the page, and its scene. That is built once for each frame, whoever asks first.

use tinygames_ui::{
    Frame, Marks, Move, Rect, Scene, Screen, Session, Theme, Tip, damage,
    first_use::on_first_use,
    motion::{Millis, SETTLED},
};

/// About how long after an input its frame is shown.
const TO_NEXT_FRAME: Millis = 8.0;

/// The least side of a stage in the windows that `www/game-more.css` takes for roomy.
const ROOMY: f32 = 520.0;

/// How the board is to be drawn.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Display {
    /// The area that it fills.
    pub area: Rect,
    /// The colours.
    pub theme: Theme,
    /// Whether animations are left out, by the settings or by the system.
    pub is_still: bool,
    /// Whether the device is mainly worked by a finger.
    pub is_touched: bool,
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
    has_extras: bool,
}

impl<S: Screen> Stage<S> {
    pub fn new() -> Self {
        let display = Display { area: tinygames_ui::stage::SMALLEST, ..Display::default() };
        Self { display, scene: Scene::new(0.0), age: Age::Stale, damage: None, has_extras: false }
    }

    pub fn set_display(&mut self, display: Display) {
        (self.display, self.age, self.damage) = (display, Age::Stale, Some(display.area));
    }

    pub fn display(&self) -> Display {
        self.display
    }

    /// Whether it is so large that there may be a roomy panel beside it.
    pub fn has_panel_beside(&self) -> bool {
        self.display.area.shorter() >= ROOMY
    }

    pub fn take_damage(&mut self) -> Option<Rect> {
        self.damage.take()
    }

    pub fn invalidate(&mut self) {
        self.age = Age::Stale;
    }

    /// From now on it may draw with the code that loads on first use.
    pub fn allow_extras(&mut self) {
        self.has_extras = true;
        self.invalidate();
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
        tip: Option<Tip>,
        now: Millis,
        to_paint: bool,
    ) -> &Scene<S::Action> {
        if self.age == Age::Stale || to_paint && self.age == Age::Painted {
            let Display { area, theme, is_still, .. } = self.display;
            let time = if is_still { SETTLED } else { now + TO_NEXT_FRAME };
            let frame = Frame { stage: area, theme, marks, live, has_extras: self.has_extras };
            let mut scene = session.scene(&frame, time);
            if let Some(tip) = tip {
                on_first_use(|| tip.draw(&mut scene, area, &theme));
            }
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
