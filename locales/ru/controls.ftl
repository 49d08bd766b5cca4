device-keyboard = Клавиши
device-mouse = Мышь
device-pad = Геймпад

key-space = Пробел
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

control-left = Влево: идти, целиться, вести рыбу
control-right = Вправо
control-up = Вверх: поднять удилище, сойти с берега
control-down = Вниз: опустить удилище
control-reel-a = Заброс, подсечка, подмотка
control-reel-b = Быстрая подмотка; отпустить фрикцион
control-lock = Зажать фрикцион (тормоз катушки)
control-step-back = Шаг назад при вываживании
control-step-forward = Шаг вперёд при вываживании
control-alt = Наживка, крючок; второе действие в меню
control-bag = Рюкзак
control-album = Альбом
control-extra = Прикормить; третье действие в меню
control-map = Карта
control-journal = Дневник
controls-reset = Вернуть как было
controls-press-key = Нажми новую клавишу для действия
    «{ $action }»
controls-press-button = Нажми новую кнопку геймпада для действия
    «{ $action }»
controls-fixed = Эта кнопка нужна игре. Выбери другую.
