language = Русский
    .code = RU

title-motto = Просто так не клюёт
title-play = На рыбалку!
title-continue = Продолжить
title-profiles = Профили
title-settings = Настройки
title-quit = Выйти

pause-title = Пауза
pause-resume = К воде
pause-settings = Настройки
pause-to-title = Сохранить и в меню
pause-quit = Сохранить и выйти

profiles-none = Здесь ещё никто не рыбачил.
profile-new = Новый профиль
profile-usual-name = Рыбак
profile-name = Имя
profile-seed = Слово альбома
    .about = Из любого слова получаются свои 180 рыб. Назови его другу, и альбомы у вас совпадут.
profile-mode = Режим
profile-start = Начать
profile-summary = { $place } · { $hours } ч { $minutes } мин
profile-album = Альбом { $found } / { $total }
profile-unreadable = Не читается
profile-remove = Убрать
    .question = Убрать профиль «{ $name }» из списка? Файлы останутся в папке с данными.
    .no = Оставить
    .yes = Да, убрать
mode-career = Карьера
    .about = Начни с прута и червя, остальное заработаешь.
mode-sandbox = Песочница
    .about = Все водоёмы и снасти сразу, и погода тебя слушается.
name-taken = Профиль с таким именем уже есть.
name-empty = Сначала впиши имя.
name-bad-sign = В имени не может быть знака «{ $sign }».

trouble-save = Не удалось записать { $path }: { $cause }.
trouble-open = Не удалось открыть { $path }: { $cause }.
trouble-settings = Взяты обычные настройки. { $path }: { $cause }.
trouble-restored = Последнее сохранение повреждено. Оно отложено, открыта резервная копия.
trouble-leaving = Игра не сохранена. Повтори, чтобы выйти без сохранения.
trouble-seed = Из этого слова альбом не выходит. Попробуй другое.
trouble-last-time = В прошлый раз игра закрылась из-за ошибки. Отчёт: { $path }
cause-unfit = файл записан другой версией игры
cause-damaged = файл повреждён
cause-misspelt = не читается строка { $line }
cause-newer = нужна более новая версия игры
cause-full = на диске нет места
cause-read-only = папка закрыта для записи
picture-saved = Снимок сохранён: { $path }

settings-general = Общие
settings-sound = Звук
settings-controls = Управление
setting-language = Язык
setting-fullscreen = Во весь экран
setting-coach = Подсказки при ловле
setting-gauges = Шкалы при вываживании
setting-flashes = Вспышки
setting-rumble = Вибрация геймпада
volume-master = Общая громкость
volume-effects = Снасти и рыба
volume-ambience = Природа
volume-music = Музыка
switch-on = Вкл.
switch-off = Выкл.

hint-back = Назад
hint-open = Открыть
hint-choose = Выбрать
hint-cancel = Отмена

keyboard =
    .own = абвгдеёжзийклмнопрстуфхцчшщъыьэюя1234567890-_
    .other = abcdefghijklmnopqrstuvwxyzґєії’
keyboard-alphabet = Abc
keyboard-space = Пробел
keyboard-erase = Стереть
keyboard-done = Готово

cause-in-use = профиль открыт в другом окне игры
pause-reel-in = Смотать снасть
pause-let-go = Отпустить рыбу
pause-replay = Сохранить повтор
replay-title = Повтор
replay-saved = Последние минуты записаны: { $path }

settings-game = Ловля
setting-difficulty = Сложность
setting-fight-style = Вываживание
setting-toggle = Нажатие вместо удержания
