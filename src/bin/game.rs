//! The game's wasm module.

// Rust's own `main` would bring the set-up of threads and standard output, which a page has not.
#![no_main]

#[wasm_bindgen::prelude::wasm_bindgen(start)]
fn start() {
    wordsearch::web::start_game();
}
