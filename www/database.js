// The store of record, in IndexedDB: rows of text, found by their tags. docs/formats.md describes it.
"use strict";
{
  const NAME = "tinygames";
  /** A database from a later release has a higher one, and then refuses to open, so it stays untouched. */
  const VERSION = 2;
  /** The first release's stores. */
  const ARCHIVE = ["games", "accuracies", "reviews"];
  /** How long opening may take, in milliseconds. Some browsers never answer, and play must not wait for ever. */
  const PATIENCE = 4000;

  /** Tells other tabs of each write. @type {BroadcastChannel | undefined} */
  let channel;
  try {
    channel = new BroadcastChannel(NAME);
  } catch {
    // Firefox refuses it along with all storage, so there will be no write to tell of.
  }

  /** It stays open, so that a write can start in the last moment of a closing tab. @type {Promise<IDBDatabase> | undefined} */
  let connection;

  // WebKit freezes a page that is left, and a transaction that it has not committed then holds up every other page.
  // So each is committed as soon as its requests are made, and one that must hear an answer first gives way.
  let isLeft = false;
  addEventListener("pagehide", () => (isLeft = true));
  addEventListener("pageshow", () => (isLeft = false));

  /** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
  const answer = (request) =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });

  /** The answers to all the requests of one transaction. @template T @param {IDBRequest<T>[]} requests */
  const answers = (requests) => {
    requests[0]?.transaction?.commit();
    return Promise.all(requests.map(answer));
  };

  /**
   * Whether a row has this text. If the page is left before that is known, the transaction is given up.
   * @param {IDBObjectStore} rows @param {string} key @param {string | undefined} text
   */
  const holds = async (rows, key, text) => {
    const row = answer(rows.get(key));
    const giveWay = () => rows.transaction.abort();
    if (isLeft) giveWay();
    else addEventListener("pagehide", giveWay, { once: true });
    try {
      return ((await row)?.text ?? "") === text;
    } catch (error) {
      if (error instanceof DOMException && error.name === "AbortError") return false;
      throw error;
    } finally {
      removeEventListener("pagehide", giveWay);
    }
  };

  /** @returns {Promise<IDBDatabase>} */
  const connect = () =>
    new Promise((resolve, reject) => {
      const request = indexedDB.open(NAME, VERSION);
      request.onupgradeneeded = ({ oldVersion }) => {
        const rows = request.result.createObjectStore("rows", { keyPath: "key" });
        rows.createIndex("tags", "tags", { multiEntry: true });
        if (oldVersion > 0) rows.put({ key: "archive waits", text: "", tags: ["archive waits"] });
      };
      /** @param {IDBDatabase} database */
      const tryOut = async (database) => {
        // A later release must not have to wait for this tab to close.
        database.onversionchange = () => database.close();
        // A database that a frozen tab holds still opens, but answers nothing.
        await answers([database.transaction("rows").objectStore("rows").count("")]);
        return database;
      };
      answer(request).then(tryOut).then(resolve, reject);
      setTimeout(reject, PATIENCE);
    });

  /** @param {string[]} stores @param {IDBTransactionMode} [mode] */
  const begin = async (stores, mode) => {
    const tried = (connection ??= connect());
    let database;
    try {
      database = await tried;
      return database.transaction(stores, mode);
    } catch (error) {
      if (connection === tried) connection = undefined;
      if (!database) throw error;
      // The browser closes a connection when storage is cleared, and a new one then does.
      return (await (connection ??= connect())).transaction(stores, mode);
    }
  };

  globalThis.tinygamesDatabase = {
    async read(queries) {
      const tags = (await begin(["rows"])).objectStore("rows").index("tags");
      const found = queries.map(([prefix, limit]) => tags.getAll(IDBKeyRange.bound(prefix, `${prefix}\uffff`), limit));
      return (await answers(found)).flat();
    },

    async write([key, text], deleted, put) {
      const transaction = await begin(["rows"], "readwrite");
      const rows = transaction.objectStore("rows");
      if (key && !(await holds(rows, key, text))) return false;
      try {
        for (const key of deleted) rows.delete(key);
        for (const [key, text, tags] of put) rows.put({ key, text, tags });
        // Committing outright lets the write go through even if the tab is gone before its answers come.
        transaction.commit();
      } catch {
        transaction.abort();
      }
      await new Promise((resolve, reject) => Object.assign(transaction, { oncomplete: resolve, onabort: reject }));
      channel?.postMessage(null);
      return true;
    },

    async readArchive(name) {
      const store = (await begin([name])).objectStore(name);
      const [keys, values] = await answers([store.getAllKeys(), store.getAll()]);
      return keys.map((key, at) => ({ key, text: typeof values[at] === "string" ? values[at] : JSON.stringify(values[at]) }));
    },

    async clearArchive() {
      const transaction = await begin(ARCHIVE, "readwrite");
      for (const name of ARCHIVE) transaction.objectStore(name).clear();
      transaction.commit();
    },

    onChange: (listener) => channel?.addEventListener("message", () => listener()),
  };

  // A game's page needs it first of all, so it opens while the module compiles.
  if (document.documentElement.dataset.game) (connection = connect()).catch(() => {});
}
