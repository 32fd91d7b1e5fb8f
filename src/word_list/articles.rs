//! Articles, which stay in the list and leave the grid.

use super::text::{head, lower, starts_in, takes_cell, trim_end, trim_start};
use super::tongue::{TONGUES, Tongue};
use crate::model::base_language;

pub const APOSTROPHES: &str = "'’‘ʼ´`";
/// As in `der/die/das Joghurt`.
const MOST_ALTERNATIVES: usize = 3;

/// Which articles a reading takes out of the grid.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Articles {
    /// Those of one language, if most entries have one.
    #[default]
    IfUsual,
    Of(&'static str),
    Kept,
}

/// The text after `article`, if it begins with that as a word.
fn after<'a>(text: &'a str, article: &str) -> Option<&'a str> {
    let mut letters = text.chars();
    for wanted in article.chars() {
        let is_next = |it| match wanted {
            '\'' => APOSTROPHES.contains(it),
            _ => lower(it) == wanted,
        };
        letters.next().filter(|&it| is_next(it))?;
    }
    let rest = letters.as_str();
    (article.ends_with('\'') || starts_in(rest, " /")).then(|| trim_start(rest, " "))
}

/// The place among the tongue's articles of the last that `text` begins with, and what follows.
fn split<'a>(mut text: &'a str, tongue: &Tongue) -> Option<(usize, &'a str)> {
    for _ in 0..MOST_ALTERNATIVES {
        let articles = tongue.articles.iter().enumerate();
        let (place, rest) = articles
            .filter_map(|(place, it)| Some((place, after(text, it)?)))
            .min_by_key(|it| it.1.len())?;
        match rest.strip_prefix('/') {
            Some(other) => text = trim_start(other, " "),
            None => {
                let noun = trim_start(rest, "\"“„«");
                return noun.starts_with(takes_cell).then_some((place, rest));
            }
        }
    }
    None
}

pub fn without_article<'a>(text: &'a str, language: &str) -> Option<&'a str> {
    let tongue = TONGUES.iter().find(|it| it.code == language)?;
    Some(split(text, tongue)?.1)
}

pub fn is_article(text: &str) -> bool {
    let is_it = |article: &&str| text.chars().map(lower).eq(article.chars());
    TONGUES.iter().any(|it| it.articles.iter().any(is_it))
}

/// Whether a slash between these texts is that of `el/la estudiante`.
pub fn share_a_noun(before: &str, rest: &str) -> bool {
    let last = trim_end(before, " ").rsplit([' ', '/']).next();
    let rest = trim_start(head(rest, 40), " ");
    last.is_some_and(is_article) && TONGUES.iter().any(|it| split(rest, it).is_some())
}

/// How many of a list's words begin with each language's articles.
#[derive(Default)]
pub struct Tally {
    words: usize,
    /// For each tongue, the words, and a bit for each article that was seen.
    found: [(usize, u64); TONGUES.len()],
}

impl Tally {
    pub fn add(&mut self, word: &str) {
        self.words += 1;
        for (found, tongue) in self.found.iter_mut().zip(TONGUES) {
            if let Some((place, _)) = split(word, tongue) {
                *found = (found.0 + 1, found.1 | 1 << (place % 64));
            }
        }
    }

    /// Whether half the words have an article of this tongue, and no other's fit many more.
    /// Half, since `der Apfel, Äpfel` gives a plural with none.
    pub fn is_usual(&self, tongue: usize) -> bool {
        let words = self.found[tongue].0;
        words > 1 && words * 2 >= self.words && self.found.iter().all(|it| it.0 * 7 <= words * 8)
    }

    /// `I am, I have` and `o clock` prove nothing: one letter needs another article beside it.
    pub fn is_sure(&self, tongue: usize) -> bool {
        let seen = self.found[tongue].1;
        let first = TONGUES[tongue].articles.get(seen.trailing_zeros() as usize);
        self.is_usual(tongue) && (seen.count_ones() > 1 || first.is_some_and(|it| it.len() > 1))
    }

    /// The language whose articles most words have. The list's own `language` wins a tie.
    pub fn usual(&self, language: &str) -> Option<&'static str> {
        let is_own = |it: usize| TONGUES[it].code == base_language(language);
        (0..TONGUES.len())
            .filter(|&it| self.is_sure(it) || (self.is_usual(it) && is_own(it)))
            .max_by_key(|&it| (is_own(it), self.found[it].0))
            .map(|it| TONGUES[it].code)
    }
}
