key-letter = { $letter }
    .spoken =
        { $letter ->
            [A] эй
            [B] би
            [C] си
            [D] ди
            [E] латинская е
            [F] эф
            [G] джи
            [H] эйч
            [I] ай
            [J] джей
            [K] кей
            [L] эл
            [M] эм
            [N] эн
            [O] оу
            [P] пи
            [Q] кью
            [R] ар
            [S] эс
            [T] ти
            [U] ю
            [V] ви
            [W] дабл-ю
            [X] икс
            [Y] уай
            [Z] зед
           *[other] { $letter }
        }
key-function = F{ $number }
    .spoken = эф { $number }
key-word =
    { $key ->
        [Enter] Энтер
        [Escape] Эскейп
        [Tab] Таб
        [Shift] Шифт
        [Control] Контрол
        [Alt] Альт
        [Backspace] Бэкспейс
        [Home] Хоум
        [End] Энд
        [PageUp] Пейдж ап
        [PageDown] Пейдж даун
       *[other] { $word }
    }
