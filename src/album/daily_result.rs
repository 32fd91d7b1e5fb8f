//! A daily's result, to pass on.

use crate::format::envelope::encode;
use crate::play::{Date, Day, Hint};
use crate::records::{Invitation, Snapshot};
use crate::say;

/// A square for each word in the order found, and no letter or position. Then a link, if the game has an `address`.
pub fn text(records: &Snapshot, today: Day, address: Option<&str>) -> Option<String> {
    let results = &records.results;
    let game = &results.as_first_won(records.game.as_ref()?)?;
    let square = |&word: &usize| match game.progress.hints()[word] {
        Hint::None => "🟩",
        Hint::Revealed => "⬜",
        _ => "🟨",
    };
    let date = &Date::of(game.origin.date()?).to_string();
    let mut lines = vec![
        say::ResultHeading { date }.text(),
        game.progress.found().iter().map(square).collect(),
        say::score(game.progress.score()),
        say::Streak {
            days: results.streak(today),
        }
        .text(),
    ];
    lines.extend(address.map(|it| format!("{it}#{}", encode(&Invitation::to(game, true)))));
    Some(lines.join("\n"))
}
