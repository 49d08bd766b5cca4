# The fishing gauges.
hud-plumb = { $depth } · { $ground }
hud-strain = Натяг волосіні
hud-stamina = Твої сили
hud-line-out = До риби
hud-drag-open = Попускаю
hud-drag-working = Тримаю м’яко
hud-drag-locked = Тримаю міцно
hud-lure-dead = Не грає
hud-lure-resting = Зависла
hud-lure-winding = Рівно
hud-lure-lively = Грає
hud-lure-pinned = Спокушає
hud-cadences = Ритми для рідкісної риби
hud-reel-in = Змотати
hud-lift-out = Витягти снасть
hud-clip = Запам’ятати відстань
hud-walk = Іти
hud-aim = Цілитися
hud-walk-click = Або клацни по берегу
hud-walk-tap = Торкнися берега, щоб іти

# A word that leaps from the water.
shout-bite = Клює!
shout-nibble = ?
shout-good = Чудово!
shout-early = Зарано!
shout-on-the-edge = Краєчком!
shout-scattered = Сполохали!
shout-too-fast = Надто різко!
shout-lost-interest = Збайдужіла
shout-hooked = Є!
shout-dead-weight = Щось висить…
shout-surge = Останній ривок!
shout-dive = Іде вглиб!
shout-slack = Слабина!
shout-tired = Знесилюється

notice-blank-cracked = Вудлище тріснуло: оснастка для нього заважка
notice-blank-broke = Вудлище зламалося, його вже не полагодити
notice-foul-hooked = Забагрена: гачок не в роті! Пручатиметься щосили й не зарахується
notice-practice-won = Узята! Це тренування, тож риба пливе собі
notice-snag-light = Зачіп, але вдалося відчепити
notice-snag-dead = Глухий зачіп: оснастку обірвано
notice-pod-bait-lost = Клювання проґавлено, гачок порожній
notice-pod-iced-up = Вода замерзла: вудлища знято зі стійки
notice-docked = Вудлище на стійці. Тепер у руках: { $rod }
notice-clipped = Відстань запам’ятовано: закид не піде за мітку
notice-unclipped = Відстань закиду знову довільна
notice-rematch = Знайома хватка: та це ж { $name }!
notice-treasure = Оце так знахідка: { $item } ×{ $count }

# The card after a loss.
hud-trace-limit = межа
hud-trace-strain = Натяг
hud-trace-run = ривки
hud-trace-crank = підмотка
hud-required = Треба було
hud-held = Снасть тримала
hud-rig-lost = Оснастку забрала риба вагою { $weight }.
hud-got-away = Зійшла велика! Дамо їй прізвисько: { $name }. Шукай її там само: { $spot }.

hud-drill = Пробурити лунку
hud-dock = На стійку
hud-take-rod = Узяти вудлище

# Under the water window: why the fish in it turned away.
refused-bait = Ця хоче іншої наживки
refused-lure = Ця хоче іншої приманки
refused-hook = Цій гачок не за розміром
refused-layer = Ця годується на іншій глибині
refused-deeper = Ця годується глибше
refused-shallower = Ця годується вище
refused-leader = Ця зубаста: потрібен повідець
refused-line = Цю лякає твоя волосінь
refused-rod = На цю потрібна інша снасть
