## Your own cards

choose_destination = Now choose the place that the card goes to.
chosen_unknown = { CAPITAL(PLACE($place)) }: an unknown card. Name it, move it or remove it.
chosen_card = { CAPITAL(PLACE($place)) }: the { CARD($card) }. Replace it, move it or remove it.
choose_kings = Choose the king of each finished suit.
choose_tops = Choose the top card of each foundation.
stock_may_stay_unknown = The stock may stay unknown. If you know it, name its card { $number }.
which_card_lies_on = { CAPITAL(PLACE($place)) }: which card lies on the { CARD($card) }?
which_card_on_backs = { CAPITAL(PLACE($place)) }: which card lies face up on the { $count } face down?
which_card_on_backs_or_fewer = { CAPITAL(PLACE($place)) }: which card lies on the { $count } face down? If you have fewer, press Remove.
choose_most_buried = { CAPITAL(PLACE($place)) }: choose its most buried card.
every_card_is_there = Every card is there.
ready_with_rows = Ready to play, if your stock has { ROWS($stock) }. Or add to { PLACE($place) }.
ready_with_cards = Ready to play, if your stock has { CARDS($stock) }. Or add to { PLACE($place) }.
enter_piles_first = Enter your piles first.
type_cards = Type
solve = Solve
tool_face_down = Face down
tool_move = Move
tool_remove = Remove
tool_clear = Clear all
tool_next = Next place
card_is_spent = That card, or one that must lie under it, is all on the board already.
which_game = These cards fit several games. Which is it?
how_many_shifts = How many shifts are left?
how_many_redeals = How many redeals are left?
game_under_way = It is a game under way, not a fresh deal
bring_cards_back = Bring the cards back
start_from_table = Start from the game on the table
board = Board
or_type = Or type or paste the cards, a link or a file
about_typing = A line for each place, from the buried card to the free one. ?? is an unknown card. The stock may be left out.
# Lines as a player would type them, in the words of typed_words.
example_pile = 1: 7D QC 10H 10S
example_waste = waste: KS KH
example_foundations = foundations: 2C AH
example_whole_suit = foundations: KS
example_falling = falling: QS KH
card_sign = { SIGN($card) }
# One of typed_words.
shifts_label = redeals
example_pile_with_backs = 1: ?? ?? 10S 9S
an_example = An example

## Naming a card

take_back = Take back
cards = Cards
none_of_those_left = None of those is left. To mend an earlier card: New game > Your own cards.
