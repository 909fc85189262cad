// Makes a hosted site an app that can be installed and works offline.
"use strict";
{
  /** A browser makes it once, early, and it is kept for the Install button in Your games. @type {(Event & { prompt(): void }) | undefined} */
  let offer;
  addEventListener("beforeinstallprompt", (event) => (offer = /** @type {typeof offer} */ (event)));
  addEventListener("appinstalled", () => (offer = undefined));

  globalThis.tinygamesInstall = {
    hasOffer: () => offer !== undefined,

    accept() {
      // It can be prompted only once.
      offer?.prompt();
      offer = undefined;
    },

    prepare(site) {
      // From disk a browser refuses both a manifest and a service worker, and needs neither.
      if (!location.protocol.startsWith("http")) return;
      for (const [rel, file] of [["manifest", "manifest.webmanifest"], ["apple-touch-icon", "icons/192.png"]]) {
        document.head.append(Object.assign(document.createElement("link"), { rel, href: site + file }));
      }
      // Private windows and plain http have no service worker, and the games do not need one.
      navigator.serviceWorker
        ?.register(`${site}sw.js`, { updateViaCache: "none" })
        .then((registration) => (registration?.active && navigator.onLine ? registration.update() : null))
        .catch(() => {});
    },
  };
}
