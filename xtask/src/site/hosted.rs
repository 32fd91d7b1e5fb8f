//! The site for a static host: a page, and assets named by their content.

use super::source::{Source, www, www_text};
use anyhow::Result;
use sha2::{Digest, Sha256};

const POLICY: &str = "script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; connect-src 'self'; \
    img-src 'self'; manifest-src 'self'";

#[derive(Default)]
pub struct Files(pub Vec<(String, Vec<u8>)>);

impl Files {
    /// Adds a file under a name that changes with its content, and returns that name.
    fn hashed(&mut self, name: &str, bytes: impl Into<Vec<u8>>) -> String {
        let bytes = bytes.into();
        let hash = format!("{:x}", Sha256::digest(&bytes));
        let name = name.replacen('.', &format!(".{}.", &hash[..10]), 1);
        self.0.push((name.clone(), bytes));
        name
    }
}

pub fn files(source: &Source) -> Result<Files> {
    let mut files = Files::default();
    let wasm = files.hashed("game.wasm", &*source.wasm);
    let css = files.hashed("style.css", &*source.css);
    let glue = files.hashed("glue.js", &*source.glue);
    let start = files.hashed("start.js", &*source.start);
    let icon = files.hashed("icon.svg", www("icon.svg")?);
    let small_icon = files.hashed("icon-192.png", www("icon-192.png")?);
    let manifest = www_text("app.webmanifest")?
        .replace("icon.svg", &icon)
        .replace("icon-192.png", &small_icon)
        .replace(
            "icon-512.png",
            &files.hashed("icon-512.png", www("icon-512.png")?),
        );
    let manifest = files.hashed("app.webmanifest", manifest);
    let head = format!(
        r#"<link id="wasm" rel="preload" href="{wasm}" as="fetch">
<link rel="stylesheet" href="{css}">
<script defer src="{glue}"></script>
<script defer src="{start}"></script>
<link rel="icon" href="{icon}">
<link rel="apple-touch-icon" href="{small_icon}">
<link rel="manifest" href="{manifest}">
<meta name="wordsearch-assets" content="{wasm} {css} {glue} {start} {icon} {manifest}">"#
    );
    let page = source.page(POLICY, &head, "");
    files.0.push(("index.html".into(), page.into()));
    files.0.push(("sw.js".into(), www_text("sw.js")?.into()));
    Ok(files)
}
