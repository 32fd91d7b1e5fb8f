//! index.html and the programs must agree on their names.

use crate::game::App;
use crate::studio::Studio;
use crate::ui::Program;

const PAGE: &str = include_str!("../../index.html");

/// Each value of `attribute` in tags that begin with one of `tags`, with its owner's name.
fn values(tags: &[&str], attribute: &str) -> Vec<(&'static str, &'static str)> {
    let value =
        |tag: &'static str, name: &str| tag.split_once(&format!(" {name}=\""))?.1.split('"').next();
    let (mut owner, mut found) = ("", Vec::new());
    for tag in PAGE.split('<') {
        if tag.starts_with("template") {
            owner = "either";
        }
        owner = value(tag, "data-owner").unwrap_or(owner);
        if tags.iter().any(|it| tag.starts_with(it))
            && !tag.contains("readonly")
            && !tag.contains("\"file\"")
        {
            found.extend(value(tag, attribute).map(|name| (owner, name)));
        }
    }
    found
}

#[track_caller]
fn assert_handled(controls: Vec<(&str, &str)>, game: fn(&str) -> bool, studio: fn(&str) -> bool) {
    assert!(controls.len() > 10);
    for (owner, name) in controls {
        let owns = |scope: &str| owner == "either" || scope == format!("[data-owner={owner}]");
        let handled = (owns(App::SCOPE) && game(name)) || (owns(Studio::SCOPE) && studio(name));
        assert!(handled, "nothing in the {owner} handles {name}");
    }
}

#[test]
fn every_action_is_known_to_its_owner() {
    let actions = values(&["button"], "data-action");
    assert_handled(
        actions,
        |it| App::action(it, "1").is_some(),
        |it| Studio::action(it, "1").is_some(),
    );
}

#[test]
fn every_field_is_known_to_its_owner() {
    let fields = values(&["input", "select", "textarea"], "id");
    assert_handled(
        fields,
        |it| App::field(it, "1").is_some(),
        |it| Studio::field(it, "1").is_some(),
    );
}
