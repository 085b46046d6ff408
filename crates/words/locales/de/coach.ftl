## Moves and chances, as briefly as a player would write them

step_on_stock =
    { $action ->
        [redeal] die Ablage umdrehen
        [row] eine Reihe geben
        [shift] die Stapel umlegen
       *[turn] eine Karte ziehen
    }
step_to_pile =
    { SIGN($card) }{ $more ->
        [0] { "" }
       *[other] { " " }samt Folge
    }{ $from ->
        [none] { "" }
       *[other] { " " }{ FROM($from) }
    } auf Stapel { $pile }
step_across = { SIGN($card) } aufs andere Fundament
step_home =
    { SIGN($card) }{ $from ->
        [none] { "" }
       *[other] { " " }{ FROM($from) }
    } aufs Fundament
under_one_percent = unter 1 %
over_99_percent = über 99 %

## What a plan gains within $moves. Each is a clause that follows its subject, as in "That empties pile 4".

-within =
    { $it ->
        [1] { "" }
       *[other] { " " }in { SPELT($it) } Zügen
    }
finishes_suit = vollendet{ WITHIN($moves) } eine Folge in { SUIT($suit) }
sends_twin = bringt{ WITHIN($moves) } den Zwilling { SIGN($card) } aus Stapel { $pile } aufs Fundament
empties_pile = leert{ WITHIN($moves) } Stapel { $pile }
wins_pile_back = gewinnt{ WITHIN($moves) } einen leeren Stapel zurück
keeps_empty_piles =
    sichert{ WITHIN($moves) } { $count ->
        [one] einen leeren
       *[other] { SPELT($count) } leere
    } Stapel
turns_card = deckt{ WITHIN($moves) } eine Karte in Stapel { $pile } auf
digs_shallower =
    gräbt{ WITHIN($moves) } in Stapel { $pile } mit nur { $hidden ->
        [one] einer verdeckten Karte
       *[other] { SPELT($hidden) } verdeckten Karten
    }
clears_waste =
    holt{ WITHIN($moves) } { SIGN($card) }{ $more ->
        [0] { "" }
        [one] { " " }und eine weitere Karte
       *[other] { " " }und { SPELT($more) } weitere Karten
    } von der Ablage
joins_suit = legt{ WITHIN($moves) } { SIGN($card) } an { SIGN($base) }
keeps_joined = lässt{ WITHIN($moves) } { SIGN($card) } auf { SIGN($base) }
sends_home = bringt{ WITHIN($moves) } { SIGN($card) } aufs Fundament
keeps_foundation = hält{ WITHIN($moves) } das Fundament für den Zwilling { SIGN($card) } frei
leaves_free_for_twin = lässt{ WITHIN($moves) } { SIGN($card) } für den Zwilling { SIGN($twin) } frei
leaves_free = lässt{ WITHIN($moves) } { SIGN($card) } frei
frees = legt{ WITHIN($moves) } { SIGN($card) } frei
wins_the_game = gewinnt{ WITHIN($moves) } die Partie

## The reason for a hint, to follow the move and a colon

safe_home = die Karte wird nicht mehr gebraucht
steps_aside = macht Platz, damit die Folge ab { SIGN($card) } auf Stapel { $pile } kann
readies_row = solange ein Stapel leer ist, wird nicht gegeben
unlike_move = { $gain }, anders als der Zug „{ $step }“
win_goes_this_way = so geht es zum Sieg
no_better_move = kein Zug sieht besser aus
looks_best = wirkt am besten, ist Ermessenssache
step_with_reason = { $step }: { $why }
wins_too = das gewinnt auch
nothing_wins_after = danach gibt es keinen Sieg
hint_gains_more = der Plan des Tipps { $gain }, dieser nicht
nothing_plain = nichts spricht klar dagegen: Es ist Ermessenssache

## Plans. $rank is 0 for the best.

steps_and_so_on = { $steps } und so weiter
-ranked =
    { $it ->
        [0] Der Plan
        [1] Zweitbester Plan
        [2] Drittbester Plan
       *[other] Viertbester Plan
    }
plan_that_wins =
    { $rank ->
        [0] Der Plan
       *[other] Ein anderer Plan
    }, der gewinnt: { $steps }.
plan_that_loses =
    { $rank ->
        [0] Der Plan
       *[other] Ein anderer Plan
    }, der nicht gewinnen kann: { $steps }.
plan_unweighed =
    { $rank ->
        [0] Der Plan
       *[other] Ein anderer Plan
    }: { $steps }.
plan_that_is_worse = { RANKED($rank) }, { $chance } statt { $best }: { $steps }.
plan_that_is_equal = { RANKED($rank) }, ebenfalls { $chance }: { $steps }.
plan_with_chance = { RANKED($rank) }, mit { $chance }: { $steps }.

## Review. $step is a move, and $carries says whether it moves a card.

-deed =
    { $it ->
        [yes] { " " }legen
       *[no] { "" }
    }
blunder = Patzer
mistake = Fehler
slip = Ungenauigkeit
a_shade_worse = Etwas schwächer
that_gains = Das { $gain }.
matter_of_judgement = Das ist Ermessenssache.
instead =
    { $lead ->
        [better] Besser
        [to-win] Zum Sieg
       *[hindsight] Im Nachhinein
    }: { $step }{ $freed ->
        [none] { "" }
       *[other] , was { SIGN($freed) } freilegt
    }.
you_chose = Ihre Wahl: { $step }{ DEED($carries) }.
you_chose_wrongly = Ihre Wahl: { $step }{ DEED($carries) } – { $fault }.
it_was_tempting = Verlockend war: { $step }{ DEED($carries) }.
your_way_gains = Ihr Weg { $gain }.
well_found = Gut gesehen: { $step }.
cost_of_move = { $severity }, { $fall }.
the_losing_move = Der Verlustzug.
bad_luck = Pech.
what_was_better = Was war besser?
what_still_wins = Was gewinnt noch?
it_looked_sound = Das sah gut aus, kostete aber den Sieg.
hint_missed_it_too = Auch der Tipp übersah den Sieg.
move_lost_the_game = Zug { $lost_from } hat den Sieg gekostet.
you_won_review = Sie haben gewonnen.
can_still_be_won = Die Partie ist noch zu gewinnen.
never_winnable = Mit diesen Karten war kein Sieg möglich.
deal_not_known = Ob dieses Blatt lösbar war, ist unbekannt.
game_not_known = Ob sich diese Partie gewinnen lässt, ist unbekannt.
win_slipped_away = Der Sieg ging irgendwo in den Zügen { $open_from } bis { $lost_from } verloren.
win_was_there = Bei Zug { $open_from } war ein Sieg noch möglich.
still_looking = Ein Verlustzug wird noch gesucht …
review_without_verdict = Bei unbekannten Karten gibt es kein Urteil.
could_not_have_known = Das konnten Sie nicht wissen.
cards_were_kind = Die Karten fielen günstig.
cards_were_unkind = Die Karten fielen ungünstig.
played_soundly = Nach dem, was zu sehen war, haben Sie solide gespielt.
lesson_of_move = Lehre aus Zug { $number }: { CAPITAL($cure) }.
no_win_is_left = Kein Sieg mehr möglich.
your_chance = Ihre Chance: { $chance }.
it_can_be_won = Ein Sieg ist möglich.
thinking_found_no_more = Längeres Nachdenken ergab nichts Neues.
roughly = ≈{ $figure }
chance_of = { $chance } Chance
which_card =
    Welche Karte kam{ $pile ->
        [none] { "" }
       *[other] { " " }in Stapel { $pile }
    }?
end_of_review = Ende
move_number = Zug { $number }
place_in_line = { $cursor } von { MOVES($moves, form: "dative") }
that_is_the_win = Damit ist es gewonnen.
moves_to_go = Noch { $moves }. Nun { $next }.
next_step = Nun { $next }.
end_of_plan = Weiter reicht der Plan nicht.
coach_stopped_early = Der Trainer hat vorzeitig aufgehört.
going_over_moves = Ihre Züge werden geprüft …
chance_won = Lösbar
chance_lost = Kein Sieg mehr möglich

## Rulings on a move that is tried

ask_whether_worth = Fragen Sie sich, ob ein Zug das wert ist, was er verbaut oder kostet.
think_about =
    Achten Sie auf { SIGN($card) }{ $before ->
        [0] { "" }
       *[other] { " " }und darauf, was erst weg muss
    }.
trap_that_loses = Die Falle: { $step }{ DEED($carries) }. Danach gibt es keinen Sieg.
better_and_why = Besser: { $step }. Das { $gain }.
hint_prefers = Der Tipp empfiehlt: { $step }.
a_better_way = Ein besserer Weg { $gain }.
as_good_as_hint =
    { $same ->
        [yes] Das empfiehlt auch der Tipp
       *[no] So gut wie der Tipp
    }{ $chance ->
        [none] { "" }
       *[other] , mit { $chance }
    }.
no_moves_win_after_that = Danach gibt es keinen Sieg.
cost_not_known = Der Trainer kann nicht sagen, was das kostet.
a_win_begins = Ein Weg zum Sieg beginnt so: { $steps }.
good_start = Ein guter Anfang. Wie geht es weiter?
nothing_lost = Das verdirbt nichts. Machen Sie jetzt den entscheidenden Zug.
right_that_wins = Richtig: Das gewinnt.
right_still_winnable = Richtig: Die Partie ist noch zu gewinnen.
lost_before = Von hier gewinnt kein Zug: Die Partie war schon vorher verloren.
no_way_on = Der Trainer sieht keinen Ausweg.
the_hint_is = Der Tipp: { $advice }.
drill_wrong = { $severity }: Ihre Chance sinkt von { $theirs } auf { $ours }.
drill_answer = Am besten, mit { $theirs }: { $steps }.
drill_good_enough = Gut genug: Ihre Chance liegt bei { $ours }, bestenfalls bei { $theirs }.
drill_right = Richtig: Ihre Chance liegt bei { $ours }.
the_trap = Die Falle: { $step }{ DEED($carries) }, mit { $chance }.
unlike_the_trap =
    { $whose ->
        [yours] Ihr
       *[this] Der gezeigte
    } Weg dagegen { $gain }.
go_on_to_win = Spielen Sie bis zum Sieg weiter. Es zählt nicht als Partie.
no_verdict_in_drill = In einer Übung ist der Talon verdeckt, darum gibt es kein Urteil.
thinking = Einen Moment …
cost_too_much = Einer Ihrer Züge war zu teuer. „Zurück“ widerruft einen Zug.
nudge_with_warning = { $nudge } Ein weiterer Tipp verrät die Lösung, dann gilt es aber nicht als gelöst.
winnable_from_here = Von hier aus ist ein Sieg möglich.
lost_from_here = Ab hier ist kein Sieg möglich. „Zurück“ widerruft einen Zug.
not_known_from_here = Ob sich von hier aus gewinnen lässt, ist unbekannt.
still_winnable = Ein Sieg ist noch möglich.
position_returns =
    Diese Stellung kommt in { $days ->
        [one] { $days } Tag
       *[other] { $days } Tagen
    } wieder.
position_mastered = Diese Stellung beherrschen Sie.
new_rating = Ihre Übungswertung: { $rating } ({ $change }).
solve_it_again = Schaffen Sie es ein andermal ohne Lösung, dann zählt es.

## Verdicts. $hidden is what the solver looks at: none, stock or cards.

-hidden =
    { $it ->
        [stock] den Talon
       *[cards] die verdeckten Karten
    }
looking_and_thinking =
    { $hidden ->
        [none] Einen Moment …
       *[other] Der Trainer sieht { HIDDEN($hidden) } an und denkt nach …
    }
past_solvers_limit = Unbekannt: Ablage und Talon haben zusammen mehr Karten, als der Löser verarbeitet.
looking_back = Eine noch lösbare Stellung wird gesucht …
looking_for_short_win = Ein kurzer Weg zum Sieg wird gesucht …
game_is_won = Diese Partie ist gewonnen.
verdict_winnable =
    Lösbar{ $hidden ->
        [none] { "" }
       *[other] , wie ein Blick auf { HIDDEN($hidden) } zeigt
    }.
verdict_lost =
    Verloren: Kein Zug gewinnt{ $hidden ->
        [none] { "" }
       *[other] , selbst mit Blick auf { HIDDEN($hidden) }
    }.
verdict_not_known =
    Noch unbekannt{ $hidden ->
        [none] { "" }
       *[other] , auch mit Blick auf { HIDDEN($hidden) }
    }.
that_move_lost = Dieser Zug hat den Sieg gekostet. „Zurück“ widerruft ihn.
now_proved_lost = Die Partie ist jetzt nachweislich verloren.
no_need_to_rescue = Nicht nötig: Ein Sieg ist noch möglich.
none_known_winnable = Keine Stellung dieser Partie ist als lösbar bekannt.
no_more_moves = Kein Zug führt mehr weiter.
looking_for_win = Ein Weg zum Sieg wird gesucht …
hint_is_proved_to_lose = Der Zug, der am besten aussieht, verliert nachweislich. Ein anderer gewinnt.
no_win_in_sight = Kein Sieg in Sicht.
no_way_on_unproved = Der Trainer sieht keinen Ausweg, hat aber keinen Beweis.
coach_has_stopped = Der Trainer ist ausgefallen: { CAPITAL($cause) }. Ihre Partie ist sicher, und „Tipp“ findet weiterhin einen einfachen Zug.
answer_made_no_sense = seine Antwort ergab keinen Sinn
no_longer_answers = er antwortet nicht mehr
no_verdict_yet =
    Bei { $unknown ->
        [one] { $unknown } unbekannten Karte
       *[other] { $unknown } unbekannten Karten
    } gibt es kein Urteil.
rescued = { MOVES($moves) } früher ist es lösbar. „Zurück“ widerruft das.
worker_crashed = ihm ging der Speicher aus, oder er stieß auf einen eigenen Fehler
worker_fault =
    { $cause ->
        [unfetched] er ließ sich nicht laden
        [offline] beim ersten Mal braucht er für dieses Spiel eine Verbindung
        [updated] Thieves wurde aktualisiert, die Seite muss neu geladen werden
       *[other] interner Fehler ({ $cause })
    }
worker_not_started = dieser Browser konnte ihn nicht starten
