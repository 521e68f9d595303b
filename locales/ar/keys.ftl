key-letter = { $letter }
    .spoken =
        { $letter ->
            [A] إِيْه
            [B] بِي الثَقِيلَة
            [C] سِي
            [D] دِي
            [E] إِي
            [F] إِفْ
            [G] جِي
            [H] إِتْشْ
            [I] آيْ
            [J] جَيْ
            [K] كَيْ
            [L] إِلْ
            [M] إِمْ
            [N] إِنْ
            [O] أُو
            [P] بِي الخَفِيفَة
            [Q] كْيُو
            [R] آرْ
            [S] إِسْ
            [T] تِي
            [U] يُو
            [V] حَرْف فِي
            [W] دَبْلْيُو
            [X] إِكْسْ
            [Y] وَايْ
            [Z] زِدْ
           *[other] { $letter }
        }
key-function = F{ $number }
    .spoken = إِفْ { $number }
key-word =
    { $key ->
       *[other] { $word }
    }
