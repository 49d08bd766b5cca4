bag-title = Наплічник
bag-menu = Меню
bag-new = нове
bag-news = Нове! { $about }
bag-tackle = Снасті
    .about = Вудка в руках, комплекти й усе, що ти носиш із собою.
bag-workshop = Майстерня
    .about = Зробити й полагодити снасть, замішати прикормку.

ring-bait = Наживка
    .about = На іншу наживку клюне інша риба.
    .on-the-bank = Що на гачку і скільки ще лишилося. Тут можна змінити.
ring-hook = Гачок
    .about = Дрібній рибі — дрібний гачок. Що більший номер, то він дрібніший.
    .on-the-bank = Гачок. Тут можна прив’язати менший чи більший.
ring-depth = Глибина
    .about = Де поплавець тримає наживку. Кожна риба має свою глибину.
    .on-the-bank = На якій глибині висить наживка. Тут можна змінити.
ring-now = Зараз
ring-hook-number = № { $number }
ring-empty = На заміну нічого немає. Зазирни до ятки.
ring-next-hook = На цій оснастці кілька гачків. Тут можна перейти до наступного.
ring-whole-rod = Уся вудка

hud-coins = Твої монети. За рибу платять у ятці.
hud-net = Наскільки повний садок. Продай улов у ятці, і місце звільниться.
barometer-falling = Тиск спадає, тож риба клює добре.
    .short = Тиск спадає
barometer-steady = Тиск тримається, клює як завжди.
    .short = Тиск рівний
barometer-rising = Тиск зростає, тож риба клює гірше.
    .short = Тиск зростає

news-rested = { $time }. { $date }
news-thawed = Крига скресає. На берег!
news-frenzy = Риба жадібно клює: { $spot }
news-water-opened = На мапі нова водойма: { $water }
news-level = Рівень рибалки: { $level }
news-level-point = Рівень { $level }! У щоденнику чекає бал навичок.

refusal-busy = Спершу витягни снасть із води.
refusal-fish-on = Спершу витягни рибу.
refusal-unknown = Тут такого немає.
refusal-already-there = Ти вже тут.
refusal-not-this-year = Обери годину, яка ще попереду.
refusal-sandbox-only = Так можна лише в пісочниці.
