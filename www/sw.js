// The service worker, which makes a hosted site work offline.
// Each release has a cache of its own, and a page stays with the release that it was opened from: what it loads
// later, such as its coach, always fits it. A new release therefore takes effect at the next load, and never in a game.
"use strict";
importScripts("release.js");
{
  const worker = /** @type {ServiceWorkerGlobalScope & {release: {version: string, files: Record<string, string>, stamps: Record<string, string>}}} */ (
    /** @type {unknown} */ (self)
  );
  const { scope } = worker.registration;
  // Copies of the site can share an origin, so cache names hold the scope.
  const prefix = `tinygames ${scope} release `;
  const current = prefix + worker.release.version;

  /** Each page's release, by client id. It is stored because the browser stops this worker at will. */
  const pins = () => caches.open(`tinygames ${scope} pages`);
  /** @param {string} client */
  const pin = async (client) => (await pins()).put(`pin/${client}`, new Response(current));
  /** @param {string} client */
  const pinned = async (client) => (await (await pins()).match(`pin/${client}`))?.text();
  const releases = async () => (await caches.keys()).filter((name) => name.startsWith(prefix));

  /** All or nothing: the digests refuse a host that is halfway through a deployment, and the browser tries again later. */
  const store = async () => {
    const files = await Promise.all(
      Object.entries(worker.release.files).map(async ([path, integrity]) => {
        // A host may add to a page, so that is known by the stamp in it and not by its digest.
        const stamp = worker.release.stamps[path];
        const response = await fetch(path, { integrity: stamp ? "" : integrity, cache: "no-cache" });
        const body = await response.blob();
        if (stamp && !(await body.text()).includes(stamp)) throw new Error(`${path} is of another release`);
        // Made anew, because a page may not be answered with a response that was redirected.
        return { path, response: new Response(body) };
      }),
    );
    const cache = await caches.open(current);
    await Promise.all(files.map(({ path, response }) => cache.put(path, response)));
  };

  /** @type {Promise<void> | undefined} */
  let refilling;

  /**
   * Stores the release again if any of it has gone: every app on the origin can delete these caches.
   * @param {string} client The page that is loading.
   */
  const refill = async (client) => {
    const kept = await (await caches.open(current)).keys();
    if (kept.length >= Object.keys(worker.release.files).length) return;
    await (refilling ??= store().finally(() => (refilling = undefined)));
    // The digests have shown that the host, from which that page came, still has this release.
    await pin(client);
  };

  const activate = async () => {
    const all = await releases();
    if (all.length === 1) {
      // The first visit's pages came from the host, just as this release did.
      const open = await worker.clients.matchAll({ includeUncontrolled: true });
      await Promise.all(open.map(({ id }) => pin(id)));
      return worker.clients.claim();
    }
    const open = (await worker.clients.matchAll()).map(({ id }) => id);
    // The release before this one stays too: a page that is loading from it right now is not yet listed.
    const inUse = [current, all.filter((name) => name !== current).at(-1), ...(await Promise.all(open.map(pinned)))];
    await Promise.all(all.filter((name) => !inUse.includes(name)).map((name) => caches.delete(name)));
  };

  /** Drops the pins of closed pages, but for the latest few, whose pages may still be loading. */
  const forgetClosed = async () => {
    const [cache, open] = [await pins(), await worker.clients.matchAll()];
    const old = (await cache.keys()).slice(0, -50);
    await Promise.all(old.filter(({ url }) => !open.some(({ id }) => url.endsWith(id))).map((key) => cache.delete(key)));
  };

  /** @param {FetchEvent} event */
  const answer = async (event) => {
    const { request } = event;
    const isPage = request.mode === "navigate";
    const cacheName = isPage ? current : await pinned(event.clientId);
    if (!cacheName) return undefined;
    const url = new URL(request.url);
    const path = url.pathname.replace(/\/$/, "/index.html");
    // Some hosts leave `.html` off their pages' addresses.
    const kept = (await caches.match(path, { cacheName })) ?? (await caches.match(`${path}.html`, { cacheName }));
    if (!kept) {
      // A folder without its slash. Answered in place, its page's relative paths would start one folder too high.
      url.pathname += "/";
      const isFolder = isPage && (await caches.match(`${url.pathname}index.html`, { cacheName }));
      return isFolder ? Response.redirect(url) : undefined;
    }
    if (isPage) {
      await pin(event.resultingClientId);
      event.waitUntil(forgetClosed());
    }
    return kept;
  };

  worker.addEventListener("install", (event) => event.waitUntil(store().then(() => worker.skipWaiting())));
  worker.addEventListener("activate", (event) => event.waitUntil(activate()));
  worker.addEventListener("fetch", (event) => {
    if (event.request.method !== "GET" || !event.request.url.startsWith(scope)) return;
    // A refill fails while offline, or once the host has moved on. The next load, or the next release, mends that.
    if (event.request.mode === "navigate") event.waitUntil(refill(event.resultingClientId).catch(() => {}));
    // A page that is in no release, such as a draft game's, comes from the host with all that it loads.
    // So does any page while storage is too full to note its release.
    event.respondWith(answer(event).catch(() => undefined).then((kept) => kept ?? fetch(event.request)));
  });
}
