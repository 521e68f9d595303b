flag-find = --find "PALAVRAS": com doctor, lista as mensagens que têm essas palavras, para quem traduz.
message-found = { $message }, em { $file }, linha { $line }: { $text }
no-message-found = Nenhuma mensagem do idioma { $language } tem alguma dessas palavras. Tente outras, ou indique --language.
