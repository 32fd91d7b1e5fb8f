//! Turns data files into code: each language's rude words, and the catalogue of messages.

mod messages;
mod rude;

use std::{env, fs, io, path::Path};

const CONTENT: &str = "src/content";

fn main() -> io::Result<()> {
    let out = env::var("OUT_DIR").expect("cargo sets OUT_DIR");
    let out = Path::new(&out);
    println!("cargo::rerun-if-changed={CONTENT}");
    fs::write(out.join("rude.rs"), rude::compile(&rude_lists()?))?;
    let read = |name| fs::read_to_string(format!("{CONTENT}/en/{name}.ftl"));
    let catalogue =
        read("game")? + &read("album")? + &read("studio")? + &read("reader")? + &read("paper")?;
    fs::write(out.join("messages.rs"), messages::compile(&catalogue))
}

/// Each language's code and its list, without `//` comments, in order of code.
fn rude_lists() -> io::Result<Vec<(String, String)>> {
    let mut lists = Vec::new();
    for folder in fs::read_dir(CONTENT)? {
        let folder = folder?;
        if let Ok(text) = fs::read_to_string(folder.path().join("rude.txt")) {
            let lines = text.trim_start_matches('\u{feff}').lines().map(str::trim);
            let lines: Vec<_> = lines.filter(|line| !line.starts_with("//")).collect();
            lists.push((
                folder.file_name().to_string_lossy().into(),
                lines.join("\n"),
            ));
        }
    }
    lists.sort();
    Ok(lists)
}
