//! From an opened file to text.

use super::MOST_ENTRIES;
use super::clutter::tidy;
use super::outline::Outline;
use crate::records::MOST_LIST_BYTES;
use crate::say;

/// Turns bytes to text, by a label of the WHATWG Encoding Standard.
pub type Decoder = fn(&[u8], &str) -> String;

/// The text and perhaps a remark about it, or why there is none.
pub fn decode_file(bytes: &[u8], decode: Decoder) -> Result<(String, Option<String>), String> {
    let (text, remark) = match bytes {
        [b'P', b'K', 3, 4, ..]
        | [0xd0, 0xcf, 0x11, 0xe0, ..]
        | [b'%', b'P', b'D', b'F', ..]
        | [b'{', b'\\', b'r', b't', ..] => {
            return Err(say::NotText.text());
        }
        _ if bytes.len() > MOST_LIST_BYTES => return Err(say::ListTooBig.text()),
        [0xff, 0xfe, ..] => (decode(bytes, "utf-16le"), None),
        [0xfe, 0xff, ..] => (decode(bytes, "utf-16be"), None),
        _ => match decode(bytes, "utf-8") {
            // Valid UTF-8 decodes to itself, less any byte-order mark.
            text if bytes.ends_with(text.as_bytes()) => (text, None),
            _ => (decode(bytes, "windows-1252"), Some(say::NotUtf8.text())),
        },
    };
    // Exports end in empty rows, NULs or an old DOS mark, and a text box is slow with many lines.
    let text = text.trim_end_matches(|it| it <= ' ' || it == ',' || it == ';');
    if text.is_empty() {
        Err(say::FileEmpty.text())
    } else if text.bytes().any(|byte| byte == 0) {
        Err(say::NotText.text())
    } else if Outline::of(&tidy(text)).entries.len() > MOST_ENTRIES {
        Err(say::TooManyEntries.text())
    } else {
        Ok((text.into(), remark))
    }
}
