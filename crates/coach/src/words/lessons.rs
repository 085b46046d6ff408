//! Each lesson's title and its one idea. The lab chooses positions of which the idea is true.

use thieves_words::say;

/// Its title and its idea, by its name in a game's `lessons.txt`.
pub fn lesson(name: &str) -> Option<(&'static str, &'static str)> {
    let text = match name {
        "first-turn" => say!(lesson_first_turn),
        "short-waste" => say!(lesson_short_waste),
        "first-gap" | "clear-a-pile" => say!(lesson_first_gap),
        "spend-or-keep" => say!(lesson_spend_or_keep),
        "empty-pile" => say!(lesson_empty_pile),
        "leave-free" => say!(lesson_leave_free),
        "twins" => say!(lesson_twins),
        "not-home" => say!(lesson_not_home),
        "digging" => say!(lesson_digging),
        "unpacking" => say!(lesson_unpacking),
        "in-suit" => say!(lesson_in_suit),
        "which-card" => say!(lesson_which_card),
        "stepping-stone" => say!(lesson_stepping_stone),
        "before-the-deal" => say!(lesson_before_the_deal),
        "castle-gap" => say!(lesson_castle_gap),
        "castle-room" => say!(lesson_castle_room),
        "crescent-home" => say!(lesson_crescent_home),
        "crescent-cover" => say!(lesson_crescent_cover),
        _ => return None,
    };
    text.split_once('\n')
}
