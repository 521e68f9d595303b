### Russian, model-translated. locales/en explains the variables.

cause-disk-full = Диск заполнен.
cause-not-allowed = Файл или его папка защищены или доступны только для чтения.
cause-no-such-path = Такого файла или папки нет.
cause-not-a-file = Это папка или устройство, а не файл.
cause-disk-error = Диск заполнен или неисправен.
cause-busy = Файл игр занят другой программой.
cause-newer = Файл игр создан более новой версией Ludo Audio и оставлен как есть.
cause-damaged = Файл игр повреждён.

backup-used = Используется последняя исправная резервная копия.
backup-missing = Исправной резервной копии нет, поэтому создан новый файл.

settings-bad-value = Настройки, строка { $line }: { $problem } Используется значение по умолчанию.
settings-bad-line = Настройки, строка { $line } пропущена: нужны имя, знак равенства и значение.
settings-under-heading = Настройки, строка { $line } пропущена: поставьте её перед первой строкой в квадратных скобках.
settings-bad-table = За столом должно быть от двух до четырёх игроков, каждый в своём углу.
settings-damaged = Файл настроек повреждён. Он сохранён как { $file }. { $outcome }
settings-newer = Файл настроек создан более новой версией Ludo Audio и оставлен как есть. Настройки действуют только до выхода.
settings-not-read = Не удаётся прочитать настройки, поэтому используются значения по умолчанию. { $cause }
settings-not-saved = Не удаётся сохранить настройки, поэтому изменения действуют только до выхода. { $cause }

games-not-saved = Игры пока не сохраняются, но можно играть дальше. { $cause }
games-unavailable = Сохранённые игры сейчас недоступны. { $cause }
games-damaged = Файл игр повреждён. Он сохранён как { $file }. { $outcome }
games-missing = Файл игр не найден. { $outcome }
games-broken = Повреждённых игр, которые нельзя открыть: { $count }.
game-will-not-replay = Эта игра повреждена, её нельзя открыть.
game-skipped = Одна незаконченная игра повреждена, поэтому пункт «Продолжить» её пропускает.
game-gone = Этой игры больше нет.
game-has-ended = Эта игра окончена.
game-conflict = Эту игру продолжили, закончили или удалили в другом окне, поэтому здесь она остановлена.

export-exists = Файл { $file } существует. Выберите другое имя.
export-failed = Не удаётся записать { $file }. { $cause }
import-failed = Не удаётся импортировать { $file }. { $cause }
game-file-not-a-game = Это не игра Ludo Audio.
game-file-newer = Файл создан более новой версией Ludo Audio.
game-file-too-big = Файл слишком велик. Предел в килобайтах: { $limit }.
game-file-too-deep = Скобки в файле вложены слишком глубоко. Предел: { $limit }.
game-file-bad-line = Файл обрывается или содержит опечатку в строке { $line }.
game-too-long = В игре слишком много бросков. Предел: { $limit }.
game-bad-field = Значение «{ $field }» отсутствует или неверно.
game-illegal-play = Ход на броске номер { $number } нарушает правила.
output-failed = Не удаётся записать вывод. { $cause }
settings-misspelt = Настройки, строка { $line }: настройки { $option } нет. Может быть, { $nearest }?
settings-unknown = Настройки, строка { $line }: настройки { $option } нет, поэтому строка не действует.
cause-not-mended = Файл игр повреждён, и пока его не удаётся восстановить. { $cause }
