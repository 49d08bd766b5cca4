bag-rod = Вудка
    .about = Гачок, наживка, глибина та решта снасті.
gear-name = Назва
gear-sharpen = Нагострити
gear-buy-and = Докупити й { $action }
unit-millimetres = { $value } мм
news-made = Готово: { $item } × { $count }
news-swim-taken-over = Суміш інша: попередня прикормка пропала.

## Assembly

socket-reel = Котушка
socket-line = Волосінь
socket-rig = Оснастка
socket-float = Поплавець
socket-cage = Годівниця
socket-leader = Повідець
socket-lure = Приманка
socket-hook = Гачок
socket-bait = Наживка
assembly-take-off = Зняти
assembly-nothing = Поставити нічого. Зазирніть до крамниці чи в рецепти.
assembly-reach = Закид
assembly-holds = Риба до
assembly-weakest = Слабка ланка
assembly-missing-blank = Вудлище зламане. Безплатна вудка — у «Комплектах».
assembly-missing-reel = Потрібна котушка.
assembly-missing-line = Потрібна волосінь.
assembly-missing-rig = Потрібна оснастка.
weakness-cracks = Бланк трісне!
weakness-no-hook = Немає гачка
weakness-no-bait = Нема на що клювати
weakness-overloaded = Бланк перевантажено
weakness-worn-blank = Бланк от-от зламається
weakness-underloaded = Бланк недовантажено
weakness-frayed = Волосінь стерлася
weakness-blunt = Гачок затупився
weakness-no-leader = Без повідця перекусять
weakness-line = Волосінь: { $strain }
kits-title = Комплекти
kits-save = Запам’ятати снасть у руках
kits-spare = Завжди задарма
kits-forget = Забути

## The item card

card-maker = Майстер: { $name }
card-made-of = Склад
card-used-in = Потрібно для
card-minutes = { $minutes } хв
figure-flow = Ловля
figure-reach = Закид
figure-seat = Котушки
figure-test = Тест
figure-durability = Запас підсічок
figure-small-fish = Клювання дрібної
figure-big-fish = Клювання великої
figure-drag = Фрикціон
figure-spool = Волосінь
figure-strain = Розрив
figure-visibility = Помітність
figure-wear = Знос
figure-smallest-reel = Котушка від
figure-protection = Захист від зубів
figure-bite = Клювання
figure-sharpness = Гострота
figure-hooks = Гачків
figure-baits = Наживок
figure-rhythm = Ритм ривків
figure-blade = Пелюстка
figure-colour = Забарвлення
figure-uses = Ресурс
figure-slots = Комірок
figure-grid = Розмір
figure-weight = Вага
figure-tied-with = У зборі
figure-link = Довжина повідця
figure-balance = Баланс
figure-self-hook = Самопідсікання
figure-snag = Зачепи
figure-nutrition = Поживність корму
figure-fraction = Фракція
figure-ceiling = Межа сили
figure-lasts = Діє
rod-flow-float = На поплавець
rod-flow-bottom = З дна
rod-flow-active = На приманку
lure-shade-natural = На сонце
lure-shade-bright = На сутінки
lure-shade-dark = На ніч
lure-balance-nose = У голові
lure-balance-centre = По центру
lure-balance-tail = У хвості

## Refusals

refusal-not-at-stall = Це роблять біля крамниці.
refusal-out-of-throw = Туди прикормку не докинути.
hitch-no-socket = Сюди це не ставиться.
hitch-seat = На цей бланк стають котушки { $sizes }.
hitch-reel-first = Спершу котушка: волосінь намотують на неї.
hitch-spool = Затовста: шпуля тримає до { $most }.
hitch-jig = Мормишка — лише для зимової вудки.
hitch-no-base = Без базової прикормки суміші не вийде.
hitch-bowl-full = Миска повна.
hitch-not-food = У прикормку не годиться: { $item }.
hitch-lacks = Бракує: { $item } × { $short }.
hitch-too-dear = { $short ->
    [one] Бракує { $short } монети.
    *[other] Бракує { $short } монет.
    }
hitch-not-traded = Цим у крамниці не торгують.
hitch-rank = З’явиться, коли відкриєте водойму № { $waters }.
hitch-no-room = Снасті нікуди класти. Потрібна скринька, або продайте зайве.
hitch-box-full = Ця скринька повна.
hitch-not-tackle = Скринька — для волосіні, гачків, оснасток і наживок.
hitch-rack-full = Більше вудлищ не донести.
hitch-too-many-boxes = Більше скриньок не донести.
hitch-too-many-kits = Спершу забудьте один із комплектів.
hitch-no-better = Ваш садок не менший.
hitch-last-rod = Останню вудку не продають.
hitch-not-worn = Усе й так як нове.
hitch-broken = Цього вже не полагодити.
hitch-does-not-fit = Сюди рибина не ляже.
hitch-too-big = На живця годиться рибка до { $most }.
