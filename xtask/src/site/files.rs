//! The files of the site, and when each is needed.

use sha2::{Digest, Sha256};

/// When a browser asks for a file.
#[derive(Clone, Copy, PartialEq)]
pub enum Need {
    FirstBoard,
    OnDemand,
    Installing,
}

pub struct File {
    pub name: String,
    pub bytes: Vec<u8>,
    pub need: Need,
}

#[derive(Default)]
pub struct Files(pub Vec<File>);

impl Files {
    pub fn add(&mut self, need: Need, name: &str, bytes: impl Into<Vec<u8>>) {
        let (name, bytes) = (name.into(), bytes.into());
        self.0.push(File { name, bytes, need });
    }

    /// Adds a file under a name that changes with its content, and returns that name.
    pub fn hashed(&mut self, need: Need, name: &str, bytes: impl Into<Vec<u8>>) -> String {
        let bytes = bytes.into();
        let hash = format!("{:x}", Sha256::digest(&bytes));
        let name = name.replacen('.', &format!(".{}.", &hash[..10]), 1);
        self.add(need, &name, bytes);
        name
    }
}

impl File {
    /// For `say-es.1f2e.txt`, `say` and `es`; `None` for a file of every language.
    pub fn kind_and_language(&self) -> Option<(&str, &str)> {
        let kinds = ["say", "words", "later", "themes", "app"];
        let named = self.name.split('.').next()?.split_once('-');
        named.filter(|(kind, _)| kinds.contains(kind))
    }
}
