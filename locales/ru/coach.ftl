### Russian, model-translated. locales/en explains the variables.



hint = Попробуйте фишку { $token }: { $reason }.
hint-is-close = Но разница невелика.
hint-only-move = Фишка { $token }: это единственный ход.
hint-needs-choice = Подсказка доступна, когда нужно выбрать фишку.
hint-in-the-game = Этот выбор ещё не сделан. Чтобы получить подсказку, продолжите игру.
warning = Вы уверены? Лучше была бы фишка { $token }: { $reason }. Выберите её или ещё раз фишку { $chosen }, чтобы всё же пойти ею.

figures-win = Если пойдёт фишка { $token }, ваши шансы на победу — { part-percent }.
figures-risk = Фишка { $token } могла бы потерять { part-steps }, риск { part-percent }.
figures-captures = Соперник потерял бы { part-steps }.
figures-later-risk = Риск для фишки { $token } за два броска составил бы { part-percent }.
figures-chase = Шанс побить следующим броском составил бы { part-percent }.
figures-later-chase = Шанс побить за два броска составил бы { part-percent }.
figures-wasted-rolls = Риск остаться без хода при следующем броске составил бы { part-percent }.

odds = Шансы на победу: { $shares }.
odds-share = { $who_name } { part-percent }

review = Разбор
reviewing = Идёт разбор.
whose-review = Чью игру разобрать
nothing-to-review = В этой игре пока ничего не произошло.
review-mistake = Бросок { $number }: выпало { $roll }, и вы выбрали фишку { $token }. Лучше была фишка { $better }: { $reason }.
review-no-mistakes = Ни один выбор не был настоящей ошибкой.
review-turning-point = Перелом, бросок { $number }: { $event } Ваши шансы на победу в процентах: было { $before }, стало { $after }.
review-luck =
    { $effect ->
        [gain] Везение было на вашей стороне.
       *[loss] Невезение преследовало вас.
    }
review-luck-even = Везло всем примерно поровну.
review-play-sound = Ваши решения почти не навредили.
review-play-decided = Ваши ошибки значили больше, чем кубик.
review-dice-decided = Ваши ошибки значили меньше, чем кубик.
figures-luck =
    { $effect ->
        [gain] За всю игру кубик повысил ваши шансы на победу на { part-percent }.
       *[loss] За всю игру кубик снизил ваши шансы на победу на { part-percent }.
    }
figures-own-play = Ваши решения снизили их на { part-percent }.
figures-others-play =
    { $effect ->
        [gain] Решения остальных повысили их на { part-percent }.
       *[loss] Решения остальных снизили их на { part-percent }.
    }
review-help = Enter переходит к этому моменту игры.
review-figures-help = Enter называет цифры.
step-through = Пройти игру шаг за шагом
start-of-game = Начало игры.
step-through-how = Стрелка вниз переходит к следующему броску.
help-step-through = Стрелка вниз: на бросок вперёд, вверх: назад. Page Down и Page Up: на 20 бросков. Home и End: в начало и в конец. Enter: список вопросов. Escape: назад.
