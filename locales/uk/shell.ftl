language = Українська
    .code = UA

title-motto = Просто так не клює
title-play = Гайда рибалити!
title-continue = Продовжити
title-profiles = Профілі
title-settings = Налаштування
title-quit = Вийти

pause-title = Пауза
pause-resume = До води
pause-settings = Налаштування
pause-to-title = Зберегти й до меню
pause-quit = Зберегти й вийти

profiles-none = Тут іще ніхто не рибалив.
profile-new = Новий профіль
profile-usual-name = Рибалка
profile-name = Ім’я
profile-seed = Слово альбому
    .about = З будь-якого слова виходять свої 180 риб. Скажи його другові, і альбом буде один на двох.
profile-mode = Режим
profile-start = Почати
profile-summary = { $place } · { $hours } год { $minutes } хв
profile-album = Альбом { $found } / { $total }
profile-unreadable = Не читається
profile-remove = Прибрати
    .question = Прибрати профіль «{ $name }» зі списку? Файли залишаться в теці з даними.
    .no = Залишити
    .yes = Так, прибрати
mode-career = Кар’єра
    .about = Почни з лозини й черв’яка, решту заробиш.
mode-sandbox = Пісочниця
    .about = Усі водойми й снасті одразу, ще й погода слухається.
name-taken = Профіль із таким ім’ям уже є.
name-empty = Спершу впиши ім’я.
name-bad-sign = В імені не може бути знака «{ $sign }».

trouble-save = Не вдалося записати { $path }: { $cause }.
trouble-open = Не вдалося відкрити { $path }: { $cause }.
trouble-settings = Узято типові налаштування. { $path }: { $cause }.
trouble-restored = Останнє збереження пошкоджене. Його відкладено, відкрито резервну копію.
trouble-leaving = Гру не збережено. Повтори, щоб вийти без збереження.
trouble-seed = З цього слова альбом не виходить. Спробуй інше.
trouble-last-time = Минулого разу гра закрилася через помилку. Звіт: { $path }
cause-unfit = файл записано іншою версією гри
cause-damaged = файл пошкоджено
cause-misspelt = не вдається прочитати рядок { $line }
cause-newer = потрібна новіша версія гри
cause-full = на диску бракує місця
cause-read-only = теку закрито для запису
picture-saved = Знімок збережено: { $path }

settings-general = Загальні
settings-sound = Звук
settings-controls = Керування
setting-language = Мова
setting-fullscreen = На весь екран
setting-coach = Підказки під час ловлі
setting-gauges = Шкали під час виважування
setting-flashes = Спалахи
setting-rumble = Вібрація геймпада
volume-master = Загальна гучність
volume-effects = Снасті й риба
volume-ambience = Природа
volume-music = Музика
switch-on = Увімк.
switch-off = Вимк.

hint-back = Назад
hint-open = Відкрити
hint-choose = Обрати
hint-cancel = Скасувати

keyboard =
    .own = абвгґдеєжзиіїйклмнопрстуфхцчшщьюя’1234567890-_
    .other = abcdefghijklmnopqrstuvwxyzёъыэ
keyboard-alphabet = Abc
keyboard-space = Пробіл
keyboard-erase = Стерти
keyboard-done = Готово

cause-in-use = профіль відкрито в іншому вікні гри
pause-reel-in = Змотати снасть
pause-let-go = Відпустити рибу
pause-replay = Зберегти повтор
replay-title = Повтор
replay-saved = Останні хвилини записано: { $path }

settings-game = Ловля
setting-difficulty = Складність
setting-fight-style = Виважування
setting-toggle = Натискання замість утримання
