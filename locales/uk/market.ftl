refusal-order-short = Для замовлення бракує риби.
refusal-order-filled = Сьогоднішнє замовлення вже здано.
refusal-nothing-to-gather = Тут нема чого збирати.
refusal-regrowing = Поки порожньо. Зазирни після { $time }.
refusal-not-at-fire = Для цього потрібне вогнище.

## The stall

shelf-order = Замовлення
shelf-rumours = Чутки
shelf-bundles = Набори
stall-fill-order = Здати замовлення
stall-favour = Улюблена
stall-spared = Відкладена. Ще раз — продам.
net-fillet = Порізати
market-demand = Попит { $share }
market-after = стане { $share }
market-now = зараз
market-tomorrow = за добу
market-board = Ринок
market-about = З кожною проданою рибиною її вид дешевшає. За добу ціна майже повертається.
order-title = Замовлення дня
order-terms = { $count } шт., кожна від { $least }
order-until = До півночі. Ні то й ні.
order-filled = Здано. Опівночі буде нове.
order-needs = Щоб упіймати
rumour-buy = Послухати
rumour-next = Далі: { $topic }
rumour-gate = коли вона виходить
rumour-all-told = Більше і я не знаю.
bundle-rod = { $rod } у зборі
bundle-apart = Окремо вийшло б { $coins }.
bundle-kit_float = Поплавцевий набір
bundle-kit_pike = Набір на хижака
bundle-kit_carp = Набір короп’ятника
bundle-kit_sea = Морський набір
pots-unwanted = { $length } · поки не беруть

## The fisherman at his counter. In English he is dry, in Russian he grumbles, and in Ukrainian he teases.

says-hello-1 = О, кого я бачу! А я вже думав, тебе риба зловила.
says-hello-2 = Дивися, дивися. За погляд поки не беру.
says-hello-3 = Я не дрімав. Я дуже повільно кліпав.
says-dawn = Хто рано встає, тому я продаю.
says-dusk = Надвечір клює, а ти до мене? Зворушливо.
says-night = Зачинено. Але для тебе — хай уже.
says-rain = Ховайся під дашок. Тобі вже рости не треба.
says-thunder = Гримить! Вудку нижче, ти ж не громовідвід.
says-fog = Це ти чи чапля? Чаплям не продаю.
says-snow = Ніс червоний, як поплавець. Тобі личить.
says-catch = Ану показуй. Окуляри вдягати чи й так побачу?
says-no-fish = Який чистий садок! Шкода й рибою бруднити.
says-order = Добрі люди просять. І платять утричі, диваки.
says-order-ready = А що це в садку? Чи не моє замовлення?
says-order-filled = Як в аптеці. Скажу, що сам наловив.
says-no-order = На сьогодні всі ситі. Навіть я.
says-rumours = Я не пліткую, я консультую. І, на диво, не брешу.
says-bundles = Усе зв’язано, тільки закинь. І на десятину дешевше.
says-rods = Ловить не вудка, а рибалка. Але ти бери, бери.
says-lines = На тонку клює, товстою витягнеш. Отака халепа.
says-rigs = Гострим кінцем — до риби. Це я про всяк випадок.
says-baits = Черв’як задарма. Решта — для риби з манерами.
says-materials = Власноруч вийде дешевше. Тільки я тобі цього не казав.
says-tools = Відкриєш нову воду — привезу новий крам.
says-sell = За вживане даю чверть. Спогади лишай собі.
says-traded-in = Наступному скажу, що воно щасливе.
says-sold-1 = Бачив я і менших. Щоправда, в банці.
says-sold-2 = Свіженька! Рахуй монети, я відвернуся.
says-sold-3 = Непогано. Ще трохи — і почну вітатися першим.
says-glut = Село на неї вже дивитися не може. Лови іншу.
says-bought-1 = Гарний вибір. Сам дивуюся.
says-bought-2 = Бережи. На тутешніх вербах такого вже повно.
says-bought-3 = Ні хвоста, ні луски!
says-told-1 = Тільки цить. Риба підслуховує.
says-told-2 = Я до цього десять років ішов. А ти — три кроки.
says-told-3 = Щира правда. Аж самому незвично.
says-too-dear = У борг не даю. Гроші он там плавають.

## Forage and the campfire

forage-soil = Копнути землю
forage-silt = Промити мул
forage-compost = Розворушити компост
forage-grass = Нарвати колосся
fire-title = Біля вогнища
fire-rest = Відпочити
fire-fillet = Порізати рибу
fire-recovery = Приплив сил
fire-lasts = Стане на
fire-hours = { $hours } год
fire-fills = Ситість
dish-grilled = Риба на рожні
    .eaten = Гаряче, з димком. На виважуванні сили повертатимуться швидше.
dish-soup = Юшка
    .eaten = Цілий казанок! На виважуванні сили повертатимуться вдвічі швидше.
dish-smoked = Копчена риба
    .eaten = Стане на цілу добу. На виважуванні сили повертатимуться швидше.
news-hungry = Хочеться їсти, сили повертаються повільно. Приготуй рибу на вогнищі.
