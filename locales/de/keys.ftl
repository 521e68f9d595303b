key-letter = { $letter }
    .spoken = { $letter }
key-function = F{ $number }
