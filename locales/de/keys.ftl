key-letter = { $letter }
    .spoken = { $letter }
key-function = F{ $number }
# eSpeak NG changes to its English voice for Escape.
key-word =
    { $key ->
        [Escape] Eskäjp
       *[other] { $word }
    }
