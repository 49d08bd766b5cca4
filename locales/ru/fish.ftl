# The plain description of a fish that a pack adds without one. The album's own are in descriptions.ftl.
fish-about = { $hours } { $feeds } { $cover }. { $fight }
about-grazes-surface = собирает корм с поверхности
about-grazes-middle = кормится вполводы
about-grazes-bottom = роется на дне
about-hunts-surface = бьёт малька поверху
about-hunts-middle = охотится вполводы
about-hunts-bottom = караулит добычу у дна
about-cover-open = на чистой воде
about-cover-weed = в траве
about-cover-lilies = у кувшинок
about-cover-reeds = вдоль камыша
about-cover-snags = в коряжнике
about-hours-morning = Чаще по утрам
about-hours-day = Чаще днём
about-hours-evening = Чаще под вечер
about-hours-twilight = Чаще на зорьках
about-hours-night = Чаще по ночам
about-fight-steady = Тянет ровно и упрямо.
about-fight-burst = Уходит долгими рывками.
about-fight-aggressive = На крючке буянит.
about-fight-relentless = Не даёт передышки.
about-fight-active_then_passive = Рванёт и быстро сдаётся.
about-fight-sounding = На крючке давит ко дну.
about-fight-greyhounding = На крючке выпрыгивает из воды.

tier-common = Обычная
tier-uncommon = Необычная
tier-rare = Редкая
tier-epic = Редчайшая
tier-legend = Легенда

habit-grazes-surface = верховая рыба
habit-grazes-middle = мирная рыба
habit-grazes-bottom = донная рыба
habit-hunts-surface = верховой хищник
habit-hunts-middle = хищник
habit-hunts-bottom = донный хищник

body-slim = Прогонистое
body-round = Круглое
body-deep = Высокое
body-flat = Плоское
body-torpedo = Торпеда
body-eel = Змеиное
body-boxy = Брусок
body-spiky = Колючее
body-bighead = Лобастое
body-snout = Носатое
body-crescent = Серп
body-plump = Пузатое

tail-fan = Веер
tail-fork = Вилка
tail-crescent = Полумесяц
tail-ribbon = Лента
tail-round = Лопатка

fins-small = Малые
fins-sail = Парус
fins-long = Длинные
fins-double = Двойные

pattern-plain = Без узора
pattern-stripes = Полосы
pattern-spots = Пятна
pattern-bands = Пояски
pattern-scales = Чешуя
pattern-belly = Светлое брюхо
pattern-saddle = Седло
pattern-speckle = Крап

hue-red = Красный
hue-orange = Оранжевый
hue-amber = Янтарный
hue-yellow = Жёлтый
hue-green = Зелёный
hue-teal = Бирюзовый
hue-blue = Синий
hue-violet = Лиловый

temper-steady = Ровная тяга
temper-burst = Долгие рывки
temper-aggressive = Частые рывки
temper-relentless = Без передышки
temper-active_then_passive = Быстро сдаётся
temper-sounding = Давит ко дну
temper-greyhounding = Прыжки

current-still = Тиховодье
current-any = Любое течение
current-running = Течение

hours-morning = Утро
hours-day = День
hours-evening = Вечер
hours-twilight = Зорьки
hours-night = Ночь
