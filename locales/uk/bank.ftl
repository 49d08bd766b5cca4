bag-title = Наплічник
bag-menu = Меню
    .about = Налаштування, збереження й вихід.
bag-more = Ще
    .about = Те, що знадобиться згодом. Зазирнути можна й зараз.
bag-new = нове

news-rested = { $time }. { $date }
news-thawed = Крига скресає. На берег!
news-frenzy = Риба жадібно клює: { $spot }
news-water-opened = На мапі нова водойма: { $water }
news-level = Рівень рибалки: { $level }

refusal-busy = Спершу витягни снасть із води.
refusal-fish-on = Спершу витягни рибу.
refusal-unknown = Тут такого немає.
refusal-already-there = Ти вже тут.
refusal-water-closed = «{ $quest }»: упіймай іще { $missing ->
        [one] { $missing } вид
        [few] { $missing } види
        [many] { $missing } видів
       *[other] { $missing } виду
    }, і дорога відкриється.
refusal-not-this-year = Обери годину, яка ще попереду.
refusal-sandbox-only = Так можна лише в пісочниці.
