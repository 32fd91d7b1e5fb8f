/** Instantiates a module and runs its `main`. */
type Start = (options: { module_or_path: Response | Promise<BufferSource> | WebAssembly.Module }) => Promise<unknown>;

/** Each is defined by a script that wasm-bindgen writes. */
declare const startGame: Start;
declare const startAlbum: Start;
declare const startStudio: Start;

type Part = 'themes' | 'album' | 'studio';

/** A language's files, as xtask/src/site/languages.rs writes them. `integrity` is that of the first of `files`. */
type Say = { name: string; page: string[]; game: string[]; files: [later: string, manifest: string]; integrity: string };
type Words = { starters: string; files: [themes: string]; integrity: string };
type Later = { page: string[]; later: string[]; paper: Record<string, string[]> };

/** The interface's language, and the words' if it is another. */
type Speech = { code: string; words: string; say: Say; deal: Words };

interface Window {
  /** Once the Menu is in the page. `chosen` is called after each change. */
  offerLanguages(chosen: () => void): void;
  wordsearch: {
    assets: {
      download<T>(url: string, options: RequestInit, read: (response: Response) => Promise<T> | T, milliseconds?: number): Promise<T>;
      freshQuery(): string;
      bytes(name: string, integrity: string | undefined, query: string): Promise<BufferSource>;
      text(content: BufferSource): string;
      linked(id: string, query: string): Promise<BufferSource>;
      attach(id: string, tag: 'script' | 'link', query: string): Promise<unknown>;
      once<T>(key: string, load: (query: string) => Promise<T>): Promise<T>;
    };
    language: {
      start(): Promise<void>;
      /** The key of `localStorage`. */
      SETTING: string;
      fetchSpeech(code: string, words: string): Promise<Speech>;
      fetchLater(speech: Speech): Promise<Later>;
      speech(): Speech;
      adopt(speech: Speech, later: Later): void;
      loadLater(): Promise<void>;
      translate(node: Node): void;
      themes(): Promise<string>;
      // The rest are for src/web/locale.rs.
      words(): string;
      starters(): string;
      line(section: number, place: number, language: string): string;
      plural(number: number, language: string): string;
      list(things: string, language: string): string;
      date(day: number, form: number): string;
      name(language: string): string;
    };
    /** The themes' text, or "" once a module has started. After a rejection, a call tries again. */
    load(part: Part): Promise<string>;
    /** Reloads into a newer build and never settles; resolves if there is none to be had. */
    update(): Promise<void>;
  };
}
