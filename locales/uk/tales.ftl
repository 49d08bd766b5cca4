bag-tales = Бувальщини
    .about = Легенди, риби з іменами та хто йде на який ритм.
tales-legends = Легенди
tales-named = Іменні
tales-table = Ритми

tales-water = Живе
tales-odds = Шанс
tales-one-in = 1 клювання з { $n }
tales-trail = Вистежування
tales-best = Твій рекорд
tales-conditions = Усе має збігтися під час клювання:
tales-trail-about = Кожне таке клювання заповнює шкалу. Заповниться — легенда точно візьме.
tales-caught-about = Вона вже була у твоїх руках. Може, вийде й знову.
tales-ask = Розпитати рибалку

gate-lure-light = Легка для вудлища приманка
gate-lure-normal = Середня для вудлища приманка
gate-lure-heavy = Важка для вудлища приманка
gate-casts = Усього закидів: понад { $n }
gate-even = Парний закид: приманку зносить уліво
gate-cadence = Такий ритм:
gate-trolling-slow = Тролінг на малому ходу
gate-trolling-fast = Швидкий тролінг: затягни фрикціон
gate-fed = На підгодованому місці
gate-live-bait = На живця
gate-ice = З криги
gate-tide = Приплив
gate-full-moon = Повня

tales-stirred = Слідом розвернулося щось величезне…
tales-rose = Вода здибилася. Це легенда!
tales-rumoured = Нове про легенду. { $condition }
tales-now-known = Тепер відомо, { $topic }.
tales-glimpsed = Оце спина! Та це ж { $name }
tales-landed = { $name } у твоїх руках!

tales-old-ones = Старожили
    .about = Кожен переріс свій вид і часом скидається на своєму місці.
tales-got-away = Зірвалися
    .about = Чекають там, де зійшли з гачка.
tales-none-got-away = Жодна велика риба від тебе ще не втекла.

named-miller = Мірошник
named-ferryman = Поромник
named-widow = Болотяниця
named-hermit = Самітник
named-smuggler = Пачкар
named-bosun = Боцман
named-bishop = Водяник
named-one_eye = Одноокий

tales-table-about = Зіграй ритм на далекому закиді й мотай далі: клюне швидше, а потрібна риба — вчетверо ймовірніша. Легка приманка чи важка, залежить від вудлища.
tales-in-hand = у руках
lure-class-light = Легка
lure-class-normal = Середня
lure-class-heavy = Важка
band-common = Тихо, стоп, тихо
band-uncommon = Хутко, стоп, хутко
band-rare = Хутко, тихо, стоп
band-rarest = Стоп, тихо, стоп, хутко
