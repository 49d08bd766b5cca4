## The workbench

station-rigs = Оснастки
station-lures = Приманки
station-form = Тип
    .help = Кожен тип має свою вагу і свою рибу. Затемнені з’являться з новими водоймами.
station-weight = Вага
    .help = Тримай стрілку в зеленій зоні: легке летить недалеко, важке перевантажує вудлище. На важку приманку бере більша риба.
station-hook = Гачок
    .help = Що більший номер, то менший гачок. Купувати його не треба: його зроблять тут-таки із заліза.
station-treble = Трійник: годиться для всякої риби
station-dye = Колір
    .help = Дібраний до світла колір додає клювань, а невдалий — відбирає.
    .choice = { $dye }: { $light }
station-undyed = Без фарби: за будь-якого світла
station-light-natural = на сонце
station-light-bright = на сутінки
station-light-dark = на ніч
station-drawer = Тонке налаштування
    .help = В оснастки — довжина повідця, у приманки — баланс. В одному виграєш, в іншому поступишся.
station-link-note = На довгому повідці наживка лежить природно. На короткому риба швидше впирається в грузило і засікається сама.
station-blade-note = Пелюстка № { $size }: більша виблискує дужче.
station-maker = Ім’я майстра
station-tie = Зробити
station-reach = Дальність закиду
station-too-light = залегка, { $reach }
station-too-heavy = заважка, { $reach }
station-cracks = трісне
station-suits = Кому тут підійде
station-suits-none = Жодній зі знайомих тобі тутешніх риб.

## The groundbait bowl

bag-groundbait = Прикормка
    .about = Замішати корм, що привабить потрібну рибу.
bowl-slot = Комірка { $number }
bowl-add = Додати
bowl-take-out = Вийняти
bowl-empty = Заново
bowl-stir = Замішати
bowl-legend = Далі за мітку — клює краще.
bowl-eats = Шукає у прикормці
bowl-eats-nothing = Добавок не любить: вистачить базової прикормки.
bowl-figures = Суміш
    .help = Грубий помел вабить велику рибу й лежить довше. Що ситніша й різноманітніша суміш, то вона сильніша й то частіше клює. Стрілки — смак обраної риби.
bowl-grind = Помел
bowl-richness = Ситність
bowl-ceiling = Сила корму
bowl-cloud = Колір
bowl-yield = { $portions ->
    [one] { $portions } порція на { $minutes } хв
    [few] { $portions } порції по { $minutes } хв
    [many] { $portions } порцій по { $minutes } хв
    *[other] { $portions } порції по { $minutes } хв
    }
bowl-dye-note = Фарбує воду там, куди кинеш. Рибі байдуже.
bowl-from-pantry = Найкраще з твоїх запасів
bowl-from-stall = Найкраще, якщо докупити
bowl-no-base = У тебе немає базової прикормки
bowl-nobody-known = Упіймай рибу — дізнаєшся її смаки, і для неї знайдеться рецепт.

bag-station = Оснастки й приманки
    .about = Вигадати оснастку чи приманку і зробити її біля ятки.
