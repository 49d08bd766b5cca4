item-tank_mini = Мини-аквариум
    .about = Пять рыбёшек для дома. Ухода не просит.
item-tank_large = Аквариум
    .about = Шесть рыб любого размера и место для нереста.

## Комната

use-hut = Войти
hut-door = Дверь
hut-go-out = Выйти
hut-bed = Кровать
hut-sleep = Спать
hut-stand-left = Тумба у печки: место для аквариума
hut-stand-right = Тумба у кровати: место для аквариума
hut-stand-table = Стол: место для мини-аквариума
hut-stand-shelf = Полка: место для мини-аквариума
hut-plaque = Доска { $number }: место для трофея
hut-look = Заглянуть
hut-place = Поставить
hut-mount = Повесить
hut-take-down = Снять

## Выбор

hut-choose-tank = Поставить аквариум
    .none = Свободного нет. Смастери его или купи в лавке.
hut-carried = Тот, что у тебя с собой
hut-choose-resident = Кого поселим?
    .none = В садке пусто. Оставь себе рыбу или живность из раколовки и принеси домой.
hut-choose-pair = Какую пару?
    .none = В садке нет взрослых самки и самца одного вида.
hut-choose-food = Корм
    .none = Нет ни наживки, ни прикормки.
hut-choose-module = Оборудование
hut-choose-hat = Шляпы
hut-choose-trophy = На стену (потом можно снять)
    .none = В садке пусто. Принеси рыбу, которой не стыдно похвастать.
hut-food-lasts = Порции хватает на { $hours } ч.
hut-food-liked = Порции хватает на { $hours } ч. Любимый корм: потомство вырастет крупнее.
hut-hat-buy = Купи один раз и надевай на кого угодно.
hut-feat-creature = Посели в аквариум кого-нибудь из раколовки.
hut-feat-hatch = Выведи первых мальков.
hut-feat-morph = Выведи мальков редкого окраса.
hut-feat-trophy = Повесь на стену рыбу трофейного веса.
hat-none = Без шляпы
hat-straw = Соломенная шляпа
hat-bobble = Шапка с помпоном
hat-top = Цилиндр
hat-sailor = Капитанская фуражка
hat-party = Праздничный колпак
hat-wizard = Шляпа волшебника
hat-crown = Корона

## Аквариум

hut-add = Поселить
hut-take-out = Вынуть
hut-hat = Шляпа
hut-feed = Покормить
hut-change-water = Сменить воду
hut-hours = { $hours } ч
hut-watch = Любоваться
hut-lift = Забрать
hut-next-tank = Другой аквариум
hut-module-empty = Место для оборудования. Подойдёт всё, что ставят в пруд.
hut-module-aerator = Вода портится вдвое медленнее.
hut-module-snag_pile = Укрывает икру, и родителей можно не отсаживать.
hut-module-gravel_bed = Мальков в полтора раза больше.
hut-module-fish_feeder = Корм не кончается.
hut-module-pond_lamp = Второй шанс на редкий окрас в каждом выводке.
hut-creature-cleans = Чистит воду
hut-immature = Для нереста ещё рано
hut-legend = Легенд не разводят
hut-bred = Выведена тобой
hut-keep-creature = В аквариум
hut-creature-kept = В ведёрке, ждёт аквариума
sex-female = самка
sex-male = самец
shade-darkest = Очень тёмный окрас
shade-dark = Тёмный окрас
shade-plain = Обычный окрас
shade-pale = Светлый окрас
shade-palest = Бледный окрас
morph-gilded = Позолота
morph-albino = Альбинос
morph-midnight = Полночь
morph-calico = Ситец

## Разведение

hut-stage-none = Разведение
    .next = Всё готово. Икра будет через { $hours } ч.
hut-stage-courting = Брачные игры
    .next = Икра будет через { $hours } ч.
hut-stage-roe = Икра
    .next = Мальки будут через { $hours } ч.
hut-stage-fry = Мальки
    .next = Забери их или корми ещё { $hours } ч, чтобы вырастить одного здесь.
hut-grown = Подросли: пора в пруд.
hut-need-pair = Самка и самец
    .how = Посели самку и самца одного вида.
hut-need-mature = Оба взрослые
    .from = Оба от { $weight }
    .how = Один из пары мелковат. Поймай покрупнее.
hut-need-season = Пора нереста
    .how = Дождись её или поспи до той поры.
hut-need-food = Корм
    .how = Покорми. Голодные просто ждут.
hut-need-water = Чистая вода
    .how = Смени воду. В мутной они просто ждут.
hut-need-peace = Родители отсажены
    .how = Отсади родителей или укрой икру коряжником.
hut-spawns-spring = Нерест весной
hut-spawns-summer = Нерест летом
hut-spawns-autumn = Нерест осенью
hut-spawns-winter = Нерест зимой
hut-fry-count = { $count ->
    [one] { $count } малёк
    [few] { $count } малька
   *[many] { $count } мальков
}
hut-fry-size = Вырастут до { $weight }
hut-breed = Посадить пару
hut-sleep-until-hatched = Спать до мальков
hut-collect = Пересадить в банку
hut-rear = Вырастить одного здесь

hut-news-courted = Дома начались брачные игры: { $name }
hut-news-spawned = В аквариуме икра: { $name }
hut-news-hatched = Вывелись мальки: { $name }
hut-news-morph = Вывелись мальки редкого окраса: { $name }
hut-news-collected = Мальки в банке, выпусти их в пруд: { $name }
hut-news-hat = Новая шляпка для рыб в аквариуме: { $hat }

hut-refusal-away = Это можно сделать только дома.
hut-refusal-taken = Место занято.
hut-refusal-wrong-stand = Этот аквариум сюда не встанет.
hut-refusal-full = В аквариуме больше нет места.
hut-refusal-too-big = Не поместится. Сюда годится рыба до { $weight } и живность до { $length }.
hut-refusal-large-only = Мини-аквариуму это ни к чему.
hut-refusal-not-food = Такое в аквариуме есть не станут.
hut-refusal-sated = Корма и так вдоволь.
hut-refusal-clean = Вода и так свежая.
hut-refusal-modules-full = Больше оборудования не поместится.
hut-refusal-fitted = Такое здесь уже стоит.
hut-refusal-no-pair = Здесь нет пары, ждать нечего.
hut-refusal-no-fry = Мальков ещё нет.
hut-refusal-too-young = Они ещё малы. Корми, пусть растут.
hut-refusal-one-reared = В аквариуме вырастет только один из выводка. Остальным нужен пруд.
hut-refusal-hat-not-owned = Этой шляпы у тебя ещё нет.
hut-refusal-hat-owned = Такая шляпа у тебя уже есть.
