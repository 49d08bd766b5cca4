device-keyboard = Клавіші
device-mouse = Миша
device-pad = Геймпад

key-space = Пробіл
key-enter = Enter
key-alt-enter = Alt+Enter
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

pad-playstation-left-bumper = L1
pad-playstation-right-bumper = R1
pad-playstation-left-trigger = L2
pad-playstation-right-trigger = R2
pad-playstation-select = Share
pad-playstation-start = Options
pad-playstation-left-stick = L3
pad-playstation-right-stick = R3

pad-nintendo-south = B
pad-nintendo-east = A
pad-nintendo-west = Y
pad-nintendo-north = X
pad-nintendo-left-bumper = L
pad-nintendo-right-bumper = R
pad-nintendo-left-trigger = ZL
pad-nintendo-right-trigger = ZR
pad-nintendo-select = −
pad-nintendo-start = +
pad-nintendo-left-stick = LS
pad-nintendo-right-stick = RS

control-left = Ліворуч: іти, цілитися, вести рибу
control-right = Праворуч
control-up = Угору: підняти вудлище, зійти з берега
control-down = Униз: опустити вудлище
control-reel-a = Закид, підсічка, підмотка
control-reel-b = Швидка підмотка; попустити фрикціон
control-lock = Затягнути фрикціон (гальмо котушки)
control-step-back = Крок назад під час виважування
control-step-forward = Крок уперед під час виважування
control-alt = Наживка, гачок; друга дія в меню
control-bag = Наплічник
control-album = Альбом
control-extra = Прикормити; третя дія в меню
control-map = Мапа
control-journal = Щоденник
controls-reset = Повернути типові
controls-press-key = Натисни нову клавішу для дії
    «{ $action }»
controls-press-button = Натисни нову кнопку геймпада для дії
    «{ $action }»
controls-fixed = Ця кнопка потрібна грі. Обери іншу.
