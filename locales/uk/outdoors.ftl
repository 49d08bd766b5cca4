bag-almanac = Прогноз
    .about = Якою буде погода, і перепочинок до слушної години.
almanac-rest = Перепочити до цієї години
almanac-now = { $weather }. { $feeding }
almanac-change = З { $time } — { $weather }.
almanac-sleep = Спати до цього ранку
almanac-year = Або відіспися вдома до іншого ранку
almanac-sure = Натисни ще раз — і заночуєш удома до того ранку
almanac-pressure = Тиск: падає — клює краще
almanac-tide = Рівень припливу
almanac-ice = Крига
almanac-open-water = Відкрита вода
wind-calm = Штиль
wind-light = Легкий вітер
wind-fresh = Свіжий вітер
wind-strong = Дужий вітер
moon-new = Молодик
moon-waxing = Місяць росте
moon-full = Повня
moon-waning = Місяць спадає
tide-flood = Приплив
tide-ebb = Відплив

bag-pots = Раколовки
    .about = Постав, залиш і поглянь, хто заповзе.
pots-about = Раколовка наповнюється за шість годин. У прісній і солоній воді живність різна. Дід-рибалка купить усяку, і кожній є місце в альбомі.
pots-spare = У наплічнику: { $count }
pots-set = Поставити тут
pots-haul = Перевірити
pots-lift = Зняти
pots-ready = Хтось попався
pots-ready-at = Перевірити о { $time }
pots-new = Новинка в альбомі!
pots-sold = { $length } · виторг: { $coins ->
        [one] { $coins } монета
        [few] { $coins } монети
        [many] { $coins } монет
       *[other] { $coins } монети
    }, якщо не лишиш собі
pots-no-pot = Вільної раколовки немає. Змайструй її або купи в ятці.
pots-too-many = Раколовок на водойму не більше ніж { $most }.
pots-too-close = Тут одна вже стоїть. Відійди трохи.
pots-soaking = Зарано: ще ніхто не заповз.

bag-sandbox = Пісочниця
sandbox-weather = Погода
sandbox-climate = Яка вже є
sandbox-spots = Перенестися
sandbox-world = Світ
sandbox-fish = Риби
sandbox-margin = Запас міцності
sandbox-spar = Проба виважування
sandbox-land = Одразу до рук
sandbox-net = Покласти в садок
sandbox-record = Записати в альбом
sandbox-fry = Узяти банку мальків
sandbox-settle = Заселити в цю водойму
sandbox-banish = Прибрати з цієї водойми

bag-map = Мапа
    .about = Дороги до водойм, погода й перепочинок до слушної години.
map-go = Рушати
use-stall = Ятка рибалки
use-campfire = Посидіти біля вогнища
use-signpost = Глянути на мапу
use-ice = Вийти на кригу
use-boat = Вийти в море
