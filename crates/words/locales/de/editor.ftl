## Your own cards

choose_destination = Wählen Sie jetzt, wohin die Karte soll.
chosen_unknown = Eine unbekannte Karte { IN($place) }. Benennen, verschieben oder entfernen Sie sie.
chosen_card = { CARD($card) } { IN($place) }. Ersetzen, verschieben oder entfernen Sie die Karte.
choose_kings = Wählen Sie den König jeder vollen Farbe.
choose_tops = Wählen Sie die oberste Karte jedes Fundaments.
stock_may_stay_unknown = Der Talon darf unbekannt bleiben. Wenn Sie ihn kennen, nennen Sie seine { $number }. Karte.
which_card_lies_on = Welche Karte liegt { IN($place) } auf { CARD($card) }?
which_card_on_backs = { CAPITAL(PLACE($place)) } verbirgt { CARDS($count) }. Welche Karte liegt offen darauf?
which_card_on_backs_or_fewer = { CAPITAL(PLACE($place)) } verbirgt { CARDS($count) } (sonst „Entfernen“). Welche Karte liegt darauf?
choose_most_buried = Wählen Sie die hinterste Karte { IN($place) }.
every_card_is_there = Alle Karten sind da.
ready_with_rows = Bereit, wenn Ihr Talon { ROWS($stock) } hat. Oder legen Sie mehr { ONTO($place) }.
ready_with_cards = Bereit, wenn Ihr Talon { CARDS($stock) } hat. Oder legen Sie mehr { ONTO($place) }.
enter_piles_first = Geben Sie zuerst Ihre Stapel ein.
type_cards = Text
solve = Lösen
tool_face_down = Verdeckt
tool_move = Bewegen
tool_remove = Entfernen
tool_clear = Leeren
tool_next = Weiter
card_is_spent = Diese Karte oder eine, die unter ihr liegen muss, ist schon vergeben.
which_game = Diese Karten passen zu mehreren Spielen. Welches ist es?
how_many_shifts = Wie oft dürfen Sie noch umlegen?
how_many_redeals = Wie oft dürfen Sie die Ablage noch umdrehen?
game_under_way = Partie schon begonnen
bring_cards_back = Karten zurückholen
start_from_table = Mit der Partie vom Tisch beginnen
board = Tisch
or_type = Oder Karten, Link oder Datei eingeben bzw. einfügen
about_typing = Eine Zeile pro Platz, von der hintersten zur freien Karte. Farben: ♣ ♠ ♥ ♦, ausgeschrieben oder englisch C S H D. ?? ist eine unbekannte Karte. Der Talon darf fehlen.
example_pile = 1: 7♦ D♣ 10♥ Pik-Zehn
example_waste = Ablage: K♠ K♥
example_foundations = Fundamente: 2♣ A♥
example_whole_suit = Fundamente: K♠
example_falling = absteigend: D♠ K♥
card_sign = { SIGN($card) }
# One of typed_words.
shifts_label = Umlegen
example_pile_with_backs = 1: ?? ?? 10♠ Pik-Neun
an_example = Ein Beispiel

## Naming a card

take_back = Zurücknehmen
cards = Karten
none_of_those_left = Davon ist keine übrig. Frühere Karte korrigieren: Neu > Eigene Karten.
