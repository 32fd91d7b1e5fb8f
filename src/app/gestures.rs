//! What pointers and clicks do on the grid.

use super::App;
use crate::model::Cell;
use crate::play::Pointer;

impl App {
    pub fn is_pressed(&self) -> bool {
        self.round.selection.fingers() > 0
    }

    /// Two fingers on the board may be a pinch. A thumb beside it does not count.
    pub fn has_one_finger(&self) -> bool {
        self.round.selection.fingers() == 1
    }

    /// Finding the cell under a pointer is slow, and a drag under way snaps by position alone.
    pub fn needs_cell(&self) -> bool {
        !self.round.selection.is_dragging()
    }

    pub(super) fn pointer_down(&mut self, pointer: Pointer) {
        if !self.round.game.is_won() {
            self.round.selection.press(pointer);
        }
    }

    pub(super) fn pointer_move(&mut self, pointer: Pointer) {
        let selection = &mut self.round.selection;
        match selection.pressed_by(pointer.id) {
            Some(_) => selection.drag(pointer, self.round.game.puzzle().grid()),
            None => selection.hover(pointer.cell),
        }
    }

    pub(super) fn pointer_up(&mut self, pointer: Pointer) {
        let selection = &mut self.round.selection;
        let pressed = selection.pressed_by(pointer.id).or(pointer.cell);
        let moves = selection.release(pointer, self.round.game.puzzle().grid());
        if let Some(cell) = pressed.filter(|_| !pointer.doubtful || !moves.is_empty()) {
            self.echoes.expect(cell, self.now.millis);
        }
        moves.into_iter().for_each(|made| self.play(made));
    }

    pub(super) fn pointer_lost(&mut self, id: i32) {
        let selection = &mut self.round.selection;
        match selection.pressed_by(id) {
            Some(_) => selection.abandon_presses(),
            None => selection.hover(None),
        }
    }

    /// A click that no pointer accounts for is a screen reader's double tap.
    pub(super) fn click(&mut self, cell: Option<Cell>) {
        let echo = self.echoes.absorb(cell, self.now.millis);
        if let Some(cell) = cell.filter(|_| !echo && !self.round.game.is_won()) {
            self.round.cursor = cell;
            let made = self.round.selection.tap(cell);
            self.play(made);
        }
    }
}
