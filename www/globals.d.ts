// The types of what built/common.js offers.

/** What wasm-bindgen's glue defines: on a page for built/pages-<slug>.wasm, and in a worker for built/coach.wasm. */
declare const wasm_bindgen: {
  (options: { module_or_path: Response | BufferSource }): Promise<unknown>;
  initSync(options: { module: BufferSource }): unknown;
  /** Starts the game with this slug, or its coach. Without a slug, starts the hub or a guide. */
  start(game?: string): void;
  /** Opens Your games on the tab with this name, on the hub or a guide. */
  show(tab: string): void;
};

/** Each promise rejects if a file cannot be loaded, and a later call tries again. */
declare var tinygamesLoader: {
  /** Called by built/<name>.js, with its data. */
  register(name: string, value: unknown): void;
  /** The data of built/<name>.<language>.js, for the page's language. */
  translation(name: string): Promise<any>;
  /** The module that the page names, ready to be started. */
  pages(): Promise<typeof wasm_bindgen>;
  /** The compiled catalogue in the page's language, which comes with that module. */
  messages(): string;
  /** A new worker that runs the coach of this game, and has its weights. */
  worker(game: string): Promise<Worker>;
  /** The site's URL, which ends with a slash. */
  site(): string;
  /** As those of `tinygamesInstall`. */
  canInstall(): boolean;
  install(): void;
};

declare var tinygamesInstall: {
  /** Whether the browser has offered to install the site. */
  hasOffer(): boolean;
  /** Has it put that offer to the player. */
  accept(): void;
  /** Links the manifest and registers the service worker, which downloads the whole site. So it is called late. */
  prepare(site: string): void;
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
