## Titles

new_game_title = Nouvelle partie
daily_deal = Donne du jour
your_own_cards = Vos propres cartes
school = École
games = Jeux
close = Fermer

## New game

about_easy = Gagnable, même en ne suivant que les conseils.
about_easy_open = Gagnable, par un chemin simple.
about_medium = Gagnable, avec un peu d’anticipation.
about_hard = Gagnable, par un chemin étroit. Il faudra sans doute annuler.
about_shuffle = Comme avec de vraies cartes. Pas toujours gagnable.
only_so_many = { $meaning } Il n’y en a que { $count }.
any_shuffle = Au hasard
change_game = Changer de jeu
restart_this_deal = Rejouer cette donne
share_this_deal = Partager cette donne
suits = Couleurs
deal_by_number = Ou choisissez une donne par son numéro
play = Jouer
new_deal_gives_up = Si vous changez de donne, la partie en cours compte comme perdue jusqu’à ce que vous la repreniez. Annuler vous y ramène. La donne du jour et vos propres cartes la laissent en cours.

## The list of games

spider_in = Spider à
relatives_of = { $game } : les variantes
each_game_its_own = Chaque jeu garde sa donne et ses statistiques.
no_game_found = Aucun jeu n’a ce nom ou cette règle.
search_the_games = Chercher un jeu
search_by = Par nom ou par règle
gist_of_thieves = Dans la couleur, carte par carte.
gist_of_spider = Réunir quatre couleurs, du roi à l’as.
gist_of_castle = 52 cartes, toutes visibles.
gist_of_crescent = Dans les deux sens, avec trois décalages.
solver_wins = Le solveur gagne { $winnable } % des donnes
hints_and_solver_win = Les conseils gagnent { $hints_win } % des donnes, le solveur { $winnable } %
also_called = Autres noms : { $names }.
difficulty_lead = { $name }.

## The daily deal

played_in_a_row = Jouées d’affilée
won_in_a_row = Gagnées d’affilée
play_todays_deal = Jouer la donne du jour
earlier_month = Mois précédent
later_month = Mois suivant
about_dailies = Chaque jeu a sa donne du jour, et ce calendrier est celui du jeu { $game }. Toutes sont gagnables, et tout le monde a les mêmes. Touchez un jour manqué pour le jouer.
about_medals = Une victoire vaut l’or, et une défaite peut aussi valoir une médaille. La référence, c’est le résultat des conseils : sans conseils, l’atteindre vaut l’or, en faire les trois quarts l’argent, et la moitié le bronze.
day_label =
    { $date }, { $state ->
        [won] gagnée
        [played] jouée
       *[other] non jouée
    }{ $medal ->
        [none] { "" }
       *[other] , { MEDAL($medal) }
    }

## Share

-par =
    { $it ->
        [none] { "" }
       *[other] { " " }(référence : { $it })
    }
result_of_loss =
    { $score }{ $medal ->
        [none] { "" }
       *[other] , { MEDAL($medal) }
    }{ PAR($par) }
result_of_win =
    gagnée { $how ->
        [unaided] sans aide
        [helped] avec de l’aide
       *[watched] en regardant le coach
    } en { MOVES($moves) }, { $time }{ PAR($par) }
links_are_local = Ces liens sont locaux : ils ne marchent que sur cet ordinateur.
give_the_number =
    Donnez plutôt le numéro, { $number } : au jeu { $game }, il distribue les mêmes cartes dans tout exemplaire de Thieves{ $pysolfc ->
        [yes] , et dans le logiciel libre PySolFC
       *[no] { "" }
    }.
shared_result = { $game }, { $deal } : { $result }.
shared_label =
    { $what ->
        [result] Résultat
        [number] Numéro de la donne
        [deal] Lien vers la donne
       *[game] Lien vers la partie en l’état
    }
daily_deal_of = donne du jour, { $date }
copy =
    { $what ->
        [result] Copier le résultat
        [number] Copier le numéro
        [deal] Copier le lien vers la donne
       *[game] Copier le lien vers la partie
    }
copied =
    { $what ->
        [result] Résultat copié.
        [number] Numéro copié.
        [deal] Lien vers la donne copié.
       *[game] Lien vers la partie copié.
    }
not_copied = Le navigateur a refusé de copier. Sélectionnez le texte et copiez-le vous-même.

## Coach

about_verdict =
    Une preuve{ $hidden ->
        [none] { "" }
       *[other] , en regardant { HIDDEN($hidden) }
    }. Le coach peut alors montrer la victoire, ou vous ramener là où elle était possible.
no_verdict_until_known = Pas de verdict tant que toutes les cartes ne sont pas connues.
line_of = La ligne de { MOVES($moves) }
return_to_a_line = Revenir à une ligne quittée…
about_review = Voyez les coups qui ont compté, et rejouez-les.
about_school = Évaluez votre niveau, repérez votre habitude la plus coûteuse et entraînez-vous.
about_open_school = Des leçons, et des problèmes où le coup évident perd.
can_i_still_win = Puis-je encore gagner ?
about_chance = D’après ce que vous voyez : le taux de victoire des conseils à partir d’ici.
help_is_counted_apart = Une victoire avec l’aide du coach est comptée à part.
lines_left = Lignes quittées
about_open_stock = Montre toutes les cartes, et la pioche dans l’ordre : un pur casse-tête. Les conseils suivent alors le solveur. Cela compte comme une aide.
open_stock = Pioche visible

## The controls of Show me, Review and the school. Three share the width of a phone.

step_back = Coup précédent
step_on = Coup suivant
move_slider = Coup
try_it_again = Réessayer
naming_a_card = Quelle carte est sortie ?
back_to_review = Retour à l’analyse
back_to_game = Retour à la partie
problem = Problème
take_over = Reprendre
pause = Pause
play_on_show = Lecture
speed = Vitesse { $speed }
see_the_plan = Voir le plan
answer = Réponse
play_from_here = Jouer d’ici
next = Suivant
from_the_top = Au début
done = Terminé
make_your_move = Jouez le coup auquel vous pensiez. Rien n’est retourné, et votre partie reste telle quelle.
look_for_better = Cherchez un meilleur coup que celui que vous avez joué ici.
try_another = Un autre
the_hint = Le conseil
play_on = Continuer
skip = Passer

## Statistics

game_label = Jeu
results = Résultats
what_counts = Une partie compte dès son premier coup, une seule fois, avec son meilleur résultat. Annuler n’est pas une aide. Seule une victoire sans conseil ni coach établit un record de temps, de score ou de coups. Les séries comptent les donnes que vous avez jouées vous-même depuis le début.
past_games = Parties passées
none_since_reset = Aucune depuis la remise à zéro. Les précédentes reviennent si vous l’annulez.
none_yet = Aucune pour l’instant.
show_more = Afficher plus
games_played = Jouées
games_won = Gagnées
win_rate = Réussite
streak = Série
best_streak = Meilleure série
best_time = Meilleur temps
best_score = Meilleur score
fewest_moves = Minimum de coups
about_trend = Votre taux de réussite après chaque partie, sur les { $games } dernières au plus.
mean_turned = Retournées en moyenne
mean_home = Montées en moyenne
mean_time = Temps par victoire
mean_moves = Coups par victoire
count_of_medals =
    { $count } { $medal ->
        [gold] or
        [silver] argent
       *[bronze] bronze
    }
medals = Médailles
deals = Donnes
won_unaided = Gagnées sans aide
games_won_with_help = Gagnées avec aide
won_with_help = Gagnée avec aide
about_scores =
    { $counted ->
        [turned] Cartes retournées et montées
       *[home] Cartes montées
    }, sur { $most }, partie par partie. La courbe est la moyenne des dix dernières.
watched = Regardée
lost = Perdue
score_at_best = meilleur résultat : { $score }
medal_name = { MEDAL($medal) }
mistakes_cost = points perdus par vos erreurs : { $points }
costly_moves =
    { $count ->
        [one] { $count } coup coûteux
       *[other] { $count } coups coûteux
    }
count_of_hints =
    { $count ->
        [one] { $count } conseil
       *[other] { $count } conseils
    }
from_a_link = depuis un lien
reopen = Rouvrir
trend = Vous avez gagné { $lately } de vos { $games } dernières parties, et { $before } des { $games } précédentes.
your_win_rate = Votre taux de réussite
games_ago =
    { $games ->
        [0] maintenant
       *[other] il y a { GAMES($games) }
    }
score_chart = Le résultat de chaque partie. Dernièrement, { $lately } en moyenne.
line_chart = { $name } : { $from } ({ $first }), puis { $to } ({ $last }).
take_back_reset = Annuler la remise à zéro
since_reset = Ce sont les parties commencées depuis la remise à zéro du { $date }.
export_and_reset = Exporter et remettre à zéro
reset_statistics = Remettre ces statistiques à zéro
about_reset = Tout est d’abord exporté. Les statistiques de ce jeu repartent ensuite de zéro. Aucune partie n’est supprimée, et vous pouvez annuler à tout moment.

## Settings

large_print = Gros caractères
about_large_print = Valeurs et symboles en grand, sans illustrations.
four_colours = Jeu à quatre teintes
about_four_colours = Trèfles verts et carreaux bleus.
sound = Son
about_sound = Celui des cartes sur le tapis.
about_quick_play = Un toucher joue une carte ou une suite, et les cartes sans risque montent seules.
sequence_shortcut = Raccourci pour les suites
about_sequence_shortcut = Déplace une suite d’un bloc, si les piles vides permettent de le faire carte par carte.
safe_autoplay = Montée automatique
about_safe_autoplay = Une carte monte seule dès que cela ne peut rien vous coûter.
one_tap = Jouer d’un toucher
about_one_tap = Un toucher joue le coup le plus probable. Pour en jouer un autre, faites glisser la carte.
unseen_cards = Cartes pas encore vues
about_unseen_cards = La liste triée des cartes cachées.
show_chance = Afficher mes chances
about_show_chance = L’estimation après chaque coup, dans les jeux qui en ont une. Cela compte comme une aide.
keep_verdict = Garder le verdict à l’écran
about_keep_verdict = Indique toujours si la partie est gagnable, et prévient quand il est prouvé qu’un coup l’a fait perdre. Cela compte comme une aide.
left_handed = Pour gauchers
about_left_handed = La pioche change de côté, et sur un téléphone les boutons aussi.
one_row = Piles sur un seul rang
about_one_row = Même sur un écran vertical, où les cartes sont alors plus petites.
hide_clock = Masquer le chronomètre
about_hide_clock = Il tourne quand même, et le temps s’affiche en cas de victoire.
letter_keys = Raccourcis par lettres et chiffres
about_letter_keys = À désactiver s’ils gênent la dictée vocale.
shortcuts = Les raccourcis, un à un
aids = Aides sur le tapis
layout_and_keys = Disposition et clavier
tables = Tapis
backs = Dos des cartes
theme_name =
    { $theme ->
        [baize] Feutre
        [midnight] Minuit
        [claret] Bordeaux
       *[linen] Lin
    }
back_name =
    { $back ->
        [keys] Clés
        [lantern] Lanterne
        [oasis] Oasis
       *[jars] Jarres
    }
language = Langue (Language)
language_of_browser = Automatique
keep_english_courts = Garder J, Q et K
about_english_courts = Les lettres anglaises sur les figures, au lieu de V, D et R.
translated_by_model = Cette traduction a été faite par un modèle de langage. Pour la corriger, consultez docs/translating.md dans les sources de Thieves.
language_not_fetched = Cette langue n’a pas pu être chargée. Réessayez une fois en ligne.
