## Habits: each one's name, what was wrong with a move, and the cure

habit_early_draw = Turning a card too soon
habit_needless_build = Needless builds
habit_filled_gap = Spending empty piles
habit_hasty_home = Hasty moves home
habit_early_deal = Dealing too soon
habit_hasty_turn = Turning cards up in haste
habit_off_suit = Building off suit
fault_too_soon = too soon
fault_wrong_twin = the wrong twin
fault_wrong_card = the wrong card for the empty pile
fault_pile_spent = an empty pile spent
fault_needless_build = a needless build
fault_hasty_home = a hasty move home
fault_hasty_turn = a card turned up in haste
fault_off_suit = a build off suit
cure_early_draw = plan the whole turn before you turn a card
cure_early_shift = make every useful move before you shift
cure_needless_build = before you build, ask what that card covers
cure_filled_gap = before you fill an empty pile, ask how to get one back
cure_hasty_home = before a card goes home, ask what needs it, and look for its twin
cure_early_deal = make every useful move before you deal
cure_hasty_turn = before you turn a card up, ask what should move first, and in which pile
cure_off_suit = before you cover another suit, ask what that ties up
habit_toll =
    { $times ->
        [1] Once
        [2] Twice
       *[other] { $times } times
    } in { GAMES($games) }. { $times ->
        [1] It
       *[other] On average it
    } took { $points } percentage points off your chance of winning.

## Skill

level_beginner = Beginner
level_casual = Casual
level_steady = Steady
level_strong = Strong
level_expert = Expert
share_nearly_all = nearly every deal
share_in_ten = about { $deals } deals in 10
share_one_in = about 1 deal in { $deals }
share_hardly_any = fewer than 1 deal in 100
skill_estimate = Play like yours wins { $yours }. The hints win { $hints }.
skill_compared = Your last { $games } games point to { $now }, and the { $games } before to { $before }.
coach_is_going_over =
    The coach is going over { $games ->
        [one] { $games } more game
       *[other] { $games } more games
    }…
finish_a_few_games = Finish a few games, and the coach will tell you how well you play, apart from luck.
after_more_games = After a few more games, the coach can tell you how well you play.
finish_a_game = Finish a game, and the coach will tell you which habit costs you most.
costliest_habit = Your costliest habit
practise = Practise
skill_chart = The share of deals that your play would win
skill_chart_caption = The share of deals that your play would win, by your last 20 games at each date. It goes by your own decisions, so hints, undone moves and luck have no part in it.
examples_from_games = Examples from your games
example_facts =
    move { $number } · { $cost ->
        [none] lost the game
       *[other] cost { $cost } points of chance
    }
try_again = Try again
your_play = Your play

## The school's courses

solved_of_all = { $solved } of { $all }
course_done = Done
about_drills = Find the best play, with the stock hidden. { $tally } solved.
mixed_drills = Mixed drills
rating = Rating { $rating }
next_on = Next on { $date }
mistakes_to_try = { $due } to try
own_mistakes = Your own mistakes
about_mistakes = Each returns until you master it. { $tally } mastered.
from_your_games = From your games
about_losses = Find the win that you missed.
lesson_numbered = Lesson { $number }: { $title }
drills = Drills
lessons = Lessons
drills_by_habit = Drills by habit
puzzles = Puzzles, with every card in view
game_stays = Your game stays as it is while you practise.
no_lessons_here = Your mistakes in { $game } become drills, and are listed here. Lessons are in the school of Forty Thieves, its close relative.
advice_in_help = Advice, in How to play
examples_and_progress = Examples and progress
nothing_to_practise = There is nothing of that kind to practise yet.
no_school_lists = The lessons and drills could not be fetched. Try again when you are online.

## What a problem asks

task_open = Every card is in view. Find a way that still wins.
task_win = Find a way that still wins.
task_turn_up = Play on until you turn a card up.
task_turn_up_or_deal = Play on until you turn a card up, or deal.
task_turn_any = Play on until you turn a card, of the stock or of a pile.
task_turn = Make your moves, if any, and then turn a card.
lesson_heading = { $title } ({ $nth } of { $all })
from_your_game = From your game
here_you_chose = Here you chose to { DEED($carries) }{ $step }. What was better?
drill_of_habit = Drill: { $habit }
what_is_best = What is the best play?
drill = Drill
puzzle_numbered =
    { $grade ->
        [Easy] Easy
        [Medium] Medium
       *[Hard] Hard
    } puzzle { $nth }
obvious_move_loses = The obvious move loses.
your_next_move_lost = It could still be won here, and your next move lost it.
puzzle = Puzzle

## Lessons: each one's title, and on the next line its idea

lesson_first_turn =
    Look before you turn
    Each card that you turn buries the one before. So first look a few moves ahead for a way to play the card on the waste.
lesson_short_waste =
    Keep the waste short
    Every card in the waste must come off again, in order. When one can leave, look at the one beneath it too.
lesson_first_gap =
    Empty a pile
    An empty pile takes any card, so it is your room to work. Find the pile that can be cleared.
lesson_spend_or_keep =
    Spend an empty pile, or keep it?
    Spend it on a card that opens the way for others, and keep it otherwise. Look at what would come next.
lesson_empty_pile =
    Win the empty pile back
    Before you fill an empty pile for good, look for moves that use it and leave one empty again.
lesson_leave_free =
    Not every build helps
    A card that you cover can neither move nor take another. It may be better to do something else first, or nothing at all.
lesson_twins =
    Which twin to take
    When two of the same card want one place, choose by what each of them uncovers.
lesson_not_home =
    When not to send a card home
    A card at home can no longer be built on, and it takes the place that its twin may need.
lesson_digging =
    Dig for low cards
    A suit goes nowhere until its low cards are home. Find the buried ace or two that is worth reaching.
lesson_unpacking =
    The ending
    With the stock spent, read the waste from the top down before you move, and keep a place for each card in it.
lesson_in_suit =
    Build in suit
    Only a run of one suit moves together. Look for a card to join to its own suit before you cover another.
lesson_which_card =
    Which card to turn up
    Turning a card up is good, but not at any price. Compare the piles, and ask what each move ties up.
lesson_stepping_stone =
    Use an empty pile before you fill it
    An empty pile is a stepping stone. Move cards through it and out again, before you give it up.
lesson_before_the_deal =
    Make your moves before you deal
    A new row covers every pile. Look hard for what can be gained first.
lesson_castle_gap =
    Work for an empty pile
    Little can move until a pile is empty. Plan the whole way to one before you touch a card.
lesson_castle_room =
    Keep your room
    A build that cannot be taken back uses up a card to build on. Ask what else needs that card, or lies beneath it.
lesson_crescent_home =
    Which card goes home
    Each foundation takes a card only once, and a card at home takes no builds. Ask what else needs the card, or its place.
lesson_crescent_cover =
    Look at what you cover
    A build frees one card and buries another. Make sure that the buried one can get out again.
