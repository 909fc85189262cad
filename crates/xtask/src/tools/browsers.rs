//! The browsers that tests run in, and their drivers.

use std::path::{Path, PathBuf};
use std::{env, fs};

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

/// The real program, if this Firefox only launches Ubuntu's snap: geckodriver refuses a launcher.
/// That is the snap's own link, or the script in `/usr/bin` that runs it.
fn inside_snap(firefox: &Path, snaps: &Path) -> Option<PathBuf> {
    let link = snaps.join("bin/firefox");
    let runs_link = |text: String| text.starts_with("#!") && text.contains(&*link.to_string_lossy());
    let launches = firefox == link || fs::read_to_string(firefox).is_ok_and(runs_link);
    Some(snaps.join("firefox/current/usr/lib/firefox/firefox")).filter(|real| launches && real.is_file())
}

impl Tools<'_> {
    pub fn need_browser(&mut self, browser: Browser) -> Result<PathBuf> {
        let mut found = self.find_browser(browser)?;
        if browser == Browser::Firefox {
            found = inside_snap(&found, Path::new("/snap")).unwrap_or(found);
        }
        self.variables.push((browser.variable(), found.clone()));
        Ok(found)
    }

    fn find_browser(&mut self, browser: Browser) -> Result<PathBuf> {
        let (variable, package) = (browser.variable(), browser.package());
        if let Some(chosen) = env::var_os(variable).map(PathBuf::from) {
            ensure!(chosen.is_file(), "{variable} names {}, which is not a file", chosen.display());
            return Ok(chosen);
        }
        let search = |tools: &Self| browser.places().iter().find_map(|place| tools.find(place));
        if search(self).is_none() && !self.add_from_debian(&[package]) && browser == Browser::Firefox {
            self.add_from_conda("firefox", &["firefox"]);
        }
        search(self).with_context(|| {
            format!(
                "{browser:?} is missing. Install it (on Debian: sudo apt-get install {package}), \
                 or set {variable} to its path"
            )
        })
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

    /// Most browser tests are quicker in this, and use Chromium itself where it cannot be had.
    pub fn want_headless_shell(&self) {
        let shell = "chromium-headless-shell";
        let _ = self.has(shell) || self.add_from_debian(&[shell]);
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::project;

    #[test]
    fn a_launcher_of_the_snap_gives_way_to_the_firefox_inside_it() {
        let folder = tempfile::TempDir::new().unwrap();
        let put = |file: &str, text: &str| {
            project::write(&folder.path().join(file), text).unwrap();
            folder.path().join(file)
        };
        let snaps = folder.path().join("snap");
        let link = put("snap/bin/firefox", "");
        let script =
            put("usr/bin/firefox", &format!("#!/bin/sh\nexec {}", snaps.join("bin/firefox").display()));
        let other = put("opt/firefox", "#!/bin/sh\nexec firefox-esr");
        assert_eq!(inside_snap(&script, &snaps), None, "the snap is not installed");

        let real = Some(put("snap/firefox/current/usr/lib/firefox/firefox", ""));
        assert_eq!(
            [link, script, other].map(|firefox| inside_snap(&firefox, &snaps)),
            [real.clone(), real, None]
        );
    }
}
