//! The only code that knows the browser. It decides nothing.
//!
//! DOM event → `input` → message → `runtime` → app → frame → `render`, `effects`

mod dom;
mod effects;
mod guard;
mod input;
mod promise;
mod render;
mod runtime;
mod storage;
mod unicode;

use wasm_bindgen::prelude::*;

/// A quarter of the default allocator's size.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// What ordinary play needs once the list of recent words is full. It is claimed in one step.
const HEAP_BYTES: usize = 250_000;

#[wasm_bindgen(start)]
fn start() {
    drop(std::hint::black_box(Vec::<u8>::with_capacity(HEAP_BYTES)));
    runtime::start();
    input::listen();
    if let Some(link) = input::link() {
        runtime::send(link);
    }
}
