//! The whole game in one page, which plays from disk.

use super::source::{Source, bytes, integrity};
use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};

pub fn page(source: &Source) -> Result<String> {
    let css = &format!("{}{}", source.css, source.studio_css);
    let scripts = [&source.game.glue, &source.studio.glue, &source.start];
    let policy = format!(
        "script-src '{}' 'wasm-unsafe-eval'; style-src '{}'; img-src data:",
        scripts.map(integrity).join("' '"),
        integrity(css)
    );
    let icon = BASE64_STANDARD.encode(bytes("www/icon.svg")?);
    let head = format!(
        r#"<link rel="icon" href="data:image/svg+xml;base64,{icon}">
<style>{css}</style>"#
    );
    let mut foot = String::new();
    for (id, content) in [
        ("wasm", &*source.game.wasm),
        ("asset-studio", &source.studio.wasm),
        ("asset-studio-markup", source.studio_html.as_bytes()),
        ("asset-themes", source.themes.as_bytes()),
    ] {
        let content = BASE64_STANDARD.encode(content);
        foot += &format!("<script id=\"{id}\" type=\"text/plain\">{content}</script>\n");
    }
    foot.extend(scripts.map(|script| format!("<script>{script}</script>\n")));
    Ok(source.page(&policy, &head, &foot))
}
