key-letter = { $letter }
    .spoken =
        { $letter ->
            [A] ए
            [B] बी
            [C] सी
            [D] डी
            [E] ई
            [F] एफ़
            [G] जी
            [H] एच
            [I] आई
            [J] जे
            [K] के
            [L] एल
            [M] एम
            [N] एन
            [O] ओ
            [P] पी
            [Q] क्यू
            [R] आर
            [S] एस
            [T] टी
            [U] यू
            [V] वी
            [W] डब्ल्यू
            [X] एक्स
            [Y] वाई
            [Z] ज़ेड
           *[other] { $letter }
        }
key-function = F{ $number }
    .spoken = एफ़ { $number }
key-word =
    { $key ->
       *[other] { $word }
    }
