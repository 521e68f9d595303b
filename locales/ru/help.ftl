### Russian, model-translated. locales/en explains the variables.

actions = Действия
command-status = Обзор позиции
command-status-help = Где находится каждая фишка.
command-danger = Угрозы
command-danger-help = Кто может вас побить и каким броском. Повторное нажатие добавляет угрозы после шестёрки и риск.
command-captures = Кого побить
command-captures-help = Кого вы можете побить и каким броском.
command-my-tokens = Мои фишки
command-my-tokens-help = Ваши фишки, начиная с передней.
command-one-token = Одна фишка
command-one-token-help = При выборе: ход этой фишкой. В остальное время: где она и кто рядом.
command-scores = Счёт
command-scores-help = Кто впереди и сколько фишек на финише.
command-turn = Чей ход
command-turn-help = Чей ход и что нужно сделать.
command-players = Кто играет
command-players-help = Кто сидит за столом.
command-explore = Изучить доску
command-explore-help = Пройти свой путь поле за полем.
command-last-round = После моего хода
command-last-round-help = Что произошло после вашего хода.
command-odds = Шансы
command-odds-help = Шансы каждого на победу.
command-hint = Подсказка
command-hint-help = Лучший ход и почему. Повторное нажатие называет цифры.
command-picture = Доска на экране
command-picture-help = Показать или скрыть доску.
command-mute = Без звука
command-mute-help = Выключить или включить звуки и музыку.
command-roll = Бросить кубик
command-roll-help = Бросить кубик или поторопить ботов.
command-earlier = Предыдущее сообщение
command-earlier-help = На одно сообщение назад.
command-later = Следующее сообщение
command-later-help = На одно сообщение вперёд.
command-save = Сохранить игру
command-save-help = Сохранить игру под именем.
command-rules = Действующие правила
command-rules-help = Правила этой игры.
command-options = Опции
command-options-help = Речь, звук и правила следующей игры.
command-help = Справка
command-help-help = Что можно сделать сейчас.
command-new-game = Новая игра
command-new-game-help = Начать новую игру.
command-leave = Покинуть стол
command-leave-help = Покинуть стол: отложить игру или сдаться.
command-quit = Выход
command-quit-help = Выйти, сохранив игру.
command-next-player = Спросить про следующего игрока
command-next-player-help = Игра будет отвечать за следующего игрока: где его фишки, кто им угрожает, кого он может побить и каков его путь. Это действует до вашего броска.
command-auto-roll = { option-auto-roll }
command-auto-roll-help = Когда игра бросает за вас: никогда; пока все фишки на базе; или всегда.
command-bot-turns = { option-bot-turns }
command-bot-turns-help = Слушать все ходы ботов или только важное.
more-commands = Другие действия
command-repeat = Повторить
command-repeat-help = Повторить последнее сообщение. Двойное нажатие на имени читает его по буквам.
command-silence = Остановить речь
command-silence-help = Прервать то, что сейчас говорится.
command-quieter = Музыка тише
command-quieter-help = Сделать музыку тише.
command-louder = Музыка громче
command-louder-help = Сделать музыку громче.

keys = Клавиши
key-line = { $keys }: { $explanation }
key-space = Пробел
key-digits = От одного до четырёх
key-question-mark = Вопросительный знак
key-left-bracket = Левая квадратная скобка
key-right-bracket = Правая квадратная скобка
key-pageup = Page Up
key-pagedown = Page Down
key-minus = Минус
key-plus = Плюс
key-equals = Равно
key-control = Control { $letter }
key-by-menu = Escape, затем { $command }
help-choice = Нажмите { $tokens }. За столом можно также прослушать варианты стрелками и сделать ход клавишей Enter.
help-explorer = Стрелка вправо или вниз: на поле вперёд, влево или вверх: назад. Tab или Enter: следующая фишка, Shift Tab: предыдущая, { $key }: следующее безопасное поле, цифры от одного до четырёх: ваши фишки. Home: база, End: финиш. Escape закрывает.

rules-goal = Раньше соперников проведите свои четыре фишки с базы в центр, на финиш.
rules-route = Фишка проходит круг из пятидесяти двух полей, а затем идёт к финишу по дорожке своего цвета, где её нельзя побить.
rules-entry = Когда выпадает { $rolls }, фишку можно вывести с базы на своё стартовое поле.
rules-entry-any = Любой бросок выводит фишку с базы на ваше стартовое поле.
rules-capture = Встаньте на поле с фишкой соперника, чтобы побить её: она вернётся на свою базу. При обгоне фишку не бьют.
rules-safe-stars = На четырёх звёздах не бьют: это поле 9, поле 22, поле 35 и поле 48. На стартовых полях бить можно.
rules-safe-stars-and-starts = На четырёх звёздах не бьют: это поле 9, поле 22, поле 35 и поле 48. Безопасно и стартовое поле каждого цвета.
rules-stacks =
    { $stacks ->
        [protected] Две фишки одного цвета или больше на одном поле побить нельзя.
        [block] Две фишки одного цвета или больше перекрывают поле: другим нельзя ни пройти, ни встать на него.
       *[captured] Фишки на одном поле можно побить разом.
    }
rules-six-always = Шестёрка даёт ещё бросок, даже если хода нет.
rules-six-if-moved = Шестёрка даёт ещё бросок, если фишка сделала ход.
rules-capture-bonus = Побитая фишка соперника даёт ещё бросок.
rules-home-bonus = Финиш фишки даёт ещё бросок.
rules-sixes-limit =
    { $count ->
        [1] Но даже одна шестёрка завершает ваш ход
       *[other] Но { part-sixes } подряд завершают ваш ход
    }{ $penalty ->
        [rollback] , и он отменяется целиком: возвращаются и побитые фишки.
       *[forfeit] ; сделанное до этого остаётся в силе.
    }
rules-finish = Для финиша нужен точный бросок.

tactics = Тактика
tactics-enter = Выводите фишки пораньше: больше фишек, больше выбора.
tactics-distance = Если соперник позади на шесть полей или ближе, вы под ударом. Если он чуть впереди, охотитесь вы.
tactics-wait = Ждите на безопасном поле, пропускайте соперников и догоняйте их.
tactics-leader = Чем дальше ушла фишка, тем дороже её потеря. Заводите переднюю на дорожку.
tactics-sixes = На дорожке фишка в безопасности, поэтому тратьте броски на остальные.
tactics-ask = Перед выбором нажмите { $danger_key }, чтобы узнать, кто может побить вас. Клавиша { $captures_key } скажет, кого можете побить вы, а { $hint_key } подскажет ход эксперта.

learn-the-sounds = Изучить звуки
learn-the-sounds-how = На каждой строке играет её звук, Enter повторяет его.
sound-roll = Бросок кубика
sound-move = Ход фишки
sound-home = Фишка заходит на дорожку или на финиш
sound-capture = Фишку побили
sound-captured = Вашу фишку побили
sound-safe = Безопасное поле
sound-penalty = Перебор шестёрок
sound-your-turn = Ваш ход
sound-victory = Ваша победа
sound-menu-move = Шаг по меню
sound-menu-edge = Край меню
sound-refusal = Клавиша не действует
sound-danger = Ваша фишка попала под удар
sound-chat = Сообщение в чате
sound-choice = Нужно выбрать фишку

tutorial = Обучение
tutorial-welcome = Добро пожаловать. Вы играете за Красного против Зелёного, игра идёт к концу. Побеждает тот, кто первым проведёт четыре фишки по кругу в центр доски, на финиш. { $help_key } повторяет урок, { $leave_key } завершает обучение.
lesson-roll = Ваша фишка 1 ещё на базе, ей нужна шестёрка. Нажмите { $roll_key }, чтобы бросить кубик.
lesson-enter = Эта шестёрка подходит двум фишкам. Стрелки вверх и вниз называют варианты, а Enter или номер фишки делает ход. Выведите фишку 1 на старт: нажмите 1.
lesson-six = Шестёрка даёт ещё бросок. Нажмите { $roll_key }.
lesson-safe = На звёздах и стартовых полях безопасно: там вас не побьют. Фишка 2 может встать на звезду. Нажмите 2.
lesson-status = Зелёный ходит сам. Чтобы услышать, где каждая фишка, нажмите { $status_key }.
lesson-close = Escape закрывает список.
lesson-chase = Теперь Зелёный на три шага впереди вашей фишки 2. О таких шансах сообщает клавиша { $captures_key }. Нажмите { $roll_key } и надейтесь на тройку.
lesson-capture = Если встать на поле с фишкой соперника, она вернётся на базу. Нажмите 2, чтобы побить Зелёного.
lesson-danger = Ваша фишка покинула звезду, а у Зелёного есть ещё одна фишка. Чтобы услышать, кто может вас побить, нажмите { $danger_key }.
lesson-run = Зелёному нужна всего лишь четвёрка, так что бегите. Нажмите { $roll_key }.
lesson-escape = В каждом варианте сказано, спасается фишка или идёт под удар. Фишка 2 спасается: нажмите 2.
lesson-exact = Фишка 4 на вашей дорожке, в двух шагах от финиша. Пятёрка ей не подошла: для финиша нужен точный бросок. Нажмите { $roll_key }.
lesson-finish = Ровно 2. Нажмите 4, чтобы привести эту фишку на финиш.
tutorial-end = Это всё, что нужно знать. В игре Escape открывает список действий, а { $roll_key } торопит ботов.
tutorial-listen = Минутку: урок продолжится сам.
help-tutorial = { $leave_key } завершает обучение.
not-in-tutorial = Для этого нужна настоящая игра. { $leave_key } завершает обучение.
