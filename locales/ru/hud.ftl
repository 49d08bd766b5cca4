# The fishing gauges.
hud-plumb = { $depth } · { $ground }
hud-strain = Натяг
    .full = Натяжение
hud-progress = К берегу
    .full = До подсачека
hud-stamina = Силы
hud-drag = Фрикцион
hud-drag-open = отпущен
hud-drag-working = рабочий
hud-drag-locked = затянут
hud-lure-dead = Не играет
hud-lure-resting = Зависла
hud-lure-winding = Ровно
hud-lure-lively = Играет
hud-lure-pinned = Не устоять
hud-cadences = Ритмы на редкую рыбу
hud-reel-in = Смотать
hud-clip = Клипса
hud-walk = Идти
hud-walk-click = Или щёлкни по берегу

# A word that leaps from the water.
shout-bite = Клюёт!
shout-nibble = ?
shout-good = Отлично!
shout-early = Рано!
shout-hooked = Есть!
shout-surge = Последний рывок!
shout-dive = Уходит вглубь!
shout-slack = Слабина!
shout-tired = Выдыхается

notice-blank-cracked = Бланк треснул: оснастка для него слишком тяжела
notice-blank-broke = Удилище сломалось, его уже не починить
notice-foul-hooked = Рыба забагрена! Биться будет отчаянно, а в зачёт не пойдёт
notice-snag-light = Зацеп, но удалось отцепить
notice-snag-dead = Глухой зацеп: оснастка оборвана
notice-pod-bait-lost = Поклёвка упущена, крючок пуст
notice-pod-iced-up = Вода встала: удилища сняты со стойки
notice-docked = Удилище на стойке. Теперь в руках: { $rod }
notice-clipped = Леска в клипсе: заброс ляжет в ту же точку
notice-unclipped = Леска снята с клипсы
notice-rematch = Знакомая хватка: это же { $name }!
notice-junk = Вместо рыбы: { $item } ×{ $count }
notice-treasure = Вот это находка: { $item } ×{ $count }

# The card after a loss.
hud-trace-limit = предел
hud-trace-run = рывки
hud-trace-crank = подмотка
hud-required = Нужно было
hud-held = Снасть держала
hud-rig-lost = Оснастку унесла рыба примерно на { $weight }.
hud-got-away = Сошла крупная! Дадим ей прозвище: { $name }. Ищи её там же: { $spot }.

hud-drill = Пробурить лунку
hud-dock = На стойку
hud-take-rod = Взять удилище
