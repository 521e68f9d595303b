key-letter = { $letter }
    .spoken =
        { $letter ->
            [A] letra A
            [E] letra E
            [I] i latina
            [O] letra O
            [U] letra U
            [Y] i griega
           *[other] { $letter }
        }
key-function = F{ $number }
key-word =
    { $key ->
       *[other] { $word }
    }
