// The types of loader.js.

/** What a module exports through wasm-bindgen. */
type Exports = Record<string, (...values: unknown[]) => unknown>;

/** A module's glue. It refers to nothing outside itself, so that its text can be run in a worker. */
type Glue = () => { imports: WebAssembly.Imports; start(instance: WebAssembly.Instance): Exports };

interface Built {
  glue: Glue;
  module: WebAssembly.Module;
}

declare var tinygamesLoader: {
  /** Called by built/<name>.js, with its wasm gzipped and in base64. */
  register(name: string, glue: Glue, base64: string): void;
  /** Starts a module on this page, once. Rejects if it cannot be loaded; a later call tries again. */
  load(name: string): Promise<Exports>;
  /** Starts a module in a new worker. Each message goes to its `receive`, in order; it posts its own replies. */
  worker(name: string): Promise<Worker>;
};

interface Uint8ArrayConstructor {
  /** In browsers since 2025, and much quicker than `atob` and a loop. */
  fromBase64?(base64: string): Uint8Array<ArrayBuffer>;
}
