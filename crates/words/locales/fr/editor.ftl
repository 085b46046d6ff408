## Your own cards

choose_destination = Choisissez maintenant où va la carte.
chosen_unknown = Une carte inconnue { FROM($place) }. Nommez-la, déplacez-la ou retirez-la.
chosen_card = { CAPITAL(CARD($card)) }, dans { PLACE($place) }. Remplacez, déplacez ou retirez cette carte.
choose_kings = Choisissez le roi de chaque suite terminée.
choose_tops = Choisissez la carte du dessus de chaque fondation.
stock_may_stay_unknown = La pioche peut rester inconnue. Si vous la connaissez, nommez sa carte { $number }.
which_card_lies_on = Dans { PLACE($place) }, quelle carte couvre { THE_CARD($card) } ?
which_card_on_backs = { CAPITAL(PLACE($place)) } cache { CARDS($count) }. Quelle est la carte visible dessus ?
which_card_on_backs_or_fewer = { CAPITAL(PLACE($place)) } cache { CARDS($count) } (sinon, « Retirer »). Quelle carte est dessus ?
choose_most_buried = Choisissez la carte du dessous { FROM($place) }.
every_card_is_there = Toutes les cartes y sont.
ready_with_rows = Prêt, si votre pioche compte { ROWS($stock) }. Sinon, complétez { PLACE($place) }.
ready_with_cards = Prêt, si votre pioche compte { CARDS($stock) }. Sinon, complétez { PLACE($place) }.
enter_piles_first = Entrez d’abord vos piles.
type_cards = Texte
solve = Résoudre
tool_face_down = Cachée
tool_move = Déplacer
tool_remove = Retirer
tool_clear = Tout vider
tool_next = Suivante
card_is_spent = Cette carte, ou l’une de celles qu’elle doit couvrir, est déjà placée.
which_game = Ces cartes conviennent à plusieurs jeux. Lequel est-ce ?
how_many_shifts = Combien de décalages reste-t-il ?
how_many_redeals = Combien de fois peut-on encore refaire la pioche ?
game_under_way = La partie est déjà entamée
bring_cards_back = Rétablir les cartes
start_from_table = Partir de la partie en cours
board = Tapis
or_type = Ou bien tapez ou collez les cartes, un lien ou un fichier
about_typing = Une ligne par place, de la carte du dessous à la carte libre. Les couleurs sont ♣ ♠ ♥ ♦, leur nom, ou C S H D à l’anglaise. ?? est une carte inconnue. La pioche est facultative.
example_pile = 1: 7♦ D♣ 10♥ dix de pique
example_waste = défausse: R♠ R♥
example_foundations = fondations: 2♣ A♥
example_whole_suit = fondations: R♠
example_falling = descendantes: D♠ R♥
card_sign = { SIGN($card) }
# One of typed_words.
shifts_label = Décalages
example_pile_with_backs = 1: ?? ?? 10♠ neuf de pique
an_example = Un exemple

## Naming a card

take_back = Revenir
cards = Cartes
none_of_those_left = Il n’en reste plus. Pour corriger une carte : Nouvelle > Vos propres cartes.
