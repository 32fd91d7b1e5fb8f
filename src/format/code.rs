//! The envelope and the digits that links and saves share: `1.` length checksum body.

const VERSION: u32 = 1;

/// The first 32 end a number, and the rest say that more follows. Only those include vowels, so a
/// link spells nothing; and a link always ends in a letter or digit, which chat apps keep.
const DIGITS: &[u8; 64] = b"0123456789BCDFGHJKLMNPQRSTVWXZbcdfghjklmnpqrstvwxzAEIOUYaeiouy-_";

/// In bytes, as an address writes it: `…”` is 18.
const LONGEST_PUNCTUATION: usize = 18;

/// Something that is stored or shared.
pub trait Record: Sized {
    fn write(&self, writer: &mut Writer);
    /// `None` unless every part is valid.
    fn read(reader: &mut Reader) -> Option<Self>;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    Cut,
    Altered,
    Newer,
}

pub fn encode(record: &impl Record) -> String {
    let mut body = Writer(String::new());
    record.write(&mut body);
    seal(&body.0)
}

pub fn decode<R: Record>(text: &str) -> Result<R, Fault> {
    let mut reader = unseal(text.as_bytes())?;
    R::read(&mut reader)
        .filter(|_| reader.0.is_empty())
        .ok_or(Fault::Altered)
}

/// As [`decode`], for a link: chats and emails hand one on with the punctuation that followed it.
pub fn decode_start<R: Record>(text: &str) -> Result<R, Fault> {
    let version = text.find('.').map_or(0, |dot| dot + 1);
    let digits = text[version..].bytes().take_while(|it| DIGITS.contains(it));
    let (start, rest) = text.split_at(version + digits.count());
    match decode(start.trim_end_matches(['-', '_'])) {
        // More digits follow, so a character was put in rather than the end cut off.
        Err(Fault::Cut) if rest.len() > LONGEST_PUNCTUATION => Err(Fault::Altered),
        outcome => outcome,
    }
}

pub(super) fn seal(body: &str) -> String {
    let mut sealed = Writer(format!("{VERSION}."));
    sealed.count(body.len());
    sealed.number(checksum(body.as_bytes()));
    sealed.0 + body
}

fn unseal(text: &[u8]) -> Result<Reader<'_>, Fault> {
    let digits = text.iter().take_while(|byte| byte.is_ascii_digit()).count();
    let mut reader = match text.split_at(digits) {
        (b"1", [b'.', rest @ ..]) => Reader(rest),
        (b"1", []) => return Err(Fault::Cut),
        ([b'1'..=b'9', ..], [b'.', ..]) => return Err(Fault::Newer),
        _ => return Err(Fault::Altered),
    };
    match (reader.number(), reader.number()) {
        (Some(length), _) if reader.0.len() < length as usize => Err(Fault::Cut),
        (Some(length), Some(sum))
            if reader.0.len() == length as usize && sum == checksum(reader.0) =>
        {
            Ok(reader)
        }
        (None, _) if reader.0.is_empty() => Err(Fault::Cut),
        _ => Err(Fault::Altered),
    }
}

/// FNV-1a, which notices every change to a single character.
fn checksum(bytes: &[u8]) -> u32 {
    bytes.iter().fold(0x811c_9dc5, |sum, &byte| {
        (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193)
    })
}

pub struct Writer(String);

impl Writer {
    /// Five bits a digit, lowest first.
    pub fn number(&mut self, mut number: u32) {
        while number >= 32 {
            self.0.push(DIGITS[32 + number as usize % 32].into());
            number /= 32;
        }
        self.0.push(DIGITS[number as usize].into());
    }

    pub fn count(&mut self, count: usize) {
        self.number(count as u32);
    }

    /// Each character is its distance from the last, which is short in any alphabet.
    pub fn text(&mut self, text: &str) {
        self.count(text.chars().count());
        let mut last = 'M' as i32;
        for character in text.chars() {
            let step = character as i32 - last;
            self.number(((step << 1) ^ (step >> 31)) as u32);
            last = character as i32;
        }
    }
}

pub struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    pub fn number(&mut self) -> Option<u32> {
        let mut number = 0u64;
        for place in 0..7 {
            let byte = self.0.split_off_first()?;
            let digit = DIGITS.iter().position(|digit| digit == byte)? as u64;
            number |= (digit % 32) << (5 * place);
            if digit < 32 {
                return number.try_into().ok();
            }
        }
        None
    }

    pub fn up_to(&mut self, most: usize) -> Option<usize> {
        Some(self.number()? as usize).filter(|&number| number <= most)
    }

    /// The length of a list. Every item takes a digit, so it can't be longer than what is left.
    pub fn count(&mut self) -> Option<usize> {
        self.up_to(self.0.len())
    }

    pub fn flag(&mut self) -> Option<bool> {
        Some(self.up_to(1)? == 1)
    }

    pub fn text(&mut self, most_characters: usize) -> Option<String> {
        let (mut text, mut last) = (String::new(), 'M' as u32);
        for _ in 0..self.up_to(most_characters)? {
            let step = self.number()?;
            last = last.wrapping_add((step >> 1) ^ (step & 1).wrapping_neg());
            text.push(char::from_u32(last)?);
        }
        Some(text)
    }
}
