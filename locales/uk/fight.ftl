# What a hooked fish is doing. The coach puts it before the order, and a refuge is called even when no order is.
tell-calm = Притихла.
tell-tired = Знесилилася.
tell-left = Іде ліворуч!
tell-right = Іде праворуч!
tell-up = Іде вгору!
tell-down = Тисне до дна!
tell-shake = Трусить головою!
tell-rising = Зараз вистрибне!
tell-jump = Стрибає!
tell-strain = Вудлище рипить!
tell-giant = Велетень! Він змотуватиме волосінь, так і має бути. Дай йому втомитися й підмотуй між ривками.
tell-for-weed = Рветься в траву!
tell-for-lilies = Рветься в латаття!
tell-for-reeds = Рветься в очерет!
tell-for-kelp = Рветься у водорості!
tell-for-snag = Рветься в корчі!
tell-for-willow = Рветься під вербу!
tell-for-piles = Рветься до паль!
tell-for-rocks = Рветься в каміння!
tell-for-wreck = Рветься до уламків!
tell-for-current = Рветься на течію!
tell-for-deep = Рветься в яму!
tell-for-hull = Іде під човен!
tell-for-ice_edge = Волосінь треться об лід!
tell-in-weed = Засіла в траві!
tell-in-lilies = Засіла в лататті!
tell-in-reeds = Засіла в очереті!
tell-in-kelp = Засіла у водоростях!
tell-in-snag = Засіла в корчах!
tell-in-willow = Засіла в корінні!
tell-in-piles = Завела за палю!
tell-in-rocks = Засіла в камінні!
tell-in-wreck = Засіла в уламках!
tell-in-hull = Засіла під човном!

# Orders near a refuge.
hint-stop_it = Тримай міцно, не попускай!
hint-free_it = Дай слабину і йди вбік
hint-spare_the_line = Попусти волосінь

# The same orders for a pole, which has no reel and no drag.
hint-pole-crank = Тримай: крок назад підводить рибу
hint-pole-ease_off = Не тягни!
hint-pole-open_drag = Тримай, щоб ступити до води!
hint-pole-close_drag = Стій на місці
hint-pole-give_slack = Тримай, щоб ступити до води!
hint-pole-stop_it = Тримай: крок назад спинить її!
hint-pole-spare_the_line = Поступися їй

# The same for a mouse.
hint-pointer-pull_left = Вказівник ліворуч!
hint-pointer-pull_right = Вказівник праворуч!
hint-pointer-lift_rod = Вказівник угору!
hint-pointer-lower_rod = Вказівник під ноги!

shout-turned = Розвернулася!
shout-stuck = Засіла!
shout-freed = Вийшла!
shout-respite = Переводить дух

hud-fray = Волосінь потерта
hud-pole-open = Поступаюся
hud-pole-working = Стою на місці
hud-pole-locked = Тягну до себе

# A line that a refuge wore through.
loss-cut_off = Волосінь перетерлася
loss-cut_off-weed = Обрив у траві
loss-cut_off-lilies = Обрив у лататті
loss-cut_off-reeds = Волосінь зрізало очеретом
loss-cut_off-kelp = Обрив у водоростях
loss-cut_off-snag = Волосінь перетерлася об корч
loss-cut_off-willow = Волосінь перетерлася об коріння
loss-cut_off-piles = Волосінь перетерлася об палю
loss-cut_off-rocks = Волосінь зрізало об каміння
loss-cut_off-wreck = Волосінь зрізало об уламки
loss-cut_off-hull = Волосінь перетерлася об днище
loss-cut_off-ice_edge = Волосінь зрізало крайкою лунки
loss-cut_off-lesson = Рветься в укриття — тягни в інший бік і тримай міцно, поки не дійшла.
loss-hauled_when_stuck-lesson = Рибу, що засіла, силою не витягти: дай слабину й відійди вбік.
loss-left_stuck-lesson = Риба, що засіла, вийде, якщо дати слабину й водночас іти вбік.
loss-rubbed_on_ice-lesson = На льоду попускай фрикціон на кожному ривку, і крайка не пилятиме волосінь.
loss-outran_by_cover-lesson = Біля схованки рамка менша: закидай далі від неї або бери міцнішу снасть.
loss-held_too_hard-lesson = Тримай, лише доки вудлище не зарипить: зі схованки рибу ще можна вивести.
loss-pole-cut_off-lesson = Рветься до схованки — тягни в інший бік і тримай кнопку закиду, щоб відступити.
loss-pole-run_unanswered-lesson = Тягни проти ходу риби або завчасно ступи до води.
loss-pole-overstrained-lesson = Вудлище рипить — не тягни й ступи до води.
loss-pole-wore_free-lesson = Підводь рибу між ривками: сама вона не підійде.
loss-pole-rubbed_on_ice-lesson = На льоду поступайся кожному ривку, і крайка не пилятиме волосінь.
loss-key-reel = Мотати
loss-key-give = Попустити
loss-key-hold = Тримати
