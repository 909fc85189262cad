// The types of what built/page.js offers.

/** What a module exports through wasm-bindgen. */
type Exports = Record<string, (...values: unknown[]) => unknown>;

/** A module's glue. It refers to nothing outside itself, so that its text can be run in a worker. */
type Glue = () => { imports: WebAssembly.Imports; start(instance: WebAssembly.Instance): Exports };

interface Built {
  glue: Glue;
  module: WebAssembly.Module;
  /** The name of the script that holds its weights, if it has any. */
  weights?: string;
}

interface Parts {
  imports: WebAssembly.Imports;
  more: Exports;
}

declare var tinygamesLoader: {
  /** Called by built/<name>.js, with its wasm gzipped and in base64. */
  register(name: string, glue: Glue, base64: string, weights?: string): void;
  /** Called by built/weights-<slug>.js, with each file gzipped and in base64, by the name that the coach asks for. */
  registerWeights(name: string, files: Record<string, string>): void;
  /** Called by built/<name>.<language>.js, with the compiled files of the catalogue. */
  registerMessages(name: string, text: string): void;
  /** The messages of a module that has been loaded. */
  messages(name: string): string;
  /** Gets a script of messages that belongs to no module. Rejects as `load` does. */
  loadMessages(name: string): Promise<string>;
  /** The site's address, which ends with a slash. */
  site(): string;
  /** The browser's `beforeinstallprompt` event, if it has sent one. */
  installOffer(): Event | undefined;
  /** Starts a module on this page, once. Rejects if it cannot be loaded; a later call tries again. */
  load(name: string): Promise<Exports>;
  /** Whether a module's script has run. */
  has(name: string): boolean;
  /** Starts the page's own game, and then readies the site for offline use. If it cannot, it says why on the page. */
  play(name: string): Promise<void>;
  /** Adds the part of a started module that loads on first use, from built/<name>-more.js. Rejects as `load` does. */
  loadMore(name: string): Promise<void>;
  /** Starts a module in a new worker, with its weights. It sets its own `onmessage`. Rejects as `load` does. */
  worker(name: string): Promise<Worker>;
};

/** Each language's name for itself, by its code. The build writes it. The pseudo-language's name is empty. */
declare var tinygamesLanguages: Record<string, string>;

declare var tinygamesLanguage: {
  /** The code that the address or the player has chosen, or "" if the browser decides. */
  chosen(): string;
  /** Keeps such a choice, and loads the page again. */
  choose(code: string): void;
};

/** Only in a worker: the bytes of one of its game's weights, such as "chute/wide". */
declare var tinygamesWeights: (name: string) => Uint8Array;

interface Uint8ArrayConstructor {
  /** In browsers since 2025, and much quicker than `atob` and a loop. */
  fromBase64?(base64: string): Uint8Array<ArrayBuffer>;
}

interface Row {
  key: string;
  text: string;
}

/** What database.js offers to the modules. Each promise rejects if the browser refuses. */
declare var tinygamesDatabase: {
  /** For each query, the first rows that have a tag with its prefix, all as they stood at one moment. */
  read(queries: [prefix: string, limit: number][]): Promise<Row[]>;
  /** Makes all of the changes or none. False if the guard names a row that no longer has its text. */
  write(guard: [key?: string, text?: string], deleted: string[], put: [key: string, text: string, tags: string[]][]): Promise<boolean>;
  /** All of one of the first release's stores. */
  readArchive(store: string): Promise<Row[]>;
  /** Empties those stores. */
  clearArchive(): Promise<void>;
  /** Calls the listener whenever another tab has written. */
  onChange(listener: () => void): void;
};
