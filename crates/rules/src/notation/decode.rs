//! Bytes to text, however an editor saved them.

/// Reads UTF-8 or UTF-16, with or without a byte-order mark, and else Windows' Western encoding.
pub fn decode_text(bytes: &[u8]) -> String {
    let zeros_from =
        |first: usize| bytes.iter().skip(first).step_by(2).filter(|&&b| b == 0).count();
    // Without a mark, UTF-16 shows in the zero byte beside each plain letter.
    let many = bytes.len() / 4;
    match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ if zeros_from(1) > many => utf16(bytes, u16::from_le_bytes),
        _ if zeros_from(0) > many => utf16(bytes, u16::from_be_bytes),
        _ => match str::from_utf8(bytes) {
            Ok(text) => text.trim_start_matches('\u{feff}').to_owned(),
            Err(_) => bytes.iter().map(|&byte| western(byte)).collect(),
        },
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
    char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

/// Latin-1, plus the quotes and dashes that a word processor puts in.
fn western(byte: u8) -> char {
    match byte {
        0x91 | 0x92 => '\'',
        0x93 | 0x94 => '"',
        0x96 | 0x97 => '-',
        _ => char::from(byte),
    }
}
