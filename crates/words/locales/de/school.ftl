## Habits: each one's name, what was wrong with a move, and the cure

habit_early_draw = Zu früh ziehen
habit_needless_build = Unnötig anlegen
habit_filled_gap = Leere Stapel vergeuden
habit_hasty_home = Vorschnell aufs Fundament
habit_early_deal = Zu früh geben
habit_hasty_turn = Vorschnell aufdecken
habit_off_suit = An fremde Farbe anlegen
fault_too_soon = zu früh
fault_wrong_twin = der falsche Zwilling
fault_wrong_card = die falsche Karte für den leeren Stapel
fault_pile_spent = ein leerer Stapel vergeudet
fault_needless_build = unnötig angelegt
fault_hasty_home = vorschnell
fault_hasty_turn = vorschnell aufgedeckt
fault_off_suit = an fremde Farbe angelegt
cure_early_draw = planen Sie die ganze Runde, bevor Sie eine Karte ziehen
cure_early_shift = machen Sie jeden nützlichen Zug, bevor Sie umlegen
cure_needless_build = fragen Sie sich vor dem Anlegen, was die Karte bedeckt
cure_filled_gap = bevor Sie einen leeren Stapel füllen, fragen Sie sich, wie Sie wieder einen bekommen
cure_hasty_home = bevor eine Karte aufs Fundament geht, fragen Sie sich, wozu sie noch dient, und suchen Sie ihren Zwilling
cure_early_deal = machen Sie jeden nützlichen Zug, bevor Sie geben
cure_hasty_turn = fragen Sie sich vor dem Aufdecken, was Sie zuerst bewegen sollten und in welchem Stapel
cure_off_suit = bevor Sie eine fremde Farbe bedecken, fragen Sie sich, was das blockiert
habit_toll =
    { $times ->
        [1] Einmal
       *[other] { $times }-mal
    } in { GAMES($games) }. Das kostete { $times ->
        [1] { "" }
       *[other] im Schnitt{ " " }
    }{ $points ->
        [one] { $points } Prozentpunkt
       *[other] { $points } Prozentpunkte
    } Ihrer Gewinnchance.

## Skill

level_beginner = Anfänger
level_casual = Gelegenheitsspieler
level_steady = Solide
level_strong = Stark
level_expert = Meisterlich
share_nearly_all = fast jedes Blatt
share_in_ten = etwa { $deals } von 10 Blättern
share_one_in = etwa 1 von { $deals } Blättern
share_hardly_any = weniger als 1 von 100 Blättern
skill_estimate = Wer spielt wie Sie, gewinnt { $yours }. Die Tipps gewinnen { $hints }.
skill_compared = Ihre letzten { $games } Partien deuten auf { $now }, die { $games } davor auf { $before }.
coach_is_going_over = Der Trainer prüft noch { GAMES($games) } …
finish_a_few_games = Beenden Sie einige Partien, dann sagt Ihnen der Trainer, wie gut Sie spielen, vom Glück abgesehen.
after_more_games = Nach einigen weiteren Partien kann der Trainer sagen, wie gut Sie spielen.
finish_a_game = Beenden Sie eine Partie, dann nennt Ihnen der Trainer Ihre teuerste Gewohnheit.
costliest_habit = Ihre teuerste Gewohnheit
practise = Üben
skill_chart = Anteil der Blätter, die Sie mit Ihrer Spielweise gewinnen würden
skill_chart_caption = Anteil der Blätter, die Sie mit Ihrer Spielweise gewinnen würden, nach Ihren jeweils letzten 20 Partien. Es zählen nur Ihre eigenen Entscheidungen, nicht Tipps, zurückgenommene Züge oder Glück.
examples_from_games = Beispiele aus Ihren Partien
example_facts =
    Zug { $number } · { $cost ->
        [none] kostete den Sieg
        [one] kostete { $cost } Prozentpunkt
       *[other] kostete { $cost } Prozentpunkte
    }
try_again = Nochmal
your_play = Ihre Spielweise

## The school's courses

solved_of_all = { $solved } von { $all }
course_done = Geschafft
about_drills = Finden Sie die besten Züge bei verdecktem Talon. { $tally } gelöst.
mixed_drills = Gemischte Übungen
rating = Wertung { $rating }
next_on = Wieder am { $date }
mistakes_to_try = { $due } offen
own_mistakes = Ihre eigenen Fehler
about_mistakes = Jeder kommt wieder, bis Sie ihn meistern. { $tally } gemeistert.
from_your_games = Aus Ihren Partien
about_losses = Finden Sie den Sieg, den Sie verpasst haben.
lesson_numbered = Lektion { $number }: { $title }
drills = Übungen
lessons = Lektionen
drills_by_habit = Übungen nach Gewohnheit
puzzles = Rätsel mit offenen Karten
game_stays = Ihre Partie bleibt beim Üben, wie sie ist.
no_lessons_here = Ihre Fehler bei { $game } werden zu Übungen und stehen dann hier. Lektionen gibt es in der Schule des nah verwandten Spiels Vierzig Räuber.
advice_in_help = Ratschläge in der Anleitung
examples_and_progress = Beispiele und Fortschritt
nothing_to_practise = Davon gibt es noch nichts zu üben.
no_school_lists = Die Lektionen und Übungen ließen sich nicht laden. Versuchen Sie es erneut, wenn Sie online sind.

## What a problem asks

task_open = Alle Karten liegen offen. Finden Sie einen Weg, noch zu gewinnen.
task_win = Finden Sie einen Weg, noch zu gewinnen.
task_turn_up = Spielen Sie, bis Sie eine Karte aufdecken.
task_turn_up_or_deal = Spielen Sie, bis Sie eine Karte aufdecken oder eine Reihe geben.
task_turn_any = Spielen Sie, bis Sie eine Karte ziehen oder aufdecken.
task_turn = Machen Sie Ihre Züge, falls nötig, und ziehen Sie dann eine Karte.
lesson_heading = { $title } ({ $nth } von { $all })
from_your_game = Aus Ihrer Partie
here_you_chose = Ihre Wahl war hier: { $step }{ DEED($carries) }. Was war besser?
drill_of_habit = Übung: { $habit }
what_is_best = Wie spielt man am besten?
drill = Übung
puzzle_numbered =
    { $grade ->
        [Easy] Leichtes
        [Medium] Mittleres
       *[Hard] Schweres
    } Rätsel { $nth }
obvious_move_loses = Der naheliegende Zug verliert.
your_next_move_lost = Hier war es noch lösbar, Ihr nächster Zug kostete den Sieg.
puzzle = Rätsel

## Lessons: each one's title, and on the next line its idea

lesson_first_turn =
    Erst schauen, dann ziehen
    Jede gezogene Karte begräbt die vorige. Denken Sie also erst einige Züge voraus: Lässt sich die oberste Karte der Ablage spielen?
lesson_short_waste =
    Die Ablage kurz halten
    Jede Karte der Ablage muss wieder herunter, der Reihe nach. Ist eine spielbar, achten Sie auch auf die darunter.
lesson_first_gap =
    Einen Stapel leeren
    Ein leerer Stapel nimmt jede Karte und ist so Ihr Spielraum. Finden Sie den Stapel, der sich räumen lässt.
lesson_spend_or_keep =
    Leeren Stapel nutzen oder halten?
    Geben Sie ihn für eine Karte her, die anderen den Weg öffnet, und halten Sie ihn sonst frei. Sehen Sie, was danach käme.
lesson_empty_pile =
    Den leeren Stapel zurückgewinnen
    Bevor Sie einen leeren Stapel endgültig füllen, suchen Sie Züge, die ihn nutzen und wieder einen frei lassen.
lesson_leave_free =
    Anlegen hilft nicht immer
    Eine bedeckte Karte ist nicht spielbar und nimmt keine andere auf. Vielleicht tun Sie besser erst etwas anderes oder gar nichts.
lesson_twins =
    Welchen Zwilling nehmen?
    Wollen zwei gleiche Karten an einen Platz, wählen Sie danach, was jede freilegt.
lesson_not_home =
    Wann eine Karte warten sollte
    An eine Karte auf dem Fundament lässt sich nichts mehr anlegen, und sie belegt den Platz, den ihr Zwilling vielleicht braucht.
lesson_digging =
    Nach niedrigen Karten graben
    Eine Farbe kommt erst voran, wenn ihre niedrigen Karten im Ziel sind. Finden Sie heraus, bei welchem Ass oder welcher Zwei sich das Graben lohnt.
lesson_unpacking =
    Das Endspiel
    Ist der Talon leer, lesen Sie erst die Ablage von oben nach unten, und halten Sie für jede Karte einen Platz frei.
lesson_in_suit =
    In der Farbe anlegen
    Nur Folgen einer Farbe wandern gemeinsam. Suchen Sie eine Karte, die an ihre Farbe passt, bevor Sie eine fremde bedecken.
lesson_which_card =
    Welche Karte aufdecken?
    Aufdecken ist gut, aber nicht um jeden Preis. Vergleichen Sie die Stapel, und fragen Sie sich, was jeder Zug blockiert.
lesson_stepping_stone =
    Leere Stapel erst nutzen, dann füllen
    Ein leerer Stapel ist ein Zwischenlager. Parken Sie dort Karten und holen Sie sie wieder heraus, bevor Sie ihn aufgeben.
lesson_before_the_deal =
    Erst spielen, dann geben
    Eine neue Reihe bedeckt jeden Stapel. Suchen Sie vorher gründlich, was noch zu holen ist.
lesson_castle_gap =
    Auf einen leeren Stapel hinarbeiten
    Ohne leeren Stapel bewegt sich wenig. Planen Sie den ganzen Weg dorthin, bevor Sie eine Karte anfassen.
lesson_castle_room =
    Spielraum bewahren
    Wer endgültig anlegt, verbraucht eine Anlegestelle. Fragen Sie sich, wofür diese Karte sonst nötig ist und was unter ihr liegt.
lesson_crescent_home =
    Welche Karte aufs Fundament?
    Jedes Fundament nimmt eine Karte nur einmal, und dort lässt sich nichts an sie anlegen. Fragen Sie sich, wofür die Karte oder ihr Platz sonst nötig ist.
lesson_crescent_cover =
    Darauf achten, was man bedeckt
    Anlegen befreit eine Karte und begräbt eine andere. Sorgen Sie dafür, dass diese wieder herauskommt.
