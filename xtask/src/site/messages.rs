//! Numbering each `{message-id}` in the pages, for www/language.js to fill in.

use anyhow::{Context, Result};

/// The ids that the pages use, each at the place of its number.
#[derive(Default)]
pub struct Blanks(pub Vec<String>);

impl Blanks {
    pub fn number(&mut self, mut page: &str) -> Result<String> {
        let mut numbered = String::new();
        while let Some((before, after)) = page.split_once('{') {
            let (id, after) = after.split_once('}').context("a `{` is never closed")?;
            let place = self.0.iter().take_while(|it| *it != id).count();
            if place == self.0.len() {
                self.0.push(id.into());
            }
            numbered += &format!("{before}{{{place}}}");
            page = after;
        }
        Ok(numbered + page)
    }

    /// Each one's text. Every message must be used.
    pub fn texts(&self, messages: &[(String, String)]) -> Result<Vec<String>> {
        let unused = messages.iter().find(|it| !self.0.contains(&it.0));
        anyhow::ensure!(unused.is_none(), "no page uses {unused:?}");
        let text = |id: &String| {
            let (_, text) = (messages.iter().find(|it| it.0 == *id))
                .with_context(|| format!("there is no message `{id}`"))?;
            anyhow::ensure!(!text.contains(['{', '}']), "`{id}` is not plain text");
            Ok(text.clone())
        };
        self.0.iter().map(text).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn texts(page: &str, messages: &[(&str, &str)]) -> Result<(String, Vec<String>)> {
        let mut blanks = Blanks::default();
        let messages = Vec::from_iter(messages.iter().map(|&(id, text)| (id.into(), text.into())));
        Ok((blanks.number(page)?, blanks.texts(&messages)?))
    }

    #[test]
    fn a_message_has_one_number_wherever_it_stands() {
        let (page, texts) =
            texts("<p title=\"{b}\">{a}{b}</p>", &[("a", "A"), ("b", "B")]).unwrap();
        assert_eq!(
            (&*page, &*texts.concat()),
            ("<p title=\"{0}\">{1}{0}</p>", "BA")
        );
    }

    #[test]
    fn a_page_and_a_catalogue_that_disagree_are_refused() {
        for (page, messages, complaint) in [
            ("{a}{b}", &[("a", "A")][..], "no message `b`"),
            ("{a}", &[("a", "A"), ("b", "B")], "no page uses"),
            ("{a", &[("a", "A")], "never closed"),
            ("{a}", &[("a", "{0")], "not plain"),
        ] {
            let error = texts(page, messages).unwrap_err().to_string();
            assert!(error.contains(complaint), "{error}");
        }
    }
}
