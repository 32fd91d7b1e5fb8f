//! Fitting a sheet to a size of paper.

use super::board::fullest;
use super::drawing::{Area, Element, Length};
use super::list::{Entries, List};
use super::{GAP, LARGE_PRINT, Sheet};

/// The part of a page that is printed on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Page {
    pub width: Length,
    pub height: Length,
}

/// The smallest type that is worth it to keep a list on one page.
const SMALLEST_TYPE: Length = 90;
/// The cell that goes with it.
const SMALLEST_CELL: Length = 108;

pub struct Pages {
    /// What is drawn on each.
    pub contents: Vec<Vec<Element>>,
    pub letter_size: Length,
}

impl Sheet<'_> {
    /// One page, unless the list would be too small to read there.
    pub fn pages(&self, page: Page) -> Pages {
        let ((header, top), (footer, foot)) =
            (self.header(page.width, true), self.footer(page.width));
        let body = Area {
            x: 0,
            y: top,
            width: page.width,
            height: (page.height - top - foot).max(page.height / 4),
        };
        let entries = Entries::of(self.puzzle, self.side);
        let is_beside = page.width > page.height;
        let plan = (self.on_one_page(&entries, body, is_beside))
            .unwrap_or_else(|| self.flowing(&entries, body, is_beside));
        let board = self.board(plan.cell);
        let ((width, height), list) = (board.size(), &plan.list);
        let (board_at, list_at) = if is_beside {
            let list_top = ((height - list.height(0)) / 2).clamp(0, 2 * GAP);
            ((0, top), (page.width - list.width, top + list_top))
        } else {
            let spare = ((body.height - height - GAP - list.height(0)) / 3).clamp(0, 2 * GAP);
            (
                ((page.width - width) / 2, top + spare),
                (0, top + height + GAP + 2 * spare),
            )
        };
        let (listed, done) = list.draw(0, list_at.0, list_at.1, top + body.height - list_at.1);
        let footer = footer.moved(0, page.height - foot, 1);
        let mut contents = vec![vec![
            header,
            board.draw(board_at.0, board_at.1),
            listed,
            footer,
        ]];
        contents.extend(self.overleaf(&entries, list.size, done, page));
        Pages {
            contents,
            letter_size: board.letter_size(),
        }
    }

    /// The best balance of the board and the list. The board counts double.
    fn on_one_page<'e>(
        &self,
        entries: &'e Entries,
        body: Area,
        is_beside: bool,
    ) -> Option<Plan<'e>> {
        let largest = self.largest_cell(body.width, body.height);
        let (sizes, least) = match self.is_large {
            true => (LARGE_PRINT..=325, self.large_cell().min(largest)),
            false => (
                SMALLEST_TYPE..=200,
                (largest * 3 / 5).max(SMALLEST_CELL.min(largest * 3 / 4)),
            ),
        };
        let plan = |size| match is_beside {
            true => (0..=8).find_map(|step| {
                let plan =
                    self.beside(entries, size, body, largest - (largest - least) * step / 8)?;
                (plan.list.height(0) <= body.height && !plan.list.is_cut).then_some(plan)
            }),
            false => {
                let list = List::new(entries, size, body.width);
                let cell = self.largest_cell(body.width, body.height - GAP - list.height(0));
                (cell >= least && !list.is_cut).then_some(Plan { cell, list })
            }
        };
        let merit = |it: &Plan| it.cell * it.cell * it.list.size;
        sizes.step_by(10).filter_map(plan).max_by_key(merit)
    }

    /// The list begins where there is room, and goes on overleaf.
    fn flowing<'e>(&self, entries: &'e Entries, body: Area, is_beside: bool) -> Plan<'e> {
        let (size, cell) = (
            self.reading_size(),
            self.largest_cell(body.width, body.height),
        );
        let beside = is_beside.then(|| self.beside(entries, size, body, cell));
        match beside.map(|plan| plan.filter(|it| !it.list.is_cut)) {
            Some(Some(plan)) => plan,
            Some(None) => Plan {
                cell,
                list: List::new(entries, size, 0),
            },
            None => Plan {
                cell,
                list: List::new(entries, size, body.width),
            },
        }
    }

    /// `None` if the board leaves no room for a list.
    fn beside<'e>(
        &self,
        entries: &'e Entries,
        size: Length,
        body: Area,
        cell: Length,
    ) -> Option<Plan<'e>> {
        let width = body.width - self.board(cell).size().0 - 2 * GAP;
        (width > 6 * size).then(|| Plan {
            cell,
            list: List::new(entries, size, width),
        })
    }

    fn overleaf(
        &self,
        entries: &Entries,
        size: Length,
        mut done: usize,
        page: Page,
    ) -> Vec<Vec<Element>> {
        let (list, mut pages) = (List::new(entries, size, page.width), Vec::new());
        while done < list.count() {
            let (header, top) = self.header(page.width, false);
            // An entry taller than a page still gets one, rather than being left out.
            let (listed, count) =
                list.draw(done, 0, top, (page.height - top).max(list.height_of(done)));
            pages.push(vec![header, listed]);
            done += count;
        }
        pages
    }

    /// The least that holds large print.
    fn large_cell(&self) -> Length {
        LARGE_PRINT * 100 / fullest(self.puzzle) + 1
    }
}

struct Plan<'a> {
    cell: Length,
    list: List<'a>,
}
