## The page

app_title = Thieves : la réussite des Quarante voleurs
app_description = Les Quarante voleurs, une réussite difficile à deux jeux de cartes
could_not_start = Thieves n’a pas pu démarrer. Vos parties sont intactes ; essayez de recharger la page.
has_stopped = Thieves s’est arrêté ({ $panic }). Rechargez la page pour reprendre à votre dernier coup.

## Buttons. Six share the width of a phone, so these must be short.

new_game = Nouvelle
undo = Annuler
redo = Rétablir
auto = Auto
hint = Conseil
coach = Coach
restart = Rejouer
share = Partager
statistics = Statistiques
settings = Réglages
how_to_play = Aide
choose_a_game = Choisir un jeu
bar_of_play = Jouer
bar_of_more = Plus
not_saving = Non enregistré
time = Temps
chance_tip = Le taux de victoire des conseils à partir d’ici
standing_tip = En regardant toutes les cartes
export_dots = Exporter…
dismiss = Fermer
think_longer = Chercher encore
rescue = Rattraper
show_me = Montrer
review = Analyse
why_not = Et si… ?
see_it_all = Tout voir
end_the_game = Terminer
quick_play = Jeu rapide

## The heading and the message line

kept_verdict =
    { $standing ->
        [winnable] gagnable
        [not-known] indéterminé
        [lost] perdu
       *[other] …
    }
shifts_left = Décaler ×{ $count }
unseen_of_suit =
    { SUIT($suit) } : { $ranks ->
        [none] aucune
       *[other] { $ranks }
    }
deal_name =
    { $number ->
        [none] vos cartes
       *[other] donne { $number }
    }
game_and_deal = { $game }, { $deal }
easy = Facile
medium = Moyenne
hard = Difficile
daily = Du jour
rest_is_routine = Le reste va de soi.
finish = Finir
back_to = Reprendre : { $title }
score_of = Score { $points }
cards_home =
    { $home ->
        [one] { $home } montée
       *[other] { $home } montées
    }
no_deal_lists = La liste des donnes gagnables n’a pas pu être chargée : la nouvelle donne est tirée au hasard.
begun_before = Vous l’aviez commencée : la voici comme vous l’avez laissée.
how_to_follow = Jouez chaque coup ici aussi, et indiquez les cartes qui sortent. Conseil vous guide.
on_the_table = { $game }. Sur le tapis : { $title }.
where_you_were = votre position
your_earlier_cards = vos cartes d’avant
your_daily_deal = donne du jour
no_dialogs = Ce module de Thieves n’a pas pu être chargé. Vous pouvez continuer à jouer, et réessayer une fois en ligne.
no_run_can_join = Aucune suite ne peut rejoindre sa couleur sans rien coûter.
no_card_can_go_home = Aucune carte ne peut monter pour l’instant.
back_at_start = Retour au début. Annuler défait ce retour.
already_at_start = Vous êtes déjà au début.
nothing_to_step =
    { $way ->
        [undo] Rien à annuler.
       *[redo] Rien à rétablir.
    }
stepped =
    { $way ->
        [undo] Annulé
       *[redo] Rétabli
    }{ $moved ->
        [none] { "" }
       *[other]  : { $moved }
    }. Vous êtes au coup { $number }.
quick_play_is_on = Jeu rapide activé. Faites glisser une carte pour choisir sa place.
undo_returns_to_line = Annuler ramène à la ligne que vous avez quittée.
offer_quick_play = Jouer les cartes d’un seul toucher ?
press_for_redeal = Touchez la pioche vide pour un second passage.
put_down = Carte reposée.
pick_up_first = Prenez d’abord une carte.
runs_need_shortcut = On ne déplace qu’une carte à la fois. Les Réglages offrent un raccourci pour les suites.
nowhere_to_go = { CAPITAL(THE_CARD($card)) } ne peut aller nulle part.
drop_on_a_pile = Déposez la carte sur une pile ou une fondation.

## Results

count_of_cards_home =
    { $home ->
        [one] { $home } carte montée
       *[other] { $home } cartes montées
    }
suits_and_turned =
    { $suits ->
        [0] { $turned ->
                [one] { $turned } carte retournée
               *[other] { $turned } cartes retournées
            }
        [one] { $suits } suite, { $turned ->
                [one] { $turned } carte retournée
               *[other] { $turned } cartes retournées
            }
       *[other] { $suits } suites, { $turned ->
                [one] { $turned } carte retournée
               *[other] { $turned } cartes retournées
            }
    }
a_win_in = une victoire en { $moves } coups
made_par = Aussi loin que les conseils : { MEDAL($medal) }.
medal_and_par = { CAPITAL(MEDAL($medal)) }. Référence : { $par }.
every_card_is_home = { CAPITAL($title) } : toutes les cartes sont montées.
par_is = Référence : { $par }.
no_play_wins = Ces cartes sont ingagnables
stuck_with_score = Bloqué : { $score }
stuck_with_home = Bloqué, à { $home } sur { $pack }
someones_win = La victoire d’un autre
won_with_coach = Gagné, avec le coach
you_won = Gagné !
best_turned = Votre record. En moyenne, vous en retournez { $turned }.
average_turned = En moyenne, vous en retournez { $turned }.
best_home = Votre record. Votre moyenne est de { $home }.
average_and_best = Votre moyenne est de { $home }, votre record de { $best }.
first_win = { $game } : première victoire
first_unaided_win = Première victoire sans aide
first_graded_win = Première victoire en donne { $grade }
record_time = Meilleur temps : { $time }
record_score = Meilleur score : { $points }
record_moves = Minimum de coups : { $moves }
record_streak = Plus longue série : { $wins } victoires
next_deal = Donne suivante
game_in_progress = Votre partie en cours
a_new_deal = Une nouvelle donne
like_your_last = Du même genre que la dernière.
records = Records
score = Score
moves = Coups
hints = Conseils
share_result = Partager le résultat

## Today

today = Aujourd’hui
todays_deal = Donne du jour
todays_drill = Exercice du jour
calendar = Calendrier
your_last_game = Votre dernière partie
todays_standing =
    { $game }. { $state }.{ $days ->
        [0] { "" }
        [1] { "" }
       *[other] { " " }{ $days } jours joués d’affilée.
    }
todays_played = Jouée
todays_winnable = Elle est gagnable
won = Gagnée
in_progress = En cours
about_todays_drill = Une position : trouvez le meilleur plan.
about_todays_puzzle = Une position : trouvez comment gagner.
