## What a screen reader says of a place. $cards lists them from the free one down.

face_down_cards = { $count } face down
empty_place = empty
free_card_on = { $free }, on { $under }
-redeals =
    { $it ->
        [none] { "" }
        [one] , { $it } redeal left
       *[other] , { $it } redeals left
    }
label_of_shift = Shift the piles: { $count } left
label_of_rows = Stock: { ROWS($count) }
label_of_stock = Stock: { CARDS($count) }{ REDEALS($redeals) }
label_of_open_stock = Stock, { CARDS($count) }{ REDEALS($redeals) }: { $cards }
label_of_waste = Waste, { CARDS($count) }: { $cards }
label_of_foundation =
    Foundation { $number }, { SUIT($suit) }{ $way ->
        [up] , going up
        [down] , going down
       *[none] { "" }
    }: { $cards }
label_of_pile = Pile { $pile }: { $cards }

## A card that is pressed, and where its twins are

card_in_place =
    { CAPITAL(CARD($card)) }{ $cover ->
        [0] { "" }
       *[other] , covered
    }.
card_at_home =
    { CAPITAL(CARD($card)) }, at home{ $stays ->
        [yes] { " " }for good
       *[no] { "" }
    }.
card_in_stock = { CAPITAL(CARD($card)) }, { $wait }.
rows_away = { ROWS($rows) } away, for pile { $pile }
turns_away =
    { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    } away
its_twin_is = Its twin is { $twin }.
both_twins_are = Both twins are { $twin }.
twins_are = One twin is { $one }; the other is { $other }.
others_like_it = Others like it: { $seen } in view, { $unseen } not yet seen.
twin_in_stock = in the stock, { $wait }
twin_at_home = at home
twin_in_place =
    { $cover ->
        [0] free in { PLACE($place) }
       *[other] in { PLACE($place) }, under { CARDS($cover) }
    }
twin_unseen =
    { $redealt ->
        [yes] in the stock
       *[no] not yet seen
    }

## Hints. $more cards lie on the card, and $why is the reason.

direction =
    { $place ->
        [foundation] home{ $way ->
                [up] , going up
                [down] , going down
               *[none] { "" }
            }
       *[other] to { PLACE($place) }
    }
advice =
    { CAPITAL(CARD($card)) }{ $more ->
        [0] { "" }
       *[other] { " " }and { $more } more
    } ({ $from ->
        [waste] waste
       *[other] pile { $from }
    }) { $to }{ $why ->
        [none] { "" }
       *[other] : { $why }
    }.
advice_to_cross =
    { CAPITAL($step) }{ $why ->
        [none] { "" }
       *[other] : { $why }
    }.
advice_to_try = Try { $step }.

## What a move did

step_and_more =
    { $step }{ $more ->
        [0] { "" }
        [one] , and { $more } more move
       *[other] , and { $more } more moves
    }
turned_card = Turned the { CARD($card) }. { $left } left.
turned_waste_over = Turned the waste over.
dealt_row = Dealt { $cards }. { ROWS($left) } left.
shifted = Shifted the piles. { $left } left.
moved = Moved { $step }.
then_home = Then home: { $cards }; { $home } at home.
then_more_moves =
    Then { $count ->
        [one] { $count } more move
       *[other] { $count } more moves
    }; { $home } at home.
whole_suit_went_home = A whole suit went home.
left_behind =
    { $card ->
        [none] It left an empty place.
       *[other] The { CARD($card) } is free.
    }
picked_up =
    Picked up{ $card ->
        [none] { "" }
       *[other] { " " }the { CARD($card) }
    }. { $ways ->
        [none] It has nowhere to go.
       *[other] It can go { $ways }.
    }
one_or_other = { $one } or { $other }
