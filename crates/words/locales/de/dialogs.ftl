## Titles

new_game_title = Neue Partie
daily_deal = Blatt des Tages
your_own_cards = Eigene Karten
school = Schule
games = Spiele
close = Schließen

## New game

about_easy = Lösbar, und schon die Tipps allein schaffen es.
about_easy_open = Lösbar, auf einfachem Weg.
about_medium = Lösbar, mit etwas Voraussicht.
about_hard = Lösbar, auf schmalem Pfad. Kaum ohne „Zurück“.
about_shuffle = Wie von Hand gemischt. Vielleicht unlösbar.
only_so_many = { $meaning } Es gibt nur { $count }.
any_shuffle = Zufällig
change_game = Spiel wechseln
restart_this_deal = Blatt neu beginnen
share_this_deal = Blatt teilen
suits = Farben
deal_by_number = Oder wählen Sie ein Blatt nach Nummer
play = Spielen
new_deal_gives_up = Mit einem neuen Blatt gilt die laufende Partie als verloren, bis Sie sie wieder aufnehmen. „Zurück“ bringt Sie wieder zu ihr. Beim Blatt des Tages und bei eigenen Karten bleibt sie offen.

## The list of games

spider_in = Spider:
relatives_of = Verwandt mit { $game }
each_game_its_own = Jedes Spiel behält sein Blatt und seine Statistik.
no_game_found = Kein Spiel hat diesen Namen oder diese Regel.
search_the_games = Spiele durchsuchen
search_by = Nach Name oder Regel suchen
gist_of_thieves = In der Farbe, Karte für Karte.
gist_of_spider = Vier Farben ordnen, König bis Ass.
gist_of_castle = Ein Kartensatz, alles offen.
gist_of_crescent = Auf und ab, dreimal umlegen.
solver_wins = Der Löser gewinnt { $winnable } % der Blätter
hints_and_solver_win = Die Tipps gewinnen { $hints_win } % der Blätter, der Löser { $winnable } %
also_called = Auch { $names }.
difficulty_lead = { $name }:

## The daily deal

played_in_a_row = In Folge gespielt
won_in_a_row = In Folge gewonnen
play_todays_deal = Heutiges Blatt spielen
earlier_month = Voriger Monat
later_month = Nächster Monat
about_dailies = Jedes Spiel hat ein Blatt des Tages; dies ist der Kalender für { $game }. Jedes Blatt ist lösbar und für alle gleich. Tippen Sie auf einen verpassten Tag, um ihn zu spielen.
about_medals = Ein Sieg bringt Gold, und auch eine Niederlage kann eine Medaille bringen. Par gibt an, wie weit die Tipps kommen: Wer es ohne Tipps erreicht, erhält Gold, für drei Viertel gibt es Silber und für die Hälfte Bronze.
day_label =
    { $date }, { $state ->
        [won] gewonnen
        [played] gespielt
       *[other] nicht gespielt
    }{ $medal ->
        [none] { "" }
       *[other] , { MEDAL($medal) }
    }

## Share

-par =
    { $it ->
        [none] { "" }
       *[other] { " " }(Par: { $it })
    }
result_of_loss =
    { $score }{ $medal ->
        [none] { "" }
       *[other] , { MEDAL($medal) }
    }{ PAR($par) }
result_of_win =
    { $how ->
        [unaided] ohne Hilfe
        [helped] mit Hilfe
       *[watched] durch Zusehen
    } in { MOVES($moves, form: "dative") } gewonnen, { $time }{ PAR($par) }
links_are_local = Diese Links sind lokal: Sie funktionieren nur auf diesem Computer.
give_the_number =
    Geben Sie anderen die Nummer { $number }: Sie ergibt bei { $game } dieselben Karten in jeder Kopie von Thieves{ $pysolfc ->
        [yes] { " " }und im freien Programm PySolFC
       *[no] { "" }
    }.
shared_result = { $game }, { $deal }: { $result }.
shared_label =
    { $what ->
        [result] Ergebnis
        [number] Nummer des Blatts
        [deal] Link zum Blatt
       *[game] Link zur bisherigen Partie
    }
daily_deal_of = Blatt des Tages, { $date }
copy =
    { $what ->
        [result] Ergebnis kopieren
        [number] Nummer kopieren
        [deal] Link zum Blatt kopieren
       *[game] Link zur Partie kopieren
    }
copied =
    { $what ->
        [result] Ergebnis kopiert.
        [number] Nummer kopiert.
        [deal] Link zum Blatt kopiert.
       *[game] Link zur Partie kopiert.
    }
not_copied = Der Browser hat das Kopieren abgelehnt. Markieren Sie den Text, und kopieren Sie ihn selbst.

## Coach

about_verdict =
    Ein Beweis{ $hidden ->
        [none] { "" }
       *[other] , mit Blick auf { HIDDEN($hidden) }
    }. Danach kann der Trainer den Sieg zeigen oder zu einer lösbaren Stellung zurückgehen.
no_verdict_until_known = Ein Urteil gibt es erst, wenn alle Karten bekannt sind.
line_of = Die Zugfolge mit { MOVES($moves, form: "dative") }
return_to_a_line = Zu einer verlassenen Zugfolge …
about_review = Die entscheidenden Züge ansehen und neu versuchen.
about_school = Spielstärke sehen, die teuerste Gewohnheit finden und üben.
about_open_school = Lektionen sowie Rätsel, bei denen der naheliegende Zug verliert.
can_i_still_win = Kann ich noch gewinnen?
about_chance = Nach dem, was Sie sehen: wie oft die Tipps von hier aus gewinnen würden.
help_is_counted_apart = Ein Sieg mit Hilfe des Trainers wird getrennt gezählt.
lines_left = Verlassene Zugfolgen
about_open_stock = Zeigt alle Karten, den Talon der Reihe nach: ein reines Rätsel. „Tipp“ folgt dann dem Löser. Das zählt als Hilfe.
open_stock = Offener Talon

## The controls of Show me, Review and the school. Three share the width of a phone.

step_back = Einen Zug zurück
step_on = Einen Zug vor
move_slider = Zug
try_it_again = Nochmal
naming_a_card = Welche Karte kam?
back_to_review = Zurück zur Analyse
back_to_game = Zurück zur Partie
problem = Aufgabe
take_over = Ich spiele
pause = Pause
play_on_show = Start
speed = Tempo { $speed }
see_the_plan = Plan zeigen
answer = Lösung
play_from_here = Ab hier spielen
next = Weiter
from_the_top = Von vorn
done = Fertig
make_your_move = Machen Sie den Zug, den Sie im Sinn hatten. Nichts wird aufgedeckt, und Ihre Partie bleibt, wie sie ist.
look_for_better = Suchen Sie einen besseren Zug als den, den Sie hier gemacht haben.
try_another = Anderer Zug
the_hint = Der Tipp
play_on = Fortsetzen
skip = Auslassen

## Statistics

game_label = Spiel
results = Ergebnisse
what_counts = Eine Partie zählt ab dem ersten Zug, einmal, mit ihrem besten Ergebnis. Zurücknehmen ist keine Hilfe. Nur ein Sieg ohne Tipps und Trainer zählt für Rekorde bei Zeit, Punkten oder Zügen. Für Serien zählen Blätter, die Sie von Anfang an selbst gespielt haben.
past_games = Frühere Partien
none_since_reset = Keine seit dem Zurücksetzen. Die früheren kommen wieder, wenn Sie es aufheben.
none_yet = Noch keine.
show_more = Mehr zeigen
games_played = Gespielt
games_won = Gewonnen
win_rate = Siegquote
streak = Serie
best_streak = Beste Serie
best_time = Bestzeit
best_score = Beste Punktzahl
fewest_moves = Wenigste Züge
about_trend = Ihre Siegquote nach jeder Partie, berechnet aus höchstens den letzten { $games }.
mean_turned = Aufgedeckt (Schnitt)
mean_home = Im Ziel (Schnitt)
mean_time = Zeit pro Sieg
mean_moves = Züge pro Sieg
count_of_medals = { $count }× { MEDAL($medal) }
medals = Medaillen
deals = Blätter
won_unaided = Siege ohne Hilfe
games_won_with_help = Siege mit Hilfe
won_with_help = Sieg mit Hilfe
about_scores =
    { $counted ->
        [turned] Karten aufgedeckt und im Ziel
       *[home] Karten im Ziel
    }, von { $most }, Partie für Partie. Die Linie ist der Schnitt der letzten zehn.
watched = Zugesehen
lost = Verloren
score_at_best = bester Stand: { $score }
medal_name = { MEDAL($medal) }
mistakes_cost = Fehler kosteten { $points } Punkte
costly_moves =
    { $count ->
        [one] { $count } teurer Zug
       *[other] { $count } teure Züge
    }
count_of_hints =
    { $count ->
        [one] { $count } Tipp
       *[other] { $count } Tipps
    }
from_a_link = aus einem Link
reopen = Wieder öffnen
trend = Sie gewannen { $lately } Ihrer letzten { $games } Partien und { $before } der { $games } davor.
your_win_rate = Ihre Siegquote
games_ago =
    { $games ->
        [0] jetzt
       *[other] vor { GAMES($games) }
    }
score_chart = Das Ergebnis jeder Partie. Zuletzt im Schnitt { $lately }.
line_chart = { $name }: { $from } ({ $first }) und { $to } ({ $last }).
take_back_reset = Zurücksetzen aufheben
since_reset = Das sind die Partien seit dem Zurücksetzen am { $date }.
export_and_reset = Exportieren und zurücksetzen
reset_statistics = Diese Statistik zurücksetzen
about_reset = Zuerst wird alles exportiert. Dann beginnt die Statistik dieses Spiels von vorn. Keine Partie wird gelöscht, und Sie können das Zurücksetzen jederzeit aufheben.

## Settings

large_print = Großdruck
about_large_print = Große Werte und Symbole, keine Bilder.
four_colours = Vierfarbige Karten
about_four_colours = Kreuz grün und Karo blau.
sound = Ton
about_sound = Karten auf Tuch.
about_quick_play = Ein Tippen spielt eine Karte oder Folge, und sichere Karten gehen von selbst aufs Fundament.
sequence_shortcut = Abkürzung für Folgen
about_sequence_shortcut = Bewegt eine Folge auf einmal, wenn die leeren Stapel das Karte für Karte erlauben.
safe_autoplay = Sichere Automatik
about_safe_autoplay = Eine Karte geht von selbst aufs Fundament, sobald das nichts kosten kann.
one_tap = Ein Tippen genügt
about_one_tap = Ein Tippen macht den naheliegendsten Zug. Für einen anderen schieben Sie die Karte.
unseen_cards = Noch verdeckte Karten
about_unseen_cards = Eine sortierte Liste der verdeckten Karten.
show_chance = Meine Chance anzeigen
about_show_chance = Die Schätzung nach jedem Zug, in Spielen, die eine haben. Das zählt als Hilfe.
keep_verdict = Urteil ständig anzeigen
about_keep_verdict = Zeigt immer, ob die Partie zu gewinnen ist, und warnt, wenn ein Zug nachweislich den Sieg gekostet hat. Das zählt als Hilfe.
left_handed = Für Linkshänder
about_left_handed = Der Talon wechselt die Seite, auf dem Handy auch die Schaltflächen.
one_row = Stapel in einer Reihe
about_one_row = Auch im Hochformat, wo die Karten dann kleiner sind.
hide_clock = Uhr ausblenden
about_hide_clock = Sie läuft weiter, und nach einem Sieg erscheint die Zeit.
letter_keys = Buchstaben- und Zifferntasten
about_letter_keys = Schalten Sie sie aus, wenn sie die Spracheingabe stören.
shortcuts = Die Abkürzungen einzeln
aids = Hilfen auf dem Tisch
layout_and_keys = Anordnung und Tasten
tables = Tisch
backs = Rückseiten der Karten
theme_name =
    { $theme ->
        [baize] Filz
        [midnight] Nacht
        [claret] Weinrot
       *[linen] Leinen
    }
back_name =
    { $back ->
        [keys] Schlüssel
        [lantern] Laterne
        [oasis] Oase
       *[jars] Krüge
    }
language = Sprache (Language)
language_of_browser = Automatisch
keep_english_courts = J, Q und K behalten
about_english_courts = Die englischen Buchstaben auf den Bildkarten, statt B, D und K.
translated_by_model = Diese Übersetzung stammt von einem Sprachmodell. Wie man sie verbessert, steht in docs/translating.md im Quelltext von Thieves.
language_not_fetched = Diese Sprache ließ sich nicht laden. Versuchen Sie es erneut, wenn Sie online sind.
