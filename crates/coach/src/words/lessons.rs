//! Each lesson's title and its one idea. The lab chooses positions of which the idea is true.

/// By the names in a game's `lessons.txt`.
const LESSONS: &[(&str, &str, &str)] = &[
    (
        "first-turn",
        "Look before you turn",
        "Each card that you turn buries the one before. So first look a few moves ahead for a way to play the card on the waste.",
    ),
    (
        "short-waste",
        "Keep the waste short",
        "Every card in the waste must come off again, in order. When one can leave, look at the one beneath it too.",
    ),
    (
        "first-gap",
        "Empty a pile",
        "An empty pile takes any card, so it is your room to work. Find the pile that can be cleared.",
    ),
    (
        "spend-or-keep",
        "Spend an empty pile, or keep it?",
        "Spend it on a card that opens the way for others, and keep it otherwise. Look at what would come next.",
    ),
    (
        "empty-pile",
        "Win the empty pile back",
        "Before you fill an empty pile for good, look for moves that use it and leave one empty again.",
    ),
    (
        "leave-free",
        "Not every build helps",
        "A card that you cover can neither move nor take another. It may be better to do something else first, or nothing at all.",
    ),
    (
        "twins",
        "Which twin to take",
        "When two of the same card want one place, choose by what each of them uncovers.",
    ),
    (
        "not-home",
        "When not to send a card home",
        "A card at home can no longer be built on, and it takes the place that its twin may need.",
    ),
    (
        "digging",
        "Dig for low cards",
        "A suit goes nowhere until its low cards are home. Find the buried ace or two that is worth reaching.",
    ),
    (
        "unpacking",
        "The ending",
        "With the stock spent, read the waste from the top down before you move, and keep a place for each card in it.",
    ),
    (
        "in-suit",
        "Build in suit",
        "Only a run of one suit moves together. Look for a card to join to its own suit before you cover another.",
    ),
    (
        "which-card",
        "Which card to turn up",
        "Turning a card up is good, but not at any price. Compare the piles, and ask what each move ties up.",
    ),
    (
        "clear-a-pile",
        "Empty a pile",
        "An empty pile takes any card, so it lets you move what is otherwise stuck. Find the pile that can be cleared.",
    ),
    (
        "stepping-stone",
        "Use an empty pile before you fill it",
        "An empty pile is a stepping stone. Move cards through it and out again, before you give it up.",
    ),
    (
        "before-the-deal",
        "Make your moves before you deal",
        "A new row covers every pile. Look hard for what can be gained first.",
    ),
    (
        "castle-gap",
        "Work for an empty pile",
        "Little can move until a pile is empty. Plan the whole way to one before you touch a card.",
    ),
    (
        "castle-room",
        "Keep your room",
        "A build that cannot be taken back uses up a card to build on. Ask what else needs that card, or lies beneath it.",
    ),
    (
        "crescent-home",
        "Which card goes home",
        "Each foundation takes a card only once, and a card at home takes no builds. Ask what else needs the card, or its place.",
    ),
    (
        "crescent-cover",
        "Look at what you cover",
        "A build frees one card and buries another. Make sure that the buried one can get out again.",
    ),
];

/// Its title and its idea.
pub fn lesson(name: &str) -> Option<(&'static str, &'static str)> {
    LESSONS.iter().find(|lesson| lesson.0 == name).map(|&(_, title, idea)| (title, idea))
}
