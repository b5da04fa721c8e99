### Saved games, statistics, backups, sharing and printing.

paused = Paused
carry-on = Continue
daily-puzzle = Today’s puzzle, the same for everybody
random = Random
of-the-day = Today’s
# $level (String)
daily = Daily · { $level }
my-games = My games
# $count (Number)
in-progress = in progress: { $count }
no-games = No other games are in progress.
delete-game = Delete this game

statistics = Statistics
no-records = Solve a puzzle, and it will show here.
without-hints = Without hints
with-hints = With hints
solved-count = Solved
best-time = Best

back-up = Back up to a file
restore = Restore
# $count (Number)
restored = Restored. Entries added or updated: { $count }.
# $menu (String), $entry (String)
where-games-are = Unfinished games are under { $menu } → { $entry }.
not-a-backup = This file is not a Loshu backup, or it is damaged. Nothing was changed.
backup-too-new = This backup comes from a newer Loshu. Update the app first.
backup-too-large = This file is over 20 MB, so it is no backup.
cannot-save = This browser can’t save your games: its storage is blocked or full. You can play on.
set-aside = Some saved data is damaged or comes from a newer version. It has been set aside, not deleted.

share = Share
link-to-position = Link to this position, with notes
link-needs-address = This copy of Loshu runs from a file, so this is only the end of a link. Add it to the address of any other copy.
bad-position = Its position is damaged.
save-svg = Save as SVG
save-png = Save as PNG
print = Print
print-now = Print
this-puzzle = This puzzle
how-many = How many
per-page = Per page
paper-size = Paper
with-solutions = Solutions at the end
# $number (Number)
solution-of = Solution { $number }
really-delete = Delete this game for good?
go-back = Back

# $taken (Number), $refused (Number)
restored-in-part = Storage is full or blocked. Entries restored: { $taken }; left out: { $refused }. Keep the file, make room under “Stored data”, and restore again.
# $count (Number)
kept-own-drafts = Tables and drafts that differ here were kept as they are: { $count }.
position-taken = This position has taken the place of your own marks.
back-to-mine = Bring mine back
board-cleared = The board is cleared. Undo brings your moves back.

stored-data = Stored data
nothing-to-clear = Only your settings and the games in play are stored.
stored-games = Other games in progress
stored-results = Results and streak
stored-collections = Collections
stored-progress = Progress in lessons
stored-drafts = Own tables and drafts
stored-widgets = Embedded puzzles
stored-aside = Damaged data, set aside
# $size (Number)
kilobytes = { $size } KB
clear-part = Clear
# $part (String)
really-clear = Delete “{ $part }” for good? Only a backup can bring it back.
is-persistent = The browser has agreed to keep this data until you clear it.
not-persistent = The browser may erase this data when its disk is short. A backup is safer.
ask-to-persist = Ask it to keep the data
persistence-refused = The browser has refused. Installing the app may change its mind; until then, keep a backup.

# $date (String), $time (String), $percent (Number)
game-summary = { $date } · { $time } · { $percent }% done
show-more = Show more
export = Export
link-to-puzzle = Link to the puzzle, clues only
picture-of-clues = Picture of the clues
picture-of-position = Picture of your position
form-line = One line: the clues
form-grid = A grid: the clues
form-marks = Pencil marks: your position
form-sdk = .sdk: your position
