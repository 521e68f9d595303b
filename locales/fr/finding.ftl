flag-find = --find "MOTS" : avec doctor, liste les messages qui contiennent ces mots, pour la traduction.
message-found = { $message }, dans { $file }, ligne { $line } : { $text }
no-message-found = Aucun message de la langue { $language } ne contient l'un de ces mots. Essaie d'autres mots, ou indique --language.
