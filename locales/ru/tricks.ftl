# The twelve tricks of a hooked fish. `.sign` is what it does and `.answer` what to do about it; `.pole` is the answer
# on a rod with no reel, where that differs. The coach calls `.tell` while the trick is played.
trick-snag_runner = Коряжница
    .sign = При первой возможности рвётся к топляку.
    .answer = Сразу зажми фрикцион и тяни в другую сторону.
    .pole = Сразу шагни назад и тяни в другую сторону.
    .tell = Рвётся к топляку!
trick-possum = Притворщица
    .sign = Всплывает кверху брюхом, а потом рвёт с места.
    .answer = Держи фрикцион отпущенным, пока не рванёт.
    .pole = Шагни к воде и уступай, пока не рванёт.
    .tell = Всплыла кверху брюхом…
trick-charger = Таран
    .sign = Несётся прямо на тебя, и леска провисает.
    .answer = Подматывай, подняв удилище или отступая.
    .pole = Отступай, чтобы леска не провисла.
    .tell = Идёт прямо на тебя!
trick-sulker = Лежебока
    .sign = Залегает на дно в облаке мути.
    .answer = Выкачивай: трижды подними и опусти удилище.
    .tell = Залегла на дно.
trick-roller = Веретено
    .sign = Крутится и наматывает на себя леску.
    .answer = Подматывай без остановки, не давай слабины.
    .pole = Подводи без остановки, не давай слабины.
    .tell = Наматывает леску!
trick-tail_walker = Плясунья
    .sign = Пляшет на хвосте, свечка за свечкой.
    .answer = Кланяйся каждой свечке: держи удилище у воды.
    .tell = Пляшет на хвосте!
trick-current_rider = Сплавщица
    .sign = Встаёт боком к струе, и её несёт течением.
    .answer = Иди за ней по течению: тяни туда же, куда она.
    .tell = Легла на струю!
trick-soft_mouth = Слабая губа
    .sign = Губа тянется, и крючок вот-вот её прорвёт.
    .answer = Пока губа натянута, отпусти фрикцион.
    .pole = Пока губа натянута, шагни к воде.
    .tell = Губа рвётся!
trick-circler = Карусель
    .sign = Ходит кругами и выворачивает крючок.
    .answer = Води её по кругу: тяни туда же, куда она.
    .tell = Пошла кругами!
trick-feinter = Обманщица
    .sign = Бурун идёт в одну сторону, а рыба — в другую.
    .answer = Смотри на леску, а не на бурун, и тяни против неё.
    .tell = Бурун ушёл от лески!
trick-puffer = Пузырь
    .sign = Раздувается и виснет мёртвым грузом.
    .answer = Зажми фрикцион и не подматывай: тяни ровно.
    .pole = Шагни назад и держи: тяни ровно.
    .tell = Раздувается!
trick-weed_wrapper = Травница
    .sign = Кутается в траву вместе с леской.
    .answer = Отпусти фрикцион, и трава сползёт сама.
    .pole = Шагни к воде, и трава сползёт сама.
    .tell = Кутается в траву!

# Orders that only a trick calls for.
hint-outrun = Мотай, удилище вверх!
hint-pump = Вверх, вниз и снова вверх!
hint-pointer-pump = Курсор вверх, вниз, вверх!

shout-foiled = Не вышло у неё!
shout-fooled = Провела!
hud-hook = Крючок выходит!
loss-tricked = Рыба сбросила крючок
loss-tricked-lesson = Следи за рыбой: на каждую уловку есть ответ.
loss-trick = Её уловка — «{ $name }». { $sign }

news-trick-new = Новая уловка: «{ $name }». { $about }
news-trick-known = Знакомая уловка теперь и в её карточке: «{ $name }»

# A legend, from the first sight of it to the bank.
legend-sighted = Вот это спина! Здесь живёт легенда.
legend-follows = Этот заброс она лишь провожает. Следующий может взять.
legend-phase-1 = На крючке легенда!
legend-phase-2 = У неё второе дыхание!
legend-phase-3 = Последний бой!
legend-landed = Легенда поймана!

# Tricks on a species' card and in the field guide.
card-trick = Уловка — «{ $name }». { $sign } { $answer }
card-trick-briefly = «{ $name }». { $answer }
card-mark = { $mark } — знак ещё не виданной уловки.
card-mark-known = { $mark } — знакомый знак. «{ $name }»?
rule-habit_marks = Знаки: до подсечки
    .about = Рыба с уловкой носит её знак, и он виден даже на силуэте. Эти уловки — до подсечки. Увидишь уловку, и здесь появится её название.
rule-fight_marks = Знаки: на крючке
    .about = Эти уловки рыба пускает в ход на вываживании. У легенды таких знаков три, по одному на каждую часть схватки.

# The mark that each of the 24 tricks leaves on the body.
trick-mark-thief = Маска и хохол
trick-mark-lifter = Хоботок
trick-mark-skittish = Заячьи уши
trick-mark-follower = Усик крючком
trick-mark-drop_taker = Горловой мешок
trick-mark-lamp_seeker = Ресницы-огоньки
trick-mark-shoaler = Вымпел
trick-mark-bully = Шишковатый лоб
trick-mark-pirate = Клыки
trick-mark-rooter = Длинные усы
trick-mark-riser = Рот кверху
trick-mark-bird_feeder = Крыло
trick-mark-snag_runner = Когти
trick-mark-possum = Листок под губой
trick-mark-charger = Рог
trick-mark-sulker = Ножки
trick-mark-roller = Завиток
trick-mark-tail_walker = Хвост-меч
trick-mark-current_rider = Киль
trick-mark-soft_mouth = Пухлые губы
trick-mark-circler = Плавник-весло
trick-mark-feinter = Ложный глаз
trick-mark-puffer = Колючки
trick-mark-weed_wrapper = Бахрома
