"""The Windows installer's own sentences, by their names in tools/windows/installer.nsi."""

from ludo_audio.text.words import say

INSTALLER_WORDS = {
    "DoctorShortcut": say("shortcut-doctor"),
    "ManualShortcut": say("shortcut-manual"),
    "StillRunning": say("installer-still-running"),
    "NeedsWindows": say("installer-needs-windows"),
    "GamesStay": say("uninstaller-games-stay"),
}
