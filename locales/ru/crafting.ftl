## The tackle station

station-title = Верстак
station-rigs = Оснастки
station-lures = Приманки
station-form = Тип
    .help = У каждого типа свой вес и своя рыба. Затемнённые появятся с новыми водоёмами.
station-weight = Вес
    .help = Держи стрелку в зелёной зоне теста: лёгкое летит недалеко, тяжёлое перегружает бланк. На тяжёлую приманку берёт рыба крупнее.
station-hook = Крючок
    .help = Чем больше номер, тем мельче крючок. Покупать его не нужно: он делается здесь же из железа.
station-treble = Тройник: сойдёт для любой рыбы
station-dye = Цвет
    .help = Цвет, подобранный под свет, добавляет поклёвок, а неудачный — убавляет.
    .choice = { $dye }: { $light }
station-undyed = Без краски: при любом свете
station-light-natural = на солнце
station-light-bright = на муть и сумерки
station-light-dark = на ночь
station-drawer = Тонкая настройка
    .help = У оснастки — длина поводка, у приманки — баланс. В одном выиграешь, в другом уступишь.
station-link-note = На длинном поводке наживка лежит естественно. На коротком рыба раньше упирается в груз и засекается сама.
station-blade-note = Лепесток № { $size }: крупный блестит ярче.
station-maker = Имя мастера
station-tie = Связать
station-reach = Дальность заброса
station-too-light = недогруз, { $reach }
station-too-heavy = перегруз, { $reach }
station-cracks = треснет
station-suits = Кому здесь подойдёт
station-suits-none = Никому из знакомых тебе здешних рыб.

## The groundbait bowl

bag-groundbait = Прикормка
    .about = Замесить корм под нужную рыбу.
bowl-slot = Ячейка { $number }
bowl-add = Добавить
bowl-take-out = Убрать
bowl-empty = Заново
bowl-stir = Замесить
bowl-legend = Полоска — по вкусу ли смесь рыбе. Метка — клёв без корма.
bowl-eats = Ищет в прикормке
bowl-eats-nothing = Из кладовой ничего не ест: хватит простой базы.
bowl-figures = Смесь
    .help = Крупная фракция зовёт крупную рыбу и лежит дольше. Чем сытнее и разнообразнее смесь, тем сильнее точка и чаще клёв. Стрелки — вкус выбранной рыбы.
bowl-grind = Фракция
bowl-richness = Сытность
bowl-ceiling = Сила корма
bowl-cloud = Цвет мути
bowl-yield = { $portions ->
    [one] { $portions } шар на { $minutes } мин
    [few] { $portions } шара по { $minutes } мин
    [many] { $portions } шаров по { $minutes } мин
    *[other] { $portions } шара по { $minutes } мин
    }
bowl-dye-note = Красит муть, чтобы узнать свою точку. Рыбе всё равно.
bowl-from-pantry = Лучший рецепт из твоих запасов
bowl-from-stall = Лучший, если докупить в лавке
bowl-no-base = У тебя нет базовой прикормки
bowl-nobody-known = Поймай рыбу — узнаешь её вкусы, и для неё найдётся рецепт.

bag-station = Верстак
    .about = Придумать оснастку или приманку и связать её у лавки.
