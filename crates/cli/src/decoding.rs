//! Bytes to text.

use std::io::Read;

use encoding_rs_io::DecodeReaderBytesBuilder;

/// UTF-8, or what a byte-order mark says. Any other byte becomes U+FFFD, for the reader to judge.
pub fn decoded(bytes: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new()
        .encoding(Some(encoding_rs::UTF_8))
        .bom_override(true)
        .build(bytes)
}
