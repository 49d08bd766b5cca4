bag-title = Рюкзак
bag-menu = Меню
bag-new = новое
bag-news = Новое! { $about }
bag-tackle = Снасти
    .about = Удочка в руках, комплекты и всё, что ты носишь с собой.
bag-workshop = Мастерская
    .about = Сделать и починить снасть, замесить прикормку.

ring-bait = Наживка
    .about = На другую наживку клюнет другая рыба.
    .on-the-bank = Что на крючке и сколько ещё осталось. Здесь можно сменить.
ring-hook = Крючок
    .about = Мелкой рыбе — мелкий крючок. Чем больше номер, тем он мельче.
    .on-the-bank = Крючок. Здесь можно привязать помельче или покрупнее.
ring-depth = Глубина
    .about = Где поплавок держит наживку. У каждой рыбы своя глубина.
    .on-the-bank = На какой глубине висит наживка. Здесь можно изменить.
ring-now = Сейчас
ring-hook-number = № { $number }
ring-empty = На замену ничего нет. Загляни в лавку.
ring-next-hook = На этой оснастке несколько крючков. Здесь можно перейти к следующему.
ring-whole-rod = Вся удочка

hud-coins = Твои монеты. За рыбу платят в лавке.
hud-net = Насколько полон садок. Продай улов в лавке, и место освободится.
barometer-falling = Давление падает, и рыба клюёт хорошо.
    .short = Давление падает
barometer-steady = Давление держится, клёв обычный.
    .short = Давление ровное
barometer-rising = Давление растёт, и рыба клюёт хуже.
    .short = Давление растёт

news-rested = { $time }. { $date }
news-thawed = Лёд тронулся. На берег!
news-frenzy = Рыба жадно клюёт: { $spot }
news-water-opened = На карте новый водоём: { $water }
news-level = Уровень рыболова: { $level }
news-level-point = Уровень { $level }! В дневнике ждёт очко навыков.

refusal-busy = Сначала вынь снасть из воды.
refusal-fish-on = Сначала вытащи рыбу.
refusal-unknown = Здесь такого нет.
refusal-already-there = Ты уже здесь.
refusal-water-closed = «{ $quest }»: поймай ещё { $missing ->
        [one] { $missing } вид
        [few] { $missing } вида
        [many] { $missing } видов
       *[other] { $missing } вида
    }, и дорога откроется.
refusal-not-this-year = Выбери час, который ещё впереди.
refusal-sandbox-only = Так можно только в песочнице.
