//! Bytes to text.

use std::io::Read;

use encoding_rs_io::DecodeReaderBytesBuilder;

/// Why a text with a NUL character is refused, to follow the name of its file.
pub const ZERO_BYTES: &str =
    "has zero bytes, as UTF-16 with no byte-order mark has: save it as UTF-8";

/// UTF-8, or what a byte-order mark says. Any other byte becomes U+FFFD, for the reader to judge.
pub fn decoded(bytes: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new()
        .encoding(Some(encoding_rs::UTF_8))
        .bom_override(true)
        .build(bytes)
}
