key-letter = { $letter }
    .spoken =
        { $letter ->
            [A] lettre A
            [E] lettre E
            [Y] i grec
           *[other] { $letter }
        }
key-function = F{ $number }
key-word =
    { $key ->
       *[other] { $word }
    }
