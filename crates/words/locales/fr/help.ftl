## Forty Thieves and its relatives

-building =
    { $it ->
        [suit] dans la couleur
        [alternate] en alternant rouge et noir
       *[different] sur toute autre couleur
    }
thieves_greeting =
    Descendez { BUILDING($build) }, { $groups ->
        [yes] par suites entières
       *[no] carte par carte
    }, et montez tout de l’as au roi.
thieves_in_a_line =
    { $piles } piles de { $depth }{ $down ->
        [0] { "" }
        [one] , dont { $down } cachée
       *[other] , dont { $down } cachées
    }. On descend { BUILDING($build) }, { $groups ->
        [yes] par suites entières
       *[no] carte par carte
    }.{ $decks ->
        [3] { " " }Trois jeux.
       *[other] { "" }
    }{ $aces ->
        [yes] { " " }Les as sont déjà montés.
       *[no] { "" }
    }{ $redeals ->
        [0] { "" }
       *[other] { " " }Deux passages.
    }
thieves_aim =
    Montez les { $pack } cartes sur les fondations. Chaque couleur en a { SPELT($decks) }, qui vont de l’as au roi.{ $aces ->
        [yes] { " " }Les as y sont dès le départ.
       *[no] { "" }
    }
thieves_layout =
    Il y a { $piles } piles de { $depth } cartes, { $down ->
        [0] toutes visibles
        [1] dont la première reste cachée tant qu’elle est couverte
       *[other] dont les { $down } premières restent cachées tant qu’elles sont couvertes
    }. Les { $stock } autres forment la pioche.
thieves_moving =
    { $groups ->
        [yes] On peut déplacer tout ou partie d’une suite au bout d’une pile, ou la carte du dessus de la défausse.
       *[no] On déplace une carte à la fois : la carte libre au bout d’une pile, ou celle du dessus de la défausse.
    }
thieves_building =
    Une carte se pose sur une carte immédiatement supérieure { $build ->
        [suit] de la même couleur
        [alternate] (rouge sur noir ou noir sur rouge)
       *[different] de toute autre couleur
    }, sur une pile vide ou sur une fondation. Une carte montée ne redescend pas.
thieves_stock =
    Piochez quand vous voulez : les cartes passent une à une sur la défausse. { $redeals ->
        [0] Il n’y a qu’un seul passage.
       *[other] La pioche épuisée, retournez la défausse pour un second passage.
    }
thieves_advice =
    <b>Préparez tout le tour</b> avant de piocher. Voyez quelques coups à l’avance, et ne jouez que ceux qui rapportent.
    <b>Gardez la défausse courte.</b> Chaque carte enterre la précédente, et toutes devront ressortir.
    <b>Videz une pile, et regagnez-la.</b> C’est votre marge de manœuvre. Ne cédez pas la dernière pour une seule carte.
    <b>Pensez à la jumelle.</b> Si une seule des deux cartes peut bouger, prenez celle qui en découvre le plus.
thieves_lore = Les Quarante voleurs s’appellent aussi Napoléon à Sainte-Hélène, Le Cadran, Big Forty ou Roosevelt at San Juan. Que Napoléon y ait joué en exil tient sans doute de la légende. Un joueur attentif gagne environ une donne sur dix : chaque victoire est un événement.
relative_lore = Le jeu { $game } est une variante des Quarante voleurs, dont il se distingue ainsi : { $differences }.
differs_in_decks = on y joue avec trois jeux
differs_in_piles = il y a { $piles } piles de { $depth }, et non 10 de 4
differs_in_backs = certaines cartes des piles sont cachées
differs_in_aces = les as sont déjà montés
differs_in_building = on descend { BUILDING($build) }
differs_in_runs = les suites se déplacent d’un bloc
differs_in_redeal = la défausse se retourne pour un second passage
caption_foundations = fondations, de l’as au roi
caption_piles = piles, en descendant
caption_stock = pioche et défausse
keywords =
    { $decks ->
        [1] un jeu
        [3] trois jeux
       *[other] deux jeux
    } { $build ->
        [suit] même
        [alternate] alternées
       *[other] { "" }
    } { $groups ->
        [yes] suites séquences
       *[no] { "" }
    } { $hides ->
        [no] ouvert visibles
       *[yes] { "" }
    } { $down ->
        [0] { "" }
       *[other] cachées
    } { $easy ->
        [yes] facile
       *[no] difficile
    } solitaire patience réussite

## Spider. $suits is 1, 2 or 4.

spider_greeting = Posez en descendant. Une suite d’une couleur bouge d’un bloc, et monte une fois complète.
spider_in_a_line =
    { $suits ->
        [1] Une couleur. On descend, on déplace toute suite
        [2] Deux couleurs. On descend, on déplace les suites d’une même couleur
       *[4] Quatre couleurs. On descend, on déplace les suites d’une même couleur
    }, et on distribue par rangées.
spider_rules =
    Formez huit suites du roi à l’as, chacune d’une seule couleur. Une suite complète monte d’elle-même. Les 104 cartes sont { $suits ->
        [1] toutes des piques
        [2] des piques et des cœurs
       *[4] de quatre couleurs
    }.
    Il y a 10 piles, dont seule la dernière carte est visible. Les 50 autres cartes forment la pioche.
    Une carte se pose sur une carte immédiatement supérieure{ $suits ->
        [1] { "" }
       *[other] , de n’importe quelle couleur
    }, ou sur une pile vide.
    { $suits ->
        [1] Une suite
       *[other] Seule une suite d’une même couleur
    } se déplace d’un bloc, en tout ou en partie.
    Touchez la pioche pour distribuer une carte sur chaque pile. Il y a cinq rangées, et aucune pile ne doit alors être vide.
spider_advice =
    <b>Videz une pile, et gardez-la.</b> Elle permet de démêler les cartes et de les ranger par couleur. Faites-le avant de la remplir.
    <b>Retournez des cartes,</b> d’abord dans la pile qui en cache le moins : c’est la plus proche d’être vidée.
    <b>Descendez dans la couleur si possible,</b> et sinon commencez par les plus hautes cartes. Une petite carte couverte d’une autre couleur bloque sa pile.
    <b>Méfiez-vous des rois.</b> Un roi ne part que vers une pile vide, et l’occupe jusqu’à ce que sa couleur soit complète.
    <b>Rangez avant de distribuer.</b> Une nouvelle rangée couvre toutes les suites : jouez d’abord chaque coup utile.
spider_lore = Spider, l’araignée, doit son nom à ses huit fondations, une par patte. Presque toute donne est gagnable pour qui connaît les cartes cachées. Commencez avec une couleur, puis passez à deux.
caption_whole_suits = fondations : couleurs complètes
caption_rows = pioche, par rangées

## Beleaguered Castle

castle_greeting = Descendez sans tenir compte de la couleur, carte par carte, et montez tout.
castle_in_a_line = Un jeu, 8 piles de 6 cartes visibles. On descend sans tenir compte de la couleur, carte par carte.
castle_rules =
    Montez les 52 cartes sur les quatre fondations. Les as y sont dès le départ, et chacune va jusqu’au roi.
    Il y a 8 piles de 6 cartes, toutes visibles, en deux ailes. Il n’y a pas de pioche.
    On déplace une carte à la fois : la carte libre au bout extérieur d’une pile.
    Une carte se pose sur une carte immédiatement supérieure de n’importe quelle couleur, sur une pile vide ou sur une fondation. Une carte montée ne redescend pas.
    Rien n’est caché : tout peut se prévoir dès le premier coup.
castle_advice =
    <b>Prévoyez votre première pile vide</b> avant tout coup. La plupart des parties se jouent là.
    <b>Repérez les deux et les trois,</b> et comptez ce qui les couvre. Creusez là où il y en a le moins.
    <b>Faites avancer les fondations au même rythme.</b> Une carte montée tôt est un appui de moins.
    <b>Ne chargez pas une pile qui couvre de petites cartes,</b> sauf si vous pouvez tout retirer ensuite.
    <b>Comblez un vide avec une carte haute,</b> et bâtissez dessus une longue suite.
castle_lore = Les fondations sont le château, et les deux ailes l’assiègent. Bien des donnes sont perdues d’avance : une donne que l’on sait gagnable est donc un casse-tête honnête.
caption_castle = fondations
caption_wings = piles, cartes libres à l’extérieur

## Crescent

crescent_greeting = Posez dans la couleur, dans les deux sens. Les fondations partent des as et des rois.
crescent_in_a_line = 16 piles de 6 cartes visibles. On pose dans la couleur, dans les deux sens, avec trois décalages.
crescent_rules =
    Placez les 104 cartes sur les fondations. Chaque couleur en a une qui monte depuis l’as, et une qui descend depuis le roi.
    Il y a 16 piles de 6 cartes, toutes visibles. Seule la carte libre au bout d’une pile se déplace.
    Une carte se pose sur une carte de sa couleur, immédiatement supérieure ou inférieure. Le roi et l’as sont voisins. Une pile vide le reste.
    Quand les deux fondations d’une couleur se rejoignent, les cartes peuvent passer de l’une à l’autre, sauf la première de chacune. Aucune ne revient sur une pile.
    Trois fois par partie, vous pouvez décaler : la carte du dessous de chaque pile passe dessus.
crescent_advice =
    <b>Décalez en dernier.</b> Jouez d’abord tous les coups utiles, et regardez ce que le décalage va libérer et couvrir.
    <b>Choisissez entre deux jumelles.</b> Montez celle qui couvre le plus de cartes utiles.
    <b>Faites se rejoindre les fondations d’une couleur.</b> Les cartes passent alors de l’une à l’autre, jusqu’à ce que l’une des deux puisse recevoir la carte libre.
    <b>Gardez chaque pile en vie.</b> Sa dernière carte sert d’appui, alors qu’une pile vide ne sert à rien.
    <b>Dégagez ce qu’aucun décalage n’atteindra :</b> seules les trois cartes du dessous d’une pile remontent.
crescent_lore = La Demi-Lune doit son nom à l’arc que forment ses piles. Sur une vraie table, elles sont souvent rangées en paquets. Ici toutes les cartes se voient, et l’on peut tout prévoir.
caption_arc = piles, dans les deux sens
caption_both_ways = fondations, dans les deux sens

## How often a game is won

one_suit = 1 couleur
two_suits = 2 couleurs
four_suits = 4 couleurs
all_skill = Pure réflexion
gentle = Doux
kind = Clément
testing = Exigeant
harsh = Rude
solver_won = { $game } : le solveur, qui voit toutes les cartes, a gagné { $winnable } % de { $deals } donnes.
solver_proved = Il a prouvé que { $unwinnable } % des donnes sont perdues quoi qu’on joue. Entre { $winnable } % et { $most } % sont donc gagnables, à { $margin } points près.
hints_win =
    { $hides ->
        [yes] Les conseils ne voient que ce que vous voyez
       *[no] Les conseils suivent une recherche plus courte
    }, et en gagnent environ { $share } %.

## How to play

help_rules = { $game } : les règles
help_moving = Déplacer les cartes
help_tap = Touchez une carte puis sa destination, ou faites-la glisser. Les places qui l’acceptent s’éclairent en doré.
help_runs = Prenez une suite par sa plus haute carte, ou touchez sa carte libre puis la carte qui accueille la suite. Une pile vide ne reçoit que ce que vous avez pris.
help_double_tap =
    Toucher deux fois une carte joue son coup le plus probable{ $singly ->
        [yes] , et un clic droit la monte
       *[no] { "" }
    }. Avec le <b>Jeu rapide</b>, dans les Réglages, une fois suffit.
help_shading = Les cartes bloquées sont grisées. Votre score part de 500, perd 1 par coup et gagne 100 par couleur complète.
help_abreast = Quand une pile est trop longue pour l’écran, ses cartes du dessous se rangent par deux, et se lisent de gauche à droite.
help_twins = Appuyez sur une carte visible, même couverte : sa jumelle, si elle est en vue, s’allume en bleu.
help_buttons =
    <b>Auto</b> { $singly ->
        [yes] monte tout ce qui peut l’être
       *[no] rattache les suites à leur couleur, quand cela ne coûte rien
    }. <b>Conseil</b> propose un coup et dit pourquoi{ $hides ->
        [yes] , sans tricher
       *[no] { "" }
    } ; appuyez encore pour le plan suivant. <b>Annuler</b> est illimité et ne coûte rien.
help_odds = Les chances de gagner
help_grades = Les donnes marquées <b>Facile</b>, <b>Moyenne</b> et <b>Difficile</b>, comme celle du jour, sont toujours gagnables. Pour un jeu plus clément ou plus rude, touchez le nom du jeu au-dessus du tapis.
help_coach = Le coach
help_coach_open = Le <b>Coach</b> rend un <b>verdict</b> : si vous pouvez encore gagner, jusqu’à quel coup vous le pouviez, et comment. L’<b>Analyse</b> trouve le coup perdant, et vous laisse le rejouer. Les victoires avec son aide sont comptées à part.
help_coach_hidden = Le <b>Coach</b> estime vos <b>chances</b> d’après ce que vous voyez. Il peut aussi regarder les cartes cachées pour rendre un <b>verdict</b> : si vous pouvez encore gagner, jusqu’à quel coup vous le pouviez, et comment. L’<b>Analyse</b> montre les coups qui ont compté, et vous laisse les rejouer. Les victoires avec son aide sont comptées à part.
help_playing_well = Bien jouer
help_undo = Annulez sans hésiter : c’est en essayant qu’on apprend. L’<b>École</b>, dans le menu Coach, offre de quoi vous entraîner.
help_keys = Clavier et lecteur d’écran
help_places = Chaque place du tapis est un bouton qui nomme ses cartes. Activez-en un pour prendre sa carte, et un autre pour l’y poser.
help_about = À propos du jeu
key_enter = Entrée
key_space = Espace
key_escape = Échap
key_delete = Suppr
keys_across = Passer d’une place à l’autre
keys_along =
    Parcourir une pile{ $decks ->
        [1] { "" }
       *[other] , et trouver la jumelle de chaque carte
    }
keys_press = Prendre ou poser ; deux fois de suite, jouer le coup le plus probable
keys_pile = De même, sur la pile de ce numéro
keys_waste = De même, sur la défausse
keys_later_piles = De même, sur les piles après la dixième
keys_turn =
    Piocher{ $redeals ->
        [0] { "" }
       *[other] , ou refaire la pioche
    }
keys_row = Distribuer une rangée
keys_shift = Décaler les piles
keys_home = Monter la carte sur une fondation
keys_put_back = Reposer la carte

## The strategy that is taught for Forty Thieves

strategy_lead = Suivie à la lettre, cette stratégie gagne 13,1 % des donnes. Jouer tout ce qui se présente en gagne moins de 1 sur 200.
strategy_steps =
    <b>Montez aussitôt les cartes sans risque :</b> tout as, et toute autre carte dès que les deux exemplaires de la précédente sont montés. Cela ne compte pas comme une étape.
    <b>Préparez le tour avant de piocher.</b> Voyez jusqu’à cinq étapes à l’avance. Une étape déplace une carte, ou une suite que vos piles vides permettent de déplacer. Ne coupez pas une suite pour remplir une pile vide.
    <b>Comptez les points</b> que chaque ligne gagne ou perd. Jouez la première étape de la meilleure, ou de la plus courte en cas d’égalité, puis recommencez.
    <b>Si aucune ligne ne gagne de point, piochez.</b>
strategy_table =
    Comptez;Points;Donnes gagnées sans cela
    Chaque carte de la défausse;−2;0 %
    Chaque pile vide;+2;10,0 %
    En plus, pour la première pile vide;+2;11,5 %
    Chaque rupture : une carte sur une autre qu’elle ne suit pas;−1;10,9 %
    Chaque carte montée;+1;10,3 %
strategy_notes =
    Par exemple, poser la carte de la défausse sur une pile gagne 2. La mettre dans votre seule pile vide gagne 2 et perd 4 : piochez plutôt, sauf si les étapes suivantes font plus que compenser.
    Anticiper compte plus que tout : quatre étapes gagnent 11,6 %, trois 8,2 % et deux 1,7 %.
    Certaines recettes courantes n’y ajoutent rien, et font perdre si l’on s’y obstine : dégager les petites cartes sans y gagner de point, faire avancer au même rythme les deux fondations d’une couleur, et donner plus de prix aux piles vides.
