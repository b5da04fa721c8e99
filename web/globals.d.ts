/** The glue that wasm-bindgen writes for a module. */
declare const wasm_bindgen: {
  (options: { module_or_path: WebAssembly.Module | BufferSource }): Promise<unknown>;
  respond(request: Uint8Array): Uint8Array;
};

interface LoshuBrought {
  name: string;
  /** Absent for a file that is too large, or can't be read. */
  bytes: Uint8Array | undefined;
}

type LoshuShared = "system" | "copied" | "failed";

interface Window {
  /** Used by `src/platform/`. */
  loshuFiles: {
    /** A name that ends in `.png` takes SVG, and saves a picture of it. */
    save(name: string, contents: string | Uint8Array<ArrayBuffer>): void;
    /** `done` gets `undefined` for a file of more than `largest` bytes. */
    pick(largest: number, done: (text: string | undefined) => void): void;
    /** Through the system's share sheet, or else the clipboard. */
    share(text: string, url: string, done: (way: LoshuShared) => void): void;
    /** Opens the file chooser. As with a paste or a drop, a `loshu-brought` event follows. */
    choose(): void;
    take(): LoshuBrought | undefined;
  };
  /** `chosen` is the player's or the host's choice of language, if there is one. */
  loshuWords: {
    /** The Fluent text of a language's `page` or `tutor` part, or of the `host`'s folder for it. */
    load(tag: string, part: string): Promise<string>;
    /** Starts to fetch what the first screen needs. */
    preload(chosen: unknown, isWidget: boolean): Promise<void>;
    /** The tag of the language to speak. */
    choose(chosen: unknown): Promise<string>;
    /** The name of the language that the host has added, if the browser prefers that one. */
    addedName(): string | undefined;
    /** The messages of `start.ftl`, by their keys without `start-`. */
    notices(chosen: unknown): Record<string, string>;
  };
  loshuShell: {
    root(): object;
    startWorker(name: "engine" | "sheets"): Worker;
    siteAddress(): string | undefined;
    loadEmbedScript(): void;
    offerUpdate(accept: () => void): void;
    offerReload(): void;
    /** As `fetch`, with the content type that streaming needs. */
    fetchModule(address: URL): Promise<Response>;
    notLoaded(): object;
    crashed(details: string): void;
  };
}

interface WorkerGlobalScope {
  /** The worker's module in base64, in the single file. */
  inlinedWasm?: string;
}

/** Written before the service worker's code by `cargo xtask dist`. */
declare const BUILD: { version: string; files: string[] };

/** Each language's start-up notices, by its tag. The build writes it before words.js. */
declare const LANGUAGES: Record<string, Record<string, string>>;
/** The names of a language's files, besides `start.ftl`. The build writes it there too. */
declare const TOPICS: string[];

/** The files that each part needs, without `.wasm`. The build writes this and the next two before parts.js. */
declare const PARTS: Record<string, string[]>;
/** The file that holds many small modules, and where each lies in it. */
declare const PACK: { name: string; ranges: [number, number][] };
/** The exports of the main module. */
declare function initSync(): WebAssembly.Exports & { __indirect_function_table: WebAssembly.Table };
