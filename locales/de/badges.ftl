### German, model-translated. locales/en explains the variables.

badges = Abzeichen
badges-of = Abzeichen von { $name }
badges-earned =
    { $count ->
        [one] eines
       *[other] { $count }
    } verdient
badge-held = { $badge }, verdient: { $feat }
badge-not-held = { $badge }, noch nicht: { $feat }
badges-waiting = Deine früheren Spiele werden noch auf Abzeichen geprüft.
new-badge = Neues Abzeichen: { $badge } ({ $feat }).
new-badges = Neue Abzeichen: { $badges }.
old-badges =
    Deine früheren Spiele bringen dir { $count ->
        [one] ein Abzeichen
       *[other] { $count } Abzeichen
    }.
where-badges-are = Abzeichen findest du unter „Rivalen“ und „Statistik“.
badges-for = Für { $name }: { $news }

badge-first-win = Guter Anfang
feat-first-win = der erste Sieg
badge-full-table = Voller Tisch
feat-full-table = ein Sieg gegen drei Gegner
badge-doorstep = Vor der Haustür
feat-doorstep = eine Figur höchstens sechs Felder vor ihrer Zielbahn geschlagen
badge-double = Doppelschlag
feat-double = zwei Figuren geschlagen in einer einzigen Runde
badge-hunter = Jagdglück
feat-hunter = fünf Figuren in einem Spiel geschlagen
badge-photo-finish = Fotofinish
feat-photo-finish = ein Sieg, als einem Gegner höchstens sechs Schritte fehlten
badge-comeback = Aufholjagd
feat-comeback = ein Sieg nach 60 Schritten Rückstand
badge-untouched = Unversehrt
feat-untouched = ein Sieg gegen drei Gegner, ohne geschlagen zu werden
badge-peaceful = Friedenstaube
feat-peaceful = ein Sieg über die volle Länge, ohne zu schlagen
badge-shutout = Zu null
feat-shutout = ein Sieg über die volle Länge, bevor ein Gegner eine Figur im Ziel hat
badge-streak = Siegesserie
feat-streak = fünf Siege in Folge
badge-giant = Favoritenschreck
feat-giant = ein Sieg ohne Hilfe gegen den meisterhaften Computer oder Adler
badge-summit = Ganz oben
feat-summit = ein gewonnenes Duell gegen Adler
