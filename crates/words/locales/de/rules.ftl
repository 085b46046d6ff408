## Why a move is refused. Each is a clause.

stock_empty = der Talon ist leer, und es gibt keinen weiteren Durchgang
waste_empty = die Ablage ist leer
no_such_pile = es gibt keinen Stapel { $pile }
no_such_foundation = es gibt kein Fundament { $number }
pile_empty = Stapel { $pile } ist leer
same_pile = die Karte liegt schon in diesem Stapel
one_at_a_time = es wird immer nur eine Karte bewegt
not_a_run = diese Karten sind keine offene Folge
no_room =
    um { $count } Karten einzeln dorthin zu legen, brauchen Sie { $needed ->
        [one] { $needed } leeren Stapel
       *[other] { $needed } leere Stapel
    }, und Sie haben { $spare }
misfit =
    { CARD($card) } passt nicht auf { CARD($base) }, nur auf { $build ->
        [suit] { SUIT(SUIT_OF($card)) }-{ RANK($rank) }
        [any] { RANK($rank) } in beliebiger Farbe
        [alternate] { RANK($rank) } in { SUIT_OF($card) ->
                [C] Rot
                [S] Rot
               *[other] Schwarz
            }
       *[different] { RANK($rank) } in einer anderen Farbe
    }
misfit_king = { CARD($card) } passt nicht auf { CARD($base) }: Ein König braucht einen leeren Stapel
misfit_either_way = { CARD($card) } passt nicht auf { CARD($base) }, nur auf die nächsthöhere oder nächstniedrigere Karte der Farbe
not_ready = { CARD($card) } kann noch nicht aufs Fundament: Auf keinem liegt { CARD($needs) } oben
no_card = dort liegt keine Karte
is_face_down = diese Karte bleibt verdeckt, bis sie frei liegt
turn_it_first = ziehen Sie die Karte zuerst
covered_in_waste = diese Karte ist bedeckt: Nur die oberste Karte der Ablage ist spielbar
covered_in_pile = diese Karte ist bedeckt: Nur die freie Karte eines Stapels ist spielbar
covered_by_no_run = diese Karte ist bedeckt: Nur eine Folge am Ende eines Stapels ist spielbar
stays_home = eine Karte auf dem Fundament bleibt dort
not_a_target = Karten kommen nur auf einen Stapel oder ein Fundament
no_stock = dieses Spiel hat keinen Talon
no_waste = dieses Spiel hat keine Ablage
gap_in_row = füllen Sie alle leeren Stapel, bevor Sie eine Reihe geben
too_few_for_row = zum Geben muss in jedem Stapel eine Karte liegen, und dafür sind zu wenige übrig
not_one_suit = nur eine Folge in einer Farbe lässt sich zusammen bewegen
whole_suit_only = Karten kommen von selbst aufs Fundament, sobald eine Farbe vom König bis zum Ass liegt
no_shift = Sie können nicht mehr umlegen
stays_empty = ein leerer Stapel bleibt leer
base_stays = die erste Karte eines Fundaments bleibt liegen
only_crosses = vom Fundament kann eine Karte nur aufs andere ihrer Farbe wechseln, wo beide sich treffen
not_next = { CARD($card) } ist auf keinem Fundament dieser Farbe an der Reihe
other_foundation = { CARD($card) } gehört auf ein anderes Fundament
foundation_named = nur bei Halbmond hat ein Fundament eine Nummer: Schreiben Sie nur f
unnamed = er deckt { IN($place) } eine unbekannte Karte auf: Nennen Sie sie, etwa so: { $code }=7H
none_unknown = keine unbekannte Karte kann { CARD($card) } sein: Davon ist keine mehr übrig
nothing_to_name = er nennt mehr Karten, als er aufdeckt
misnamed = er deckt { CARD($card) } auf
illegal_move = Zug { $number } ({ $code }): { $why }

## A move in words, to follow a colon or a verb

move_carry =
    { CARD($card) }{ $more ->
        [0] { "" }
       *[other] { " " }und { $more } weitere
    } { FROM($from) } { ONTO($to) }
move_across = { CARD($card) } aufs andere Fundament
move_redeal = die Ablage umdrehen
move_row = eine Reihe geben
move_shift = die Stapel umlegen
move_turn = eine Karte ziehen
