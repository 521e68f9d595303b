## The Windows download. A window that was opened just for the game waits, so that its last words can be heard.

press-enter-to-close = Press Enter to close.
# $file: a path.
crashed = Ludo Audio has stopped because of an error. If it happens again, install the game again: your saved games are kept. The details are in the file { $file }
# $output: the name of a speech output.
doctor-part-missing = The part of the game that speaks through { $output } is missing.

## The last row of How to play. The manual is in English only, so a translation should say so.

manual = Manual
manual-opening = Opening the manual in your browser. Alt+Tab comes back to the game.
# $cause: a sentence. $file: a path.
manual-not-opened = The manual cannot be opened. { $cause } Its path is { $file }
cause-no-browser = No program is set to open web pages.

## The installer.

# Entries of the Start menu. They are names of files, so they cannot hold any of \ / : * ? " < > |
shortcut-doctor = Ludo Audio doctor
shortcut-manual = Ludo Audio manual
# Retry is a button, which Windows names.
installer-still-running = Ludo Audio is still running. Quit the game, and then choose Retry.
installer-needs-windows = Ludo Audio needs a 64-bit Windows 10 or later.
uninstaller-games-stay = Ludo Audio will be removed from this folder. Your saved games and settings are kept.
