// Loads what is in built/: the WebAssembly modules, the messages and the weights. globals.d.ts has its interface.
// A page on disk can neither fetch nor import, so data comes as a classic script, which calls `register`.
"use strict";
{
  const root = document.documentElement;
  // This file is a part of built/common.js.
  const site = new URL("..", /** @type {HTMLScriptElement} */ (document.currentScript).src).href;

  /**
   * Makes a function that does its work once for each name. After a failure, the next call tries again.
   * @template T
   * @param {(name: string) => Promise<T>} work
   * @returns {(name: string) => Promise<T>}
   */
  const once = (work) => {
    /** @type {Map<string, Promise<T>>} */
    const begun = new Map();
    return (name) => {
      const result = begun.get(name) ?? work(name);
      begun.set(name, result);
      result.catch(() => begun.delete(name));
      return result;
    };
  };

  /** @type {Map<string, unknown>} */
  const registered = new Map();

  /** Runs built/<name>.js, and gives what it registered. @type {(name: string) => Promise<any>} */
  const load = once(
    (name) =>
      new Promise((resolve, reject) => {
        const script = Object.assign(document.createElement("script"), { src: `${site}built/${name}.js` });
        script.onload = () => resolve(registered.get(name));
        script.onerror = () => {
          // Not sooner: WebKit can collect a script that has left the page, and then never tells of its loading.
          script.remove();
          reject(new Error(`built/${name}.js could not be loaded`));
        };
        document.head.append(script);
      }),
  );

  /** @param {string} base64 */
  const decode = (base64) => {
    if (Uint8Array.fromBase64) return Uint8Array.fromBase64(base64);
    const text = atob(base64);
    const bytes = new Uint8Array(text.length);
    for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
    return bytes;
  };

  /** @param {string} base64 Gzipped bytes. */
  const unpack = (base64) => new Response(new Response(decode(base64)).body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();

  /** A module's bytes. From a host they are still on their way, so that they can be compiled as they come. @param {string} name */
  const wasm = async (name) => {
    if (location.protocol === "file:") return decode(await load(`${name}.wasm`)).buffer;
    const response = await fetch(`${site}built/${name}.wasm`);
    if (!response.ok) throw new Error(`built/${name}.wasm could not be loaded`);
    return response;
  };

  const pages = once(async (name) => {
    const started = Promise.all([wasm(name), load(name)]).then(([module_or_path]) => wasm_bindgen({ module_or_path }));
    await Promise.all([started, load(`messages.${root.lang}`)]);
    return wasm_bindgen;
  });

  /** A game's weights, by the names that its coach asks for. @param {string} game */
  const weightsOf = async (game) => {
    /** @type {Record<string, string>} */
    const packed = await load(`weights-${game}`);
    return Object.fromEntries(await Promise.all(Object.entries(packed).map(async ([name, base64]) => [name, await unpack(base64)])));
  };

  /** What a worker runs after the coach's glue. It travels as text, so it can use nothing from this file. */
  const work = () => {
    // The first message is the module. It starts synchronously and takes over `onmessage`, so it misses no other.
    onmessage = ({ data: { module, game, weights } }) => {
      self.tinygamesWeights = (name) => new Uint8Array(weights[name]);
      wasm_bindgen.initSync({ module });
      wasm_bindgen.start(game);
    };
  };

  globalThis.tinygamesLoader = {
    register: (name, value) => void registered.set(name, value),
    translation: (name) => load(`${name}.${root.lang}`),
    pages: () => pages(`pages-${root.dataset.module}`),
    messages: () => String(registered.get(`messages.${root.lang}`)),
    site: () => site,
    canInstall: () => tinygamesInstall.hasOffer(),
    install: () => tinygamesInstall.accept(),

    async worker(game) {
      const bytes = wasm("coach").then((source) => (source instanceof Response ? source.arrayBuffer() : source));
      const [glue, module, weights] = await Promise.all([load("coach"), bytes, weightsOf(game)]);
      // A page on disk can start a worker only from a blob.
      const url = URL.createObjectURL(new Blob([`${glue}\n(${work})();`], { type: "text/javascript" }));
      const worker = new Worker(url);
      // WebKit reads the URL some time after the constructor returns.
      worker.addEventListener("message", () => URL.revokeObjectURL(url), { once: true });
      worker.postMessage({ module, game, weights }, [module, ...Object.values(weights)]);
      return worker;
    },
  };

  // A game's page begins now, while its style sheets are still coming. game.js hears of a failure.
  if (root.dataset.game) tinygamesLoader.pages();
}
