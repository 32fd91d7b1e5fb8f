//! The rules of the game and the studio, played through from presses to views with no browser.

mod backups;
mod dailies;
mod lists;
mod loading;
mod making;
mod markup;
mod pointing;
mod saving;
mod tabs;

use crate::testing::{Browser, Disk, Tab, fixture};
use crate::ui::{Effect, Event};

const EASY: &str = "0";
const CLASSIC: &str = "1";
const HARD: &str = "2";

fn make<'a>(tab: &'a mut Tab, words: &str) -> &'a mut Tab {
    tab.press("make").fill("list", words).press("create")
}

fn keep<'a>(tab: &'a mut Tab, name: &str, words: &str) -> &'a mut Tab {
    tab.fill("list", words)
        .fill("list-name", name)
        .press("keep")
}

/// The ids of the games that a section of the open menu lists.
fn listed(tab: &Tab, section: &str) -> Vec<String> {
    let rows = tab.page.find(section).having("aria-label");
    rows.iter()
        .map(|remove| remove.get("value").unwrap().into())
        .collect()
}

fn with_version_1(change: fn(String) -> String) -> Browser {
    let browser = Browser::default();
    for name in ["games", "settings", "results", "draft", "lists"] {
        let text = change(fixture(&format!("v1/{name}.txt")));
        browser
            .state()
            .items
            .insert(format!("wordsearch:{name}"), text);
    }
    browser
}
