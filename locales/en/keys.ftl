### The names of keys. The screen and braille show the letter on the key. .spoken is for the letters that your
### language's voice would misread, take for a word, or read in another language.

# $letter: A to Z. A voice takes the A of "Press A to roll" for the article.
key-letter = { $letter }
    .spoken =
        { $letter ->
            [A] eigh
           *[other] { $letter }
        }
# $number: 1 to 12.
key-function = F{ $number }
# How the voice says a key that your messages write in English. $word: Enter, Escape, Tab, Shift, Control, Alt,
# Backspace, Home, End, Page Up or Page Down. $key: the same without its space, to select by.
key-word =
    { $key ->
       *[other] { $word }
    }
