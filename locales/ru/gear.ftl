bag-rod = Удочка
    .about = Крючок, насадка, глубина и вся остальная снасть.
gear-name = Название
gear-sharpen = Заточить
gear-buy-and = Докупить и { $action }
unit-millimetres = { $value } мм
news-made = Готово: { $item } × { $count }
news-swim-taken-over = Смесь другая: прежняя прикормка пропала.

## Assembly

socket-reel = Катушка
socket-line = Леска
socket-rig = Оснастка
socket-float = Поплавок
socket-cage = Кормушка
socket-leader = Поводок
socket-lure = Приманка
socket-hook = Крючок
socket-bait = Насадка
assembly-take-off = Снять
assembly-nothing = Поставить нечего. Загляните в лавку или в рецепты.
assembly-reach = Заброс
assembly-holds = Рыба до
assembly-weakest = Слабое звено
assembly-missing-blank = Удилище сломано. Бесплатная удочка — в «Комплектах».
assembly-missing-reel = Нужна катушка.
assembly-missing-line = Нужна леска.
assembly-missing-rig = Нужна оснастка.
weakness-cracks = Бланк треснет!
weakness-no-hook = Нет крючка
weakness-no-bait = Клевать не на что
weakness-overloaded = Бланк перегружен
weakness-worn-blank = Бланк вот-вот сломается
weakness-underloaded = Бланк недогружен
weakness-frayed = Леска истёрлась
weakness-blunt = Крючок затупился
weakness-no-leader = Без поводка перекусят
weakness-line = Леска: { $strain }
kits-title = Комплекты
kits-save = Запомнить снасть в руках
kits-spare = Всегда бесплатно
kits-forget = Забыть

## The item card

card-maker = Мастер: { $name }
card-made-of = Состав
card-used-in = Нужно для
card-minutes = { $minutes } мин
figure-flow = Ловля
figure-reach = Заброс
figure-seat = Катушки
figure-test = Тест
figure-durability = Запас подсечек
figure-small-fish = Клёв мелочи
figure-big-fish = Клёв крупной
figure-drag = Фрикцион
figure-spool = Леска
figure-strain = Разрыв
figure-visibility = Заметность
figure-wear = Износ
figure-smallest-reel = Катушка от
figure-protection = Защита от зубов
figure-bite = Клёв
figure-sharpness = Острота
figure-hooks = Крючков
figure-baits = Насадок
figure-rhythm = Ритм рывков
figure-blade = Лепесток
figure-colour = Окрас
figure-uses = Ресурс
figure-slots = Ячеек
figure-grid = Размер
figure-weight = Вес
figure-tied-with = В сборе
figure-link = Длина поводка
figure-balance = Огрузка
figure-self-hook = Самоподсечка
figure-snag = Зацепы
figure-nutrition = Сытность корма
figure-fraction = Фракция
figure-ceiling = Предел силы
figure-lasts = Действует
rod-flow-float = На поплавок
rod-flow-bottom = Со дна
rod-flow-active = На приманку
lure-shade-natural = В солнце
lure-shade-bright = В сумерки
lure-shade-dark = На ночь
lure-balance-nose = В голове
lure-balance-centre = По центру
lure-balance-tail = В хвосте

## Refusals

refusal-not-at-stall = Это делают у лавки.
refusal-out-of-throw = Туда прикормку не добросить.
hitch-no-socket = Сюда это не ставится.
hitch-seat = На этот бланк встают катушки { $sizes }.
hitch-reel-first = Сначала катушка: леску мотают на неё.
hitch-spool = Слишком толстая: шпуля держит до { $most }.
hitch-jig = Мормышка — только для зимней удочки.
hitch-no-base = Без базовой прикормки смеси не выйдет.
hitch-bowl-full = Миска полна.
hitch-not-food = В прикормку не идёт: { $item }.
hitch-lacks = Не хватает: { $item } × { $short }.
hitch-too-dear = { $short ->
    [one] Не хватает { $short } монеты.
    *[other] Не хватает { $short } монет.
    }
hitch-not-traded = Этим в лавке не торгуют.
hitch-rank = Появится, когда откроете { $waters }-й водоём.
hitch-no-room = Снасти некуда класть. Нужен ящик, или продайте лишнее.
hitch-box-full = Этот ящик полон.
hitch-not-tackle = Ящик — для лесок, крючков, оснасток и насадок.
hitch-rack-full = Больше удилищ не унести.
hitch-too-many-boxes = Больше ящиков не унести.
hitch-too-many-kits = Сначала забудьте один из комплектов.
hitch-no-better = Ваш садок не меньше.
hitch-last-rod = Последнюю удочку не продают.
hitch-not-worn = Всё и так как новое.
hitch-broken = Это уже не починить.
hitch-does-not-fit = Сюда рыба не ляжет.
hitch-too-big = На живца годится рыбка до { $most }.
