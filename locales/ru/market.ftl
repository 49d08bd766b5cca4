refusal-order-short = Для заказа не хватает рыбы.
refusal-order-filled = Сегодняшний заказ уже сдан.
refusal-nothing-to-gather = Здесь нечего собирать.
refusal-regrowing = Пока пусто. Загляни после { $time }.
refusal-not-at-fire = Для этого нужен костёр.

## The stall

shelf-order = Заказ
shelf-rumours = Слухи
shelf-bundles = Наборы
stall-fill-order = Сдать заказ
stall-favour = Любимая
stall-spared = Отложена. Ещё раз — продам.
net-fillet = Разделать
market-demand = Спрос { $share }
market-after = станет { $share }
market-now = сейчас
market-tomorrow = через сутки
market-board = Рынок
market-about = С каждой проданной рыбой её вид дешевеет. За сутки цена почти возвращается.
order-title = Заказ дня
order-terms = { $count } шт., каждая от { $least }
order-until = До полуночи. Нет так нет.
order-filled = Сдан. В полночь будет новый.
order-needs = Чтобы поймать
rumour-buy = Послушать
rumour-next = Дальше: { $topic }
rumour-gate = когда она выходит
rumour-all-told = Больше и я не знаю.
bundle-rod = { $rod } в сборе
bundle-apart = По отдельности вышло бы { $coins }.
bundle-kit_float = Набор поплавочника
bundle-kit_pike = Набор на хищника
bundle-kit_carp = Набор карпятника
bundle-kit_sea = Морской набор
pots-unwanted = { $length } · пока не берут

## The fisherman at his counter. In English he is dry, in Russian he grumbles, and in Ukrainian he teases.

says-hello-1 = А, это ты. Ну заходи, раз ноги принесли.
says-hello-2 = Смотреть смотри, а леску не путай.
says-hello-3 = Не сплю я. Воду слушаю.
says-dawn = На зорьке — и уже на ногах. Будет толк.
says-dusk = Вечерний клёв, а ты по лавкам ходишь.
says-night = Закрыто. Ну, чего тебе?
says-rain = Стань под навес. Рыбе-то что, она мокрая.
says-thunder = Гремит, а ты с удочкой. Голова садовая.
says-fog = Кто там в тумане? А. Тебе по старой цене.
says-snow = Уши-то прикрой. Новых не завезли.
says-catch = Выкладывай. Беру всякую, хвалю редко.
says-no-fish = Садок пустой. Воздух не принимаю.
says-order = Люди просят. Платят втрое, так что не зевай.
says-order-ready = Никак мой заказ в садке? Давай сюда.
says-order-filled = Всё по списку. Скажу, что сам поймал.
says-no-order = На сегодня все сыты. Завтра приходи.
says-rumours = Сплетен не держу. А что своими глазами видел, то денег стоит.
says-bundles = Сам собирал, сам вязал. Десятую долю скину, так и быть.
says-rods = Ловит не удочка, а руки. Но с хорошей рукам легче.
says-lines = На тонкую клюёт, на толстую вытащишь. Вот и думай.
says-rigs = Крючок по рыбе бери, а не по аппетиту.
says-baits = Червяк даром. Остальное для привередливых.
says-materials = Своими руками дешевле выйдет. Себе в убыток говорю.
says-tools = Откроешь новую воду — завезу новый товар.
says-sell = За подержанное даю четверть. И не торгуйся.
says-traded-in = Ладно, пристрою кому-нибудь.
says-sold-1 = Видал и похуже. Держи.
says-sold-2 = Свежая, и на том спасибо.
says-sold-3 = Недурно. Только не зазнавайся.
says-glut = Куда мне столько одинаковых? Лови другую.
says-bought-1 = Вещь хорошая. Не утопи.
says-bought-2 = Бери. На кусты только не вешай.
says-bought-3 = Что рыба утащит, назад не приму.
says-told-1 = Только я тебе ничего не говорил.
says-told-2 = Я до этого десять лет доходил. Запиши.
says-told-3 = Истинная правда. Сам проверял.
says-too-dear = В долг не даю. Рыба вон там.

## Forage and the campfire

forage-soil = Копнуть землю
forage-silt = Промыть ил
forage-compost = Разворошить компост
forage-grass = Нарвать колосьев
fire-title = У костра
fire-rest = Отдохнуть
fire-fillet = Разделать рыбу
fire-recovery = Прилив сил
fire-lasts = Хватит на
fire-hours = { $hours } ч
fire-fills = Сытость
dish-grilled = Рыба на прутике
    .eaten = Горячо, с дымком. На вываживании силы вернутся быстрее.
dish-soup = Уха
    .eaten = Целый котелок! На вываживании силы вернутся вдвое быстрее.
dish-smoked = Копчёная рыба
    .eaten = Хватит на целые сутки. На вываживании силы вернутся быстрее.
news-hungry = Хочется есть, силы возвращаются медленно. Приготовь рыбу на костре.
