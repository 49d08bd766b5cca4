bag-tales = Бувальщини
    .about = Легенди, риби з іменами та хто йде на який ритм.
tales-legends = Легенди
tales-named = Іменні
tales-table = Ритми

tales-water = Живе
tales-odds = Шанс
tales-one-in = 1 клювання з { $n }
tales-trail = Дедалі ближче
tales-best = Твій рекорд
tales-conditions = Клюне, лише коли стоять усі позначки:
tales-trail-about = З усіма позначками кожне клювання може бути легендою і заповнює шкалу. Повна шкала — візьме напевно.
tales-caught-about = Вона вже була у твоїх руках. Може, вийде й знову.
tales-ask = Розпитати рибалку

gate-lure-light = Приманка легка для твого вудлища
gate-lure-normal = Приманка середня для твого вудлища
gate-lure-heavy = Приманка важка для твого вудлища
gate-casts = Зроби за весь час закидів: понад { $n }
gate-even = Один закид проводжає, на наступному бере
gate-cadence = Такий ритм:
gate-trolling-slow = Веди приманку за човном на малому ходу
gate-trolling-fast = Веди за човном швидко: затягни фрикціон
gate-fed = Лови на підгодованому місці
gate-live-bait = Лови на живця
gate-ice = Лови з криги
gate-tide = Лови під час припливу
gate-full-moon = Лови під час повні

tales-stirred = Слідом розвернулося щось величезне…
tales-rose = Вода здибилася. Це легенда!
tales-rumoured = Нове про легенду. { $condition }
tales-now-known = Тепер відомо, { $topic }.
tales-glimpsed = Он яка спина з’явилася! Цю рибу тут знають на ім’я: { $name }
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
