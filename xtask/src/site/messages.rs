//! Putting the catalogue's messages in place of each `{message-id}` in the page.

use anyhow::{Context, Result, anyhow, bail, ensure};
use fluent_syntax::ast::{Entry, Message, PatternElement};
use std::collections::{BTreeMap, BTreeSet};

/// Every message must be used by one of the `pages`.
pub fn fill<const N: usize>(pages: [&str; N], catalogue: &str) -> Result<[String; N]> {
    let messages = parse(catalogue)?;
    let mut unused: BTreeSet<_> = messages.keys().collect();
    let mut filled = pages.map(|_| String::new());
    for (page, mut rest) in filled.iter_mut().zip(pages) {
        while let Some((before, after)) = rest.split_once('{') {
            let (id, after) = after.split_once('}').context("a `{` is never closed")?;
            let text = (messages.get(id)).with_context(|| format!("there is no message `{id}`"))?;
            unused.retain(|&&other| other != id);
            page.extend([before, &escape(text)]);
            rest = after;
        }
        *page += rest;
    }
    ensure!(unused.is_empty(), "the page does not use {unused:?}");
    Ok(filled)
}

fn parse(catalogue: &str) -> Result<BTreeMap<&str, String>> {
    let resource = fluent_syntax::parser::parse(catalogue).map_err(|(_, errors)| {
        let before = catalogue.bytes().take(errors[0].pos.start);
        let line = before.filter(|&byte| byte == b'\n').count() + 1;
        anyhow!("line {line}: {}", errors[0])
    })?;
    let mut messages = BTreeMap::new();
    for entry in resource.body {
        match entry {
            Entry::Message(message) => {
                let id = message.id.name;
                let text = plain(&message).with_context(|| format!("`{id}` is not plain text"))?;
                ensure!(messages.insert(id, text).is_none(), "`{id}` comes twice");
            }
            Entry::Term(term) => bail!("`-{}` is not plain text", term.id.name),
            _ => {}
        }
    }
    Ok(messages)
}

fn plain(message: &Message<&str>) -> Option<String> {
    let pattern = (message.value.as_ref()).filter(|_| message.attributes.is_empty())?;
    let parts = pattern.elements.iter().map(|element| match element {
        PatternElement::TextElement { value } => Some(*value),
        PatternElement::Placeable { .. } => None,
    });
    parts.collect()
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
        .replace('\'', "&#39;")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn messages_are_escaped_into_text_and_attributes() {
        let catalogue = "# A note\na = <Tom> & \"Jo's\"\nb-2 =\n    one\n    two\n";
        assert_eq!(
            fill(["<p title=\"{b-2}\">", "{a}{b-2}</p>"], catalogue)
                .unwrap()
                .concat(),
            "<p title=\"one\ntwo\">&lt;Tom&gt; &amp; &quot;Jo&#39;s&quot;one\ntwo</p>"
        );
    }

    #[test]
    fn a_page_and_a_catalogue_that_disagree_are_refused() {
        for (html, catalogue, complaint) in [
            ("{a}{b}", "a = A", "no message `b`"),
            ("{a}", "a = A\nb = B", "does not use {\"b\"}"),
            ("{a", "a = A", "never closed"),
            ("{a}", "a = A\na = B", "comes twice"),
            ("{a}", "a = { $count }", "not plain"),
            ("{a}", "a = A\n    .title = B", "not plain"),
            ("{a}", "a = A\n-b = B", "not plain"),
            ("{a}", "a = A\n?", "line 2"),
        ] {
            let error = fill([html], catalogue).unwrap_err().to_string();
            assert!(error.contains(complaint), "{error}");
        }
    }
}
