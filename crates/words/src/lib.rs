//! Every sentence that a player reads or hears. `docs/translating.md` describes the catalogues.
//!
//! ```
//! assert_eq!(thieves_words::say!(count_of_moves, moves = 1), "1 move");
//! ```
//!
//! The build compiles the catalogues, since Fluent's own parser and resolver would be a seventh of the
//! page's first download. A test holds the two to the same text.

mod catalogue;
#[cfg(not(target_arch = "wasm32"))]
pub mod compiled;
mod part;
mod speaker;

pub use part::Part;
pub use speaker::{rank_sign, speak};

/// A function for each message without parts, and a struct for each of the others.
#[allow(non_camel_case_types)]
#[doc(hidden)]
pub mod messages {
    use crate::Part;
    use crate::speaker::{filled, fixed};

    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

/// Each language's code, and its name for itself.
pub const LANGUAGES: &[(&str, &str)] = &include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// A message in the player's language: a `&'static str`, or with parts a `String`. A part is
/// `name = value`, or `name` for the variable of that name. Any that is wrong fails to compile.
#[macro_export]
macro_rules! say {
    ($id:ident $(,)?) => {
        $crate::messages::$id()
    };
    ($id:ident, $($name:ident $(= $value:expr)?),+ $(,)?) => {
        $crate::messages::$id { $($name: &$crate::say!(@value $name $($value)?)),+ }.text()
    };
    (@value $name:ident) => {
        $name
    };
    (@value $name:ident $value:expr) => {
        $value
    };
}

/// A message without parts, by the number that the build has written into the page.
pub fn numbered(number: usize) -> &'static str {
    speaker::fixed(number)
}

/// Those of some sentences that apply, one after another.
pub fn paragraph<const N: usize>(sentences: [Option<impl AsRef<str>>; N]) -> String {
    let mut text = String::new();
    for sentence in sentences.iter().flatten() {
        text.extend([if text.is_empty() { "" } else { " " }, sentence.as_ref()]);
    }
    text
}

/// Of the Latin, Greek and Cyrillic alphabets. Unicode's own tables would be 1% of the first download.
pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    let capital = letters.next().map(|first| match first {
        'a'..='z' | 'à'..='ö' | 'ø'..='þ' | 'α'..='ω' | 'а'..='я' => {
            char::from_u32(first as u32 - 32).unwrap_or(first)
        }
        _ => first,
    });
    String::from_iter(capital) + letters.as_str()
}
