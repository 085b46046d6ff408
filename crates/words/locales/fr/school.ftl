## Habits: each one's name, what was wrong with a move, and the cure

habit_early_draw = Piocher trop tôt
habit_needless_build = Poser sans nécessité
habit_filled_gap = Gaspiller les piles vides
habit_hasty_home = Monter trop vite
habit_early_deal = Distribuer trop tôt
habit_hasty_turn = Retourner trop vite
habit_off_suit = Mélanger les couleurs
fault_too_soon = c’était trop tôt
fault_wrong_twin = la mauvaise jumelle
fault_wrong_card = la mauvaise carte pour la pile vide
fault_pile_spent = une pile vide gaspillée
fault_needless_build = une pose inutile
fault_hasty_home = une carte montée trop vite
fault_hasty_turn = une carte retournée trop vite
fault_off_suit = une pose sur une autre couleur
cure_early_draw = préparez tout le tour avant de piocher
cure_early_shift = jouez tous les coups utiles avant de décaler
cure_needless_build = avant de poser une carte, regardez ce qu’elle couvre
cure_filled_gap = avant de remplir une pile vide, cherchez comment en regagner une
cure_hasty_home = avant de monter une carte, voyez à quoi elle sert encore, et cherchez sa jumelle
cure_early_deal = jouez tous les coups utiles avant de distribuer
cure_hasty_turn = avant de retourner une carte, voyez ce qui doit bouger d’abord, et dans quelle pile
cure_off_suit = avant de couvrir une autre couleur, voyez ce que cela bloque
habit_toll =
    { $times ->
        [1] Une
       *[other] { $times }
    } fois en { GAMES($games) }. Vos chances de gagner y ont perdu { $times ->
        [1] { "" }
       *[other] en moyenne{ " " }
    }{ $points ->
        [one] { $points } point
       *[other] { $points } points
    } de pourcentage.

## Skill

level_beginner = Débutant
level_casual = Amateur
level_steady = Régulier
level_strong = Fort
level_expert = Expert
share_nearly_all = presque toutes les donnes
share_in_ten = environ { $deals } donnes sur 10
share_one_in = environ 1 donne sur { $deals }
share_hardly_any = moins de 1 donne sur 100
skill_estimate = Un jeu comme le vôtre gagne { $yours }. Les conseils gagnent { $hints }.
skill_compared = Vos { $games } dernières parties indiquent { $now }, et les { $games } d’avant { $before }.
coach_is_going_over = Le coach examine encore { GAMES($games) }…
finish_a_few_games = Terminez quelques parties, et le coach vous dira ce que vaut votre jeu, chance mise à part.
after_more_games = Encore quelques parties, et le coach pourra vous dire ce que vaut votre jeu.
finish_a_game = Terminez une partie, et le coach vous dira quelle habitude vous coûte le plus.
costliest_habit = Votre habitude la plus coûteuse
practise = S’entraîner
skill_chart = La part des donnes que votre jeu gagnerait
skill_chart_caption = La part des donnes que votre jeu gagnerait, d’après vos 20 dernières parties à chaque date. Seules comptent vos décisions : ni les conseils, ni les coups annulés, ni la chance.
examples_from_games = Exemples tirés de vos parties
example_facts =
    coup { $number } · { $cost ->
        [none] a coûté la partie
        [one] a coûté { $cost } point de chances
       *[other] a coûté { $cost } points de chances
    }
try_again = Réessayer
your_play = Votre jeu

## The school's courses

solved_of_all = { $solved } sur { $all }
course_done = Terminé
about_drills = Trouvez le meilleur plan, pioche cachée. Résolus : { $tally }.
mixed_drills = Exercices variés
rating = Classement { $rating }
next_on = Retour le { $date }
mistakes_to_try = { $due } à refaire
own_mistakes = Vos propres erreurs
about_mistakes = Chacune revient jusqu’à ce que vous la maîtrisiez. Maîtrisées : { $tally }.
from_your_games = Tirés de vos parties
about_losses = Trouvez la victoire qui vous a échappé.
lesson_numbered = Leçon { $number } : { $title }
drills = Exercices
lessons = Leçons
drills_by_habit = Exercices par habitude
puzzles = Problèmes, toutes cartes visibles
game_stays = Votre partie reste telle quelle pendant l’entraînement.
no_lessons_here = { $game } : vos erreurs deviennent des exercices, listés ici. Les leçons sont à l’école des Quarante voleurs, un jeu très proche.
advice_in_help = Astuces, dans l’Aide
examples_and_progress = Exemples et progrès
nothing_to_practise = Il n’y a encore rien de ce genre à travailler.
no_school_lists = Les leçons et les exercices n’ont pas pu être chargés. Réessayez une fois en ligne.

## What a problem asks

task_open = Toutes les cartes sont visibles. On peut encore gagner : comment ?
task_win = On peut encore gagner : comment ?
task_turn_up = Jouez jusqu’à retourner une carte.
task_turn_up_or_deal = Jouez jusqu’à retourner une carte ou distribuer.
task_turn_any = Jouez jusqu’à retourner une carte, de la pioche ou d’une pile.
task_turn = Jouez vos coups, s’il y en a, puis piochez.
lesson_heading = { $title } ({ $nth } sur { $all })
from_your_game = Tiré de votre partie
here_you_chose = Ici, vous avez choisi de { DEED($carries) }{ $step }. Qu’y avait-il de mieux ?
drill_of_habit = Exercice : { $habit }
what_is_best = Comment jouer au mieux ?
drill = Exercice
puzzle_numbered =
    Problème { $grade ->
        [Easy] facile
        [Medium] moyen
       *[Hard] difficile
    } { $nth }
obvious_move_loses = Le coup évident perd.
your_next_move_lost = C’était encore gagnable ici, mais votre coup a tout perdu.
puzzle = Problème

## Lessons: each one's title, and on the next line its idea

lesson_first_turn =
    Regarder avant de piocher
    Chaque carte piochée enterre la précédente. Cherchez donc d’abord comment jouer, en quelques coups, celle de la défausse.
lesson_short_waste =
    Garder la défausse courte
    Toutes les cartes de la défausse devront ressortir, dans l’ordre. Quand l’une peut partir, regardez aussi celle du dessous.
lesson_first_gap =
    Vider une pile
    Une pile vide accepte toute carte : c’est votre marge de manœuvre. Trouvez celle que l’on peut vider.
lesson_spend_or_keep =
    Remplir une pile vide, ou la garder ?
    Donnez-la à une carte qui ouvre la voie à d’autres, sinon gardez-la. Regardez ce qui viendrait ensuite.
lesson_empty_pile =
    Regagner la pile vide
    Avant de remplir une pile vide pour de bon, cherchez des coups qui s’en servent puis en libèrent une à nouveau.
lesson_leave_free =
    Poser n’aide pas toujours
    Une carte couverte ne peut ni bouger ni en recevoir une autre. Mieux vaut parfois faire autre chose d’abord, ou rien du tout.
lesson_twins =
    Quelle jumelle prendre
    Quand deux cartes identiques visent la même place, choisissez selon ce que chacune découvre.
lesson_not_home =
    Quand ne pas monter une carte
    Une carte montée ne sert plus d’appui, et prend la place dont sa jumelle peut avoir besoin.
lesson_digging =
    Dégager les petites cartes
    Une couleur n’avance pas tant que ses petites cartes ne sont pas montées. Trouvez l’as ou le deux enterré qui en vaut la peine.
lesson_unpacking =
    La fin de partie
    La pioche épuisée, lisez la défausse de haut en bas avant de jouer, et gardez une place pour chacune de ses cartes.
lesson_in_suit =
    Rester dans la couleur
    Seule une suite d’une même couleur se déplace d’un bloc. Cherchez une carte à rattacher à sa couleur avant d’en couvrir une autre.
lesson_which_card =
    Quelle carte retourner
    Retourner une carte, c’est bien, mais pas à tout prix. Comparez les piles, et voyez ce que chaque coup bloque.
lesson_stepping_stone =
    Se servir d’une pile vide avant de la remplir
    Une pile vide est un relais. Faites-y passer des cartes avant d’y renoncer.
lesson_before_the_deal =
    Jouer avant de distribuer
    Une nouvelle rangée couvre toutes les piles. Cherchez bien d’abord ce qu’il y a à gagner.
lesson_castle_gap =
    Viser une pile vide
    Peu de choses bougent sans pile vide. Prévoyez tout le chemin qui y mène avant de toucher une carte.
lesson_castle_room =
    Garder de la marge
    Une pose irréversible vous prive d’un appui. Voyez à quoi d’autre il peut servir, et ce qu’il couvre.
lesson_crescent_home =
    Quelle carte monter
    Chaque fondation ne prend une carte qu’une fois, et une carte montée ne sert plus d’appui. Voyez à quoi d’autre servent la carte et sa place.
lesson_crescent_cover =
    Regarder ce que l’on couvre
    Une pose libère une carte et en enterre une autre. Assurez-vous que celle-ci pourra ressortir.
