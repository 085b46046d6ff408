## What is wrong with a typed position or a link. Each is a clause.

line_number = line { $line }
fault_at = { $places }: { $cause }
between_clauses = ;{ " " }
quoted = "{ $text }"
the_foundations = the foundations
the_falling_foundations = the falling foundations
-ranks =
    { RANK(RANK_OF($it)) }{ RANK_OF($it) ->
        [6] es
       *[other] s
    } of { SUIT(SUIT_OF($it)) }
cards_missing =
    { $count ->
        [one] one { CARD($card) } is
       *[other] { SPELT($count) } { RANKS($card) } are
    } missing
cards_surplus = { SPELT($count) } { RANKS($card) }
look_in = { $faults }. Look in { $place }
look_in_several = { $faults }. Look in { $others } and { $last }
not_in_pack = the { CARD($card) } is not in this game’s pack
wrong_total = there are { $here } cards here, counting { $unknown } unknown, and the pack has { $pack }
more_faults =
    and { $more } more ({ $here } of { $pack } cards { $here ->
        [one] is
       *[other] are
    } here)
not_solvitaire = this is not a Solvitaire deal: { $cause }
nothing_to_lie_on = the { CARD($card) } has nothing to lie on: list every card at home
redeals_range = the redeals left in { $game } are 0 to { $most }
piles_range = { $game } has piles 1 to { $most }, not { $number }
wrong_count = its label says { $count }, and it has { CARDS($cards) }
stock_of_wrong_size = it has { CARDS($cards) }, { $fault }
rest_is_no_stock =
    only { $here } of { $pack } cards { $here ->
        [one] is
       *[other] are
    } here. That leaves { $rest } for the stock, { $fault }: check the piles and the foundations
cannot_lie_so = these cards cannot lie so
# These three end the two sentences about the stock.
stock_in_rows = and Spider deals them ten at a time
stock_too_large =
    and { $game } has at most { $most } there{ $waste ->
        [0] { "" }
       *[other] { " " }beside this waste
    }
stock_was_seen = which have all been seen before the redeal, and must be named
game_has_no_waste = { $game } has no waste
game_has_no_stock = { $game } has no stock
game_has_none = { $game } has none
list_kings = { $game } sends home only whole suits: list a king for each
suit_is_whole = { $game } sends a whole suit home at once: list its king under foundations
too_many_foundations = { $count } foundations of { SUIT($suit) }, where there are { $most }: list only the top card of each
too_many_lines = this has too many lines to be a position
link_ends = a link ends at a space, so { $word } is left out of it: put commas between moves
unknown_line = { $line } is not a known line: start it with game:, deal:, foundations:, a pile's number and a colon, waste:, stock: or moves:, or with # if it is a comment
next_deal_belongs = deal { $number } belongs here: list the next row first
short_row = a row has ten cards, and this has { $count }
no_free_cells = no game here has free cells, so they must be empty
given_twice =
    this was given { $line ->
        [none] in the JSON
       *[other] on line { $line }
    } already
not_a_card = { $word } is not a card: write a rank (A, 2 to 10, J, Q, K) and a suit (C, S, H, D), as in 10H
half_a_card = { $word } is half a card: name it, or write ?? for an unknown one
leaves_cards_out = { $word } leaves cards out: write each one
strange_mark = the mark { $word } is not understood: take it out, or write a face-down card as <10H>
lone_bracket = the bracket "{ $bracket }" has no partner
unknown_too_high = an unknown card lies where it would be face up: only a pile's first { $most } can be unknown, and never its last
unknown_face_up = an unknown card lies where it would be face up, so it must be named
not_face_down_there = { $word } cannot lie face down there
undecoded_character = a character that is not UTF-8
the_mark = the mark { $word }
stray_divider = { $mark } before { $code } is not understood, since it is not between every two cards: take it out
may_mean_face_down = { $what } may mean that a card is face down: write that as <{ $code }>, or else leave it out
mark_before = { $mark } before { $code }
small_letter = the small letter in { $code }
rows_unlike = the rows are not marked or spaced alike, which may mean that some are face down: write such a card as <10H>
no_such_game = there is no game called { $asked }; the games are: { $known }
text_too_large = this is over 1 MiB, too large to be a position
text_has_zero_bytes = this has zero bytes, as UTF-16 with no byte-order mark has: save it as UTF-8
other_version = this is version { $found } of the format, and this Thieves reads version { $ours }
several_games = these cards fit several games ({ $titles }): add a line such as "game: { $name }"
read_as = read as { $game }, { $cause }
game_in_doubt = this mentions { $other }, so the game is in doubt: add a line such as "game: { $name }"
another_deal = line { $line } names another deal
deal_and_cards = line { $line } names a deal: give a deal or cards, not both
no_position = there is no position here: give a line such as "deal: 2", or the cards
row_belongs = row { $number } belongs here: list the buried row first
which_pile = these cards may be more of pile { $number }, or pile { $next }: put its number before them
too_many_for_pile = these cards are too many to be more of pile { $number }: put stock: or waste: before them
cards_without_place = these cards have no place: put a pile's number, waste: or stock: before them
piles_from_zero = moves count the piles from 1, and these piles begin at 0: number them from 1
json_piles = "tableau piles" has { $count } piles, and { $game } has { $wanted }
piles_or_rows = { $count } lines of { $wanted } cards may be piles, or rows as the table looks. For rows, write "row 1:" and so on. For piles, list the empty ones too
lines_in_doubt = these { $wanted } lines may be the piles, or rows as the table looks. Write each pile on a line of its own, after its number
rows_unclear = these rows are not a fresh deal of { $game }, which has { $depth } of { $wanted } cards, and do not stand in clear columns. Write each pile on a line of its own, after its number
neither_piles_nor_rows = { $game } has { $wanted } piles, and these { $lines } lines are neither one for each pile nor { $depth } rows of { $wanted } cards. Put each pile's number before its cards
bad_names = { $word } does not name the cards that it turns, as s=7H does
not_a_move = { $word } is not a move: write s to turn a card, or from-to, as in 3-7 or w-f
fault_in_move = move { $number }: { $cause }
not_a_deal = { $word } is not a deal number: deals are whole numbers from 1 to { $most }
link_too_large = it is over 1 MiB
link_repeats = it gives { $wanted }= twice
link_has_both = it gives both a deal and a position
link_has_no_deal = it names no deal, as #deal=2 does
link_open_value = open= takes 1 or 0
no_grammar = the part of Thieves that reads typed positions could not be fetched
type_a_number = Type a deal number, such as 2.
