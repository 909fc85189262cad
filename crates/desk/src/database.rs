//! The archive's place in IndexedDB.

use js_sys::{Array, JSON, Promise};
use tinygames_web::dom;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{IdbDatabase, IdbObjectStore, IdbRequest, IdbTransaction};

const NAME: &str = "tinygames";
/// A database from a later release has a higher one, and then refuses to open, so it stays untouched.
const VERSION: u32 = 1;

#[wasm_bindgen]
extern "C" {
    type Durable;

    /// web-sys has this form only among its unstable interfaces.
    #[wasm_bindgen(method, catch)]
    fn transaction(
        this: &Durable,
        names: &Array,
        mode: &str,
        options: &JsValue,
    ) -> Result<IdbTransaction, JsValue>;
}

/// An object store.
#[derive(Clone, Copy)]
pub enum Shelf {
    /// Entries, by id.
    Games,
    /// Numbers, by the fingerprint of a record.
    Accuracies,
    /// What the coach needs to show a review again, by the fingerprint of a record.
    Reviews,
}

const SHELVES: [&str; 3] = ["games", "accuracies", "reviews"];

impl Shelf {
    fn name(self) -> &'static str {
        SHELVES[self as usize]
    }
}

/// One step of a write.
pub enum Change {
    Put(Shelf, String, JsValue),
    Delete(Shelf, String),
}

/// An open connection. It closes when dropped, so that it never holds up a later release's upgrade.
pub struct Database(IdbDatabase);

impl Drop for Database {
    fn drop(&mut self) {
        self.0.close();
    }
}

async fn answer(request: &IdbRequest) -> Result<JsValue, JsValue> {
    let done = Promise::new(&mut |resolve, reject| {
        request.set_onsuccess(Some(&resolve));
        request.set_onerror(Some(&reject));
    });
    JsFuture::from(done).await?;
    request.result()
}

impl Database {
    pub async fn open() -> Result<Self, JsValue> {
        let request = dom::window().indexed_db()?.ok_or(JsValue::NULL)?.open_with_u32(NAME, VERSION)?;
        let opening = request.clone();
        let create = Closure::<dyn Fn()>::new(move || {
            let Ok(database) = opening.result() else { return };
            for name in SHELVES {
                let _ = database.unchecked_ref::<IdbDatabase>().create_object_store(name);
            }
        });
        request.set_onupgradeneeded(Some(create.as_ref().unchecked_ref()));
        Ok(Self(answer(&request).await?.unchecked_into()))
    }

    pub async fn get(&self, shelf: Shelf, key: &str) -> Result<JsValue, JsValue> {
        answer(&self.reading(shelf)?.get(&key.into())?).await
    }

    /// Every key of a shelf, with its value.
    pub async fn all(&self, shelf: Shelf) -> Result<Vec<(String, JsValue)>, JsValue> {
        let store = self.reading(shelf)?;
        let (keys, values) = (store.get_all_keys()?, store.get_all()?);
        // A transaction answers its requests in order.
        let values: Array = answer(&values).await?.unchecked_into();
        let keys: Array = keys.result()?.unchecked_into();
        Ok(keys.iter().map(|key| key.as_string().unwrap_or_default()).zip(values).collect())
    }

    /// Makes all of the changes or none, and returns once they are on the disk.
    pub async fn write(&self, changes: &[Change]) -> Result<(), JsValue> {
        let names = SHELVES.into_iter().map(JsValue::from).collect();
        let options = JSON::parse(r#"{"durability":"strict"}"#)?;
        let transaction = self.0.unchecked_ref::<Durable>().transaction(&names, "readwrite", &options)?;
        let asked = changes.iter().try_for_each(|change| {
            match change {
                Change::Put(shelf, key, value) => {
                    transaction.object_store(shelf.name())?.put_with_key(value, &key.into())
                }
                Change::Delete(shelf, key) => transaction.object_store(shelf.name())?.delete(&key.into()),
            }
            .map(drop)
        });
        if asked.is_err() {
            transaction.abort()?;
            return asked;
        }
        let done = Promise::new(&mut |resolve, reject| {
            transaction.set_oncomplete(Some(&resolve));
            transaction.set_onabort(Some(&reject));
        });
        JsFuture::from(done).await.map(drop)
    }

    fn reading(&self, shelf: Shelf) -> Result<IdbObjectStore, JsValue> {
        self.0.transaction_with_str(shelf.name())?.object_store(shelf.name())
    }
}
