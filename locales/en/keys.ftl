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
