water-home = Дом
    .short = Дом
    .about = Твоя избушка с огородом по соседству с мельницей. Есть место и для своего пруда.
spot-home_yard = Твой двор
use-gate-home = Домой
use-gate-out = К Мельничному пруду

item-aerator = Аэратор
    .about = Освежает воду. С ним в пруду помещается в полтора раза больше рыбы.
item-snag_pile = Коряжник
    .about = Когда есть где спрятаться, рыба клюёт смелее.
item-gravel_bed = Галечник
    .about = Место для нереста. Пары в пруду размножаются сами.
item-fish_feeder = Автокормушка
    .about = Щепотка корма каждый час. Мальки в пруду растут вдвое быстрее.
item-pond_lamp = Прудовый фонарь
    .about = На свет летят мотыльки, и ночью в пруду кормится вся рыба.

use-pond = Твой пруд
use-pond-site = Выкопать пруд
bag-stocking = Зарыбление
    .about = Выпусти сюда рыбу или мальков, и этот вид будет клевать чаще.

pond-title = Твой пруд
pond-offer = В своём пруду живут только те, кого ты запустишь, зато приживётся кто угодно, даже морская рыба. Лови удочкой или сачком.
pond-dig = Выкопать за { $coins } монет
pond-about = Принеси рыбу в садке или мальков из аквариума. Здесь никто не голодает и не уплывает.
pond-about-wild = Выпущенная рыба и мальки живут здесь, пока ты их не выловишь, и этот вид клюёт чаще. В чужой воде рыба клюёт вчетверо слабее.
pond-carried = С собой
pond-holds = В пруду: { $count } из { $most }
pond-at-large = Твоей рыбы здесь: { $count }
pond-vacant = Пусто
pond-upgrades = Оборудование
pond-dips = Взмахи сачком
pond-release = Выпустить
pond-release-all = Выпустить всех
pond-net = Поймать сачком
pond-place = Поставить
pond-lift = Убрать
pond-fry = { $name }, мальки
pond-jar = В банке: { $count }. Расти им здесь { $days } дн.
pond-grown-at = Вырастут: { $date }, { $time }

pond-news-dug = Ручей наполнил твой пруд!
pond-news-fry = Мальки выпущены: { $name } × { $count }
pond-news-spawned = В твоём пруду приплод: { $name }

pond-refusal-not_at_home = Твой пруд — дома.
pond-refusal-not_dug = Пруда ещё нет. Выкопай его у таблички.
pond-refusal-dug = Пруд уже выкопан.
pond-refusal-full = В пруду больше нет места.
pond-refusal-placed = В пруду такое уже есть.
pond-refusal-not_placed = В пруду такого нет.
pond-refusal-still_growing = Мальки проскочат сквозь сачок. Пусть подрастут.
pond-refusal-hiding = Рыба попряталась от сачка. Подожди минутку.
pond-refusal-too_far = Чтобы забросить, подойди к пруду.
pond-refusal-no_fish = Взрослой рыбы здесь пока нет. Запусти её у таблички.
pond-refusal-no_pots = Здесь в раколовку заползти некому.
