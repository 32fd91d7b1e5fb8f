//! The built-in word lists. Each is a file in `content/en/themes`; the site serves them as one text.

use crate::model::unicode::Unicode;
use crate::model::{About, Direction, Directions, Speller, Word};
use crate::play::{Date, Day};

/// These come with the game, so that a first board waits for nothing more.
const STARTERS: &str = concat!(
    include_str!("../content/en/themes/animals.txt"),
    include_str!("../content/en/themes/space.txt"),
);

#[derive(Clone, Default)]
pub struct Theme {
    /// The file's name, which saves refer to.
    pub id: String,
    pub title: String,
    pub picture: String,
    /// A hue, in degrees.
    pub tint: u32,
    /// The name of its part of the gallery.
    pub group: String,
    pub suits_children: bool,
    /// A holiday's windows, such as `12-01 to 01-06` or `2027-02-01 to 2027-03-14`, with commas between.
    season: String,
    /// The best known first.
    labels: Vec<String>,
}

impl Theme {
    pub fn is_holiday(&self) -> bool {
        !self.season.is_empty()
    }

    pub fn is_in_season(&self, day: Day) -> bool {
        let date = Date::of(day).to_string();
        self.season.split(',').any(|window| {
            let mut words = window.trim_ascii().split(' ');
            let (Some(from), Some(to)) = (words.next(), words.nth(1)) else {
                return false;
            };
            // As much of the date as the window names. Dates sort as text.
            let date = date
                .get(date.len().saturating_sub(from.len())..)
                .unwrap_or("");
            match from <= to {
                true => from <= date && date <= to,
                false => from <= date || date <= to,
            }
        })
    }

    pub fn words(&self, unicode: &dyn Unicode) -> Vec<Word> {
        let speller = Speller {
            unicode,
            language: "en",
            plain: false,
        };
        let word = |label: &String| Word {
            label: label.clone(),
            clue: String::new(),
            letters: speller.letters(label).into(),
        };
        self.labels.iter().map(word).collect()
    }

    pub fn about(&self, directions: &[Direction]) -> About {
        About {
            title: self.title.clone(),
            language: "en".into(),
            directions: Directions::of(directions),
            picture: self.picture.clone(),
            tint: Some(self.tint),
            ..About::default()
        }
    }
}

/// Never empty.
#[derive(Clone)]
pub struct Themes(Vec<Theme>);

impl Themes {
    pub fn starters() -> Self {
        Self(parse(STARTERS))
    }

    /// `None` for a text that is not the themes, such as a host's error page.
    pub fn read(text: &str) -> Option<Self> {
        let themes = parse(text);
        let is_whole = |theme: &Theme| !theme.title.is_empty() && !theme.labels.is_empty();
        (text.starts_with('[') && !themes.is_empty() && themes.iter().all(is_whole))
            .then_some(Self(themes))
    }

    pub fn all(&self) -> &[Theme] {
        &self.0
    }

    pub fn by_title(&self) -> Vec<&Theme> {
        let mut themes = Vec::from_iter(&self.0);
        themes.sort_by_key(|theme| &theme.title);
        themes
    }

    /// All of them if none suits, so never empty.
    pub fn those(&self, suits: &dyn Fn(&Theme) -> bool) -> Vec<&Theme> {
        let any_suits = self.0.iter().any(suits);
        self.0.iter().filter(|it| !any_suits || suits(it)).collect()
    }

    pub fn named(&self, id: &str) -> Option<&Theme> {
        self.0.iter().find(|theme| theme.id == id)
    }
}

/// A theme is `[id]`, lines of `name: value`, and its words, one a line.
fn parse(text: &str) -> Vec<Theme> {
    let mut themes: Vec<Theme> = Vec::new();
    for line in text
        .split('\n')
        .map(str::trim_ascii)
        .filter(|line| !line.is_empty())
    {
        if let Some(id) = line.strip_prefix('[').and_then(|it| it.strip_suffix(']')) {
            themes.push(Theme {
                id: id.into(),
                ..Theme::default()
            });
        } else if let Some(theme) = themes.last_mut() {
            match line
                .split_once(':')
                .map(|(name, value)| (name, value.trim_ascii()))
            {
                Some(("title", title)) => theme.title = title.into(),
                Some(("picture", picture)) => theme.picture = picture.into(),
                Some(("tint", hue)) => theme.tint = hue.parse().unwrap_or(0),
                Some(("group", group)) => theme.group = group.into(),
                Some(("children", answer)) => theme.suits_children = answer == "yes",
                Some(("season", windows)) => theme.season = windows.into(),
                Some(_) => {}
                None => theme.labels.push(line.into()),
            }
        }
    }
    themes
}

/// Every theme file, as the site serves them.
#[cfg(test)]
pub fn served() -> String {
    let folder = std::fs::read_dir("src/content/en/themes").unwrap();
    let mut paths: Vec<_> = folder.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
        .iter()
        .map(|path| std::fs::read_to_string(path).unwrap() + "\n")
        .collect()
}
