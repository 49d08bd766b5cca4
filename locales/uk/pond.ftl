water-home = Дім
    .short = Дім
    .about = Твоя хата з городом поруч із млином. Є місце й для власного ставка.
spot-home_yard = Твоє подвір’я
use-gate-home = Додому
use-gate-out = До ставу біля млина

item-aerator = Аератор
    .about = Освіжає воду. З ним у ставку вміщається в півтора раза більше риби.
item-snag_pile = Купа корчів
    .about = Коли є де сховатися, риба клює сміливіше.
item-gravel_bed = Нерестовище
    .about = Місце для нересту. Пари у ставку розмножуються самі.
item-fish_feeder = Автогодівниця
    .about = Дрібка корму щогодини. Мальки у ставку ростуть удвічі швидше.
item-pond_lamp = Ставковий ліхтар
    .about = На світло летять метелики, і вночі у ставку живиться вся риба.

use-pond = Твій ставок
use-pond-site = Викопати ставок
bag-stocking = Зариблення
    .about = Випусти сюди рибу чи мальків, і цей вид клюватиме частіше.

pond-title = Твій ставок
pond-offer = У власному ставку живе лише те, що ти запустиш, зате приживеться будь-хто, навіть морська риба. Лови вудкою або підсакою.
pond-dig = Викопати за { $coins } монет
pond-about = Випусти рибу із садка чи мальків з акваріума. Тут ніхто не зголодніє й не втече.
pond-about-wild = Випущена риба й мальки живуть тут, доки ти їх не виловиш, і цей вид клює частіше. У чужій воді риба клює вчетверо рідше.
pond-carried = Із собою
pond-holds = У ставку: { $count } з { $most }
pond-at-large = Твоєї риби тут: { $count }
pond-vacant = Порожньо
pond-upgrades = Обладнання
pond-dips = Спроби підсакою
pond-release = Випустити
pond-release-all = Випустити всіх
pond-net = Узяти підсакою
pond-place = Поставити
pond-lift = Прибрати
pond-fry = { $name }, мальки
pond-jar = У банці: { $count }. Тут їм рости днів: { $days }.
pond-grown-at = Виростуть: { $date }, { $time }

pond-news-dug = Струмок наповнив твій ставок!
pond-news-fry = Мальків випущено: { $name } × { $count }
pond-news-spawned = У твоєму ставку приплід: { $name }

pond-refusal-not_at_home = Твій ставок — удома.
pond-refusal-not_dug = Ставок ще не викопано. Це роблять біля таблички.
pond-refusal-dug = Ставок уже викопано.
pond-refusal-full = У ставку більше немає місця.
pond-refusal-placed = У ставку таке вже є.
pond-refusal-not_placed = У ставку такого немає.
pond-refusal-still_growing = Мальки прослизнуть крізь підсаку. Хай підростуть.
pond-refusal-hiding = Риба поховалася від підсаки. Зачекай хвилинку.
pond-refusal-too_far = Щоб закинути, підійди до ставка.
pond-refusal-no_fish = Дорослої риби тут поки немає. Випусти її біля таблички.
pond-refusal-no_pots = Тут у раколовку нікому заповзти.
