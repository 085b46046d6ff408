## The page

app_title = Thieves: Forty Thieves solitaire
app_description = Forty Thieves, the hard two-deck solitaire
could_not_start = Thieves could not start. Your games are safe; try reloading.
has_stopped = Thieves has stopped ({ $panic }). Reload to go on from your last move.

## Buttons. Six share the width of a phone, so these must be short.

new_game = New game
undo = Undo
redo = Redo
auto = Auto
hint = Hint
coach = Coach
restart = Restart
share = Share
statistics = Statistics
settings = Settings
how_to_play = How to play
choose_a_game = Choose a game
bar_of_play = Play
bar_of_more = More
not_saving = Not saving
time = Time
chance_tip = How often the hints would win from here
standing_tip = Looking at every card
export_dots = Export…
dismiss = Dismiss
think_longer = Think longer
rescue = Rescue
show_me = Show me
review = Review
why_not = Why not…?
see_it_all = See it all
end_the_game = End the game
quick_play = Quick play

## The heading and the message line

kept_verdict =
    { $standing ->
        [winnable] winnable
        [not-known] not known
        [lost] lost
       *[other] …
    }
shifts_left = Shift ×{ $count }
unseen_of_suit =
    { SUIT($suit) }: { $ranks ->
        [none] none
       *[other] { $ranks }
    }
deal_name =
    { $number ->
        [none] your own cards
       *[other] deal { $number }
    }
game_and_deal = { $game }, { $deal }
easy = Easy
medium = Medium
hard = Hard
daily = Daily
rest_is_routine = The rest is routine.
finish = Finish
back_to = Back to { $title }
score_of = Score { $points }
cards_home = { $home } home
no_deal_lists = The list of winnable deals could not be fetched, so a new deal is any shuffle.
begun_before = You had begun this one: here it is as you left it.
how_to_follow = Make each move here too, and say which cards come up. Hint advises.
on_the_table = { $game }. On the table: { $title }.
where_you_were = where you were
your_earlier_cards = your earlier cards
your_daily_deal = your daily deal
no_dialogs = That part of Thieves could not be fetched. You can play on, and try again when you are online.
no_run_can_join = No run can join its suit at no cost.
no_card_can_go_home = No card can go home now.
back_at_start = Back at the start. Undo takes that back.
already_at_start = This is the start already.
nothing_to_step =
    { $way ->
        [undo] Nothing can be undone.
       *[redo] Nothing can be redone.
    }
stepped =
    { $way ->
        [undo] Undone
       *[redo] Redone
    }{ $moved ->
        [none] { "" }
       *[other] : { $moved }
    }. Now at move { $number }.
quick_play_is_on = Quick play is on. Drag a card to choose its place.
undo_returns_to_line = Undo returns to the line that you left.
offer_quick_play = Move cards with a single tap?
press_for_redeal = Press the empty stock to go through the waste once more.
put_down = Put down.
pick_up_first = Pick up a card first.
runs_need_shortcut = Only one card moves at a time. Settings has a shortcut for runs.
nowhere_to_go = The { CARD($card) } has nowhere to go.
drop_on_a_pile = Drop a card on a pile or a foundation.

## Results

count_of_cards_home = { CARDS($home) } home
suits_and_turned =
    { $suits ->
        [0] { CARDS($turned) } turned up
        [one] { $suits } suit home, { $turned } turned up
       *[other] { $suits } suits home, { $turned } turned up
    }
a_win_in = a win in { $moves } moves
made_par = As far as the hints get: { MEDAL($medal) } medal.
medal_and_par = { CAPITAL(MEDAL($medal)) } medal: par is { $par }.
every_card_is_home = { CAPITAL($title) }: every card is home.
par_is = Par is { $par }.
no_play_wins = No play wins these cards
stuck_with_score = Stuck: { $score }
stuck_with_home = Stuck, with { $home } of { $pack } home
someones_win = Someone’s win
won_with_coach = Won, with the coach
you_won = You won!
best_turned = Your best yet, and on average you turn up { $turned }.
average_turned = On average you turn up { $turned }.
best_home = Your best yet, and your average is { $home }.
average_and_best = Your average is { $home }, and your best { $best }.
first_win = Your first win at { $game }
first_unaided_win = Your first win without help
first_graded_win = Your first { $grade } win
record_time = Best time: { $time }
record_score = Best score: { $points }
record_moves = Fewest moves: { $moves }
record_streak = Longest streak: { $wins } wins
next_deal = Next deal
game_in_progress = Your game in progress
a_new_deal = A new deal
like_your_last = Another like your last.
records = Records
score = Score
moves = Moves
hints = Hints
share_result = Share result

## Today

today = Today
todays_deal = Today’s deal
todays_drill = Today’s drill
calendar = Calendar
your_last_game = Your last game
todays_standing =
    { $game }. { $state }.{ $days ->
        [0] { "" }
        [1] { "" }
       *[other] { " " }{ $days } days played in a row.
    }
todays_played = Played
todays_winnable = It can be won
won = Won
in_progress = In progress
about_todays_drill = One position: find the best play.
about_todays_puzzle = One position: find the way that wins.
