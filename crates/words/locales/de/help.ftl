## Forty Thieves and its relatives

-building =
    { $it ->
        [suit] in derselben Farbe
        [alternate] abwechselnd rot und schwarz
       *[different] auf jede andere Farbe
    }
thieves_greeting =
    Absteigend { BUILDING($build) } anlegen, { $groups ->
        [yes] auch ganze Folgen
       *[no] Karte für Karte
    }. Alles aufs Fundament, von Ass bis König.
thieves_in_a_line =
    { $piles } Stapel zu { $depth } Karten{ $down ->
        [0] { "" }
       *[other] , { $down } verdeckt
    }. Absteigend { BUILDING($build) }, { $groups ->
        [yes] auch ganze Folgen
       *[no] Karte für Karte
    }.{ $decks ->
        [3] { " " }Drei Kartensätze.
       *[other] { "" }
    }{ $aces ->
        [yes] { " " }Die Asse liegen schon aus.
       *[no] { "" }
    }{ $redeals ->
        [0] { "" }
       *[other] { " " }Zwei Durchgänge.
    }
thieves_aim =
    Bringen Sie alle { $pack } Karten auf die Fundamente. Jede Farbe hat { SPELT($decks) } davon, und jedes wird vom Ass bis zum König aufgebaut.{ $aces ->
        [yes] { " " }Die Asse liegen von Anfang an dort.
       *[no] { "" }
    }
thieves_layout =
    Es gibt { $piles } Stapel zu { $depth } Karten, { $down ->
        [0] alle offen
        [1] jeweils die hinterste verdeckt, bis sie frei liegt
       *[other] jeweils die hintersten { $down } verdeckt, bis sie frei liegen
    }. Die übrigen { $stock } bilden den Talon.
thieves_moving =
    { $groups ->
        [yes] Spielbar ist eine Folge am Ende eines Stapels, ganz oder zum Teil, oder die oberste Karte der Ablage.
       *[no] Bewegt wird immer nur eine Karte: die freie am Ende eines Stapels oder die oberste der Ablage.
    }
thieves_building =
    Eine Karte passt auf die nächsthöhere { $build ->
        [suit] derselben Farbe
        [alternate] Karte, Rot auf Schwarz und Schwarz auf Rot
       *[different] jeder anderen Farbe
    }, auf einen leeren Stapel oder aufs Fundament. Was auf dem Fundament liegt, bleibt dort.
thieves_stock =
    Ziehen Sie, wann Sie wollen, eine Karte vom Talon auf die Ablage. { $redeals ->
        [0] Es gibt nur einen Durchgang.
       *[other] Ist der Talon leer, drehen Sie die Ablage für einen zweiten Durchgang um.
    }
thieves_advice =
    <b>Planen Sie die ganze Runde,</b> bevor Sie eine Karte ziehen. Denken Sie einige Züge voraus, und machen Sie nur die, die etwas bringen.
    <b>Halten Sie die Ablage kurz.</b> Jede Karte begräbt die vorige, und alle müssen wieder herunter.
    <b>Leeren Sie einen Stapel, und gewinnen Sie ihn zurück.</b> Er ist Ihr Spielraum. Geben Sie den letzten nicht für eine einzelne Karte her.
    <b>Achten Sie auf den Zwilling.</b> Ist nur eine von zwei gleichen Karten spielbar, nehmen Sie die, die mehr freilegt.
thieves_lore = Vierzig Räuber heißt auch Napoleon auf St. Helena, Big Forty, Le Cadran oder Roosevelt at San Juan. Dass Napoleon diese Patience im Exil legte, ist wohl Legende. Wer sorgfältig spielt, gewinnt etwa jedes zehnte Blatt, und so ist jeder Sieg ein Ereignis.
relative_lore = { $game } ist mit dem Spiel Vierzig Räuber verwandt. Die Unterschiede: { $differences }.
differs_in_decks = drei Kartensätze
differs_in_piles = { $piles } Stapel zu { $depth } Karten statt 10 zu 4
differs_in_backs = verdeckte Karten in den Stapeln
differs_in_aces = die Asse liegen schon aus
differs_in_building = angelegt wird { BUILDING($build) }
differs_in_runs = Folgen lassen sich als Ganzes bewegen
differs_in_redeal = die Ablage wird für einen zweiten Durchgang umgedreht
caption_foundations = Fundamente, Ass bis König
caption_piles = Stapel, absteigend
caption_stock = Talon und Ablage
keywords =
    { $decks ->
        [1] ein Kartensatz
        [3] drei Kartensätze
       *[other] zwei Kartensätze
    } { $build ->
        [suit] gleiche
        [alternate] wechselnde
       *[other] { "" }
    } { $groups ->
        [yes] Folgen Sequenzen
       *[no] { "" }
    } { $hides ->
        [no] offen
       *[yes] { "" }
    } { $down ->
        [0] { "" }
       *[other] verdeckt
    } { $easy ->
        [yes] leicht
       *[no] schwer
    } Solitär Solitaire Patience

## Spider. $suits is 1, 2 or 4.

spider_greeting = Absteigend anlegen. Folgen einer Farbe wandern gemeinsam, eine volle Farbe geht aufs Fundament.
spider_in_a_line =
    { $suits ->
        [1] Eine Farbe. Absteigend anlegen, jede Folge bewegen
        [2] Zwei Farben. Absteigend anlegen, Folgen einer Farbe bewegen
       *[4] Vier Farben. Absteigend anlegen, Folgen einer Farbe bewegen
    } und reihenweise geben.
spider_rules =
    Bilden Sie acht Folgen vom König bis zum Ass, jede in einer Farbe. Eine volle Folge geht von selbst aufs Fundament. Die 104 Karten sind { $suits ->
        [1] alle Pik
        [2] Pik und Herz
       *[4] auf vier Farben verteilt
    }.
    Es gibt 10 Stapel, in denen nur die letzte Karte offen liegt. Die übrigen 50 Karten bilden den Talon.
    Eine Karte passt auf die nächsthöhere{ $suits ->
        [1] { "" }
       *[other] { " " }in beliebiger Farbe
    } oder auf einen leeren Stapel.
    { $suits ->
        [1] Eine Folge
       *[other] Nur eine Folge in einer Farbe
    } lässt sich auf einmal bewegen, ganz oder zum Teil.
    Tippen Sie auf den Talon, um auf jeden Stapel eine Karte zu geben. Es gibt fünf solche Reihen, und kein Stapel darf dabei leer sein.
spider_advice =
    <b>Leeren Sie einen Stapel, und halten Sie ihn frei.</b> Mit ihm lassen sich gemischte Karten trennen und nach Farben ordnen. Tun Sie das, bevor Sie ihn füllen.
    <b>Decken Sie Karten auf,</b> zuerst im Stapel mit den wenigsten verdeckten: Ihm fehlt am wenigsten, um leer zu werden.
    <b>Legen Sie möglichst in der Farbe an,</b> und sonst zuerst die höchsten Karten. Eine niedrige Karte unter einer fremden Farbe legt den Stapel lahm.
    <b>Vorsicht mit Königen.</b> Ein König kann nur auf einen leeren Stapel und belegt ihn, bis seine Farbe voll ist.
    <b>Räumen Sie vor dem Geben auf.</b> Eine neue Reihe bedeckt jede Folge, also machen Sie erst alle nützlichen Züge.
spider_lore = Spider, die Spinne, ist nach den acht Fundamenten benannt: eines für jedes Bein. Wer die verdeckten Karten kennt, kann fast jedes Blatt gewinnen. Lernen Sie mit einer Farbe, und nehmen Sie dann zwei.
caption_whole_suits = Fundamente für volle Farben
caption_rows = Talon, reihenweise

## Beleaguered Castle

castle_greeting = Absteigend in beliebiger Farbe anlegen, Karte für Karte, und alles auf die Fundamente bringen.
castle_in_a_line = Ein Kartensatz, 8 offene Stapel zu 6 Karten. Absteigend in beliebiger Farbe, Karte für Karte.
castle_rules =
    Bringen Sie alle 52 Karten auf die vier Fundamente. Die Asse liegen schon dort, und jedes Fundament wird bis zum König aufgebaut.
    Es gibt 8 Stapel zu 6 Karten, alle offen, in zwei Flügeln. Einen Talon gibt es nicht.
    Bewegt wird immer nur eine Karte: die freie am äußeren Ende eines Stapels.
    Eine Karte passt auf die nächsthöhere in beliebiger Farbe, auf einen leeren Stapel oder aufs Fundament. Was auf dem Fundament liegt, bleibt dort.
    Nichts ist verdeckt, also lässt sich vom ersten Zug an planen.
castle_advice =
    <b>Planen Sie den ersten leeren Stapel,</b> bevor Sie den ersten Zug machen. Daran entscheiden sich die meisten Partien.
    <b>Suchen Sie die Zweien und Dreien,</b> und zählen Sie, was darauf liegt. Graben Sie dort, wo am wenigsten liegt.
    <b>Halten Sie die Fundamente gleich hoch.</b> An eine Karte, die früh dorthin geht, lässt sich nichts mehr anlegen.
    <b>Legen Sie nicht an Stapel an, in denen niedrige Karten stecken,</b> es sei denn, Sie können alles wieder abräumen.
    <b>Füllen Sie eine Lücke mit einer hohen Karte,</b> und bauen Sie darauf eine lange Folge.
castle_lore = Die Fundamente sind die Burg, und die beiden Flügel belagern sie. Viele Blätter sind von vornherein verloren, darum ist ein nachweislich lösbares ein faires Rätsel.
caption_castle = Fundamente
caption_wings = Stapel, freie Karten außen

## Crescent

crescent_greeting = In der Farbe auf- oder absteigend anlegen. Aufs Fundament: ab Ass auf-, ab König abwärts.
crescent_in_a_line = 16 offene Stapel zu 6 Karten. In der Farbe auf- oder absteigend, mit dreimaligem Umlegen.
crescent_rules =
    Bringen Sie alle 104 Karten auf die Fundamente. Jede Farbe hat eines, das vom Ass aufsteigt, und eines, das vom König absteigt.
    Es gibt 16 Stapel zu 6 Karten, alle offen. Bewegt wird einzeln die freie Karte am Ende eines Stapels.
    Eine Karte passt auf die nächsthöhere oder nächstniedrigere ihrer Farbe. König und Ass sind Nachbarn. Ein leerer Stapel bleibt leer.
    Wo sich die beiden Fundamente einer Farbe treffen, dürfen Karten hinüberwechseln, bis auf die jeweils erste. Keine kehrt auf einen Stapel zurück.
    Dreimal pro Partie dürfen Sie umlegen: Die hinterste Karte jedes Stapels kommt an sein freies Ende.
crescent_advice =
    <b>Legen Sie erst zum Schluss um.</b> Machen Sie vorher alle nützlichen Züge, und sehen Sie nach, was das Umlegen freilegt und was es bedeckt.
    <b>Wählen Sie zwischen Zwillingen.</b> Aufs Fundament gehört derjenige, unter dem mehr benötigte Karten liegen.
    <b>Führen Sie die Fundamente einer Farbe zusammen.</b> Dann können Karten wechseln, bis eines die gerade freie Karte aufnimmt.
    <b>Halten Sie Stapel am Leben.</b> An die letzte Karte lässt sich anlegen, ein leerer Stapel nützt nichts.
    <b>Graben Sie aus, was kein Umlegen erreicht:</b> Nur die hintersten drei Karten eines Stapels kommen so jemals nach vorn.
crescent_lore = Der Halbmond verdankt seinen Namen dem Bogen, in dem seine Stapel liegen. Am echten Tisch liegen sie oft als Päckchen. Hier ist jede Karte zu sehen, sodass sich planen lässt.
caption_arc = Stapel, auf- oder absteigend
caption_both_ways = Fundamente, auf und ab

## How often a game is won

one_suit = 1 Farbe
two_suits = 2 Farben
four_suits = 4 Farben
all_skill = Reines Können
gentle = Mild
kind = Gutmütig
testing = Fordernd
harsh = Hart
solver_won = { $game }: Der Löser, der alle Karten sieht, gewann { $winnable } % von { $deals } Blättern.
solver_proved = Bei weiteren { $unwinnable } % bewies er, dass kein Sieg möglich ist. Lösbar sind also { $winnable } % bis { $most } %, plus/minus { $margin } Prozentpunkte.
hints_win =
    { $hides ->
        [yes] Die Tipps sehen nur, was Sie sehen,
       *[no] Die Tipps folgen einer kürzeren Suche
    } und gewinnen etwa { $share } %.

## How to play

help_rules = { $game }: die Regeln
help_moving = Karten bewegen
help_tap = Tippen Sie auf eine Karte und dann auf ihr Ziel, oder schieben Sie sie dorthin. Passende Plätze leuchten golden.
help_runs = Fassen Sie eine Folge an ihrer höchsten Karte, oder tippen Sie auf ihre freie Karte und dann auf die, an die sie passt. Ein leerer Stapel nimmt nur, was Sie aufgenommen haben.
help_double_tap =
    Doppeltes Tippen macht den naheliegendsten Zug einer Karte{ $singly ->
        [yes] , ein Rechtsklick legt sie aufs Fundament
       *[no] { "" }
    }. Mit <b>Schnellspiel</b> in den Optionen genügt einmal Tippen.
help_shading = Karten, die sich nicht bewegen lassen, sind grau. Sie beginnen mit 500 Punkten, jeder Zug kostet 1, jede volle Farbe bringt 100.
help_abreast = Ist ein Stapel zu lang für den Bildschirm, liegen seine bedeckten Karten paarweise nebeneinander, von links nach rechts zu lesen.
help_twins = Drücken Sie auf eine offene Karte, auch eine bedeckte, und jeder sichtbare Zwilling leuchtet blau.
help_buttons =
    <b>Auto</b> { $singly ->
        [yes] legt alles aufs Fundament, was dorthin kann
       *[no] legt Folgen an ihre eigene Farbe an, wo das nichts kostet
    }. <b>Tipp</b> schlägt einen Zug vor und begründet ihn{ $hides ->
        [yes] , ohne zu spicken
       *[no] { "" }
    }; noch einmal gedrückt, zeigt er den nächstbesten Plan. <b>Zurück</b> geht beliebig oft und kostet nichts.
help_odds = Wie oft es aufgeht
help_grades = Blätter der Stufen <b>Leicht</b>, <b>Mittel</b> und <b>Schwer</b> und das Blatt des Tages sind immer lösbar. Für ein milderes oder härteres Spiel tippen Sie über dem Tisch auf den Namen des Spiels.
help_coach = Der Trainer
help_coach_open = Der <b>Trainer</b> fällt ein <b>Urteil</b>: ob Sie noch gewinnen können, wo es zuletzt möglich war und wie. Die <b>Analyse</b> findet den Verlustzug und lässt Sie ihn neu versuchen. Siege mit seiner Hilfe werden getrennt gezählt.
help_coach_hidden = Der <b>Trainer</b> schätzt Ihre <b>Chance</b> nach dem, was Sie sehen. Er kann auch die verdeckten Karten ansehen und ein <b>Urteil</b> fällen: ob Sie noch gewinnen können, wo es zuletzt möglich war und wie. Die <b>Analyse</b> zeigt die entscheidenden Züge und lässt Sie diese neu versuchen. Siege mit seiner Hilfe werden getrennt gezählt.
help_playing_well = Gut spielen
help_undo = Nehmen Sie ruhig Züge zurück: Durch Ausprobieren lernt man das Spiel. Die <b>Schule</b> unter „Trainer“ bietet mehr zum Üben.
help_keys = Tastatur und Screenreader
help_places = Jeder Platz auf dem Tisch ist eine Schaltfläche, die ihre Karten nennt. Drücken Sie eine, um ihre Karte aufzunehmen, und eine andere, um sie dort abzulegen.
help_about = Über das Spiel
key_enter = Eingabe
key_space = Leertaste
key_escape = Esc
key_delete = Entf
keys_across = Von Platz zu Platz gehen
keys_along =
    Einen Stapel durchlesen{ $decks ->
        [1] { "" }
       *[other] { " " }und zu jeder Karte den Zwilling finden
    }
keys_press = Aufnehmen oder ablegen; zweimal schnell ist ein Doppeltippen
keys_pile = Dasselbe am Stapel dieser Nummer
keys_waste = Dasselbe an der Ablage
keys_later_piles = Dasselbe an den Stapeln nach dem zehnten
keys_turn =
    Eine Karte ziehen{ $redeals ->
        [0] { "" }
       *[other] { " " }oder die Ablage umdrehen
    }
keys_row = Eine Reihe geben
keys_shift = Die Stapel umlegen
keys_home = Die Karte aufs Fundament legen
keys_put_back = Die Karte zurücklegen

## The strategy that is taught for Forty Thieves

strategy_lead = Genau befolgt, gewinnt diese Strategie 13,1 % der Blätter. Wer einfach alles spielt, was geht, gewinnt weniger als 1 von 200.
strategy_steps =
    <b>Legen Sie sichere Karten sofort aufs Fundament:</b> jedes Ass und jede andere Karte, sobald beide nächstniedrigeren dort liegen. Das zählt nicht als Schritt.
    <b>Planen Sie die Runde, bevor Sie eine Karte ziehen.</b> Denken Sie bis zu fünf Schritte voraus. Ein Schritt bewegt eine Karte oder eine Folge, für die Ihre leeren Stapel reichen. Teilen Sie keine Folge auf einen leeren Stapel auf.
    <b>Zählen Sie die Punkte,</b> die jede Zugfolge bringt oder kostet. Machen Sie den ersten Schritt der besten, bei Gleichstand der kürzesten, und planen Sie dann neu.
    <b>Bringt keine Zugfolge einen Punkt, ziehen Sie eine Karte.</b>
strategy_table =
    Gezählt wird;Punkte;Siege ohne diese Regel
    Jede Karte der Ablage;−2;0 %
    Jeder leere Stapel;+2;10,0 %
    Dazu für den ersten leeren Stapel;+2;11,5 %
    Jeder Bruch: eine Karte auf einer, an die sie nicht passt;−1;10,9 %
    Jede Karte auf dem Fundament;+1;10,3 %
strategy_notes =
    Ein Beispiel: Die Karte der Ablage an einen Stapel zu legen, bringt 2. Sie auf Ihren einzigen leeren Stapel zu legen, bringt 2 und kostet 4. Ziehen Sie dann lieber eine Karte, es sei denn, weitere Schritte machen das mehr als wett.
    Vorausdenken zählt am meisten: Mit vier Schritten gewinnt man 11,6 %, mit drei 8,2 % und mit zwei 1,7 %.
    Mancher übliche Rat bringt darüber hinaus nichts und kostet Partien, wenn man darauf besteht: nach niedrigen Karten graben, wo das keine Punkte bringt, beide Fundamente einer Farbe gleich hoch halten und leere Stapel noch höher bewerten.
