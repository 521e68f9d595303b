flag-find = --find "PALABRAS": con doctor, enumera los mensajes que tienen esas palabras, para quien traduce.
message-found = { $message }, en { $file }, línea { $line }: { $text }
no-message-found = Ningún mensaje del idioma { $language } tiene alguna de esas palabras. Prueba otras, o indica --language.
