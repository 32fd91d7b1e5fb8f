//! Writing dist/, and measuring it against its size limit.

mod files;
mod hosted;
mod languages;
mod messages;
mod minify;
mod one_file;
mod source;

use crate::mode::Mode;
use crate::shell::root;
use crate::toolchain::Toolchain;
use anyhow::Result;
use files::{File, Need};
use flate2::{Compression, write::GzEncoder};
use source::Source;
use std::fs;
use std::io::Write;
use std::path::PathBuf;

pub const FIRST_BOARD_LIMIT: usize = 100_000;

pub fn dist() -> PathBuf {
    root().join("dist")
}

/// Returns the gzip bytes fetched before the first board, in the heaviest pair of languages.
pub fn build(toolchain: &Toolchain, mode: Mode) -> Result<usize> {
    let source = Source::read(toolchain, mode)?;
    let files = hosted::files(&source)?;
    if dist().exists() {
        fs::remove_dir_all(dist())?;
    }
    fs::create_dir(dist())?;
    for file in &files {
        fs::write(dist().join(&file.name), &file.bytes)?;
    }
    fs::write(dist().join("wordsearch.html"), one_file::page(&source)?)?;

    let limit = FIRST_BOARD_LIMIT / 1000;
    let when = format!("before the first board (limit {limit} KB)");
    let first_board = report_size(&files, Need::FirstBoard, &when)?;
    report_size(&files, Need::OnDemand, "on demand")?;
    report_size(&files, Need::Installing, "to install and play offline")?;
    Ok(first_board)
}

/// Of each kind of file that differs by language, the largest counts.
fn report_size(files: &[File], need: Need, when: &str) -> Result<usize> {
    let mut largest: Vec<(&str, &str, usize)> = Vec::new();
    for file in files.iter().filter(|file| file.need == need) {
        let mut gzip = GzEncoder::new(Vec::new(), Compression::default());
        gzip.write_all(&file.bytes)?;
        let kind = file.kind_and_language().map_or(&*file.name, |it| it.0);
        let sized = (kind, &*file.name, gzip.finish()?.len());
        match largest.iter_mut().find(|it| it.0 == kind) {
            Some(other) if other.2 < sized.2 => *other = sized,
            Some(_) => {}
            None => largest.push(sized),
        }
    }
    for (_, name, size) in &largest {
        println!("{:>7.1} KB    {name}", *size as f64 / 1000.0);
    }
    let total = largest.iter().map(|it| it.2).sum();
    println!("{:>7.1} KB  gzip {when}", total as f64 / 1000.0);
    Ok(total)
}
