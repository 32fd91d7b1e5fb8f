//! The list of words to find.

use crate::play::Game;
use crate::say;
use crate::ui::Node;
use crate::ui::pieces::{coloured, prompt, worded};

pub fn list(game: &Game) -> Node {
    let words = game.puzzle().placements().iter().map(|it| &it.word);
    let prompts = Vec::from_iter(words.clone().map(|word| prompt(game.puzzle(), word)));
    // A find must not change the columns.
    let widest = Vec::from_iter(words.map(|it| it.label.clone()).chain(prompts.clone()));
    let entries = prompts
        .iter()
        .enumerate()
        .map(|(index, prompt)| entry(game, index, prompt));
    worded(Node::new("#words"), game.puzzle(), &widest).list(entries)
}

fn entry(game: &Game, index: usize, prompt: &str) -> Node {
    let (word, is_found) = (game.word(index), game.progress.is_found(index));
    let name = is_found.then(|| say::WordFound { word: &word.label }.text());
    let button = Node::new("button")
        .number("value", index)
        .attribute("data-word", &word.letters.concat())
        .flag("data-found", is_found)
        .optional("aria-label", name.as_deref())
        .current(game.progress.chosen() == Some(index))
        .text_in("span", if is_found { &word.label } else { prompt });
    Node::new("#word").part(coloured(button, index))
}
