// A page's local storage and database, seen and spoilt from outside.

/** For a profile's `init`: reading any of these members of `window` throws, as when a browser blocks storage. */
export const blocking = (...names) => `for (const name of ${JSON.stringify(names)}) {
  Object.defineProperty(window, name, { get() { throw new DOMException("Access is denied", "SecurityError"); } });
}`;

export const localTexts = (page) => page.evaluate(() => ({ ...localStorage }));

/** Leaves no room in local storage, under keys that start with "filler". */
export const fillLocalStorage = (page) =>
  page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size > 0; key++) {
      try {
        localStorage.setItem(`filler${key}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });

/** Waits until some row of the database holds this text, such as a game's record. */
export const inDatabase = (page, text) =>
  page.evaluate(async (text) => {
    const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    for (let tries = 0; tries < 400; tries++) {
      // Opening a database that is not there would create it.
      const database = (await indexedDB.databases()).length > 0 && (await answer(indexedDB.open("tinygames")));
      const rows = database ? await answer(database.transaction("rows").objectStore("rows").getAll()) : [];
      if (database) database.close();
      if (rows.some((row) => `${row.key} ${row.text}`.includes(text))) return;
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
    throw new Error(`the database never got ${text}`);
  }, text);

export const deleteDatabase = (page) =>
  page.evaluate(() => new Promise((resolve) => (indexedDB.deleteDatabase("tinygames").onsuccess = () => resolve())));

/** Every row of the database, which has to exist. */
export const readRows = (page) =>
  page.evaluate(async () => {
    const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await answer(indexedDB.open("tinygames"));
    return answer(database.transaction("rows").objectStore("rows").getAll()).finally(() => database.close());
  });
