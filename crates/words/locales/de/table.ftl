## The page

app_title = Thieves: die Patience Vierzig Räuber
app_description = Vierzig Räuber, die schwere Patience mit zwei Kartensätzen
could_not_start = Thieves konnte nicht starten. Ihre Partien sind sicher; laden Sie die Seite neu.
has_stopped = Thieves ist stehen geblieben ({ $panic }). Laden Sie neu, um bei Ihrem letzten Zug weiterzuspielen.

## Buttons. Six share the width of a phone, so these must be short.

new_game = Neu
undo = Zurück
redo = Vor
auto = Auto
hint = Tipp
coach = Trainer
restart = Neustart
share = Teilen
statistics = Statistik
settings = Optionen
how_to_play = Anleitung
choose_a_game = Spiel wählen
bar_of_play = Spielen
bar_of_more = Mehr
not_saving = Nicht gespeichert
time = Zeit
chance_tip = Wie oft die Tipps von hier aus gewinnen würden
standing_tip = Mit Blick auf alle Karten
export_dots = Exportieren …
dismiss = Schließen
think_longer = Länger suchen
rescue = Retten
show_me = Vorspielen
review = Analyse
why_not = Und wenn …?
see_it_all = Alles zeigen
end_the_game = Beenden
quick_play = Schnellspiel

## The heading and the message line

kept_verdict =
    { $standing ->
        [winnable] lösbar
        [not-known] unbekannt
        [lost] verloren
       *[other] …
    }
shifts_left = Umlegen ×{ $count }
unseen_of_suit =
    { SUIT($suit) }: { $ranks ->
        [none] keine
       *[other] { $ranks }
    }
deal_name =
    { $number ->
        [none] eigene Karten
       *[other] Blatt { $number }
    }
game_and_deal = { $game }, { $deal }
easy = Leicht
medium = Mittel
hard = Schwer
daily = Täglich
rest_is_routine = Der Rest ist Routine.
finish = Abräumen
back_to = Zurück: { $title }
score_of = { $points } Punkte
cards_home = { $home } im Ziel
no_deal_lists = Die Liste der lösbaren Blätter ließ sich nicht laden, darum ist ein neues Blatt zufällig gemischt.
begun_before = Diese Partie hatten Sie begonnen: Es geht weiter, wo Sie waren.
how_to_follow = Machen Sie jeden Zug auch hier, und nennen Sie die Karten, die kommen. „Tipp“ hilft.
on_the_table = { $game }. Auf dem Tisch: { $title }.
where_you_were = Ihr Stand
your_earlier_cards = Ihre vorigen Karten
your_daily_deal = Blatt des Tages
no_dialogs = Dieser Teil von Thieves ließ sich nicht laden. Sie können weiterspielen und es online noch einmal versuchen.
no_run_can_join = Keine Folge kann ohne Nachteil an ihre Farbe.
no_card_can_go_home = Gerade kann keine Karte aufs Fundament.
back_at_start = Wieder am Anfang. „Zurück“ widerruft das.
already_at_start = Das ist schon der Anfang.
nothing_to_step =
    { $way ->
        [undo] Es gibt nichts zurückzunehmen.
       *[redo] Es gibt nichts zu wiederholen.
    }
stepped =
    { $way ->
        [undo] Zurückgenommen
       *[redo] Wiederholt
    }{ $moved ->
        [none] { "" }
       *[other] : { $moved }
    }. Jetzt bei Zug { $number }.
quick_play_is_on = Schnellspiel ist an. Schieben Sie eine Karte, um ihren Platz zu wählen.
undo_returns_to_line = „Zurück“ führt wieder zur verlassenen Zugfolge.
offer_quick_play = Karten mit einem Tippen spielen?
press_for_redeal = Tippen Sie auf den leeren Talon für einen zweiten Durchgang.
put_down = Zurückgelegt.
pick_up_first = Nehmen Sie erst eine Karte auf.
runs_need_shortcut = Es wird immer nur eine Karte bewegt. In den Optionen gibt es eine Abkürzung für Folgen.
nowhere_to_go = { CARD($card) } passt nirgends.
drop_on_a_pile = Legen Sie eine Karte auf einen Stapel oder ein Fundament.

## Results

count_of_cards_home = { CARDS($home) } im Ziel
suits_and_turned =
    { $suits ->
        [0] { CARDS($turned) } aufgedeckt
        [one] { $suits } Farbe, { $turned } aufgedeckt
       *[other] { $suits } Farben, { $turned } aufgedeckt
    }
a_win_in = ein Sieg in { $moves } Zügen
made_par = So weit wie die Tipps: { MEDAL($medal) }.
medal_and_par = { MEDAL($medal) }. Par: { $par }.
every_card_is_home = { CAPITAL($title) }: Alle Karten sind im Ziel.
par_is = Par: { $par }.
no_play_wins = Diese Karten gehen nicht auf
stuck_with_score = Ende: { $score }
stuck_with_home = Ende, mit { $home } von { $pack }
someones_win = Ein fremder Sieg
won_with_coach = Mit dem Trainer gewonnen
you_won = Gewonnen!
best_turned = Ihr Rekord. Im Schnitt decken Sie { $turned } auf.
average_turned = Im Schnitt decken Sie { $turned } auf.
best_home = Ihr Rekord. Ihr Schnitt ist { $home }.
average_and_best = Ihr Schnitt ist { $home }, Ihr Rekord { $best }.
first_win = Ihr erster Sieg bei { $game }
first_unaided_win = Ihr erster Sieg ohne Hilfe
first_graded_win = Ihr erster Sieg der Stufe { $grade }
record_time = Bestzeit: { $time }
record_score = Höchste Punktzahl: { $points }
record_moves = Wenigste Züge: { $moves }
record_streak = Längste Serie: { $wins } Siege
next_deal = Neues Blatt
game_in_progress = Ihre laufende Partie
a_new_deal = Ein neues Blatt
like_your_last = Eines wie Ihr letztes.
records = Rekorde
score = Punkte
moves = Züge
hints = Tipps
share_result = Ergebnis teilen

## Today

today = Heute
todays_deal = Blatt des Tages
todays_drill = Übung des Tages
calendar = Kalender
your_last_game = Ihre letzte Partie
todays_standing =
    { $game }. { $state }.{ $days ->
        [0] { "" }
        [1] { "" }
       *[other] { " " }{ $days } Tage in Folge gespielt.
    }
todays_played = Gespielt
todays_winnable = Es ist lösbar
won = Gewonnen
in_progress = Läuft
about_todays_drill = Eine Stellung: Finden Sie die besten Züge.
about_todays_puzzle = Eine Stellung: Finden Sie den Weg zum Sieg.
