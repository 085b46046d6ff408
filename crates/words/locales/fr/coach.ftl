## Moves and chances, as briefly as a player would write them

step_on_stock =
    { $action ->
        [redeal] refaire la pioche
        [row] distribuer une rangée
        [shift] décaler les piles
       *[turn] piocher
    }
step_to_pile =
    { SIGN($card) }{ $more ->
        [0] { "" }
       *[other] { " " }et sa suite
    }{ $from ->
        [none] { "" }
       *[other] { " " }{ FROM($from) }
    } sur la pile { $pile }
step_across = { SIGN($card) } sur son autre fondation
step_home =
    { SIGN($card) }{ $from ->
        [none] { "" }
       *[other] { " " }{ FROM($from) }
    } en fondation
under_one_percent = moins de 1 %
over_99_percent = plus de 99 %

## What a plan gains within $moves. Each is a clause that follows its subject, as in "That empties pile 4".

-within =
    { $it ->
        [1] { "" }
       *[other] { " " }en { SPELT($it) } coups
    }
finishes_suit = complète une suite de { SUIT($suit) }{ WITHIN($moves) }
sends_twin =
    monte plutôt l’autre { SIGN($card) }, de la pile { $pile }{ $moves ->
        [1] { "" }
       *[other] ,{ WITHIN($moves) }
    }
empties_pile = vide la pile { $pile }{ WITHIN($moves) }
wins_pile_back = regagne une pile vide{ WITHIN($moves) }
keeps_empty_piles =
    vous laisse { $count ->
        [one] une pile vide
       *[other] { SPELT($count) } piles vides
    }{ WITHIN($moves) }
turns_card = retourne une carte de la pile { $pile }{ WITHIN($moves) }
digs_shallower = creuse{ WITHIN($moves) } la pile { $pile }, qui ne cache que { CARDS($hidden) }
clears_waste =
    sort { THE_SIGN($card) }{ $more ->
        [0] { "" }
        [one] { " " }et une autre carte
       *[other] { " " }et { SPELT($more) } autres cartes
    } de la défausse{ WITHIN($moves) }
joins_suit = place { THE_SIGN($card) } sur { THE_SIGN($base) }{ WITHIN($moves) }
keeps_joined = garde { THE_SIGN($card) } sur { THE_SIGN($base) }{ WITHIN($moves) }
sends_home = monte { THE_SIGN($card) }{ WITHIN($moves) }
keeps_foundation = garde la fondation pour l’autre { SIGN($card) }{ WITHIN($moves) }
leaves_free_for_twin = laisse { THE_SIGN($card) } libre pour l’autre { SIGN($twin) }{ WITHIN($moves) }
leaves_free = laisse { THE_SIGN($card) } libre{ WITHIN($moves) }
frees = libère { THE_SIGN($card) }{ WITHIN($moves) }
wins_the_game = gagne la partie{ WITHIN($moves) }

## The reason for a hint, to follow the move and a colon

safe_home = cette carte ne sert plus au tableau
steps_aside = s’écarte pour que { THE_SIGN($card) } et sa suite aillent sur la pile { $pile }
readies_row = on ne distribue pas tant qu’une pile est vide
unlike_move = { $gain }, à la différence du coup « { $step } »
win_goes_this_way = la victoire passe par là
no_better_move = aucun coup ne semble meilleur
looks_best = cela semble le mieux, au jugé
step_with_reason = { $step } : { $why }
wins_too = cela gagne aussi
nothing_wins_after = plus rien ne gagne ensuite
hint_gains_more = le plan conseillé { $gain }, et pas celui-ci
nothing_plain = rien de net à y redire : c’est affaire de jugement

## Plans. $rank is 0 for the best.

steps_and_so_on = { $steps }, et ainsi de suite
-ranked =
    { $it ->
        [0] Le plan
        [1] Deuxième choix
        [2] Troisième choix
       *[other] Quatrième choix
    }
plan_that_wins =
    { $rank ->
        [0] Le plan
       *[other] Un autre plan
    }, qui gagne : { $steps }.
plan_that_loses =
    { $rank ->
        [0] Le plan
       *[other] Un autre plan
    }, qui ne peut pas gagner : { $steps }.
plan_unweighed =
    { $rank ->
        [0] Le plan
       *[other] Un autre plan
    } : { $steps }.
plan_that_is_worse = { RANKED($rank) }, { $chance } contre { $best } : { $steps }.
plan_that_is_equal = { RANKED($rank) }, { $chance } aussi : { $steps }.
plan_with_chance = { RANKED($rank) }, à { $chance } : { $steps }.

## Review. $step is a move, and $carries says whether it moves a card.

-deed =
    { $it ->
        [yes] jouer{ " " }
       *[no] { "" }
    }
blunder = Gaffe
mistake = Erreur
slip = Imprécision
a_shade_worse = Un peu moins bon
that_gains = Cela { $gain }.
matter_of_judgement = C’est affaire de jugement.
instead =
    { $lead ->
        [better] Mieux
        [to-win] Pour gagner
       *[hindsight] Avec le recul
    } : { $step }{ $freed ->
        [none] { "" }
       *[other] , ce qui libère { THE_SIGN($freed) }
    }.
you_chose = Vous avez choisi de { DEED($carries) }{ $step }.
you_chose_wrongly = Vous avez choisi de { DEED($carries) }{ $step } : { $fault }.
it_was_tempting = Il était tentant de { DEED($carries) }{ $step }.
your_way_gains = Votre choix { $gain }.
well_found = Bien vu : { $step }.
cost_of_move = { $severity }, { $fall }.
the_losing_move = Le coup perdant.
bad_luck = Pas de chance.
what_was_better = Qu’y avait-il de mieux ?
what_still_wins = Quel coup gagne encore ?
it_looked_sound = Cela semblait bon, mais cela a coûté la partie.
hint_missed_it_too = Le conseil est aussi passé à côté.
move_lost_the_game = Le coup { $lost_from } a coûté la partie.
you_won_review = Vous avez gagné.
can_still_be_won = La partie est encore gagnable.
never_winnable = Impossible de gagner avec ces cartes.
deal_not_known = On ignore si cette donne était gagnable.
game_not_known = On ignore si cette partie est gagnable.
win_slipped_away = La victoire a filé entre les coups { $open_from } et { $lost_from }.
win_was_there = On pouvait encore gagner au coup { $open_from }.
still_looking = Recherche du coup perdant…
review_without_verdict = Avec des cartes inconnues, pas de verdict.
could_not_have_known = Vous ne pouviez pas le savoir.
cards_were_kind = Les cartes vous ont souri.
cards_were_unkind = Les cartes ne vous ont pas souri.
played_soundly = Vous avez bien joué, d’après ce que vous voyiez.
lesson_of_move = Leçon du coup { $number } : { $cure }.
no_win_is_left = On ne peut plus gagner.
your_chance = Vos chances : { $chance }.
it_can_be_won = C’est gagnable.
thinking_found_no_more = Chercher davantage n’a rien donné.
roughly = ≈{ $figure }
chance_of = { $chance } de chances
which_card =
    Quelle carte est sortie{ $pile ->
        [none] { "" }
       *[other] { " " }en pile { $pile }
    } ?
end_of_review = Fin
move_number = Coup { $number }
place_in_line = { $cursor } sur { MOVES($moves) }
that_is_the_win = Et c’est gagné.
moves_to_go = Encore { $moves }. Ensuite, { $next }.
next_step = Ensuite, { $next }.
end_of_plan = Le plan ne voit pas plus loin.
coach_stopped_early = Le coach s’est arrêté avant d’avoir fini.
going_over_moves = Examen de vos coups…
chance_won = Gagnable
chance_lost = Plus de victoire possible

## Rulings on a move that is tried

ask_whether_worth = Un coup vaut-il vraiment ce qu’il couvre ou sacrifie ?
think_about =
    Regardez { THE_SIGN($card) }{ $before ->
        [0] { "" }
       *[other] , et ce qui doit bouger avant
    }.
trap_that_loses = Le piège était de { DEED($carries) }{ $step }, après quoi plus rien ne gagne.
better_and_why = Mieux : { $step }. Cela { $gain }.
hint_prefers = Le conseil préfère { $step }.
a_better_way = Un meilleur plan { $gain }.
as_good_as_hint =
    { $same ->
        [yes] C’est aussi le coup conseillé
       *[no] Aussi bon que le conseil
    }{ $chance ->
        [none] { "" }
       *[other] , à { $chance }
    }.
no_moves_win_after_that = Plus rien ne gagne après cela.
cost_not_known = Le coach ne sait pas dire ce que cela coûte.
a_win_begins = Pour gagner : { $steps }.
good_start = Bon début. Et ensuite ?
nothing_lost = Cela ne gâche rien. Jouez maintenant le coup décisif.
right_that_wins = Exact : cela gagne.
right_still_winnable = Exact : la partie reste gagnable.
lost_before = Aucun coup ne gagne ici : la partie était déjà perdue.
no_way_on = Le coach ne voit aucune issue.
the_hint_is = Conseil – { $advice }.
drill_wrong = { $severity } : vos chances passent de { $theirs } à { $ours }.
drill_answer = Le meilleur plan, à { $theirs } : { $steps }.
drill_good_enough = Cela convient : vos chances sont de { $ours }, et de { $theirs } au mieux.
drill_right = Exact : vos chances sont de { $ours }.
the_trap = Le piège était de { DEED($carries) }{ $step }, à { $chance }.
unlike_the_trap =
    Au contraire, { $whose ->
        [yours] votre choix
       *[this] ce plan
    } { $gain }.
go_on_to_win = Continuez jusqu’à la victoire. Cela ne compte pas comme une partie.
no_verdict_in_drill = La pioche est cachée dans un exercice : pas de verdict.
thinking = Réflexion…
cost_too_much = L’un de vos coups a coûté trop cher. Annuler reprend un coup.
nudge_with_warning = { $nudge } Un autre conseil donne la réponse, mais cela ne comptera pas.
winnable_from_here = Ici, c’est gagnable.
lost_from_here = Ici, plus rien ne gagne. Annuler reprend un coup.
not_known_from_here = On ignore si c’est gagnable ici.
still_winnable = C’est encore gagnable.
position_returns =
    Cette position reviendra dans { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }.
position_mastered = Vous maîtrisez cette position.
new_rating = Votre classement : { $rating } ({ $change }).
solve_it_again = Résolvez-le une autre fois sans la réponse, et il comptera.

## Verdicts. $hidden is what the solver looks at: none, stock or cards.

-hidden =
    { $it ->
        [stock] la pioche
       *[cards] les cartes cachées
    }
looking_and_thinking =
    { $hidden ->
        [none] Réflexion…
       *[other] Le coach regarde { HIDDEN($hidden) } et réfléchit…
    }
past_solvers_limit = Indéterminé : la défausse et la pioche comptent plus de cartes que le solveur n’en accepte.
looking_back = Recherche d’une position encore gagnable…
looking_for_short_win = Recherche d’une victoire courte…
game_is_won = Cette partie est gagnée.
verdict_winnable =
    Gagnable{ $hidden ->
        [none] { "" }
       *[other] , d’après { HIDDEN($hidden) }
    }.
verdict_lost =
    Perdu : rien ne gagne{ $hidden ->
        [none] { "" }
       *[other] , même en regardant { HIDDEN($hidden) }
    }.
verdict_not_known =
    Encore indéterminé{ $hidden ->
        [none] { "" }
       *[other] , même en regardant { HIDDEN($hidden) }
    }.
that_move_lost = Ce coup a coûté la partie. Annuler le reprend.
now_proved_lost = Il est maintenant prouvé que la partie est perdue.
no_need_to_rescue = Inutile : c’est encore gagnable.
none_known_winnable = On ne connaît aucune position gagnable dans cette partie.
no_more_moves = Il ne reste aucun coup utile.
looking_for_win = Recherche d’une victoire…
hint_is_proved_to_lose = Le coup qui semble le meilleur perd, c’est prouvé. Un autre gagne.
no_win_in_sight = Pas de victoire en vue.
no_way_on_unproved = Le coach ne voit aucune issue, sans en avoir la preuve.
coach_has_stopped = Le coach s’est arrêté : { $cause }. Votre partie est intacte, et Conseil trouve encore un coup simple.
answer_made_no_sense = sa réponse était incohérente
no_longer_answers = il ne répond plus
no_verdict_yet =
    Avec { $unknown ->
        [one] { $unknown } carte inconnue
       *[other] { $unknown } cartes inconnues
    }, pas de verdict.
rescued = { MOVES($moves) } plus tôt, c’est gagnable. Annuler défait ce retour.
worker_crashed = il a manqué de mémoire, ou rencontré une erreur interne
worker_fault =
    { $cause ->
        [unfetched] il n’a pas pu être chargé
        [offline] il lui faut une connexion la première fois qu’il joue à ce jeu
        [updated] Thieves a été mis à jour, il faut recharger la page
       *[other] erreur interne ({ $cause })
    }
worker_not_started = ce navigateur a refusé de le lancer
