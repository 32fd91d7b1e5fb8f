//! Starting, saving and going back to games.

use super::round::Round;
use super::store::{Slot, Store};
use super::{App, Effect, say};
use crate::format::{Score, Settings};
use crate::make::{self, Random};
use crate::model::{Origin, Puzzle};
use crate::play::{Game, Hint};

/// A game of the chosen level and theme, whose words are remembered as recent.
pub fn deal(settings: &mut Slot<Settings>, store: &mut Store, random: &mut Random) -> Game {
    settings.edit(store, |it| {
        let puzzle = make::deal(it.level, &it.theme, &mut it.recent, random);
        Game::new(puzzle, Origin::Dealt(it.level))
    })
}

impl App {
    pub(super) fn new_game(&mut self) {
        let game = deal(&mut self.settings, &mut self.store, &mut self.random);
        self.switch_to(game);
    }

    pub(super) fn daily(&mut self) {
        // Another release may have dealt another board for this date.
        let origin = Origin::Daily(self.now.day);
        self.shelf.refresh(&mut self.store);
        let kept = self.shelf.value.0.iter().find(|game| game.origin == origin);
        let puzzle = kept.map_or_else(|| make::daily(self.now.day), |it| it.puzzle().clone());
        self.open(puzzle, origin);
        self.show(None);
    }

    /// Plays a puzzle, from where it was left if it has been played before.
    pub(super) fn open(&mut self, puzzle: Puzzle, origin: Origin) {
        self.shelf.refresh(&mut self.store);
        let mut game = self
            .shelf
            .value
            .find(&puzzle)
            .cloned()
            .unwrap_or(Game::new(puzzle, origin));
        if origin != Origin::Own {
            game.origin = origin;
        }
        self.switch_to(game);
    }

    pub(super) fn resume(&mut self, place: usize) {
        if let Some(game) = self.shelf.value.0.get(place) {
            self.switch_to(game.clone());
            self.show(None);
        }
    }

    pub(super) fn undo(&mut self) {
        if let Some(game) = self.replaced.take() {
            self.switch_to(game);
            self.replaced = None;
        }
    }

    fn switch_to(&mut self, game: Game) {
        self.save();
        self.paper.forget_set();
        if std::mem::take(&mut self.address_has_link) {
            self.effects.push(Effect::ClearFragment);
        }
        let left = std::mem::replace(&mut self.round, Round::new(game)).game;
        if left.is_under_way() && left.puzzle() != self.round.game.puzzle() {
            self.replaced = Some(left);
        }
        self.save();
        self.say(self.round.greeting());
    }

    pub(super) fn save(&mut self) {
        let game = &mut self.round.game;
        self.shelf.edit(&mut self.store, |shelf| shelf.put(game));
        if game.is_won() {
            self.results
                .edit(&mut self.store, |results| results.add(game));
        }
        self.page_changed = true;
    }

    /// Saves a move and says what came of it.
    pub(super) fn after_move(&mut self, mut said: String) {
        self.save();
        let (game, results) = (&self.round.game, &self.results.value);
        if game.has_progress() {
            self.replaced = None;
        }
        match game.origin {
            _ if !game.is_won() => {}
            Origin::Dealt(level) if results.best[level as usize] == Some(Score::of(game)) => {
                said += " Your best yet."
            }
            Origin::Daily(_) => {
                said = format!("{said} {}.", say::streak(results.streak(self.now.day)))
            }
            _ => {}
        }
        self.say(said);
    }

    /// A square for each word in the order found, and no letter or position.
    pub(super) fn copy_result(&mut self) {
        let game = &self.round.game;
        let Origin::Daily(day) = game.origin else {
            return;
        };
        let mut text = format!("Word Search daily, {}\n", say::date(day));
        for &word in game.found() {
            text += match game.hints()[word] {
                Hint::None => "🟩",
                Hint::Revealed => "⬜",
                _ => "🟨",
            };
        }
        let streak = say::streak(self.results.value.streak(self.now.day));
        self.effects.push(Effect::Copy(format!(
            "{text}\n{}\n{streak}",
            say::score(Score::of(game))
        )));
    }
}
