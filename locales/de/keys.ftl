key-letter = { $letter }
    .spoken = { $letter }
key-function = F{ $number }
key-word =
    { $key ->
       *[other] { $word }
    }
