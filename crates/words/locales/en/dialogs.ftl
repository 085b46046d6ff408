## Titles

new_game_title = New game
daily_deal = Daily deal
your_own_cards = Your own cards
school = School
games = Games
close = Close

## New game

about_easy = Winnable, and the hints alone can do it.
about_easy_open = Winnable, by a plain path.
about_medium = Winnable, with some foresight.
about_hard = Winnable, by a narrow path. Expect to undo.
about_shuffle = As real cards fall. It may have no win.
only_so_many = { $meaning } There are only { $count }.
any_shuffle = Any shuffle
change_game = Change game
restart_this_deal = Restart this deal
share_this_deal = Share this deal
suits = Suits
deal_by_number = Or choose a deal by number
play = Play
new_deal_gives_up = A new deal counts the game on the table as lost, until you come back and play on. Undo returns to it. The daily deal and your own cards leave it in progress.

## The list of games

spider_in = Spider in
relatives_of = Relatives of { $game }
each_game_its_own = Each game keeps its own deal and its own statistics.
no_game_found = No game here has that name or rule.
search_the_games = Search the games
search_by = Search by name or rule
gist_of_thieves = Build in suit, one card at a time.
gist_of_spider = Gather four suits, from king to ace.
gist_of_castle = One deck, with every card in view.
gist_of_crescent = Build up and down, with three shifts.
solver_wins = the solver wins { $winnable }% of deals
hints_and_solver_win = the hints win { $hints_win }% of deals, the solver { $winnable }%
also_called = Also { $names }.
difficulty_lead = { $name }:

## The daily deal

played_in_a_row = Played in a row
won_in_a_row = Won in a row
play_todays_deal = Play today’s deal
earlier_month = Earlier month
later_month = Later month
about_dailies = Each game has a daily deal, and this is the calendar of { $game }. Every one can be won, and everyone has the same. Press a day that you missed to play it.
about_medals = A win earns a gold medal, and a loss can earn one too. Par is how far the hints get: reach it without hints for gold, three quarters of it for silver, and half for bronze.
day_label =
    { $date }, { $state ->
        [won] won
        [played] played
       *[other] not played
    }{ $medal ->
        [none] { "" }
       *[other] , { MEDAL($medal) } medal
    }

## Share

-par =
    { $it ->
        [none] { "" }
       *[other] { " " }(par: { $it })
    }
result_of_loss =
    { $score }{ $medal ->
        [none] { "" }
       *[other] , for { MEDAL($medal) }
    }{ PAR($par) }
result_of_win =
    won { $how ->
        [unaided] unaided
        [helped] with help
       *[watched] by watching the coach
    } in { MOVES($moves) }, { $time }{ PAR($par) }
links_are_local = These links are local: they work only on this computer.
give_the_number =
    Give others the deal number, { $number }: it deals the same cards of { $game } in any copy of Thieves{ $pysolfc ->
        [yes] , and in the free program PySolFC
       *[no] { "" }
    }.
shared_result = { $game }, { $deal }: { $result }.
shared_label =
    { $what ->
        [result] Result
        [number] Deal number
        [deal] Link to the deal
       *[game] Link to the game so far
    }
daily_deal_of = daily deal, { $date }
copy =
    { $what ->
        [result] Copy result
        [number] Copy deal number
        [deal] Copy link to the deal
       *[game] Copy link to the game so far
    }
copied =
    { $what ->
        [result] Copied the result.
        [number] Copied the deal number.
        [deal] Copied the link to the deal.
       *[game] Copied the link to the game so far.
    }
not_copied = The browser would not copy it. Select the text and copy it yourself.

## Coach

about_verdict =
    A proof{ $hidden ->
        [none] { "" }
       *[other] , by looking at { HIDDEN($hidden) }
    }. It can then show you the win, or take you back to one.
no_verdict_until_known = There is no verdict until every card is known.
line_of = The line of { MOVES($moves) }
return_to_a_line = Return to a line that you left…
about_review = See the moves that mattered, and try them again.
about_school = See how well you play, find your costliest habit, and practise.
about_open_school = Lessons, and puzzles in which the obvious move loses.
can_i_still_win = Can I still win?
about_chance = By what you can see: how often the hints would win from here.
help_is_counted_apart = A win after any of the coach’s help is counted apart.
lines_left = Lines that you left
about_open_stock = Show every card, with the stock in order: a pure puzzle. Hint then follows the solver. This counts as help.
open_stock = Open stock

## The controls of Show me, Review and the school. Three share the width of a phone.

step_back = Step back
step_on = Step on
move_slider = Move
try_it_again = Try it again
naming_a_card = Which card came up?
back_to_review = Back to the review
back_to_game = Back to the game
problem = Problem
take_over = Take over
pause = Pause
play_on_show = Play
speed = Speed { $speed }
see_the_plan = See the plan
answer = Answer
play_from_here = Play from here
next = Next
from_the_top = From the top
done = Done
make_your_move = Make the move that you had in mind. No card is turned, and your game stays as it is.
look_for_better = Look for a better move than the one that you made here.
try_another = Try another
the_hint = The hint
play_on = Play on
skip = Skip

## Statistics

game_label = Game
results = Results
what_counts = A game counts from its first move, once, by its best result. Undo is not help. Only a win without hints or the coach sets a best time, a best score or the fewest moves. Streaks count deals that you played yourself from the start.
past_games = Past games
none_since_reset = None since the reset. The earlier ones return if you take it back.
none_yet = None yet.
show_more = Show more
games_played = Played
games_won = Won
win_rate = Win rate
streak = Streak
best_streak = Best streak
best_time = Best time
best_score = Best score
fewest_moves = Fewest moves
about_trend = Your win rate after each game, over the last { $games } at most.
mean_turned = Average turned up
mean_home = Average home
mean_time = Average time to win
mean_moves = Average moves to win
count_of_medals = { $count } { MEDAL($medal) }
medals = Medals
deals = Deals
won_unaided = Won unaided
games_won_with_help = Won with help
won_with_help = Won with help
about_scores =
    { $counted ->
        [turned] Cards turned and cards home
       *[home] Cards home
    }, out of { $most }, game by game. The line is the average of the last ten.
watched = Watched
lost = Lost
score_at_best = reached { $score }
medal_name = { MEDAL($medal) } medal
mistakes_cost = mistakes cost { $points } points
costly_moves =
    { $count ->
        [one] { $count } costly move
       *[other] { $count } costly moves
    }
count_of_hints =
    { $count ->
        [one] { $count } hint
       *[other] { $count } hints
    }
from_a_link = from a link
reopen = Reopen
trend = You won { $lately } of your last { $games } games, and { $before } of the { $games } before.
your_win_rate = Your win rate
games_ago =
    { $games ->
        [0] now
       *[other] { GAMES($games) } ago
    }
score_chart = The score of each game. Lately { $lately } on average.
line_chart = { $name }: { $from } ({ $first }), and { $to } ({ $last }).
take_back_reset = Take back the reset
since_reset = These are the games begun since your reset on { $date }.
export_and_reset = Export and reset
reset_statistics = Reset these statistics
about_reset = Everything is exported first. This game’s statistics then begin again from nothing. No game is deleted, and you can take the reset back at any time.

## Settings

large_print = Large print
about_large_print = Big ranks and suits, and no pictures.
four_colours = Four-colour deck
about_four_colours = Green clubs and blue diamonds.
sound = Sound
about_sound = Of card on cloth.
about_quick_play = One tap moves a card or a run, and safe cards go home by themselves.
sequence_shortcut = Sequence shortcut
about_sequence_shortcut = Move a run at once, where the empty piles would let it move card by card.
safe_autoplay = Safe autoplay
about_safe_autoplay = A card goes home by itself once that cannot cost you anything.
one_tap = One tap to move
about_one_tap = One tap makes a card’s likeliest move. Drag it to make another.
unseen_cards = Cards not yet seen
about_unseen_cards = A sorted list of the cards that lie face down.
show_chance = Show my chance on the table
about_show_chance = The estimate after every move, in the games that have one. This counts as help.
keep_verdict = Keep the answer on screen
about_keep_verdict = Always show whether the game can be won, and warn when a move is proved to have lost it. This counts as help.
left_handed = Left-handed layout
about_left_handed = The stock changes sides, and on a phone the buttons do.
one_row = One row of piles
about_one_row = On an upright screen too, where the cards are then smaller.
hide_clock = Hide the clock
about_hide_clock = It still runs, and a win shows its time.
letter_keys = Letter and number keys
about_letter_keys = Turn these off if they clash with speech input.
shortcuts = The shortcuts, one by one
aids = Aids on the table
layout_and_keys = Layout and keys
tables = Table
backs = Backs of the cards
theme_name =
    { $theme ->
        [baize] Baize
        [midnight] Midnight
        [claret] Claret
       *[linen] Linen
    }
back_name =
    { $back ->
        [keys] Keys
        [lantern] Lantern
        [oasis] Oasis
       *[jars] Jars
    }
language = Language
language_of_browser = Automatic
keep_english_courts = Keep J, Q and K
about_english_courts = The English letters on the court cards.
translated_by_model = The translations were made by a language model. To correct one, see docs/translating.md in the source of Thieves.
language_not_fetched = That language could not be fetched. Try again when you are online.
