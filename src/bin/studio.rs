//! The studio's wasm module.

fn main() {
    wordsearch::web::start_studio();
}
