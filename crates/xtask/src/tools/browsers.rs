//! The browsers that tests run in, and their drivers.

use std::env;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use super::Tools;
use crate::run::Run;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Browser {
    Chromium,
    Firefox,
}

impl Browser {
    /// The variable that overrides the search, and by which tests learn what was found.
    fn variable(self) -> &'static str {
        match self {
            Self::Chromium => "TINYGAMES_CHROMIUM",
            Self::Firefox => "TINYGAMES_FIREFOX",
        }
    }

    /// Debian's package.
    fn package(self) -> &'static str {
        match self {
            Self::Chromium => "chromium",
            Self::Firefox => "firefox-esr",
        }
    }

    /// Names on the path, then the usual places on macOS and Windows.
    fn places(self) -> &'static [&'static str] {
        match self {
            Self::Chromium => &[
                "chromium",
                "google-chrome",
                "chromium-browser",
                "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
                r"C:\Program Files\Google\Chrome\Application\chrome",
            ],
            Self::Firefox => &[
                "firefox",
                "firefox-esr",
                "/Applications/Firefox.app/Contents/MacOS/firefox",
                r"C:\Program Files\Mozilla Firefox\firefox",
            ],
        }
    }
}

impl Tools<'_> {
    pub fn need_browser(&mut self, browser: Browser) -> Result<PathBuf> {
        let (variable, package) = (browser.variable(), browser.package());
        if let Some(chosen) = env::var_os(variable).map(PathBuf::from) {
            ensure!(chosen.is_file(), "{variable} names {}, which is not a file", chosen.display());
            return Ok(chosen);
        }
        let search = |tools: &Self| browser.places().iter().find_map(|place| tools.find(place));
        if search(self).is_none() && !self.add_from_debian(&[package]) && browser == Browser::Firefox {
            self.add_from_conda("firefox", &["firefox"]);
        }
        let found = search(self).with_context(|| {
            format!(
                "{browser:?} is missing. Install it (on Debian: sudo apt-get install {package}), \
                 or set {variable} to its path"
            )
        })?;
        self.variables.push((variable, found.clone()));
        Ok(found)
    }

    /// Chromium and Firefox, each with its WebDriver.
    pub fn need_driven_browsers(&mut self) -> Result<[PathBuf; 2]> {
        let browsers = [self.need_browser(Browser::Chromium)?, self.need_browser(Browser::Firefox)?];
        ensure!(
            self.has("chromedriver") || self.add_from_debian(&["chromium-driver"]),
            "chromedriver is missing. Put the one that matches your Chromium on PATH \
             (on Debian: sudo apt-get install chromium-driver)"
        );
        self.need_rust_program("geckodriver", "0.36.0")?;
        Ok(browsers)
    }

    /// Elsewhere WebKit is tested only if its driver is there, because that exists for Linux alone.
    pub fn need_webkit_in_ci(&self) -> Result<()> {
        let packages = ["webkit2gtk-driver", "xvfb", "xauth"];
        let found = self.has("WebKitWebDriver") && self.has("xvfb-run");
        ensure!(
            found || env::var_os("CI").is_none_or(|ci| ci.is_empty()) || self.add_from_debian(&packages),
            "CI tests WebKit, which is missing. Run: sudo apt-get install {}",
            packages.join(" ")
        );
        Ok(())
    }

    /// Installs system packages, but only for root, as in a container: a test run should never ask for a password.
    fn add_from_debian(&self, packages: &[&str]) -> bool {
        if !self.has("apt-get") || self.command("id").arg("-u").answer().as_deref() != Some("0") {
            return false;
        }
        eprintln!("Installing {} with apt-get", packages.join(" "));
        let apt = |arguments: &[&str]| {
            self.command("apt-get").env("DEBIAN_FRONTEND", "noninteractive").arg("-qq").args(arguments).run()
        };
        // The lists at hand may do even if one source cannot be reached.
        let _ = apt(&["update"]);
        apt(&[&["install", "--no-install-recommends"], packages].concat()).is_ok()
    }
}
