//! The wasm module that is loaded on demand: the studio and the album.

fn main() {
    wordsearch::web::start_studio();
}
