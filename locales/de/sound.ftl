### German, model-translated. locales/en explains the variables.

pack-empty = Die Datei { $file } im Soundpaket ist leer und wird nicht verwendet.
pack-cut-short = Die Datei { $file } im Soundpaket ist unvollständig und wird nicht verwendet.
pack-damaged = Die Datei { $file } im Soundpaket ist beschädigt oder keine Audiodatei und wird nicht verwendet.
pack-unreadable = Die Datei { $file } im Soundpaket ist nicht lesbar und wird nicht verwendet.
pack-too-large = Die Datei { $file } im Soundpaket ist größer als { $megabytes } Megabyte und wird nicht verwendet.
pack-too-long = Die Datei { $file } im Soundpaket ist länger als { $seconds } Sekunden und wird nicht verwendet.
pack-unknown = Die Datei { $file } im Soundpaket passt zu keinem Geräusch des Spiels. Prüfe Namen und Ordner.

pack-more-unknown =
    { $count ->
        [one] Eine weitere Datei im Soundpaket passt zu keinem Geräusch des Spiels.
       *[other] Noch { $count } weitere Dateien im Soundpaket passen zu keinem Geräusch des Spiels.
    }
pack-folder-unreadable = Der Ordner { $folder } des Soundpakets lässt sich nicht öffnen.
sound-missing = Die Audiodatei { $file } des Spiels fehlt oder ist beschädigt. Installiere das Spiel neu, um sie zurückzubekommen.
pack-other-format = Die Datei { $file } im Soundpaket hat ein Format, das nicht abgespielt wird. Speichere sie als { $formats }.
pack-odd-rate = Die Datei { $file } im Soundpaket wird nicht verwendet, da ihre Abtastrate nicht zwischen { $least } und { $most } Hertz liegt.
