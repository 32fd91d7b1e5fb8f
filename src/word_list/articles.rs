//! Articles, which stay in the list and leave the grid.

/// Each language that the game has, with its articles.
const ARTICLES: &[(&str, &[&str])] = include!(concat!(env!("OUT_DIR"), "/articles.rs"));

pub fn own_languages() -> impl Iterator<Item = &'static str> {
    ARTICLES.iter().map(|it| it.0)
}
