//! Turning drags, taps and keys into lines.

use super::cursor::ray;
use crate::model::{Cell, Direction, Grid, Line};

/// How far a tap may slip, in pixels, before it is a drag.
const TAP_SLIP: f32 = 16.0;
/// One thumb on a start, the other on its end.
const MOST_PRESSES: usize = 2;

#[derive(Clone, Copy, Debug)]
pub struct Pointer {
    pub id: i32,
    /// The cell under the pointer, if it is over the board.
    pub cell: Option<Cell>,
    /// Cells from the board's top left corner, also off the board.
    pub x: f32,
    pub y: f32,
    pub cell_pixels: f32,
    /// No other finger is down anywhere.
    pub alone: bool,
    /// It may not be meant for this place, so it can drag but not tap.
    pub doubtful: bool,
}

/// What a gesture comes to, whichever device made it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    Start(Cell),
    Cancel,
    Sweep(Line),
}

#[derive(Clone, Copy)]
struct Press {
    down: Pointer,
    cell: Cell,
    dragged: Option<Line>,
}

#[derive(Default)]
pub struct Selection {
    /// A tapped start that waits for its end.
    start: Option<Cell>,
    /// The end that the start would get if it were chosen now.
    aim: Option<Cell>,
    /// The keyboard is choosing the end, so a passing mouse has no say.
    keyed: bool,
    /// Oldest first. A drag is always alone.
    presses: Vec<Press>,
}

impl Selection {
    /// What is highlighted, and exactly what will be checked.
    pub fn line(&self) -> Option<Line> {
        if let Some(dragged) = self.dragged() {
            return Some(dragged);
        }
        let mut start = self.start;
        let mut line = start.map(|start| Line::between(start, self.aim.unwrap_or(start)));
        for press in self.presses.iter().filter(|press| !press.down.doubtful) {
            let joined = start.and_then(|start| joining(start, press.cell));
            line = joined.or(Some(Line::between(press.cell, press.cell)));
            start = joined.is_none().then_some(press.cell);
        }
        line
    }

    pub fn start(&self) -> Option<Cell> {
        self.start
    }

    pub fn fingers(&self) -> usize {
        self.presses.len()
    }

    pub fn is_dragging(&self) -> bool {
        self.dragged().is_some()
    }

    fn dragged(&self) -> Option<Line> {
        self.presses.first()?.dragged
    }

    /// The cell that a pointer went down on, if it is being followed.
    pub fn pressed_by(&self, pointer_id: i32) -> Option<Cell> {
        Some(self.presses[self.place_of(pointer_id)?].cell)
    }

    fn place_of(&self, pointer_id: i32) -> Option<usize> {
        self.presses.iter().position(|it| it.down.id == pointer_id)
    }

    pub fn press(&mut self, down: Pointer) {
        if down.alone {
            self.abandon_presses();
        }
        if self.presses.len() < MOST_PRESSES && !self.is_dragging() {
            self.presses.extend(down.cell.map(|cell| Press {
                down,
                cell,
                dragged: None,
            }));
        }
    }

    pub fn hover(&mut self, cell: Option<Cell>) {
        if !self.keyed {
            self.aim = cell;
        }
    }

    /// Follows the focus, which a screen reader can move without any key reaching the page.
    pub fn aim(&mut self, cell: Cell) {
        self.aim = Some(cell);
    }

    pub fn aim_by_key(&mut self, cell: Cell) {
        (self.aim, self.keyed) = (Some(cell), true);
    }

    pub fn drag(&mut self, pointer: Pointer, grid: &Grid) {
        let Some(place) = self.place_of(pointer.id) else {
            return;
        };
        let mut press = self.presses[place];
        let (across, down) = (pointer.x - press.down.x, pointer.y - press.down.y);
        let slip = TAP_SLIP / pointer.cell_pixels;
        let left_cell =
            pointer.cell != Some(press.cell) && across * across + down * down > slip * slip;
        if left_cell || press.dragged.is_some() {
            press.dragged = Some(snap(press.cell, pointer, grid));
            *self = Self {
                presses: vec![press],
                ..Self::default()
            };
        }
    }

    /// Taps count in the order that they went down, whichever finger lifts first.
    pub fn release(&mut self, pointer: Pointer, grid: &Grid) -> Vec<Move> {
        self.drag(pointer, grid);
        let ended = self.place_of(pointer.id).map_or(0, |place| place + 1);
        let ended: Vec<Press> = self.presses.drain(..ended).collect();
        let moves = ended.into_iter().filter_map(|press| match press.dragged {
            Some(line) => Some(sweep_or_cancel(line)),
            None if press.down.doubtful => None,
            None => Some(self.tap(press.cell)),
        });
        moves.collect()
    }

    /// Forgets presses whose end will never come. A tapped start stays.
    pub fn abandon_presses(&mut self) {
        self.presses.clear();
    }

    pub fn tap(&mut self, cell: Cell) -> Move {
        (self.aim, self.keyed) = (None, false);
        match self.start.take().and_then(|start| joining(start, cell)) {
            Some(line) => sweep_or_cancel(line),
            None => {
                self.start = Some(cell);
                Move::Start(cell)
            }
        }
    }

    /// Enter ends the line that is highlighted, also one that a mouse is aiming.
    pub fn enter(&mut self, cursor: Cell) -> Move {
        let highlighted = self.line().filter(|line| line.length() > 1);
        self.abandon_presses();
        if let Some(line) = highlighted {
            self.start = Some(line.start());
        }
        let made = self.tap(highlighted.map_or(cursor, Line::end));
        self.keyed = true;
        made
    }
}

fn sweep_or_cancel(line: Line) -> Move {
    if line.length() > 1 {
        Move::Sweep(line)
    } else {
        Move::Cancel
    }
}

fn joining(start: Cell, end: Cell) -> Option<Line> {
    Some(Line::between(start, end)).filter(|line| line.end() == end)
}

/// The line along the ray nearest to the pointer, as far as the pointer or the board's edge.
fn snap(anchor: Cell, pointer: Pointer, grid: &Grid) -> Line {
    let across = pointer.x - (anchor.col as f32 + 0.5);
    let down = pointer.y - (anchor.row as f32 + 0.5);
    let (mut nearest, mut furthest, mut steps) = (Direction::Right, 0.0, 0.0);
    for direction in Direction::ALL {
        let (rows, cols) = direction.step();
        let step_length = ((rows * rows + cols * cols) as f32).sqrt();
        let reach = (down * rows as f32 + across * cols as f32) / step_length;
        if reach > furthest {
            (nearest, furthest, steps) = (direction, reach, reach / step_length);
        }
    }
    ray(grid, anchor, nearest, (steps + 0.5) as usize)
}

#[cfg(test)]
mod tests;
