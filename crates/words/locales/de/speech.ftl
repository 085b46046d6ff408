## What a screen reader says of a place. $cards lists them from the free one down.

face_down_cards = { $count } verdeckt
empty_place = leer
free_card_on = { $free }, darunter { $under }
-redeals =
    { $it ->
        [none] { "" }
        [0] , letzter Durchgang
       *[other] , noch { $it } Durchgang
    }
label_of_shift = Die Stapel umlegen: noch { $count }-mal
label_of_rows = Talon: { ROWS($count) }
label_of_stock = Talon: { CARDS($count) }{ REDEALS($redeals) }
label_of_open_stock = Talon, { CARDS($count) }{ REDEALS($redeals) }: { $cards }
label_of_waste = Ablage, { CARDS($count) }: { $cards }
label_of_foundation =
    Fundament { $number }, { SUIT($suit) }{ $way ->
        [up] , aufsteigend
        [down] , absteigend
       *[none] { "" }
    }: { $cards }
label_of_pile = Stapel { $pile }: { $cards }

## A card that is pressed, and where its twins are

card_in_place =
    { CARD($card) }{ $cover ->
        [0] { "" }
       *[other] , bedeckt
    }.
card_at_home =
    { CARD($card) }, { $stays ->
        [yes] endgültig{ " " }
       *[no] { "" }
    }auf dem Fundament.
card_in_stock = { CARD($card) }, { $wait }.
rows_away = in der { $rows }. Reihe, für Stapel { $pile }
turns_away = als { $turns }. Karte
its_twin_is = Der Zwilling liegt { $twin }.
both_twins_are = Beide Zwillinge liegen { $twin }.
twins_are = Ein Zwilling liegt { $one }, der andere { $other }.
others_like_it = Gleiche Karten: { $seen } zu sehen, { $unseen } noch verdeckt.
twin_in_stock = im Talon, { $wait }
twin_at_home = auf dem Fundament
twin_in_place =
    { $cover ->
        [0] frei { IN($place) }
       *[other] { IN($place) }, unter { CARDS($cover) }
    }
twin_unseen =
    { $redealt ->
        [yes] im Talon
       *[no] noch verdeckt
    }

## Hints. $more cards lie on the card, and $why is the reason.

direction =
    { $place ->
        [foundation] aufs { $way ->
                [up] aufsteigende{ " " }
                [down] absteigende{ " " }
               *[none] { "" }
            }Fundament
       *[other] { ONTO($place) }
    }
advice =
    { CARD($card) }{ $more ->
        [0] { "" }
       *[other] { " " }samt Folge
    } ({ $from ->
        [waste] Ablage
       *[other] Stapel { $from }
    }) { $to }{ $why ->
        [none] { "" }
       *[other] : { $why }
    }.
advice_to_cross =
    { CAPITAL($step) }{ $why ->
        [none] { "" }
       *[other] : { $why }
    }.
advice_to_try = Vorschlag: { $step }.

## What a move did

step_and_more =
    { $step }{ $more ->
        [0] { "" }
       *[other] { " " }und noch { MOVES($more) }
    }
turned_card = { CARD($card) } gezogen. Noch { $left }.
turned_waste_over = Die Ablage ist umgedreht.
dealt_row = Gegeben: { $cards }. Noch { ROWS($left) }.
shifted = Stapel umgelegt. Noch { $left }-mal.
moved = Gespielt: { $step }.
then_home = Dann aufs Fundament: { $cards }; { $home } im Ziel.
then_more_moves = Dann noch { MOVES($count) }; { $home } im Ziel.
whole_suit_went_home = Eine volle Farbe ist im Ziel.
left_behind =
    { $card ->
        [none] Der Platz ist leer.
       *[other] { CARD($card) } liegt frei.
    }
picked_up =
    { $card ->
        [none] Karte
       *[other] { CARD($card) }
    } aufgenommen. { $ways ->
        [none] Die Karte passt nirgends.
       *[other] Die Karte passt { $ways }.
    }
one_or_other = { $one } oder { $other }
