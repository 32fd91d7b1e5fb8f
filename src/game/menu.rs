//! The menu's levels, themes, daily puzzle and settings.

use super::saves::Saves;
use crate::deal::Themes;
use crate::play::{Day, Level, Score};
use crate::say;
use crate::ui::Node;

pub fn view(saves: &Saves, themes: &Themes, today: Day) -> Node {
    let (settings, results) = (saves.settings(), saves.results());
    let level = |level: Level| {
        let best = |Score { hints, millis }| {
            say::Best {
                hints,
                time: &say::time(millis),
            }
            .text()
        };
        Node::new("#level")
            .number("value", level as usize)
            .current(level == settings.level)
            .text_in("b", &say::LevelName { level }.text())
            .text_in("small", &say::LevelSummary { level }.text())
            .text_in(".best", &results.best(level).map(best).unwrap_or_default())
    };
    let options = themes
        .all()
        .iter()
        .map(|theme| Node::option(&theme.id, &theme.title));
    let theme = Node::new("#theme")
        .list(std::iter::once(Node::option("", &say::SurpriseMe.text())).chain(options))
        .value(themes.named(&settings.theme).map_or("", |theme| &theme.id));
    let daily = [
        if results.has_solved_daily(today) {
            say::DailySolved.text()
        } else {
            say::DailyOpen.text()
        },
        say::Streak {
            days: results.streak(today),
        }
        .text(),
    ];
    Node::new("#menu")
        .list_in("#levels", Level::ALL.map(level))
        .part(theme)
        .text_in("#streak", &daily.join(" "))
        .checked_in("#show-clock", !settings.hide_clock)
}
