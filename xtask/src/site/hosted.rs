//! The site for a static host: a page, and assets named by their content.

use super::source::{Part, Source, bytes, integrity, text};
use anyhow::Result;
use sha2::{Digest, Sha256};

const POLICY: &str = "script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; connect-src 'self'; \
    img-src 'self' data:; manifest-src 'self'";

/// When a browser asks for a file.
#[derive(Clone, Copy, PartialEq)]
pub enum Need {
    FirstBoard,
    OnDemand,
    Installing,
}

pub struct File {
    pub name: String,
    pub bytes: Vec<u8>,
    pub need: Need,
}

#[derive(Default)]
struct Files(Vec<File>);

impl Files {
    fn add(&mut self, need: Need, name: &str, bytes: impl Into<Vec<u8>>) {
        let (name, bytes) = (name.into(), bytes.into());
        self.0.push(File { name, bytes, need });
    }

    /// Adds a file under a name that changes with its content, and returns that name.
    fn hashed(&mut self, need: Need, name: &str, bytes: impl Into<Vec<u8>>) -> String {
        let bytes = bytes.into();
        let hash = format!("{:x}", Sha256::digest(&bytes));
        let name = name.replacen('.', &format!(".{}.", &hash[..10]), 1);
        self.add(need, &name, bytes);
        name
    }
}

pub fn files(source: &Source) -> Result<Vec<File>> {
    use Need::*;
    let mut files = Files::default();
    let wasm = files.hashed(FirstBoard, "game.wasm", &*source.game.wasm);
    let css = files.hashed(FirstBoard, "style.css", &*source.css);
    let glue = files.hashed(FirstBoard, "glue.js", &*source.game.glue);
    let start = files.hashed(FirstBoard, "start.js", &*source.start);
    let icon = files.hashed(FirstBoard, "icon.svg", bytes("www/icon.svg")?);
    let small_icon = files.hashed(Installing, "icon-192.png", bytes("www/icon-192.png")?);
    let large_icon = files.hashed(Installing, "icon-512.png", bytes("www/icon-512.png")?);
    let manifest = text("www/app.webmanifest")?
        .replace("icon.svg", &icon)
        .replace("icon-192.png", &small_icon)
        .replace("icon-512.png", &large_icon);
    let manifest = files.hashed(Installing, "app.webmanifest", manifest);

    let mut offline = format!("{wasm} {css} {glue} {start} {icon} {manifest}");
    let mut on_demand = String::new();
    let mut later = vec![("themes".into(), "txt", source.themes.as_bytes())];
    for Part {
        name,
        module,
        html,
        css,
    } in &source.later
    {
        later.extend([
            (name.to_string(), "wasm", &*module.wasm),
            (format!("{name}-glue"), "js", module.glue.as_bytes()),
            // Some hosts redirect `.html` or add scripts to it, so the markup goes as text.
            (format!("{name}-markup"), "txt", html.as_bytes()),
            (format!("{name}-style"), "css", css.as_bytes()),
        ]);
    }
    for (id, extension, content) in later {
        let name = files.hashed(OnDemand, &format!("{id}.{extension}"), content);
        offline += &format!(" {name}");
        on_demand += &format!(
            "<link id=\"asset-{id}\" itemprop=\"hasPart\" href=\"{name}\" data-integrity=\"{}\">\n",
            integrity(content)
        );
    }
    let head = format!(
        r#"<link id="wasm" rel="preload" href="{wasm}" as="fetch">
<link rel="stylesheet" href="{css}">
<script defer src="{glue}"></script>
<script defer src="{start}"></script>
<link rel="icon" href="{icon}">
<link rel="apple-touch-icon" href="{small_icon}">
<link rel="manifest" href="{manifest}">
{on_demand}<meta name="wordsearch-assets" content="{offline}">"#
    );
    files.add(FirstBoard, "index.html", source.page(POLICY, &head, ""));
    files.add(Installing, "sw.js", &*source.worker);
    Ok(files.0)
}
