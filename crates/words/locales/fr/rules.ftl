## Why a move is refused. Each is a clause.

stock_empty = la pioche est vide, et on ne la refait pas
waste_empty = la défausse est vide
no_such_pile = il n’y a pas de pile { $pile }
no_such_foundation = il n’y a pas de fondation { $number }
pile_empty = la pile { $pile } est vide
same_pile = cette carte est déjà dans cette pile
one_at_a_time = on ne déplace qu’une carte à la fois
not_a_run = ces cartes ne forment pas une suite visible
no_room =
    pour y déplacer { $count } cartes une à une, il faut { $needed ->
        [one] { $needed } pile vide
       *[other] { $needed } piles vides
    }, et vous en avez { $spare }
misfit =
    { THE_CARD($card) } ne va pas sur { THE_CARD($base) } : il lui faut { $rank ->
        [Q] une
       *[other] un
    } { RANK($rank) } { $build ->
        [suit] de { SUIT(SUIT_OF($card)) }
        [any] de n’importe quelle couleur
        [alternate] { SUIT_OF($card) ->
                [C] rouge
                [S] rouge
               *[other] { $rank ->
                        [Q] noire
                       *[other] noir
                    }
            }
       *[different] d’une autre couleur
    }
misfit_king = { THE_CARD($card) } ne va pas sur { THE_CARD($base) } : un roi exige une pile vide
misfit_either_way = { THE_CARD($card) } ne va pas sur { THE_CARD($base) } : il lui faut une carte voisine de sa couleur
not_ready = { THE_CARD($card) } ne peut pas encore monter : aucune fondation ne finit par { THE_CARD($needs) }
no_card = il n’y a pas de carte ici
is_face_down = cette carte reste cachée tant qu’elle est couverte
turn_it_first = piochez d’abord la carte
covered_in_waste = cette carte est couverte : seule la carte du dessus de la défausse se joue
covered_in_pile = cette carte est couverte : seule la carte libre d’une pile se joue
covered_by_no_run = cette carte est couverte : seule une suite au bout d’une pile se déplace
stays_home = une carte montée ne redescend pas
not_a_target = les cartes ne vont que sur une pile ou une fondation
no_stock = ce jeu n’a pas de pioche
no_waste = ce jeu n’a pas de défausse
gap_in_row = remplissez les piles vides avant de distribuer
too_few_for_row = pour distribuer, il faut une carte dans chaque pile, et il en reste trop peu
not_one_suit = seule une suite d’une même couleur se déplace d’un bloc
whole_suit_only = les cartes montent seules, dès qu’une couleur est rangée du roi à l’as
no_shift = il ne reste plus de décalage
stays_empty = une pile vide le reste
base_stays = la première carte d’une fondation y reste
only_crosses = une carte montée ne peut passer que sur l’autre fondation de sa couleur, quand les deux se rejoignent
not_next = { THE_CARD($card) } ne prolonge aucune fondation de sa couleur
other_foundation = { THE_CARD($card) } va sur une autre fondation
foundation_named = seule la Demi-Lune numérote ses fondations : écrivez f seul
unnamed = il retourne une carte inconnue { FROM($place) } : nommez-la, comme dans { $code }=7H
none_unknown = aucune carte inconnue ne peut être { THE_CARD($card) } : il n’en reste plus
nothing_to_name = il nomme plus de cartes qu’il n’en retourne
misnamed = il retourne { THE_CARD($card) }
illegal_move = coup { $number } ({ $code }) : { $why }

## A move in words, to follow a colon or a verb

move_carry =
    { THE_CARD($card) }{ $more ->
        [0] { "" }
        [one] { " " }et { $more } autre
       *[other] { " " }et { $more } autres
    }, { FROM($from) } sur { PLACE($to) }
move_across = { THE_CARD($card) } sur son autre fondation
move_redeal = refaire la pioche
move_row = distribuer une rangée
move_shift = décaler les piles
move_turn = piocher
