//! Saving an export as a file, and reading one.

use js_sys::{Array, Uint8Array};
use tinygames_saves::{
    Imported, StoredGames, Stores,
    export::{self, Contents, ImportError},
};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, File, HtmlInputElement, Url};

use crate::{database::IndexedDb, dom, services};

/// How long import works before it lets the page draw, in milliseconds.
const STINT: f64 = 100.0;

pub fn download(name: &str, text: &str) {
    let options = BlobPropertyBag::new();
    options.set_type("application/json");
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

async fn bytes(blob: &Blob) -> Result<Vec<u8>, ImportError> {
    let buffer = JsFuture::from(blob.array_buffer()).await.map_err(|_| ImportError::Unread)?;
    Ok(Uint8Array::new(&buffer).to_vec())
}

/// `progress` is told how many games of how many are checked.
pub async fn import(
    file: &File,
    stores: &Stores<'_, IndexedDb>,
    progress: impl Fn(usize, usize),
) -> Result<Imported, ImportError> {
    let start = file.slice_with_i32_and_i32(0, export::START as i32).map_err(|_| ImportError::Unread)?;
    export::screen(file.size() as u64, &bytes(&start).await?)?;
    let contents = Contents::read(&bytes(file).await?)?;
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
