## The language itself

language_name = English
# The letters of the jack, the queen and the king.
court_letters = JQK
# The keys for clubs, spades, hearts and diamonds, when a card is named.
suit_keys = CSHD
# The word before a pile's number. The table shows the numbers while a message has it.
pile_word = pile
# Words that a player may type in a position, each with its English.
typed_words = { "" }
# Makes a sentence of a clause.
sentence = { CAPITAL($clause) }.
percent = { $figure }%

## Cards and places

-rank =
    { $it ->
        [A] ace
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
        [T] ten
        [J] jack
        [Q] queen
       *[K] king
    }
-suit =
    { $it ->
        [C] clubs
        [S] spades
        [H] hearts
       *[D] diamonds
    }
-card = { RANK(RANK_OF($it)) } of { SUIT(SUIT_OF($it)) }
-sign =
    { LETTER($it) }{ SUIT_OF($it) ->
        [C] ♣
        [S] ♠
        [H] ♥
       *[D] ♦
    }
-place =
    { $it ->
        [waste] the waste
        [stock] the stock
        [foundation] a foundation
       *[pile] pile { $it }
    }
-spelt =
    { $it ->
        [0] no
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
       *[other] { $it }
    }
-moves =
    { $it ->
        [one] { $it } move
       *[other] { $it } moves
    }
-cards =
    { $it ->
        [one] { $it } card
       *[other] { $it } cards
    }
-games =
    { $it ->
        [one] { $it } game
       *[other] { $it } games
    }
-rows =
    { $it ->
        [one] { $it } row
       *[other] { $it } rows
    }
-medal =
    { $it ->
        [gold] gold
        [silver] silver
       *[bronze] bronze
    }
card_name = { CARD($card) }
card_heading = { CAPITAL(CARD($card)) }
rank_heading = { CAPITAL(RANK($rank)) }
place_name = { PLACE($place) }
count_of_moves = { MOVES($moves) }

## The games

-title =
    { $it ->
        [josephine] Josephine
        [limited] Limited
        [lucas] Lucas
        [san-juan-hill] San Juan Hill
        [forty-and-eight] Forty and Eight
        [sixty-thieves] Sixty Thieves
        [streets] Streets
        [maria] Maria
        [number-ten] Number Ten
        [rank-and-file] Rank and File
        [indian] Indian
        [spider] Spider
        [spider-two-suits] Spider, Two Suits
        [spider-one-suit] Spider, One Suit
        [beleaguered-castle] Beleaguered Castle
        [crescent] Crescent
       *[forty-thieves] Forty Thieves
    }
game_title = { TITLE($game) }
# A name that a typed position may give it.
typed_name = { $game }
# More names by which the list of games finds a family.
family_names =
    { $family ->
        [spider] { "" }
        [beleaguered-castle] { "" }
        [crescent] { "" }
       *[forty-thieves] { "" }
    }
