//! The whole game in one page, which plays from disk.

use super::files::{Files, Need};
use super::source::{Source, bytes, integrity};
use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};

pub fn page(source: &Source) -> Result<String> {
    let [album, studio] = &source.later;
    let css = &format!("{}{}{}", source.css, album.css, studio.css);
    let scripts = [
        &source.game.glue,
        &album.module.glue,
        &studio.module.glue,
        &source.start,
    ];
    let policy = format!(
        "script-src '{}' 'wasm-unsafe-eval'; style-src '{}'; img-src data:",
        scripts.map(integrity).join("' '"),
        integrity(css)
    );
    let icon = BASE64_STANDARD.encode(bytes("www/icon.svg")?);
    let mut files = Files::default();
    let languages = source.languages.add_to(&mut files, "")?;
    let texts = files.0.iter().filter(|it| it.need != Need::Installing);
    let head = format!(
        r#"<link rel="icon" href="data:image/svg+xml;base64,{icon}">
{languages}
<style>{css}</style>"#
    );
    let mut foot = String::new();
    for (id, content) in [
        ("wasm", &*source.game.wasm),
        ("asset-album", &album.module.wasm),
        ("asset-album-markup", album.html.as_bytes()),
        ("asset-studio", &studio.module.wasm),
        ("asset-studio-markup", studio.html.as_bytes()),
    ]
    .into_iter()
    .chain(texts.map(|it| (&*it.name, &*it.bytes)))
    {
        let content = BASE64_STANDARD.encode(content);
        foot += &format!("<script id=\"{id}\" type=\"text/plain\">{content}</script>\n");
    }
    foot.extend(scripts.map(|script| format!("<script>{script}</script>\n")));
    Ok(source.page("", &policy, &head, &foot))
}
