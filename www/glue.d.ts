/** Defined by the script that wasm-bindgen writes. */
declare const wasm_bindgen: (options: { module_or_path: Response | Uint8Array }) => Promise<unknown>;
