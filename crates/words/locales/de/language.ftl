## The language itself

language_name = Deutsch
court_letters = BDK
suit_keys = TPHK
pile_word = Stapel
typed_words =
    ass=ace as=ace zwei=two drei=three vier=four fünf=five sechs=six sieben=seven acht=eight neun=nine zehn=ten bube=jack dame=queen könig=king koenig=king
    kreuz=clubs treff=clubs pik=spades herz=hearts karo=diamonds
    spiel=game blatt=deal talon=stock ablage=waste fundament=foundation fundamente=foundations stapel=pile spalte=column leer=empty züge=moves
    reihe=row absteigend=falling durchgänge=redeals umlegen=redeals nr=no
sentence = { CAPITAL($clause) }.
percent = { $figure } %

## Cards and places

-rank =
    { $it ->
        [A] Ass
        [2] Zwei
        [3] Drei
        [4] Vier
        [5] Fünf
        [6] Sechs
        [7] Sieben
        [8] Acht
        [9] Neun
        [T] Zehn
        [J] Bube
        [Q] Dame
       *[K] König
    }
-suit =
    { $it ->
        [C] Kreuz
        [S] Pik
        [H] Herz
       *[D] Karo
    }
-card = { SUIT(SUIT_OF($it)) }-{ RANK(RANK_OF($it)) }
-sign =
    { LETTER($it) }{ SUIT_OF($it) ->
        [C] ♣
        [S] ♠
        [H] ♥
       *[D] ♦
    }
-place =
    { $it ->
        [waste] die Ablage
        [stock] der Talon
        [foundation] ein Fundament
       *[pile] Stapel { $it }
    }
-from =
    { $it ->
        [waste] von der Ablage
        [stock] vom Talon
        [foundation] vom Fundament
       *[pile] von Stapel { $it }
    }
-onto =
    { $it ->
        [waste] auf die Ablage
        [stock] auf den Talon
        [foundation] aufs Fundament
       *[pile] auf Stapel { $it }
    }
-in =
    { $it ->
        [waste] in der Ablage
        [stock] im Talon
        [foundation] auf dem Fundament
       *[pile] in Stapel { $it }
    }
-spelt =
    { $it ->
        [2] zwei
        [3] drei
        [4] vier
        [5] fünf
        [6] sechs
        [7] sieben
        [8] acht
       *[other] { $it }
    }
-moves =
    { $it ->
        [one] { $it } Zug
       *[other] { $form ->
                [dative] { $it } Zügen
               *[other] { $it } Züge
            }
    }
-cards =
    { $it ->
        [one] { $it } Karte
       *[other] { $it } Karten
    }
-games =
    { $it ->
        [one] { $it } Partie
       *[other] { $it } Partien
    }
-rows =
    { $it ->
        [one] { $it } Reihe
       *[other] { $it } Reihen
    }
-medal =
    { $it ->
        [gold] Gold
        [silver] Silber
       *[bronze] Bronze
    }
card_name = { CARD($card) }
card_heading = { CARD($card) }
rank_heading = { RANK($rank) }
place_name = { PLACE($place) }
count_of_moves = { MOVES($moves) }

## The games

-title =
    { $it ->
        [josephine] Josephine
        [limited] Limited
        [lucas] Lucas
        [san-juan-hill] San Juan Hill
        [forty-and-eight] Vierzig und Acht
        [sixty-thieves] Sechzig Räuber
        [streets] Straßen
        [maria] Maria
        [number-ten] Nummer Zehn
        [rank-and-file] Rank and File
        [indian] Indian
        [spider] Spider
        [spider-two-suits] Spider, 2 Farben
        [spider-one-suit] Spider, 1 Farbe
        [beleaguered-castle] Belagerte Burg
        [crescent] Halbmond
       *[forty-thieves] Vierzig Räuber
    }
game_title = { TITLE($game) }
typed_name = { TITLE($game) }
family_names =
    { $family ->
        [spider] Die Spinne, eine, zwei, vier
        [beleaguered-castle] Die belagerte Burg
        [crescent] Der Halbmond
       *[forty-thieves] Napoleon auf St. Helena
    }
