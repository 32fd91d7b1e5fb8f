//! The shapes, each drawn in a box that runs from −100 to 100 rightwards and downwards.

use super::Shape;
use Part::{Cut, Oval, Polygon};

pub struct Drawing {
    /// The least automatic width and height.
    pub least: (usize, usize),
    pub picture: &'static str,
    pub tint: u32,
    /// Whether only its right half is drawn.
    mirrored: bool,
    /// Each lies over those before it.
    parts: &'static [Part],
}

enum Part {
    /// Its middle, and its two radii.
    Oval(i16, i16, i16, i16),
    Polygon(&'static [(i16, i16)]),
    Cut(&'static Part),
}

impl Drawing {
    pub fn covers(&self, x: f32, y: f32) -> bool {
        let x = if self.mirrored { x.abs() } else { x };
        let top = self.parts.iter().rfind(|part| part.covers(x, y));
        top.is_some_and(|part| !matches!(part, Cut(_)))
    }
}

impl Part {
    fn covers(&self, x: f32, y: f32) -> bool {
        match *self {
            Oval(left, top, across, down) => {
                let x = (x - f32::from(left)) / f32::from(across);
                let y = (y - f32::from(top)) / f32::from(down);
                x * x + y * y <= 1.0
            }
            // A ray from a point inside crosses an odd number of sides.
            Polygon(corners) => {
                let corner = |index: usize| {
                    let (x, y) = corners[index % corners.len()];
                    (f32::from(x), f32::from(y))
                };
                let crosses = |&side: &usize| {
                    let ((x0, y0), (x1, y1)) = (corner(side), corner(side + 1));
                    (y0 > y) != (y1 > y) && x < x0 + (y - y0) * (x1 - x0) / (y1 - y0)
                };
                (0..corners.len()).filter(crosses).count() % 2 == 1
            }
            Cut(part) => part.covers(x, y),
        }
    }
}

impl Shape {
    #[rustfmt::skip]
    pub(super) fn drawing(self) -> Option<&'static Drawing> {
        Some(match self {
            Self::Rectangle => return None,
            Self::Circle => &Drawing { least: (11, 11), picture: "🔵", tint: 210, mirrored: true, parts: &[
                Oval(0, 0, 100, 100),
            ] },
            Self::Heart => &Drawing { least: (13, 12), picture: "❤️", tint: 350, mirrored: true, parts: &[
                Oval(52, -48, 48, 52),
                Polygon(&[(-1, -50), (99, -30), (88, 2), (-1, 106)]),
            ] },
            Self::Star => &Drawing { least: (17, 16), picture: "⭐", tint: 45, mirrored: true, parts: &[
                Polygon(&[(-1, -110), (30, -38), (106, -38), (106, -30), (48, 22), (70, 104), (60, 104), (-1, 56)]),
            ] },
            Self::Tree => &Drawing { least: (15, 17), picture: "🎄", tint: 135, mirrored: true, parts: &[
                Polygon(&[(-1, -106), (54, -52), (24, -52), (24, -46), (80, 6), (44, 6), (44, 12), (106, 68), (106, 76), (20, 76), (20, 100), (-1, 100)]),
            ] },
            Self::Egg => &Drawing { least: (11, 15), picture: "🥚", tint: 280, mirrored: true, parts: &[
                Oval(0, 24, 100, 124),
                Cut(&Polygon(&[(-1, 24), (101, 24), (101, 101), (-1, 101)])),
                Oval(0, 24, 100, 76),
            ] },
            Self::Pumpkin => &Drawing { least: (17, 16), picture: "🎃", tint: 28, mirrored: true, parts: &[
                Oval(36, 15, 64, 85),
                Oval(0, 17, 50, 83),
                Polygon(&[(-1, -100), (12, -100), (14, -50), (-1, -50)]),
                Cut(&Polygon(&[(41, -40), (66, 2), (16, 2)])),
                Cut(&Polygon(&[(-1, 36), (56, 30), (36, 64), (-1, 66)])),
            ] },
            Self::Diamond => &Drawing { least: (13, 13), picture: "🔷", tint: 195, mirrored: true, parts: &[
                Polygon(&[(-1, -104), (103, 0), (-1, 104)]),
            ] },
            Self::Moon => &Drawing { least: (13, 15), picture: "🌙", tint: 50, mirrored: false, parts: &[
                Oval(14, 0, 114, 100),
                Cut(&Oval(76, -12, 84, 68)),
            ] },
            Self::House => &Drawing { least: (15, 14), picture: "🏠", tint: 15, mirrored: true, parts: &[
                Polygon(&[(-1, -104), (106, -6), (106, 0), (74, 0), (74, 100), (20, 100), (20, 54), (-1, 54)]),
            ] },
            Self::Bell => &Drawing { least: (15, 15), picture: "🔔", tint: 42, mirrored: true, parts: &[
                Oval(0, -90, 12, 16),
                Oval(0, -30, 54, 52),
                Polygon(&[(-1, -30), (54, -30), (60, 14), (76, 40), (102, 58), (102, 74), (-1, 74)]),
                Oval(0, 78, 22, 24),
            ] },
            Self::Fish => &Drawing { least: (19, 11), picture: "🐟", tint: 200, mirrored: false, parts: &[
                Oval(-28, 0, 72, 100),
                Polygon(&[(24, 0), (100, -100), (100, -56), (86, 0), (100, 56), (100, 100)]),
                Cut(&Oval(-58, -27, 10, 18)),
            ] },
            Self::Snowman => &Drawing { least: (13, 21), picture: "⛄", tint: 205, mirrored: true, parts: &[
                Polygon(&[(-1, -100), (38, -100), (38, -80), (70, -80), (70, -71), (-1, -71)]),
                Oval(0, -38, 58, 34),
                Oval(0, 44, 100, 56),
            ] },
            Self::Apple => &Drawing { least: (15, 16), picture: "🍎", tint: 5, mirrored: false, parts: &[
                Oval(-42, 4, 58, 60),
                Oval(42, 4, 58, 60),
                Oval(-30, 34, 56, 66),
                Oval(30, 34, 56, 66),
                Polygon(&[(-7, -30), (-7, -86), (7, -86), (7, -30)]),
                Polygon(&[(0, -76), (14, -100), (50, -100), (30, -76)]),
            ] },
            Self::Flower => &Drawing { least: (17, 17), picture: "🌸", tint: 325, mirrored: true, parts: &[
                Oval(0, 0, 50, 50),
                Oval(0, -66, 31, 35),
                Oval(66, -18, 35, 32),
                Oval(44, 66, 33, 35),
                Cut(&Oval(0, 4, 18, 18)),
            ] },
        })
    }
}
