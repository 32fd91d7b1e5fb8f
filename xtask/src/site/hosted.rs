//! The site for a static host: a page, and assets named by their content. The page holds its own
//! styles and script, which arrive while the request for the wasm is still on its way.

use super::files::{File, Files, Need};
use super::source::{Part, Source, bytes, integrity, text};
use anyhow::Result;

pub fn files(source: &Source) -> Result<Vec<File>> {
    use Need::*;
    let mut files = Files::default();
    let wasm = files.hashed(FirstBoard, "game.wasm", &*source.game.wasm);
    let icon = files.hashed(FirstBoard, "icon.svg", bytes("www/icon.svg")?);
    let small_icon = files.hashed(Installing, "icon-192.png", bytes("www/icon-192.png")?);
    let large_icon = files.hashed(Installing, "icon-512.png", bytes("www/icon-512.png")?);
    let manifest = text("www/app.webmanifest")?
        .replace("icon.svg", &icon)
        .replace("icon-192.png", &small_icon)
        .replace("icon-512.png", &large_icon);
    let languages = source.languages.add_to(&mut files, &manifest)?;
    let english = files
        .0
        .iter()
        .find(|it| it.kind_and_language() == Some(("app", "en")));
    let manifest = english.map(|it| it.name.clone()).unwrap_or_default();

    let mut offline = format!("{wasm} {icon}");
    // The first release's worker keeps only this list, and the game can't start with no language.
    for file in &files.0 {
        if matches!(file.kind_and_language(), Some((kind, "en")) if kind != "app") {
            offline += &format!(" {}", file.name);
        }
    }
    let mut on_demand = String::new();
    let mut later = Vec::new();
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
    // Apart, so that a browser too old to read the glue can still say so.
    let (css, scripts) = (&source.css, [&source.game.glue, &source.start]);
    let preload = format!(r#"<link id="wasm" rel="preload" href="{wasm}" as="fetch">"#);
    let head = format!(
        r#"<link rel="icon" href="{icon}">
<link rel="apple-touch-icon" href="{small_icon}">
<link rel="manifest" href="{manifest}">
{on_demand}{languages}
<meta name="wordsearch-assets" content="{offline}">
<style>{css}</style>"#
    );
    let policy = format!(
        "script-src 'self' '{}' 'wasm-unsafe-eval'; style-src 'self' '{}'; connect-src 'self'; \
        img-src 'self' data:; manifest-src 'self'",
        scripts.map(integrity).join("' '"),
        integrity(css)
    );
    let foot = scripts.map(|it| format!("<script>{it}</script>")).concat();
    let page = source.page(&preload, &policy, &head, &foot);
    files.add(FirstBoard, "index.html", page);
    files.add(Installing, "sw.js", &*source.worker);
    Ok(files.0)
}
