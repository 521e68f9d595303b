flag-find = --find "СЛОВА": с командой doctor перечисляет сообщения с этими словами, для переводчика.
message-found = { $message }, файл { $file }, строка { $line }: { $text }
no-message-found = В сообщениях языка { $language } нет ни одного из этих слов. Попробуйте другие слова или укажите --language.
