//! A sheet as a table, for a word processor or a spreadsheet.

use super::board::{dotted, message_cells};
use super::drawing::escaped;
use super::list::Entries;
use super::{Sheet, Side};
use crate::model::Cell;

/// The width of a page's text, in points.
const WIDTH: usize = 450;
const LARGEST_CELL: usize = 30;

/// One row for each of the grid's, between the title and the list.
#[derive(Debug, PartialEq)]
pub struct Table {
    pub html: String,
    /// With tabs between the cells.
    pub plain: String,
}

struct Part {
    text: String,
    span: usize,
    style: String,
}

impl Sheet<'_> {
    pub fn table(&self) -> Table {
        let cols = self.puzzle.size().width;
        let side = (WIDTH / cols).min(LARGEST_CELL);
        let whole = |text: &str, style: &str| {
            vec![Part {
                text: text.into(),
                span: cols,
                style: style.into(),
            }]
        };
        let heading = [&*self.captions.title, &self.captions.tag].join(" ");
        let mut rows = vec![whole(
            heading.trim_ascii(),
            "font-size:18pt;font-weight:bold",
        )];
        rows.extend(self.grid_rows(side));
        rows.push(whole("", ""));
        rows.extend(self.list_rows(cols));
        rows.extend(
            self.captions
                .notes
                .iter()
                .map(|it| whole(it, "font-size:10pt")),
        );

        let mut table = Table {
            html: format!(
                "<meta charset=\"utf-8\"><table lang=\"{}\" width=\"{}\" cellspacing=\"0\" \
                 style=\"border-collapse:collapse;font-family:Arial,sans-serif\">{}",
                escaped(&self.puzzle.about().language),
                cols * (side * 4 / 3),
                format!("<col width=\"{}\">", side * 4 / 3).repeat(cols),
            ),
            plain: String::new(),
        };
        rows.iter().for_each(|row| table.add(row));
        table.html += "</table>";
        table
    }

    fn grid_rows(&self, side: usize) -> Vec<Vec<Part>> {
        let puzzle = self.puzzle;
        let lines = puzzle
            .all_placements()
            .iter()
            .flat_map(|it| it.line.cells());
        let (answers, dots) = (
            Vec::from_iter(lines.chain(message_cells(puzzle))),
            dotted(puzzle),
        );
        let letters = puzzle.shown_letters();
        let part = |cell: Cell| {
            let Some((_, letter)) = letters.iter().find(|it| it.0 == cell) else {
                return (String::new(), "");
            };
            match (self.side, answers.contains(&cell)) {
                (Side::Puzzle, _) if dots.contains(&cell) => (format!("{letter}\u{323}"), ""),
                (Side::Puzzle, _) => (letter.clone(), ""),
                (_, true) => (letter.clone(), "font-weight:bold;background:#e4e4e4"),
                (Side::Key, false) => (letter.clone(), "color:#808080"),
                (Side::BareKey, false) => (" ".into(), ""),
            }
        };
        let part = |cell| {
            let (text, extra) = part(cell);
            let border = if text.is_empty() {
                "none"
            } else {
                "0.5pt solid #bbb"
            };
            let style = format!(
                "width:{side}pt;height:{side}pt;padding:0;border:{border};\
                 text-align:center;font-size:{}pt;{extra}",
                side * 3 / 5
            );
            Part {
                text,
                span: 1,
                style,
            }
        };
        let size = puzzle.size();
        let row = |row| (0..size.width).map(|col| part(Cell { row, col })).collect();
        (0..size.height).map(row).collect()
    }

    /// Words come a few to a row, and clues one.
    fn list_rows(&self, cols: usize) -> Vec<Vec<Part>> {
        let entries = Entries::of(self.puzzle, self.side);
        let across = if entries.is_numbered {
            1
        } else {
            (cols / 4).min(4)
        };
        let part = |index: usize| Part {
            text: match entries.texts.get(index) {
                Some(text) if entries.is_numbered => format!("{}. {text}", index + 1),
                text => text.cloned().unwrap_or_default(),
            },
            span: (cols + index % across) / across,
            style: "font-size:12pt".into(),
        };
        let row = |first| (first..first + across).map(part).collect();
        (0..entries.texts.len()).step_by(across).map(row).collect()
    }
}

impl Table {
    fn add(&mut self, row: &[Part]) {
        let texts = Vec::from_iter(row.iter().map(|it| as_text(&it.text)));
        self.plain.extend([&texts.join("\t"), "\n"]);
        self.html += "<tr>";
        for (Part { span, style, .. }, text) in row.iter().zip(&texts) {
            // Calc and Excel each have their own way to be told that a cell is no number or date.
            self.html += &format!(
                "<td colspan=\"{span}\" dir=\"auto\" sdnum=\"1033;0;@\" \
                 style=\"mso-number-format:'\\@';{style}\">{}</td>",
                escaped(text)
            );
        }
        self.html += "</tr>\n";
    }
}

/// An invisible joiner keeps a spreadsheet from taking the start for a formula or a quotation.
fn as_text(text: &str) -> String {
    let text = text.replace(|it| it < ' ', " ");
    match text.trim_ascii().starts_with(['=', '+', '-', '@', '"']) {
        true => format!("\u{2060}{text}"),
        false => text,
    }
}
