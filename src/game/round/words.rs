//! The list of words to find.

use crate::play::Game;
use crate::say;
use crate::ui::Node;
use crate::ui::pieces::{coloured, worded};

pub fn list(game: &Game) -> Node {
    let entries = (0..game.progress.word_count()).map(|index| entry(game, index));
    worded(Node::new("#words"), game.puzzle()).list(entries)
}

fn entry(game: &Game, index: usize) -> Node {
    let (word, is_found) = (game.word(index), game.progress.is_found(index));
    let name = is_found.then(|| say::WordFound { word: &word.label }.text());
    let button = Node::new("button")
        .number("value", index)
        .attribute("data-word", &word.letters.concat())
        .flag("data-found", is_found)
        .optional("aria-label", name.as_deref())
        .current(game.progress.chosen() == Some(index))
        .text_in("span", if is_found { &word.label } else { word.prompt() });
    Node::new("#word").part(coloured(button, index))
}
