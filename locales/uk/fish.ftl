# The plain description of a fish that a pack adds without one. The album's own are in descriptions.ftl.
fish-about = { $hours } { $feeds } { $cover }. { $fight }
about-grazes-surface = збирає поживу з поверхні
about-grazes-middle = годується впівводи
about-grazes-bottom = порпається на дні
about-hunts-surface = б’є малька поверху
about-hunts-middle = полює впівводи
about-hunts-bottom = чатує на здобич біля дна
about-cover-open = на чистоводді
about-cover-weed = у траві
about-cover-lilies = коло латаття
about-cover-reeds = попід очеретом
about-cover-snags = у корчах
about-hours-morning = Частіше зранку
about-hours-day = Частіше вдень
about-hours-evening = Частіше надвечір
about-hours-twilight = Частіше на світанку й смерканні
about-hours-night = Частіше вночі
about-fight-steady = Тягне рівно й уперто.
about-fight-burst = Робить довгі ривки.
about-fight-aggressive = На гачку шаленіє.
about-fight-relentless = Не дає перепочити.
about-fight-active_then_passive = Рвоне й хутко здається.
about-fight-sounding = На гачку тисне до дна.
about-fight-greyhounding = На гачку вистрибує з води.

tier-common = Звичайна
tier-uncommon = Незвичайна
tier-rare = Рідкісна
tier-epic = Дивовижна
tier-legend = Легенда

habit-grazes-surface = верхова риба
habit-grazes-middle = мирна риба
habit-grazes-bottom = донна риба
habit-hunts-surface = верховий хижак
habit-hunts-middle = хижак
habit-hunts-bottom = донний хижак

body-slim = Струнке
body-round = Кругле
body-deep = Високе
body-flat = Пласке
body-torpedo = Торпеда
body-eel = Зміїне
body-boxy = Брусок
body-spiky = Колюче
body-bighead = Лобате
body-snout = Носате
body-crescent = Серп
body-plump = Пузате

tail-fan = Віяло
tail-fork = Вилка
tail-crescent = Півмісяць
tail-ribbon = Стрічка
tail-round = Лопатка

fins-small = Малі
fins-sail = Вітрило
fins-long = Довгі
fins-double = Подвійні

pattern-plain = Без візерунка
pattern-stripes = Смуги
pattern-spots = Плями
pattern-bands = Пояски
pattern-scales = Луска
pattern-belly = Світле черево
pattern-saddle = Сідло
pattern-speckle = Цятки

hue-red = Червоний
hue-orange = Помаранчевий
hue-amber = Бурштиновий
hue-yellow = Жовтий
hue-green = Зелений
hue-teal = Бірюзовий
hue-blue = Синій
hue-violet = Бузковий

temper-steady = Рівна тяга
temper-burst = Довгі ривки
temper-aggressive = Часті ривки
temper-relentless = Без перепочинку
temper-active_then_passive = Швидко здається
temper-sounding = Тисне до дна
temper-greyhounding = Стрибки

current-still = Тиха вода
current-any = Будь-яка течія
current-running = Течія

hours-morning = Ранок
hours-day = День
hours-evening = Вечір
hours-twilight = Ранок, вечір
hours-night = Ніч
