//! The game on screen, and what pointers, keys and Hint do to it.

mod board;
pub mod view;
mod words;

use super::speech;
use crate::model::unicode::Unicode;
use crate::model::{Cell, Line, Speller};
use crate::play::{Echoes, Game, Key, Move, Pointer, Readout, Selection, Verdict, cursor};
use crate::say;
use crate::ui::{Effect, Turn};

#[derive(Debug)]
pub enum Message {
    PointerDown(Pointer),
    PointerMove(Pointer),
    PointerUp(Pointer),
    PointerLost(i32),
    /// A click on the grid, from a pointer or not.
    Click(Option<Cell>),
    Focus(Cell),
    Key(Key, Cell),
    /// Wherever the focus is.
    Escape,
    Hint,
    Choose(usize),
    Read(Readout),
}

impl Message {
    pub fn can_make_progress(&self) -> bool {
        use Message::*;
        matches!(
            self,
            PointerUp(_) | Click(_) | Key(..) | Hint | Choose(_) | Read(_)
        )
    }
}

/// What the last move left on the board for a moment.
#[derive(Clone, Copy, PartialEq)]
enum Trace {
    Miss(Line),
    Revealed(Line),
}

pub struct Round {
    pub game: Game,
    pub selection: Selection,
    cursor: Cell,
    trace: Option<Trace>,
    /// Counts moves, so that two equal misses each fade.
    moves: u32,
    echoes: Echoes,
    unicode: &'static dyn Unicode,
}

impl Round {
    pub fn new(game: Game, unicode: &'static dyn Unicode) -> Self {
        Self {
            game,
            selection: Selection::default(),
            cursor: Cell::default(),
            trace: None,
            moves: 0,
            echoes: Echoes::default(),
            unicode,
        }
    }

    pub fn replace(&mut self, game: Game) {
        *self = Self::new(game, self.unicode);
    }

    pub fn pass_time(&mut self, millis: u32) {
        self.game.progress.millis = self.game.progress.millis.saturating_add(millis);
    }

    /// The game has changed in another tab.
    pub fn after_news(&mut self, turn: &mut Turn) {
        if self.is_over() {
            self.selection = Selection::default();
        }
        turn.say(speech::standing(&self.game));
    }

    pub fn update(&mut self, message: Message, turn: &mut Turn) {
        let (grid, is_over) = (self.game.puzzle().grid(), self.is_over());
        let selection = &mut self.selection;
        match message {
            Message::PointerDown(_) if is_over => {}
            Message::PointerDown(pointer) => selection.press(pointer),
            Message::PointerMove(pointer) => match selection.pressed_by(pointer.id) {
                Some(_) => selection.drag(pointer, grid),
                None => selection.hover(pointer.cell),
            },
            Message::PointerUp(pointer) => self.release(pointer, turn),
            Message::PointerLost(id) => match selection.pressed_by(id) {
                Some(_) => selection.abandon_presses(),
                None => selection.hover(None),
            },
            Message::Click(cell) => self.click(cell, turn),
            Message::Focus(cell) => {
                selection.aim(cell);
                self.cursor = cell;
            }
            Message::Key(key, cell) => self.press_key(key, cell, turn),
            Message::Escape if selection.line().is_none() => {}
            Message::Escape => {
                *selection = Selection::default();
                self.play(Move::Cancel, turn);
            }
            Message::Hint => self.hint(turn),
            Message::Choose(word) if word >= self.game.progress.word_count() => {}
            Message::Choose(word) => {
                self.game.progress.choose(word);
                turn.say(speech::about_word(&self.game, word));
            }
            Message::Read(readout) => turn.say(speech::readout(&self.game, self.cursor, readout)),
        }
    }

    fn is_over(&self) -> bool {
        self.game.progress.is_won()
    }

    fn release(&mut self, pointer: Pointer, turn: &mut Turn) {
        let pressed = self.selection.pressed_by(pointer.id).or(pointer.cell);
        let moves = self.selection.release(pointer, self.game.puzzle().grid());
        if let Some(cell) = pressed.filter(|_| !pointer.doubtful || !moves.is_empty()) {
            self.echoes.expect(cell, turn.now.millis);
        }
        for made in moves {
            // Two thumbs make a start and its end at once, and only the end is news.
            turn.said.clear();
            self.play(made, turn);
        }
    }

    /// A click that no pointer accounts for is a screen reader's double tap.
    fn click(&mut self, cell: Option<Cell>, turn: &mut Turn) {
        let echo = self.echoes.absorb(cell, turn.now.millis);
        if let Some(cell) = cell.filter(|_| !echo && !self.is_over()) {
            self.cursor = cell;
            let made = self.selection.tap(cell);
            self.play(made, turn);
        }
    }

    fn press_key(&mut self, key: Key, at: Cell, turn: &mut Turn) {
        self.cursor = at;
        let grid = self.game.puzzle().grid();
        let to = match key {
            Key::Step(direction) => cursor::ray(grid, at, direction, 1).end(),
            Key::Edge(direction) => cursor::edge(grid, at, direction),
            Key::Corner(first, then) => cursor::edge(grid, cursor::edge(grid, at, first), then),
            Key::Letter(typed) => {
                let letter = &self.capital(typed);
                match cursor::next_letter(grid, at, letter) {
                    Some(cell) => cell,
                    None => return turn.say(say::NoSuchLetter { letter }.text()),
                }
            }
            Key::Select if self.is_over() => return,
            Key::Select => {
                let made = self.selection.enter(at);
                return self.play(made, turn);
            }
            Key::Hint => {
                self.hint(turn);
                self.cursor
            }
            Key::Read(readout) => return turn.say(speech::readout(&self.game, at, readout)),
        };
        self.cursor = to;
        self.selection.aim_by_key(to);
        turn.run(Effect::Focus(to));
    }

    fn capital(&self, typed: String) -> String {
        let language = &self.game.puzzle().about().language;
        let speller = Speller {
            unicode: self.unicode,
            language,
            plain: false,
        };
        Some(speller.letters(&typed).concat())
            .filter(|it| !it.is_empty())
            .unwrap_or(typed)
    }

    fn play(&mut self, made: Move, turn: &mut Turn) {
        self.moves += 1;
        self.trace = None;
        match made {
            Move::Start(cell) => turn.say(speech::start(&self.game, cell)),
            Move::Cancel => turn.say(say::Cancelled.text()),
            Move::Sweep(line) => {
                let verdict = self.game.sweep(line);
                turn.say(speech::verdict(&self.game, verdict, line));
                match verdict {
                    Verdict::Found(_) => turn.say(speech::standing(&self.game)),
                    Verdict::Miss | Verdict::Elsewhere(_) => self.trace = Some(Trace::Miss(line)),
                    Verdict::AlreadyFound(_) => {}
                }
            }
        }
    }

    fn hint(&mut self, turn: &mut Turn) {
        let Some((word, line)) = self.game.hint() else {
            return turn.say(speech::standing(&self.game));
        };
        self.selection = Selection::default();
        self.cursor = line.start();
        self.trace = self
            .game
            .progress
            .is_found(word)
            .then_some(Trace::Revealed(line));
        turn.say(speech::hint(&self.game, word));
        if self.trace.is_some() {
            turn.say(speech::standing(&self.game));
        }
    }
}
