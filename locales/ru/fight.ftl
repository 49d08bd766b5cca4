# What a hooked fish is doing. The coach puts it before the order, and a refuge is called even when no order is.
tell-calm = Притихла.
tell-tired = Выдохлась.
tell-left = Уходит влево!
tell-right = Уходит вправо!
tell-up = Идёт наверх!
tell-down = Давит ко дну!
tell-shake = Трясёт головой!
tell-rising = Сейчас выпрыгнет!
tell-jump = Прыгает!
tell-strain = Удилище трещит!
tell-giant = Великан! Он будет сматывать леску, так и должно быть. Дай ему устать и подматывай между рывками.
tell-for-weed = Рвётся в траву!
tell-for-lilies = Рвётся в кувшинки!
tell-for-reeds = Рвётся в камыш!
tell-for-kelp = Рвётся в водоросли!
tell-for-snag = Рвётся в коряги!
tell-for-willow = Рвётся под иву!
tell-for-piles = Рвётся к сваям!
tell-for-rocks = Рвётся в камни!
tell-for-wreck = Рвётся к обломкам!
tell-for-current = Рвётся на течение!
tell-for-deep = Рвётся в яму!
tell-for-hull = Уходит под лодку!
tell-for-ice_edge = Леска трётся о лёд!
tell-in-weed = Засела в траве!
tell-in-lilies = Засела в кувшинках!
tell-in-reeds = Засела в камыше!
tell-in-kelp = Засела в водорослях!
tell-in-snag = Засела в корягах!
tell-in-willow = Засела в корнях!
tell-in-piles = Завела за сваю!
tell-in-rocks = Засела в камнях!
tell-in-wreck = Засела в обломках!
tell-in-hull = Засела под лодкой!

# Orders near a refuge.
hint-stop_it = Держи крепко, не давай лески!
hint-free_it = Дай слабину и отойди вбок
hint-spare_the_line = Отдай леску

# The same orders for a pole, which has no reel and no drag.
hint-pole-crank = Держи: шаг назад подводит рыбу
hint-pole-ease_off = Не тяни!
hint-pole-open_drag = Держи, чтобы шагнуть к воде!
hint-pole-close_drag = Стой на месте
hint-pole-give_slack = Держи, чтобы шагнуть к воде!
hint-pole-stop_it = Держи: шаг назад остановит её!
hint-pole-spare_the_line = Уступи ей

# The same for a mouse.
hint-pointer-pull_left = Курсор влево!
hint-pointer-pull_right = Курсор вправо!
hint-pointer-lift_rod = Курсор прямо вверх!
hint-pointer-lower_rod = Курсор под ноги!

shout-turned = Развернулась!
shout-stuck = Засела!
shout-freed = Вышла!
shout-respite = Переводит дух

hud-fray = Леска потёрта
hud-pole-open = Уступаю рыбе
hud-pole-working = Стою на месте
hud-pole-locked = Тяну на себя

# A line that a refuge wore through.
loss-cut_off = Леска перетёрлась
loss-cut_off-weed = Обрыв в траве
loss-cut_off-lilies = Обрыв в кувшинках
loss-cut_off-reeds = Леску срезало камышом
loss-cut_off-kelp = Обрыв в водорослях
loss-cut_off-snag = Леска перетёрлась о корягу
loss-cut_off-willow = Леска перетёрлась о корни
loss-cut_off-piles = Леска перетёрлась о сваю
loss-cut_off-rocks = Леску срезало о камни
loss-cut_off-wreck = Леску срезало об обломки
loss-cut_off-hull = Леска перетёрлась о днище
loss-cut_off-ice_edge = Леску срезало кромкой лунки
loss-cut_off-lesson = Рвётся в укрытие — тяни в другую сторону и держи крепко, пока не дошла.
loss-hauled_when_stuck-lesson = Засевшую рыбу силой не вытащить: дай слабину и отойди вбок.
loss-left_stuck-lesson = Засевшая рыба выйдет, если дать слабину и одновременно идти вбок.
loss-rubbed_on_ice-lesson = На льду отпускай фрикцион на каждом рывке, и кромка не будет пилить леску.
loss-outran_by_cover-lesson = Возле укрытия рамка меньше: забрасывай подальше от него или бери снасть крепче.
loss-held_too_hard-lesson = Держи, только пока удилище не затрещит: из укрытия рыбу ещё можно вывести.
loss-pole-cut_off-lesson = Рвётся в укрытие — тяни в другую сторону и держи кнопку заброса, чтобы отступить.
loss-pole-run_unanswered-lesson = Тяни против хода рыбы или заранее шагни к воде.
loss-pole-overstrained-lesson = Удилище трещит — не тяни и шагни к воде.
loss-pole-wore_free-lesson = Подводи рыбу между рывками: сама она не подойдёт.
loss-pole-rubbed_on_ice-lesson = На льду уступай каждому рывку, и кромка не будет пилить леску.
loss-key-reel = Мотать
loss-key-give = Отдать леску
loss-key-hold = Держать
