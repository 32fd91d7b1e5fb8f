//! What sets a daily puzzle apart: its date, and a result to pass on.

use crate::play::{Day, Game, Hint, Origin, Score};
use crate::records::Results;
use crate::say;
use crate::ui::pieces;

pub fn date_of(game: &Game) -> Option<Day> {
    match game.origin {
        Origin::Daily(day) => Some(day),
        _ => None,
    }
}

pub fn is_past(game: &Game, today: Day) -> bool {
    date_of(game).is_some_and(|day| day < today)
}

pub fn title(game: &Game) -> String {
    let title = pieces::title(game.puzzle());
    match date_of(game) {
        Some(_) => say::DailyTitle { title: &title }.text(),
        None => title,
    }
}

/// A square for each word in the order found, and no letter or position.
pub fn result_text(game: &Game, results: &Results, today: Day) -> Option<String> {
    let square = |&word: &usize| match game.progress.hints()[word] {
        Hint::None => "🟩",
        Hint::Revealed => "⬜",
        _ => "🟨",
    };
    let Score { hints, millis } = game.progress.score();
    let lines = [
        say::ResultHeading {
            date: &say::iso_date(date_of(game)?),
        }
        .text(),
        game.progress.found().iter().map(square).collect(),
        say::Score {
            hints,
            time: &say::time(millis),
        }
        .text(),
        say::Streak {
            days: results.streak(today),
        }
        .text(),
    ];
    Some(lines.join("\n"))
}
