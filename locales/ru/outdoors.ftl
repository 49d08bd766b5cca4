bag-almanac = Прогноз
    .about = Какой будет погода, и отдых до нужного часа.
almanac-rest = Отдохнуть до этого часа
almanac-now = { $weather }. { $feeding }
almanac-change = С { $time } — { $weather }.
almanac-sleep = Спать до этого утра
almanac-year = Или спи дома до нужного утра
almanac-sure = Нажми ещё раз, чтобы пойти домой и проспать до этого утра
almanac-pressure = Давление падает — клюёт лучше
almanac-tide = Уровень прилива
almanac-ice = Лёд
almanac-open-water = Открытая вода
wind-calm = Штиль
wind-light = Лёгкий ветер
wind-fresh = Свежий ветер
wind-strong = Сильный ветер
moon-new = Новолуние
moon-waxing = Растущая луна
moon-full = Полнолуние
moon-waning = Луна убывает
tide-flood = Прилив
tide-ebb = Отлив

bag-pots = Раколовки
    .about = Поставь, оставь и посмотри, кто заползёт.
pots-about = Раколовка наполняется за шесть часов. В пресной и солёной воде живность разная. Старый рыбак купит любую, и для каждой есть место в альбоме.
pots-spare = В рюкзаке: { $count }
pots-set = Поставить здесь
pots-haul = Проверить
pots-lift = Снять
pots-ready = Кто-то попался
pots-ready-at = Проверить в { $time }
pots-new = Новинка в альбоме!
pots-sold = { $length } · выручка: { $coins ->
        [one] { $coins } монета
        [few] { $coins } монеты
        [many] { $coins } монет
       *[other] { $coins } монеты
    }, если не оставишь себе
pots-no-pot = Свободной раколовки нет. Сделай её или купи в лавке.
pots-too-many = Раколовок на водоём не больше { $most }.
pots-too-close = Здесь уже стоит одна. Отойди немного.
pots-soaking = Рано: ещё никто не заполз.

bag-sandbox = Песочница
sandbox-weather = Погода
sandbox-climate = Какая есть
sandbox-spots = Перенестись
sandbox-world = Мир
sandbox-fish = Рыбы
sandbox-margin = Запас прочности
sandbox-spar = Учебное вываживание
sandbox-land = Сразу в руки
sandbox-net = Положить в садок
sandbox-record = Записать в альбом
sandbox-fry = Взять банку мальков
sandbox-settle = Заселить в этот водоём
sandbox-banish = Убрать из этого водоёма

bag-map = Карта
    .about = Дороги к водоёмам, погода и отдых до нужного часа.
map-go = В путь
use-stall = Лавка рыбака
use-campfire = Посидеть у костра
use-signpost = Посмотреть карту
use-ice = Выйти на лёд
use-boat = Выйти в море
