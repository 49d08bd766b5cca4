# The fishing gauges.
hud-plumb = { $depth } · { $ground }
hud-strain = Натяг лески
hud-stamina = Твои силы
hud-line-out = До рыбы
hud-drag-open = Отдаю леску
hud-drag-working = Держу мягко
hud-drag-locked = Держу крепко
hud-lure-dead = Не играет
hud-lure-resting = Зависла
hud-lure-winding = Ровно
hud-lure-lively = Играет
hud-lure-pinned = Манит
hud-cadences = Ритмы на редкую рыбу
hud-reel-in = Смотать
hud-lift-out = Вынуть снасть
hud-clip = Запомнить дальность
hud-walk = Идти
hud-aim = Целиться
hud-walk-click = Или щёлкни по берегу
hud-walk-tap = Коснись берега, чтобы идти

# A word that leaps from the water.
shout-bite = Клюёт!
shout-nibble = ?
shout-good = Отлично!
shout-early = Рано!
shout-on-the-edge = По краю!
shout-scattered = Распугали!
shout-too-fast = Слишком резко!
shout-lost-interest = Потеряла интерес
shout-hooked = Есть!
shout-dead-weight = Что-то висит…
shout-surge = Последний рывок!
shout-dive = Уходит вглубь!
shout-slack = Слабина!
shout-tired = Выдыхается

notice-blank-cracked = Удилище треснуло: оснастка для него слишком тяжела
notice-blank-broke = Удилище сломалось, его уже не починить
notice-foul-hooked = Забагрена: крючок не во рту! Биться будет зло, а в зачёт не пойдёт
notice-practice-won = Взята! Это тренировка, так что рыба уплывает
notice-snag-light = Зацеп, но удалось отцепить
notice-snag-dead = Глухой зацеп: оснастка оборвана
notice-pod-bait-lost = Поклёвка упущена, крючок пуст
notice-pod-iced-up = Вода замёрзла: удилища сняты со стойки
notice-docked = Удилище на стойке. Теперь в руках: { $rod }
notice-clipped = Дальность запомнена: заброс не уйдёт за метку
notice-unclipped = Дальность заброса снова любая
notice-rematch = Знакомая хватка: это же { $name }!
notice-treasure = Вот это находка: { $item } ×{ $count }

# The card after a loss.
hud-trace-limit = предел
hud-trace-strain = Натяг
hud-trace-run = рывки
hud-trace-crank = подмотка
hud-required = Нужно было
hud-held = Снасть держала
hud-rig-lost = Оснастку унесла рыба весом { $weight }.
hud-got-away = Сошла крупная! Дадим ей прозвище: { $name }. Ищи её там же: { $spot }.

hud-drill = Пробурить лунку
hud-dock = На стойку
hud-take-rod = Взять удилище

# Under the water window: why the fish in it turned away.
refused-bait = Эта хочет другую наживку
refused-lure = Эта хочет другую приманку
refused-hook = Этой крючок не по размеру
refused-layer = Эта кормится на другой глубине
refused-deeper = Эта кормится глубже
refused-shallower = Эта кормится выше
refused-leader = Эта зубастая: нужен поводок
refused-line = Эту настораживает леска
refused-rod = Эту ловят другой снастью
