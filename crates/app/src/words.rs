//! Small pieces of English.

/// A clause as a sentence.
pub fn sentence(clause: impl ToString) -> String {
    capitalised(clause) + "."
}

pub fn capitalised(text: impl ToString) -> String {
    let mut text = text.to_string();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// "1 move", "2 moves"
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Whether a text calls a pile by its number.
pub fn names_a_pile(text: &str) -> bool {
    text.split("pile ").skip(1).any(|rest| rest.starts_with(|first: char| first.is_ascii_digit()))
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
