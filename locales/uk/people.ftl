# The people of the valley. Nothing here may depend on whether the player is a man or a woman.

# Osip: see story.ftl.
person-osip = Осип
    .trade = дід-рибалка
    .talk = Побалакати з Осипом
remark-osip-night = Хто спить? Я? То я сомів лічу, дитино.
remark-osip-rain = Ллє, як на пропасть. А рибі хоч би що: вона змалку мокра.
remark-osip-lost = Утекла? { $weight }, кажуть. Нічого, до неділі в розповідях удвічі підросте.
remark-osip-catch = { $fish }, { $weight }! І я таке ловив. Тільки моє в човен не влазило.
remark-osip-hello = Побалакати? Оце єдине, що в мене задурно.
remark-osip-pond = Власний ставок! Мало тобі води в долині? Оце по-хазяйськи.
remark-osip-made = Кажуть, снасті своїми руками ладнаєш. Пустиш діда з торбами.
remark-osip-self = Мені б тільки той альбом знову в барвах побачити. Є кому показати.
remark-osip-thanks = О четвертій на маяку чай, до шостої мене виправляють. Краса, а не життя.

# Agatha is dry and exact, and speaks formally.
person-agatha = Агата
    .trade = доглядачка маяка
    .talk = Поговорити з Агатою
remark-agatha-night = Я пильную маяк, тож зараз у мене ніч. Кажіть стисло.
remark-agatha-rain = Від дощу пливе туш. Інших зауважень до нього не маю.
remark-agatha-lost = У вас зійшла риба: { $weight }. Запишіть негайно, доки не підросла.
remark-agatha-catch = { $fish }, { $length }. Сподіваюся, за лінійкою, а не з пам’яті.
remark-agatha-hello = Добридень. Ви затуляєте мені світло. А світло тут, прошу зважити, моє.
remark-agatha-pond = Ставок на нашому подвір’ї. Батько все збирався. Навіть заступа купив.
remark-agatha-made = Снасті робите власноруч. Вузли рівні. Отже, вчилися не в нього.
remark-agatha-self = Сто дванадцять сходинок, двічі за ніч. Жодного разу не вийшло інакше.
remark-agatha-thanks = Він не змовкає за чаєм. Я й забула, як це приємно — його не слухати.

# Marta never stops, and feeds everyone.
person-marta = Марта
    .trade = мірошничка
    .talk = Побалакати з Мартою
remark-marta-night = Тісто втекло?! Ой, це ти, серденько. А я лише на хвилиночку задрімала.
remark-marta-rain = Мерщій сюди, серденько! Ще крапля — і буде не борошно, а клейстер.
remark-marta-lost = Бачила, бачила. { $weight } — і тільки хвостом війнула! На ось окрайчик, з ним журитися легше.
remark-marta-catch = { $fish }! Та ще й { $weight }! Маслечка, кропцю — і в піч, доки Осип не бачить.
remark-marta-hello = Ніколи, серденько, ніколи: сорок паляниць у печі й мішок дірявий. Їсти хочеш?
remark-marta-pond = Свій ставочок! Їм би черствого хлібця, так у мене ж не залежується.
remark-marta-made = Своїми рученьками? Домашнє завжди краще. Хай кривеньке, аби своє.
remark-marta-self = Мама і млин тримала, і порибалити встигала. Ніяк не збагну, коли.
remark-marta-thanks = Я вчора цілих десять хвилин просиділа. І нічого не згоріло! Ну, майже.

# Bruno uses as few words as will do.
person-bruno = Бруно
    .trade = поромник
    .talk = Побалакати з Бруно
remark-bruno-night = Га? На той бік? Е. Наснилося.
remark-bruno-rain = Дощ. Буде більше річки.
remark-bruno-lost = Бачив. { $weight }. Що з воза впало — те попливло.
remark-bruno-catch = { $fish }. { $weight }. Еге ж. Добре.
remark-bruno-hello = Здоров. Тече собі.
remark-bruno-pond = Ставок, кажуть, маєш. Порома не треба? Та отож.
remark-bruno-made = Саморобне? Тримає? То й гаразд.
remark-bruno-self = Міст як міст. Тільки ж не вітається.
remark-bruno-thanks = Уранці дзвонив. З мосту помахали. Уже щось.

# Zoya is ten, and a scientist.
person-zoya = Зоя
    .trade = дослідниця, 10 років
    .talk = Поговорити із Зоєю
remark-zoya-night = Я не сплю! Я досліджую повіки зсередини.
remark-zoya-rain = Доведено: жаби дощ люблять. Також доведено: зошити — ні.
remark-zoya-lost = Зразок утік, { $weight }. Ваші слова я теж занотувала. У словнику їх чомусь немає.
remark-zoya-catch = { $fish }, { $length }! А зуби полічили? Зуби лічать ЗАВЖДИ.
remark-zoya-hello = Вітаю, колего. Туди не ставайте, там Остап. Він тритон.
remark-zoya-pond = У вас ВЛАСНИЙ ставок?! А мені дозволяють тільки відро.
remark-zoya-made = Ви самі майструєте прилади! Мій сачок — із бабусиної фіранки.
remark-zoya-self = Бабуся знає, де я. З точністю до плавнів.
remark-zoya-thanks = Бугая звуть Професор. Ми пишемо статтю. Він переважно стоїть.

# Felix hedges everything, as a forecast does.
person-felix = Фелікс
    .trade = метеоролог
    .talk = Поговорити з Феліксом
remark-felix-night = Ой! Темно, над ранок імовірний світанок. Я хропів? Подекуди?
remark-felix-rain = Не хочу лякати, але є певна ймовірність дощу.
remark-felix-lost = Орієнтовно { $weight }. Співчуваю. Я припускав, що зійде. Або ні.
remark-felix-catch = { $fish }, якщо не помиляюся. Десь { $weight }? Це, здається, переважно чудово.
remark-felix-hello = Добрий день. Тобто подекуди добрий, часом помірний.
remark-felix-pond = Власний ставок. І глибина відома наперед? Який це, мабуть, спокій.
remark-felix-made = Ви це самі зробили й отак просто довіряєте? Дивовижно.
remark-felix-self = Якось я пообіцяв сонце на весілля. Коровай знайшли в сусідній долині.
remark-felix-thanks = Увечері смеркне. Напевно-напевно! Ніяк не можу спинитися.

# Nina was on the stage, and has not left it.
person-nina = Ніна
    .trade = колишня акторка
    .talk = Поговорити з Ніною
remark-nina-night = Хто тут? Мій вихід? Ах, ні. То місяць знову грає головну роль.
remark-nina-rain = Небеса ридають, зіронько! І просто на мій капелюх.
remark-nina-lost = Пішла! { $weight } щирої трагедії! Тепер погляд у море й одна сльоза. Браво!
remark-nina-catch = { $fish }! { $weight }! Який вихід! Я знала тенорів, значно менш виразних.
remark-nina-hello = Зіронько! Сьогодні море винесло мені ложку, пів стільця і вас.
remark-nina-pond = Власний ставок! Камерна сцена, і глядач не втече. Заздрю.
remark-nina-made = Ви самі робите реквізит! У нас для цього був чоловік. Він усе губив.
remark-nina-self = Тридцять років я помирала щовечора, у неділю двічі. Тепер дихаю морем.
remark-nina-thanks = Я знову йому написала. Одинадцять сторінок! Може, навіть марку наліплю.

# Gustav speaks as his logbook does.
person-gustav = Густав
    .trade = начальник порту
    .talk = Поговорити з Густавом
remark-gustav-night = Порт зачинено! Назвіть тоннаж! А, це ви. Вільно.
remark-gustav-rain = Вода прибуває згори, без дозволу. Занотовано.
remark-gustav-lost = Риба, одна, { $weight }, відбула самовільно. Занотовано. Із сумом.
remark-gustav-catch = Прибуло: { $fish }, одна одиниця, { $weight }. Занотовано. Подяку теж занотовано.
remark-gustav-hello = Рибалка, одна особа. Мета візиту — розмова. Розпочинайте.
remark-gustav-pond = За зведеннями, у вас ставок. А начальника порту призначено? Непорядок.
remark-gustav-made = Снасть власного виробництва. Бланка на таке немає. Розробимо.
remark-gustav-self = Тридцять один рік на посаді. Втрачено суден: нуль. Олівців: один. Слідство триває.
remark-gustav-thanks = Учора простояв у човні чотири хвилини. У відв’язаному.

## Talking, and scenes

talk-more = Погомоніти
talk-remember = Пригадати…
talk-bye = Бувайте
scene-next = Далі
scene-skip = Пропустити
news-person = { $name } хоче тобі щось сказати.
news-garment = Дарунок: { $garment }. Приміряй вдома біля дзеркала.
look-back-first = З чого все почалося
look-back-best = Рекорд: { $weight } · Спіймано: { $count }
look-back-met = { $spot } · { $date }
look-back-note-first = Першої не забувають. Моя була менша.
look-back-note-mill_pond = Саме там ми вчилися плавати.
look-back-note-slow_river = Батько цілий день веслував, щоб показати нам таку.
look-back-note-reed_marsh = Через її матінку Осип утопив чобота.
look-back-note-high_lake = Колір мені так і не дався. Тепер бачу чому.
look-back-note-estuary = Стільки років, і просто під моїм вікном.
look-back-note-open_sea = Ні з човен, ні з весло. Дякую.
credits-cast = Мешканці долини
credits-you = У головній ролі
credits-days = Днів у долині
credits-thanks = Ні хвоста, ні луски!
credits-after = Дякуємо за гру. Долина лишається з тобою, і риба ще клює.
cat-name = Кіт
cat-stroke = Погладити
mirror-name = Дзеркало
mirror-use = Перевдягтися
mirror-title = Який маєш вигляд?
mirror-done = Це я
mirror-more = Перевдягтися можна біля дзеркала. Допомагай людям, і тобі подарують обнови. Лишилося: { $left }.
slot-skin = Шкіра
slot-hair = Зачіска
slot-hair_colour = Волосся
slot-hat = На голові
slot-clothes = Одяг

wear-skin_fair = Світла
wear-skin_tan = Засмагла
wear-skin_brown = Смаглява
wear-skin_dark = Темна
wear-hair_short = Коротка
wear-hair_long = Довга
wear-hair_plaits = Кіски
wear-hair_beard = З бородою
wear-chestnut = Каштанове
wear-black = Чорне
wear-blond = Русяве
wear-ginger = Руде
wear-grey = Сиве
wear-hat_straw = Бриль
wear-hat_felt = Капелюх
wear-hat_none = Без капелюха
wear-hat_kerchief = Хустка
wear-hat_ferry = Кашкет
wear-hat_frog = Шапка-жабка
wear-hat_earflaps = Вушанка
wear-hat_feather = З пером
wear-hat_captain = Капітанка
wear-hat_beret = Агатин берет
wear-waistcoat_blue = Синій жилет
wear-waistcoat_rose = Рожевий жилет
wear-waistcoat_green = Зелений жилет
wear-waistcoat_plum = Ліловий жилет
wear-apron = Фартух
wear-oilskin = Дощовик
wear-pea_coat = Бушлат
wear-jersey = Смугастий тільник
