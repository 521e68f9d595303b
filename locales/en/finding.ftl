### Finding a message by its words. $message: its id. $file, $line: where it is. $text: how it is written there.
### $language: a code.

flag-find = --find "WORDS": lets doctor list the messages that have these words, for a translator.
message-found = { $message }, in { $file }, line { $line }: { $text }
no-message-found = No message of the language { $language } has any of these words. Try other words, or give --language.
