water-mill_pond = Мельничный пруд
    .short = Пруд
    .about = Тихая вода у старого колеса. Здесь учатся ловить на поплавок.
water-slow_river = Тихая река
    .short = Река
    .about = Дальний заброс, прикормленная точка и рыба, которая упирается.
water-reed_marsh = Камышовая топь
    .short = Топь
    .about = В камышах стоит зубастая. Бери блёсны, поводок и оставайся до темноты.
water-high_lake = Горное озеро
    .short = Озеро
    .about = Холодное, глубокое, и всё решает давление. Зимой можно выйти на лёд.
water-estuary = Устье
    .short = Устье
    .about = Река встречает прибой, а прилив дважды в сутки гонит рыбу к берегу.
water-open_sea = Открытое море
    .short = Море
    .about = Садись в лодку и иди за чайками. Там живут великаны.

spot-old_jetty = Старые мостки
spot-lily_bay = Кувшинки
spot-willow_hole = Ивовый омут
spot-mill_race = Протока
spot-sand_spit = Песчаная коса
spot-gravel_ford = Перекат
spot-bridge_pool = Яма у моста
spot-backwater = Заводь
spot-boardwalk = Гать
spot-reed_maze = Камышовая крепь
spot-drowned_wood = Коряжник
spot-black_pool = Чёрный омут
spot-lily_lanes = Окна в траве
spot-pebble_beach = Галечник
spot-brook_mouth = Устье ручья
spot-granite_drop = Гранитный свал
spot-pine_cove = Сосновая губа
spot-surf_beach = Прибойный пляж
spot-mud_flats = Илистая отмель
spot-tide_channel = Русло
spot-lighthouse_rocks = Камни у маяка
spot-harbour_wall = У мола
spot-kelp_reef = Заросший риф
spot-the_wreck = Затонувший барк
spot-blue_deep = Синяя бездна

season-spring = Весна
season-summer = Лето
season-autumn = Осень
season-winter = Зима

daypart-dawn = Рассвет
daypart-day = День
daypart-dusk = Закат
daypart-night = Ночь

weather-clear = Ясно
weather-rain = Дождь
weather-thunder = Гроза
weather-fog = Туман
weather-snow = Снег

trend-falling = падает
trend-steady = держится
trend-rising = растёт

bed-silt = Ил
bed-sand = Песок
bed-gravel = Галька
bed-rock = Камни

cover-open = Чистая вода
cover-weed = Трава
cover-lilies = Кувшинки
cover-reeds = Камыш
cover-snags = Коряги

layer-surface = У поверхности
layer-middle = Вполводы
layer-bottom = У дна

creature-newt = Гребенчатый тритон
creature-diving_beetle = Жук-плавунец
creature-crayfish = Речной рак
creature-swan_mussel = Беззубка
creature-pond_snail = Прудовик
creature-lobster = Омар
creature-starfish = Морская звезда
creature-hermit_crab = Рак-отшельник
creature-shore_crab = Травяной краб
creature-shrimp = Креветка
