//! The most memory that lists and tables can take. It is worked out from their lengths, so that a
//! search meets its cap at the same point on every target.

/// A list doubles as it grows. Its items must hold no pointer, whose size depends on the target.
pub fn in_list<T>(list: &[T]) -> usize {
    2 * size_of_val(list)
}

/// A table is under half full once it has doubled, and while it does so there is the old one too.
pub fn in_table(entries: usize, bytes_each: usize) -> usize {
    3 * entries * (bytes_each + 1)
}
