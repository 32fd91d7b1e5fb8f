//! The menu's levels, theme and daily puzzle.

use super::saves::Saves;
use super::settings;
use crate::deal::Themes;
use crate::play::{Day, Game, Level};
use crate::say;
use crate::ui::Node;

pub fn view(game: &Game, saves: &Saves, themes: &Themes, today: Day) -> Node {
    let (settings, results) = (saves.settings(), saves.results());
    let level = |level: Level| {
        Node::new("#level")
            .number("value", level as usize)
            .current(level == settings.level)
            .text_in("b", &say::LevelName { level }.text())
            .text_in("small", &say::LevelSummary { level }.text())
    };
    let theme = match themes.named(&settings.theme) {
        Some(theme) => say::ThemeChosen {
            title: &theme.title,
        }
        .text(),
        None => say::ThemeByChance.text(),
    };
    let daily = [
        match (
            results.daily(today, themes.language()),
            saves.shelf().daily(today, themes.language()),
        ) {
            (Some((outcome, _)), _) if outcome.progress.is_won() => say::DailySolved.text(),
            (Some(_), _) => say::DailyGivenUp.text(),
            (_, Some(daily)) if daily.progress.is_begun() => say::DailyBegun.text(),
            // Format version 1 kept only the date.
            _ if results.streak_days().contains(&today)
                && results.dailies(today).next().is_none() =>
            {
                say::DailySolved.text()
            }
            _ => say::DailyOpen.text(),
        },
        say::Streak {
            days: results.streak(today),
        }
        .text(),
    ];
    Node::new("#menu")
        .list_in("#levels", Level::ALL.map(level))
        .text_in("#theme", &theme)
        .text_in("#streak", &daily.join(" "))
        .shown_in("[data-action=ask-give-up]", !game.progress.is_over())
        .part(settings::view(settings))
}
