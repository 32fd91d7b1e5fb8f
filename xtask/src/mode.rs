//! Whom a build is for.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    Release,
    /// With function names and debug assertions, and nothing minified.
    Debug,
}

impl Mode {
    /// The mode that `flags` ask for, and the other flags.
    pub fn take<'a>(flags: &[&'a str]) -> (Self, Vec<&'a str>) {
        let mut others = flags.to_vec();
        others.retain(|&flag| flag != "--debug");
        if others.len() < flags.len() {
            (Self::Debug, others)
        } else {
            (Self::Release, others)
        }
    }
}
