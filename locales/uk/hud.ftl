# The fishing gauges.
hud-plumb = { $depth } · { $ground }
hud-strain = Натяг
    .full = Натяг волосіні
hud-progress = До берега
    .full = До підсаки
hud-stamina = Сила рук
hud-drag = Фрикціон
hud-drag-open = попущений
hud-drag-working = робочий
hud-drag-locked = затягнутий
hud-lure-dead = Не грає
hud-lure-resting = Зависла
hud-lure-winding = Рівно
hud-lure-lively = Грає
hud-lure-pinned = Спокушає
hud-cadences = Ритми для рідкісної риби
hud-reel-in = Змотати
hud-clip = Кліпса
hud-walk = Іти
hud-walk-click = Або клацни по берегу

# A word that leaps from the water.
shout-bite = Клює!
shout-nibble = ?
shout-good = Чудово!
shout-early = Зарано!
shout-hooked = Є!
shout-surge = Останній ривок!
shout-dive = Іде вглиб!
shout-slack = Слабина!
shout-tired = Знесилюється

notice-blank-cracked = Бланк тріснув: оснастка для нього заважка
notice-blank-broke = Вудлище зламалося, його вже не полагодити
notice-foul-hooked = Риба забагрилася! Пручатиметься щосили, а до альбому не піде
notice-snag-light = Зачіп, але вдалося відчепити
notice-snag-dead = Глухий зачіп: оснастку обірвано
notice-pod-bait-lost = Клювання проґавлено, гачок порожній
notice-pod-iced-up = Вода замерзла: вудлища знято зі стійки
notice-docked = Вудлище на стійці. Тепер у руках: { $rod }
notice-clipped = Волосінь у кліпсі: закид ляже в ту саму точку
notice-unclipped = Волосінь знято з кліпси
notice-rematch = Знайома хватка: та це ж { $name }!
notice-junk = Замість риби: { $item } ×{ $count }
notice-treasure = Оце так знахідка: { $item } ×{ $count }

# The card after a loss.
hud-trace-limit = межа
hud-trace-run = ривки
hud-trace-crank = підмотка
hud-required = Треба було
hud-held = Снасть тримала
hud-rig-lost = Оснастку забрала риба десь на { $weight }.
hud-got-away = Зійшла велика! Дамо їй прізвисько: { $name }. Шукай її там само: { $spot }.

hud-drill = Пробурити лунку
hud-dock = На стійку
hud-take-rod = Узяти вудлище
