## The language itself

language_name = Français
court_letters = VDR
suit_keys = TPCK
pile_word = pile
typed_words =
    as=ace deux=two trois=three quatre=four cinq=five sept=seven huit=eight neuf=nine dix=ten valet=jack dame=queen roi=king
    trèfle=clubs trefle=clubs pique=spades cœur=hearts coeur=hearts carreau=diamonds de=of
    jeu=game donne=deal pioche=stock défausse=waste defausse=waste fondation=foundation fondations=foundations colonne=column vide=empty coups=moves
    rangée=row rangee=row descendantes=falling redistributions=redeals décalages=redeals
sentence = { CAPITAL($clause) }.
percent = { $figure } %

## Cards and places

-rank =
    { $it ->
        [A] as
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
        [7] sept
        [8] huit
        [9] neuf
        [T] dix
        [J] valet
        [Q] dame
       *[K] roi
    }
-suit =
    { $it ->
        [C] trèfle
        [S] pique
        [H] cœur
       *[D] carreau
    }
-card = { RANK(RANK_OF($it)) } de { SUIT(SUIT_OF($it)) }
-the_card =
    { RANK_OF($it) ->
        [A] l’{ CARD($it) }
        [Q] la { CARD($it) }
       *[other] le { CARD($it) }
    }
-sign =
    { LETTER($it) }{ SUIT_OF($it) ->
        [C] ♣
        [S] ♠
        [H] ♥
       *[D] ♦
    }
-the_sign =
    { RANK_OF($it) ->
        [A] l’{ SIGN($it) }
        [Q] la { SIGN($it) }
       *[other] le { SIGN($it) }
    }
-place =
    { $it ->
        [waste] la défausse
        [stock] la pioche
        [foundation] une fondation
       *[pile] la pile { $it }
    }
-from =
    { $it ->
        [foundation] d’une fondation
       *[other] de { PLACE($it) }
    }
-spelt =
    { $it ->
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
        [7] sept
        [8] huit
       *[other] { $it }
    }
-moves =
    { $it ->
        [one] { $it } coup
       *[other] { $it } coups
    }
-cards =
    { $it ->
        [one] { $it } carte
       *[other] { $it } cartes
    }
-games =
    { $it ->
        [one] { $it } partie
       *[other] { $it } parties
    }
-rows =
    { $it ->
        [one] { $it } rangée
       *[other] { $it } rangées
    }
-medal =
    { $it ->
        [gold] médaille d’or
        [silver] médaille d’argent
       *[bronze] médaille de bronze
    }
card_name = { CARD($card) }
card_heading = { CAPITAL(CARD($card)) }
rank_heading = { CAPITAL(RANK($rank)) }
place_name = { PLACE($place) }
count_of_moves = { MOVES($moves) }

## The games

-title =
    { $it ->
        [josephine] Joséphine
        [limited] Limited
        [lucas] Lucas
        [san-juan-hill] San Juan Hill
        [forty-and-eight] Quarante et huit
        [sixty-thieves] Soixante voleurs
        [streets] Les rues
        [maria] Maria
        [number-ten] Numéro dix
        [rank-and-file] Rank and File
        [indian] Indian
        [spider] Spider
        [spider-two-suits] Spider, 2 couleurs
        [spider-one-suit] Spider, 1 couleur
        [beleaguered-castle] Château assiégé
        [crescent] La Demi-Lune
       *[forty-thieves] Quarante voleurs
    }
game_title = { TITLE($game) }
typed_name = { TITLE($game) }
family_names =
    { $family ->
        [spider] L’araignée, une, deux, quatre
        [beleaguered-castle] Le château assiégé
        [crescent] Le croissant
       *[forty-thieves] Les quarante voleurs, Napoléon à Sainte-Hélène
    }
