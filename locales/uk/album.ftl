bag-album = Альбом
    .about = Усі впіймані риби та силуети решти.

album-traps = Раколовки
album-total = Знайдено { $found } із { $total }
album-unknown = Ще не впіймана
album-unknown-kind = Новий вид: { $fish }
album-open-card = Картка
album-details = Докладніше
album-description = Опис
album-pin = Обрати ціллю
album-unpin = Зняти ціль
album-plan = Як упіймати
album-save = Знімок
album-filter-all = Фільтр: усі
album-filter-missing = Фільтр: не впіймані
album-filter-biting = Фільтр: клюють
album-none-missing = На цій сторінці впіймано всіх.
album-none-biting = З тих, чиї години ти знаєш, зараз ніхто не клює.

album-reward = Нагорода
album-reward-claim = Забрати
album-reward-taken = Отримано
album-reward-about = За повну сторінку: { $gift } та { $coins ->
        [one] { $coins } монета
        [few] { $coins } монети
        [many] { $coins } монет
       *[other] { $coins } монети
    }
album-page-full = Сторінку зібрано! В альбомі чекає нагорода.
album-reward-got = Твоя нагорода: { $gift } та { $coins ->
        [one] { $coins } монета
        [few] { $coins } монети
        [many] { $coins } монет
       *[other] { $coins } монети
    }
refusal-page-not-full = На цій сторінці ще бракує: { $missing }
refusal-reward-taken = Цю нагороду вже отримано.

album-best = Рекорд
album-caught = Упіймано
album-trophy-from = Трофей від
album-first = Перший улов
album-first-when = { $date }, { $time }, рік { $year }
album-weight-and-length = { $weight } · { $length }
album-by-hour = Коли клює
album-by-season = За сезонами
album-by-weather = За погодою
album-not-learned = Поки невідомо
album-clues = Прикмети
album-count = { $found } із { $total }
album-clues-about = Риба, що підійшла до наживки й відпливла, лишає прикмету. Силует теж підказка.
album-trail = Вистежування
album-suits = Снасть під прикмети
album-fresh = Прісна вода
album-salt = Солона вода
album-creature-unknown = Ще не впіймано
album-creature-hint = Постав раколовку у воду й навідайся згодом.
album-grows-to = Виростає до
album-contents = Зміст
album-page-previous = Попередня сторінка
album-page-next = Наступна сторінка
album-next-star = зірка: { $weight }
album-stars = Кожен вид має три зірки. Упіймай важчу рибину — дістанеш наступну.

# An uncaught fish. $want is in the nominative.
summary-haunt = Її місце — { $want }.
summary-bait = Найбільше їй смакує { $want }.
summary-hours = Її час — { $want }.
summary-layer = Годується { $want }.
summary-hook = Їй пасує { $want }.
summary-nothing = Поки що відомий лише її силует.
summary-little = Дещо про неї відомо, та ні місця, ні наживки ти не знаєш.
summary-try-anything = Міняй наживку, глибину й місце. Риба, що глянула й відпливла, лишає прикмету.
summary-try-places = Пройдися з цією наживкою берегом, закидай і близько, і далеко.
summary-try-baits = Іди туди й перебирай наживки. Кожна відмова — прикмета.
summary-try-it = Цього вже досить. Обери її ціллю і приходь туди з цією наживкою.
summary-try-legend = Легенда випадково не клює. Розпитай про неї в ятці.

creature-about-pond_snail = Пасеться на водоростях і час від часу спливає ковтнути повітря.
creature-about-swan_mussel = Проціджує за день кілька відер води. Інших планів не має.
creature-about-diving_beetle = Гребе задніми ногами й носить бульбашку повітря під надкрилами.
creature-about-crayfish = Ходить уперед, а тікає задки. Де він, там вода чиста.
creature-about-newt = Дракон завдовжки з палець. Гребінь відрощує до весни.
creature-about-shrimp = Самі вуса. Зустрітися з нею мріє все море.
creature-about-hermit_crab = Живе в чужій мушлі й завжди напитує просторішу.
creature-about-shore_crab = У пастку лізе першим і ладен за неї битися.
creature-about-starfish = Ходить на сотнях крихітних ніжок і відрощує втрачений промінь.
creature-about-lobster = Однією клешнею трощить, другою ріже. Червоний він лише на тарілці.

catch-keep = У садок
    .about = Рибу із садка можна продати.
catch-release = Відпустити
    .about = Відпущена теж іде в альбом.
catch-wanted-by = { $name } чекає таку
catch-wanted-for-the-order = Годиться для замовлення
catch-stamp-new = НОВИЙ ВИД
catch-stamp-record = РЕКОРД
catch-stamp-rematch = РЕВАНШ
catch-stamp-foul = ЗАБАГРЕНА
catch-grade-prime = Добірна
    .about = Велика як для свого виду. У ятці за таку платять більше.
catch-grade-trophy = Трофей
    .about = Одна з найбільших у своєму виді. За такі в ятці платять найбільше.
catch-page = { $water }: { $found } із { $total }
catch-best = Твій рекорд: { $weight }
catch-old-best = Попередній рекорд: { $weight }
catch-foul = Гачок був не в роті: не зараховується.
mark-foul = Забагрена
catch-rematch = Та це ж { $nickname }!
catch-experience = +{ $points } досвіду

poster-title = Альбом «{ $seed }» · видів: { $count }
catch-extra = І ще: { $name }, { $weight }
album-previous = Попередня риба
album-next = Наступна риба
