//! The pages, drawn a sheet at a time so that the page never freezes.

use super::batch::Batch;
use super::look::{Keys, Look};
use crate::records::SetKind;
use crate::say;
use crate::sheet::{Element, LARGE_PRINT, Length, Page};
use crate::ui::Node;
use crate::ui::paper::{self, Paper};
use std::collections::VecDeque;
use std::rc::Rc;

#[derive(Clone, Copy, PartialEq)]
enum Task {
    TitlePage,
    Puzzle(usize),
    Key(usize),
}

#[derive(Clone)]
pub struct Leaf {
    paper: Paper,
    language: String,
    parts: Rc<Vec<Node>>,
    /// Different for each that is drawn.
    serial: u32,
    /// The place of the board that it shows, or of the last.
    pub board: usize,
    pub is_key: bool,
}

impl Leaf {
    pub fn view(&self) -> Node {
        self.paper
            .blank(&self.language)
            .key(self.serial)
            .kept_list(&self.parts)
    }
}

#[derive(Default)]
pub struct Pile {
    tasks: VecDeque<(Paper, Task)>,
    total: usize,
    /// The chosen paper's come first.
    leaves: Vec<Leaf>,
    /// Keys that wait for a page to fill.
    quarters: Vec<Vec<Element>>,
    serial: u32,
    /// In large print, the size of the letters of a grid that can't have it.
    small_letters: Option<Length>,
    lacks_a_code: bool,
}

impl Pile {
    pub fn clear(&mut self) {
        *self = Self {
            serial: self.serial,
            ..Self::default()
        };
    }

    /// One board on the usual paper is laid out for the others too, so that it suits whatever the
    /// browser's dialog is set to. For many boards that would take too long.
    pub fn start(&mut self, batch: &Batch, look: &Look) {
        self.clear();
        let count = batch.boards().len();
        let papers = match (count, look.paper) {
            (0, _) => &[][..],
            (1, Paper::Upright) => &Paper::ALL,
            _ => &[look.paper],
        };
        let title = matches!(batch.set.kind, SetKind::Booklet(_)).then_some(Task::TitlePage);
        let keys = (0..count)
            .map(Task::Key)
            .filter(|_| look.keys != Keys::None);
        let tasks = title
            .into_iter()
            .chain((0..count).map(Task::Puzzle))
            .chain(keys);
        for &paper in papers {
            self.tasks.extend(tasks.clone().map(|task| (paper, task)));
        }
        self.total = self.tasks.len();
    }

    pub fn is_drawing(&self) -> bool {
        !self.tasks.is_empty()
    }

    pub fn percent(&self) -> usize {
        (self.total - self.tasks.len()) * 100 / self.total.max(1)
    }

    /// Those of the chosen paper.
    pub fn leaves(&self) -> &[Leaf] {
        let mut papers = self.leaves.chunk_by(|a, b| a.paper == b.paper);
        papers.next().unwrap_or_default()
    }

    pub fn work(&mut self, batch: &Batch, look: &Look) {
        let Some((paper, task)) = self.tasks.pop_front() else {
            return;
        };
        let (boards, kind) = (batch.boards(), batch.set.kind);
        let is_booklet = matches!(kind, SetKind::Booklet(_));
        let page = if is_booklet {
            paper.page().above_its_number()
        } else {
            paper.page()
        };
        let (board, is_key) = match task {
            Task::TitlePage => (0, false),
            Task::Puzzle(board) => (board, false),
            Task::Key(board) => (board, true),
        };
        let sheet = look.sheet(&boards[board], is_key, batch.place_of(board));
        let pages = match task {
            Task::TitlePage => vec![title_page(batch, page)],
            Task::Key(_) if look.keys == Keys::FourToAPage => {
                self.quarters.extend(sheet.pages(page.quarter()).contents);
                let is_last = board + 1 == boards.len();
                let mut pages = Vec::new();
                while self.quarters.len() >= if is_last { 1 } else { 4 } {
                    let count = self.quarters.len().min(4);
                    pages.push(page.four_up(self.quarters.drain(..count).collect()));
                }
                pages
            }
            _ => {
                let pages = sheet.pages(page);
                if paper == look.paper && !is_key {
                    self.lacks_a_code |= look.has_code && sheet.code.is_none();
                    let is_small = look.is_large && pages.letter_size < LARGE_PRINT;
                    self.small_letters =
                        self.small_letters.or(is_small.then_some(pages.letter_size));
                }
                pages.contents
            }
        };
        for mut parts in pages {
            if is_booklet && task != Task::TitlePage {
                let before = self.leaves.iter().filter(|it| it.paper == paper).count();
                parts.push(paper.page().number(before + 1));
            }
            self.serial += 1;
            self.leaves.push(Leaf {
                paper,
                language: boards[board].about().language.clone(),
                parts: Rc::new(parts.iter().map(paper::node).collect()),
                serial: self.serial,
                board,
                is_key,
            });
        }
    }

    /// What was asked for and could not be had.
    pub fn remarks(&self) -> impl Iterator<Item = String> {
        let small = self.small_letters.map(|size| {
            say::NotLargePrint {
                points: size as usize / 10,
            }
            .text()
        });
        small
            .into_iter()
            .chain(self.lacks_a_code.then(|| say::NoRoomForCode.text()))
    }

    pub fn view(&self) -> impl Iterator<Item = Node> {
        let papers = self.leaves.chunk_by(|a, b| a.paper == b.paper);
        papers.map(|leaves| leaves[0].paper.holding(leaves.iter().map(Leaf::view)))
    }
}

fn title_page(batch: &Batch, page: Page) -> Vec<Element> {
    let mut pictures = Vec::new();
    for board in batch.boards() {
        let picture = board.about().picture.as_str();
        if !picture.is_empty() && !pictures.contains(&picture) {
            pictures.push(picture);
        }
    }
    let mut about = say::PuzzleCount {
        count: batch.boards().len(),
    }
    .text();
    if let SetKind::Booklet(level) = batch.set.kind {
        about.extend([" · ", &say::LevelName { level }.text()]);
    }
    page.title_page(&batch.set.title, &about, &pictures)
}
