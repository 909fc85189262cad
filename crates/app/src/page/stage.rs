//! The board's scene. It is built once for each frame, whoever asks first.

use tinygames_ui::{
    Rect, Scene, damage,
    motion::{Millis, SETTLED},
    scene::Shape,
};

use super::stack::Id;
use crate::kit::{Board, Display};

/// About how long after an input its frame is shown.
const TO_NEXT_FRAME: Millis = 8.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Age {
    /// The state has changed since the scene was built.
    Stale,
    Unpainted,
    Painted,
}

/// All of a board that can change with no input to it: whose it is, its position, its marks, and whether it is live
/// and has a tip.
type Look = (Id, usize, [Option<String>; 2], [bool; 2]);

pub struct Stage {
    scene: Scene<()>,
    age: Age,
    /// Where the scene differs from the one last painted.
    damage: Option<Rect>,
    look: Option<Look>,
}

impl Default for Stage {
    fn default() -> Self {
        Self { scene: Scene::new(0.0), age: Age::Painted, damage: None, look: None }
    }
}

impl Stage {
    /// Takes note of the board as an input has left it.
    pub fn note(&mut self, board: Option<(Id, Board)>, has_changed: bool) {
        let Some((id, Board { session, marks, is_live, tip, .. })) = board else { return };
        let marks = [marks.best, marks.played].map(|mv| mv.map(str::to_owned));
        let look = Some((id, session.position(), marks, [is_live, tip.is_some()]));
        if has_changed || self.look != look {
            (self.look, self.age) = (look, Age::Stale);
        }
    }

    pub fn repaint(&mut self, area: Rect) {
        (self.age, self.damage) = (Age::Stale, Some(area));
    }

    pub fn wants_frame(&self) -> bool {
        self.age != Age::Painted || self.scene.moving
    }

    /// The scene of the present state.
    pub fn scene(&mut self, board: Option<&Board>, display: &Display, now: Millis) -> &Scene<()> {
        if let Some(board) = board.filter(|_| self.age == Age::Stale) {
            self.build(board, display, now);
        }
        &self.scene
    }

    pub fn next_frame(&mut self, board: &Board, display: &Display, now: Millis) -> Option<(&[Shape], Rect)> {
        if self.age != Age::Unpainted {
            self.build(board, display, now);
        }
        self.age = Age::Painted;
        Some((&self.scene.shapes, self.damage.take()?))
    }

    fn build(&mut self, board: &Board, display: &Display, now: Millis) {
        let scene = board.scene(display, if display.is_still { SETTLED } else { now + TO_NEXT_FRAME });
        if scene.moving {
            damage::add_changes(&mut self.damage, &self.scene.shapes, &scene.shapes);
        } else {
            // Soft edges come out a little differently under a clip, so a board at rest is painted whole.
            self.damage = Some(display.area);
        }
        (self.scene, self.age) = (scene, Age::Unpainted);
    }
}
