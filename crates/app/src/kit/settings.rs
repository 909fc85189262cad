//! The settings that all games share, and the things that a device is told only once. The language is kept apart, so
//! that exports are alike in all.

use tinygames_core::table::{Name, Player};
use tinygames_saves::{Device, SETTINGS_KEY};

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
}

impl Switch {
    /// All of them, in the menu's order.
    pub const ALL: [Self; 5] =
        [Self::Sound, Self::Haptics, Self::ReducedMotion, Self::Characters, Self::Grading];

    /// Its name in storage.
    pub fn name(self) -> &'static str {
        ["sound", "haptics", "motion", "characters", "grading"][self as usize]
    }

    /// The value that is stored when it is changed, and whether it is then on. The default stores nothing.
    fn changed(self) -> (&'static str, bool) {
        match self {
            Self::ReducedMotion => ("reduced", true),
            Self::Grading => ("on", true),
            Self::Sound | Self::Haptics | Self::Characters => ("off", false),
        }
    }
}

/// The themes, as they are stored.
pub const THEMES: [&str; 3] = ["system", "light", "dark"];

/// The settings as their stored query, so that any which a later release has added are kept.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Settings {
    query: String,
    /// What storage last held, which is older than `query` if it refused a change.
    stored: String,
}

impl Settings {
    pub(crate) fn load(device: &dyn Device) -> Option<Self> {
        device.get(SETTINGS_KEY).map(|stored| Self { query: stored.clone(), stored })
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
        let (value, on) = switch.changed();
        (self.get(switch.name()) == Some(value)) == on
    }

    pub(crate) fn set_theme(&mut self, device: &dyn Device, theme: &'static str) {
        self.set(device, "theme", Some(theme));
    }

    pub(crate) fn toggle(&mut self, device: &dyn Device, switch: Switch) {
        let (value, on) = switch.changed();
        self.set(device, switch.name(), (self.is_on(switch) != on).then_some(value));
    }

    /// Who sat at the last table that was set up.
    pub(crate) fn players(&self) -> Vec<Player> {
        self.get("players").unwrap_or_default().split(',').filter_map(Player::parse).collect()
    }

    pub(crate) fn keep_players(&mut self, device: &dyn Device, players: &[Player]) {
        self.set(device, "players", Some(&Vec::from_iter(players.iter().map(Player::to_text)).join(",")));
    }

    /// The name that the player last put on a duel's link.
    pub fn own_name(&self) -> Name {
        self.get("self").and_then(Player::parse).unwrap_or_default().name
    }

    pub(crate) fn keep_own_name(&mut self, device: &dyn Device, name: Name) {
        self.set(device, "self", Some(&Player::person(name).to_text()));
    }

    fn get(&self, name: &str) -> Option<&str> {
        self.query.split('&').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
    }

    /// Where storage is blocked, the change holds for this page alone.
    fn set(&mut self, device: &dyn Device, name: &str, value: Option<&str>) {
        let mut text = "v=1".to_owned();
        for (other, value) in self.query.split('&').filter_map(|pair| pair.split_once('=')) {
            if other != "v" && other != name {
                text += &format!("&{other}={value}");
            }
        }
        if let Some(value) = value {
            text += &format!("&{name}={value}");
        }
        if device.set(SETTINGS_KEY, &text).is_ok() {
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
}

/// Which of those this page has done. Where storage is blocked, that alone keeps it from nagging.
#[derive(Debug, Default)]
pub(crate) struct Told([bool; 3]);

impl Told {
    /// True the first time, which it notes.
    pub fn is_first(&mut self, device: &dyn Device, once: Once) -> bool {
        let key = ["tinygames:asked-to-persist", "tinygames:told-of-help", "tinygames:told-of-eviction"]
            [once as usize];
        let is_first = !std::mem::replace(&mut self.0[once as usize], true) && device.get(key).is_none();
        if is_first {
            let _ = device.set(key, "1");
        }
        is_first
    }
}
