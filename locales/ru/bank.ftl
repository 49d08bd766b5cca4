bag-title = Рюкзак
bag-menu = Меню
    .about = Настройки, сохранение и выход.
bag-more = Ещё
    .about = То, что пригодится позже. Заглянуть можно и сейчас.
bag-new = новое

news-rested = { $time }. { $date }
news-thawed = Лёд тронулся. На берег!
news-frenzy = Рыба жадно клюёт: { $spot }
news-water-opened = На карте новый водоём: { $water }
news-level = Уровень рыболова: { $level }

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
