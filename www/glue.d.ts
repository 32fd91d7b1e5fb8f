/** Instantiates a module and runs its `main`. */
type Start = (options: { module_or_path: Response | Uint8Array | WebAssembly.Module }) => Promise<unknown>;

/** Each is defined by a script that wasm-bindgen writes. */
declare const startGame: Start;
declare const startAlbum: Start;
declare const startStudio: Start;

type Part = 'themes' | 'album' | 'studio';

interface Window {
  /** What start.js does for the game. */
  wordsearch: {
    /** The themes' text, or "" once a module has started. After a rejection, a call tries again. */
    load(part: Part): Promise<string>;
    /** Reloads into a newer build and never settles; resolves if there is none to be had. */
    update(): Promise<void>;
  };
}
