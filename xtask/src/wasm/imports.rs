//! Short names for what a wasm module takes from its glue.

use anyhow::{Result, ensure};

/// Each import's name ends in a hash, which gzip can't shrink and both files carry.
pub fn shorten(wasm: &mut Vec<u8>, glue: &mut String) -> Result<()> {
    let mut module = walrus::ModuleConfig::new()
        .generate_producers_section(false)
        .parse(wasm)?;
    for (index, import) in module.imports.iter_mut().enumerate() {
        let key = format!(" {}:", import.name);
        ensure!(glue.contains(&key), "the glue lacks `{}`", import.name);
        import.name = format!("_{index}");
        *glue = glue.replace(&key, &format!(" {}:", import.name));
    }
    *wasm = module.emit_wasm();
    Ok(())
}
