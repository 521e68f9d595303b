### Russian, model-translated. locales/en explains the variables.

part-points =
    { $points ->
        [one] { $points } пункт
        [few] { $points } пункта
       *[many] { $points } пунктов
    }

hint =
    Фишка { $token }: { $reason }. { $points ->
        [0] Разница невелика.
       *[other] Лучше на { part-points }.
    }
hint-only-move = Фишка { $token }: это единственный ход.
hint-needs-choice = Подсказка доступна, когда нужно выбрать фишку.
warning = Так вы теряете { part-points }. Лучше фишка { $token }: { $reason }. Выберите снова.

odds = Шансы на победу: { $shares }.
odds-share = { $who_name } { part-percent }

review = Разбор
reviewing = Идёт разбор.
whose-review = Чью игру разобрать
nothing-to-review = В этой игре пока ничего не произошло.
review-mistake = Бросок { $number }, выпало { $roll }: ход фишкой { $token } отнял { part-points }. Лучше была фишка { $better }: { $reason }.
review-no-mistakes = Ни один выбор не отнял целого пункта.
review-turning-point = Перелом, бросок { $number }: { $event } Ваши шансы в процентах: было { $before }, стало { $after }.
review-luck =
    { $effect ->
        [gain] Везение дало вам { part-points }.
       *[loss] Невезение отняло у вас { part-points }.
    }
review-own-play = На своих решениях вы потеряли { part-points }.
review-others-play =
    { $effect ->
        [gain] Решения остальных дали вам { part-points }.
       *[loss] Решения остальных отняли у вас { part-points }.
    }
review-help = Enter переходит к этому моменту игры.
review-points-help = Пункт — это один процент шансов на победу, по оценке эксперта.
step-through = Пройти игру шаг за шагом
start-of-game = Начало игры.
help-step-through = Стрелка вниз: на бросок вперёд, вверх: назад. Page Down и Page Up: на 20 бросков. Home и End: в начало и в конец. Enter: список вопросов. Escape: назад.
