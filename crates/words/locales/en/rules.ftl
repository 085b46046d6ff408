## Why a move is refused. Each is a clause.

stock_empty = the stock is empty, and there is no redeal
waste_empty = the waste is empty
no_such_pile = there is no pile { $pile }
no_such_foundation = there is no foundation { $number }
pile_empty = pile { $pile } is empty
same_pile = a card cannot move to the pile that it is in
one_at_a_time = only one card moves at a time
not_a_run = those cards are not a face-up run
no_room =
    moving { $count } cards there one by one takes { $needed ->
        [one] { $needed } empty pile
       *[other] { $needed } empty piles
    } on the way, and you have { $spare }
# $rank is the rank that it needs, and $build says of which suits.
misfit =
    the { CARD($card) } does not go on the { CARD($base) }: it needs { $rank ->
        [8] an
       *[other] a
    } { RANK($rank) } of { $build ->
        [suit] { SUIT(SUIT_OF($card)) }
        [any] any suit
        [alternate] the other colour
       *[different] another suit
    }
misfit_king = the { CARD($card) } does not go on the { CARD($base) }: a king needs an empty pile
misfit_either_way = the { CARD($card) } does not go on the { CARD($base) }: it needs the next of its suit, up or down
not_ready = the { CARD($card) } cannot go home yet: no foundation ends in the { CARD($needs) }
no_card = there is no card there
is_face_down = that card is face down until it is uncovered
turn_it_first = turn the card first
covered_in_waste = that card is covered: only the top card of the waste moves
covered_in_pile = that card is covered: only the free card of a pile moves
covered_by_no_run = that card is covered: only a run at the end of a pile moves
stays_home = a card at home stays there
not_a_target = cards go only to a pile or to a foundation
no_stock = this game has no stock
no_waste = this game has no waste
gap_in_row = fill every empty pile before you deal a row
too_few_for_row = a row needs a card in every pile, and too few are left for that, so none can be dealt
not_one_suit = only a run of one suit moves together
whole_suit_only = cards go home by themselves, once a suit runs from king to ace
no_shift = no shift is left
stays_empty = an empty pile stays empty
base_stays = a foundation’s first card stays
only_crosses = a card at home can only cross to its suit's other foundation, where the two meet
not_next = the { CARD($card) } is not next on either foundation of its suit
other_foundation = the { CARD($card) } is next on another foundation
foundation_named = only Crescent names a foundation: write f alone
unnamed = it turns an unknown card of { PLACE($place) }: name that, as in { $code }=7H
none_unknown = no unknown card can be the { CARD($card) }: the pack has no more of it
nothing_to_name = it names more cards than it turns
misnamed = it turns the { CARD($card) }
illegal_move = move { $number } ({ $code }): { $why }

## A move in words, to follow a colon or a verb

move_carry =
    the { CARD($card) }{ $more ->
        [0] { "" }
       *[other] { " " }and { $more } more
    } from { PLACE($from) } to { PLACE($to) }
move_across = the { CARD($card) } across to its other foundation
move_redeal = turning the waste over
move_row = dealing a row
move_shift = shifting the piles
move_turn = turning a card
