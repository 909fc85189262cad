// Starts the WebAssembly modules in built/, on a page or in a worker.
// Only classic scripts load from disk in every browser, so each module is one, and calls `register`.
"use strict";
{
  const root = document.documentElement;
  const game = root.dataset.game;
  // This file is a part of built/page.js.
  const base = new URL("..", /** @type {HTMLScriptElement} */ (document.currentScript).src).href;

  try {
    const theme = new URLSearchParams(localStorage.getItem("tinygames:settings") ?? "").get("theme");
    if (theme === "light" || theme === "dark") root.dataset.theme = theme;
  } catch {
    // Storage is blocked: the system's theme stands.
  }

  // A frame keeps to its one game, so every link opens outside it.
  if (new URLSearchParams(location.search).has("embed")) {
    document.head.append(Object.assign(document.createElement("base"), { target: "_blank" }));
  }

  /** @type {Map<string, Promise<Built>>} */
  const compiled = new Map();
  /** @type {Map<string, Record<string, string>>} */
  const packedWeights = new Map();
  /** @type {Map<string, string>} */
  const messages = new Map();
  /** @type {Map<string, Promise<Exports>>} */
  const started = new Map();
  /** What each started module's second part imports, and where its exports go. @type {Map<string, Parts>} */
  const parts = new Map();

  /** @param {string} base64 */
  const decode = (base64) => {
    if (Uint8Array.fromBase64) return Uint8Array.fromBase64(base64);
    const text = atob(base64);
    const bytes = new Uint8Array(text.length);
    for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
    return bytes;
  };

  /** @param {string} base64 Gzipped bytes. */
  const unpack = async (base64) => {
    const gunzip = new DecompressionStream("gzip");
    const writer = gunzip.writable.getWriter();
    // Damaged data also fails the reading side, which reports it.
    Promise.all([writer.write(decode(base64)), writer.close()]).catch(() => {});
    return new Response(gunzip.readable).arrayBuffer();
  };

  /**
   * Adds an element to the head, and gives it once its file has loaded or failed. One that failed is gone again.
   * @param {string} tag
   * @param {object} properties
   * @returns {Promise<HTMLElement>}
   */
  const add = (tag, properties) =>
    new Promise((resolve) => {
      const element = Object.assign(document.createElement(tag), properties);
      element.onload = () => resolve(element);
      element.onerror = () => (element.remove(), resolve(element));
      document.head.append(element);
    });

  /**
   * What a script registers, adding it to the page on first use. After a failure the next call tries again.
   * @template T
   * @param {Map<string, T>} registered
   * @param {string} name
   * @returns {Promise<Awaited<T>>}
   */
  const obtain = async (registered, name) => {
    if (!registered.has(name)) (await add("script", { src: `${base}built/${name}.js` })).remove();
    return await (registered.get(name) ?? Promise.reject(new Error(`built/${name}.js could not be loaded`)));
  };

  /** The script that holds a module's messages. @param {string} name */
  const messagesOf = (name) => `${name}.${root.lang}`;

  /** @param {string} name */
  const loadMessages = (name) => obtain(messages, messagesOf(name));

  /** A module, once its messages are there too. @param {string} name */
  const obtainModule = async (name) => (await Promise.all([obtain(compiled, name), loadMessages(name)]))[0];

  /** @param {string} [name] */
  const unpackWeights = async (name) => {
    const files = Object.entries(name ? await obtain(packedWeights, name) : {});
    return Object.fromEntries(await Promise.all(files.map(async ([file, base64]) => [file, await unpack(base64)])));
  };

  /** Says why the game cannot start. @param {string} id */
  const explain = async (id, detail = "") => {
    const words = await loadMessages("site").then((all) => JSON.parse(all)[id], () => "The game could not start:");
    Object.assign(document.getElementById("boot") ?? {}, { textContent: words + detail, className: "said" });
  };

  /** A worker's whole program. It travels as text, so it can use nothing from this file. @param {Glue} glue */
  const work = (glue) => {
    // The first message is the module. It starts synchronously and takes over `onmessage`, so it misses no other.
    onmessage = ({ data: { module, weights } }) => {
      self.tinygamesWeights = (name) => new Uint8Array(weights[name]);
      const { imports, start } = glue();
      start(new WebAssembly.Instance(module, imports));
    };
  };

  /** A browser makes it once, early, and it is kept for the library's Install button. @type {Event | undefined} */
  let installOffer;
  addEventListener("beforeinstallprompt", (event) => (installOffer = event));
  addEventListener("appinstalled", () => (installOffer = undefined));

  globalThis.tinygamesLoader = {
    register(name, glue, base64, weights) {
      if (compiled.has(name)) return;
      const built = unpack(base64).then(async (wasm) => ({ glue, module: await WebAssembly.compile(wasm), weights }));
      // Whoever asks for the module hears of a failure.
      built.catch(() => {});
      compiled.set(name, built);
    },

    registerWeights: (name, files) => void packedWeights.set(name, files),

    registerMessages: (name, text) => void messages.set(name, text),

    messages: (name) => messages.get(messagesOf(name)) ?? "",

    loadMessages,

    site: () => base,

    has: (name) => compiled.has(name),

    async play(name) {
      if (typeof WebAssembly !== "object") return explain("boot-no-webassembly");
      if (typeof DecompressionStream !== "function") return explain("boot-too-old");
      try {
        await tinygamesLoader.load(name);
        setTimeout(install);
      } catch (error) {
        console.error(error);
        await explain("boot-failed", ` ${error}`);
      }
    },

    installOffer: () => installOffer,

    load(name) {
      const exports =
        started.get(name) ??
        obtainModule(name).then(async ({ glue, module }) => {
          const { imports, start } = glue();
          const more = /** @type {Exports} */ ({});
          imports.more = new Proxy({}, { get: (_, entry) => (/** @type {unknown[]} */ ...values) => more[String(entry)](...values) });
          const instance = await WebAssembly.instantiate(module, imports);
          parts.set(name, { imports: { ...imports, first: instance.exports }, more });
          return start(instance);
        });
      started.set(name, exports);
      exports.catch(() => started.delete(name));
      return exports;
    },

    async loadMore(name) {
      const { imports, more } = /** @type {Parts} */ (parts.get(name));
      const [{ module }, style] = await Promise.all([
        obtainModule(`${name}-more`),
        add("link", { rel: "stylesheet", href: `${base}built/page-more.css` }),
      ]);
      if (!style.isConnected) throw new Error("built/page-more.css could not be loaded");
      Object.assign(more, (await WebAssembly.instantiate(module, imports)).exports);
    },

    async worker(name) {
      const { glue, module, weights: script } = await obtainModule(name);
      const weights = await unpackWeights(script);
      const url = URL.createObjectURL(new Blob([`(${work})(${glue})`], { type: "text/javascript" }));
      const worker = new Worker(url);
      // WebKit reads the address some time after the constructor returns.
      worker.addEventListener("message", () => URL.revokeObjectURL(url), { once: true });
      worker.postMessage({ module, weights }, Object.values(weights));
      return worker;
    },
  };

  /** Makes a hosted site an app that works offline. From disk a browser refuses both, and needs neither. */
  const install = () => {
    if (!location.protocol.startsWith("http")) return;
    for (const [rel, file] of [["manifest", "manifest.webmanifest"], ["apple-touch-icon", "icons/192.png"]]) {
      add("link", { rel, href: base + file });
    }
    // Private windows and plain http have no service worker, and the games do not need one.
    navigator.serviceWorker
      ?.register(`${base}sw.js`, { updateViaCache: "none" })
      .then((registration) => (registration?.active && navigator.onLine ? registration.update() : null))
      .catch(() => {});
  };

  // The messages are asked for now, so that they come alongside the module. A failure is reported when they are needed.
  if (game) loadMessages(game).catch(() => {});
  else addEventListener("load", install);
}
