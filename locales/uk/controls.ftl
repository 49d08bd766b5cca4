device-keyboard = Клавіші
device-mouse = Миша
device-pad = Геймпад

key-space = Пробіл
key-enter = Enter
key-escape = Esc
key-tab = Tab
key-shift = Shift
key-control = Ctrl
key-page-up = PgUp
key-page-down = PgDn
key-backspace = Bksp
key-delete = Del
key-insert = Ins

pad-south = A
pad-east = B
pad-west = X
pad-north = Y
pad-left-bumper = LB
pad-right-bumper = RB
pad-left-trigger = LT
pad-right-trigger = RT
pad-select = Select
pad-start = Start
pad-left-stick = LS
pad-right-stick = RS

control-left = Ліворуч: іти, цілитися, вести рибу
control-right = Праворуч
control-up = Угору: підняти вудлище, зійти з берега
control-down = Униз: опустити вудлище
control-reel-a = Закид, підсічка, підмотка
control-reel-b = Швидка підмотка; попустити фрикціон
control-lock = Затягнути фрикціон
control-step-back = Крок назад під час виважування
control-step-forward = Крок уперед під час виважування
control-alt = Вудка; друга дія
control-bag = Наплічник
control-album = Альбом
control-extra = Підгодівля; третя дія
control-map = Мапа
control-journal = Щоденник
controls-reset = Повернути типові
controls-press-key = Натисни нову клавішу для дії
    «{ $action }»
controls-press-button = Натисни нову кнопку геймпада для дії
    «{ $action }»
controls-fixed = Без цієї не обійтися. Обери іншу.
