# The twelve tricks of a hooked fish. `.sign` is what it does and `.answer` what to do about it; `.pole` is the answer
# on a rod with no reel, where that differs. The coach calls `.tell` while the trick is played.
trick-snag_runner = Корчівниця
    .sign = За першої нагоди рветься до затонулого корча.
    .answer = Одразу затягни фрикціон і тягни в інший бік.
    .pole = Одразу ступи назад і тягни в інший бік.
    .tell = Рветься до корча!
trick-possum = Удавальниця
    .sign = Спливає догори черевом, а тоді рве з місця.
    .answer = Тримай фрикціон попущеним, доки не рвоне.
    .pole = Ступи до води й попускай, доки не рвоне.
    .tell = Спливла догори черевом…
trick-charger = Таран
    .sign = Мчить просто на тебе, і волосінь провисає.
    .answer = Підмотуй, піднявши вудлище або відступаючи.
    .pole = Відступай, щоб волосінь не провисла.
    .tell = Іде просто на тебе!
trick-sulker = Лежень
    .sign = Залягає на дно в хмарі каламуті.
    .answer = Викачуй: тричі підніми й опусти вудлище.
    .tell = Залягла на дно.
trick-roller = Веретено
    .sign = Крутиться й намотує на себе волосінь.
    .answer = Підмотуй без упину, не давай слабини.
    .pole = Підводь без упину, не давай слабини.
    .tell = Намотує волосінь!
trick-tail_walker = Танцівниця
    .sign = Танцює на хвості, свічка за свічкою.
    .answer = Вклоняйся кожній свічці: тримай вудлище біля води.
    .tell = Танцює на хвості!
trick-current_rider = Сплавниця
    .sign = Стає боком до струменя, і її несе течією.
    .answer = Іди за нею за течією: тягни туди ж, куди вона.
    .tell = Лягла на струмінь!
trick-soft_mouth = Слабка губа
    .sign = Губа тягнеться, і гачок от-от її прорве.
    .answer = Поки губа натягнута, попусти фрикціон.
    .pole = Поки губа натягнута, ступи до води.
    .tell = Губа рветься!
trick-circler = Карусель
    .sign = Ходить колами й вивертає гачок.
    .answer = Води її по колу: тягни туди ж, куди вона.
    .tell = Пішла колами!
trick-feinter = Ошуканка
    .sign = Бурун іде в один бік, а риба — в інший.
    .answer = Дивись на волосінь, а не на бурун, і тягни проти неї.
    .tell = Бурун пішов від волосіні!
trick-puffer = Пухир
    .sign = Роздувається й висне мертвим вантажем.
    .answer = Затягни фрикціон і не підмотуй: тягни рівно.
    .pole = Ступи назад і тримай: тягни рівно.
    .tell = Роздувається!
trick-weed_wrapper = Травниця
    .sign = Кутається в траву разом із волосінню.
    .answer = Попусти фрикціон, і трава сповзе сама.
    .pole = Ступи до води, і трава сповзе сама.
    .tell = Кутається в траву!

# Orders that only a trick calls for.
hint-outrun = Мотай, вудлище вгору!
hint-pump = Угору, вниз і знову вгору!
hint-pointer-pump = Вказівник угору, вниз, угору!

shout-foiled = Не вийшло в неї!
shout-fooled = Обдурила!
hud-hook = Гачок виходить!
loss-tricked = Риба скинула гачок
loss-tricked-lesson = Стеж за рибою: на кожну хитрість є відповідь.
loss-trick = Її хитрість — «{ $name }». { $sign }

news-trick-new = Нова хитрість: «{ $name }». { $about }
news-trick-known = Знайома хитрість тепер і в її картці: «{ $name }»

# A legend, from the first sight of it to the bank.
legend-sighted = Оце так спина! Тут живе легенда.
legend-follows = Цей закид вона лише проводжає. Наступний може взяти.
legend-phase-1 = На гачку легенда!
legend-phase-2 = У неї друге дихання!
legend-phase-3 = Останній бій!
legend-landed = Легенду спіймано!

# Tricks on a species' card and in the field guide.
card-trick = Хитрість — «{ $name }». { $sign } { $answer }
card-trick-briefly = «{ $name }». { $answer }
card-mark = { $mark } — знак ще не баченої хитрості.
card-mark-known = { $mark } — знайомий знак. «{ $name }»?
rule-habit_marks = Знаки: до підсічки
    .about = Риба з хитрістю носить її знак, і його видно навіть на силуеті. Ці хитрощі — до підсічки. Побачиш хитрість, і тут з’явиться її назва.
rule-fight_marks = Знаки: на гачку
    .about = Ці хитрощі риба пускає в хід під час виважування. У легенди таких знаків три, по одному на кожну частину двобою.

# The mark that each of the 24 tricks leaves on the body.
trick-mark-thief = Маска й чуб
trick-mark-lifter = Хоботок
trick-mark-skittish = Заячі вуха
trick-mark-follower = Вусик гачком
trick-mark-drop_taker = Горловий мішок
trick-mark-lamp_seeker = Вії-вогники
trick-mark-shoaler = Вимпел
trick-mark-bully = Ґулясте чоло
trick-mark-pirate = Ікла
trick-mark-rooter = Довгі вуса
trick-mark-riser = Рот догори
trick-mark-bird_feeder = Крило
trick-mark-snag_runner = Пазурі
trick-mark-possum = Листок під губою
trick-mark-charger = Ріг
trick-mark-sulker = Ніжки
trick-mark-roller = Завиток
trick-mark-tail_walker = Хвіст-меч
trick-mark-current_rider = Кіль
trick-mark-soft_mouth = Пухкі губи
trick-mark-circler = Плавець-весло
trick-mark-feinter = Несправжнє око
trick-mark-puffer = Колючки
trick-mark-weed_wrapper = Бахрома
