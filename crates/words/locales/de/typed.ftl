## What is wrong with a typed position or a link. Each is a clause.

line_number = Zeile { $line }
fault_at = { $places }: { $cause }
between_clauses = ;{ " " }
quoted = „{ $text }“
the_foundations = die Fundamente
the_falling_foundations = die absteigenden Fundamente
cards_missing =
    { CARD($card) } fehlt { $count ->
        [one] ein
       *[other] { SPELT($count) }
    }mal
cards_surplus = { CARD($card) } kommt { SPELT($count) }mal vor
look_in = { $faults }. Zu prüfen: { $place }
look_in_several = { $faults }. Zu prüfen: { $others } und { $last }
not_in_pack = { CARD($card) } gehört nicht zu diesem Spiel
wrong_total = der Text nennt { CARDS($here) }, davon { $unknown } unbekannt, und das Spiel hat { $pack }
more_faults = und { $more } weitere (der Text nennt { $here } von { $pack } Karten)
not_solvitaire = das ist kein Blatt aus Solvitaire: { $cause }
nothing_to_lie_on = unter { CARD($card) } liegt nichts: Nennen Sie alle Karten auf den Fundamenten
redeals_range = bei { $game } bleiben 0 bis { $most } weitere Durchgänge
piles_range = { $game } hat die Stapel 1 bis { $most }, nicht { $number }
wrong_count = die Überschrift nennt { CARDS($count) }, die Zeile hat aber { $cards }
stock_of_wrong_size = er hat { CARDS($cards) }, { $fault }
rest_is_no_stock = der Text nennt nur { $here } von { $pack } Karten. Für den Talon bleiben { $rest }, { $fault }: Prüfen Sie die Stapel und die Fundamente
cannot_lie_so = so können diese Karten nicht liegen
stock_in_rows = Spider gibt aber immer zehn auf einmal
stock_too_large =
    { $game } hat dort aber { $waste ->
        [0] { "" }
       *[other] neben dieser Ablage{ " " }
    }höchstens { $most }
stock_was_seen = die alle im ersten Durchgang zu sehen waren und genannt werden müssen
game_has_no_waste = { $game } hat keine Ablage
game_has_no_stock = { $game } hat keinen Talon
game_has_none = { $game } hat keine
list_kings = bei { $game } kommen nur volle Farben aufs Fundament: Nennen Sie für jede den König
suit_is_whole = bei { $game } kommt eine volle Farbe sofort aufs Fundament: Nennen Sie dort ihren König
too_many_foundations = { $count } Fundamente in { SUIT($suit) }, es gibt aber { $most }: Nennen Sie jeweils nur die oberste Karte
too_many_lines = das sind zu viele Zeilen für eine Stellung
link_ends = ein Link endet am Leerzeichen, daher fehlt { $word } darin: Trennen Sie die Züge mit Kommas
unknown_line = { $line } ist keine bekannte Zeile: Beginnen Sie mit Spiel:, Blatt:, Fundamente:, einer Stapelnummer mit Doppelpunkt, Ablage:, Talon: oder Züge:, oder mit # für einen Kommentar
next_deal_belongs = hierher gehört Reihe { $number }: Beginnen Sie mit der nächsten Reihe
short_row = eine Reihe hat zehn Karten, diese hat { $count }
no_free_cells = kein Spiel hier hat freie Felder, sie müssen also leer sein
given_twice =
    das steht schon { $line ->
        [none] im JSON
       *[other] in Zeile { $line }
    }
not_a_card = { $word } ist keine Karte: Schreiben Sie „Herz-Dame“, D♥ oder einen Wert (A, 2 bis 10, J, Q, K) und die englische Farbe (C Kreuz, S Pik, H Herz, D Karo), etwa 10H
half_a_card = { $word } ist nur eine halbe Karte: Nennen Sie sie ganz, oder schreiben Sie ?? für eine unbekannte
leaves_cards_out = { $word } lässt Karten aus: Schreiben Sie jede einzeln
strange_mark = das Zeichen { $word } ist unverständlich: Entfernen Sie es, oder schreiben Sie eine verdeckte Karte als <10H>
lone_bracket = der Klammer „{ $bracket }“ fehlt ihr Gegenstück
unknown_too_high = eine unbekannte Karte läge hier offen: Nur die ersten { $most } eines Stapels können unbekannt sein, und nie die letzte
unknown_face_up = eine unbekannte Karte läge hier offen und muss genannt werden
not_face_down_there = { $word } kann dort nicht verdeckt liegen
undecoded_character = ein Zeichen, das nicht UTF-8 ist,
the_mark = das Zeichen { $word }
stray_divider = { $mark } vor { $code } ist unverständlich, da es nicht zwischen allen Karten steht: Entfernen Sie es
may_mean_face_down = { $what } könnte eine verdeckte Karte bedeuten: Schreiben Sie dafür <{ $code }>, oder lassen Sie das weg
mark_before = { $mark } vor { $code }
small_letter = der Kleinbuchstabe in { $code }
rows_unlike = die Reihen sind ungleich markiert oder eingerückt, was verdeckte Karten bedeuten könnte: Schreiben Sie solche als <10H>
no_such_game = es gibt kein Spiel namens { $asked }; die Spiele sind: { $known }
text_too_large = das ist über 1 MiB groß, zu viel für eine Stellung
text_has_zero_bytes = der Text enthält Nullbytes, wie UTF-16 ohne Byte-Order-Mark: Speichern Sie ihn als UTF-8
other_version = das ist Version { $found } des Formats, und dieses Thieves liest Version { $ours }
several_games = diese Karten passen zu mehreren Spielen ({ $titles }): Ergänzen Sie eine Zeile wie „Spiel: { $name }“
read_as = als { $game } gelesen: { $cause }
game_in_doubt = hier steht { $other }, daher ist das Spiel unklar: Ergänzen Sie eine Zeile wie „Spiel: { $name }“
another_deal = Zeile { $line } nennt ein anderes Blatt
deal_and_cards = Zeile { $line } nennt ein Blatt: Geben Sie ein Blatt oder Karten an, nicht beides
no_position = hier steht keine Stellung: Schreiben Sie eine Zeile wie „Blatt: 2“ oder die Karten
row_belongs = hierher gehört Reihe { $number }: Beginnen Sie mit der hintersten
which_pile = diese Karten können noch zu Stapel { $number } gehören oder Stapel { $next } sein: Schreiben Sie die Nummer davor
too_many_for_pile = für Stapel { $number } sind das zu viele Karten: Schreiben Sie Talon: oder Ablage: davor
cards_without_place = diese Karten haben keinen Platz: Schreiben Sie eine Stapelnummer, Ablage: oder Talon: davor
piles_from_zero = in Zügen werden die Stapel ab 1 gezählt, diese beginnen aber bei 0: Nummerieren Sie sie ab 1
json_piles = „tableau piles“ hat { $count } Stapel, und { $game } hat { $wanted }
piles_or_rows = { $count } Zeilen mit { $wanted } Karten können Stapel sein oder Reihen wie auf dem Tisch. Schreiben Sie für Reihen „row 1:“ usw. Nennen Sie bei Stapeln auch die leeren
lines_in_doubt = diese { $wanted } Zeilen können die Stapel sein oder Reihen wie auf dem Tisch. Schreiben Sie jeden Stapel mit seiner Nummer in eine eigene Zeile
rows_unclear = diese Reihen sind kein frisch gegebenes Blatt von { $game } ({ $depth } Reihen zu { $wanted } Karten) und stehen nicht in klaren Spalten. Schreiben Sie jeden Stapel mit seiner Nummer in eine eigene Zeile
neither_piles_nor_rows = { $game } hat { $wanted } Stapel, und diese { $lines } Zeilen sind weder je ein Stapel noch { $depth } Reihen zu { $wanted } Karten. Schreiben Sie vor jeden Stapel seine Nummer
bad_names = { $word } nennt die aufgedeckten Karten nicht so wie s=7H
not_a_move = { $word } ist kein Zug: Schreiben Sie s zum Ziehen oder Start-Ziel, etwa 3-7 oder w-f
fault_in_move = Zug { $number }: { $cause }
not_a_deal = { $word } ist keine Blattnummer: Erlaubt sind ganze Zahlen von 1 bis { $most }
link_too_large = er ist über 1 MiB groß
link_repeats = er nennt { $wanted }= zweimal
link_has_both = er nennt ein Blatt und eine Stellung
link_has_no_deal = er nennt kein Blatt (etwa #deal=2)
link_open_value = open= muss 1 oder 0 sein
no_grammar = der Teil von Thieves, der eingetippte Stellungen liest, ließ sich nicht laden
type_a_number = Geben Sie eine Blattnummer ein, etwa 2.
