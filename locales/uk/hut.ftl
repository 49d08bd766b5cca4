item-tank_mini = Мініакваріум
    .about = П’ять рибинок для хати. Доглядати не треба.
item-tank_large = Акваріум
    .about = Шість риб будь-якого розміру й місце для нересту.

## Кімната

use-hut = Зайти
hut-door = Двері
hut-go-out = Вийти
hut-bed = Ліжко
hut-sleep = Спати
hut-stand-left = Тумба біля грубки: місце для акваріума
hut-stand-right = Тумба біля ліжка: місце для акваріума
hut-stand-table = Стіл: місце для мініакваріума
hut-stand-shelf = Полиця: місце для мініакваріума
hut-plaque = Дошка { $number }: місце для трофея
hut-look = Зазирнути
hut-place = Поставити
hut-mount = Почепити
hut-take-down = Зняти

## Вибір

hut-choose-tank = Поставити акваріум
    .none = Вільного немає. Змайструй його або купи в ятці.
hut-carried = Той, що носиш із собою
hut-choose-resident = Кого оселимо?
    .none = У садку порожньо. Залиш собі рибу чи живність із раколовки та принеси додому.
hut-choose-pair = Яку пару?
    .none = У садку немає дорослих самиці й самця одного виду.
hut-choose-food = Корм
    .none = Немає ні наживки, ні прикормки.
hut-choose-module = Обладнання
hut-choose-hat = Капелюхи
hut-choose-trophy = На стіну (потім можна зняти)
    .none = У садку порожньо. Принеси рибу, якою не сором хвалитися.
hut-food-lasts = Порції стає на { $hours } год.
hut-food-liked = Порції стає на { $hours } год. Улюблений корм: потомство виросте більшим.
hut-hat-buy = Купи раз і надівай на будь-кого.
hut-feat-creature = Осели в акваріумі когось із раколовки.
hut-feat-hatch = Виведи перших мальків.
hut-feat-morph = Виведи мальків рідкісної масті.
hut-feat-trophy = Почепи на стіну рибу трофейної ваги.
hat-none = Без капелюха
hat-straw = Бриль
hat-bobble = Шапка з бомбоном
hat-top = Циліндр
hat-sailor = Капітанський кашкет
hat-party = Святковий ковпак
hat-wizard = Капелюх чарівника
hat-crown = Корона

## Акваріум

hut-add = Оселити
hut-take-out = Вийняти
hut-hat = Капелюх
hut-feed = Погодувати
hut-change-water = Замінити воду
hut-hours = { $hours } год
hut-watch = Милуватися
hut-lift = Забрати
hut-next-tank = Інший акваріум
hut-module-empty = Місце для обладнання. Годиться все, що ставлять у ставок.
hut-module-aerator = Вода псується вдвічі повільніше.
hut-module-snag_pile = Ховає ікру, тож батьків можна не відсаджувати.
hut-module-gravel_bed = Мальків у півтора раза більше.
hut-module-fish_feeder = Корм не закінчується.
hut-module-pond_lamp = Другий шанс на рідкісну масть у кожному виводку.
hut-creature-cleans = Чистить воду
hut-immature = Замала для нересту
hut-legend = Легенд не розводять
hut-bred = Виведена тобою
hut-keep-creature = В акваріум
hut-creature-kept = У відерці, чекає на акваріум
sex-female = самиця
sex-male = самець
shade-darkest = Дуже темний тон
shade-dark = Темний тон
shade-plain = Звичайний тон
shade-pale = Світлий тон
shade-palest = Блідий тон
morph-gilded = Позолота
morph-albino = Альбінос
morph-midnight = Опівніч
morph-calico = Ситець

## Розведення

hut-stage-none = Розведення
    .next = Усе готово. Ікра буде за { $hours } год.
hut-stage-courting = Шлюбні ігри
    .next = Ікра буде за { $hours } год.
hut-stage-roe = Ікра
    .next = Мальки будуть за { $hours } год.
hut-stage-fry = Мальки
    .next = Забери їх або годуй ще { $hours } год, щоб виростити одного тут.
hut-grown = Підросли: час у ставок.
hut-need-pair = Самиця й самець
    .how = Осели самицю й самця одного виду.
hut-need-mature = Обоє дорослі
    .from = Обоє від { $weight }
    .how = Хтось із пари замалий. Упіймай більшого.
hut-need-season = Пора нересту
    .how = Дочекайся її або поспи до тієї пори.
hut-need-food = Корм
    .how = Погодуй. Голодні просто чекають.
hut-need-water = Чиста вода
    .how = Заміни воду. У каламутній вони просто чекають.
hut-need-peace = Батьків відсаджено
    .how = Відсади батьків або поклади корчі, щоб сховати ікру.
hut-spawns-spring = Нерест навесні
hut-spawns-summer = Нерест улітку
hut-spawns-autumn = Нерест восени
hut-spawns-winter = Нерест узимку
hut-fry-count = { $count ->
    [one] { $count } мальок
    [few] { $count } мальки
   *[many] { $count } мальків
}
hut-fry-size = Виростуть до { $weight }
hut-breed = Підсадити пару
hut-sleep-until-hatched = Спати до мальків
hut-collect = Пересадити в банку
hut-rear = Виростити одного тут

hut-news-courted = Удома почалися шлюбні ігри: { $name }
hut-news-spawned = В акваріумі ікра: { $name }
hut-news-hatched = Вилупилися мальки: { $name }
hut-news-morph = Вилупилися мальки рідкісної масті: { $name }
hut-news-collected = Мальки в банці, випусти їх у ставок: { $name }
hut-news-hat = Обновка для риб: { $hat }

hut-refusal-away = Це можна зробити лише вдома.
hut-refusal-taken = Місце зайняте.
hut-refusal-wrong-stand = Цей акваріум сюди не стане.
hut-refusal-full = В акваріумі більше немає місця.
hut-refusal-too-big = Не вміститься. Сюди годиться риба до { $weight } і живність до { $length }.
hut-refusal-large-only = Мініакваріуму це не треба.
hut-refusal-not-food = Такого в акваріумі не їстимуть.
hut-refusal-sated = Корму й так удосталь.
hut-refusal-clean = Вода й так свіжа.
hut-refusal-modules-full = Більше обладнання не вміститься.
hut-refusal-fitted = Таке тут уже стоїть.
hut-refusal-no-pair = Тут немає пари, нема чого чекати.
hut-refusal-no-fry = Мальків ще немає.
hut-refusal-too-young = Ще малі. Погодуй їх довше.
hut-refusal-one-reared = В акваріумі виросте лише один із виводка. Решті потрібен ставок.
hut-refusal-hat-not-owned = Цього капелюха в тебе ще немає.
hut-refusal-hat-owned = Такий капелюх у тебе вже є.
