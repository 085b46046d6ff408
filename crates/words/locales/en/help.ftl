## Forty Thieves and its relatives

-building =
    { $it ->
        [suit] in suit
        [alternate] in alternate colours
       *[different] on any other suit
    }
thieves_greeting =
    Build down { BUILDING($build) }, { $groups ->
        [yes] moving runs together
       *[no] one card at a time
    }, and send every card home from ace to king.
thieves_in_a_line =
    { $piles } piles of { $depth }{ $down ->
        [0] { "" }
       *[other] , { $down } face down
    }. Build down { BUILDING($build) }, { $groups ->
        [yes] moving runs together
       *[no] one card at a time
    }.{ $decks ->
        [3] { " " }Three decks.
       *[other] { "" }
    }{ $aces ->
        [yes] { " " }Aces start at home.
       *[no] { "" }
    }{ $redeals ->
        [0] { "" }
       *[other] { " " }One redeal.
    }
thieves_aim =
    Send all { $pack } cards home, onto the foundations. Each suit has { SPELT($decks) }, and each builds from ace to king.{ $aces ->
        [yes] { " " }The aces start there.
       *[no] { "" }
    }
thieves_layout =
    There are { $piles } piles of { $depth } cards, { $down ->
        [0] all face up
        [1] the first of each face down until uncovered
       *[other] the first { $down } of each face down until uncovered
    }. The other { $stock } are the stock.
thieves_moving =
    { $groups ->
        [yes] You may move a run at the end of a pile, whole or in part, or the top card of the waste.
       *[no] One card moves at a time: the free card at the end of a pile, or the top card of the waste.
    }
thieves_building =
    A card may go onto the next higher card of { $build ->
        [suit] its own suit
        [alternate] the other colour
       *[different] any suit but its own
    }, into an empty pile, or home. A card at home stays there.
thieves_stock =
    Turn the stock onto the waste one card at a time, whenever you like. { $redeals ->
        [0] You go through it only once.
       *[other] When it runs out, turn the waste over for one more pass.
    }
# In these lists, each line is a point.
thieves_advice =
    <b>Plan the whole turn</b> before you turn a card. Look a few moves ahead, and make only those that gain something.
    <b>Keep the waste short.</b> Each card buries the one before, and all must come off again.
    <b>Empty a pile, and win it back.</b> It is your room to work. Do not give your last one up for a single card.
    <b>Watch for the twin.</b> When only one of two cards can move, choose the one that uncovers more.
thieves_lore = Forty Thieves is also called Napoleon at St Helena, Big Forty, Le Cadran and Roosevelt at San Juan. That Napoleon played it in exile is probably legend. Careful players win about one deal in ten, so every win is an event.
relative_lore = { $game } is a relative of Forty Thieves, and differs from it in this: { $differences }.
differs_in_decks = it has three decks
differs_in_piles = it deals { $piles } piles of { $depth }, and not 10 of 4
differs_in_backs = some cards in the piles lie face down
differs_in_aces = the aces start at home
differs_in_building = cards build { BUILDING($build) }
differs_in_runs = runs move together
differs_in_redeal = the waste is turned over for a second pass
caption_foundations = foundations, ace to king
caption_piles = piles, built down
caption_stock = stock and waste
# Words by which the list of games is searched.
keywords =
    { $decks ->
        [1] one-deck
        [3] three-decks
       *[other] two-decks
    } { $build ->
        [suit] same
        [alternate] alternating
       *[other] { "" }
    } { $groups ->
        [yes] groups sequences
       *[no] { "" }
    } { $hides ->
        [no] open
       *[yes] { "" }
    } { $down ->
        [0] { "" }
       *[other] face down
    } { $easy ->
        [yes] easy
       *[no] hard
    } decks solitaire patience

## Spider. $suits is 1, 2 or 4.

spider_greeting = Build down. A run of one suit moves together, and a whole suit goes home.
spider_in_a_line =
    { $suits ->
        [1] One suit. Build down, move any run
        [2] Two suits. Build down, move runs of one suit
       *[4] Four suits. Build down, move runs of one suit
    }, and deal a row at a time.
spider_rules =
    Make eight runs from king down to ace, each in one suit. A whole run goes home by itself. The 104 cards are { $suits ->
        [1] all spades
        [2] spades and hearts
       *[4] in four suits
    }.
    There are 10 piles, with only the last card of each face up. The other 50 cards are the stock.
    A card may go onto the next higher card{ $suits ->
        [1] { "" }
       *[other] { " " }of any suit
    }, or into an empty pile.
    { $suits ->
        [1] A run moves together
       *[other] Cards move together only as a run of one suit
    }, whole or in part.
    Press the stock to deal a card onto every pile. There are five such rows, and no pile may be empty.
spider_advice =
    <b>Empty a pile, and keep it.</b> It lets you take mixed cards apart and put them back in suit. Do that before you fill it.
    <b>Turn cards up,</b> first in the pile that has fewest left: it is the nearest to empty.
    <b>Build in suit where you can,</b> and where you cannot, begin with the highest cards. A low card covered by another suit ends a pile’s use.
    <b>Think twice about a king.</b> It can only leave for an empty pile, and then holds it until its suit is whole.
    <b>Tidy before you deal.</b> A new row covers every run, so make each move that helps first.
spider_lore = Spider is named for its eight foundations, one for each leg. Nearly every deal can be won by someone who knows the hidden cards. Learn it in one suit, and go on to two.
caption_whole_suits = foundations, for whole suits
caption_rows = stock, dealt in rows

## Beleaguered Castle

castle_greeting = Build down in any suit, one card at a time, and send every card home.
castle_in_a_line = One deck, 8 open piles of 6. Build down in any suit, one card at a time.
castle_rules =
    Send all 52 cards home, onto the four foundations. The aces start there, and each builds up to its king.
    There are 8 piles of 6 cards, all face up, in two wings. There is no stock.
    One card moves at a time: the free card at the outer end of a pile.
    A card may go onto the next higher card of any suit, into an empty pile, or home. A card at home stays there.
    Nothing is hidden, so a game can be planned from its first move.
castle_advice =
    <b>Plan your first empty pile</b> before you move at all. Most games are decided by whether you get one.
    <b>Find the twos and threes,</b> and count what lies on them. Dig where that is least.
    <b>Keep the foundations level.</b> A card that goes home early is one fewer to build on.
    <b>Do not build on a pile that hides low cards,</b> unless you can take it all off again.
    <b>Fill a gap with a high card,</b> and build a long run down from it.
castle_lore = The foundations are the castle, and the two wings besiege it. Many deals are lost from the start, which makes a deal that is known to be winnable a fair puzzle.
caption_castle = foundations
caption_wings = piles, with their free cards outermost

## Crescent

crescent_greeting = Build up or down in suit. Send cards home up from the aces and down from the kings.
crescent_in_a_line = 16 open piles of 6. Build up or down in suit, with three shifts.
crescent_rules =
    Send all 104 cards home. Each suit has one foundation that rises from its ace, and one that falls from its king.
    There are 16 piles of 6 cards, all face up. The free card at the end of a pile moves, one at a time.
    A card may go onto the next higher or lower card of its suit. A king and an ace are neighbours. An empty pile stays empty.
    Where a suit’s two foundations meet, cards may cross between them, all but the first of each. None returns to a pile.
    Three times a game you may shift: each pile’s most buried card moves to its free end.
crescent_advice =
    <b>Shift last.</b> Make every useful move first, and look at which cards the shift will free and which it will cover.
    <b>Choose between twins.</b> Send home the one that lies on more cards that you need.
    <b>Let a suit’s foundations meet.</b> Cards can then cross, until one of them takes whichever card is free.
    <b>Keep a pile alive.</b> Its last card is somewhere to build, and an empty pile is of no use.
    <b>Dig out what no shift will reach:</b> only a pile’s three most buried cards ever come round.
crescent_lore = Crescent is named for the arc in which its piles lie. At a real table the piles are often squared up. Here every card shows, so a game can be planned.
caption_arc = piles, built up or down
caption_both_ways = foundations, up and down

## How often a game is won

one_suit = One suit
two_suits = Two suits
four_suits = Four suits
all_skill = All skill
gentle = Gentle
kind = Kind
testing = Testing
harsh = Harsh
solver_won = The solver, which sees every card, won { $winnable }% of { $deals } deals of { $game }.
solver_proved = It proved that no play wins another { $unwinnable }%. So between { $winnable }% and { $most }% can be won, give or take { $margin } points.
hints_win =
    { $hides ->
        [yes] The hints see only what you see
       *[no] The hints follow a shorter search
    }, and win about { $share }%.

## How to play

help_rules = The rules of { $game }
help_moving = Moving cards
help_tap = Tap a card and then where it goes, or drag it. The places that will take it light up in gold.
help_runs = Take a run by its highest card, or tap its free card and then the card that takes the run. An empty pile takes only what you picked up.
help_double_tap =
    A double tap makes a card’s likeliest move{ $singly ->
        [yes] , and a right click sends it home
       *[no] { "" }
    }. <b>Quick play</b>, in Settings, needs only one tap.
help_shading = Cards that cannot move are shaded. Your score is 500, less 1 for each move, and 100 more for each suit.
help_abreast = Where a pile is too long for the screen, its buried cards lie two abreast, and read from left to right.
help_twins = Press any face-up card, even a buried one, and any twin of it in sight lights up in blue.
help_buttons =
    <b>Auto</b> { $singly ->
        [yes] sends home everything that can go
       *[no] joins runs to their own suits, where that costs nothing
    }. <b>Hint</b> suggests a move and says why{ $hides ->
        [yes] , without peeking
       *[no] { "" }
    }; press it again for the next plan down. <b>Undo</b> has no limit and costs nothing.
help_odds = How often it is won
help_grades = <b>Easy</b>, <b>Medium</b> and <b>Hard</b> deals, and the daily one, can always be won. For a kinder or a harsher game, press the game’s name above the table.
help_coach = The coach
help_coach_open = <b>Coach</b> gives a <b>verdict</b>: whether you can still win, where you last could, and how. <b>Review</b> finds the move that lost, and lets you try it again. Wins with its help are counted apart.
help_coach_hidden = <b>Coach</b> gives your <b>chance</b>, an estimate from what you can see. It can also look at the face-down cards, for a <b>verdict</b>: whether you can still win, where you last could, and how. <b>Review</b> shows the moves that mattered, and lets you try them again. Wins with its help are counted apart.
help_playing_well = Playing well
help_undo = Undo freely: trying a line and taking it back is how the game is learned. <b>School</b>, under Coach, has more to practise on.
help_keys = Keyboard and screen reader
help_places = Every place on the table is a button that names its cards. Press one to pick up its card, and another to put it there.
help_about = About the game
key_enter = Enter
key_space = Space
key_escape = Esc
key_delete = Delete
keys_across = Go from place to place
keys_along =
    Read through a pile{ $decks ->
        [1] { "" }
       *[other] , and find each card’s twin
    }
keys_press = Pick up or put down; twice quickly is a double tap
keys_pile = The same, on the pile of that number
keys_waste = The same, on the waste
keys_later_piles = The same, on the piles after the tenth
keys_turn =
    Turn a stock card{ $redeals ->
        [0] { "" }
       *[other] , or redeal
    }
keys_row = Deal a row
keys_shift = Shift the piles
keys_home = Send the card to a foundation
keys_put_back = Put the card back

## The strategy that is taught for Forty Thieves

strategy_lead = Followed to the letter, this strategy wins 13.1% of deals. Playing whatever can be played wins fewer than 1 in 200.
strategy_steps =
    <b>Send safe cards home at once:</b> any ace, and any other card once both copies of the next lower one are home. That is no step.
    <b>Plan the turn before you turn a card.</b> Look up to five steps ahead. A step moves one card, or a run that your empty piles let you move. Do not split a run into an empty pile.
    <b>Count the points</b> that each line gains or loses. Make the first step of the best line, or of the shortest if two are equal, and look again.
    <b>If no line gains a point, turn a card.</b>
# A table: a line for each row, with semicolons between its cells.
strategy_table =
    Count;Points;Deals won if you ignore it
    Each card in the waste;−2;0%
    Each empty pile;+2;10.0%
    Extra, for the first empty pile;+2;11.5%
    Each break: a card on one that it does not build on;−1;10.9%
    Each card home;+1;10.3%
strategy_notes =
    For example, building the waste’s card on a pile gains 2. Putting it in your only empty pile gains 2 and loses 4, so turn a card instead, unless further steps more than make that up.
    Looking ahead matters most: four steps win 11.6%, three 8.2% and two 1.7%.
    Some usual advice adds nothing to this, and loses games if you insist on it: digging for low cards where that gains no points, keeping a suit’s two foundations level, and prizing empty piles more highly.
