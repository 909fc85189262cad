//! `cargo xtask play`.

use std::env;
use std::ffi::OsStr;
use std::fs::File;
use std::net::Ipv4Addr;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use percent_encoding::percent_decode_str;
use tiny_http::{Header, Response, ResponseBox, Server};

use crate::build::{self, Only};
use crate::project::Project;
use crate::site::PORT;
use crate::tools::Tools;

#[derive(clap::Args)]
pub struct Options {
    /// Also serve the site on loopback, until interrupted
    #[arg(long)]
    serve: bool,
    /// The port to serve on; 0 takes any free one
    #[arg(long, default_value_t = PORT, requires = "serve")]
    port: u16,
}

pub fn run(project: &Project, options: &Options) -> Result<()> {
    build::build(
        &mut Tools::new(project),
        &build::Options { base_url: None, only: vec![Only::Pages, Only::Coach] },
    )?;
    let hub = project.path("www/index.html");
    println!("\nThe games are ready: {}", hub.display());
    if !options.serve {
        show(hub.as_os_str());
        return Ok(());
    }

    let server = Server::http((Ipv4Addr::LOCALHOST, options.port)).map_err(|error| {
        anyhow!("cannot serve on port {}: {error}; choose another with --port", options.port)
    })?;
    let address = format!("http://{}/", server.server_addr());
    println!("Serving them at {address} until you press Ctrl+C.");
    show(address.as_ref());
    for request in server.incoming_requests() {
        let response = respond(&project.path("www"), request.url());
        // A browser may hang up at any time.
        let _ = request.respond(response);
    }
    Ok(())
}

/// Opens a page in the browser, where there is a desktop.
fn show(page: &OsStr) {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    let desktop = cfg!(any(windows, target_os = "macos")) || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY");
    if desktop && let Err(error) = open::that_detached(page) {
        eprintln!("note: could not open a browser ({error}); open that page yourself.");
    }
}

fn respond(site: &Path, url: &str) -> ResponseBox {
    let header = |name: &str, value: &str| Header::from_bytes(name, value).expect("a header in ASCII");
    let (path, query) = url.split_at(url.find('?').unwrap_or(url.len()));
    let found = locate(site, path);
    if found.as_ref().is_some_and(|file| file.is_dir()) {
        // Without the slash, the page's relative links would start one folder too high.
        return Response::empty(307).with_header(header("Location", &format!("{path}/{query}"))).boxed();
    }
    match found.and_then(|path| Some((File::open(&path).ok()?, media_type(&path)))) {
        Some((file, media_type)) => Response::from_file(file)
            .with_header(header("Content-Type", media_type))
            .with_header(header("Cache-Control", "no-cache"))
            .boxed(),
        None => Response::from_string("Not found").with_status_code(404).boxed(),
    }
}

/// The file that an address names, unless it would lead out of the site.
fn locate(site: &Path, path: &str) -> Option<PathBuf> {
    let mut path = percent_decode_str(path.strip_prefix('/')?).decode_utf8().ok()?.into_owned();
    if path.is_empty() || path.ends_with('/') {
        path += "index.html";
    }
    let plain = |part: &str| !part.is_empty() && !part.starts_with('.') && !part.contains(['\\', ':']);
    path.split('/').all(plain).then(|| site.join(path))
}

fn media_type(file: &Path) -> &'static str {
    match file.extension().and_then(OsStr::to_str).unwrap_or_default() {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css",
        "js" => "text/javascript",
        "json" | "webmanifest" => "application/json",
        "png" => "image/png",
        "svg" => "image/svg+xml",
        "wasm" => "application/wasm",
        "xml" => "application/xml",
        _ => "application/octet-stream",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_server_gives_the_site_and_nothing_beside_it() {
        let folder = tempfile::TempDir::new().unwrap();
        for file in ["www/index.html", "www/a b/index.html", "beside.txt"] {
            crate::project::write(&folder.path().join(file), "text").unwrap();
        }
        let status = |url| respond(&folder.path().join("www"), url).status_code().0;
        assert_eq!(["/", "/index.html?seed=7", "/a%20b/"].map(status), [200; 3]);
        assert_eq!(status("/a%20b?seed=7"), 307);
        assert_eq!(["/none.js", "/../beside.txt", "/%2e%2e/beside.txt", "//a%20b"].map(status), [404; 4]);
    }
}
