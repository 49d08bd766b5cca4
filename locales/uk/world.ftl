water-mill_pond = Став біля млина
    .short = Став
    .about = Тиха вода біля старого колеса. Тут вчаться вудити на поплавець.
water-slow_river = Лінива річка
    .short = Річка
    .about = Далекий закид, підгодоване місце й риба, що не здається без бою.
water-reed_marsh = Плавні
    .short = Плавні
    .about = В очереті чатує зубаста. Бери блешні й повідець і лишайся до ночі.
water-high_lake = Гірське озеро
    .short = Озеро
    .about = Холодне й глибоке, клює тут за барометром. Узимку можна вийти на кригу.
water-estuary = Лиман
    .short = Лиман
    .about = Річка стрічає прибій, а приплив двічі на добу підганяє рибу до берега.
water-open_sea = Відкрите море
    .short = Море
    .about = Сідай у човен і тримай курс на чайок. Там живуть велетні.

spot-old_jetty = Стара кладка
spot-lily_bay = Лататтєва затока
spot-willow_hole = Вербова яма
spot-mill_race = Протока
spot-sand_spit = Піщана коса
spot-gravel_ford = Кам’яний брід
spot-bridge_pool = Вир біля мосту
spot-backwater = Затока
spot-boardwalk = Гатка
spot-reed_maze = Очерети
spot-drowned_wood = Корчі
spot-black_pool = Чорне плесо
spot-lily_lanes = Вікна в лататті
spot-pebble_beach = Галечник
spot-brook_mouth = Гирло потоку
spot-granite_drop = Гранітне урвище
spot-pine_cove = Смерекова бухта
spot-surf_beach = Прибійний берег
spot-mud_flats = Мулиста мілина
spot-tide_channel = Прорва
spot-lighthouse_rocks = Скелі під маяком
spot-harbour_wall = Біля молу
spot-kelp_reef = Зарослий риф
spot-the_wreck = Затонула шхуна
spot-blue_deep = Синя безодня

season-spring = Весна
season-summer = Літо
season-autumn = Осінь
season-winter = Зима

daypart-dawn = Світанок
daypart-day = День
daypart-dusk = Надвечір’я
daypart-night = Ніч

weather-clear = Ясно
weather-rain = Дощ
weather-thunder = Гроза
weather-fog = Туман
weather-snow = Сніг

trend-falling = спадає
trend-steady = тримається
trend-rising = зростає

bed-silt = Мул
bed-sand = Пісок
bed-gravel = Галька
bed-rock = Каміння

cover-open = Чистоводдя
cover-weed = Трава
cover-lilies = Латаття
cover-reeds = Очерет
cover-snags = Корчі

layer-surface = Біля поверхні
layer-middle = Впівводи
layer-bottom = Біля дна

creature-newt = Гребінчастий тритон
creature-diving_beetle = Жук-плавунець
creature-crayfish = Річковий рак
creature-swan_mussel = Жабурниця
creature-pond_snail = Ставковик
creature-lobster = Омар
creature-starfish = Морська зірка
creature-hermit_crab = Рак-самітник
creature-shore_crab = Трав’яний краб
creature-shrimp = Креветка
