//! The game on screen: what each move does to it, and what is said about that.

use super::say;
use crate::format::Score;
use crate::model::{Cell, Line};
use crate::play::{Game, Hint, Move, Selection, Verdict};

/// What the last move left on the board for a moment.
#[derive(Clone, Copy, PartialEq)]
pub enum Trace {
    Miss(Line),
    Revealed(Line),
}

pub struct Round {
    pub game: Game,
    pub selection: Selection,
    pub cursor: Cell,
    pub trace: Option<Trace>,
    /// Counts moves, so that two equal misses each fade.
    pub moves: u32,
}

impl Round {
    pub fn new(game: Game) -> Self {
        Self {
            game,
            selection: Selection::default(),
            cursor: Cell::default(),
            trace: None,
            moves: 0,
        }
    }

    pub fn point_at(&mut self, cell: Cell) {
        self.cursor = cell;
        self.selection.aim(cell);
    }

    /// Plays a move and returns what to say.
    pub fn play(&mut self, made: Move) -> String {
        self.moves += 1;
        self.trace = None;
        match made {
            Move::Start(cell) => {
                let letter = self.game.puzzle().grid().get(cell).unwrap_or_default();
                format!(
                    "Start at {letter}, {}. Now choose the other end.",
                    say::position(cell)
                )
            }
            Move::Cancel => "Selection cancelled.".into(),
            Move::Sweep(line) => self.sweep(line),
        }
    }

    fn sweep(&mut self, line: Line) -> String {
        let verdict = self.game.sweep(line);
        if matches!(verdict, Verdict::Miss | Verdict::Elsewhere(_)) {
            self.trace = Some(Trace::Miss(line));
        }
        let label = |word| say::embedded(&self.game.word(word).label);
        match verdict {
            Verdict::Found(word) => format!("Found {}. {}", label(word), self.standing()),
            Verdict::AlreadyFound(word) => format!("You have already found {}.", label(word)),
            Verdict::Elsewhere(word) => {
                format!("Right letters, but {} is hidden elsewhere.", label(word))
            }
            Verdict::Miss => {
                format!(
                    "{} is not a word to find.",
                    self.game.puzzle().grid().read(line).join(" ")
                )
            }
        }
    }

    pub fn hint(&mut self) -> String {
        let Some((word, line)) = self.game.hint() else {
            return self.standing();
        };
        self.selection = Selection::default();
        self.cursor = line.start();
        self.trace = None;
        if self.game.is_found(word) {
            self.trace = Some(Trace::Revealed(line));
        }
        self.hint_so_far(word)
    }

    fn hint_so_far(&self, word: usize) -> String {
        let line = self.game.puzzle().placements()[word].line;
        let (start, way) = (
            say::position(line.start()),
            say::direction(line.direction()),
        );
        let label = self.name(word);
        match self.game.hints()[word] {
            Hint::None => format!("Press Hint for help with {label}."),
            Hint::Revealed => format!("{label} runs {way} from {start}. {}", self.standing()),
            Hint::Direction => format!("{label} runs {way} from {start}."),
            _ => format!("{label} starts at {start}."),
        }
    }

    pub fn choose(&mut self, word: usize) -> Option<String> {
        self.game.hints().get(word)?;
        self.game.choose(word);
        let label = self.name(word);
        Some(match self.game.is_found(word) {
            true => format!("You have already found {label}."),
            false => self.hint_so_far(word),
        })
    }

    /// How to speak of a word without answering a clue that is still open.
    pub fn name(&self, index: usize) -> String {
        let word = self.game.word(index);
        if word.clue.is_empty() || self.game.is_found(index) {
            word.label.clone()
        } else {
            format!("“{}”", word.clue)
        }
    }

    /// What is said when this game comes on screen.
    pub fn greeting(&self) -> String {
        if self.game.has_progress() {
            self.standing()
        } else {
            say::HOW_TO_PLAY.into()
        }
    }

    /// How many words are left, or how the game was won.
    pub fn standing(&self) -> String {
        match self.game.unfound().count() {
            0 => {
                let solved = format!("Solved in {}!", say::score(Score::of(&self.game)));
                match self.game.puzzle().about().message.as_str() {
                    "" => solved,
                    message => format!("{solved} {}", say::message(message)),
                }
            }
            left => format!("{} left.", say::count(left, "word")),
        }
    }
}
