who-else-watches = Drücke ab jetzt { $players_key }, um zu hören, wer zuschaut.
many-come-and-go = Viele kommen und gehen. Drücke ab jetzt { $players_key }, um zu hören, wer da ist.
many-knock = Viele möchten an den Tisch. Ab jetzt findest du sie unter „Personen“.
spectators-chat-held = Das Publikum schreibt viel, darum wird nicht alles vorgelesen. { $earlier_key } liest das Neueste.
only-players-nudge = Nur wer mitspielt, kann anstupsen.
no-room-to-watch = Im Publikum ist kein Platz mehr. Versuche es später noch einmal.
