//! Saving an export as a file, and reading one.

use js_sys::{Array, Promise, Uint8Array};
use tinygames_saves::{
    Imported, StoredGames, Stores,
    export::{Contents, ImportError, Size},
};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, File, FileReader, HtmlInputElement, Url};

use crate::{database::IndexedDb, dom, services};

/// How long import works before it lets the page draw, in milliseconds.
const STINT: f64 = 100.0;

pub fn download(name: &str, text: &str) {
    let options = BlobPropertyBag::new();
    options.set_type(if name.ends_with(".json") { "application/json" } else { "text/plain" });
    // As bytes, since a JavaScript string has a limit that an export need not keep to.
    let blob = Blob::new_with_u8_array_sequence_and_options(
        &Array::of1(&Uint8Array::from(text.as_bytes())),
        &options,
    );
    // The address is never revoked: no event tells when the browser has finished with it.
    if let Ok(url) = blob.and_then(|blob| Url::create_object_url_with_blob(&blob)) {
        services::follow(&url, Some(name));
    }
}

/// The dialog's hidden field for a file.
pub fn field() -> HtmlInputElement {
    dom::get("your-games-file").unchecked_into()
}

/// The file that the player has chosen.
pub fn chosen() -> Option<File> {
    let file = field().files()?.get(0);
    // Emptied, so that choosing the same file again is a change.
    field().set_value("");
    file
}

/// Unlike a blob's own `text`, a reader also takes UTF-16, which is what Windows editors save as "Unicode".
async fn text(file: &File) -> Option<String> {
    let reader = FileReader::new().ok()?;
    let ended = Promise::new(&mut |resolve, _| reader.set_onloadend(Some(&resolve)));
    reader.read_as_text(file).ok()?;
    JsFuture::from(ended).await.ok()?;
    reader.result().ok()?.as_string()
}

/// `progress` is told how many games of how many are checked.
pub async fn import(
    file: &File,
    stores: &Stores<'_, IndexedDb>,
    progress: impl Fn(usize, usize),
) -> Result<Imported, ImportError> {
    Size { bytes: file.size() as u64, values: 0 }.check()?;
    let contents = Contents::read(&text(file).await.ok_or(ImportError::Unread)?)?;
    let (checks, mut games, mut rested) = (contents.check(), Vec::new(), dom::now());
    let all = checks.len();
    for game in checks {
        games.push(game?);
        if dom::now() - rested > STINT {
            progress(games.len(), all);
            dom::sleep(0).await;
            rested = dom::now();
        }
    }
    StoredGames::import(stores, &contents, &games).await
}
