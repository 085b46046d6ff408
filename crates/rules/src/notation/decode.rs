//! Bytes to text, however an editor saved them.
//!
//! `encoding_rs` does not replace this. It detects only a byte-order mark, so the choice below would
//! remain, and its tables would add over 100 KB to the page.

/// Reads UTF-8 or UTF-16, with or without a byte-order mark, and any other bytes as Latin-1 with
/// the quotes and dashes of Windows-1252.
pub fn decode_text(bytes: &[u8]) -> String {
    // In UTF-16, each ASCII character has a zero byte: the second if little-endian, else the first.
    let mostly_zero = |offset: usize| {
        bytes.iter().skip(offset).step_by(2).filter(|&&byte| byte == 0).count() > bytes.len() / 4
    };
    match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ if mostly_zero(1) => utf16(bytes, u16::from_le_bytes),
        _ if mostly_zero(0) => utf16(bytes, u16::from_be_bytes),
        _ => match str::from_utf8(bytes) {
            Ok(text) => text.trim_start_matches('\u{feff}').to_owned(),
            Err(_) => bytes.iter().map(|&byte| windows_1252(byte)).collect(),
        },
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
    char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

fn windows_1252(byte: u8) -> char {
    match byte {
        0x91 | 0x92 => '\'',
        0x93 | 0x94 => '"',
        0x96 | 0x97 => '-',
        _ => char::from(byte),
    }
}
