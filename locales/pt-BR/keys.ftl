key-letter = { $letter }
    .spoken =
        { $letter ->
            [A] letra á
            [B] bê
            [C] cê
            [D] dê
            [E] letra é
            [F] éfe
            [G] gê
            [H] agá
            [I] letra i
            [J] jota
            [K] cá
            [L] éle
            [M] ême
            [N] êne
            [O] letra ó
            [P] pê
            [Q] quê
            [R] érre
            [S] ésse
            [T] tê
            [U] letra u
            [V] vê
            [W] dáblio
            [X] xis
            [Y] ípsilon
            [Z] zê
           *[other] { $letter }
        }
key-function = F{ $number }
key-word =
    { $key ->
        [Backspace] béqui-espêice
       *[other] { $word }
    }
