## The workbench

station-rigs = Оснастки
station-lures = Приманки
station-form = Тип
    .help = У каждого типа свой вес и своя рыба. Затемнённые появятся с новыми водоёмами.
station-weight = Вес
    .help = Держи стрелку в зелёной зоне: лёгкое летит недалеко, тяжёлое перегружает удилище. На тяжёлую приманку берёт рыба крупнее.
station-hook = Крючок
    .help = Чем больше номер, тем мельче крючок. Покупать его не нужно: он делается здесь же из железа.
station-treble = Тройник: сойдёт для любой рыбы
station-dye = Цвет
    .help = Цвет, подобранный под свет, добавляет поклёвок, а неудачный — убавляет.
    .choice = { $dye }: { $light }
station-undyed = Без краски: при любом свете
station-light-natural = на солнце
station-light-bright = на сумерки
station-light-dark = на ночь
station-drawer = Тонкая настройка
    .help = У оснастки — длина поводка, у приманки — баланс. В одном выиграешь, в другом уступишь.
station-link-note = На длинном поводке наживка лежит естественно. На коротком рыба раньше упирается в груз и засекается сама.
station-blade-note = Лепесток № { $size }: крупный блестит ярче.
station-maker = Имя мастера
station-tie = Сделать
station-reach = Дальность заброса
station-too-light = недогруз, { $reach }
station-too-heavy = перегруз, { $reach }
station-cracks = треснет
station-suits = Кому здесь подойдёт
station-suits-none = Никому из знакомых тебе здешних рыб.

## The groundbait bowl

bag-groundbait = Прикормка
    .about = Замесить корм, который приманит нужную рыбу.
bowl-slot = Ячейка { $number }
bowl-add = Добавить
bowl-take-out = Убрать
bowl-empty = Заново
bowl-stir = Замесить
bowl-legend = Дальше метки — клёв лучше.
bowl-eats = Ищет в прикормке
bowl-eats-nothing = Добавок не любит: хватит базовой прикормки.
bowl-figures = Смесь
    .help = Крупный помол манит крупную рыбу и лежит дольше. Чем сытнее и разнообразнее смесь, тем она сильнее и тем чаще клюёт. Стрелки — вкус выбранной рыбы.
bowl-grind = Помол
bowl-richness = Сытность
bowl-ceiling = Сила корма
bowl-cloud = Цвет
bowl-yield = { $portions ->
    [one] { $portions } порция на { $minutes } мин
    [few] { $portions } порции по { $minutes } мин
    [many] { $portions } порций по { $minutes } мин
    *[other] { $portions } порции по { $minutes } мин
    }
bowl-dye-note = Красит воду там, куда бросишь. Рыбе всё равно.
bowl-from-pantry = Лучший рецепт из твоих запасов
bowl-from-stall = Лучший, если докупить в лавке
bowl-no-base = У тебя нет базовой прикормки
bowl-nobody-known = Поймай рыбу — узнаешь её вкусы, и для неё найдётся рецепт.

bag-station = Оснастки и приманки
    .about = Придумать оснастку или приманку и сделать её у лавки.
