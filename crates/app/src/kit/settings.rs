//! The settings that all games share, and the things that a device is told only once. The language is kept apart, so
//! that exports are alike in all.

use tinygames_core::table::{Name, Player};
use tinygames_saves::{
    Device,
    settings::{self, KEY},
};

/// A setting that is on or off.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Switch {
    /// Whether moves are heard.
    Sound,
    /// Whether taps are felt.
    Haptics,
    /// Whether animations are left out.
    ReducedMotion,
    /// Whether letters, digits and `?` act as keys. Speech input types them by accident (WCAG 2.1.4).
    Characters,
    /// Whether the coach grades each move as it is made.
    Grading,
    /// Whether a game of swipes shows buttons for them.
    Arrows,
}

impl Switch {
    /// All of them, in the menu's order.
    pub const ALL: [Self; 6] =
        [Self::Sound, Self::Haptics, Self::ReducedMotion, Self::Characters, Self::Arrows, Self::Grading];

    /// Its name in storage.
    pub fn name(self) -> &'static str {
        ["sound", "haptics", "motion", "characters", "grading", "arrows"][self as usize]
    }

    /// What is stored for off and for on.
    fn values(self) -> [&'static str; 2] {
        if self == Self::ReducedMotion { ["full", "reduced"] } else { ["off", "on"] }
    }
}

/// The themes, as they are stored.
pub const THEMES: [&str; 3] = ["system", "light", "dark"];

/// The settings, as their stored query.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Settings {
    query: String,
    /// What storage last held, which is older than `query` if it refused a change.
    stored: String,
}

impl Settings {
    pub(crate) fn load(device: &dyn Device) -> Option<Self> {
        device.get(KEY).map(|stored| Self { query: stored.clone(), stored })
    }

    /// Takes up another tab's change, if there is one.
    pub(crate) fn refresh(&mut self, device: &dyn Device) {
        if let Some(settings) = Self::load(device).filter(|settings| settings.stored != self.stored) {
            *self = settings;
        }
    }

    /// One of [`THEMES`].
    pub fn theme(&self) -> &'static str {
        THEMES.into_iter().find(|theme| self.get("theme") == Some(theme)).unwrap_or(THEMES[0])
    }

    /// Whether a switch is on.
    pub fn is_on(&self, switch: Switch) -> bool {
        let chosen = switch.values().into_iter().position(|value| self.get(switch.name()) == Some(value));
        chosen.map_or(!matches!(switch, Switch::ReducedMotion | Switch::Grading | Switch::Arrows), |place| {
            place == 1
        })
    }

    pub(crate) fn set_theme(&mut self, device: &dyn Device, theme: &'static str) {
        self.set(device, "theme", theme);
    }

    pub(crate) fn toggle(&mut self, device: &dyn Device, switch: Switch) {
        self.set(device, switch.name(), switch.values()[usize::from(!self.is_on(switch))]);
    }

    /// Who sat at the last table that was set up.
    pub(crate) fn players(&self) -> Vec<Player> {
        self.get("players").unwrap_or_default().split(',').filter_map(Player::parse).collect()
    }

    pub(crate) fn keep_players(&mut self, device: &dyn Device, players: &[Player]) {
        self.set(device, "players", &Vec::from_iter(players.iter().map(Player::to_text)).join(","));
    }

    /// The name that the player last put on a duel's link.
    pub fn own_name(&self) -> Name {
        self.get("self").and_then(Player::parse).unwrap_or_default().name
    }

    pub(crate) fn keep_own_name(&mut self, device: &dyn Device, name: Name) {
        self.set(device, "self", &Player::person(name).to_text());
    }

    fn get(&self, name: &str) -> Option<&str> {
        settings::get(&self.query, name)
    }

    /// Where storage is blocked, the change holds for this page alone.
    fn set(&mut self, device: &dyn Device, name: &str, value: &str) {
        let text = settings::with(&self.query, name, value);
        if device.set(KEY, &text).is_ok() {
            self.stored.clone_from(&text);
        }
        self.query = text;
    }
}

/// Something that a device is told or asked only once.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Once {
    AskToPersist,
    WarnOfHelp,
    WarnOfEviction,
    /// That of the game with this slug.
    OfferCourse(&'static str),
    /// That of the game with this slug, by its kind and its number.
    Milestone(&'static str, &'static str, u64),
}

/// Which of those this page has done. Where storage is blocked, that alone keeps it from nagging.
#[derive(Debug, Default)]
pub(crate) struct Told(Vec<Once>);

impl Told {
    /// True the first time, which it notes.
    pub fn is_first(&mut self, device: &dyn Device, once: Once) -> bool {
        let key = match once {
            Once::AskToPersist => "tinygames:asked-to-persist".to_owned(),
            Once::WarnOfHelp => "tinygames:told-of-help".to_owned(),
            Once::WarnOfEviction => "tinygames:told-of-eviction".to_owned(),
            Once::Milestone(slug, kind, number) => {
                format!("tinygames:told-of-milestone:{slug}:{kind}:{number}")
            }
            Once::OfferCourse(slug) => format!("tinygames:told-of-course:{slug}"),
        };
        let is_first = !self.0.contains(&once) && device.get(&key).is_none();
        if is_first {
            self.0.push(once);
            let _ = device.set(&key, "1");
        }
        is_first
    }
}
