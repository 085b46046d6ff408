## What is wrong with a typed position or a link. Each is a clause.

line_number = ligne { $line }
fault_at = { $places } : { $cause }
between_clauses =  ;{ " " }
quoted = « { $text } »
the_foundations = les fondations
the_falling_foundations = les fondations descendantes
cards_missing =
    il manque { $count ->
        [one] un exemplaire
       *[other] { SPELT($count) } exemplaires
    } { RANK_OF($card) ->
        [A] de l’
        [Q] de la{ " " }
       *[other] du{ " " }
    }{ CARD($card) }
cards_surplus = il y a { SPELT($count) } fois { THE_CARD($card) }
look_in = { $faults }. Vérifiez { $place }
look_in_several = { $faults }. Vérifiez { $others } et { $last }
not_in_pack = { THE_CARD($card) } ne fait pas partie de ce jeu
wrong_total = il y a ici { CARDS($here) } (inconnues comprises : { $unknown }), et le jeu en compte { $pack }
more_faults = et { $more } de plus (il y a ici { CARDS($here) } sur { $pack })
not_solvitaire = ce n’est pas une donne de Solvitaire : { $cause }
nothing_to_lie_on = { THE_CARD($card) } ne repose sur rien : indiquez toutes les cartes montées
redeals_range = au jeu { $game }, on peut encore refaire la pioche de 0 à { $most } fois
piles_range = le jeu { $game } a les piles 1 à { $most }, pas { $number }
wrong_count = son intitulé annonce { CARDS($count) }, et il y en a { $cards }
stock_of_wrong_size = elle compte { CARDS($cards) }, { $fault }
rest_is_no_stock = il n’y a ici que { CARDS($here) } sur { $pack }. Cela en laisse { $rest } pour la pioche, { $fault } : vérifiez les piles et les fondations
cannot_lie_so = ces cartes ne peuvent pas être disposées ainsi
stock_in_rows = or Spider les distribue par dix
stock_too_large =
    or le jeu { $game } en a au plus { $most }{ $waste ->
        [0] { "" }
       *[other] { " " }avec cette défausse
    }
stock_was_seen = qui ont toutes été vues au premier passage, et doivent être nommées
game_has_no_waste = le jeu { $game } n’a pas de défausse
game_has_no_stock = le jeu { $game } n’a pas de pioche
game_has_none = le jeu { $game } n’en a pas
list_kings = le jeu { $game } ne monte que des couleurs entières : indiquez un roi pour chacune
suit_is_whole = le jeu { $game } monte aussitôt une couleur entière : indiquez son roi dans les fondations
too_many_foundations = { $count } fondations de { SUIT($suit) }, alors qu’il y en a { $most } : n’indiquez que la carte du dessus de chacune
too_many_lines = ce texte a trop de lignes pour une position
link_ends = un lien s’arrête à la première espace, donc { $word } n’en fait pas partie : séparez les coups par des virgules
unknown_line = { $line } n’est pas une ligne connue : commencez-la par jeu, donne, fondations, un numéro de pile, défausse, pioche ou coups, suivi de deux-points, ou par # pour un commentaire
next_deal_belongs = la rangée { $number } doit venir ici : commencez par la prochaine à distribuer
short_row = une rangée compte dix cartes, et celle-ci { $count }
no_free_cells = aucun jeu n’a ici de cellules libres : elles doivent être vides
given_twice =
    c’est déjà indiqué { $line ->
        [none] dans le JSON
       *[other] à la ligne { $line }
    }
not_a_card = { $word } n’est pas une carte : écrivez « dame de cœur », D♥, ou un rang (A, 2 à 10, J, Q, K) et une couleur en anglais (C trèfle, S pique, H cœur, D carreau), comme 10H
half_a_card = { $word } n’est qu’une moitié de carte : nommez-la, ou écrivez ?? si elle est inconnue
leaves_cards_out = { $word } omet des cartes : écrivez-les toutes
strange_mark = le signe { $word } n’est pas compris : retirez-le, ou écrivez une carte cachée ainsi : <10H>
lone_bracket = le signe « { $bracket } » n’a pas son pendant
unknown_too_high = une carte inconnue serait ici visible : seules les { $most } premières d’une pile peuvent être inconnues, et jamais la dernière
unknown_face_up = une carte inconnue serait ici visible : il faut la nommer
not_face_down_there = { $word } ne peut pas être cachée à cet endroit
undecoded_character = un caractère qui n’est pas en UTF-8
the_mark = le signe { $word }
stray_divider = { $mark } devant { $code } n’est pas compris, car il ne sépare pas toutes les cartes : retirez-le
may_mean_face_down = { $what } signale peut-être une carte cachée : écrivez-la <{ $code }>, ou retirez ce signe
mark_before = { $mark } devant { $code }
small_letter = la minuscule de { $code }
rows_unlike = les rangées ne sont pas toutes marquées ou espacées de la même façon, ce qui signale peut-être des cartes cachées : écrivez-les ainsi : <10H>
no_such_game = aucun jeu ne s’appelle { $asked } ; les jeux sont : { $known }
text_too_large = ce texte dépasse 1 Mio : c’est trop pour une position
text_has_zero_bytes = ce texte contient des octets nuls, comme l’UTF-16 sans marque d’ordre des octets : enregistrez-le en UTF-8
other_version = ce texte est au format { $found }, et ce Thieves lit le format { $ours }
several_games = ces cartes conviennent à plusieurs jeux ({ $titles }) : ajoutez une ligne comme « game: { $name } »
read_as = si c’est { $game }, { $cause }
game_in_doubt = ce texte cite { $other }, donc le jeu est incertain : ajoutez une ligne comme « game: { $name } »
another_deal = la ligne { $line } indique une autre donne
deal_and_cards = la ligne { $line } indique une donne : choisissez une donne ou des cartes, pas les deux
no_position = il n’y a pas de position ici : écrivez une ligne comme « donne: 2 », ou les cartes
row_belongs = la rangée { $number } doit venir ici : commencez par celle du dessous
which_pile = ces cartes peuvent prolonger la pile { $number } ou former la pile { $next } : faites-les précéder du numéro
too_many_for_pile = ces cartes sont trop nombreuses pour prolonger la pile { $number } : faites-les précéder de « pioche: » ou « défausse: »
cards_without_place = ces cartes n’ont pas de place : faites-les précéder d’un numéro de pile, de « défausse: » ou de « pioche: »
piles_from_zero = les coups numérotent les piles à partir de 1, et celles-ci commencent à 0 : renumérotez-les
json_piles = « tableau piles » compte { $count } piles, et le jeu { $game } en a { $wanted }
piles_or_rows = { $count } lignes de { $wanted } cartes peuvent être des piles, ou des rangées comme sur la table. Pour des rangées, écrivez « row 1: », etc. Pour des piles, indiquez aussi les vides
lines_in_doubt = ces { $wanted } lignes peuvent être les piles, ou des rangées comme sur la table. Écrivez chaque pile sur sa ligne, après son numéro
rows_unclear = ces rangées ne sont pas une donne neuve du jeu { $game }, qui en a { $depth } de { $wanted } cartes, et ne forment pas des colonnes nettes. Écrivez chaque pile sur sa ligne, après son numéro
neither_piles_nor_rows = le jeu { $game } a { $wanted } piles, et ces { $lines } lignes ne sont ni une par pile, ni { $depth } rangées de { $wanted } cartes. Faites précéder chaque pile de son numéro
bad_names = { $word } ne nomme pas les cartes retournées comme le fait s=7H
not_a_move = { $word } n’est pas un coup : écrivez s pour piocher, ou départ-arrivée, comme 3-7 ou w-f
fault_in_move = coup { $number } : { $cause }
not_a_deal = { $word } n’est pas un numéro de donne : ce sont des entiers de 1 à { $most }
link_too_large = il dépasse 1 Mio
link_repeats = il indique deux fois { $wanted }=
link_has_both = il indique à la fois une donne et une position
link_has_no_deal = il n’indique pas de donne, comme le fait #deal=2
link_open_value = open= vaut 1 ou 0
no_grammar = le module de Thieves qui lit les positions saisies n’a pas pu être chargé
type_a_number = Saisissez un numéro de donne, par exemple 2.
