## Saving

storage_full = der Speicher dieses Browsers ist voll
database_denied = dieser Browser lässt Thieves seine Datenbank nicht benutzen
database_slow = die Datenbank dieses Browsers hat noch nicht geantwortet
set_aside =
    { $what ->
        [saved] Ihre gespeicherte Partie
        [chosen] Diese Partie
       *[settings] Die Sicherung Ihrer Optionen
    } { $newer ->
        [yes] stammt aus einer neueren Version von Thieves
       *[no] ist beschädigt
    }. Sie wurde unverändert beiseitegelegt und ist Teil jedes Exports.
link_does_not_open = Dieser Link öffnet keine Partie: { CAPITAL($cause) }.
game_not_in_database = Diese Partie lässt sich aus der Datenbank dieses Browsers nicht lesen.
storage_failed = Thieves speichert nicht: Der Speicher dieses Browsers ist voll oder gesperrt. Sie können weiterspielen und Ihre Partien vor dem Schließen der Seite unter „Statistik“ exportieren.
may_be_cleared = Dieser Browser kann Ihre Partien löschen, wenn Sie eine Woche fernbleiben oder der Platz knapp wird. Exportieren Sie sie sicherheitshalber ab und zu. Oder installieren Sie Thieves („Zum Home-Bildschirm“) und importieren Sie sie dort.
imported =
    { $settings ->
        [yes] { GAMES($games) } und die Optionen importiert.
       *[no] { GAMES($games) } importiert. Ihre Optionen hier sind unverändert.
    }
imported_game_is_here = Die Partie, die Sie dort gespielt haben, liegt auf dem Tisch.
older_games_refused = Etwaige ältere Partien lassen sich gerade nicht lesen, denn { $why }.
older_games_lost = Einige ältere Partien sind nicht lesbar und zählen nicht mit: Dieser Browser hat sie aus seiner Datenbank gelöscht. Importieren Sie einen Export, um sie zurückzuholen.
saves_unreadable = Einige Sicherungen sind nicht lesbar. Sie wurden unverändert beiseitegelegt und sind Teil jedes Exports.

## Export and import

file_is_newer = { $name } stammt aus einer neueren Version von Thieves
file_has_bad_game = { $name } ist beschädigt: Partie { $number } darin lässt sich nicht nachspielen
file_is_empty = { $name } ist leer
file_is_no_export = { $name } ist kein Export von Thieves
file_breaks_off = { $name } bricht vorzeitig ab. Kopieren oder exportieren Sie die Datei noch einmal
file_is_damaged =
    { $name } ist beschädigt, vielleicht durch einen Editor{ $cause ->
        [none] { "" }
       *[other] { " " }({ $cause })
    }. Exportieren Sie die Datei noch einmal
backup_progress =
    Partien werden { $doing ->
        [Gathering] gesammelt
        [Checking] geprüft
       *[Storing] gespeichert
    }: { $done } von { $all } …
file_has_zero_bytes = { $name } enthält Nullbytes, wie UTF-16 ohne Byte-Order-Mark: Speichern Sie die Datei als UTF-8
exported =
    { GAMES($games) } und die Optionen exportiert.{ $refusal ->
        [none] { "" }
       *[other] { " " }Etwaige ältere Partien fehlen, denn { $refusal }.
    }
export = Exportieren
import = Importieren
file_too_large = Nichts wurde importiert: { $name } ist größer als { $most } MiB, mehr liest Thieves nicht.
nothing_was_done =
    Nichts wurde { $done ->
        [imported] importiert
       *[exported] exportiert
    }: { $cause ->
        [updated] Thieves wurde aktualisiert, laden Sie die Seite erst neu
       *[other] { $cause }
    }.
no_backup_worker = dieser Browser konnte die Hintergrundaufgabe nicht starten
working = In Arbeit …
part_not_fetched = ein Teil von Thieves ließ sich nicht laden
statistics_are_reset = Die Statistik ist zurückgesetzt.
export_is_ready = Nichts wurde exportiert: Die Datei wurde nicht gespeichert. Sie ist bereit, drücken Sie also noch einmal.
export_not_saved = Nichts wurde exportiert: Die Datei wurde nicht gespeichert.
