//! Small pieces of text.

use thieves_words::say;

/// A clause as a sentence.
pub fn sentence(clause: impl ToString) -> String {
    say!(sentence, clause = clause.to_string())
}

/// Whether a text calls a pile by its number.
pub fn names_a_pile(text: &str) -> bool {
    let mut after_each = text.split(say!(pile_word)).skip(1);
    after_each.any(|rest| rest.trim_ascii_start().starts_with(|first: char| first.is_ascii_digit()))
}

/// "4:07", "1:04:07"
pub fn clock(millis: u64) -> String {
    let seconds = millis / 1000;
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

#[test]
fn the_clock_grows_an_hour_field() {
    assert_eq!([999, 247_000, 3_847_000].map(clock), ["0:00", "4:07", "1:04:07"]);
}
