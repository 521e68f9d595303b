### Russian, model-translated. locales/en explains the variables.

language-name = Русский
game-title = Ludo Audio

list-comma = { $first }, { $last }
list-and = { $first } и { $last }
list-or = { $first } или { $last }

menu-opening = { $title }. { $item }
menu-item = { $item }, { $place } из { $count }
menu-item-after-number = { $item }, строка { $place } из { $count }
place-in-list = Строка { $place } из { $count }
no-item-starts-so = Нет строк на { $letter }.
key-has-no-use = Эта клавиша здесь не действует. Справка: { $help_key }.
answer-is-coming = Секунду.
command-not-here = { $command }: за этим столом нельзя.
paste-ignored = Вставка текста здесь не действует.
yes = Да
no = Нет
help-menu = Стрелки вверх и вниз листают, Enter выбирает, Escape возвращает назад.
help-setting = Стрелки влево и вправо меняют значение. Вверх и вниз листают, Escape возвращает назад.
help-letters = Буква переводит к строке, которая с неё начинается.
help-page = Стрелки вверх и вниз читают по строкам. Escape закрывает.
keys-in-menu = Стрелки листают   Enter выбор   Escape назад   { $help_key } справка   Ctrl+C выход
keys-at-table = { $roll_key } бросок  1-4 фишка  { $status_key } обзор  { $danger_key } угрозы  { $hint_key } подсказка  Escape действия  { $help_key } справка

name-entry = { $title }. Введите имя или нажмите Enter, чтобы оставить { $offered }.
nothing-typed = Ничего не введено.
deleted-character = { $character } удалено
typed-symbol = символ { $symbol }
name-too-long = Наибольшее число символов в имени: { $limit }.
name-not-printable = В имени не может быть управляющих символов: используйте буквы, цифры и знаки препинания.
name-empty = Имя не может быть пустым: используйте буквы, цифры и знаки препинания.
name-taken = Имя { $name } не может быть у двоих: дайте каждому своё.

main-menu = Главное меню
continue = Продолжить
new-game = Новая игра
load-game = Загрузить игру
options = Опции
statistics = Статистика
how-to-play = Как играть
quit = Выход
main-menu-is-first = Это главное меню. Его последний пункт: «Выход».
tutorial-offer = Впервые здесь? Enter начинает игру. Латинская { $key } открывает обучение на три минуты, а Escape отказывается от него.
goodbye = До свидания.
goodbye-game-kept = Игра сохранена. До свидания.
no-speech = Синтезатор речи не найден, поэтому сообщения выводятся текстом. Чтобы настроить речь, запустите: ludo-audio doctor
unexpected-error = Произошла ошибка, она записана в журнал. Ваша игра сохранена. Нажмите любую клавишу, чтобы продолжить.
unexpected-error-no-game = Произошла ошибка, она записана в журнал. Нажмите любую клавишу, чтобы продолжить.

start = Начать
number-of-players = Игроков
seat = Место { $number }
seat-help = Человек за этой клавиатурой или бот. Боты от слабого к сильному: случайный, простой, осторожный и эксперт.
person = Человек
seat-name = Имя на месте { $number }
seat-colour = Цвет на месте { $number }
seat-colour-help = Начинает Красный, если он играет, дальше ходят по часовой стрелке.
seat-swapped = На месте { $number } теперь { $colour }.
default-name = Игрок { $number }

part-rolls-made =
    { $rolls ->
        [one] { $rolls } бросок
        [few] { $rolls } броска
       *[many] { $rolls } бросков
    }
finished-games = Законченные игры
older-games = Более ранние игры
no-games = Игр нет
game-progress = { part-rolls-made }, на финише { $finished }
game-won = победа: { $name }, { part-rolls-made }
game-given-up = игра сдана, { part-rolls-made }
just-now = только что
minutes-ago =
    { $count ->
        [1] минуту назад
        [2] две минуты назад
        [one] { $count } минуту назад
        [few] { $count } минуты назад
       *[many] { $count } минут назад
    }
hours-ago =
    { $count ->
        [one] { $count } час назад
        [few] { $count } часа назад
       *[many] { $count } часов назад
    }
days-ago =
    { $count ->
        [one] { $count } день назад
        [few] { $count } дня назад
       *[many] { $count } дней назад
    }
play = Играть
rename = Переименовать
renamed = Переименовано.
export = Экспортировать
exported = Экспортировано в { $file }
export-folder-unwritable = Не удаётся создать папку { $folder }.
delete = Удалить
delete-question = Удалить игру { $game } навсегда?
deleted = Удалено.

speech-lost = Речь пропала, поэтому до её возвращения сообщения выводятся текстом.
speech-is-back = Речь вернулась.
rolls-missed = Прежних бросков: { $count }. Коротко:
help-typing = Введите текст и нажмите Enter. Наибольшее число символов: { $limit }. Стрелки влево и вправо идут по символам, а с Control по словам. Стрелка вверх читает всё. Escape возвращает назад.
end-of-text = Конец
text-too-long = Слишком длинно. Наибольшее число символов: { $limit }.
text-not-printable = Управляющие символы недопустимы: вводите буквы, цифры и знаки препинания.
