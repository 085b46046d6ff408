## Saving

storage_full = this browser's storage is full
database_denied = this browser does not let Thieves use its database
database_slow = this browser's database has not answered yet
set_aside =
    { $what ->
        [saved] Your saved game
        [chosen] That game
       *[settings] The save of your settings
    } { $newer ->
        [yes] comes from a newer version of Thieves
       *[no] is damaged
    }. It has been set aside unchanged, and is part of any export.
link_does_not_open = That link does not open a game: { $cause }.
game_not_in_database = That game cannot be read from this browser's database.
storage_failed = Thieves is not saving: this browser's storage is full or blocked. You can play on, and export your games from Statistics before you close the page.
may_be_cleared = This browser may clear your games if you stay away for a week, or if it runs short of room. To be safe, export them now and then. Or install Thieves (Add to Home Screen), and import them there.
imported =
    { $settings ->
        [yes] Imported { GAMES($games) } and the settings.
       *[no] Imported { GAMES($games) }. Your settings here are unchanged.
    }
imported_game_is_here = The game that you were playing there is on the table.
older_games_refused = Any older games cannot be read just now: { $why }.
older_games_lost = Some older games cannot be read, and are not counted: this browser has cleared them from its database. Import an export to bring them back.
saves_unreadable = Some saves cannot be read. They are set aside unchanged, and are part of any export.

## Export and import

file_is_newer = { $name } comes from a newer version of Thieves
file_has_bad_game = { $name } is damaged: game { $number } in it does not replay
file_is_empty = { $name } is empty
file_is_no_export = { $name } is not an export from Thieves
file_breaks_off = { $name } breaks off before its end. Try copying or exporting it again
file_is_damaged =
    { $name } is damaged, perhaps by an editor{ $cause ->
        [none] { "" }
       *[other] { " " }({ $cause })
    }. Try exporting it again
backup_progress =
    { $doing ->
        [Gathering] Gathering
        [Checking] Checking
       *[Storing] Storing
    } games: { $done } of { $all }…
file_has_zero_bytes = { $name } has zero bytes, as UTF-16 with no byte-order mark has: save it as UTF-8
exported =
    Exported { GAMES($games) } and the settings.{ $refusal ->
        [none] { "" }
       *[other] { " " }Any older games are left out: { $refusal }.
    }
export = Export
import = Import
file_too_large = Nothing was imported: { $name } is over { $most } MiB, the most that Thieves reads.
nothing_was_done =
    Nothing was { $done ->
        [imported] imported
       *[exported] exported
    }: { $cause ->
        [updated] Thieves has been updated: reload the page first
       *[other] { $cause }
    }.
no_backup_worker = this browser would not start a worker for it
working = Working…
part_not_fetched = a part of Thieves could not be fetched
statistics_are_reset = The statistics are reset.
export_is_ready = Nothing was exported: the file was not saved. It is ready, so press the button again.
export_not_saved = Nothing was exported: the file was not saved.
