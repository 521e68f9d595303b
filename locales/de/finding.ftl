flag-find = --find "WÖRTER": lässt doctor die Meldungen mit diesen Wörtern auflisten, zum Übersetzen.
message-found = { $message }, in { $file }, Zeile { $line }: { $text }
no-message-found = Keine Meldung der Sprache { $language } enthält eines dieser Wörter. Versuche andere Wörter oder gib --language an.
