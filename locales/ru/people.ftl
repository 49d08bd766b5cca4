# The people of the valley. Nothing here may depend on whether the player is a man or a woman.

# Osip: see story.ftl.
person-osip = Осип
    .trade = старый рыбак
    .talk = Поговорить с Осипом
remark-osip-night = Не сплю я. Рыбу в уме пересчитываю.
remark-osip-rain = Зарядил. Рыбе хорошо, уткам хорошо, одному мне за воротник.
remark-osip-lost = Сошла, значит. { $weight }, не меньше. Через неделю будешь говорить, что вдвое.
remark-osip-catch = { $fish }, { $weight }. Ловил я таких. Покрупнее, конечно.
remark-osip-hello = Поговорить — это бесплатно. Больше тут ничего бесплатного нет.
remark-osip-pond = Свой пруд, надо же. Воды кругом мало было. Уважаю.
remark-osip-made = Снасти, говорят, своими руками ладишь. Разоришь ты меня.
remark-osip-self = Мне бы только альбом снова в красках увидеть. Есть кому показать.
remark-osip-thanks = В четыре у нас на маяке чай. До шести меня поправляют. Хорошо-то как.

# Agatha is dry and exact, and speaks formally.
person-agatha = Агата
    .trade = смотритель маяка
    .talk = Поговорить с Агатой
remark-agatha-night = Я служу на маяке, и сейчас у меня ночь. Будьте кратки.
remark-agatha-rain = От дождя плывёт тушь. Других возражений у меня нет.
remark-agatha-lost = У вас сошла рыба: { $weight }. Запишите сейчас, пока она не выросла.
remark-agatha-catch = { $fish }, { $length }. Надеюсь, по линейке, а не по памяти.
remark-agatha-hello = Добрый день. Вы заслоняете мне свет. Мало кто вправе сказать это так, как я.
remark-agatha-pond = Пруд у нас во дворе. Отец всё собирался. Даже лопату купил.
remark-agatha-made = Снасти делаете сами. Узлы ровные. Значит, учились не у него.
remark-agatha-self = Сто двенадцать ступеней, дважды за ночь. Ни разу не вышло иначе.
remark-agatha-thanks = Он говорит весь чай напролёт. Я и забыла, как приятно его не слушать.

# Marta never stops, and feeds everyone.
person-marta = Марта
    .trade = мельничиха
    .talk = Поговорить с Мартой
remark-marta-night = Тесто убежало?! Ох, это ты, золотко. А я на минуточку прикорнула.
remark-marta-rain = Скорей сюда, золотко! Ещё капля — и у меня не мука, а клейстер.
remark-marta-lost = Видала, видала. { $weight } — и поминай как звали! На горбушечку, с ней горевать сподручней.
remark-marta-catch = { $fish }! Да целых { $weight }! Маслица, укропчику — и в печь, пока Осип не видит.
remark-marta-hello = Некогда, золотко, некогда: сорок караваев в печи и мешок прохудился. Кушать хочешь?
remark-marta-pond = Свой прудик! Им бы чёрствого хлебушка, да у меня он не залёживается.
remark-marta-made = Своими ручками? Домашнее всегда лучше. Кособоко, зато с душой.
remark-marta-self = Мама и мельницу держала, и на рыбалку успевала. Ума не приложу, когда.
remark-marta-thanks = Я вчера целых десять минут просидела. И ничего не сгорело! Ну, почти.

# Bruno uses as few words as will do.
person-bruno = Бруно
    .trade = паромщик
    .talk = Поговорить с Бруно
remark-bruno-night = М? На тот берег? А. Приснилось.
remark-bruno-rain = Дождь. Реки прибудет.
remark-bruno-lost = Видел. { $weight }. Река дала, река взяла.
remark-bruno-catch = { $fish }. { $weight }. М-да. Годится.
remark-bruno-hello = Здорово. Течёт помаленьку.
remark-bruno-pond = Пруд, говорят, у тебя. Паром не нужен? Ну да.
remark-bruno-made = Самоделка? Держит? Ну и всё.
remark-bruno-self = Мост — он ничего. Только не здоровается.
remark-bruno-thanks = Утром в колокол ударил. С моста помахали. Уже дело.

# Zoya is ten, and a scientist.
person-zoya = Зоя
    .trade = натуралист, 10 лет
    .talk = Поговорить с Зоей
remark-zoya-night = Я не сплю! Я изучаю веки изнутри.
remark-zoya-rain = Факт: лягушки дождь любят. Второй факт: тетрадки — нет.
remark-zoya-lost = Образец сбежал, { $weight }. Ваши слова я тоже записала. Их нет в словаре.
remark-zoya-catch = { $fish }, { $length }! А зубы сосчитали? Зубы считают ВСЕГДА.
remark-zoya-hello = Здравствуйте, коллега. Туда не наступайте, там Геннадий.
remark-zoya-pond = У вас СВОЙ пруд?! А мне разрешают только ведро.
remark-zoya-made = Вы сами строите приборы! Мой сачок — из бабушкиной занавески.
remark-zoya-self = Бабушка знает, где я. С точностью до болота.
remark-zoya-thanks = Выпь зовут Профессор. Мы пишем статью. Он в основном стоит.

# Felix hedges everything, as a forecast does.
person-felix = Феликс
    .trade = метеоролог
    .talk = Поговорить с Феликсом
remark-felix-night = Ой! Темно, к утру возможно прояснение. Я храпел? Местами?
remark-felix-rain = Не хочу вас пугать, но не исключены осадки.
remark-felix-lost = Ориентировочно { $weight }. Сочувствую. Я предполагал, что сойдёт. Или не сойдёт.
remark-felix-catch = { $fish }, если не ошибаюсь. Около { $weight }? Это, пожалуй, преимущественно прекрасно.
remark-felix-hello = Добрый день. То есть местами добрый, временами умеренный.
remark-felix-pond = Свой пруд. И глубина известна заранее? Какое, должно быть, спокойствие.
remark-felix-made = Вы это сами сделали и вот так просто доверяете? Поразительно.
remark-felix-self = Однажды я пообещал солнце на свадьбу. Торт нашли в соседней долине.
remark-felix-thanks = Вечером стемнеет. Точно! Никак не могу остановиться.

# Nina was on the stage, and has not left it.
person-nina = Нина
    .trade = бывшая актриса
    .talk = Поговорить с Ниной
remark-nina-night = Кто здесь? Мой выход? Ах нет. Это луна опять тянет одеяло на себя.
remark-nina-rain = Небеса рыдают, душа моя! И прямо на мою шляпу.
remark-nina-lost = Ушла! { $weight } чистой трагедии! Теперь взгляд в море и одна слеза. Верю!
remark-nina-catch = { $fish }! { $weight }! Какой выход! Я знавала теноров куда бледнее.
remark-nina-hello = Душа моя! Сегодня море принесло мне ложку, полстула и вас.
remark-nina-pond = Собственный пруд! Камерная сцена, и зрителю не сбежать. Завидую.
remark-nina-made = Вы сами делаете реквизит! У нас для этого был человек. Он всё терял.
remark-nina-self = Тридцать лет я умирала каждый вечер, по воскресеньям дважды. Теперь дышу морем.
remark-nina-thanks = Я снова ему написала. Одиннадцать страниц! Быть может, даже наклею марку.

# Gustav speaks as his logbook does.
person-gustav = Густав
    .trade = начальник порта
    .talk = Поговорить с Густавом
remark-gustav-night = Порт закрыт! Назовите водоизмещение! А, это вы. Вольно.
remark-gustav-rain = Вода прибывает сверху, без документов. Так и запишем.
remark-gustav-lost = Рыба, одна, { $weight }, убыла без разрешения. Так и запишем. С прискорбием.
remark-gustav-catch = Прибыло: { $fish }, одна штука, { $weight }. Так и запишем. «Молодец» тоже запишем.
remark-gustav-hello = Рыболов, один. Цель визита — беседа. Приступайте.
remark-gustav-pond = У вас, по сводкам, пруд. А начальник порта назначен? Непорядок.
remark-gustav-made = Снасть кустарного производства. Бланка на это нет. Разработаем.
remark-gustav-self = Тридцать один год на посту. Потеряно судов: ноль. Карандашей: один. Ищем.
remark-gustav-thanks = Вчера простоял в лодке четыре минуты. В отвязанной.

## Talking, and scenes

talk-more = Поболтать
talk-remember = Вспомнить…
talk-bye = До встречи
scene-next = Дальше
scene-skip = Пропустить
news-person = { $name } хочет тебе что-то сказать.
news-garment = Подарок: { $garment }. Примерь дома у зеркала.
look-back-first = С чего всё началось
look-back-best = Рекорд: { $weight } · Поймано: { $count }
look-back-met = { $spot } · { $date }
look-back-note-first = Первую не забывают. Моя была меньше.
look-back-note-mill_pond = Как раз там мы учились плавать.
look-back-note-slow_river = Отец целый день грёб, чтобы показать нам такую.
look-back-note-reed_marsh = Из-за её матушки Осип утопил сапог.
look-back-note-high_lake = Цвет мне так и не дался. Теперь вижу почему.
look-back-note-estuary = Столько лет, и прямо под моим окном.
look-back-note-open_sea = Не с лодку и не с весло. Спасибо.
credits-cast = Жители долины
credits-you = В главной роли
credits-days = Дней в долине
credits-thanks = Ни хвоста ни чешуи!
credits-after = Спасибо за игру. Долина остаётся с тобой, и клёв не кончился.
cat-name = Кот
cat-stroke = Погладить
mirror-name = Зеркало
mirror-use = Переодеться
mirror-title = Как ты выглядишь?
mirror-done = Это я
mirror-more = Переодеться можно у зеркала. Помогай людям, и тебе подарят обновки. Осталось: { $left }.
slot-skin = Кожа
slot-hair = Причёска
slot-hair_colour = Волосы
slot-hat = На голове
slot-clothes = Одежда

wear-skin_fair = Светлая
wear-skin_tan = Загорелая
wear-skin_brown = Смуглая
wear-skin_dark = Тёмная
wear-hair_short = Короткая
wear-hair_long = Длинная
wear-hair_plaits = Косички
wear-hair_beard = С бородой
wear-chestnut = Каштановые
wear-black = Чёрные
wear-blond = Светлые
wear-ginger = Рыжие
wear-grey = Седые
wear-hat_straw = Из соломы
wear-hat_felt = Зелёная шляпа
wear-hat_none = Без шляпы
wear-hat_kerchief = Косынка
wear-hat_ferry = Кепка
wear-hat_frog = Лягушка
wear-hat_earflaps = Ушанка
wear-hat_feather = Шляпа с пером
wear-hat_captain = Фуражка
wear-hat_beret = Берет Агаты
wear-waistcoat_blue = Синий жилет
wear-waistcoat_rose = Розовый жилет
wear-waistcoat_green = Зелёный жилет
wear-waistcoat_plum = Лиловый жилет
wear-apron = Фартук
wear-oilskin = Дождевик
wear-pea_coat = Бушлат
wear-jersey = Тельняшка
