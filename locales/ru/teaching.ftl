### Russian, model-translated. locales/en explains the variables.


reason-wins = она принесла бы победу
reason-captures = она побила бы { $victims }
reason-captures-more = она побила бы { $victims }, а это добыча покрупнее
reason-finishes = она дошла бы до финиша
reason-column = она укрылась бы на дорожке
reason-enters = она вышла бы с базы
reason-escapes = она ушла бы из-под удара
reason-less-danger = она рисковала бы меньше, чем сейчас
reason-avoids-risk = фишка { $other } после своего хода оказалась бы под ударом
reason-smaller-risk = ходить фишкой { $other } было бы рискованнее
reason-shields = так фишка { $token } была бы защищена лучше
reason-later-risk = так фишку { $token } потом было бы труднее догнать
reason-chase = было бы больше шансов побить следующим броском
reason-later-chase = было бы больше шансов вскоре кого-то побить
reason-wasted-rolls = было бы меньше риска, что следующий бросок пропадёт
reason-safe = она встала бы на безопасное поле
reason-ambush = фишка { $other } осталась бы на безопасном поле, пока соперники проходят мимо
reason-stays-safe = фишка { $other } осталась бы на безопасном поле
reason-already-home = фишка { $other } уже в безопасности на дорожке
reason-pair = она создала бы пару
reason-keeps-pair = фишка { $other } осталась бы в паре
reason-runs = ей больше терять, и за ней гонятся
reason-stays-behind = у фишки { $other } после её хода было бы больше соперников за спиной
reason-expert = её предпочитает эксперт
reason-close = разница невелика, фишка { $other } почти не хуже
reason-despite = { $reason }, правда, потом могут побить { $exposed }
exposed-token = фишку { $token }

on-squares = { $who_name }: { $squares }.
one-square = поле { $number }
nobody-else-on-track = Больше на круге никого нет.
review-position = Позиция: { $layout }

level-master = мастер
level-strong = знаток
level-skilled = опытный
level-casual = любитель
level-beginner = новичок
level-sure = уровень { $level }
level-unsure = пока уровень { $level }
level-not-yet = для уровня слишком мало решений
level-line = { $name }: { $level }.
level-early = { $name }: { $level }, но судить ещё рано.
level-rising = { $name }: { $level }, и игра улучшается.
level-steady = { $name }: { $level }, без перемен.
level-falling = { $name }: { $level }, но игра ухудшается.
level-master-meaning = Вы выбираете ходы почти как бот-эксперт.
level-strong-meaning = Вы выбираете ходы лучше осторожного бота.
level-skilled-meaning = Вы выбираете ходы скорее как осторожный бот, чем как простой.
level-casual-meaning = Вы выбираете ходы примерно как простой бот.
level-beginner-meaning = Пока ваши ходы мало чем лучше случайных.
level-needs-more = Чтобы сказать точно, нужно больше игр.
level-needs-games = Сыграйте целую игру, и он появится.

rating = Рейтинг { $rating }, учтено игр: { $games }.
rating-meaning = Рейтинг измеряет ошибки: чем меньше, тем лучше. У бота-эксперта ноль, у осторожного примерно { $careful }, у простого примерно { $simple }.
rating-help = Важны только ваши решения, а не кубик и не победа. Для уровня берутся последние { $games } игр без помощи.
rating-helped = { $name }: в этой игре вам помогали, поэтому в рейтинг она не идёт.
your-game-had-help = В этой игре вам помогали, поэтому в рейтинг она не идёт.
rating-waiting = { $name }: уровень подсчитывается.
rating-none = { $name }: уровня пока нет.

rivalry =
    { $name } против { $opponents ->
        [1] одного соперника
        [2] двух соперников
        [3] трёх соперников
       *[other] { $opponents } соперников
    }, { $strongest }: игр { $played }, из них { $won } с победой
rivalry-bot =
    { $opponents ->
        [1] это { $bot }
       *[other] сильнейший — { $bot }
    }
rivalry-people =
    { $opponents ->
        [1] это человек
       *[other] среди них люди
    }
rivalry-unknown = сила не записана
rivalry-help = Ваши игры по сильнейшему сопернику за столом. Игры с людьми считаются отдельно.

practice = Тренировка
practice-help = Выберите ход заново в позициях, где вы потеряли больше всего, или в новых. Тренер объяснит, какой ход лучше.
practise-these = Потренировать эти решения
who-practises = Кто тренируется
practice-due =
    { $count ->
        [0] Enter: тренировка на новых позициях
       *[other] Позиций к повторению: { $count }. Enter: тренировка
    }
practice-finding = Идёт поиск позиции.
practice-new = Новая позиция.
practice-own = Эта позиция вам уже встречалась.
practice-again = Ещё одна попытка в нерешённой позиции.
practice-other-rules = Её правила отличаются от ваших опций.
practice-roll = Выпало { $roll }.
practice-sixes = Выпала шестёрка, подряд их уже { $count }.
practice-right = Верно, фишка { $token } лучше всех: { $reason }.
practice-close = Годится. Фишка { $token } была бы лишь чуть лучше: { $reason }.
practice-wrong = Не лучший ход. Лучше была бы фишка { $token }: { $reason }.
practice-comes-back = Эта позиция ещё вернётся.
practice-next = Следующая позиция
practice-why = Повторить объяснение
practice-end = Закончить тренировку
practice-score = Позиций: { $tried }, решено: { $right }.
help-practice = Найдите лучшую фишку: стрелка вниз перебирает их, Enter выбирает. Escape открывает список вопросов. { $leave_key } завершает тренировку. После подсказки позиция ещё вернётся.
help-practice-answer = Стрелки листают, Enter выбирает. Позиция та же, что до вашего хода, и номер фишки скажет, хорош ли был бы ход ею. Escape завершает тренировку.
