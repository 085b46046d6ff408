## What a screen reader says of a place. $cards lists them from the free one down.

face_down_cards =
    { $count ->
        [one] { $count } carte cachée
       *[other] { $count } cartes cachées
    }
empty_place = vide
free_card_on = { $free }, sur { $under }
-redeals =
    { $it ->
        [none] { "" }
        [0] , dernier passage
       *[other] , encore { $it } passage
    }
label_of_shift = Décaler les piles : encore { $count } fois
label_of_rows = Pioche : { ROWS($count) }
label_of_stock = Pioche : { CARDS($count) }{ REDEALS($redeals) }
label_of_open_stock = Pioche, { CARDS($count) }{ REDEALS($redeals) } : { $cards }
label_of_waste = Défausse, { CARDS($count) } : { $cards }
label_of_foundation =
    Fondation { $number }, { SUIT($suit) }{ $way ->
        [up] , montante
        [down] , descendante
       *[none] { "" }
    } : { $cards }
label_of_pile = Pile { $pile } : { $cards }

## A card that is pressed, and where its twins are

card_in_place =
    { CAPITAL(CARD($card)) }{ $cover ->
        [0] { "" }
       *[other] , sous d’autres cartes
    }.
card_at_home =
    { CAPITAL(CARD($card)) }, en fondation{ $stays ->
        [yes] { " " }pour de bon
       *[no] { "" }
    }.
card_in_stock = { CAPITAL(CARD($card)) }, { $wait }.
rows_away = dans { ROWS($rows) }, pour la pile { $pile }
turns_away = à { CARDS($turns) } d’ici
its_twin_is = Sa jumelle est { $twin }.
both_twins_are = Chacune de ses jumelles est { $twin }.
twins_are = Une jumelle est { $one } ; l’autre est { $other }.
others_like_it = Ses semblables : { $seen } en vue, { $unseen } encore à voir.
twin_in_stock = dans la pioche, { $wait }
twin_at_home = en fondation
twin_in_place =
    { $cover ->
        [0] libre dans { PLACE($place) }
       *[other] dans { PLACE($place) }, sous { CARDS($cover) }
    }
twin_unseen =
    { $redealt ->
        [yes] dans la pioche
       *[no] encore cachée
    }

## Hints. $more cards lie on the card, and $why is the reason.

direction =
    { $place ->
        [foundation] en fondation{ $way ->
                [up] { " " }montante
                [down] { " " }descendante
               *[none] { "" }
            }
       *[other] sur { PLACE($place) }
    }
advice =
    { CAPITAL(CARD($card)) }{ $more ->
        [0] { "" }
       *[other] { " " }et sa suite
    } ({ $from ->
        [waste] défausse
       *[other] pile { $from }
    }) { $to }{ $why ->
        [none] { "" }
       *[other]  : { $why }
    }.
advice_to_cross =
    { CAPITAL($step) }{ $why ->
        [none] { "" }
       *[other]  : { $why }
    }.
advice_to_try = Essayez : { $step }.

## What a move did

step_and_more =
    { $step }{ $more ->
        [0] { "" }
       *[other] , et encore { MOVES($more) }
    }
turned_card = Carte piochée : { CARD($card) }. Il en reste { $left }.
turned_waste_over = La défausse est retournée.
dealt_row = Cartes distribuées : { $cards }. Il reste { ROWS($left) }.
shifted = Piles décalées. Encore { $left } fois.
moved = Joué : { $step }.
then_home = Puis en fondation : { $cards } ; { $home } en tout.
then_more_moves = Puis encore { MOVES($count) } ; { $home } en fondation.
whole_suit_went_home = Une suite complète est montée.
left_behind =
    { $card ->
        [none] La place est vide.
       *[other] { CAPITAL(THE_CARD($card)) } est libre.
    }
picked_up =
    Carte prise{ $card ->
        [none] { "" }
       *[other]  : { CARD($card) }
    }. { $ways ->
        [none] Elle ne peut aller nulle part.
       *[other] Elle peut aller { $ways }.
    }
one_or_other = { $one } ou { $other }
