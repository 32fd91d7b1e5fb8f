//! Short names for what a wasm module takes from its glue.

use anyhow::{Result, ensure};

/// Each import's name ends in a hash, which gzip can't shrink and both files carry.
pub fn shorten(module: &mut walrus::Module, glue: &mut String) -> Result<()> {
    // In the glue's order, where the names then count upwards and compress better.
    let mut imports = Vec::from_iter(module.imports.iter_mut());
    imports.sort_by_cached_key(|import| glue.find(&format!(" {}:", import.name)));
    for (index, import) in imports.into_iter().enumerate() {
        let key = format!(" {}:", import.name);
        ensure!(glue.contains(&key), "the glue lacks `{}`", import.name);
        import.name = format!("_{index}");
        *glue = glue.replace(&key, &format!(" {}:", import.name));
    }
    Ok(())
}
