//! Turns each folder of word files into a table, so that adding a theme or a language is adding a file.

#[path = "make/rude/compile.rs"]
mod rude;

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    let out = env::var("OUT_DIR").expect("cargo sets OUT_DIR");
    for folder in ["themes", "rude"] {
        let source = Path::new("src/make").join(folder);
        println!("cargo::rerun-if-changed={}", source.display());
        let files = read_folder(&source)?;
        let table = match folder {
            "rude" => rude::compile(&files),
            _ => format!("&{files:?}"),
        };
        fs::write(Path::new(&out).join(folder).with_extension("rs"), table)?;
    }
    Ok(())
}

/// Each text file's name and its lines, without blanks and `//` comments, in order of name.
fn read_folder(folder: &Path) -> io::Result<Vec<(String, String)>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "txt") {
            let name = path.file_stem().unwrap_or_default().to_string_lossy();
            let text = fs::read_to_string(&path)?;
            let lines = text.trim_start_matches('\u{feff}').lines().map(str::trim);
            let lines: Vec<_> = lines
                .filter(|line| !line.is_empty() && !line.starts_with("//"))
                .collect();
            files.push((name.into_owned(), lines.join("\n")));
        }
    }
    files.sort();
    Ok(files)
}
