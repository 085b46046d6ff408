## Saving

storage_full = le stockage de ce navigateur est plein
database_denied = ce navigateur refuse à Thieves l’accès à sa base de données
database_slow = la base de données de ce navigateur n’a pas encore répondu
set_aside =
    { $what ->
        [saved] Votre partie enregistrée
        [chosen] Cette partie
       *[settings] La sauvegarde de vos réglages
    } { $newer ->
        [yes] vient d’une version plus récente de Thieves
       *[no] est endommagée
    }. Elle a été mise de côté telle quelle, et figure dans tout export.
link_does_not_open = Ce lien n’ouvre pas de partie : { $cause }.
game_not_in_database = Cette partie est illisible dans la base de données de ce navigateur.
storage_failed = Thieves n’enregistre pas : le stockage de ce navigateur est plein ou bloqué. Vous pouvez jouer, et exporter vos parties depuis les Statistiques avant de fermer la page.
may_be_cleared = Ce navigateur peut effacer vos parties après une semaine d’absence, ou s’il manque de place. Par prudence, exportez-les de temps à autre. Ou installez Thieves sur l’écran d’accueil, puis importez-y vos parties.
imported =
    { $settings ->
        [yes] Importé : { GAMES($games) } et les réglages.
       *[no] Importé : { GAMES($games) }. Vos réglages actuels n’ont pas changé.
    }
imported_game_is_here = La partie en cours lors de l’export est sur le tapis.
older_games_refused = Les parties plus anciennes, s’il y en a, sont illisibles pour l’instant : { $why }.
older_games_lost = Des parties anciennes sont illisibles et ne sont pas comptées : ce navigateur les a effacées de sa base. Importez un export pour les retrouver.
saves_unreadable = Des sauvegardes sont illisibles. Elles sont mises de côté telles quelles, et figurent dans tout export.

## Export and import

file_is_newer = { $name } vient d’une version plus récente de Thieves
file_has_bad_game = { $name } est endommagé : la partie { $number } qu’il contient ne peut pas être rejouée
file_is_empty = { $name } est vide
file_is_no_export = { $name } n’est pas un export de Thieves
file_breaks_off = { $name } est tronqué. Essayez de le copier ou de l’exporter à nouveau
file_is_damaged =
    { $name } est endommagé, peut-être par un éditeur{ $cause ->
        [none] { "" }
       *[other] { " " }({ $cause })
    }. Essayez de l’exporter à nouveau
backup_progress =
    { $doing ->
        [Gathering] Collecte
        [Checking] Vérification
       *[Storing] Enregistrement
    } des parties : { $done } sur { $all }…
file_has_zero_bytes = { $name } contient des octets nuls, comme l’UTF-16 sans marque d’ordre des octets : enregistrez-le en UTF-8
exported =
    Exporté : { GAMES($games) } et les réglages.{ $refusal ->
        [none] { "" }
       *[other] { " " }Les parties plus anciennes, s’il y en a, n’y figurent pas : { $refusal }.
    }
export = Exporter
import = Importer
file_too_large = Rien n’a été importé : { $name } dépasse { $most } Mio, le maximum que lit Thieves.
nothing_was_done =
    Rien n’a été { $done ->
        [imported] importé
       *[exported] exporté
    } : { $cause ->
        [updated] Thieves a été mis à jour, rechargez d’abord la page
       *[other] { $cause }
    }.
no_backup_worker = ce navigateur a refusé de lancer la tâche
working = En cours…
part_not_fetched = un module de Thieves n’a pas pu être chargé
statistics_are_reset = Les statistiques sont remises à zéro.
export_is_ready = Rien n’a été exporté : le fichier n’a pas été enregistré. Il est prêt, appuyez de nouveau sur le bouton.
export_not_saved = Rien n’a été exporté : le fichier n’a pas été enregistré.
