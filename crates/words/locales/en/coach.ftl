## Moves and chances, as briefly as a player would write them

step_on_stock =
    { $action ->
        [redeal] turn the waste over
        [row] deal a row
        [shift] shift the piles
       *[turn] turn a card
    }
# $more cards lie on it. $from is none unless its twin is free too.
step_to_pile =
    { SIGN($card) }{ $more ->
        [0] { "" }
       *[other] { " " }and its run
    }{ $from ->
        [none] { "" }
       *[other] { " " }from { PLACE($from) }
    } to pile { $pile }
step_across = { SIGN($card) } to its other foundation
step_home =
    { SIGN($card) } home{ $from ->
        [none] { "" }
       *[other] { " " }from { PLACE($from) }
    }
under_one_percent = under 1%
over_99_percent = over 99%

## What a plan gains within $moves. Each is a clause that follows its subject, as in "That empties pile 4".

-within =
    { $it ->
        [1] { "" }
       *[other] { " " }in { SPELT($it) } moves
    }
finishes_suit = finishes a suit of { SUIT($suit) }{ WITHIN($moves) }
sends_twin = gives the foundation to the twin { SIGN($card) } in pile { $pile }{ WITHIN($moves) }
empties_pile = empties pile { $pile }{ WITHIN($moves) }
wins_pile_back = wins an empty pile back{ WITHIN($moves) }
keeps_empty_piles =
    leaves you { $count ->
        [one] an empty pile
       *[other] { SPELT($count) } empty piles
    }{ WITHIN($moves) }
turns_card = turns up a card in pile { $pile }{ WITHIN($moves) }
digs_shallower = digs in pile { $pile }, with only { SPELT($hidden) } face down{ WITHIN($moves) }
clears_waste =
    gets the { SIGN($card) }{ $more ->
        [0] { "" }
       *[other] { " " }and { SPELT($more) } more
    } out of the waste{ WITHIN($moves) }
joins_suit = joins the { SIGN($card) } to the { SIGN($base) }{ WITHIN($moves) }
keeps_joined = keeps the { SIGN($card) } on the { SIGN($base) }{ WITHIN($moves) }
sends_home = gets the { SIGN($card) } home{ WITHIN($moves) }
keeps_foundation = keeps the foundation for the twin { SIGN($card) }{ WITHIN($moves) }
leaves_free_for_twin = leaves the { SIGN($card) } free for the other { SIGN($twin) }{ WITHIN($moves) }
leaves_free = leaves the { SIGN($card) } free{ WITHIN($moves) }
frees = frees the { SIGN($card) }{ WITHIN($moves) }
wins_the_game = wins the game{ WITHIN($moves) }

## The reason for a hint, to follow the move and a colon

safe_home = it is no longer needed on the table
steps_aside = steps aside, so that the run from the { SIGN($card) } can go to pile { $pile }
readies_row = no row can be dealt while a pile is empty
unlike_move = unlike { $step }, it { $gain }
win_goes_this_way = a win goes this way
no_better_move = no move looks better
looks_best = it looks best, as a matter of judgement
step_with_reason = { $step }: { $why }
wins_too = it wins too
nothing_wins_after = no moves win after it
hint_gains_more = the hint’s plan { $gain }, and this does not
nothing_plain = nothing plain is wrong with it: it is a matter of judgement

## Plans. $rank is 0 for the best.

steps_and_so_on = { $steps }, and so on
-ranked =
    { $it ->
        [0] The plan
        [1] Next best
        [2] Third best
       *[other] Fourth best
    }
plan_that_wins =
    { $rank ->
        [0] The plan
       *[other] Another plan
    }, which wins: { $steps }.
plan_that_loses =
    { $rank ->
        [0] The plan
       *[other] Another plan
    }, which cannot win: { $steps }.
plan_unweighed =
    { $rank ->
        [0] The plan
       *[other] Another plan
    }: { $steps }.
plan_that_is_worse = { RANKED($rank) }, { $chance } against { $best }: { $steps }.
plan_that_is_equal = { RANKED($rank) }, also { $chance }: { $steps }.
plan_with_chance = { RANKED($rank) }, at { $chance }: { $steps }.

## Review. $step is a move, and $carries says whether it moves a card.

-deed =
    { $it ->
        [yes] play{ " " }
       *[no] { "" }
    }
blunder = Blunder
mistake = Mistake
slip = Slip
a_shade_worse = A shade worse
that_gains = That { $gain }.
matter_of_judgement = It is a matter of judgement.
instead =
    { $lead ->
        [better] Better
        [to-win] To win
       *[hindsight] With hindsight
    }: { $step }{ $freed ->
        [none] { "" }
       *[other] , which frees the { SIGN($freed) }
    }.
you_chose = You chose to { DEED($carries) }{ $step }.
you_chose_wrongly = You chose to { DEED($carries) }{ $step }: { $fault }.
it_was_tempting = It was tempting to { DEED($carries) }{ $step }.
your_way_gains = Your way { $gain }.
well_found = Well found: { $step }.
cost_of_move = { $severity }, { $fall }.
the_losing_move = The losing move.
bad_luck = Bad luck.
what_was_better = What was better?
what_still_wins = What still wins?
it_looked_sound = It looked sound, but it lost the game.
hint_missed_it_too = The hint missed the win too.
move_lost_the_game = Move { $lost_from } lost the game.
you_won_review = You won.
can_still_be_won = The game can still be won.
never_winnable = No play could have won these cards.
deal_not_known = Whether this deal could be won is not known.
game_not_known = Whether this game can be won is not known.
win_slipped_away = The win slipped away somewhere in moves { $open_from } to { $lost_from }.
win_was_there = A win was still there at move { $open_from }.
still_looking = Still looking for a losing move…
review_without_verdict = With cards unknown, there is no verdict.
could_not_have_known = You could not have known.
cards_were_kind = The cards were kind.
cards_were_unkind = The cards were unkind.
played_soundly = You played soundly on what you could see.
lesson_of_move = Lesson of move { $number }: { $cure }.
no_win_is_left = No win is left.
your_chance = Your chance: { $chance }.
it_can_be_won = It can be won.
thinking_found_no_more = Thinking longer found no more.
roughly = ≈{ $figure }
chance_of = { $chance } chance
which_card =
    Which card came up{ $pile ->
        [none] { "" }
       *[other] { " " }in pile { $pile }
    }?
end_of_review = End
move_number = Move { $number }
place_in_line = { $cursor } of { MOVES($moves) }
that_is_the_win = That is the win.
moves_to_go = { $moves } to go. Next, { $next }.
next_step = Next, { $next }.
end_of_plan = That is as far as the plan can see.
coach_stopped_early = The coach stopped before it had finished.
going_over_moves = Going over your moves…
chance_won = Winnable
chance_lost = No win is left

## Rulings on a move that is tried

ask_whether_worth = Ask whether any move is worth what it covers or spends.
think_about =
    Think about the { SIGN($card) }{ $before ->
        [0] { "" }
       *[other] , and what must move first
    }.
trap_that_loses = The trap was to { DEED($carries) }{ $step }, after which no moves win.
better_and_why = Better: { $step }. That { $gain }.
hint_prefers = The hint prefers { $step }.
a_better_way = A better way { $gain }.
as_good_as_hint =
    { $same ->
        [yes] That is the hint’s move too
       *[no] As good as the hint
    }{ $chance ->
        [none] { "" }
       *[other] , at { $chance }
    }.
no_moves_win_after_that = No moves win after that.
cost_not_known = The coach cannot tell what that costs.
a_win_begins = A win begins: { $steps }.
good_start = A good start. What comes next?
nothing_lost = Nothing is lost by that. Now make the move that decides it.
right_that_wins = Right: that wins.
right_still_winnable = Right: the game can still be won.
lost_before = No move wins from here: the game was lost before this one.
no_way_on = The coach sees no way on.
the_hint_is = The hint is { $advice }.
drill_wrong = { $severity }: your chance falls from { $theirs } to { $ours }.
drill_answer = The best play, at { $theirs }: { $steps }.
drill_good_enough = Good enough: your chance is { $ours }, and { $theirs } at best.
drill_right = Right: your chance is { $ours }.
the_trap = The trap was to { DEED($carries) }{ $step }, at { $chance }.
unlike_the_trap =
    Unlike that, { $whose ->
        [yours] yours
       *[this] this
    } { $gain }.
go_on_to_win = Go on to the win. It counts as no game.
no_verdict_in_drill = The stock is hidden in a drill, so there is no verdict.
thinking = Thinking…
cost_too_much = One of your moves has cost too much. Undo takes a move back.
nudge_with_warning = { $nudge } Another hint gives the answer, but then it does not count.
winnable_from_here = It can be won from here.
lost_from_here = No moves win from here. Undo takes a move back.
not_known_from_here = Whether it can be won from here is not known.
still_winnable = It can still be won.
position_returns =
    This position returns in { $days ->
        [one] { $days } day
       *[other] { $days } days
    }.
position_mastered = You have mastered this position.
new_rating = Your drill rating: { $rating } ({ $change }).
solve_it_again = Solve it another time without the answer, and it counts.

## Verdicts. $hidden is what the solver looks at: none, stock or cards.

-hidden =
    { $it ->
        [stock] the stock
       *[cards] the hidden cards
    }
looking_and_thinking =
    { $hidden ->
        [none] Thinking…
       *[other] Looking at { HIDDEN($hidden) }, and thinking…
    }
past_solvers_limit = Not known: the waste and the stock together hold more cards than the solver takes.
looking_back = Looking back for a position that can be won…
looking_for_short_win = Looking for a short win…
game_is_won = This game is won.
verdict_winnable =
    Winnable{ $hidden ->
        [none] { "" }
       *[other] , as a look at { HIDDEN($hidden) } shows
    }.
verdict_lost =
    Lost: no moves win{ $hidden ->
        [none] { "" }
       *[other] , even looking at { HIDDEN($hidden) }
    }.
verdict_not_known =
    Not known yet{ $hidden ->
        [none] { "" }
       *[other] , even looking at { HIDDEN($hidden) }
    }.
that_move_lost = That move lost the game. Undo takes it back.
now_proved_lost = The game is now proved lost.
no_need_to_rescue = No need: this can still be won.
none_known_winnable = No position of this game is known to be winnable.
no_more_moves = No more moves lead anywhere.
looking_for_win = Looking for a win…
hint_is_proved_to_lose = The move that looks best is proved to lose. Another wins.
no_win_in_sight = No win is in sight.
no_way_on_unproved = The coach sees no way on, but has no proof.
coach_has_stopped = The coach has stopped: { $cause }. Your game is safe, and Hint still finds a simple move.
answer_made_no_sense = its answer made no sense
no_longer_answers = it no longer answers
no_verdict_yet =
    With { $unknown ->
        [one] { $unknown } unknown card
       *[other] { $unknown } unknown cards
    }, there is no verdict.
rescued = { MOVES($moves) } back, it can be won. Undo takes that back.
worker_crashed = it ran out of memory, or met a fault of its own
worker_fault =
    { $cause ->
        [unfetched] it could not be fetched
        [offline] it needs a connection the first time that it plays this game
        [updated] Thieves has been updated, so the page needs reloading
       *[other] { $cause }
    }
worker_not_started = this browser would not start it
