device-keyboard = Клавиши
device-mouse = Мышь
device-pad = Геймпад

key-space = Пробел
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

control-left = Влево: идти, целиться, вести рыбу
control-right = Вправо
control-up = Вверх: поднять удилище, сойти с берега
control-down = Вниз: опустить удилище
control-reel-a = Заброс, подсечка, подмотка
control-reel-b = Быстрая подмотка; отпустить фрикцион
control-lock = Затянуть фрикцион
control-step-back = Шаг назад при вываживании
control-step-forward = Шаг вперёд при вываживании
control-alt = Удочка; второе действие
control-bag = Рюкзак
control-album = Альбом
control-extra = Прикормить; третье действие
control-map = Карта
control-journal = Дневник
controls-reset = Вернуть как было
controls-press-key = Нажми новую клавишу для действия
    «{ $action }»
controls-press-button = Нажми новую кнопку геймпада для действия
    «{ $action }»
controls-fixed = Без этой не обойтись. Выбери другую.
