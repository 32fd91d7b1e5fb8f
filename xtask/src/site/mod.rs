//! Writing dist/, and measuring it against its size limit.

mod hosted;
mod one_file;
mod source;

use crate::shell::root;
use crate::toolchain::Toolchain;
use anyhow::Result;
use flate2::{Compression, write::GzEncoder};
use hosted::Files;
use source::Source;
use std::fs;
use std::io::Write;
use std::path::PathBuf;

pub const FIRST_VISIT_LIMIT: usize = 100_000;

pub fn dist() -> PathBuf {
    root().join("dist")
}

/// Returns the gzip bytes of a first visit.
pub fn build(toolchain: &Toolchain) -> Result<usize> {
    let source = Source::read(toolchain)?;
    let files = hosted::files(&source)?;
    if dist().exists() {
        fs::remove_dir_all(dist())?;
    }
    fs::create_dir(dist())?;
    for (name, bytes) in &files.0 {
        fs::write(dist().join(name), bytes)?;
    }
    fs::write(dist().join("wordsearch.html"), one_file::page(&source)?)?;
    report_size(&files)
}

/// Counts every hosted file, though a browser asks for the larger icons only to install the game.
fn report_size(files: &Files) -> Result<usize> {
    let mut total = 0;
    for (name, bytes) in &files.0 {
        let mut gzip = GzEncoder::new(Vec::new(), Compression::default());
        gzip.write_all(bytes)?;
        let size = gzip.finish()?.len();
        println!("{:>7.1} KB  {name}", size as f64 / 1000.0);
        total += size;
    }
    let (kb, limit) = (total as f64 / 1000.0, FIRST_VISIT_LIMIT / 1000);
    println!("{kb:>7.1} KB  gzip on a first visit (limit {limit} KB)");
    Ok(total)
}
