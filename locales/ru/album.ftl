bag-album = Альбом
    .about = Все пойманные рыбы и силуэты остальных.

album-traps = Раколовки
album-total = Найдено { $found } из { $total }
album-unknown = Ещё не поймана
album-unknown-kind = Новый вид: { $fish }
album-open-card = Карточка
album-details = Подробнее
album-description = Описание
album-pin = Сделать целью
album-unpin = Снять цель
album-plan = Как поймать
album-save = Снимок
album-filter-all = Фильтр: все
album-filter-missing = Фильтр: не пойманы
album-filter-biting = Фильтр: клюют
album-none-missing = На этой странице пойманы все.
album-none-biting = Из тех, чьи часы ты знаешь, сейчас никто не клюёт.

album-reward = Награда
album-reward-claim = Забрать
album-reward-taken = Получена
album-reward-about = За полную страницу: { $gift } и { $coins ->
        [one] { $coins } монета
        [few] { $coins } монеты
        [many] { $coins } монет
       *[other] { $coins } монеты
    }
album-page-full = Страница собрана! В альбоме ждёт награда.
album-reward-got = Твоя награда: { $gift } и { $coins ->
        [one] { $coins } монета
        [few] { $coins } монеты
        [many] { $coins } монет
       *[other] { $coins } монеты
    }
refusal-page-not-full = На этой странице ещё не хватает: { $missing }
refusal-reward-taken = Эта награда уже получена.

album-best = Рекорд
album-caught = Поймано
album-trophy-from = Трофей от
album-first = Первый улов
album-first-when = { $date }, { $time }, год { $year }
album-weight-and-length = { $weight } · { $length }
album-by-hour = Клёв по часам
album-by-season = По сезонам
album-by-weather = По погоде
album-not-learned = Пока неизвестно
album-clues = Приметы
album-count = { $found } из { $total }
album-clues-about = Рыба, которая подошла к наживке и ушла, оставляет примету. Силуэт тоже подсказка.
album-trail = Выслеживание
album-suits = Снасть под приметы
album-fresh = Пресная вода
album-salt = Солёная вода
album-creature-unknown = Пока не поймали
album-creature-hint = Поставь раколовку в воду и загляни попозже.
album-grows-to = Вырастает до
album-contents = Оглавление
album-page-previous = Предыдущая страница
album-page-next = Следующая страница
album-next-star = звезда: { $weight }
album-stars = У каждого вида три звезды. Поймай рыбу потяжелее — получишь следующую.

# An uncaught fish. $want is in the nominative.
summary-haunt = Её место — { $want }.
summary-bait = Больше всего ей по вкусу { $want }.
summary-hours = Её время — { $want }.
summary-layer = Кормится { $want }.
summary-hook = Ей впору { $want }.
summary-nothing = Пока известен только её силуэт.
summary-little = Кое-что о ней известно, но ни места, ни наживки ты не знаешь.
summary-try-anything = Меняй наживку, глубину и место. Рыба, которая посмотрела и ушла, оставляет примету.
summary-try-places = Пройдись с этой наживкой по берегу, бросай и близко, и далеко.
summary-try-baits = Иди туда и перебирай наживки. Каждый отказ — примета.
summary-try-it = Этого уже хватит. Сделай её целью и приходи туда с этой наживкой.
summary-try-legend = Легенда случайно не клюёт. Расспроси о ней в лавке.

creature-about-pond_snail = Пасётся на водорослях и время от времени всплывает глотнуть воздуха.
creature-about-swan_mussel = Процеживает за день несколько вёдер воды. Других планов нет.
creature-about-diving_beetle = Гребёт задними ногами и носит пузырёк воздуха под надкрыльями.
creature-about-crayfish = Ходит вперёд, а удирает задом. Где он, там вода чистая.
creature-about-newt = Дракон длиной с палец. Гребень отращивает к весне.
creature-about-shrimp = Сплошные усы. Встретиться с ней мечтает всё море.
creature-about-hermit_crab = Живёт в чужой раковине и вечно присматривает попросторнее.
creature-about-shore_crab = В ловушку лезет первым и готов за неё подраться.
creature-about-starfish = Ходит на сотнях крошечных ножек и отращивает потерянный луч.
creature-about-lobster = Одной клешнёй давит, другой режет. Красный он только на тарелке.

catch-keep = В садок
    .about = Рыбу из садка можно продать.
catch-release = Отпустить
    .about = Отпущенная тоже идёт в альбом.
catch-wanted-by = { $name } ждёт такую
catch-wanted-for-the-order = Годится для заказа
catch-stamp-new = НОВЫЙ ВИД
catch-stamp-record = РЕКОРД
catch-stamp-rematch = РЕВАНШ
catch-stamp-foul = ЗАБАГРЕНА
catch-grade-prime = Отборная
    .about = Крупная для своего вида. В лавке за такую платят больше.
catch-grade-trophy = Трофей
    .about = Одна из крупнейших в своём виде. За такие в лавке платят больше всего.
catch-page = { $water }: { $found } из { $total }
catch-best = Твой рекорд: { $weight }
catch-old-best = Прежний рекорд: { $weight }
catch-foul = Крючок был не во рту: в зачёт не идёт.
mark-foul = Забагрена
catch-rematch = Да это же { $nickname }!
catch-experience = +{ $points } опыта

poster-title = Альбом «{ $seed }» · видов: { $count }
catch-extra = И ещё: { $name }, { $weight }
album-previous = Предыдущая рыба
album-next = Следующая рыба
